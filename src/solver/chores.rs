//! Sharing a list of small jobs between threads.

use std::sync::Mutex;
use std::thread;

/// Does every chore, starting them in order, on the caller's thread and up to `threads - 1` more.
pub(super) fn share<T>(
    threads: usize,
    chores: impl Iterator<Item = T> + Send,
    perform: impl Fn(T) + Sync,
) {
    let chores = Mutex::new(chores);
    let work = || std::iter::from_fn(|| chores.lock().ok()?.next()).for_each(&perform);
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
}
