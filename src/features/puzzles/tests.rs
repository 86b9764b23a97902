//! Playing a puzzle, with its results in an address and in storage.

use super::*;
use crate::form::Form;
use crate::teaching::puzzles::Choice;
use crate::ui::progress::Transfer;
use crate::ui::storage::{MemoryStorage, Storage};

fn open(query: &str) -> Puzzles {
    Puzzles::open(&PageContext::default(), &Fields::parse(query))
}

fn solve(page: &mut Puzzles) {
    while !page.is_finished() {
        let last = page.line.choices.last();
        let question =
            last.map_or(page.line.puzzle.question(), |it| it.question.after(it.step).unwrap().0);
        let best = Choice::values(question).best().1.iter().next().unwrap();
        page.run(PuzzleCommand::Slide(best), 5);
    }
}

#[test]
fn without_javascript_the_address_carries_the_line_and_the_results() {
    let mut page = open("puzzle=3");
    solve(&mut page);
    let mut again = open(&page.save().to_string());
    assert!(again.status().starts_with("Solved.") && again.line.board() == page.line.board());
    again.press("next", 0);
    again.press("give-up", 0);
    assert_eq!(again.save().get("results"), Some(&*format!("1.3s.{}m", again.number)));
    assert_eq!(again.link().len(), 1);
}

#[test]
fn a_damaged_link_opens_what_it_can() {
    assert_eq!(open("puzzle=99999").unknown.as_deref(), Some("99999"));
    assert_eq!(open("puzzle=0").number, Puzzle::of_day(0));
    assert!(open("puzzle=3&line=left.99,up.1&results=1.x").line.choices.is_empty());
}

#[test]
fn results_reach_the_device_only_by_the_one_consent_and_two_tabs_add_up() {
    let [mut device, mut tab, mut other_tab] = [(); 3].map(|()| MemoryStorage::default());
    let mut page = open("puzzle=3");
    page.kept.sync(&mut device, &mut tab);
    solve(&mut page);
    page.kept.sync(&mut device, &mut tab);
    assert!(device.keys().unwrap().is_empty() && page.kept.is_offering());
    page.press("accept-offer", 0);
    page.kept.sync(&mut device, &mut tab);

    let mut other = open("puzzle=4");
    other.kept.sync(&mut device, &mut other_tab);
    other.press("give-up", 0);
    other.kept.sync(&mut device, &mut other_tab);
    page.kept.sync(&mut device, &mut tab);
    assert_eq!(page.log().write(), "1.3s.4m");
    let moved = Transfer::from_fields(&page.kept.to_transfer().to_fields()).unwrap();
    assert_eq!(&moved.puzzles, page.log());

    page.press("erase", 0);
    page.kept.sync(&mut device, &mut tab);
    other.kept.sync(&mut device, &mut other_tab);
    assert!(device.keys().unwrap().is_empty() && page.log().is_empty() && other.log().is_empty());
}

#[test]
fn skipping_leads_on_even_when_a_missed_puzzle_is_due() {
    let mut page = open("puzzle=72&results=1.71s.72m.74m.78m.82m");
    let seen = [(); 4].map(|()| (page.press("skip", 0), page.number).1);
    assert!(seen.is_sorted_by(|a, b| a < b) && seen[0] > 72, "{seen:?}");
    page.press("next", 0);
    assert_eq!(page.number, 72);
}
