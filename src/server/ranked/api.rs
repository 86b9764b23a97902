//! The JSON routes: start a run, submit it, and read the leaderboard.

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::guest::Guest;
use super::page::{period_of, read_view};
use super::token::Token;
use super::validate::{SentRun, Validated};
use super::{Ranked, RankedError, RankedState, now};
use crate::form::Fields;
use crate::server::address::Address;
use crate::server::sender::{self, Sender};
use crate::server::store::{Leader, NewRun};

/// Writes nothing: the token holds all that the server will need.
pub async fn start(
    State(state): State<RankedState>,
    request: Parts,
) -> Result<Response, RankedError> {
    let ranked = state.ranked()?;
    admit_post(ranked, &request)?;
    let known = Guest::of(&request.headers);
    let (guest, token) = (known.map_or_else(Guest::new, Ok)?, Token::new(now())?);
    let text = ranked.storage.signer().await?.write(token, guest.key());
    let cookie = known.is_none().then(|| guest.cookie(&state.site.base, &request.headers));
    let answer = json!({ "token": text, "seed": token.seed, "expires": token.id.expires });
    Ok((cookie, Json(answer)).into_response())
}

pub async fn submit(
    State(state): State<RankedState>,
    request: Parts,
    body: Bytes,
) -> Result<Response, RankedError> {
    let ranked = state.ranked()?;
    let address = admit_post(ranked, &request)?;
    if request.headers.contains_key(CONTENT_TYPE) && !sender::is_json(&request.headers) {
        return Err(RankedError::NotJson);
    }
    let (guest, signer) = (Guest::of(&request.headers), ranked.storage.signer().await?);
    let check = move || -> Result<_, RankedError> {
        let submission = SentRun::parse(&body)?;
        let (guest, at) = (guest.ok_or(RankedError::NoCookie)?, now());
        let token = signer.read(&submission.token, guest.key(), at)?;
        let Validated { claimed, figures, replay } = submission.validate(token.seed)?;
        Ok((guest, NewRun { token: token.id, guest: guest.key(), at, claimed, figures, replay }))
    };
    let (guest, run) = ranked.validators.run(check).await??;
    ranked.limits.store(address, run.replay.len())?;
    let receipt = ranked.storage.submit(run).await?;
    // Renewed, so that a guest can delete a run for a year after playing it.
    Ok((guest.cookie(&state.site.base, &request.headers), Json(receipt)).into_response())
}

pub async fn leaders(
    State(state): State<RankedState>,
    request: Parts,
) -> Result<Json<Value>, RankedError> {
    let ranked = state.ranked()?;
    ranked.limits.admit(&request)?;
    let query = Fields::parse(request.uri.query().unwrap_or_default());
    if query.get("game").is_some_and(|game| game != "2048") {
        return Err(RankedError::BadInput("The only ranked game is game=2048.".to_owned()));
    }
    let view = read_view(&query)?;
    let standings =
        ranked.storage.with_store(move |store| store.standings(period_of(view), view.page)).await?;
    let entry = |Leader { rank, run }: &Leader| {
        json!({
            "rank": rank, "name": run.name, "score": run.figures.score,
            "max_tile": run.figures.max_tile, "moves": run.figures.moves, "date": run.date,
            "run": run.id,
        })
    };
    let leaders: Vec<_> = standings.leaders.iter().map(entry).collect();
    let (pages, guests) = (standings.pages(), standings.guests);
    Ok(Json(json!({ "leaders": leaders, "page": view.page, "pages": pages, "guests": guests })))
}

/// Another site's posts are refused first, so that they cannot use up a class's allowance.
fn admit_post(ranked: &Ranked, request: &Parts) -> Result<Address, RankedError> {
    match Sender::of(&request.headers) {
        Sender::Own => ranked.limits.admit(request),
        Sender::Unknown if sender::is_json(&request.headers) => ranked.limits.admit(request),
        Sender::Unknown | Sender::Foreign => Err(RankedError::CrossSite),
    }
}
