//! Room for deep recursion, whatever the size of the caller's stack.

use std::{panic, thread};

/// Does `work` on a thread with a stack of this size or, if the system refuses one, on the caller's.
pub fn with_stack<T: Send>(bytes: usize, mut work: impl FnMut() -> T + Send) -> T {
    let done = thread::scope(|scope| {
        let thread =
            thread::Builder::new().stack_size(bytes).spawn_scoped(scope, &mut work).ok()?;
        Some(thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    });
    done.unwrap_or_else(work)
}

/// Does `work` with each of the `scratches`, on threads with stacks of this size. If the system
/// refuses some threads there are fewer, and if it refuses all, the caller's is used.
pub fn on_threads<S: Send>(scratches: &mut [S], bytes: usize, work: impl Fn(&mut S) + Sync) {
    let mut has_run = false;
    thread::scope(|scope| {
        for scratch in &mut *scratches {
            let thread = thread::Builder::new().stack_size(bytes);
            has_run |= thread.spawn_scoped(scope, || work(scratch)).is_ok();
        }
    });
    if !has_run {
        work(&mut scratches[0]);
    }
}
