//! Holds the source to the code map in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

/// The modules in the map's order, each with whether it may use Leptos.
fn code_map() -> Vec<(String, bool)> {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let rows = page.lines().filter_map(|line| line.strip_prefix("| `")?.split_once("/` |"));
    rows.map(|(name, rest)| (name.to_owned(), rest.trim_end().ends_with("yes |"))).collect()
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let entries = entries.filter(|path| path.extension().is_none_or(|it| it == "rs"));
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn the_map_lists_every_module() {
    let mut listed: Vec<_> =
        code_map().into_iter().map(|(name, _)| Path::new("src").join(name)).collect();
    let entries = fs::read_dir("src").unwrap().map(|entry| entry.unwrap().path());
    let mut present: Vec<_> = entries.filter(|path| path.is_dir()).collect();
    listed.sort();
    present.sort();
    assert_eq!(listed, present);
}

#[test]
fn a_module_imports_only_those_above_it() {
    let map = code_map();
    for (index, (module, may_use_leptos)) in map.iter().enumerate() {
        for path in sources(&Path::new("src").join(module)) {
            let source = fs::read_to_string(&path).unwrap();
            assert!(source.starts_with("//!"), "{path:?} does not say what it is for");
            let code: String =
                source.lines().filter(|line| !line.trim().starts_with("//")).collect();
            assert!(*may_use_leptos || !code.contains("leptos"), "{path:?} uses Leptos");
            for used in code.split("crate::").skip(1) {
                let is_above =
                    map[..=index].iter().any(|(name, _)| used.starts_with(name.as_str()));
                assert!(
                    is_above,
                    "{path:?} uses crate::{used:.30}, which is not a module above it"
                );
            }
        }
    }
}
