//! `/class`: making a class, the classes that this browser has keys to, and the secret link.

use axum::response::{AppendHeaders, IntoResponse, Response};

use super::choosing::{carried, carried_set};
use super::settings::{DELETED, MAX_TITLE_CHARS, TITLE, read_title};
use crate::form::names;
use crate::server::classes::secrets::{Secret, Seed};
use crate::server::classes::view::forms::{Sending, button, form, input};
use crate::server::classes::view::{Screen, anchor, heading, problem, subheading};
use crate::server::classes::visit::{Role, Teacher, Visit, redirect};
use crate::server::classes::{ClassError, Outcome};
use crate::server::store::classes::{Class, ClassDb, ClassId};
use crate::site::Page;
use crate::ui::widgets::text::{bullets, group, optional, paragraph};

/// The field of the secret link.
pub const KEY: &str = "key";

names! {
    pub enum FrontCommand {
        Make = "make",
    }
}

pub fn respond(visit: &Visit<'_>) -> Outcome<Response> {
    let error = match visit.form.map(|_| make(visit)) {
        Some(Ok((class, secret))) => return Ok(enter(visit, class, &secret)),
        Some(Err(error @ ClassError::Store(_))) => return Err(error),
        refused => refused.and_then(Result::err),
    };
    let known = visit.secrets(Role::Teacher).map(|(_, secret)| visit.teacher_with(secret));
    let known: Vec<Teacher> = known.filter_map(Result::transpose).collect::<Outcome<_>>()?;
    let page = screen(visit, &known, error.as_ref()).respond(visit);
    // A browser drops a cookie after 400 days, so each visit renews them.
    let renewed =
        known.iter().flat_map(|it| visit.cookie(Role::Teacher, it.class.id, Some(&it.secret)));
    let response = (AppendHeaders(renewed), page);
    Ok(match error {
        Some(error) => error.with_body(response),
        None => response.into_response(),
    })
}

/// The secret leaves the address at once, so that it is not on show in a classroom.
pub fn open_link(visit: &Visit<'_>) -> Outcome<Response> {
    // A link that came by mail may have picked up a full stop or a bracket.
    let key: String = visit.text(KEY).matches(char::is_alphanumeric).collect();
    let teacher = visit.teacher_with(Secret::given(&key))?;
    let why =
        "This link opens no class. It may have been cut short or replaced, or its class deleted.";
    let teacher = teacher.ok_or(ClassError::entry(why))?;
    Ok(enter(visit, teacher.class.id, &teacher.secret))
}

fn enter(visit: &Visit<'_>, class: ClassId, secret: &Secret) -> Response {
    let url = visit.url(Page::ClassLive, class, &[]) + &carried(visit);
    (visit.cookie(Role::Teacher, class, Some(secret)), redirect(&url)).into_response()
}

/// Moves `class` on to the next join code that no class has.
pub fn issue_join_code(db: ClassDb<'_>, class: &mut Class, seed: Seed) -> Outcome<()> {
    loop {
        class.join_issue += 1;
        class.join_key = seed.join_code(class.join_issue).key();
        if db.class_to_join(class.join_key)?.is_none() {
            return Ok(());
        }
    }
}

fn make(visit: &Visit<'_>) -> Outcome<(ClassId, Secret)> {
    let (classes, title) = (visit.classes, read_title(visit.text(TITLE))?);
    let one = std::num::NonZero::<u32>::MIN;
    classes.new_classes.spend(visit.address(), one).map_err(ClassError::TooManyNewClasses)?;
    // If the folder still cannot be made, the write says so.
    _ = classes.storage.folder.secret();
    let (secret, seed, options) =
        (visit.new_secret(&format!("class {title}")), Seed::new(), classes.options);
    let mut class = Class {
        teacher_key: secret.key(),
        sealed_seed: seed.seal(&secret),
        title,
        made_at: visit.now,
        used_at: visit.now,
        keep_days: options.class_days,
        ..Class::default()
    };
    let id = classes.writer.write(move |db| {
        if let Some(made) = db.class_of_teacher(class.teacher_key)? {
            return Ok(made.id);
        } else if db.count_classes()? >= options.max_classes.into() {
            return Err(ClassError::TooManyClasses(options.max_classes));
        }
        options.check_server_room(db)?;
        while class.id == 0 || db.class(class.id)?.is_some() {
            class.id = fastrand::u32(100_000_000..1_000_000_000);
        }
        issue_join_code(db, &mut class, seed)?;
        db.put_class(&class)?;
        Ok(class.id)
    })?;
    Ok((id, secret))
}

fn screen(visit: &Visit<'_>, known: &[Teacher], error: Option<&ClassError>) -> Screen {
    let more = carried(visit);
    let card = |Teacher { class, .. }: &Teacher| {
        let to = |page, label: &str| anchor(visit.url(page, class.id, &[]) + &more, "", label);
        let ways = (!more.is_empty()).then(|| {
            group(
                "tools",
                vec![to(Page::ClassLive, "Run it live"), to(Page::ClassHomework, "Assign it")],
            )
        });
        group("card", vec![to(Page::ClassLive, &class.title), optional(ways)])
    };
    let making = vec![
        input(TITLE, "A name for it, if you like", "", visit.text(TITLE), MAX_TITLE_CHARS),
        button(&FrontCommand::Make, "Make a class", if known.is_empty() { "primary" } else { "" }),
    ];
    let kept = format!(
        "There are no accounts, and pupils’ names never reach the server. A class is deleted after {} \
         days without use.",
        visit.classes.options.class_days
    );
    let base = &visit.site.base;
    let parts = vec![
        heading("Classes"),
        paragraph("lead", "Run a lesson live, set homework, and see mistakes as they arrive."),
        optional(
            visit
                .query
                .get(DELETED)
                .map(|_| paragraph("notice done", "The class and all its work are deleted.")),
        ),
        carried_set(visit),
        optional((!known.is_empty()).then(|| bullets("cards", known.iter().map(card).collect()))),
        optional((!known.is_empty()).then(|| subheading("Another class"))),
        problem(error),
        form(Sending::Plain, None, vec![group("tools ends", making)]),
        paragraph("hint", kept),
        paragraph(
            "hint",
            "To open a class from another device, use the teacher’s link that you saved.",
        ),
        group(
            "tools",
            vec![
                anchor(format!("{}#classes", base.page(Page::Method)), "", "What a class stores"),
                anchor(base.page(Page::Join), "", "I am a pupil"),
            ],
        ),
    ];
    Screen::new("Classes", "narrow", parts)
}
