//! What a piece is to prove, and the task of trying it.

use std::fmt;
use std::str::FromStr;

use super::error::WorkError;
use crate::solver::attack::Root;
use crate::solver::infinite::InfiniteBoard;
use crate::solver::proof::{Claim, Head};
use crate::{Board, Player, Position};

/// A try gets this many nodes for each megabyte. Its tables then hold a few tries.
const NODES_FOR_A_MEGABYTE: u64 = 4000;
/// Fewer would not be worth a file, and more would be too much to lose.
const FEWEST_NODES: u64 = 500;
const MOST_NODES: u64 = 20_000_000;

/// Stands for a pass among the moves.
const PASS: &str = "-";

/// What a folder is to settle: a [`Position`] or an [`InfiniteBoard`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(super) position: Position,
    pub(super) is_infinite: bool,
}

impl From<Position> for Problem {
    fn from(position: Position) -> Self {
        Self { position, is_infinite: false }
    }
}

impl From<InfiniteBoard> for Problem {
    fn from(board: InfiniteBoard) -> Self {
        Self { position: board.window, is_infinite: true }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (position, edges) =
            (&self.position, if self.is_infinite { "infinite" } else { "finite" });
        let mover = position.turn().to_string().to_lowercase();
        write!(f, "{edges} {position} k={} to_move={mover}", position.board().k())
    }
}

/// What is to be shown, and by which search. In all but the whole, the hero is X.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The outcome, whatever it is.
    Whole,
    /// That the hero does not lose, by df-pn.
    Hold,
    /// That it wins, by df-pn.
    Win,
    /// That it wins, by the attack.
    Attack,
    /// The same after a pass of the rival's, so the win needs a zone.
    Threat,
    /// The same after the pass that has the rule for far marks.
    Far,
}

impl Aim {
    const ALL: [Self; 6] =
        [Self::Whole, Self::Hold, Self::Win, Self::Attack, Self::Threat, Self::Far];

    /// It goes into the names of stored pieces.
    fn word(self) -> &'static str {
        ["whole", "hold", "win", "attack", "threat", "far"][self as usize]
    }

    pub fn is_for_the_attack(self) -> bool {
        self == Self::Attack || self.needs_a_zone()
    }

    pub fn needs_a_zone(self) -> bool {
        matches!(self, Self::Threat | Self::Far)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub problem: Problem,
    pub aim: Aim,
    /// The moves and passes that first led here.
    pub moves: Vec<String>,
}

impl Piece {
    /// The name of the whole, and of its file.
    pub const WHOLE: &str = "proof";

    pub fn whole(problem: Problem) -> Self {
        Self { problem, aim: Aim::Whole, moves: Vec::new() }
    }

    /// One side's part of the whole, with the letters swapped if that side is O.
    pub fn for_hero(&self, hero: Player, aim: Aim) -> Self {
        let letter = |player| if player == hero { Player::X } else { Player::O };
        let marks = self.marks().map(|mark| mark.map(letter));
        Self { aim, ..self.with_marks(marks, letter(self.position().turn())) }
    }

    /// The piece after a move or a pass, unless the move ends the game.
    pub fn after(&self, cell: Option<usize>) -> Option<Self> {
        let (position, mut moves) = (self.position(), self.moves.clone());
        let Some(cell) = cell.map(|cell| self.board().cell_at(cell)) else {
            moves.push(PASS.into());
            let aim = match (self.aim, self.root().pass()) {
                (Aim::Attack, _) => Aim::Threat,
                (Aim::Threat, Head::Far) => Aim::Far,
                (aim, _) => aim,
            };
            return Some(Self {
                aim,
                moves,
                ..self.with_marks(self.marks(), position.turn().other())
            });
        };
        moves.push(cell.to_string());
        let position = position.play(cell).ok().filter(|next| next.outcome().is_none())?;
        Some(Self { problem: Problem { position, ..self.problem }, aim: self.aim, moves })
    }

    fn marks(&self) -> impl Iterator<Item = Option<Player>> {
        (0..self.board().cell_count()).map(|cell| self.position().mark_at(cell))
    }

    fn with_marks(&self, marks: impl Iterator<Item = Option<Player>>, turn: Player) -> Self {
        let position = Position::set_up(self.board(), marks, turn);
        Self { problem: Problem { position, ..self.problem }, ..self.clone() }
    }

    pub fn position(&self) -> &Position {
        &self.problem.position
    }

    pub fn board(&self) -> Board {
        self.position().board()
    }

    /// The 64-bit FNV-1a hash of the aim and the problem. The checker takes no name on trust.
    pub fn name(&self) -> String {
        if self.aim == Aim::Whole {
            return Self::WHOLE.into();
        }
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let text = format!("{} {}", self.aim.word(), self.problem);
        format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
    }

    pub fn claim(&self) -> Claim {
        Claim::Piece { must_win: self.aim != Aim::Hold, is_infinite: self.problem.is_infinite }
    }

    pub fn root(&self) -> Root<'_> {
        let passes = self.moves.iter().filter(|&name| name == PASS).count();
        let Problem { ref position, is_infinite } = self.problem;
        Root { position, attacker: Player::X, passes, is_far: self.aim == Aim::Far, is_infinite }
    }
}

/// One try at one piece. It prints as a line of text, and parses from it.
#[derive(Clone, Debug)]
pub struct Task {
    pub(super) piece: Piece,
    pub(super) memory_mb: usize,
}

impl Task {
    pub(super) fn nodes_for(memory_mb: usize) -> u64 {
        (memory_mb as u64).saturating_mul(NODES_FOR_A_MEGABYTE).clamp(FEWEST_NODES, MOST_NODES)
    }

    fn read(text: &str) -> Option<Self> {
        let words: Vec<&str> = text.split(' ').collect();
        let [memory, aim, edges, rows, k, turn, moves @ ..] = &words[..] else { return None };
        let (width, cells) = (rows.split('/').next()?.len(), rows.replace('/', ""));
        let k = k.strip_prefix("k=")?.parse().ok()?;
        let board = Board::new(width, cells.len().checked_div(width)?, k).ok()?;
        let marks = cells.chars().map(|mark| mark.to_string().parse().ok());
        let position = Position::set_up(board, marks, turn.strip_prefix("to_move=")?.parse().ok()?);
        let piece = Piece {
            problem: Problem { position, is_infinite: *edges == "infinite" },
            aim: Aim::ALL.into_iter().find(|it| it.word() == *aim)?,
            moves: moves.iter().map(|&it| it.into()).collect(),
        };
        Some(Self { piece, memory_mb: memory.parse().ok()? })
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Piece { problem, aim, moves } = &self.piece;
        write!(f, "{} {} {problem}", self.memory_mb, aim.word())?;
        moves.iter().try_for_each(|name| write!(f, " {name}"))
    }
}

impl FromStr for Task {
    type Err = WorkError;

    fn from_str(text: &str) -> Result<Self, WorkError> {
        Self::read(text).ok_or(WorkError::Garbled)
    }
}
