//! `noughts play`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use noughts::game::Game;
use noughts::notation::{BoardSpec, Lettering, ParseBoardError, Reading};

use super::notation::Notation;
use super::options::{BoardOptions, First, Size, Versus, seconds};
use crate::failure::Failure;
use crate::terminal::screen::{self, App};
use crate::terminal::{SaveFile, Settings, plain};

const DEFAULT_THINK: Duration = Duration::from_secs(1);

pub const EXAMPLES: &str = "\
Examples:
  noughts play                               choose a game on the start screen
  noughts play --vs hard --first computer
  noughts play --board 15,15,5 --vs 4 --save game.txt
  noughts play --resume game.txt
  printf '%s\\n' 0 3 1 4 2 | noughts play     plain mode: one move a line";

/// Play in the terminal (the default)
#[derive(Debug, Args)]
pub struct Play {
    /// The board: N, WxH, W,H,K for K in a row, or "ask" [default: 3]
    #[arg(short, long, value_parser = board_choice)]
    board: Option<BoardChoice>,

    /// How many marks in a row win [default: the shorter side]
    #[arg(short)]
    k: Option<usize>,

    /// Who to play against: a person, or a level from 1 (easy) to 8 (hard) [default: human]
    #[arg(long, value_name = "OPPONENT")]
    #[arg(value_parser = Versus::parser(&[&Versus::NAMES[..], &Versus::NUMBERS].concat()))]
    vs: Option<Versus>,

    /// Who moves first against the computer [default: human]
    #[arg(long, value_name = "WHO")]
    first: Option<First>,

    /// Start from a position, such as x.o/.x./..., or after some moves: "a1 b2"
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    from: Option<String>,

    #[command(flatten)]
    notation: Notation,

    /// Print the board and read one move a line, even on a terminal
    #[arg(long)]
    plain: bool,

    /// The longest that hard takes over a move or a hint [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    think: Option<Duration>,

    /// Repeat the computer's choices [default: new ones each game]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Write the game to this file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Go on with a saved game, and keep saving it there
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["save", "board", "k", "from", "vs", "first", "to_move", "marks"])]
    resume: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum BoardChoice {
    Ask,
    Given(BoardSpec),
}

fn board_choice(text: &str) -> Result<BoardChoice, ParseBoardError> {
    if text == "ask" { Ok(BoardChoice::Ask) } else { text.parse().map(BoardChoice::Given) }
}

impl Play {
    pub fn run(self) -> Result<(), Failure> {
        if let Some(path) = self.resume.clone() {
            let (file, game) = SaveFile::resume(path)?;
            return self.resume(game, file);
        }
        let file = self.save.clone().map(SaveFile::claim).transpose()?;
        if self.is_full_screen() && !self.names_a_game() {
            return screen::play(App::at_start_screen(
                self.computer_first(),
                self.settings(self.notation.naming.lettering()),
                file,
            ));
        }
        let level = self.vs.and_then(Versus::level);
        self.first.unwrap_or(First::Human).check(level)?;
        let Some(start) = self.start()? else { return Ok(()) };
        let settings = self.settings(start.lettering);
        let game = settings.game(start.record.position().clone(), level, self.computer_first());
        self.play(game, settings, file)
    }

    /// `--think` and `--seed` replace what was saved.
    fn resume(&self, mut game: Game, file: SaveFile) -> Result<(), Failure> {
        let mut settings = self.settings(self.notation.naming.lettering());
        if let Some(mut computer) = game.computer() {
            computer.think = self.think.unwrap_or(computer.think);
            computer.seed = self.seed.unwrap_or(computer.seed);
            settings.think = computer.think;
            game.set_computer(Some(computer));
        }
        self.play(game, settings, Some(file))
    }

    fn play(&self, game: Game, settings: Settings, file: Option<SaveFile>) -> Result<(), Failure> {
        if self.is_full_screen() {
            screen::play(App::in_game(game, settings, file))
        } else {
            plain::play(game, settings, file)
        }
    }

    fn is_full_screen(&self) -> bool {
        !self.plain && screen::is_available()
    }

    fn names_a_game(&self) -> bool {
        self.board.is_some()
            || self.k.is_some()
            || self.vs.is_some()
            || self.from.is_some()
            || self.notation.to_move.is_some()
    }

    /// The first position, or `None` if the player quit when asked for a board.
    fn start(&self) -> Result<Option<Reading>, Failure> {
        let on = |board: Option<BoardSpec>| {
            let board = board.map(Size::Finite);
            self.notation.classic_reading(BoardOptions { board, k: self.k }, self.from.as_deref())
        };
        match self.board {
            None => on(None).map(Some),
            Some(BoardChoice::Given(board)) => on(Some(board)).map(Some),
            Some(BoardChoice::Ask) if self.from.is_some() => {
                Err(Failure::bad_request("--from gives the board, so leave out --board ask"))
            }
            Some(BoardChoice::Ask) => {
                let board = plain::ask_for_board(|answer| {
                    let board = Some(Size::Finite(answer.parse()?));
                    Ok(BoardOptions { board, k: self.k }.spec().board()?)
                })?;
                board.map(|board| on(Some(board.into()))).transpose()
            }
        }
    }

    fn computer_first(&self) -> bool {
        self.first == Some(First::Computer)
    }

    fn settings(&self, lettering: Lettering) -> Settings {
        let numbering = self.notation.naming.numbering();
        Settings {
            numbering: numbering.unwrap_or_default(),
            numbering_is_chosen: numbering.is_some(),
            lettering,
            think: self.think.unwrap_or(DEFAULT_THINK),
            seed: self.seed,
        }
    }
}
