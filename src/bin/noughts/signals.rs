//! Signals that end the program, and holding them back until there is nothing to clear away.

use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const FATAL: [c_int; 5] =
    [consts::SIGHUP, consts::SIGINT, consts::SIGQUIT, consts::SIGTERM, consts::SIGXFSZ];
#[cfg(not(unix))]
const FATAL: [c_int; 2] = [consts::SIGINT, consts::SIGTERM];

/// The signals that would end the program now. One that has a handler would not, and nor would one
/// that is ignored, as SIGHUP is under `nohup`.
pub fn fatal() -> impl Iterator<Item = c_int> {
    FATAL.into_iter().filter(|&signal| has_default_action(signal))
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn has_default_action(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current) == 0
            && current.sa_sigaction == libc::SIG_DFL
    }
}

#[cfg(not(unix))]
fn has_default_action(_: c_int) -> bool {
    true
}

/// Whether a signal has been held back.
pub struct Deferred {
    /// The signal that has come, or 0.
    pending: Arc<AtomicUsize>,
    acts_at_once: Arc<AtomicBool>,
}

static DEFERRED: LazyLock<Deferred> = LazyLock::new(|| {
    let (pending, acts_at_once) = (Arc::default(), Arc::new(AtomicBool::new(true)));
    for signal in fatal() {
        // Without a handler the signal acts at once, and at worst a hidden file is left.
        let _ = flag::register_conditional_default(signal, Arc::clone(&acts_at_once))
            .and_then(|_| flag::register_usize(signal, Arc::clone(&pending), signal as usize));
    }
    Deferred { pending, acts_at_once }
});

/// Runs `work`, which should [`check`](Deferred::check) now and then if it is long. A signal that
/// came meanwhile then ends the program in the usual way.
pub fn deferred(work: impl FnOnce(&Deferred) -> io::Result<()>) -> io::Result<()> {
    DEFERRED.acts_at_once.store(false, SeqCst);
    let result = work(&DEFERRED);
    DEFERRED.acts_at_once.store(true, SeqCst);
    match DEFERRED.pending.load(SeqCst) {
        0 => result,
        signal => low_level::emulate_default_handler(signal as c_int),
    }
}

impl Deferred {
    pub fn check(&self) -> io::Result<()> {
        match self.pending.load(SeqCst) {
            0 => Ok(()),
            _ => Err(io::ErrorKind::Interrupted.into()),
        }
    }
}
