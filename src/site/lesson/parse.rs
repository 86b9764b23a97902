//! Reads a lesson's file line by line.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::mem;

use super::directive::Directive;
use super::expression::LessonNames;
use super::questions::Draft;
use super::values::Value;
use super::{
    Block, Document, IslandSpec, LessonError, Reference, Resolver, Source, Term, figures, markdown,
};
use crate::engine::notation::read_cell;
use crate::engine::rules::{Board, Cell, Rules};
use crate::form::Fields;

/// Parses `source`. `file` is for error messages, and `base_path` goes in front of site links.
pub fn parse(file: &str, source: &str, base_path: &str) -> Result<Document, LessonError> {
    parse_with(file, source, base_path, &|reference| Ok(reference.name().to_owned()))
}

/// The same, with every link, image and needed lesson passed through `resolve`.
pub fn parse_with(
    file: &str,
    source: &str,
    base_path: &str,
    resolve: Resolver<'_>,
) -> Result<Document, LessonError> {
    let at = |(line, message)| LessonError { file: file.to_owned(), line, message };
    let references = RefCell::new(BTreeMap::new());
    let resolve_and_note = |reference: Reference<'_>| {
        let (name, resolved) = (reference.name(), resolve(reference)?);
        references.borrow_mut().extend((resolved != name).then(|| (name.into(), resolved.clone())));
        Ok(resolved)
    };
    let mut parser = Parser::new(base_path, &resolve_and_note);
    for (line, number) in source.trim_start_matches('\u{feff}').lines().zip(1..) {
        parser.read(line, number).map_err(at)?;
    }
    parser.end_prose().map_err(at)?;
    let (line, missing) = match &parser {
        Parser { question: Some((line, _)), .. } => (*line, "this ::question has no ::end"),
        _ if parser.document.title.is_empty() => (1, "start with a title, such as `# Four slides`"),
        _ => {
            let source = Source { text: source.to_owned(), references: references.take() };
            return Ok(Document { source, ..parser.document });
        }
    };
    Err(at((line, missing.to_owned())))
}

/// A line's number, and what is wrong there.
type Fault = (usize, String);

struct Parser<'a> {
    base_path: &'a str,
    resolve: Resolver<'a>,
    document: Document,
    names: LessonNames,
    prose: String,
    /// The number of the line that `prose` starts on.
    prose_start: usize,
    /// The mark that opened the block of code being read.
    fence: Option<&'static str>,
    is_in_notes: bool,
    /// The question being read, and its first line.
    question: Option<(usize, Draft)>,
}

impl<'a> Parser<'a> {
    fn new(base_path: &'a str, resolve: Resolver<'a>) -> Parser<'a> {
        Parser {
            base_path,
            resolve,
            document: Document::default(),
            names: LessonNames::default(),
            prose: String::new(),
            prose_start: 1,
            fence: None,
            is_in_notes: false,
            question: None,
        }
    }

    fn read(&mut self, line: &str, number: usize) -> Result<(), Fault> {
        let here = |message| (number, message);
        let fence = ["```", "~~~"].into_iter().find(|mark| line.trim_start().starts_with(mark));
        if fence.is_some() || self.fence.is_some() {
            self.fence = if self.fence == fence { None } else { self.fence.or(fence) };
            self.prose.extend([line, "\n"]);
        } else if let Some(directive) = line.trim().strip_prefix("::") {
            self.end_prose()?;
            self.prose_start = number + 1;
            self.run(&Directive::parse(directive).map_err(here)?, number).map_err(here)?;
        } else if let Some(title) =
            line.trim_start().strip_prefix("# ").filter(|_| self.document.title.is_empty())
        {
            title.trim().clone_into(&mut self.document.title);
            self.prose.push('\n');
        } else {
            let line = self.names.fill(line).map_err(here)?;
            markdown::check_formulas(&line).map_err(here)?;
            if !self.is_in_notes {
                let is_word = |word: &&str| word.contains(char::is_alphanumeric);
                self.document.words += line.split_whitespace().filter(is_word).count();
            }
            self.prose.extend([line.as_str(), "\n"]);
        }
        Ok(())
    }

    /// The blocks of whatever is being read: the lesson, part of a question, or the notes.
    fn blocks(&mut self) -> &mut Vec<Block> {
        match &mut self.question {
            Some((_, draft)) => draft.blocks(),
            None if self.is_in_notes => &mut self.document.notes,
            None => &mut self.document.blocks,
        }
    }

    fn end_prose(&mut self) -> Result<(), Fault> {
        let prose = mem::take(&mut self.prose);
        let sections = markdown::to_sections(&prose, self.base_path, self.resolve)
            .map_err(|(lines_before, why)| (self.prose_start + lines_before, why))?;
        for (index, html) in sections.into_iter().enumerate() {
            if index > 0 && !self.is_nested() && !self.document.blocks.is_empty() {
                self.document.blocks.push(Block::StepBreak);
            }
            if !html.is_empty() {
                self.blocks().push(Block::Prose(html));
            }
        }
        Ok(())
    }

    fn is_nested(&self) -> bool {
        self.question.is_some() || self.is_in_notes
    }

    fn run(&mut self, directive: &Directive<'_>, line: usize) -> Result<(), String> {
        let (names, lab_url) = (&self.names, format!("{}/lab", self.base_path));
        let text = || names.fill(directive.expect(["\"TEXT\""], &[])?[0]);
        let is_nested = self.is_nested();
        match directive.name {
            "summary" => self.document.summary = text()?,
            "objective" => self.document.objectives.push(text()?),
            "needs" => {
                let [slugs] = directive.expect(["LESSON,LESSON"], &[])?;
                for slug in slugs.split(',') {
                    self.document.needs.push((self.resolve)(Reference::Lesson(slug))?);
                }
            }
            "extension" => self.document.is_extension = directive.expect([], &[]).map(|[]| true)?,
            "term" => {
                let [name, meaning] = directive.expect(["\"NAME\"", "\"MEANING\""], &[])?;
                self.document
                    .terms
                    .push(Term { name: name.to_owned(), meaning: names.fill(meaning)? });
            }
            "let" => self.name_value(directive)?,
            "expect" => self.check_claim(directive)?,
            "board" => {
                let picture = figures::picture(directive, names)?;
                match self.blocks().last_mut() {
                    Some(Block::Boards(row)) => row.push(picture),
                    _ => self.blocks().push(Block::Boards(vec![picture])),
                }
            }
            name @ ("figure" | "exhibit" | "question" | "step" | "pool" | "notes") if is_nested => {
                return Err(format!("::{name} cannot be inside a question or the notes"));
            }
            "figure" => self.add_part(figures::figure(directive, names, lab_url)?)?,
            "exhibit" => self.add_part(figures::exhibit(directive, names, &lab_url)?)?,
            "question" => self.question = Some((line, Draft::new(directive, names)?)),
            "step" => {
                self.document.blocks.push(directive.expect([], &[]).map(|[]| Block::StepBreak)?);
            }
            "pool" => {
                let pool = figures::pool(directive, names, self.document.steps().count())?;
                self.document.pools.push(pool);
            }
            "notes" => self.is_in_notes = true,
            name if Draft::DIRECTIVES.contains(&name) || name == "end" => {
                let out_of_place =
                    format!("::{name} is out of place; it belongs after a ::question");
                let (first_line, mut draft) = self.question.take().ok_or(out_of_place)?;
                if name == "end" {
                    return self.add_part(Block::Question(Box::new(draft.finish(&self.document)?)));
                }
                draft.run(directive, names)?;
                self.question = Some((first_line, draft));
            }
            unknown => {
                return Err(format!(
                    "there is no directive ::{unknown}; there are summary, objective, needs, extension, \
                     term, let, expect, step, board, figure, exhibit, pool, question, {}, end and notes",
                    Draft::DIRECTIVES.join(", ")
                ));
            }
        }
        Ok(())
    }

    fn add_part(&mut self, block: Block) -> Result<(), String> {
        self.document.blocks.push(block);
        let Some(IslandSpec { id, kind, spec }) = self.document.islands().last() else {
            return Ok(());
        };
        let is_plain = id.bytes().all(|letter| letter.is_ascii_lowercase() || letter == b'-');
        if id.is_empty()
            || !is_plain
            || self.document.islands().filter(|island| island.id == *id).count() > 1
        {
            return Err(format!("`{id}` must be a new id, of lower-case letters and hyphens"));
        }
        (kind.open)(spec, &Fields::default()).map(drop)
    }

    fn name_value(&mut self, directive: &Directive<'_>) -> Result<(), String> {
        let [name, expression] = directive.expect(["NAME", "VALUE"], &["rules", "set"])?;
        let value = self.names.evaluate(expression)?;
        if directive.options().next().is_none() {
            return self.names.define(name, value);
        }
        let (mut board, mut rules) = value.position()?;
        if let Some(name) = directive.option("rules") {
            rules = Rules::named(name)
                .ok_or(format!("the rules are classic or doubling, not `{name}`"))?;
        }
        if let Some(change) = directive.option("set") {
            board = changed(board, change)
                .ok_or(format!("`set={change}` should be like set=R2C4:2"))?;
        }
        rules.check_start(&board).map_err(|error| error.to_string())?;
        self.names.define(name, Value::Position(board, rules))
    }

    /// Prose also makes claims in words. This fails the lesson when the engine disagrees.
    fn check_claim(&self, directive: &Directive<'_>) -> Result<(), String> {
        let [expression, claim] = directive.expect(["VALUE", "\"TEXT\""], &[])?;
        let (actual, claim) = (self.names.written(expression)?, self.names.fill(claim)?);
        if actual == claim {
            Ok(())
        } else {
            Err(format!("{expression} is `{actual}`, not `{claim}`"))
        }
    }
}

/// Applies a change such as `R2C4:2`.
fn changed(board: Board, change: &str) -> Option<Board> {
    let (cell, tile) = change.split_once(':')?;
    let cell = cell.parse::<Cell>().ok().filter(|&cell| board.size().contains(cell))?;
    Some(board.with(cell, read_cell(tile).ok()?))
}
