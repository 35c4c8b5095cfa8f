//! What the keys and the mouse do.

use std::sync::mpsc;

use noughts::analysis::Verdict;
use ratatui::crossterm::event::{KeyEvent, KeyEventKind};

use super::super::thinker::Thinker;
use super::*;
use crate::terminal::SaveFile;

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn enter_alone_starts_3x3_against_the_computer() {
    Screen::start().keys("⏎").shows("3×3, 3 in a row").shows("Computer, medium").shows("X to move");
}

#[test]
fn the_start_screen_sets_the_board_the_opponent_and_who_starts() {
    Screen::start()
        .keys("→→↓→→→→→→↓→⏎")
        .shows("6×5, 4 in")
        .shows("Computer, hard")
        .shows("thinking");
    Screen::start().keys("7x6,4jhh⏎").shows("7×6, 4 in a row").shows("Player 2");
    Screen::start().keys("99⏎").shows("a side must be").keys("⌫⏎").shows("9×9, 9 in a row");
}

#[test]
fn the_game_waits_behind_the_menu() {
    let screen = Screen::on("7,6,4", None).keys("⏎⎋").shows("7,6,4_").shows("[Friend]");
    assert_eq!(screen.keys("⎋").shows("O to move").moves(), "d3");
}

#[test]
fn every_way_of_choosing_a_cell_plays_it() {
    for (board, keys, moves) in [
        ("3", "⏎←⏎↑↑ ", "b2 a2 a1"),
        ("3", "k⏎lj⏎jhh⏎", "b1 c2 a3"),
        ("3", "48c1⏎", "b2 c3 c1"),
        ("9x1", "h3", "d1"),
        ("15,15,5", "h8⏎l12⏎n1⏎O15⏎", "h8 l12 n1 o15"),
        ("15,15,5", "hh⏎16⏎2,3⏎", "f8 b2 d3"),
        ("15,15,5", "a19⌫⏎b2⎋→⏎", "a1 c2"),
        ("64", "Q1⏎U2⏎aq3⏎bl64⏎", "q1 u2 aq3 bl64"),
    ] {
        let screen = Screen::on(board, None).keys(keys);
        assert_eq!(
            (&*screen.moves(), &screen.game_screen().moment.complaint),
            (moves, &None),
            "{keys}"
        );
    }
}

#[test]
fn q_quits_even_where_it_names_a_column() {
    for screen in [Screen::start(), Screen::on("3", None).keys("b"), Screen::on("64", None)] {
        assert_eq!(screen.keys("q").request, Some(Request::Quit));
    }
}

#[test]
fn a_bad_move_says_why() {
    let screen = Screen::on("3", None).keys("44").shows("b2 is taken").shows("O to move");
    screen.keys("9").shows("off the board").keys("uu").shows("Nothing to undo");
    Screen::on("3", Some(Level::Easy)).keys("40").shows("Wait for the computer");
}

#[test]
fn a_press_and_its_release_are_one_step() {
    let key = |kind| Event::Key(KeyEvent::new_with_kind(KeyCode::Left, KeyModifiers::NONE, kind));
    let screen = Screen::on("5", None).event(key(KeyEventKind::Press));
    assert_eq!(screen.event(key(KeyEventKind::Release)).game_screen().cursor, cell("b3"));
}

#[test]
fn undo_and_redo_take_a_whole_turn() {
    let screen = Screen::on("3", Some(Level::Hard)).keys("0").think().keys("u");
    assert_eq!(screen.moves(), "");
    assert_eq!(screen.keys("r").moves(), "a1 b2");
}

#[test]
fn a_hint_takes_the_cursor_to_the_best_move() {
    let screen = Screen::on("3", None).keys("0?").think().shows("Hint: b2");
    assert_eq!(screen.keys("⏎").moves(), "a1 b2");
}

#[test]
fn a_rematch_swaps_who_starts_and_keeps_the_score() {
    let screen = Screen::on("3", None).keys("03n").shows("Finish this game").keys("142n");
    let screen = screen.shows("O  Player 1          1").keys("03142");
    let screen = screen.shows("X  Player 2          1").keys("u").shows("X  Player 2          0");
    assert_eq!(screen.game_screen().score().wins, [1, 0]);
    Screen::on("1", Some(Level::Easy)).keys("0n").shows("O  You               1").shows("thinking");
}

#[test]
fn a_dead_draw_is_told_and_may_be_left_for_a_rematch() {
    let screen = Screen::at("xox/xoo/ox.", 3).shows("No one can win").shows("n rematch");
    assert_eq!(screen.keys("n").game_screen().score().draws, 1);
}

#[test]
fn the_board_scrolls_with_the_cursor_and_the_wheel_but_not_the_pointer() {
    let screen = Screen::on("64", None);
    let (rows, edge) = (screen.game_screen().viewport.rows.clone(), screen.find("af23").unwrap());
    let screen = screen.mouse(MouseEventKind::Moved, edge);
    assert_eq!(
        (screen.game_screen().cursor, &screen.game_screen().viewport.rows),
        (cell("af23"), &rows)
    );
    let screen = screen.mouse(MouseEventKind::ScrollDown, edge);
    assert_eq!(screen.game_screen().viewport.rows.start, rows.start + 2);
    let screen = screen.keys(&"↓→".repeat(40));
    assert!(screen.find("bl64").is_some() && screen.find("af32").is_none());
}

#[test]
fn a_failed_save_is_shown_and_the_game_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    let file = SaveFile::claim(path.clone()).ok();
    let screen = Screen::new(App::at_start_screen(false, SETTINGS, file)).keys("↓←←⏎");
    std::fs::write(&path, "Dear diary").unwrap();
    let screen = screen.keys("4").shows("will not overwrite").shows("O to move");
    std::fs::remove_file(&path).unwrap();
    assert_eq!(screen.keys("0").app.save_failure(), None);
    assert!(std::fs::read_to_string(&path).unwrap().contains("moves b2 a1"));
}

#[test]
fn values_count_the_winners_moves() {
    let value = |position, name| {
        let screen = Screen::at(position, 3).keys("v").think();
        let place = screen.find(name).unwrap();
        screen.mouse(MouseEventKind::Moved, place)
    };
    value("xx./oo./...", "c1").shows("c1 is a win in 1");
    value("xx./oo./...", "c2").shows("c2 is a draw");
    value("xx./oo./...", "a3").shows("a3 is a loss in 1");
    value("xo./x../...", "a3").shows("a3 is a loss in 2");
}

#[test]
fn pasted_text_plays_nothing() {
    let screen = Screen::on("3", None).event(Event::Paste("call 0412".into()));
    assert_eq!(screen.shows("not played").moves(), "");
}

#[test]
fn where_nothing_is_proved_the_values_are_estimates_and_the_work_ends() {
    for (board, remark) in [("15,15,5", "% for O."), ("15,15,6", "is choice 1.")] {
        let mut screen = Screen::on(board, None).keys("⏎v");
        screen.app.game_screen.as_mut().unwrap().settings.think = Duration::ZERO;
        let mut screen = screen.think().sized(120, 40).shows("Estimate: ").shows(remark);
        assert!(screen.game_screen().moment.values.is_empty() && screen.app.task().is_none());
        assert_eq!(screen.text().contains('~'), board == "15,15,5");
    }
}

#[test]
fn the_start_screen_offers_every_level() {
    let screen = Screen::start().keys("↓5").shows("[5]").keys("→⏎").shows("Computer, level 6");
    assert_eq!(screen.game_screen().game.computer().map(|it| it.level), Some(Level::Six));
}

#[test]
fn the_review_finds_the_last_move_that_changed_the_result() {
    Screen::at("xx./oo./x..", 3).keys("82").think().shows("O's c3 decided it: c2").shows("won.");
    Screen::on("3", None).keys("041263578").think().shows("Neither side made");
}

#[test]
fn on_a_large_board_the_verdict_names_a_better_move() {
    let mut screen = Screen::on("15,15,5", None).keys("h8⏎a1⏎i8⏎a15⏎j8⏎o1⏎k8⏎o15⏎l8⏎");
    screen.app.game_screen.as_mut().unwrap().settings.think = Duration::from_secs(2);
    let screen = screen.think().shows("O's a1 lost it, by the");
    let Some(Verdict::ProbablyDecidedBy(found)) = screen.game_screen().moment.verdict else {
        panic!()
    };
    assert!(found.line()[0].row().abs_diff(7) <= 2 && found.before.is_none());
}

#[test]
fn a_new_task_cuts_the_last_one_short_and_drops_its_answer() {
    let (sender, reports) = mpsc::channel();
    let mut thinker = Thinker::spawn(move |report| drop(sender.send(report)));
    thinker.pursue(Screen::on("15,15,5", None).keys("v").app.task());
    let mut screen = Screen::on("3", Some(Level::Hard)).keys("0");
    thinker.pursue(screen.app.task());
    let mut reports = std::iter::from_fn(|| reports.recv_timeout(Duration::from_secs(30)).ok());
    screen.app.learn(reports.find_map(|report| thinker.accept(report)).unwrap());
    assert_eq!(screen.moves(), "a1 b2");
}

#[test]
fn a_column_that_is_also_a_key_can_be_typed() {
    let screen = Screen::on("26,26,5", None).keys("a1⏎u5⏎r5⏎v5⏎");
    assert_eq!(
        (screen.moves().as_str(), screen.game_screen().shows_values),
        ("a1 u5 r5 v5", false)
    );
    assert_eq!(screen.keys("u").moves(), "a1 u5 r5");
}

#[test]
fn a_space_after_a_number_makes_it_a_row() {
    assert_eq!(Screen::on("15,15,5", None).keys("7 3⏎h8 ").moves(), "d8 h8");
}

#[test]
fn the_start_screen_warns_before_a_saved_game_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let mut screen = Screen::on("3", None);
    screen.app.file = crate::terminal::SaveFile::claim(folder.path().join("game.txt")).ok();
    screen.keys("⎋").shows("replace the saved game");
}
