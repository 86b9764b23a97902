//! Moves a second in the simulator: each policy, one game at a time and in batches.
use criterion::{Criterion, Throughput};
use tilelab::Size;
use tilelab::simulation::{Policy, Simulation, Summary};

/// `Simulation::game`, packed on 4×4 and plain elsewhere. `move_cost` comes from these.
fn one_at_a_time(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("game");
    for size in [Size::STANDARD, Size::new(3, 3).unwrap(), Size::new(3, 5).unwrap()] {
        for &policy in Policy::ALL {
            let simulation = Simulation::new(policy, 1).with_size(size).unwrap();
            let games = if policy == Policy::Expectimax { 2 } else { 200 };
            let play = || (0..games).map(|index| simulation.game(index)).collect::<Summary>();
            group.throughput(Throughput::Elements(play().moves()));
            group.bench_function(format!("{}/{size}", policy.name()), |timer| timer.iter(play));
        }
    }
}

/// `Simulation::run`, in vector lanes. `RAYON_NUM_THREADS` sets the number of cores.
fn in_lanes(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("run");
    for policy in [Policy::Random, Policy::Corner] {
        let play = || Simulation::new(policy, 1).run(1 << 17, |_| ());
        group.throughput(Throughput::Elements(play().moves()));
        group.bench_function(policy.name(), |timer| timer.iter(play));
    }
}

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    one_at_a_time(&mut criterion);
    in_lanes(&mut criterion);
    criterion.final_summary();
}
