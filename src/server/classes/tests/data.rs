//! What is stored, for how long, and that it opens in later releases.

use std::fs;

use super::*;
use crate::server::now;
use crate::server::store::{Folder, Store};

/// The class in the golden database: its number, its teacher's secret and its first slip.
const GOLDEN: &str = include_str!("../../../../tests/golden/class-keys-v1.txt");

fn store(data: &Scratch) -> Store {
    Store::new(&Folder(data.0.clone()))
}

fn copy_of(golden: &str) -> Scratch {
    let data = Scratch::new();
    fs::create_dir(&data.0).unwrap();
    fs::copy(format!("tests/golden/{golden}"), data.0.join("runs.sqlite")).unwrap();
    data
}

#[tokio::test]
async fn each_flag_turns_off_what_it_says() {
    for (flags, has_classes, has_leaderboard) in [
        (&[][..], true, true),
        (&["--no-classes"], false, true),
        (&["--classes-only"], true, false),
        (&["--no-leaderboard"], false, false),
    ] {
        let data = Scratch::new();
        let visitor = Browser::new(&serve(&data, flags));
        let made = visitor.send("/class", Some(&Default::default())).await;
        assert_eq!(made.status, if has_classes { 200 } else { 404 }, "{flags:?}");
        assert_eq!(visitor.cookies.borrow().len(), usize::from(has_classes));
        assert_eq!(visitor.get("/teach").await.body.contains("/maths/class\""), has_classes);
        assert_eq!(visitor.get("/api/leaders").await.status == 200, has_leaderboard, "{flags:?}");
        assert_eq!(data.0.exists(), has_classes || has_leaderboard);
    }
}

#[tokio::test]
async fn a_deleted_class_leaves_nothing_on_the_disk() {
    let (data, room) = room().await;
    let (kept, pupil) = (Room::new(&room.teacher.app).await, room.pupil().await);
    room.assign(&[]).await;
    pupil.press(&room.homework(1), "check-q3", &[("q3_text", "Zebra")]).await;
    let is_stored = || {
        let files = fs::read_dir(&data.0).unwrap().map(|it| fs::read(it.unwrap().path()).unwrap());
        String::from_utf8_lossy(&files.flatten().collect::<Vec<_>>()).contains("Zebra")
    };
    assert!(is_stored() && room.download("everything").await.contains("\"written\": \"Zebra\""));
    room.teacher
        .press(&room.at("/class/settings"), "delete-class", &[])
        .await
        .assert_lacks(&[&room.id]);
    assert!(!is_stored());
    pupil.get(&room.homework(1)).await.assert_is(403, "no seat");
    kept.projector().await.assert_has(&kept.code);
}

#[tokio::test]
async fn a_class_goes_after_the_time_that_its_teacher_is_shown_unless_it_is_used() {
    let data = Scratch::new();
    let app = serve(&data, &["--class-days", "30"]);
    let (used, unused) = (Room::new(&app).await, Room::new(&app).await);
    used.teacher
        .get(&used.at("/class/settings"))
        .await
        .assert_has("deleted after 30 days without use");
    let pupil = used.pupil().await;
    let database = rusqlite::Connection::open(data.0.join("runs.sqlite")).unwrap();
    database.execute("UPDATE classes SET used_at = used_at - 29 * 86400", []).unwrap();
    pupil.get(&used.at("/join/seat")).await;
    let prune = |days: i64| {
        store(&data).delete_classes(|db| db.unused_classes(now() + days * 86_400, None)).unwrap()
    };
    assert_eq!([prune(0), prune(1)], [vec![], vec![unused.id.parse::<u32>().unwrap()]]);
}

#[tokio::test]
async fn a_database_from_before_classes_takes_one_and_keeps_its_runs() {
    let data = copy_of("runs-v1.sqlite");
    let room = Room::new(&serve(&data, &[])).await;
    room.pupil().await.get("/leaders").await.assert_has("Zoë");

    // Restoring that backup must not migrate the backup itself.
    let backup = copy_of("runs-v1.sqlite");
    let file = backup.0.join("runs.sqlite");
    let restored = store(&data).restore(&file).unwrap().contents;
    assert_eq!((restored.runs, restored.classes), (3, 0));
    assert!(fs::read(file).unwrap() == fs::read("tests/golden/runs-v1.sqlite").unwrap());
    room.projector().await.assert_is(403, "no key");
    Room::new(&room.teacher.app).await.pupil().await;
}

#[tokio::test]
async fn a_released_class_still_opens_whole() {
    let data = copy_of("runs-v2.sqlite");
    let database = rusqlite::Connection::open(data.0.join("runs.sqlite")).unwrap();
    let export =
        store(&data).read_classes(|db| db.export(db.classes()?[0].id)).unwrap().unwrap().unwrap();
    let released = include_str!("../../../../tests/golden/class-export-v1.json");
    assert_eq!(export, released.parse::<serde_json::Value>().unwrap());
    database.execute("UPDATE classes SET used_at = unixepoch()", []).unwrap();

    let [id, key, code, slip] = GOLDEN.lines().collect::<Vec<_>>()[..] else { panic!("{GOLDEN}") };
    let app = serve(&data, &[]);
    let (room, pupil) = (
        Room { teacher: Browser::new(&app), id: id.into(), code: code.into() },
        Browser::new(&app),
    );
    room.teacher
        .get(&format!("/class/open?key={key}"))
        .await
        .assert_has(code)
        .assert_has("1 of 1 have predicted");
    room.teacher.get(&room.at("/class/slips")).await.assert_has(slip);
    room.teacher
        .get(&room.at("/class/markbook"))
        .await
        .assert_has("(1) 4 Started")
        .assert_has("Multiple choice 0%");
    pupil.join(slip).await.assert_has("You predicted 40%").assert_has(" of 10, which is");
    pupil
        .get(&room.homework(1))
        .await
        .assert_has("You scored 4 of 6")
        .assert_has("The first answer was “8”.");
    pupil.get(&room.homework(2)).await.assert_has("A merge frees a cell");
    room.pupil().await;
}

/// Writes the golden files of a new format: `cargo test --lib write_golden_class -- --ignored`.
#[tokio::test]
#[ignore = "it writes files"]
async fn write_golden_class() {
    let (data, room) = room().await;
    let (slip, pupil, seat) =
        (room.slips("1").await.remove(0), Browser::new(&room.teacher.app), room.at("/join/seat"));
    pupil.join(&slip).await;
    room.assign(&[]).await;
    room.assign(&[("what", "lesson:last-gap")]).await;
    room.start("pool:last-gap:0").await;
    pupil.press(&room.homework(1), "check-q1", &[("q1_points", "8")]).await;
    pupil
        .press(
            &room.homework(1),
            "hand-in",
            &[("q1_points", "4"), ("q2_choice", "1"), ("q3_text", "Zoë’s “reason”")],
        )
        .await;
    room.teacher.press(&room.report(1), "award", &[("grade-1-2", "2")]).await;
    pupil.press(&room.homework(2), "check-q1", &[("q1_b1", "1")]).await;
    pupil.press(&seat, "predict", &[("prediction", "40")]).await;
    pupil.press(&seat, "draw-10", &[]).await;
    let keys = [
        room.id.clone(),
        room.teacher.cookies.borrow().values().next().unwrap().clone(),
        room.code.clone(),
        slip,
    ];
    store(&data).back_up("tests/golden/runs-v2.sqlite".as_ref()).unwrap();
    fs::write("tests/golden/class-keys-v1.txt", keys.join("\n") + "\n").unwrap();
    fs::write("tests/golden/class-export-v1.json", room.download("everything").await).unwrap();
}
