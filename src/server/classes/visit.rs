//! One request for a class's page, and who sent it.

use axum::http::Method;
use axum::response::{IntoResponse, Redirect, Response};

use super::secrets::{Secret, Seed};
use super::{ClassError, Classes, Outcome};
use crate::features::Links;
use crate::form::wire::Wire;
use crate::form::{COMMAND, Fields};
use crate::server::address::Address;
use crate::server::cookies::{self, SetCookie};
use crate::server::now;
use crate::server::page_request::PageRequest;
use crate::server::refusal::Refusal;
use crate::server::sender::Sender;
use crate::server::store::classes::{Class, ClassId, Seat};
use crate::site::{Page, Site};

/// The names that addresses, forms and the server agree on.
pub mod field {
    pub const CLASS: &str = "class";
    pub const ACTIVITY: &str = "activity";
    pub const SEAT: &str = "seat";
    pub const STEP: &str = "step";
    pub const CODE: &str = "code";
    /// See `Secret::form_token`.
    pub const TOKEN: &str = "token";
    /// It differs in each page, so that a form which is sent twice can be told from a new one.
    pub const NONCE: &str = "nonce";
}

/// The longest that browsers keep a cookie.
const COOKIE_SECONDS: u32 = 400 * 86_400;
/// A class's last use is noted no more often, so that reading a page seldom writes.
const SECONDS_BETWEEN_USES: i64 = 3_600;

pub struct Visit<'a> {
    pub site: &'static Site,
    pub classes: &'static Classes,
    pub page: Page<'static>,
    pub query: Fields,
    /// `None` unless it was posted.
    pub form: Option<&'a Fields>,
    pub now: i64,
    request: &'a PageRequest,
}

#[derive(Clone)]
pub struct Teacher {
    pub class: Class,
    pub secret: Secret,
}

pub struct Pupil {
    pub class: Class,
    pub seat: Seat,
    pub secret: Secret,
}

/// A browser has a cookie for each class that it teaches, and for each that it sits in.
#[derive(Clone, Copy)]
pub enum Role {
    Teacher,
    Pupil,
}

impl Role {
    /// The start of its cookies' names, and the page below which they are sent.
    fn cookies(self) -> (&'static str, Page<'static>) {
        match self {
            Role::Teacher => ("tilelab_teacher_", Page::Classes),
            Role::Pupil => ("tilelab_seat_", Page::Join),
        }
    }
}

impl Teacher {
    pub fn seed(&self) -> Seed {
        Seed::unseal(self.class.sealed_seed, &self.secret)
    }

    pub fn join_code(&self) -> Secret {
        self.seed().join_code(self.class.join_issue)
    }
}

pub fn posted_form(request: &PageRequest) -> Result<Option<&Fields>, Refusal> {
    (request.head.method == Method::POST).then(|| request.fields()).transpose()
}

impl<'a> Visit<'a> {
    pub fn new(
        site: &'static Site,
        classes: &'static Classes,
        page: Page<'static>,
        request: &'a PageRequest,
        form: Option<&'a Fields>,
    ) -> Visit<'a> {
        Visit {
            site,
            classes,
            page,
            query: Fields::parse(request.query()),
            form,
            now: now(),
            request,
        }
    }

    pub fn check_sender(&self) -> Outcome<()> {
        let is_foreign = Sender::of(&self.request.head.headers) == Sender::Foreign;
        if self.form.is_some() && is_foreign { Err(ClassError::CrossSite) } else { Ok(()) }
    }

    pub fn address(&self) -> Address {
        self.classes.proxies.sender(&self.request.head)
    }

    pub fn links(&self) -> Links {
        self.site.links(&self.request.origin())
    }

    /// A field of the form, or else of the address.
    pub fn text(&self, name: &str) -> &str {
        self.form.and_then(|form| form.get(name)).or(self.query.get(name)).unwrap_or_default()
    }

    pub fn value<T: Wire>(&self, name: &str) -> Option<T> {
        T::read(self.text(name).trim())
    }

    pub fn command<T: Wire>(&self) -> Option<T> {
        T::read(self.form?.get(COMMAND)?)
    }

    /// A new secret, which is the same if this form is sent again from the same network.
    pub fn new_secret(&self, purpose: &str) -> Secret {
        let nonce = self.form.and_then(|form| form.filled(field::NONCE));
        let nonce = nonce.map_or_else(super::secrets::nonce, str::to_owned);
        Secret::derived(&self.classes.salt, &format!("{purpose} {} {nonce}", self.address().0))
    }

    /// Each class that the browser has a cookie for, with the secret in it.
    pub fn secrets(&self, role: Role) -> impl Iterator<Item = (ClassId, Secret)> {
        cookies::all(&self.request.head.headers).filter_map(move |(name, value)| {
            Some((name.strip_prefix(role.cookies().0)?.parse().ok()?, Secret::given(value)))
        })
    }

    /// The secret for the class in the address, unchecked.
    pub fn secret(&self, role: Role) -> Option<Secret> {
        let class = self.query.get(field::CLASS).and_then(ClassId::read)?;
        self.secrets(role).find(|(id, _)| *id == class).map(|(_, secret)| secret)
    }

    /// With no secret, it removes the cookie.
    pub fn cookie(&self, role: Role, class: ClassId, secret: Option<&Secret>) -> SetCookie {
        let (prefix, top) = role.cookies();
        let (value, lifetime) = secret.map_or(("", 0), |it| (it.as_str(), COOKIE_SECONDS));
        let (name, path) = (format!("{prefix}{class}"), self.site.base.page(top));
        cookies::set(&name, value, &path, lifetime, &self.request.head.headers)
    }

    pub fn teacher_with(&self, secret: Secret) -> Outcome<Option<Teacher>> {
        let class = self.classes.find(|db| Ok(db.class_of_teacher(secret.key())?))?;
        Ok(class.map(|class| Teacher { class, secret }))
    }

    pub fn pupil_with(&self, secret: Secret) -> Outcome<Option<Pupil>> {
        self.classes.find(|db| {
            let Some(seat) = db.seat_with_key(secret.key())? else { return Ok(None) };
            Ok(db.class(seat.class)?.map(|class| Pupil { class, seat, secret }))
        })
    }

    /// The teacher of the class in the address, if that is who is asking.
    pub fn teacher(&self) -> Outcome<Teacher> {
        let secret = self.secret(Role::Teacher).ok_or(ClassError::NotTeacher)?;
        let teacher = self.teacher_with(secret)?.filter(|it| self.is_about(&it.class));
        let mut teacher = teacher.ok_or(ClassError::NotTeacher)?;
        self.admit(&mut teacher.class, 0, &teacher.secret)?;
        Ok(teacher)
    }

    /// The same for a pupil.
    pub fn pupil(&self) -> Outcome<Pupil> {
        let secret = self.secret(Role::Pupil).ok_or(ClassError::NotSeated)?;
        let pupil = self.pupil_with(secret)?.filter(|it| self.is_about(&it.class));
        let mut pupil = pupil.ok_or(ClassError::NotSeated)?;
        self.admit(&mut pupil.class, pupil.seat.number, &pupil.secret)?;
        Ok(pupil)
    }

    fn is_about(&self, class: &Class) -> bool {
        self.query.get(field::CLASS).and_then(ClassId::read) == Some(class.id)
    }

    /// Checks and counts a form, and notes that the class is in use.
    fn admit(&self, class: &mut Class, seat: u32, secret: &Secret) -> Outcome<()> {
        if let Some(form) = self.form {
            if !secret.accepts(form.get(field::TOKEN).unwrap_or_default()) {
                return Err(ClassError::StaleForm);
            }
            let one = std::num::NonZero::<u32>::MIN;
            self.classes.posts.spend((class.id, seat), one).map_err(ClassError::TooOften)?;
        }
        let (id, now) = (class.id, self.now);
        // A full disk must not stop a teacher from reading, or from deleting.
        if now - class.used_at > SECONDS_BETWEEN_USES
            && self.classes.writer.write(move |db| Ok(db.note_use(id, now)?)).is_ok()
        {
            class.used_at = now;
        }
        Ok(())
    }

    /// The address of a page of `class`.
    pub fn url(&self, page: Page<'_>, class: ClassId, more: &[(&str, u32)]) -> String {
        let mut url = format!("{}?{}={class}", self.site.base.page(page), field::CLASS);
        url.extend(more.iter().map(|(name, value)| format!("&{name}={value}")));
        url
    }
}

pub fn redirect(url: &str) -> Response {
    Redirect::to(url).into_response()
}
