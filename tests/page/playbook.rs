//! The model of an `svg` page's computer. `played::against` holds the page itself to this.

use noughts::opponent::Level;
use noughts::page::Playbook;
use noughts::{Board, Cell, Outcome, Player, Position};
use proptest::prelude::*;

use crate::common::{board, play, seeded};

fn playbook(board: Board, level: Level) -> Playbook {
    Playbook::new(board, level, 0).unwrap()
}

/// Whether a mark in this cell would fill a line.
fn wins(position: &Position, player: Player, cell: Cell) -> bool {
    let mut lines = position.board().lines();
    lines.any(|line| line.cells().all(|it| it == cell || position.mark(it) == Some(player)))
}

#[test]
fn hard_has_no_playbook_and_another_board_gets_no_reply() {
    assert!(Playbook::new(Board::CLASSIC, Level::Hard, 0).is_none());
    assert_eq!(playbook(Board::CLASSIC, Level::Easy).reply(&Position::new(board("4"))), None);
}

#[test]
fn medium_stops_an_open_three_and_easy_loses_to_one() {
    let three = play(Position::new(board("15,15,5")), "c3 m13 d3 m11 e3");
    let reply = |level| playbook(three.board(), level).reply(&three).unwrap().to_string();
    assert!(["b3", "f3"].contains(&&*reply(Level::Medium)));
    let mut game = three.play(reply(Level::Easy).parse().unwrap()).unwrap();
    game = play(game, "f3");
    game = game.play(playbook(game.board(), Level::Easy).reply(&game).unwrap()).unwrap();
    let win = game.legal_moves().find(|&cell| wins(&game, Player::X, cell)).unwrap();
    assert_eq!(game.play(win).unwrap().outcome(), Some(Outcome::Won(Player::X)));
}

#[test]
fn medium_makes_a_fork() {
    let position = play(Position::new(board("15,15,5")), "a1 c4 a15 e4 o1 d3 o15 d5 h15");
    let reply = playbook(position.board(), Level::Medium).reply(&position);
    assert_eq!(reply, "d4".parse().ok());
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn it_always_takes_a_win_and_else_blocks_one(
        (width, height, k) in (1..9_usize, 1..9_usize, 1..8_usize),
        level in prop::sample::select(vec![Level::Easy, Level::Medium]),
        seed: u64,
    ) {
        let board = board(&format!("{width},{height},{}", k.min(width.max(height))));
        let (playbook, mut chance) = (Playbook::new(board, level, seed).unwrap(), fastrand::Rng::with_seed(seed));
        let mut position = Position::new(board);
        while let Some(me) = position.to_move() {
            let (reply, free) = (playbook.reply(&position).unwrap(), Vec::from_iter(position.legal_moves()));
            prop_assert!(free.contains(&reply));
            let can_win = |&player: &Player| free.iter().any(|&it| wins(&position, player, it));
            if let Some(player) = [me, me.other()].into_iter().find(can_win) {
                prop_assert!(wins(&position, player, reply), "{reply} in {position}");
            }
            position = position.play(chance.choice(free).unwrap()).unwrap();
        }
        prop_assert_eq!(playbook.reply(&position), None);
    }
}
