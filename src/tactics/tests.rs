//! What a grid keeps up move by move, against the rules.

use fastrand::Rng;

use super::{Grid, Vcf};
use crate::cpu::Cpu;
use crate::{Board, Cell, Player, Position};

pub const BOARDS: [&str; 10] = [
    "1,1,1", "4,3,1", "5,5,2", "7,1,3", "7,6,4", "9,9,5", "15,15,5", "4,20,5", "11,10,6", "12,12,9",
];

/// The unfinished positions of a game of moves close together, which makes for many threats.
pub fn crowded_game(board: Board, rng: &mut Rng) -> Vec<(Position, Cell)> {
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

pub fn for_each_position(games: usize, mut check: impl FnMut(&Position, &mut Grid)) {
    let mut rng = Rng::with_seed(1);
    for board in BOARDS.map(|size| size.parse::<Board>().unwrap()) {
        let mut grid = Grid::new(board, Cpu::detect());
        for _ in 0..games {
            let game = crowded_game(board, &mut rng);
            for (position, cell) in &game {
                check(position, &mut grid);
                grid.play(board.index_of(*cell));
            }
            game.iter().for_each(|_| grid.undo());
        }
    }
}

fn fives(position: &Position, player: Player) -> Vec<Cell> {
    position.legal_moves().filter(|&cell| position.completes_line(player, cell)).collect()
}

pub fn is_calm(position: &Position) -> bool {
    [Player::X, Player::O].iter().all(|&player| fives(position, player).is_empty())
}

/// Whether the side to move can threaten two fives at once.
pub fn has_double(position: &Position) -> bool {
    position.children().any(|(_, next)| fives(&next, position.turn()).len() > 1)
}

#[test]
fn moves_made_and_taken_back_leave_what_a_fresh_start_finds() {
    for_each_position(2, |position, grid| {
        let mut fresh = Grid::new(position.board(), grid.cpu);
        fresh.set_up(position);
        assert!(grid.key() == fresh.key() && grid.shapes() == fresh.shapes(), "{position:?}");
    });
}

#[test]
fn threats_are_those_of_the_rules() {
    for_each_position(3, |position, grid| {
        for player in [Player::X, Player::O] {
            let (threats, fives) = (grid.threats(player), fives(position, player));
            let found: Vec<u16> = threats.five.into_iter().chain(threats.second_five).collect();
            assert_eq!(found.len(), fives.len().min(2), "{position:?}");
            assert!(found.iter().all(|&cell| fives.contains(&grid.board.cell_at(cell.into()))));
        }
        if is_calm(position) {
            let double = grid.threats(grid.mover()).double;
            assert_eq!(double.is_some(), has_double(position), "{position:?}");
        }
    });
}

#[test]
fn a_win_by_fours_is_a_win_by_the_rules() {
    let (mut vcf, mut long_wins) = (Vcf::default(), 0);
    for_each_position(30, |position, grid| {
        let fours = is_calm(position).then(|| vcf.find(grid)).flatten();
        let Some(fours) = fours else { return };
        let (attacker, mut position) = (position.turn(), position.clone());
        for &four in fours.iter().rev() {
            position = position.play(grid.board.cell_at(four.into())).unwrap();
            assert_eq!(fives(&position, attacker.other()), [], "{position:?}");
            position = position.play(fives(&position, attacker)[0]).unwrap();
        }
        assert_ne!(fives(&position, attacker), [], "{position:?}");
        long_wins += usize::from(fours.len() > 2);
    });
    assert!(long_wins > 20, "{long_wins}");
}
