//! What a teacher sets: a lesson, a set or an experiment, whole, so that it never changes afterwards.

use serde::{Deserialize, Serialize};

use super::visit::Visit;
use super::{ClassError, Outcome};
use crate::form::{Fields, names, upload};
use crate::site::lesson::Source;
use crate::site::{Page, Site};
use crate::teaching::pool::Pool;
use crate::teaching::sets::{Set, file, link, ready};

/// The fields of the form that chooses it.
pub const WHAT: &str = "what";
pub const FILE: &str = "file";
pub const OWN_SET: &str = "own-set";
pub const OWN_EXPERIMENT: &str = "own-experiment";

names! {
    /// Each is also the name of its field.
    #[derive(Copy)]
    pub enum ExperimentField {
        Bag = "bag",
        Draws = "draws",
        Replace = "replace",
        Event = "event",
        Trials = "trials",
    }
}

/// As JSON, it is part of the database's format.
#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Material {
    Lesson(Source),
    Set { link: String },
    Experiment { question: String, fields: String },
}

/// A heading, and the value and label of each thing that the site offers under it.
pub fn offers(site: &Site, is_live: bool) -> Vec<(&'static str, Vec<(String, String)>)> {
    let (mut lessons, mut sets, mut experiments) = (Vec::new(), Vec::new(), Vec::new());
    for (number, lesson) in (1..).zip(&site.course.lessons) {
        let (slug, title) = (lesson.slug(), &lesson.document.title);
        lessons.push((format!("lesson:{slug}"), format!("Lesson {number}: {title}")));
        sets.extend(
            ready::for_lesson(slug)
                .map(|_| (format!("set:{slug}"), format!("Set {number}: {title}"))),
        );
        let pools = lesson.document.pools.iter().enumerate();
        experiments
            .extend(pools.map(|(at, it)| (format!("pool:{slug}:{at}"), it.question.clone())));
    }
    sets.push((OWN_SET.to_owned(), "My own set…".to_owned()));
    experiments.push((OWN_EXPERIMENT.to_owned(), "My own bag of counters…".to_owned()));
    match is_live {
        true => vec![("Lessons", lessons), ("Sets", sets), ("Pooled experiments", experiments)],
        false => vec![("Sets", sets), ("Lessons", lessons)],
    }
}

impl Material {
    /// What the teacher's form names.
    pub fn chosen(visit: &Visit<'_>) -> Outcome<Material> {
        let lesson = |slug| Some(&visit.site.course.article(Page::Lesson(slug))?.document);
        let offered = match visit.text(WHAT).split(':').collect::<Vec<_>>()[..] {
            [OWN_SET] => return own_set(visit).map(|set| Material::Set { link: set.to_link() }),
            [OWN_EXPERIMENT] => return own_experiment(visit),
            ["lesson", slug] => lesson(slug).map(|it| Material::Lesson(it.source.clone())),
            ["set", slug] => ready::for_lesson(slug)
                .and_then(|text| file::read(text).ok())
                .map(|set| Material::Set { link: set.to_link() }),
            ["pool", slug, index] => {
                let pool = lesson(slug).and_then(|it| it.pools.get(index.parse::<usize>().ok()?));
                pool.map(|it| Material::Experiment {
                    question: it.question.clone(),
                    fields: it.fields.to_string(),
                })
            }
            _ => None,
        };
        offered.ok_or(ClassError::entry("Choose a lesson or a set from the list."))
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("a material is plain data")
    }
}

fn own_set(visit: &Visit<'_>) -> Outcome<Set> {
    let ((text, refusals), link) = (upload::read(visit.text(FILE)), visit.text(link::FIELD).trim());
    let set = match (refusals.into_iter().next(), text.is_empty(), link.is_empty()) {
        (Some(refusal), ..) => Err(refusal),
        (_, false, _) => {
            file::read(&text).map_err(|fault| format!("The file has a fault. {fault}"))
        }
        (.., false) => Set::from_link(link),
        _ => Err("Paste your set’s link, or choose its file.".to_owned()),
    };
    set.map_err(ClassError::Entry)
}

fn own_experiment(visit: &Visit<'_>) -> Outcome<Material> {
    use ExperimentField::*;
    let mut fields = Fields::default();
    for name in [Bag, Draws, Replace, Event, Trials].map(|it| crate::form::wire::Wire::write(&it)) {
        fields.push(&name, visit.text(&name));
    }
    let pool = Pool::from_fields(&fields).map_err(|problem| ClassError::Entry(problem.message))?;
    Ok(Material::Experiment {
        question: format!("What is {}?", pool.event),
        fields: fields.to_string(),
    })
}
