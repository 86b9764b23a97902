//! Many classes of 30, live at once, against the real binary over loopback.
//!
//! `cargo bench --bench classes -- 100x10 250x5` runs 100 classes whose pupils each answer every
//! 10 s, and then 250 at 5 s. Pupils hold a stream open, and press Next between answers. Each
//! teacher's page and projector is fetched again after events, at the pace that the script keeps.

#[path = "../../tests/cli/client.rs"]
#[allow(dead_code)]
mod client;
mod http;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use client::{Server, fresh_folder, hidden_fields};
use http::Browser;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

const PUPILS: usize = 30;
const QUESTIONS: u32 = 6;
/// How the teacher's page shows an answer.
const SIGN: &str = "class=\"sign good\"";

#[derive(Default)]
struct Record {
    /// When each of a class's answers was sent, and when its teacher's page first held so many.
    sent: Vec<Instant>,
    seen: Vec<Instant>,
    acknowledged: usize,
    refused: usize,
}

struct Class {
    id: String,
    teacher: Browser,
    /// Each with the start of its form.
    pupils: Vec<(Browser, String)>,
    record: Arc<Mutex<Record>>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(20_000).unwrap();
    let read =
        |it: String| it.split_once('x').and_then(|(a, b)| a.parse().ok().zip(b.parse().ok()));
    let loads: Vec<(usize, f64)> = std::env::args().filter_map(read).collect();
    println!(
        "| Classes | Answers a second | To the teacher, median | 99th percentile | A lesson, 99th percentile | Memory | Refused | Lost |"
    );
    println!("|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (classes, seconds) in if loads.is_empty() { vec![(100, 10.0)] } else { loads } {
        measure(classes, Duration::from_secs_f64(seconds)).await;
    }
}

async fn begin_lesson(address: &str, school: usize) -> Class {
    let mut teacher = Browser::new(address, school);
    teacher.send("POST /class", "").await;
    let id: String = teacher.cookie.split('=').next().unwrap().matches(char::is_numeric).collect();
    let [get, post] = ["GET", "POST"].map(|method| format!("{method} /class/live?class={id}"));
    let page = teacher.send(&get, "").await.text();
    let code = page.split("join-code\">").nth(1).unwrap()[..7].replace(' ', "");
    let question =
        "[[question]]\nkind='points'\ndir='left'\nboard='2,2,4,0/0,8,4,2/4,0,2,16/2,4,8,32'\n";
    let set = format!(
        "version=1\ngenerator=1\ntitle='Class {school}'\n{}",
        question.repeat(QUESTIONS as usize)
    );
    teacher.send(&post, &format!("{}do=start&what=own-set&file={set}", hidden_fields(&page))).await;
    let form = hidden_fields(&teacher.send(&get, "").await.text());
    assert!(teacher.send(&post, &format!("{form}do=release")).await.is_ok);
    let mut pupils = Vec::new();
    for _ in 0..PUPILS {
        let mut pupil = Browser::new(address, school);
        pupil.send("POST /join", &format!("code={code}")).await;
        let page = pupil.send(&format!("GET /join/seat?class={id}"), "").await.text();
        pupils.push((pupil, hidden_fields(&page)));
    }
    Class { id, teacher, pupils, record: Arc::default() }
}

/// A refused answer is sent again, as the script would.
async fn answer(
    mut pupil: Browser,
    id: String,
    form: String,
    first: Instant,
    gap: Duration,
    record: Arc<Mutex<Record>>,
) {
    let (_events, post) = (
        pupil.listen(&format!("/join/events?class={id}")).await,
        format!("POST /join/seat?class={id}"),
    );
    for number in 1..=QUESTIONS {
        let due = first + gap * (number - 1);
        sleep_until(due).await;
        // From when it was due, so that a stalled server cannot hide its stall.
        record.lock().unwrap().sent.push(due);
        let check = format!("{form}change=a{number}&do=check-q{number}&q{number}_points=4");
        while !pupil.send(&post, &check).await.is_ok {
            record.lock().unwrap().refused += 1;
            sleep(Duration::from_secs(3)).await;
        }
        record.lock().unwrap().acknowledged += 1;
        sleep_until(due + gap / 2).await;
        pupil.send(&post, &format!("{form}change=b{number}&do=go-{number}")).await;
    }
}

async fn watch(mut window: Browser, id: String, page: &str, record: Option<Arc<Mutex<Record>>>) {
    let mut events = window.listen(&format!("/class/events?class={id}")).await;
    while events.changed().await {
        let copy = window.send(&format!("GET /class/{page}?class={id}"), "").await;
        let copy = copy.text();
        if let Some(record) = &record {
            let (shown, seen) = (copy.matches(SIGN).count(), &mut record.lock().unwrap().seen);
            seen.resize(shown.max(seen.len()), Instant::now());
        }
        let pace =
            copy.split("data-pace=\"").nth(1).and_then(|it| it.split('"').next()?.parse().ok());
        sleep(Duration::from_millis(pace.unwrap_or(0))).await;
    }
}

async fn read_lessons(mut reader: Browser, times: Arc<Mutex<Vec<Duration>>>) {
    loop {
        let start = Instant::now();
        assert!(reader.send("GET /lessons/last-gap", "").await.is_ok);
        times.lock().unwrap().push(start.elapsed());
        sleep(Duration::from_millis(50)).await;
    }
}

async fn measure(count: usize, gap: Duration) {
    let (data, flags) = (fresh_folder("classes-bench"), ["--trust-proxy", "127.0.0.1"]);
    let server = Server::with_data(&data, &flags);
    let mut classes: Vec<Class> = Vec::new();
    for school in 0..count {
        classes.push(begin_lesson(&server.address, school).await);
    }
    let (mut pupils, mut watchers) = (JoinSet::new(), JoinSet::new());
    let lessons = Arc::new(Mutex::new(Vec::new()));
    let (start, mut random) =
        (Instant::now() + Duration::from_secs(5), fastrand::Rng::with_seed(1));
    for Class { id, teacher, pupils: seats, record } in &mut classes {
        watchers.spawn(watch(teacher.window(), id.clone(), "live", Some(record.clone())));
        watchers.spawn(watch(teacher.window(), id.clone(), "projector", None));
        for (pupil, form) in seats.drain(..) {
            pupils.spawn(answer(
                pupil,
                id.clone(),
                form,
                start + gap.mul_f64(random.f64()),
                gap,
                record.clone(),
            ));
        }
        // The system's queue of new connections is short.
        sleep(Duration::from_millis(10)).await;
    }
    sleep_until(start).await;
    watchers.spawn(read_lessons(Browser::new(&server.address, 0), Arc::clone(&lessons)));
    pupils.join_all().await;
    sleep(Duration::from_secs(2)).await;
    watchers.shutdown().await;
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id()))
        .unwrap_or_default();
    let peak = status
        .lines()
        .find_map(|it| it.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<f64>().ok());

    // What is lost is counted after SIGKILL and a restart.
    drop(server);
    let server = Server::with_data(&data, &flags);
    let (mut waits, mut refused, mut lost) = (Vec::new(), 0, 0);
    for Class { id, teacher, record, .. } in classes {
        let mut restarted = Browser::new(&server.address, 0);
        restarted.cookie = teacher.cookie;
        let stored = restarted
            .send(&format!("GET /class/live?class={id}"), "")
            .await
            .text()
            .matches(SIGN)
            .count();
        let record = &mut *record.lock().unwrap();
        record.sent.sort();
        record.seen.resize(record.sent.len(), Instant::now());
        waits.extend(record.sent.iter().zip(&record.seen).map(|(sent, seen)| *seen - *sent));
        (refused, lost) = (refused + record.refused, lost + record.acknowledged - stored);
    }
    let percentile = |times: &mut Vec<Duration>, percent: usize| {
        times.sort();
        times[times.len() * percent / 100].as_secs_f64() * 1e3
    };
    println!(
        "| {count} | {:.0} | {:.0} ms | {:.0} ms | {:.0} ms | {:.0} MB | {refused} | {lost} |",
        (count * PUPILS) as f64 / gap.as_secs_f64(),
        percentile(&mut waits, 50),
        percentile(&mut waits, 99),
        percentile(&mut lessons.lock().unwrap(), 99),
        peak.unwrap_or(f64::NAN) * 1.024e-3,
    );
    drop(server);
    std::fs::remove_dir_all(data).unwrap();
}
