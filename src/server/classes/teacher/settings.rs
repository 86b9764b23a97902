//! The Settings tab: the secret link, and keeping, exporting and deleting the class.

use axum::response::{IntoResponse, Response};

use super::Context;
use super::commands::{Command, change};
use super::download::File;
use crate::server::classes::secrets::Secret;
use crate::server::classes::view::forms::{Sending, button, form, input, script_button};
use crate::server::classes::view::{Screen, anchor, subheading};
use crate::server::classes::visit::{Role, Teacher, Visit, field, redirect};
use crate::server::classes::{
    ClassError, MAX_ACTIVITIES, MAX_CLASS_BYTES, MAX_SEATS, Outcome, dates,
};
use crate::server::store::classes::{Class, ClassId};
use crate::site::Page;
use crate::teaching::sets::hand_in::one_line;
use crate::ui::widgets::buttons::{Button, guarded};
use crate::ui::widgets::text::{group, paragraph, span};

pub const TITLE: &str = "title";
/// The fields with which the next page is asked to confirm what was done.
pub const NEW_LINK: &str = "new-link";
pub const DELETED: &str = "deleted";
pub const MAX_TITLE_CHARS: usize = 60;
/// Enough of a nonce that whoever has the old link cannot work out the new one.
const LEAST_NONCE_CHARS: usize = 32;

pub fn read_title(typed: &str) -> Outcome<String> {
    match one_line(typed, MAX_TITLE_CHARS + 1) {
        title if title.is_empty() => Ok("My class".to_owned()),
        title if title.chars().count() <= MAX_TITLE_CHARS => Ok(title),
        _ => Err(ClassError::entry(format!(
            "A class’s name has at most {MAX_TITLE_CHARS} characters."
        ))),
    }
}

pub fn retitle(visit: &Visit<'_>, teacher: &Teacher) -> Outcome<Class> {
    let title = read_title(visit.text(TITLE))?;
    change(visit, teacher, |_, class| {
        class.title = title;
        Ok(())
    })
}

/// It follows from the old secret and the form, so that a form sent twice still finds it.
fn replacement(visit: &Visit<'_>, old: &Secret) -> Option<Secret> {
    let nonce = visit.form?.get(field::NONCE).filter(|it| it.len() >= LEAST_NONCE_CHARS)?;
    let is_asked = visit.command() == Some(Command::ReplaceLink);
    is_asked.then(|| Secret::derived(old.as_str().as_bytes(), &format!("replace {nonce}")))
}

pub fn replace_link(visit: &Visit<'_>, teacher: &Teacher) -> Outcome<Response> {
    let secret = replacement(visit, &teacher.secret).ok_or(ClassError::StaleForm)?;
    let (key, sealed_seed) = (secret.key(), teacher.seed().seal(&secret));
    let replaced = change(visit, teacher, move |_, class| {
        (class.teacher_key, class.sealed_seed, class.is_link_saved) = (key, sealed_seed, false);
        Ok(())
    });
    match replaced {
        Err(ClassError::NotTeacher) => finish_replacing_link(visit),
        replaced => Ok(with_new_link(visit, replaced?.id, &secret)),
    }
}

/// After a double tap, a browser drops the answer that held the new cookie, and sends the old one.
pub fn finish_replacing_link(visit: &Visit<'_>) -> Outcome<Response> {
    let secret = visit.secret(Role::Teacher).and_then(|old| replacement(visit, &old));
    let teacher = visit.teacher_with(secret.ok_or(ClassError::NotTeacher)?)?;
    let Teacher { class, secret } = teacher.ok_or(ClassError::NotTeacher)?;
    Ok(with_new_link(visit, class.id, &secret))
}

fn with_new_link(visit: &Visit<'_>, class: ClassId, secret: &Secret) -> Response {
    let cookie = visit.cookie(Role::Teacher, class, Some(secret));
    (cookie, redirect(&visit.url(Page::ClassLive, class, &[(NEW_LINK, 1)]))).into_response()
}

pub fn delete(visit: &Visit<'_>, teacher: &Teacher) -> Outcome<Response> {
    let id = teacher.class.id;
    visit.classes.storage.store.delete_classes(|_| Ok(vec![id]))?;
    visit.classes.updates.tell_all(id);
    let cookie = visit.cookie(Role::Teacher, id, None);
    let url = format!("{}?{DELETED}=1", visit.site.base.page(Page::Classes));
    Ok((cookie, redirect(&url)).into_response())
}

pub fn forget(visit: &Visit<'_>, teacher: &Teacher) -> Response {
    let cookie = visit.cookie(Role::Teacher, teacher.class.id, None);
    (cookie, redirect(&visit.site.base.page(Page::Classes))).into_response()
}

pub fn screen(context: &Context<'_>) -> Outcome<Screen> {
    let class = &context.teacher.class;
    let (usage, plain) =
        (context.db.usage(class.id)?, |parts| form(Sending::Plain, context.secret(), parts));
    let typed = context.problem().map_or(class.title.as_str(), |_| context.visit.text(TITLE));
    let naming = vec![
        input(TITLE, "The class’s name, which pupils see", "", typed, MAX_TITLE_CHARS),
        button(&Command::Retitle, "Rename", ""),
    ];
    let replace = Button::sending(&Command::ReplaceLink, "Yes, replace it");
    let replacing = "The old link stops working on every device. If someone has used it, reissue the slips too.";
    let forget = Button::sending(&Command::Forget, "Yes, sign out");
    let forgetting = "This browser forgets the link and the register. Save both first.";
    let delete = Button::sending(&Command::DeleteClass, "Yes, delete everything");
    let kept = format!(
        "This class is deleted after {} days without use. If nobody opens it again, that is on {}.",
        class.keep_days,
        dates::written(class.expires_at(), &class.zone, "%-d %B %Y")
    );
    let used = format!(
        "Class {} has {} of {MAX_SEATS} seats, {} of {MAX_ACTIVITIES} lessons and homeworks, and {:.1} of {} MB.",
        class.id,
        usage.seats,
        usage.activities,
        usage.bytes as f64 / 1e6,
        MAX_CLASS_BYTES / 1_000_000
    );
    let export = vec![
        anchor(context.download_url(File::Everything), "as-button", "Export everything"),
        script_button("save-register", "Save the register", ""),
        span("hint", "The export is a JSON file of all that the server holds."),
    ];
    let parts = vec![
        plain(vec![group("tools ends", naming)]),
        subheading("Your teacher’s link"),
        paragraph(
            "",
            "It opens this class on any device. Anyone who has it can do all that you can.",
        ),
        context.ways_to_save(None),
        plain(vec![
            guarded("Replace a leaked link", replacing, replace),
            guarded("Sign out of this device", forgetting, forget),
        ]),
        subheading("Your data"),
        paragraph("", kept),
        paragraph("hint", used),
        group("tools", export),
        plain(vec![guarded(
            "Delete this class",
            "Every seat and answer goes at once, and cannot be brought back. Sign out of your other devices first, or they keep the register.",
            delete,
        )]),
    ];
    Ok(Screen {
        events: None,
        ..context.framed(Page::ClassSettings, vec![group("stack script", parts)])
    })
}
