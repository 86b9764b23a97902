//! A teacher's own questions: a choice, a number, a written answer, or a diagram whose numbers vary.
//!
//! A [`Template`] is what the teacher wrote. Dealing draws its numbers and gives a [`Key`], which is
//! shown, marked and exported as any other is. `docs/own-questions.md` describes the fields.

mod answers;
pub mod draws;
mod kind;
mod template;
#[cfg(test)]
pub mod tests;
mod values;

pub use kind::{AnyKind, OwnKind};
pub use template::{AMOUNTS, MAX_ROWS, ROW_FIELDS, Template};

use crate::engine::rules::Board;
use crate::teaching::exercise::{Key, Question, Step};

/// A question as one pupil gets it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Posed {
    /// The engine works out its answers.
    Engine(Question),
    Authored(Box<Authored>),
}

/// A question whose answers the teacher gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Authored {
    pub key: Key,
    pub solution: Vec<Step>,
}

impl Posed {
    pub fn engine(&self) -> Option<&Question> {
        match self {
            Posed::Engine(question) => Some(question),
            Posed::Authored(_) => None,
        }
    }

    pub fn board(&self) -> Option<Board> {
        self.engine()?.board()
    }

    pub fn triviality(&self) -> Option<String> {
        self.engine()?.triviality()
    }

    pub fn solution(&self) -> Vec<Step> {
        match self {
            Posed::Engine(question) => question.solution(),
            Posed::Authored(authored) => authored.solution.clone(),
        }
    }
}
