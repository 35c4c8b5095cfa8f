//! An `svg` page for two people.
//!
//! A cell has a button for each player, and only those of the player to move are there. Pressing
//! one shows the mark until that move is undone. A pointer presses them through labels, so that the
//! buttons themselves can be taken from the [`keyboard`].

mod keyboard;
mod signals;
mod undo;

use super::nest::{Nest, Passes};
use super::span::{Span, click, touch};
use super::{Drawing, WINS, keep_awake, label, shields, tile};
use crate::page::formats::widgets::{self, HEARS_FOCUS, QUESTION};
use crate::page::graph::Square;
use crate::page::html::put;
use crate::page::layout::{Layout, Rect, TILE};
use crate::page::words::{self, NEW_GAME, UNDO};
use crate::page::{PageError, artwork};
use crate::rules::Line;
use crate::{Cell, Outcome, Player, Position};
use keyboard::{CONTROLS, typing};
use signals::{Signals, TURN, WON, second_turn, won};

const PLAYERS: [Player; 2] = [Player::X, Player::O];
/// The id of the button that asks about a new game.
const ASK: &str = "_a";

pub fn write(start: &Position, title: &str) -> Result<String, PageError> {
    let brief = Vec::from_iter(words::setting(start.board(), title, None));
    let drawing = &Drawing::new(start, Layout::new(start.board(), title, brief.len()))?;
    let open_to =
        |player| start.board().lines().filter(|&it| start.is_open_to(player, it)).collect();
    let writer =
        Writer { drawing, signals: Signals::new(&drawing.free), lines: PLAYERS.map(open_to) };
    let markers = |player| {
        let words = drawing.status(Some(player), &Outcome::Won(player).to_string());
        let marks = [Square::Mark(player), Square::Winning(player)].map(widgets::square_marker);
        widgets::marker(&format!("_{player}"), &words) + &marks.concat()
    };
    let heading = drawing.window.heading(&artwork::heading(&drawing.layout, &brief));
    Ok(drawing.page(title, &PLAYERS.map(markers).concat(), &(heading + &writer.game())))
}

struct Writer<'a> {
    drawing: &'a Drawing<'a>,
    signals: Signals<'a>,
    /// The lines that X could fill, and those that O could.
    lines: [Vec<Line>; 2],
}

impl Writer<'_> {
    /// From the bottom to the top, which is also the order of Tab.
    fn game(&self) -> String {
        let Drawing { first, layout, window, .. } = self.drawing;
        let cells = self.until_won(&self.turn(), &self.buttons()) + &self.labels();
        let mut out = self.drawing.tiles() + &cells + &PLAYERS.map(|it| self.marks(it)).concat();
        out += &widgets::on_every_cell(layout, widgets::FRAME);
        out += &artwork::coordinates(layout);
        // This is under the winning lines, so that a finger on New game learns of a win.
        let [undo, restart] = layout.buttons();
        out += &window.footer(&(tile(undo) + &tile(restart) + &label(restart, ASK)));
        out += &self.draw();
        out += &self.wins();
        out += &self.drawing.on_latest(|cell| self.signals.taken(cell), &widgets::ring());
        out.extend(self.has_gate().then(|| self.gate()));
        out += &self.controls();
        put!(out, "<svg display=none>{}{}</svg>", won().show(), self.drawing.restart());
        out += &shields::both(&second_turn(), &shields::for_keys(&typing()));
        out += &self.signals.turn_changes(*first).timer(TURN);
        let meeting = format!("{};{WINS}.focusin", touch(WINS));
        out += &Span::new(meeting, self.signals.undos()).timer(WON);
        out.extend(self.has_gate().then(|| self.unlocking()));
        out + &keep_awake(&click(CONTROLS))
    }

    fn free_cells(&self, line: Line) -> impl Iterator<Item = Cell> {
        line.cells().filter(|&cell| self.drawing.start.mark(cell).is_none())
    }

    /// What each player has in their own turn.
    fn by_turn(&self, content: impl Fn(Player) -> String) -> String {
        let (hide, show) = (second_turn().hide(), second_turn().show());
        let [first, second] = [self.drawing.first, self.drawing.first.other()].map(content);
        format!("<svg>{hide}{first}</svg><svg display=none>{show}{second}</svg>")
    }

    /// Whose turn it is, while any cell is free.
    fn turn(&self) -> String {
        let free = self.drawing.free.iter().map(|&it| self.signals.taken(it).complement().show());
        let turn = self.by_turn(|it| self.drawing.status(Some(it), &format!("{it} to move")));
        format!("<g role=status><svg display=none>{}{turn}</svg></g>", String::from_iter(free))
    }

    fn draw(&self) -> String {
        let free = self.drawing.free.iter().map(|&it| self.signals.taken(it).complement().hide());
        let status = self.drawing.status(None, &Outcome::Draw.to_string());
        let restart = self.drawing.restart();
        format!("<g role=status><svg>{}{status}{restart}</svg></g>", String::from_iter(free))
    }

    /// A cell's two buttons are together, so that Tab goes on from the cell just played. A title
    /// would not name one, since its empty label comes first.
    fn buttons(&self) -> String {
        let mut out = format!("<g opacity=0>{}", typing().set("opacity", "1"));
        for &cell in &self.drawing.free {
            let button = |player| {
                let (id, shield) =
                    (self.signals.play(player, cell), shields::id(player != self.drawing.first));
                let attributes = &format!("id={id} popovertarget={shield} aria-label={cell}");
                widgets::button(self.drawing.layout.cell(cell), attributes)
            };
            out.extend(self.has_gate().then(|| self.way_back(cell)));
            put!(out, "<svg>{}{}</svg>", self.signals.taken(cell).hide(), self.by_turn(button));
        }
        out + "</g>"
    }

    fn labels(&self) -> String {
        let Drawing { free, layout, .. } = self.drawing;
        self.by_turn(|player| {
            free.iter()
                .map(|&cell| label(layout.cell(cell), self.signals.play(player, cell)))
                .collect()
        })
    }

    /// The player's marks, and those that they may make. Each path's unseen fill covers its cell's
    /// labels, and half the gap around them.
    fn marks(&self, player: Player) -> String {
        let mut out =
            format!("<g fill=#0000 marker-start={}>", widgets::picture(Square::Mark(player)));
        for cell in self.drawing.start.board().cells() {
            let (Rect { x, y, .. }, side) = (self.drawing.layout.cell(cell), TILE + 4);
            let path = format!("d=M{x},{y}l-2,-2h{side}v{side}h-{side}v-{side}");
            let name = format!("role=img aria-label=\"{cell} {player}\"");
            match self.drawing.start.mark(cell) {
                Some(owner) if owner == player => put!(out, "<path {path} {name}/>"),
                Some(_) => {}
                None => {
                    let (id, held) =
                        (self.signals.mark(player, cell), self.signals.held(player, cell));
                    put!(out, "<path {path} {name} display=none>");
                    put!(out, "<set id={id} attributeName=display to=flex {held} /></path>");
                }
            }
        }
        out + "</g>"
    }

    /// A path for each line, which shows when the line is full. Its markers draw the banner and the
    /// winning marks.
    fn wins(&self) -> String {
        let mut out = format!("<g id={WINS} {HEARS_FOCUS} role=status fill=#0000>");
        let stop = if self.has_gate() { " tabindex=0" } else { "" };
        for (player, lines) in PLAYERS.into_iter().zip(&self.lines) {
            let path = |&line: &Line| {
                let names: String = line.cells().map(|cell| format!(" {cell}")).collect();
                let name = format!("role=img aria-label=\"{}:{names}\"", Outcome::Won(player));
                let path = format!("{}{stop} {name}", self.drawing.winning_path(line.cells()));
                (self.free_cells(line).collect(), path)
            };
            let mark = widgets::picture(Square::Winning(player));
            put!(out, "<g marker-start=url(#_{player}) marker-mid={mark} marker-end={mark}>");
            let passes = |cell| Passes::During(self.signals.held(player, cell));
            Nest::new(lines.iter().map(path).collect()).write(&mut out, &passes, None);
            out += "</g>";
        }
        out + "</g>"
    }

    fn controls(&self) -> String {
        let Drawing { free, layout, window, .. } = self.drawing;
        let [undo, restart] = layout.buttons();
        let mut buttons =
            format!("<g id={CONTROLS} {HEARS_FOCUS} opacity=0>{}", typing().set("opacity", "1"));
        self.undo(&mut buttons, free);
        let ask = widgets::commanding(QUESTION, "show-modal");
        let ask = widgets::button(restart, &format!("id={ASK} {ask} aria-label=\"{NEW_GAME}\""));
        put!(buttons, "<g pointer-events=none>{ask}</g></g>");
        let moves: String = free.iter().map(|&cell| self.signals.taken(cell).show()).collect();
        let face = widgets::face(layout, undo, UNDO);
        put!(buttons, "<svg display=none pointer-events=none aria-hidden=true>{moves}{face}</svg>");
        window.footer(&buttons) + &self.drawing.faces()
    }
}
