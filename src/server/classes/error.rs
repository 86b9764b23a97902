//! Every way that a class says no, with its status and its sentence.

use std::time::Duration;

use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};

use super::{MAX_ACTIVITIES, MAX_CLASS_BYTES, MAX_SEATS};
use crate::server::store::StoreError;
use crate::site::BUSY;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClassError {
    #[error("This server keeps no classes. Sets still work by link and hand-in code.")]
    Off,
    /// What was typed cannot be used, and this sentence says why.
    #[error("{0}")]
    Entry(String),
    #[error(
        "This browser has no key to that class. Open your teacher’s link. If that fails too, the \
         link has been replaced or the class has been deleted."
    )]
    NotTeacher,
    #[error(
        "This browser has no seat in that class. Enter your code to join it. If that fails, ask your teacher whether the class is still there."
    )]
    NotSeated,
    #[error("No class or seat has that code. Check it, and try again.")]
    WrongCode,
    #[error("That class is locked. Ask your teacher to unlock it, or use the code on your slip.")]
    Locked,
    #[error(
        "You are in this class as {0}, and that seat has no slip. This code opens another seat, \
         without that work. Your teacher can merge the two. To go on, press Join again."
    )]
    SeatWouldBeLost(String),
    #[error("That is not in this class. It may have been deleted.")]
    Gone,
    #[error("This request came from another site, so it was refused.")]
    CrossSite,
    #[error("This form is out of date, or is not yours. Open the page again.")]
    StaleForm,
    #[error(
        "Too many wrong codes have come from your network. Try again in {} s. The code on a slip \
         still works.", seconds(.0)
    )]
    TooManyGuesses(Duration),
    #[error("Your network has made its share of classes. Try again in {} s.", seconds(.0))]
    TooManyNewClasses(Duration),
    #[error("That is too many changes at once. Try again in {} s.", seconds(.0))]
    TooOften(Duration),
    #[error("A class has at most {MAX_SEATS} seats. The teacher can remove some.")]
    NoSeatFree,
    #[error(
        "A class keeps at most {MAX_ACTIVITIES} lessons and homeworks. Delete an old one first."
    )]
    TooManyActivities,
    #[error("This server has its limit of {0} classes. Tell whoever runs it.")]
    TooManyClasses(u32),
    #[error(
        "This class has stored its limit of {} MB, so that was not saved. The teacher can delete \
         old work.", MAX_CLASS_BYTES / 1_000_000
    )]
    ClassFull,
    #[error(
        "This server has no room left for classes, so that was not saved. Tell whoever runs it."
    )]
    ServerFull,
    #[error("{BUSY}")]
    Busy,
    #[error("Classes are unavailable, because {0}. Try again later.")]
    Store(#[from] StoreError),
}

fn seconds(wait: &Duration) -> u64 {
    wait.as_secs() + 1
}

impl ClassError {
    pub fn entry(why: impl Into<String>) -> ClassError {
        ClassError::Entry(why.into())
    }

    pub fn status(&self) -> StatusCode {
        use ClassError::*;
        match self {
            Entry(_) | WrongCode => StatusCode::BAD_REQUEST,
            NotTeacher | NotSeated | Locked | CrossSite | StaleForm => StatusCode::FORBIDDEN,
            Off | Gone => StatusCode::NOT_FOUND,
            NoSeatFree | SeatWouldBeLost(_) | TooManyActivities | TooManyClasses(_) => {
                StatusCode::CONFLICT
            }
            TooManyGuesses(_) | TooManyNewClasses(_) | TooOften(_) => StatusCode::TOO_MANY_REQUESTS,
            ClassFull | ServerFull => StatusCode::INSUFFICIENT_STORAGE,
            Busy | Store(_) => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    /// Whether the same request may work later.
    pub fn may_pass(&self) -> bool {
        self.status().is_server_error() || self.status() == StatusCode::TOO_MANY_REQUESTS
    }

    /// `body` with this refusal's status, and with when to try again if that is known.
    pub fn with_body(&self, body: impl IntoResponse) -> Response {
        use ClassError::*;
        let wait = match self {
            TooManyGuesses(wait) | TooManyNewClasses(wait) | TooOften(wait) => Some(seconds(wait)),
            _ => None,
        };
        (self.status(), wait.map(|wait| [(RETRY_AFTER, wait)]), body).into_response()
    }
}
