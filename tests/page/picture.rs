//! Pictures of one position.

use std::fs;
use std::process::Command;

use noughts::analysis::{Detail, move_values};
use noughts::page::Picture;
use noughts::solver::{Budget, Solver};
use noughts::{Cell, Position};
use regex_lite::Regex;

use crate::browser::{Browser, KINDS, Screenshot, Scripts, eventually};
use crate::common::{board, play};
use crate::site::Site;

fn game(size: &str, moves: &str) -> (Position, Vec<Cell>) {
    let cells = moves.split(' ').map(|name| name.parse().unwrap()).collect();
    (play(Position::new(board(size)), moves), cells)
}

fn valued(position: &Position, detail: Detail, budget: &Budget) -> Picture {
    Picture::new(position).with_values(&move_values(&mut Solver::new(), position, detail, budget))
}

/// Each cell in reading order: its mark, `*` if it wins, its words, and `!` if it is ringed.
fn cells(picture: &Picture) -> Vec<String> {
    let words = Regex::new(">([^<]+)</text>").unwrap();
    let describe = |drawing: &str| {
        let signs = [("<path", "X"), ("<circle", "O"), (r##"stroke="#fff""##, "*")];
        let mark = signs.iter().filter(|sign| drawing.contains(sign.0)).map(|sign| sign.1);
        let words: Vec<_> = words.captures_iter(drawing).map(|found| found[1].to_owned()).collect();
        let ring = if drawing.contains("#000") { "!" } else { "" };
        mark.collect::<String>() + &words.join(" ") + ring
    };
    picture.to_svg().lines().filter(|line| line.starts_with("<g transform")).map(describe).collect()
}

#[test]
fn a_game_shows_its_order_its_last_move_and_its_winning_line() {
    let (end, moves) = game("3", "a1 b2 b1 c1 a2 a3");
    let picture = Picture::new(&end);
    assert!(picture.to_svg().contains(">O wins</text>"));
    assert_eq!(cells(&picture), ["X", "X", "O*", "X", "O*", "", "O*", "", ""]);
    let whole = picture.clone().with_moves(&moves);
    assert_eq!(cells(&whole), ["X1", "X3", "O*4", "X5", "O*2", "", "O*6!", "", ""]);
    assert_eq!(
        cells(&picture.with_moves(&moves[4..])),
        ["X", "X", "O*", "X5", "O*", "", "O*6!", "", ""]
    );
}

#[test]
fn moves_and_values_of_another_game_mark_no_wrong_cell() {
    let (position, _) = game("2", "a1");
    let (other, moves) = game("5,5,2", "e5 a5 b2");
    let values = move_values(&mut Solver::new(), &other, Detail::Outcome, &Budget::unlimited());
    let picture = Picture::new(&position).with_moves(&moves).with_values(&values[..1]);
    assert_eq!(cells(&picture), ["X", "", "", ""]);
}

#[test]
fn values_are_the_movers_and_say_only_what_is_proved() {
    let (position, _) = game("3", "a1 a2 b1 b2");
    let lost = "loss in 1";
    let exact = valued(&position, Detail::Distance, &Budget::unlimited());
    assert_eq!(cells(&exact), ["X", "X", "win in 1", "O", "O", "draw", lost, lost, lost]);
    let rough = valued(&position, Detail::Outcome, &Budget::unlimited());
    assert_eq!(cells(&rough), ["X", "X", "win", "O", "O", "draw", "loss", "loss", "loss"]);
    let spent = Budget::unlimited();
    spent.cancel();
    assert_eq!(cells(&valued(&position, Detail::Outcome, &spent))[5..], ["?"; 4]);
}

#[test]
fn the_largest_board_has_its_rule_and_every_coordinate() {
    let picture = Picture::new(&game("64,64,5", "bl64").0);
    let svg = picture.to_svg();
    assert!(
        ["5 in a row", "1", "64", "a", "aa", "bl"]
            .iter()
            .all(|it| svg.contains(&format!(">{it}<")))
    );
    assert_eq!(cells(&picture)[4094..], ["", "X"]);
}

/// The mean difference in brightness over the square of pixels where it is greatest, out of 255.
fn worst_difference(a: &Screenshot, b: &Screenshot) -> usize {
    const SIDE: usize = 16;
    let corners = |length: usize| (0..length as i64 - SIDE as i64).step_by(SIDE / 2);
    let brightness = |image: &Screenshot, left: i64, top: i64| -> usize {
        let pixel = |index| image.at((left + (index % SIDE) as i64, top + (index / SIDE) as i64));
        (0..SIDE * SIDE).flat_map(pixel).map(usize::from).sum()
    };
    let squares = corners(a.width).flat_map(|x| corners(a.height).map(move |y| (x, y)));
    let differences = squares.map(|(x, y)| brightness(a, x, y).abs_diff(brightness(b, x, y)));
    differences.max().unwrap() / (3 * SIDE * SIDE)
}

#[test]
#[ignore = "needs rsvg-convert and the three browsers"]
fn browsers_and_rsvg_draw_it_alike() {
    let site = Site::new();
    let (opening, moves) = game("3", "a1 b1");
    let (won, all) = game("15,15,5", "h8 h9 i9 g7 j10 k11 i8 j8 i7 i10 g8 f8 i6 a1 i5");
    let pictures = [
        valued(&opening, Detail::Distance, &Budget::unlimited()).with_moves(&moves),
        Picture::new(&won).with_moves(&all),
    ];
    for kind in KINDS {
        let browser = Browser::shared(kind, Scripts::Allowed);
        browser.resize(1100, 1100);
        for (number, picture) in pictures.iter().enumerate() {
            let (svg, png) =
                (site.file(&format!("{number}.svg"), &picture.to_svg()), site.path("it.png"));
            let converted = Command::new("rsvg-convert").arg(&svg).arg("-o").arg(&png).status();
            assert!(converted.expect("needs rsvg-convert").success());
            browser.open(&svg);
            let wanted = Screenshot::decode(&fs::read(png).unwrap());
            // On a busy machine, WebKit can report a page loaded before it has drawn it.
            let difference = || worst_difference(&wanted, &browser.screenshot());
            assert!(
                eventually(|| difference() < 24),
                "picture {number} differs by {} in {kind:?}",
                difference()
            );
        }
    }
}
