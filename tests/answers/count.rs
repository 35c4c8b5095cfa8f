//! The census, against published counts and a naive count.

use std::collections::{HashMap, HashSet};

use noughts::census::{Census, Counts};
use noughts::{Board, Outcome, Player, Position};
use serde_json::json;

use crate::Run;
use crate::common::board;

fn total(text: &str) -> Counts {
    Census::of(board(text)).unwrap().total()
}

#[test]
fn the_published_counts() {
    let classic = total("3");
    assert_eq!((classic.positions, classic.up_to_symmetry), (5_478, 765));
    assert_eq!((classic.x_wins, classic.o_wins, classic.draws), (131_184, 77_904, 46_080));
    assert_eq!((classic.games, classic.tree_nodes), (255_168, 549_946));
    let census = Census::of(Board::CLASSIC).unwrap();
    let classes: Vec<u128> = census.by_ply().iter().map(|ply| ply.up_to_symmetry).collect();
    assert_eq!(classes, [1, 3, 12, 38, 108, 174, 204, 153, 57, 15]);

    let (three, four) = (total("4,4,3"), total("4,4,4"));
    assert_eq!((three.positions, three.up_to_symmetry), (6_036_001, 756_387));
    assert_eq!((four.positions, four.up_to_symmetry), (9_722_011, 1_217_977));
    assert_eq!(four.games, 15_038_733_958_272);
}

/// Plays every move, keeping for each position the number of ways to reach it.
fn naive_count(board: Board) -> Vec<Counts> {
    let mut layer = HashMap::from([(Position::new(board), 1_u128)]);
    let mut by_ply = Vec::new();
    while !layer.is_empty() {
        let (mut counts, mut next) = (Counts::default(), HashMap::new());
        for (position, ways) in &layer {
            counts.tree_nodes += ways;
            match position.outcome() {
                Some(Outcome::Won(Player::X)) => counts.x_wins += ways,
                Some(Outcome::Won(Player::O)) => counts.o_wins += ways,
                Some(Outcome::Draw) => counts.draws += ways,
                None => {}
            }
            for cell in position.legal_moves() {
                *next.entry(position.play(cell).unwrap()).or_default() += ways;
            }
        }
        counts.games = counts.x_wins + counts.o_wins + counts.draws;
        counts.positions = layer.len() as u128;
        counts.up_to_symmetry = layer.keys().map(least_image).collect::<HashSet<_>>().len() as u128;
        by_ply.push(counts);
        layer = next;
    }
    by_ply
}

fn least_image(position: &Position) -> Option<Vec<Option<Player>>> {
    let board = position.board();
    let images = board.symmetries();
    images.map(|turn| board.cells().map(|cell| position.mark(turn.apply(cell))).collect()).min()
}

#[test]
fn every_small_board_agrees_with_a_naive_count() {
    let sizes = (1..=10).flat_map(|width| (1..=10 / width).map(move |height| (width, height)));
    let small = sizes.flat_map(|(w, h)| (1..=w.max(h)).map(move |k| Board::new(w, h, k).unwrap()));
    for board in small.chain(["4,3,3", "3,4,4"].map(board)) {
        assert_eq!(Census::of(board).unwrap().by_ply(), naive_count(board), "{board}");
    }
}

#[test]
fn json_carries_numbers_past_floating_point_exactly() {
    // No one can fill the row, so every order of the 20 cells is a drawn game.
    let orders: u64 = (1..=20).product();
    let nodes: u64 = (0..=20).map(|left| (left + 1..=20).product::<u64>()).sum();
    let counts = Run::of(&["count", "-b", "20,1,20", "--json"]).object();
    assert_eq!(
        [&counts["games"], &counts["draws"], &counts["tree_nodes"]],
        [orders, orders, nodes]
    );
}

#[test]
fn json_has_every_count_for_each_ply() {
    let counts = Run::of(&["count", "--json"]).object();
    let keys: Vec<&String> = counts.as_object().unwrap().keys().collect();
    let last = ["x_wins", "o_wins", "draws", "tree_nodes", "by_ply"];
    assert_eq!(keys, [&["positions", "up_to_symmetry", "games"][..], &last].concat());
    let fifth = json!({
        "ply": 5, "positions": 1260, "up_to_symmetry": 174, "games": 1440,
        "x_wins": 1440, "o_wins": 0, "draws": 0, "tree_nodes": 15_120,
    });
    assert_eq!(counts["by_ply"][5], fifth);
}

#[test]
fn people_get_the_table_in_the_docs() {
    let table = Run::of(&["count"]).stdout;
    assert!(table.contains("Total"));
    assert!(include_str!("../../docs/counting.md").contains(&table), "{table}");
}

#[test]
fn a_larger_board_is_refused() {
    Run::of(&["count", "-b", "7x3"])
        .assert_refused("21 cells is too large to count: the limit is 20");
    Run::of(&["count", "-b", "64"]).assert_refused("limit is 20");
    Run::of(&["count", "-k", "4"]).assert_refused("k must be");
}
