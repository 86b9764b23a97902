//! The files that a teacher takes away: the secret link, the marks, and the whole class.

use axum::response::Response;

use super::frame::secret_link;
use super::{Context, markbook};
use crate::form::wire::Wire;
use crate::form::{Download, names};
use crate::server::classes::report::Report;
use crate::server::classes::visit::Visit;
use crate::server::classes::{ClassError, Outcome, dates};
use crate::server::forms::attachment;
use crate::server::store::classes::Seat;
use crate::site::Page;
use crate::teaching::sets::marking::marks;
use crate::teaching::spreadsheet::{as_text, to_csv};

const FILE: &str = "file";

names! {
    pub enum File {
        Link = "link",
        Marks = "marks",
        Everything = "everything",
    }
}

impl Context<'_> {
    pub(super) fn download_url(&self, file: File) -> String {
        format!("{}&{FILE}={}", self.url(Page::ClassDownload, &[]), file.write())
    }
}

pub fn respond(visit: &Visit<'_>) -> Outcome<Response> {
    let (teacher, file) = (visit.teacher()?, visit.value(FILE).ok_or(ClassError::Gone)?);
    let class = &teacher.class;
    let (ending, media_type, text) = match file {
        File::Link => {
            let (title, link) = (&class.title, secret_link(visit, &teacher));
            let text = format!(
                "The teacher’s link to “{title}”. Anyone who has it can run the class.\r\n{link}\r\n"
            );
            ("link.txt", "text/plain; charset=utf-8", text)
        }
        File::Marks => {
            let text = visit.classes.read(|db| {
                Ok(marks_csv(
                    &db.seats(class.id)?,
                    &markbook::reports(visit, db, class.id)?,
                    visit.now,
                ))
            })?;
            ("marks.csv", "text/csv; charset=utf-8", text)
        }
        File::Everything => {
            let all = visit.classes.read(|db| Ok(db.export(class.id)?))?;
            ("all.json", "application/json", format!("{all:#}\n"))
        }
    };
    let name = format!("class-{}-{ending}", class.id);
    Ok(attachment(Download { name, media_type, bytes: text.into_bytes() }))
}

/// `features/class_tools/` finds each seat by the first column, and names it in the second.
fn marks_csv(seats: &[Seat], all: &[Report], now: i64) -> String {
    let homework = || all.iter().filter_map(|report| Some((report, report.activity.homework()?)));
    let mut headings = vec!["Seat".to_owned(), "Name".to_owned()];
    for (report, due) in homework() {
        let title = format!(
            "{}, due {}",
            report.activity.title,
            dates::written(due.due_at, &due.zone, "%F")
        );
        let columns =
            [format!("{title} (out of {})", report.plan.marks()), format!("{title}: status")];
        headings.extend(columns.map(|it| as_text(&it)));
    }
    let row = |seat: &Seat| {
        let mut row = vec![seat.number.to_string(), seat.name.clone()];
        for (report, _) in homework() {
            let status = report.status(seat.number, now);
            let total = status.is_in().then(|| report.total(seat.number));
            let awaits = if total.as_ref().is_some_and(|it| it.awaiting > 0) {
                ", still to mark"
            } else {
                ""
            };
            row.extend([
                total.map(|it| marks(&it.earned)).unwrap_or_default(),
                format!("{}{awaits}", status.words()),
            ]);
        }
        row
    };
    to_csv([headings].into_iter().chain(seats.iter().map(row)), b',')
}
