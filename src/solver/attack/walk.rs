//! Walking a win that has been found, to work out its zone or to write it as a proof.
//!
//! The table holds only the attacker's moves. Where it has forgotten one, the walk searches again.

use std::io;

use super::essence;
use super::search::{HOPELESS, PROVED, Scratch, Search};
use super::zone::Zone;
use crate::solver::proof::ProofText;

/// A position with the defender to move, whose every move has been walked.
pub struct Walked {
    /// Only the positions after a pass keep theirs.
    zone: Option<Zone>,
    is_written: bool,
}

/// Why a walk did not reach its end.
pub enum Halt {
    Stopped,
    /// The search could not find a forgotten move again.
    Astray,
    Io(io::Error),
}

type Text<'a, 'out> = Option<&'a mut ProofText<'out>>;

impl Search<'_> {
    /// For a won position with the attacker to move. The text goes on with the step that is open.
    pub fn walk_attack(&mut self, mut text: Text) -> Result<Zone, Halt> {
        self.count_node();
        if self.is_stopped() {
            return Err(Halt::Stopped);
        }
        let Scratch { state, vcf, .. } = self.scratch;
        let (own, other) = state.grid.both_threats();
        let fours = match (own.five, other.five) {
            (Some(_), _) => Some(Vec::new()),
            (None, Some(_)) => None,
            (None, None) => vcf.find_shortest(&mut state.grid),
        };
        if let Some(fours) = fours {
            step(&mut text, |text| {
                text.word("wins");
                text.cells(fours.iter().rev().map(|&cell| cell.into()));
            })?;
            return Ok(Zone::of_a_forced_win(&mut state.grid, &fours));
        }
        let cell = match other.five {
            Some(block) => block.into(),
            None => self.winning_move()?,
        };
        text.iter_mut().for_each(|text| text.cell(cell));
        let mut zone = self.with_move(cell, |search| search.walk_defences(text))?;
        zone.need(cell);
        Ok(zone)
    }

    fn winning_move(&mut self) -> Result<usize, Halt> {
        match self.root() {
            (cell, PROVED) => Ok(cell),
            (_, HOPELESS) => Err(Halt::Astray),
            _ => Err(Halt::Stopped),
        }
    }

    /// For a lost position with the defender to move.
    pub fn walk_defences(&mut self, mut text: Text) -> Result<Zone, Halt> {
        let Scratch { state, walked, .. } = &*self.scratch;
        let key = self.salted(essence::key(&state.grid));
        let is_enough =
            |known: &&Walked| if text.is_some() { known.is_written } else { known.zone.is_some() };
        if let Some(known) = walked.get(&key).filter(is_enough) {
            step(&mut text, |text| text.word("seen"))?;
            return Ok(known.zone.clone().unwrap_or_else(|| Zone::whole(&state.grid)));
        }
        step(&mut text, |text| text.word("("))?;
        text.iter_mut().for_each(|text| text.word("*"));
        let threat = self.with_pass(|search| search.walk_attack(text.as_deref_mut()))?;
        let defences = threat.defences(&self.scratch.state.grid, self.may_mirror());
        let mut zone = threat.after_a_move();
        for cell in defences {
            text.iter_mut().for_each(|text| text.cell(cell));
            zone.join(&self.with_move(cell, |search| search.walk_attack(text.as_deref_mut()))?);
        }
        step(&mut text, |text| text.word(")"))?;

        let Scratch { walked, most_walked, .. } = self.scratch;
        if walked.len() >= *most_walked || walked.try_reserve(1).is_err() {
            walked.clear();
        }
        let kept = (self.passes > 0).then(|| zone.clone());
        walked.insert(key, Walked { zone: kept, is_written: text.is_some() });
        Ok(zone)
    }
}

/// Writes the last words of a step, if a proof is being written.
fn step(text: &mut Text, words: impl FnOnce(&mut ProofText)) -> Result<(), Halt> {
    let Some(text) = text else { return Ok(()) };
    words(text);
    text.end_line().map_err(Halt::Io)
}
