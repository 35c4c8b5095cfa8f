//! What a mark in a free cell would make along one line.
//!
//! The names are gomoku's, whatever k is: a *five* is a filled window, a *four* lacks one mark, a
//! *three* two and a *two* three. An *open* four can be filled in two ways, so it cannot be stopped.
//! An open three can become an open four, and an open two an open three.

/// One player's pattern, numbered from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern(pub(super) u8);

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

/// Each kind, with the number of its variants and its [heat](super::Shape::heat).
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

    pub(super) fn heat(self) -> u8 {
        KINDS[self as usize].2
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
    pub(super) fn read(k: usize, open: u128, free: u128) -> Self {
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
