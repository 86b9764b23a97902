//! Markdown with directives, turned into a tree of blocks. The engine supplies every number.
//!
//! `docs/lessons.md` describes the format.

mod directive;
mod expression;
mod figures;
mod markdown;
mod parse;
mod questions;
#[cfg(test)]
mod tests;
mod values;

pub use parse::{parse, parse_with};

use std::collections::BTreeMap;

use crate::features::ModelKind;
use crate::form::Fields;
use crate::teaching::exercise::{Key, Kind, Picture, Step};
use crate::teaching::pool::Pool;
use crate::ui::AnyInteractive;

/// A lesson, or another page written the same way.
#[derive(Clone, Debug, Default)]
pub struct Document {
    pub title: String,
    pub summary: String,
    pub objectives: Vec<String>,
    /// The slugs of the lessons to read first.
    pub needs: Vec<String>,
    /// It lies off the core path, and no core lesson needs it.
    pub is_extension: bool,
    pub terms: Vec<Term>,
    pub blocks: Vec<Block>,
    /// The teacher's notes.
    pub notes: Vec<Block>,
    /// The words of prose, with those in questions and answers.
    pub words: usize,
    pub pools: Vec<LessonPool>,
    pub source: Source,
}

/// All that a document was made from, so that a class can keep a copy.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct Source {
    pub text: String,
    /// What each link, image and needed lesson led to, where that is not what was written.
    pub references: BTreeMap<String, String>,
}

/// An experiment that only a live class is given, as a step of its own.
#[derive(Clone, Debug)]
pub struct LessonPool {
    /// How many of the lesson's steps come before it.
    pub after_steps: usize,
    pub question: String,
    pub fields: Fields,
    pub pool: Pool,
}

/// An entry for the glossary.
#[derive(Clone, Debug)]
pub struct Term {
    pub name: String,
    pub meaning: String,
}

#[derive(Clone, Debug)]
pub enum Block {
    /// HTML made from Markdown. Any HTML in the source has been escaped.
    Prose(String),
    /// Boards side by side, to look at.
    Boards(Vec<Picture>),
    /// A board to edit, with some of the lab's panels.
    Figure(IslandSpec),
    /// A figure made for one lesson, and its caption.
    Captioned(IslandSpec, String),
    Question(Box<Exercise>),
    /// Where one step of a lesson ends and the next begins.
    StepBreak,
}

/// Something that the reader can work, as its island receives it.
#[derive(Clone, Debug)]
pub struct IslandSpec {
    /// Unique in its lesson. Links to the reader's changes use it, so it should not change.
    pub id: String,
    pub kind: ModelKind,
    pub spec: String,
}

/// A question, and what the author wrote around it.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub island: IslandSpec,
    /// "Predict", "Question 2" or "Challenge".
    pub title: String,
    pub role: Role,
    /// The skill that practises it, unless its blanks are the author's own.
    pub kind: Option<Kind>,
    pub introduction: Vec<Block>,
    pub key: Key,
    pub solution: Vec<Step>,
    pub answer: Vec<Block>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Numbered,
    /// A guess, which no score counts.
    Prediction,
    Challenge,
}

/// Something outside its own file that a lesson names.
#[derive(Clone, Copy, Debug)]
pub enum Reference<'a> {
    Link(&'a str),
    Image(&'a str),
    /// A lesson after `::needs`.
    Lesson(&'a str),
}

/// Gives a reference's address or slug, or says why it would lead nowhere.
pub type Resolver<'a> = &'a dyn Fn(Reference<'_>) -> Result<String, String>;

/// A fault in a lesson's file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {message}")]
pub struct LessonError {
    pub file: String,
    pub line: usize,
    pub message: String,
}

impl Document {
    pub fn islands(&self) -> impl Iterator<Item = &IslandSpec> {
        self.blocks.iter().filter_map(Block::island)
    }

    /// The blocks that a live page shows at a time.
    pub fn steps(&self) -> impl Iterator<Item = &[Block]> {
        self.blocks.split(|block| matches!(block, Block::StepBreak)).filter(|it| !it.is_empty())
    }

    pub fn exercises(&self) -> impl Iterator<Item = &Exercise> {
        self.blocks.iter().filter_map(|block| match block {
            Block::Question(exercise) => Some(&**exercise),
            _ => None,
        })
    }

    /// The kind of each model on its page.
    pub fn kinds(&self) -> Vec<&'static str> {
        self.islands().map(|island| island.kind.name).collect()
    }

    /// The time to read it at 150 words a minute, with a minute and a half for each part, to the nearest 5.
    pub fn minutes(&self) -> usize {
        ((self.words / 150 + 3 * self.islands().count() / 2 + 2) / 5).max(1) * 5
    }
}

impl Source {
    pub fn parse(&self, base_path: &str) -> Result<Document, LessonError> {
        parse_with("the lesson", &self.text, base_path, &|reference| {
            let name = reference.name();
            Ok(self.references.get(name).map_or(name, String::as_str).to_owned())
        })
    }
}

impl<'a> Reference<'a> {
    fn name(self) -> &'a str {
        let (Reference::Link(name) | Reference::Image(name) | Reference::Lesson(name)) = self;
        name
    }
}

impl Block {
    pub fn island(&self) -> Option<&IslandSpec> {
        match self {
            Block::Figure(island) | Block::Captioned(island, _) => Some(island),
            Block::Question(exercise) => Some(&exercise.island),
            Block::Prose(_) | Block::Boards(_) | Block::StepBreak => None,
        }
    }
}

impl IslandSpec {
    fn new(id: &str, kind: ModelKind, spec: String) -> IslandSpec {
        IslandSpec { id: id.to_owned(), kind, spec }
    }

    /// Its model in the state that `saved` holds.
    pub fn open(&self, saved: &Fields) -> Box<dyn AnyInteractive> {
        (self.kind.open)(&self.spec, saved).expect("it opened when the lesson was read")
    }
}
