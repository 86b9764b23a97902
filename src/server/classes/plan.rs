//! A material as steps and questions, and each seat's variant of them.

use std::ops::Range;
use std::sync::Arc;

use super::material::Material;
use super::{ClassError, Outcome};
use crate::form::{Fields, Flat};
use crate::server::store::classes::{Activity, ClassDb};
use crate::site::Site;
use crate::site::lesson::{Block, Document, Exercise, Role};
use crate::teaching::cache::Cache;
use crate::teaching::own::{Authored, Posed};
use crate::teaching::pool::Pool;
use crate::teaching::sets::{Feedback, MarksFrom, Set, Source, Task, checksum};

/// How many plans are kept in memory, and as many variants.
const MAX_ENTRIES: usize = 4_096;
const MAX_BYTES: usize = 24 << 20;

#[derive(Default)]
pub struct Plan {
    pub title: String,
    pub steps: Vec<Step>,
    pub questions: Vec<Asked>,
    pub marks_from: MarksFrom,
    /// A lesson's.
    pub blocks: Vec<Block>,
    pub set: Option<Set>,
    /// What its hand-in codes carry.
    pub fingerprint: u32,
}

pub enum Step {
    /// Some of a lesson's blocks.
    Blocks(Range<usize>),
    /// One question of a set.
    Question,
    Pool {
        question: String,
        pool: Box<Pool>,
    },
}

/// What every variant of a question has in common.
pub struct Asked {
    pub title: String,
    /// The title in a letter or two.
    pub label: String,
    pub step: u32,
    /// A prediction has none.
    pub marks: u32,
    pub skill: String,
    pub is_written: bool,
    /// A sentence for each of the teacher's own wrong answers.
    pub own_mistakes: Vec<String>,
    /// Its place among a lesson's blocks.
    pub block: Option<usize>,
}

impl Plan {
    /// Only a live lesson has its pooled experiments.
    pub fn new(site: &Site, material: &str, is_live: bool) -> Result<Plan, String> {
        match serde_json::from_str(material).map_err(|error| error.to_string())? {
            Material::Lesson(source) => {
                let document = source.parse(site.base.as_str()).map_err(|it| it.to_string())?;
                Ok(Plan::of_lesson(document, is_live))
            }
            Material::Set { link } => Ok(Plan::of_set(Set::from_link(&link)?)),
            Material::Experiment { .. } if !is_live => Err("An experiment runs only live.".into()),
            Material::Experiment { question, fields } => {
                let pool = Pool::from_fields(&Fields::parse(&fields)).map_err(|it| it.message)?;
                let steps = vec![Step::Pool { question, pool: Box::new(pool) }];
                Ok(Plan { title: "Pooled experiment".to_owned(), steps, ..Plan::default() })
            }
        }
    }

    fn of_set(set: Set) -> Plan {
        let asked = set.items.iter().zip(0..).map(|(item, step)| Asked {
            title: format!("Question {}", step + 1),
            label: format!("Q{}", step + 1),
            step,
            marks: item.marks,
            skill: item.source.kind().title().to_owned(),
            is_written: item.is_written(),
            own_mistakes: if let Source::Own(own) = &item.source {
                own.mistakes()
            } else {
                Vec::new()
            },
            block: None,
        });
        Plan {
            title: set.title.clone(),
            steps: set.items.iter().map(|_| Step::Question).collect(),
            questions: asked.collect(),
            marks_from: set.marks_from,
            blocks: Vec::new(),
            fingerprint: set.fingerprint(),
            set: Some(set),
        }
    }

    fn of_lesson(document: Document, is_live: bool) -> Plan {
        let mut plan = Plan {
            title: document.title.clone(),
            // A lesson shows its answers to anyone who has tried.
            marks_from: MarksFrom::First,
            fingerprint: checksum(document.source.text.as_bytes()),
            ..Plan::default()
        };
        let add_pools = |plan: &mut Plan, steps_so_far| {
            let pools =
                document.pools.iter().filter(|it| is_live && it.after_steps == steps_so_far);
            plan.steps.extend(pools.map(|it| Step::Pool {
                question: it.question.clone(),
                pool: Box::new(it.pool.clone()),
            }));
        };
        add_pools(&mut plan, 0);
        for (blocks, steps_so_far) in document.steps().zip(1..) {
            let start = plan.blocks.len();
            blocks.iter().for_each(|block| plan.add_block(block.clone()));
            plan.steps.push(Step::Blocks(start..plan.blocks.len()));
            add_pools(&mut plan, steps_so_far);
        }
        plan
    }

    fn add_block(&mut self, mut block: Block) {
        match &mut block {
            // A tab keeps figures by their ids, and every lesson of a class has the same address.
            Block::Figure(island) | Block::Captioned(island, _) => {
                island.id = format!("{}-{:x}", island.id, self.fingerprint);
            }
            Block::Question(exercise) => self.questions.push(Asked {
                title: exercise.title.clone(),
                label: exercise
                    .title
                    .replace("Question ", "Q")
                    .chars()
                    .take(match exercise.role {
                        Role::Numbered => usize::MAX,
                        _ => 1,
                    })
                    .collect(),
                step: self.steps.len() as u32,
                marks: u32::from(exercise.role != Role::Prediction),
                skill: exercise.kind.map_or(self.title.as_str(), |kind| kind.title()).to_owned(),
                is_written: false,
                own_mistakes: Vec::new(),
                block: Some(self.blocks.len()),
            }),
            _ => {}
        }
        self.blocks.push(block);
    }

    pub fn exercise(&self, question: usize) -> Option<&Exercise> {
        let Block::Question(exercise) = &self.blocks[self.questions[question].block?] else {
            return None;
        };
        Some(exercise)
    }

    pub fn marks(&self) -> u32 {
        self.questions.iter().map(|it| it.marks).sum()
    }

    pub fn last_step(&self) -> u32 {
        self.steps.len().saturating_sub(1) as u32
    }

    /// The indexes of the questions in a step.
    pub fn questions_in(&self, step: u32) -> impl Iterator<Item = usize> {
        (0..self.questions.len()).filter(move |&index| self.questions[index].step == step)
    }

    pub fn pool_in(&self, step: u32) -> Option<&Pool> {
        if let Step::Pool { pool, .. } = self.steps.get(step as usize)? { Some(pool) } else { None }
    }

    pub fn gives_feedback_at_once(&self) -> bool {
        self.set.as_ref().is_none_or(|set| set.feedback == Feedback::AtOnce)
    }

    /// A live class has one variant, so that its answers can be compared.
    pub fn variant_for(&self, activity: &Activity, seat: u32) -> u32 {
        let varied = self.set.as_ref().filter(|it| it.has_variants() && activity.live().is_none());
        varied.map_or(1, |set| (seat - 1) % set.variants + 1)
    }

    pub fn deal(&self, variant: u32) -> Result<Vec<Task>, String> {
        if let Some(set) = &self.set {
            let tasks = set.variant(variant).map(|it| it.tasks);
            return tasks.map_err(|error| format!("This set has a fault. {error}"));
        }
        let task = |(index, asked): (usize, &Asked)| {
            let Exercise { key, solution, .. } = self.exercise(index)?;
            let authored = Authored { key: key.clone(), solution: solution.clone() };
            let question = Posed::Authored(Box::new(authored));
            Some(Task { question, key: key.clone(), wording: String::new(), marks: asked.marks })
        };
        Ok(self.questions.iter().enumerate().filter_map(task).collect())
    }
}

pub type Tasks = Arc<[Task]>;

/// Plans and variants by the digest of their material, so classes that run one lesson share them.
pub struct Plans {
    plans: Cache<Result<Arc<Plan>, String>>,
    variants: Cache<Result<Tasks, String>>,
}

impl Default for Plans {
    fn default() -> Plans {
        Plans {
            plans: Cache::new(MAX_ENTRIES, MAX_BYTES),
            variants: Cache::new(MAX_ENTRIES, MAX_BYTES),
        }
    }
}

impl Plans {
    pub fn plan(&self, site: &Site, db: ClassDb<'_>, activity: &Activity) -> Outcome<Arc<Plan>> {
        let is_live = activity.live().is_some();
        let name = format!("{} {is_live}", activity.digest);
        if let Some(plan) = self.plans.get(&name) {
            return plan.map_err(ClassError::Entry);
        }
        let material = db.material(activity)?;
        let make = || (Plan::new(site, &material, is_live).map(Arc::new), 8 * material.len());
        self.plans.get_or_make(name, make).ok_or(ClassError::Busy)?.map_err(ClassError::Entry)
    }

    /// A variant that cannot be dealt gives way to the first, which was tried before it was set.
    pub fn tasks(&self, plan: &Plan, activity: &Activity, variant: u32) -> Outcome<Tasks> {
        let make = || {
            let tasks = plan.deal(variant).or_else(|_| plan.deal(1));
            let bytes = tasks.iter().flatten().map(|task| 4 * task.key.to_line().len()).sum();
            (tasks.map(Tasks::from), bytes)
        };
        let tasks = self.variants.get_or_make(format!("{} {variant}", activity.digest), make);
        tasks.ok_or(ClassError::Busy)?.map_err(ClassError::Entry)
    }
}
