//! Ranked play, through the whole router but without a socket.

mod api;
mod page;

use std::cell::RefCell;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{HeaderMap, Request};
use clap::{Args, Command, FromArgMatches};
use serde_json::{Value, json};
use tower::ServiceExt;

use super::validated_score;
use crate::server::DataOptions;
use crate::server::pools::Pools;
use crate::server::routes::router;
use crate::server::store::tests::Scratch;
use crate::site::Site;

/// Every test runs under a base path.
const BASE: &str = "/maths";

fn serve(data: &Scratch, flags: &[&str]) -> Router {
    let arguments = [&["serve", "--data", data.0.to_str().unwrap()], flags].concat();
    let matches = DataOptions::augment_args(Command::new("serve")).get_matches_from(arguments);
    let services = DataOptions::from_arg_matches(&matches).unwrap().open().unwrap();
    router(Site::new(BASE.parse().unwrap()).unwrap(), Pools::new(), services, Duration::MAX)
}

#[derive(Debug)]
struct Answer {
    status: u16,
    headers: HeaderMap,
    body: String,
}

impl Answer {
    #[track_caller]
    fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    fn assert_error(&self, status: u16, cause: &str) {
        let error = serde_json::from_str::<Value>(&self.body).unwrap()["error"].to_string();
        assert!(self.status == status && error.contains(cause), "{self:?}");
    }

    #[track_caller]
    fn assert_page(&self, status: u16, text: &str) {
        assert!(self.status == status && self.body.contains(text), "{self:?}");
    }
}

/// A client with a cookie jar.
struct Visitor {
    app: Router,
    cookie: RefCell<String>,
}

impl Visitor {
    fn new(app: &Router) -> Visitor {
        Visitor { app: app.clone(), cookie: RefCell::default() }
    }

    async fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> Answer {
        let mut request = Request::builder().method(method).uri(format!("{BASE}{path}"));
        request = request.header("host", "192.168.1.5:3000");
        request = request.header("cookie", format!("other=1; {}", self.cookie.borrow()));
        request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let request = request.body(Body::from(body.to_owned())).unwrap();
        let (parts, body) = self.app.clone().oneshot(request).await.unwrap().into_parts();
        let body = String::from_utf8(to_bytes(body, usize::MAX).await.unwrap().into()).unwrap();
        let answer = Answer { status: parts.status.as_u16(), headers: parts.headers, body };
        if let Some((cookie, _)) = answer.header("set-cookie").split_once(';') {
            self.cookie.replace(cookie.to_owned());
        }
        answer
    }

    async fn get(&self, path: &str) -> Answer {
        self.send("GET", path, &[], "").await
    }

    async fn submit(&self, run: &impl ToString) -> Answer {
        let json = [("content-type", "application/json; charset=utf-8")];
        self.send("POST", "/api/run/submit", &json, &run.to_string()).await
    }

    /// Starts a run and goes round the directions, giving an honest submission.
    async fn play(&self, presses: usize) -> Value {
        let start = self.send("POST", "/api/run/start", &[], "").await.json();
        let press =
            |at| json!({ "d": (["L", "D", "R", "U"][at % 4]), "src": (["key", "swipe"][at % 2]) });
        let moves: Vec<_> = (0..presses).map(press).collect();
        let mut run = json!({ "token": start["token"], "moves": moves, "score": 0 });
        let seed = start["seed"].as_u64().unwrap().try_into().unwrap();
        run["score"] = validated_score(seed, run.to_string().as_bytes()).unwrap().0.into();
        run
    }
}

fn with(run: &Value, field: &str, value: Value) -> Value {
    let mut changed = run.clone();
    changed[field] = value;
    changed
}
