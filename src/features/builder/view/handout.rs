//! Every way to hand out a sound set.

use leptos::prelude::*;

use super::fields::subheading;
use crate::engine::words::count;
use crate::features::Page;
use crate::features::builder::handout::warnings;
use crate::features::builder::{Builder, BuilderCommand, HANDOUT, ItemControl, QR, Review};
use crate::form::wire::Wire;
use crate::teaching::sets::{Set, SetError};
use crate::ui::widgets::buttons::{Button, button, copyable};
use crate::ui::widgets::embed_code::{iframe, question_height};
use crate::ui::widgets::qr::Qr;
use crate::ui::widgets::text::{bullets, group, landmark, link, optional, paragraph};
use crate::ui::{Erase, Ui};

const CAUTIONS: [&str; 3] = [
    "The lab can solve any board, so use this for practice and homework, not for exams.",
    "The answers are not secret. A pupil who changes /set? to /set/key? in the link sees them all.",
    "The link holds the set as it is now. If you then add, move or change a question, or change the \
     boards, that is another set: it has another link. Keep this one to mark its \
     hand-ins. You may change the wording and the marks.",
];

pub fn handout(ui: Ui<'_, Builder>, builder: &Builder, review: &Review) -> AnyView {
    let content = match &review.sound {
        Err(errors) => mend_first(ui, errors),
        Ok((set, packed)) => group(
            "stack",
            vec![
                on_screen(ui, builder, set, packed),
                bullets("cautions", CAUTIONS.map(|text| paragraph("", text)).into()),
                group("ways", other_ways(ui, builder, review, set, packed)),
            ],
        ),
    };
    landmark(HANDOUT, "stack handing", "Hand out".to_owned(), vec![content])
}

fn mend_first(ui: Ui<'_, Builder>, errors: &[SetError]) -> AnyView {
    let error = |error: &SetError| {
        let (command, label) = match error.item {
            Some(index) => {
                (BuilderCommand::Mend(index + 1), format!("Mend question {}", index + 1))
            }
            None => (BuilderCommand::GoToSettings, "Mend the set".to_owned()),
        };
        let why = paragraph("", error.problem.message.as_str());
        group("tools", vec![button(ui, command, &label, "", false), why])
    };
    let lead = paragraph("", "The link and the worksheets appear here once this is mended.");
    group("stack", vec![lead, group("stack", errors.iter().map(error).collect())])
}

fn on_screen(ui: Ui<'_, Builder>, builder: &Builder, set: &Set, packed: &str) -> AnyView {
    let (origin, path) = (&builder.links.origin, builder.links.with_set(Page::Pupil, packed));
    let url = format!("{origin}{path}");
    let doubts = (1..).zip(&builder.draft.entries).filter_map(|(number, entry)| {
        Some(format!("Question {number}: {}", entry.wording_doubt()?))
    });
    let warnings = warnings(origin, &url).into_iter().chain(doubts);
    let variants = if set.has_variants() && set.variants > 1 {
        format!(
            "Give each pupil a variant number from 1 to {}, such as their place in the register. \
             They enter it on the page. Or put &variant=7 on the end of the link that you send.",
            set.variants
        )
    } else {
        "Every pupil gets the same questions.".to_owned()
    };
    let parts = vec![
        subheading("On screen"),
        paragraph("", "Send pupils this link. It holds the whole set, and needs no account."),
        copyable(ui, "pupil-link", url.clone(), "Copy the link"),
        group("stack", warnings.map(|text| paragraph("notice", text)).collect()),
        paragraph("", variants),
        link(path, "Try it as a pupil"),
    ];
    let class = if builder.is_projecting { "on-screen projecting" } else { "on-screen" };
    group(class, vec![group("stack", parts), qr(ui, &url, builder.is_projecting)])
}

fn qr(ui: Ui<'_, Builder>, url: &str, pressed: bool) -> AnyView {
    let Some(code) = Qr::new(url) else {
        return paragraph("notice", "The link is too long for a QR code.");
    };
    let enlarge = Button::new(ui, BuilderCommand::Enlarge, "Enlarge to project");
    view! {
        <div id=QR class="qr" tabindex="-1">
            {code.view("QR code of the pupils’ link")}
            {enlarge.pressed(pressed).class("toggle").view()}
        </div>
    }
    .erase()
}

fn other_ways(
    ui: Ui<'_, Builder>,
    builder: &Builder,
    review: &Review,
    set: &Set,
    packed: &str,
) -> Vec<AnyView> {
    let variants = set.distinct_variants();
    let to = |page: Page<'_>, more: &str, label| {
        link(builder.links.with_set(page, packed) + more, label)
    };
    let (all, one) = (format!("&variants=1-{variants}"), format!("&variant={}", builder.variant()));
    let sheets = |more: &str, label| to(Page::Worksheets, &(all.clone() + more), label);
    let export = |format, label| {
        to(Page::LmsExport, &format!("&format={format}&variants={variants}"), label)
    };
    let card = |title, hint: String, ways: Vec<AnyView>| {
        group("stack way", vec![subheading(title), paragraph("hint", hint), bullets("", ways)])
    };
    let copies = count(variants as usize, "variant");
    let paper = vec![
        sheets("&paper=a4", "Worksheets, A4"),
        sheets("&paper=letter", "Worksheets, Letter"),
        sheets("&large=on", "Worksheets, large print"),
        to(Page::AnswerKey, &(all.clone() + "&brief=on"), "Answer key"),
        to(Page::AnswerKey, &all, "Key with worked solutions"),
        to(Page::PlainText, &one, "Plain text for braille"),
    ];
    let exports = vec![
        export("scorm", "SCORM, with hints and diagnosis"),
        export("moodle", "Moodle XML"),
        export("gift", "GIFT"),
        export("qti", "Canvas QTI"),
    ];
    let dealt = review.findings[builder.draft.open].dealt.as_ref();
    let snippet =
        dealt.zip(builder.links.absolute(Page::EmbeddedQuestion)).and_then(|(dealt, url)| {
            let question = dealt.question.engine()?;
            let (kind, mut fields) = (question.kind(), question.to_fields());
            let wording = dealt.wording.as_ref().unwrap_or(&set.items[builder.draft.open].wording);
            if !wording.is_empty() {
                fields.push(&ItemControl::Wording.write(), wording);
            }
            let html = iframe(&url, &fields, kind.title(), question_height(kind));
            Some(copyable(ui, "snippet", html, "Copy the HTML"))
        });
    let embeds = match snippet {
        Some(_) => format!("This shows question {}.", builder.draft.open + 1),
        None => "Open a board or a diagram question to put it on your own page.".to_owned(),
    };
    let in_class = builder.links.has_classes.then(|| {
        let hint = "Answers come to you by themselves, and the key stays on the server.";
        card(
            "With a class",
            hint.to_owned(),
            vec![to(Page::Classes, "", "Run it live, or assign it")],
        )
    });
    vec![
        optional(in_class),
        card("On paper", format!("Pages to print, with {copies}."), paper),
        card("In Moodle or Canvas", format!("A file to import, with {copies}."), exports),
        card(
            "On a projector",
            "One question at a time, step by step.".to_owned(),
            vec![to(Page::Projector, &one, "Show it to the class")],
        ),
        card(
            "Afterwards",
            "Each pupil ends with a code to send you.".to_owned(),
            vec![to(Page::Marking, "", "Mark the hand-ins")],
        ),
        group(
            "stack way",
            vec![
                subheading("As a file"),
                paragraph("hint", "Keep it for next year, share it, or edit it as text."),
                group(
                    "tools",
                    vec![button(ui, BuilderCommand::Download, "Download the set", "", false)],
                ),
            ],
        ),
        group(
            "stack way",
            vec![subheading("On your own page"), paragraph("hint", embeds), optional(snippet)],
        ),
    ]
}
