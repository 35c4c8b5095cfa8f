//! Using the processor's newer instructions where it has them.
//!
//! The hot code is compiled twice, with and without AVX2 and BMI, and chosen at run time. Only
//! what is inlined into [`accelerated!`] gets both forms, which is why so much of the searches
//! is marked `#[inline(always)]`.

mod lane;

pub use lane::{LANE, Lane};

/// Evaluates an expression with the best instructions that a [`Cpu`] has. The second form names
/// that processor inside, where what it has is a constant, so that no [`Lane`] costs a branch.
macro_rules! accelerated {
    ($cpu:expr, |$known:pat_param| $work:expr) => {
        $cpu.run(
            #[inline(always)]
            |$known| $work,
        )
    };
    ($cpu:expr, $work:expr) => {
        accelerated!($cpu, |_| $work)
    };
}
pub(crate) use accelerated;

/// What this processor can do.
#[derive(Clone, Copy, Debug)]
pub struct Cpu {
    #[cfg(target_arch = "x86_64")]
    has_avx2: bool,
}

impl Cpu {
    pub fn detect() -> Self {
        #[cfg(all(test, target_arch = "x86_64"))]
        if tests::HIDES_AVX2.get() {
            return Self { has_avx2: false };
        }
        Self {
            #[cfg(target_arch = "x86_64")]
            has_avx2: is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt"),
        }
    }

    /// Runs `work`, in a stack frame of its own so that a recursive caller's stays small.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: `has_avx2` is true only when every feature of `with_avx2` was detected.
            #[allow(unsafe_code)]
            return unsafe { with_avx2(work) };
        }
        portably(work)
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
#[inline(never)]
fn with_avx2<T>(work: impl FnOnce(Cpu) -> T) -> T {
    work(Cpu { has_avx2: true })
}

#[inline(never)]
fn portably<T>(work: impl FnOnce(Cpu) -> T) -> T {
    work(Cpu {
        #[cfg(target_arch = "x86_64")]
        has_avx2: false,
    })
}

/// Starts to fetch the first two cache lines of `value`, where there is an instruction for that.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    for offset in [0, 64] {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        let address = std::ptr::from_ref(value).cast::<i8>().wrapping_add(offset);
        // SAFETY: every x86-64 processor has this instruction, and it faults on no address.
        #[allow(unsafe_code)]
        unsafe {
            _mm_prefetch::<_MM_HINT_T0>(address)
        };
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
pub mod tests {
    use std::cell::Cell;

    use super::Cpu;

    thread_local! {
        pub(super) static HIDES_AVX2: Cell<bool> = const { Cell::new(false) };
    }

    /// Does `work` as an older processor would. It must make its own searches, on this thread.
    pub fn without_avx2<T>(work: impl FnOnce() -> T) -> T {
        HIDES_AVX2.set(true);
        assert!(!Cpu::detect().has_avx2);
        let result = work();
        HIDES_AVX2.set(false);
        result
    }
}
