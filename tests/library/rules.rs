//! The rules, against known counts and a naive checker.

use std::collections::{BTreeSet, HashSet};

use noughts::notation::{BoardSpec, Reader};
use noughts::{Board, BoardError, Cell, IllegalMove, Outcome, Player, Position, Unreachable};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::common::{all_positions, board, play, position, seeded};

/// Every run of k cells that one player holds, found the slow and obvious way.
fn naive_lines(position: &Position) -> Vec<(Player, Vec<Cell>)> {
    let board = position.board();
    let mut lines = Vec::new();
    for start in board.cells() {
        for (down, right) in [(0, 1), (1, 0), (1, 1), (-1, 1)] {
            let along = |steps: isize| {
                board.cell(
                    start.row().checked_add_signed(down * steps)?,
                    start.column() + (right * steps) as usize,
                )
            };
            let cells: Option<Vec<Cell>> = (0..board.k() as isize).map(along).collect();
            if let (Some(cells), Some(player)) = (cells, position.mark(start))
                && cells.iter().all(|&cell| position.mark(cell) == Some(player))
            {
                lines.push((player, cells));
            }
        }
    }
    lines
}

fn count_games(position: &Position, games: &mut [u32; 3]) {
    match position.outcome() {
        Some(Outcome::Won(player)) => games[player as usize] += 1,
        Some(Outcome::Draw) => games[2] += 1,
        None => position
            .legal_moves()
            .for_each(|cell| count_games(&position.play(cell).unwrap(), games)),
    }
}

#[test]
fn the_classic_game_has_its_known_counts() {
    let positions = all_positions(Board::CLASSIC);
    assert_eq!(positions.len(), 5_478);
    assert_eq!(
        positions.iter().map(|position| position.legal_moves().count()).sum::<usize>(),
        16_167
    );
    let mut games = [0; 3];
    count_games(&positions[0], &mut games);
    assert_eq!(games, [131_184, 77_904, 46_080]);
}

#[test]
fn symmetries_leave_765_classic_positions() {
    let least_image = |position: &Position| {
        let image = |symmetry: noughts::Symmetry| {
            Board::CLASSIC
                .cells()
                .map(|cell| position.mark(symmetry.apply(cell)))
                .collect::<Vec<_>>()
        };
        Board::CLASSIC.symmetries().map(image).min()
    };
    assert_eq!(
        all_positions(Board::CLASSIC).iter().map(least_image).collect::<HashSet<_>>().len(),
        765
    );
}

#[test]
fn exactly_the_positions_that_play_reaches_are_accepted() {
    for board in ["3", "4,2,2", "2,4,3", "7,1,2", "2,2,1"].map(board) {
        let accepted: HashSet<Position> = (0..3_usize.pow(board.cell_count() as u32))
            .filter_map(|code| {
                let digit = |cell: Cell| {
                    code / 3_usize.pow((cell.row() * board.width() + cell.column()) as u32) % 3
                };
                Position::from_marks(board, |cell| {
                    [None, Some(Player::X), Some(Player::O)][digit(cell)]
                })
                .ok()
            })
            .collect();
        assert_eq!(accepted, all_positions(board).into_iter().collect(), "{board}");
    }
}

#[test]
fn an_unreachable_position_is_refused_with_the_reason() {
    for (text, k, reason) in [
        ("xx./.../...", 3, Unreachable::MarkCounts { x: 2, o: 0 }),
        ("xxx/ooo/...", 3, Unreachable::BothWon),
        ("o.o/xxx/.o.", 3, Unreachable::MoveAfterWin(Player::X)),
        ("xxxx.o./o.o....", 2, Unreachable::WonTwice(Player::X)),
    ] {
        let error = Reader::new(BoardSpec::default().with_k(k)).position(text).unwrap_err();
        assert!(error.to_string().contains(&reason.to_string()), "{text}: {error}");
    }
}

#[test]
fn a_win_on_the_last_cell_is_a_win() {
    let end = play(Position::new(Board::CLASSIC), "a1 b1 c1 b2 a2 c2 b3 c3 a3");
    assert_eq!((end.outcome(), end.to_move()), (Some(Outcome::Won(Player::X)), None));
}

#[test]
fn one_move_may_make_two_lines() {
    assert_eq!(position("xxx/oox/oox", 3).winning_cells().len(), 5);
}

#[test]
fn lines_do_not_wrap_round_the_edge() {
    assert_eq!(position("..xx/xoo.", 3).outcome(), None);
    assert_eq!(position("xxx./oo..", 3).outcome(), Some(Outcome::Won(Player::X)));
}

#[test]
fn an_illegal_move_says_why() {
    let play = |text: &str, cell: &str| position(text, 3).play(cell.parse().unwrap());
    assert_eq!(play("x../.../...", "a1"), Err(IllegalMove::Taken));
    assert_eq!(play("x../.../...", "d1"), Err(IllegalMove::OffBoard));
    assert_eq!(play("xxx/oo./...", "c2"), Err(IllegalMove::GameOver));
}

#[test]
fn boards_have_limits() {
    assert_eq!(Board::new(0, 3, 3), Err(BoardError::Side(0)));
    assert_eq!(Board::new(3, 65, 3), Err(BoardError::Side(65)));
    assert_eq!(Board::new(3, 4, 5), Err(BoardError::InARow { k: 5, longer_side: 4 }));
    assert_eq!(Board::new(3, 4, 0), Err(BoardError::InARow { k: 0, longer_side: 4 }));
    assert_eq!(Board::new(64, 1, 64).map(Board::cell_count), Ok(64));
}

#[test]
fn a_dead_draw_is_a_game_that_no_play_can_win() {
    for position in all_positions(Board::CLASSIC) {
        let mut games = [0; 3];
        count_games(&position, &mut games);
        let hopeless = position.outcome().is_none() && games[..2] == [0, 0];
        assert_eq!(position.is_dead_draw(), hopeless, "{position}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_rules_agree_with_a_naive_checker(width in 1..=9_usize, height in 1..=9_usize, k: Index, picks: [Index; 81]) {
        let board = Board::new(width, height, 1 + k.index(width.max(height))).unwrap();
        let mut position = Position::new(board);
        for (ply, pick) in picks.iter().enumerate() {
            let Some(mover) = position.to_move() else { break };
            prop_assert_eq!(mover, [Player::X, Player::O][ply % 2]);
            let moves: Vec<Cell> = position.legal_moves().collect();
            prop_assert_eq!(moves.len(), board.cell_count() - ply);
            position = position.play(*pick.get(&moves)).unwrap();

            let lines = naive_lines(&position);
            let draw = (moves.len() == 1).then_some(Outcome::Draw);
            prop_assert_eq!(position.outcome(), lines.first().map(|line| Outcome::Won(line.0)).or(draw));
            let cells: BTreeSet<Cell> = lines.into_iter().flat_map(|line| line.1).collect();
            prop_assert_eq!(position.winning_cells(), Vec::from_iter(cells));
            prop_assert_eq!(&Position::from_marks(board, |cell| position.mark(cell)).unwrap(), &position);
        }
        prop_assert_eq!(position.legal_moves().count(), 0);
    }
}

#[test]
fn a_board_lists_its_lines_and_numbers_its_cells() {
    let names = |line: noughts::Line| line.cells().map(|cell| cell.to_string()).collect::<String>();
    let lines: Vec<String> = board("4,2,3").lines().map(names).collect();
    assert_eq!(lines, ["a1b1c1", "b1c1d1", "a2b2c2", "b2c2d2"]);
    assert_eq!(board("15,15,5").lines().count(), 572);
    let (wide, c2) = (board("4x2"), "c2".parse().unwrap());
    assert_eq!((wide.cell_number(c2), wide.cell_by_number(6)), (Some(6), Some(c2)));
    assert_eq!((board("2").cell_number(c2), wide.cell_by_number(8)), (None, None));
}

#[test]
fn symmetric_forms_sort_3x3_into_765_classes() {
    let least = |position: &Position| position.symmetric_forms().map(|form| form.to_string()).min();
    let positions = all_positions(Board::CLASSIC);
    assert_eq!(positions.iter().map(least).collect::<std::collections::HashSet<_>>().len(), 765);
    for position in positions {
        for (symmetry, form) in Board::CLASSIC.symmetries().zip(position.symmetric_forms()) {
            assert!(
                Board::CLASSIC.cells().all(|c| form.mark(symmetry.apply(c)) == position.mark(c))
            );
            assert_eq!((form.outcome(), form.to_move()), (position.outcome(), position.to_move()));
        }
    }
}

#[test]
fn a_game_that_o_began_mirrors_one_that_x_began() {
    for position in all_positions(Board::CLASSIC) {
        let swapped = |cell| position.mark(cell).map(Player::other);
        let turn = [Player::O, Player::X][position.ply() % 2];
        let mirror = Position::from_marks_and_turn(Board::CLASSIC, turn, swapped).unwrap();
        assert_eq!(mirror.first_mover(), Player::O);
        assert_eq!(mirror.to_move(), position.to_move().map(Player::other));
        assert_eq!(mirror.winning_cells(), position.winning_cells());
        if position.ply() % 2 == 1 {
            assert!(Position::from_marks_and_turn(Board::CLASSIC, turn.other(), swapped).is_err());
        }
    }
}
