//! The commands of the protocol. One that fails changes nothing.

use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use noughts::Board;
use noughts::opponent::{Level, Opponent};
use noughts::solver::Budget;

use crate::Checked;
use crate::game::{GAME_OVER, Game, numbers};
use crate::limits::Limits;

const IN_A_ROW: usize = 5;

#[derive(Default)]
pub struct Brain {
    limits: Limits,
    game: Option<Game>,
    /// The game that BOARD is listing, until DONE.
    listed: Option<Checked<Game>>,
    /// The player, and the megabytes that it was given.
    opponent: Option<(Opponent, usize)>,
}

impl Brain {
    /// Returns the reply to a line in capitals, if it has one.
    pub fn obey(&mut self, line: &str, budget: &Budget) -> Option<String> {
        let reply = match self.listed.take() {
            Some(game) if line == "DONE" => game.and_then(|game| self.play(game, budget)),
            Some(game) => {
                self.listed = Some(game.and_then(|game| game.with_listed(line)));
                return None;
            }
            None => self.command(line, budget)?,
        };
        Some(reply.unwrap_or_else(|why| format!("ERROR {why}")))
    }

    fn command(&mut self, line: &str, budget: &Budget) -> Option<Checked<String>> {
        let (name, rest) = first_word(line);
        let game = self.game.clone().ok_or_else(|| format!("START has to come before {name}"));
        Some(match name {
            "START" => numbers(rest, "START 15").and_then(|[side]| self.start(side, side)),
            "RECTSTART" => numbers(rest, "RECTSTART 20,15").and_then(|[w, h]| self.start(w, h)),
            "RESTART" => game.and_then(|game| self.start(game.board.width(), game.board.height())),
            "TAKEBACK" => game.and_then(|game| game.without(rest)).map(|game| self.accept(game)),
            "BEGIN" => game.and_then(|game| self.play(game, budget)),
            "TURN" => {
                game.and_then(|game| game.with_turn(rest)).and_then(|game| self.play(game, budget))
            }
            "BOARD" => {
                self.listed = Some(game.map(|game| Game::new(game.board)));
                return None;
            }
            "INFO" => {
                let (key, value) = first_word(rest);
                self.limits.set(&key.to_ascii_lowercase(), value);
                return None;
            }
            "ABOUT" => Ok(format!(r#"name="noughts", version="{}""#, env!("CARGO_PKG_VERSION"))),
            _ => Ok("UNKNOWN command".into()),
        })
    }

    fn start(&mut self, width: usize, height: usize) -> Checked<String> {
        let board = Board::new(width, height, IN_A_ROW).map_err(|error| error.to_string())?;
        self.limits.start_game();
        Ok(self.accept(Game::new(board)))
    }

    fn accept(&mut self, game: Game) -> String {
        self.game = Some(game);
        "OK".into()
    }

    fn play(&mut self, mut game: Game, budget: &Budget) -> Checked<String> {
        let (start, budget) = (Instant::now(), self.limits.for_a_move(budget)?);
        let cell = self.opponent().choose(&game.position()?, &budget).ok_or(GAME_OVER)?;
        game.ours.push(cell);
        self.game = Some(game);
        self.limits.spend(start.elapsed());
        Ok(format!("{},{}", cell.column(), cell.row()))
    }

    fn opponent(&mut self) -> &mut Opponent {
        let megabytes = self.limits.megabytes();
        self.opponent.take_if(|opponent| opponent.1 != megabytes);
        let seed = || RandomState::new().hash_one(());
        let new = || (Opponent::new(Level::Hard, seed()).with_memory_mb(megabytes), megabytes);
        &mut self.opponent.get_or_insert_with(new).0
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}
