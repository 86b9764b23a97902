//! Whether a question makes a puzzle, and of which theme and level.

use super::{BUDGET, Puzzle, Theme};
use crate::engine::analysis::Analysis;
use crate::engine::odds::{Goal, Odds, Search};
use crate::engine::rules::{Board, Direction, Fraction, Rules};
use crate::teaching::coach::reasons::leaves_corner;
use crate::teaching::exercise::Level;

impl Puzzle {
    /// The puzzle, if one move succeeds at least half the time and leads every other by 1/5 or more.
    pub fn proved(board: Board, goal: Goal, moves: u32) -> Option<Puzzle> {
        let mut search = Search::new(Rules::CLASSIC, goal, BUDGET);
        let odds = search.odds(&board, moves).ok()?;
        let (best, value) = (odds.best().iter().next()?, odds.value()?);
        let rivals = || odds.moves.iter().filter(|it| it.0 != best).filter_map(|it| it.1.as_ref());
        if *value < Fraction::ratio(1, 2) || value.distance(rivals().max()?) < Fraction::ratio(1, 5)
        {
            return None;
        }
        let shallower: Vec<Odds> =
            (1..moves).map(|it| search.odds(&board, it).ok()).collect::<Option<_>>()?;
        let is_alone_best = |odds: &&Odds| {
            odds.best().iter().eq([best]) && odds.value().is_some_and(|it| !it.is_zero())
        };
        // How far one has to look before the answer stands out for good.
        let depth = moves as usize - shallower.iter().rev().take_while(is_alone_best).count();
        let level = match depth + rivals().filter(|it| !it.is_zero()).count() {
            ..=3 => Level::Easy,
            4 | 5 => Level::Medium,
            _ => Level::Hard,
        };
        let theme = theme(&Analysis::new(board, Rules::CLASSIC), goal, best, depth)?;
        Some(Puzzle { board, goal, moves, theme, level })
    }
}

/// `None` if the first thing that anyone would try is right.
fn theme(analysis: &Analysis, goal: Goal, best: Direction, depth: usize) -> Option<Theme> {
    let earns_less = !analysis.most_points().1.contains(best) && analysis.most_points().0 > 0;
    let mut others =
        analysis.moves().filter(|it| it.slide().changed() && it.slide().direction() != best);
    let is_as_safe = |way: Direction| {
        way != best
            && analysis[way]
                .chance_stuck()
                .is_some_and(|it| Some(it) <= analysis[best].chance_stuck())
    };
    Some(match goal {
        _ if leaves_corner(analysis[best].slide())
            && others.any(|it| !leaves_corner(it.slide()))
            && depth > 1 =>
        {
            Theme::LeaveCorner
        }
        Goal::Survive if earns_less => Theme::MostPoints,
        Goal::Survive if Direction::ALL.into_iter().any(is_as_safe) => Theme::SafeForNow,
        Goal::Reach(_) if earns_less => Theme::Wait,
        Goal::Reach(_) if depth > 1 && analysis[best].slide().points() > 0 => Theme::Chain,
        _ => return None,
    })
}
