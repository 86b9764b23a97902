//! Holds the source to the code map in `docs/architecture.md`, and the styles to one rule.

use std::fs;
use std::path::{Path, PathBuf};

const MOST_FOLDERS: usize = 9;

/// The folders in the map's order, each with whether it may use Leptos.
fn code_map() -> Vec<(String, bool)> {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let rows = page.lines().filter_map(|line| line.strip_prefix("| `")?.split_once("/` |"));
    rows.map(|(name, rest)| (name.to_owned(), rest.trim_end().ends_with("yes |"))).collect()
}

fn entries(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// The names of the folders in `folder`, in order.
fn folders(folder: &str) -> Vec<String> {
    let name = |path: &PathBuf| path.file_name().unwrap().to_str().unwrap().to_owned();
    let mut names: Vec<_> = entries(folder).iter().filter(|path| path.is_dir()).map(name).collect();
    names.sort();
    names
}

/// Each Rust file below `folder`, with its code less its comments.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in entries(folder) {
        if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let source = fs::read_to_string(&path).unwrap();
            assert!(source.starts_with("//!"), "{path:?} does not say what it is for");
            let code = source.lines().filter(|line| !line.trim().starts_with("//"));
            found.push((path, code.collect::<Vec<_>>().join("\n")));
        }
    }
    found
}

/// The paths that `code` names, from `src`, as far as their first two modules. `super` is resolved.
fn used_paths(file: &Path, code: &str) -> Vec<(String, String)> {
    let file = file.strip_prefix("src").unwrap().with_extension("");
    let module: Vec<_> =
        file.iter().filter_map(|it| it.to_str()).filter(|it| *it != "mod").collect();
    let tests_start = code.find("mod tests {").unwrap_or(code.len());
    let is_in_path = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
    let mut used = Vec::new();
    for (start, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        if code[..start].ends_with(is_in_path) {
            continue;
        }
        let (path, rest) =
            code[start..].split_at(code[start..].find(|it| !is_in_path(it)).unwrap());
        let mut whole = module.clone();
        whole.extend((start > tests_start).then_some("tests"));
        for name in path.split("::").filter(|name| !name.is_empty()) {
            match name {
                "crate" => whole.clear(),
                "super" => _ = whole.pop(),
                name => whole.push(name),
            }
        }
        let group = rest.strip_prefix('{').and_then(|rest| rest.split('}').next()).unwrap_or("");
        for member in group.split(',').map(|member| member.trim().split("::").next().unwrap()) {
            let mut names = whole.iter().copied().chain([member, ""]).map(str::to_owned);
            used.push((names.next().unwrap(), names.next().unwrap()));
        }
    }
    used
}

#[test]
fn paths_are_found_however_they_are_written() {
    let code =
        "use crate::features::{Page, lab};\nuse super::super::play::Play;\npub(crate) fn f() {}";
    let found = used_paths(Path::new("src/features/pupil/view.rs"), code);
    let found: Vec<_> = found.iter().map(|(top, next)| format!("{top}/{next}")).collect();
    assert_eq!(found, ["features/Page", "features/lab", "features/play"]);
}

#[test]
fn the_map_lists_every_folder() {
    let mut listed: Vec<_> = code_map().into_iter().map(|(name, _)| name).collect();
    listed.sort();
    assert_eq!(listed, folders("src"));
    assert!(listed.len() <= MOST_FOLDERS);
}

#[test]
fn a_folder_imports_only_those_above_it() {
    let map = code_map();
    for (index, (folder, may_use_leptos)) in map.iter().enumerate() {
        for (path, code) in sources(&Path::new("src").join(folder)) {
            assert!(*may_use_leptos || !code.contains("leptos"), "{path:?} uses Leptos");
            for (used, _) in used_paths(&path, &code) {
                let is_above = map[..=index].iter().any(|(name, _)| *name == used);
                assert!(is_above, "{path:?} uses {used}, which is not a folder above it");
            }
        }
    }
}

#[test]
fn a_feature_imports_no_other_feature() {
    let features = folders("src/features");
    for feature in &features {
        for (path, code) in sources(&Path::new("src/features").join(feature)) {
            for (top, used) in used_paths(&path, &code) {
                let is_other = top == "features" && used != *feature && features.contains(&used);
                assert!(!is_other, "{path:?} uses the feature {used}");
            }
        }
    }
}

/// After `:has()`, a subject with no class or tag makes Chromium restyle whole subtrees on every
/// page. So does `::details-content`.
#[test]
fn a_style_that_follows_a_has_names_its_subject() {
    for path in entries("style") {
        for line in fs::read_to_string(&path).unwrap().lines() {
            let mut depth = 0;
            let outside_brackets = line.split('{').next().unwrap().chars().filter(|&it| {
                depth += i32::from(it == '(') - i32::from(it == ')');
                depth == 0
            });
            for selector in String::from_iter(outside_brackets).split(',') {
                let (context, subject) = selector.trim().rsplit_once(' ').unwrap_or_default();
                let is_unnamed = subject.starts_with(['*', ':']) && !subject.starts_with(":is");
                let is_costly = context.contains(":has") && is_unnamed
                    || selector.contains(":has") && selector.contains("::details-content");
                assert!(!is_costly, "{path:?}: {line}");
            }
        }
    }
}
