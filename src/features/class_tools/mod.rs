//! What a class's pages must do in the browser: all that touches pupils' names, and a hand-in code
//! when there is no network. `public/class-tools.js` calls these with JSON, and holds no format.

mod codes;
mod gradebook;
mod names;
mod register;
mod table;
#[cfg(test)]
mod tests;

use serde::Deserialize;
use serde_json::{Value, json};

use self::gradebook::{Gradebook, Marks};
use self::register::Register;
use crate::form::{Fields, upload};
use crate::teaching::sets::hand_in::{self, answers};

#[derive(Deserialize)]
#[serde(tag = "task", rename_all = "kebab-case")]
enum Task {
    /// Reads pasted names, or the file, into `register`.
    ReadRegister {
        register: Register,
    },
    WriteRegister {
        register: Register,
    },
    /// Puts names in the markbook's CSV.
    NameMarks {
        register: Register,
    },
    ListColumns {
        marks: Marks,
    },
    FillGradebook {
        register: Register,
        marks: Marks,
        column: Option<usize>,
        out_of: String,
    },
    /// Swaps the name in each hand-in code for its seat.
    PlaceCodes {
        register: Register,
        seat: Option<u32>,
    },
}

/// `bytes` are those of the file, or of the text, that the task is about. The answer has an `error`
/// if it could not be done.
#[cfg_attr(feature = "hydrate", wasm_bindgen::prelude::wasm_bindgen)]
pub fn tool_register(task: &str, name: &str, bytes: &[u8]) -> String {
    let task = serde_json::from_str(task).map_err(|_| {
        "The register in this browser is damaged, or is from a newer Tilelab.".to_owned()
    });
    let text = || {
        let (text, refusals) = upload::read(&upload::contents(name, Some(bytes)));
        refusals.into_iter().next().map_or(Ok(text), Err)
    };
    task.and_then(|task| run(task, &text)).unwrap_or_else(|why| json!({ "error": why })).to_string()
}

fn run(task: Task, text: &dyn Fn() -> Result<String, String>) -> Result<Value, String> {
    Ok(match task {
        Task::ReadRegister { register } => json!(register.read(&text()?)?),
        Task::WriteRegister { register } => json!({ "csv": register.to_csv() }),
        Task::NameMarks { register } => json!({ "csv": register.name_marks(&text()?)? }),
        Task::ListColumns { marks } => {
            json!({ "columns": Gradebook::read(&text()?)?.columns(&marks) })
        }
        Task::FillGradebook { register, marks, column, out_of } => {
            json!(Gradebook::read(&text()?)?.fill(&register, &marks, column, &out_of)?)
        }
        Task::PlaceCodes { register, seat } => json!(codes::place(&register, &text()?, seat)?),
    })
}

/// `code` with newer answers. `typed` has a field for each control, named by its question's index.
#[cfg_attr(feature = "hydrate", wasm_bindgen::prelude::wasm_bindgen)]
pub fn tool_hand_in(code: &str, typed: &str) -> Option<String> {
    let (mut work, typed) = (hand_in::find(code).next()?.code.ok()?, Fields::parse(typed));
    for (index, answer) in work.answers.iter_mut().enumerate() {
        let name = index.to_string();
        if typed.get(&name).is_some() {
            *answer = answers::joined(typed.all(&name));
        }
    }
    work.to_code()
}
