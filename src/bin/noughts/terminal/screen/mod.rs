//! The full screen.
//!
//! Keys, signals and the computer's findings each come from a thread of their own down one
//! channel. The loop here sleeps on that channel, so it answers at once and is otherwise idle.

mod app;
mod console;
mod entry;
mod game_screen;
mod input;
mod menu;
mod score;
#[cfg(unix)]
mod signals;
#[cfg(test)]
mod tests;
mod thinker;
mod view;
mod viewport;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Sender};
use std::thread;

use ratatui::crossterm::event::{self, Event};

pub use app::App;
use app::Request;
use console::Console;
use thinker::{Report, Thinker};

use crate::failure::Failure;

#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has signals"))]
enum Message {
    Terminal(io::Result<Event>),
    Thinker(Report),
    Suspend,
    /// The program runs again after a stop, during which the shell had the terminal.
    Continue,
    /// A signal that ends the program.
    Fatal(i32),
}

/// Whether input and output are a terminal that can be drawn on.
pub fn is_available() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Shows the app until the player quits.
pub fn play(mut app: App) -> Result<(), Failure> {
    let result = run(&mut app).map_err(|cause| format!("cannot use the terminal: {cause}"));
    let saved = app.save_failure().map_or(Ok(()), |cause| Err(cause.to_owned()));
    saved.and(result).map_err(Failure::Io)
}

fn run(app: &mut App) -> io::Result<()> {
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    signals::forward(sender.clone())?;
    let mut console = Console::open()?;
    forward_events(sender.clone());
    let mut thinker = Thinker::spawn(move |report| drop(sender.send(Message::Thinker(report))));
    let coloured = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    loop {
        thinker.pursue(app.task());
        // Draw only once a burst of messages has been dealt with.
        let message = match messages.try_recv() {
            Ok(message) => message,
            Err(_) => {
                console.draw(|frame| view::draw(app, frame.buffer_mut(), coloured))?;
                messages.recv().expect("the thinker keeps a sender")
            }
        };
        match message {
            Message::Terminal(event) => match app.handle(&event?) {
                Some(Request::Quit) => return Ok(()),
                Some(Request::Suspend) => console.suspend()?,
                None => {}
            },
            Message::Thinker(report) => {
                thinker.accept(report).into_iter().for_each(|f| app.learn(f))
            }
            Message::Suspend => console.suspend()?,
            Message::Continue => console.take_back()?,
            Message::Fatal(signal) => {
                drop(console);
                return signal_hook::low_level::emulate_default_handler(signal);
            }
        }
    }
}

fn forward_events(sender: Sender<Message>) {
    thread::spawn(move || while sender.send(Message::Terminal(event::read())).is_ok() {});
}
