//! Serves `/leaders`, and answers its forms.

use axum::body::Bytes;
use axum::extract::State;
use axum::http::request::Parts;
use axum::response::{Html, IntoResponse, Redirect, Response};
use leptos::prelude::AnyView;

use super::guest::Guest;
use super::{RankedError, RankedState, now};
use crate::form::Fields;
use crate::server::compression::gzip_response;
use crate::server::ranked::leaders::{Deletion, Done, Own, Renaming, View, field};
use crate::server::sender::Sender;
use crate::server::store::{GuestKey, Name, Period, RunId};
use crate::site::{self, Site};

pub const MAX_FORM_BYTES: usize = 32 << 10;

pub async fn show(State(state): State<RankedState>, request: Parts) -> Response {
    let answer = async {
        let Ok(ranked) = state.ranked() else {
            return draw(&state, &request, Site::no_leaderboard).await;
        };
        ranked.limits.admit(&request)?;
        let query = Fields::parse(request.uri.query().unwrap_or_default());
        let guest = Guest::of(&request.headers).map(Guest::key);
        match query.get(field::DELETE) {
            Some(which) => {
                confirm(&state, &request, guest.ok_or(RankedError::NoCookie)?, which).await
            }
            None => board(&state, &request, read_view(&query)?, guest, None).await,
        }
    };
    or_explain(&state, &request, answer.await).await
}

pub async fn change(State(state): State<RankedState>, request: Parts, body: Bytes) -> Response {
    or_explain(&state, &request, apply(&state, &request, &body).await).await
}

async fn apply(state: &RankedState, request: &Parts, body: &[u8]) -> Result<Response, RankedError> {
    let ranked = state.ranked()?;
    if Sender::of(&request.headers) == Sender::Foreign {
        return Err(RankedError::CrossSite);
    }
    let address = ranked.limits.admit(request)?;
    let form = Fields::parse(&String::from_utf8_lossy(body));
    let guest = Guest::of(&request.headers).ok_or(RankedError::StaleForm)?.key();
    ranked.storage.signer().await?.check_form(form.get(field::TOKEN).unwrap_or(""), guest)?;

    let done = match (form.get(field::DELETE), form.get(field::NAME)) {
        (Some(which), _) => {
            let run = read_deletion(which)?;
            let deleting = ranked.storage.with_store(move |store| match run {
                Some(run) => store.delete_run(guest, run),
                None => store.forget(guest).map(|()| true),
            });
            deleting.await?.then_some(Done::Deleted).ok_or(RankedError::NotYours)?
        }
        (None, Some(typed)) => {
            let name = (!typed.trim().is_empty()).then(|| typed.parse::<Name>()).transpose();
            let name = match name {
                Ok(name) => name,
                Err(why) => {
                    let failed = Renaming { typed: typed.to_owned(), why: why.to_string() };
                    let page =
                        board(state, request, View::default(), Some(guest), Some(failed)).await?;
                    return Ok(RankedError::BadInput(why.to_string()).with_body(page));
                }
            };
            ranked.limits.store(address, typed.len())?;
            ranked.storage.with_store(move |store| store.rename(guest, name.as_ref())).await?;
            Done::Renamed
        }
        (None, None) => return Err(RankedError::StaleForm),
    };
    let view = View { done: Some(done), ..View::default() };
    Ok(Redirect::to(&view.own_url(&state.site.base)).into_response())
}

async fn board(
    state: &RankedState,
    request: &Parts,
    view: View,
    guest: Option<GuestKey>,
    failed: Option<Renaming>,
) -> Result<Response, RankedError> {
    let (storage, period) = (&state.ranked()?.storage, period_of(view));
    let signer = storage.signer().await?;
    let reading = storage.with_store(move |store| {
        let profile = guest.map(|guest| store.profile(guest, period, view.own_page)).transpose()?;
        Ok((store.standings(period, view.page)?, profile))
    });
    let (standings, profile) = reading.await?;
    let own = guest.zip(profile);
    let own = own.map(|(guest, profile)| Own { profile, token: signer.form_token(guest), failed });
    draw(state, request, move |site| site.leaders(view, &standings, own)).await
}

async fn confirm(
    state: &RankedState,
    request: &Parts,
    guest: GuestKey,
    which: &str,
) -> Result<Response, RankedError> {
    let (storage, run) = (&state.ranked()?.storage, read_deletion(which)?);
    let reading = storage.with_store(move |store| match run {
        Some(run) => Ok(store.own_run(guest, run)?.map(Deletion::One)),
        None => Ok(Some(Deletion::All(store.profile(guest, Period::ALL_TIME, 1)?.run_count))),
    });
    let deletion = reading.await?.ok_or(RankedError::NotYours)?;
    let token = storage.signer().await?.form_token(guest);
    draw(state, request, move |site| site.confirm_deletion(&deletion, token)).await
}

async fn draw(
    state: &RankedState,
    request: &Parts,
    page: impl FnOnce(&Site) -> AnyView + Send + 'static,
) -> Result<Response, RankedError> {
    let (site, headers) = (state.site, request.headers.clone());
    let html = move || Html(site::render(page(site))).into_response();
    Ok(state.pools.light.run(move || gzip_response(html(), &headers)).await?)
}

/// The answer, or a page of the leaderboard's that says why there is none.
pub async fn or_explain(
    state: &RankedState,
    request: &Parts,
    answer: Result<Response, RankedError>,
) -> Response {
    match answer {
        Ok(response) => response,
        Err(busy @ RankedError::Busy) => busy.into_response(),
        Err(error) => {
            let why = error.to_string();
            let page = draw(state, request, move |site| site.leaders_problem(&why)).await;
            page.map(|page| error.with_body(page)).into_response()
        }
    }
}

/// One run, or `None` for all of them.
fn read_deletion(which: &str) -> Result<Option<RunId>, RankedError> {
    (which != field::ALL).then(|| which.parse().map_err(|_| RankedError::NotYours)).transpose()
}

pub fn read_view(query: &Fields) -> Result<View, RankedError> {
    View::read(query).map_err(RankedError::BadInput)
}

pub fn period_of(view: View) -> Period {
    if view.is_weekly { Period::week_of(now()) } else { Period::ALL_TIME }
}
