//! The board with no edges: real proofs, and forged ones that lean on an edge.

use fastrand::Rng;
use noughts::solver::{Budget, InfiniteBoard, InfiniteError, Solver};
use noughts::{Cell, Outcome, Player, Position};

use crate::common::{board, play};
use crate::{check, prove, read_claim};

fn infinite(k: usize, moves: &str) -> Result<InfiniteBoard, InfiniteError> {
    InfiniteBoard::around(&play(Position::new(board(&format!("19,19,{k}"))), moves))
}

fn proof_of(board: &InfiniteBoard) -> String {
    let mut proof = Vec::new();
    board.write_proof(&mut Solver::new(), &Budget::unlimited(), &mut proof).unwrap();
    String::from_utf8(proof).unwrap()
}

fn square(claim: &str) -> usize {
    claim.split_once("X wins, within a square of side ").unwrap().1.parse().unwrap()
}

/// Whether X wins the position of a claim once the board has this many more cells all round.
fn wins_with_room(claim: &str, room: usize) -> bool {
    let (rows, rest) = claim.split_once(' ').unwrap();
    let widened = rows.split('/').map(|row| format!("{0}{row}{0}", ".".repeat(room)));
    let blank = vec![".".repeat(rows.find('/').unwrap() + 2 * room); room];
    let rows = [blank.clone(), widened.collect(), blank].concat().join("/");
    let (position, _) = read_claim(&format!("{rows} {rest}")).unwrap();
    Solver::new().outcome(&position, &Budget::unlimited()) == Ok(Outcome::Won(Player::X))
}

#[test]
fn x_wins_three_and_four_in_a_row_and_so_wins_on_the_square_that_it_needs() {
    for k in [3, 4] {
        let claim = check(proof_of(&infinite(k, "").unwrap())).unwrap();
        assert!(
            claim.starts_with("infinite ....") && claim.contains(&format!(" k={k} ")),
            "{claim}"
        );
        assert!((k + 1..=InfiniteBoard::SIDE).contains(&square(&claim)), "{claim}");
        let start = Position::new(board(&format!("{0},{0},{k}", square(&claim))));
        assert_eq!(
            Solver::new().outcome(&start, &Budget::unlimited()),
            Ok(Outcome::Won(Player::X))
        );
    }
}

#[test]
fn five_in_a_row_is_won_from_a_position_with_either_side_to_move() {
    for moves in ["j10 g7 k11 n7 k9 g14", "j10 g7 k11 n7 k9 g14 l10"] {
        let board = infinite(5, moves).unwrap();
        assert!(check(proof_of(&board)).is_ok());
        let best = board.solve(&mut Solver::new(), &Budget::unlimited()).unwrap().best;
        let next = best.map(|cell| infinite(5, &format!("{moves} {cell}")).unwrap());
        assert_eq!(next.is_some(), moves.split(' ').count() == 6);
        assert!(next.is_none_or(|next| check(proof_of(&next)).is_ok()));
    }
}

#[test]
fn an_edge_is_no_help() {
    // On 19x19, O's four is dead. With no edge, O makes five.
    let moves = "e10 a10 j10 b10 k10 c10 l10 d10 m10";
    let finite = play(Position::new(board("19,19,5")), moves);
    assert_eq!(Solver::new().outcome(&finite, &Budget::unlimited()), Ok(Outcome::Won(Player::X)));
    assert!(infinite(5, moves).unwrap().solve(&mut Solver::new(), &Budget::unlimited()).is_err());
}

#[test]
fn what_cannot_be_proved_is_refused() {
    assert_eq!([infinite(2, ""), infinite(8, "a1 a2")], [const { Err(InfiniteError::Length) }; 2]);
    assert_eq!(infinite(3, "a1 b1 a2 b2 a3"), Err(InfiniteError::GameOver));
    assert_eq!(InfiniteBoard::around(&Position::new(board("15,15,4"))), Err(InfiniteError::Size));
}

#[test]
fn the_released_format_verifies() {
    assert_eq!(square(&check(include_str!("../data/proof-v2.txt")).unwrap()), 5);
}

/// The proof is right on the finite board.
#[track_caller]
fn refused(claim: &str, steps: &str, reason: &str) {
    let proof =
        |edges| format!("noughts proof 2: {edges} {claim}\n{}\nend", steps.replace(';', "\n"));
    assert_eq!(check(proof("finite")).as_deref(), Ok(claim));
    let complaint = check(proof("infinite")).unwrap_err();
    assert!(complaint.contains(reason), "{complaint}");
}

#[test]
fn a_false_claim_has_the_rivals_line_end_at_the_edge() {
    let claim = "...../..x../oox../...../..... k=3 to_move=o X wins";
    assert!(!wins_with_room(claim, 1));
    refused(claim, "x - (; * wins; )", "a mark on the rim");
}

/// No mark is on the rim until play drifts there. With more room, O has a run of fours.
#[test]
fn a_false_claim_has_play_drift_to_the_edge() {
    let (claim, steps) = include_str!("../data/forged-at-the-edge.txt").split_once('\n').unwrap();
    assert!(!wins_with_room(claim, 1));
    refused(claim, steps, "is on the rim");
}

#[test]
fn neither_side_may_move_on_the_rim() {
    let claim = "......./......./..ox.../...x.../....o../......./....... k=3 to_move=o X wins";
    refused(claim, "x - (; * wins; g1 wins; )", "g1 is on the rim");
    refused(claim, "x - (; * wins; * a1 (; * wins; ); )", "a1 is on the rim");
}

#[test]
fn only_a_win_for_x_on_a_square_can_be_infinite() {
    refused("../.. k=2 to_move=o O wins", "o a1 (; * wins; )", "only a win for X");
    refused(".../... k=2 to_move=x X wins", "x b1 (; * wins; )", "needs a square");
    refused(". k=1 to_move=x X wins", "x wins", "k from 2");
}

/// Real proofs of positions on small boards are passed off as infinite.
#[test]
fn a_finite_proof_is_accepted_only_if_more_room_changes_nothing() {
    let (mut rng, mut solver) = (Rng::with_seed(1), Solver::new());
    let (mut accepted, mut false_claims) = (0, 0);
    for trial in 0..600 {
        // Half have their marks off the rim, and half have them in a corner.
        let span = if trial % 2 == 0 { 2..6 } else { 0..4 };
        let is_in = |cell: &Cell| span.contains(&cell.row()) && span.contains(&cell.column());
        let mut cells: Vec<Cell> = board("8,8,3").cells().filter(is_in).collect();
        rng.shuffle(&mut cells);
        let start = Position::new(board("8,8,3"));
        let played = cells[..rng.usize(4..10)].iter().try_fold(start, |it, &cell| it.play(cell));
        let Some(position) = played.ok().filter(|it| it.outcome().is_none()) else { continue };
        let (outcome, proof) = prove(&mut solver, &position);
        if outcome == Outcome::Won(Player::X) {
            let claim = proof.lines().next().unwrap().strip_prefix("noughts proof 1: ").unwrap();
            let is_true = wins_with_room(claim, 3);
            let is_accepted = check(proof.replacen("1:", "2: infinite", 1)).is_ok();
            assert!(is_true || !is_accepted, "{proof}");
            (accepted, false_claims) =
                (accepted + usize::from(is_accepted), false_claims + usize::from(!is_true));
        }
    }
    assert!(accepted > 20 && false_claims > 5, "{accepted} accepted, {false_claims} false claims");
}
