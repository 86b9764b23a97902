//! How well the coach plays, and how long it takes over a move on one thread.
//!
//! `cargo bench --no-default-features --bench coach -- 100` plays 100 games from seed 1.

use std::time::Instant;

use tilelab::simulation::{Policy, Simulation, Summary};

fn main() {
    let games = std::env::args().find_map(|it| it.parse().ok()).unwrap_or(10u64).max(2);
    let (simulation, start) = (Simulation::new(Policy::Coach, 1), Instant::now());
    let summary: Summary = (0..games).map(|index| simulation.game(index)).collect();
    let a_move = start.elapsed().as_secs_f64() * 1e6 / summary.moves() as f64;
    let (mean, (low, high)) = (summary.mean_score().unwrap(), summary.interval_95().unwrap());
    println!(
        "{games} games: mean {mean:.0}, 95% interval {low:.0} to {high:.0}, {a_move:.0} µs a move"
    );
    for (tile, count) in summary.max_tiles() {
        println!("Largest tile {tile}: {count}");
    }
}
