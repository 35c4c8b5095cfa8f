//! `noughts positions`.

use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use clap::Args;
use noughts::dataset::{Dataset, Label};
use noughts::solver::Budget;
use noughts::{Board, Outcome, Player, Position};
use serde::Serialize;

use super::json;
use super::options::{self, BoardOptions};
use crate::failure::{self, Failure};

const EXAMPLES: &str = "\
The columns are position, to_move, winner, plies and best_moves. The winner is under best play,
plies is how many moves that takes, and best_moves are all the moves that keep the result.
Every board but the classic one has a last column, k.

Examples:
  noughts positions > 3x3.csv
  noughts positions --board 4 --unique --json
  noughts positions --board 5,5,4 --samples 10000 --seed 1
  noughts positions --board 15,15,5 --samples 10 --win-in 3 | noughts page --file - -o puzzles.html";

/// The longest that a finished row is kept back, unless the next is slower than this to make.
const FLUSH_EVERY: Duration = Duration::from_millis(100);

/// List a board's positions, each with its winner and its best moves, as CSV
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Positions {
    #[command(flatten)]
    board: BoardOptions,

    /// Keep only one of the positions that are turns or reflections of each other
    #[arg(long)]
    unique: bool,

    /// Take N unfinished positions from plausible games. A board of over 16 cells needs this
    #[arg(long, value_name = "N", value_parser = options::count, allow_negative_numbers = true)]
    samples: Option<usize>,

    /// Keep only puzzles that the side to move wins in exactly N moves; best_moves are the solutions
    #[arg(long, value_name = "N", value_parser = options::count, allow_negative_numbers = true)]
    win_in: Option<usize>,

    /// Which sample to take
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

impl Positions {
    pub fn run(self) -> Result<(), Failure> {
        let board = self.board.board()?;
        let rows = self.dataset(board).rows(&Budget::unlimited()).map_err(|cause| {
            Failure::BadRequest(format!("{cause}. Take some of its positions with --samples N"))
        })?;
        let table = Table::new(board);
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        if !self.json {
            let k = if board == Board::CLASSIC { "" } else { ",k" };
            writeln!(out, "position,to_move,winner,plies,best_moves{k}")?;
        }
        let (mut written, mut flushed) = (0, Instant::now());
        for row in rows {
            let (position, label) = row.map_err(|cause| Failure::Unsolved(cause.to_string()))?;
            let row = table.row(&position, &label);
            if self.json { json::write_line(&mut out, &row) } else { row.write_csv(&mut out) }?;
            written += 1;
            if self.samples.is_some() && flushed.elapsed() > FLUSH_EVERY {
                out.flush()?;
                flushed = Instant::now();
            }
        }
        out.flush()?;
        if self.samples.is_some_and(|wanted| written < wanted) {
            failure::note(format_args!("found only {written} such positions"));
        }
        Ok(())
    }

    fn dataset(&self, board: Board) -> Dataset {
        let all = if self.unique { Dataset::new(board).unique() } else { Dataset::new(board) };
        let all = self.win_in.into_iter().fold(all, Dataset::won_in);
        self.samples.map_or(all, |samples| all.sampled(samples, self.seed))
    }
}

/// The cells' names, written out once, since millions of rows repeat them.
struct Table {
    names: Vec<String>,
}

impl Table {
    fn new(board: Board) -> Self {
        Self { names: board.cells().map(|cell| cell.to_string()).collect() }
    }

    fn row(&self, position: &Position, label: &Label) -> Row<'_> {
        let letter = |player| if player == Player::X { "x" } else { "o" };
        let name = |&cell| Some(&*self.names[position.board().cell_number(cell)?]);
        Row {
            position: position.to_string(),
            to_move: position.to_move().map(letter),
            winner: if let Outcome::Won(winner) = label.outcome { letter(winner) } else { "draw" },
            plies: label.plies,
            best_moves: label.best_moves.iter().filter_map(name).collect(),
            k: (position.board() != Board::CLASSIC).then(|| position.board().k()),
        }
    }
}

#[derive(Serialize)]
struct Row<'a> {
    position: String,
    to_move: Option<&'a str>,
    winner: &'a str,
    plies: Option<usize>,
    best_moves: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    k: Option<usize>,
}

impl Row<'_> {
    /// No field can hold a comma or a quote, so none needs quoting.
    fn write_csv(&self, mut out: impl Write) -> io::Result<()> {
        let Self { position, winner, .. } = self;
        let to_move = self.to_move.unwrap_or_default();
        let plies = self.plies.map(|plies| plies.to_string()).unwrap_or_default();
        write!(out, "{position},{to_move},{winner},{plies},{}", self.best_moves.join(" "))?;
        match self.k {
            Some(k) => writeln!(out, ",{k}"),
            None => writeln!(out),
        }
    }
}
