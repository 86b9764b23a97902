//! Marks, misconceptions, repeats, limits and the CSV file.

use super::*;
use crate::engine::rules::Fraction;
use crate::teaching::exercise::{Blank, Kind, Level, Misconception};
use crate::teaching::sets::hand_in::tests::{all_right, filled, handed_in};
use crate::teaching::sets::tests::{every_kind, set_of};
use crate::teaching::spreadsheet::as_text;

/// Left earns 4 on the first board and 8 on the second.
fn two_boards() -> Set {
    set_of(&["kind=points&board=2,2,4,0&dir=left&marks=3", "kind=points&board=4,0,4,0&dir=left"])
}

fn answering(nickname: &str, stamp: u32, answers: [&str; 2]) -> HandIn {
    let answers = answers.map(str::to_owned).into();
    HandIn { stamp, answers, ..handed_in(&two_boards(), 1, nickname, &[]) }
}

fn lines(class: &[HandIn]) -> String {
    class.iter().map(|hand_in| hand_in.to_code().unwrap() + "\n").collect()
}

fn mark(set: Set, class: &[HandIn]) -> Results {
    Marker::new(set).mark(&[&lines(class)], MarkingLimits::PAGE).unwrap()
}

#[test]
fn right_answers_to_every_kind_earn_full_marks_only_in_their_own_variant() {
    let set = every_kind();
    let mut class: Vec<_> = [9, 1, 4].map(|variant| all_right(&set, variant, "")).into();
    class.push(HandIn { variant: 2, ..class[0].clone() });
    let totals: Vec<_> =
        mark(set.clone(), &class).scripts.iter().map(|it| it.total.clone()).collect();
    let full = Fraction::from(u64::from(set.marks()));
    assert!(totals[..3].iter().all(|total| *total == full) && totals[3] < full, "{totals:?}");
}

#[test]
fn each_misconception_is_counted_once_a_pupil_at_its_question() {
    let mut left: Vec<_> = Misconception::all().collect();
    for (number, kind) in (1..=20).flat_map(|number| Kind::all().map(move |kind| (number, kind))) {
        if !kind.misconceptions().iter().any(|rule| left.contains(rule)) {
            continue;
        }
        let recipe =
            format!("kind={}&level={}", kind.name(), Level::ALL[number as usize % 3].name());
        let set = Set { seed: number, ..set_of(&["kind=points&board=2,2&dir=left", &recipe]) };
        let variant = set.variant(1).unwrap();
        let traps = variant.tasks[1].key.blanks.iter().flat_map(|blank| &blank.traps);
        for rule in traps.filter_map(|trap| trap.rule) {
            if left.contains(&rule) {
                assert_counted(rule, &set, &variant);
                left.retain(|other| *other != rule);
            }
        }
    }
    assert_eq!(left, []);
}

fn assert_counted(rule: Misconception, set: &Set, variant: &Variant) {
    let mistaken = filled(variant, &|blank: &Blank| {
        let trap = blank.traps.iter().find(|trap| trap.rule == Some(rule));
        trap.map_or(&blank.right, |trap| &trap.answer)
    });
    let class = [
        handed_in(set, 1, "A", &mistaken),
        handed_in(set, 1, "B", &filled(variant, &|blank| &blank.right)),
        handed_in(set, 1, "C", &mistaken),
    ];
    let habits = mark(set.clone(), &class).habits();
    let habit = habits.iter().find(|habit| habit.rule == rule);
    assert!(habit.is_some_and(|it| it.pupils == 2 && it.questions.contains(&2)), "{rule:?}");
}

#[test]
fn copies_collapse_and_repeats_are_flagged_but_like_answers_are_not() {
    let class = [
        answering("Sam", 1, ["4", "8"]),
        answering("Sam", 1, ["4", "8"]),
        answering("sam", 2, ["12", "8"]),
        answering("", 3, ["12", "0"]),
        answering("", 4, ["12", "0"]),
    ];
    let results = mark(two_boards(), &class);
    let rows: Vec<_> =
        results.scripts.iter().map(|it| (it.origin.line, marks(&it.total), it.is_repeat)).collect();
    let expected = [(1, "4", true), (3, "1", true), (4, "0", false), (5, "0", false)];
    assert_eq!(rows, expected.map(|(line, total, flag)| (line, total.to_owned(), flag)));
    assert_eq!(results.summary(), "4 codes marked. 2 codes with no name. 1 duplicate left out.");
    let means = [results.mean(0), results.mean(1), results.mean_total()];
    assert_eq!(means.each_ref().map(marks), ["0.75", "0.5", "1.25"]);
    let commonest = &results.habits()[0];
    assert_eq!(commonest.rule, Misconception::MergeTwice);
    assert_eq!(commonest.spread(), "3 pupils, in question 1");
}

#[test]
fn faulty_and_foreign_codes_are_listed_and_the_rest_are_marked() {
    let good = lines(&[answering("Ann", 1, ["4", ""])]);
    let foreign = lines(&[all_right(&set_of(&["kind=gaps", "kind=gaps"]), 1, "Bo")]);
    let text = format!("Cy: {}\n{foreign}{good}", &good[..30]);
    let results = Marker::new(two_boards()).mark(&["", &text], MarkingLimits::PAGE).unwrap();
    let [cut, other] = &results.rejected[..] else { panic!("{results:?}") };
    assert!((cut.origin.source, cut.origin.line) == (1, 1) && cut.why.contains("cut short"));
    assert!(cut.origin.excerpt.starts_with("Cy: TLCODE"));
    assert!(other.origin.line == 2 && other.why.contains("another set"));
    assert_eq!(results.scripts[0].total, 3.into());
}

#[test]
fn each_limit_refuses_just_past_it() {
    let set = set_of(&["kind=points", "kind=points&board=2,2&dir=left"]);
    let text = lines(&[1, 2, 2].map(|variant| all_right(&set, variant, "")));
    let mark = |codes, answers, boards| {
        let results = Marker::new(set.clone())
            .mark(&[&text], MarkingLimits { codes, answers, boards, ..MarkingLimits::PAGE });
        results.map_or_else(|refusal| refusal.to_string(), |results| results.summary())
    };
    assert!(mark(3, 4, 2).starts_with("2 codes marked"));
    assert!(mark(2, 4, 2).contains("more than 2 codes"));
    assert!(mark(3, 3, 2).contains("2 pupils, and the limit for this set is 1"));
    assert!(mark(3, 4, 1).contains("2 variants, and the limit for this set is 1"));
}

#[test]
fn the_csv_file_keeps_accents_and_holds_no_formula() {
    let class = [answering("Zoë \"Z\", 9b", 1, ["4", "8"]), answering("\t=1+1", 2, ["12", ""])];
    let csv = mark(two_boards(), &class).to_csv(&two_boards());
    assert_eq!(
        String::from_utf8(csv).unwrap(),
        "\u{feff}Nickname,Variant,Q1 (out of 3),Q2 (out of 1),Total (out of 4),Misconceptions,Note,\
         Misconceptions in words,Sent by,Line,Corrected,Hints opened,Solutions opened\r\n\
         \"Zoë \"\"Z\"\", 9b\",1,3,1,4,,,,,1,,,\r\n\
         '=1+1,1,0,0,0,merge-twice,,May merge a tile twice in one move.,,2,,,\r\n"
    );
    for start in ["=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠"] {
        assert_eq!(as_text(&format!("{start}A1")), format!("'{start}A1"));
        assert_eq!(as_text(&format!("a; \"{start}A1")), format!("a; \"'{start}A1"));
    }
    assert_eq!(as_text("Mary-Jo"), "Mary-Jo");
}

#[test]
fn senders_name_the_nameless_and_a_damaged_code_has_a_row() {
    let code = |stamp| lines(&[answering("", stamp, ["4", "8"])]);
    let (cut, ben) = (&code(1)[..30], code(2));
    let text =
        format!("From: =Cy <c@x.org>\n{cut}\nFrom: Ben Jones <b@x.org>\n\n{ben}§ § §\nDi;=1 {cut}");
    let results = Marker::new(two_boards()).mark(&[&text], MarkingLimits::PAGE).unwrap();
    assert_eq!(results.scripts[0].name, "Ben Jones");
    let csv = String::from_utf8(results.to_csv(&two_boards())).unwrap();
    let [_, ben, cy, di] = csv.lines().collect::<Vec<_>>()[..] else { panic!("{csv}") };
    assert_eq!(ben, "Ben Jones,1,3,1,4,,,,Ben Jones <b@x.org>,5,,,");
    assert!(cy.starts_with("'=Cy,,,,,,Not marked: line 2. This code"), "{cy}");
    assert!(cy.ends_with(",,'=Cy <c@x.org>,2,,,") && di.contains("“Di;'=1"), "{csv}");
}

#[test]
fn no_answer_is_told_from_a_wrong_one_and_the_weakest_question_is_found_by_share() {
    let class = [answering("A", 1, ["4", "8"]), answering("B", 2, ["", "8"])];
    let results = mark(two_boards(), &class);
    assert_eq!(results.weakest(&two_boards()), Some(0), "1.5 of 3 is lower than 1 of 1");
    assert_eq!(mark(two_boards(), &class[..1]).weakest(&two_boards()), None);
    let script = &mark(two_boards(), &[answering("C", 3, ["", "0"])]).scripts[0];
    assert_eq!([0, 1].map(|index| script.score_shown(index)), ["–", "0"]);
}

#[test]
fn short_codes_cannot_unpack_to_more_than_the_limit() {
    let set = set_of(&["kind=points&board=2,2&dir=left"]);
    let long = HandIn { answers: vec!["x".repeat(50_000)], ..all_right(&set, 1, "") };
    let text = lines(&[long.clone(), HandIn { stamp: 1, ..long }]);
    let mark = |unpacked| {
        Marker::new(set.clone()).mark(&[&text], MarkingLimits { unpacked, ..MarkingLimits::PAGE })
    };
    assert!(mark(100_000).is_ok());
    assert!(mark(99_999).unwrap_err().to_string().contains("MB of answers"));
}

#[test]
fn a_pupil_who_hands_in_twice_holds_a_misconception_once() {
    let slip = |nickname, stamp, second| answering(nickname, stamp, ["12", second]);
    let class = [
        slip("Sam", 1, ""),
        slip("sam", 2, "8"),
        slip("", 3, ""),
        slip("", 3, "8"),
        slip("", 1, "8"),
    ];
    let mut results = mark(two_boards(), &class);
    assert_eq!(results.habits()[0].spread(), "2 pupils, in question 1");
    results.rename(&|hand_in| (hand_in.stamp == 2).then(|| "Sam B".to_owned()));
    assert_eq!(results.habits()[0].pupils, 3);
    assert!(!results.scripts[1].is_repeat);
}

#[test]
fn a_code_that_two_people_sent_is_credited_to_neither() {
    let code = lines(&[answering("", 1, ["4", "8"])]);
    let label = |text: String| {
        Marker::new(two_boards()).mark(&[&text], MarkingLimits::PAGE).unwrap().scripts[0].label()
    };
    assert_eq!(label(format!("{code}Ann\t{code}Ann\t{code}")), "Ann");
    assert_eq!(label(format!("Ann\t{code}Bo\t{code}Bo\t{code}")), "No name (line 1)");
}

#[test]
fn codes_from_before_and_after_a_mend_are_marked_together() {
    let mended = set_of(&[
        "kind=points&board=2,2,2,2&dir=left&marks=5",
        "kind=gaps",
        "kind=points&board=4,0,4,0&dir=left",
    ]);
    let text = lines(&[answering("Ann", 1, ["4", "8"]), all_right(&mended, 1, "Bo")]);
    let mut marker = Marker::new(mended.clone());
    assert!(marker.add_version(mended.clone()).is_err());
    marker.add_version(two_boards()).unwrap();
    let results = marker.mark(&[&text], MarkingLimits::PAGE).unwrap();
    assert_eq!([0, 1, 2].map(|column| results.scripts[0].score_shown(column)), ["3", "", "1"]);
    assert_eq!(results.mean(1), 1.into());
    let csv = String::from_utf8(results.to_csv(&mended)).unwrap();
    assert!(
        csv.contains("Ann,1,3,,1,4,,another version: out of 4,") && csv.contains("Bo,1,5,1,1,7,,,"),
        "{csv}"
    );
}
