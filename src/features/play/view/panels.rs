//! The panels beside the game: its links, the next game, the saves and the keys.

use leptos::prelude::AnyView;

use super::{button, replay_links};
use crate::engine::game::Source;
use crate::engine::words;
use crate::features::Page;
use crate::features::play::names::{PlayCommand, PlayControl, SettingControl};
use crate::features::play::{Play, Save, Stage};
use crate::form::{RulesControl, position_link};
use crate::ui::Ui;
use crate::ui::editor::view::{custom_rules, size_and_rules_menus};
use crate::ui::storage::records::{Minutes, ago};
use crate::ui::widgets::buttons::{Button, button_group, copy_link_button, guarded};
use crate::ui::widgets::results::section;
use crate::ui::widgets::text::{bullets, disclosure, group, link, optional, paragraph, span};

pub fn this_game(ui: Ui<'_, Play>, play: &Play) -> AnyView {
    let game = play.run.game();
    let position = position_link(game.board(), game.rules());
    // The lab refuses a board that has already won its round.
    let lab = (!game.is_won())
        .then(|| link(play.links.with(Page::Lab, &position), "Open this position in the lab"));
    let mut links = vec![optional(lab)];
    if !play.has_ended() {
        links.extend(replay_links(play));
    }
    let [keys, swipes, pad] = Source::ALL.map(|source| play.run.count(source));
    let tools = vec![
        button(
            ui,
            PlayCommand::Again,
            if play.ranked.is_some() { "Restart this seed, unranked" } else { "Restart this seed" },
        ),
        button(ui, PlayCommand::Download, "Download the log"),
        copy_link_button(),
    ];
    let how = vec![
        span("until-live", "Slide with the four buttons under the board."),
        span("once-live", "Slide with the arrow keys, a swipe or the pad."),
    ];
    let parts = vec![
        group("swap hint", how),
        paragraph("hint", format!("Equal tiles merge. {}", words::rules(game.rules()))),
        optional(play.is_borrowed.then(|| {
            paragraph("hint", "Its first moves came in a link, so it cannot set your best score.")
        })),
        group("tools", links),
        group("tools", tools),
        paragraph("hint", format!("Presses: {keys} by key, {swipes} by swipe, {pad} on the pad.")),
    ];
    section("This game".to_owned(), parts)
}

pub fn next_game(ui: Ui<'_, Play>, play: &Play) -> AnyView {
    let problem = play.settings.start(0).err();
    let is_bad_seed = problem.as_ref().is_some_and(|it| it.is_at(&SettingControl::Seed));
    let seed = ui.field(SettingControl::Seed).numeric(true).invalid(is_bad_seed);
    let start = Button::new(ui, PlayCommand::Start, "Start this game").class("primary");
    let seeds = "A seed decides every new tile, so the same seed and moves give the same game. \
                 Today’s seed is the date in UTC, on the classic 4×4 board, for everyone.";
    let parts = vec![
        size_and_rules_menus(
            ui.field(SettingControl::Rows),
            ui.field(SettingControl::Columns),
            ui.field(RulesControl::Rules),
        ),
        group("custom-rules", vec![custom_rules(ui.piece(), problem.as_ref())]),
        seed.text("Seed (leave empty for a random one)"),
        ui.problem_message(problem.as_ref().map(|problem| problem.message.as_str())),
        group("tools", vec![start.view(), button(ui, PlayCommand::Today, "Play today’s seed")]),
        paragraph("hint", seeds),
    ];
    section("Another game".to_owned(), parts)
}

pub fn saves(ui: Ui<'_, Play>, play: &Play) -> AnyView {
    let saved_games = &play.saved_games;
    let note = match saved_games.cannot_save {
        true => {
            paragraph("notice", "This browser is not saving games. The address holds this one.")
        }
        false => {
            paragraph("hint", "Your game and best scores are saved in this browser as you play.")
        }
    };
    let unreadable = saved_games.has_unreadable.then(|| {
        let why = "A save here is damaged or from a newer Tilelab. It has been left as it is.";
        paragraph("notice", why)
    });
    let others = saved_games.others.iter().filter(|(_, save)| !save.record.presses.is_empty());
    let others = others.map(|(id, save)| saved_game(ui, play, *id, save)).collect();
    let forget = Button::new(ui, PlayCommand::Forget, "Erase them all");
    let warning =
        "This erases every saved game and best score here, also ranked runs not yet sent.";
    let forget = guarded("Erase saves", warning, forget);
    let parts = vec![note, optional(unreadable), bullets("saves", others), forget];
    group("only-live", vec![section("Saved games".to_owned(), parts)])
}

fn saved_game(ui: Ui<'_, Play>, play: &Play, id: u32, save: &Save) -> AnyView {
    let start = save.record.start;
    let kind =
        match save.ranked.as_ref().map(|ranked| (&ranked.stage, ranked.has_expired(play.now))) {
            Some((Stage::Accepted(_), _)) => "Ranked run, sent",
            Some((Stage::Refused(_), _)) => "Ranked run, refused",
            Some((_, true)) => "Ranked run, expired",
            Some((Stage::Sending | Stage::Unsent(_), _)) => "Ranked run, not sent yet",
            Some((Stage::Playing, _)) => "Ranked run",
            None => words::rules_title(start.rules),
        };
    let [then, now] = [save.time, play.now].map(|time| (time / 60_000) as Minutes);
    let about = format!("{kind}, seed {}, {} points, {}", start.seed, save.score, ago(then, now));
    let button =
        |command, label| Button::new(ui, command, label).spoken(format!("{label} {about}"));
    let remove = guarded(
        "Remove",
        "It cannot be brought back.",
        button(PlayCommand::Remove(id), "Yes, remove"),
    );
    let open = button(PlayCommand::Resume(id), "Open").class("quiet").once().view();
    group("tools", vec![open, group("", vec![span("", about), remove])])
}

pub fn keys(ui: Ui<'_, Play>, play: &Play) -> AnyView {
    let size = play.run.game().board().size();
    let lines = |name: &str, command: fn(usize) -> PlayCommand, count: usize| {
        let read = |line| button(ui, command(line), &format!("{name} {line}"));
        (1..=count).map(read).collect()
    };
    let keys = [
        "The arrow keys slide. So do W, A, S and D, or the keys in their places.",
        "U takes back a move, and H asks for a hint.",
        "With a screen reader in focus mode, 1 to 6 read a row, Shift with 1 to 6 a column, \
         and B the whole board. These buttons do the same.",
    ];
    let parts = vec![
        bullets("", keys.map(|text| span("hint", text)).into()),
        button_group("tools", "Read a row", lines("Row", PlayCommand::ReadRow, size.rows())),
        button_group(
            "tools",
            "Read a column",
            lines("Column", PlayCommand::ReadColumn, size.columns()),
        ),
        group("tools", vec![button(ui, PlayCommand::ReadBoard, "Read the board")]),
        ui.field(PlayControl::ArrowsOnly).checkbox("Turn off the letter and number keys"),
    ];
    group("only-live", vec![disclosure("Keys and screen readers", group("stack", parts))])
}
