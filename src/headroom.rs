//! Keeping the tables from taking the last of the memory that the system will give.

/// Enough for a search's stack, for what it allocates as it goes, and for the answer.
const BYTES: usize = 16 << 20;

/// Memory to hold while a table grows, so that this much is free again afterwards.
pub struct Headroom(Vec<u8>);

impl Headroom {
    /// `None` if the system has too little left, and so no table should grow.
    pub fn reserve() -> Option<Self> {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(BYTES).ok()?;
        Some(Self(bytes))
    }
}

impl Drop for Headroom {
    fn drop(&mut self) {
        // Or the compiler would leave out an allocation that nothing uses.
        std::hint::black_box(&self.0);
    }
}
