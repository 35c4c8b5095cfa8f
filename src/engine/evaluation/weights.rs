//! The numbers that training finds, and the file that holds them.

use crate::tactics::Pattern;

/// The features that one player sees in a cell.
pub const VIEW: usize = 32;
/// The features of a cell: one player's view, and then the other's.
pub const FEATURES: usize = 2 * VIEW;
/// The units of the hidden layer.
pub const UNITS: usize = 32;
/// Rows and columns beyond this many from a recent move are all just far from it.
pub const FAR: usize = 5;
/// How many of the last moves the policy is told about.
pub const RECENT: usize = 2;

#[derive(Clone)]
#[repr(C, align(32))]
pub struct Weights {
    /// What each pattern adds to the view of the player whose it is, and to the other's.
    pub patterns: [[[f32; VIEW]; 2]; Pattern::COUNT],
    /// From each feature, summed over the board with the mover's view first, to the hidden layer.
    pub hidden: [[f32; UNITS]; FEATURES],
    pub hidden_bias: [f32; UNITS],
    /// From the hidden layer to the log odds that the mover wins.
    pub value: [f32; UNITS],
    /// From the hidden layer to what each of a cell's features is worth in a move there.
    pub policy: [[f32; FEATURES]; UNITS],
    pub policy_bias: [f32; FEATURES],
    /// What a move gains by its offset from each recent move.
    pub nearness: [[f32; (FAR + 1) * (FAR + 1)]; RECENT],
}

impl Weights {
    pub const ZERO: Self = Self {
        patterns: [[[0.0; VIEW]; 2]; Pattern::COUNT],
        hidden: [[0.0; UNITS]; FEATURES],
        hidden_bias: [0.0; UNITS],
        value: [0.0; UNITS],
        policy: [[0.0; FEATURES]; UNITS],
        policy_bias: [0.0; FEATURES],
        nearness: [[0.0; (FAR + 1) * (FAR + 1)]; RECENT],
    };

    /// Reads numbers in the order of [`parts`](Self::parts).
    pub fn parse(text: &str) -> Self {
        let (mut weights, mut words) = (Self::ZERO, text.split_ascii_whitespace());
        for weight in weights.parts().into_iter().flatten() {
            *weight = words.next().and_then(|word| word.parse().ok()).expect("a weight");
        }
        weights
    }

    pub fn parts(&mut self) -> [&mut [f32]; 7] {
        [
            self.patterns.as_flattened_mut().as_flattened_mut(),
            self.hidden.as_flattened_mut(),
            &mut self.hidden_bias,
            &mut self.value,
            self.policy.as_flattened_mut(),
            &mut self.policy_bias,
            self.nearness.as_flattened_mut(),
        ]
    }
}
