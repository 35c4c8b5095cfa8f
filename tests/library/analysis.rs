//! Values, main lines and reviews against a plain minimax.

use std::time::Duration;

use fastrand::Rng;
use noughts::analysis::{self, Chance, Detail, Judgement, Verdict};
use noughts::solver::{Budget, Solver};
use noughts::{Board, Cell, Outcome, Player, Position, Record};

use crate::common::{all_positions, board, play};
use crate::minimax::Minimax;

fn record(size: &str, moves: &str) -> Record {
    let mut record = Record::new(Position::new(board(size)));
    moves.split(' ').for_each(|name| record.play(name.parse().unwrap()).unwrap());
    record
}

#[test]
fn every_move_of_3x3_has_its_value_and_the_best_are_listed() {
    let (mut solver, mut minimax, budget) =
        (Solver::new(), Minimax::default(), Budget::unlimited());
    for position in all_positions(Board::CLASSIC) {
        let values = analysis::move_values(&mut solver, &position, Detail::Distance, &budget);
        assert!(values.iter().map(|value| value.cell).eq(position.legal_moves()));
        let mut best = Vec::new();
        for value in values {
            let expected = minimax.value_of_move(&position, value.cell);
            assert_eq!((value.outcome.unwrap(), value.plies), expected, "{position}");
            best.extend((expected == minimax.value(&position)).then_some(value.cell));
        }
        let listed = analysis::best_moves(&mut solver, &position, &budget).unwrap();
        if minimax.value(&position).1 == Some(2) {
            assert!(listed.len() >= 2 && listed.iter().all(|cell| best.contains(cell)));
        } else {
            assert_eq!(listed, best, "{position}");
        }
    }
}

#[test]
fn the_main_line_ends_in_the_result_at_the_distance() {
    let (mut solver, mut minimax) = (Solver::new(), Minimax::default());
    for position in all_positions(Board::CLASSIC) {
        let line = analysis::main_line(&mut solver, &position, &Budget::unlimited()).unwrap();
        let end = line.iter().fold(position.clone(), |before, &cell| before.play(cell).unwrap());
        let (outcome, plies) = minimax.value(&position);
        assert_eq!(
            (end.outcome(), line.len()),
            (Some(outcome), plies.unwrap_or(9 - position.ply()))
        );
    }
}

#[test]
fn hard_moves_hide_no_easy_one() {
    // Only g8 and k8 can be proved quickly, and a hundred moves come before them in reading order.
    let three = play(Position::new(board("15,15,5")), "h8 h7 i8 i7 j8 o15");
    let (budget, mut told) = (Budget::unlimited().within_nodes(20_000), Vec::new());
    let tell = |value| told.push(value);
    let values =
        analysis::watch_move_values(&mut Solver::new(), &three, Detail::Outcome, &budget, tell);
    for name in ["g8", "k8"] {
        let value = values.iter().find(|value| value.cell.to_string() == name).unwrap();
        assert!(value.outcome == Some(Outcome::Won(Player::X)) && told.contains(value));
    }
    assert!(values.iter().any(|value| value.outcome.is_none()));
}

#[test]
fn reviews_of_random_games_agree_with_minimax() {
    let (mut solver, mut minimax, mut rng) = (Solver::new(), Minimax::default(), Rng::with_seed(4));
    for (first, length) in [Player::X, Player::O].into_iter().cycle().zip((1..=9).cycle()).take(400)
    {
        let mut record = Record::new(Position::begun_by(Board::CLASSIC, first));
        for _ in 0..length {
            let free: Vec<Cell> = record.position().legal_moves().collect();
            rng.choice(free).into_iter().for_each(|cell| record.play(cell).unwrap());
        }
        let (time, budget) = (Duration::MAX, Budget::unlimited());
        let moves = analysis::review(&mut solver, &record, time, &budget);
        assert_eq!(moves.len(), record.moves().len());
        for (reviewed, before) in moves.iter().zip(record.history()) {
            let was = minimax.value(&before).0;
            let is = minimax.value_of_move(&before, reviewed.cell).0;
            assert_eq!((reviewed.before, reviewed.after), (Some(was), Some(is)));
            assert_eq!(
                (Some(reviewed.player), reviewed.is_mistake()),
                (before.to_move(), Some(was != is))
            );
            assert_eq!(minimax.value_of_move(&before, reviewed.best.unwrap()).0, was);
            let judgement = if was == is { Judgement::Good } else { Judgement::Blunder };
            assert_eq!(reviewed.judgement(), Some(judgement));
            assert_eq!(reviewed.better(), reviewed.best.filter(|_| was != is));
            assert_eq!(reviewed.chance_after(), Some(Chance::of(is, reviewed.player)));
        }
        let last_mistake = moves.iter().rfind(|reviewed| reviewed.before != reviewed.after);
        match analysis::verdict(&mut solver, &record, time, &budget).unwrap() {
            Verdict::DecidedBy(found) => assert_eq!(found.cell, last_mistake.unwrap().cell),
            other => assert_eq!((other, last_mistake), (Verdict::NoMistake(Outcome::Draw), None)),
        }
    }
}

#[test]
fn a_review_claims_nothing_that_it_has_not_proved() {
    let game = record("15,15,5", "d4 d9 e4 e9 f4 f9 g4 a1 h4");
    let budget = Budget::unlimited().within_nodes(300);
    let moves = analysis::review(&mut Solver::new(), &game, Duration::MAX, &budget);
    assert_eq!((moves[0].before, moves[0].is_mistake(), moves[0].best), (None, None, None));
    assert_eq!(
        (moves[7].before, moves[7].is_mistake()),
        (Some(Outcome::Won(Player::X)), Some(false))
    );
    let verdict = Verdict::of(&moves);
    assert!(matches!(verdict, Some(Verdict::SettledBy(_) | Verdict::ProbablyDecidedBy(_))));
    assert_eq!(Verdict::of(&moves[..1]), None);
}

fn nodes(count: u64) -> Budget {
    Budget::unlimited().within_nodes(count)
}

#[test]
fn an_analysis_of_3x3_ranks_the_moves_as_minimax_does() {
    let (mut solver, mut minimax) = (Solver::new(), Minimax::default());
    for position in all_positions(Board::CLASSIC).iter().step_by(7) {
        let found = analysis::analyse(&mut solver, position, 9, &Budget::unlimited());
        assert_eq!(found.outcome, Some(minimax.value(position).0));
        assert_eq!((found.moves.len(), found.depth), (position.legal_moves().count(), 0));
        assert!(found.moves.is_sorted_by(|a, b| a.chance >= b.chance), "{position}");
        for (rank, candidate) in found.moves.iter().enumerate() {
            let value = minimax.value_of_move(position, candidate.cell);
            let end =
                candidate.line.iter().fold(position.clone(), |at, &cell| at.play(cell).unwrap());
            assert_eq!([candidate.outcome, end.outcome()], [Some(value.0); 2], "{position}");
            assert!(rank > 0 || value == minimax.value(position), "{position}");
        }
    }
}

#[test]
fn an_analysis_gives_legal_lines_on_any_board_and_estimates_no_certainty() {
    let mut rng = Rng::with_seed(5);
    for (size, threads) in
        [("1,1,1", 1), ("9,1,3", 1), ("8,8,5", 2), ("15,15,5", 3), ("12,11,6", 1), ("64,64,5", 2)]
    {
        let (mut solver, mut position) =
            (Solver::new().with_threads(threads), Position::new(board(size)));
        while position.outcome().is_none() && position.ply() < 30 {
            let found = analysis::analyse(&mut solver, &position, 4, &nodes(rng.u64(..6000)));
            assert!((1..=4).contains(&found.moves.len()));
            for (rank, candidate) in found.moves.iter().enumerate() {
                candidate.line.iter().fold(position.clone(), |at, &cell| at.play(cell).unwrap());
                assert!(found.moves[..rank].iter().all(|it| it.cell != candidate.line[0]));
                let estimate = candidate.chance.filter(|_| candidate.outcome.is_none());
                assert!(estimate.is_none_or(|it| (1..=99).contains(&it.percent())));
                assert!(estimate.is_none() || position.board().k() == 5, "{size}");
            }
            position = position.play(rng.choice(&found.moves).unwrap().cell).unwrap();
        }
    }
}

#[test]
fn an_analysis_deepens_and_proves_the_win_that_it_sees() {
    let (quiet, mut depths) = (record("15,15,5", "c3 d4 e2"), Vec::new());
    let tell = |it: analysis::Analysis| depths.push(it.depth);
    let found =
        analysis::watch_analysis(&mut Solver::new(), quiet.position(), 3, &nodes(30_000), tell);
    assert!(depths.len() > 3 && depths.iter().copied().eq(1..=depths.len()), "{depths:?}");
    assert_eq!((found.outcome, found.chance), (None, found.moves[0].chance));

    let won = record("15,15,5", "h8 a1 i8 a15 h9 o1");
    let found = analysis::analyse(&mut Solver::new(), won.position(), 1, &nodes(300_000));
    let x_wins = Some(Outcome::Won(Player::X));
    assert_eq!((found.outcome, found.moves[0].outcome), (x_wins, x_wins));
}

#[test]
fn a_lost_side_is_still_told_to_stop_the_open_three() {
    let game = record("15,15,5", "h8 a1 i8 a15 j8");
    let found = analysis::analyse(&mut Solver::new(), game.position(), 2, &nodes(100_000));
    let mut cells: Vec<String> = found.moves.iter().map(|it| it.cell.to_string()).collect();
    cells.sort();
    assert_eq!(cells, ["g8", "k8"]);
}

#[test]
fn proofs_of_the_best_moves_do_not_make_a_position_certain() {
    let game = record("15,15,5", "h8 a1 i8 a2 j8");
    for count in (10..17).map(|power| 1 << power) {
        let found = analysis::analyse(&mut Solver::new(), game.position(), 6, &nodes(count));
        assert_eq!(found.chance.unwrap().percent() == 0, found.outcome.is_some(), "{count}");
    }
}
