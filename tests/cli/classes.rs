//! `tilelab classes` beside a running server, and what outlives that server.

use std::fs;
use std::path::Path;

use crate::client::{Guest, Server, fresh_folder, hidden_fields};
use crate::support::{Finished, run, run_with_input, tilelab};

/// Runs in the data folder, so that a backup can go there by a plain name.
fn classes(data: &Path, arguments: &str) -> Finished {
    run_with_input(tilelab(&format!("classes {arguments} --data .")).current_dir(data), b"")
}

/// Sends the form of `page`, and gives the page that answers it.
fn press(guest: &mut Guest, page: &str, more: &str) -> String {
    let form = hidden_fields(&guest.ask(&format!("GET {page}"), ""));
    guest.send(&format!("POST {page}"), &format!("{form}{more}")).1
}

#[test]
fn an_acknowledged_answer_survives_sigkill_and_no_secret_reaches_the_log() {
    let (data, log) = (fresh_folder("class-killed"), fresh_folder("class-killed.log"));
    _ = fs::remove_file(&log);
    let server = Server::with_data(&data, &["--access-log", log.to_str().unwrap()]);
    let (mut teacher, mut pupil) = (server.guest(""), server.guest(""));
    let (class, code) = teacher.make_class();
    let key = teacher.cookie.split_once('=').unwrap().1.to_owned();
    server.guest("").send(&format!("GET /class/open?key={key}"), "");
    press(&mut teacher, &format!("/class/live?class={class}"), "do=start&what=lesson:last-gap");
    press(&mut pupil, &format!("/join?code={code}"), &format!("code={code}"));
    let seat = format!("/join/seat?class={class}");
    assert!(
        press(&mut pupil, &seat, "change=a&do=check-q1&q1_b1=1").contains("Your answer is in.")
    );
    drop(server);

    let server = Server::with_data(&data, &[]);
    assert!(
        server.guest(&pupil.cookie).ask(&format!("GET {seat}"), "").contains("Your answer is in.")
    );
    let page = server.guest(&teacher.cookie).ask(&format!("GET /class/live?class={class}"), "");
    assert!(page.contains("take a full board to be game over"));
    let logged = fs::read_to_string(log).unwrap();
    assert!(logged.contains("/class/open"));
    assert!(
        [&key, &code, pupil.cookie.split_once('=').unwrap().1]
            .iter()
            .all(|it| !logged.contains(*it))
    );
}

#[test]
fn the_operator_lists_prunes_deletes_and_restores_while_serving() {
    let data = fresh_folder("class-operated");
    let server = Server::with_data(&data, &["--class-days", "400"]);
    classes(&data, "list").assert_prints("There are no classes.");
    let mut teachers = [server.guest(""), server.guest("")];
    let [old, new] = teachers.each_mut().map(|teacher| teacher.make_class().0);
    let database = rusqlite::Connection::open(data.join("runs.sqlite")).unwrap();
    database
        .execute("UPDATE classes SET used_at = used_at - 200 * 86400 WHERE id = ?", [&old])
        .unwrap();
    classes(&data, "list").assert_prints(&new);
    assert_eq!(classes(&data, "list --json").json()["classes"][1]["id"].to_string(), old);
    assert_eq!(classes(&data, &format!("export {old}")).json()["class"]["keep_days"], 400);
    classes(&data, "backup both").assert_prints("0 runs and 2 classes");

    classes(&data, "prune").assert_prints("No class has gone unused");
    classes(&data, "prune --days 200 --dry-run")
        .assert_prints(&format!("Would delete class {old}."));
    assert_eq!(classes(&data, "prune --days 200").text().trim(), format!("Deleted class {old}."));
    classes(&data, &format!("delete {new}")).assert_prints("Deleted class");
    classes(&data, &format!("delete {new}")).assert_fails(2, "there is no class");
    let mut status = || teachers[1].send(&format!("GET /class/live?class={new}"), "").0;
    assert!(status().contains("403"));
    classes(&data, "restore both").assert_prints("2 classes");
    assert!(status().contains("200"));
}

#[cfg(unix)]
#[test]
fn an_open_stream_does_not_hold_up_a_stop() {
    use std::io::Read;

    let mut server = Server::with_data(&fresh_folder("class-stopped"), &["--timeout", "3600"]);
    let mut teacher = server.guest("");
    let class = teacher.make_class().0;
    let mut events = teacher.listen(&format!("/class/events?class={class}"));
    std::process::Command::new("kill").arg(server.process.id().to_string()).status().unwrap();
    events.read_to_end(&mut Vec::new()).unwrap();
    assert!(server.process.wait().unwrap().success());
}

#[test]
fn flags_that_disagree_are_refused() {
    run("serve --classes-only --no-leaderboard").assert_fails(2, "Give only one");
}
