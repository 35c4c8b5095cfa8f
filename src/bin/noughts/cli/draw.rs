//! `noughts draw`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use noughts::analysis::{self, Detail, MoveValue};
use noughts::notation::Reading;
use noughts::page::Picture;
use noughts::solver::{Budget, Solver};
use noughts::{Cell, Player, Position};

use super::input::Input;
use super::interrupt::Interrupt;
use super::{options, output};
use crate::failure::{Failure, note};
use crate::progress;

const DEFAULT_PATH: &str = "board.svg";
/// Names that promise what an SVG is not.
const OTHER_KINDS: [&str; 6] = ["png", "jpg", "jpeg", "gif", "webp", "pdf"];

const EXAMPLES: &str = "\
Examples:
  noughts draw xo./.x./... -o board.svg
  noughts draw xo./.../... --values -o values.svg
  noughts draw --board 15,15,5 h8i9j10 -o opening.svg
  noughts draw --board 9,9,9 --pairs -o pairs.svg
  noughts draw --file game.sgf -o game.svg";

/// Draw a position or a game as an SVG picture
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Draw {
    #[command(flatten)]
    input: Input,

    /// Write in each free cell what playing there leads to
    #[arg(long)]
    values: bool,

    /// Join the pairs of cells with which one side stops the other [default: whichever has a
    /// pairing, the side that is waiting first]
    #[arg(long, value_name = "x|o", require_equals = true, conflicts_with = "values")]
    pairs: Option<Option<Player>>,

    /// The longest to spend on the values or the pairs
    #[arg(long, value_name = "SECONDS", default_value = "5")]
    #[arg(value_parser = options::seconds, allow_negative_numbers = true)]
    time: Duration,

    /// Where to write [default: standard output, or board.svg on a terminal]
    #[arg(short, long, value_name = "FILE.svg")]
    output: Option<PathBuf>,
}

impl Draw {
    pub fn run(self) -> Result<(), Failure> {
        if let Some(kind) = output::ending(self.output.as_deref(), &OTHER_KINDS) {
            return Err(Failure::BadRequest(format!(
                "the picture is SVG, so give it a name that ends in .svg. \
                 A program such as rsvg-convert can make a .{kind} of that"
            )));
        }
        let path = output::path(self.output.as_deref(), DEFAULT_PATH)?;
        path.map_or(Ok(()), |path| self.input.check_output(path))?;
        let Reading { record: game, lettering } = self.input.one_game()?;
        let position = game.position();
        let values = if self.values { self.prove(position)? } else { Vec::new() };
        let mut picture = Picture::new(position)
            .with_moves(game.moves())
            .with_values(&values)
            .with_lettering(lettering);
        if let Some(chosen) = self.pairs {
            let (defender, pairs) = self.pair_off(position, chosen)?;
            picture = picture.with_pairs(defender, &pairs);
        }
        output::write(path, picture.to_svg().as_bytes())?;
        if let (None, Some(path)) = (&self.output, path) {
            note(format_args!("wrote {}", path.display()));
        }
        match values.iter().filter(|value| value.outcome.is_none()).count() {
            0 => Ok(()),
            unknown => Err(Failure::Unsolved(format!(
                "the picture is drawn, but {unknown} of {} values are not proved",
                values.len()
            ))),
        }
    }

    fn prove(&self, position: &Position) -> Result<Vec<MoveValue>, Failure> {
        let (mut solver, budget) =
            (Solver::new().with_threads(options::cores()), Budget::time(self.time));
        Interrupt::watch(budget.clone())?;
        Ok(progress::while_searching(&budget, || {
            analysis::move_values(&mut solver, position, Detail::Distance, &budget)
        }))
    }

    fn pair_off(
        &self,
        position: &Position,
        chosen: Option<Player>,
    ) -> Result<(Player, Vec<[Cell; 2]>), Failure> {
        let Some(mover) = position.to_move() else {
            return Err(Failure::bad_request("the game is over, so there are no pairs to draw"));
        };
        let (mut solver, budget) = (Solver::new(), Budget::time(self.time));
        let mut reasons = Vec::new();
        for defender in chosen.map_or(vec![mover.other(), mover], |player| vec![player]) {
            let found = solver.pairing(position, defender, &budget);
            match found.map_err(|cause| Failure::Unsolved(cause.to_string()))? {
                None => reasons.push(format!("no pairing was found for {defender}")),
                Some(pairs) if pairs.is_empty() => {
                    reasons.push(format!("{} has no line left to stop", defender.other()));
                }
                Some(pairs) => return Ok((defender, pairs)),
            }
        }
        Err(Failure::Unsolved(format!("there are no pairs to draw: {}", reasons.join(", and "))))
    }
}
