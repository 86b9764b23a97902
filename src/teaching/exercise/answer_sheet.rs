//! A key in words, for a teacher: the right answers, and the wrong ones to expect.

use super::{Answer, Blank, Expects, Key, Trap};
use crate::engine::rules::Fraction;
use crate::engine::words;
use crate::teaching::diagram::{Diagram, Tone};

/// A wrong answer to expect.
pub struct Mistake {
    pub answer: String,
    /// What follows the answer: the blank that it stands in, and how it comes about.
    pub account: String,
}

impl Blank {
    /// Its label, after the heading of its row.
    pub fn title(&self) -> String {
        let label = self.label.trim_end_matches(':');
        if self.heading.is_empty() {
            label.to_owned()
        } else {
            format!("{}: {label}", self.heading)
        }
    }

    /// Its label as it stands in front of an answer. A lesson's author may have punctuated it.
    pub fn lead_in(&self) -> String {
        let colon = if self.label.ends_with(['?', ':']) { "" } else { ":" };
        format!("{}{colon}", self.label)
    }

    /// The indexes of the teacher's own wrong answers that `given` matches.
    pub fn own_traps(&self, given: &Answer) -> Vec<usize> {
        let is_own = |trap: &Trap| trap.is_authored && trap.rule.is_none();
        let is_sprung =
            |&at: &usize| is_own(&self.traps[at]) && self.springs(given, &self.traps[at]);
        (0..self.traps.len()).filter(is_sprung).collect()
    }

    /// The right answer, with whatever else earns the mark.
    pub fn model_answer(&self) -> String {
        let written = self.describe(&self.right);
        match (&self.expects, &self.right, self.places()) {
            (Expects::Change { .. }, ..) => format!("for example, {written}"),
            (Expects::Written, ..) => format!("for example, “{written}”"),
            (Expects::BestOf, Answer::Directions(tied), _) if tied.len() > 1 => {
                format!("{written} (any of them)")
            }
            _ if self.is_estimate => format!("about {written}"),
            (_, Answer::Number(number), Some(places)) if !number.fits_in(0) => {
                let about = if number.fits_in(places) { "" } else { "about " };
                format!("{written}, or {about}{}", number.to_decimal(places))
            }
            _ => written,
        }
    }
}

impl Key {
    /// The blanks that sit in the diagram.
    pub fn in_diagram(&self) -> &[Blank] {
        &self.blanks[..self.diagram.as_ref().map_or(0, Diagram::blanks)]
    }

    /// The diagram with its right answers in place.
    pub fn completed_diagram(&self) -> Option<Diagram> {
        let mut diagram = self.diagram.clone().filter(|it| it.blanks() > 0)?;
        diagram.caption.clear();
        for spot in diagram.rows.iter_mut().flatten() {
            // The answers are in lowest terms, so the numbers beside them must be too.
            let given = Fraction::from_written(&spot.text).filter(|_| spot.text.contains('/'));
            spot.text = given.map_or(std::mem::take(&mut spot.text), |it| words::fraction(&it));
            let Some(blank) = spot.blank.take().map(|index| &self.blanks[index]) else { continue };
            match &blank.right {
                Answer::Outcomes(right) if spot.part.is_some_and(|it| right.contains(&it)) => {
                    spot.tone = Tone::Chosen;
                }
                Answer::Outcomes(_) => {}
                right => spot.text = blank.describe(right),
            }
        }
        Some(diagram)
    }

    /// The blanks of a ledger, row by row, and then those that stand alone, outside any diagram.
    pub fn rows_and_rest(&self) -> (Vec<&[Blank]>, &[Blank]) {
        let outside = &self.blanks[self.in_diagram().len()..];
        let in_rows = outside.iter().take_while(|blank| !blank.heading.is_empty()).count();
        let (rows, rest) = outside.split_at(in_rows);
        (rows.chunk_by(|a, b| a.heading == b.heading).collect(), rest)
    }

    /// A long ledger repeats its mistakes row after row, so there each is given once a column.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mistake = |blank: &Blank, trap: &Trap| {
            let is_one_of_several = self.blanks.len() > 1;
            let place = is_one_of_several.then(|| format!(" ({})", blank.title()));
            let habit = trap.rule.map(|rule| format!("They {}. ", rule.habit()));
            let [place, habit] = [place, habit].map(Option::unwrap_or_default);
            let account = format!("{place}: {habit}{}", trap.departure);
            Mistake { answer: blank.describe(&trap.answer), account }
        };
        let is_long = self.rows_and_rest().0.len() > 2;
        let (mut seen, mut mistakes) = (Vec::new(), Vec::new());
        // A diagram's last blank shows each mistake that was made inside it.
        for blank in &self.blanks[self.in_diagram().len()..] {
            for trap in
                blank.traps.iter().filter(|it| it.rule.is_some() || !it.departure.is_empty())
            {
                if !(is_long && seen.contains(&(&blank.label, trap.rule))) {
                    seen.push((&blank.label, trap.rule));
                    mistakes.push(mistake(blank, trap));
                }
            }
        }
        mistakes
    }
}
