//! The search on its own, where the solver would not use it: df-pn then cannot hide a false win.

use super::{Attack, Progress, Root};
use crate::budget::Budget;
use crate::notation::{BoardSpec, Reader};
use crate::solver::Solver;
use crate::{Outcome, Player, Position};

const ORACLES: [&str; 2] = [
    include_str!("../../../tests/data/positions.tsv"),
    include_str!("../../../tests/data/large-positions.tsv"),
];

#[test]
fn every_win_is_real_and_few_are_missed() {
    let (mut solver, budget) = (Solver::new(), Budget::unlimited());
    let (mut wins, mut found) = (0, 0);
    for line in ORACLES.iter().flat_map(|table| table.lines().skip(1)) {
        let row: Vec<&str> = line.split('\t').collect();
        let spec = BoardSpec::default().with_k(row[0].parse().unwrap());
        let position = Reader::new(spec).position(row[1]).unwrap();
        let mut attack = Attack::new(position.board(), 1 << 20, 1);
        for attacker in [Player::X, Player::O].into_iter().filter(|_| position.outcome().is_none())
        {
            let is_won = row[2].eq_ignore_ascii_case(&attacker.to_string());
            wins += usize::from(is_won);
            let Progress::Won(cell) = attack.round(Root::new(&position, attacker), 1000, &budget)
            else {
                continue;
            };
            assert!(is_won, "{attacker} does not win {line}");
            let next = cell.map_or(position.clone(), |cell| position.play(cell).unwrap());
            assert_eq!(solver.outcome(&next, &budget), Ok(Outcome::Won(attacker)), "{line}");
            found += 1;
        }
    }
    assert!(found * 10 > wins * 9, "{found} of {wins}");
}

#[test]
fn there_are_only_as_many_threads_as_fit_in_memory() {
    let start = Position::new("15,15,5".parse().unwrap());
    let threads =
        |megabytes: usize| Attack::new(start.board(), megabytes << 20, 8).scheduler.threads();
    assert_eq!([0, 16, 1024].map(threads), [1, 2, 8]);
}
