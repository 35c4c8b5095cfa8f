//! A small network that is updated move by move (NNUE). It says who is ahead, and where to play.
//!
//! A free cell's four shapes add up to its *features*, of which only positive ones count. Their sums
//! over the board feed one hidden layer. That gives the *value*, and also what each feature is worth
//! in a move, which is the *policy*. No weight knows where a cell is, so one network serves every
//! board. A move changes only the cells on its own lines, so a search never sums afresh.

use std::array;
use std::sync::LazyLock;

use super::weights::{FAR, FEATURES, UNITS, VIEW, Weights};
use crate::Player;
use crate::neural::{dot, layer, rectified};
use crate::tactics::{DIRECTIONS, Pattern, Shape};

/// Features are whole numbers, in which this stands for 1.
const ONE: f32 = 256.0;
/// Sums over the board are scaled by this, to be about 1 as well.
pub const POOLING: f32 = 1.0 / 8.0;
/// Adding this to a float leaves the nearest whole number in its low bits, which vectors can do.
const ROUNDER: f32 = (3 << 22) as f32;

/// X's view, then O's.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Features(pub [i16; FEATURES]);

/// The features of all cells together, less those of the empty board.
pub type Sums = [i32; FEATURES];

pub type Hidden = [f32; UNITS];

pub struct Network {
    weights: Weights,
    of_shapes: Box<[Features; Shape::COUNT]>,
}

impl Network {
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> =
            LazyLock::new(|| Network::new(Weights::parse(include_str!("weights.txt"))));
        &TRAINED
    }

    pub fn new(weights: Weights) -> Self {
        let mut of_shapes = vec![Features([0; FEATURES]); Shape::COUNT];
        for (shape, features) in shape_features(&weights) {
            of_shapes[shape.index()] = Features(features.map(|it| (it * ONE).round() as i16));
        }
        let Ok(of_shapes) = of_shapes.try_into() else { unreachable!("there is one for each") };
        Self { weights, of_shapes }
    }

    /// The features of a cell.
    #[inline(always)]
    pub fn features(&self, shapes: [Shape; DIRECTIONS]) -> Features {
        let [a, b, c, d] = shapes;
        self.of(a).plus(self.of(b)).plus(self.of(c)).plus(self.of(d)).positive()
    }

    /// What a cell's features gain when `old` becomes `new`, beside its three `other` shapes.
    #[inline(always)]
    pub fn gain(&self, other: [Shape; 3], old: Shape, new: Shape) -> Features {
        let rest = self.of(other[0]).plus(self.of(other[1])).plus(self.of(other[2]));
        rest.plus(self.of(new)).positive().minus(&rest.plus(self.of(old)).positive())
    }

    #[inline(always)]
    fn of(&self, shape: Shape) -> &Features {
        &self.of_shapes[shape.index()]
    }

    #[inline(always)]
    pub fn hidden(&self, sums: &Sums, mover: Player) -> Hidden {
        let mut inputs = [0.0; FEATURES];
        let (x, o) = sums.split_at(VIEW);
        let (own, other) = if mover == Player::X { (x, o) } else { (o, x) };
        for feature in 0..VIEW {
            inputs[feature] = own[feature] as f32 * (POOLING / ONE);
            inputs[VIEW + feature] = other[feature] as f32 * (POOLING / ONE);
        }
        hidden_layer(&self.weights, &inputs)
    }

    /// The log odds that the mover wins.
    #[inline(always)]
    pub fn value(&self, hidden: &Hidden) -> f32 {
        dot(hidden, &self.weights.value)
    }

    #[inline(always)]
    pub fn policy(&self, hidden: &Hidden, mover: Player) -> Policy {
        let worths = layer(self.weights.policy_bias, &self.weights.policy, hidden);
        let mut policy = [0; FEATURES];
        for (whole, worth) in policy.iter_mut().zip(worths) {
            *whole = (worth * ONE + ROUNDER).to_bits() as i16;
        }
        if mover == Player::O {
            let (own, other) = policy.split_at_mut(VIEW);
            own.swap_with_slice(other);
        }
        Policy(Features(policy))
    }

    /// What a move gains by its distances in rows and columns from the move `age` plies ago.
    #[inline(always)]
    pub fn nearness(&self, age: usize, distances: [usize; 2]) -> f32 {
        self.weights.nearness[age][offset(distances)]
    }
}

/// What each feature of a cell is worth to the side to move.
pub struct Policy(Features);

impl Policy {
    /// The logarithm of a move's chance to be best, but for a term that all moves share.
    #[inline(always)]
    pub fn logit(&self, features: &Features) -> f32 {
        let products = features.0.iter().zip(&self.0.0).map(|(&a, &b)| i32::from(a) * i32::from(b));
        products.fold(0, i32::wrapping_add) as f32 / (ONE * ONE)
    }
}

impl Features {
    pub const ZERO: Self = Self([0; FEATURES]);

    #[inline(always)]
    pub fn plus(mut self, other: &Self) -> Self {
        for feature in 0..FEATURES {
            self.0[feature] = self.0[feature].wrapping_add(other.0[feature]);
        }
        self
    }

    #[inline(always)]
    pub fn minus(mut self, other: &Self) -> Self {
        for feature in 0..FEATURES {
            self.0[feature] = self.0[feature].wrapping_sub(other.0[feature]);
        }
        self
    }

    #[inline(always)]
    pub fn added_to(&self, mut sums: Sums) -> Sums {
        for (sum, &feature) in sums.iter_mut().zip(&self.0) {
            *sum += i32::from(feature);
        }
        sums
    }

    #[inline(always)]
    fn positive(mut self) -> Self {
        for feature in &mut self.0 {
            *feature = (*feature).max(0);
        }
        self
    }
}

/// Every shape but the dead one, and what it adds to a cell's features.
pub fn shape_features(weights: &Weights) -> impl Iterator<Item = (Shape, [f32; FEATURES])> {
    let pairs = Pattern::all().flat_map(|x| Pattern::all().map(move |o| [x, o]));
    pairs.skip(1).map(|pair| {
        let features = array::from_fn(|index| {
            let (viewer, feature) = (index / VIEW, index % VIEW);
            let of = |player: usize| &weights.patterns[pair[player].index()];
            of(viewer)[0][feature] + of(1 - viewer)[1][feature]
        });
        (Shape::new(pair), features)
    })
}

/// An index that is the same under every symmetry.
#[inline(always)]
pub fn offset([rows, columns]: [usize; 2]) -> usize {
    rows.min(columns).min(FAR) * (FAR + 1) + rows.max(columns).min(FAR)
}

#[inline(always)]
pub fn hidden_layer(weights: &Weights, inputs: &[f32; FEATURES]) -> Hidden {
    rectified(layer(weights.hidden_bias, &weights.hidden, inputs))
}
