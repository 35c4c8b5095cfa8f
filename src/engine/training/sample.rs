//! A position as the network sees it, with what the network should say of it.

use super::games::{Game, Lesson};
use crate::Player;
use crate::engine::lines::DIRECTIONS;
use crate::engine::moves;
use crate::engine::network::offset;
use crate::engine::pattern::Shape;
use crate::engine::state::State;
use crate::engine::vcf::Vcf;
use crate::engine::weights::RECENT;

pub struct Sample {
    pub mover: Player,
    pub shapes: Vec<[Shape; DIRECTIONS]>,
    pub chance: f32,
    /// The cells that the policy chooses between, each with its offsets from the recent moves.
    pub moves: Vec<(u16, [u8; RECENT])>,
    /// The search's choice, by its place in `moves`. A side that is lost has none.
    pub best: Option<usize>,
}

/// Replays a game on an empty `state`, and leaves that empty again.
pub fn add_samples(state: &mut State, game: &Game, samples: &mut Vec<Sample>) {
    let mut vcf = Vcf::default();
    for ply in game {
        // The search never asks the network about a win by fours.
        if let Some(lesson) = ply.lesson.filter(|_| vcf.find(state, usize::MAX).is_none()) {
            samples.push(sample(state, lesson));
        }
        state.play(ply.played.into());
    }
    game.iter().for_each(|_| state.undo());
}

fn sample(state: &State, Lesson { best, chance }: Lesson) -> Sample {
    let mut candidates = Vec::new();
    moves::add_candidates(state, 1, &mut candidates);
    let mut cells: Vec<u16> = candidates.iter().map(|candidate| candidate.cell).collect();
    if state.threats(state.mover().other()).double.is_none() {
        let free = (0..state.board.cell_count()).filter(|&cell| state.lines.is_free(cell));
        cells = free.map(|cell| cell as u16).collect();
    }
    let offsets = |cell: u16| {
        let distances = |recent: u16| state.distances(cell.into(), recent.into());
        state.recent().map(|recent| offset(recent.map_or([0, 0], distances)) as u8)
    };
    Sample {
        mover: state.mover(),
        shapes: state.shapes().to_vec(),
        chance,
        best: cells.iter().position(|&cell| cell == best).filter(|_| chance > 0.0),
        moves: cells.into_iter().map(|cell| (cell, offsets(cell))).collect(),
    }
}
