//! The top of the proof: which pieces are wanted, given what the folder holds.
//!
//! It is a proof-number search whose leaves are tries, and whose costs are counted in tries. It keeps
//! nothing that the folder lacks, so it is the same after a restart.

use std::collections::HashMap;

use super::finding::Verdict;
use super::folder::Folder;
use super::list::{self, Cases};
use super::piece::{Aim, Piece};
use crate::solver::Solver;
use crate::solver::attack::Zone;
use crate::solver::proof::first_line;

pub const PROVED: f32 = 0.0;
const FAILED: f32 = f32::INFINITY;
/// Most pieces turn out to be easy.
const UNTRIED: f32 = 0.01;
/// What a list costs for being open at all.
pub const OPEN_LIST: f32 = 1.0;
/// Weights multiply from ply to ply, and must never reach the cost of a failure.
const DEAREST: f32 = 1e20;
/// However near its end a list looks, it costs at least this share of what it has taken.
const LEAST_SHARE_LEFT: f32 = 0.2;

/// How many times dearer than it looks any choice but the first is taken to be. A defence that fails
/// is refuted, where an attack only grows dear, so it is given longer.
fn loyalty(aim: Aim) -> f32 {
    if aim == Aim::Hold { 16.0 } else { 2.0 }
}

/// An index of [`Tree::nodes`].
pub type Id = usize;

/// What a proof may still cost, and the nodes that have gone into it.
#[derive(Clone, Copy)]
pub struct Standing {
    pub cost: f32,
    pub spent: u64,
}

impl Standing {
    pub fn is_proved(self) -> bool {
        self.cost == PROVED
    }

    fn is_settled(self) -> bool {
        self.cost == PROVED || self.cost == FAILED
    }
}

/// A position with the hero to move.
pub struct Node {
    pub piece: Piece,
    pub name: String,
    pub standing: Standing,
    /// Once it is proved.
    pub zone: Zone,
    /// The hero's moves, the best first, if the piece has been split.
    pub choices: Vec<Choice>,
    /// The piece's own try.
    tried: u64,
    /// The last pass over the tree that brought its standing up to date.
    pass: u64,
}

pub struct Choice {
    pub cell: usize,
    weight: f32,
    /// It is made when the move first looks best.
    pub list: Option<List>,
}

impl Choice {
    fn cost(&self) -> f32 {
        self.weight * self.list.as_ref().map_or(OPEN_LIST, |list| list.standing.cost)
    }
}

/// A position with the rival to move.
pub struct List {
    pub start: Piece,
    /// The attack beats a pass first, and only then knows the cases.
    pub pass: Option<Id>,
    pub cases: Option<Vec<(usize, Id)>>,
    pub standing: Standing,
}

impl List {
    pub fn children(&self) -> impl Iterator<Item = Id> {
        self.pass.into_iter().chain(self.cases.iter().flatten().map(|case| case.1))
    }
}

pub struct Tree {
    pub folder: Folder,
    pub nodes: Vec<Node>,
    /// Lists moves, and never searches.
    pub solver: Solver,
    ids: HashMap<String, Id>,
    nodes_in_a_try: u64,
    pass: u64,
}

impl Tree {
    pub fn new(folder: Folder, nodes_in_a_try: u64) -> Self {
        let solver = Solver::new().with_memory_mb(0);
        Self { folder, nodes: Vec::new(), solver, ids: HashMap::new(), nodes_in_a_try, pass: 1 }
    }

    pub fn node(&mut self, piece: Piece) -> Id {
        let name = piece.name();
        if !self.ids.contains_key(&name) {
            self.ids.insert(name.clone(), self.nodes.len());
            self.nodes.push(self.recall(piece));
        }
        self.ids[&name]
    }

    /// Takes in what the folder has learnt of a piece that was [awaited](Self::awaits).
    pub fn update(&mut self, name: &str) {
        let id = self.ids[name];
        self.nodes[id] = self.recall(self.nodes[id].piece.clone());
        self.pass += 1;
    }

    pub fn awaits(&self, name: &str) -> bool {
        let node = self.ids.get(name).map(|&id| &self.nodes[id]);
        node.is_some_and(|node| node.choices.is_empty() && !node.standing.is_settled())
    }

    /// The piece as the folder has it.
    fn recall(&self, piece: Piece) -> Node {
        let (name, board) = (piece.name(), piece.board());
        let (attempt, claim) =
            (self.folder.tries.get(&name), first_line(piece.position(), piece.claim()));
        let (mut cost, mut moves) = match attempt.map(|it| &it.verdict) {
            Some(Verdict::Split(moves)) if !moves.is_empty() => (OPEN_LIST, moves.clone()),
            Some(Verdict::Split(_) | Verdict::Failed) => (FAILED, Vec::new()),
            Some(Verdict::Proved) | None => (UNTRIED, Vec::new()),
        };
        let mut zone = Zone::whole(board);
        match self.folder.gist(&piece).filter(|gist| gist.first_line == claim) {
            // It was joined before. Its move is right, but the pieces that it rests on may be damaged.
            Some(gist) if gist.rests_on_pieces => {
                moves.iter_mut().for_each(|other| other.1 *= 1e6);
                moves.splice(..0, gist.first_move.map(|cell| (cell, 1.0)));
                cost = OPEN_LIST;
            }
            Some(gist) => {
                zone = Zone::from_digits(board, &gist.tolerances).unwrap_or(zone);
                (cost, moves) = (PROVED, Vec::new());
            }
            None => {}
        }
        moves.retain(|&(cell, _)| board.contains(cell));
        let choice = |(rank, (cell, weight)): (usize, (_, f32))| Choice {
            cell: board.index_of(cell),
            weight: if rank == 0 { weight } else { weight * loyalty(piece.aim) },
            list: None,
        };
        let choices = moves.into_iter().enumerate().map(choice).collect();
        let tried = attempt.map_or(0, |it| it.nodes);
        Node {
            piece,
            name,
            standing: Standing { cost, spent: tried },
            zone,
            choices,
            tried,
            pass: 0,
        }
    }

    pub fn list(&mut self, start: Piece) -> List {
        let mut list = List {
            start,
            pass: None,
            cases: None,
            standing: Standing { cost: OPEN_LIST, spent: 0 },
        };
        if list.start.aim.is_for_the_attack() {
            list.pass = list.start.after(None).map(|piece| self.node(piece));
        } else {
            let cases = list::all_cases(&mut self.solver, &list.start);
            self.add_cases(&mut list, cases);
        }
        list
    }

    fn add_cases(&mut self, list: &mut List, cases: Cases) {
        let Some(cases) = cases else { return list.standing.cost = FAILED };
        list.cases =
            Some(cases.into_iter().map(|(cell, piece)| (cell, self.node(piece))).collect());
    }

    /// Brings a node's standing up to date, and its best choice to the front.
    pub fn weigh(&mut self, id: Id) -> Standing {
        let node = &mut self.nodes[id];
        if node.standing.is_settled() || node.choices.is_empty() || node.pass == self.pass {
            return node.standing;
        }
        let mut choices = std::mem::take(&mut node.choices);
        choices.iter_mut().flat_map(|it| &mut it.list).for_each(|list| self.weigh_list(list));
        let cost = loop {
            choices.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
            let best = &mut choices[0];
            if best.list.is_some() || best.cost() == FAILED {
                break best.cost();
            }
            match self.nodes[id].piece.after(Some(best.cell)) {
                Some(start) => {
                    let list = best.list.insert(self.list(start));
                    self.weigh_list(list);
                }
                None => best.weight = FAILED,
            }
        };
        let below: u64 = choices.iter().flat_map(|it| &it.list).map(|it| it.standing.spent).sum();
        let zone = (cost == PROVED).then(|| self.zone_of(&choices[0])).flatten();
        let node = &mut self.nodes[id];
        (node.choices, node.pass) = (choices, self.pass);
        node.standing = Standing { cost, spent: node.tried.saturating_add(below) };
        node.zone = zone.unwrap_or_else(|| Zone::whole(node.piece.board()));
        node.standing
    }

    pub fn weigh_list(&mut self, list: &mut List) {
        if let Some(pass) =
            list.pass.filter(|_| list.cases.is_none() && !list.standing.is_settled())
            && self.weigh(pass).is_proved()
        {
            let cases = list::cases_in(&mut self.solver, &list.start, &self.nodes[pass].zone);
            self.add_cases(list, cases);
        }
        if list.standing.is_settled() {
            return;
        }
        let (mut cost, mut spent) = (PROVED, 0);
        for child in list.children().map(|id| self.weigh(id)) {
            (cost, spent) = (cost + child.cost, child.spent.saturating_add(spent));
        }
        if cost > PROVED && cost < FAILED {
            let tries = spent as f32 / self.nodes_in_a_try as f32;
            cost = (OPEN_LIST + cost).max(LEAST_SHARE_LEFT * tries).min(DEAREST);
        }
        list.standing = Standing { cost, spent };
    }

    /// For a choice that is proved, if its piece needs one.
    fn zone_of(&self, Choice { cell, list, .. }: &Choice) -> Option<Zone> {
        let list = list.as_ref().filter(|list| list.start.aim.needs_a_zone())?;
        let threat = self.nodes[list.pass?].zone.clone();
        let mut zone = threat.after_a_move(list.start.root().pass(), list.start.board());
        list.cases.iter().flatten().for_each(|&(_, case)| zone.join(&self.nodes[case].zone));
        zone.need(*cell);
        Some(zone)
    }

    /// Adds the untried pieces of the cheapest strategy. The dearest come first, as the likeliest to
    /// fail.
    pub fn add_wanted(
        &self,
        ids: impl Iterator<Item = Id>,
        met: &mut [bool],
        wanted: &mut Vec<Id>,
    ) {
        let mut open: Vec<Id> = ids.filter(|&id| !self.nodes[id].standing.is_settled()).collect();
        open.sort_by(|&a, &b| self.nodes[b].standing.cost.total_cmp(&self.nodes[a].standing.cost));
        for id in open {
            match self.nodes[id].choices.first() {
                _ if std::mem::replace(&mut met[id], true) => {}
                Some(best) => {
                    self.add_wanted(best.list.iter().flat_map(List::children), met, wanted)
                }
                None => wanted.push(id),
            }
        }
    }
}
