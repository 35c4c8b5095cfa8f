//! The state of a game against the computer: who holds each cell, and who started.

use crate::page::Side;
use crate::page::formats::svg::Drawing;
use crate::page::formats::svg::span::{NEVER, Span, click};
use crate::page::html::svg_id;
use crate::page::playbook::Test;
use crate::{Cell, Player};

/// The id of "Computer starts".
pub const START: &str = "_s";

pub struct Signals<'a> {
    drawing: &'a Drawing<'a>,
    first: Option<Side>,
}

impl<'a> Signals<'a> {
    pub fn new(drawing: &'a Drawing<'a>, first: Option<Side>) -> Self {
        Self { drawing, first }
    }

    /// The ids that are named most often are the shortest.
    fn id(&self, cell: Cell, which: usize) -> String {
        let board = self.drawing.start.board();
        svg_id(which * board.cell_count() + board.index_of(cell))
    }

    /// What the visitor presses to take the cell.
    pub fn play(&self, cell: Cell) -> String {
        self.id(cell, 0)
    }

    /// The animation that runs while the computer has the cell.
    pub fn reply(&self, cell: Cell) -> String {
        self.id(cell, 1)
    }

    /// What takes a side's mark off the cell.
    pub fn undo(&self, side: Side, cell: Cell) -> String {
        self.id(cell, 2 + side as usize)
    }

    /// The clip path that hides everything unless the test passes.
    pub fn clip(&self, test: Test) -> String {
        self.id(test.cell, 4 + 2 * test.by as usize + usize::from(test.is_held))
    }

    /// The clip path that hides everything unless the cell is free.
    pub fn free(&self, cell: Cell) -> String {
        self.id(cell, 8)
    }

    /// The group of the sheets on which the rule with this number replies at the cell.
    pub fn sheets(&self, rule: usize, cell: Cell) -> String {
        self.id(cell, 8 + rule)
    }

    /// While the computer has the side that moves first.
    pub fn computer_started(&self) -> Span {
        let begin = match self.first {
            None => click(START),
            Some(Side::Computer) => "0".to_owned(),
            Some(Side::Visitor) => NEVER.to_owned(),
        };
        Span::new(begin, NEVER)
    }

    /// While `side` plays the marks of `player`.
    pub fn plays(&self, side: Side, player: Player) -> Span {
        let started = self.computer_started();
        match (side == Side::Computer) == (player == self.drawing.first) {
            true => started,
            false if self.first == Some(Side::Computer) => started.complement(),
            false => Span::new("0", started.begin),
        }
    }

    /// While `side` has the cell.
    pub fn held(&self, side: Side, cell: Cell) -> Span {
        match (self.drawing.start.mark(cell), side) {
            (Some(player), _) => self.plays(side, player),
            (None, Side::Visitor) => {
                Span::new(click(self.play(cell)), click(self.undo(side, cell)))
            }
            (None, Side::Computer) => Span::timed_by(&self.reply(cell)),
        }
    }

    /// While either side has a cell that was free.
    pub fn taken(&self, cell: Cell) -> Span {
        self.held(Side::Visitor, cell).or(self.held(Side::Computer, cell))
    }
}
