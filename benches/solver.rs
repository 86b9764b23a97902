//! The speed of the solver: exact values from one board, and whole games.

use std::hint::black_box;

use criterion::{Criterion, SamplingMode};
use tilelab::solver::{Objective, perfect_play, solve};
use tilelab::{AtTarget, Board, Fraction, Rules, Size, Tile};

fn exact_values(criterion: &mut Criterion) {
    let chance = Fraction::new(499_999_999, 1_000_000_000).unwrap();
    let finest = Rules::new(&chance, Tile::MAX, AtTarget::PlayOn).unwrap();
    let mut group = criterion.benchmark_group("perfect_play");
    group.sample_size(20);
    for (name, board, rules) in [
        ("2x2 opening", "2,0/0,0", Rules::CLASSIC),
        ("2x3 opening", "2,0,0/0,0,0", Rules::CLASSIC),
        ("2x3 opening, finest chance", "2,0,0/0,0,0", finest),
    ] {
        let board: Board = board.parse().unwrap();
        group.bench_function(name, |bencher| {
            bencher.iter(|| perfect_play(black_box(&board), rules, Objective::Score));
        });
    }
}

fn whole_games(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("solve");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (rows, columns) in [(2, 3), (2, 4), (3, 3)] {
        let size = Size::new(rows, columns).unwrap();
        group.bench_function(format!("{rows}x{columns}"), |bencher| {
            bencher.iter(|| solve(black_box(size), Rules::CLASSIC, Objective::Score, |_| {}));
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    exact_values(&mut criterion);
    whole_games(&mut criterion);
    criterion.final_summary();
}
