//! What the engine keeps up move by move, against the rules.

use fastrand::Rng;

use super::Engine;
use super::moves::{self, Move};
use super::network::Network;
use super::state::State;
use super::vcf::Vcf;
use crate::budget::Budget;
use crate::{Board, Cell, Player, Position};

const BOARDS: [&str; 10] = [
    "1,1,1", "4,3,1", "5,5,2", "7,1,3", "7,6,4", "9,9,5", "15,15,5", "4,20,5", "11,10,6", "12,12,9",
];

/// The unfinished positions of a game of moves close together, which makes for many threats.
fn crowded_game(board: Board, rng: &mut Rng) -> Vec<(Position, Cell)> {
    let (mut position, mut game) = (Position::new(board), Vec::new());
    let centre = board.cell_at(rng.usize(..board.cell_count()));
    while position.outcome().is_none() && game.len() < 80 {
        let distance = |cell: &Cell| {
            cell.row().abs_diff(centre.row()).max(cell.column().abs_diff(centre.column()))
        };
        let cell = position.legal_moves().min_by_key(|it| 4 * distance(it) + rng.usize(..40));
        let next = position.play(cell.unwrap()).unwrap();
        game.push((std::mem::replace(&mut position, next), cell.unwrap()));
    }
    game
}

fn for_each_position(games: usize, mut check: impl FnMut(&Position, &mut State)) {
    let mut rng = Rng::with_seed(1);
    for board in BOARDS.map(|size| size.parse::<Board>().unwrap()) {
        let mut state = State::new(&Position::new(board), Network::trained());
        for _ in 0..games {
            let game = crowded_game(board, &mut rng);
            for (position, cell) in &game {
                check(position, &mut state);
                state.play(board.index_of(*cell));
            }
            game.iter().for_each(|_| state.undo());
        }
    }
}

fn fives(position: &Position, player: Player) -> Vec<Cell> {
    position.legal_moves().filter(|&cell| position.completes_line(player, cell)).collect()
}

fn is_calm(position: &Position) -> bool {
    [Player::X, Player::O].iter().all(|&player| fives(position, player).is_empty())
}

/// Whether the side to move can threaten two fives at once.
fn has_double(position: &Position) -> bool {
    position.children().any(|(_, next)| fives(&next, position.turn()).len() > 1)
}

#[test]
fn moves_made_and_taken_back_leave_what_a_fresh_start_finds() {
    for_each_position(2, |position, state| {
        let fresh = State::new(position, Network::trained());
        assert!(state.key() == fresh.key() && state.shapes() == fresh.shapes(), "{position:?}");
        assert_eq!(state.value(), fresh.value(), "{position:?}");
    });
}

#[test]
fn threats_are_those_of_the_rules() {
    for_each_position(3, |position, state| {
        for player in [Player::X, Player::O] {
            let (threats, fives) = (state.threats(player), fives(position, player));
            let found: Vec<u16> = threats.five.into_iter().chain(threats.second_five).collect();
            assert_eq!(found.len(), fives.len().min(2), "{position:?}");
            assert!(found.iter().all(|&cell| fives.contains(&state.board.cell_at(cell.into()))));
        }
        if is_calm(position) {
            let double = state.threats(state.mover()).double;
            assert_eq!(double.is_some(), has_double(position), "{position:?}");
        }
    });
}

#[test]
fn a_win_by_fours_is_a_win_by_the_rules() {
    let (mut vcf, mut long_wins) = (Vcf::default(), 0);
    for_each_position(30, |position, state| {
        let fours = is_calm(position).then(|| vcf.find(state, usize::MAX)).flatten();
        let Some(fours) = fours else { return };
        let (attacker, mut position) = (position.turn(), position.clone());
        for &four in fours.iter().rev() {
            position = position.play(state.board.cell_at(four.into())).unwrap();
            assert_eq!(fives(&position, attacker.other()), [], "{position:?}");
            position = position.play(fives(&position, attacker)[0]).unwrap();
        }
        assert_ne!(fives(&position, attacker), [], "{position:?}");
        long_wins += usize::from(fours.len() > 2);
    });
    assert!(long_wins > 20, "{long_wins}");
}

#[test]
fn against_an_open_three_only_losing_moves_are_left_out() {
    let mut threatened = 0;
    for_each_position(3, |position, state| {
        if state.threats(state.mover().other()).double.is_none() || !is_calm(position) {
            return;
        }
        let mut kept: Vec<Move> = Vec::new();
        moves::add_candidates(state, 1, &mut kept);
        for (cell, next) in position.children().step_by(3) {
            let is_kept = kept.iter().any(|it| usize::from(it.cell) == state.board.index_of(cell));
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
