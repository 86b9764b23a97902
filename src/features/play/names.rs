//! The controls and buttons of the play page.

use super::Play;
use crate::engine::rules::Direction;
use crate::form::{Names, RulesControl, names};

names! {
    /// The controls for the next game, besides its rules.
    #[derive(Copy, PartialOrd, Ord)]
    pub enum SettingControl {
        Rows = "rows",
        Columns = "columns",
        Seed = "seed",
    }
}

names! {
    #[derive(Copy)]
    pub enum PlayControl {
        /// The checkbox that leaves only the arrow keys working.
        ArrowsOnly = "arrows-only",
        ..Setting(SettingControl),
        ..Rules(RulesControl),
    }
}

names! {
    #[derive(Copy)]
    pub enum PlayCommand {
        Move(Direction) = "move",
        Undo = "undo",
        Hint = "hint",
        New = "new",
        Again = "again",
        Today = "today",
        Start = "start",
        Update = "update",
        ReadBoard = "read",
        /// Rows and columns are counted from 1.
        ReadRow(usize) = "row",
        ReadColumn(usize) = "column",
        Download = "download",
        Rank = "rank",
        Send = "send",
        /// Opens the saved game with this id.
        Resume(u32) = "resume",
        Remove(u32) = "remove",
        Forget = "forget",
    }
}

impl Names for Play {
    type Control = PlayControl;
    type Command = PlayCommand;
}
