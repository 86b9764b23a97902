//! A teacher's own lessons, and the static export. `serve` reads the folder as `export` does.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Finished, run, run_with_input, tilelab};

/// A path and its contents.
type File<'a> = (&'a str, &'a [u8]);

/// A fresh folder with these files in it.
pub fn folder(name: &str, files: &[File<'_>]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("own-site").join(name);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    for (name, bytes) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), bytes).unwrap();
    }
    folder
}

fn export(folder: &Path, more: &str) -> Finished {
    run_with_input(tilelab(&format!("export --out out {more}")).current_dir(folder), b"")
}

pub fn pages(folder: &Path) -> BTreeMap<PathBuf, String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| match path.extension() {
        _ if path.is_dir() => pages(&path),
        Some(ending) if ending == "html" => {
            BTreeMap::from([(path.canonicalize().unwrap(), fs::read_to_string(path).unwrap())])
        }
        _ => BTreeMap::new(),
    };
    paths.flat_map(within).collect()
}

fn addresses(html: &str) -> impl Iterator<Item = &str> {
    let tags = html.split('<').filter_map(|piece| Some(piece.split_once('>')?.0));
    tags.filter_map(|tag| {
        tag.split_once(" href=\"").or(tag.split_once(" src=\""))?.1.split('"').next()
    })
}

#[test]
fn every_link_and_asset_resolves_and_users_text_is_left_alone() {
    let lesson =
        "# <b>Mine</b>\n\n`<a href=\"/lab\">` [marking](/teach/mark) [lab](/lab?board=2,2)";
    let set = run("set new");
    let files = [("own/mine.md", lesson.as_bytes()), ("Week 1.toml", set.text().as_bytes())];
    let folder = folder("links", &files);
    let mut command = tilelab("export --out out --lessons own --base-path /maths --set");
    run_with_input(command.arg("Week 1.toml").current_dir(&folder), b"").assert_prints("Wrote");

    let out = folder.join("out").canonicalize().unwrap();
    let pages = pages(&out);
    for (path, html) in &pages {
        assert!(html.contains("Content-Security-Policy"), "{path:?}");
        assert_eq!(html.contains("<form"), html.contains("id=\"controls\""), "{path:?}");
        for url in
            addresses(html).filter(|url| !url.starts_with("https:") && !url.starts_with("data:"))
        {
            let (file, anchor) = (url.split(['?', '#']).next().unwrap(), url.split_once('#'));
            let target = match file.strip_prefix("/maths/").filter(|_| path.ends_with("404.html")) {
                Some(file) => out.join(file),
                None if file.is_empty() => path.clone(),
                None => path.with_file_name(file),
            };
            let target = target.canonicalize().unwrap_or_default();
            assert!(target.is_file() && target.starts_with(&out), "{path:?} links to {url}");
            if let Some((_, id)) = anchor {
                assert!(pages[&target].contains(&format!(" id=\"{id}\"")), "{path:?}: {url}");
            }
        }
    }
    let mine = &pages[&out.join("lessons/mine/index.html")];
    for expected in [
        "<h1>&lt;b&gt;Mine&lt;/b&gt;</h1>",
        "<code>&lt;a href=\"/lab\"&gt;</code> <a>marking</a>",
        "<a href=\"../../lab/index.html?board=2,2\">lab</a>",
    ] {
        assert!(mine.contains(expected), "{expected} is not in {mine}");
    }
    assert!(pages[&out.join("sets/index.html")].contains("../sets/week-1/index.html"));
    assert!(pages.contains_key(&out.join("404.html")) && !out.join("teach").exists());
}

#[test]
fn lessons_come_in_order_in_any_encoding_without_litter() {
    let utf16: Vec<u8> = "\u{feff}# Tenth é\r\n::needs week-2\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let folder = folder(
        "order",
        &[
            ("own/week 10.md", &utf16),
            ("own/Week 2.MD", b"# Second \xe9\rText.\r"),
            ("own/a {b}.markdown", b"---\ndraft: true\n---\n# First"),
            ("own/last-gap.md", b"# Replaced"),
            ("own/.#week 10.md", b"\0"),
            ("own/~$week 10.md", b"\0"),
            ("own/week 10.md~", b"\0"),
            ("own/old.md/inner.md", b"\0"),
        ],
    );
    let finished = export(&folder, "--lessons own");
    finished.assert_prints("Wrote");
    assert!(finished.stderr.contains("last-gap.md takes the place"));
    let page = |path| fs::read_to_string(folder.join("out/lessons").join(path)).unwrap();
    let list = page("index.html");
    let places = [">Replaced<", "/seeds/", ">First<", ">Second é<", ">Tenth é<"]
        .map(|title| list.find(title).unwrap());
    assert!(places.is_sorted(), "{places:?}");
    assert!(!page("a-b/index.html").contains("draft"));
    assert!(page("a-b/notes/index.html").contains("no notes and no questions"));
}

#[test]
fn a_bad_folder_is_bad_input_that_names_the_place() {
    let long = vec![b'a'; 256_001];
    let cases: [(&[File<'_>], &str); 9] = [
        (&[], "own: cannot read this as a folder"),
        (&[("own/a.txt", b"# A")], "own: this folder has no lesson"),
        (&[("own/All.md", b"# A")], "All.md: /lessons/all is already"),
        (&[("own/a b.md", b"# A"), ("own/a-b.md", b"# B")], "a-b.md: /lessons/a-b is already"),
        (&[("own/{}.md", b"# A")], "{}.md: its name becomes its address"),
        (&[("own/a.md", &long)], "a.md: a lesson has at most 256 kB"),
        (&[("own/a.md", b"PK\x03\x04\0 a zip")], "a.md: this is not plain text"),
        (&[("own/a.md", b"")], "a.md:1: start with a title"),
        (&[("own/a.md", b"---\nby: me\n---\n# A\n::needs b")], "a.md:5: there is no lesson `b`"),
    ];
    for (files, cause) in cases {
        let folder = folder("bad", files);
        export(&folder, "--lessons own").assert_fails(2, cause);
        assert!(!folder.join("out").exists());
    }
}

#[test]
fn only_its_own_untouched_files_are_replaced_or_removed() {
    let files: [File<'_>; 4] = [
        ("out/index.html", b"Mine"),
        ("out/CNAME", b"Mine"),
        ("own/a.md", b"# A"),
        ("own/b.md", b"# B"),
    ];
    let folder = folder("again", &files);
    let out = folder.join("out");
    export(&folder, "").assert_fails(2, "index.html");
    assert_eq!(fs::read_dir(&out).unwrap().count(), 2);
    assert!(export(&folder, "--force --lessons own").stderr.contains("replaced out"));

    fs::write(out.join("lessons/b/index.html"), "Mine").unwrap();
    export(&folder, "").assert_prints("Wrote");
    assert!(!out.join("lessons/a").exists());
    for kept in ["CNAME", "lessons/b/index.html"] {
        assert_eq!(fs::read_to_string(out.join(kept)).unwrap(), "Mine");
    }
}
