//! Keeping tables and threads from taking the last of the memory that the system will give.

/// Enough for a search's stack, for what it allocates as it goes, and for the answer.
const BYTES: usize = 16 << 20;

/// Memory to hold while a table grows, so that this much is free again afterwards.
pub struct Headroom(Vec<u8>);

impl Headroom {
    /// `None` if the system has too little left, and so no table should grow.
    pub fn reserve() -> Option<Self> {
        Self::with(0)
    }

    /// Whether `more` bytes could be taken, and still leave the headroom.
    pub fn would_remain_after(more: usize) -> bool {
        Self::with(more).is_some()
    }

    fn with(more: usize) -> Option<Self> {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(BYTES.saturating_add(more)).ok()?;
        Some(Self(bytes))
    }
}

impl Drop for Headroom {
    fn drop(&mut self) {
        // Or the compiler would leave out an allocation that nothing uses.
        std::hint::black_box(&self.0);
    }
}
