//! A solved game, written for a person.

use super::Solved;
use crate::cli::layout::{Align, WIDTH, grouped, paragraph, table};
use crate::cli::rules_text;
use crate::engine::simulation::coach::Audit;
use crate::engine::solver::{Objective, Solution};

pub(super) fn write(solved: &Solved, with_layers: bool) -> String {
    let mut sections = vec![rules_text::write(solved.rules), answer(solved), counts(solved)];
    sections.extend(solved.coach.map(coach));
    sections.extend(with_layers.then(|| layers(&solved.solution)));
    sections.join("\n\n")
}

fn answer(Solved { size, objective, solution, .. }: &Solved) -> String {
    let value = solution.value;
    let rounded = match objective {
        Objective::Score => format!("Best expected score on {size}: {value:.6}"),
        // Nine places would show a tiny chance as none.
        Objective::Reach(tile) if value > 0.0 && value < 1e-6 => {
            format!("Best chance of {tile} on {size}: {value:.6e}")
        }
        Objective::Reach(tile) => format!("Best chance of {tile} on {size}: {value:.9}"),
    };
    match solution.exact.as_ref().map(|exact| format!("Exactly: {exact}")) {
        None => rounded,
        Some(exact) if exact.len() <= WIDTH => format!("{rounded}\n{exact}"),
        Some(_) => {
            format!("{rounded}\nThe exact fraction is too long for a line. --json gives it.")
        }
    }
}

fn counts(Solved { objective, solution, .. }: &Solved) -> String {
    let extent = match objective {
        Objective::Score => String::new(),
        Objective::Reach(tile) => format!(", with play stopping at {tile}"),
    };
    let widest = solution.widest_layer();
    let lines = [
        format!("States: {}, up to symmetry{extent}", grouped(solution.states)),
        format!("Widest layer: {} at tile sum {}", grouped(widest.states), widest.tile_sum),
        format!("Largest tile: {}", solution.largest_tile),
    ];
    lines.map(|line| paragraph(&line)).join("\n")
}

fn coach(Audit { score, choices, agreements }: Audit) -> String {
    paragraph(&format!(
        "The coach's expected score is {score:.6}. In an average game, {choices:.2} turns have a \
         better and a worse move, and it plays a perfect one at {agreements:.2} of them."
    ))
}

fn layers(solution: &Solution) -> String {
    let layers = solution.layers.iter();
    let rows = layers.map(|layer| [layer.tile_sum.to_string(), grouped(layer.states)]);
    table([("Tile sum", Align::Right), ("States", Align::Right)], rows)
}
