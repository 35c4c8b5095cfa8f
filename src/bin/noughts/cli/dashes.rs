//! Letting a position start with `-`.
//!
//! clap's own `allow_hyphen_values` would take `-k3` for a position, and `-bbbxbbbo` for a flag.

use std::ffi::OsString;

/// Moves a position such as `-x-/---/---` to the end of the command line, behind `--`.
pub fn shield_position(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = arguments.collect();
    let command = arguments.get(1).and_then(|command| command.to_str());
    let takes_one = matches!(command, Some("solve" | "analyse" | "analyze" | "review" | "draw"));
    if takes_one && !arguments.iter().any(|argument| argument == "--") {
        let is_free =
            |pair: &[OsString]| pair[0] != "--marks" && pair[1].to_str().is_some_and(is_position);
        if let Some(index) = arguments.windows(2).position(is_free).map(|before| before + 1) {
            let position = arguments.remove(index);
            arguments.extend(["--".into(), position]);
        }
    }
    arguments
}

/// No flag has rows or starts with a digit, and only `-b` and `-o` are made of nothing but cells.
fn is_position(word: &str) -> bool {
    let is_flag = word.starts_with("-o")
        && word.contains(|c: char| c.is_alphabetic() && !"xobe".contains(c.to_ascii_lowercase()))
        || word.split(' ').next().is_some_and(|first| first.contains('='));
    let has_rows = word.contains(['/', '\n']) && !is_flag;
    let has_numbers = word.starts_with("-1") && word.contains([',', ' ']);
    let only_cells = word.chars().all(|character| "xXoO.-_bBeE ,;|\t".contains(character));
    word.starts_with('-')
        && !matches!(word, "-" | "-b" | "-o")
        && (has_rows || has_numbers || only_cells)
}
