//! A look at the open lines: how natural each move is, and where the forks are.

use crate::{Board, Cell, Player, Position};

/// A line is worth this many lines that lack one more mark.
const WORTH_OF_A_MARK: f32 = 5.0;
/// Building a line is a little better than spoiling one like it, since it keeps the initiative.
const WORTH_OF_SPOILING: f32 = 0.7;
/// Beyond this a line is worth too little to show.
const FURTHEST: usize = 40;

/// What a move would leave a player one mark short of.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Threats {
    None,
    One(Cell),
    Several,
}

#[derive(Clone, Copy, Debug)]
struct Prospect {
    worth: f32,
    /// For X, then O.
    threats: [Threats; 2],
}

/// The prospects of every cell, as one side sees them.
pub(super) struct Survey<'a> {
    position: &'a Position,
    prospects: Vec<Prospect>,
}

impl<'a> Survey<'a> {
    pub fn of(position: &'a Position, me: Player) -> Self {
        let board: Board = position.board();
        let blank = Prospect { worth: 0.0, threats: [Threats::None; 2] };
        let mut survey = Self { position, prospects: vec![blank; board.cell_count()] };
        let mut gaps = Vec::new();
        for line in board.lines() {
            gaps.clear();
            gaps.extend(line.cells().filter(|&cell| position.mark(cell).is_none()));
            for (player, scale) in [(me, 1.0), (me.other(), WORTH_OF_SPOILING)] {
                if line.cells().all(|cell| position.mark(cell) != Some(player.other())) {
                    survey.add_line(player, &gaps, scale);
                }
            }
        }
        survey
    }

    fn add_line(&mut self, player: Player, gaps: &[Cell], scale: f32) {
        let board = self.position.board();
        let worth = gaps.iter().take(FURTHEST).fold(scale, |worth, _| worth / WORTH_OF_A_MARK);
        for &cell in gaps {
            self.prospects[board.index_of(cell)].worth += worth;
        }
        if let [a, b] = *gaps {
            for (cell, threat) in [(a, Threats::One(b)), (b, Threats::One(a))] {
                let known = &mut self.prospects[board.index_of(cell)].threats[player as usize];
                *known =
                    if [Threats::None, threat].contains(known) { threat } else { Threats::Several };
            }
        }
    }

    /// Whether this move would give `player` two ways to win at once.
    pub fn is_fork(&self, player: Player, cell: Cell) -> bool {
        self.prospect(cell).threats[player as usize] == Threats::Several
    }

    /// The legal moves, the most natural first, with each one's worth multiplied by a `whim`.
    pub fn ranked_moves(&self, mut whim: impl FnMut() -> f32) -> Vec<Cell> {
        let score = |cell: Cell| (self.prospect(cell).worth * self.centrality(cell) * whim(), cell);
        let mut scored: Vec<(f32, Cell)> = self.position.legal_moves().map(score).collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored.into_iter().map(|(_, cell)| cell).collect()
    }

    /// On an open board most cells lie on as many lines as each other, but the middle has most room.
    fn centrality(&self, cell: Cell) -> f32 {
        let board = self.position.board();
        let off_centre = |at: usize, side: usize| (2 * at + 1).abs_diff(side) as f32 / side as f32;
        3.0 - (off_centre(cell.row(), board.height()) + off_centre(cell.column(), board.width()))
            / 2.0
    }

    fn prospect(&self, cell: Cell) -> Prospect {
        self.prospects[self.position.board().index_of(cell)]
    }
}
