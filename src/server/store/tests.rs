//! The store, on real files.

use std::fs;
use std::path::PathBuf;

use rusqlite::Connection;

use super::*;

/// Monday 5 January 2026, 00:00 UTC.
const MONDAY: i64 = 1_767_571_200;
const WEEK: i64 = 7 * 86_400;

/// A folder that goes when the test ends. It does not exist at first.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(std::env::temp_dir().join(format!("tilelab-test-{:016x}", fastrand::u64(..))))
    }

    fn store(&self) -> Store {
        fs::create_dir_all(&self.0).unwrap();
        Store::new(&Folder(self.0.clone()))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}

fn key(guest: u8) -> GuestKey {
    GuestKey([guest; 32])
}

fn run(token: u128, guest: u8, score: u32) -> NewRun {
    NewRun {
        token: TokenId { expires: 1_800_000_000, nonce: token.to_be_bytes() },
        guest: key(guest),
        at: MONDAY,
        claimed: score,
        figures: Figures { score, max_tile: 8, merges: 3, moves: 5 },
        replay: "seed=1&v=1".to_owned(),
    }
}

fn submit(store: &Store, run: NewRun) -> Result<Receipt, TokenUsed> {
    store.submit(&[run]).unwrap().remove(0)
}

fn listed(store: &Store, period: Period) -> Vec<RunId> {
    let pages = 1..=store.standings(period, 1).unwrap().pages() + 1;
    let leaders = pages.flat_map(|page| store.standings(period, page).unwrap().leaders);
    let checked = |(rank, leader): (u32, Leader)| {
        assert_eq!(leader.rank, rank);
        leader.run.id
    };
    (1..).zip(leaders).map(checked).collect()
}

#[test]
fn pages_and_ranks_agree_with_sorting_every_run() {
    let (scratch, mut dice) = (Scratch::new(), fastrand::Rng::with_seed(6));
    let store = scratch.store();
    // Scores on both sides of the bands' edges, with many ties.
    let edges = [0, 255, 256, 65_535, 65_536, 3_932_100];
    let mut deal = |token| {
        let score = if dice.bool() { dice.choice(edges).unwrap() } else { dice.u32(..200_000) };
        let (at, claimed) = (MONDAY - dice.i64(0..2), score + u32::from(dice.u8(..8) == 0));
        NewRun { at, claimed, ..run(token, dice.u8(..160), score) }
    };
    let runs: Vec<NewRun> = (0..500).map(&mut deal).collect();
    store.submit(&runs).unwrap();
    let mut is_listed: Vec<_> = runs.iter().map(|run| run.claimed == run.figures.score).collect();
    for (id, run) in (1..).zip(&runs).take(60) {
        is_listed[id as usize - 1] = id % 3 == 0;
        match id % 3 {
            0 => _ = store.set_status(id, RunStatus::Listed).unwrap(),
            1 => _ = store.set_status(id, RunStatus::Rejected).unwrap(),
            _ => assert!(store.delete_run(run.guest, id).unwrap()),
        }
    }
    store.forget(key(7)).unwrap();

    for period in
        [Period::ALL_TIME, Period::week_of(MONDAY + WEEK - 1), Period::week_of(MONDAY - 1)]
    {
        let counts = |&(id, run): &(RunId, &NewRun)| {
            let is_within = [Period::ALL_TIME, Period::week_of(run.at)].contains(&period);
            is_within && is_listed[id as usize - 1] && run.guest != key(7)
        };
        let mut bests: Vec<_> = (1..).zip(&runs).filter(counts).collect();
        bests.sort_by_key(|&(id, run)| (std::cmp::Reverse(run.figures.score), id));
        let mut seen = std::collections::HashSet::new();
        bests.retain(|(_, run)| seen.insert(run.guest.0));
        assert!(bests.len() > 2 * LEADERS_A_PAGE as usize);
        assert_eq!(listed(&store, period), bests.iter().map(|&(id, _)| id).collect::<Vec<_>>());
        for (rank, (_, run)) in (1..).zip(bests) {
            assert_eq!(store.profile(run.guest, period, 1).unwrap().rank, Some(rank));
        }
    }
}

#[test]
fn a_token_keeps_its_first_answer_and_stays_used() {
    let scratch = Scratch::new();
    let store = scratch.store();
    let first = submit(&store, run(1, 1, 100)).unwrap();
    submit(&store, run(2, 2, 200)).unwrap();
    store.rename(key(1), Some(&"Ada".parse().unwrap())).unwrap();
    store.set_status(first.run, RunStatus::Rejected).unwrap();
    assert_eq!(submit(&store, run(1, 1, 100)), Ok(first.clone()));
    assert_eq!(submit(&store, run(1, 1, 104)), Err(TokenUsed::ByAnother));

    store.delete_run(key(2), first.run).unwrap();
    assert!(store.own_run(key(1), first.run).unwrap().is_some(), "another guest deleted it");
    store.forget(key(1)).unwrap();
    assert_eq!(submit(&store, run(1, 1, 100)), Err(TokenUsed::Deleted));
    assert_eq!(store.profile(key(1), Period::ALL_TIME, 1).unwrap().typed_name, None);
}

#[test]
fn a_hidden_name_stays_hidden_through_renaming_and_deleting() {
    let scratch = Scratch::new();
    let store = scratch.store();
    let first = submit(&store, run(1, 1, 100)).unwrap();
    store.set_hidden(first.run, true).unwrap();
    store.forget(key(1)).unwrap();
    store.rename(key(1), Some(&"Rude".parse().unwrap())).unwrap();
    let second = submit(&store, run(2, 1, 100)).unwrap();
    assert_eq!((second.run, second.name), (first.run + 1, first.name));
    assert_eq!(store.set_hidden(second.run, false).unwrap().unwrap().name, "Rude");
}

#[test]
fn only_a_write_makes_the_database() {
    let scratch = Scratch::new();
    let store = scratch.store();
    assert_eq!(store.standings(Period::ALL_TIME, 1), Ok(Standings::default()));
    assert_eq!((store.forget(key(1)), store.check()), (Ok(()), Ok(())));
    assert!(matches!(store.back_up(&scratch.0.join("copy")), Err(BackupError::Nothing)));
    assert_eq!(fs::read_dir(&scratch.0).unwrap().count(), 0);
}

#[test]
fn a_full_disk_loses_nothing_and_leaves_the_token_unused() {
    let scratch = Scratch::new();
    let store = scratch.store();
    let allow = |pages: u32| store.write(|db| db.pragma_update(None, "max_page_count", pages));
    let long = NewRun { replay: "m".repeat(100_000), ..run(2, 2, 200) };
    submit(&store, run(1, 1, 100)).unwrap();
    allow(1).unwrap();
    assert_eq!(store.submit(std::slice::from_ref(&long)), Err(StoreError::Full));
    assert_eq!(listed(&store, Period::ALL_TIME), [1]);
    allow(100_000).unwrap();
    assert_eq!(submit(&store, long).unwrap().rank, Some(1));
}

#[test]
fn a_damaged_foreign_or_newer_file_is_left_alone_until_it_is_mended() {
    let scratch = Scratch::new();
    let path = scratch.store().path().to_owned();
    submit(&scratch.store(), run(1, 1, 100)).unwrap();
    let sound = fs::read(&path).unwrap();
    let edited = |start: &[u8], sql| {
        fs::write(&path, start).unwrap();
        Connection::open(&path).unwrap().execute_batch(sql).unwrap();
        fs::read(&path).unwrap()
    };
    let mut torn = sound.clone();
    torn[sound.len() - 4096..].fill(0xFF);
    for (bytes, error) in [
        (b"x".to_vec(), StoreError::Damaged),
        (vec![b'x'; 8192], StoreError::Damaged),
        (sound[..8192].to_vec(), StoreError::Damaged),
        (torn, StoreError::Damaged),
        (edited(b"", "CREATE TABLE recipes (name)"), StoreError::Damaged),
        (edited(&sound, "PRAGMA user_version = 3"), StoreError::Newer(3)),
    ] {
        let store = scratch.store();
        fs::write(&path, &bytes).unwrap();
        assert_eq!(store.submit(&[run(2, 2, 200)]), Err(error.clone()));
        let backup = store.back_up(&scratch.0.join("copy"));
        assert!(matches!(&backup, Err(BackupError::Source(it)) if *it == error), "{backup:?}");
        assert!(fs::read(&path).unwrap() == bytes, "{error}");
        fs::write(&path, &sound).unwrap();
        submit(&store, run(2, 2, 200)).unwrap();
        assert_eq!(listed(&store, Period::ALL_TIME), [2, 1]);
    }
}

#[test]
fn a_released_database_still_opens_and_takes_runs() {
    let scratch = Scratch::new();
    let store = scratch.store();
    fs::copy("tests/golden/runs-v1.sqlite", store.path()).unwrap();
    let leaders = store.standings(Period::ALL_TIME, 1).unwrap().leaders;
    assert_eq!(leaders.iter().map(|it| it.run.id).collect::<Vec<_>>(), [2, 1]);
    assert_eq!(leaders[0].run.name, "Zoë");
    assert_eq!(leaders[1].run.hidden_name.as_deref(), Some("Hidden"));
    assert_eq!(store.runs(RunStatus::Pending, 9).unwrap()[0].claimed, 4_000);
    for Leader { run, .. } in leaders {
        assert!(store.replay(run.id, None).unwrap().unwrap().starts_with("seed="));
    }
    let receipt = submit(&store, run(1, 1, 0)).unwrap();
    assert_eq!((receipt.run, receipt.rank), (4, Some(3)));
}

#[test]
fn the_secret_is_made_once_for_its_owner_and_never_replaced() {
    let scratch = Scratch::new();
    let (folder, path) = (Folder(scratch.0.clone()), scratch.0.join("secret"));
    let secrets = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(|| folder.secret().unwrap())).map(|it| it.join().unwrap())
    });
    assert_eq!(secrets, [folder.secret().unwrap(); 4]);
    assert_eq!(fs::read_dir(&scratch.0).unwrap().count(), 1);
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
    fs::write(&path, "short").unwrap();
    assert!(matches!(folder.secret(), Err(SecretError::Damaged)));
    assert_eq!(fs::read(&path).unwrap(), b"short");
}
