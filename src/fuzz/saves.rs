//! What a browser keeps: progress and drafts.

use super::{groups, ungrouped};
use crate::classroom::builder::{Builder, Store};
use crate::form::{Fields, Form};
use crate::practice::Progress;
use crate::sets::{Set, pack, unpack};

struct Memory(String);

impl Store for Memory {
    fn read(&self) -> Option<String> {
        Some(self.0.clone())
    }

    fn write(&mut self, text: &str) -> Option<()> {
        text.clone_into(&mut self.0);
        Some(())
    }
}

/// The text as each sort of save, and then as what a packed draft holds.
pub fn save(text: &str) {
    if let Some(progress) = Progress::from_stored(text) {
        assert_eq!(Progress::from_stored(&progress.to_stored()), Some(progress));
    }
    let packed = pack(&groups(text));
    drafts(text.to_owned());
    drafts(format!("v=1\ntitle=T&draft={packed}"));
    with_steps(&packed);
}

/// Whatever is stored, the draft that one visit ends with is what the next one finds.
fn drafts(stored: String) {
    let mut store = Memory(stored);
    let mut visit = || {
        let mut builder = Builder::new(&Fields::default()).unwrap();
        builder.wake("", &mut store);
        builder.draft.groups()
    };
    let first = visit();
    assert_eq!(pack(&visit()), pack(&first));
}

fn with_steps(packed: &str) {
    let mut builder = Builder::new(&Fields::default()).unwrap();
    builder.restore(&Fields::one("d", packed));
    let before = builder.draft.clone();
    if builder.history.can_undo() {
        builder.press("undo", 0);
        builder.press("redo", 0);
    }
    assert_eq!(builder.draft, before);
}

pub fn saves() -> Vec<String> {
    let progress = include_str!("../../tests/golden/progress-v1.txt").lines();
    let mut seeds: Vec<String> =
        progress.filter_map(|line| Some(line.split_once(" -> ")?.0.to_owned())).collect();
    let drafts = include_str!("../../tests/golden/drafts-v1.txt");
    seeds.push(drafts.to_owned());

    let mut builder = Builder::new(&Fields::default()).unwrap();
    _ = ["blank", "add", "undo"].map(|command| builder.press(command, 0));
    let saved = builder.save();
    let packed = drafts.lines().filter_map(|line| Some(line.split_once("&draft=")?.1));
    let unpacked = packed.chain(saved.get("d")).map(|it| unpack(it, Set::MAX_BYTES).unwrap());
    seeds.extend(unpacked.map(|groups| ungrouped(&groups)));
    seeds
}
