//! What the teacher wrote, and dealing it.

use super::values::{Values, uses};
use super::{AnyKind, OwnKind, Posed, answers, draws};
use crate::engine::game::Stream;
use crate::engine::notation::{is_disruptive, read_plain};
use crate::form::wire::Wire;
use crate::form::{Fields, ON, Problem, RulesChoice};
use crate::teaching::exercise::{Kind, Misconception, Question};
use crate::teaching::experiment::About;

/// The most options, or wrong answers.
pub const MAX_ROWS: usize = 8;
/// What a row can hold. In a field's name its number follows, as in `option-2`.
pub const ROW_FIELDS: [&str; 5] = ["option", "wrong", "right", "feedback", "rule"];
/// Of an option, its feedback, a hint or the named numbers.
const MAX_LINE_CHARS: usize = 500;
/// Of a model answer or a solution.
const MAX_PROSE_CHARS: usize = 2_000;
/// The fields of a diagram that hold names with their counts.
pub const AMOUNTS: [&str; 3] = ["bag", "second", "counts"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template {
    pub kind: AnyKind,
    /// Tidied, in one order, and with the rows numbered from 1.
    pub(super) fields: Fields,
    pub(super) wording: String,
}

/// An option, or a wrong answer to expect.
pub(super) struct Row<'a> {
    pub number: usize,
    pub text: &'a str,
    pub is_right: bool,
    pub feedback: &'a str,
    pub rule: Option<Misconception>,
}

impl Template {
    /// `None` if the engine can take the fields as they are.
    pub fn from_fields(given: &Fields, wording: &str) -> Result<Option<Template>, Problem> {
        let kind = AnyKind::of(given)?;
        let mut template = Template {
            kind,
            fields: Fields::one("kind", &kind.write()),
            wording: wording.to_owned(),
        };
        match kind {
            AnyKind::Own(own) => template.take_own(own, given)?,
            AnyKind::Engine(kind) if has_formulas(kind, given, wording) => {
                template.take_diagram(kind, given)?;
            }
            AnyKind::Engine(_) => return Ok(None),
        }
        Ok(Some(template))
    }

    pub fn to_fields(&self) -> Fields {
        self.fields.clone()
    }

    /// What decides a variant's numbers and its blanks. Which options are right is not part of it,
    /// so a teacher can mend that and mark the same codes again.
    pub fn identity(&self) -> Fields {
        let mut identity = self.to_fields();
        let mendable = ["right", "wrong", "feedback", "rule", "hint", "solution", "places"];
        identity.remove_where(&|name| {
            name == "answer-is" || mendable.iter().any(|it| name.split('-').next() == Some(it))
        });
        identity
    }

    /// Whether its variants can differ.
    pub fn varies(&self) -> bool {
        let counts = AMOUNTS.iter().flat_map(|name| amounts(self.get(name)));
        self.named().iter().any(|(_, rule)| draws::varies(rule))
            || counts.filter_map(|(_, rule)| rule).any(draws::varies)
    }

    /// A sentence about each drawn number that pupils need and never see.
    pub fn unseen_numbers(&self) -> Vec<String> {
        let named = self.named();
        let is_shown =
            |name: &str| name.starts_with("option-") || matches!(self.kind, AnyKind::Engine(_));
        let texts = self.fields.iter().filter(|(name, _)| is_shown(name)).map(|it| it.1);
        let braced = texts.chain([&*self.wording]).flat_map(|text| text.split("{{").skip(1));
        let mut formulas: Vec<&str> = braced.filter_map(|it| it.split("}}").next()).collect();
        formulas.extend(AMOUNTS.map(|name| self.get(name)));
        formulas.extend(named.iter().map(|(_, rule)| rule.as_str()));
        let is_unseen = |(name, rule): &&(&str, String)| {
            draws::varies(rule) && !formulas.iter().any(|formula| uses(formula, name))
        };
        let warning = |(name, _): &(&str, String)| {
            format!(
                "Pupils never see “{name}”. Write {{{{{name}}}}} in the question, with two braces each side."
            )
        };
        named.iter().filter(is_unseen).map(warning).collect()
    }

    /// Each wrong option or wrong answer as the teacher wrote it, in the order of the key's traps.
    pub fn mistakes(&self) -> Vec<String> {
        let told = |row: Row<'_>| match (self.kind, row.feedback) {
            (AnyKind::Own(OwnKind::Choice), _) => format!("They chose “{}”.", row.text),
            (_, "") => format!("They answered {}.", row.text),
            (_, feedback) => format!("They answered {}: “{feedback}”", row.text),
        };
        self.rows().filter(|row| !row.is_right).map(told).collect()
    }

    /// The question for one seed, and its wording. A fault names the numbers that led to it.
    pub fn deal(&self, seed: u32) -> Result<(Posed, String), Problem> {
        let mut values = Values::default();
        self.deal_with(&mut values, &mut Stream::new(seed)).map_err(|problem| match values.told() {
            told if told.is_empty() || !self.varies() => problem,
            told => Problem { message: format!("{} There, {told}.", problem.message), ..problem },
        })
    }

    fn deal_with(
        &self,
        values: &mut Values,
        stream: &mut Stream,
    ) -> Result<(Posed, String), Problem> {
        for (name, rule) in self.named() {
            let value = draws::pick(&rule, values, stream).and_then(|it| values.evaluate(&it));
            values.add(name, value.map_err(at("let"))?);
        }
        let posed = match self.kind {
            AnyKind::Own(kind) => Posed::Authored(answers::author(kind, self, values)?.into()),
            AnyKind::Engine(_) => Posed::Engine(self.diagram(values, stream)?),
        };
        Ok((posed, values.fill(&self.wording).map_err(at("wording"))?))
    }

    fn diagram(&self, values: &mut Values, stream: &mut Stream) -> Result<Question, Problem> {
        let mut filled = Fields::default();
        for (name, text) in self.fields.iter() {
            let text = values.fill(text).map_err(at(name))?;
            match AMOUNTS.contains(&name) {
                true => filled.push(name, &counted(&text, values, stream).map_err(at(name))?),
                false => filled.push(name, &text),
            }
        }
        Question::from_fields(&filled)
    }

    pub(super) fn get(&self, name: &str) -> &str {
        self.fields.get(name).unwrap_or("")
    }

    fn named(&self) -> Vec<(&str, String)> {
        draws::read(self.get("let")).unwrap_or_default()
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        (1..=MAX_ROWS).map_while(|number| {
            let [option, wrong, right, feedback, rule] =
                ROW_FIELDS.map(|name| self.get(&format!("{name}-{number}")));
            let text = [option, wrong].into_iter().find(|text| !text.is_empty())?;
            Some(Row { number, text, is_right: right == ON, feedback, rule: Wire::read(rule) })
        })
    }

    fn take(&mut self, names: &[&str], given: &Fields) -> Result<(), Problem> {
        names.iter().try_for_each(|name| self.take_as(name, name, given))
    }

    fn take_as(&mut self, name: &str, kept_as: &str, given: &Fields) -> Result<(), Problem> {
        let typed = given.get(name).unwrap_or("").replace(is_disruptive, "");
        let is_prose = matches!(name, "model" | "solution");
        let most = if is_prose { MAX_PROSE_CHARS } else { MAX_LINE_CHARS };
        let text = match name {
            "let" if typed.chars().count() <= most => {
                draws::write(&draws::read(&typed).map_err(at(name))?)
            }
            _ if is_prose => typed.trim().to_owned(),
            _ => typed.trim().replace(['\n', '\t'], " "),
        };
        let length = text.chars().count();
        if length > most {
            return Err(Problem::new(
                name,
                format!("That has {length} characters. Cut it to {most}."),
            ));
        }
        if length > 0 {
            self.fields.push(kept_as, &text);
        }
        Ok(())
    }

    fn take_diagram(&mut self, kind: Kind, given: &Fields) -> Result<(), Problem> {
        self.take(&["let"], given)?;
        if let Some(board) = given.get("board") {
            let board = read_plain(board).ok_or(Problem::new("board", "That is not a board."))?;
            self.fields.push("board", &board.write());
        }
        for &name in kind.details() {
            // Capitals count only in a teacher's own words, as in a file.
            match given.get(name).filter(|_| name != "survey" && !AMOUNTS.contains(&name)) {
                Some(text) => self.take(&[name], &Fields::one(name, &text.to_ascii_lowercase()))?,
                None => self.take(&[name], given)?,
            }
        }
        RulesChoice::new(RulesChoice::restore(given).rules()?).save(&mut self.fields);
        Ok(())
    }

    fn take_own(&mut self, kind: OwnKind, given: &Fields) -> Result<(), Problem> {
        if self.wording.is_empty() {
            return Err(Problem::new("wording", "Write the question."));
        }
        let mut given = given.clone();
        answers::settle_defaults(kind, &self.wording, &mut given);
        self.take(kind.details(), &given)?;
        if let Some(lead) = kind.row_field() {
            self.take_rows(lead, &given)?;
        }
        answers::check(kind, self)
    }

    /// A row with no text is left out.
    fn take_rows(&mut self, lead: &str, given: &Fields) -> Result<(), Problem> {
        let text = |row: &usize| {
            given.get(&format!("{lead}-{row}")).unwrap_or("").replace(is_disruptive, "")
        };
        for (number, row) in (1..).zip((1..=MAX_ROWS).filter(|row| !text(row).trim().is_empty())) {
            let right =
                (lead == "option" && given.is_on(&format!("right-{row}"))).then_some("right");
            for name in [lead].into_iter().chain(right).chain(["feedback", "rule"]) {
                let kept_as = format!("{name}-{number}");
                let taken = self.take_as(&format!("{name}-{row}"), &kept_as, given);
                taken.map_err(|problem| Problem { control: kept_as, ..problem })?;
            }
            let rule = format!("rule-{number}");
            if Option::<Misconception>::read(self.get(&rule)).is_none() {
                let why = format!("There is no misconception “{:.60}”.", self.get(&rule));
                return Err(Problem::new(&rule, why));
            }
        }
        Ok(())
    }
}

/// Places a sentence at a field.
pub(super) fn at(name: &str) -> impl Fn(String) -> Problem {
    move |why| Problem::new(name, why)
}

/// Whether the fields are those of a diagram with something to draw or to work out.
fn has_formulas(kind: Kind, given: &Fields, wording: &str) -> bool {
    let mut counts = AMOUNTS.iter().flat_map(|name| amounts(given.get(name).unwrap_or("")));
    let mut texts = kind.details().iter().filter_map(|name| given.get(name)).chain([wording]);
    kind.shape().is_some()
        && About::ALL.iter().any(|about| given.filled(about.name()).is_some())
        && (given.filled("let").is_some()
            || texts.any(|text| text.contains("{{"))
            || counts.any(|(_, rule)| rule.is_some_and(|it| it.trim().parse::<u32>().is_err())))
}

/// Each name in `red:2..6, blue:3`, and its count if it has one.
fn amounts(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    text.split(',').map(|entry| match entry.split_once([':', '=']) {
        Some((name, rule)) => (name.trim(), Some(rule)),
        None => (entry, None),
    })
}

/// The same with whole numbers, each of which then goes by its name.
fn counted(text: &str, values: &mut Values, stream: &mut Stream) -> Result<String, String> {
    let mut entries = Vec::new();
    for (name, rule) in amounts(text) {
        entries.push(match rule {
            Some(rule) => {
                let count = values.whole(&draws::pick(rule, values, stream)?)?;
                values.add(name, u64::from(count).into());
                format!("{name}:{count}")
            }
            None => name.to_owned(),
        });
    }
    Ok(entries.join(","))
}
