//! The state machine of the replay page.

use super::link;
use crate::form::{Fields, Form, Problem, Reply};
use crate::game::{Record, Start};

pub struct Viewer {
    pub record: Result<Record, Problem>,
}

impl Viewer {
    pub fn new(_spec: &Fields) -> Result<Viewer, String> {
        Ok(Viewer { record: Ok(Record { start: Start::classic(42), presses: Vec::new() }) })
    }
}

impl Form for Viewer {
    fn save(&self) -> Fields {
        self.record.as_ref().map(link::write).unwrap_or_default()
    }

    fn restore(&mut self, saved: &Fields) {
        if saved.get("seed").is_some() {
            self.record = link::read(saved);
        }
    }

    fn shown(&self, _control: &str) -> Option<String> {
        None
    }

    fn edit(&mut self, _changes: &Fields) -> Reply {
        Reply::default()
    }

    fn press(&mut self, _command: &str, _entropy: u32) -> Reply {
        Reply::default()
    }
}
