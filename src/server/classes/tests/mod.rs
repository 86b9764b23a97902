//! Classes, through the whole router but without a socket.

mod browser;
mod data;
mod guards;
mod homework;
mod live;
mod seats;

use std::time::Duration;

use axum::Router;
use clap::{Args, Command, FromArgMatches};

use self::browser::{Browser, Page};
use crate::server::DataOptions;
use crate::server::pools::Pools;
use crate::server::routes::router;
use crate::server::store::tests::Scratch;
use crate::site::Site;
use crate::teaching::sets::{Set, file};

/// Every test runs under a base path.
const BASE: &str = "/maths";
/// Left on its board earns 4. Then a choice, whose second option is right, and a written answer.
const SET: &str = r#"
version = 2
generator = 1
title = "Week 1"

[[question]]
kind = "points"
board = "2,2,4,0"
dir = "left"
marks = 2

[[question]]
kind = "choice"
wording = "Is a 4 due?"
options = [
  { text = "Yes", feedback = "No tile is ever due.", rule = "four-is-due" },
  { text = "No", right = true, feedback = "Each tile starts afresh." },
]

[[question]]
kind = "written"
wording = "Explain."
model = "The tiles have no memory."
marks = 3
"#;
/// What only the key of that set says.
const KEY_WORDS: [&str; 6] =
    ["is ever due", "starts afresh", "have no memory", "Correct.", "Not quite", "is-right"];

fn set() -> Set {
    file::read(SET).unwrap()
}

fn serve(data: &Scratch, flags: &[&str]) -> Router {
    let arguments = [&["serve", "--data", data.0.to_str().unwrap()], flags].concat();
    let matches = DataOptions::augment_args(Command::new("serve")).get_matches_from(arguments);
    let services = DataOptions::from_arg_matches(&matches).unwrap().open().unwrap();
    router(Site::new(BASE.parse().unwrap()).unwrap(), Pools::new(), services, Duration::MAX)
}

/// A class, and its teacher's browser.
struct Room {
    teacher: Browser,
    id: String,
    code: String,
}

impl Room {
    async fn new(app: &Router) -> Room {
        let teacher = Browser::new(app);
        let page = teacher.press("/class", "make", &[]).await;
        let (id, code) =
            (page.url.rsplit('=').next().unwrap().to_owned(), page.text_of("join-code"));
        Room { teacher, id, code }
    }

    /// The address of a page of the class, such as `/class/live`.
    fn at(&self, path: &str) -> String {
        format!("{path}?class={}", self.id)
    }

    fn report(&self, activity: u32) -> String {
        format!("{}&activity={activity}", self.at("/class/report"))
    }

    fn homework(&self, activity: u32) -> String {
        format!("{}&activity={activity}", self.at("/join/homework"))
    }

    async fn pupil(&self) -> Browser {
        let pupil = Browser::new(&self.teacher.app);
        pupil.join(&self.code).await.assert_has("You are ");
        pupil
    }

    async fn live(&self, command: &str) -> Page {
        self.teacher.press(&self.at("/class/live"), command, &[]).await
    }

    async fn projector(&self) -> Page {
        self.teacher.get(&self.at("/class/projector")).await
    }

    async fn start(&self, what: &str) -> Page {
        let fields = [("what", what), ("file", SET)];
        self.teacher.press(&self.at("/class/live"), "start", &fields).await
    }

    /// Assigns [`SET`], due in 2100, unless `changes` say otherwise.
    async fn assign(&self, changes: &[(&str, &str)]) -> Page {
        let usual = [
            ("what", "own-set"),
            ("file", SET),
            ("date", "2100-01-05"),
            ("time", "16:00"),
            ("zone", "Asia/Tokyo"),
        ];
        self.teacher.press(&self.at("/class/homework"), "assign", &[&usual, changes].concat()).await
    }

    async fn download(&self, file: &str) -> String {
        self.teacher.get(&format!("{}&file={file}", self.at("/class/download"))).await.body
    }

    /// The codes of `count` new slips.
    async fn slips(&self, count: &str) -> Vec<String> {
        let page =
            self.teacher.press(&self.at("/class/pupils"), "add-seats", &[("count", count)]).await;
        page.texts_of("slip-code")
    }
}

async fn room() -> (Scratch, Room) {
    let data = Scratch::new();
    let room = Room::new(&serve(&data, &[])).await;
    (data, room)
}
