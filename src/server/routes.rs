//! Which page answers which path, for the pages that are computed on request.

use std::time::Duration;

use axum::Router;
use axum::handler::Handler;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, get};

use super::dispatcher::Dispatcher;
use super::forms::Submission;
use super::page_request::PageRequest;
use super::pools::Pools;
use super::refusal::Refusal;
use super::{Services, classes, export, interactive, paper, ranked};
use crate::form::{Fields, KEPT_OPEN, Scope};
use crate::site::{self, Article, Page, Site};

/// The site lives as long as the process, so handlers borrow it for `'static`.
/// `timeout` is how long a body may take to arrive.
pub fn router(mut site: Site, pools: Pools, services: Services, timeout: Duration) -> Router {
    let Services { ranked, classes, .. } = services;
    (site.has_leaderboard, site.has_classes) = (ranked.is_some(), classes.is_some());
    let site: &'static Site = Box::leak(Box::new(site));
    let pools: &'static Pools = Box::leak(Box::new(pools));
    let mut pages =
        Router::new().fallback(move |request| pools.respond(request, |it| Ok(not_found(site, it))));
    for page in site.pages() {
        let handler = match (page, page.kind(), site.course.article(page)) {
            (_, Some(kind), _) => {
                form(move |request| interactive::respond(site, pools, page, kind, request))
            }
            (.., Some(article)) => {
                form(move |request| pools.respond(request, |it| written_page(site, article, it)))
            }
            (Page::Worksheets | Page::AnswerKey | Page::PlainText, ..) => get(move |request| {
                pools.respond(request, move |it| Ok(paper::answer(site, page, it.fields()?)))
            }),
            (Page::LmsExport, ..) => get(move |request| {
                pools.respond(request, |it| Ok(export::answer(site, it.fields()?)))
            }),
            (Page::OpenAddress, ..) => get(move |request| {
                pools.respond(request, |it| {
                    Ok(Redirect::to(&site.open_pasted(it.fields()?)).into_response())
                })
            }),
            _ => continue,
        };
        pages = pages.route(&site.base.page(page), handler);
    }

    let pages = classes::add_routes(pages, site, pools, classes);
    let routes = ranked::add_routes(pages, site, pools, ranked).with_state(());
    let dispatcher: &'static _ = Box::leak(Box::new(Dispatcher::new(site, routes, timeout)));
    Router::new().fallback(move |request| dispatcher.answer(request)).with_state(())
}

/// A page with a form, which is posted back to it.
fn form<Extractors: 'static>(handler: impl Handler<Extractors, ()>) -> MethodRouter {
    get(handler.clone()).post(handler)
}

fn written_page(
    site: &Site,
    article: &Article,
    request: &PageRequest,
) -> Result<Response, Refusal> {
    if let Some(mut sent) = Submission::read(request)? {
        for island in article.document.islands() {
            let scope = Scope::new(&island.id);
            let mut model = island.open(&scope.extract(&sent.state));
            sent.apply(&scope, &mut *model);
        }
        if let Some(answer) = sent.stay_put() {
            return Ok(answer);
        }
        sent.carry(KEPT_OPEN);
        return Ok(sent.redirect(&site.base.page(article.page)).into_response());
    }
    let state = Fields::parse(request.query());
    let status = status_of(article.document.islands().any(|island| {
        let saved = Scope::new(&island.id).extract(&state);
        !saved.is_empty() && island.open(&saved).has_problem()
    }));
    Ok((status, Html(site::render(site.article(article, request.query())))).into_response())
}

fn not_found(site: &Site, request: &PageRequest) -> Response {
    let (path, query) = (request.head.uri.path(), request.head.uri.query());
    // A slash too many or too few at the end still finds the page.
    let mut paths = site.pages().into_iter().map(|page| site.base.page(page));
    let is_meant = |known: &String| known.trim_end_matches('/') == path.trim_end_matches('/');
    if let Some(meant) = paths.find(is_meant).filter(|meant| meant != path) {
        let query = query.map(|query| format!("?{query}")).unwrap_or_default();
        return Redirect::permanent(&(meant + &query)).into_response();
    }
    (StatusCode::NOT_FOUND, Html(site::render(site.not_found(path)))).into_response()
}

pub(super) fn status_of(has_problem: bool) -> StatusCode {
    if has_problem { StatusCode::BAD_REQUEST } else { StatusCode::OK }
}
