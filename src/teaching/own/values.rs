//! One variant's numbers, and the formulas and sentences that use them.

use crate::engine::notation::list;
use crate::engine::rules::Fraction;
use crate::engine::words;
use crate::teaching::exercise::arithmetic::{Fault, evaluate};

pub const MAX_FORMULA_CHARS: usize = 200;
/// Of a value's numerator or denominator: about 30 digits, which keeps every sentence readable.
const MAX_BITS: u64 = 100;
/// Where a value in a sentence is asked for as a decimal or a percentage.
const PLACES: u8 = 4;

/// Each error is a sentence.
#[derive(Clone, Debug, Default)]
pub struct Values(Vec<(String, Fraction)>);

pub fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && text.chars().all(is_in_name)
}

/// Whether a formula has this name in it.
pub fn uses(formula: &str, name: &str) -> bool {
    let mut words = formula.split(|letter| !is_in_name(letter));
    words.any(|word| {
        word.trim_start_matches(|it: char| it.is_ascii_digit()).eq_ignore_ascii_case(name)
    })
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() && !matches!(letter, '²' | '³') || letter == '_'
}

impl Values {
    /// The first value that a name is given stands.
    pub fn add(&mut self, name: &str, value: Fraction) {
        if is_name(name) && self.get(name).is_none() {
            self.0.push((name.to_owned(), value));
        }
    }

    fn get(&self, name: &str) -> Option<&Fraction> {
        self.0.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// "late = 5 and days = 20", or nothing.
    pub fn told(&self) -> String {
        let told =
            |(name, value): &(String, Fraction)| format!("{name} = {}", words::fraction(value));
        if self.0.is_empty() { String::new() } else { list(self.0.iter().map(told)) }
    }

    pub fn evaluate(&self, formula: &str) -> Result<Fraction, String> {
        let formula = formula.trim();
        if formula.chars().nth(MAX_FORMULA_CHARS).is_some() {
            return Err(format!("A formula has at most {MAX_FORMULA_CHARS} characters."));
        }
        let plain = formula.replace('−', "-").replace('²', "^2").replace('³', "^3");
        let why = match evaluate(&self.substitute(&plain, &|value| format!("({value})"))?) {
            Ok(value) if value.parts().0.bits().max(value.parts().1.bits()) <= MAX_BITS => {
                return Ok(value);
            }
            Ok(_) | Err(Fault::TooLarge) => "has too many digits.".to_owned(),
            Err(Fault::OverZero) => "divides by 0.".to_owned(),
            Err(Fault::Negative) => "comes to less than 0.".to_owned(),
            Err(Fault::NotArithmetic) => {
                "is not a formula. Use numbers, names, + − * / ^ and brackets.".to_owned()
            }
            Err(other) => format!("cannot be read: {other}."),
        };
        Err(format!("“{formula}” {why}"))
    }

    pub fn whole(&self, formula: &str) -> Result<u32, String> {
        let written = words::fraction(&self.evaluate(formula)?);
        written.parse().map_err(|_| match formula.trim() {
            same if same == written => format!("{written} is not a whole number below 2³²."),
            formula => format!("“{formula}” is {written}, and not a whole number below 2³²."),
        })
    }

    /// The formula with its numbers in, as a pupil would write it.
    pub fn working(&self, formula: &str) -> Result<String, String> {
        let written = |value: &Fraction| match value.fits_in(0) {
            true => words::fraction(value),
            false => format!("({value})"),
        };
        Ok(self.substitute(formula, &written)?.replace('*', "×").replace('-', "−"))
    }

    fn substitute(
        &self,
        formula: &str,
        written: &dyn Fn(&Fraction) -> String,
    ) -> Result<String, String> {
        let (mut done, mut rest) = (String::new(), formula);
        while let Some(start) = rest.find(char::is_alphabetic) {
            let end = rest[start..].find(|it| !is_in_name(it)).map_or(rest.len(), |it| start + it);
            let name = &rest[start..end];
            done.push_str(&rest[..start]);
            rest = &rest[end..];
            if name == "x" && self.get(name).is_none() && !done.trim().is_empty() {
                done.push('*');
                continue;
            }
            // As in 2n.
            if done.trim_end().ends_with(|last: char| last.is_ascii_digit() || last == ')') {
                done.push_str(" * ");
            }
            done.push_str(&written(self.get(name).ok_or_else(|| self.unknown(name))?));
        }
        Ok(done + rest)
    }

    fn unknown(&self, name: &str) -> String {
        match &self.0[..] {
            [] => format!("No number is called “{name:.30}”. Draw one, as in {name:.30} = 2..9."),
            known => {
                let known = list(known.iter().map(|(name, _)| name));
                format!("No number is called “{name:.30}”. The names are {known}.")
            }
        }
    }

    /// Works out each `{{formula}}` in a text.
    pub fn fill(&self, text: &str) -> Result<String, String> {
        let (mut filled, mut rest) = (String::new(), text);
        while let Some(run) = rest.find("{{") {
            // In \frac{{{a}}}{2}, only the last two braces open a value.
            let start = rest.len() - rest[run..].trim_start_matches('{').len();
            let (inside, after) =
                rest[start..].split_once("}}").ok_or("A {{ is not closed. Write {{name}}.")?;
            filled.extend([&rest[..start - 2], &self.shown(inside.trim())?]);
            rest = after;
        }
        Ok(filled + rest)
    }

    fn shown(&self, inside: &str) -> Result<String, String> {
        let decimal = |value: Fraction| value.to_short_decimal(PLACES);
        Ok(match inside.rsplit_once(" as ") {
            Some((formula, "decimal")) => decimal(self.evaluate(formula)?),
            Some((formula, "percent")) => decimal(&self.evaluate(formula)? * &100.into()) + "%",
            Some(_) => return Err("After “as”, write decimal or percent.".to_owned()),
            None => words::fraction(&self.evaluate(inside)?),
        })
    }
}
