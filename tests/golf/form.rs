//! Each program's size and form, and the docs that describe them.

use crate::program::{path, python, source};

/// The most bytes that each program may have, line end included.
pub const BUDGETS: [(&str, usize); 6] = [
    ("classic.py", 280),
    ("classic.rs", 500),
    ("sized.py", 410),
    ("sized.rs", 580),
    ("unbeatable.py", 400),
    ("unbeatable.rs", 620),
];

const DOCS: &str = include_str!("../../docs/golf.md");

/// Every word that a program in each language may use, besides its one-letter names. None of them
/// runs other code or changes a value that has a name.
const PYTHON_WORDS: &str = "and else for if in lambda or \
    any enumerate max open print range strip";
const RUST_WORDS: &str = "else fn if match main i32 usize Err Ok Some format println std io stdin \
    all any bytes concat contains filter find len lines map max min next nth ok_or parse repeat \
    try_fold unwrap_or";

/// Splits source into code and quoted text, which alternate. No program has an escaped quote.
fn pieces<'a>(name: &str, source: &'a str) -> impl Iterator<Item = (bool, &'a str)> {
    let quote = if name.ends_with(".py") { '\'' } else { '"' };
    [true, false].into_iter().cycle().zip(source.split(quote))
}

#[test]
fn each_is_one_line_within_its_budget() {
    for (name, budget) in BUDGETS {
        let source = source(name);
        assert!(source.len() <= budget, "{name} has {} bytes", source.len());
        assert_eq!(source.lines().count(), 1, "{name}");
        assert!(source.is_ascii() && !source.contains(';'), "{name}");
    }
}

#[test]
fn each_uses_only_words_that_change_nothing() {
    for (name, _) in BUDGETS {
        let allowed = if name.ends_with(".py") { PYTHON_WORDS } else { RUST_WORDS };
        let source = source(name);
        let words = pieces(name, &source)
            .filter(|&(is_code, _)| is_code)
            .flat_map(|(_, code)| code.split(|c: char| !c.is_alphanumeric() && c != '_'))
            .filter(|word| word.len() > 1 && word.parse::<u32>().is_err());
        for word in words {
            assert!(allowed.split_whitespace().any(|known| known == word), "{name} uses {word}");
        }
    }
}

#[test]
#[ignore = "needs Python 3.8 or later"]
fn each_python_program_is_one_expression() {
    let parse = "import ast, sys; ast.parse(open(sys.argv[1]).read(), mode='eval')";
    for (name, _) in BUDGETS.into_iter().filter(|(name, _)| name.ends_with(".py")) {
        assert_cmd::Command::new(python()).args(["-c", parse]).arg(path(name)).assert().success();
    }
}

#[test]
fn the_docs_give_the_true_sizes() {
    for game in ["classic", "sized", "unbeatable"] {
        let [python, rust] = ["py", "rs"].map(|end| source(&format!("{game}.{end}")).len());
        let row = format!("| `{game}` | {python} | {rust} |");
        assert!(DOCS.contains(&row), "docs/golf.md needs the row {row}");
    }
}

#[test]
fn the_laid_out_programs_are_the_real_ones() {
    for (name, fence, comment) in
        [("classic.py", "```python", "#"), ("classic.rs", "```rust", "//")]
    {
        let block = DOCS.split(fence).nth(1).unwrap().split("```").next().unwrap();
        let code: String = block.lines().map(|line| line.split(comment).next().unwrap()).collect();
        let squeezed = |source: &str| -> Vec<String> {
            let squeeze = |(is_code, text): (bool, &str)| match is_code {
                true => text.split_whitespace().collect(),
                false => text.to_owned(),
            };
            pieces(name, source).map(squeeze).collect()
        };
        assert_eq!(squeezed(&code), squeezed(&source(name)));
    }
}
