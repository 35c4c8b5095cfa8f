//! Drawing the cells that are in view.

use noughts::{Cell, Player};
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType};

use super::scale::{LEFT_MARGIN, Scale};
use super::{Canvas, Input, centred, phrases, row, style};
use crate::terminal::screen::entry::{digits_play_at_once, needs_capitals};
use crate::terminal::screen::game_screen::GameScreen;

/// A way to pick out one cell: a frame where the board has rules, and else a sign on each side.
struct Highlight(BorderType, [&'static str; 2]);

const CURSOR: Highlight = Highlight(BorderType::Thick, ["[", "]"]);
const LAST_MOVE: Highlight = Highlight(BorderType::Double, ["(", ")"]);
const DECIDING_MOVE: Highlight = Highlight(BorderType::HeavyDoubleDashed, ["*", "*"]);

struct BoardView<'a> {
    screen: &'a GameScreen,
    scale: &'a Scale,
    area: Rect,
}

pub fn draw(screen: &GameScreen, scale: &Scale, canvas: &mut Canvas, area: Rect) {
    let view = BoardView { screen, scale, area };
    view.labels(canvas);
    view.arrows(canvas);
    if scale.is_ruled() {
        view.rules(canvas);
    }
    let winning = screen.game.position().winning_cells();
    for cell in screen.board().cells().filter(|&cell| screen.viewport.shows(cell)) {
        match screen.game.position().mark(cell) {
            Some(player) => view.mark(cell, player, winning.contains(&cell), canvas),
            None => view.free_cell(cell, canvas),
        }
        canvas.on_click(view.inside(cell), Input::Click(cell));
    }
    view.highlights(canvas);
}

impl BoardView<'_> {
    fn inside(&self, cell: Cell) -> Rect {
        self.place(cell.row(), cell.column())
    }

    fn place(&self, row: usize, column: usize) -> Rect {
        let (viewport, Scale { cell, pitch, .. }) = (&self.screen.viewport, self.scale);
        let rule = u16::from(self.scale.is_ruled());
        Rect::new(
            self.area.x
                + LEFT_MARGIN
                + rule
                + (column - viewport.columns.start) as u16 * pitch.width,
            self.area.y + 1 + rule + (row - viewport.rows.start) as u16 * pitch.height,
            cell.width,
            cell.height,
        )
    }

    /// The cursor, while there is something to play.
    fn cursor(&self) -> Option<Cell> {
        self.screen.game.position().to_move().map(|_| self.screen.cursor)
    }

    fn labels(&self, canvas: &mut Canvas) {
        let (rows, columns) = (&self.screen.viewport.rows, &self.screen.viewport.columns);
        let lit = |is_cursors| if is_cursors { style::STRONG } else { style::QUIET };
        for column in columns.clone() {
            let mut name = self.screen.settings.lettering.column(column);
            if needs_capitals(self.screen.board(), self.screen.settings.lettering) {
                name.make_ascii_uppercase();
            }
            let x = self.place(rows.start, column).x + (self.scale.cell.width - 1) / 2;
            let style = lit(self.cursor().map(Cell::column) == Some(column));
            canvas.put(Span::styled(name, style), Rect::new(x, self.area.y, 2, 1));
        }
        for row in rows.clone() {
            let y = self.place(row, columns.start).y + (self.scale.cell.height - 1) / 2;
            let style = lit(self.cursor().map(Cell::row) == Some(row));
            canvas.put(
                Span::styled(format!("{:2}", row + 1), style),
                Rect::new(self.area.x, y, 2, 1),
            );
        }
    }

    /// Points to where the board goes on out of sight.
    fn arrows(&self, canvas: &mut Canvas) {
        let (viewport, board, area) = (&self.screen.viewport, self.screen.board(), self.area);
        for (hidden, arrow, x, y) in [
            (viewport.columns.start > 0, "←", area.x + 1, area.y),
            (viewport.columns.end < board.width(), "→", area.right() - 2, area.y),
            (viewport.rows.start > 0, "↑", area.right() - 2, area.y + 1),
            (viewport.rows.end < board.height(), "↓", area.right() - 2, area.bottom() - 1),
        ] {
            if hidden {
                canvas.put(Span::styled(arrow, style::STRONG), Rect::new(x, y, 1, 1));
            }
        }
    }

    fn rules(&self, canvas: &mut Canvas) {
        let (viewport, cell) = (&self.screen.viewport, self.scale.cell);
        let across = |[left, fill, joint, right]: [&str; 4]| {
            let cells = vec![fill.repeat(cell.width.into()); viewport.columns.len()];
            Line::styled(format!("{left}{}{right}", cells.join(joint)), style::QUIET)
        };
        let walls = vec![across(["│", " ", "│", "│"]); cell.height.into()];
        let rows = vec![walls; viewport.rows.len()].join(&across(["├", "─", "┼", "┤"]));
        let lines = [vec![across(["╭", "─", "┬", "╮"])], rows, vec![across(["╰", "─", "┴", "╯"])]];
        let area = Rect { x: self.area.x + LEFT_MARGIN, y: self.area.y + 1, ..self.area };
        canvas.put(Text::from(lines.concat()), area.intersection(self.area));
    }

    fn mark(&self, cell: Cell, player: Player, wins: bool, canvas: &mut Canvas) {
        let picture = Text::from_iter(self.scale.mark(player).iter().copied());
        let size = Size::new(picture.width() as u16, picture.height() as u16);
        canvas.put(picture.style(style::of(player)), centred(size, self.inside(cell)));
        if wins {
            // Where cells share their side columns, a wider patch would touch the next mark's.
            let shared = u16::from(self.scale.pitch.width < self.scale.cell.width);
            let patch = self.inside(cell).inner(Margin::new(shared, 0));
            canvas.buffer.set_style(patch, style::of(player).reversed());
        }
    }

    fn free_cell(&self, cell: Cell, canvas: &mut Canvas) {
        let inside = self.inside(cell);
        for (index, text) in ((inside.height - 1) / 2..).zip(self.free_cell_text(cell)) {
            let width = text.width() as u16;
            let mut place = centred(Size::new(width, 1), row(inside, index));
            // In a narrow cell, text starts under the column's name.
            place.x += u16::from(width == 2 && inside.width == 3);
            canvas.put(text, place);
        }
    }

    /// A line each for the cell's number and its value, as far as they are wanted and fit.
    fn free_cell_text(&self, cell: Cell) -> Vec<Span<'static>> {
        let (screen, scale) = (self.screen, self.scale);
        let is_tall = scale.cell.height > 1;
        let number = screen.settings.numbering.number(screen.board(), cell);
        let number = Span::styled(number.to_string(), style::QUIET);
        if screen.values_on_show() {
            let room = usize::from(scale.pitch.width - 1);
            let value = phrases::value(screen, cell, room);
            if is_tall { vec![number, value] } else { vec![value] }
        } else if self.cursor().is_some() && (is_tall || digits_play_at_once(screen.board())) {
            vec![number]
        } else if scale.is_ruled() {
            Vec::new()
        } else {
            vec![Span::styled("·", style::QUIET)]
        }
    }

    fn highlights(&self, canvas: &mut Canvas) {
        let game = &self.screen.game;
        let last = game.moves().last().copied();
        let last_style = last.and_then(|cell| game.position().mark(cell)).map(style::of);
        if let Some((cell, style)) = last.zip(last_style) {
            self.highlight(cell, &LAST_MOVE, style, canvas);
        }
        if let Some(played) = self.screen.moment.deciding_move() {
            self.highlight(played, &DECIDING_MOVE, style::BAD, canvas);
        }
        if let Some(cursor) = self.cursor() {
            // The cursor hides the last move's frame when it is there, so it takes its colour.
            let style = last_style.filter(|_| last == Some(cursor)).unwrap_or(style::STRONG);
            self.highlight(cursor, &CURSOR, style, canvas);
        }
    }

    fn highlight(
        &self,
        cell: Cell,
        Highlight(frame, signs): &Highlight,
        style: Style,
        canvas: &mut Canvas,
    ) {
        if !self.screen.viewport.shows(cell) {
            return;
        }
        let inside = self.inside(cell);
        if self.scale.is_ruled() {
            let frame = Block::bordered().border_type(*frame).border_style(style);
            canvas.put(frame, inside.outer(Margin::new(1, 1)));
        } else {
            for (x, sign) in [inside.x, inside.right() - 1].into_iter().zip(signs) {
                canvas.put(Span::styled(*sign, style), Rect { x, width: 1, ..inside });
            }
        }
    }
}
