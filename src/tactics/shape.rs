//! All that is known of one line through a free cell, in one word.

use super::pattern::Pattern;
use super::segment::Segment;
use crate::Player;

const PAIRS: usize = Pattern::COUNT * Pattern::COUNT;

/// X's and O's patterns in six bits each, the heat in four, and then the shape's index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape(u32);

impl Shape {
    /// The shape of a marked cell.
    pub const DEAD: Self = Self(0);

    /// No [`index`](Self::index) reaches this.
    pub const COUNT: usize = (PAIRS + Segment::COUNT).next_power_of_two();

    fn new(patterns: [Pattern; 2], segment: Option<Segment>) -> Self {
        let [x, o] = patterns.map(Pattern::index);
        let heat: usize = patterns.iter().map(|it| usize::from(it.kind().heat())).sum();
        let index = segment.map_or(x * Pattern::COUNT + o, |it| PAIRS + it.index());
        Self((x | o << 6 | heat << 12 | index << 16) as u32)
    }

    /// Every shape: those of five in a row with their segments, and those of any other k.
    pub fn all() -> impl Iterator<Item = (Self, Option<Segment>)> {
        let pairs = Pattern::all().flat_map(|x| Pattern::all().map(move |o| [x, o]));
        let segments = Segment::all().map(|it| (Self::read(Segment::K, it.open()), Some(it)));
        pairs.map(|pair| (Self::new(pair, None), None)).chain(segments)
    }

    /// Reads the 2k - 1 cells around a free one, given as those open to X and to O.
    #[cold]
    fn read(k: usize, open: [u128; 2]) -> Self {
        let free = open[0] & open[1] & !(1 << (k - 1));
        let segment = (k == Segment::K).then(|| Segment::read(open));
        Self::new(open.map(|open| Pattern::read(k, open, free)), segment)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        (self.0 >> 16) as usize % Self::COUNT
    }

    #[inline(always)]
    pub fn pattern(self, player: Player) -> Pattern {
        Pattern((self.0 >> (6 * player as usize) & 63) as u8)
    }

    /// A rough measure of what is going on, which spares the network the cells where nothing is.
    #[inline(always)]
    pub fn heat(self) -> u8 {
        (self.0 >> 12 & 15) as u8
    }
}

/// Finds shapes, and remembers them where k is small enough for a table.
#[derive(Default)]
pub struct ShapeReader {
    /// By the cells open to X, then those open to O. A shape is stored plus one, and 0 is unread.
    memo: Box<[u32]>,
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
