//! Marks answers against a key: how each was read, whether it is right, and why.

use std::cmp::Ordering;

use super::reading::{Reading, changed_cells};
use super::{Answer, Blank, Expects, Key, Misconception, Trap};
use crate::engine::notation::{decimal, list};
use crate::engine::rules::{Board, Fraction};
use crate::engine::words;
use crate::form::{Mark, Verdict};

/// The decimal places that floating-point arithmetic gets right, for numbers of our size.
const CALCULATOR_PLACES: u8 = 11;

/// One blank, marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marked {
    pub answer: Option<Answer>,
    pub mark: Mark,
    /// Every misconception that gives this wrong answer.
    pub rules: Vec<Misconception>,
}

impl Key {
    /// Marks one reading for each blank.
    pub fn mark(&self, readings: &[Reading]) -> Vec<Marked> {
        let mark = |(blank, reading): (&Blank, &Reading)| match reading {
            Ok(answer) => {
                let follows = blank.follows.as_ref().and_then(|follow| follow.from(readings));
                let (mark, rules) = blank.mark(answer, follows);
                Marked { answer: Some(answer.clone()), mark, rules }
            }
            Err(why) => Marked { answer: None, mark: why.clone().into(), rules: Vec::new() },
        };
        let mut marks: Vec<Marked> = self.blanks.iter().zip(readings).map(mark).collect();
        for index in 1..marks.len() {
            if let [count, named] = &mut marks[index - 1..=index] {
                count.defer_to(named);
            }
        }
        marks
    }
}

impl Marked {
    /// Whether it earns its blank's share of the marks.
    pub fn earns(&self) -> bool {
        matches!(self.mark.verdict, Verdict::Right | Verdict::FollowsOn)
    }

    /// What is said at once, and the explanation that waits in a fold. Only a wrong answer has one.
    pub fn told(&self) -> (String, &str) {
        let reason = self.mark.reason.as_str();
        let end = match self.mark.verdict {
            Verdict::Wrong => first_sentence(reason).len(),
            _ => reason.len(),
        };
        (Mark::new(self.mark.verdict, &reason[..end]).to_string(), reason[end..].trim_start())
    }

    /// A wrong count of the pairs that the next blank names has their cause, and none of its own.
    fn defer_to(&mut self, next: &Marked) {
        if let Some(Answer::Pairs(pairs)) = &next.answer
            && self.answer == Some(Answer::count(pairs.len() as u64))
            && self.mark.verdict == Verdict::Wrong
        {
            self.mark.reason = "That counts the pairs that you named, so check those.".to_owned();
            self.rules.clear();
        }
    }
}

impl Blank {
    /// An answer in the words that a person would write.
    pub fn describe(&self, answer: &Answer) -> String {
        match (answer, &self.expects) {
            (Answer::Number(number), _) => match self.places().filter(|_| self.is_estimate) {
                Some(places) => number.to_decimal(places),
                None => words::fraction(number),
            },
            (Answer::Board(board), Expects::Change { start, .. }) => {
                list(changed_cells(start, board).map(|cell| match board.get(cell) {
                    Some(tile) => format!("{cell} becomes {tile}"),
                    None => format!("{cell} becomes a gap"),
                }))
            }
            (Answer::Board(board), _) => board.to_string(),
            (Answer::Directions(set), _) => words::directions(*set),
            (Answer::Pairs(pairs), _) if pairs.is_empty() => "none".to_owned(),
            (Answer::Pairs(pairs), _) => list(pairs.iter().map(|[a, b]| format!("{a}–{b}"))),
            (Answer::Choice(index), Expects::Choice(options)) => {
                options.get(*index).cloned().unwrap_or_default()
            }
            (Answer::Outcomes(ticked), Expects::Outcomes(names) | Expects::Several(names)) => {
                list(ticked.iter().filter_map(|&outcome| names.get(outcome)))
            }
            (Answer::Text(words), _) => words.clone(),
            (Answer::Choice(_) | Answer::Outcomes(_), _) => String::new(),
        }
    }

    /// How a typed answer was understood, if that is not plain from what was typed.
    pub fn read_as(&self, answer: &Answer, typed: &str) -> Option<String> {
        let is_digits = typed.trim().bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
        let understood = match answer {
            Answer::Number(number) => match number.places() {
                Some(7..) if is_digits => return None,
                Some(7..) if !typed.contains('/') || typed.contains('.') => decimal(number),
                Some(_) if !typed.contains('/') => decimal(number),
                _ => words::fraction(number),
            },
            Answer::Pairs(_) => self.describe(answer),
            _ => return None,
        };
        (understood != typed.trim()).then_some(understood)
    }

    /// The decimal places that a rounded answer needs, if this blank takes one.
    pub fn places(&self) -> Option<u8> {
        match self.expects {
            Expects::Chance { places } | Expects::Number { places } => Some(places),
            _ => None,
        }
    }

    fn mark(&self, given: &Answer, follows: Option<Answer>) -> (Mark, Vec<Misconception>) {
        let plain = |verdict, reason: &str| (Mark::new(verdict, reason), Vec::new());
        if let (Expects::Change { rules, condition, .. }, Answer::Board(board)) =
            (&self.expects, given)
        {
            if let Err(error) = rules.check_start(board) {
                return plain(Verdict::Unmarked, &format!("{error}."));
            }
            let finding = format!("With that change, {}.", condition.finding(board, *rules));
            if condition.holds(board, *rules) {
                return plain(Verdict::Right, &finding);
            }
            return self.diagnose(given).unwrap_or_else(|| plain(Verdict::Wrong, &finding));
        }
        if let Answer::Text(_) = given {
            plain(Verdict::Unmarked, "Your teacher marks this answer.")
        } else if self.accepts(given, &self.right) {
            plain(Verdict::Right, &self.because)
        } else if follows.is_some_and(|it| self.accepts(given, &it)) && !self.is_over_one(given) {
            plain(Verdict::FollowsOn, "")
        } else if let Some(diagnosis) = self.diagnose(given) {
            diagnosis
        } else if let Some(advice) = self.rounding_advice(given) {
            plain(Verdict::Unmarked, &advice)
        } else {
            plain(Verdict::Wrong, &self.nudge(given))
        }
    }

    /// No slip earns credit for a chance above 1.
    fn is_over_one(&self, given: &Answer) -> bool {
        matches!((&self.expects, given), (Expects::Chance { .. }, Answer::Number(it)) if *it > 1.into())
    }

    /// Whether `given` is a way of writing `meant`.
    fn accepts(&self, given: &Answer, meant: &Answer) -> bool {
        match (given, meant, self.places()) {
            (Answer::Directions(given), Answer::Directions(tied), _)
                if self.expects == Expects::BestOf =>
            {
                !given.is_empty() && given.iter().all(|way| tied.contains(way))
            }
            (Answer::Number(given), Answer::Number(meant), Some(places)) => {
                given == meant || self.accepts_decimal(given, meant, places)
            }
            _ => given == meant,
        }
    }

    fn accepts_decimal(&self, given: &Fraction, meant: &Fraction, places: u8) -> bool {
        let Some(used) = given.places() else { return false };
        let agree_to = |places| given.rounded(places) == meant.rounded(places);
        if meant.fits_in(places) {
            // A calculator's 0.8999999999999999.
            return used > CALCULATOR_PLACES && agree_to(CALCULATOR_PLACES);
        }
        // Rounding never turns "unlikely" into "impossible", or "likely" into "certain".
        let is_chance = matches!(self.expects, Expects::Chance { .. });
        let is_extreme = given.is_zero() || is_chance && given.is_one();
        !is_extreme && (agree_to(places) || agree_to(used.max(places)))
    }

    /// Whether `given` falls into `trap`. One false pair or one wrong option is enough.
    pub fn springs(&self, given: &Answer, trap: &Trap) -> bool {
        match (given, &trap.answer, &self.right) {
            (Answer::Outcomes(given), Answer::Outcomes(option), _) if trap.is_authored => {
                option.iter().all(|option| given.contains(option))
            }
            (Answer::Pairs(given), Answer::Pairs(trapped), Answer::Pairs(right)) => {
                given == trapped
                    || given.iter().any(|pair| trapped.contains(pair) && !right.contains(pair))
            }
            _ => self.accepts(given, &trap.answer),
        }
    }

    fn diagnose(&self, given: &Answer) -> Option<(Mark, Vec<Misconception>)> {
        let sprung: Vec<&Trap> =
            self.traps.iter().filter(|trap| self.springs(given, trap)).collect();
        let mut sentences = Vec::new();
        for (index, trap) in sprung.iter().enumerate() {
            let opening = if index == 0 { "This is what you get" } else { "You also get it" };
            let named = trap.rule.map(|rule| format!("{opening} if you {}.", rule.habit()));
            let departure = Some(trap.departure.clone()).filter(|it| !it.is_empty());
            let both = if trap.is_authored { [departure, named] } else { [named, departure] };
            sentences.extend(both.into_iter().flatten());
        }
        let rules = sprung.iter().filter_map(|trap| trap.rule).collect();
        (!sprung.is_empty()).then(|| (Mark::new(Verdict::Wrong, sentences.join(" ")), rules))
    }

    /// A right number with too few places, or cut off where it should be rounded, is not wrong.
    fn rounding_advice(&self, given: &Answer) -> Option<String> {
        let (Answer::Number(given), Answer::Number(right)) = (given, &self.right) else {
            return None;
        };
        let places = self.places()?;
        let used = (0..=places).find(|&used| given.fits_in(used))?;
        let is_cut_off =
            !right.fits_in(places) && given.distance(right) < Fraction::last_place(places);
        let is_short = used + 1 == places && given.to_decimal(used) == right.to_decimal(used);
        let is_whole = given.fits_in(0) && matches!(self.expects, Expects::Chance { .. });
        (!is_whole && (is_cut_off || is_short)).then(|| {
            let places = words::count(places.into(), "decimal place");
            format!("That is close. Give the exact fraction, or round to {places}.")
        })
    }

    /// Where to look again, without the answer.
    fn nudge(&self, given: &Answer) -> String {
        match (given, &self.right) {
            (Answer::Board(given), Answer::Board(right)) => wrong_cells(given, right),
            (Answer::Directions(given), Answer::Directions(right)) => {
                match given.iter().find(|&way| !right.contains(way)) {
                    // Naming the wrong one of several would point to the right one.
                    Some(_) if self.expects == Expects::BestOf && given.len() > 1 => {
                        "Those are not all best. Work out the value of each.".to_owned()
                    }
                    Some(extra) if self.expects == Expects::BestOf => {
                        format!("Another move does better than {extra}.")
                    }
                    Some(extra) => format!("Look at {extra} again."),
                    None => "At least one direction is missing.".to_owned(),
                }
            }
            (Answer::Pairs(given), Answer::Pairs(right)) => {
                match given.iter().find(|pair| !right.contains(pair)) {
                    Some([a, b]) => {
                        format!("A pair is two equal tiles that share a side. {a}–{b} is not one.")
                    }
                    None => "At least one pair is missing.".to_owned(),
                }
            }
            (Answer::Outcomes(given), Answer::Outcomes(right)) => {
                match given.iter().find(|outcome| !right.contains(outcome)) {
                    Some(&extra) => {
                        format!(
                            "The event does not include {}.",
                            self.describe(&Answer::Outcomes(vec![extra]))
                        )
                    }
                    None => "At least one more should be ticked.".to_owned(),
                }
            }
            (Answer::Number(given), Answer::Number(right)) => {
                format!("That is too {}.", if given < right { "small" } else { "large" })
            }
            _ => String::new(),
        }
    }
}

/// An opening of a word or two, like "Close.", says too little to stand alone.
fn first_sentence(text: &str) -> &str {
    let mut words = 0;
    for (at, pair) in text.as_bytes().windows(2).enumerate() {
        words += usize::from(pair[1] == b' ');
        if words > 2 && matches!(pair, [b'.' | b'?' | b'!', b' ']) {
            return &text[..=at];
        }
    }
    text
}

/// A slide keeps the tiles' total and each merge takes one tile away, so those two name the slip.
fn wrong_cells(given: &Board, right: &Board) -> String {
    let is_same_sum = given.tile_sum() == right.tile_sum();
    let slip = match given.tiles().count().cmp(&right.tiles().count()) {
        Ordering::Greater if is_same_sum => "Equal tiles that meet have to merge.",
        Ordering::Less if is_same_sum => "That has more merges than the slide makes.",
        Ordering::Equal if is_same_sum => "Check which edge the tiles slide to, and their order.",
        _ => "A slide keeps the total of the tiles, and this board has another total.",
    };
    match changed_cells(right, given).count() {
        ..=4 => format!("{slip} Look again at {}.", list(changed_cells(right, given))),
        many => format!("{slip} {many} cells differ."),
    }
}
