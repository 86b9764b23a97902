//! The site: which pages it has, and those that never change.

use leptos::prelude::*;

use super::shell::Shell;
use super::{BasePath, Course, Hosting, NamedSet, Page, assets};
use crate::site::lesson::LessonError;
use crate::ui::Erase;

pub struct Site {
    pub base: BasePath,
    pub course: Course,
    pub hosting: Hosting,
    pub has_leaderboard: bool,
    pub has_classes: bool,
    /// Only an export has these.
    pub sets: Vec<NamedSet>,
}

impl Site {
    pub fn new(base: BasePath) -> Result<Site, LessonError> {
        let course = Course::built_in(&base)?;
        Ok(Site {
            course,
            base,
            hosting: Hosting::Server,
            has_leaderboard: false,
            has_classes: false,
            sets: Vec::new(),
        })
    }

    /// The table of pages as it applies here, with one page for each lesson and set.
    pub fn pages(&self) -> Vec<Page<'_>> {
        let slugs = || self.course.lessons.iter().map(|lesson| lesson.slug());
        let expand = |&page: &Page<'static>| match page {
            _ if self.hosting == Hosting::Files && !page.row().is_exported => Vec::new(),
            Page::Lesson(_) => slugs().map(Page::Lesson).collect(),
            Page::Notes(_) => slugs().map(Page::Notes).collect(),
            Page::NamedSet(_) => self.sets.iter().map(|set| Page::NamedSet(&set.slug)).collect(),
            Page::Sets if self.sets.is_empty() => Vec::new(),
            page => vec![page],
        };
        Page::ALL.iter().flat_map(expand).collect()
    }

    /// How to draw `page`, if it is the same for every reader until they change something on it.
    pub fn fixed<'a>(
        &'a self,
        page: Page<'a>,
    ) -> Option<Box<dyn Fn() -> AnyView + Send + Sync + 'a>> {
        Some(match page {
            Page::WholeCourse => Box::new(|| self.whole_course()),
            Page::Glossary => Box::new(|| self.glossary()),
            Page::Curriculum => Box::new(|| self.curriculum()),
            Page::Offline => Box::new(|| self.offline()),
            Page::Sets => Box::new(|| self.set_list()),
            Page::NamedSet(slug) => {
                let set = self.sets.iter().find(|set| set.slug == slug)?;
                Box::new(|| self.named_set(set))
            }
            Page::Notes(slug) => {
                let lesson = self.course.article(Page::Lesson(slug))?;
                Box::new(|| self.notes(lesson))
            }
            _ => {
                let article = self.course.article(page)?;
                Box::new(|| self.article(article, ""))
            }
        })
    }

    /// The WebAssembly modules of these pages.
    pub fn modules<'a>(&self, pages: impl Iterator<Item = Page<'a>>) -> Vec<&'static str> {
        let kinds = |page| match (page, self.course.article(page)) {
            (_, Some(article)) => article.document.kinds(),
            (Page::NamedSet(_), _) => Vec::from_iter(Page::Pupil.kind().map(|kind| kind.name)),
            _ => Vec::from_iter(page.kind().map(|kind| kind.name)),
        };
        pages.filter_map(|page| assets::module_for(&kinds(page))).collect()
    }

    pub fn not_found(&self, path: &str) -> AnyView {
        let shown: String = path.chars().take(100).collect();
        let place = if shown.is_empty() {
            "this address".erase()
        } else {
            view! { <code>{shown}</code> }.erase()
        };
        let content = view! {
            <p>
                "Nothing lives at "{place}". If the link came in a message, check that all of it was copied. "
                "You can set up any board in "<a href=self.base.page(Page::Lab)>"the lab"</a>", or pick one of "
                <a href=self.base.page(Page::Lessons)>"the lessons"</a>"."
            </p>
        };
        self.simple(None, "Page not found", "This address is a gap.", content.erase())
    }

    pub fn simple(
        &self,
        page: Option<Page<'_>>,
        title: &str,
        lead: &str,
        content: AnyView,
    ) -> AnyView {
        let article = view! { <article><header><h1>{title.to_owned()}</h1><p class="lead">{lead.to_owned()}</p></header>{content}</article> };
        self.shell(page, title, lead).around(article.erase())
    }

    pub fn shell<'a>(
        &'a self,
        page: Option<Page<'a>>,
        title: &'a str,
        description: &'a str,
    ) -> Shell<'a> {
        Shell {
            site: self,
            hosting: self.hosting,
            page,
            title,
            description,
            kinds: Vec::new(),
            query: "",
            is_bare: false,
            privacy: page.map_or("", |page| page.row().privacy),
        }
    }
}
