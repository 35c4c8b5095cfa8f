//! `noughts count`.

use std::io::{self, Write};

use clap::Args;
use noughts::Board;
use noughts::census::{Census, Counts};

use super::options::BoardOptions;
use crate::failure::Failure;
use crate::progress;

const EXAMPLES: &str = "\
The board may have up to 20 cells. The largest need 8 MB of memory for their tables.

Examples:
  noughts count
  noughts count --board 4 -k 3
  noughts count --board 5x4 --json";

/// The JSON key and the heading of each count, in the order of [`values`].
const COLUMNS: [(&str, &str); 7] = [
    ("positions", "Positions"),
    ("up_to_symmetry", "Up to symmetry"),
    ("games", "Games"),
    ("x_wins", "X wins"),
    ("o_wins", "O wins"),
    ("draws", "Draws"),
    ("tree_nodes", "Tree nodes"),
];

/// Count a board's positions and games, exactly
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Count {
    #[command(flatten)]
    board: BoardOptions,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Count {
    pub fn run(self) -> Result<(), Failure> {
        let board = self.board.spec().board().map_err(Failure::bad_request)?;
        let census = progress::while_showing(|| format!("counting {board}"), || Census::of(board))
            .map_err(Failure::bad_request)?;
        let text = if self.json { json(&census) } else { table(board, &census) };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn values(counts: Counts) -> [u128; COLUMNS.len()] {
    let Counts { positions, up_to_symmetry, games, x_wins, o_wins, draws, tree_nodes, .. } = counts;
    [positions, up_to_symmetry, games, x_wins, o_wins, draws, tree_nodes]
}

fn json(census: &Census) -> String {
    let members = |counts: Counts| {
        let pairs = COLUMNS.iter().zip(values(counts));
        pairs.map(|((key, _), value)| format!(r#""{key}":{value}"#)).collect::<Vec<_>>().join(",")
    };
    let by_ply: Vec<String> = (census.by_ply().iter().enumerate())
        .map(|(ply, &counts)| format!(r#"{{"ply":{ply},{}}}"#, members(counts)))
        .collect();
    format!(r#"{{{},"by_ply":[{}]}}"#, members(census.total()), by_ply.join(","))
}

fn table(board: Board, census: &Census) -> String {
    let row = |name: String, counts| (name, values(counts).map(with_commas));
    let mut rows = vec![("Ply".to_owned(), COLUMNS.map(|(_, heading)| heading.to_owned()))];
    rows.extend(census.by_ply().iter().enumerate().map(|(ply, &at)| row(ply.to_string(), at)));
    rows.push(row("Total".to_owned(), census.total()));
    let mut text = format!("{}x{}, {} in a row\n", board.width(), board.height(), board.k());
    for (name, cells) in &rows {
        text += &format!("\n{name:>5}");
        for (column, cell) in cells.iter().enumerate() {
            let width = rows.iter().map(|(_, cells)| cells[column].len()).max().unwrap_or(0);
            text += &format!("  {cell:>width$}");
        }
    }
    text
}

fn with_commas(number: u128) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}
