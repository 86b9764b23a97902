//! Links the compiled interface again with only some of its exports, so the rest of it is dropped.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::Result;
use crate::compile::Compiled;
use crate::toolchain::Toolchain;

/// wasm-bindgen exports a twin of each function, which describes it.
const DESCRIBES: &str = "__wbindgen_describe_";

pub struct Linker<'a> {
    toolchain: &'a Toolchain,
    object: &'a Path,
    /// rustc's own command: variables as `NAME=value`, the linker, and its arguments.
    words: Vec<String>,
}

/// The kind of page, figure or tool that an export is for. `src/features/` makes them, and
/// wasm-bindgen ends their names with a hash of the crate.
fn kind_of(export: &str) -> Option<&str> {
    let (name, _hash) = export.strip_prefix(DESCRIBES).unwrap_or(export).rsplit_once('_')?;
    ["page_", "figure_", "tool_"].iter().any(|sort| name.starts_with(sort)).then_some(name)
}

/// Leptos exports three classes for server functions, which Tilelab does not use.
fn is_for_streams(export: &str) -> bool {
    export.contains("intounderlying")
}

impl<'a> Linker<'a> {
    pub fn new(toolchain: &'a Toolchain, compiled: &'a Compiled) -> Result<Linker<'a>> {
        let command = fs::read_to_string(&compiled.link_command)?;
        let words = shlex::split(&command).ok_or("rustc's link command cannot be read")?;
        Ok(Linker { toolchain, object: &compiled.object, words })
    }

    /// Every kind that was compiled.
    pub fn kinds(&self) -> Vec<String> {
        let kinds: BTreeSet<_> = self.words.iter().filter_map(|word| kind_of(word)).collect();
        kinds.into_iter().map(str::to_owned).collect()
    }

    pub fn link(&self, kinds: &[String], output: &Path) -> Result<()> {
        let variables = Vec::from_iter(self.words.iter().map_while(|word| word.split_once('=')));
        let mut words = self.words[variables.len()..].iter().map(String::as_str);
        let mut linker = Command::new(words.next().ok_or("rustc named no linker")?);
        linker.envs(variables);
        while let Some(word) = words.next() {
            match word {
                "--export" => {
                    let export = words.next().unwrap_or_default();
                    let is_wanted = |kind| kinds.iter().any(|it| it == kind);
                    if kind_of(export).is_none_or(is_wanted) && !is_for_streams(export) {
                        linker.args([word, export]);
                    }
                }
                "-o" => _ = words.next(),
                // rustc has removed its own objects by now.
                _ if word.ends_with(".o") => {}
                _ => _ = linker.arg(word),
            }
        }
        linker.arg(self.object).arg("-o").arg(output);

        // The linker loads LLVM from the toolchain.
        let search = if cfg!(target_os = "macos") {
            "DYLD_FALLBACK_LIBRARY_PATH"
        } else {
            "LD_LIBRARY_PATH"
        };
        let inherited = env::var_os(search).unwrap_or_default();
        let folders = self.toolchain.libraries().into_iter().chain(env::split_paths(&inherited));
        let outcome = linker.env(search, env::join_paths(folders)?).output()?;
        match outcome.status.success() {
            true => Ok(()),
            false => Err(String::from_utf8_lossy(&outcome.stderr).replace('\n', " ").into()),
        }
    }
}
