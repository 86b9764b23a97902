//! The sets that were handed out from this browser.

use leptos::prelude::*;

use crate::classroom::builder::{Builder, Review};
use crate::classroom::handed_out::{HandedOut, Version};
use crate::sets::link::Place;
use crate::view::Ui;
use crate::view::controls::button;
use crate::view::text::{bullets, group, landmark, link, optional, paragraph, span};

pub fn versions(ui: Ui<'_>, builder: &Builder, review: &Review) -> Option<AnyView> {
    let list = Some(&builder.handed_out).filter(|list| !list.versions.is_empty())?;
    let open = review.sound.as_ref().ok().map(|(set, _)| set.fingerprint());
    let row = |version: &Version| {
        let is_open = open == Some(version.fingerprint);
        let to =
            |place: Place, label| link(place.url(&builder.address.root, &version.packed), label);
        let parts = vec![
            span("", list.label(version)),
            to(Place::Marking, "Mark its codes"),
            to(Place::Builder, "Open it"),
            optional(is_open.then(|| span("hint", "The same questions as above"))),
        ];
        group("tools", parts)
    };
    let lead = format!(
        "When you use “Hand out”, this browser notes the set as it stands. It keeps the last {}.",
        HandedOut::MAX_VERSIONS
    );
    let parts = vec![
        paragraph("hint", lead),
        bullets("", list.versions.iter().map(row).collect()),
        button(ui, "forget", "Forget these", "quiet", false),
    ];
    Some(landmark("versions", "stack way", "Handed out before", parts))
}
