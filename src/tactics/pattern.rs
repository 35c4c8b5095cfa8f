//! What a mark in a free cell would make along one line.
//!
//! The names are gomoku's, whatever k is: a *five* is a filled window, a *four* lacks one mark, a
//! *three* two and a *two* three. An *open* four can be filled in two ways, so it cannot be stopped.
//! An open three can become an open four, and an open two an open three.

/// One player's pattern, numbered from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern(u8);

/// The broad kinds of pattern. A kind has variants, by how many windows it has to grow in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// No window is open.
    Dead,
    /// The mark would stand alone.
    One,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    OpenFour,
    Five,
}

/// Each kind, with the number of its variants and its [heat](Shape::heat).
const KINDS: [(Kind, u8, u8); 9] = [
    (Kind::Dead, 1, 0),
    (Kind::One, 5, 0),
    (Kind::Two, 9, 1),
    (Kind::OpenTwo, 9, 2),
    (Kind::Three, 9, 3),
    (Kind::OpenThree, 9, 4),
    (Kind::Four, 3, 4),
    (Kind::OpenFour, 1, 4),
    (Kind::Five, 1, 4),
];

impl Kind {
    /// The weakest pattern of this kind.
    #[inline(always)]
    pub const fn first(self) -> Pattern {
        let (mut number, mut kind) = (0, 0);
        while kind < self as usize {
            number += KINDS[kind].1;
            kind += 1;
        }
        Pattern(number)
    }
}

impl Pattern {
    pub const COUNT: usize = Kind::Five.first().0 as usize + 1;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn kind(self) -> Kind {
        KINDS.iter().map(|it| it.0).rfind(|kind| kind.first() <= self).unwrap_or(Kind::Dead)
    }

    /// Reads the 2k - 1 cells that have the new mark in the middle. `open` has those that the other
    /// player and the edge leave, and `free` those that are still empty.
    fn read(k: usize, open: u128, free: u128) -> Self {
        let window = (1 << k) - 1;
        let windows = (0..k).map(|start| window << start).filter(|&cells| open & cells == cells);
        let lack = |cells: u128| (cells & free).count_ones() as usize;
        let Some(least) = windows.clone().map(lack).min() else { return Kind::Dead.first() };
        let best = windows.clone().filter(|&cells| lack(cells) == least);
        let count = best.clone().count();
        let spare = windows.filter(|&cells| lack(cells) == least + 1).count().min(2);
        // Two windows side by side that share all their marks leave a free cell at either end.
        let is_open = best.clone().zip(best.clone().skip(1)).any(|(a, b)| {
            let ends = a ^ b;
            b == a << 1 && free & ends == ends
        });
        let closed_variant = 3 * (count.min(3) - 1) + spare;
        let open_variant = 3 * (count.clamp(2, 4) - 2) + spare;
        let (kind, variant) = match least {
            0 => (Kind::Five, 0),
            1 if lack(best.fold(0, |all, cells| all | cells)) > 1 => (Kind::OpenFour, 0),
            1 => (Kind::Four, spare),
            2 if is_open => (Kind::OpenThree, open_variant),
            2 => (Kind::Three, closed_variant),
            3 if is_open => (Kind::OpenTwo, open_variant),
            _ if least == 3 || least + 1 < k => (Kind::Two, closed_variant),
            _ => (Kind::One, count.min(5) - 1),
        };
        Self(kind.first().0 + variant as u8)
    }
}

/// Both players' patterns at a cell, along one line: six bits each, and then the heat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape(u16);

impl Shape {
    /// A cell that is no use to anyone, which includes one that is marked.
    pub const DEAD: Self = Self(0);

    pub const COUNT: usize = 1 << 12;

    pub fn new(patterns: [Pattern; 2]) -> Self {
        let heat: u8 = patterns.iter().map(|it| KINDS[it.kind() as usize].2).sum();
        Self(u16::from(patterns[0].0) | u16::from(patterns[1].0) << 6 | u16::from(heat) << 12)
    }

    /// Reads the 2k - 1 cells around a free one, given as those open to X and to O.
    #[cold]
    fn read(k: usize, open: [u128; 2]) -> Self {
        let free = open[0] & open[1] & !(1 << (k - 1));
        Self::new(open.map(|open| Pattern::read(k, open, free)))
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    #[inline(always)]
    pub fn pattern(self, player: crate::Player) -> Pattern {
        Pattern((self.0 >> (6 * player as usize) & 63) as u8)
    }

    /// A rough measure of what is going on, which spares the network the cells where nothing is.
    #[inline(always)]
    pub fn heat(self) -> u8 {
        (self.0 >> 12) as u8
    }
}

/// Finds shapes, and remembers them where k is small enough for a table.
pub struct ShapeReader {
    /// By the cells open to X, then those open to O. A shape is stored plus one, and 0 is unread.
    memo: Box<[u16]>,
}

impl ShapeReader {
    const LARGEST_MEMO_K: usize = 5;

    pub fn new(k: usize) -> Self {
        Self { memo: vec![0; if k <= Self::LARGEST_MEMO_K { 1 << (4 * k - 2) } else { 0 }].into() }
    }

    /// The shape at the free cell `bit` of a line.
    #[inline(always)]
    pub fn at(&mut self, k: usize, line: [u64; 2], bit: usize) -> Shape {
        let near = |cells: u64| u128::from(cells) << (k - 1) >> (bit % 64);
        let open = [near(line[0]), near(line[1])];
        if k > Self::LARGEST_MEMO_K {
            return Shape::read(k, open);
        }
        let span = 2 * k - 1;
        let [x, o] = [open[0] as usize % (1 << span), open[1] as usize % (1 << span)];
        let memo = &mut self.memo[x | o << span];
        if *memo == 0 {
            *memo = Shape::read(k, open).0 + 1;
        }
        Shape(*memo - 1)
    }
}
