//! A puzzle as far as it has been played. Each choice is judged by its odds, and never by its luck.

use super::{BUDGET, Puzzle};
use crate::engine::analysis::{Move, Outcome};
use crate::engine::game::Stream;
use crate::engine::notation::{list, percent};
use crate::engine::odds::{Budget, Goal, Search};
use crate::engine::rules::{Board, Direction, Fraction, Status};
use crate::teaching::coach::play_out::Turn;
use crate::teaching::jobs::ahead::{AheadQuestion, Node, TreeStep, Values, Working};
use crate::teaching::jobs::words::is_level;

/// Room for a puzzle's proof, and for the positions that the proof could pass over.
const LINE_BUDGET: Budget = Budget(20 * BUDGET.0);

#[derive(Clone, Debug)]
pub struct Choice {
    /// What was left of the puzzle before it.
    pub question: AheadQuestion,
    pub values: Values,
    pub step: TreeStep,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Achieved,
    Stuck,
    /// No play can make the tile in the moves that are left.
    OutOfReach,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub puzzle: &'static Puzzle,
    pub choices: Vec<Choice>,
    /// The choice to make now, with each move's chance.
    next: Result<(AheadQuestion, Values), Ending>,
}

impl Choice {
    pub fn chance(&self) -> Fraction {
        self.values[self.step.direction].clone().unwrap_or_else(|| 0.into())
    }

    /// Nobody can be asked to see a lead of less than 1/20.
    pub fn is_right(&self) -> bool {
        self.values.best().0.is_some_and(|best| {
            best.distance(&self.chance()) < Fraction::ratio(1, 20) && !self.chance().is_zero()
        })
    }

    pub fn told(&self) -> String {
        let (way, own) = (self.step.direction, percent(&self.chance()));
        let (best, ways) = self.values.best();
        let (best, names) = (best.map(percent).unwrap_or_default(), list(ways.iter()));
        match (ways.contains(way), self.is_right()) {
            _ if is_level(&self.values) => format!("Here any move succeeds {own} of the time."),
            (true, _) => format!("{way} is best. It succeeds {own} of the time."),
            (_, true) => format!("{way} is close enough, at {own}. With {names} it is {best}."),
            _ => format!("{way} succeeds {own} of the time. With {names} it is {best}."),
        }
    }

    pub fn values(question: AheadQuestion) -> Values {
        let mut search = Search::new(question.rules, question.goal, LINE_BUDGET);
        search.odds(&question.board, question.horizon).map(|odds| odds.moves).unwrap_or_default()
    }

    /// The average over the new tiles that gives `way` its value.
    pub fn working(question: AheadQuestion, way: Direction) -> Option<Working> {
        let node = Node { root: question, path: Vec::new(), opened: Some(way) };
        node.work_out(LINE_BUDGET, std::rc::Rc::new(|_| ())).ok()
    }
}

fn ask(question: AheadQuestion) -> Result<(AheadQuestion, Values), Ending> {
    let values = Choice::values(question);
    match (values.best().0.is_none_or(Fraction::is_zero), question.goal) {
        (false, _) => Ok((question, values)),
        (true, Goal::Reach(_)) => Err(Ending::OutOfReach),
        (true, _) => Err(Ending::Stuck),
    }
}

impl Line {
    /// Follows `steps` as far as they can be played.
    pub fn new(puzzle: &'static Puzzle, steps: &[TreeStep]) -> Line {
        let mut line = Line { puzzle, choices: Vec::new(), next: ask(puzzle.question()) };
        _ = steps.iter().try_for_each(|&step| line.take(step));
        line
    }

    /// The best moves, each with the new tile that adds most to its chance.
    pub fn example(puzzle: &'static Puzzle) -> Vec<Turn> {
        let mut line = Line::new(puzzle, &[]);
        while let Some(step) = line.best_step()
            && line.take(step).is_some()
        {}
        line.choices.iter().map(|it| Turn::new(it.step.direction, &it.outcome)).collect()
    }

    fn best_step(&self) -> Option<TreeStep> {
        let (question, values) = self.next.as_ref().ok()?;
        let direction = values.best().1.iter().next()?;
        let played = Move::new(&question.board, direction, question.rules);
        let working = Choice::working(*question, direction)?;
        let share = |&(row, outcome): &(usize, &Outcome)| {
            &working.worth(question, row, outcome) * &outcome.chance
        };
        let (row, _) = played.ledger().outcomes().iter().enumerate().max_by_key(share)?;
        Some(TreeStep { direction, row })
    }

    pub fn steps(&self) -> Vec<TreeStep> {
        self.choices.iter().map(|choice| choice.step).collect()
    }

    pub fn board(&self) -> Board {
        self.choices.last().map_or(self.puzzle.board, |choice| choice.outcome.board)
    }

    pub fn ending(&self) -> Option<Ending> {
        self.next.as_ref().err().copied()
    }

    pub fn is_faultless(&self) -> bool {
        self.choices.iter().all(Choice::is_right)
    }

    /// Slides, and draws the new tile from `stream`. `None` if that is no move.
    pub fn play(&mut self, direction: Direction, mut stream: Stream) -> Option<()> {
        let (question, _) = self.next.as_ref().ok()?;
        let played = Move::new(&question.board, direction, question.rules);
        let spawned = stream.spawn(&played.slide().after(), question.rules)?;
        let row = played.ledger().outcomes().iter().position(|it| (it.cell, it.tile) == spawned)?;
        self.take(TreeStep { direction, row })
    }

    fn take(&mut self, step: TreeStep) -> Option<()> {
        let (question, values) = self.next.clone().ok()?;
        let played = Move::new(&question.board, step.direction, question.rules);
        let outcome = played.ledger().outcomes().get(step.row)?.clone();
        self.next = match (question.goal, question.after(step)) {
            (Goal::Reach(tile), _) if outcome.board.reaches(tile) => Err(Ending::Achieved),
            (_, Some((rest, _))) => ask(rest),
            _ if outcome.status == Status::Over => Err(Ending::Stuck),
            (Goal::Reach(_), None) => Err(Ending::OutOfReach),
            (_, None) => Err(Ending::Achieved),
        };
        self.choices.push(Choice { question, values, step, outcome });
        Some(())
    }
}
