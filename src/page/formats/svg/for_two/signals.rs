//! The state of a game for two: which animations run, and the clicks that start and stop them.

use std::collections::HashMap;

use crate::Player::{O, X};
use crate::page::formats::svg::span::{NEVER, Span, any, click};
use crate::page::html::svg_id;
use crate::{Cell, Player};

/// The ids of the timers behind [`second_turn`] and [`won`].
pub const TURN: &str = "_t";
pub const WON: &str = "_v";
/// The id of the group that holds every cell's buttons.
pub const BUTTONS: &str = "_b";

/// The ids of the elements of each cell that is free at the start.
pub struct Signals<'a> {
    free: &'a [Cell],
    /// Each free cell's place in reading order.
    places: HashMap<Cell, usize>,
}

impl<'a> Signals<'a> {
    pub fn new(free: &'a [Cell]) -> Self {
        Self { free, places: free.iter().copied().zip(0..).collect() }
    }

    fn id(&self, cell: Cell, which: usize) -> String {
        svg_id(which * self.places.len() + self.places[&cell])
    }

    /// The button with which `player` takes the cell.
    pub fn play(&self, player: Player, cell: Cell) -> String {
        self.id(cell, player as usize)
    }

    /// The button that takes that move back.
    pub fn undo(&self, player: Player, cell: Cell) -> String {
        self.id(cell, 2 + player as usize)
    }

    /// The animation that shows `player`'s mark in the cell.
    pub fn mark(&self, player: Player, cell: Cell) -> String {
        self.id(cell, 4 + player as usize)
    }

    /// Where the keyboard comes back to the board, after a move in the cell.
    pub fn way_back(&self, cell: Cell) -> String {
        self.id(cell, 6)
    }

    /// While `player` has the cell.
    pub fn held(&self, player: Player, cell: Cell) -> Span {
        Span::new(click(self.play(player, cell)), click(self.undo(player, cell)))
    }

    /// While either player has the cell.
    pub fn taken(&self, cell: Cell) -> Span {
        self.held(X, cell).or(self.held(O, cell))
    }

    /// Every press of Undo.
    pub fn undos(&self) -> String {
        any(self.free.iter().map(|&cell| self.taken(cell).end))
    }

    /// What starts and stops [`TURN`]. A player's turn ends with a mark of their own, or when one
    /// of the other's is taken back.
    pub fn turn_changes(&self, first: Player) -> Span {
        let [begin, end] = [first, first.other()].map(|player| {
            any(self.free.iter().map(|&cell| {
                format!("{}.begin;{}.end", self.mark(player, cell), self.mark(player.other(), cell))
            }))
        });
        Span::new(begin, format!("{end};{NEVER}"))
    }
}

/// While the second player is to move.
pub fn second_turn() -> Span {
    Span::timed_by(TURN)
}

/// From when a pointer or the focus meets a winning line, until it is undone.
pub fn won() -> Span {
    Span::timed_by(WON)
}
