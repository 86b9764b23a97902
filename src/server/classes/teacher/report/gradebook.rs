//! The fields that fill a column of an LMS's gradebook. That file names pupils, so it is read by
//! `features/class_tools/` in the browser, and none of these fields is ever sent.

use leptos::prelude::*;
use serde_json::json;

use crate::server::classes::report::Report;
use crate::server::classes::teacher::Context;
use crate::server::classes::view::forms::script_button;
use crate::ui::Erase;
use crate::ui::widgets::text::{disclosure, paragraph};

pub fn fold(context: &Context<'_>, report: &Report) -> AnyView {
    let seat = |number: u32| {
        let total = report.status(number, context.visit.now).is_in().then(|| report.total(number));
        let is_awaiting = total.as_ref().is_some_and(|it| it.awaiting > 0);
        json!({ "seat": number, "earned": total.map(|it| it.earned.to_string()), "is_awaiting": is_awaiting })
    };
    let seats = Vec::from_iter(context.seats.iter().map(|it| seat(it.number)));
    let marks =
        json!({ "title": report.activity.title, "out_of": report.plan.marks(), "seats": seats });
    let fields = view! {
        <div id="gradebook" class="stack with-script" data-marks=marks.to_string() data-own>
            <div class="field">
                <label for="gradebook-file">"The gradebook that you exported, as CSV. It stays in this browser."</label>
                <input id="gradebook-file" type="file" accept=".csv,.txt,.tsv" />
            </div>
            <div class="tools ends" id="gradebook-choices" hidden>
                <div class="field"><label for="gradebook-column">"Column to fill"</label><select id="gradebook-column"></select></div>
                <div class="field"><label for="gradebook-out-of">"Out of"</label><input id="gradebook-out-of" inputmode="decimal" size="6" /></div>
                {script_button("fill-gradebook", "Download it filled in", "primary")}
            </div>
            <div id="gradebook-result" class="stack" role="status"></div>
        </div>
    };
    let without = "The file holds names, so only your browser reads it, with JavaScript. The markbook’s CSV needs none.";
    disclosure(
        "Fill a Moodle or Canvas gradebook",
        (fields, paragraph("hint without-script", without)).erase(),
    )
}
