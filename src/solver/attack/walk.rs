//! Walking a win that has been found, to work out its zone or to write it as a proof.

use std::io;

use super::line::{Line, PASS};
use super::walked::{Trace, Walked};
use super::zone::Zone;
use crate::solver::proof::{Head, Reason, Step, Writer};

/// Whoever knows the attacker's moves. The walk works out the defender's for itself.
pub trait Guide {
    fn line(&mut self) -> &mut Line;

    fn walked(&mut self) -> &mut Walked;

    /// Counts a node of the walk, and says whether it may go on.
    fn spend_node(&mut self) -> Result<(), Halt>;

    /// For the end of the line, where the attacker is to move.
    fn winning_move(&mut self) -> Result<usize, Halt>;
}

/// Why a walk did not reach its end.
pub enum Halt {
    Stopped,
    /// The guide has forgotten a move, and cannot find it again.
    Astray,
    Io(io::Error),
}

/// The zone of the attacker's win, in a line that ends with the defender's pass.
pub fn zone_after_a_pass(guide: &mut impl Guide) -> Result<Zone, Halt> {
    Walk { guide, writer: None }.attack(Head::Shared(None))
}

/// Writes the attacker's win from the start of the line, as the answer to `head`.
pub fn write(guide: &mut impl Guide, head: Head, writer: &mut Writer) -> Result<Zone, Halt> {
    guide.walked().clear();
    let is_attackers_turn = guide.line().is_attackers_turn();
    let mut walk = Walk { guide, writer: Some(writer) };
    if is_attackers_turn { walk.attack(head) } else { walk.defences(head, None) }
}

struct Walk<'a, 'out, G> {
    guide: &'a mut G,
    writer: Option<&'a mut Writer<'out>>,
}

impl<G: Guide> Walk<'_, '_, G> {
    /// For a won position with the attacker to move, which `head` has led to.
    fn attack(&mut self, head: Head) -> Result<Zone, Halt> {
        self.guide.spend_node()?;
        let line = self.guide.line();
        let (own, other) = line.grid().both_threats();
        let fours = match (own.five, other.five) {
            (Some(_), _) => Some(Vec::new()),
            (None, Some(_)) => None,
            (None, None) => line.fewest_fours(),
        };
        if let Some(fours) = fours {
            let threats = || fours.iter().rev().map(|&cell| cell.into()).collect();
            self.write(|| Step::Wins { head, threats: threats() })?;
            return Ok(Zone::of_a_forced_win(&mut self.guide.line().evaluator.grid, &fours));
        }
        let cell = match other.five {
            Some(block) => block.into(),
            None => self.guide.winning_move()?,
        };
        let mut zone = self.after(cell, |walk| walk.defences(head, Some(cell)))?;
        zone.need(cell);
        Ok(zone)
    }

    /// For a lost position with the defender to move, once the attacker has answered `head` by `cell`.
    fn defences(&mut self, head: Head, cell: Option<usize>) -> Result<Zone, Halt> {
        let (key, is_writing) = (self.guide.line().essence_key(), self.writer.is_some());
        let is_enough = |it: &&Trace| if is_writing { it.is_written } else { it.zone.is_some() };
        if let Some(zone) = self.guide.walked().get(key).filter(is_enough).map(|it| it.zone.clone())
        {
            self.write(|| Step::Reply { head, cell, reason: Reason::Seen })?;
            return Ok(zone.unwrap_or_else(|| Zone::whole(self.guide.line().grid().board)));
        }
        self.write(|| Step::Reply { head, cell, reason: Reason::List })?;
        let pass = self.guide.line().pass();
        let threat = self.after(PASS, |walk| walk.attack(pass))?;
        let line = self.guide.line();
        let needs_a_zone = line.needs_a_zone();
        let defences = threat.defences(line.grid(), !needs_a_zone);
        let mut zone = threat.after_a_move(pass, line.grid().board);
        for defence in defences {
            zone.join(&self.after(defence, |walk| walk.attack(Head::Move(defence)))?);
        }
        self.write(|| Step::EndOfList)?;
        let trace = Trace { zone: needs_a_zone.then(|| zone.clone()), is_written: is_writing };
        self.guide.walked().insert(key, trace);
        Ok(zone)
    }

    fn after<T>(&mut self, cell: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        self.guide.line().play(cell);
        let result = work(self);
        self.guide.line().undo(cell);
        result
    }

    /// The step is made only if a proof is being written.
    fn write(&mut self, step: impl FnOnce() -> Step) -> Result<(), Halt> {
        self.writer.as_mut().map_or(Ok(()), |writer| writer.write(step()).map_err(Halt::Io))
    }
}
