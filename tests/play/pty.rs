//! A program in a real pseudo-terminal, and the screen that a terminal would show for it.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

/// Only a broken program takes this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    input: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    first_modes: String,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn positive(number: u16) -> NonZeroU16 {
    number.try_into().unwrap()
}

/// Echo, line editing and the rest of what raw mode changes.
fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    format!("{:?}", (modes.input_flags, modes.output_flags, modes.local_flags))
}

impl Pty {
    pub fn command(arguments: &str) -> CommandBuilder {
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_noughts"));
        command.args(arguments.split_whitespace());
        command.env_clear();
        command.env("TERM", "xterm-256color");
        command
    }

    pub fn noughts(arguments: &str) -> Self {
        Self::spawn(Self::command(arguments))
    }

    pub fn spawn(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        Self {
            first_modes: modes(&*pair.master),
            child: pair.slave.spawn_command(command).unwrap(),
            input: pair.master.take_writer().unwrap(),
            master: pair.master,
            emulator: vt100::Parser::new(positive(24), positive(80), 0),
            output,
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.input.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits for the text to appear, and gives the column and row where it starts.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> (u16, u16) {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let found = (0..).zip(self.screen().rows(0, u16::MAX)).find_map(|(row, line)| {
                Some((line[..line.find(text)?].chars().count() as u16, row))
            });
            if let Some(place) = found {
                return place;
            }
            assert!(self.read_until(deadline), "no {text:?} in:\n{}", self.screen().contents());
        }
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let (column, row) = self.find(text);
        let place = format!("\x1b[<0;{};{}", column + text.chars().count() as u16 / 2 + 1, row + 1);
        self.send(&format!("{place}M{place}m"))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.emulator.set_size(positive(rows), positive(columns));
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    /// Whether the screen, the mouse, the cursor and the modes each differ from a fresh terminal's.
    pub fn taken_over(&self) -> [bool; 4] {
        [
            self.screen().alternate_screen(),
            self.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None,
            self.screen().hide_cursor(),
            modes(&*self.master) != self.first_modes,
        ]
    }

    /// Waits for the program to end, which must leave the terminal as it found it.
    #[track_caller]
    pub fn ends_restored(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.read_until(deadline) {}
        assert!(Instant::now() < deadline, "still running:\n{}", self.screen().contents());
        assert_eq!(self.taken_over(), [false; 4]);
        self.child.wait().unwrap()
    }

    fn read_until(&mut self, deadline: Instant) -> bool {
        let bytes = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        bytes.map(|bytes| self.emulator.process(&bytes)).is_ok()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
