//! `noughts play`, and the `game` behind it.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
mod computer;
mod game;
mod gomocup;
#[cfg(unix)]
mod output_files;
mod plain;
#[cfg(unix)]
mod pty;
mod run;
mod saving;
#[cfg(unix)]
mod screen;
