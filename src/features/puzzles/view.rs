//! The puzzle on its board, the verdict on each choice, and the themes.

use leptos::prelude::*;

use super::{PUZZLE, PuzzleCommand, Puzzles, why};
use crate::engine::odds::Goal;
use crate::features::Page;
use crate::form::Fields;
use crate::teaching::exercise::{Ask, BoardQuestion};
use crate::teaching::jobs::ahead::AheadQuestion;
use crate::teaching::puzzles::{Choice, Puzzle, Theme};
use crate::ui::progress::view::{controls, offer};
use crate::ui::widgets::buttons::Button;
use crate::ui::widgets::moving_board::{Motion, beat, moving_board};
use crate::ui::widgets::swipeable::board_to_choose_on;
use crate::ui::widgets::text::{
    arrow_class, bullets, disclosure, group, landmark, link, optional, paragraph, span,
};
use crate::ui::{Erase, Ui};

pub fn page(ui: Ui<'_, Puzzles>, page: &Puzzles) -> AnyView {
    let (puzzle, number) = (page.line.puzzle, page.number);
    let unknown = page.unknown.as_ref().map(|text| {
        paragraph("problem", format!("There is no puzzle “{text}”. Here is today’s instead."))
    });
    let title = match page.log().result(number) {
        _ if number == page.today => "Today’s puzzle".to_owned(),
        Some(false) if page.line.choices.is_empty() && !page.has_given_up => {
            format!("Puzzle {number} is back")
        }
        _ => format!("Puzzle {number}"),
    };
    let solved = (page.log().result(number) == Some(true)).then(|| span("solved", "✓ Solved"));
    let work = group("board-and-verdict", vec![board(ui, page), beside(ui, page)]);
    // An exported page has no buttons without JavaScript.
    let answer = page
        .links
        .is_exported
        .then(|| group("until-live", vec![disclosure("The answer", why::first_moves(puzzle))]));
    view! {
        <div class="puzzles">
            {optional(unknown)}
            <section id=PUZZLE class="stack" tabindex="-1" aria-label="The puzzle">
                <header><h1>{title}</h1>{span("hint", puzzle.level.title())}{optional(solved)}</header>
                <h2>{puzzle.task()}</h2>
                {work}
            </section>
            {optional(if page.is_finished() { Some(why::why(page)) } else { answer })}
            {progress(ui, page)}
        </div>
    }
    .erase()
}

fn board(ui: Ui<'_, Puzzles>, page: &Puzzles) -> AnyView {
    let (board, last) = (page.line.board(), page.line.choices.last());
    let slide =
        last.filter(|_| page.is_moving).map(|it| it.question.board.slide(it.step.direction));
    let class = slide.as_ref().map(|it| {
        format!(
            "{} {}",
            beat(page.line.choices.len().is_multiple_of(2)),
            arrow_class(it.direction())
        )
    });
    let motion =
        Motion { slide: slide.as_ref(), new_tile: last.map(|it| it.outcome.cell), possible: None };
    let tiles = moving_board(&board, "bare", "The board".to_owned(), motion);
    let arrow = |way, label: &str| {
        Button::new(ui, PuzzleCommand::Slide(way), label).idle(page.is_finished()).once()
    };
    board_to_choose_on(board.size(), &class.unwrap_or_default(), tiles, &arrow)
}

fn beside(ui: Ui<'_, Puzzles>, page: &Puzzles) -> AnyView {
    let verdict = |(number, choice): (u32, &Choice)| {
        let class = if choice.is_right() { "mark right" } else { "mark wrong" };
        paragraph(class, format!("Move {number}: {}", choice.told()))
    };
    let rule = match page.line.puzzle.goal {
        Goal::Reach(_) => {
            "Each new tile is drawn at random. You are judged on your choices, not your luck."
        }
        _ => {
            "To survive, you must still have a move at the end. You are judged on your choices, not your luck."
        }
    };
    let (next, other) = match page.is_finished() {
        true => (
            Button::new(ui, PuzzleCommand::Next, "Next puzzle").class("primary"),
            Button::new(ui, PuzzleCommand::Again, "Play it again"),
        ),
        false => (
            Button::new(ui, PuzzleCommand::Skip, "Skip").class("quiet"),
            Button::new(ui, PuzzleCommand::GiveUp, "Show the answer"),
        ),
    };
    group(
        "stack",
        vec![
            paragraph(if page.is_solved() { "position solved" } else { "position" }, page.status()),
            optional(page.line.choices.is_empty().then(|| paragraph("hint", rule))),
            group("stack choices-made", (1..).zip(&page.line.choices).map(verdict).collect()),
            group("tools", vec![next.once().view(), other.class("quiet").once().view()]),
            offer(ui.piece(), &page.kept),
        ],
    )
}

fn progress(ui: Ui<'_, Puzzles>, page: &Puzzles) -> AnyView {
    let row = |theme: Theme| {
        let own = Puzzle::all().filter(|it| it.1.theme == theme);
        let solved = own.clone().filter(|it| page.log().result(it.0) == Some(true)).count();
        let choose = Button::new(ui, PuzzleCommand::Theme(theme), theme.words().0)
            .pressed(page.theme == Some(theme));
        group(
            "theme",
            vec![choose.once().view(), span("hint", format!("{solved} of {} solved", own.count()))],
        )
    };
    let today = (page.number != page.today).then(|| {
        group("tools", vec![Button::new(ui, PuzzleCommand::Today, "Today’s puzzle").once().view()])
    });
    let parts = vec![
        bullets("themes", Theme::ALL.map(row).into()),
        optional(today),
        controls(ui.piece(), &page.kept),
        optional((!page.links.is_exported).then(|| adding_to_a_set(page))),
    ];
    landmark("progress", "stack progress", "Puzzles by theme", parts)
}

fn adding_to_a_set(page: &Puzzles) -> AnyView {
    let AheadQuestion { board, rules, goal, horizon: moves } = page.line.puzzle.question();
    let mut adding = Fields::default();
    adding.push_flag("add", true);
    adding.append(&BoardQuestion { ask: Ask::BestMove { goal, moves }, board, rules }.to_fields());
    let add = link(page.links.with(Page::Builder, &adding), "Add this puzzle to an exercise set");
    group("needs-server links", vec![add])
}
