//! The exact marks around a cell on one line, for five in a row. A [`Pattern`](super::Pattern) says
//! what they threaten, and a segment also says where they stand.

/// The cells to either side that share a window with the middle one.
const REACH: usize = 4;

/// The cells on one side of the middle, from the nearest to the edge or the end of reach.
///
/// They are the digits of a number in base 3 that has no zero: 1 is free, 2 is X and 3 is O. So
/// arms of every length have numbers of their own, with no gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arm(u8);

impl Arm {
    pub const COUNT: usize = (3_usize.pow(REACH as u32 + 1) - 1) / 2;

    fn new(digits: impl DoubleEndedIterator<Item = u8>) -> Self {
        Self(digits.rev().fold(0, |number, digit| 3 * number + digit))
    }

    fn digits(self) -> impl DoubleEndedIterator<Item = u8> {
        let rest = move |steps| (0..steps).fold(self.0, |rest, _| rest.saturating_sub(1) / 3);
        (0..REACH).map(rest).filter(|&rest| rest > 0).map(|rest| (rest - 1) % 3 + 1)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Two arms, the greater first, so that a segment is the same from either end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment(pub [Arm; 2]);

impl Segment {
    pub const K: usize = REACH + 1;
    pub const COUNT: usize = Arm::COUNT * (Arm::COUNT + 1) / 2;

    fn new([a, b]: [Arm; 2]) -> Self {
        Self([a.max(b), a.min(b)])
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Arm::COUNT as u8).flat_map(|a| (0..=a).map(move |b| Self([Arm(a), Arm(b)])))
    }

    /// Reads the cells around a free one, given as those open to X and to O.
    pub(super) fn read(open: [u128; 2]) -> Self {
        let digit = |bit: usize| match open.map(|cells| cells >> bit & 1) {
            [1, 1] => Some(1),
            [1, _] => Some(2),
            [_, 1] => Some(3),
            _ => None,
        };
        Self::new([-1, 1].map(|way| {
            Arm::new(
                (1..=REACH as isize).filter_map(|it| digit(REACH.wrapping_add_signed(way * it))),
            )
        }))
    }

    /// The opposite of [`read`](Self::read).
    pub(super) fn open(self) -> [u128; 2] {
        let cells = |arm: Arm, way: isize| {
            (1..).map(move |step| REACH.wrapping_add_signed(way * step)).zip(arm.digits())
        };
        [3, 2].map(|closed| {
            let open = cells(self.0[0], -1).chain(cells(self.0[1], 1)).filter(|it| it.1 != closed);
            open.fold(1 << REACH, |cells, (bit, _)| cells | 1 << bit)
        })
    }

    /// With X's marks made O's, and O's made X's.
    pub fn swapped(self) -> Self {
        let swap = |digit| if digit == 1 { 1 } else { 5 - digit };
        Self::new(self.0.map(|arm| Arm::new(arm.digits().map(swap))))
    }

    pub fn index(self) -> usize {
        let [a, b] = self.0.map(Arm::index);
        a * (a + 1) / 2 + b
    }
}

#[test]
fn every_segment_is_read_back_and_has_its_own_number() {
    for (index, segment) in Segment::all().enumerate() {
        let [x, o] = segment.open();
        assert_eq!((Segment::read([x, o]), segment.index()), (segment, index));
        assert_eq!(Segment::read([o, x]), segment.swapped());
    }
    assert_eq!(Segment::all().count(), Segment::COUNT);
}
