//! The rules, notation, solver and opponent, through the public API.

mod agreement;
#[path = "../common/mod.rs"]
mod common;
mod known_values;
mod minimax;
mod notation;
mod opponent;
mod rules;
mod solver_limits;
