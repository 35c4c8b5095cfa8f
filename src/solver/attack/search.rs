//! The search for a win: depth-first, and always into the proof that looks cheapest to finish.
//!
//! It is df-pn with proof numbers only, counted in nodes. The attacker needs one move, so a position
//! costs its cheapest. The defender's moves all have to be beaten, so they add up, and the dearest is
//! tried first as the likeliest to hold. A visit ends when its cost reaches the *limit*, at which
//! some other line has become cheaper. An infinite cost is no disproof, as moves are left out.

use super::advice::Adviser;
use super::guess::{self, Child};
use super::line::{Line, PASS, Root};
use super::table::{HOPELESS, PROVED, Table};
use super::tuning::*;
use super::walk::{self, Guide, Halt};
use super::walked::Walked;
use super::zone::Zone;
use crate::Board;
use crate::engine::{Heat, Move, Searcher};
use crate::solver::runtime::Meter;

/// No line is followed further, which bounds the stack.
const MOST_PLIES: usize = 160;

/// What one thread keeps from round to round.
pub struct Scratch {
    line: Line,
    searcher: Searcher,
    walked: Walked,
}

impl Scratch {
    /// Enough for the line, its stack and a few zones.
    pub const LEAST_BYTES: usize = 2 << 20;

    pub fn new(board: Board, bytes: usize) -> Self {
        let half = bytes.saturating_sub(Self::LEAST_BYTES) / 2;
        Self {
            line: Line::new(board),
            searcher: Searcher::new(half),
            walked: Walked::new(board, half),
        }
    }
}

/// One thread's search.
pub struct Search<'a> {
    line: &'a mut Line,
    adviser: Adviser<'a>,
    walked: &'a mut Walked,
    table: &'a Table,
    pub meter: Meter<'a>,
    /// The count of nodes at which visits return, as far as the position that set it.
    pause: u64,
    /// The children of every position in the line, end to end.
    children: Vec<Child>,
    moves: Vec<Move>,
}

impl<'a> Search<'a> {
    pub fn new(
        Scratch { line, searcher, walked }: &'a mut Scratch,
        root: Root,
        table: &'a Table,
        meter: Meter<'a>,
    ) -> Self {
        line.start_at(root);
        let adviser = Adviser { searcher, table, budget: meter.budget() };
        let (children, moves) = (Vec::new(), Vec::new());
        Self { line, adviser, walked, table, meter, pause: u64::MAX, children, moves }
    }

    /// Searches until the meter calls. Returns the attacker's move, if it is to move, and the cost.
    pub fn root(&mut self) -> (usize, f32) {
        match self.table.get(self.line.key()) {
            Some(known) if known.cost == PROVED => (known.best.into(), PROVED),
            _ if self.line.is_attackers_turn() => self.best_attack(HOPELESS),
            _ => (0, self.defend(HOPELESS)),
        }
    }

    pub fn is_proved(&self) -> bool {
        self.table.is_proved(self.line.key())
    }

    /// The attacker's moves at the root, and what the search so far and the engine make of them.
    pub fn attacks(&mut self) -> Vec<Child> {
        let mut attacks = Vec::new();
        match self.line.grid().both_threats().1.five {
            Some(block) => attacks.push(Child { cell: block.into(), cost: 1.0, doubt: 1.0 }),
            None => guess::attacks(self.line, &mut self.moves, &mut attacks),
        }
        attacks.retain(|attack| !self.line.rim.has(attack.cell));
        let spent = self.spent(self.line.key());
        self.adviser.weigh(self.line, &mut attacks, spent);
        for Child { cell, cost, doubt } in &mut attacks {
            *cost = self.table.get(self.line.key_after(*cell)).map_or(*cost, |it| *doubt * it.cost);
        }
        self.adviser.rank(self.line, &mut attacks, spent);
        attacks
    }

    /// The defender's moves at the root that a win with this zone does not answer, the likeliest
    /// first. There is no list if one is on the rim.
    pub fn defences(&mut self, zone: &Zone) -> Option<Vec<usize>> {
        let cells = zone.defences(self.line.grid(), !self.line.needs_a_zone());
        let mut moves: Vec<Move> = cells.into_iter().map(Move::at).collect();
        self.line.evaluator.rate(&mut moves);
        moves.sort_by(|a, b| b.logit.total_cmp(&a.logit));
        moves.iter().map(|it| Some(it.cell.into()).filter(|&it| !self.line.rim.has(it))).collect()
    }

    fn spent(&self, key: u128) -> f32 {
        self.table.get(key).map_or(0.0, |known| known.spent)
    }

    fn is_stopped(&self) -> bool {
        self.meter.nodes() >= self.pause || self.meter.should_return()
    }

    /// Searches a position with the attacker to move.
    fn attack(&mut self, limit: f32) -> f32 {
        self.best_attack(limit).1
    }

    /// Starts afresh each time that the nodes spent here have doubled, since the advice may change.
    fn best_attack(&mut self, limit: f32) -> (usize, f32) {
        let (key, pause) = (self.line.key(), self.pause);
        loop {
            let (before, spent) = (self.meter.nodes(), self.spent(key));
            self.pause = pause.min(before + spent.max(NODES_WORTH_ADVICE) as u64);
            let (cell, cost) = self.choose_attack(limit, spent);
            self.pause = pause;
            self.table.store(key, cost, cell, self.meter.nodes() - before);
            if cost == PROVED || cost >= limit || self.is_stopped() {
                return (cell, cost);
            }
        }
    }

    /// Searches a position with the defender to move.
    fn defend(&mut self, limit: f32) -> f32 {
        let (key, before) = (self.line.key(), self.meter.nodes());
        let mut cost = self.beat_defences(limit);
        if cost > PROVED {
            cost = cost
                .max(LEAST_SHARE_LEFT * (self.spent(key) + (self.meter.nodes() - before) as f32));
        }
        self.table.store(key, cost, 0, self.meter.nodes() - before);
        cost
    }

    fn choose_attack(&mut self, limit: f32, spent: f32) -> (usize, f32) {
        self.meter.count_node();
        let (own, other) = self.line.grid().both_threats();
        if let Some(five) = own.five {
            return (five.into(), PROVED);
        } else if other.second_five.is_some() || self.line.plies() >= MOST_PLIES {
            return (0, HOPELESS);
        } else if let Some(block) = other.five {
            return (block.into(), self.after(block.into(), limit, Self::defend));
        } else if let Some(fours) = self.line.fours() {
            return (fours[fours.len() - 1].into(), PROVED);
        }
        let from = self.children.len();
        guess::attacks(self.line, &mut self.moves, &mut self.children);
        self.adviser.weigh(self.line, &mut self.children[from..], spent);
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
            let limit = (limit.min(second * PERSISTENCE) / doubt) * ROUNDING_SLACK;
            self.children[best].cost = doubt * self.after(cell, limit, Self::defend);
        };
        self.children.truncate(from);
        found
    }

    fn beat_defences(&mut self, limit: f32) -> f32 {
        self.meter.count_node();
        let (own, other) = self.line.grid().both_threats();
        if own.five.is_some() || self.line.grid().is_full() || self.line.is_hemmed_in() {
            return HOPELESS;
        } else if other.second_five.is_some() {
            return PROVED;
        } else if let Some(block) = other.five {
            return self.after(block.into(), limit, Self::attack);
        } else if self.line.fours().is_some() {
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
            let share = (limit - (total - cost)).max(cost * LEAST_PROGRESS);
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
        let needs_a_zone = self.line.needs_a_zone();
        let Line { evaluator, rim, .. } = self.line;
        self.moves.clear();
        match &zone {
            Some(zone) => self
                .moves
                .extend(zone.defences(&evaluator.grid, !needs_a_zone).into_iter().map(Move::at)),
            None => {
                evaluator.add_candidates(Heat::Warm, &mut self.moves);
                self.moves.retain(|it| !rim.has(it.cell.into()));
                self.moves.sort_unstable_by(|a, b| b.logit.total_cmp(&a.logit));
                self.moves.truncate(EARLY_DEFENCES);
                self.children.push(Child { cell: PASS, cost: 0.0, doubt: 1.0 });
            }
        }
        guess::defences(evaluator, &mut self.moves, &mut self.children);
        if zone.is_none() {
            let children = &mut self.children[from..];
            children.iter_mut().for_each(|child| child.cost *= EARLY_DEFENCE_FACTOR);
            children[0].cost =
                1.0 + PASS_SHARE * children.iter().map(|child| child.cost).sum::<f32>();
        }
        for child in &self.children[from..] {
            self.table.prefetch(self.line.key_after(child.cell));
        }
        for index in from..self.children.len() {
            if let Some(known) = self.table.get(self.line.key_after(self.children[index].cell)) {
                self.children[index].cost = known.cost;
            }
        }
        zone.is_some()
    }

    fn zone_of_the_pass(&mut self) -> Option<Zone> {
        self.with_move(PASS, |search| {
            if let Some(fours) = search.line.fewest_fours() {
                return Some(Zone::of_a_forced_win(&mut search.line.evaluator.grid, &fours));
            }
            search.is_proved().then(|| walk::zone_after_a_pass(search).ok())?
        })
    }

    /// The dearest child past `from`, preferring those that no other thread is in.
    fn hardest(&self, from: usize) -> usize {
        let priority = |child: &Child| {
            let is_busy = self.meter.is_shared()
                && child.cost > PROVED
                && self
                    .table
                    .get(self.line.key_after(child.cell))
                    .is_some_and(|known| known.visitors > 0);
            if is_busy { child.cost * BUSY_PRIORITY } else { child.cost }
        };
        let priorities = self.children[from..].iter().map(priority).enumerate();
        priorities.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |best| best.0)
    }

    /// Searches a move of the defender's, and lets the other threads know.
    fn after_marked(&mut self, cell: usize, limit: f32) -> f32 {
        if !self.meter.is_shared() {
            return self.after(cell, limit, Self::attack);
        }
        let key = self.line.key_after(cell);
        self.table.visit(key, 1);
        let cost = self.after(cell, limit, Self::attack);
        self.table.visit(key, -1);
        cost
    }

    fn after(&mut self, cell: usize, limit: f32, visit: fn(&mut Self, f32) -> f32) -> f32 {
        match self.table.get(self.line.key_after(cell)) {
            _ if cell != PASS && self.line.rim.has(cell) => HOPELESS,
            Some(known) if known.cost == PROVED || known.cost >= limit => known.cost,
            _ => self.with_move(cell, |search| visit(search, limit)),
        }
    }

    fn with_move<T>(&mut self, cell: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        self.line.play(cell);
        let result = work(self);
        self.line.undo(cell);
        result
    }
}

impl Guide for Search<'_> {
    fn line(&mut self) -> &mut Line {
        self.line
    }

    fn walked(&mut self) -> &mut Walked {
        self.walked
    }

    fn spend_node(&mut self) -> Result<(), Halt> {
        self.meter.count_node();
        if self.is_stopped() { Err(Halt::Stopped) } else { Ok(()) }
    }

    /// Where the table has forgotten the move, it is searched for again.
    fn winning_move(&mut self) -> Result<usize, Halt> {
        match self.root() {
            (cell, PROVED) => Ok(cell),
            (_, HOPELESS) => Err(Halt::Astray),
            _ => Err(Halt::Stopped),
        }
    }
}
