//! A look at the open lines: how natural each move is, and where the forks are.

use fastrand::Rng;

use crate::{Cell, Player, Position};

/// What a player values in a move.
pub(super) struct Style {
    /// A line is worth this many lines that lack one more mark.
    mark: f32,
    /// Scales a line of the other side's, which the move would spoil.
    spoiling: f32,
    /// Scales a line that the move would turn into a threat: the player's own, then the other's.
    threat: [f32; 2],
    /// How far chance may raise a move's worth, as a share of it.
    noise: f32,
}

impl Style {
    /// Makes every threat that it can.
    pub const ATTACKING: Self = Self { mark: 5.0, spoiling: 0.7, threat: [1.0, 1.0], noise: 0.8 };
    /// Keeps its threats in hand. The solver finds those that win, and the rest only use up lines.
    pub const POSITIONAL: Self = Self { mark: 3.0, spoiling: 1.0, threat: [0.1, 0.4], noise: 0.1 };
    /// Looks first at what the other side is up to.
    pub const DEFENDING: Self = Self { mark: 5.0, spoiling: 2.0, threat: [0.2, 1.0], noise: 0.0 };
}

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
    me: Player,
    style: Style,
    prospects: Vec<Prospect>,
}

impl<'a> Survey<'a> {
    pub fn of(position: &'a Position, me: Player, style: Style) -> Self {
        let board = position.board();
        let blank = Prospect { worth: 0.0, threats: [Threats::None; 2] };
        let mut survey = Self { position, me, style, prospects: vec![blank; board.cell_count()] };
        let mut gaps = Vec::new();
        for line in board.lines() {
            gaps.clear();
            gaps.extend(line.cells().filter(|&cell| position.mark(cell).is_none()));
            for player in [Player::X, Player::O] {
                if position.is_open_to(player, line) {
                    survey.add_line(player, &gaps);
                }
            }
        }
        survey
    }

    fn add_line(&mut self, player: Player, gaps: &[Cell]) {
        let board = self.position.board();
        let Style { mark, spoiling, threat, .. } = self.style;
        let (side, threat) =
            if player == self.me { (1.0, threat[0]) } else { (spoiling, threat[1]) };
        let scale = if gaps.len() == 2 { side * threat } else { side };
        let worth = gaps.iter().take(FURTHEST).fold(scale, |worth, _| worth / mark);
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

    /// The legal moves, the most natural first.
    pub fn ranked_moves(&self, chance: &mut Rng) -> Vec<Cell> {
        let mut noise = || 1.0 + self.style.noise * chance.f32();
        let score =
            |cell: Cell| (self.prospect(cell).worth * self.centrality(cell) * noise(), cell);
        let mut scored: Vec<(f32, Cell)> = self.position.legal_moves().map(score).collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored.into_iter().map(|(_, cell)| cell).collect()
    }

    /// On an open board most cells lie on as many lines as each other, but the middle has most to build on.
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
