//! `perfect(…)`, `images(…)` and `counters(…)`: games that are small enough to solve on the spot.

use super::{Call, Object, Value, items, object};
use crate::exhibits::whole_game;
use crate::jobs::ahead::Values;
use crate::rules::{Direction, Fraction};
use crate::solver::{Objective, perfect_play};

/// Larger boards would hold up the server's start.
const MAX_CELLS: usize = 4;
const MAX_PILE: u64 = 100;

#[derive(Debug)]
struct Perfect {
    moves: Values,
    has_tile: bool,
}

pub fn perfect(call: &Call<'_>) -> Result<Value, String> {
    let ((board, rules), tile) = (call.value(0)?.position()?, call.read(1)?);
    if board.size().area() > MAX_CELLS {
        return Err(format!("`perfect` takes a board of up to {MAX_CELLS} cells"));
    }
    let moves = perfect_play(&board, rules, Objective::Reach(tile));
    let moves = moves.map_err(|error| error.to_string())?;
    Ok(object(Perfect { moves, has_tile: board.reaches(tile) }))
}

impl Object for Perfect {
    fn get(&self, call: &Call<'_>) -> Result<Value, String> {
        let (most, directions) = self.moves.best();
        if let Ok(direction) = call.name.parse::<Direction>() {
            let value = self.moves[direction].clone();
            return value.map(Value::Number).ok_or(format!("{direction} is blocked"));
        }
        match call.name {
            "value" => {
                let at_end = Fraction::from(u64::from(self.has_tile));
                Ok(Value::Number(most.cloned().unwrap_or(at_end)))
            }
            "best" => Ok(items(directions.iter())),
            _ => call.unknown("value, best, left, right, up, down"),
        }
    }
}

pub fn images(call: &Call<'_>) -> Result<Value, String> {
    Ok(items(whole_game::images(call.value(0)?.position()?.0).into_iter()))
}

/// Two players take counters from a pile by turns, and whoever takes the last one wins.
#[derive(Debug)]
struct Counters {
    takes: Vec<usize>,
    /// For each pile, whether the player to move loses against perfect play.
    loses: Vec<bool>,
}

pub fn counters(call: &Call<'_>) -> Result<Value, String> {
    let whole = |index| call.whole(index, MAX_PILE).map(|whole| whole as usize);
    let takes = (1..).take_while(|&index| call.word(index).is_some()).map(whole);
    let mut game = Counters { takes: takes.collect::<Result<_, _>>()?, loses: Vec::new() };
    if game.takes.is_empty() || game.takes.contains(&0) {
        return Err("after the pile, list how many counters a turn may take, from 1 up".into());
    }
    for pile in 0..=whole(0)? {
        let loses = game.winning_takes(pile).next().is_none();
        game.loses.push(loses);
    }
    Ok(object(game))
}

impl Counters {
    fn winning_takes(&self, pile: usize) -> impl Iterator<Item = &usize> {
        self.takes.iter().filter(move |&&take| take <= pile && self.loses[pile - take])
    }
}

impl Object for Counters {
    fn get(&self, call: &Call<'_>) -> Result<Value, String> {
        match call.name {
            "losing" => Ok(items((0..self.loses.len()).filter(|&pile| self.loses[pile]))),
            "take" => Ok(items(self.winning_takes(self.loses.len() - 1))),
            _ => call.unknown("losing, take"),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::lesson::expression::Names;

    #[test]
    fn small_games_are_solved_and_others_refused() {
        for (expression, expected) in [
            ("perfect(16,4/2,4, 32).up", Ok("9/100")),
            ("perfect(32,16/8,4, 32).value", Ok("1")),
            ("perfect(16,8/2,2, 32).best", Ok("Left and Right")),
            ("images(2,2/0,0).count", Ok("4")),
            ("counters(10, 1, 2, 3).losing", Ok("0, 4 and 8")),
            ("counters(10, 1, 2, 3).take", Ok("2")),
            ("perfect(16,4/2,4, 32).left", Err("blocked")),
            ("perfect(2,2,0/0,0,0, 32).value", Err("4 cells")),
            ("counters(10, 0).take", Err("from 1 up")),
            ("counters(101, 1).take", Err("up to 100")),
        ] {
            match (Names::default().written(expression), expected) {
                (Err(error), Err(cause)) => assert!(error.contains(cause), "{error}"),
                (found, _) => assert_eq!(found.as_deref().ok(), expected.ok(), "{expression}"),
            }
        }
    }
}
