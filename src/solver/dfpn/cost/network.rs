//! A network with one hidden layer of rectified units.

use std::array;

use super::features::{OF_MOVE, OF_NODE};
use crate::neural::{dot, layer, rectified};

/// The units of the hidden layer.
pub const UNITS: usize = 32;

/// One number for each unit.
pub type Layer = [f32; UNITS];

/// The rows of weights: one for each feature of a node, one for each of a move, and the output's.
pub const ROWS: usize = OF_NODE + OF_MOVE + 1;

#[derive(Clone)]
#[repr(align(32))]
pub struct Network(pub [Layer; ROWS]);

impl Network {
    pub fn from_fn(mut weight: impl FnMut() -> f32) -> Self {
        Self(array::from_fn(|_| array::from_fn(|_| weight())))
    }

    /// The part of the hidden layer that all of a node's moves share.
    #[inline(always)]
    pub fn context(&self, features: &[f32; OF_NODE]) -> Layer {
        layer([0.0; UNITS], &self.0[..OF_NODE], features)
    }

    #[inline(always)]
    pub fn hidden(&self, context: Layer, features: &[f32; OF_MOVE]) -> Layer {
        rectified(layer(context, &self.0[OF_NODE..ROWS - 1], features))
    }

    #[inline(always)]
    pub fn output(&self, hidden: &Layer) -> f32 {
        dot(hidden, &self.0[ROWS - 1])
    }
}
