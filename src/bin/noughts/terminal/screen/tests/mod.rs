//! The full screen, driven by synthetic events and drawn to a buffer.

mod looks;
mod playing;

use std::time::Duration;

use noughts::notation::{BoardSpec, Lettering, Numbering, Reader};
use noughts::opponent::Level;
use noughts::solver::Budget;
use noughts::{Cell, Position};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::layout::Rect;

use super::app::Request;
use super::game_screen::GameScreen;
use super::input::Input;
use super::thinker::Searchers;
use super::{App, view};
use crate::terminal::Settings;

const SETTINGS: Settings = Settings {
    numbering: Numbering::From0,
    numbering_is_chosen: false,
    lettering: Lettering::Alphabet,
    think: Duration::from_secs(60),
    seed: Some(1),
};

/// An app and its window. The computer does nothing until it is told to [`think`](Self::think).
struct Screen {
    app: App,
    buffer: Buffer,
    coloured: bool,
    request: Option<Request>,
}

impl Screen {
    fn new(app: App) -> Self {
        Self { app, buffer: Buffer::default(), coloured: true, request: None }.sized(80, 24)
    }

    fn start() -> Self {
        Self::new(App::at_start_screen(false, SETTINGS, None))
    }

    fn on(board: &str, level: Option<Level>) -> Self {
        let game = SETTINGS.game(Position::new(board.parse().unwrap()), level, false);
        Self::new(App::in_game(game, SETTINGS, None))
    }

    fn at(position: &str, k: usize) -> Self {
        let start = Reader::new(BoardSpec::default().with_k(k)).position(position).unwrap();
        Self::new(App::in_game(SETTINGS.game(start, None, false), SETTINGS, None))
    }

    fn sized(mut self, width: u16, height: u16) -> Self {
        self.buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.drawn()
    }

    fn drawn(mut self) -> Self {
        self.buffer.reset();
        view::draw(&mut self.app, &mut self.buffer, self.coloured);
        self
    }

    fn event(mut self, event: Event) -> Self {
        self.request = self.app.handle(&event);
        self.drawn()
    }

    /// Presses each character's key. Arrows, `⏎`, `⌫` and `⎋` stand for theirs.
    fn keys(self, keys: &str) -> Self {
        keys.chars().fold(self, |screen, key| {
            let code = match key {
                '←' => KeyCode::Left,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '→' => KeyCode::Right,
                '⏎' => KeyCode::Enter,
                '⌫' => KeyCode::Backspace,
                '⎋' => KeyCode::Esc,
                other => KeyCode::Char(other),
            };
            screen.event(Event::Key(code.into()))
        })
    }

    fn mouse(self, kind: MouseEventKind, (column, row): (u16, u16)) -> Self {
        self.event(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    fn think(mut self) -> Self {
        let task = self.app.task().expect("there is something to think about");
        Searchers::default().work(&task, &Budget::unlimited(), |finding| self.app.learn(finding));
        self.drawn()
    }

    fn game_screen(&self) -> &GameScreen {
        self.app.game_screen.as_ref().expect("a game has started")
    }

    fn moves(&self) -> String {
        self.game_screen().game.moves().iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
    }

    /// The middle of a cell, if it is drawn.
    fn find(&self, name: &str) -> Option<(u16, u16)> {
        let click = Input::Click(name.parse().unwrap());
        let (area, _) = self.app.targets.iter().find(|(_, input)| *input == click)?;
        Some((area.x + area.width / 2, area.y + area.height / 2))
    }

    fn text(&self) -> String {
        let rows = self.buffer.content.chunks(self.buffer.area.width.max(1).into());
        let lines = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
        lines.map(|line| format!("{}\n", line.trim_end())).collect()
    }

    #[track_caller]
    fn shows(self, text: &str) -> Self {
        assert!(self.text().contains(text), "no {text:?} in:\n{}", self.text());
        self
    }
}
