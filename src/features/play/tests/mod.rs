//! The play page's model, driven as a page drives it.

mod ranked;
mod saves;

use std::rc::Rc;

use super::input::{Shortcut, shortcut};
use super::today::seed_of_day;
use super::*;
use crate::engine::game::{MAX_PRESSES, Record, Source, Stream, read_presses};
use crate::engine::rules::Direction;
use crate::form::Form;
use crate::teaching::jobs::{self, Job, JobLimits};
use crate::ui::Interactive;

/// Left makes 2048 and leaves one gap, which no new tile can save.
const LAST_MOVE: &str = "seed=1&board=1024,1024,8/16,32,64";

fn context() -> PageContext {
    let links = Links { root: "/maths".to_owned(), ..Links::default() };
    PageContext { links, has_leaderboard: true, now: 1_709_251_199_000, ..PageContext::default() }
}

fn open(link: &str) -> Play {
    Play::open(&context(), &Fields::parse(link))
}

/// Returns what the last press said.
fn slide(play: &mut Play, letters: &str) -> String {
    let said = read_presses(letters).unwrap().into_iter().map(|way| play.step(way.into()));
    said.collect::<Vec<_>>().pop().unwrap()
}

fn board(play: &Play) -> String {
    play.run.game().board().to_string()
}

#[test]
fn undo_does_not_reroll_the_spawn() {
    let mut play = open("seed=42");
    slide(&mut play, "LULD");
    let first = *play.run.game();
    for entropy in 0..5 {
        play.press("undo", entropy);
        assert_eq!(play.run.game().moves(), first.moves() - 1);
        slide(&mut play, "D");
        assert_eq!(*play.run.game(), first);
    }
}

#[test]
fn a_blocked_press_does_not_put_undo_out_of_step() {
    let mut play = open("seed=1&rules=doubling&board=2,2,4/0,0,0");
    assert_eq!(slide(&mut play, "U"), "Up is blocked.");
    let before = *play.run.game();
    slide(&mut play, "L");
    assert_eq!(play.run.game().score(), 4);
    let blocked =
        Direction::ALL.into_iter().filter(|&way| !play.run.game().board().slide(way).changed());
    let blocked: Vec<_> = blocked.collect();
    assert!(!blocked.is_empty(), "{}", board(&play));
    play.step(blocked[0].into());
    play.press("undo", 0);
    assert_eq!((*play.run.game(), play.run.record().presses.len()), (before, 1));
    assert_eq!(play.press("undo", 0).say, "Nothing to undo.");
}

#[test]
fn any_mix_of_presses_and_undos_agrees_with_a_replay() {
    let (mut play, mut stream) = (open("seed=7&size=6x6"), Stream::new(3));
    let mut stood = vec![*play.run.game()];
    for _ in 0..1500 {
        if stream.draw().is_multiple_of(3) && play.can_undo() {
            play.run.undo();
            stood.pop();
        } else {
            let direction = Direction::ALL[stream.draw() as usize % 4];
            let press = Press { direction, source: Source::ALL[stream.draw() as usize % 3] };
            stood.extend(play.run.press(press).map(|_| *play.run.game()));
        }
        assert_eq!(stood.last(), Some(play.run.game()));
    }
    let record = play.run.record();
    assert!(record.presses.len() > 300, "it passes a checkpoint");
    assert_eq!(record.replay(), Ok(*play.run.game()));
    assert_eq!(Source::ALL.map(|it| play.run.count(it)), Source::ALL.map(|it| record.count(it)));
}

#[test]
fn the_score_does_not_survive_a_restart_and_the_best_does() {
    for command in ["new", "again", "today", "start"] {
        let mut play = open("seed=42");
        slide(&mut play, "LULDRULD");
        let score = play.run.game().score();
        play.press(command, 9);
        let play = open(&play.save().to_string());
        assert_eq!((play.run.game().score(), play.run.game().moves()), (0, 0), "{command}");
        assert!(score > 0 && play.best == score && !play.can_undo(), "{command}");
    }
}

#[test]
fn seeds_and_draws_past_the_sign_bit_are_unsigned() {
    // Seed 42's first and third draws are above 2³¹.
    assert_eq!(board(&open("seed=42")), "0,0,0,0/0,2,0,0/0,0,2,0/0,0,0,0");
    for seed in [1 << 31, u32::MAX] {
        let play = open(&format!("seed={seed}"));
        assert_eq!(play.link().get("seed"), Some(&*seed.to_string()));
        assert_eq!(play.run.game().board().tiles().count(), 2);
    }
    let past = open("seed=4294967296&fresh=5");
    assert_eq!(past.shown("seed").unwrap(), "4294967296");
    assert_eq!((past.fault.unwrap().control, past.run.record().start.seed), ("seed".into(), 5));
}

#[test]
fn the_target_and_game_over_are_announced_together() {
    let mut play = open(LAST_MOVE);
    let said = slide(&mut play, "L");
    assert!(
        said.contains("You made 2048! Game over") && said.ends_with("2048 in 1 move."),
        "{said}"
    );
    assert!(slide(&mut play, "R").starts_with("You made 2048! Game over"));
    assert_eq!(play.run.record().presses.len(), 1);
}

#[test]
fn classic_play_goes_on_past_the_target_and_a_round_does_not() {
    let mut play = open("seed=1&board=1024,1024,0,0/0,0,0,0");
    assert!(slide(&mut play, "L").ends_with("Score 2048. You made 2048! You can play on."));
    assert!(!slide(&mut play, "D").contains("You made"));
    assert!(!slide(&mut open("seed=1&board=2048,0,0"), "R").contains("You made"));
    let won = slide(&mut open("seed=1&rules=doubling&board=64,64,0"), "L");
    assert_eq!(won, "Left. Made 128. You made 128! The round is won. You scored 128 in 1 move.");
}

#[test]
fn a_full_log_stops_the_game() {
    let start = Start { opening: Opening::Given("2,0".parse().unwrap()), ..Start::classic(1) };
    let mut play = open("");
    play.run = Run::resume(&Record { start, presses: vec![Direction::Up.into(); MAX_PRESSES - 1] });
    assert!(slide(&mut play, "U").contains("at most 500000 presses"));
    slide(&mut play, "R");
    assert_eq!(play.run.record().presses.len(), MAX_PRESSES);
}

#[test]
fn rows_and_columns_are_read() {
    let mut play = open("seed=1&board=2,0,8/4,16,0");
    let mut read = |command| play.press(command, 0).say;
    assert_eq!(read("read"), "Row 1: 2, gap, 8. Row 2: 4, 16, gap.");
    assert_eq!([read("column-3"), read("row-3")], ["Column 3: 8, gap.", ""]);
}

#[test]
fn settings_start_a_game_or_keep_what_was_typed() {
    let mut play = open("seed=1");
    play.edit(&Fields::parse("rows=2&columns=3&rules=custom&four=3/2&seed=77"));
    let mut play = open(&play.save().to_string());
    assert_eq!(play.press("start", 0).go_to.unwrap(), "four");
    assert_eq!((play.shown("four").unwrap(), play.run.record().start.seed), ("3/2".into(), 1));
    play.edit(&Fields::one("four", "1"));
    play.press("start", 0);
    assert!(play.shared.starts_with("seed=77&rules=custom&four=1&"), "{}", play.shared);
    assert_eq!((play.run.game().board().tile_sum(), play.run.game().board().size().area()), (8, 6));
    assert_eq!(open("board=0,0/0,0").run.game().board().tiles().count(), 2);
}

#[test]
fn todays_seed_is_the_date_where_the_page_is_open() {
    let days = [0, 951_782_400_000, 4_107_542_400_000, u64::MAX].map(seed_of_day);
    assert_eq!(days, [19700101, 20000229, 21000301, 99991231]);
    let mut play = open("seed=today&fresh=5");
    assert_eq!(play.run.record().start, Start::classic(20240229));
    for (is_stored, fresh) in [(false, 5), (true, 6)] {
        play.enter_browser(1_709_251_200_000, 6, is_stored);
        play.restore(&Fields::default());
        assert_eq!((play.todays_seed(), play.run.record().start.seed), (20240301, fresh));
    }
}

#[test]
fn a_form_sent_from_the_page_goes_on_with_the_board_that_it_showed() {
    let visit = |seed, saved: &Fields| Play::open(&PageContext { seed, ..context() }, saved);
    let shown = visit(5, &Fields::default());
    let sent = visit(6, &shown.sent_state(Fields::default()));
    assert_eq!([shown, sent].map(|play| play.run.record().start.seed), [5, 5]);
}

#[test]
fn keys_go_by_place() {
    let keys = ["KeyA", "KeyD", "KeyW", "KeyS"].map(|code| shortcut(code, false));
    assert_eq!(keys, Direction::ALL.map(|way| Some(Shortcut::Move(way))));
    assert_eq!(shortcut("ArrowLeft", true), None);
}

#[test]
fn a_hint_comes_at_a_glance_is_refined_and_goes_with_its_board() {
    let mut play = open("seed=1&board=2,64,128,512/0,0,4,16/0,0,0,0/2,0,0,2");
    assert_eq!(play.due_hint(), None);
    play.press("hint", 0);
    assert!(matches!(play.due_hint(), Some(Job::Glance(_))));
    let reports =
        play.store_reports(&mut |job| Some(jobs::run(job, JobLimits::SERVER, Rc::new(|_| ()))));
    assert!(reports.len() == 2 && play.hint().unwrap().starts_with("The coach would play"));
    slide(&mut play, "D");
    assert_eq!((play.hint(), play.due_hint()), (None, None));
}
