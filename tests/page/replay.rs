//! `noughts review -o`.

use std::fs;
use std::process::Command;
use std::time::Duration;

use noughts::analysis::review;
use noughts::page::{PageError, Replay};
use noughts::solver::{Budget, Solver};
use noughts::{Position, Record};

use crate::common::board;
use crate::read_back::{Pattern, between};
use crate::site::Site;
use crate::titles::AWKWARD;

pub const GAME: &str = "a1,b1,b2,c3,a2,c2,a3";

fn frames(html: &str) -> Vec<&str> {
    html.split("<div id=").skip(1).collect()
}

/// A game in which each side fills the board in pairs, and so makes no line.
fn long_game(size: &str, moves: usize) -> Record {
    let mut record = Record::new(Position::new(board(size)));
    for side in [0, 1].into_iter().cycle().take(moves) {
        let is_own = |cell: &noughts::Cell| (cell.column() / 2 + cell.row()) % 2 == side;
        let cell = record.position().legal_moves().find(is_own).unwrap();
        record.play(cell).unwrap();
    }
    record
}

#[test]
fn each_frame_has_its_move_its_judgement_and_the_way_on() {
    let site = Site::new();
    let report = site.noughts(&format!("review {GAME} -o game.html"));
    assert!(report.contains("O's b1 decided it"), "the review is still printed");
    let html = fs::read_to_string(site.path("game.html")).unwrap();
    let (frames, links) =
        (frames(&html), Pattern::<2>::new(r"<a href=#move(\d+)><rect .*?>(\w+)</text>"));
    assert_eq!(frames.len(), 8);
    for (number, frame) in frames.iter().enumerate() {
        assert!(frame.starts_with(&format!("move{number}>")));
        let onwards = [(number + 1, "Next"), (7, "End")].into_iter().filter(|_| number < 7);
        let back = number.checked_sub(1).into_iter().flat_map(|it| [(it, "Back"), (0, "Start")]);
        let mut found =
            Vec::from_iter(links.all(frame).map(|[to, name]| (to.parse().unwrap(), name)));
        let mut wanted = Vec::from_iter(onwards.chain(back));
        [&mut found, &mut wanted].into_iter().for_each(|it| it.sort());
        assert_eq!(found, wanted);
        assert_eq!(frame.contains("Good, proved"), number != 0 && number != 2);
        assert_eq!(frame.contains("stroke-dasharray"), number == 2);
    }
    for part in
        ["2. O b1", "X a1. O b1", "Blunder, proved", "After: X wins with best play", "Better: b2"]
    {
        assert!(frames[2].contains(part), "{part}");
    }
    assert_eq!(between(frames[7], "The board. ", "\""), "Line a1 a2 a3. X a1 a2 b2 a3. O b1 c2 c3");
}

#[test]
fn sixty_moves_of_five_in_a_row_are_small_and_estimates_say_so() {
    let (game, budget) = (long_game("15,15,5", 60), Budget::unlimited());
    let moves = review(&mut Solver::new(), &game, Duration::from_millis(2), &budget);
    let html = Replay::new(&game).to_html(&moves).unwrap();
    assert!(html.len() < 500_000, "{}", html.len());
    for (frame, reviewed) in frames(&html)[1..].iter().zip(&moves) {
        assert_eq!(frame.contains(", proved<"), !reviewed.is_estimate());
    }
    assert!(html.contains("by estimate") && html.contains("Pale is an estimate"));
}

#[test]
fn it_uses_the_games_letters_and_keeps_a_title_as_text() {
    let mut review = Command::new(env!("CARGO_BIN_EXE_noughts"));
    review.args("review -b 9,9,5 --skip-i --time 0.01 j9,a1 -o - --title".split(' ')).arg(AWKWARD);
    let html = String::from_utf8(review.output().unwrap().stdout).unwrap();
    assert!(html.ends_with("</main>\n") && html.contains("1. X j9") && !html.contains(">i<"));
    assert!(!html.contains("<b x") && html.contains("&lt;/title&gt;"));
}

#[test]
fn what_makes_no_page_is_refused() {
    let site = Site::new();
    site.file("game.html", GAME);
    site.file("two.csv", "moves\na1 b2\nb2 a1\n");
    for (flags, cause) in [
        ("--file game.html -o game.html", "will not write over"),
        ("--file two.csv -o two.html", "the file has 2"),
        ("a1,b2 -o game.pdf", "ends in .html"),
        ("a1,b2 -o new.html --title=", "a title is one line"),
    ] {
        let mut review = Command::new(env!("CARGO_BIN_EXE_noughts"));
        let output = review
            .current_dir(site.path(""))
            .arg("review")
            .args(flags.split(' '))
            .output()
            .unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains(cause), "{flags}: {message}");
    }
    let too_long = Replay::new(&long_game("40,40,5", 1_001)).to_html(&[]);
    assert_eq!(too_long, Err(PageError::LongGame(1_001)));
}
