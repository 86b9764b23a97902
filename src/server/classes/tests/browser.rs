//! A browser without JavaScript: it keeps cookies, sends a page's own forms and follows redirects.

use std::cell::RefCell;
use std::collections::BTreeMap;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{HeaderMap, Request};
use axum::response::Response;
use quick_xml::escape::unescape;
use tower::ServiceExt;

use super::BASE;
use crate::form::Fields;
use crate::site::markup::{assert_inert, tags};

#[derive(Clone)]
pub struct Browser {
    pub app: Router,
    pub cookies: RefCell<BTreeMap<String, String>>,
    /// What it adds to every request.
    pub headers: Vec<(&'static str, &'static str)>,
}

pub struct Page {
    /// Below the base path, after any redirect.
    pub url: String,
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
}

impl Browser {
    pub fn new(app: &Router) -> Browser {
        Browser { app: app.clone(), cookies: RefCell::default(), headers: Vec::new() }
    }

    /// The answer to one request, unread.
    pub async fn request(&self, url: &str, form: Option<&Fields>) -> Response {
        let cookies = Vec::from_iter(
            self.cookies.borrow().iter().map(|(name, value)| format!("{name}={value}")),
        );
        let request = Request::builder().method(if form.is_some() { "POST" } else { "GET" });
        let request = request
            .uri(format!("{BASE}{url}"))
            .header("host", "school.example")
            .header("cookie", cookies.join("; "));
        let request = self
            .headers
            .iter()
            .fold(request, |request, &(name, value)| request.header(name, value));
        let body = Body::from(form.map(Fields::to_string).unwrap_or_default());
        self.app.clone().oneshot(request.body(body).unwrap()).await.unwrap()
    }

    pub async fn send(&self, url: &str, form: Option<&Fields>) -> Page {
        let (head, body) = self.request(url, form).await.into_parts();
        for cookie in head.headers.get_all("set-cookie") {
            let (name, value) =
                cookie.to_str().unwrap().split(';').next().unwrap().split_once('=').unwrap();
            self.cookies.borrow_mut().insert(name.to_owned(), value.to_owned());
        }
        if let Some(next) = head.headers.get("location") {
            let next =
                next.to_str().unwrap().strip_prefix(BASE).unwrap().split('#').next().unwrap();
            return Box::pin(self.send(next, None)).await;
        }
        let body = String::from_utf8(to_bytes(body, usize::MAX).await.unwrap().into()).unwrap();
        if body.starts_with("<!DOCTYPE") {
            assert_inert(&body);
        }
        Page { url: url.to_owned(), status: head.status.as_u16(), headers: head.headers, body }
    }

    pub async fn get(&self, url: &str) -> Page {
        self.send(url, None).await
    }

    /// Opens `url`, and presses the button for `command` with `typed` in its form.
    pub async fn press(&self, url: &str, command: &str, typed: &[(&str, &str)]) -> Page {
        self.send(url, Some(&self.get(url).await.form(command, typed))).await
    }

    /// The same for a command that the page need not offer, sent with its first form.
    pub async fn force(&self, url: &str, command: &str, typed: &[(&str, &str)]) -> Page {
        let form = self.get(url).await.form("", &[typed, &[("do", command)]].concat());
        self.send(url, Some(&form)).await
    }

    pub async fn join(&self, code: &str) -> Page {
        self.press("/join", "", &[("code", code)]).await
    }
}

impl Page {
    /// What the form with a button for `command` sends. With no command, it is the first form.
    #[track_caller]
    pub fn form(&self, command: &str, typed: &[(&str, &str)]) -> Fields {
        let has_button = |form: &&str| {
            command.is_empty()
                || tags(form).any(|it| it.name == "button" && it.get("value") == Some(command))
        };
        let mut forms =
            self.body.split("<form").skip(1).map(|it| it.split("</form>").next().unwrap());
        let form =
            forms.find(has_button).unwrap_or_else(|| panic!("no {command} in {}", self.words()));
        let mut fields = Fields::default();
        for input in tags(form).filter(|it| it.name == "input") {
            let is_sent = !matches!(input.get("type"), Some("radio" | "checkbox"))
                || input.get("checked").is_some();
            if let Some(name) = input.get("name").filter(|_| is_sent) {
                fields.push(name, &unescape(input.get("value").unwrap_or("")).unwrap());
            }
        }
        fields.push("do", command);
        typed.iter().for_each(|(name, value)| fields.push(name, value));
        fields
    }

    /// The text of each element with this class, as far as its first child.
    pub fn texts_of(&self, class: &str) -> Vec<String> {
        let opening = format!("class=\"{class}\"");
        let rests = self.body.split(&opening).skip(1);
        rests.map(|it| it.split(['>', '<']).nth(1).unwrap().to_owned()).collect()
    }

    #[track_caller]
    pub fn text_of(&self, class: &str) -> String {
        self.texts_of(class).pop().unwrap_or_else(|| panic!("no {class} in {}", self.words()))
    }

    /// Its main text, with one space in the place of any tags.
    pub fn words(&self) -> String {
        let main = self.body.split_once("<main").map_or(self.body.as_str(), |(_, main)| main);
        let main = main.replace("<!--<() />-->", "");
        let texts = main.split('<').map(|it| it.split_once('>').map_or(it, |(_, text)| text));
        Vec::from_iter(texts.flat_map(str::split_whitespace)).join(" ")
    }

    #[track_caller]
    pub fn assert_has(&self, words: &str) -> &Page {
        self.assert_is(200, words)
    }

    #[track_caller]
    pub fn assert_is(&self, status: u16, words: &str) -> &Page {
        assert!(
            self.status == status && self.words().contains(words),
            "no “{words}” in {} {}",
            self.status,
            self.words()
        );
        self
    }

    /// Not even in an attribute.
    #[track_caller]
    pub fn assert_lacks(&self, texts: &[&str]) -> &Page {
        assert_eq!(self.status, 200, "{}", self.words());
        assert_eq!(texts.iter().find(|it| self.body.contains(*it)), None, "in {}", self.words());
        self
    }
}
