//! The search for a win: depth-first, and always into the proof that looks cheapest to finish.
//!
//! It is df-pn with proof numbers only, counted in nodes. The attacker needs one move, so a position
//! costs its cheapest. The defender's moves all have to be beaten, so they add up, and the dearest is
//! tried first as the likeliest to hold. A visit ends when its cost reaches the *limit*, at which
//! some other line has become cheaper. An infinite cost is no disproof, as moves are left out.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::guess::{self, Child};
use super::table::Table;
use super::tuning::*;
use super::walk::Walked;
use super::zone::Zone;
use crate::budget::Budget;
use crate::engine::{Evaluator, Heat, Move, Searcher};
use crate::tactics::Vcf;
use crate::{Player, Position};

pub const PROVED: f32 = 0.0;
pub const HOPELESS: f32 = f32::INFINITY;
/// No line is followed further, which bounds the stack.
const MOST_PLIES: usize = 160;
/// Stands for a pass among the defender's moves.
const PASS: usize = usize::MAX;
const NODES_PER_REPORT: u64 = 64;

/// What one thread keeps from round to round.
pub struct Scratch {
    pub state: Evaluator<'static>,
    pub vcf: Vcf,
    pub searcher: Searcher,
    pub walked: HashMap<u128, Walked>,
    pub most_walked: usize,
}

impl Scratch {
    /// Enough for the state, its stack and a few zones.
    pub const LEAST_BYTES: usize = 2 << 20;

    pub fn new(position: &Position, bytes: usize) -> Self {
        // A map has room to spare, and more while it grows.
        let each = 4 * size_of::<(u128, Walked)>() + position.board().cell_count();
        let half = bytes.saturating_sub(Self::LEAST_BYTES) / 2;
        Self {
            state: Evaluator::trained(position.board()),
            searcher: Searcher::new(half),
            vcf: Vcf::default(),
            walked: HashMap::new(),
            most_walked: (half / each).max(256),
        }
    }
}

pub struct Search<'a> {
    pub scratch: &'a mut Scratch,
    attacker: Player,
    pub table: &'a Table,
    pub budget: &'a Budget,
    /// Set when any thread has ended the round.
    pub over: &'a AtomicBool,
    pub is_shared: bool,
    pub nodes: u64,
    /// The count of nodes at which every visit returns.
    pub last_node: u64,
    /// The same, but visits return only as far as the position that set it.
    pause: u64,
    pub ply: usize,
    /// How many times the defender has passed in this line.
    pub passes: usize,
    pub children: Vec<Child>,
    pub moves: Vec<Move>,
}

impl<'a> Search<'a> {
    pub fn new(
        scratch: &'a mut Scratch,
        position: &Position,
        attacker: Player,
        table: &'a Table,
        budget: &'a Budget,
        over: &'a AtomicBool,
    ) -> Self {
        scratch.state.set_up(position);
        Self {
            scratch,
            attacker,
            table,
            budget,
            over,
            is_shared: false,
            nodes: 0,
            last_node: u64::MAX,
            pause: u64::MAX,
            ply: 0,
            passes: 0,
            children: Vec::new(),
            moves: Vec::new(),
        }
    }

    /// Searches until the last node. Returns the attacker's move, if it is to move, and the cost.
    pub fn root(&mut self) -> (usize, f32) {
        match self.table.get(self.key()) {
            Some(known) if known.cost == PROVED => (known.best.into(), PROVED),
            _ if self.scratch.state.grid.mover() == self.attacker => self.best_attack(HOPELESS),
            _ => (0, self.defend(HOPELESS)),
        }
    }

    pub fn is_proved(&self) -> bool {
        self.table.get(self.key()).is_some_and(|known| known.cost == PROVED)
    }

    pub fn is_over(&self) -> bool {
        self.over.load(Relaxed) || self.budget.check().is_err()
    }

    /// Makes a position's key differ with the attacker.
    pub fn salted(&self, key: u128) -> u128 {
        key ^ self.attacker as u128
    }

    pub fn key(&self) -> u128 {
        self.salted(self.scratch.state.grid.key())
    }

    fn spent(&self, key: u128) -> f32 {
        self.table.get(key).map_or(0.0, |known| known.spent)
    }

    pub fn is_stopped(&self) -> bool {
        self.nodes >= self.last_node.min(self.pause)
    }

    pub fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_REPORT)
            && (self.budget.spend(NODES_PER_REPORT).is_err() || self.over.load(Relaxed))
        {
            self.last_node = 0;
        }
    }

    /// Searches a position with the attacker to move.
    fn attack(&mut self, limit: f32) -> f32 {
        self.best_attack(limit).1
    }

    /// Starts afresh each time that the nodes spent here have doubled, since the advice may change.
    fn best_attack(&mut self, limit: f32) -> (usize, f32) {
        let (key, pause) = (self.key(), self.pause);
        loop {
            let (before, spent) = (self.nodes, self.spent(key));
            self.pause = pause.min(before + spent.max(NODES_WORTH_ADVICE) as u64);
            let (cell, cost) = self.choose_attack(limit, spent);
            self.pause = pause;
            self.table.store(key, cost, cell, self.nodes - before);
            if cost == PROVED || cost >= limit || self.is_stopped() {
                return (cell, cost);
            }
        }
    }

    /// Searches a position with the defender to move.
    fn defend(&mut self, limit: f32) -> f32 {
        let (key, before) = (self.key(), self.nodes);
        let mut cost = self.beat_defences(limit);
        if cost > PROVED {
            cost = cost.max(LEAST_SHARE_LEFT * (self.spent(key) + (self.nodes - before) as f32));
        }
        self.table.store(key, cost, 0, self.nodes - before);
        cost
    }

    fn choose_attack(&mut self, limit: f32, spent: f32) -> (usize, f32) {
        self.count_node();
        let Scratch { state, vcf, .. } = self.scratch;
        let (own, other) = state.grid.both_threats();
        if let Some(five) = own.five {
            return (five.into(), PROVED);
        } else if other.second_five.is_some() || self.ply >= MOST_PLIES {
            return (0, HOPELESS);
        } else if let Some(block) = other.five {
            return (block.into(), self.after(block.into(), limit, Self::defend));
        } else if let Some(fours) = vcf.find(&mut state.grid) {
            return (fours[fours.len() - 1].into(), PROVED);
        }
        let from = self.children.len();
        guess::attacks(state, &mut self.moves, &mut self.children);
        self.take_advice(from, spent);
        let found = loop {
            let (mut best, mut least, mut second) = (from, HOPELESS, HOPELESS);
            for (index, child) in self.children.iter().enumerate().skip(from) {
                second = second.min(least.max(child.cost));
                if child.cost < least {
                    (best, least) = (index, child.cost);
                }
            }
            let cell = self.children.get(best).map_or(0, |child| child.cell);
            if least == PROVED || least >= limit || self.is_stopped() {
                break (cell, least);
            }
            let doubt = self.children[best].doubt;
            // A little is added, lest rounding leave no room to search.
            let limit = (limit.min(second * PERSISTENCE) / doubt) * 1.001;
            self.children[best].cost = doubt * self.after(cell, limit, Self::defend);
        };
        self.children.truncate(from);
        found
    }

    fn beat_defences(&mut self, limit: f32) -> f32 {
        self.count_node();
        let Scratch { state, vcf, .. } = self.scratch;
        let (own, other) = state.grid.both_threats();
        if own.five.is_some() || state.grid.is_full() {
            return HOPELESS;
        } else if other.second_five.is_some() {
            return PROVED;
        } else if let Some(block) = other.five {
            return self.after(block.into(), limit, Self::attack);
        } else if vcf.find(&mut state.grid).is_some() {
            return HOPELESS;
        }
        let from = self.children.len();
        let mut is_zoned = self.list_defences();
        let cost = loop {
            let children = &self.children[from..];
            let total: f32 = children.iter().map(|child| child.cost).sum();
            if !is_zoned && children[0].cost == PROVED && !self.is_stopped() {
                self.children.truncate(from);
                is_zoned = self.list_defences();
                continue;
            }
            // Until the pass has been beaten, it is not known how many moves there are.
            let total = total + if is_zoned { 0.0 } else { UNLISTED_COST };
            if total == PROVED || total >= limit || self.is_stopped() {
                break total;
            }
            let next = from + self.hardest(from);
            let Child { cell, cost, .. } = self.children[next];
            let share = (limit - (total - cost)).max(cost * 1.01);
            self.children[next].cost = self.after_marked(cell, share);
        };
        self.children.truncate(from);
        cost
    }

    /// Lists the moves that the win after a pass does not answer, and returns true. If there is no
    /// such win yet, it lists the pass and then the likeliest moves.
    fn list_defences(&mut self) -> bool {
        let from = self.children.len();
        let zone = self.zone_of_the_pass();
        let state = &self.scratch.state;
        self.moves.clear();
        match &zone {
            Some(zone) => self
                .moves
                .extend(zone.defences(&state.grid, self.may_mirror()).into_iter().map(Move::at)),
            None => {
                state.add_candidates(Heat::Warm, &mut self.moves);
                self.moves.sort_unstable_by(|a, b| b.logit.total_cmp(&a.logit));
                self.moves.truncate(EARLY_DEFENCES);
                self.children.push(Child { cell: PASS, cost: 0.0, doubt: 1.0 });
            }
        }
        guess::defences(state, &mut self.moves, &mut self.children);
        if zone.is_none() {
            let children = &mut self.children[from..];
            children.iter_mut().for_each(|child| child.cost *= EARLY_DEFENCE_FACTOR);
            children[0].cost =
                1.0 + PASS_SHARE * children.iter().map(|child| child.cost).sum::<f32>();
        }
        for child in &self.children[from..] {
            self.table.prefetch(self.key_after(child.cell));
        }
        for index in from..self.children.len() {
            if let Some(known) = self.table.get(self.key_after(self.children[index].cell)) {
                self.children[index].cost = known.cost;
            }
        }
        zone.is_some()
    }

    fn zone_of_the_pass(&mut self) -> Option<Zone> {
        self.with_move(PASS, |search| {
            let Scratch { state, vcf, .. } = search.scratch;
            if let Some(fours) = vcf.find_shortest(&mut state.grid) {
                return Some(Zone::of_a_forced_win(&mut state.grid, &fours));
            }
            search.is_proved().then(|| search.walk_attack(None).ok())?
        })
    }

    /// Whether to leave out moves that mirror others. That makes a zone useless, but only the
    /// positions after a pass need one.
    pub fn may_mirror(&self) -> bool {
        self.passes == 0
    }

    /// The dearest child past `from`, preferring those that no other thread is in.
    fn hardest(&self, from: usize) -> usize {
        let priority = |child: &Child| {
            let is_busy = self.is_shared
                && child.cost > PROVED
                && self
                    .table
                    .get(self.key_after(child.cell))
                    .is_some_and(|known| known.visitors > 0);
            if is_busy { child.cost * 1e-6 } else { child.cost }
        };
        let priorities = self.children[from..].iter().map(priority).enumerate();
        priorities.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |best| best.0)
    }

    /// Searches a move of the defender's, and lets the other threads know.
    fn after_marked(&mut self, cell: usize, limit: f32) -> f32 {
        if !self.is_shared {
            return self.after(cell, limit, Self::attack);
        }
        let key = self.key_after(cell);
        self.table.visit(key, 1);
        let cost = self.after(cell, limit, Self::attack);
        self.table.visit(key, -1);
        cost
    }

    fn after(&mut self, cell: usize, limit: f32, visit: fn(&mut Self, f32) -> f32) -> f32 {
        match self.table.get(self.key_after(cell)) {
            Some(known) if known.cost == PROVED || known.cost >= limit => known.cost,
            _ => self.with_move(cell, |search| visit(search, limit)),
        }
    }

    fn key_after(&self, cell: usize) -> u128 {
        let state = &self.scratch.state;
        self.salted(if cell == PASS {
            state.grid.key_after_a_pass()
        } else {
            state.grid.key_after(cell)
        })
    }

    pub fn with_pass<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.with_move(PASS, work)
    }

    pub fn with_move<T>(&mut self, cell: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        let is_pass = usize::from(cell == PASS);
        if cell == PASS {
            self.scratch.state.pass()
        } else {
            self.scratch.state.play(cell)
        }
        (self.ply, self.passes) = (self.ply + 1, self.passes + is_pass);
        let result = work(self);
        (self.ply, self.passes) = (self.ply - 1, self.passes - is_pass);
        self.scratch.state.undo();
        result
    }
}
