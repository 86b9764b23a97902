//! `tilelab classes`: the operator's tool for classes. It is safe to use while serving.

use clap::{Args, Subcommand};
use serde_json::json;

use super::database::{Copying, Database, unusable};
use super::failure::Failure;
use super::layout::{self, Align};
use super::{output, whole_number};
use crate::server::classes::dates::iso_date;
use crate::server::now;
use crate::server::store::classes::{Class, ClassDb, ClassId, Usage};
use crate::server::store::{Store, StoreError};
use crate::teaching::sets::hand_in::one_line;

const EXAMPLES: &str = "\
Examples:
  tilelab classes list --data /var/lib/tilelab
  tilelab classes export 482193307 > class.json
  tilelab classes delete 482193307
  tilelab classes prune --days 30 --dry-run
  tilelab classes backup monday.sqlite";

/// List, export, delete and prune classes, and back up or restore the database
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Classes {
    #[command(subcommand)]
    action: Action,

    #[command(flatten)]
    database: Database,
}

#[derive(Subcommand)]
enum Action {
    /// List the classes, the last to be used first
    #[command(after_help = "Examples:\n  tilelab classes list --json")]
    List,
    /// Print all that is stored about a class, as JSON
    #[command(after_help = "Examples:\n  tilelab classes export 482193307 > class.json")]
    Export(Which),
    /// Delete a class at once, with its seats and their work
    #[command(after_help = "Examples:\n  tilelab classes delete 482193307")]
    Delete(Which),
    /// Delete the classes that have gone unused for too long
    #[command(after_help = "Examples:\n  tilelab classes prune --days 30 --dry-run")]
    Prune {
        /// How many days without use [default: the --class-days that the server last ran with]
        #[arg(long, value_name = "N", value_parser = whole_number::between::<u32>(0, 3650))]
        days: Option<u32>,

        /// Name them, and delete nothing
        #[arg(long)]
        dry_run: bool,
    },
    #[command(flatten)]
    Copy(Copying),
}

#[derive(Args)]
struct Which {
    /// The class's number, from `classes list` or from its Settings page
    class: ClassId,
}

impl Classes {
    pub fn run(self) -> Result<(), Failure> {
        let store = self.database.open()?;
        let fault = |error| unusable(&store, &error);
        let no_class = |id| Failure::BadInput(format!("there is no class {id}"));
        match self.action {
            Action::List => self.list(&store),
            Action::Copy(ref copying) => self.database.copy(&store, copying),
            Action::Export(Which { class }) => {
                let export =
                    read(&store, |db| db.class(class)?.map(|_| db.export(class)).transpose());
                output::json(&export?.ok_or_else(|| no_class(class))?)
            }
            Action::Delete(Which { class }) => {
                let find = |db: ClassDb<'_>| Ok(Vec::from_iter(db.class(class)?.map(|it| it.id)));
                match &store.delete_classes(find).map_err(fault)?[..] {
                    [] => Err(no_class(class)),
                    deleted => self.report(deleted, false),
                }
            }
            Action::Prune { days, dry_run } => {
                let find = |db: ClassDb<'_>| db.unused_classes(now(), days);
                let unused = match dry_run {
                    true => read(&store, find)?,
                    false => store.delete_classes(find).map_err(fault)?,
                };
                self.report(&unused, dry_run)
            }
        }
    }

    fn report(&self, classes: &[ClassId], is_dry_run: bool) -> Result<(), Failure> {
        if self.database.json {
            return output::json(&json!({ "classes": classes, "deleted": !is_dry_run }));
        }
        let verb = if is_dry_run { "Would delete" } else { "Deleted" };
        let lines: Vec<_> = classes.iter().map(|id| format!("{verb} class {id}.")).collect();
        match lines.is_empty() {
            true => output::text("No class has gone unused for so long."),
            false => output::text(&lines.join("\n")),
        }
    }

    fn list(&self, store: &Store) -> Result<(), Failure> {
        let classes: Vec<(Usage, Class)> = read(store, |db| {
            db.classes()?.into_iter().map(|class| Ok((db.usage(class.id)?, class))).collect()
        })?;
        if self.database.json {
            let entry = |(usage, class): &(Usage, Class)| {
                json!({
                    "id": class.id,
                    "title": class.title,
                    "seats": usage.seats,
                    "activities": usage.activities,
                    "bytes": usage.bytes,
                    "made": iso_date(class.made_at),
                    "used": iso_date(class.used_at),
                    "expires": iso_date(class.expires_at()),
                })
            };
            return output::json(&json!({ "classes": Vec::from_iter(classes.iter().map(entry)) }));
        }
        if classes.is_empty() {
            return output::text("There are no classes.");
        }
        let row = |(usage, class): &(Usage, Class)| {
            [
                class.id.to_string(),
                usage.seats.to_string(),
                usage.activities.to_string(),
                layout::grouped(usage.bytes.cast_unsigned().div_ceil(1000)),
                iso_date(class.used_at),
                iso_date(class.expires_at()),
                one_line(&class.title, usize::MAX),
            ]
        };
        let columns = [
            ("Class", Align::Right),
            ("Seats", Align::Right),
            ("Activities", Align::Right),
            ("kB", Align::Right),
            ("Last used", Align::Left),
            ("Kept until", Align::Left),
            ("Title", Align::Left),
        ];
        output::text(&layout::table(columns, classes.iter().map(row)))
    }
}

/// With no database, the answer is the empty one.
fn read<T: Default>(
    store: &Store,
    query: impl FnOnce(ClassDb<'_>) -> Result<T, StoreError>,
) -> Result<T, Failure> {
    let found = store.read_classes(query).and_then(Option::transpose);
    Ok(found.map_err(|error| unusable(store, &error))?.unwrap_or_default())
}
