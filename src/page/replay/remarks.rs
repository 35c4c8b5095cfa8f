//! What a replay says of one move.

use crate::Outcome;
use crate::analysis::{Chance, Judgement, ReviewedMove};
use crate::notation::Lettering;
use crate::page::artwork;
use crate::page::layout::Layout;

/// How many lines of captions they take.
pub const LINES: i32 = 4;
/// As many of the better move's line as fit.
const MOVES_SHOWN: usize = 4;

pub fn draw(layout: &Layout, reviewed: Option<&ReviewedMove>, lettering: Lettering) -> String {
    let Some((reviewed, judgement)) = reviewed.and_then(|it| Some((it, it.judgement()?))) else {
        return artwork::text(layout.caption(0), "", "Not judged");
    };
    let standing = |when, outcome: Option<Outcome>, chance: Option<Chance>| match outcome {
        Some(Outcome::Draw) => Some(format!("{when}: a draw with best play")),
        Some(won) => Some(format!("{when}: {won} with best play")),
        None => Some(format!("{when}: about {} for {}", chance?, reviewed.player)),
    };
    let green = format!(" font-weight=700 fill={}", artwork::hex(artwork::SUCCESS));
    let lines = [
        (" font-weight=700", Some(verdict(reviewed, judgement))),
        ("", standing("Before", reviewed.before, reviewed.chance_before())),
        ("", standing("After", reviewed.after, reviewed.chance_after())),
        (&green, better(reviewed, lettering)),
    ];
    let lines = lines.into_iter().filter_map(|(style, words)| Some((style, words?)));
    (0..)
        .zip(lines)
        .map(|(index, (style, it))| artwork::text(layout.caption(index), style, &it))
        .collect()
}

fn verdict(reviewed: &ReviewedMove, judgement: Judgement) -> String {
    let name = match judgement {
        Judgement::Good => "Good",
        Judgement::Dubious => "Dubious",
        Judgement::Blunder => "Blunder",
    };
    match reviewed.is_estimate() {
        false => format!("{name}, proved"),
        true if reviewed.ignores_a_threat() => format!("{name}: it ignores a threat"),
        true => format!("{name}, by estimate"),
    }
}

fn better(reviewed: &ReviewedMove, lettering: Lettering) -> Option<String> {
    let mut names = reviewed.better_line().iter().take(MOVES_SHOWN).map(|&it| lettering.name(it));
    let (first, rest) = (names.next()?, Vec::from_iter(names).join(" "));
    Some(format!("Better: {first}{}{rest}", if rest.is_empty() { "" } else { ", then " }))
}
