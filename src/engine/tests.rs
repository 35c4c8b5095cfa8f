use fastrand::Rng;

use super::{Engine, Evaluator, Heat, Move};
use crate::budget::Budget;
use crate::tactics::tests::{BOARDS, crowded_game, for_each_position, has_double, is_calm};
use crate::{Board, Cell, Player, Position};

#[test]
fn the_value_kept_move_by_move_is_the_one_found_afresh() {
    let mut rng = Rng::with_seed(1);
    let boards = BOARDS.map(|size| size.parse::<Board>().unwrap());
    // With two in a row, a mark threatens so many fives that a lane overflows. No search needs
    // a value there, since the next move wins.
    for board in boards.into_iter().filter(|board| board.k() != 2) {
        let [mut kept, mut fresh] = [board; 2].map(Evaluator::trained);
        for game in [(); 2].map(|()| crowded_game(board, &mut rng)) {
            for (position, cell) in &game {
                fresh.set_up(position);
                // The inputs catch up with several moves at once where no one has asked.
                assert!(rng.bool() || kept.value() == fresh.value(), "{position:?}");
                kept.play(board.index_of(*cell));
            }
            game.iter().for_each(|_| kept.undo());
        }
    }
}

#[test]
fn against_an_open_three_only_losing_moves_are_left_out() {
    let mut threatened = 0;
    for_each_position(3, |position, grid| {
        if !grid.faces_a_double() || !is_calm(position) {
            return;
        }
        let mut kept: Vec<Move> = Vec::new();
        let mut evaluator = Evaluator::trained(grid.board);
        evaluator.set_up(position);
        evaluator.add_candidates(Heat::Any, &mut kept);
        for (cell, next) in position.children().step_by(3) {
            let is_kept = kept.iter().any(|it| usize::from(it.cell) == grid.board.index_of(cell));
            assert!(is_kept || is_calm(&next) && has_double(&next), "{position:?} {cell}");
        }
        threatened += 1;
    });
    assert!(threatened > 20, "{threatened}");
}

fn choose(engine: &mut Engine, position: &Position, nodes: u64) -> Cell {
    let moves: Vec<Cell> = position.legal_moves().collect();
    engine.choose(position, &moves, &Budget::unlimited().within_nodes(nodes))
}

#[test]
fn one_engine_plays_legal_moves_on_every_board() {
    let mut engine = Engine::new(1 << 20);
    for size in BOARDS.into_iter().chain(["64,64,5", "64,1,64", "64,64,64"]) {
        let mut position = Position::new(size.parse().unwrap());
        while position.outcome().is_none() && position.ply() < 12 {
            position = position.play(choose(&mut engine, &position, 128)).unwrap();
        }
    }
}

#[test]
fn more_nodes_win_games() {
    let mut score = 0;
    for opening in ["d4 e6 g5", "m3 k4 l7 j6", "c12 f11 e9", "h2 h4 k3"] {
        for deep in [Player::X, Player::O] {
            let mut position = Position::new("15,15,5".parse().unwrap());
            let (mut engines, mut opening) =
                ([(); 2].map(|()| Engine::new(1 << 20)), opening.split(' '));
            while let Some(mover) = position.to_move() {
                let nodes = if mover == deep { 4096 } else { 1 };
                let think = || choose(&mut engines[mover as usize], &position, nodes);
                let cell = opening.next().map_or_else(think, |name| name.parse().unwrap());
                position = position.play(cell).unwrap();
            }
            score += usize::from(position.outcome().and_then(|it| it.winner()) == Some(deep));
        }
    }
    assert!(score >= 6, "{score} of 8");
}

#[test]
#[cfg(target_arch = "x86_64")]
fn the_search_is_the_same_without_avx2() {
    let openings = BOARDS.map(|size| Position::new(size.parse().unwrap()));
    let signature = || super::signature(&openings, 16, 500, &Budget::unlimited());
    assert_eq!(crate::cpu::tests::without_avx2(signature), signature());
}
