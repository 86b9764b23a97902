//! The coach's advice on a board and on a whole game, with reasons that the engine has checked.

mod advice;
pub mod play_out;
pub mod reasons;
pub mod review;
#[cfg(test)]
mod tests;

pub use advice::{Advice, AdviceQuestion, Grade};
