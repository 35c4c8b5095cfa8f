//! A review for people.

use std::cmp::Reverse;

use noughts::Outcome;
use noughts::analysis::{Judgement, ReviewedMove, Verdict};
use noughts::notation::{Lettering, Reading, status};

use super::graph;
use crate::terminal::diagram::Diagram;
use crate::terminal::words;

/// No more moves than this are picked out.
const MOST_MOMENTS: usize = 6;

/// The last position, the moves, and the verdict. Where every result is proved each move has a row.
/// Otherwise there is a graph, and the few moves that mattered.
pub fn write(game: &Reading, moves: &[ReviewedMove]) -> String {
    let (end, lettering) = (game.record.position(), game.lettering);
    let state = format!("{}. {}.", words::board(end.board()), status(end));
    let body = match moves.iter().all(|reviewed| reviewed.is_mistake().is_some()) {
        true => table(moves, lettering),
        false => graph::draw(moves) + &moments(moves, lettering),
    };
    let verdict =
        Verdict::of(moves).map_or_else(|| unsettled(moves), |it| words::verdict(it, lettering));
    format!("{}\n\n{state}\n\n{body}\n{verdict}", Diagram::new(end, lettering).coloured())
}

fn table(moves: &[ReviewedMove], lettering: Lettering) -> String {
    let row = |number: &str, played: &str, before: &str, after: &str, remark: &str| {
        let row = format!("{number:>5}  {played:<6}  {before:<7}  {after:<7}  {remark}");
        row.trim_end().to_owned() + "\n"
    };
    let mut text = row("Move", "", "Before", "After", "");
    for (ply, reviewed) in (1_usize..).zip(moves) {
        let remark = match (reviewed.is_mistake(), reviewed.better().map(|it| lettering.name(it))) {
            (_, None) => String::new(),
            (Some(false), Some(better)) => format!("Ignores a threat: {better} stops it"),
            (_, Some(better)) if reviewed.before == Some(Outcome::Draw) => {
                format!("Mistake: {better} draws")
            }
            (_, Some(better)) => format!("Mistake: {better} wins"),
        };
        let played = format!("{} {}", reviewed.player, lettering.name(reviewed.cell));
        let [before, after] = [reviewed.before, reviewed.after]
            .map(|it| it.map_or(String::new(), |it| it.to_string()));
        text += &row(&ply.to_string(), &played, &before, &after, &remark);
    }
    text
}

/// The worst few moves, in the order played.
fn moments(moves: &[ReviewedMove], lettering: Lettering) -> String {
    let mut bad: Vec<_> =
        (1_usize..).zip(moves).filter(|it| it.1.judgement() > Some(Judgement::Good)).collect();
    if bad.is_empty() {
        let is_whole = moves.iter().all(|reviewed| reviewed.judgement().is_some());
        return if is_whole { "The engine finds no bad move.\n".into() } else { String::new() };
    }
    bad.sort_by_key(|(_, reviewed)| Reverse((reviewed.judgement(), reviewed.cost())));
    let lesser = bad.split_off(bad.len().min(MOST_MOMENTS)).len();
    bad.sort_by_key(|(ply, _)| *ply);
    let mut text = String::new();
    for (ply, reviewed) in bad {
        let played = format!("{} {}", reviewed.player, lettering.name(reviewed.cell));
        text += &format!("{ply:>5}  {played:<6}  {}\n", fault(reviewed));
        if let [better, rest @ ..] = reviewed.line() {
            let rest = if rest.is_empty() {
                String::new()
            } else {
                format!(", then {}", words::line(rest, lettering))
            };
            text += &format!("{:15}Better: {}{rest}\n", "", lettering.name(*better));
        }
    }
    if lesser > 0 {
        text += &format!("{:7}And {lesser} more, which --json lists.\n", "");
    }
    text
}

fn fault(reviewed: &ReviewedMove) -> String {
    let kind = if reviewed.judgement() == Some(Judgement::Blunder) { "Blunder" } else { "Dubious" };
    let side = |outcome: Option<Outcome>, chance: Option<_>| {
        outcome.map(|it| format!("\"{it}\"")).or(chance.map(|it| format!("about {it}")))
    };
    let before = side(reviewed.before, reviewed.chance_before());
    match (reviewed.is_mistake(), before.zip(side(reviewed.after, reviewed.chance_after()))) {
        (Some(true), Some((before, after))) => format!("{kind}, proved: from {before} to {after}."),
        _ if reviewed.ignores_a_threat() => {
            format!("{kind}: it ignores a threat, and loses at once.")
        }
        (_, Some((before, after))) => format!("{kind}, by estimate: from {before} to {after}."),
        (_, None) => format!("{kind}, by estimate."),
    }
}

/// For a game whose result is not proved.
fn unsettled(moves: &[ReviewedMove]) -> String {
    match moves.last().and_then(|last| Some((last.player, last.chance_after()?))) {
        Some((player, chance)) => {
            format!("{player}'s chance is now about {chance}, by the engine's estimate.")
        }
        None => "The solver cannot tell how the game stands.".into(),
    }
}
