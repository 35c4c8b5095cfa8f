//! Follows every move of every format that lists its boards, against the rules.

use std::collections::{BTreeMap, HashMap, HashSet};

use noughts::notation::status;
use noughts::solver::{Budget, Solver};
use noughts::{Outcome, Position};

use crate::common::position;
use crate::read_back::{FORMATS, Game, read};
use crate::site::Site;

/// What a walk through a whole game has met.
#[derive(Default)]
struct Walk {
    boards: HashMap<String, Position>,
    moves: usize,
    visitor_wins: usize,
    /// The position before and after each of the computer's replies.
    replies: Vec<(Position, Position)>,
}

impl Walk {
    /// `before` is the position once the visitor has moved, and before any reply.
    fn visit(&mut self, game: &Game, name: &str, before: &Position, computer: Option<bool>) {
        let shown = &game.boards[name];
        let reply_is_due = computer == Some(true) && before.outcome().is_none();
        assert_eq!(shown.reply.is_some(), reply_is_due, "{before}");
        let position = shown.reply.map_or(before.clone(), |cell| before.play(cell).unwrap());
        if let Some(known) = self.boards.insert(name.to_owned(), position.clone()) {
            return assert_eq!(known, position);
        }
        let marks = position.board().cells().filter_map(|cell| Some((cell, position.mark(cell)?)));
        assert_eq!(shown.marks, marks.collect::<BTreeMap<_, _>>(), "{position}");
        assert_eq!(shown.status, status(&position), "{position}");
        assert_eq!(shown.winning, position.winning_cells(), "{position}");
        assert!(shown.moves.keys().copied().eq(position.legal_moves()), "{position}");
        self.visitor_wins += usize::from(matches!(before.outcome(), Some(Outcome::Won(_))));
        self.replies.extend(reply_is_due.then(|| (before.clone(), position.clone())));
        for (&cell, next) in &shown.moves {
            self.moves += 1;
            self.visit(game, next, &position.play(cell).unwrap(), computer.map(|_| true));
        }
    }

    fn positions(&self) -> usize {
        self.boards.values().collect::<HashSet<_>>().len()
    }
}

fn walk(format: &str, from: &str, k: usize, flags: &str) -> Walk {
    let (site, start) = (Site::new(), position(from, k));
    let path = site.page(&format!("--format {format} --from {from} -k {k} {flags}"));
    let game = read(format, &path, start.board());
    // Whether the computer is to move, if it plays at all.
    let computer = flags.contains("--vs").then(|| flags.contains("--first computer"));
    let mut walk = Walk::default();
    walk.visit(&game, &game.first, &start, computer);
    let choice = &game.boards[&game.first].computer_starts;
    assert_eq!(choice.is_some(), computer.is_some() && !flags.contains("--first"));
    if let Some(name) = choice {
        walk.visit(&game, name, &start, Some(true));
    }
    assert_eq!(walk.boards.len(), game.boards.len(), "some boards cannot be reached");
    walk
}

const EMPTY: &str = ".../.../...";

#[test]
fn two_people_have_every_position_and_move() {
    for format in FORMATS {
        let walk = walk(format, EMPTY, 3, "");
        assert_eq!((walk.boards.len(), walk.moves), (5_478, 16_167), "{format}");
    }
}

#[test]
fn other_shapes_and_starts_follow_the_rules() {
    for format in FORMATS {
        for (from, k) in [
            ("..../....", 3),
            ("x../o../x.o/...", 3),
            (".../", 1),
            ("xo.ox/ox...", 3),
            ("xo./.x./...", 3),
        ] {
            assert!(walk(format, from, k, "").moves > 0);
            assert!(walk(format, from, k, "--vs medium").moves > 0);
        }
    }
}

#[test]
fn no_path_beats_hard() {
    for format in FORMATS {
        assert_eq!(walk(format, EMPTY, 3, "--vs hard").visitor_wins, 0, "{format}");
    }
}

#[test]
#[ignore = "needs ten seconds or so"]
fn no_path_beats_hard_on_four_by_four() {
    assert_eq!(walk("popover", "..../..../..../....", 4, "--vs hard").visitor_wins, 0);
}

#[test]
fn hard_wins_soonest_and_loses_latest() {
    let mut solver = Solver::new();
    let mut solve = |position| solver.solve_with_distance(position, &Budget::unlimited()).unwrap();
    let walks =
        [EMPTY, "xo./.../...", "x.../.o../...."].map(|from| walk("links", from, 3, "--vs hard"));
    assert!(walks[1].visitor_wins > 0, "the puzzle can be solved");
    for (before, after) in walks.iter().flat_map(|walk| &walk.replies) {
        let (best, chosen) = (solve(before), solve(after));
        assert_eq!(chosen.outcome, best.outcome, "{before} to {after}");
        assert_eq!(chosen.plies.map(|plies| plies + 1), best.plies, "{before} to {after}");
    }
}

#[test]
fn hard_shares_positions() {
    assert!(walk("links", EMPTY, 3, "--vs hard --first human").positions() <= 230);
    assert!(walk("links", EMPTY, 3, "--vs hard --first computer").positions() <= 65);
}

#[test]
fn easier_levels_can_be_beaten_whoever_starts() {
    for level in ["easy", "medium"] {
        for first in ["human", "computer"] {
            for seed in 0..12 {
                let flags = format!("--vs {level} --first {first} --seed {seed}");
                assert!(walk("links", EMPTY, 3, &flags).visitor_wins > 0, "{flags}");
            }
        }
    }
}
