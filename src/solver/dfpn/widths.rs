//! Choosing the narrowest sets that hold a board.

use super::bitboard::Wide;
use super::rounds::Dfpn;
use crate::Board;

/// A [`Dfpn`], whatever the width of its sets.
pub enum AnyDfpn {
    Cells64(Box<Dfpn<u64>>),
    Cells128(Box<Dfpn<Wide<2>>>),
    Cells256(Box<Dfpn<Wide<4>>>),
    Cells512(Box<Dfpn<Wide<8>>>),
    Cells4096(Box<Dfpn<Wide<64>>>),
}

impl AnyDfpn {
    pub fn new(board: Board, bytes: usize, threads: usize) -> Self {
        match board.cell_count() {
            ..=64 => Self::Cells64(Dfpn::new(board, bytes, threads).into()),
            65..=128 => Self::Cells128(Dfpn::new(board, bytes, threads).into()),
            129..=256 => Self::Cells256(Dfpn::new(board, bytes, threads).into()),
            257..=512 => Self::Cells512(Dfpn::new(board, bytes, threads).into()),
            _ => Self::Cells4096(Dfpn::new(board, bytes, threads).into()),
        }
    }
}

/// Compiles `$work` for each width, and does it with the [`Dfpn`] that an [`AnyDfpn`] holds.
macro_rules! with_dfpn {
    ($any:expr, |$dfpn:ident| $work:expr) => {
        match $any {
            $crate::solver::dfpn::AnyDfpn::Cells64($dfpn) => $work,
            $crate::solver::dfpn::AnyDfpn::Cells128($dfpn) => $work,
            $crate::solver::dfpn::AnyDfpn::Cells256($dfpn) => $work,
            $crate::solver::dfpn::AnyDfpn::Cells512($dfpn) => $work,
            $crate::solver::dfpn::AnyDfpn::Cells4096($dfpn) => $work,
        }
    };
}
pub(crate) use with_dfpn;
