//! What df-pn keeps in its table. Entries hold the whole node, so a hit is never a mistake.

use super::bitboard::Bits;
use super::node::{Node, Terms};
use super::numbers::ProofNumbers;
use crate::budget::Budget;
use crate::solver::runtime;

/// What is known about one node.
#[derive(Clone, Copy, Debug)]
pub struct Known<B> {
    pub numbers: ProofNumbers,
    /// The moves that are still worth a look. After a success, the one that succeeds.
    pub moves: B,
    /// How far the defender is from a pairing.
    pub deficiency: u8,
    /// How many nodes went into this, and so how much it would hurt to lose. Never 0.
    pub work: u16,
}

/// A node and what is known of it, flattened so that three fit in two cache lines.
#[derive(Clone, Copy, Debug)]
struct Entry<B> {
    attacker: B,
    defender: B,
    terms: Terms,
    numbers: ProofNumbers,
    moves: B,
    deficiency: u8,
    work: u16,
    /// The number of the last proof that has dealt with this node, or 0.
    written_in: u8,
}

impl<B: Bits> runtime::Entry for Entry<B> {
    type Key = Node<B>;

    const VACANT: Self = Self {
        attacker: B::EMPTY,
        defender: B::EMPTY,
        terms: Terms { attacker_to_move: false, moves_left: 0 },
        numbers: ProofNumbers::PROVED,
        moves: B::EMPTY,
        deficiency: 0,
        work: 0,
        written_in: 0,
    };

    #[inline(always)]
    fn hash(node: &Node<B>) -> u64 {
        node.hash()
    }

    #[inline(always)]
    fn key(&self) -> Node<B> {
        Node { attacker: self.attacker, defender: self.defender, terms: self.terms }
    }

    #[inline(always)]
    fn worth(&self) -> u32 {
        self.work.into()
    }

    /// Another thread may have settled the node meanwhile.
    #[inline(always)]
    fn merge(&mut self, later: Self) {
        if self.numbers.verdict().is_none() {
            *self = later;
        }
    }
}

/// The table doubles once more than this share of it is in use.
const MOST_LOAD: f32 = 0.4;

pub struct Table<B> {
    entries: runtime::Table<Entry<B>, 3>,
    /// The number of the proof that is being written.
    proof: u8,
}

impl<B: Bits> Table<B> {
    pub fn new(most_bytes: usize) -> Self {
        Self { entries: runtime::Table::new(most_bytes), proof: 1 }
    }

    pub fn grow(&mut self, threads: usize, budget: &Budget) {
        self.entries.grow(threads, budget, |entries| entries.sampled_load() > MOST_LOAD);
    }

    pub fn cede_memory(&mut self) -> usize {
        self.entries.cede_memory()
    }

    #[inline(always)]
    pub fn prefetch(&self, node: &Node<B>) {
        self.entries.prefetch(node);
    }

    #[inline(always)]
    pub fn get(&self, node: &Node<B>) -> Option<Known<B>> {
        self.entries.with(node, |&mut Entry { numbers, moves, deficiency, work, .. }| Known {
            numbers,
            moves,
            deficiency,
            work,
        })
    }

    /// The move by which the side to move is proved to succeed.
    pub fn winning_move(&self, node: &Node<B>) -> Option<usize> {
        self.get(node).filter(|known| known.numbers == ProofNumbers::PROVED)?.moves.first()
    }

    #[inline(always)]
    pub fn put(&self, node: &Node<B>, known: Known<B>) {
        let Node { attacker, defender, terms } = *node;
        let Known { numbers, moves, deficiency, work } = known;
        self.entries.put(Entry {
            attacker,
            defender,
            terms,
            numbers,
            moves,
            deficiency,
            work,
            written_in: 0,
        });
    }

    /// Notes that a proof has dealt with `node`. If that is forgotten, the proof only repeats itself.
    pub fn mark_written(&self, node: &Node<B>) {
        self.entries.with(node, |entry| entry.written_in = self.proof);
    }

    pub fn is_written(&self, node: &Node<B>) -> bool {
        self.entries.with(node, |entry| entry.written_in) == Some(self.proof)
    }

    /// Makes ready for a new proof. A pass through the table would cost more than most pieces do, so
    /// there is one only when the numbers run out.
    pub fn forget_written(&mut self) {
        if self.proof == u8::MAX {
            self.entries.for_each(|entry| entry.written_in = 0);
        }
        self.proof = self.proof % u8::MAX + 1;
    }
}
