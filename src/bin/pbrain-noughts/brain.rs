//! The commands of the protocol. One that fails changes nothing.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use noughts::opponent::{Estimate, Level, Opponent};
use noughts::solver::Budget;
use noughts::{Board, Cell};

use crate::game::{Checked, GAME_OVER, Game, numbers};
use crate::limits::Limits;

const IN_A_ROW: usize = 5;

pub enum Reply {
    Ok,
    Move(Cell),
    /// What the search thinks, after this many nodes.
    Message(Estimate, u64),
    About,
    Unknown,
    Error(String),
}

/// The stones that BOARD or YXBOARD lists, until DONE.
struct Listing {
    game: Checked<Game>,
    wants_move: bool,
}

pub struct Brain {
    /// Sends a reply while a command is still at work.
    remark: fn(Reply),
    limits: Limits,
    game: Option<Game>,
    listing: Option<Listing>,
    /// The player, and the megabytes that it was given.
    opponent: Option<(Opponent, usize)>,
}

impl Brain {
    pub fn new(remark: fn(Reply)) -> Self {
        Self { remark, limits: Limits::default(), game: None, listing: None, opponent: None }
    }

    /// Returns the reply to a line in capitals, if it has one.
    pub fn obey(&mut self, line: &str, budget: &Budget) -> Option<Reply> {
        let reply = match self.listing.take() {
            None => self.command(line, budget)?,
            Some(Listing { game, wants_move }) if line != "DONE" => {
                let game = game.and_then(|game| game.with_listed(line));
                self.listing = Some(Listing { game, wants_move });
                return None;
            }
            Some(Listing { game: Ok(game), wants_move: false }) => {
                self.game = Some(game);
                return None;
            }
            Some(Listing { game, .. }) => game.and_then(|game| self.play(game, budget)),
        };
        Some(reply.unwrap_or_else(Reply::Error))
    }

    fn command(&mut self, line: &str, budget: &Budget) -> Option<Checked<Reply>> {
        let (name, rest) = first_word(line);
        let game = self.game.clone().ok_or_else(|| format!("START has to come before {name}"));
        Some(match name {
            // Yixin-Board gives both sides.
            "START" => (numbers(rest, "START 15").map(|[side]| [side, side]))
                .or_else(|_| numbers(rest, "START 15"))
                .and_then(|[width, height]| self.start(width, height)),
            "RECTSTART" => numbers(rest, "RECTSTART 20,15").and_then(|[w, h]| self.start(w, h)),
            "RESTART" => game.and_then(|game| self.start(game.board.width(), game.board.height())),
            "TAKEBACK" => game.and_then(|game| game.without(rest)).map(|game| self.accept(game)),
            "BEGIN" => game.and_then(|game| self.play(game, budget)),
            "TURN" => {
                game.and_then(|game| game.with_turn(rest)).and_then(|game| self.play(game, budget))
            }
            "BOARD" | "YXBOARD" => {
                let game = game.map(|game| Game::new(game.board));
                self.listing = Some(Listing { game, wants_move: name == "BOARD" });
                return None;
            }
            "INFO" => {
                let (key, value) = first_word(rest);
                self.limits.set(&key.to_ascii_lowercase(), value);
                return None;
            }
            "ABOUT" => Ok(Reply::About),
            _ => Ok(Reply::Unknown),
        })
    }

    fn start(&mut self, width: usize, height: usize) -> Checked<Reply> {
        let board = Board::new(width, height, IN_A_ROW).map_err(|error| error.to_string())?;
        self.limits.start_game();
        Ok(self.accept(Game::new(board)))
    }

    fn accept(&mut self, game: Game) -> Reply {
        self.game = Some(game);
        Reply::Ok
    }

    fn play(&mut self, mut game: Game, budget: &Budget) -> Checked<Reply> {
        let (start, budget) = (Instant::now(), self.limits.for_a_move(budget)?);
        let (remark, earlier) = (self.remark, budget.nodes());
        let tell = |best: &Estimate| remark(Reply::Message(best.clone(), budget.nodes() - earlier));
        let cell =
            self.opponent().choose_aloud(&game.position()?, &budget, tell).ok_or(GAME_OVER)?;
        game.ours.push(cell);
        self.game = Some(game);
        self.limits.spend(start.elapsed());
        Ok(Reply::Move(cell))
    }

    fn opponent(&mut self) -> &mut Opponent {
        let megabytes = self.limits.megabytes();
        self.opponent.take_if(|opponent| opponent.1 != megabytes);
        let seed = || RandomState::new().hash_one(());
        let new = || (Opponent::new(Level::Hard, seed()).with_memory_mb(megabytes), megabytes);
        &mut self.opponent.get_or_insert_with(new).0
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ok => write!(f, "OK"),
            Self::Move(cell) => write!(f, "{},{}", cell.column(), cell.row()),
            Self::Message(Estimate { depth, score, line, .. }, nodes) => {
                write!(f, "MESSAGE estimate: depth {depth} score {score} nodes {nodes} line")?;
                line.iter().try_for_each(|&cell| write!(f, " {}", Self::Move(cell)))
            }
            Self::About => write!(f, r#"name="noughts", version="{}""#, env!("CARGO_PKG_VERSION")),
            Self::Unknown => write!(f, "UNKNOWN command"),
            Self::Error(why) => write!(f, "ERROR {why}"),
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}
