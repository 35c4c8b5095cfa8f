//! A position that is changed in place: its lines, shapes and threats follow each move, and are
//! put back when it is taken back.

use super::lines::{DIRECTIONS, Lines};
use super::shape::{Shape, ShapeReader};
use super::shapes::{Changes, Shapes};
use super::threats::{self, Fours, Threats};
use crate::cpu::{Cpu, accelerated};
use crate::{Board, Player, Position};

/// What belongs to one ply.
#[derive(Clone, Copy)]
struct Frame {
    key: u128,
    /// The move that led here, if it is known and was not a pass.
    last: Option<u16>,
    /// Where that move begins in the shapes' journal.
    checkpoint: usize,
    fours: threats::List,
}

pub struct Grid {
    pub board: Board,
    pub cpu: Cpu,
    pub lines: Lines,
    shapes: Shapes,
    fours: Fours,
    /// A random number for each cell and player (Zobrist hashing).
    keys: Box<[[u128; 2]]>,
    mover: Player,
    free_cells: usize,
    now: Frame,
    earlier: Vec<Frame>,
}

impl Grid {
    /// The empty board, with X to move.
    pub fn new(board: Board, cpu: Cpu) -> Self {
        Self::with_reader(board, cpu, ShapeReader::new(board.k()))
    }

    fn with_reader(board: Board, cpu: Cpu, reader: ShapeReader) -> Self {
        let lines = Lines::new(board);
        let shapes = Shapes::new(board, &lines, reader);
        let (fours, list) = Fours::new(shapes.cells());
        let mut rng = fastrand::Rng::with_seed(0);
        Self {
            board,
            cpu,
            lines,
            shapes,
            fours,
            keys: board.cells().map(|_| [rng.u128(..), rng.u128(..)]).collect(),
            mover: Player::X,
            free_cells: board.cell_count(),
            now: Frame { key: rng.u128(..), last: None, checkpoint: 0, fours: list },
            earlier: Vec::new(),
        }
    }

    /// Changes to another position on the same board. That cannot be taken back.
    pub fn set_up(&mut self, position: &Position) {
        let cells = 0..self.board.cell_count();
        let is_wrong =
            |cell| self.lines.mark(cell).is_some_and(|it| Some(it) != position.mark_at(cell));
        if cells.clone().any(is_wrong) {
            *self =
                Self::with_reader(self.board, self.cpu, std::mem::take(&mut self.shapes.reader));
        }
        for cell in cells {
            let mark = position.mark_at(cell).filter(|_| self.lines.is_free(cell));
            let Some(player) = mark else { continue };
            self.give_turn_to(player);
            accelerated!(self.cpu, self.play(cell));
            self.forget_history();
        }
        self.give_turn_to(position.turn());
        self.forget_history();
    }

    fn give_turn_to(&mut self, player: Player) {
        if self.mover != player {
            self.pass();
        }
    }

    fn forget_history(&mut self) {
        self.shapes.forget_history();
        self.fours.forget_history(&mut self.now.fours);
        self.now = Frame { last: None, checkpoint: 0, ..self.now };
        self.earlier.clear();
    }

    /// The side to move marks a free cell.
    #[inline(always)]
    pub fn play(&mut self, cell: usize) {
        let (player, key, checkpoint) =
            (self.mover, self.key_after(cell), self.shapes.checkpoint());
        self.earlier.push(self.now);
        self.mover = player.other();
        self.free_cells -= 1;
        self.lines.toggle(player, cell);
        self.shapes.update(&self.lines, cell);
        let changes = self.shapes.between(checkpoint, self.shapes.checkpoint());
        let nearby = changes.map_or(&[][..], |it| it.nearby);
        let fours = self.fours.push(self.now.fours, player, nearby, self.shapes.cells());
        self.now = Frame { key, last: Some(cell as u16), checkpoint, fours };
    }

    pub fn pass(&mut self) {
        let (key, checkpoint) = (self.key_after_a_pass(), self.shapes.checkpoint());
        let fours = self.fours.push(self.now.fours, self.mover, &[], self.shapes.cells());
        self.earlier.push(self.now);
        self.mover = self.mover.other();
        self.now = Frame { key, last: None, checkpoint, fours };
    }

    /// Takes back the last move or pass.
    #[inline(always)]
    pub fn undo(&mut self) {
        self.mover = self.mover.other();
        if let Some(cell) = self.now.last {
            self.lines.toggle(self.mover, cell.into());
            self.free_cells += 1;
        }
        self.shapes.undo(self.now.checkpoint);
        self.fours.pop(self.now.fours);
        self.now = self.earlier.pop().expect("a move was made");
    }

    /// How many moves and passes can be taken back.
    #[inline(always)]
    pub fn plies(&self) -> usize {
        self.earlier.len()
    }

    /// What one of those did, counting from 1, unless it was a pass.
    #[inline(always)]
    pub fn changes(&self, ply: usize) -> Option<Changes<'_>> {
        let start = |ply: usize| self.earlier.get(ply).unwrap_or(&self.now).checkpoint;
        let end = if ply < self.plies() { start(ply + 1) } else { self.shapes.checkpoint() };
        self.shapes.between(start(ply), end)
    }

    #[inline(always)]
    pub fn mover(&self) -> Player {
        self.mover
    }

    #[inline(always)]
    pub fn marks(&self) -> usize {
        self.board.cell_count() - self.free_cells
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.free_cells == 0
    }

    #[inline(always)]
    pub fn free_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.board.cell_count()).filter(|&cell| self.lines.is_free(cell))
    }

    /// The last two moves, the latest first.
    #[inline(always)]
    pub fn recent(&self) -> [Option<u16>; 2] {
        [self.now.last, self.earlier.last().and_then(|frame| frame.last)]
    }

    /// A hash of the marks and the turn.
    #[inline(always)]
    pub fn key(&self) -> u128 {
        self.now.key
    }

    #[inline(always)]
    pub fn key_after(&self, cell: usize) -> u128 {
        self.key_after_a_pass() ^ self.keys[cell][self.mover as usize]
    }

    #[inline(always)]
    pub fn key_after_a_pass(&self) -> u128 {
        !self.now.key
    }

    /// By cell, what a mark of X's and of O's adds to the key.
    pub fn keys_of_marks(&self) -> &[[u128; 2]] {
        &self.keys
    }

    #[inline(always)]
    pub fn shapes(&self) -> &[[Shape; DIRECTIONS]] {
        self.shapes.cells()
    }

    #[inline(always)]
    pub fn threats(&self, player: Player) -> Threats {
        self.now.fours.threats[player as usize]
    }

    /// The threats of the side to move, and of the other.
    #[inline(always)]
    pub fn both_threats(&self) -> (Threats, Threats) {
        (self.threats(self.mover), self.threats(self.mover.other()))
    }

    /// Whether the side that has just moved could make an open four, or two fours, with its next.
    #[inline(always)]
    pub fn faces_a_double(&self) -> bool {
        self.threats(self.mover.other()).double.is_some()
    }

    /// The cells where `player` would make a four or better.
    #[inline(always)]
    pub fn fours(&self, player: Player) -> impl Iterator<Item = usize> {
        self.fours.cells(self.now.fours, player)
    }

    /// In how many ways `player` would threaten five after a move here. An open four counts as two.
    #[inline(always)]
    pub fn fours_at(&self, player: Player, cell: usize) -> u8 {
        threats::strength(self.shapes()[cell], player)
    }

    #[inline(always)]
    pub fn makes_five(&self, player: Player, cell: usize) -> bool {
        self.fours_at(player, cell) >= threats::FIVE
    }
}
