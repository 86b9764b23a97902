//! The lab's other tabs: events, looking ahead and simulation.

mod choices;
mod names;
#[cfg(test)]
mod tests;

pub use crate::ui::job_cache::{Activity, JobCache};
pub use choices::{GAMES, MAX_DEPTH};
pub use names::{ExplorerCommand, ExplorerControl, GoalKind, Panel, Tab};

use choices::Choices;

use crate::engine::rules::{Board, Direction, Size, Status};
use crate::engine::simulation::Simulation;
use crate::engine::solver::EXACT_CELLS;
use crate::form::wire::Wire;
use crate::form::{Fields, Problem, Reply};
use crate::teaching::coach::AdviceQuestion;
use crate::teaching::jobs::ahead::{AheadQuestion, Node, TreeStep};
use crate::teaching::jobs::draws::{Draws, Experiment};
use crate::teaching::jobs::perfect::Perfect;
use crate::teaching::jobs::race::Race;
use crate::teaching::jobs::{Job, Report, words};
use crate::ui::inspector::Inspector;

#[derive(Clone, Debug)]
pub struct Explorer {
    choices: Choices,
    pub cache: JobCache,
}

impl Explorer {
    pub fn tab(&self) -> Tab {
        self.choices.tab()
    }

    pub fn goal_kind(&self) -> GoalKind {
        self.choices.goal_kind()
    }

    pub fn question(&self, inspector: &Inspector) -> Option<Result<AheadQuestion, Problem>> {
        let analysis = inspector.analysis()?;
        let (board, rules) = (analysis.board(), analysis.rules());
        let question =
            |goal| Ok(AheadQuestion { board, rules, goal, horizon: self.choices.horizon()? });
        Some(self.choices.goal(&board).and_then(question))
    }

    /// The open node of the tree. It needs the answer first, to know how deep that got.
    pub fn node(&self, question: AheadQuestion) -> Option<Node> {
        let Report::Odds(answer) = self.cache.report(&Job::Odds(question))? else { return None };
        let root = AheadQuestion { horizon: answer.horizon, ..question };
        let mut node = Node {
            root,
            path: self.choices.path(),
            opened: self.choices.read(ExplorerControl::Branch),
        };
        node.path.truncate(node.levels().len());
        Some(node)
    }

    pub fn perfect(&self, inspector: &Inspector) -> Option<Perfect> {
        let analysis = inspector
            .analysis()
            .filter(|analysis| analysis.board().size().area() <= EXACT_CELLS)?;
        let board = analysis.board();
        Some(Perfect { board, rules: analysis.rules(), tile: self.choices.perfect_tile(&board) })
    }

    /// A board that is solved needs no opinion.
    pub fn coaching(&self, inspector: &Inspector) -> Option<AdviceQuestion> {
        let analysis = inspector.analysis().filter(|_| self.perfect(inspector).is_none())?;
        Some(AdviceQuestion { board: analysis.board(), rules: analysis.rules() })
    }

    pub fn experiment(&self, inspector: &Inspector) -> Option<Experiment> {
        let analysis = inspector.analysis()?;
        Some(self.choices.experiment(analysis.board(), analysis.rules(), inspector.direction()))
    }

    pub fn draws(&self, inspector: &Inspector) -> Option<Draws> {
        inspector.chosen().filter(|played| played.spawns())?;
        Some(Draws {
            experiment: self.experiment(inspector)?,
            seed: self.choices.seed().ok()?,
            trials: self.choices.drawn(),
        })
    }

    pub fn race(&self, inspector: &Inspector) -> Option<Result<Race, Problem>> {
        let analysis = inspector.analysis()?;
        let size =
            Some(analysis.board().size()).filter(|size| size.area() <= Simulation::MAX_CELLS);
        let (board, rules) = (Board::empty(size.unwrap_or(Size::STANDARD)), analysis.rules());
        let (policies, games) = (self.choices.policies(), self.choices.games());
        Some(self.choices.seed().map(|seed| Race { board, rules, policies, seed, games }))
    }

    /// The jobs whose reports the open tab shows, quickest first.
    pub fn jobs(&self, inspector: &Inspector) -> Vec<Job> {
        let Some(analysis) = inspector.current() else { return Vec::new() };
        let jobs = match self.tab() {
            Tab::Ahead if analysis.status() == Status::Playing => {
                let question = self.question(inspector).and_then(Result::ok);
                let node = question.and_then(|question| self.node(question));
                vec![
                    self.coaching(inspector).map(Job::Glance),
                    self.perfect(inspector).map(Job::Perfect),
                    question.map(Job::Odds),
                    node.map(Job::Node),
                    self.coaching(inspector).map(Job::Advice),
                ]
            }
            Tab::Simulate => {
                vec![
                    self.draws(inspector).map(Job::Draws),
                    self.race(inspector).and_then(Result::ok).map(Job::Race),
                ]
            }
            _ => Vec::new(),
        };
        jobs.into_iter().flatten().collect()
    }

    /// What cannot be read among the open tab's controls.
    pub fn problem(&self, inspector: &Inspector) -> Option<Problem> {
        match self.tab() {
            Tab::Ahead => self.question(inspector)?.err(),
            Tab::Simulate => self.choices.seed().err(),
            Tab::Move | Tab::Events => None,
        }
    }

    /// What can be said at once. Jobs are announced when they finish.
    pub fn summary(&self, inspector: &Inspector) -> String {
        match (self.problem(inspector), self.experiment(inspector)) {
            (Some(problem), _) => problem.message,
            (None, Some(asked)) if self.tab() == Tab::Events => words::exact_chance(&asked),
            _ => String::new(),
        }
    }

    pub fn value(&self, control: ExplorerControl, inspector: &Inspector) -> String {
        self.choices.value(control, inspector.analysis().map(|analysis| analysis.board()))
    }

    pub fn edit(&mut self, control: ExplorerControl, value: &str) {
        self.choices.set(control, value);
        if matches!(control, ExplorerControl::Goal | ExplorerControl::Tile | ExplorerControl::Moves)
        {
            self.close_tree();
        }
    }

    pub fn close_tree(&mut self) {
        self.choices.reset(ExplorerControl::Path);
        self.choices.reset(ExplorerControl::Branch);
    }

    /// `None` for a command that only sends the choices.
    pub fn run(&mut self, command: ExplorerCommand, entropy: u32) -> Option<Reply> {
        let mut path = self.choices.path();
        match command {
            ExplorerCommand::Tab(tab) => self.choices.set(ExplorerControl::Tab, &tab.write()),
            ExplorerCommand::Branch(direction) => {
                self.choices.set(ExplorerControl::Branch, &direction.write());
            }
            ExplorerCommand::Open(step) => {
                path.push(step);
                path.truncate(MAX_DEPTH);
                return Some(self.open_tree(path));
            }
            ExplorerCommand::Climb(depth) => {
                path.truncate(depth);
                return Some(self.open_tree(path));
            }
            ExplorerCommand::Draw(more) => {
                // Everyone who opens one link draws their own sample, unless it names one.
                if !self.choices.names_seed() && self.choices.drawn() == 0 {
                    self.run(ExplorerCommand::Reseed, entropy);
                }
                let drawn = self.choices.drawn().saturating_add(more).min(Draws::MAX_TRIALS);
                self.choices.set(ExplorerControl::Drawn, &drawn.write());
            }
            ExplorerCommand::Undraw => self.choices.reset(ExplorerControl::Drawn),
            ExplorerCommand::Reseed => {
                self.choices.set(ExplorerControl::Seed, &(entropy % 1_000_000).write());
            }
            ExplorerCommand::Cancel => {
                self.cache.cancel();
                return Some(Reply::saying("Cancelled."));
            }
            ExplorerCommand::Resume => self.cache.resume(),
            ExplorerCommand::Send(_) => return None,
        }
        Some(Reply::default())
    }

    fn open_tree(&mut self, path: Vec<TreeStep>) -> Reply {
        self.close_tree();
        self.choices.set(ExplorerControl::Path, &path.write());
        Reply::default().going_to("tree")
    }

    /// The direction opened at the tree's node, as soon as it is known.
    pub fn opened(&self, node: &Node) -> Option<Direction> {
        node.opened.or_else(|| match self.cache.report(&Job::Node(node.clone()))? {
            Report::Node(working) => Some(working.opened),
            _ => None,
        })
    }

    pub fn save(&self, saved: &mut Fields) {
        self.choices.save(saved);
    }

    pub fn restore(saved: &Fields) -> Explorer {
        Explorer { choices: Choices::restore(saved), cache: JobCache::default() }
    }

    /// The first control for which `saved` holds none of its choices.
    pub fn damaged(saved: &Fields) -> Option<ExplorerControl> {
        Choices::damaged(saved)
    }
}
