//! Which jobs the lab asks for, and what it does with their reports.

use std::rc::Rc;

use super::Activity;
use crate::features::PageContext;
use crate::features::lab::Lab;
use crate::form::{Fields, Form, Saved};
use crate::teaching::jobs::words;
use crate::teaching::jobs::{self, Job, JobLimits, Report};
use crate::ui::Interactive;

fn open(query: &str) -> Lab {
    Lab::from_saved(&Fields::parse(query))
}

/// Plays the browser's part, and returns what a screen reader would be told.
fn work(lab: &mut Lab) -> String {
    let mut said = String::new();
    while let Some(job) = lab.due_job() {
        let report = jobs::run(&job, JobLimits::BROWSER, Rc::new(|_| ()));
        said += &words::announcement(&job, &report);
        lab.explorer.cache.store(job, report, false);
    }
    said
}

#[test]
fn only_the_open_tab_asks_for_work() {
    for idle in ["", "tab=events", "tab=ahead&predict=on", "tab=ahead&board=6,2"] {
        assert_eq!(open(idle).due_job(), None, "{idle}");
    }
    assert!(matches!(open("tab=ahead").due_job(), Some(Job::Glance(_))));
    assert!(matches!(open("tab=ahead&board=2,2/0,4").due_job(), Some(Job::Perfect(_))));
}

#[test]
fn the_tree_opens_level_by_level_and_closes_for_a_new_question() {
    let mut lab = open("board=16,2,8/8,64,4/2,32,32&tab=ahead&moves=2");
    assert!(
        work(&mut lab).contains("Chance of surviving 2 moves: Left is best, with chance 91/100.")
    );
    lab.press("open-left.1", 0);
    assert!(work(&mut lab).starts_with("Chance of surviving 1 move:"));
    assert_eq!(lab.link().get("path"), Some("left.1"));
    lab.edit(&Fields::one("moves", "3"));
    assert_eq!(lab.link().get("path"), None);
}

#[test]
fn a_question_that_decides_nothing_says_why() {
    for (query, why) in [
        ("goal=reach&tile=64", Some("on the board already")),
        ("goal=reach&tile=2048", Some("No play can make 2048 within 3 moves")),
        ("board=2,2,0/0,0,0", Some("for certain")),
        ("board=2,2&moves=5", Some("No play survives")),
        ("moves=1", None),
        ("board=16,2,8/8,64,4/2,32,32&moves=2", None),
    ] {
        let lab = open(query);
        let question = lab.explorer.question(&lab.inspector).unwrap().unwrap();
        let Report::Odds(answer) =
            jobs::run(&Job::Odds(question), JobLimits::BROWSER, Rc::new(|_| ()))
        else {
            panic!()
        };
        let said = words::why_undecided(&question, &answer.values);
        assert_eq!(said.is_some(), why.is_some(), "{query}");
        assert!(said.unwrap_or_default().contains(why.unwrap_or("")), "{query}");
    }
}

#[test]
fn a_cancelled_job_waits_until_it_is_asked_for_again() {
    let mut lab = open("tab=ahead");
    let job = lab.due_job().unwrap();
    lab.explorer.cache.note_progress(job.clone(), 40);
    assert_eq!(lab.explorer.cache.activity(&job), Activity::Running(40));
    lab.press("cancel", 0);
    assert_eq!(lab.explorer.cache.activity(&job), Activity::Cancelled);
    assert_ne!(lab.due_job().as_ref(), Some(&job));
    lab.press("resume", 0);
    assert_eq!(lab.due_job(), Some(job));
}

#[test]
fn the_browser_takes_up_what_the_server_cut_short() {
    let mut lab = open("tab=ahead");
    let stored = lab.take_reports(&mut |_| Some(Report::Stopped("busy".into())));
    assert_eq!(stored.len(), 3);
    assert!(work(&mut lab).contains("Chance of surviving 3 moves"));
}

#[test]
fn the_page_opens_with_the_reports_that_the_server_made() {
    let query = "tab=ahead&moves=2";
    let mut served = open(query);
    assert!(served.has_jobs());
    let reports =
        served.take_reports(&mut |job| Some(jobs::run(job, JobLimits::SERVER, Rc::new(|_| ()))));
    let reports = serde_json::to_string(&reports).unwrap();
    let mut lab =
        Lab::open(&PageContext { reports, ..PageContext::default() }, &Fields::parse(query));
    let only_refines = |lab: &Lab| matches!(lab.due_job(), Some(Job::Advice(_)));
    assert!(only_refines(&lab));
    lab.restore(&Fields::parse(query));
    assert!(only_refines(&lab), "Back keeps the reports");
}

#[test]
fn a_bad_choice_is_named_and_kept() {
    for (query, control, typed) in [
        ("tab=ahead&moves=201", "moves", "201"),
        ("tab=ahead&goal=reach&tile=100", "tile", "100"),
        ("tab=simulate&seed=4294967296", "seed", "4294967296"),
    ] {
        let lab = open(query);
        assert_eq!(lab.explorer.problem(&lab.inspector).unwrap().control, control);
        assert_eq!(lab.shown(control).as_deref(), Some(typed));
    }
    assert!(open("games=7").notice().unwrap().contains("games"));
}

#[test]
fn drawing_stops_at_its_limit() {
    let mut lab = open("tab=simulate&drawn=99999");
    lab.press("draw-100", 0);
    assert_eq!(lab.link().get("drawn"), Some("100000"));
}

#[test]
fn a_link_just_past_a_limit_is_named_as_damaged() {
    let path = |depth| format!("path={}", vec!["left.1"; depth].join(","));
    assert_eq!(open(&path(super::MAX_DEPTH)).notice(), None);
    for (query, control) in [
        (path(super::MAX_DEPTH + 1), "path"),
        ("drawn=100001".to_owned(), "drawn"),
        ("games=10001".to_owned(), "games"),
    ] {
        assert!(open(&query).notice().unwrap().contains(control), "{control}");
    }
}

#[test]
fn each_reader_draws_their_own_sample_unless_the_link_names_one() {
    let seed_after_drawing = |link, entropy: u32| {
        let mut explorer = super::Explorer::restore(&Fields::parse(link));
        for again in [0, 1] {
            explorer.run(super::ExplorerCommand::Draw(10), entropy + again);
        }
        let mut saved = Fields::default();
        explorer.save(&mut saved);
        saved.get("seed").map(str::to_owned)
    };
    assert_eq!([7, 9].map(|entropy| seed_after_drawing("", entropy).unwrap()), ["7", "9"]);
    assert_eq!(seed_after_drawing("seed=1", 7).unwrap(), "1");
    assert_eq!(seed_after_drawing("drawn=10", 7), None);
}
