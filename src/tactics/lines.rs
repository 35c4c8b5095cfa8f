//! The board as one word for each row, column and diagonal, so that a mark costs four bit flips.
//!
//! A *window* is k cells in a run. It is *open* to a player while the other has no mark in it, and
//! it then *lacks* as many marks as it has free cells.

use std::array;
use std::ops::Range;

use crate::{Board, Player};

pub const DIRECTIONS: usize = 4;

/// Compiles `$work` twice: for five in a row, where its loops unroll, and for any other k.
macro_rules! with_k {
    ($value:expr, |$k:ident| $work:expr) => {
        match $value {
            5 => {
                let $k: usize = 5;
                $work
            }
            $k => $work,
        }
    };
}
pub(super) use with_k;

/// Where a cell lies on one of its lines.
#[derive(Clone, Copy)]
struct Place {
    line: u16,
    bit: u8,
}

pub struct Lines {
    k: usize,
    /// From a cell's number to that of the next cell along each direction.
    strides: [isize; DIRECTIONS],
    places: Box<[[Place; DIRECTIONS]]>,
    /// For X and for O, the cells of each line that are free or that player's own.
    open: Box<[[u64; 2]]>,
}

/// Some cells on the four lines through one cell.
#[derive(Clone, Copy)]
pub struct Star([u64; DIRECTIONS]);

impl Lines {
    pub fn new(board: Board) -> Self {
        let (width, height) = board.size();
        let mut open = vec![[0; 2]; DIRECTIONS * (width + height)];
        let mut places = Vec::new();
        for cell in board.cells() {
            let (row, column) = (cell.row(), cell.column());
            let spots = [
                (row, column),
                (column, row),
                (row + width - column, column),
                (row + column, column),
            ];
            places.push(array::from_fn(|direction| {
                let (line, bit) = spots[direction];
                let line = direction * (width + height) + line;
                open[line] = open[line].map(|cells| cells | 1 << bit);
                Place { line: line as u16, bit: bit as u8 }
            }));
        }
        let down = width as isize;
        let strides = [1, down, 1 + down, 1 - down];
        Self { k: board.k(), strides, places: places.into(), open: open.into() }
    }

    /// Adds the player's mark to a free cell, or takes it away again.
    #[inline(always)]
    pub fn toggle(&mut self, player: Player, cell: usize) {
        for Place { line, bit } in self.places[cell] {
            self.open[usize::from(line)][player.other() as usize] ^= 1 << bit;
        }
    }

    #[inline(always)]
    pub fn is_free(&self, cell: usize) -> bool {
        let (open, bit) = self.through(cell, 0);
        (open[0] & open[1]) >> bit & 1 == 1
    }

    pub fn mark(&self, cell: usize) -> Option<Player> {
        let (open, bit) = self.through(cell, 0);
        [Player::X, Player::O].into_iter().find(|it| open[it.other() as usize] >> bit & 1 == 0)
    }

    /// The line through `cell`, as the cells open to X and to O, and the cell's own bit.
    #[inline(always)]
    pub fn through(&self, cell: usize, direction: usize) -> ([u64; 2], usize) {
        let Place { line, bit } = self.places[cell][direction];
        (self.open[usize::from(line)], bit.into())
    }

    /// From a cell's number to that of the next along a direction.
    #[inline(always)]
    pub fn stride(&self, direction: usize) -> isize {
        self.strides[direction]
    }

    /// The cell at `bit` of the line through `cell`.
    #[inline(always)]
    fn cell_along(&self, cell: usize, direction: usize, bit: usize) -> usize {
        let steps = bit as isize - isize::from(self.places[cell][direction].bit);
        cell.wrapping_add_signed(steps * self.strides[direction])
    }

    /// The free cells of the player's open windows through `cell`: first of those windows that lack
    /// at most one mark, then at most two, and so on.
    #[inline(always)]
    pub fn gaps<const N: usize>(&self, player: Player, cell: usize) -> [Star; N] {
        with_k!(self.k, |k| {
            let [mut open, mut free, mut starts] = [Star::EMPTY; 3];
            for direction in 0..DIRECTIONS {
                let (line, bit) = self.through(cell, direction);
                open.0[direction] = line[player as usize];
                free.0[direction] = line[0] & line[1];
                starts.0[direction] = u64::MAX << (64 - k) >> (63 - bit);
            }
            // Every window is counted at once: each has one bit, at its first cell.
            let (mut lacks_any, mut lacks_more) = (Star::EMPTY, [Star::EMPTY; N]);
            for step in 0..k {
                let gap = free.map(|cells| cells >> step);
                starts = starts.and(open.map(|cells| cells >> step));
                for lack in (1..N).rev() {
                    lacks_more[lack] = lacks_more[lack].or(lacks_more[lack - 1].and(gap));
                }
                lacks_more[0] = lacks_more[0].or(lacks_any.and(gap));
                lacks_any = lacks_any.or(gap);
            }
            let mut gaps = [Star::EMPTY; N];
            for lack in 0..N {
                let windows = starts.without(lacks_more[lack]);
                for step in 0..k {
                    gaps[lack] = gaps[lack].or(windows.map(|starts| starts << step));
                }
                gaps[lack] = gaps[lack].and(free);
            }
            gaps
        })
    }

    /// The ends and the length of the unbroken run that the player's mark on `cell` would be in.
    pub fn run(&self, player: Player, cell: usize, direction: usize) -> ([usize; 2], usize) {
        let (open, bit) = self.through(cell, direction);
        let marks = open[player as usize] & !open[player.other() as usize] | 1 << bit;
        let first = bit + 1 - (marks << (63 - bit)).leading_ones() as usize;
        let length = (marks >> first).trailing_ones() as usize;
        ([first, first + length - 1].map(|end| self.cell_along(cell, direction, end)), length)
    }

    /// Row by row, a box of cells that holds every window with a mark in it. For k below 5 it is the
    /// board, since a first mark in a window is then worth something.
    #[inline(always)]
    pub fn near_marks(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let (width, reach) = (self.strides[1] as usize, self.k - 1);
        let (height, row) = (self.places.len() / width, u64::MAX >> (64 - width));
        let (mut rows, mut columns) = if self.k < 5 { (u64::MAX, row) } else { (0, 0) };
        for (index, [x, o]) in self.open[..height].iter().enumerate() {
            let marks = row & !(x & o);
            (rows, columns) = (rows | u64::from(marks != 0) << index, columns | marks);
        }
        let around = |bits: u64, end: usize| {
            let (first, last) = (bits.trailing_zeros(), 64 - bits.leading_zeros());
            (first as usize).saturating_sub(reach)..end.min(last as usize + reach)
        };
        let (rows, columns) = (around(rows, height), around(columns, width));
        let is_any = move |_: &usize| columns.start < columns.end;
        rows.filter(is_any).map(move |row| row * width + columns.start..row * width + columns.end)
    }

    /// Tells whether a cell is in a window that is open to either player.
    pub fn live_cells(&self) -> impl Fn(usize) -> bool {
        let in_windows = |open: u64| {
            with_k!(self.k, |k| {
                let starts = (0..k).fold(open, |starts, step| starts & open >> step);
                (0..k).fold(0, |cells, step| cells | starts << step)
            })
        };
        let live: Vec<u64> =
            self.open.iter().map(|&[x, o]| in_windows(x) | in_windows(o)).collect();
        move |cell| self.places[cell].iter().any(|at| live[usize::from(at.line)] >> at.bit & 1 == 1)
    }

    /// The cells of a star around `centre`, without the centre itself.
    #[inline(always)]
    pub fn for_each(&self, centre: usize, star: Star, mut visit: impl FnMut(usize)) {
        for direction in 0..DIRECTIONS {
            let own = 1 << self.places[centre][direction].bit;
            for bit in bits(star.0[direction] & !own) {
                visit(self.cell_along(centre, direction, bit));
            }
        }
    }

    /// The first cell of a star that is not empty.
    #[inline(always)]
    pub fn first(&self, centre: usize, star: Star) -> usize {
        let direction = star.0.iter().position(|&cells| cells != 0).unwrap_or(0);
        self.cell_along(centre, direction, star.0[direction].trailing_zeros() as usize)
    }

    #[inline(always)]
    pub fn holds(&self, centre: usize, star: Star, cell: usize) -> bool {
        let (around, at) = (self.places[centre], self.places[cell]);
        (0..DIRECTIONS).fold(false, |holds, direction| {
            let is_set = star.0[direction] >> at[direction].bit & 1 == 1;
            holds | (is_set & (around[direction].line == at[direction].line))
        })
    }
}

impl Star {
    const EMPTY: Self = Self([0; DIRECTIONS]);

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().map(|cells| cells.count_ones()).sum()
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        self.and(other.map(|cells| !cells))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    #[inline(always)]
    fn map(self, change: impl Fn(u64) -> u64) -> Self {
        self.zip(self, |cells, _| change(cells))
    }

    #[inline(always)]
    fn zip(mut self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        for direction in 0..DIRECTIONS {
            self.0[direction] = join(self.0[direction], other.0[direction]);
        }
        self
    }
}

/// The numbers of the bits that are set.
#[inline(always)]
pub fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}
