//! The Adam optimiser: gradient descent with a step that suits each weight.

const WEIGHT_DECAY: f32 = 0.003;

pub struct Adam {
    /// For each weight, running means of its slope and of that slope's square.
    averages: Vec<(f32, f32)>,
}

impl Adam {
    pub fn new(weights: usize) -> Self {
        Self { averages: vec![(0.0, 0.0); weights] }
    }

    /// Moves each weight down its slope. The first rates should be low, while the averages mean
    /// little.
    pub fn step<'a>(&mut self, slopes: impl Iterator<Item = (&'a mut f32, f32)>, rate: f32) {
        for ((weight, slope), (mean, square)) in slopes.zip(&mut self.averages) {
            // The small terms keep the averages from becoming subnormal, which is slow.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.99 * *square + 0.01 * slope * slope + 1e-20;
            *weight -= rate * (*mean / (square.sqrt() + 1e-4) + WEIGHT_DECAY * *weight);
        }
    }
}
