//! The rule for far marks, `**`, on which five in a row from the empty infinite board rests.

use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use fastrand::Rng;
use noughts::solver::work::{Finding, Next, Task, Work, Worker};
use noughts::solver::{Budget, InfiniteBoard, Solver};
use noughts::{Outcome, Player, Position};

use crate::common::board;
use crate::folder::{pack, pieces, unpack};
use crate::{check, read_claim};

type Spot = (usize, usize);

const SIDE: usize = 31;
const MIDDLE: Spot = (15, 15);

fn name((row, column): Spot) -> String {
    board("64,64,5").cells().nth(64 * row + column).unwrap().to_string()
}

fn spots() -> impl Iterator<Item = Spot> {
    (0..SIDE * SIDE).map(|cell| (cell / SIDE, cell % SIDE))
}

fn rows(x: &[Spot], o: &[Spot]) -> String {
    let mut rows = vec![vec!['.'; SIDE]; SIDE];
    x.iter().for_each(|&(row, column)| rows[row][column] = 'x');
    o.iter().for_each(|&(row, column)| rows[row][column] = 'o');
    Vec::from_iter(rows.into_iter().map(String::from_iter)).join("/")
}

fn digits(is_one: impl Fn(Spot) -> bool) -> String {
    spots().map(|spot| if is_one(spot) { '1' } else { '0' }).collect()
}

fn check_alone(path: &Path) -> Result<(), String> {
    let output = cargo_bin_cmd!("noughts-check").arg("--piece").arg(path).output().unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

/// Lines are parted by semicolons, and the pieces that it names are taken on trust.
fn check_piece(text: &str) -> Result<(), String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    pack(file.path(), &format!("noughts piece 2: {}", text.replace(';', "\n")));
    check_alone(file.path())
}

/// X's second move, with a `**` that has this zone. It states that a mark on `far` is tolerated.
fn opening(zone: Spot, far: Spot) -> String {
    let (shared, stated) = (digits(|it| it != zone), digits(|it| it == far));
    let cases = format!("** piece a {shared}; {} piece b {}", name(zone), digits(|_| true));
    format!(
        "infinite {} k=5 to_move=x X wins; x q17 (; {cases}; ); end {stated}",
        rows(&[MIDDLE], &[])
    )
}

/// Both sides have an open three, and O is to move. The proof is right but for where its `**` stands.
#[test]
fn a_false_claim_has_the_rule_outside_the_opening() {
    let x = [(8, 8), (8, 9), (8, 10), (22, 20), (22, 21), (22, 22)];
    let o = [(15, 22), (15, 23), (15, 24), (4, 26), (26, 4)];
    let claim = format!("{} k=5 to_move=o X wins", rows(&x, &o));
    let position = read_claim(&claim).unwrap().0;
    assert_eq!(Solver::new().outcome(&position, &Budget::unlimited()), Ok(Outcome::Won(Player::O)));
    let four = |row, column| {
        let [cell, left, right] = [column, column - 4, column + 1].map(|it| name((row, it)));
        format!("* {cell} (; ** wins; {left} wins; {right} wins; )")
    };
    let steps = format!("x - (; {}; {}; ); end", four(8, 11), four(22, 23)).replace(';', "\n");
    let complaint =
        |steps| check(format!("noughts proof 2: infinite {claim}\n{steps}")).unwrap_err();
    assert!(complaint(steps.clone()).contains("** is not allowed"));
    assert!(complaint(steps.replace("**", "*")).contains("is not answered"));
}

#[test]
fn the_rule_is_only_for_the_opening_of_five_in_a_row_with_no_edges() {
    let piece = opening((14, 14), (1, 2));
    assert_eq!(check_piece(&piece), Ok(()));
    let (first, other) = (rows(&[MIDDLE], &[]), (9, 20));
    for (from, to) in [
        ("infinite", "finite"),
        ("k=5", "k=4"),
        ("k=5", "k=6"),
        (&first, &rows(&[MIDDLE, other], &[])),
        (&first, &rows(&[MIDDLE], &[other])),
        (&first, &rows(&[], &[other])),
    ] {
        assert!(check_piece(&piece.replace(from, to)).unwrap_err().contains("** is not allowed"));
    }
}

/// Or one `**` could stand under another, and O would have a third free move.
#[test]
fn x_may_not_pass() {
    let start = format!("{} k=5 to_move=x X wins", rows(&[MIDDLE, (16, 16)], &[]));
    let piece = format!(
        "{start}; x r18 (; * - (; * piece a {}; ); * piece b {0}; ); end 0",
        "3".repeat(SIDE * SIDE)
    );
    assert_eq!(check_piece(&format!("finite {piece}")), Ok(()));
    assert!(check_piece(&format!("infinite {piece}")).unwrap_err().contains("may not pass"));
}

/// Two marks that share no line could take both ends of an open four.
#[test]
fn a_winning_cell_tolerates_no_mark() {
    let four = rows(&[(15, 13), (15, 14), (15, 15), (15, 16)], &[]);
    let piece = format!("{four} k=5 to_move=x X wins; x wins; end {}", digits(|_| true));
    assert_eq!(check_piece(&format!("finite {piece}")), Ok(()));
    assert!(check_piece(&format!("infinite {piece}")).unwrap_err().contains("m16 has a lower"));
}

#[test]
fn forged_tolerances_are_accepted_only_out_of_reach_of_the_zone() {
    let (mut rng, mut verdicts) = (Rng::with_seed(1), [0; 3]);
    for _ in 0..200 {
        let zone = (rng.usize(4..15), rng.usize(4..SIDE - 4));
        let (steps, [down, across]) = (rng.isize(0..9), [(); 2].map(|()| rng.isize(-1..=1)));
        let along = |at: usize, by: isize| at.saturating_add_signed(steps * by).min(SIDE - 1);
        let far = (along(zone.0, down), along(zone.1, across));
        if far == MIDDLE || far == (16, 16) {
            continue;
        }
        let (kind, verdict) = match (
            zone.0 < 6 || !(6..SIDE - 6).contains(&zone.1),
            check_piece(&opening(zone, far)),
        ) {
            (true, verdict) => (0, verdict.unwrap_err().contains("too near the edge")),
            (false, verdict) => {
                let (rise, run) = (far.0.abs_diff(zone.0), far.1.abs_diff(zone.1));
                let is_in_reach = rise.max(run) <= 6 && (rise == run || rise.min(run) == 0);
                (1 + usize::from(is_in_reach), verdict.is_err() == is_in_reach)
            }
        };
        assert!(verdict, "{zone:?} {far:?}");
        verdicts[kind] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 10), "{verdicts:?}");
}

#[test]
fn the_pairings_in_the_manual_leave_at_most_one_mark_in_any_other_line() {
    let manual = include_str!("../../docs/proofs.md").lines();
    let pairings = manual.filter(|line| line.starts_with("a a ")).map(|it| it.replace(' ', ""));
    let mut distances = Vec::new();
    for pairing in pairings {
        let (first, second) = (pairing.find('O').unwrap(), pairing.rfind('O').unwrap());
        assert!(second <= 6 && pairing.len() - 1 - first <= 6, "{pairing} reaches too far");
        for line in format!("....{pairing}....").as_bytes().windows(5) {
            let count = |wanted: u8| line.iter().filter(|&&it| it == wanted).count();
            assert!(count(b'.') >= 4 || b"abc".map(count).contains(&2), "{pairing}");
        }
        distances.push(second - first);
    }
    assert_eq!(distances, [1, 2, 3, 4]);
}

/// X's first two moves are fixed and the win after `**` is searched for. The others take an hour, and
/// so are said to be proved.
fn pretend(task: &Task, draft: &Path) -> Finding {
    let text = task.to_string();
    let words = Vec::from_iter(text.split(' '));
    let (aim, problem, side) = (words[1], words[2..6].join(" "), words[3].find('/').unwrap());
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = format!("{aim} {problem}").bytes().fold(0xcbf2_9ce4_8422_2325, mix);
    let split = |ply| format!("{}:1\tsplit", name((side / 2 + ply, side / 2 + ply)));
    pack(draft, &format!("noughts piece 2: {problem} X wins\nend {}", "1".repeat(side * side)));
    let (piece, result) = match (aim, words.len() - 6) {
        ("far", _) => return Worker::default().attempt(task, &Budget::unlimited()).unwrap(),
        ("whole", _) => ("proof".into(), "\tsplit".into()),
        (_, moves @ (0 | 2)) if !words[3].contains('o') => {
            (format!("{hash:016x}"), split(moves / 2))
        }
        _ => (format!("{hash:016x}"), "\tproved".into()),
    };
    let line = format!("{piece}\t{}\t1\t0\t{result}\n", words[6..].join(" "));
    Finding::from_bytes(&[line.into(), fs::read(draft).unwrap()].concat()).unwrap()
}

#[test]
fn the_solver_joins_the_opening_by_the_rule() {
    let (folder, draft) = (tempfile::tempdir().unwrap(), tempfile::NamedTempFile::new().unwrap());
    let empty = InfiniteBoard::around(&Position::new(board("19,19,5"))).unwrap();
    let mut work = Work::open(folder.path(), empty, 100).unwrap();
    while let Next::Tasks(tasks) = work.next().unwrap() {
        tasks.iter().for_each(|task| work.accept(pretend(task, draft.path())).unwrap());
    }
    let mut real = pieces(folder.path());
    real.retain(|path| unpack(path).lines().count() > 2);
    assert_eq!(real.iter().filter(|path| unpack(path).contains("\n** piece ")).count(), 1);
    assert_eq!(real.len(), 3);
    real.iter().for_each(|path| assert_eq!(check_alone(path), Ok(())));
}
