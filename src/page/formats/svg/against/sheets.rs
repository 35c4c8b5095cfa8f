//! The computer's rules, written so that the browser plays them as it paints.
//!
//! Each rule that fits paints an opaque *sheet* over the whole board, with its reply drawn on it.
//! Better rules and cells come later in the file, so only the best reply shows. That sheet is also
//! the one that a pointer meets next, which *commits* its reply for good.

use super::Writer;
use crate::Cell;
use crate::page::Side;
use crate::page::formats::svg::WINS;
use crate::page::formats::svg::nest::{Nest, Passes, clip_path};
use crate::page::formats::svg::span::{Span, any, touch};
use crate::page::formats::widgets;
use crate::page::formats::window::view_box;
use crate::page::html::put;
use crate::page::layout::Rect;
use crate::page::playbook::Test;

const SIDES: [Side; 2] = [Side::Visitor, Side::Computer];
/// A dot, which a very wide stroke makes into a sheet. All are alike, so that they compress well,
/// and each cell's group moves its own into place. It is far from 0,0, where a nest cuts it off.
const SHEET: &str = "d=M2e3,2e3h1";

impl Writer<'_> {
    fn passes(&self, test: Test) -> Passes {
        let held = self.signals.held(test.by, test.cell);
        if test.is_held { Passes::During(held) } else { Passes::Outside(held) }
    }

    /// A clip path for every test that a rule could make.
    pub(super) fn clips(&self) -> String {
        let mut out = String::new();
        for (by, is_held) in SIDES.map(|by| [(by, false), (by, true)]).concat() {
            for cell in self.drawing.start.board().cells() {
                let test = Test { is_held, cell, by };
                out += &clip_path(&self.signals.clip(test), self.passes(test));
            }
        }
        for &cell in &self.drawing.free {
            out += &clip_path(&self.signals.free(cell), Passes::Outside(self.signals.taken(cell)));
        }
        out
    }

    /// The free cells at which a rule may reply, the least wanted first.
    fn cells(&self, rule: usize) -> impl Iterator<Item = Cell> {
        let cells = self.playbook.cells(&self.playbook.rules[rule]).rev();
        cells.filter(|&cell| self.drawing.start.mark(cell).is_none())
    }

    /// Every rule but the winning one.
    pub(super) fn sheets(&self) -> String {
        let area = self.drawing.layout.grid.grown(2);
        let view = view_box(area);
        let mut out = format!("<svg {} {view}>", widgets::place(area));
        out += "<svg x=-2e3 y=-2e3 width=4e3 height=4e3 marker-start=url(#_reply) ";
        out += "stroke=Canvas stroke-width=4e3 stroke-linecap=square>";
        let mut commits = vec![Vec::new(); self.drawing.start.board().cell_count()];
        for (number, rule) in self.playbook.rules.iter().enumerate().skip(1).rev() {
            let cells = Vec::from_iter(self.cells(number));
            for (place, &cell) in cells.iter().enumerate() {
                let mut conditions = self.playbook.conditions(rule, cell);
                // The last rule fits everywhere. To save painting, a cell waits for the one above.
                if let Some(&cell) = cells.get(place + 1).filter(|_| conditions == [[]]) {
                    conditions = SIDES.map(|by| vec![Test { is_held: true, cell, by }]).into();
                }
                if conditions.is_empty() {
                    continue;
                }
                let Rect { x, y, .. } = self.drawing.layout.cell(cell);
                let id = self.signals.sheets(number, cell);
                commits[self.drawing.start.board().index_of(cell)].push(touch(&id));
                let free = self.signals.free(cell);
                put!(out, "<g id={id} transform=translate({x},{y}) clip-path=url(#{free})>");
                let sheets = conditions.into_iter().map(|it| (it, SHEET.into())).collect();
                Nest::new(sheets).write(
                    &mut out,
                    &|it| self.passes(it),
                    Some(&|it| self.signals.clip(it)),
                );
                out += "</g>";
            }
        }
        for &cell in &self.drawing.free {
            let touches = any(commits[self.drawing.start.board().index_of(cell)].clone());
            let held = Span::new(touches, touch(&self.signals.undo(Side::Computer, cell)));
            out += &held.timer(&self.signals.reply(cell));
        }
        out + "</svg></svg>"
    }

    /// The computer's winning replies, and over them the visitor's full lines. Nothing commits
    /// these, so the game stays in the computer's turn until Undo.
    pub(super) fn wins(&self) -> String {
        // These have no clip paths within a line. Each paints the whole board, and Chromium would
        // do that work before it clipped it away.
        let passes = |test| self.passes(test);
        let mut out = format!("<g id={WINS} fill=#0000>");
        out += "<g marker-start=url(#_lost) marker-mid=url(#_theirs) marker-end=url(#_last)>";
        for cell in self.cells(0) {
            let path = |tests: Vec<Test>| {
                let path = self.drawing.winning_path(tests.iter().map(|it| it.cell).chain([cell]));
                (tests, path)
            };
            let lines = self.playbook.conditions(&self.playbook.rules[0], cell);
            put!(out, "<g clip-path=url(#{})>", self.signals.free(cell));
            Nest::new(lines.into_iter().map(path).collect()).write(&mut out, &passes, None);
            out += "</g>";
        }
        out += "</g><g marker-start=url(#_won) marker-mid=url(#_yours) marker-end=url(#_yours)>";
        let lines = self.drawing.start.board().lines().map(|line| {
            let tests = line.cells().map(|cell| Test { is_held: true, cell, by: Side::Visitor });
            (tests.collect(), self.drawing.winning_path(line.cells()))
        });
        Nest::new(lines.collect()).write(&mut out, &passes, None);
        out + "</g></g>"
    }
}
