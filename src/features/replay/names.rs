//! The controls and buttons of the replay page.

use super::Viewer;
use super::entry::Entry;
use crate::engine::rules::Direction;
use crate::form::{Nameless, Names, RulesControl, names};

names! {
    /// How a game starts, besides its rules. These are also the names in a link.
    #[derive(Copy, PartialOrd, Ord)]
    pub enum StartControl {
        Seed = "seed",
        Pick = "pick",
        Size = "size",
        Board = "board",
    }
}

names! {
    #[derive(Copy)]
    pub enum EntryControl {
        /// The presses, as letters or as a pasted log.
        Moves = "moves",
        ..Start(StartControl),
        ..Rules(RulesControl),
    }
}

impl Names for Entry {
    type Control = EntryControl;
    type Command = Nameless;
}

names! {
    #[derive(Copy)]
    pub enum ViewerControl {
        Position = "at",
        Horizon = "ahead",
        Speed = "speed",
        /// The control that takes a file.
        Log = "log",
        ..Entry(EntryControl),
    }
}

names! {
    #[derive(Copy)]
    pub enum ViewerCommand {
        First = "first",
        Back = "back",
        Next = "next",
        Last = "last",
        /// Sends the slider's position.
        Go = "go",
        Play = "play",
        /// Goes to the position of a poor choice.
        Show(usize) = "show",
        /// The same for the verdict's move, which may also be on that list and needs its own id.
        ShowEnding(usize) = "ending",
        Examine = "examine",
        Hide = "hide",
        /// Goes back to one of the coach's mistakes, counted from 0.
        Retry(usize) = "retry",
        /// The same, after mending the one before.
        RetryAfterMending(usize) = "mended",
        Try(Direction) = "try",
        GiveUp = "give-up",
        EndRetry = "end-retry",
        More = "more",
        Download = "download",
        Update = "update",
        Open = "open",
        Example = "example",
        /// Sends the chosen file.
        Load = "load",
    }
}

impl Names for Viewer {
    type Control = ViewerControl;
    type Command = ViewerCommand;
}
