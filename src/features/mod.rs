//! The features, one to a folder, and the table of pages.
//!
//! The table drives the routes, the menu, redirects, the offline list, the static export and the
//! links between pages. A feature imports no other: it links to one through [`Links`] and [`Page`].

#[macro_use]
mod island;
#[macro_use]
mod pages;

pub mod builder;
#[cfg(any(feature = "hydrate", test))]
pub mod class_tools;
mod context;
pub mod course;
pub mod embedded_question;
pub mod figures;
pub mod lab;
pub mod marking;
pub mod play;
pub mod practice;
pub mod projector;
pub mod pupil;
pub mod puzzles;
pub mod replay;
#[cfg(test)]
mod tests;
#[cfg(feature = "hydrate")]
mod waking;

pub use context::{Links, PageContext};
#[cfg(feature = "ssr")]
pub use island::{Island, ModelKind};
#[cfg(feature = "ssr")]
pub use pages::PageRow;

pages! {
    Home at "/" => PageRow::PORTABLE;
    Lessons at "/lessons" as page_course = course::CoursePage::open => PageRow {
        title: "Lessons",
        description: "A course in probability that starts from 2048, one short step at a time.",
        privacy: "Nothing is sent. Progress is kept on this device only if you turn that on.",
        menu: Some("Lessons"),
        ..PageRow::PORTABLE
    };
    WholeCourse at "/lessons/all" => PageRow { is_exported: true, ..PageRow::PLAIN };
    Lesson(slug) at "/lessons/{slug}" => PageRow {
        privacy: "Nothing is sent. Your answers stay in this tab. Progress is kept on this device only if you agree.",
        under: Some(Page::Lessons),
        ..PageRow::PORTABLE
    };
    Notes(slug) at "/lessons/{slug}/notes" => PageRow { under: Some(Page::Builder), ..PageRow::PORTABLE };
    Glossary at "/glossary" => PageRow { under: Some(Page::Lessons), ..PageRow::PORTABLE };

    Practice at "/practice" as page_practice = practice::Practice::open => PageRow {
        title: "Practice",
        description: "Fresh questions on slides, ledgers and chances, with feedback and hints.",
        privacy: "Nothing is sent. Progress is kept on this device only if you turn that on.",
        menu: Some("Practice"),
        ..PageRow::PORTABLE
    };
    Lab at "/lab" as page_lab = lab::Lab::open => PageRow {
        title: "The lab",
        description: "Edit a 2048 board, see all four moves and work out the exact odds of the next tile.",
        menu: Some("Lab"),
        ..PageRow::PORTABLE
    };
    Play at "/play" as page_play = play::Play::open => PageRow {
        title: "Play",
        description: "Play 2048 from any seed or board, then replay the game and review your moves.",
        privacy: "Games and best scores are saved in this browser. Only a ranked run, or a link that \
                  you follow, sends a game to the server.",
        menu: Some("Play"),
        ..PageRow::PORTABLE
    };
    Replay at "/replay" as page_replay = replay::Viewer::open => PageRow {
        title: "Replay and review a game",
        description: "Step through a game of 2048, see the draws behind each tile, and tell poor choices from bad luck.",
        privacy: "The game is replayed and reviewed in this browser tab. Nothing is sent or stored.",
        under: Some(Page::Play),
        takes_files: true,
        ..PageRow::PORTABLE
    };
    Puzzles at "/puzzles" as page_puzzles = puzzles::Puzzles::open => PageRow {
        title: "Puzzles",
        description: "Positions from real games of 2048 in which one move is provably best, with a new one each day.",
        privacy: "Nothing is sent. Progress is kept on this device only if you turn that on.",
        under: Some(Page::Play),
        ..PageRow::PORTABLE
    };
    Leaders at "/leaders" => PageRow { under: Some(Page::Play), ..PageRow::PLAIN };

    Builder at "/teach" as page_builder = builder::Builder::open => PageRow {
        title: "Build an exercise set",
        description: "Build a set of 2048 questions, and hand it out on screen, on paper or in an LMS.",
        privacy: "Nothing is sent while you build. Your drafts, and the sets that you hand out, stay in this browser.",
        menu: Some("Teach"),
        takes_files: true,
        ..PageRow::PLAIN
    };
    Marking at "/teach/mark" as page_marking = marking::Marking::open => PageRow {
        title: "Mark a class",
        description: "Paste a class’s hand-in codes to see their marks and their misconceptions.",
        privacy: "The codes are marked in this browser tab, and never leave it.",
        under: Some(Page::Builder),
        takes_files: true,
        ..PageRow::PLAIN
    };
    Classes at "/class" => PageRow::TEACHING;
    /// The teacher's secret link.
    OpenClass at "/class/open" => PageRow::TEACHING;
    ClassLive at "/class/live" => PageRow::TEACHING;
    ClassProjector at "/class/projector" => PageRow::TEACHING;
    ClassHomework at "/class/homework" => PageRow::TEACHING;
    /// What the class, or one seat, made of one activity.
    ClassReport at "/class/report" => PageRow::TEACHING;
    ClassMarkbook at "/class/markbook" => PageRow::TEACHING;
    ClassSeats at "/class/pupils" => PageRow::TEACHING;
    ClassSlips at "/class/slips" => PageRow::TEACHING;
    ClassSettings at "/class/settings" => PageRow::TEACHING;
    ClassDownload at "/class/download" => PageRow::TEACHING;
    TeacherEvents at "/class/events" => PageRow::TEACHING;
    Join at "/join" => PageRow::SEATED;
    /// The live lesson if there is one, and otherwise the list of homework.
    Seat at "/join/seat" => PageRow::SEATED;
    SeatHomework at "/join/homework" => PageRow::SEATED;
    SeatEvents at "/join/events" => PageRow::SEATED;
    Curriculum at "/curriculum" => PageRow { under: Some(Page::Builder), ..PageRow::PORTABLE };
    Pupil at "/set" as page_pupil = pupil::Pupil::open => PageRow {
        title: "Your teacher’s questions",
        description: "Answer a set of questions from your teacher, and get a code to hand in.",
        privacy: "Nothing is sent. Your answers are stored in this browser, unless you turn that off.",
        is_exported: true,
        ..PageRow::PLAIN
    };
    Projector at "/set/show" as page_projector = projector::Projector::open => PageRow {
        title: "Projector",
        description: "A set’s questions one at a time, with hints and working revealed step by step.",
        privacy: "Nothing is sent or stored.",
        ..PageRow::PLAIN
    };
    Worksheets at "/set/print" => PageRow::PLAIN;
    AnswerKey at "/set/key" => PageRow::PLAIN;
    PlainText at "/set/text" => PageRow::PLAIN;
    LmsExport at "/set/export" => PageRow { under: Some(Page::Builder), ..PageRow::PLAIN };

    EmbeddedLab at "/embed/lab" as page_embedded_lab = lab::Lab::open_embedded => PageRow {
        title: "The lab",
        description: "A 2048 board to edit, with its four moves and their exact odds.",
        is_embed: true,
        full_page: Some(Page::Lab),
        ..PageRow::PLAIN
    };
    EmbeddedQuestion at "/embed/question"
        as page_embedded_question = embedded_question::EmbeddedQuestion::open => PageRow {
        title: "A question",
        description: "One question on a 2048 board, with feedback, hints and a worked solution.",
        privacy: "Your answers stay in this page. Nothing is sent or stored.",
        is_embed: true,
        ..PageRow::PLAIN
    };

    Method at "/method" => PageRow::PORTABLE;
    /// The sets of an exported site. Only an export that was given some has these two.
    Sets at "/sets" => PageRow { menu: Some("Sets"), is_exported: true, ..PageRow::PLAIN };
    NamedSet(slug) at "/sets/{slug}" => Page::Pupil.row();
    Offline at "/offline" => PageRow { is_offline: true, ..PageRow::PLAIN };
    /// Takes an address that a reader without JavaScript has pasted, and redirects to its state.
    OpenAddress at "/open" => PageRow::PLAIN;
    /// At the top of the site, because a service worker sees only the paths below its own.
    ServiceWorker at "/service-worker.js" => PageRow::PLAIN;
    Health at "/healthz" => PageRow::PLAIN;
    StartRun at "/api/run/start" => PageRow::PLAIN;
    SubmitRun at "/api/run/submit" => PageRow::PLAIN;
}
