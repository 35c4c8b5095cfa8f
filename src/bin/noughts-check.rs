//! Checks a proof written by `noughts solve`: one file, or a folder of pieces.
//!
//! This file is all that a sceptic has to trust. It uses only the standard library, and
//! `rustc -O noughts-check.rs` builds it. `docs/proofs.md` gives the format, and the argument for
//! each rule.
//!
//! A proof is a strategy for one player, the *hero*, against every move of the other, the *rival*.
//! A win needs one strategy, in which the hero wins. A draw needs one for each player, in which the
//! hero does not lose.
//!
//! Checking an answer also finds each cell's *tolerance*. The answer still holds if the rival has
//! more marks, so long as for every n, at most n of them are on cells of tolerance n or less.

#![forbid(unsafe_code)]

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

const USAGE: &str = "Usage: noughts-check FILE | FOLDER | --piece FILE.gz\n\n\
    Checks what `noughts solve` wrote to --proof FILE or --work FOLDER. Give - for standard input.\n\
    With --piece, checks one file of a folder, and lists the claims that it takes on trust.\n\
    Exits with 0 if the proof is right, 4 if it is not, and 2 if it cannot be opened.";

const LONGEST_SIDE: usize = 64;
const LONGEST_LINE: u64 = 1 << 16;
/// The most memory for remembered positions, each counted as its bytes and 96 more.
const MOST_REMEMBERED_BYTES: u64 = 16 << 30;

/// What a cell holds.
const HERO: usize = 0;
const RIVAL: usize = 1;
const FREE: usize = 2;
/// Only in a [`Game::essence`]: the cell can no longer help either player.
const DEAD: usize = 3;

const HIGHEST_TOLERANCE: u8 = 3;
/// After `**`, the cells that the hero pairs off are no further than this from the rival's mark.
const REACH: usize = 6;

type Checked<T> = Result<T, String>;
type Moves = Vec<usize>;
type Tolerances = Vec<u8>;

macro_rules! require {
    ($condition:expr, $($reason:tt)*) => {
        if !$condition {
            return Err(format!($($reason)*));
        }
    };
}

/// The rules of the game. Cells are numbered from 0 in reading order.
struct Game {
    width: usize,
    height: usize,
    k: usize,
    cells: Vec<usize>,
    /// Every run of k cells along a row, a column or a diagonal.
    lines: Vec<Vec<usize>>,
    lines_through: Vec<Vec<usize>>,
    /// How many marks the hero and the rival have in each line.
    marks: Vec<[usize; 2]>,
    /// The lines that threats can depend on: all those with a mark, and the empty ones if k is below 5.
    busy: Vec<usize>,
    /// On the infinite board no mark may be this near the edge, so no line that crosses it has one.
    rim: usize,
    /// The side of the smallest square about the centre that holds every line the hero has needed.
    square: usize,
}

impl Game {
    fn new(claim: &Claim, hero: char) -> Game {
        let (width, height, k) = (claim.rows[0].len(), claim.rows.len(), claim.k);
        let (mut lines, mut lines_through) = (Vec::new(), vec![Vec::new(); width * height]);
        for start in 0..width * height {
            for &(down, across) in &[(0, 1), (1, 0), (1, 1), (1, -1)] {
                let cell_after = |steps: usize| {
                    let row = start / width + steps * down;
                    let column = (start % width).checked_add_signed(steps as isize * across)?;
                    (row < height && column < width).then(|| row * width + column)
                };
                if let Some(line) = (0..k).map(cell_after).collect::<Option<Vec<usize>>>() {
                    line.iter().for_each(|&cell| lines_through[cell].push(lines.len()));
                    lines.push(line);
                }
            }
        }
        let (cells, marks) = (vec![FREE; width * height], vec![[0, 0]; lines.len()]);
        let rim = if claim.edges == "infinite" { k - 1 } else { 0 };
        let busy = (0..lines.len()).filter(|_| k < 5).collect();
        let mut game =
            Game { width, height, k, cells, lines, lines_through, marks, busy, rim, square: 0 };
        for (cell, mark) in claim.rows.concat().chars().enumerate().filter(|mark| mark.1 != '.') {
            game.put(if mark == hero { HERO } else { RIVAL }, cell);
        }
        game
    }

    fn put(&mut self, player: usize, cell: usize) {
        self.cells[cell] = player;
        for &line in &self.lines_through[cell] {
            self.busy.extend((self.k >= 5 && self.marks[line] == [0, 0]).then_some(line));
            self.marks[line][player] += 1;
        }
    }

    fn take_back(&mut self, cell: usize) {
        for &line in &self.lines_through[cell] {
            self.marks[line][self.cells[cell]] -= 1;
        }
        self.cells[cell] = FREE;
        let Game { k, marks, busy, .. } = self;
        while busy.pop_if(|line| *k >= 5 && marks[*line] == [0, 0]).is_some() {}
    }

    /// The side of the smallest square about the centre that holds a cell, if the board is square.
    fn square_to(&self, cell: usize) -> usize {
        let off_centre = |at: usize| (2 * at + 1).abs_diff(self.width);
        1 + off_centre(cell / self.width).max(off_centre(cell % self.width))
    }

    fn is_on_the_rim(&self, cell: usize) -> bool {
        self.rim > 0 && self.square_to(cell) + 2 * self.rim > self.width
    }

    /// Every move of a proof is made here, so none is on a mark and none lets the rival win.
    fn play(&mut self, player: usize, cell: usize) -> Checked<()> {
        require!(self.cells[cell] == FREE, "{} is not free", self.name(cell));
        require!(!self.is_on_the_rim(cell), "{} is on the rim", self.name(cell));
        self.put(player, cell);
        let is_lost = self.lines_through[cell].iter().any(|&at| self.marks[at][RIVAL] == self.k);
        require!(!is_lost, "the rival wins at {}", self.name(cell));
        Ok(())
    }

    /// Whether `player` could still fill a line.
    fn is_open(&self, player: usize, line: usize) -> bool {
        self.marks[line][1 - player] == 0
    }

    fn has_line(&self, player: usize) -> bool {
        self.marks.iter().any(|marks| marks[player] == self.k)
    }

    /// The cells where the hero would fill a line, in reading order. The square has to hold those lines.
    fn winning_cells(&mut self) -> Moves {
        let lines = self.busy.iter().filter(|&&line| self.marks[line] == [self.k - 1, 0]);
        let mut cells: Moves = lines.flat_map(|&line| &self.lines[line]).copied().collect();
        self.square = cells.iter().map(|&cell| self.square_to(cell)).fold(self.square, usize::max);
        cells.retain(|&cell| self.cells[cell] == FREE);
        cells.sort();
        cells.dedup();
        cells
    }

    /// Every line that is open to the rival lacks at least `least` marks, and has to go on doing so.
    fn keep_rival_short(&self, least: usize, tolerances: &mut Tolerances) -> Checked<()> {
        for &line in self.busy.iter().filter(|&&line| self.is_open(RIVAL, line)) {
            let to_spare = (self.k - self.marks[line][RIVAL]).checked_sub(least);
            let to_spare = to_spare.ok_or("the rival wins at once")? as u8;
            if to_spare < HIGHEST_TOLERANCE {
                self.lines[line].iter().for_each(|&cell| lower(&mut tolerances[cell], to_spare));
            }
        }
        Ok(())
    }

    /// The position with `DEAD` for each cell that is on no open line.
    fn essence(&self) -> Vec<usize> {
        let is_open = |&line: &usize| self.is_open(HERO, line) || self.is_open(RIVAL, line);
        let cells = self.cells.iter().zip(&self.lines_through);
        cells.map(|(&mark, lines)| if lines.iter().any(is_open) { mark } else { DEAD }).collect()
    }

    /// For `**`: 1 for each cell that is out of reach of every cell of tolerance 0, and 0 for the others.
    fn far_cells(&self, tolerances: &[u8]) -> Checked<Tolerances> {
        let is_opening = self.cells.iter().filter(|&&mark| mark != FREE).eq(&[HERO, HERO]);
        require!(self.rim > 0 && self.k == 5 && is_opening, "** is not allowed here");
        let mut far = vec![1; tolerances.len()];
        for cell in (0..far.len()).filter(|&cell| tolerances[cell] == 0) {
            let has_room = self.square_to(cell) + 2 * REACH <= self.width;
            require!(has_room, "{} is too near the edge for **", self.name(cell));
            for stride in [1, self.width - 1, self.width, self.width + 1] {
                (0..=2 * REACH).for_each(|step| far[cell + step * stride - REACH * stride] = 0);
            }
        }
        Ok(far)
    }

    /// Where a turn or reflection takes a cell. Numbers 4 to 7 are for square boards only.
    fn image(&self, symmetry: usize, cell: usize) -> usize {
        let (row, column) = (cell / self.width, cell % self.width);
        let row = if symmetry & 1 == 0 { row } else { self.height - 1 - row };
        let column = if symmetry & 2 == 0 { column } else { self.width - 1 - column };
        if symmetry & 4 == 0 { row * self.width + column } else { column * self.width + row }
    }

    /// Reads a name such as `b3`. The columns are `a` to `z`, then `aa`, `ab` and so on.
    fn cell(&self, name: &str) -> Checked<usize> {
        let letters = name.bytes().take(2).take_while(u8::is_ascii_lowercase);
        let column = letters.clone().fold(0, |sum, letter| 26 * sum + usize::from(letter - 96));
        let row = number(&name[letters.count()..]);
        let is_on_board = (1..=self.width).contains(&column) && (1..=self.height).contains(&row);
        require!(is_on_board, "{name:.20} is not a cell of this board");
        Ok((row - 1) * self.width + column - 1)
    }

    fn name(&self, cell: usize) -> String {
        let (row, column) = (cell / self.width + 1, (cell % self.width) as u8);
        let first = ["", "a", "b"][usize::from(column / 26)];
        format!("{first}{}{row}", char::from(b'a' + column % 26))
    }
}

/// A position with the rival to move, whose moves are being answered one by one.
struct List {
    /// The case that opened it.
    case: Case,
    answered: Vec<bool>,
    tolerances: Tolerances,
}

/// The start of a step: the moves that it has put on the board, and how many `*` it has.
#[derive(Default)]
struct Case {
    moves: Moves,
    stars: usize,
}

/// The rules of a proof.
struct Checker {
    game: Game,
    claim: Claim,
    /// The lists that are not yet closed, the innermost last.
    lists: Vec<List>,
    /// The tolerances of each closed list, by its essence. No open one is here, so no proof is circular.
    closed: HashMap<Box<[u8]>, Box<[u8]>>,
    /// Each cell's partner, or the cell itself. A `pairs` step states only what has changed.
    partners: Vec<usize>,
    /// The name and the statement of each piece that has been taken on trust.
    needs: Vec<(String, String)>,
}

impl Checker {
    fn check_strategy(&mut self, hero: char, text: &mut Text) -> Checked<Tolerances> {
        let (line, mover) = (text.line()?, self.claim.mover);
        let words = split(&line);
        require!(words[0] == hero.to_string(), "the strategy for {hero} should start here");
        require!(hero == mover || words.get(1) == Some(&"-"), "it is not {hero}'s turn");
        // This list is never closed. It only receives the tolerances of the whole strategy.
        self.open_list(Case::default());
        self.check_answer(Case::default(), &words[1..], text)?;
        while let [_, .., list] = &mut self.lists[..] {
            let line = text.line()?;
            let words = split(&line);
            if words == [")"] {
                self.close_list()?;
                continue;
            }
            let mut case = Case { moves: vec![], stars: words[0].matches('*').count() };
            if !["*", "**"].contains(&words[0]) {
                let cell = self.game.cell(words[0].strip_suffix('*').unwrap_or(words[0]))?;
                self.game.play(RIVAL, cell)?;
                case.moves.push(cell);
                // If the answer is wrong then so is the proof, so it can be counted now.
                list.answered[cell] = true;
            }
            self.check_answer(case, &words[1..], text)?;
        }
        Ok(self.lists.remove(0).tolerances)
    }

    fn open_list(&mut self, case: Case) {
        let size = self.game.cells.len();
        let (answered, tolerances) = (vec![false; size], vec![HIGHEST_TOLERANCE; size]);
        self.lists.push(List { case, answered, tolerances });
    }

    /// Checks what the hero does in a case. That ends the case, unless it opens a list.
    fn check_answer(&mut self, mut case: Case, words: &[&str], text: &mut Text) -> Checked<()> {
        let size = self.game.cells.len();
        let mut tolerances = vec![HIGHEST_TOLERANCE; size];
        let (&reply, reason) = words.split_first().ok_or("the move has no answer")?;
        let is_waiting = self.claim.mover == 'o' && self.lists.len() == 1;
        require!(reply != "-" || self.game.rim == 0 || is_waiting, "the hero may not pass here");
        if !["wins", "piece", "-"].contains(&reply) {
            case.moves.push(self.game.cell(reply)?);
            self.game.play(HERO, self.game.cell(reply)?)?;
        }
        match *reason {
            _ if reply == "wins" => self.check_wins(reason, &mut tolerances)?,
            [name, digits] if reply == "piece" => tolerances = self.trust_piece(name, digits)?,
            _ if reply == "piece" => return Err("a piece has a name and tolerances".into()),
            ["pairs", ..] => tolerances = self.check_pairings(reason, text)?,
            ["seen"] => {
                let known = self.closed.get(&packed(self.game.essence()));
                let known = known.ok_or("no closed list has this position")?;
                tolerances = (0..size).map(|cell| known[cell / 4] >> (cell % 4 * 2) & 3).collect();
            }
            ["("] => {
                require!(self.lists.len() <= size + 1, "more lists are open than there are cells");
                self.open_list(case);
                return Ok(());
            }
            _ => return Err("the reply should be followed by pairs, seen or (".into()),
        }
        self.end_case(case, tolerances)
    }

    /// Notes what the piece has to state. It has more of the hero's marks, so none rests on itself.
    fn trust_piece(&mut self, name: &str, digits: &str) -> Checked<Tolerances> {
        require!(!self.claim.is_version_1, "version 1 has no pieces");
        require!(name.bytes().all(|it| it.is_ascii_alphanumeric()), "{name:.20} is no name");
        let Self { game: Game { cells, width, k, .. }, claim, .. } = &*self;
        let letters = |row: &[usize]| row.iter().map(|&mark| ['x', 'o', '.'][mark]).collect();
        let rows = cells.chunks(*width).map(letters).collect::<Vec<String>>().join("/");
        require!(!claim.is_piece || rows.matches('x').count() > claim.count('x'), "it is circular");
        let result = if claim.must_win { "X wins" } else { "X holds" };
        let statement = format!("{} {rows} k={k} to_move=x {result} {digits}", claim.edges);
        self.needs.push((name.into(), statement));
        read_tolerances(digits, self.game.cells.len())
    }

    /// Takes back the moves of a case that has been proved, and counts it in the list around it.
    fn end_case(&mut self, case: Case, mut tolerances: Tolerances) -> Checked<()> {
        for cell in case.moves {
            if self.game.cells[cell] == HERO {
                tolerances[cell] = 0;
            }
            self.game.take_back(cell);
        }
        let Some(list) = self.lists.last_mut() else { return Ok(()) };
        if case.stars > 0 {
            for (cell, &tolerance) in tolerances.iter().enumerate() {
                list.answered[cell] |= tolerance > 0 && self.game.cells[cell] == FREE;
            }
            // A shared answer spends one mark of its tolerance on the rival's move.
            tolerances = match case.stars {
                1 => tolerances.iter().map(|it| it.saturating_sub(1)).collect(),
                _ => self.game.far_cells(&tolerances)?,
            };
        }
        list.tolerances.iter_mut().zip(tolerances).for_each(|(it, most)| lower(it, most));
        Ok(())
    }

    /// The hero, to move, wins by threats that leave the rival no choice.
    fn check_wins(&mut self, sequence: &[&str], tolerances: &mut Tolerances) -> Checked<()> {
        let (game, mut moves) = (&mut self.game, Vec::new());
        for name in sequence {
            let cell = game.cell(name)?;
            game.play(HERO, cell)?;
            game.keep_rival_short(2, tolerances).map_err(|why| format!("after {name} {why}"))?;
            let block =
                *game.winning_cells().first().ok_or_else(|| format!("{name} is no threat"))?;
            game.play(RIVAL, block)?;
            moves.extend([cell, block]);
        }
        game.keep_rival_short(1, tolerances)?;
        let wins = game.winning_cells();
        let to_spare = wins.len().checked_sub(1).ok_or("the hero has no winning move")?;
        // On the infinite board further marks are counted line by line, so each could have one.
        let to_spare = if game.rim > 0 { 0 } else { to_spare.min(255) as u8 };
        wins.into_iter().for_each(|cell| lower(&mut tolerances[cell], to_spare));
        for cell in moves {
            tolerances[cell] = 0;
            game.take_back(cell);
        }
        Ok(())
    }

    /// A cell's tolerance is 1 if any of the pairings that are given does without it.
    fn check_pairings(&mut self, reason: &[&str], text: &mut Text) -> Checked<Tolerances> {
        require!(!self.claim.must_win, "a pairing cannot prove a win");
        let (mut tolerances, mut line) = (vec![0; self.game.cells.len()], reason.join(" "));
        loop {
            let words = split(&line);
            let needed = self.check_pairs(words.strip_suffix(&["or"]).unwrap_or(&words))?;
            tolerances.iter_mut().zip(needed).for_each(|(it, needed)| *it |= u8::from(!needed));
            if !words.ends_with(&["or"]) {
                return Ok(tolerances);
            }
            line = text.line()?;
        }
    }

    /// Every line that the rival could fill holds a pair of free cells, and no cell is in two pairs.
    /// Returns whether each cell is needed: in a pair that is alone in its line.
    fn check_pairs(&mut self, words: &[&str]) -> Checked<Vec<bool>> {
        let (game, partners) = (&self.game, &mut self.partners);
        require!(words.starts_with(&["pairs"]), "another pairing should follow or");
        for pair in words[1..].chunks(2) {
            require!(pair.len() == 2, "{:.20} has no partner", pair[0]);
            let (a, b) = (game.cell(pair[0])?, game.cell(pair[1])?);
            (partners[a], partners[b]) = (b, a);
        }
        let mut needed = vec![false; partners.len()];
        for line in (0..game.lines.len()).filter(|&line| game.is_open(RIVAL, line)) {
            let cells = &game.lines[line];
            let mut pairs = cells.iter().map(|&a| (a, partners[a])).filter(|&(a, b)| {
                let are_free = game.cells[a] == FREE && game.cells[b] == FREE;
                a < b && partners[b] == a && are_free && cells.contains(&b)
            });
            let Some((a, b)) = pairs.next() else {
                let (first, last) = (game.name(cells[0]), game.name(cells[game.k - 1]));
                return Err(format!("the line from {first} to {last} holds no pair"));
            };
            if pairs.next().is_none() {
                (needed[a], needed[b]) = (true, true);
            }
        }
        Ok(needed)
    }

    /// Every move that the list did not answer is dominated or mirrored.
    fn close_list(&mut self) -> Checked<()> {
        let Some(mut list) = self.lists.pop() else { return Ok(()) };
        let (essence, cells) = (self.game.essence(), 0..list.answered.len());
        require!(!self.claim.must_win || self.game.cells.contains(&FREE), "the game is drawn");
        if self.check_dominated(&mut list).is_err() {
            for symmetry in 1..if self.game.width == self.game.height { 8 } else { 4 } {
                let (image, answered) =
                    (|cell| self.game.image(symmetry, cell), &mut list.answered);
                if cells.clone().all(|cell| essence[cell] == essence[image(cell)]) {
                    cells.clone().for_each(|cell| answered[image(cell)] |= answered[cell]);
                }
            }
            // One more mark could spoil the symmetry.
            list.tolerances.fill(0);
            self.check_dominated(&mut list)?;
        }
        let key = packed(essence);
        let bytes = self.closed.len() as u64 * (2 * key.len() as u64 + 96);
        require!(bytes < MOST_REMEMBERED_BYTES, "the proof needs more than 16 GB to check");
        require!(self.closed.try_reserve(1).is_ok(), "there is not enough memory to check it");
        self.closed.insert(key, packed(list.tolerances.iter().map(|&it| it.into()).collect()));
        self.end_case(list.case, list.tolerances)
    }

    /// For each move that is not answered, one that is lies on every open line through it.
    fn check_dominated(&self, List { answered, tolerances, .. }: &mut List) -> Checked<()> {
        let game = &self.game;
        for cell in (0..answered.len()).filter(|&at| game.cells[at] == FREE && !answered[at]) {
            let is_open = |&&line: &&usize| game.is_open(HERO, line) || game.is_open(RIVAL, line);
            let open = game.lines_through[cell].iter().filter(is_open).map(|&at| &game.lines[at]);
            let is_on_all = |other: &usize| open.clone().all(|line| line.contains(other));
            let others =
                open.clone().next().map_or_else(|| (0..answered.len()).collect(), Vec::clone);
            let witnesses = others.into_iter().filter(|other| answered[*other] && is_on_all(other));
            let witness = witnesses.min_by_key(|&other| tolerances[other]);
            tolerances[witness.ok_or_else(|| format!("{} is not answered", game.name(cell)))?] = 0;
        }
        Ok(())
    }
}

fn lower(tolerance: &mut u8, most: u8) {
    *tolerance = most.min(*tolerance);
}

/// One digit for each cell in reading order. Those that are left off the end are 0.
fn read_tolerances(digits: &str, size: usize) -> Checked<Tolerances> {
    let is_right = digits.len() <= size && digits.bytes().all(|digit| b"0123".contains(&digit));
    require!(is_right, "{digits:.20} is not a digit from 0 to 3 for each cell");
    Ok(format!("{digits:0<size$}").bytes().map(|digit| digit - b'0').collect())
}

/// Numbers below 4, in two bits each.
fn packed(numbers: Vec<usize>) -> Box<[u8]> {
    let byte = |four: &[usize]| four.iter().rfold(0, |byte, &number| byte << 2 | number as u8);
    numbers.chunks(4).map(byte).collect()
}

/// What a proof says that it proves.
struct Claim {
    is_version_1: bool,
    is_piece: bool,
    /// `finite` or `infinite`.
    edges: String,
    rows: Vec<String>,
    k: usize,
    mover: char,
    heroes: &'static str,
    /// Whether a hero has to win, or only not to lose.
    must_win: bool,
    /// As it is written, from the position on.
    words: String,
}

impl Claim {
    fn read(text: &mut Text) -> Checked<Claim> {
        let line = text.line()?;
        let words = split(&line);
        let (edges, rest) = match *words {
            ["noughts", "proof", "1:", ref rest @ ..] => ("finite", rest),
            ["noughts", "proof" | "piece", "2:", edges, ref rest @ ..] => (edges, rest),
            ["noughts", "proof", ..] => return Err("this checker reads versions 1 and 2".into()),
            _ => return Err("a proof opens with `noughts proof` and its claim".into()),
        };
        let [position, k, turn, ref result @ ..] = *rest else { return Err("no claim".into()) };
        let rows: Vec<String> = position.split('/').map(String::from).collect();
        let (width, height) = (rows[0].len(), rows.len());
        require!(position.chars().all(|mark| "xo./".contains(mark)), "a cell is not x, o or .");
        require!(rows.iter().all(|row| row.len() == width), "the rows differ in length");
        require!(width >= 1 && width.max(height) <= LONGEST_SIDE, "a side is not from 1 to 64");
        let k = k.strip_prefix("k=").map_or(0, number);
        require!((1..=width.max(height)).contains(&k), "k= should give a length that fits");
        let (mover, waiter) = match turn {
            "to_move=x" => ('x', 'o'),
            "to_move=o" => ('o', 'x'),
            _ => return Err("the turn should be to_move=x or to_move=o".into()),
        };
        let (is_piece, is_version_1) = (words[1] == "piece", words[2] == "1:");
        let (heroes, must_win) = match *result {
            ["X", verb @ ("wins" | "holds")] if is_piece => ("x", verb == "wins"),
            ["X", "wins"] => ("x", true),
            ["O", "wins"] if !is_piece => ("o", true),
            ["Draw"] if !is_piece => ("xo", false),
            _ => return Err("the line should end with X wins, O wins or Draw".into()),
        };
        let (edges, words) = (edges.to_owned(), rest.join(" "));
        let claim =
            Claim { is_version_1, is_piece, edges, rows, k, mover, heroes, must_win, words };
        let lead = claim.count(waiter).checked_sub(claim.count(mover));
        require!(
            is_piece || matches!(lead, Some(0 | 1)),
            "with these marks {mover} is not to move"
        );
        if claim.edges != "finite" {
            require!(claim.edges == "infinite", "a board is finite or infinite");
            require!(must_win && heroes == "x", "only a win for X can be infinite");
            require!(width == height && k > 1, "the infinite board needs a square, and k from 2");
            let game = Game::new(&claim, 'x');
            require!(!game.has_line(HERO), "the game is over");
            let mut marks = (0..width * height).filter(|&cell| game.cells[cell] != FREE);
            require!(!marks.any(|cell| game.is_on_the_rim(cell)), "there is a mark on the rim");
        }
        Ok(claim)
    }

    fn count(&self, player: char) -> usize {
        self.rows.concat().matches(player).count()
    }
}

/// The proof, a line at a time.
struct Text {
    source: Box<dyn BufRead>,
    number: u64,
}

impl Text {
    /// The next line that is not blank, if there is one.
    fn advance(&mut self) -> Checked<Option<String>> {
        // Blank lines count towards the limit, so an endless run of them is refused too.
        let mut source = self.source.by_ref().take(LONGEST_LINE);
        loop {
            let mut line = String::new();
            self.number += 1;
            let length = source.read_line(&mut line).map_err(|error| {
                format!("{error}. A proof is plain text, so unpack a compressed one first")
            })?;
            require!(source.limit() > 0, "the line is {LONGEST_LINE} bytes long or more");
            // Some editors start a file with a byte-order mark.
            if self.number == 1 {
                line = line.trim_start_matches('\u{feff}').into();
            }
            if length == 0 || !line.trim_ascii().is_empty() {
                return Ok((length > 0).then_some(line));
            }
        }
    }

    fn line(&mut self) -> Checked<String> {
        self.advance()?.ok_or_else(|| "the proof is cut off".into())
    }
}

/// A number with no sign or leading zero, or else 0.
fn number(text: &str) -> usize {
    if text.starts_with(['+', '0']) { 0 } else { text.parse().unwrap_or(0) }
}

fn split(line: &str) -> Vec<&str> {
    line.split_ascii_whitespace().collect()
}

/// Checks one file, but not the pieces that it needs. A piece's tolerances are added to its claim.
fn check(text: &mut Text) -> Checked<Checker> {
    let claim = Claim::read(text)?;
    let (game, lists, needs) = (Game::new(&claim, 'x'), vec![], vec![]);
    let (partners, mut found) = ((0..game.cells.len()).collect(), vec![0; game.cells.len()]);
    // Nothing in `closed` says which letter the hero has, so the halves of a draw can share it.
    let mut checker = Checker { game, claim, lists, closed: HashMap::new(), partners, needs };
    for hero in checker.claim.heroes.chars() {
        checker.game = Game::new(&checker.claim, hero);
        require!(!checker.game.has_line(RIVAL), "{hero} has already lost");
        if !checker.game.has_line(HERO) {
            found = checker.check_strategy(hero, text)?;
        }
    }
    let Checker { game, claim, .. } = &mut checker;
    match *split(&text.line()?) {
        ["end"] if !claim.is_piece => {}
        ["end", digits] if claim.is_piece => {
            for (cell, stated) in read_tolerances(digits, found.len())?.into_iter().enumerate() {
                let holds = stated <= found[cell] || game.cells[cell] != FREE;
                require!(holds, "{} has a lower tolerance", game.name(cell));
            }
            claim.words = format!("{} {} {digits}", claim.edges, claim.words);
        }
        _ => return Err("the proof should end here".into()),
    }
    require!(text.advance()?.is_none(), "there is more after the end");
    Ok(checker)
}

fn check_stream(source: impl BufRead + 'static) -> Checked<Checker> {
    let mut text = Text { source: Box::new(source), number: 0 };
    check(&mut text).map_err(|why| format!("line {}: {why}", text.number))
}

/// `noughts` unpacks the file. It needs no trust, since whatever comes out is checked.
fn check_packed(path: &Path) -> Checked<Checker> {
    require!(path.is_file(), "{path:?} is missing");
    let unpacker = std::env::current_exe().unwrap_or_default().with_file_name("noughts");
    let started =
        Command::new(&unpacker).args(["unpack", "--"]).arg(path).stdout(Stdio::piped()).spawn();
    let mut child = started.map_err(|why| format!("{unpacker:?} is needed to unpack it: {why}"))?;
    let checked = check_stream(BufReader::new(child.stdout.take().ok_or("there is no pipe")?));
    require!(child.wait().is_ok_and(|status| status.success()), "{path:?} is damaged");
    checked.map_err(|why| format!("{path:?}: {why}"))
}

/// Checks the proof in a folder, and every piece that it rests on, one at a time.
fn check_folder(folder: &Path) -> Checked<Checker> {
    let (mut proof, mut done) = (check_packed(&folder.join("proof.gz"))?, HashSet::new());
    while let Some((name, statement)) = proof.needs.pop() {
        let path = folder.join("pieces").join(name + ".gz");
        if done.insert(statement.clone()) {
            let Checker { game, claim, needs, .. } = check_packed(&path)?;
            require!(claim.words == statement, "{path:?} proves something else");
            proof.game.square = proof.game.square.max(game.square);
            proof.needs.extend(needs);
        }
    }
    Ok(proof)
}

fn verdict(checker: Checker) -> Checked<String> {
    let Checker { game: Game { square, rim, .. }, claim, needs, .. } = checker;
    require!(!claim.is_piece && needs.is_empty(), "this is only part of a proof: check its folder");
    let infinite = format!("infinite {}, within a square of side {square}", claim.words);
    Ok(format!("verified: {}", if rim > 0 { infinite } else { claim.words }))
}

/// What one file of a folder shows, and what it takes on trust.
fn account(Checker { game, claim, needs, .. }: Checker) -> String {
    let square = if game.rim > 0 { format!("\nsquare: {}", game.square) } else { String::new() };
    let needs = needs.iter().map(|(_, statement)| format!("\nneeds: {statement}"));
    let start = if claim.is_piece { "checked:".into() } else { format!("claims: {}", claim.edges) };
    format!("{start} {}{square}{}", claim.words, needs.collect::<String>())
}

/// What to print, or else the exit code and the complaint.
fn run() -> Result<String, (u8, String)> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let open = |path| File::open(path).map_err(|why| (2, format!("cannot open {path:?}: {why}")));
    let checked = match &arguments[..] {
        [flag] if flag == Path::new("-h") || flag == Path::new("--help") => Ok(USAGE.into()),
        [flag, path] if flag == Path::new("--piece") => check_packed(path).map(account),
        [dash] if dash == Path::new("-") => check_stream(io::stdin().lock()).and_then(verdict),
        [path] if path.join("pieces").is_dir() => check_folder(path).and_then(verdict),
        [path] if path.is_dir() => return Err((2, format!("{path:?} is not a work folder"))),
        [path] => check_stream(BufReader::new(open(path)?)).and_then(verdict),
        _ => return Err((2, format!("give one file or folder\n{USAGE}"))),
    };
    checked.map_err(|why| (4, why))
}

fn main() -> ExitCode {
    // Unlike `println!`, `writeln!` does not panic when no one is reading.
    let (code, _) = match run() {
        Ok(verdict) => (0, writeln!(io::stdout(), "{verdict}")),
        Err((code, why)) => (code, writeln!(io::stderr(), "noughts-check: {why}")),
    };
    ExitCode::from(code)
}
