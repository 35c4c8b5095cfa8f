//! Asking the agent, and keeping what it said.

use std::collections::HashSet;

use super::judge::{Judge, Ruling};
use super::report::Transcript;
use super::{Crash, Crashed, reply};
use crate::solver::Budget;
use crate::{Cell, Position};

type Agent<'a, E> = &'a mut dyn FnMut(&Position) -> Result<Result<String, Crashed>, E>;

/// One in this many positions is asked about again, within these bounds.
const REPEAT_ODDS: usize = 10;
const LEAST_REPEATS: usize = 20;
const MOST_REPEATS: usize = 200;

pub(super) struct Interview<'a, E> {
    agent: Agent<'a, E>,
    judge: Judge,
    most_positions: usize,
    /// For an agent whose first reply is no move. If it fails on these too, the interview ends.
    second_chances: Vec<Position>,
    budget: &'a Budget,
    /// The positions, in the order in which they were first asked about.
    asked: Vec<Position>,
    /// Those in which a fault has been counted. None counts twice.
    faulted: HashSet<Position>,
    pub transcript: Transcript,
}

impl<'a, E> Interview<'a, E> {
    pub fn new(
        agent: Agent<'a, E>,
        judge: Judge,
        most_positions: usize,
        second_chances: Vec<Position>,
        budget: &'a Budget,
    ) -> Self {
        let (asked, faulted, transcript) = Default::default();
        Self { agent, judge, most_positions, second_chances, budget, asked, faulted, transcript }
    }

    pub fn positions_asked(&self) -> usize {
        self.asked.len()
    }

    /// Whether nothing more is to be asked, not even again.
    pub fn is_broken_off(&self) -> bool {
        self.transcript.fails_from_the_start || self.budget.check().is_err()
    }

    fn is_over(&self) -> bool {
        self.positions_asked() >= self.most_positions || self.is_broken_off()
    }

    /// Takes no more of the positions than it has room for.
    pub fn ask_about(&mut self, mut positions: impl Iterator<Item = Position>) -> Result<(), E> {
        while !self.is_over()
            && let Some(position) = positions.next()
        {
            self.move_in(&position)?;
        }
        Ok(())
    }

    /// The agent's first answer, unless that is no move or the interview is over.
    pub fn move_in(&mut self, position: &Position) -> Result<Option<Cell>, E> {
        if let Some(&known) = self.transcript.moves.get(position) {
            return Ok(known);
        }
        if self.is_over() {
            return Ok(None);
        }
        let (played, second_chances) =
            (self.ask(position)?, std::mem::take(&mut self.second_chances));
        self.note(position, played);
        if let Some(cell) = played {
            self.rule_on(position, cell);
        } else if !second_chances.is_empty() {
            self.ask_about(second_chances.into_iter())?;
            self.transcript.fails_from_the_start =
                self.transcript.moves.values().all(Option::is_none);
        }
        Ok(played)
    }

    /// Asks again about positions from all through the interview, and judges any new move.
    pub fn repeat_some(&mut self) -> Result<(), E> {
        let repeats = (self.asked.len() / REPEAT_ODDS).clamp(LEAST_REPEATS, MOST_REPEATS);
        let step = self.asked.len().div_ceil(repeats).max(1);
        for position in Vec::from_iter(self.asked.iter().step_by(step).cloned()) {
            if self.is_broken_off() {
                break;
            }
            let played = self.ask(&position)?;
            if let Some(cell) = played.filter(|_| self.transcript.moves[&position] != played) {
                self.rule_on(&position, cell);
            }
        }
        Ok(())
    }

    /// The agent's move in a game, which is not judged. Only a failure to move is kept.
    pub fn move_in_a_game(&mut self, position: &Position) -> Result<Option<Cell>, E> {
        let played = self.ask(position)?;
        if played.is_none() {
            self.note(position, None);
        }
        Ok(played)
    }

    fn ask(&mut self, position: &Position) -> Result<Option<Cell>, E> {
        let read = |reply: String| reply::read(position, reply.trim(), self.judge.notation);
        let answer = (self.agent)(position)?.map(read);
        let played = answer.as_ref().ok().and_then(|it| it.as_ref().ok().copied());
        self.transcript.varies |=
            self.transcript.moves.get(position).is_some_and(|&it| it != played);
        if played.is_none() && self.faulted.insert(position.clone()) {
            match answer {
                Ok(legal_or_not) => self.transcript.illegal.extend(legal_or_not.err()),
                Err(Crashed(cause)) => {
                    self.transcript.crashes.push(Crash { position: position.clone(), cause });
                }
            }
        }
        Ok(played)
    }

    fn rule_on(&mut self, position: &Position, cell: Cell) {
        if self.faulted.contains(position) {
            return;
        }
        match self.judge.rule(position, cell, self.budget) {
            Ok(Ruling::Sound) => return,
            Ok(Ruling::Mistake(mistake)) => self.transcript.mistakes.push(mistake),
            Err(_) => self.transcript.unknown += 1,
        }
        self.faulted.insert(position.clone());
    }

    fn note(&mut self, position: &Position, played: Option<Cell>) {
        self.transcript.moves.entry(position.clone()).or_insert_with(|| {
            self.asked.push(position.clone());
            played
        });
    }
}
