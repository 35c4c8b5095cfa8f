//! The `svg` format: one board whose cells keep their own state, so no positions are listed.
//!
//! The state is in SMIL animations, each of which runs from one click to another. A cell has a
//! button for each player, and only those of the player to move are there. Pressing one shows the
//! mark until that cell's move is undone. The rest is in four parts:
//!
//! - [`signals`] names the clicks, and the stretches of the game between them.
//! - [`endings`] finds wins and draws.
//! - [`undo`] knows which move was last.
//! - [`shields`] stops a quick tap from moving out of turn.

mod endings;
mod shields;
mod signals;
mod undo;

use super::widgets;
use crate::page::graph::Square;
use crate::page::html::put;
use crate::page::layout::{Layout, Rect};
use crate::page::{Page, PageError, artwork, words};
use crate::{Cell, Player, Position};
use signals::{BUTTONS, Signals, TURN, second_turn};

const PLAYERS: [Player; 2] = [Player::X, Player::O];

pub fn write(start: &Position, title: &str) -> Result<String, PageError> {
    let board = start.board();
    if board.width().max(board.height()) > Page::MAX_SVG_SIDE {
        return Err(PageError::SvgTooLarge);
    }
    let first = start.to_move().expect("a finished game has been refused");
    let brief = Vec::from_iter(words::rule(board));
    let layout = &Layout::new(board, title, brief.len());
    let free = &Vec::from_iter(start.legal_moves());
    let signals = &Signals::new(start);
    let mut writer = Writer { start, first, free, layout, signals, out: String::new() };
    writer.head(title, &brief);
    writer.game();
    Ok(writer.out + widgets::TAIL)
}

struct Writer<'a> {
    start: &'a Position,
    /// The side to move at the start.
    first: Player,
    /// The cells that are free at the start.
    free: &'a [Cell],
    layout: &'a Layout,
    signals: &'a Signals,
    out: String,
}

impl Writer<'_> {
    /// All that shows while the page loads.
    fn head(&mut self, title: &str, brief: &[String]) {
        let layout = self.layout;
        let pictures = PLAYERS.map(|player| self.banner(player)).concat() + &self.undo_pictures();
        self.out =
            widgets::head(title, &format!(" {}", widgets::view_box(layout.card())), &pictures);
        self.out += &artwork::heading(layout, brief);
        let Rect { x, y, width, height } = layout.grid;
        let middle = format!("x={} y={}", x + width / 2, y + height / 2);
        self.out += &widgets::loading_notice(&middle, layout.status().size);
    }

    /// It is hidden until the page has loaded, since animations hear no click before that.
    fn game(&mut self) {
        self.out += "<g display=none>";
        self.empty_board();
        PLAYERS.into_iter().for_each(|player| self.marks(player));
        put!(self.out, "<svg y=-{}>", self.rise());
        self.while_no_one_has_won(|writer| {
            put!(writer.out, "<g role=status {}>", writer.status_font());
            writer.until_drawn(Self::turns);
            writer.out += "</g>";
            writer.buttons();
        });
        self.wins();
        self.out += "</svg>";
        self.undo();
        self.new_game();
        // This one is only there to be timed by.
        let changes = self.signals.turn_changes(self.first, self.free);
        put!(self.out, "<set id={TURN} attributeName=opacity to=1 {changes} />");
        put!(self.out, "<set attributeName=display to=flex {} /></g>", widgets::ONCE_LOADED);
    }

    /// How far the status reaches above its baseline. [`endings`] groups things with `<svg>`, which
    /// cuts off whatever is above y = 0. So those groups begin this much higher than the layout, and
    /// what is in them is moved down again.
    fn rise(&self) -> i32 {
        -self.layout.status_area().y
    }

    fn empty_board(&mut self) {
        let layout = self.layout;
        self.out += &widgets::backing(layout);
        let corner = |Rect { x, y, .. }| format!(",{x},{y}");
        let corners: String = self.free.iter().map(|&cell| corner(layout.cell(cell))).collect();
        let tile = widgets::picture(Square::Empty);
        put!(self.out, "<path d=M0,0{corners} fill=none marker-mid={tile} marker-end={tile} />");
        self.out += &artwork::coordinates(layout);
    }

    /// The player's marks, and those that they may make.
    fn marks(&mut self, player: Player) {
        let square = Square::Mark(player);
        put!(self.out, "<g marker-start={}>", widgets::picture(square));
        for cell in self.start.board().cells() {
            let path = widgets::diagonal(self.layout.cell(cell));
            let name = format!("<title>{cell} {player}</title>");
            if self.start.mark(cell) == Some(player) {
                put!(self.out, "<path d={path}>{name}</path>");
            } else if self.start.mark(cell).is_none() {
                let (id, held) = (self.signals.mark(player, cell), self.signals.held(player, cell));
                put!(self.out, "<path d={path} display=none>{name}");
                put!(self.out, "<set id={id} attributeName=display to=flex {held} /></path>");
            }
        }
        self.out += "</g>";
    }

    fn status_font(&self) -> String {
        format!("font-size={} font-weight=700", self.layout.status().size)
    }

    /// An unclosed `<text>` that says who is to move, or that no one is.
    fn status(&self, side: Option<Player>, words: &str) -> String {
        format!("<text y={} fill={}>{words}", self.rise(), artwork::ink(side))
    }

    fn turns(&mut self) {
        let first = (self.first, "", second_turn().hide());
        let second = (self.first.other(), " display=none", second_turn().show());
        for (player, hidden, animation) in [first, second] {
            let status = self.status(Some(player), &format!("{player} to move"));
            let shield = shields::shield(&shields::of(player));
            put!(self.out, "<svg{hidden}>{animation}{status}</text>{shield}</svg>");
        }
    }

    /// A cell's two buttons are together, so that Tab goes on from the cell just played. One
    /// animation hides all the first player's, which inherit their visibility.
    fn buttons(&mut self) {
        put!(self.out, "<svg id={BUTTONS} y={}>", self.rise());
        put!(self.out, "<set attributeName=visibility to=hidden {} />", second_turn());
        for &cell in self.free {
            put!(
                self.out,
                "<g id={}>{}",
                self.signals.buttons(cell),
                self.signals.taken(cell).hide()
            );
            self.button(self.first, cell);
            self.out += "<g visibility=hidden>";
            put!(self.out, "<set attributeName=visibility to=visible {} />", second_turn());
            self.button(self.first.other(), cell);
            self.out += "</g></g>";
        }
        self.out += "</svg>";
    }

    fn button(&mut self, player: Player, cell: Cell) {
        let (id, shield) = (self.signals.play(player, cell), shields::of(player));
        widgets::button(
            &mut self.out,
            self.layout.cell(cell),
            format_args!("id={id} popovertarget={shield} title={cell}"),
        );
    }

    fn new_game(&mut self) {
        let [_, area] = self.layout.buttons();
        let face = format!("<rect {} />", widgets::button_face(area));
        let label = widgets::label(self.layout, area, words::NEW_GAME);
        self.out += &widgets::restart_link(words::NEW_GAME, &(face + &label));
    }
}
