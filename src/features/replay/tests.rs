//! The viewer, driven as a page drives it.

use std::rc::Rc;

use super::coaching::Retry;
use super::*;
use crate::engine::rules::{Rules, Status};
use crate::form::Form;
use crate::form::wire::Wire;
use crate::teaching::jobs::{JobLimits, run};
use crate::teaching::replay::testing::{from_board, presses};

fn opened(query: &str) -> Viewer {
    let links = Links { root: "/maths".to_owned(), ..Links::default() };
    Viewer::open(&PageContext { links, ..PageContext::default() }, &Fields::parse(query))
}

/// One round trip without JavaScript.
fn post(viewer: &mut Viewer, typed: &str, command: &str) {
    viewer.edit(&Fields::parse(typed));
    viewer.press(command, 0);
    *viewer = opened(&viewer.save().to_string());
}

#[test]
fn the_example_is_a_whole_game_with_something_to_learn() {
    let viewer = opened("review=on");
    let game = viewer.game.as_ref().unwrap();
    assert!(game.is_example && game.timeline.end().status() == Status::Over);
    assert_eq!(viewer.position, viewer.length());
    let review = viewer.review().unwrap();
    let turn = review.poor_choices()[0];
    assert!(viewer.look_ahead_url(turn).starts_with(&format!("/maths/lab?board={}", turn.board)));
    let onward = viewer.play_url(turn.position, turn.board);
    let so_far = link::read(&Fields::parse(onward.strip_prefix("/maths/play?").unwrap())).unwrap();
    let game = so_far.replay().unwrap();
    assert_eq!((game.board(), game.moves() + 1), (turn.board, turn.number));
    let [_, url] = viewer.question_urls(turn).unwrap();
    let question = Fields::parse(url.strip_prefix("/maths/teach?").unwrap());
    assert_eq!(BoardQuestion::from_fields(&question).unwrap().board, turn.board);
}

#[test]
fn stepping_stays_within_the_game() {
    let mut viewer = opened("seed=42&moves=RULL&at=99");
    for (typed, command, position) in [
        ("", "next", 4),
        ("", "back", 3),
        ("", "first", 0),
        ("", "back", 0),
        ("at=2", "update", 2),
        ("", "show-1", 1),
        ("at=x", "last", 4),
    ] {
        post(&mut viewer, typed, command);
        assert_eq!(viewer.position, position, "{typed} {command}");
    }
}

#[test]
fn autoplay_strides_to_the_end_and_any_step_pauses_it() {
    let mut viewer = opened("speed=50&at=9999");
    viewer.press("play", 0);
    viewer.tick();
    assert_eq!(viewer.position, 5);
    viewer.press("back", 0);
    viewer.tick();
    assert_eq!((viewer.position, viewer.wait()), (4, None));
    viewer.press("play", 0);
    while viewer.wait().is_some() {
        viewer.tick();
    }
    assert_eq!(viewer.position, viewer.length());
}

#[test]
fn a_faulty_entry_keeps_the_game_and_the_typing() {
    let mut viewer = opened("at=5");
    post(&mut viewer, "seed=7&moves=LRx", "open");
    assert!(viewer.problem.as_ref().unwrap().message.contains("entry 3"));
    assert_eq!((viewer.position, viewer.shown("moves").unwrap().as_str()), (5, "LRx"));
    post(&mut viewer, "moves=lr", "open");
    assert_eq!(viewer.save().to_string(), "seed=7&rules=classic&m=2.BA&v=1&at=0");

    let viewer = opened("seed=7&m=9.AA");
    assert!(viewer.game.is_none() && viewer.shown("seed").unwrap() == "7");
    assert!(viewer.problem.unwrap().message.contains("cut short"));
}

#[test]
fn a_downloaded_log_loads_back_and_a_bare_one_takes_the_typed_seed() {
    let record = from_board("2,2,0/0,4,0", Rules::DOUBLING, 9, "LDR");
    let bytes =
        opened(&link::write(&record).to_string()).press("download", 0).download.unwrap().bytes;
    let mut viewer = opened("");
    viewer.edit(&Fields::one("log", &upload::contents("game.json", Some(&bytes))));
    assert_eq!((viewer.record(), viewer.is_seed_assumed), (Some(&record), false));

    post(&mut viewer, r#"seed=5&log=[{"d":"U"}]"#, "load");
    assert_eq!((viewer.record().unwrap().start.seed, viewer.is_seed_assumed), (5, true));
    viewer.edit(&Fields::one("log", &upload::contents("big.json", None)));
    assert!(viewer.problem.as_ref().unwrap().message.contains("big.json") && viewer.length() == 1);
}

#[test]
fn a_game_too_long_to_show_survives_a_new_cell_pick_and_a_state_with_only_its_run() {
    let long = presses(&"LU".repeat(entry::MAX_SHOWN / 2 + 1));
    let record = Record { start: Start::classic(1), presses: long };
    let mut viewer = opened(&link::write(&record).to_string());
    assert_eq!(viewer.shown("moves").unwrap(), "");
    viewer.restore(&Fields::parse("run=12&at=3"));
    assert_eq!((viewer.record(), viewer.position), (Some(&record), 3));
    post(&mut viewer, "pick=scale", "open");
    assert_eq!(viewer.record().unwrap().presses, record.presses);
    assert_eq!(viewer.link().get("pick"), Some("scale"));
}

#[test]
fn a_mistake_stays_open_until_a_much_better_move_is_found_or_shown() {
    let mut viewer = opened("review=on");
    let reports =
        viewer.store_reports(&mut |job| Some(run(job, JobLimits::SERVER, Rc::new(|_| ()))));
    assert!(reports.len() > 1, "results come a part at a time");
    let mut answer_after = |command: &str| {
        viewer.press(command, 0);
        let (retry, mistake) = viewer.retried().unwrap();
        assert_eq!(Retry::restore(&viewer.save()), Some(retry));
        (retry.answer(mistake), mistake.turn.played, mistake.best().iter().next().unwrap())
    };
    let (answer, played, best) = answer_after("retry-0");
    assert_eq!((answer, answer_after(&format!("try-{}", played.write())).0), (None, None));
    assert_eq!(answer_after(&format!("try-{}", best.write())).0, Some(best));
    let (answer, _, best) = answer_after("mended-1");
    assert_eq!((answer, answer_after("give-up").0), (None, Some(best)));
    viewer.press("retry-2", 0);
    assert_eq!(viewer.retry_result(), None);
    let said = viewer.press("retry-3", 0).say;
    assert_eq!(said, "That was the last. You found a better move for 1 of 3.");
}
