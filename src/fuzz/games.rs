//! A game's link and its JSON log.

use crate::form::Fields;
use crate::game::{Log, Record, Start};
use crate::replay::link;

pub fn link(text: &str) {
    if let Ok(record) = link::read(&Fields::parse(text)) {
        let written = link::write(&record).to_string();
        assert_eq!(link::read(&Fields::parse(&written)).as_ref(), Ok(&record));
        _ = record.replay();
    }
}

pub fn links() -> Vec<String> {
    let links = [
        "seed=42&rules=classic&m=12.5OTk&src=k4s5d3&v=1",
        "seed=7&rules=doubling&size=2x3&pick=scale&m=4.5A&v=1",
        "seed=1&rules=custom&four=1/3&target=8&at-target=end-round&board=4,4/2,0&m=4.5A",
    ];
    links.map(str::to_owned).into()
}

pub fn log(bytes: &[u8]) {
    if let Ok(log) = serde_json::from_slice::<Log>(bytes) {
        assert_eq!(serde_json::from_str::<Log>(&log.to_string()).unwrap(), log);
        let entries = log.0.len();
        let game = Record { start: Start::classic(42), presses: log.0 }.replay().unwrap();
        assert!(game.moves() as usize <= entries);
    }
}

pub fn logs() -> Vec<String> {
    let log =
        r#"[{"d": "L", "src": "swipe"}, {"src":"dpad","d":"\u0044","t":[1.5e3,null]}, {"d":"U"}]"#;
    vec![log.to_owned()]
}
