//! `noughts golf`.

use std::io::{self, Write};

use clap::Args;
use clap::builder::PossibleValuesParser;

use crate::failure::Failure;

const EXAMPLES: &str = "\
Examples:
  noughts golf
  noughts golf classic.py > classic.py && python3 classic.py
  noughts golf sized.rs > sized.rs && rustc sized.rs && ./sized";

const CLASSIC: &str = "3x3; a move is a row and a column, 00 to 22";
const SIZED: &str = "NxN; a move is a cell number from 0";
const UNBEATABLE: &str = "3x3 against a computer that never loses";

struct Program {
    name: &'static str,
    game: &'static str,
    source: &'static str,
}

macro_rules! program {
    ($name:literal, $game:expr) => {
        Program {
            name: $name,
            game: $game,
            source: include_str!(concat!("../../../../golf/", $name)),
        }
    };
}

const PROGRAMS: [Program; 6] = [
    program!("classic.py", CLASSIC),
    program!("classic.rs", CLASSIC),
    program!("sized.py", SIZED),
    program!("sized.rs", SIZED),
    program!("unbeatable.py", UNBEATABLE),
    program!("unbeatable.rs", UNBEATABLE),
];

/// List the games that fit on one line, or print one
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Golf {
    /// The program to print
    #[arg(value_parser = PossibleValuesParser::new(PROGRAMS.map(|program| program.name)))]
    name: Option<String>,
}

impl Golf {
    pub fn run(self) -> Result<(), Failure> {
        let mut out = io::stdout().lock();
        for Program { name, game, source } in PROGRAMS {
            match &self.name {
                None => writeln!(out, "{name:<13}  {} bytes  {game}", source.len())?,
                Some(wanted) if wanted == name => out.write_all(source.as_bytes())?,
                Some(_) => {}
            }
        }
        Ok(())
    }
}
