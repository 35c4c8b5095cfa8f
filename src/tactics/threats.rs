//! Where each player could make a four or a five.
//!
//! There are few such cells, so each ply has its own list: those that its move made, and those of
//! the ply before that still stand.

use super::lines::DIRECTIONS;
use super::pattern::{Kind, Pattern};
use super::shape::Shape;
use super::shapes::Change;
use crate::Player;

/// What a player could do with one move.
#[derive(Clone, Copy, Default)]
pub struct Threats {
    /// A cell that makes five.
    pub five: Option<u16>,
    /// A second such cell, which is one too many to block.
    pub second_five: Option<u16>,
    /// A cell that makes an open four, or two fours.
    pub double: Option<u16>,
    pub has_four: bool,
}

/// One ply's list of [`Fours`], and what it comes to for X and for O.
#[derive(Clone, Copy, Default)]
pub struct List {
    from: usize,
    pub threats: [Threats; 2],
}

/// The lists of all plies, end to end: the cells where a player would make a four or better.
pub struct Fours(Vec<(Player, u16)>);

impl Fours {
    /// With k of 1 or 2, even the empty board has fours.
    pub fn new(shapes: &[[Shape; DIRECTIONS]]) -> (Self, List) {
        let cells = |player| (0..shapes.len()).map(move |cell| (player, cell as u16));
        let mut fours = Self(cells(Player::X).chain(cells(Player::O)).collect());
        let list = fours.sift(0, shapes);
        (fours, list)
    }

    /// Adds the list that follows the `last`, once a move by `player` has made these `changes`.
    #[inline(always)]
    pub fn push(
        &mut self,
        last: List,
        player: Player,
        changes: &[Change],
        shapes: &[[Shape; DIRECTIONS]],
    ) -> List {
        let from = self.0.len();
        for change in changes {
            let is_four = change.new.pattern(player) >= Kind::Four.first();
            if is_four && strength(change.old, player) == 0 {
                self.0.push((player, change.cell));
            }
        }
        self.0.extend_from_within(last.from..from);
        self.sift(from, shapes)
    }

    /// Makes a list of the fours past `from` that still stand.
    #[inline(always)]
    fn sift(&mut self, from: usize, shapes: &[[Shape; DIRECTIONS]]) -> List {
        let (mut threats, mut kept) = ([Threats::default(); 2], from);
        for index in from..self.0.len() {
            let (player, cell) = self.0[index];
            let threats = &mut threats[player as usize];
            match strength(shapes[usize::from(cell)], player) {
                0 => continue,
                1 => {}
                2..FIVE => threats.double = threats.double.max(Some(cell)),
                _ => threats.second_five = threats.five.replace(cell),
            }
            threats.has_four = true;
            self.0[kept] = (player, cell);
            kept += 1;
        }
        self.0.truncate(kept);
        List { from, threats }
    }

    #[inline(always)]
    pub fn pop(&mut self, last: List) {
        self.0.truncate(last.from);
    }

    /// The player's cells in the `last` list.
    #[inline(always)]
    pub fn cells(&self, last: List, player: Player) -> impl Iterator<Item = usize> {
        self.0[last.from..].iter().filter(move |four| four.0 == player).map(|four| four.1.into())
    }

    /// Drops every list but the `last`.
    pub fn forget_history(&mut self, last: &mut List) {
        self.0.drain(..std::mem::take(&mut last.from));
    }
}

/// The [`strength`] of a five, which is more than that of any number of fours.
pub const FIVE: u8 = 16;

/// In how many ways `player` would threaten five after a move on a cell with these shapes.
#[inline(always)]
pub fn strength(shapes: [Shape; DIRECTIONS], player: Player) -> u8 {
    const STRENGTHS: [u8; 64] = {
        let (mut strengths, mut index) = ([0; 64], Kind::Four.first().index());
        while index < Pattern::COUNT {
            strengths[index] = 1;
            index += 1;
        }
        strengths[Kind::OpenFour.first().index()] = 2;
        strengths[Kind::Five.first().index()] = FIVE;
        strengths
    };
    shapes.iter().map(|shape| STRENGTHS[shape.pattern(player).index()]).sum()
}
