//! Decides which modules to link: one for each page and tool, and enough for any lesson.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

/// A WebAssembly module, and the kinds of page or figure in it.
pub struct Module {
    /// Of letters and hyphens.
    pub name: String,
    pub kinds: Vec<String>,
}

/// A page takes the first that holds all it needs. The last holds every figure, for the lessons
/// that a teacher adds.
pub fn plan(kinds: &[String]) -> io::Result<Vec<Module>> {
    let page = |kind: &String| {
        let name = kind.strip_prefix("page_").or(kind.strip_prefix("tool_"))?.replace('_', "-");
        Some(Module { name, kinds: vec![kind.clone()] })
    };
    let mut modules: Vec<_> = kinds.iter().filter_map(page).collect();
    let figures: Vec<_> =
        kinds.iter().filter(|kind| kind.starts_with("figure_")).cloned().collect();
    for used in figures_of_lessons()? {
        let name = used.iter().map(|kind| kind.replace('_', "-")).collect::<Vec<_>>().join("-");
        let kinds =
            used.iter().map(|kind| format!("figure_{kind}")).filter(|it| figures.contains(it));
        modules.push(Module { name: format!("lesson-{name}"), kinds: kinds.collect() });
    }
    modules.push(Module { name: "lesson".to_owned(), kinds: figures });
    modules.sort_by_key(|module| module.kinds.len());
    Ok(modules)
}

/// Each different set of figures that a built-in lesson has. Every lesson has questions.
fn figures_of_lessons() -> io::Result<BTreeSet<BTreeSet<String>>> {
    println!("cargo::rerun-if-changed=lessons");
    let mut sets = BTreeSet::new();
    for entry in fs::read_dir(Path::new("lessons"))? {
        let path = entry?.path();
        if path.extension().is_some_and(|ending| ending == "md") {
            let figure = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["::figure", ..] => Some("board".to_owned()),
                ["::exhibit", _, kind, ..] => Some(kind.replace('-', "_")),
                _ => None,
            };
            let text = fs::read_to_string(path)?;
            sets.insert(text.lines().filter_map(figure).chain(["question".to_owned()]).collect());
        }
    }
    Ok(sets)
}
