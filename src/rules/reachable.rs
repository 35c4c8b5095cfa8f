//! Turning a raw arrangement of marks into a position, if some game reaches it.

use super::{Board, Cell, Line, Player, Position};

/// Why no game reaches an arrangement of marks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unreachable {
    /// The sides cannot have taken turns.
    #[error("X has {x} and O has {o}, but X moves first, so X has as many marks as O or one more")]
    MarkCounts {
        /// How many marks X has.
        x: usize,
        /// How many marks O has.
        o: usize,
    },
    /// Each side has a line.
    #[error("X and O both have a winning line, but the game ends at the first")]
    BothWon,
    /// This player has a line, yet the other side moved last.
    #[error("{:?} moved after {:?} had won", .0.other(), .0)]
    MoveAfterWin(Player),
    /// This player has lines that no single last move could complete together.
    #[error("{0:?} has winning lines that no one move completes, so play went on after a win")]
    WonTwice(Player),
}

impl Position {
    /// The position in which each cell holds what `mark_at` says, if some game reaches it.
    pub fn from_marks(
        board: Board,
        mut mark_at: impl FnMut(Cell) -> Option<Player>,
    ) -> Result<Self, Unreachable> {
        let setup = board.cells().fold(Self::new(board), |setup, cell| match mark_at(cell) {
            Some(player) => setup.with_mark(cell, player),
            None => setup,
        });
        let winner = check(&setup)?;
        Ok(setup.with_winner(winner))
    }
}

/// Marks with no line can be played in any order. So a setup is reachable exactly when the
/// counts allow turns and, if there are lines, taking back one last move removes them all.
fn check(setup: &Position) -> Result<Option<Player>, Unreachable> {
    let marks_of = |player: Player| {
        setup.board().cells().filter(move |&cell| setup.mark(cell) == Some(player))
    };
    let x = marks_of(Player::X).count();
    let o = setup.ply() - x;
    let last_mover = match x.checked_sub(o) {
        Some(0) => Player::O,
        Some(1) => Player::X,
        _ => return Err(Unreachable::MarkCounts { x, o }),
    };
    let has_line = |player: Player| marks_of(player).any(|cell| setup.completes_line(player, cell));
    match (has_line(last_mover), has_line(last_mover.other())) {
        (false, false) => Ok(None),
        (true, true) => Err(Unreachable::BothWon),
        (false, true) => Err(Unreachable::MoveAfterWin(last_mover.other())),
        (true, false) if lines_share_a_cell(setup, last_mover) => Ok(Some(last_mover)),
        (true, false) => Err(Unreachable::WonTwice(last_mover)),
    }
}

fn lines_share_a_cell(setup: &Position, player: Player) -> bool {
    let filled = |line: &Line| line.cells().all(|cell| setup.mark(cell) == Some(player));
    let mut lines = setup.board().lines().filter(filled);
    let mut shared: Vec<Cell> = lines.next().into_iter().flat_map(Line::cells).collect();
    lines.all(|line| {
        shared.retain(|&cell| line.cells().any(|other| other == cell));
        !shared.is_empty()
    })
}
