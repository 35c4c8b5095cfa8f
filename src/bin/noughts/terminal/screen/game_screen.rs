//! A game on the full screen, with its cursor, its score and what the solver has found.

use std::collections::HashMap;

use noughts::analysis::{Candidate, MoveValue, Verdict};
use noughts::game::Game;
use noughts::{Board, Cell, Outcome, Player};

use super::entry::{Entry, digits_play_at_once};
use super::input::{Input, Step};
use super::score::Score;
use super::thinker::{Finding, Job, Task};
use super::viewport::Viewport;
use crate::terminal::{SaveFile, Settings, words};

pub struct GameScreen {
    pub game: Game,
    pub settings: Settings,
    pub cursor: Cell,
    pub entry: Entry,
    pub viewport: Viewport,
    pub shows_values: bool,
    pub moment: Moment,
    /// Why the last save failed, until one succeeds.
    pub save_failure: Option<String>,
    file: Option<SaveFile>,
    earlier_games: Score,
    /// Whether the last key was a digit that played, so that an Enter from habit means nothing.
    played_at_once: bool,
    /// The game and `shows_values` before the last key, in case `u` turns out to be the start of `u5`.
    before_command: Option<(Game, bool)>,
}

/// What holds only until the position changes.
#[derive(Default)]
pub struct Moment {
    pub dead_draw: bool,
    pub hint: Hint,
    pub values: HashMap<Cell, MoveValue>,
    /// The best few moves, for where there are no `values`.
    pub candidates: Vec<Candidate>,
    pub values_finished: bool,
    pub verdict: Option<Verdict>,
    pub review_finished: bool,
    /// Why the last key did nothing.
    pub complaint: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hint {
    #[default]
    Unasked,
    Wanted,
    Given(Cell),
}

impl Moment {
    /// The mistake that decided the game, if one has been found.
    pub fn deciding_move(&self) -> Option<Cell> {
        match self.verdict? {
            Verdict::DecidedBy(mistake) | Verdict::ProbablyDecidedBy(mistake) => Some(mistake.cell),
            _ => None,
        }
    }

    /// What playing `cell` is proved to lead to.
    pub fn outcome(&self, cell: Cell) -> Option<Outcome> {
        let candidate = || self.candidates.iter().find(|it| it.cell == cell)?.outcome;
        self.values.get(&cell).and_then(|value| value.outcome).or_else(candidate)
    }

    /// The rank of `cell` from 1 and its estimate, if it is a candidate with no proof.
    pub fn estimate(&self, cell: Cell) -> Option<(usize, &Candidate)> {
        (1..).zip(&self.candidates).find(|it| it.1.cell == cell && self.outcome(cell).is_none())
    }

    fn of(game: &Game) -> Self {
        Self { dead_draw: game.position().is_dead_draw(), ..Self::default() }
    }
}

impl GameScreen {
    pub fn new(game: Game, settings: Settings, file: Option<SaveFile>) -> Self {
        let first_side = game.computer().map_or(Player::X, |computer| computer.side.other());
        Self {
            cursor: game.moves().last().copied().unwrap_or(centre(game.position().board())),
            entry: Entry::default(),
            viewport: Viewport::default(),
            shows_values: false,
            moment: Moment::of(&game),
            save_failure: None,
            earlier_games: Score::new(first_side),
            played_at_once: false,
            before_command: None,
            game,
            settings,
            file,
        }
    }

    pub fn board(&self) -> Board {
        self.game.position().board()
    }

    /// How the game has ended, or must end.
    pub fn result(&self) -> Option<Outcome> {
        self.game.position().outcome().or(self.moment.dead_draw.then_some(Outcome::Draw))
    }

    pub fn score(&self) -> Score {
        self.earlier_games.counting(self.game.position().outcome())
    }

    /// Values are for a person who is choosing a move.
    pub fn values_on_show(&self) -> bool {
        let is_over = self.game.position().outcome().is_some();
        self.shows_values && !is_over && self.game.computer_to_move().is_none()
    }

    /// Acts on the input, or hands it back if it means nothing here.
    pub fn handle(&mut self, input: Input) -> Option<Input> {
        let played_at_once = std::mem::take(&mut self.played_at_once);
        if !matches!(input, Input::Point(_)) {
            self.moment.complaint = None;
        }
        let before_command = self.before_command.take();
        match input {
            Input::Char(' ') if self.entry.is_number() => return self.press(',', None),
            Input::Enter | Input::Char(' ') if played_at_once => {}
            Input::Enter | Input::Char(' ') => self.submit(),
            Input::Char(character) => return self.press(character, before_command),
            Input::Erase => {
                self.entry.erase();
                self.preview_entry();
            }
            Input::Move(step) => {
                self.entry.take();
                self.aim(step.from(self.cursor, self.board()));
            }
            Input::Scroll(step) => {
                self.cursor =
                    self.viewport.scroll(step, self.board()).from(self.cursor, self.board());
            }
            Input::Point(cell) if self.entry.text().is_empty() => self.cursor = cell,
            Input::Click(cell) => {
                self.entry.take();
                self.cursor = cell;
                self.play(cell);
            }
            Input::Paste => self.complain("Pasted text is not played."),
            Input::Escape if !self.entry.take().is_empty() => {}
            _ => return Some(input),
        }
        None
    }

    pub fn task(&self) -> Option<Task> {
        let job = match self.game.computer_to_move() {
            Some(computer) => Job::Reply(computer),
            None if self.game.position().outcome().is_some() => Job::Review,
            None if self.moment.hint == Hint::Wanted => Job::Hint,
            None if self.shows_values && !self.moment.values_finished => Job::Values,
            None => return None,
        };
        Some(Task { job, game: self.game.clone(), settings: self.settings })
    }

    pub fn learn(&mut self, finding: Finding) {
        match finding {
            Finding::Reply(cell) => {
                self.game.play(cell).expect("the computer's move is legal");
                self.changed();
            }
            Finding::Hint(cell) => {
                self.moment.hint = Hint::Given(cell);
                self.entry.take();
                self.aim(cell);
            }
            Finding::Value(value) => drop(self.moment.values.insert(value.cell, value)),
            Finding::Candidates(moves) => self.moment.candidates = moves,
            Finding::NoMoreValues => self.moment.values_finished = true,
            Finding::Verdict(verdict) => {
                (self.moment.verdict, self.moment.review_finished) = (verdict, true);
            }
        }
    }

    fn press(&mut self, character: char, before_command: Option<(Game, bool)>) -> Option<Input> {
        let is_over = self.game.position().outcome().is_some();
        let is_rematch = character == 'n' && self.result().is_some();
        if !is_over
            && !is_rematch
            && self.entry.accept(character, self.board(), self.settings.lettering)
        {
            if let Some(before) = before_command.filter(|_| self.entry.text().len() > 1) {
                (self.game, self.shows_values) = before;
                self.changed();
            }
            self.preview_entry();
            if character.is_ascii_digit() && digits_play_at_once(self.board()) {
                self.submit();
                self.played_at_once = true;
            }
            return None;
        }
        if matches!(character, 'u' | 'r' | 'v') {
            self.before_command = Some((self.game.clone(), self.shows_values));
        }
        match character.to_ascii_lowercase() {
            'u' => self.step_through(Game::undo, words::NOTHING_TO_UNDO),
            'r' => self.step_through(Game::redo, words::NOTHING_TO_REDO),
            'v' => self.shows_values = !self.shows_values,
            'n' => self.rematch(),
            '?' if !is_over && self.game.computer_to_move().is_none() => {
                self.moment.hint = Hint::Wanted;
            }
            letter => match Step::of_letter(letter) {
                Some(step) => self.aim(step.from(self.cursor, self.board())),
                None => return Some(Input::Char(letter)),
            },
        }
        None
    }

    fn aim(&mut self, cell: Cell) {
        self.cursor = cell;
        self.viewport.follow(cell);
    }

    fn preview_entry(&mut self) {
        if let Ok(cell) = self.settings.parse_cell(self.board(), self.entry.text()) {
            self.aim(cell);
        }
    }

    /// Plays the typed cell, or else the one under the cursor.
    fn submit(&mut self) {
        let text = self.entry.take();
        match self.settings.parse_cell(self.board(), &text) {
            Ok(cell) => self.play(cell),
            Err(_) if text.is_empty() => self.play(self.cursor),
            Err(cause) => self.complain(cause + "."),
        }
    }

    fn play(&mut self, cell: Cell) {
        if self.game.computer_to_move().is_some() {
            self.complain("Wait for the computer's move.");
        } else if self.game.position().outcome().is_none() {
            match self.game.play(cell) {
                Ok(()) => self.changed(),
                Err(cause) => self.complain(words::illegal(&self.settings.name(cell), cause) + "."),
            }
        }
    }

    fn step_through(&mut self, step: fn(&mut Game) -> bool, otherwise: &str) {
        if step(&mut self.game) { self.changed() } else { self.complain(otherwise) }
    }

    fn rematch(&mut self) {
        if self.result().is_none() {
            return self.complain("Finish this game first, or press Esc to choose another.");
        }
        self.earlier_games = self.earlier_games.counting(self.result()).swapping_sides();
        self.game = self.game.rematch();
        self.moment = Moment::of(&self.game);
        self.entry.take();
        self.aim(centre(self.board()));
    }

    fn complain(&mut self, text: impl Into<String>) {
        self.moment.complaint = Some(text.into());
    }

    fn changed(&mut self) {
        self.moment = Moment::of(&self.game);
        if let Some(&last) = self.game.moves().last().filter(|&&last| !self.viewport.shows(last)) {
            self.aim(last);
        }
        self.save_failure = self.file.as_ref().and_then(|file| file.write(&self.game).err());
    }
}

fn centre(board: Board) -> Cell {
    board.cell((board.height() - 1) / 2, (board.width() - 1) / 2).expect("it is on the board")
}
