//! Live lessons: pacing, votes, pooled experiments and their events.

use futures::{FutureExt, StreamExt};

use super::*;

#[tokio::test]
async fn a_vote_shows_its_bars_and_then_its_answer_only_when_the_teacher_says() {
    let (_data, room) = room().await;
    let (pupils, seat) =
        ([room.pupil().await, room.pupil().await, room.pupil().await], room.at("/join/seat"));
    room.start("own-set").await;
    room.live("step-1").await;
    for (pupil, option) in pupils.iter().zip(["1", "1", "2"]) {
        let page = pupil.press(&seat, "check-q2", &[("q2_choice", option)]).await;
        page.assert_has("Your answer is in.").assert_lacks(&KEY_WORDS);
    }
    pupils[0].force(&seat, "check-q2", &[("q2_choice", "2")]).await;
    let names = room.teacher.get(&room.at("/class/live")).await;
    names.assert_has("3 of 3 have answered. First answers Yes 2 No Right 1");
    names.assert_has(
        "They may think that a 4 is due after a 2. Lesson on this 2 pupils (Question 2):",
    );

    room.projector().await.assert_has("3 of 3 have answered.").assert_lacks(&["class=\"votes"]);
    room.live("show-results").await;
    let name = pupils[0]
        .get(&seat)
        .await
        .assert_lacks(&KEY_WORDS)
        .text_of("seat-name")
        .replace("You are ", "");
    names.assert_has(&name);
    room.projector()
        .await
        .assert_has("Yes 2 No 1")
        .assert_lacks(&KEY_WORDS)
        .assert_lacks(&[&name, "data-seat"]);
    room.live("show-answer").await;
    room.projector().await.assert_has("No Right 1").assert_lacks(&[&name]);
    pupils[0].get(&seat).await.assert_has("No tile is ever due.");
    room.live("step-0").await;
    room.projector().await.assert_lacks(&["class=\"votes"]);
}

#[tokio::test]
async fn a_vote_that_comes_after_the_class_has_moved_on_is_taken_and_acknowledged() {
    let (_data, room) = room().await;
    let (pupil, seat) = (room.pupil().await, room.at("/join/seat"));
    room.start("own-set").await;
    let vote = pupil.get(&seat).await.form("check-q1", &[("q1_points", "4")]);
    room.live("step-1").await;
    let page = pupil.send(&seat, Some(&vote)).await;
    page.assert_has("Your answer to the earlier step is in.").assert_has("Step 2 of 3");
    room.live("step-0").await.assert_has("1 of 1 have answered.");
}

#[tokio::test]
async fn pupils_are_held_or_let_go_or_paused() {
    let (_data, room) = room().await;
    let (pupil, seat) = (room.pupil().await, room.at("/join/seat"));
    room.start("own-set").await;
    pupil.force(&seat, "go-2", &[]).await.assert_has("Step 1 of 3");
    pupil.force(&seat, "check-q2", &[("q2_choice", "2")]).await.assert_has("has moved the class");
    pupil.force(&seat, "hint-q1", &[]).await.assert_lacks(&["Hint 1."]);

    room.live("release").await;
    pupil.press(&seat, "check-q1", &[("q1_points", "8")]).await.assert_has("Not quite");
    pupil.press(&seat, "check-q1", &[("q1_points", "4")]).await.assert_has("Correct.");
    let stale = pupil
        .press(&seat, "go-1", &[])
        .await
        .assert_has("Step 2 of 3")
        .form("check-q2", &[("q2_choice", "2")]);
    room.live("pause").await.assert_has("(1) ↑ is here");
    pupil.send(&seat, Some(&stale)).await.assert_has("Paused.").assert_lacks(&["Is a 4 due"]);
    room.live("resume").await.assert_lacks(&["aria-label=\"right\""]);
    let kept = pupil.get(&seat).await.assert_has("Step 2 of 3").form("check-q2", &[]);
    assert_eq!(kept.get("q2_choice"), Some("2"));

    room.live("hold").await;
    pupil.get(&seat).await.assert_has("Step 1 of 3");
    room.live("end").await.assert_has("Earlier lessons Week 1");
    pupil.send(&seat, Some(&stale)).await.assert_has("No lesson is running now");
    room.teacher.get(&room.report(1)).await.assert_has("(1) 2 ↑ 2");
}

#[tokio::test]
async fn a_pupils_words_or_odd_number_reach_the_projector_only_if_picked() {
    let (_data, room) = room().await;
    let (pupil, seat) = (room.pupil().await, room.at("/join/seat"));
    room.start("own-set").await;
    pupil.press(&seat, "check-q1", &[("q1_points", "58008")]).await;
    room.live("show-results").await;
    room.projector().await.assert_has("Other answers 1").assert_lacks(&["58008"]);

    room.live("step-2").await;
    let write = async |words| pupil.press(&seat, "check-q3", &[("q3_text", words)]).await;
    write("<evil>Rude</evil>").await;
    room.live("show-results").await.assert_has("&lt;evil&gt;Rude");
    room.projector().await.assert_lacks(&["Rude"]);
    room.live("pick-1").await;
    room.projector().await.assert_has("Rude");
    write("Ruder").await;
    room.projector().await.assert_lacks(&["Rude"]);
}

#[tokio::test]
async fn an_experiment_takes_a_prediction_then_draws_and_gives_its_exact_value_last() {
    let (_data, room) = room().await;
    let (pupils, seat) = ([room.pupil().await, room.pupil().await], room.at("/join/seat"));
    room.start("pool:without-replacement:0").await;
    pupils[0].force(&seat, "draw-10", &[]).await.assert_has("A prediction is a whole number");
    pupils[0].press(&seat, "predict", &[("prediction", "101")]).await.assert_has("from 0 to 100");
    let mut hits = 0;
    for pupil in &pupils {
        let first =
            pupil.press(&seat, "predict", &[("prediction", "36")]).await.form("draw-1", &[]);
        pupil.send(&seat, Some(&first)).await;
        pupil.send(&seat, Some(&first)).await.assert_has(" of 1, which is");
        let page = pupil.force(&seat, "draw-99", &[("prediction", "30")]).await;
        page.assert_has("You predicted 36%").assert_has(" of 10, which is").assert_lacks(&["3/10"]);
        hits += page.texts_of("hit").len();
    }
    room.projector()
        .await
        .assert_has("2 of 2 have predicted, and 2 have finished.")
        .assert_lacks(&["<svg"]);
    room.live("show-results").await;
    room.projector()
        .await
        .assert_has(&format!("hits: {hits} of 20"))
        .assert_lacks(&["3/10", "class=\"exact"]);
    room.live("show-answer").await;
    room.projector().await.assert_has("P(both red) = 3/10");
    pupils[0].get(&seat).await.assert_has("3/10");
}

#[tokio::test]
async fn every_lesson_runs_from_end_to_end_and_each_core_one_has_an_experiment() {
    let (_data, room) = room().await;
    let (pupil, seat) = (room.pupil().await, room.at("/join/seat"));
    for lesson in Site::new(Default::default()).unwrap().course.lessons {
        let (document, slug) = (&lesson.document, lesson.slug());
        assert_eq!(document.pools.is_empty(), document.is_extension, "{slug}");
        assert!(
            document.pools.iter().all(|it| !it.pool.exact.fits_in(0)),
            "{slug} leaves nothing to chance"
        );
        let fields = [("what", &*format!("lesson:{slug}"))];
        room.teacher
            .force(&room.at("/class/live"), "start", &fields)
            .await
            .assert_has(&document.title);
        room.live("release").await;
        let (mut exercises, mut page) = (document.exercises().enumerate(), pupil.get(&seat).await);
        for step in 1..=document.steps().count() + document.pools.len() {
            if page.body.contains("data-controls") {
                let (index, exercise) = exercises.next().unwrap();
                let typing = exercise.key.blanks.iter().flat_map(|it| it.typing(&it.right));
                let mut form = page.form(&format!("check-q{}", index + 1), &[]);
                typing.for_each(|(name, text)| form.push(&format!("q{}_{name}", index + 1), &text));
                page = pupil.send(&seat, Some(&form)).await;
                assert!(page.body.contains("asked solved"), "{slug}: {}", page.words());
            }
            page = pupil.send(&seat, Some(&page.form("", &[("do", &format!("go-{step}"))]))).await;
        }
        page.assert_has("That is the last step.");
        let grid = room.teacher.get(&room.at("/class/live")).await.body;
        assert_eq!(
            grid.matches("aria-label=\"right\"").count(),
            document.exercises().count(),
            "{slug}"
        );
    }
}

#[tokio::test]
async fn a_figure_works_without_javascript() {
    let (_data, room) = room().await;
    let (pupil, seat) = (room.pupil().await, room.at("/join/seat"));
    room.start("lesson:four-slides").await;
    for (reader, url) in [(&pupil, seat), (&room.teacher, room.at("/class/projector"))] {
        let before = reader.get(&url).await;
        let is_slide = |it: &&str| it.starts_with("first-") && it.ends_with("down");
        let slide = crate::site::markup::tags(&before.body)
            .filter_map(|it| it.get("value"))
            .find(is_slide)
            .unwrap();
        let after = reader.press(&url, slide, &[]).await;
        assert!(after.url.contains("&first-") && after.words() != before.words(), "{}", after.url);
    }
}

#[tokio::test]
async fn each_side_hears_of_the_others_changes_and_of_no_other_class() {
    let (_data, room) = room().await;
    let (other, pupil, seat) =
        (Room::new(&room.teacher.app).await, room.pupil().await, room.at("/join/seat"));
    let listen = async |browser: &Browser, url: String| {
        let response = browser.request(&url, None).await;
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        response.into_body().into_data_stream()
    };
    let mut streams = [
        listen(&room.teacher, room.at("/class/events")).await,
        listen(&pupil, room.at("/join/events")).await,
        listen(&other.teacher, other.at("/class/events")).await,
    ];
    let mut heard = || streams.each_mut().map(|it| it.next().now_or_never().is_some());
    assert_eq!([heard(), heard()], [[true; 3], [false; 3]]);
    room.start("own-set").await;
    pupil.get(&seat).await;
    assert_eq!(heard(), [true, true, false]);
    pupil.force(&seat, "save", &[("q1_points", "4")]).await;
    assert_eq!(heard(), [false; 3]);
    pupil.press(&seat, "check-q1", &[]).await;
    assert_eq!(heard(), [true, false, false]);
}

#[tokio::test]
async fn an_answer_that_a_pause_held_back_is_not_marked() {
    let (_data, room) = room().await;
    let (pupil, seat) = (room.pupil().await, room.at("/join/seat"));
    room.start("own-set").await;
    let vote = pupil.get(&seat).await.form("check-q1", &[("q1_points", "8")]);
    room.live("pause").await;
    room.projector().await.assert_has("Paused");
    pupil.send(&seat, Some(&vote)).await.assert_has("so that was not sent");
    for command in ["resume", "show-results", "show-answer"] {
        room.live(command).await;
    }
    pupil.get(&seat).await.assert_has("Your answer was not sent").assert_lacks(&["Not quite"]);
}
