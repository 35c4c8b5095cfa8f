//! The results as Markdown tables.

use noughts::Board;

use crate::ledger::Ledger;
use crate::{LINE_LENGTHS, LONGEST_SIDE};

const START: &str = "<!-- The atlas draws everything from here to the next comment. -->\n";
const END: &str = "<!-- End of the grids. -->";

/// The page with new grids in place of the old.
pub fn redrawn(page: &str, ledger: &Ledger) -> String {
    let (before, rest) = page.split_once(START).expect("the page marks its grids");
    let (_, after) = rest.split_once(END).expect("the page marks its grids");
    let grids: String = LINE_LENGTHS.map(|k| grid(k, ledger)).collect();
    format!("{before}{START}{grids}\n{END}{after}")
}

fn grid(k: usize, ledger: &Ledger) -> String {
    let sides = k..=LONGEST_SIDE;
    let row = |name: String, cells: Vec<String>| format!("| {name} | {} |\n", cells.join(" | "));
    let mut text = format!("\n### {k} in a row\n\n");
    text += &row(String::new(), sides.clone().map(|width| width.to_string()).collect());
    text += &format!("|--:|{}\n", ":-:|".repeat(sides.clone().count()));
    for height in sides.clone() {
        let result = |width| ledger.result(Board::new(width, height, k).ok()?);
        let sign = |width| match result(width) {
            _ if width < height => "",
            Some("Draw") => "=",
            Some(win) => &win[..1],
            None => "?",
        };
        text +=
            &row(format!("**{height}**"), sides.clone().map(|width| sign(width).into()).collect());
        let is_proved =
            |side| Board::new(side, side, k).is_ok_and(|it| ledger.result(it).is_some());
        if !(height..=LONGEST_SIDE).any(is_proved) {
            break;
        }
    }
    text
}
