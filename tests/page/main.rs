//! Published games: read back, played in browsers, and checked by other people's tools.
#![cfg(feature = "cli")]

mod browser;
mod checkers;
mod command;
#[path = "../common/mod.rs"]
mod common;
mod every_move;
mod folder;
mod picture;
mod playbook;
mod played;
mod puzzles;
mod read_back;
mod read_puzzles;
mod replay;
mod site;
mod titles;
mod wording;
