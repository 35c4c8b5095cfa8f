//! Reports on agents whose faults are known, checked against a plain minimax.

use std::collections::HashSet;
use std::convert::Infallible;
use std::fmt::Display;
use std::time::Duration;

use noughts::grade::{Crashed, Exam, Report};
use noughts::solver::Budget;
use noughts::{Board, Cell, Outcome, Player, Position};

use crate::common::{all_positions, board};
use crate::minimax::Minimax;

fn grade<T: Display>(exam: Exam, mut agent: impl FnMut(&Position) -> T) -> Report {
    let Ok(report) = exam.grade(|it| Ok::<_, Infallible>(agent(it)), &Budget::unlimited());
    report
}

fn classic() -> Exam {
    Exam::new(Board::CLASSIC)
}

fn first_free(position: &Position) -> Cell {
    position.legal_moves().next().unwrap()
}

fn is_sound(minimax: &mut Minimax, position: &Position, cell: Cell) -> bool {
    minimax.value_of_move(position, cell).0 == minimax.value(position).0
}

/// Plays the first sound move, except that in `position` it replies `reply`.
fn perfect_but(position: &str, reply: &str) -> impl FnMut(&Position) -> String {
    let mut minimax = Minimax::default();
    move |it| match it.to_string() == position {
        true => reply.to_owned(),
        false => {
            it.legal_moves().find(|&cell| is_sound(&mut minimax, it, cell)).unwrap().to_string()
        }
    }
}

#[track_caller]
fn assert_beats_first_free(report: &Report) {
    let game = report.losing_game.as_ref().unwrap();
    assert_eq!(game.record.start().ply(), 0);
    assert_eq!(game.record.position().outcome(), Some(Outcome::Won(game.agent.other())));
    for (position, &cell) in game.record.history().zip(game.record.moves()) {
        assert!(position.to_move() != Some(game.agent) || cell == first_free(&position));
    }
}

#[test]
fn a_perfect_agent_is_called_so_even_if_it_wins_slowly() {
    let report = grade(classic(), perfect_but("", ""));
    assert_eq!(
        (report.positions, report.mistakes, report.illegal, report.unknown),
        (4_520, 0, 0, 0)
    );
    assert_eq!((report.examples.len(), &report.losing_game), (0, &None));
    assert!(report.to_string().starts_with("The agent is perfect"));
}

#[test]
fn every_mistake_is_counted_and_the_examples_are_the_simplest() {
    let (report, mut minimax) = (grade(classic(), first_free), Minimax::default());
    let unfinished = all_positions(Board::CLASSIC).into_iter().filter(|it| it.outcome().is_none());
    let wrong = unfinished.filter(|it| !is_sound(&mut minimax, it, first_free(it))).count();
    assert_eq!((report.mistakes, report.examples.len()), (wrong, 5));
    let mut forms = HashSet::new();
    for example in &report.examples {
        let position = &example.position;
        assert_eq!((position.ply(), example.played), (4, first_free(position)));
        assert_eq!(minimax.value_of_move(position, example.best), (example.before, Some(1)));
        assert_eq!(minimax.value_of_move(position, example.played).0, example.after);
        assert!(!forms.contains(position));
        forms.extend(position.symmetric_forms());
    }
    assert_beats_first_free(&report);
    assert_eq!(report.losing_game.unwrap().record.moves().len(), 5);
}

#[test]
fn a_mistake_that_own_play_never_reaches_is_said_to_be_so() {
    let report = grade(classic(), perfect_but("xo./xo./...", "c3"));
    let never = grade(classic(), perfect_but(".../xo./xo.", "c3"));
    assert_eq!((report.mistakes, report.reachable), (1, Some(1)));
    assert_eq!(report.losing_game.unwrap().agent, Player::X);
    assert_eq!((never.mistakes, never.reachable, &never.losing_game), (1, Some(0), &None));
    assert!(never.to_string().contains("only in positions that its own play never reaches"));
}

#[test]
fn a_missed_win_can_be_reached_and_yet_lose_no_game() {
    let report = grade(classic(), perfect_but("xo./.../...", "c3"));
    assert_eq!((report.mistakes, report.reachable, &report.losing_game), (1, Some(1), &None));
    assert_eq!(report.examples[0].to_string(), "X played c3 (8), which draws; a2 (3) wins.");
}

#[test]
fn a_side_that_is_lost_from_the_start_has_no_losing_game() {
    let report = grade(Exam::new(board("3,3,2")), perfect_but("", ""));
    assert_eq!((report.mistakes, report.losing_game), (0, None));
}

#[test]
fn an_illegal_reply_is_counted_with_its_cause() {
    for (reply, cause) in [
        ("0", "taken"),
        ("a1", "taken"),
        ("d4", "off the board"),
        ("9", "numbered from 0 to 8"),
        ("11", "numbered from 0 to 8"),
        ("-1", "numbered from 0 to 8"),
        ("0 0", "taken"),
        ("(1, 3)", "columns from 0 to 2"),
        ("-1,-1", "rows are numbered from 0"),
        ("1 1 1", "a name such as a1"),
        ("", "a name such as a1"),
    ] {
        let report = grade(classic(), perfect_but("x../.../...", reply));
        assert_eq!((report.illegal, report.mistakes, report.reachable), (1, 0, Some(1)));
        assert_eq!(report.illegal_examples[0].reply, reply);
        assert!(report.illegal_examples[0].cause.contains(cause), "{reply}");
    }
    for reply in ["4", " B2\r", "1 1", "1,1", "(1, 1)", "[1, 1]"] {
        assert!(
            grade(classic(), perfect_but("x../.../...", reply)).to_string().contains("perfect")
        );
    }
    let row_first = grade(classic(), perfect_but("xo./xo./...", "(0, 2)"));
    assert_eq!(row_first.examples[0].played.to_string(), "c1");
}

#[test]
fn a_sample_is_seeded_and_mostly_has_a_mistake_to_make() {
    let sit = |seed| {
        let mut asked = Vec::new();
        let exam = Exam::new(board("4x3")).with_samples(200).with_seed(seed);
        let report = grade(exam, |it| {
            asked.push(it.clone());
            first_free(it)
        });
        (asked, report)
    };
    let (asked, report) = sit(1);
    assert_eq!((asked.len(), report.positions, report.reachable), (220, 200, None));
    assert_eq!(asked.iter().collect::<HashSet<_>>().len(), 200);
    assert_eq!(asked, sit(1).0);
    assert_ne!(asked, sit(2).0);
    let mut minimax = Minimax::default();
    let is_sharp = |it: &&Position| it.legal_moves().any(|cell| !is_sound(&mut minimax, it, cell));
    assert!(asked.iter().filter(is_sharp).count() > 176);
}

#[test]
fn a_board_with_too_many_positions_gets_a_thousand_and_real_games() {
    let report = grade(Exam::new(board("4")), first_free);
    assert_eq!((report.positions, report.unknown, report.reachable), (1_000, 0, None));
    assert_beats_first_free(&report);
}

#[test]
fn a_sample_has_the_size_asked_for_up_to_every_position() {
    for (samples, positions) in [(1, 1), (4_519, 4_519), (9_999, 4_520)] {
        let report = grade(classic().with_samples(samples), first_free);
        assert_eq!((report.positions, report.reachable.is_some()), (positions, positions == 4_520));
    }
}

#[test]
fn a_move_that_is_not_judged_in_time_is_neither_right_nor_wrong() {
    let report = grade(classic().with_time_each(Duration::ZERO), first_free);
    assert_eq!((report.unknown, report.mistakes), (4_520, 0));
    assert!(!report.to_string().contains("perfect"));
}

#[test]
fn an_error_or_the_end_of_the_budget_stops_the_exam() {
    let fail = |position: &Position| Err::<Cell, _>(position.ply());
    assert_eq!(classic().grade(fail, &Budget::unlimited()), Err(0));
    let budget = Budget::unlimited();
    let cancel = |position: &Position| {
        budget.cancel();
        Ok::<_, ()>(first_free(position))
    };
    let report = classic().grade(cancel, &budget).unwrap();
    assert_eq!((report.positions, report.reachable), (1, None));
}

#[test]
fn an_agent_for_one_side_is_asked_only_about_that() {
    let only_o = || {
        let mut perfect = perfect_but("", "");
        move |it: &Position| match it.to_move() {
            Some(Player::O) => perfect(it),
            _ => first_free(it).to_string(),
        }
    };
    assert_eq!(grade(classic(), only_o()).faultless_side, Some(Player::O));
    let report = grade(classic().with_side(Player::O).with_games(2), only_o());
    assert_eq!((report.positions, report.mistakes, report.level()), (2_097, 0, Some(8)));
    assert!(report.to_string().starts_with("The agent is perfect"));
    let as_x = |it: &Position| Some(first_free(it)).filter(|_| it.ply().is_multiple_of(2)).unwrap();
    assert_eq!(
        grade(Exam::new(board("4")).with_side(Player::X).with_samples(99), as_x).positions,
        99
    );
}

#[test]
fn an_agent_that_varies_is_never_called_perfect() {
    let (mut minimax, mut turn) = (Minimax::default(), 0);
    let report = grade(classic(), |position| {
        let sound = Vec::from_iter(
            position.legal_moves().filter(|&it| is_sound(&mut minimax, position, it)),
        );
        turn += 1;
        sound[turn % sound.len()]
    });
    assert_eq!((report.varies, report.mistakes, report.reachable), (true, 0, None));
    assert!(!report.to_string().contains("perfect") && !grade(classic(), first_free).varies);
}

#[test]
fn a_mistake_in_a_second_reply_counts() {
    let (mut seen, mut perfect) = (HashSet::new(), perfect_but("", ""));
    let report = grade(classic(), |it| match seen.insert(it.clone()) {
        true => perfect(it),
        false => first_free(it).to_string(),
    });
    assert!(report.varies && (1..200).contains(&report.mistakes) && report.positions == 4_520);
}

#[test]
fn crashes_are_counted_unless_they_start_at_once_and_never_stop() {
    let crash_if = |fails: fn(usize) -> bool| {
        let agent = |it: &Position| match fails(it.ply()) {
            true => Ok::<_, ()>(Err(Crashed("oops".into()))),
            false => Ok(Ok(first_free(it))),
        };
        classic().with_games(1).grade_counting_crashes(agent, &Budget::unlimited()).unwrap()
    };
    let early = crash_if(|ply| ply < 2);
    assert_eq!((early.crashes, early.positions, early.level()), (10, 4_520, Some(0)));
    assert_eq!(early.crash_examples[0].to_string(), "X crashed (oops).");
    let always = crash_if(|_| true);
    assert_eq!((always.crashes, always.fails_from_the_start, always.level()), (4, true, None));
}

#[test]
fn games_tell_agents_apart_where_the_sample_is_small() {
    use noughts::opponent::{Level, Opponent};

    let exam = Exam::new(board("15,15,5")).with_samples(1).with_games(4);
    let mut medium = Opponent::new(Level::Medium, 0);
    let strong = grade(exam, |it| medium.choose(it, &Budget::unlimited()).unwrap());
    let weak = grade(exam, first_free);
    assert!(weak.level() < strong.level() && strong.level() < Some(6), "{weak}{strong}");
    let (last, held) = strong.matches.split_last().unwrap();
    assert!(
        !last.is_held() && held.iter().all(|it| it.is_held() && it.won + it.drawn + it.lost == 4)
    );
    assert!(
        !weak.to_string().contains("beats it") && grade(classic(), first_free).level().is_none()
    );
}
