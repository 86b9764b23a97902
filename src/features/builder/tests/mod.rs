//! Editing, undo, files, and the draft with and without a browser's storage.

mod own;
mod stored;

use super::handout::warnings;
use super::typing::MAX_CHARS;
use super::*;
use crate::engine::game::Stream;
use crate::form::{self, COMMAND, Form, Saved, Scope, upload};
use crate::teaching::exercise::Kind;
use crate::teaching::sets::link;
use crate::teaching::sets::tests::{every_kind, set_of};
use crate::ui::widgets::qr::Qr;

const LAST_GAP: &str = "2,2,8,16/8,16,32,4/16,32,64,8/32,64,128,16";

fn opened(saved: &Fields) -> Builder {
    let (root, origin) = ("/maths".to_owned(), "https://school.example".to_owned());
    let links = Links { root, origin, ..Links::default() };
    Builder::open(&PageContext { links, ..PageContext::default() }, saved)
}

fn with(set: &Set) -> Builder {
    opened(&Fields::one("s", &set.to_link()))
}

fn fixed() -> Builder {
    with(&set_of(&[&format!("kind=slide&dir=left&board={LAST_GAP}")]))
}

fn enter(builder: &mut Builder, control: &str, value: &str) {
    builder.edit(&Fields::one(control, value));
}

fn set(builder: &Builder) -> Set {
    builder.review().sound.unwrap().0
}

fn problem(builder: &Builder) -> Option<String> {
    builder.review().findings.swap_remove(builder.draft.open).problem.map(|it| it.control)
}

/// One round trip without JavaScript.
fn post(builder: &Builder, controls: &str, command: &str) -> Builder {
    let (mut builder, mut sent) = (opened(&builder.save()), Fields::parse(controls));
    sent.push(COMMAND, command);
    form::submit(&mut builder, &Scope::default(), &sent, 7);
    opened(&builder.save())
}

/// Letters that do not compress.
fn noise(seed: u32, length: usize) -> String {
    let mut stream = Stream::new(seed);
    (0..length).map(|_| char::from(b'a' + (stream.draw() % 26) as u8)).collect()
}

#[test]
fn it_opens_on_a_sound_example_and_a_link_opens_as_the_same_set() {
    assert_eq!(set(&opened(&Fields::default())), ready_sets()[0]);
    assert_eq!(set(&with(&every_kind())), every_kind());
    let cut = opened(&Fields::one("s", &every_kind().to_link()[..50]));
    assert!(cut.notice.is_some_and(|it| it.is_refusal && it.text.contains("cut short")));
}

#[test]
fn a_fault_keeps_the_typing_and_leaves_the_other_questions_usable() {
    let slide = format!("kind=slide&dir=left&board={LAST_GAP}");
    let builder = with(&set_of(&[&slide, "kind=points"]));
    let builder = post(&builder, "R1C1=3&marks=two&wording=%3Cb%3E+%F0%9F%8E%B2+", "open-2");
    let review = builder.review();
    assert!(review.findings[1].dealt.is_some() && review.findings[1].problem.is_none());
    assert_eq!(review.sound.unwrap_err()[0].item, Some(0));

    let builder = post(&builder, "", "mend-1");
    let shown = ["R1C1", "marks", "wording"].map(|control| builder.shown(control).unwrap());
    assert_eq!(shown, ["3", "two", "<b> 🎲 "]);
    assert_eq!(problem(&builder).as_deref(), Some("R1C1"));
    let builder = post(&builder, "R1C1=2", "update-question");
    assert_eq!(problem(&builder).as_deref(), Some("marks"));
    assert!(builder.review().findings[0].dealt.is_some(), "bad marks do not hide the preview");
}

#[test]
fn every_kind_works_at_once_on_a_fixed_board_and_as_a_recipe() {
    let (mut fixed, mut recipe) = (fixed(), with(&set_of(&["kind=slide&dir=up&gaps=2"])));
    for kind in Kind::all() {
        for builder in [&mut fixed, &mut recipe] {
            enter(builder, "kind", kind.name());
            assert_eq!(set(builder).items[0].source.kind(), kind.into());
        }
        assert_eq!(fixed.deal_open().unwrap().question.board().unwrap().to_string(), LAST_GAP);
    }
    enter(&mut fixed, "kind", "change-one");
    for wish in ["over", "blocked", "works", "merges", "points", "stuck"] {
        enter(&mut fixed, "wish", wish);
        assert_eq!((fixed.shown("wish").unwrap().as_str(), problem(&fixed)), (wish, None));
    }
    enter(&mut fixed, "wish-amount", "-");
    assert_eq!(fixed.shown("wish-amount").unwrap(), "-");
    assert_eq!(problem(&fixed).as_deref(), Some("wish-amount"));
}

#[test]
fn wording_that_outlives_its_kind_is_doubted_until_it_is_looked_at() {
    let doubt = |builder: &Builder| builder.draft.entry().wording_doubt();
    assert_eq!(doubt(&post(&fixed(), "kind=points", "update")), None);
    assert_eq!(doubt(&post(&fixed(), "kind=points&wording=Add+up.", "update")), None);

    let worded = post(&fixed(), "wording=Draw+it.&hide-prompt=on", "update");
    let changed = post(&post(&worded, "kind=points", "update"), "kind=gaps", "update");
    assert!(doubt(&changed).unwrap().contains("“Draw the slide”"));
    for (controls, command, wording) in [
        ("kind=slide", "update", "Draw it."),
        ("wording=Count.", "update", "Count."),
        ("", "accept", "Draw it."),
        ("", "unword", ""),
    ] {
        let after = post(&changed, controls, command);
        assert_eq!((doubt(&after), set(&after).items[0].wording.as_str()), (None, wording));
    }
}

#[test]
fn fixing_a_recipe_keeps_the_question_on_show() {
    let builder = post(&with(&set_of(&["kind=chance"])), "variant=3", "update-variant");
    let on_show = builder.deal_open().unwrap().question.clone();
    let builder = post(&builder, "source=fixed", "update-question");
    assert_eq!(set(&builder).variant(1).unwrap().tasks[0].question, on_show);
    let builder = post(&builder, "source=recipe", "update-question");
    assert_eq!(set(&builder), set_of(&["kind=chance"]));
}

#[test]
fn it_warns_of_a_trivial_question_and_of_one_with_no_answer() {
    let mut builder = fixed();
    enter(&mut builder, "kind", "chance");
    assert_eq!(builder.review().findings[0].triviality(), None);
    enter(&mut builder, "event", "tile-128");
    assert!(builder.review().findings[0].triviality().is_some() && builder.review().sound.is_ok());
    enter(&mut builder, "dir", "up");
    assert!(builder.review().sound.unwrap_err()[0].problem.message.contains("Up is blocked"));
    builder.press("suggest", 1);
    assert_eq!(problem(&builder), None);
}

#[test]
fn the_preview_is_what_pupils_get_however_the_questions_are_arranged() {
    let mut builder = with(&set_of(&["kind=slide", "kind=points"]));
    enter(&mut builder, "variant", "4");
    for command in
        ["duplicate", "down", "reseed", "up", "up", "delete", "add-points", "variant-next"]
    {
        builder.press(command, 5);
        let variant = set(&builder).variant(builder.variant()).unwrap();
        let expected = &variant.tasks[builder.draft.open].question;
        assert_eq!(&builder.deal_open().unwrap().question, expected, "{command}");
    }
}

#[test]
fn checking_every_variant_finds_repeats_and_has_a_limit() {
    let mut builder = with(&set_of(&["kind=points&size=1x2"]));
    assert!(builder.press("check", 0).say.contains("has an answer. Question 1: "));
    enter(&mut builder, "variants", "200");
    (0..3).for_each(|_| _ = builder.press("duplicate", 0));
    assert!(builder.press("check", 0).say.contains("800 boards"));
}

#[test]
fn typing_the_wording_generates_nothing_again() {
    let mut builder = with(&set_of(&["kind=slide", "kind=points"]));
    let dealt = |builder: &Builder| builder.review().findings.into_iter().flat_map(|it| it.dealt);
    let before: Vec<_> = dealt(&builder).collect();
    enter(&mut builder, "wording", "Take care.");
    assert_eq!(
        dealt(&builder).zip(&before).filter(|(a, b)| std::sync::Arc::ptr_eq(a, b)).count(),
        2
    );
}

#[test]
fn undo_and_redo_walk_through_every_step_also_without_javascript() {
    let mut builder = with(&set_of(&["kind=slide", "kind=points"]));
    let mut states = vec![set(&builder)];
    for command in [
        "duplicate",
        "down",
        "delete",
        "reseed",
        "add-gaps",
        "ready-four-slides",
        "topic-slides",
        "begin-tree",
    ] {
        builder = post(&builder, "", command);
        states.push(set(&builder));
    }
    assert!(states.windows(2).all(|pair| pair[0] != pair[1]));
    for state in states.iter().rev().skip(1) {
        builder = post(&builder, "", "undo");
        assert_eq!(&set(&builder), state);
    }
    assert!(!builder.history.can_undo());
    assert_eq!(set(&post(&builder, "", "redo")), states[1]);
}

#[test]
fn typing_on_in_one_control_is_one_step() {
    let mut builder = fixed();
    ["W", "We", "Week 1"].iter().for_each(|title| enter(&mut builder, "title", title));
    builder.press("undo", 0);
    assert!(builder.draft.title() == "Homework" && !builder.history.can_undo());
}

#[test]
fn an_emptied_control_is_saved_as_one_that_was_never_typed_in() {
    let mut builder = fixed();
    let before = builder.draft.groups();
    for control in ["instructions", "wording"] {
        ["x", ""].iter().for_each(|text| enter(&mut builder, control, text));
    }
    assert_eq!(builder.draft.groups(), before);
}

#[test]
fn a_set_keeps_between_one_and_a_hundred_questions() {
    let mut builder = fixed();
    builder.press("delete", 0);
    assert_eq!(builder.draft.entries.len(), 1);
    (0..Set::MAX_ITEMS).for_each(|_| _ = builder.press("duplicate", 0));
    assert_eq!(opened(&builder.save()).draft.entries.len(), Set::MAX_ITEMS);
    assert!(builder.notice.unwrap().text.contains("at most 100"));
}

#[test]
fn a_file_goes_out_and_in_and_a_faulty_one_changes_nothing() {
    let download = with(&every_kind()).press("download", 0).download.unwrap();
    assert_eq!(download.name, "homework.toml");
    let mut builder = fixed();
    let before = set(&builder);
    enter(&mut builder, "file", "version = 1\ntitle = \n");
    assert!(builder.notice.as_ref().unwrap().text.contains("line 2, column"));
    enter(&mut builder, "file", &"[[question]]\nkind = 'slid'\n".repeat(6));
    assert!(builder.notice.as_ref().unwrap().text.ends_with("And 2 more faults."));
    enter(&mut builder, "file", &upload::contents("a.toml", None));
    assert!(builder.notice.as_ref().unwrap().text.contains("larger than"));
    assert_eq!(set(&builder), before);

    enter(&mut builder, "file", &upload::contents("a.toml", Some(&download.bytes)));
    assert_eq!(set(&builder), every_kind());
    builder.press("undo", 0);
    assert_eq!(set(&builder), before);
}

#[test]
fn the_address_sheds_steps_to_fit_and_says_when_the_draft_does_not() {
    let mut builder = fixed();
    for seed in 0..12 {
        builder = post(&builder, &format!("wording={}", noise(seed, 1_500)), "update");
        assert!(builder.save().to_string().len() <= link::MAX_CHARS && builder.history.can_undo());
    }
    assert_eq!(builder.keeping(), Keeping::InAddress);
    for seed in 20..30 {
        builder = post(&builder, &format!("wording={}", noise(seed, 1_500)), "add-slide");
    }
    assert_eq!((builder.keeping(), builder.draft.entries.len()), (Keeping::InPageOnly, 11));
}

#[test]
fn a_forged_state_opens_the_example_with_a_refusal() {
    for list in ["", "0,1,0,0", "0,1,0,0,9", "0,1,0,9,0", "0,1,x,0,0"] {
        let packed = crate::teaching::sets::pack(&[Fields::one("now", list), Fields::default()]);
        let builder = opened(&Fields::one("d", &packed));
        assert!(builder.notice.is_some_and(|it| it.is_refusal) && !builder.draft.is_own, "{list}");
    }
}

#[test]
fn warnings_name_a_local_address_and_a_long_link() {
    for origin in ["http://localhost:3000", "http://127.0.0.1", "http://[::1]:80"] {
        assert!(warnings(origin, "")[0].contains("only on this computer"), "{origin}");
    }
    let warnings = |length| warnings("https://localhost.example", &"x".repeat(length)).concat();
    assert_eq!(warnings(2_000), "");
    assert!(warnings(2_001).contains("over 2,000") && warnings(8_001).contains("over 8,000"));
    assert!(Qr::new(&"x".repeat(2_953)).is_some() && Qr::new(&"x".repeat(2_954)).is_none());
}

#[test]
fn a_control_stops_at_its_limit() {
    let mut builder = fixed();
    enter(&mut builder, "wording", &"é".repeat(MAX_CHARS + 1));
    assert_eq!(builder.shown("wording"), Some("é".repeat(MAX_CHARS)));
}

#[test]
fn a_board_with_a_separator_of_the_packed_draft_survives_a_reload() {
    let builder = opened(&Fields::parse("add=on&board=%1F,1,4,0"));
    assert_eq!(opened(&builder.save()).draft.entry(), builder.draft.entry());
}
