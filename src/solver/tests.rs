//! What callers cannot ask for: threads in short searches, and the code for older processors.

use std::collections::HashSet;

use super::dfpn::{AnyDfpn, with_dfpn};
use super::mate::Mate;
use super::{Budget, Solver};
use crate::notation::{BoardSpec, Reader};
use crate::opponent::{Level, Opponent};
use crate::{Board, Outcome, Player, Position};

const ORACLES: [&str; 2] = [
    include_str!("../../tests/data/positions.tsv"),
    include_str!("../../tests/data/large-positions.tsv"),
];

fn crowded(board: Board, megabytes: usize) -> Solver {
    let mut solver = Solver::new().with_memory_mb(megabytes);
    with_dfpn!(solver.searches(board).0, |dfpn| dfpn.scheduler.crowd(3));
    solver
}

fn name(outcome: Outcome) -> String {
    outcome.winner().map_or("draw".into(), |player| player.to_string().to_lowercase())
}

#[test]
fn threads_agree_with_the_oracles_on_wins_and_draws() {
    let mut long_searches = HashSet::new();
    for line in ORACLES.iter().flat_map(|table| table.lines().skip(1)) {
        let row: Vec<&str> = line.split('\t').collect();
        let spec = BoardSpec::default().with_k(row[0].parse().unwrap());
        let position = Reader::new(spec).position(row[1]).unwrap();
        let mut solver = crowded(position.board(), 9);
        let budget = Budget::unlimited();
        let solution = solver.solve_with_distance(&position, &budget).unwrap();
        assert_eq!((&*name(solution.outcome), solution.plies), (row[2], row[3].parse().ok()));
        long_searches.extend((budget.nodes() > 100).then_some(row[2]));
    }
    assert_eq!(long_searches.len(), 3, "some outcome is settled before a second thread starts");
}

#[test]
fn threads_agree_on_long_searches_even_when_the_table_is_one_page() {
    for (board, winner) in [("5,6,4", "x"), ("6,6,4", "x"), ("5,5,4", "draw"), ("7,7,5", "draw")] {
        for megabytes in [0, 24] {
            let start = Position::new(board.parse().unwrap());
            let mut solver = crowded(start.board(), megabytes);
            assert_eq!(name(solver.outcome(&start, &Budget::unlimited()).unwrap()), winner);
        }
    }
}

fn mates(mate: &mut Mate, position: &Position, attacker: Player, marks: usize) -> bool {
    let answer = mate.round(position, attacker, marks, u64::MAX, &Budget::unlimited()).unwrap();
    answer.winner.is_some()
}

#[test]
fn the_mate_search_alone_agrees_with_the_oracles() {
    for line in ORACLES.iter().flat_map(|table| table.lines().skip(1)) {
        let row: Vec<&str> = line.split('\t').collect();
        let spec = BoardSpec::default().with_k(row[0].parse().unwrap());
        let position = Reader::new(spec).position(row[1]).unwrap();
        let mut mate = Mate::new(position.board());
        for attacker in [Player::X, Player::O].into_iter().filter(|_| position.outcome().is_none())
        {
            let is_winner = name(Outcome::Won(attacker)) == row[2];
            let needed =
                row[3].parse::<usize>().ok().filter(|_| is_winner).map(|it| it.div_ceil(2));
            for marks in 0..=5 {
                let wins = needed.is_some_and(|needed| needed <= marks);
                assert_eq!(mates(&mut mate, &position, attacker, marks), wins, "{line}: {marks}");
            }
        }
    }
}

/// The oracles' large boards are nearly full. These are open, and too small for df-pn to be helped.
#[test]
fn the_mate_search_agrees_with_dfpn_all_through_a_game() {
    let (budget, mut wins) = (Budget::unlimited(), [0; 5]);
    for (board, seed) in ["8,8,5", "7,7,4"].into_iter().cycle().zip(0..16) {
        let mut position = Position::new(board.parse().unwrap());
        let (mut mate, mut solver) = (Mate::new(position.board()), Solver::new());
        let mut player = Opponent::new([Level::Easy, Level::Medium][seed / 2 % 2], seed as u64);
        while let Some(cell) = player.choose(&position, &budget) {
            for (attacker, marks) in
                [Player::X, Player::O].into_iter().flat_map(|it| (1..5).map(move |n| (it, n)))
            {
                let expected = solver.can_win(&position, attacker, Some(marks), &budget).unwrap();
                assert_eq!(mates(&mut mate, &position, attacker, marks), expected, "{position:#}");
                wins[marks] += usize::from(expected);
            }
            position = position.play(cell).unwrap();
        }
    }
    assert!(wins.is_sorted_by(|fewer, more| fewer < more), "some length is never met: {wins:?}");
}

#[test]
fn there_are_only_as_many_threads_as_fit_in_memory() {
    let threads = |megabytes: usize| {
        with_dfpn!(AnyDfpn::new(Board::LARGEST, megabytes << 20, 256), |it| it.scheduler.threads())
    };
    assert_eq!(threads(8), 1);
    assert!((2..256).contains(&threads(1024)));
    assert_eq!(threads(100_000), 256);
}

#[test]
#[cfg(target_arch = "x86_64")]
fn nodes_and_proofs_are_the_same_without_avx2() {
    // Wins and draws, every width of set, and a win that only the attack finds.
    for (board, moves) in [
        ("6,5,4", ""),
        ("5,5,4", ""),
        ("7,7,5", ""),
        ("10,10,4", ""),
        ("15,15,5", "h8 a1 i9 a3"),
        ("19,19,9", ""),
        ("30,30,3", ""),
    ] {
        let cells = moves.split_whitespace().map(|name| name.parse().unwrap());
        let start = Position::new(board.parse().unwrap());
        let position = cells.fold(start, |position, cell| position.play(cell).unwrap());
        let prove = || {
            let (budget, mut proof) = (Budget::unlimited(), Vec::new());
            Solver::new().write_proof(&position, &budget, &mut proof).unwrap();
            (budget.nodes(), proof)
        };
        assert!(crate::cpu::tests::without_avx2(prove) == prove(), "{board}");
    }
}
