//! Writing one defence as the answer to several attacks.

use std::io;

use super::ProofError;
use super::text::ProofText;
use crate::solver::bitboard::Bits;
use crate::solver::node::Node;
use crate::solver::prune::{self, Defence, Restraint, Walk};

/// Writes the case for the `attack` that led to `node`, if its defence holds against some of the
/// `others` too. Returns those.
pub fn write_case<B: Bits>(
    walk: &mut Walk<B>,
    attack: usize,
    node: &Node<B>,
    others: B,
    text: &mut ProofText,
) -> Result<B, ProofError> {
    // Pairs against the others may use the attack's cell only if it is left off the checker's board.
    // Threats may play out differently without that mark, but a pairing cannot.
    walk.attack = (others.any() && pairs_at_once(walk, node)).then_some(attack);
    let alike = walk.refuted_alike(node, others);
    if alike.any() {
        text.shared_case(walk.attack.is_none().then_some(attack));
        write_defence(walk, node, alike, text)?;
    }
    Ok(alike)
}

fn pairs_at_once<B: Bits>(walk: &mut Walk<B>, node: &Node<B>) -> bool {
    let Some(Defence::Move(cell)) = walk.defence(node) else { return false };
    matches!(walk.restraint(&walk.child(node, cell)), Some(Restraint::Pairing))
}

/// Ends the line with the defence at `node`, which the walk has shown to hold against all `attacks`.
fn write_defence<B: Bits>(
    walk: &mut Walk<B>,
    node: &Node<B>,
    attacks: B,
    text: &mut ProofText,
) -> Result<(), ProofError> {
    let geometry = walk.geometry;
    let Defence::Move(cell) = walk.defence(node).expect("it has been walked") else {
        text.word("wins");
        text.cells(prune::winning_sequence(geometry, node).expect("it has been walked"));
        return Ok(text.end_line()?);
    };
    text.cell(cell);
    let node = walk.child(node, cell);
    match walk.restraint(&node) {
        Some(Restraint::Pairing) => write_pairings(walk, attacks, text)?,
        Some(Restraint::Threat { replies, .. }) => {
            text.word("(");
            text.end_line()?;
            for reply in replies.cells() {
                text.cell(reply);
                write_defence(walk, &walk.child(&node, reply), attacks, text)?;
            }
            text.close_list(prune::winning_sequence(geometry, &node.passed()))?;
        }
        None => return Err(walk.budget.check().expect_err("it has been walked").into()),
    }
    Ok(())
}

/// Writes pairings until each of the `attacks` is on a cell that one of them does without.
fn write_pairings<B: Bits>(walk: &mut Walk<B>, attacks: B, text: &mut ProofText) -> io::Result<()> {
    let mut uncovered = attacks & text.pairs::<B>(walk.pairing.pairs());
    // Only for its effect: the further pairings may then use the cell that the attack gives back.
    walk.pairing.zone(walk.geometry, walk.attack);
    while let Some(cell) = uncovered.first() {
        text.word("or");
        text.end_line()?;
        uncovered &= text.pairs(walk.pairing.pairs_without(cell));
    }
    text.end_line()
}
