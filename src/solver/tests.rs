//! What callers cannot ask for: threads in short searches, and the code for older processors.

use std::collections::HashSet;

use super::dfpn::{AnyDfpn, with_dfpn};
use super::{Budget, Solver};
use crate::notation::{BoardSpec, Reader};
use crate::{Board, Outcome, Position};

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
