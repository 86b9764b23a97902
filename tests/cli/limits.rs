//! `docs/limits.md` against the source, and the commands' limits that no other test passes.

use std::fs;

use crate::own_site::folder;
use crate::support::{LAST_GAP, run, run_with_input, tilelab};

/// The first figure in a cell such as `2,000` or `256 kB`.
fn figure(cell: &str) -> Option<u64> {
    let start = cell.find(|letter: char| letter.is_ascii_digit())?;
    let mut words = cell[start..].split(' ');
    let number: u64 = words.next()?.replace([',', ';', '.'], "").parse().ok()?;
    let units = [("kB", 1_000), ("MB", 1_000_000), ("KiB", 1 << 10), ("MiB", 1 << 20)];
    let unit = words.next().and_then(|word| units.iter().find(|(it, _)| word.starts_with(it)));
    Some(number * unit.map_or(1, |(_, size)| *size))
}

/// The numbers in a constant's value, with `16 << 20`, `2 * 60` and `Tile::power(4)` worked out.
fn values(expression: &str) -> Vec<u64> {
    let digits = expression.replace('_', "");
    let numbers = digits.split(|letter: char| !letter.is_ascii_alphanumeric());
    let numbers: Vec<u64> = numbers.filter_map(|number| number.parse().ok()).collect();
    match numbers[..] {
        [number, bits] if expression.contains("<<") => vec![number << bits],
        [exponent] if expression.contains("power") => vec![1 << exponent],
        _ if expression.contains('*') => vec![numbers.iter().product()],
        _ => numbers,
    }
}

#[test]
fn each_documented_limit_is_its_constants_value() {
    let page = fs::read_to_string("docs/limits.md").unwrap();
    let rows: Vec<_> = page.lines().filter(|row| row.contains("](../src/")).collect();
    assert!(rows.len() > 50);
    for row in rows {
        let (name, rest) = row.rsplit_once("[`").unwrap().1.split_once("`](../").unwrap();
        let source = fs::read_to_string(rest.split(')').next().unwrap()).expect(row);
        let (_, declaration) = source.split_once(&format!("const {name}:")).expect(row);
        let expression = declaration.split_once('=').unwrap().1.split(';').next().unwrap();
        let limit = figure(row.split('|').nth(2).unwrap()).expect(row);
        assert!(values(expression).contains(&limit), "{row}\nbut {name} ={expression}");
    }
}

#[test]
fn options_are_refused_just_past_their_limits() {
    for (arguments, cause) in [
        (format!("odds {LAST_GAP} --survive 1 --budget 100001"), "at most 100000"),
        ("simulate --threads 257".to_owned(), "from 1 to 256"),
        ("simulate --size 3x6".to_owned(), "up to 16"),
        ("replay --seed 1 --moves L --review --ahead 7".to_owned(), "from 1 to 6"),
        ("solve --size 2x5 --score".to_owned(), "at most 9 cells"),
        (format!("export --out nowhere --base-path /{}", "a".repeat(200)), "at most 200"),
        (format!("export --out nowhere --set {}", "a ".repeat(201)), "at most 200 sets"),
    ] {
        run(&arguments).assert_fails(2, cause);
    }
}

#[test]
fn files_are_refused_just_past_their_limits() {
    let lessons: Vec<_> = (0..=100).map(|number| format!("many/{number}.md")).collect();
    let mut files: Vec<(&str, &[u8])> = lessons.iter().map(|it| (&it[..], &b"# A"[..])).collect();
    let set = run("set new");
    files.extend([("a.toml", set.text().as_bytes()), ("own/a.md", b"# A\n![](a.png) ![](b.png)")]);
    let folder = folder("limits", &files);
    for (name, length) in [("own/a.png", 1_000_000), ("own/b.png", 1_000_001), ("a", 50_000_001)] {
        fs::File::create(folder.join(name)).unwrap().set_len(length).unwrap();
    }
    for (arguments, cause) in [
        ("export --out out --lessons many", "at most 100 lessons, not 101"),
        ("export --out out --lessons own", "`b.png` takes this lesson's images past 2 MB"),
        ("set mark a.toml a", "at most 50 MB"),
    ] {
        run_with_input(tilelab(arguments).current_dir(&folder), b"").assert_fails(2, cause);
    }
}
