//! The rules of each level, best first.
//!
//! A pattern is a run of cells along any line, read either way, as O sees it:
//!
//! | `*` | `O` | `X` | `+` | `-` | `?` |
//! |---|---|---|---|---|---|
//! | The reply | Its own | The other's | Not the other's | Not its own | Any cell |
//!
//! A page writes out every letter for every cell and direction, so a rule must earn its place. Those
//! for five in a row scored best in matches, of the lists that keep 15×15 under 250 KB gzipped.

/// Play where one of the patterns fits.
#[derive(Clone, Debug)]
pub struct Rule {
    pub patterns: Vec<String>,
    /// If there are any, one of these must fit too, along another line through the reply.
    pub crossing: Vec<String>,
    /// How far from the edges the reply must be, where the board has room for that.
    pub margin: usize,
}

fn rule(patterns: &str) -> Rule {
    Rule { patterns: words(patterns), crossing: Vec::new(), margin: 0 }
}

fn words(text: &str) -> Vec<String> {
    text.split(' ').map(str::to_owned).collect()
}

impl Rule {
    fn crossed_by(self, patterns: &str) -> Self {
        Self { crossing: words(patterns), ..self }
    }

    fn off_the_edge(self, margin: usize) -> Self {
        Self { margin, ..self }
    }
}

/// Where the reply makes a run of `length`, with a cell that fits `end` at each end.
fn run(mark: &str, length: usize, end: &str) -> Rule {
    let pattern =
        |before| format!("{end}{}*{}{end}", mark.repeat(before), mark.repeat(length - 1 - before));
    rule(&Vec::from_iter((0..length.div_ceil(2)).map(pattern)).join(" "))
}

/// The first rule of every level.
pub fn win(k: usize) -> Rule {
    run("O", k, "")
}

/// It sees no fork coming, so an open three beats it.
pub fn easy(k: usize) -> Vec<Rule> {
    vec![win(k), run("X", k, ""), rule("+*O"), rule("*X"), rule("*")]
}

pub fn medium(k: usize) -> Vec<Rule> {
    let plans = match k {
        ..=2 => Vec::new(),
        3 => vec![
            run("O", 2, "+"),
            rule("*O+ *+O O*+").crossed_by("*O+ *+O O*+"),
            run("X", 2, "-"),
            rule("*X- *-X X*-").crossed_by("*X- *-X X*-"),
            rule("+*+").crossed_by("+*+"),
            rule("*O+ *+O O*+"),
        ],
        4 => vec![
            run("O", 3, "+"),
            run("X", 3, "-"),
            rule("+*O+").crossed_by("+*O+"),
            rule("-*X-").crossed_by("-*X-"),
            rule("*OO+ O*O+"),
            rule("*XX X*X"),
            rule("+*O+"),
            rule("*X"),
        ],
        5 => vec![
            rule("+*OOO? +O*OO?").off_the_edge(1),
            rule("-*XXX- -X*XX-"),
            rule("+O*O+").crossed_by("O*+").off_the_edge(2),
            rule("-X*X-").off_the_edge(1),
            rule("-*XX-").off_the_edge(1),
            rule("++*OO").off_the_edge(1),
            rule("*X").off_the_edge(2),
        ],
        _ => vec![
            run("O", k - 1, "+"),
            run("X", k - 1, "-"),
            run("X", k - 2, "-"),
            run("O", k - 2, "+"),
            rule("+*OO+"),
            rule("*X"),
        ],
    };
    [win(k), run("X", k, "")].into_iter().chain(plans).chain([rule("*")]).collect()
}
