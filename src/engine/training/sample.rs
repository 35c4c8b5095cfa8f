//! A position as the network sees it, with what the network should say of it.

use std::array;
use std::collections::HashMap;

use super::game::Game;
use crate::cpu::{Cpu, accelerated};
use crate::engine::evaluation::network::offset;
use crate::engine::evaluation::plane::Layout;
use crate::engine::evaluation::weights::{RECENT, row};
use crate::engine::evaluation::{Heat, candidates};
use crate::tactics::{DIRECTIONS, Grid, Vcf};
use crate::{Board, Player};

#[derive(Clone, Copy)]
pub struct FreeCell {
    pub place: u16,
    /// The [`row`] of each of its shapes.
    pub rows: [u16; DIRECTIONS],
    /// Its offsets from the recent moves, if the policy may choose it.
    pub offsets: Option<[u8; RECENT]>,
}

pub struct Sample {
    pub layout: Layout,
    pub mover: Player,
    /// The first `hot` of them have some heat.
    pub cells: Vec<FreeCell>,
    pub hot: usize,
    pub chance: f32,
    /// The search's choice, by its index in `cells`. A side that is lost has none.
    pub best: Option<usize>,
}

/// Replays games, to make samples of their positions.
#[derive(Default)]
pub struct Sampler {
    grids: HashMap<Board, Grid>,
    vcf: Vcf,
}

impl Sampler {
    /// Adds the positions before the plies that are `wanted`, by their numbers.
    pub fn add(&mut self, game: &Game, wanted: impl Fn(usize) -> bool, samples: &mut Vec<Sample>) {
        let new = || Grid::new(game.board, Cpu::detect());
        let grid = self.grids.entry(game.board).or_insert_with(new);
        for (number, (ply, chance)) in game.plies.iter().zip(game.chances()).enumerate() {
            // The search never asks the network about a win by fours.
            if let Some((choice, chance)) = ply.choice.zip(chance).filter(|_| wanted(number))
                && self.vcf.find(grid).is_none()
            {
                samples.push(sample(grid, choice.cell, chance));
            }
            accelerated!(grid.cpu, grid.play(ply.played));
        }
        game.plies.iter().for_each(|_| grid.undo());
    }
}

fn sample(grid: &Grid, best: usize, chance: f32) -> Sample {
    let (layout, mut defences) = (Layout::new(grid.board), Vec::new());
    if grid.faces_a_double() {
        candidates::add(grid, Heat::Any, &mut defences);
    }
    let is_move = |cell| defences.is_empty() || defences.iter().any(|it| it.cell == cell as u16);
    let recent = grid.recent().map(|cell| cell.map(|it| grid.board.cell_at(it.into())));
    let (mut cells, mut hot) = (Vec::with_capacity(grid.shapes().len()), 0);
    for (index, cell) in grid.board.cells().enumerate().filter(|it| grid.lines.is_free(it.0)) {
        let (shapes, mut offsets) = (grid.shapes()[index], [0; RECENT]);
        for (to, from) in offsets.iter_mut().zip(recent) {
            let from = from.unwrap_or(cell);
            let distances =
                [cell.row().abs_diff(from.row()), cell.column().abs_diff(from.column())];
            *to = offset(distances) as u8;
        }
        cells.push(FreeCell {
            place: layout.place(cell.row(), cell.column()) as u16,
            rows: array::from_fn(|direction| row(shapes[direction], direction) as u16),
            offsets: is_move(index).then_some(offsets),
        });
        if shapes.iter().any(|shape| shape.heat() > 0) {
            let last = cells.len() - 1;
            cells.swap(hot, last);
            hot += 1;
        }
    }
    let place = layout.place(best / grid.board.width(), best % grid.board.width()) as u16;
    let best =
        cells.iter().position(|it| it.place == place).filter(|_| chance > 0.0 && is_move(best));
    Sample { layout, mover: grid.mover(), cells, hot, chance, best }
}
