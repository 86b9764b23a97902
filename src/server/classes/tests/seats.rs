//! Joining, slips, and what the teacher can do about a seat or a leak.

use super::*;

#[tokio::test]
async fn opening_either_front_page_stores_nothing() {
    let data = Scratch::new();
    let visitor = Browser::new(&serve(&data, &[]));
    for url in ["/class", "/join", "/join?code=BCDFGH"] {
        assert!(!visitor.get(url).await.assert_has("lass").headers.contains_key("set-cookie"));
    }
    visitor.join("BCDFGH").await.assert_is(400, "No class or seat has that code");
    assert!(!data.0.join("runs.sqlite").exists());
}

#[tokio::test]
async fn a_code_is_read_however_it_is_typed_and_a_form_sent_twice_makes_one_of_anything() {
    let (_data, room) = room().await;
    let (pupil, bare) = (room.pupil().await, room.code.replace(' ', ""));
    for typed in [
        bare.to_lowercase(),
        format!(" {}\u{a0}", room.code.replace(' ', "–")),
        format!("https://a.example/join?code={bare}"),
    ] {
        pupil.join(&typed).await.assert_has("You are in.");
    }
    pupil.join("BCDFG").await.assert_is(400, "That one has 5.");
    pupil.join("BCDFGO").await.assert_is(400, "No code has “O” in it.");

    let fresh = || Browser::new(&room.teacher.app);
    let [joining, making] = [
        fresh().get("/join").await.form("", &[("code", &bare)]),
        fresh().get("/class").await.form("make", &[]),
    ];
    let adding =
        room.teacher.get(&room.at("/class/pupils")).await.form("add-seats", &[("count", "3")]);
    let mut made = Vec::new();
    for _ in 0..2 {
        fresh().send("/join", Some(&joining)).await;
        made.push(fresh().send("/class", Some(&making)).await.url);
        made.push(room.teacher.send(&room.at("/class/pupils"), Some(&adding)).await.url);
    }
    assert_eq!(made[..2], made[2..]);
    room.teacher.get(&room.at("/class/pupils")).await.assert_has("Seats: 5");
}

#[tokio::test]
async fn a_slip_works_on_any_device_until_it_is_reissued_or_its_seat_removed() {
    let (_data, room) = room().await;
    let (slips, seats, url) = (room.slips("2").await, room.at("/class/pupils"), room.homework(1));
    let [phone, laptop, stranger] = [(); 3].map(|()| Browser::new(&room.teacher.app));
    room.assign(&[]).await;
    room.teacher.press(&seats, "lock", &[]).await;
    stranger.join(&room.code).await.assert_is(403, "locked");
    let name = phone.join(&slips[0]).await.text_of("seat-name");
    phone.press(&url, "check-q1", &[("q1_points", "4")]).await;
    laptop.join(&slips[0]).await;
    laptop.get(&url).await.assert_has("Correct.");
    room.teacher.press(&seats, "rename-1", &[]).await;
    assert_ne!(laptop.get(&url).await.text_of("seat-name"), name);
    laptop.press(&url, "leave", &[]).await;
    laptop.get(&url).await.assert_is(403, "no seat");

    let reissued = room.teacher.press(&seats, "new-slip-1", &[]).await.text_of("slip-code");
    phone.get(&url).await.assert_is(403, "no seat");
    phone.join(&slips[0]).await.assert_is(400, "No class or seat");
    phone.join(&reissued).await;
    phone.get(&url).await.assert_has("Correct.");
    room.teacher.press(&seats, "remove-1", &[]).await.assert_has("Seats: 1");
    phone.get(&url).await.assert_is(403, "no seat");
    assert!(!room.download("everything").await.contains("q1_points"));
}

#[tokio::test]
async fn a_first_slip_and_a_new_join_code_sign_nobody_out() {
    let (_data, room) = room().await;
    let (pupil, seats) = (room.pupil().await, room.at("/class/pupils"));
    let slip = room.teacher.press(&seats, "all-slips", &[]).await.text_of("slip-code");
    room.teacher.press(&seats, "new-code", &[]).await.assert_lacks(&[&room.code]);
    let name = pupil.get(&room.at("/join/seat")).await.text_of("seat-name");
    let at_home = Browser::new(&room.teacher.app);
    at_home.join(&room.code).await.assert_is(400, "No class or seat");
    at_home.join(&slip).await.assert_has(&name);
}

#[tokio::test]
async fn a_replaced_link_shuts_out_whoever_had_it_and_survives_a_double_tap() {
    let (_data, room) = room().await;
    let (slips, settings) = (room.slips("1").await, room.at("/class/settings"));
    let link = async || room.download("link").await.rsplit(BASE).next().unwrap().trim().to_owned();
    let (thief, old_link) = (Browser::new(&room.teacher.app), link().await);
    assert_eq!(
        thief.get(&format!("{old_link}.")).await.assert_has(&room.code).url,
        room.at("/class/live")
    );

    let form = room.teacher.get(&settings).await.form("replace-link", &[]);
    let own_form = thief.get(&settings).await.form("replace-link", &[]);
    room.teacher.request(&settings, Some(&form)).await;
    room.teacher.send(&settings, Some(&form)).await.assert_has("Save your teacher’s link.");
    thief.send(&settings, Some(&own_form)).await.assert_is(403, "no key");
    thief.get(&old_link).await.assert_is(400, "opens no class");
    assert_ne!(link().await, old_link);
    assert_eq!(room.teacher.get(&room.at("/class/slips")).await.texts_of("slip-code"), slips);
}

#[tokio::test]
async fn a_slip_takes_the_place_of_a_seat_with_no_slip_only_after_a_warning() {
    let (_data, room) = room().await;
    let pupil = room.pupil().await;
    let adding =
        room.teacher.get(&room.at("/class/pupils")).await.form("add-seats", &[("count", "1")]);
    let slip =
        room.teacher.send(&room.at("/class/pupils"), Some(&adding)).await.text_of("slip-code");
    let warned = pupil.join(&slip).await;
    warned.assert_is(409, "has no slip");
    pupil.send("/join", Some(&warned.form("", &[("code", &slip)]))).await.assert_has("You are in.");
}

#[tokio::test]
async fn merging_two_seats_keeps_the_further_work_and_both_ways_in() {
    let (_data, room) = room().await;
    let (joined, seats) = (room.pupil().await, room.at("/class/pupils"));
    let (slipped, slips) = (Browser::new(&room.teacher.app), room.slips("1").await);
    slipped.join(&slips[0]).await;
    for week in ["2100-01-05", "2100-01-12"] {
        room.assign(&[("date", week)]).await;
    }
    let right = [("q1_points", "4")];
    joined.force(&room.homework(1), "hand-in-anyway", &right).await;
    slipped.force(&room.homework(1), "save", &[("q1_points", "8"), ("q2_choice", "1")]).await;
    joined.force(&room.homework(2), "save", &[("q1_points", "8")]).await;
    slipped.force(&room.homework(2), "hand-in-anyway", &right).await;

    let merge = async |gone, kept| {
        room.teacher.press(&seats, "merge", &[("gone", gone), ("kept", kept)]).await
    };
    merge("1", "1").await.assert_is(400, "two different seats");
    merge("1", "3").await.assert_is(404, "not in this class");
    merge("2", "1").await.assert_is(400, "the other way round");
    merge("1", "2").await.assert_has("Seats: 1").assert_has("The pupil has seat 2");
    for pupil in [&joined, &slipped] {
        for homework in [1, 2] {
            pupil.get(&room.homework(homework)).await.assert_has("You scored 2 of 6");
        }
    }
    room.teacher.get(&room.at("/class/markbook")).await.assert_has("(2) 2 2 Class mean");
}
