//! Real games: those in which the agent makes its own moves from the empty board.

use std::collections::HashSet;

use fastrand::Rng;

use super::LosingGame;
use super::interview::Interview;
use super::report::Transcript;
use crate::dataset::Sampler;
use crate::notation::Lettering;
use crate::opponent::{Level, Opponent};
use crate::solver::{Budget, Solver};
use crate::{Board, Outcome, Player, Position, Record};

/// The empty board is searched for this many nodes divided by the square of its cells.
const FIRST_PROOF: u64 = 1 << 26;
/// The sparring partner plays `medium` for this many plies, so that its games differ.
const LOOSE_OPENING: usize = 3;
/// Sparring ends after this many games in a row that come to no new position.
const STALE_GAMES: usize = 20;

pub(super) struct OwnPlay<'a> {
    start: Position,
    /// Those that the agent plays.
    sides: &'a [Player],
    /// The sides that are proved able to win or draw. Only for them is a loss the agent's fault.
    sides_that_can_hold: Vec<Player>,
}

impl<'a> OwnPlay<'a> {
    pub fn new(board: Board, sides: &'a [Player], budget: &Budget) -> Self {
        let start = Position::new(board);
        let budget = budget.within_nodes(FIRST_PROOF / board.cell_count().pow(2) as u64);
        let result = Solver::new().outcome(&start, &budget);
        let can_hold = |side: &Player| result.is_ok_and(|it| it != Outcome::Won(side.other()));
        Self { sides_that_can_hold: sides.iter().copied().filter(can_hold).collect(), sides, start }
    }

    /// Plays the computer against the agent until it has been asked about this many positions. A
    /// sample needs that, since its positions are too far apart to join up into a game.
    pub fn spar<E>(
        &self,
        interview: &mut Interview<'_, E>,
        positions: usize,
        seed: u64,
        budget: &Budget,
    ) -> Result<(), E> {
        let (mut chance, mut stale_games) = (Rng::with_seed(seed), 0);
        for &agent in self.sides_that_can_hold.iter().cycle() {
            let asked = interview.positions_asked();
            if asked >= positions || stale_games == STALE_GAMES {
                break;
            }
            self.play_a_game(interview, agent, chance.u64(..), budget)?;
            stale_games = if interview.positions_asked() == asked { stale_games + 1 } else { 0 };
        }
        Ok(())
    }

    fn play_a_game<E>(
        &self,
        interview: &mut Interview<'_, E>,
        agent: Player,
        seed: u64,
        budget: &Budget,
    ) -> Result<(), E> {
        let [mut medium, mut hard] = [Level::Medium, Level::Hard].map(|it| Opponent::new(it, seed));
        let mut position = self.start.clone();
        while let Some(mover) = position.to_move() {
            let cell = if mover == agent {
                interview.move_in(&position)?
            } else {
                let partner = if position.ply() < LOOSE_OPENING { &mut medium } else { &mut hard };
                partner.choose(&position, &Sampler::look(position.board(), budget))
            };
            let Some(next) = cell.and_then(|cell| position.play(cell).ok()) else { break };
            position = next;
        }
        Ok(())
    }

    pub fn shortest_loss(
        &self,
        transcript: &Transcript,
        lettering: Lettering,
    ) -> Option<LosingGame> {
        let loss_as = |&agent: &Player| {
            let is_lost =
                |it: &Record| it.position().outcome() == Some(Outcome::Won(agent.other()));
            let record = self.games(agent, transcript).into_iter().find(is_lost)?;
            Some(LosingGame { agent, record, lettering })
        };
        let losses = self.sides_that_can_hold.iter().filter_map(loss_as);
        losses.min_by_key(|game| game.record.moves().len())
    }

    /// How many of the mistakes, illegal replies and crashes some opponent can lead the agent to.
    pub fn errors_reached(&self, transcript: &Transcript) -> usize {
        let mut reached = HashSet::new();
        for &agent in self.sides {
            let positions =
                self.games(agent, transcript).into_iter().map(|it| it.position().clone());
            reached.extend(positions.filter(|position| position.to_move() == Some(agent)));
        }
        transcript.faults().filter(|position| reached.contains(position)).count()
    }

    /// A way to each position that the agent's known moves and any replies lead to, shortest first.
    fn games(&self, agent: Player, transcript: &Transcript) -> Vec<Record> {
        let is_known =
            |it: &Position| it.to_move() != Some(agent) || transcript.moves.contains_key(it);
        let (mut games, mut seen) = (vec![Record::new(self.start.clone())], HashSet::new());
        let mut expanded = 0;
        while let Some(game) = games.get(expanded).cloned() {
            let position = game.position();
            let is_played = |cell| {
                position.to_move() != Some(agent)
                    || transcript.moves.get(position) == Some(&Some(cell))
            };
            for (cell, next) in position.children() {
                if is_played(cell) && is_known(&next) && seen.insert(next) {
                    let mut longer = game.clone();
                    longer.play(cell).expect("a child's move is legal");
                    games.push(longer);
                }
            }
            expanded += 1;
        }
        games
    }
}
