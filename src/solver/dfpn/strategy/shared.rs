//! Writing one defence as the answer to several attacks.

use std::io;

use crate::solver::dfpn::bitboard::{Bits, Geometry};
use crate::solver::dfpn::node::Node;
use crate::solver::dfpn::prune::{self, Defence, Restraint, Walk};
use crate::solver::proof::{Head, ProofError, Reason, Step, Writer};

/// Writes the case for the `attack` that led to `node`, if its defence holds against some of the
/// `others` too. Returns those.
pub fn write_case<B: Bits>(
    walk: &mut Walk<B>,
    attack: usize,
    node: &Node<B>,
    others: B,
    writer: &mut Writer,
) -> Result<B, ProofError> {
    // Pairs against the others may use the attack's cell only if it is left off the checker's board.
    // Threats may play out differently without that mark, but a pairing cannot.
    walk.attack = (others.any() && pairs_at_once(walk, node)).then_some(attack);
    let alike = walk.refuted_alike(node, others);
    if alike.any() {
        let head = Head::Shared(walk.attack.is_none().then_some(attack));
        write_defence(walk, head, node, alike, writer)?;
    }
    Ok(alike)
}

fn pairs_at_once<B: Bits>(walk: &mut Walk<B>, node: &Node<B>) -> bool {
    let Some(Defence::Move(cell)) = walk.defence(node) else { return false };
    matches!(walk.restraint(&walk.child(node, cell)), Some(Restraint::Pairing))
}

/// Answers `head` with the defence at `node`, which the walk has shown to hold against all `attacks`.
fn write_defence<B: Bits>(
    walk: &mut Walk<B>,
    head: Head,
    node: &Node<B>,
    attacks: B,
    writer: &mut Writer,
) -> Result<(), ProofError> {
    let Defence::Move(cell) = walk.defence(node).expect("it has been walked") else {
        let threats = prune::winning_sequence(walk.geometry, node).expect("it has been walked");
        return Ok(writer.write(Step::Wins { head, threats })?);
    };
    let (node, step) =
        (walk.child(node, cell), |reason| Step::Reply { head, cell: Some(cell), reason });
    match walk.restraint(&node) {
        Some(Restraint::Pairing) => writer.write(step(pairings(walk, attacks)))?,
        Some(Restraint::Threat { replies, .. }) => {
            writer.write(step(Reason::List))?;
            for reply in replies.cells() {
                write_defence(walk, Head::Move(reply), &walk.child(&node, reply), attacks, writer)?;
            }
            close_list(walk.geometry, &node, writer)?;
        }
        None => return Err(walk.budget.check().expect_err("it has been walked").into()),
    }
    Ok(())
}

/// Enough pairings for each of the `attacks` to be on a cell that one of them does without.
fn pairings<B: Bits>(walk: &mut Walk<B>, attacks: B) -> Reason {
    let cells = |pairs: &[[usize; 2]]| B::of(pairs.iter().flatten().copied());
    let mut pairings = vec![walk.pairing.pairs().collect::<Vec<_>>()];
    let mut uncovered = attacks & cells(&pairings[0]);
    // Only for its effect: the further pairings may then use the cell that the attack gives back.
    walk.pairing.zone(walk.geometry, walk.attack);
    while let Some(cell) = uncovered.first() {
        let pairs: Vec<_> = walk.pairing.pairs_without(cell).collect();
        uncovered &= cells(&pairs);
        pairings.push(pairs);
    }
    Reason::Pairings(pairings)
}

/// Ends the list for `node`. The moves that it left out are mirrored or dominated, which the checker
/// sees for itself, or they share one answer: the threats by which the hero would win after a pass.
pub fn close_list<B: Bits>(
    geometry: &Geometry<B>,
    node: &Node<B>,
    writer: &mut Writer,
) -> io::Result<()> {
    if let Some(threats) = prune::winning_sequence(geometry, &node.passed()) {
        writer.write(Step::Wins { head: Head::Shared(None), threats })?;
    }
    writer.write(Step::EndOfList)
}
