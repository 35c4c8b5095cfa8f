//! The numbers that training finds, and the file that holds them.

use super::features::FEATURES;
use super::plane::{Kernel, REACH};
use crate::Player;
use crate::cpu::LANE;
use crate::neural::layer;
use crate::tactics::{Arm, Pattern, Segment, Shape};

/// The features that one player sees in a cell.
pub const VIEW: usize = FEATURES / 2;
/// The units of each hidden layer.
pub const UNITS: usize = 32;
/// Rows and columns beyond this many from a recent move are all just far from it.
pub const FAR: usize = 5;
/// How many of the last moves the policy is told about.
pub const RECENT: usize = 2;

/// Where each kind of embedding begins. The patterns' come first.
const ARMS: usize = 2 * Pattern::COUNT;
pub const SEGMENTS: usize = ARMS + 2 * Arm::COUNT;
const EMBEDDINGS: usize = SEGMENTS + 2 * Segment::COUNT;

/// The file has two bytes for each weight, the low one first, in which this stands for 1.
const STORED_ONE: f32 = 2048.0;

#[derive(Clone)]
#[repr(C, align(64))]
pub struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    pub weights: [[f32; OUTPUTS]; INPUTS],
    pub bias: [f32; OUTPUTS],
}

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    const ZERO: Self = Self { weights: [[0.0; OUTPUTS]; INPUTS], bias: [0.0; OUTPUTS] };

    #[inline(always)]
    pub fn apply(&self, inputs: &[f32; INPUTS]) -> [f32; OUTPUTS] {
        layer(self.bias, &self.weights, inputs)
    }
}

/// The weights that come after the sum over the board. The mover's half of each lane is first.
#[derive(Clone)]
pub struct Head {
    pub hidden: Layer<FEATURES, UNITS>,
    pub deeper: Layer<UNITS, UNITS>,
    /// From the deeper layer to the log odds that the mover wins.
    pub value: [f32; UNITS],
    /// From the hidden layer to what each of a cell's features is worth in a move there.
    pub policy: Layer<UNITS, FEATURES>,
    /// What a move gains by its offset from each recent move.
    pub nearness: [[f32; (FAR + 1) * (FAR + 1)]; RECENT],
}

#[derive(Clone)]
pub struct Weights {
    /// What each of a shape's [`terms`] adds to one player's view of a cell.
    pub embeddings: Vec<[f32; VIEW]>,
    /// How much of what a cell tells is heard, which is at most all of it. It serves both views.
    pub kernel: Kernel<[f32; LANE / 2]>,
    pub head: Head,
}

impl Weights {
    pub fn zero() -> Self {
        let head = Head {
            hidden: Layer::ZERO,
            deeper: Layer::ZERO,
            value: [0.0; UNITS],
            policy: Layer::ZERO,
            nearness: [[0.0; (FAR + 1) * (FAR + 1)]; RECENT],
        };
        let kernel = [[[0.0; LANE / 2]; REACH]; 2];
        Self { embeddings: vec![[0.0; VIEW]; EMBEDDINGS], kernel, head }
    }

    /// Reads weights in the order of [`parts`](Self::parts), unless there are too few or too many.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (mut weights, mut rest) = (Self::zero(), bytes);
        for part in weights.parts() {
            let pairs = rest.split_off(..2 * part.len())?.as_chunks().0;
            for (weight, &pair) in part.iter_mut().zip(pairs) {
                *weight = f32::from(i16::from_le_bytes(pair)) / STORED_ONE;
            }
        }
        rest.is_empty().then_some(weights)
    }

    #[cfg(any(test, feature = "training"))]
    pub fn into_bytes(mut self) -> Vec<u8> {
        let weights = self.parts().into_iter().flatten();
        weights.flat_map(|weight| ((*weight * STORED_ONE).round() as i16).to_le_bytes()).collect()
    }

    pub fn parts(&mut self) -> [&mut [f32]; 11] {
        let Head { hidden, deeper, value, policy, nearness } = &mut self.head;
        let (shared, segments) = self.embeddings.split_at_mut(SEGMENTS);
        [
            segments.as_flattened_mut(),
            shared.as_flattened_mut(),
            self.kernel.as_flattened_mut().as_flattened_mut(),
            hidden.weights.as_flattened_mut(),
            &mut hidden.bias,
            deeper.weights.as_flattened_mut(),
            &mut deeper.bias,
            value,
            policy.weights.as_flattened_mut(),
            &mut policy.bias,
            nearness.as_flattened_mut(),
        ]
    }

    /// What a shape adds to a cell's features, from its [`terms`] for X and for O.
    #[inline(always)]
    pub fn features(&self, terms: &[Terms; 2]) -> [f32; FEATURES] {
        let mut features = [0.0; FEATURES];
        for (viewer, terms) in terms.iter().enumerate() {
            let mut view = [0.0; VIEW];
            for &term in terms.iter().flatten() {
                let embedding = &self.embeddings[usize::from(term)];
                view.iter_mut().zip(embedding).for_each(|(sum, part)| *sum += part);
            }
            let halves = features.as_chunks_mut::<{ LANE / 2 }>().0.iter_mut();
            halves
                .skip(viewer)
                .step_by(2)
                .zip(view.as_chunks().0)
                .for_each(|(to, from)| *to = *from);
        }
        features
    }
}

/// Some embeddings, by their numbers.
pub type Terms = [Option<u16>; 5];

/// Where a shape along a direction is in a table. Rows and columns are alike, and so are diagonals.
#[inline(always)]
pub fn row(shape: Shape, direction: usize) -> usize {
    2 * shape.index() + direction / 2 % 2
}

/// For each [`row`], the embeddings that add up to X's view of it, and to O's.
///
/// A segment's own would be enough. Its patterns and arms are shared with other segments, so that a
/// rare one has something to go by, and the patterns alone serve every other k.
pub fn terms() -> impl Iterator<Item = (usize, [Terms; 2])> {
    Shape::all().flat_map(|(shape, segment)| {
        let views = [(Player::X, segment), (Player::O, segment.map(Segment::swapped))];
        [0, 1].map(|slant| {
            let terms = views.map(|(viewer, segment)| {
                let arm = |side: usize| segment.map(|it| ARMS + 2 * it.0[side].index() + slant);
                [
                    Some(2 * shape.pattern(viewer).index()),
                    Some(2 * shape.pattern(viewer.other()).index() + 1),
                    arm(0),
                    arm(1),
                    segment.map(|it| SEGMENTS + 2 * it.index() + slant),
                ]
                .map(|term| term.map(|it| it as u16))
            });
            (row(shape, 2 * slant), terms)
        })
    })
}
