//! A network that is updated move by move (NNUE). It says who is ahead, and where to play.
//!
//! A free cell's four shapes add up to its *features*, of which only positive ones count. Cells
//! [tell each other](super::plane) some of them. Their sums over the board feed the hidden layers.
//! Those give the *value*, and also what each feature is worth in a move, which is the *policy*. No
//! weight knows where a cell is, so one network serves every board.

use std::array;
use std::hint::black_box;
use std::sync::LazyLock;

use super::features::{FEATURES, Features, HEARD, LANES, ONE, Sums};
use super::plane::Kernel;
use super::weights::{self, FAR, Head, UNITS, Weights, row};
use crate::Player;
use crate::cpu::{Cpu, LANE, Lane};
use crate::neural::dot;
use crate::tactics::{DIRECTIONS, Shape};

/// Sums over the board are scaled by this, to be about 1.
pub const POOLING: f32 = 1.0 / 8.0;

/// The whole number that stands for a worth of 1 in the policy.
const WHOLE_WORTH: f32 = 1024.0;
/// A hidden unit lets this much of a negative sum through. With none, most would die in training.
pub const LEAK: f32 = 0.125;

pub type Hidden = [f32; UNITS];

pub struct Network {
    /// What a shape adds to its cell, by [`row`].
    rows: Box<[Features; 2 * Shape::COUNT]>,
    pub kernel: Kernel<Lane>,
    head: Head,
}

impl Network {
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> = LazyLock::new(|| {
            Network::new(&Weights::from_bytes(include_bytes!("weights.bin")).expect("it fits"))
        });
        &TRAINED
    }

    pub fn new(weights: &Weights) -> Self {
        let mut rows = vec![Features::default(); 2 * Shape::COUNT];
        for (row, terms) in weights::terms() {
            rows[row] = Features::round(&weights.features(&terms), ONE);
        }
        let Ok(rows) = rows.try_into() else { unreachable!("there is one for each") };
        let fractions = |half: [f32; LANE / 2]| {
            Lane(array::from_fn(|at| (half[at % half.len()] * (1 << 15) as f32) as i16))
        };
        let kernel = weights.kernel.map(|weights| weights.map(fractions));
        Self { rows, kernel, head: weights.head.clone() }
    }

    /// The features of a cell, before it has heard anything.
    #[inline(always)]
    pub fn features(&self, cpu: Cpu, shapes: [Shape; DIRECTIONS]) -> Features {
        self.with_each(cpu, shapes, 0, [shapes[0]])[0]
    }

    /// The same for each of some `shapes` in place of the one along a `direction`.
    #[inline(always)]
    pub fn with_each<const N: usize>(
        &self,
        cpu: Cpu,
        cell: [Shape; DIRECTIONS],
        direction: usize,
        shapes: [Shape; N],
    ) -> [Features; N] {
        let (mut rest, mut heat) = (Features::default(), 0);
        for turn in 1..DIRECTIONS {
            let other = (direction ^ turn) % DIRECTIONS;
            rest = rest.plus(cpu, &self.rows[row(cell[other], other)]);
            heat |= cell[other].heat();
        }
        let mut all = [rest; N];
        for (features, shape) in all.iter_mut().zip(shapes) {
            *features = rest.plus(cpu, &self.rows[row(shape, direction)]);
            for lane in 0..LANES {
                // A cold cell has none, so empty space counts for nothing, however much there is.
                let sum = cpu.only_if(heat | shape.heat() > 0, features.0[lane]);
                features.0[lane] = if lane == HEARD { sum } else { cpu.positive(sum) };
            }
        }
        all
    }

    #[inline(always)]
    pub fn hidden(&self, sums: &Sums, mover: Player) -> Hidden {
        let mut inputs = [0.0; FEATURES];
        for (input, &sum) in inputs.iter_mut().zip(sums.as_flattened()) {
            *input = sum as f32 * (POOLING / ONE);
        }
        leaky(self.head.hidden.apply(&as_seen_by(mover, inputs)))
    }

    /// The log odds that the mover wins.
    #[inline(always)]
    pub fn value(&self, hidden: &Hidden) -> f32 {
        // Or the compiler would do the whole layer two units at a time, to suit the last sum.
        let deeper = black_box(leaky(self.head.deeper.apply(hidden)));
        dot(&deeper, &self.head.value)
    }

    /// What each feature of a cell is worth to the mover. They add up to the move's *logit*: the
    /// logarithm of its chance to be best, but for a term that all moves share.
    #[inline(always)]
    pub fn policy(&self, hidden: &Hidden, mover: Player) -> Features {
        Features::round(&as_seen_by(mover, self.head.policy.apply(hidden)), WHOLE_WORTH)
    }

    #[inline(always)]
    pub fn logit(cpu: Cpu, policy: &Features, cell: &Features) -> f32 {
        cpu.dot(&policy.0, &cell.0) as f32 / (WHOLE_WORTH * ONE)
    }

    /// What a move gains by its distances in rows and columns from the move `age` plies ago.
    #[inline(always)]
    pub fn nearness(&self, age: usize, distances: [usize; 2]) -> f32 {
        self.head.nearness[age][offset(distances)]
    }
}

#[inline(always)]
pub fn leaky(mut sums: Hidden) -> Hidden {
    for sum in &mut sums {
        *sum = if *sum > LEAK * *sum { *sum } else { LEAK * *sum };
    }
    sums
}

/// Puts the mover's half of each lane first where X's was, or back again.
#[inline(always)]
pub fn as_seen_by(mover: Player, features: [f32; FEATURES]) -> [f32; FEATURES] {
    let (halves, mut seen) = (features.as_chunks::<{ LANE / 2 }>().0, [[0.0; LANE / 2]; 2 * LANES]);
    for (at, half) in seen.iter_mut().enumerate() {
        *half = halves[at ^ mover as usize];
    }
    seen.as_flattened().try_into().expect("they are as many")
}

/// An index that is the same under every symmetry.
#[inline(always)]
pub fn offset([rows, columns]: [usize; 2]) -> usize {
    rows.min(columns).min(FAR) * (FAR + 1) + rows.max(columns).min(FAR)
}
