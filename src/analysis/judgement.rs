//! One move of a game, and how good it was.

use std::ops::Deref;

use crate::engine::Chance;
use crate::{Cell, Outcome, Player};

/// A move that costs this many points of chance is a blunder, or is dubious.
const BLUNDER_COSTS: u8 = 35;
const DUBIOUS_COSTS: u8 = 15;
/// With no more chance than this, a game is as good as lost.
const LOST: u8 = 3;
/// To lose a game in which there was this much chance is a blunder, or is dubious.
const BLUNDER_LOSES: u8 = 15;
const DUBIOUS_LOSES: u8 = 7;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Judgement {
    /// It kept the result, or cost little.
    Good,
    /// It cost a fair part of its player's chance.
    Dubious,
    /// It is a proved mistake, or it looks as bad as one.
    Blunder,
}

/// One move of a game. Its fields are proofs, where `None` is "not proved". Its methods add what the
/// engine estimates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Who moved.
    pub player: Player,
    /// Where.
    pub cell: Cell,
    /// The result under best play before the move.
    pub before: Option<Outcome>,
    /// The result after it.
    pub after: Option<Outcome>,
    /// A move that keeps `before`: the one played, if that did.
    pub best: Option<Cell>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(super) opinion: Opinion,
}

/// What is thought of a move beyond its proofs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Opinion {
    /// The mover's, before the move and after it.
    pub chances: [Option<Chance>; 2],
    pub is_calibrated: bool,
    pub ignores_a_threat: bool,
    /// From a move that looks better, if there is one.
    pub line: ShortLine,
}

impl ReviewedMove {
    /// Whether the move worsened its player's result, if that is proved. No move can better it.
    pub fn is_mistake(&self) -> Option<bool> {
        Some(self.before? != self.after?)
    }

    /// The mover's chance before the move. Unless `before` is proved it is an estimate, and on a board
    /// where that would mislead there is none.
    pub fn chance_before(&self) -> Option<Chance> {
        self.chances()[0].filter(|_| self.before.is_some() || self.opinion.is_calibrated)
    }

    /// The same after the move.
    pub fn chance_after(&self) -> Option<Chance> {
        self.chances()[1].filter(|_| self.after.is_some() || self.opinion.is_calibrated)
    }

    /// How good the move was, which may be [an estimate](Self::is_estimate). There is none if the
    /// review was stopped too soon.
    pub fn judgement(&self) -> Option<Judgement> {
        if self.opinion.ignores_a_threat {
            return Some(Judgement::Blunder);
        } else if let Some(is_mistake) = self.is_mistake() {
            return Some(if is_mistake { Judgement::Blunder } else { Judgement::Good });
        }
        let [before, after] = self.chances().map(|chance| chance.map(Chance::percent));
        let (before, after) = (before?, after?);
        // A game that was as good as won and is now open is like one that was open and is now lost.
        let loses = |chance| after <= LOST && before >= chance;
        let turns = |chance| loses(chance) || before >= 100 - LOST && after <= 100 - chance;
        let is_as_bad_as = |costs, chance| self.cost() >= costs || turns(chance);
        Some(match self.opinion.line.first() {
            None => Judgement::Good,
            _ if is_as_bad_as(BLUNDER_COSTS, BLUNDER_LOSES) => Judgement::Blunder,
            _ if is_as_bad_as(DUBIOUS_COSTS, DUBIOUS_LOSES) => Judgement::Dubious,
            _ => Judgement::Good,
        })
    }

    /// Whether the judgement rests on anything but the proved results before and after.
    pub fn is_estimate(&self) -> bool {
        self.is_mistake().is_none_or(|is_mistake| !is_mistake && self.ignores_a_threat())
    }

    /// A better move, unless this one was good.
    pub fn better(&self) -> Option<Cell> {
        self.better_line().first().copied()
    }

    /// That move, and the first few that are likely to follow it.
    pub fn better_line(&self) -> &[Cell] {
        if self.judgement() > Some(Judgement::Good) { self.line() } else { &[] }
    }

    /// A move that looks better, however slightly, and the first few that are likely to follow it.
    /// It is empty if no move does.
    pub fn line(&self) -> &[Cell] {
        let is_best = self.is_mistake() == Some(false) && !self.ignores_a_threat();
        if is_best { &[] } else { &self.opinion.line }
    }

    /// Whether the move, on a wide open board, left an open three or a four that could have been
    /// stopped. That is a blunder even in a lost game, since few wins there are easy to find.
    pub fn ignores_a_threat(&self) -> bool {
        self.opinion.ignores_a_threat
    }

    /// How much the move seems to have cost, from 0 to 100. It serves to compare moves on any board.
    pub fn cost(&self) -> u8 {
        let [before, after] = self.chances();
        before.zip(after).map_or(0, |(before, after)| before.percent() - after.percent())
    }

    /// A proof overrides an estimate, and no move betters its position.
    pub(super) fn chances(&self) -> [Option<Chance>; 2] {
        let proved = |outcome: Option<Outcome>| outcome.map(|it| Chance::of(it, self.player));
        let [before, after] = self.opinion.chances;
        let (before, after) = (proved(self.before).or(before), proved(self.after).or(after));
        [before, after.map(|after| after.min(before.unwrap_or(after)))]
    }
}

/// The first few moves of a line, held in place so that a reviewed move is `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "Vec<Cell>", into = "Vec<Cell>"))]
pub(super) struct ShortLine {
    cells: [Cell; 9],
    len: usize,
}

impl Default for ShortLine {
    fn default() -> Self {
        Self { cells: [Cell::new(0, 0); 9], len: 0 }
    }
}

impl From<Vec<Cell>> for ShortLine {
    fn from(cells: Vec<Cell>) -> Self {
        let mut line = Self::default();
        line.len = cells.len().min(line.cells.len());
        line.cells[..line.len].copy_from_slice(&cells[..line.len]);
        line
    }
}

impl From<ShortLine> for Vec<Cell> {
    fn from(line: ShortLine) -> Self {
        line.to_vec()
    }
}

impl Deref for ShortLine {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.cells[..self.len]
    }
}
