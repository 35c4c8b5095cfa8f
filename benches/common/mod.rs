//! What every benchmark needs.

/// The words after `--`, or `None` under `cargo test --all-targets`, which runs benchmarks too.
pub fn arguments() -> Option<Vec<String>> {
    let mut arguments: Vec<String> = std::env::args().skip(1).collect();
    arguments.pop_if(|last| last == "--bench").map(|_| arguments)
}
