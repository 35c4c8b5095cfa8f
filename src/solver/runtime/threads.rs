//! Starting threads, and doing without those that the system refuses.

use std::sync::Mutex;
use std::{panic, thread};

use crate::headroom::Headroom;

/// Does every job, starting them in order, on the caller's thread and up to `threads - 1` more.
pub fn share_jobs<T>(
    threads: usize,
    jobs: impl Iterator<Item = T> + Send,
    perform: impl Fn(T) + Sync,
) {
    let jobs = Mutex::new(jobs);
    let work = || std::iter::from_fn(|| jobs.lock().ok()?.next()).for_each(&perform);
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
}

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
/// is short of memory or threads there are fewer, and if it refuses all, the caller's is used.
pub fn on_each<S: Send>(scratches: &mut [S], bytes: usize, work: impl Fn(&mut S) + Sync) {
    /// While one thread holds the headroom to grow a table, the others go on allocating.
    const SLACK_BYTES: usize = 64 << 20;

    let further = scratches.len() - 1;
    let all_fit = further == 0 || Headroom::would_remain_after(further * bytes + SLACK_BYTES);
    let mut has_run = false;
    thread::scope(|scope| {
        for scratch in &mut scratches[..=if all_fit { further } else { 0 }] {
            let thread = thread::Builder::new().stack_size(bytes);
            has_run |= thread.spawn_scoped(scope, || work(scratch)).is_ok();
        }
    });
    if !has_run {
        work(&mut scratches[0]);
    }
}
