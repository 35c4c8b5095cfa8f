//! `noughts play`, and the `game` behind it.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
mod computer;
mod game;
mod plain;
mod run;
mod saving;
