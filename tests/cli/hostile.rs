//! Hostile text in files and arguments stays text in a terminal, on paper and in a static site.

use std::fs;

use crate::own_site::{folder, pages};
use crate::support::{Finished, run_with_input, tilelab};

/// Clears the screen in two ways, rings the bell, returns the carriage and turns the line round.
const CONTROLS: &str = "\x1b[2J\u{9b}2J\x07\r.\u{202e}";
/// The same as TOML and JSON spell it, and then as Markdown does.
const SPELT: &str = r"\u001b[2J\u009b2J\u0007\r.\u202e &#27;[2J&#x202E;";
const MARKUP: &str = "' evil='</title></style><evil> [a](javascript:x)";

fn set_file(question: &str) -> String {
    let text = format!("\"{SPELT} {MARKUP}\"");
    format!("title = {text}\ninstructions = {text}\n[[question]]\nwording = {text}\n{question}")
}

fn sound_set() -> String {
    set_file("kind = 'points'\ndir = 'left'\nboard = '2,2'")
}

#[track_caller]
fn assert_harmless(finished: &Finished) {
    assert!(matches!(finished.status, Some(0 | 2)), "{finished:?}");
    let printed = [&finished.stdout, &finished.stderr].map(|text| text.replace("\r\n", "\n"));
    let is_harmful = |it: char| it.is_control() && !"\n\t".contains(it) || it == '\u{202e}';
    assert!(!printed.concat().contains(is_harmful), "{finished:?}");
}

#[test]
fn no_file_or_name_can_drive_the_terminal() {
    let folder = folder("terminal", &[("own/a.md", format!("# A\n::{CONTROLS}").as_bytes())]);
    let run = |arguments: &str, last: &str, input: &str| {
        let mut command = tilelab(arguments);
        let finished = run_with_input(command.arg(last).current_dir(&folder), input.as_bytes());
        assert_harmless(&finished);
        finished
    };
    let mut sound = vec!["check", "check --json", "print", "print --text", "key", "key --text"];
    sound.extend(["export --format moodle", "export --format gift"]);
    for command in sound {
        run(&format!("set {command}"), "-", &sound_set()).assert_prints("2J");
    }
    for question in
        [format!("kind = \"{SPELT}\""), format!("\"{SPELT}\" = 1"), format!("{CONTROLS} = 1")]
    {
        run("set check", "-", &set_file(&question)).assert_fails(2, "standard input:5:");
    }
    for log in
        [CONTROLS, &format!("[\"{SPELT}\"]"), &format!("{{\"rules\":\"{SPELT}\",\"moves\":[]}}")]
    {
        run("replay --seed 1 --file", "-", log).assert_fails(2, "error");
    }
    run("analyze", CONTROLS, "").assert_fails(2, "error");
    run("analyze --file", CONTROLS, "").assert_fails(2, "cannot read");
    run("export --out out --lessons", "own", "").assert_fails(2, "a.md:2");
}

/// Windows allows no such name.
#[cfg(unix)]
#[test]
fn json_spells_out_control_characters_and_keeps_their_meaning() {
    let golden = |name| fs::read_to_string(format!("tests/golden/{name}")).unwrap();
    let [link, code] = ["set-link-v1.txt", "hand-in-v1.txt"].map(golden);
    let folder = folder("json", &[(CONTROLS, code.as_bytes())]);
    let mut command = tilelab(&format!("set mark --json {}", link.lines().next().unwrap()));
    let finished = run_with_input(command.arg(CONTROLS).current_dir(&folder), b"");
    assert_harmless(&finished);
    assert_eq!(finished.json()["pupils"][0]["file"], CONTROLS);
}

#[test]
fn paper_and_a_static_site_hold_no_markup_of_their_authors() {
    let text = format!("\"{MARKUP}\"");
    let lesson = format!(
        "# {MARKUP}\n::summary {text}\n::objective {text}\n::term {text} {text}\n\
         ## <evil>\n<evil> $\\text{{<evil>}}$ [a](https://example.org '\"><evil>')\n\
         ```\"><evil>\n<evil>\n```\n::board 2,2 {text}\n::figure a 2,2 {text}\n\
         ::exhibit b tally {text} side=2 seed=1\n::question c\n::choice {text}\n::option {text} {text} is=right\n\
         ::option \"<evil>\" {text}\n::count {text} 1\n::wrong 2 {text}\n::hint {text}\n\
         ::answer\n<evil>\n::end\n::notes\n<evil>"
    );
    let set = sound_set();
    let folder = folder("markup", &[("own/a.md", lesson.as_bytes()), ("a.toml", set.as_bytes())]);
    for command in [
        "export --out out --lessons own --set a.toml",
        "set print a.toml --out out/sheets.html",
        "set key a.toml --out out/key.html",
    ] {
        run_with_input(tilelab(command).current_dir(&folder), b"").text();
    }
    let pages = pages(&folder.join("out"));
    for (path, html) in &pages {
        assert!(!html.contains("<evil") && !html.contains("=\"javascript:"), "{path:?}");
    }
    // The lesson, its notes, three lists, the set, its list, and the two on paper.
    assert!(pages.values().filter(|html| html.contains("&lt;evil")).count() >= 9);
}
