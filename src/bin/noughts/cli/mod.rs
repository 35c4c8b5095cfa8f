//! The command line: one file for each subcommand.

mod analyse;
mod completions;
mod count;
mod dashes;
mod draw;
mod golf;
mod grade;
mod input;
mod interrupt;
mod json;
mod notation;
mod options;
mod output;
mod page;
mod page_folder;
mod play;
mod positions;
mod review;
mod solve;
mod stream;
mod unpack;

use clap::{Parser, Subcommand};

use crate::failure::{Failure, as_text};

const EXAMPLES: &str = "\
Examples:
  noughts                          play
  noughts page -o game.html        publish a game that needs no JavaScript
  noughts solve xo./.../...        prove who wins
  noughts analyse -b 15,15,5 h8    see the best moves, and their chances
  noughts review a1,b1,b2          find the mistakes in a game
  noughts help page                see the options of one command";

/// Tic-tac-toe on any board: play it, publish it, solve it.
#[derive(Debug, Parser)]
#[command(name = "noughts", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten, next_help_heading = "Options of play, which is the default command")]
    play: play::Play,
}

#[derive(Debug, Subcommand)]
enum Command {
    #[command(after_help = play::EXAMPLES)]
    Play(play::Play),
    Page(page::Page),
    Solve(solve::Solve),
    #[command(alias = "analyze")]
    Analyse(analyse::Analyse),
    Review(review::Review),
    Draw(draw::Draw),
    Grade(grade::Grade),
    Positions(positions::Positions),
    Count(count::Count),
    Golf(golf::Golf),
    Unpack(unpack::Unpack),
    Completions(completions::Completions),
}

impl Cli {
    /// Reads the process's arguments, or exits with help or an error.
    pub fn from_arguments() -> Self {
        let arguments = dashes::shield_position(std::env::args_os());
        Self::try_parse_from(&arguments).unwrap_or_else(|error| {
            // The message repeats an argument, which may be a file's name with an escape in it.
            let shown = arguments.iter().map(|argument| as_text(&argument.to_string_lossy()));
            Self::try_parse_from(shown).err().unwrap_or(error).exit()
        })
    }

    pub fn run(self) -> Result<(), Failure> {
        match self.command.unwrap_or(Command::Play(self.play)) {
            Command::Play(play) => play.run(),
            Command::Page(page) => page.run(),
            Command::Solve(solve) => solve.run(),
            Command::Analyse(analyse) => analyse.run(),
            Command::Review(review) => review.run(),
            Command::Draw(draw) => draw.run(),
            Command::Grade(grade) => grade.run(),
            Command::Positions(positions) => positions.run(),
            Command::Count(count) => count.run(),
            Command::Golf(golf) => golf.run(),
            Command::Unpack(unpack) => unpack.run(),
            Command::Completions(completions) => completions.run::<Self>(),
        }
    }
}
