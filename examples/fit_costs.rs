//! Makes the solver's weights again, and writes them to `src/solver/dfpn/cost/weights.txt`.
//!
//! Run it with `cargo run --release --features training --example fit_costs`.

use std::{fs, io};

const SEED: u64 = 1;

fn main() -> io::Result<()> {
    let weights = noughts::solver::fit_costs(SEED, |error| eprintln!("error {error:.3}"));
    fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/dfpn/cost/weights.txt"), weights)
}
