//! Runs the target that `TILELAB_FUZZ` names under libFuzzer, or lists the targets.
//!
//! It works in the current folder. A panic does not end the run: `findings/` keeps the shortest
//! input for each place that panicked, with its message.

#![no_main]

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;
use std::{env, fs, panic, process};

use cpu_time::ProcessTime;
use libfuzzer_sys::{Corpus, fuzz_target};
use tilelab::fuzz::{TARGETS, Target};

/// Inputs that take longer are not built on, or they would soon be all that the fuzzer tries.
const SLOW: Duration = Duration::from_millis(50);

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("TILELAB_FUZZ").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).unwrap_or_else(|| {
        TARGETS.iter().for_each(|target| println!("{}", target.name));
        process::exit(0)
    })
});

/// The last panic's place, as a file's name, and its message.
static PANIC: Mutex<(String, String)> = Mutex::new((String::new(), String::new()));
static SLOWEST_MS: AtomicU64 = AtomicU64::new(0);

fn start() {
    let seeds = (TARGET.seeds)();
    for folder in ["corpus", "seeds", "findings"] {
        fs::create_dir_all(folder).unwrap();
    }
    for (index, seed) in seeds.iter().enumerate() {
        fs::write(format!("seeds/{index}"), seed).unwrap();
    }
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        let name = place.rsplit("src/").next().unwrap_or_default().replace(['/', ':'], "-");
        *PANIC.lock().unwrap() = (name, panic.to_string());
    }));
}

fn keep_finding(input: &[u8]) {
    let (name, message) = &*PANIC.lock().unwrap();
    let path = Path::new("findings").join(name);
    if fs::read(&path).map_or(true, |known| input.len() < known.len()) {
        fs::write(&path, input).unwrap();
        fs::write(path.with_added_extension("why"), message).unwrap();
    }
}

fuzz_target!(init: start(), |input: &[u8]| -> Corpus {
    let started = ProcessTime::now();
    if panic::catch_unwind(|| (TARGET.run)(input)).is_err() {
        keep_finding(input);
    }
    let taken = started.elapsed();
    if taken < SLOW {
        return Corpus::Keep;
    }
    let ms = taken.as_millis() as u64;
    if SLOWEST_MS.fetch_max(ms, Ordering::Relaxed) < ms {
        fs::write("slowest", input).unwrap();
        eprintln!("slowest: {ms} ms");
    }
    Corpus::Reject
});
