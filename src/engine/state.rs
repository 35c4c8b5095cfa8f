//! A position that is changed in place: its lines, shapes, threats and features follow each move,
//! and are put back when it is taken back.

use std::ops::Range;

use super::lines::{DIRECTIONS, Lines, bits, with_k};
use super::network::{Features, Hidden, Network, Sums};
use super::pattern::{Kind, Pattern, Shape, ShapeReader};
use super::weights::{FEATURES, RECENT};
use crate::cpu::{Cpu, accelerated};
use crate::{Board, Player, Position};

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

/// One shape of one cell, replaced.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Change {
    old: [Shape; DIRECTIONS],
    new: Shape,
    cell: u16,
    direction: u8,
}

impl Change {
    const NONE: Self =
        Self { old: [Shape::DEAD; DIRECTIONS], new: Shape::DEAD, cell: 0, direction: 0 };
}

/// What belongs to one ply.
#[derive(Clone)]
struct Frame {
    sums: Sums,
    key: u128,
    /// The move that led here, if it is known and was not a pass.
    last: Option<u16>,
    threats: [Threats; 2],
    /// Where this ply's part of each of the state's stacks begins.
    fours_from: usize,
    journal_from: usize,
}

#[derive(Clone)]
pub struct State<'a> {
    pub board: Board,
    pub cpu: Cpu,
    pub network: &'a Network,
    pub lines: Lines,
    reader: ShapeReader,
    shapes: Box<[[Shape; DIRECTIONS]]>,
    /// Each cell's row and column, since a division is slow.
    coordinates: Box<[[u8; 2]]>,
    /// A random number for each cell and player (Zobrist hashing).
    keys: Box<[[u128; 2]]>,
    mover: Player,
    free_cells: usize,
    now: Frame,
    earlier: Vec<Frame>,
    /// For each ply, the cells where a player would make a four or better.
    fours: Vec<(Player, u16)>,
    /// For each ply, the shapes that its move replaced.
    journal: Vec<Change>,
}

impl<'a> State<'a> {
    pub fn new(position: &Position, network: &'a Network) -> Self {
        let board = position.board();
        let (lines, mut reader) = (Lines::new(board), ShapeReader::new(board.k()));
        let mut shapes_at = |cell: usize| {
            std::array::from_fn(|direction| {
                let (line, bit) = lines.through(cell, direction);
                reader.at(board.k(), line, bit)
            })
        };
        let mut rng = fastrand::Rng::with_seed(0);
        let mut state = Self {
            board,
            cpu: Cpu::detect(),
            network,
            shapes: (0..board.cell_count()).map(&mut shapes_at).collect(),
            lines,
            reader,
            coordinates: board.cells().map(|it| [it.row() as u8, it.column() as u8]).collect(),
            keys: board.cells().map(|_| [rng.u128(..), rng.u128(..)]).collect(),
            mover: Player::X,
            free_cells: board.cell_count(),
            now: Frame {
                sums: [0; FEATURES],
                key: rng.u128(..),
                last: None,
                threats: Default::default(),
                fours_from: 0,
                journal_from: 0,
            },
            earlier: Vec::new(),
            fours: Vec::new(),
            journal: Vec::new(),
        };
        // With k of 1 or 2, even the empty board has fours.
        for player in [Player::X, Player::O] {
            state.fours.extend((0..board.cell_count()).map(|cell| (player, cell as u16)));
        }
        state.pass();
        state.set_up(position);
        state
    }

    /// Changes to another position on the same board.
    pub fn set_up(&mut self, position: &Position) {
        let cells = 0..self.board.cell_count();
        let is_wrong =
            |cell| self.lines.mark(cell).is_some_and(|it| Some(it) != position.mark_at(cell));
        if cells.clone().any(is_wrong) {
            *self = Self::new(position, self.network);
        }
        for cell in cells {
            let mark = position.mark_at(cell).filter(|_| self.lines.is_free(cell));
            let Some(player) = mark else { continue };
            if player != self.mover {
                self.pass();
            }
            self.play(cell);
            // These moves are never taken back, and their order means nothing.
            self.fours.drain(..self.now.fours_from);
            self.now = Frame { last: None, fours_from: 0, journal_from: 0, ..self.now };
            self.earlier.clear();
            self.journal.clear();
        }
        if self.mover != position.turn() {
            self.pass();
        }
    }

    /// The side to move marks a free cell.
    pub fn play(&mut self, cell: usize) {
        accelerated!(self.cpu, {
            let player = self.mover;
            let inherited = self.begin_ply(Some(cell as u16));
            self.now.key ^= self.keys[cell][player as usize];
            self.free_cells -= 1;
            self.lines.toggle(player, cell);
            let old = std::mem::replace(&mut self.shapes[cell], [Shape::DEAD; DIRECTIONS]);
            self.journal.push(Change { cell: cell as u16, old, new: Shape::DEAD, direction: 0 });
            with_k!(self.board.k(), |k| self.find_changes(k, cell));
            let mut gain = Features::ZERO.minus(&self.network.features(old));
            let changes = &self.journal[self.now.journal_from + 1..];
            for change in changes {
                let shapes = &mut self.shapes[usize::from(change.cell)];
                let direction = usize::from(change.direction) % DIRECTIONS;
                let old = &change.old;
                let other = [old[direction ^ 1], old[direction ^ 2], old[direction ^ 3]];
                gain = gain.plus(&self.network.gain(other, old[direction], change.new));
                shapes[direction] = change.new;
            }
            for (sum, gain) in self.now.sums.iter_mut().zip(gain.0) {
                *sum += i32::from(gain);
            }
            for change in changes {
                let is_four = change.new.pattern(player) >= Kind::Four.first();
                if is_four && strength(change.old, player) == 0 {
                    self.fours.push((player, change.cell));
                }
            }
            self.find_threats(inherited);
        });
    }

    pub fn pass(&mut self) {
        let inherited = self.begin_ply(None);
        self.find_threats(inherited);
    }

    /// Returns where the fours of the ply before are.
    #[inline(always)]
    fn begin_ply(&mut self, last: Option<u16>) -> Range<usize> {
        let inherited = self.now.fours_from..self.fours.len();
        self.earlier.push(self.now.clone());
        self.now.last = last;
        self.now.key = !self.now.key;
        (self.now.fours_from, self.now.journal_from) = (self.fours.len(), self.journal.len());
        self.mover = self.mover.other();
        inherited
    }

    /// Journals the free cells whose shapes a new mark in `cell` has changed.
    #[inline(always)]
    fn find_changes(&mut self, k: usize, cell: usize) {
        let mut end = self.journal.len();
        self.journal.resize(end + DIRECTIONS * 2 * (k - 1), Change::NONE);
        let (journal, shapes) = (&mut self.journal[..], &self.shapes[..]);
        for direction in 0..DIRECTIONS {
            let ((line, at), stride) =
                (self.lines.through(cell, direction), self.lines.stride(direction));
            let near = u64::MAX << (at + 1).saturating_sub(k)
                & u64::MAX >> 64_usize.saturating_sub(at + k);
            for bit in bits(line[0] & line[1] & near) {
                let cell = cell.wrapping_add_signed((bit as isize - at as isize) * stride);
                let new = self.reader.at(k, line, bit);
                // Every cell is written and only the changed ones are kept, which needs no branch.
                journal[end] = Change {
                    cell: cell as u16,
                    old: shapes[cell],
                    new,
                    direction: direction as u8,
                };
                end += usize::from(new != shapes[cell][direction]);
            }
        }
        self.journal.truncate(end);
    }

    /// Keeps the inherited fours that still stand, and sums up this ply's.
    #[inline(always)]
    fn find_threats(&mut self, inherited: Range<usize>) {
        self.fours.extend_from_within(inherited);
        let (mut threats, mut kept) = ([Threats::default(); 2], self.now.fours_from);
        for index in self.now.fours_from..self.fours.len() {
            let (player, cell) = self.fours[index];
            let threats = &mut threats[player as usize];
            match strength(self.shapes[usize::from(cell)], player) {
                0 => continue,
                1 => {}
                2..FIVE => threats.double = threats.double.max(Some(cell)),
                _ => threats.second_five = threats.five.replace(cell),
            }
            threats.has_four = true;
            self.fours[kept] = (player, cell);
            kept += 1;
        }
        self.fours.truncate(kept);
        self.now.threats = threats;
    }

    /// Takes back the last move or pass.
    #[inline(always)]
    pub fn undo(&mut self) {
        self.mover = self.mover.other();
        if let Some(cell) = self.now.last {
            self.lines.toggle(self.mover, cell.into());
            self.free_cells += 1;
        }
        let shapes = &mut self.shapes[..];
        for change in &self.journal[self.now.journal_from..] {
            shapes[usize::from(change.cell)] = change.old;
        }
        self.journal.truncate(self.now.journal_from);
        self.fours.truncate(self.now.fours_from);
        self.now = self.earlier.pop().expect("a move was made");
    }

    #[inline(always)]
    pub fn mover(&self) -> Player {
        self.mover
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.free_cells == 0
    }

    #[inline(always)]
    pub fn key(&self) -> u128 {
        self.now.key
    }

    /// A hash of the marks that tells only those apart that are in an open window. The other cells
    /// are *dead*, whether marked or not.
    pub fn essence_key(&self) -> u128 {
        let live = self.lines.live_cells();
        self.keys.iter().enumerate().fold(0, |key, (cell, &[x, o])| match self.lines.mark(cell) {
            _ if !live(cell) => key ^ x ^ o,
            Some(player) => key ^ [x, o][player as usize],
            None => key,
        })
    }

    #[inline(always)]
    pub fn marks(&self) -> usize {
        self.board.cell_count() - self.free_cells
    }

    #[inline(always)]
    pub fn key_after(&self, cell: usize) -> u128 {
        !self.now.key ^ self.keys[cell][self.mover as usize]
    }

    #[inline(always)]
    pub fn shapes(&self) -> &[[Shape; DIRECTIONS]] {
        &self.shapes
    }

    #[inline(always)]
    pub fn threats(&self, player: Player) -> Threats {
        self.now.threats[player as usize]
    }

    /// The cells where `player` would make a four or better.
    #[inline(always)]
    pub fn fours(&self, player: Player) -> impl Iterator<Item = usize> {
        let fours = self.fours[self.now.fours_from..].iter();
        fours.filter(move |four| four.0 == player).map(|four| four.1.into())
    }

    /// In how many ways `player` would threaten five after a move here. An open four counts as two.
    #[inline(always)]
    pub fn fours_at(&self, player: Player, cell: usize) -> u8 {
        strength(self.shapes[cell], player)
    }

    #[inline(always)]
    pub fn makes_five(&self, player: Player, cell: usize) -> bool {
        strength(self.shapes[cell], player) >= FIVE
    }

    /// The last moves, the latest first.
    #[inline(always)]
    pub fn recent(&self) -> [Option<u16>; RECENT] {
        [self.now.last, self.earlier.last().and_then(|frame| frame.last)]
    }

    /// How many rows and columns lie between two cells.
    #[inline(always)]
    pub fn distances(&self, a: usize, b: usize) -> [usize; 2] {
        let (a, b) = (self.coordinates[a], self.coordinates[b]);
        [a[0].abs_diff(b[0]).into(), a[1].abs_diff(b[1]).into()]
    }

    #[inline(always)]
    pub fn hidden(&self) -> Hidden {
        self.network.hidden(&self.now.sums, self.mover)
    }

    /// The network's log odds that the side to move wins.
    pub fn value(&self) -> f32 {
        accelerated!(self.cpu, self.network.value(&self.hidden()))
    }
}

/// More than any number of fours.
const FIVE: u8 = 16;

#[inline(always)]
fn strength(shapes: [Shape; DIRECTIONS], player: Player) -> u8 {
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
