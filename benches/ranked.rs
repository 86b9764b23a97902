//! Ranked play: validating a long game, submissions a second, and reading a large leaderboard.
//!
//! All but the first drive the real binary over loopback. `TILELAB_BENCH_RUNS` sets how many runs
//! are stored first, and the other counts follow from it.

#[path = "../tests/cli/client.rs"]
#[allow(dead_code)]
mod client;

use std::path::Path;
use std::time::{Duration, Instant};

use client::{Server, fresh_folder, log, submission};

/// A seed, and 30,000 moves on 4×4 that a beam search found by looking ahead in its stream.
const LONG_GAME: &str = include_str!("long-game.txt");
const CONNECTIONS: u32 = 16;
const NO_LIMITS: [&str; 4] = ["--rate-limit", "1000000", "--daily-storage", "1000"];

fn main() {
    let runs = std::env::var("TILELAB_BENCH_RUNS").map_or(1_000_000, |runs| runs.parse().unwrap());
    let repeats = (runs / 10_000).clamp(3, 100);
    validation(repeats);

    let data = fresh_folder("ranked-bench");
    fill(&data, runs);
    let server = Server::with_data(&data, &NO_LIMITS);
    submissions(&server, 3 * repeats);
    reading(&server, repeats);
    drop(server);
    std::fs::remove_dir_all(data).unwrap();
}

fn report(what: &str, repeats: u32, mut work: impl FnMut()) {
    let mut time = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..repeats).map(&mut time).collect();
    times.sort();
    let [median, slow] = [50, 95].map(|percent| times[times.len() * percent / 100]);
    println!("{what}: median {median:.2?}, 95th percentile {slow:.2?}");
}

fn validation(repeats: u32) {
    let (seed, letters) = LONG_GAME.split_once('\n').unwrap();
    let body = submission(&"token".into(), &log(&letters.replace('\n', "")), 0);
    report("30,000 moves parsed, replayed and packed", repeats, || {
        let (_, moves) = tilelab::validated_score(seed.parse().unwrap(), body.as_bytes()).unwrap();
        assert_eq!(moves, 30_000);
    });
}

/// Stores `runs` made-up runs, four to a guest, all in this week. Most scores are low.
fn fill(data: &Path, runs: u32) {
    let server = Server::with_data(data, &[]);
    let mut guest = server.guest("");
    let first = guest.play("[]", 0);
    guest.ask("POST /api/run/submit", &first);
    drop(server);

    let guests = runs / 4;
    let script = format!(
        "PRAGMA journal_mode = OFF; PRAGMA cache_size = -200000; BEGIN;
         CREATE TEMP TABLE numbers AS WITH RECURSIVE counting (n) AS
             (SELECT 2 UNION ALL SELECT n + 1 FROM counting WHERE n <= {runs})
             SELECT n, 8 * (50000000 / (1000 + abs(random() % 200000))) - 1000 + 4 * (n % 250) AS points
             FROM counting;
         INSERT INTO guests (id, key) SELECT n, randomblob(32) FROM numbers WHERE n <= {guests} + 1;
         INSERT INTO runs SELECT n, 2 + n % {guests}, 'listed', at, week, points, points, 256, 300, 320, '', 1
             FROM numbers, (SELECT at, week FROM runs WHERE id = 1);
         INSERT INTO replays SELECT n, 'seed=1&m=320.' || hex(zeroblob(54)) FROM numbers;
         CREATE TEMP TABLE tops AS SELECT guest, week, max(score) AS score, id FROM runs
             WHERE id > 1 GROUP BY guest;
         INSERT INTO bests SELECT guest, 0, score, id FROM tops;
         INSERT INTO bests SELECT guest, week, score, id FROM tops;
         COMMIT; PRAGMA journal_mode = WAL;"
    );
    rusqlite::Connection::open(data.join("runs.sqlite")).unwrap().execute_batch(&script).unwrap();
    println!("{runs} runs of {guests} guests are stored");
}

/// Each run is a new guest's, which is the most work: it enters both leaderboards.
fn submissions(server: &Server, each: u32) {
    let log = log(&"LDRU".repeat(250));
    let mut player = server.guest("");
    let mut play = |_| {
        player.cookie.clear();
        (player.play(&log, 0), player.cookie.clone())
    };
    let queues: Vec<Vec<_>> =
        (0..CONNECTIONS).map(|_| (0..each).map(&mut play).collect()).collect();
    // This waits for the check of the whole file that comes before the first write.
    let (first, _) = play(0);
    player.ask("POST /api/run/submit", &first);

    let start = Instant::now();
    std::thread::scope(|scope| {
        for queue in queues {
            scope.spawn(move || {
                let mut guest = server.guest("");
                for (body, cookie) in queue {
                    guest.cookie = cookie;
                    assert_eq!(guest.json("POST /api/run/submit", &body)["validated"], "ok");
                }
            });
        }
    });
    let count = CONNECTIONS * each;
    let rate = f64::from(count) / start.elapsed().as_secs_f64();
    println!(
        "{count} submissions of 1,000 presses on {CONNECTIONS} connections: {rate:.0} a second"
    );
}

fn reading(server: &Server, repeats: u32) {
    let mut guest = server.guest("");
    let run = guest.play(&log(&"LDRU".repeat(250)), 0);
    guest.ask("POST /api/run/submit", &run);
    let last = guest.json("GET /api/leaders", "")["pages"].as_u64().unwrap();
    for request in [
        "GET /api/leaders".to_owned(),
        format!("GET /api/leaders?page={}", last.div_ceil(2)),
        format!("GET /api/leaders?period=week&page={last}"),
        "GET /leaders".to_owned(),
        format!("GET /leaders?page={}", last.div_ceil(2)),
    ] {
        report(&request, repeats, || drop(guest.ask(&request, "")));
    }
}
