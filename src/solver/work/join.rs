//! Writing the top of a finished proof: one small piece for each position that was split.

use std::collections::HashSet;
use std::io;

use super::folder::packer;
use super::list;
use super::piece::Piece;
use super::tree::{Id, List, Tree};
use crate::Player;
use crate::solver::proof::{Claim, Head, Reason, Step, Writer};

/// Where one side's strategy starts.
pub enum Start {
    /// The hero is to move.
    Node(Id),
    /// The rival is, or the hero passes.
    List(Box<List>),
}

/// Writes the proof of the `whole`, by each hero's strategy, and removes what it does not need.
pub fn join(
    tree: &mut Tree,
    whole: &Piece,
    claim: Claim,
    strategies: &[(Player, Start)],
) -> io::Result<()> {
    let (mut top, mut pending, mut used) = (Vec::new(), Vec::new(), HashSet::new());
    for (hero, start) in strategies {
        let head = Head::Strategy(*hero);
        match start {
            Start::Node(id) => top.push(refer(tree, head, *id, &mut pending)),
            Start::List(list) => top.extend(steps(tree, head, None, list, &mut pending)),
        }
    }
    while let Some(id) = pending.pop() {
        if !used.insert(tree.nodes[id].name.clone()) {
            continue;
        }
        let choices = std::mem::take(&mut tree.nodes[id].choices);
        if let Some((cell, list)) =
            choices.first().and_then(|it| Some((it.cell, it.list.as_ref()?)))
        {
            let steps = steps(tree, Head::Strategy(Player::X), Some(cell), list, &mut pending);
            let node = &tree.nodes[id];
            write(tree, &node.piece, node.piece.claim(), steps, Some(&node.zone.digits()))?;
        }
        tree.nodes[id].choices = choices;
    }
    write(tree, whole, claim, top, None)?;
    tree.folder.keep_only(&used)
}

fn refer(tree: &Tree, head: Head, id: Id, pending: &mut Vec<Id>) -> Step {
    pending.push(id);
    Step::Piece {
        head,
        name: tree.nodes[id].name.clone(),
        tolerances: tree.nodes[id].zone.digits(),
    }
}

/// Answers `head` by the hero's move on `cell`, and the list that follows it.
fn steps(
    tree: &mut Tree,
    head: Head,
    cell: Option<usize>,
    list: &List,
    pending: &mut Vec<Id>,
) -> Vec<Step> {
    let shared = match list.pass {
        Some(pass) => Some(refer(tree, list.start.root().pass(), pass, pending)),
        None => list::threat(&mut tree.solver, &list.start)
            .map(|threats| Step::Wins { head: Head::Shared(None), threats }),
    };
    let cases =
        list.cases.iter().flatten().map(|&(cell, id)| refer(tree, Head::Move(cell), id, pending));
    let reply = Step::Reply { head, cell, reason: Reason::List };
    [reply].into_iter().chain(shared).chain(cases).chain([Step::EndOfList]).collect()
}

fn write(
    tree: &Tree,
    piece: &Piece,
    claim: Claim,
    steps: Vec<Step>,
    tolerances: Option<&str>,
) -> io::Result<()> {
    let mut out = packer();
    let mut writer = Writer::new(piece.position(), claim, &mut out);
    steps.into_iter().try_for_each(|step| writer.write(step))?;
    writer.finish(tolerances)?;
    tree.folder.write(&piece.name(), &out.finish()?)
}
