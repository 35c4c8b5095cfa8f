//! Plain mode: print the board, read a line.

use std::ops::ControlFlow;

use noughts::game::{Computer, Game};
use noughts::notation::{ParseBoardError, status};
use noughts::opponent::Opponent;
use noughts::solver::{Budget, Solver};
use noughts::{Board, Cell};

use super::diagram::Diagram;
use super::prompt::{ask, say};
use super::{SaveFile, Settings, words};
use crate::failure::{Failure, note};

const COMMANDS: &str = "\
undo  take back your last move
redo  play it again
hint  suggest a move
help  show this
quit  leave the game";

/// Asks for a board until `read` accepts the answer. `None` means that the player quit.
pub fn ask_for_board(
    read: impl Fn(&str) -> Result<Board, ParseBoardError>,
) -> Result<Option<Board>, Failure> {
    loop {
        let answer = ask("Board size (N, WxH, or W,H,K for K in a row)")?
            .ok_or_else(|| Failure::Io("the input ended before a board was chosen".into()))?;
        if answer.eq_ignore_ascii_case("quit") {
            return Ok(None);
        }
        match read(&answer) {
            Ok(board) => return Ok(Some(board)),
            Err(cause) => say(format!("Invalid board: {cause}."))?,
        }
    }
}

/// Plays one game to its end, or until the player quits.
pub fn play(game: Game, settings: Settings, file: Option<SaveFile>) -> Result<(), Failure> {
    let opponent = game.computer().map(|computer| Opponent::new(computer.level, computer.seed));
    let mut plain = Plain { game, settings, file, opponent, told_dead_draw: false, is_saved: true };
    plain.run()?;
    if plain.is_saved {
        Ok(())
    } else {
        Err(Failure::Io("the game's last moves are not saved".into()))
    }
}

struct Plain {
    game: Game,
    settings: Settings,
    file: Option<SaveFile>,
    opponent: Option<Opponent>,
    told_dead_draw: bool,
    is_saved: bool,
}

impl Plain {
    fn run(&mut self) -> Result<(), Failure> {
        self.greet()?;
        while self.game.position().outcome().is_none() {
            if let Some(computer) = self.game.computer_to_move() {
                self.computers_turn(computer)?;
            } else if self.persons_turn()?.is_break() {
                return Ok(());
            }
        }
        self.show_board()?;
        if let Some(verdict) =
            self.settings.verdict(&mut Solver::new(), &self.game, &Budget::unlimited())
        {
            say(words::verdict(verdict, self.settings.lettering))?;
        }
        Ok(say(status(self.game.position()))?)
    }

    fn greet(&self) -> Result<(), Failure> {
        let board = self.game.position().board();
        let sides =
            self.game.computer().map_or(String::new(), |Computer { side, level, .. }| {
                format!(
                    " You are {}, and the computer ({}) is {side}.",
                    side.other(),
                    words::level(level)
                )
            });
        say(format!("{}.{sides}", words::board(board)))?;
        words::about_a_long_k(board).map_or(Ok(()), say)?;
        Ok(say(format!("Type {}, or help.", self.settings.cells(board)))?)
    }

    fn show_board(&self) -> Result<(), Failure> {
        let mut diagram = Diagram::new(self.game.position(), self.settings.lettering).coloured();
        // On a large board the marks would be lost among the numbers.
        if diagram.is_ruled() || self.settings.numbering_is_chosen {
            diagram = diagram.numbered(self.settings.numbering);
        }
        Ok(say(format!("\n{diagram}\n"))?)
    }

    fn computers_turn(&mut self, computer: Computer) -> Result<(), Failure> {
        let opponent = self.opponent.as_mut().expect("the game has a computer");
        let choice = opponent.choose(self.game.position(), &Budget::time(computer.think));
        let cell = choice.expect("the game goes on");
        self.game.play(cell).expect("the computer's move is legal");
        self.save();
        Ok(say(format!("{} plays {}", computer.side, self.settings.name(cell)))?)
    }

    /// Prompts until the game changes, or breaks if the player quits.
    fn persons_turn(&mut self) -> Result<ControlFlow<()>, Failure> {
        self.show_board()?;
        let dead_draw = self.game.position().is_dead_draw();
        if dead_draw && !self.told_dead_draw {
            say(format!("{} Play on, or type quit.", words::DEAD_DRAW))?;
        }
        self.told_dead_draw = dead_draw;
        loop {
            let answer = ask(status(self.game.position()))?
                .ok_or_else(|| Failure::Io("the input ended before the game did".into()))?;
            let reply = match answer.to_ascii_lowercase().as_str() {
                "quit" | "q" | "exit" => return Ok(ControlFlow::Break(())),
                "help" | "?" => Some(self.help()),
                "hint" => Some(self.hint()),
                "undo" => (!self.game.undo()).then(|| words::NOTHING_TO_UNDO.into()),
                "redo" => (!self.game.redo()).then(|| words::NOTHING_TO_REDO.into()),
                _ => self.play(&answer).err().map(|cause| format!("Invalid move: {cause}.")),
            };
            let Some(reply) = reply else { break };
            say(reply)?;
        }
        self.save();
        Ok(ControlFlow::Continue(()))
    }

    fn play(&mut self, text: &str) -> Result<(), String> {
        let cell = self.settings.parse_cell(self.game.position().board(), text)?;
        self.game.play(cell).map_err(|cause| words::illegal(&self.settings.name(cell), cause))
    }

    fn hint(&self) -> String {
        let budget = Budget::time(self.settings.think);
        let cell = self.settings.adviser().choose(self.game.position(), &budget);
        let cell = cell.expect("the game goes on");
        format!("Hint: {} (number {})", self.settings.name(cell), self.number(cell))
    }

    fn help(&self) -> String {
        let board = self.game.position().board();
        let cell = board.cell(board.height() / 2, board.width() - 1).expect("it is on the board");
        let first = board.cells().map(|cell| self.number(cell)).min().unwrap_or(0);
        let (number, row, column) = (self.number(cell), cell.row() + first, cell.column() + first);
        let cell = self.settings.name(cell);
        format!(
            "Get {} in a row: across, down or diagonally. Type a cell's name, its number, or\n\
             its row and column from {first}: \"{cell}\", \"{number}\" and \"{row} {column}\" \
             are the same cell.\n{COMMANDS}",
            board.k()
        )
    }

    fn number(&self, cell: Cell) -> usize {
        self.settings.numbering.number(self.game.position().board(), cell)
    }

    fn save(&mut self) {
        let saved = self.file.as_ref().map_or(Ok(()), |file| file.write(&self.game));
        self.is_saved = saved.map_err(note).is_ok();
    }
}
