//! The marks as a CSV file.

use super::{Rejected, Results, Score, Script, marks, questions};
use crate::teaching::exercise::Misconception;
use crate::teaching::sets::hand_in::one_line;
use crate::teaching::sets::{Set, Source};
use crate::teaching::spreadsheet::{as_text, to_csv};

impl Results {
    /// One row for each code. Those that could not be marked come last.
    pub fn to_csv(&self, set: &Set) -> Vec<u8> {
        let mut headings = vec!["Nickname".to_owned(), "Variant".to_owned()];
        let items = (1..).zip(&set.items);
        headings.extend(items.map(|(number, it)| format!("Q{number} (out of {})", it.marks)));
        headings.push(format!("Total (out of {})", set.marks()));
        let last = ["Misconceptions", "Note", "Misconceptions in words", "Sent by", "Line"];
        headings.extend(last.map(str::to_owned));
        headings.extend(["Corrected", "Hints opened", "Solutions opened"].map(str::to_owned));
        let written = set.written();
        headings.extend(written.iter().map(|number| format!("Answer to Q{number}")));
        let width = headings.len();
        let marked = self
            .scripts
            .iter()
            .map(|script| [row(script, set), history(script, &written)].concat());
        let unmarked = self.rejected.iter().map(|it| unmarked_row(it, set));

        let padded = |mut row: Vec<String>| {
            row.resize(width, String::new());
            row
        };
        to_csv([headings].into_iter().chain(marked).chain(unmarked).map(padded), b',').into_bytes()
    }
}

fn row(script: &Script, set: &Set) -> Vec<String> {
    let mut row = vec![as_text(&script.label()), script.hand_in.variant.to_string()];
    row.extend(script.scores.iter().map(|it| {
        it.as_ref().filter(|it| !it.awaits_teacher).map(|it| marks(&it.earned)).unwrap_or_default()
    }));
    row.push(marks(&script.total));
    row.push(script.misconceptions().map(Misconception::name).collect::<Vec<_>>().join(" "));
    let version =
        (script.version > 0).then(|| format!("another version: out of {}", script.out_of));
    let repeat = script.is_repeat.then(|| "repeated".to_owned());
    let waiting = Some(script.questions_where(|it| it.awaits_teacher)).filter(|it| !it.is_empty());
    let waiting = waiting.map(|numbers| format!("still to mark: {}", questions(&numbers)));
    row.push(repeat.into_iter().chain(version).chain(waiting).collect::<Vec<_>>().join(". "));
    let habits = script.misconceptions().map(|rule| format!("May {}.", rule.habit()));
    row.push(as_text(&habits.chain(own_mistakes(script, set)).collect::<Vec<_>>().join(" ")));
    row.extend([as_text(&script.origin.sender), script.origin.line.to_string()]);
    row
}

/// A sentence for each of the teacher's own wrong answers that the pupil gave first.
fn own_mistakes(script: &Script, set: &Set) -> Vec<String> {
    let mut sentences = Vec::new();
    for (number, (score, item)) in (1..).zip(script.scores.iter().zip(&set.items)) {
        if let (Some(score), Source::Own(template), 0) = (score, &item.source, script.version) {
            let accounts = template.mistakes();
            sentences.extend(
                score.own_slips.iter().map(|&trap| format!("Q{number}: {}", accounts[trap])),
            );
        }
    }
    sentences
}

/// Which questions were corrected, hinted at and solved for the pupil, and then their written answers.
fn history(script: &Script, written: &[usize]) -> Vec<String> {
    let tests: [fn(&Score) -> bool; 3] =
        [|it| it.is_corrected, |it| it.hints > 0, |it| it.saw_solution];
    let listed = |test| {
        Vec::from_iter(script.questions_where(test).iter().map(|it| format!("Q{it}"))).join(" ")
    };
    let answer = |number: &usize| {
        let words = script.scores[number - 1].as_ref().and_then(|it| it.written.as_deref());
        as_text(&one_line(words.unwrap_or(""), usize::MAX))
    };
    tests.map(listed).into_iter().chain(written.iter().map(answer)).collect()
}

/// Without it, the pupil would seem to have handed nothing in.
fn unmarked_row(Rejected { origin, nickname, why, .. }: &Rejected, set: &Set) -> Vec<String> {
    let mut row = vec![as_text(if nickname.is_empty() { origin.sender_name() } else { nickname })];
    // The variant, each question, the total and the misconceptions.
    row.extend(vec![String::new(); set.items.len() + 3]);
    let note = format!("Not marked: {}. {why}", origin.place());
    row.extend([as_text(&note), String::new(), as_text(&origin.sender), origin.line.to_string()]);
    row
}
