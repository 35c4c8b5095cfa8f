//! A small graph of X's chance through a game.

use noughts::Player;
use noughts::analysis::{Judgement, ReviewedMove};

/// What stands to the left of each row, from the top.
const LABELS: [&str; 4] = ["100%", "", "50%", ""];
/// A row of a bar, filled by eighths.
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// A longer game has several moves to a column.
const WIDEST: usize = 70;

/// A bar for each move, and a sign under the bad ones. There is none unless every move has a chance.
pub fn draw(moves: &[ReviewedMove]) -> String {
    let for_x = |it: &ReviewedMove| {
        it.chance_after().map(|chance| if it.player == Player::X { chance } else { chance.other() })
    };
    let (span, wide) =
        (moves.len().div_ceil(WIDEST), if moves.len() <= WIDEST / 2 { 2 } else { 1 });
    let chances = moves.chunks(span).map(|some| some.last().and_then(for_x));
    let Some(chances) = chances.collect::<Option<Vec<_>>>() else { return String::new() };

    let mut rows = vec![heading(moves)];
    for (below, label) in (0..LABELS.len()).rev().zip(LABELS) {
        let bars = chances.iter().map(|chance| {
            let eighths = (usize::from(chance.percent()) * 8 * LABELS.len()).div_ceil(100);
            EIGHTHS[eighths.saturating_sub(8 * below).min(8)].to_string().repeat(wide)
        });
        rows.push(format!("{label:>5} |{}", bars.collect::<String>()));
    }
    let signs =
        moves.chunks(span).map(|some| match some.iter().flat_map(ReviewedMove::judgement).max() {
            Some(Judgement::Blunder) => format!("{:-<wide$}", '!'),
            Some(Judgement::Dubious) => format!("{:-<wide$}", '?'),
            _ => "-".repeat(wide),
        });
    rows.push(format!("{:>5} +{}", "0%", signs.collect::<String>()));
    let width = 10 * wide;
    let numbers =
        (0..chances.len()).step_by(10).map(|column| format!("{:<width$}", column * span + 1));
    rows.push(format!("{:>5}  {}\n\n", "Move", numbers.collect::<String>().trim_end()));
    rows.iter().map(|row| row.trim_end_matches(' ')).collect::<Vec<_>>().join("\n")
}

fn heading(moves: &[ReviewedMove]) -> String {
    let unproved = moves.iter().rposition(|it| it.after.is_none()).map_or(0, |last| last + 1);
    match unproved {
        0 => "X's chance after each move:".into(),
        all if all == moves.len() => "X's chance after each move, by the engine's estimate:".into(),
        _ => format!(
            "X's chance after each move: an estimate, and proved from move {}.",
            unproved + 1
        ),
    }
}
