//! Mate search: can the attacker win within a few more marks, on a large board?
//!
//! It is a plain depth-first search, and exact both ways. Three facts leave moves out of it:
//!
//! - Against a *double*, a cell that makes two fours, a move has to be a four itself, or lie in one
//!   of that cell's windows. Any other loses.
//! - A mark in no window that could be filled in time is a pass. That never helps the defender. The
//!   attacker could only win by it if it won sooner without, which is tried first.
//! - With three marks left, the attacker has to make a three or a four with the first.

use std::cmp::Reverse;

use super::question::Answer;
use super::runtime::{Meter, Schedule, Scheduler};
use crate::budget::Budget;
use crate::cpu::{Cpu, accelerated};
use crate::tactics::{Grid, Kind, Pattern};
use crate::{Board, Player, Position};

/// No longer win is sought, which bounds the stack.
pub const MOST_MARKS: usize = 24;

const SCHEDULE: Schedule = Schedule {
    shortest_shared_round: u64::MAX,
    shortest_trip: 0,
    report_every: 64,
    stack_bytes: 0,
    fits_any_stack: true,
};

/// The table has this many slots, of 16 bytes.
const SLOTS: usize = 1 << 17;

/// Stands for any move, where all succeed.
const ANY: u16 = u16::MAX;

/// A move with which the side to move succeeds, or `None` if it fails.
type Finding = Result<Option<u16>, Stopped>;

/// The round is over.
struct Stopped;

/// Everything that is kept from one search of a board to the next.
pub struct Mate(Scheduler<Scratch>);

struct Scratch {
    grid: Grid,
    /// Each slot is a position's key, with its low 32 bits replaced by what was found.
    table: Box<[u128]>,
    /// By the marks left, the last move that succeeded for the defender, and for the attacker.
    killers: [[u16; 2]; MOST_MARKS + 1],
    /// The moves of every position in the line, end to end, each with its rank.
    moves: Vec<(Reverse<u32>, u16)>,
    /// How urgent each pattern makes a cell, for the attacker's lines and for the defender's.
    urgency: [[u32; Pattern::COUNT]; 2],
}

impl Mate {
    pub fn new(board: Board) -> Self {
        Self(Scheduler::new(SCHEDULE, 1, || Scratch {
            grid: Grid::new(board, Cpu::detect()),
            table: vec![0; SLOTS].into(),
            killers: [[ANY; 2]; MOST_MARKS + 1],
            moves: Vec::new(),
            urgency: urgency(),
        }))
    }

    /// Searches about this many `nodes`, which may settle the question.
    pub fn round(
        &mut self,
        position: &Position,
        attacker: Player,
        marks: usize,
        nodes: u64,
        budget: &Budget,
    ) -> Option<Answer> {
        let is_attackers_turn = position.turn() == attacker;
        let found = self.0.round(nodes, budget, |scratch, meter| {
            scratch.grid.set_up(position);
            let mut search = Search { scratch, attacker, meter };
            let found = if is_attackers_turn { search.attack(marks) } else { search.defend(marks) };
            search.meter.report();
            found.ok()
        })?;
        let key_move = found.filter(|&cell| cell != ANY);
        Some(Answer {
            winner: (found.is_some() == is_attackers_turn).then_some(attacker),
            key_move: key_move.map(|cell| position.board().cell_at(cell.into())),
        })
    }
}

/// The defender's own fours and open threes come first, since they leave the attacker few replies.
fn urgency() -> [[u32; Pattern::COUNT]; 2] {
    let mut urgency = [[0; Pattern::COUNT]; 2];
    for pattern in Pattern::all() {
        (urgency[0][pattern.index()], urgency[1][pattern.index()]) = match pattern.kind() {
            Kind::Dead => (0, 0),
            Kind::One => (1, 1),
            Kind::Two => (4, 2),
            Kind::OpenTwo => (10, 6),
            Kind::Three => (20, 8),
            Kind::OpenThree => (50, 120),
            Kind::Four => (70, 1000),
            Kind::OpenFour | Kind::Five => (200, 1000),
        };
    }
    urgency
}

/// The weakest pattern that a mark makes in a window that lacks no more than `marks`.
fn in_reach(marks: usize) -> Pattern {
    match marks {
        ..=3 => Kind::Three.first(),
        4 => Kind::Two.first(),
        _ => Kind::One.first(),
    }
}

struct Search<'a> {
    scratch: &'a mut Scratch,
    attacker: Player,
    meter: Meter<'a>,
}

impl Search<'_> {
    /// The attacker is to move, with this many `marks` left.
    fn attack(&mut self, marks: usize) -> Finding {
        let (own, other) = self.scratch.grid.both_threats();
        if marks == 0 || own.five.is_some() {
            return Ok(own.five.filter(|_| marks > 0));
        } else if marks == 1 || other.second_five.is_some() {
            return Ok(None);
        } else if let Some(block) = other.five {
            return self.try_move(block, marks - 1, Self::defend);
        } else if marks == 2 || own.double.is_some() {
            return Ok(own.double);
        }
        self.remembered(marks, |search| match search.attack(marks - 1)? {
            None => search.try_all(marks, marks - 1, Self::defend),
            sooner => Ok(sooner),
        })
    }

    /// The defender is to move, and the attacker has this many `marks` left.
    fn defend(&mut self, marks: usize) -> Finding {
        let (own, other) = self.scratch.grid.both_threats();
        if marks == 0 || own.five.is_some() || self.scratch.grid.is_full() {
            return Ok(own.five.or(Some(ANY)));
        } else if other.second_five.is_some() {
            return Ok(None);
        } else if let Some(block) = other.five {
            return self.try_move(block, marks, Self::attack);
        } else if marks == 1 || own.double.is_some() || marks == 2 && other.double.is_none() {
            return Ok(own.double.or(Some(ANY)));
        } else if marks == 2 {
            return self.try_all(marks, marks, Self::attack);
        }
        self.remembered(marks, |search| search.try_all(marks, marks, Self::attack))
    }

    /// What the table has for this position and these `marks`, or else what `search` finds.
    fn remembered(&mut self, marks: usize, search: impl FnOnce(&mut Self) -> Finding) -> Finding {
        const SPREAD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;

        let question = 2 * marks + self.attacker as usize;
        let key = self.scratch.grid.key() ^ SPREAD.wrapping_mul(question as u128);
        let (slot, known) = (key as usize % SLOTS, self.scratch.table[key as usize % SLOTS]);
        let [low, high, has_move, known_marks, ..] = known.to_le_bytes();
        if known >> 32 == key >> 32 {
            return Ok((has_move == 1).then_some(u16::from_le_bytes([low, high])));
        }
        self.meter.count_node();
        if self.meter.should_return() {
            return Err(Stopped);
        }
        let found = search(self)?;
        // A round starts again from the root, so the dearest findings must not be crowded out.
        if marks + 1 >= known_marks.into() {
            let [low, high] = found.unwrap_or_default().to_le_bytes();
            let finding = u32::from_le_bytes([low, high, found.is_some().into(), marks as u8]);
            self.scratch.table[slot] = key >> 32 << 32 | u128::from(finding);
        }
        Ok(found)
    }

    /// Tries each move until the other side's `reply` fails, with this many marks `left`.
    fn try_all(&mut self, marks: usize, left: usize, reply: Visit<Self>) -> Finding {
        let (from, side) = (self.scratch.moves.len(), marks - left);
        self.list_moves(marks);
        let (moves, killer) = (&mut self.scratch.moves[from..], self.scratch.killers[marks][side]);
        moves.sort_unstable();
        // The defender's best-ranked move stays first, as the cheapest if it succeeds.
        let place = usize::from(side == 0);
        if let Some(at) = moves.iter().position(|it| it.1 == killer).filter(|&at| at > place) {
            moves[place..=at].rotate_right(1);
        }
        // With no window in reach, the attacker cannot win.
        let mut found = Ok((moves.is_empty() && side == 0).then_some(ANY));
        for index in from..self.scratch.moves.len() {
            found = self.try_move(self.scratch.moves[index].1, left, reply);
            if !matches!(found, Ok(None)) {
                self.scratch.killers[marks][side] = self.scratch.moves[index].1;
                break;
            }
        }
        self.scratch.moves.truncate(from);
        found
    }

    fn try_move(&mut self, cell: u16, left: usize, reply: Visit<Self>) -> Finding {
        let grid = &mut self.scratch.grid;
        accelerated!(grid.cpu, grid.play(cell.into()));
        let answer = reply(self, left);
        self.scratch.grid.undo();
        Ok(answer?.is_none().then_some(cell))
    }

    fn list_moves(&mut self, marks: usize) {
        let Scratch { grid, moves, urgency, .. } = &mut *self.scratch;
        let (attacker, defender, mover) = (self.attacker, self.attacker.other(), grid.mover());
        let rank = |cell: usize| {
            let urgency = grid.shapes()[cell].map(|shape| {
                let own = urgency[1][shape.pattern(defender).index()];
                urgency[0][shape.pattern(attacker).index()]
                    + if mover == defender { own } else { 0 }
            });
            (Reverse(urgency.iter().sum()), cell as u16)
        };
        if let Some(double) = grid.threats(mover.other()).double.map(usize::from) {
            let [_, windows] = grid.lines.gaps(mover.other(), double);
            let is_listed =
                |&cell: &usize| cell == double || grid.lines.holds(double, windows, cell);
            moves.extend(grid.fours(mover).filter(|cell| !is_listed(cell)).map(rank));
            moves.push(rank(double));
            return grid.lines.for_each(double, windows, |cell| moves.push(rank(cell)));
        }
        let least_for_the_defender = match marks {
            _ if mover == defender => in_reach(marks),
            ..=3 => Kind::Five.first(),
            _ => in_reach(marks - 1),
        };
        let least = in_reach(marks);
        for (cell, shapes) in grid.shapes().iter().enumerate() {
            let matters = shapes.iter().fold(false, |matters, shape| {
                matters
                    | (shape.pattern(attacker) >= least)
                    | (shape.pattern(defender) >= least_for_the_defender)
            });
            if matters {
                moves.push(rank(cell));
            }
        }
    }
}

/// [`Search::attack`] or [`Search::defend`].
type Visit<S> = fn(&mut S, usize) -> Finding;
