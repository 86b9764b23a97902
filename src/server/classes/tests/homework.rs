//! Homework, from the form that assigns it to the markbook.

use super::*;
use crate::teaching::sets::hand_in::tests::all_right;

const ANSWERS: [(&str, &str); 3] =
    [("q1_points", "4"), ("q2_choice", "1"), ("q3_text", "Because.")];

#[tokio::test]
async fn a_page_holds_neither_the_key_nor_the_link_until_feedback_is_due() {
    let (_data, room) = room().await;
    let (pupil, url, link) = (room.pupil().await, room.homework(1), set().to_link());
    let secrets = [&KEY_WORDS[..], &[&link[8..40], "leptos-island", "You scored"]].concat();
    room.assign(&[("feedback", "after-due")]).await.assert_has("Due Tue 5 Jan 2100, 16:00 JST");
    pupil.get(&url).await.assert_lacks(&secrets);
    for command in ["check-q2", "hint-q1", "solve-2", "tap-q1-0-slide-left", "enter"] {
        pupil
            .force(&url, command, &ANSWERS)
            .await
            .assert_lacks(&secrets)
            .assert_lacks(&["Hint 1", "After Left"]);
    }
    pupil
        .press(&url, "hand-in", &[])
        .await
        .assert_has("Your teacher has your work. It arrived on")
        .assert_lacks(&secrets);

    room.teacher.press(&room.report(1), "move-due", &[("date", "2020-01-01")]).await;
    let page = pupil.get(&url).await;
    page.assert_has("after the due date")
        .assert_has("You scored 2 of 6 marks. Your teacher has yet to mark 1");
    page.assert_has("No tile is ever due.").assert_lacks(&[&link[8..40]]);
}

#[tokio::test]
async fn unfinished_work_is_queried_and_handed_in_work_cannot_change() {
    let (_data, room) = room().await;
    let (pupil, url) = (room.pupil().await, room.homework(1));
    room.assign(&[]).await;
    let warned = pupil.press(&url, "hand-in", &ANSWERS[..1]).await;
    warned
        .assert_has("Still to finish: questions 2 and 3.")
        .assert_has("Not handed in yet, because");
    let (confirm, change) =
        (warned.form("hand-in-anyway", &[]), warned.form("check-q2", &[("q2_choice", "2")]));
    for _ in 0..2 {
        pupil
            .send(&url, Some(&confirm))
            .await
            .assert_has("You scored 2 of 6")
            .assert_lacks(&["already"]);
    }
    pupil
        .send(&url, Some(&change))
        .await
        .assert_has("handed in already")
        .assert_has("You scored 2 of 6");
    room.teacher.press(&format!("{}&seat=1", room.report(1)), "hand-back-1", &[]).await;
    pupil.send(&url, Some(&change)).await.assert_has("Correct.");
}

#[tokio::test]
async fn a_change_sent_again_is_made_once_and_an_old_tab_undoes_nothing() {
    let (_data, room) = room().await;
    let (pupil, url) = (room.pupil().await, room.homework(1));
    room.assign(&[]).await;
    let old_tab = pupil.get(&url).await;
    for id in ["a", "b", "a", "b"] {
        pupil.send(&url, Some(&old_tab.form("tap-q1-0-add-4", &[("change", id)]))).await;
    }
    let page = pupil.send(&url, Some(&old_tab.form("check-q2", &[("q2_choice", "2")]))).await;
    assert_eq!(page.form("hand-in", &[]).get("q1_points"), Some("8"));
}

#[tokio::test]
async fn each_seat_has_its_variant_and_the_server_marks_it() {
    let (_data, room) = room().await;
    let text = include_str!("../../../../tests/golden/set-v2.toml");
    room.assign(&[("file", text)]).await;
    for number in 1..=2 {
        let (pupil, variant) =
            (room.pupil().await, file::read(text).unwrap().variant(number).unwrap());
        let mut form = pupil
            .get(&room.homework(1))
            .await
            .assert_has(&variant.tasks[2].wording)
            .form("hand-in", &[]);
        for (question, task) in (1..).zip(&variant.tasks) {
            let typing = task.key.blanks.iter().flat_map(|it| it.typing(&it.right));
            typing.for_each(|(name, text)| form.push(&format!("q{question}_{name}"), &text));
        }
        pupil.send(&room.homework(1), Some(&form)).await.assert_has("You scored 9 of 11 marks.");
    }
}

#[tokio::test]
async fn a_lesson_is_homework_without_its_experiments() {
    let (_data, room) = room().await;
    let (pupil, url) = (room.pupil().await, room.homework(1));
    room.assign(&[("what", "lesson:last-gap"), ("feedback", "after-due")]).await;
    pupil.press(&url, "check-q1", &[("q1_b1", "1")]).await.assert_has("A merge frees a cell");
    pupil.press(&url, "solve-1", &[]).await.assert_has("is over only when");
    pupil.force(&url, "go-3", &[]).await.assert_lacks(&["Class experiment", "Hand in"]);
    pupil.force(&url, "go-99", &[]).await.assert_has("Hand in");
    pupil.force(&url, "hand-in-anyway", &[]).await.assert_has("You scored 0 of 7 marks.");
    room.assign(&[("what", "pool:last-gap:0")]).await.assert_is(400, "runs only live");
}

#[tokio::test]
async fn a_faulty_form_names_its_fault_and_keeps_what_was_typed() {
    let (_data, room) = room().await;
    for (field, typed, why) in [
        ("date", "2100-02-30", "Give the due date"),
        ("zone", "", "Choose your time zone"),
        ("file", "title = 3", "The file has a fault"),
        ("file", "", "This link"),
        ("what", "lesson:none", "Choose a lesson"),
    ] {
        let page = room.assign(&[(field, typed), ("s", "\"><evil>"), ("time", "07:15")]).await;
        let kept = page.assert_is(400, why).form("assign", &[]);
        assert_eq!((kept.get("s"), kept.get("time")), (Some("\"><evil>"), Some("07:15")));
    }
}

#[tokio::test]
async fn the_markbook_adds_up_marks_lateness_mistakes_and_written_answers() {
    let (_data, room) = room().await;
    let (keen, _absent, markbook) =
        (room.pupil().await, room.pupil().await, room.at("/class/markbook"));
    room.assign(&[("date", "2020-01-01"), ("file", &SET.replace("Week 1", "=1+1"))]).await;
    room.assign(&[]).await;
    keen.press(&room.homework(1), "hand-in", &[&ANSWERS[..], &[("q1_points", "2")]].concat()).await;
    keen.press(&room.homework(2), "check-q2", &ANSWERS).await;
    keen.press(&room.homework(2), "hand-in", &[("q2_choice", "2")]).await;

    let page = room.teacher.get(&markbook).await;
    page.assert_has("(1) 0+ Late 3+")
        .assert_has("(2) Overdue Not started")
        .assert_has("Week 1: 1 to mark");
    page.assert_has("2× They may think that a 4 is due").assert_has("Count the points 0%");
    assert!(
        page.words().split("Not handed in").nth(1).unwrap().contains("(2)")
            && page.words().contains("100%")
    );
    room.teacher
        .press(&room.report(2), "award", &[("grade-1-2", "4")])
        .await
        .assert_has("Still to mark: 1.");
    room.teacher
        .press(&room.report(2), "award", &[("grade-1-2", "2")])
        .await
        .assert_has("Still to mark: 0.");
    keen.get(&room.homework(2)).await.assert_has("You scored 5 of 6 marks.");

    let csv = room.download("marks").await;
    let rows = Vec::from_iter(csv.lines().map(|it| it.splitn(3, ',').last().unwrap()));
    assert!(rows[0].starts_with("\"'=1+1, due 2020-01-01 (out of 6)\""), "{csv}");
    assert_eq!(rows[1..], ["0,\"Late, still to mark\",5,Handed in", ",Overdue,,Not started"]);
}

#[tokio::test]
async fn codes_from_outside_find_their_seats_and_leave_no_name() {
    let (_data, room) = room().await;
    room.slips("3").await;
    room.assign(&[]).await;
    let code = |name| all_right(&set(), 1, name).to_code().unwrap();
    let add = async |codes: &str, owner| {
        room.teacher
            .press(&room.report(1), "add-codes", &[("codes", codes), ("owner", owner)])
            .await
    };
    let other = include_str!("../../../../tests/golden/hand-in-v1.txt").lines().next().unwrap();
    let page = add(&[&code("Seat 2"), &code("Zoë"), other, &code("3")[..30]].join("\n"), "").await;
    page.assert_has("Codes added: 1.")
        .assert_has("line 2 names no seat")
        .assert_has("line 3 answers another set");
    page.assert_has("line 4 is damaged").assert_has("(2) 3+ By code");
    add(&code("Zoë"), "2").await.assert_has("handed in already");
    add(&code("Zoë"), "1").await.assert_has("(1) 3+ By code");
    add("Hello", "").await.assert_is(400, "no code in that");
    assert!(!room.download("everything").await.contains("Zo"));
}
