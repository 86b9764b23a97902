//! The fast paths against the plain engine, and the spacing of the seeds.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::packed::Packed;
use super::play::Game;
use super::position::Position;
use super::{Policy, Simulation, Summary, choice, seeds};
use crate::engine::rules::{AtTarget, Board, Fraction, Rules, Size, Tile};

/// The coach takes a plain board from either kind of game, and has tests of its own.
const QUICK_POLICIES: [Policy; 4] =
    [Policy::Random, Policy::Greedy, Policy::Corner, Policy::Expectimax];

fn board_of(exponents: [u8; 16]) -> Board {
    let mut exponents = exponents.into_iter();
    Board::from_fn(Size::STANDARD, |_| exponents.next().and_then(Tile::from_exponent))
}

/// Mostly small tiles, for merges, and some of the largest that four bits hold.
fn cells(largest: u8) -> impl Strategy<Value = [u8; 16]> {
    prop::array::uniform16(prop_oneof![6 => 0..4u8, 2 => 0..=largest, 1 => largest - 2..=largest])
}

fn rule_sets() -> impl Strategy<Value = Rules> {
    let at_target = select(&[AtTarget::PlayOn, AtTarget::EndRound][..]);
    let custom = (0..=10u64, 1..=8u8, at_target).prop_map(|(fours, target, at_target)| {
        Rules::new(&Fraction::ratio(fours, 10), Tile::power(target), at_target).unwrap()
    });
    prop_oneof![Just(Rules::CLASSIC), Just(Rules::DOUBLING), custom]
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2048);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(2048))]

    #[test]
    fn a_packed_board_acts_as_the_plain_one(cells in cells(15), tile in 1..=16u8) {
        let (board, tile) = (board_of(cells), Tile::power(tile));
        let Some(packed) = Packed::new(&board) else {
            prop_assert!(board.tile_sum() >= 65_536);
            return Ok(());
        };
        prop_assert_eq!(packed.slides().map(|(after, points)| (after.plain(), points)), board.slides());
        prop_assert_eq!(packed.rating(), board.rating());
        prop_assert_eq!(packed.reaches(tile), board.reaches(tile));
        prop_assert_eq!(packed.gap_count(), board.gap_count());
        prop_assert!(packed.placements(Tile::TWO).map(Packed::plain).eq(board.placements(Tile::TWO)));
        for gap in 0..board.gap_count() {
            prop_assert_eq!(packed.placed(gap, Tile::FOUR).plain(), board.placed(gap, Tile::FOUR));
        }
    }

    #[test]
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code)]
    fn a_lane_slides_as_the_plain_engine_past_32768(cells in cells(17)) {
        use bytemuck::cast;

        use super::lanes::boards;

        if !is_x86_feature_detected!("avx2") {
            return Ok(());
        }
        let mut lanes = cast(cells.map(|exponent| [exponent; 32]));
        // SAFETY: both need only AVX2.
        let changing: [u8; 32] = unsafe {
            let changing = boards::changing(&lanes);
            boards::slide(&mut lanes, cast([[0u8, 1, 2, 3]; 8]));
            cast(changing)
        };
        let lanes: [[u8; 32]; 16] = cast(lanes);
        for (lane, (after, _)) in board_of(cells).slides().into_iter().enumerate() {
            prop_assert_eq!(board_of(lanes.map(|cell| cell[lane])), after);
            prop_assert_eq!(changing[0] >> lane & 1 == 1, after != board_of(cells));
        }
    }
}

proptest! {
    #![proptest_config(config(if cfg!(debug_assertions) { 8 } else { 128 }))]

    #[test]
    fn packed_games_are_the_plain_games(seed: u32, rules in rule_sets()) {
        for policy in QUICK_POLICIES {
            let mut plain = Game::new(&Simulation::new(policy, seed).with_rules(rules), 0);
            let board = plain.opening();
            let mut packed = plain.clone();
            let limit = if policy == Policy::Expectimax { 100 } else { u64::MAX };
            let end = packed.play_until(Packed::new(&board).unwrap(), limit).plain();
            prop_assert_eq!((end, packed), (plain.play_until(board, limit), plain));
        }
    }

    #[test]
    fn lanes_play_the_same_games(seed: u32, rules in rule_sets(), games in 0..200u64) {
        for policy in [Policy::Random, Policy::Corner] {
            let setup = Simulation::new(policy, seed).with_rules(rules);
            let expected: Summary = (0..games).map(|index| setup.game(index)).collect();
            prop_assert_eq!(&setup.run(games, |_| ()), &expected);
        }
    }
}

#[test]
fn games_go_on_rightly_past_32768() {
    let (mut largest, mut crossings) = (0, 0);
    for board in [
        "16384,16384,0,0/0,0,0,0/0,2,0,0/0,0,0,0",
        "32768,32768,0,0/0,0,0,0/0,2,0,0/0,0,0,0",
        "16384,16384,16384,16384/0,0,0,0/0,0,0,0/0,0,0,0",
        "65536,32768,32768,0/0,0,0,0/0,2,0,0/0,0,0,0",
        // These start packed, and their sums cross the limit in play.
        "32768,16384,8192,4096/256,512,1024,2048/128,64,32,16/0,2,4,4",
        "32768,16384,8192,4096/256,512,1024,2048/128,64,0,0/0,0,0,2",
    ] {
        let board: Board = board.parse().unwrap();
        for policy in QUICK_POLICIES {
            // Ending at the next tile keeps most of the expectimax games short.
            let target = Tile::power(board.max_tile().unwrap().exponent() + 1);
            let short = Rules::new(&Fraction::ratio(1, 10), target, AtTarget::EndRound).unwrap();
            let rules = if policy == Policy::Expectimax { short } else { Rules::CLASSIC };
            for index in 0..4 {
                let mut fast = Game::new(&Simulation::new(policy, 1).with_rules(rules), index);
                let mut plain = fast.clone();
                let end = fast.finish(board);
                assert_eq!((end, fast), (plain.play_until(board, u64::MAX), plain), "{board}");
                largest = end.max_tile().unwrap().value().max(largest);
                crossings +=
                    u32::from(Packed::new(&board).is_some() && Packed::new(&end).is_none());
            }
        }
    }
    assert!(largest == 131_072 && crossings > 0);
}

/// How often `policy` plays each direction, in 1200 tries.
fn picks(policy: Policy, board: &str) -> [u32; 4] {
    let board: Board = board.parse().unwrap();
    let (mut counts, (_, mut die)) = ([0; 4], seeds::for_game(0, 0));
    for _ in 0..1200 {
        let played = choice::slide(
            policy,
            board,
            Rules::CLASSIC,
            &mut die,
            &mut super::coach::Coach::new(Rules::CLASSIC),
        )
        .unwrap();
        counts[board.slides().iter().position(|&slide| slide == played).unwrap()] += 1;
    }
    counts
}

#[test]
fn each_policy_picks_as_it_says() {
    let twelfths = |policy, board| picks(policy, board).map(|count| (count + 50) / 100);
    assert_eq!(twelfths(Policy::Random, "0,2,0/0,0,0"), [4, 4, 0, 4]);
    assert_eq!(twelfths(Policy::Greedy, "2,2,8/0,0,8"), [0, 0, 6, 6]);
    assert_eq!(picks(Policy::Corner, "0,2,0/0,0,0"), [0, 0, 0, 1200]);
    assert_eq!(picks(Policy::Corner, "0,0,0/0,2,0"), [1200, 0, 0, 0]);
    // Left is stuck with 1/10 and Right with 9/10.
    let risky = "2,2,8,16/8,16,32,2/16,32,64,8/32,64,128,16";
    assert_eq!(picks(Policy::Expectimax, risky), [1200, 0, 0, 0]);
}

#[test]
fn a_million_games_start_thousands_of_draws_apart() {
    let (first, _) = seeds::for_game(7, 0);
    assert_eq!(seeds::for_game(7, 3).0, first.skipped(seeds::STRIDE.wrapping_mul(3)));
    let distances = (1..1_000_000u32).map(|apart| apart.wrapping_mul(seeds::STRIDE) as i32);
    assert!(distances.map(i32::unsigned_abs).min() > Some(2900));
}
