//! Classes: live lessons, homework and the markbook. `docs/classes.md` describes them.
//!
//! The server draws every page and marks every answer, so a pupil's browser never holds a key. The
//! database is the only state, so a restart loses nothing.

mod answer;
pub mod dates;
mod error;
mod guesses;
mod material;
mod options;
mod plan;
mod pupil;
mod report;
mod secrets;
mod teacher;
#[cfg(test)]
mod tests;
mod updates;
mod view;
mod visit;
mod writer;

use std::sync::Arc;

use axum::Router;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};

use self::error::ClassError;
use self::guesses::Guesses;
pub use self::options::ClassOptions;
use self::plan::Plans;
use self::updates::{Audience, Updates};
use self::visit::Visit;
use self::writer::Writer;
use super::address::{Address, Proxies};
use super::allowance::Allowance;
use super::blocking_pool::BlockingPool;
use super::compression::gzip_response;
use super::headers::never_stored;
use super::page_request::PageRequest;
use super::pools::Pools;
use super::refusal::Refusal;
use super::storage::Storage;
use super::store::classes::{ClassDb, ClassId};
use crate::site::{Page, Site};
use crate::teaching::effort::{self, Effort};

pub const MAX_SEATS: u32 = 500;
/// Live lessons and homework together.
pub const MAX_ACTIVITIES: u32 = 300;
/// One class's materials and answers.
pub const MAX_CLASS_BYTES: i64 = 50_000_000;

/// What classes need. [`ClassOptions::open`] makes it.
pub struct Classes {
    storage: Arc<Storage>,
    options: ClassOptions,
    proxies: Proxies,
    /// Its threads mostly wait for the disk, so it has more than there are cores.
    pool: BlockingPool,
    writer: Writer,
    plans: Plans,
    updates: Arc<Updates>,
    guesses: Guesses,
    new_classes: Allowance<Address>,
    /// By class and seat. The teacher is seat 0.
    posts: Allowance<(ClassId, u32)>,
    /// Mixed into new secrets, so that a form's contents alone do not give them.
    salt: [u8; 32],
}

type Outcome<T> = Result<T, ClassError>;
type Handler = fn(&Visit<'_>) -> Outcome<Response>;

impl Classes {
    pub fn updates(&self) -> Arc<Updates> {
        Arc::clone(&self.updates)
    }

    /// Runs `query` on one snapshot. With no database, nothing is found.
    fn find<T>(&self, query: impl FnOnce(ClassDb<'_>) -> Outcome<Option<T>>) -> Outcome<Option<T>> {
        self.storage.store.read_classes(query)?.unwrap_or(Ok(None))
    }

    /// The same, for a visitor whose class is known to be there.
    fn read<T>(&self, query: impl FnOnce(ClassDb<'_>) -> Outcome<T>) -> Outcome<T> {
        self.storage.store.read_classes(query)?.ok_or(ClassError::Gone)?
    }

    /// Refuses to add to a class, or to a server, that has stored its share.
    fn check_room(db: ClassDb<'_>, class: ClassId, options: ClassOptions) -> Outcome<()> {
        options.check_server_room(db)?;
        (db.usage(class)?.bytes < MAX_CLASS_BYTES).then_some(()).ok_or(ClassError::ClassFull)
    }
}

/// What every request for a class's page shares.
struct Routes {
    site: &'static Site,
    pools: &'static Pools,
    classes: Option<Classes>,
}

/// Adds the pages of classes to `pages`. With no `classes`, they say that there are none.
pub fn add_routes(
    pages: Router,
    site: &'static Site,
    pools: &'static Pools,
    classes: Option<Classes>,
) -> Router {
    let routes: &'static Routes = Box::leak(Box::new(Routes { site, pools, classes }));
    let form = |page, handler: Handler| {
        let respond = move |request| routes.respond(page, handler, request);
        (page, get(respond).post(respond))
    };
    let events =
        |page, audience| (page, get(move |request| routes.stream(page, audience, request)));
    let mut own: Vec<(Page<'_>, MethodRouter)> = vec![
        form(Page::Classes, teacher::front::respond),
        form(Page::OpenClass, teacher::front::open_link),
        form(Page::ClassDownload, teacher::download::respond),
        events(Page::TeacherEvents, Audience::Teacher),
        form(Page::Join, pupil::join::respond),
        form(Page::Seat, pupil::respond),
        form(Page::SeatHomework, pupil::respond),
        events(Page::SeatEvents, Audience::Pupils),
    ];
    own.extend(teacher::PAGES.map(|(page, _)| form(page, teacher::respond)));
    own.into_iter().fold(pages, |pages, (page, route)| pages.route(&site.base.page(page), route))
}

impl Routes {
    /// A handler asks for a plan or a variant before it changes anything. If that has yet to be
    /// made, the request starts again among the costly work, where it holds up no answers.
    async fn respond(
        &'static self,
        page: Page<'static>,
        handler: Handler,
        request: PageRequest,
    ) -> Response {
        let request = Arc::new(request);
        let attempt = move || {
            let response = self.answer(page, handler, &request);
            never_stored(gzip_response(response, &request.head.headers))
        };
        let pool = self.classes.as_ref().map_or(&self.pools.light, |classes| &classes.pool);
        let first = attempt.clone();
        let response = match pool.run(move || effort::within(Effort::Light, first)).await {
            Ok((_, Some(_))) => self.pools.moderate.run(attempt).await,
            first => first.map(|(response, _)| response),
        };
        response.unwrap_or_else(|error| never_stored(Refusal::from(error).into_response()))
    }

    fn answer(
        &'static self,
        page: Page<'static>,
        handler: Handler,
        request: &PageRequest,
    ) -> Response {
        let form = match visit::posted_form(request) {
            Ok(form) => form,
            Err(refusal) => return refusal.into_response(),
        };
        let Some(classes) = &self.classes else {
            return view::refusal(self.site, page, &ClassError::Off, form);
        };
        let visit = Visit::new(self.site, classes, page, request, form);
        visit.check_sender().and_then(|()| handler(&visit)).unwrap_or_else(|error| {
            if let ClassError::Store(error) = &error {
                classes.storage.report(error);
            }
            view::refusal(self.site, page, &error, form)
        })
    }

    async fn stream(
        &'static self,
        page: Page<'static>,
        audience: Audience,
        request: PageRequest,
    ) -> Response {
        let open = async {
            let classes = self.classes.as_ref().ok_or(ClassError::Off)?;
            let identify = move || {
                let visit = Visit::new(self.site, classes, page, &request, None);
                match audience {
                    Audience::Teacher => visit.teacher().map(|it| it.class.id),
                    Audience::Pupils => visit.pupil().map(|it| it.class.id),
                }
            };
            let class = classes.pool.run(identify).await.map_err(|_| ClassError::Busy)??;
            classes.updates.stream(class, audience)
        };
        never_stored(open.await.unwrap_or_else(|error| error.with_body(error.to_string())))
    }
}
