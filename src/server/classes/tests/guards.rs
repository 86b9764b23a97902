//! What pupils, other classes and other sites cannot do, and the limits.

use futures::future::join_all;

use super::*;
use crate::form::Fields;
use crate::server::classes::teacher::PAGES;

fn teachers_paths() -> Vec<String> {
    let others = ["/class/download", "/class/events"].map(str::to_owned);
    PAGES.iter().map(|(page, _)| page.path()).chain(others).collect()
}

fn secret_of(browser: &Browser) -> String {
    browser.cookies.borrow().values().next().unwrap().clone()
}

#[tokio::test]
async fn no_pupil_and_no_other_teacher_can_read_or_run_a_class() {
    let (_data, room) = room().await;
    let (other, pupil) = (Room::new(&room.teacher.app).await, room.pupil().await);
    room.assign(&[]).await;
    let pupils_form = pupil.get(&room.homework(1)).await.form("", &[("do", "delete-class")]);
    let others_form =
        other.teacher.get(&other.at("/class/settings")).await.form("delete-class", &[]);
    for (browser, form) in [(&pupil, pupils_form), (&other.teacher, others_form)] {
        // Their own secret, under the name of this class's teacher.
        let posing = browser.clone();
        posing
            .cookies
            .borrow_mut()
            .insert(format!("tilelab_teacher_{}", room.id), secret_of(browser));
        for url in teachers_paths().iter().map(|path| room.at(path) + "&activity=1&file=everything")
        {
            browser.get(&url).await.assert_is(403, "no key");
            posing.get(&url).await.assert_is(403, "no key");
        }
        posing.send(&room.at("/class/settings"), Some(&form)).await.assert_is(403, "no key");
    }
    other.teacher.get(&other.report(1)).await.assert_is(404, "not in this class");
    for command in ["delete-activity", "move-due", "hand-back-1", "award", "end"] {
        let page =
            other.teacher.force(&other.at("/class/settings"), command, &[("activity", "1")]).await;
        page.assert_is(404, "not in this class");
    }
    room.teacher.get(&room.report(1)).await.assert_has("Week 1");
}

#[tokio::test]
async fn no_pupil_can_read_or_change_anothers_work() {
    let (_data, room) = room().await;
    let other = Room::new(&room.teacher.app).await;
    let (writer, neighbour, outsider) =
        (room.pupil().await, room.pupil().await, other.pupil().await);
    room.assign(&[]).await;
    let form = writer
        .press(&room.homework(1), "check-q3", &[("q3_text", "Private")])
        .await
        .form("hand-in", &[]);
    let url = room.homework(1) + "&seat=1";
    neighbour.get(&url).await.assert_lacks(&["Private"]);
    neighbour.send(&url, Some(&form)).await.assert_is(403, "not yours");
    neighbour.force(&url, "hand-in-anyway", &[("seat", "1")]).await.assert_lacks(&["Private"]);
    writer.get(&url).await.assert_has("Private").assert_lacks(&["Your teacher has your work"]);

    outsider.get(&other.homework(1)).await.assert_is(404, "not in this class");
    outsider
        .force(&other.at("/join/seat"), "save", &[("activity", "1")])
        .await
        .assert_is(404, "not in this class");
    let own = secret_of(&outsider);
    outsider.cookies.borrow_mut().insert(format!("tilelab_seat_{}", room.id), own);
    for url in [url, room.at("/join/seat"), room.at("/join/events")] {
        outsider.get(&url).await.assert_is(403, "no seat");
    }
}

#[tokio::test]
async fn another_site_cannot_post_as_the_teacher_or_a_pupil() {
    let (_data, room) = room().await;
    let pupil = room.pupil().await;
    room.assign(&[]).await;
    for (browser, url, command) in [
        (&room.teacher, room.at("/class/settings"), "delete-class"),
        (&pupil, room.homework(1), "hand-in"),
        (&pupil, "/join".to_owned(), ""),
        (&pupil, "/class".to_owned(), "make"),
    ] {
        let mut form = browser.get(&url).await.form(command, &[]);
        for header in [
            ("sec-fetch-site", "cross-site"),
            ("sec-fetch-site", "same-site"),
            ("origin", "https://evil.example"),
        ] {
            let elsewhere = Browser { headers: vec![header], ..browser.clone() };
            elsewhere.send(&url, Some(&form)).await.assert_is(403, "another site");
        }
        // On plain HTTP a browser may not say where a form is from.
        if form.get("token").is_some() {
            form.remove_where(&|name| name == "token");
            let unknown = Browser { headers: vec![("origin", "null")], ..browser.clone() };
            unknown.send(&url, Some(&form)).await.assert_is(403, "not yours");
        }
    }
    room.teacher.get(&room.report(1)).await.assert_has("Not started");
}

#[tokio::test]
async fn secrets_are_kept_from_the_disk_scripts_caches_and_referrers() {
    let (data, room) = room().await;
    let (pupil, slip) = (room.pupil().await, room.slips("1").await.remove(0));
    let secrets = [
        secret_of(&room.teacher),
        secret_of(&pupil),
        slip.replace(' ', ""),
        room.code.replace(' ', ""),
    ];
    let files =
        std::fs::read_dir(&data.0).unwrap().map(|it| std::fs::read(it.unwrap().path()).unwrap());
    let stored = String::from_utf8_lossy(&files.flatten().collect::<Vec<_>>()).into_owned()
        + &room.download("everything").await;
    assert!(stored.contains("My class") && secrets.iter().all(|secret| !stored.contains(secret)));

    let secure = Browser {
        headers: vec![("x-forwarded-proto", "https")],
        ..Browser::new(&room.teacher.app)
    };
    let opened = secure.request(&format!("/class/open?key={}", secrets[0]), None).await;
    let joined = secure.request("/join", Some(&Fields::one("code", &slip))).await;
    for (response, path) in [(opened, "/maths/class"), (joined, "/maths/join")] {
        let header = |name| response.headers()[name].to_str().unwrap();
        assert!(header("set-cookie").contains(&format!("; Path={path};")));
        assert!(header("set-cookie").ends_with("; HttpOnly; SameSite=Lax; Secure"));
        assert_eq!(
            [header("referrer-policy"), header("cache-control")],
            ["no-referrer", "no-store"]
        );
        assert!(secrets.iter().all(|secret| !header("location").contains(secret)));
    }
    room.projector().await.assert_lacks(&[&secrets[0]]);
}

#[tokio::test(flavor = "multi_thread")]
async fn guessing_is_slowed_while_a_school_behind_one_address_joins_freely() {
    let (_data, room) = room().await;
    let (slip, guesser) = (room.slips("1").await.remove(0), Browser::new(&room.teacher.app));
    let enter = async |code: &str| {
        guesser.request("/join", Some(&Fields::one("code", code))).await.status()
    };
    let mut statuses = Vec::new();
    for _ in 0..20 {
        statuses.extend(join_all([room.code.as_str(); 20].map(enter)).await);
    }
    assert!(statuses.iter().all(|it| it.is_redirection()));
    let mut wrong = 0;
    while wrong < 400 && enter("BCDFGH").await == 400 {
        wrong += 1;
    }
    assert!((300..400).contains(&wrong), "{wrong}");
    assert_eq!(enter(&slip).await, 303);

    room.teacher
        .press(&room.at("/class/pupils"), "add-seats", &[("count", "100")])
        .await
        .assert_is(409, "at most 500 seats");
}

#[tokio::test]
async fn classes_activities_answers_and_storage_have_limits() {
    let data = Scratch::new();
    let room = Room::new(&serve(&data, &["--max-classes", "1", "--class-storage", "2"])).await;
    room.teacher.press("/class", "make", &[]).await.assert_is(409, "limit of 1 classes");
    room.teacher
        .press("/class", "make", &[("title", &"x".repeat(61))])
        .await
        .assert_is(400, "at most 60");
    let (pupil, url) = (room.pupil().await, room.homework(1));
    room.assign(&[]).await;
    let long = [("q3_text", &*"😀".repeat(2_001)), ("q3_unknown", "x")];
    assert_eq!(pupil.press(&url, "check-q3", &long).await.words().matches('😀').count(), 2_000);
    assert!(!room.download("everything").await.contains("unknown"));

    let database = rusqlite::Connection::open(data.0.join("runs.sqlite")).unwrap();
    let edit = |sql| database.execute_batch(sql).unwrap();
    let answer = async || pupil.press(&url, "check-q1", &[("q1_points", "4")]).await;
    edit("UPDATE activities SET bytes = 50000000");
    let refused = answer().await;
    assert_eq!(refused.assert_is(507, "limit of 50 MB").form("", &[]).get("q1_points"), Some("4"));
    edit("UPDATE activities SET bytes = 0; CREATE TABLE filler AS SELECT zeroblob(2000000)");
    answer().await.assert_is(507, "no room left");
    edit(
        "DROP TABLE filler; WITH RECURSIVE more (n) AS (SELECT 2 UNION SELECT n + 1 FROM more WHERE n < 300)
         INSERT INTO activities (class, title, digest, made_at, bytes) SELECT id, '', '', 0, 0 FROM classes, more",
    );
    answer().await.assert_has("Correct.");
    room.assign(&[]).await.assert_is(409, "at most 300");
}

#[tokio::test]
async fn hostile_text_stays_text_on_every_page() {
    const HOSTILE: &str = "</textarea></title>\"><evil evil=\"";
    let (_data, room) = room().await;
    let (pupil, titled) = (room.pupil().await, SET.replace("\"Week 1\"", &format!("'{HOSTILE}'")));
    room.teacher.press(&room.at("/class/settings"), "retitle", &[("title", HOSTILE)]).await;
    room.assign(&[("file", &titled)]).await;
    pupil
        .press(&room.homework(1), "hand-in", &[("q1_points", HOSTILE), ("q3_text", HOSTILE)])
        .await;
    pupil.force(&room.homework(1), "hand-in-anyway", &[]).await;
    room.teacher
        .press(&room.report(1), "add-codes", &[("codes", HOSTILE)])
        .await
        .assert_is(400, "&lt;evil");
    room.teacher.press(&room.at("/class/pupils"), "all-slips", &[]).await;
    let more =
        Fields::one("s", HOSTILE).to_string() + "&" + &Fields::one("code", HOSTILE).to_string();
    // The browser checks each page that it reads.
    for (page, _) in PAGES {
        for seat in ["", "&seat=1"] {
            room.teacher
                .get(&format!("{}&activity=1&{more}{seat}", room.at(&page.path())))
                .await
                .assert_has("&lt;evil");
        }
    }
    for url in ["/join?".to_owned(), room.at("/join/seat"), room.homework(1)] {
        pupil.get(&format!("{url}&{more}")).await.assert_has("&lt;evil");
    }
}
