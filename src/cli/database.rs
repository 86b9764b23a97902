//! What `tilelab runs` and `tilelab classes` share: finding the database, and its backups.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use serde_json::json;

use super::failure::Failure;
use super::output;
use crate::engine::words::count;
use crate::server::store::{BackupError, Contents, Folder, Restored, Store, StoreError};

#[derive(Args)]
pub struct Database {
    /// The server's data folder
    #[arg(long, global = true, env = "TILELAB_DATA", value_name = "DIR")]
    #[arg(default_value = Folder::DEFAULT)]
    data: PathBuf,

    /// Print JSON
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Copying {
    /// Copy the database of classes and runs, as it is at one moment, to a new file
    #[command(after_help = "Examples:\n  tilelab classes backup monday.sqlite\n  \
        tilelab runs backup monday.sqlite")]
    Backup {
        /// The file to make. It must not exist
        file: PathBuf,
    },
    /// Put a backup in the place of all classes and runs, and keep the present ones beside it
    #[command(after_help = "Examples:\n  tilelab classes restore monday.sqlite\n  \
        tilelab runs restore monday.sqlite")]
    Restore {
        /// A file from `backup`
        file: PathBuf,
    },
}

impl Database {
    pub fn open(&self) -> Result<Store, Failure> {
        if !self.data.is_dir() {
            return Err(Failure::BadInput(format!(
                "there is no data folder at {}. Name the server's with --data",
                self.data.display()
            )));
        }
        Ok(Store::new(&Folder(self.data.clone())))
    }

    pub fn copy(&self, store: &Store, copying: &Copying) -> Result<(), Failure> {
        match copying {
            Copying::Backup { file } => self.back_up(store, file),
            Copying::Restore { file } => self.restore(store, file),
        }
    }

    fn back_up(&self, store: &Store, file: &Path) -> Result<(), Failure> {
        let path = file.display().to_string();
        let contents = store.back_up(file).map_err(|error| match error {
            BackupError::Source(error) => unusable(store, &error),
            BackupError::Exists => Failure::BadInput(format!("cannot write {path}: {error}")),
            _ => Failure::Other(format!("cannot write {path}: {error}")),
        })?;
        match self.json {
            true => output::json(
                &json!({ "file": path, "runs": contents.runs, "classes": contents.classes }),
            ),
            false => output::text(&format!("Copied {} to {path}", told(contents))),
        }
    }

    fn restore(&self, store: &Store, file: &Path) -> Result<(), Failure> {
        let refused = |why: &str| {
            Failure::BadInput(format!("nothing was restored: {}: {why}", file.display()))
        };
        if !file.metadata().is_ok_and(|it| it.is_file() && it.len() > 0) {
            return Err(refused("there is no such backup"));
        }
        let Restored { contents, earlier } = store.restore(file).map_err(|error| match error {
            BackupError::Unsound(error) => refused(&error.to_string()),
            BackupError::Source(error) => unusable(store, &error),
            _ => Failure::Other(format!("cannot write in {}: {error}", self.data.display())),
        })?;
        let earlier = earlier.map(|path| path.display().to_string());
        if self.json {
            return output::json(
                &json!({ "runs": contents.runs, "classes": contents.classes, "earlier": earlier }),
            );
        }
        let kept = earlier.map(|path| format!(" The database from before is now {path}"));
        output::text(&format!("Restored {}.{}", told(contents), kept.unwrap_or_default()))
    }
}

fn told(Contents { runs, classes }: Contents) -> String {
    let runs = count(runs as usize, "run");
    match classes {
        0 => runs,
        1 => format!("{runs} and 1 class"),
        _ => format!("{runs} and {classes} classes"),
    }
}

pub fn unusable(store: &Store, error: &StoreError) -> Failure {
    Failure::Other(format!("{}: {error}. {}", store.path().display(), error.remedy()))
}
