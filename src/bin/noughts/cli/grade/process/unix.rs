//! On Unix the child leads a process group, so that whatever it starts can be killed with it.

use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdout, Command};
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};
use std::thread;
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// The group of the child that was started last.
static GROUP: AtomicI32 = AtomicI32::new(0);
static IS_WATCHED: AtomicBool = AtomicBool::new(false);

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    let is_first = !IS_WATCHED.swap(true, SeqCst);
    let fatal = is_first.then(|| Signals::new(crate::signals::fatal())).transpose()?;
    let child = command.process_group(0).spawn()?;
    GROUP.store(Pid::from_child(&child).as_raw_nonzero().get(), SeqCst);
    // Ctrl-C reaches only our own group, so the child's is ended here.
    if let Some(mut fatal) = fatal {
        thread::spawn(move || {
            for signal in &mut fatal {
                let _ = Pid::from_raw(GROUP.load(SeqCst))
                    .map(|it| kill_process_group(it, Signal::KILL));
                let _ = emulate_default_handler(signal);
            }
        });
    }
    // A child that never reads must not be able to block us.
    child.stdin.iter().try_for_each(|input| rustix::io::ioctl_fionbio(input, true))?;
    Ok(child)
}

pub fn kill_descendants(child: &Child) {
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
}

/// The child's output, which times out at the deadline. A reading thread would do as well, but
/// waking it would cost more than judging a move.
pub struct Output {
    pipe: ChildStdout,
    pub deadline: Option<Instant>,
}

impl Output {
    pub fn new(pipe: ChildStdout) -> Self {
        Self { pipe, deadline: None }
    }
}

impl Read for Output {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let limit = self.deadline.and_then(|it| super::time_until(it).try_into().ok());
        match poll(&mut [PollFd::new(&self.pipe, PollFlags::IN)], limit.as_ref())? {
            0 => Err(io::ErrorKind::TimedOut.into()),
            _ => self.pipe.read(buffer),
        }
    }
}
