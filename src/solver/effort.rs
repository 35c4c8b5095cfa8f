//! Proof numbers.

/// Estimates of the work needed to show that the side to move gets its way, and that it does not.
///
/// The attacker gets its way by winning, the defender by anything else. Zero means proved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Effort {
    pub succeed: f32,
    pub fail: f32,
}

impl Effort {
    pub const SUCCESS: Self = Self { succeed: 0.0, fail: f32::INFINITY };
    pub const FAILURE: Self = Self::SUCCESS.flipped();
    pub const UNLIMITED: Self = Self { succeed: f32::INFINITY, fail: f32::INFINITY };

    /// The same from the other side's point of view.
    pub const fn flipped(self) -> Self {
        Self { succeed: self.fail, fail: self.succeed }
    }

    /// Whether the side to move succeeds, once that is proved.
    pub fn verdict(self) -> Option<bool> {
        (self.succeed == 0.0 || self.fail == 0.0).then_some(self.succeed == 0.0)
    }

    /// Whether either estimate is up to its limit, as one always is when there is a verdict.
    pub fn reaches(self, limit: Self) -> bool {
        self.succeed >= limit.succeed || self.fail >= limit.fail
    }
}
