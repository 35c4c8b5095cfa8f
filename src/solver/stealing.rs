//! Strategy stealing: the second player cannot force a win from the empty board. If it could, the
//! first player would pass, and win in the same way.

use crate::{Player, Position};

/// Whether `attacker` moves second on an empty board.
pub fn steals_a_strategy(position: &Position, attacker: Player) -> bool {
    position.ply() == 0 && position.turn() != attacker
}
