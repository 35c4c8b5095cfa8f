//! The `svg` format: one board whose cells keep their own state, so no positions are listed.
//!
//! The state is in `<set>` animations. One begins on a click, or when another begins or ends.
//!
//! - A cell has a button for each side. A click starts that side's mark, such as `Xb2`.
//! - Marks start and stop the clock `turn`, which says whose buttons are there.
//! - Each side counts its marks in each line. A `<set>` that begins again ends first, so one that
//!   begins on every mark of a line *ends* on all but the first. A second that begins on those
//!   ends begins on all but the first mark, a third on all but two, and the k-th on the last.
//! - A full count shows its line and starts `won`, which removes every button.
//! - "Draw" lies inside one hidden group for each cell, and shows when all are taken.

use super::graph::Square;
use super::html::{put, short_id};
use super::layout::{Layout, Rect};
use super::{PageError, artwork};
use crate::rules::Line;
use crate::{Cell, Outcome, Player, Position};

/// Browsers nest elements at most 512 deep, and "Draw" takes a level for each free cell.
pub const MAX_FREE_CELLS: usize = 500;
/// Past this, the cells are too small to hit.
pub const MAX_SIDE: usize = 32;

const SHOW: &str = "attributeName=display to=inline";
const HIDE: &str = "attributeName=display to=none";
/// For a `<set>` that is only there to be timed by.
const NO_EFFECT: &str = "attributeName=x";

pub fn write(start: &Position, title: &str) -> Result<String, PageError> {
    let board = start.board();
    let free: Vec<Cell> = start.legal_moves().collect();
    if free.len() > MAX_FREE_CELLS || board.width().max(board.height()) > MAX_SIDE {
        return Err(PageError::SvgTooLarge);
    }
    let first = start.to_move().expect("a finished game has been refused");
    let layout = Layout::new(board, false);
    let out = artwork::head(title, "") + "<dialog open popover=manual>" + &artwork::canvas(layout);
    let mut writer = Writer { start, free, first, layout, out };
    writer.out += &artwork::small_text(layout.title(title), title);
    writer.statuses();
    writer.marks();
    writer.buttons();
    for player in [Player::X, Player::O] {
        writer.lines(player);
    }
    writer.new_game();
    Ok(writer.out + "</svg></dialog></main>\n")
}

struct Writer<'a> {
    start: &'a Position,
    free: Vec<Cell>,
    first: Player,
    layout: Layout,
    out: String,
}

impl Writer<'_> {
    fn status(&mut self, side: Option<Player>, words: impl std::fmt::Display) {
        put!(self.out, "<text {}>{words}</text>", artwork::status_style(self.layout, side));
    }

    /// Opens a group that is there only on this player's turn.
    fn on_turn_of(&mut self, player: Player) {
        let (hidden, effect) =
            if player == self.first { ("", HIDE) } else { (" display=none", SHOW) };
        put!(self.out, "<g{hidden}><set {effect} begin=turn.begin end=turn.end />");
    }

    fn statuses(&mut self) {
        let [begin, end] = [self.first, self.first.other()].map(|side| any_mark(side, &self.free));
        put!(self.out, "<g role=status><set id=turn {NO_EFFECT} begin={begin}");
        put!(self.out, " end={end} /><g><set id=won {HIDE} begin=Xwon.begin;Owon.begin />");
        for player in [Player::X, Player::O] {
            self.on_turn_of(player);
            self.status(Some(player), format_args!("{player} to move"));
            self.out += "</g>";
        }
        self.draw();
        self.out += "</g>";
        for player in [Player::X, Player::O] {
            put!(self.out, "<g display=none><set {SHOW} begin={player}won.begin />");
            self.status(Some(player), Outcome::Won(player));
            self.out += "</g>";
        }
        self.out += "</g>";
    }

    fn draw(&mut self) {
        for cell in &self.free {
            put!(self.out, "<g display=none><set {SHOW} begin={cell}.click />");
        }
        self.status(None, Outcome::Draw);
        self.out += &"</g>".repeat(self.free.len());
    }

    fn marks(&mut self) {
        for cell in self.start.board().cells() {
            let mark = |player| artwork::square(self.layout, cell, Square::Mark(player));
            if let Some(player) = self.start.mark(cell) {
                put!(self.out, "<path {}/>", mark(player));
                continue;
            }
            for player in [Player::X, Player::O] {
                // It never restarts, so that a double click counts once.
                put!(self.out, "<path {} display=none><set id={player}{cell} ", mark(player));
                put!(self.out, "{SHOW} begin={cell}{player}.click restart=never /></path>");
            }
        }
    }

    /// A cell's two buttons are together, so that Tab goes on from the cell just played.
    fn buttons(&mut self) {
        for cell in self.free.clone() {
            put!(self.out, "<g id={cell}><set {HIDE} begin={cell}.click />");
            let empty = artwork::square(self.layout, cell, Square::Empty);
            put!(self.out, "<path {empty} display=none><set {SHOW} begin=won.begin /></path>");
            put!(self.out, "<g><set {HIDE} begin=won.begin />");
            for player in [Player::X, Player::O] {
                self.on_turn_of(player);
                let attributes = format_args!("id={cell}{player} title={cell}");
                artwork::button(&mut self.out, self.layout.cell(cell), attributes);
                self.out += "</g>";
            }
            self.out += "</g></g>";
        }
    }

    /// Every line that the player could fill, and the signal that one is full.
    fn lines(&mut self, player: Player) {
        let picture = artwork::picture(Square::Winning(player));
        put!(self.out, "<g fill=none marker-start={picture} marker-mid={picture} ");
        put!(self.out, "marker-end={picture}>");
        let start = self.start;
        let open = |line: &Line| line.cells().all(|cell| start.mark(cell) != Some(player.other()));
        let full: Vec<String> = (start.board().lines().filter(open).enumerate())
            .map(|(number, line)| {
                self.line(player, line, &format!("{player}_{}", short_id(number)))
            })
            .collect();
        let begin = if full.is_empty() { "indefinite".to_owned() } else { full.join(";") };
        put!(self.out, "<set id={player}won {NO_EFFECT} begin={begin} /></g>");
    }

    /// Writes a line and its count, and gives the moment at which it is full.
    fn line(&mut self, player: Player, line: Line, id: &str) -> String {
        let corner = |cell| {
            let Rect { x, y, .. } = self.layout.cell(cell);
            format!("{x},{y}")
        };
        let corners: Vec<String> = line.cells().map(corner).collect();
        // The last step gives a line of one cell a length, without which it is not drawn.
        put!(self.out, "<path d=M{}h0 display=none>", corners.join(","));
        let needed: Vec<Cell> = line.cells().filter(|cell| self.free.contains(cell)).collect();
        let mut begin = any_mark(player, &needed);
        for count in 1..needed.len() {
            put!(self.out, "<set id={id}_{count} {NO_EFFECT} begin={begin} />");
            begin = format!("{id}_{count}.end");
        }
        put!(self.out, "<set id={id} {SHOW} begin={begin} /></path>");
        format!("{id}.begin")
    }

    fn new_game(&mut self) {
        let place = self.layout.wide_button();
        let (face, label) =
            (artwork::link_face(place), artwork::label(self.layout, place, "New game"));
        put!(self.out, "{}<rect {face} />{label}</a>", artwork::NEW_GAME_LINK);
    }
}

/// The moments at which the player marks any of these cells.
fn any_mark(player: Player, cells: &[Cell]) -> String {
    cells.iter().map(|cell| format!("{player}{cell}.begin")).collect::<Vec<_>>().join(";")
}
