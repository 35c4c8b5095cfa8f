//! The steps of a proof, as the grammar in `docs/proofs.md` has them.

use crate::{Outcome, Player};

/// What the first line says of the position.
#[derive(Clone, Copy)]
pub enum Claim {
    /// It has this outcome, by the rules of version 1 alone.
    Plain(Outcome),
    /// It has this outcome. The proof may rest on pieces.
    Whole { outcome: Outcome, is_infinite: bool },
    /// X wins, or at least does not lose.
    Piece { must_win: bool, is_infinite: bool },
}

/// One line of the file.
pub enum Step {
    /// The hero wins by these threats, in order, and then one more move.
    Wins { head: Head, threats: Vec<usize> },
    /// The hero plays this cell, or passes, and the rival then fails for this reason.
    Reply { head: Head, cell: Option<usize>, reason: Reason },
    /// The answer is in the piece of this name, and has these tolerances.
    Piece { head: Head, name: String, tolerances: String },
    /// Ends the innermost [`Reason::List`].
    EndOfList,
}

/// What a step answers.
#[derive(Clone, Copy)]
pub enum Head {
    /// The position of the claim, with this player as the hero.
    Strategy(Player),
    /// One move of the rival's.
    Move(usize),
    /// A move of the rival's, or a pass, and every other move that the answer tolerates.
    Shared(Option<usize>),
    /// A pass in the opening on the infinite board, where the rival may have a mark far away too.
    Far,
}

/// Why the rival, who is to move, fails.
pub enum Reason {
    /// Any of these pairings stops it. There is at least one.
    Pairings(Vec<Vec<[usize; 2]>>),
    /// A list has been written for a position like this one.
    Seen,
    /// The steps that follow answer each of its moves.
    List,
}
