//! A position as the network sees it, with what the network should say of it.

use super::games::{Game, Lesson};
use crate::Player;
use crate::engine::evaluation::network::offset;
use crate::engine::evaluation::weights::RECENT;
use crate::engine::evaluation::{Evaluator, Heat};
use crate::tactics::{DIRECTIONS, Shape, Vcf};

pub struct Sample {
    pub mover: Player,
    pub shapes: Vec<[Shape; DIRECTIONS]>,
    pub chance: f32,
    /// The cells that the policy chooses between, each with its offsets from the recent moves.
    pub moves: Vec<(u16, [u8; RECENT])>,
    /// The search's choice, by its place in `moves`. A side that is lost has none.
    pub best: Option<usize>,
}

/// Replays a game on an empty `evaluator`, and leaves that empty again.
pub fn add_samples(evaluator: &mut Evaluator, game: &Game, samples: &mut Vec<Sample>) {
    let mut vcf = Vcf::default();
    for ply in game {
        // The search never asks the network about a win by fours.
        if let Some(lesson) = ply.lesson.filter(|_| vcf.find(&mut evaluator.grid).is_none()) {
            samples.push(sample(evaluator, lesson));
        }
        evaluator.play(ply.played.into());
    }
    game.iter().for_each(|_| evaluator.undo());
}

fn sample(evaluator: &Evaluator, Lesson { best, chance }: Lesson) -> Sample {
    let mut candidates = Vec::new();
    evaluator.add_candidates(Heat::Any, &mut candidates);
    let mut cells: Vec<u16> = candidates.iter().map(|candidate| candidate.cell).collect();
    if !evaluator.grid.faces_a_double() {
        cells = evaluator.grid.free_cells().map(|cell| cell as u16).collect();
    }
    let offsets = |cell: u16| {
        let distances = |recent: u16| evaluator.distances(cell.into(), recent.into());
        evaluator.grid.recent().map(|recent| offset(recent.map_or([0, 0], distances)) as u8)
    };
    Sample {
        mover: evaluator.grid.mover(),
        shapes: evaluator.grid.shapes().to_vec(),
        chance,
        best: cells.iter().position(|&cell| cell == best).filter(|_| chance > 0.0),
        moves: cells.into_iter().map(|cell| (cell, offsets(cell))).collect(),
    }
}
