//! Letting a position start with `-`.
//!
//! clap's own `allow_hyphen_values` would take `-k3` for a position, and `-bbbxbbbo` for a flag.

use std::ffi::OsString;

/// Moves a position such as `-x-/---/---` to the end of a `solve` command line, behind `--`.
pub fn shield_position(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = arguments.collect();
    let is_solve = arguments.get(1).is_some_and(|command| command == "solve");
    if is_solve && !arguments.iter().any(|argument| argument == "--") {
        let found = arguments.iter().position(|word| word.to_str().is_some_and(is_position));
        if let Some(index) = found {
            let position = arguments.remove(index);
            arguments.extend(["--".into(), position]);
        }
    }
    arguments
}

/// No flag has rows, and only `-b` is made of nothing but cells.
fn is_position(word: &str) -> bool {
    let has_rows = word.contains(['/', '\n']) && !word.contains('=');
    let only_cells = word.chars().all(|character| "xXoO.-_bBeE ,;|\t".contains(character));
    word.starts_with('-') && !matches!(word, "-" | "-b") && (has_rows || only_cells)
}
