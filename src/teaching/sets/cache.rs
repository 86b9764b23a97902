//! Keeps the two costly steps of dealing a variant, drawing a board and working out its key, so that
//! a class which opens one set has each done once.
//!
//! Both are pure, and each is kept under the whole of its input. Sets that share a question
//! therefore share its entry, and no set can be given another's.

use std::sync::LazyLock;

use crate::form::{Flat, Problem};
use crate::teaching::cache::Cache;
use crate::teaching::effort::REFUSED;
use crate::teaching::exercise::{Key, Question, Recipe};

/// How many boards are kept, and as many keys.
const MAX_ENTRIES: usize = 10_000;
/// The size of either kind together. A key counts as twice the length of its text.
const MAX_BYTES: usize = 12 << 20;

pub fn draw(recipe: &Recipe, pattern: u32, seed: u32) -> Result<Question, Problem> {
    static DRAWS: LazyLock<Cache<Result<Question, Problem>>> =
        LazyLock::new(|| Cache::new(MAX_ENTRIES, MAX_BYTES));
    let make =
        || (recipe.generate_like(pattern, seed).map_err(Problem::from), size_of::<Question>());
    let input = format!("{pattern} {seed} {}", recipe.to_fields());
    DRAWS.get_or_make(input, make).unwrap_or_else(|| Err(Problem::new("", REFUSED)))
}

pub fn key(question: &Question) -> Result<Key, String> {
    static KEYS: LazyLock<Cache<Result<Key, String>>> =
        LazyLock::new(|| Cache::new(MAX_ENTRIES, MAX_BYTES));
    let make = || {
        let key = question.key();
        let bytes = key.as_ref().map_or_else(String::len, |key| 2 * key.to_line().len());
        (key, bytes)
    };
    let input = question.to_fields().to_string();
    KEYS.get_or_make(input, make).unwrap_or_else(|| Err(REFUSED.to_owned()))
}
