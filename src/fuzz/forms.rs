//! Works a form from a script: a link's query on the first line, then a submitted page on each.

use std::rc::Rc;

use crate::engine::odds::Budget;
use crate::engine::simulation::coach::Work;
use crate::features::{ModelKind, Page, PageContext};
use crate::form::{self, COMMAND, Fields, Scope};
use crate::site;
use crate::site::markup::{assert_inert, tags};
use crate::teaching::jobs::{self, JobLimits};
use crate::ui::AnyInteractive;

const MOST_SUBMISSIONS: usize = 6;
/// Enough to reach each report, and little enough to try many links.
const JOB_LIMITS: JobLimits =
    JobLimits { look_ahead: Budget(50_000), race: 500_000, advice: Work(100) };

/// A page or a figure to work.
pub struct FormDriver {
    pub kind: ModelKind,
    pub spec: String,
}

impl FormDriver {
    /// `set` is the packed set of a link that names none.
    pub fn page(page: Page<'_>, set: &str) -> FormDriver {
        let context = PageContext {
            seed: 7,
            has_leaderboard: true,
            set: set.to_owned(),
            ..PageContext::default()
        };
        FormDriver { kind: page.kind().unwrap(), spec: context.to_spec().to_string() }
    }

    pub fn run(&self, script: &str) {
        let mut lines = script.lines().map(Fields::parse);
        let mut model = self.open(&lines.next().unwrap_or_default());
        for sent in lines.take(MOST_SUBMISSIONS) {
            form::submit(&mut *model, &Scope::default(), &sent, 7);
        }
        assert_inert(&html(&mut *model));

        // Opening may mend a state or drop a refusal. From then on a reload changes nothing.
        let reload = |saved: Fields| self.open(&Fields::parse(&saved.to_string())).save();
        let saved = reload(model.save());
        assert_eq!(reload(saved.clone()), saved, "a reload changes the state");
    }

    /// The link by itself, and with each sort of button and control that its page has.
    pub fn seeds(&self, link: &str) -> Vec<String> {
        let (mut seeds, mut sorts) = (vec![link.to_owned()], Vec::new());
        for tag in tags(&html(&mut *self.open(&Fields::parse(link)))) {
            let sent = match (tag.get("name"), tag.get("value")) {
                (Some(COMMAND), Some(command)) => format!("{COMMAND}={command}"),
                (Some(control), _) => format!("{control}=4"),
                _ => continue,
            };
            let sort = sent.replace(|letter: char| letter.is_ascii_digit(), "");
            if !sorts.contains(&sort) {
                sorts.push(sort);
                seeds.push(format!("{link}\n{sent}"));
            }
        }
        seeds
    }

    fn open(&self, saved: &Fields) -> Box<dyn AnyInteractive> {
        (self.kind.open)(&self.spec, saved).unwrap()
    }
}

fn html(model: &mut dyn AnyInteractive) -> String {
    model.take_reports(&mut |job| Some(jobs::run(job, JOB_LIMITS, Rc::new(|_| ()))));
    site::render(model.view(&Scope::default()))
}
