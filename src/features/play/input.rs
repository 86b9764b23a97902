//! What a key means.

use super::names::PlayCommand;
use crate::engine::rules::Direction;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Move(Direction),
    /// The command of the button that does the same.
    Command(PlayCommand),
}

/// `code` names a key by its place, so WASD is ZQSD on a French keyboard.
pub fn shortcut(code: &str, has_shift: bool) -> Option<Shortcut> {
    if let Some(number) = code.strip_prefix("Digit") {
        let line = if has_shift { PlayCommand::ReadColumn } else { PlayCommand::ReadRow };
        return Some(Shortcut::Command(line(number.parse().ok()?)));
    }
    Some(match code {
        _ if has_shift => return None,
        "ArrowLeft" | "KeyA" => Shortcut::Move(Direction::Left),
        "ArrowRight" | "KeyD" => Shortcut::Move(Direction::Right),
        "ArrowUp" | "KeyW" => Shortcut::Move(Direction::Up),
        "ArrowDown" | "KeyS" => Shortcut::Move(Direction::Down),
        "KeyU" => Shortcut::Command(PlayCommand::Undo),
        "KeyH" => Shortcut::Command(PlayCommand::Hint),
        "KeyB" => Shortcut::Command(PlayCommand::ReadBoard),
        _ => return None,
    })
}
