//! The graph of the chances: a column for each move, which is a link to its frame.

use crate::Player;
use crate::analysis::{Judgement, ReviewedMove};
use crate::page::artwork;
use crate::page::html::put;
use crate::page::layout::{Layout, RING, Rect, TextLine};

/// How many lines of captions it takes, with its label and its signs.
pub const LINES: i32 = 5;
/// Every frame has a copy of the links. A longer game has several moves to each.
const MOST_LINKS: usize = 100;
/// The opacity of a column that is proved, and of one that is an estimate.
const SHADES: [(bool, f32); 2] = [(true, 0.9), (false, 0.45)];

pub struct Chart<'a> {
    review: &'a [Option<ReviewedMove>],
    label: TextLine,
    area: Rect,
    signs: TextLine,
}

impl<'a> Chart<'a> {
    /// It starts at the caption with this `index`.
    pub fn new(layout: &Layout, index: i32, review: &'a [Option<ReviewedMove>]) -> Self {
        let (label, signs) = (layout.caption(index), layout.caption(index + LINES - 1));
        let (top, bottom) = (label.y + label.size / 3, signs.y - signs.size * 3 / 4);
        let area = Rect { x: 0, y: top, width: layout.width(), height: bottom - top };
        let label = TextLine { size: label.size * 3 / 4, ..label };
        Self { review, label, area, signs: TextLine { size: layout.coordinate_size(), ..signs } }
    }

    /// The definition of all that is the same in every frame.
    pub fn draw(&self) -> String {
        let Rect { y, width, height, .. } = self.area;
        let columns = self.review.len().max(1);
        let is_proved = self.review.iter().all(|it| it.is_some_and(|it| it.after.is_some()));
        let label =
            if is_proved { "X's chance, proved" } else { "X's chance. Pale is an estimate" };
        let mut out = format!("<g id=_chart>{}", artwork::text(self.label, " opacity=.7", label));
        for (index, reviewed) in self.review.iter().enumerate() {
            let sign = match reviewed.and_then(|it| it.judgement()) {
                Some(Judgement::Blunder) => "!",
                Some(Judgement::Dubious) => "?",
                _ => continue,
            };
            let x = self.left_of(index) + self.left_of(1) / 2.0;
            out += &artwork::text(
                self.signs,
                &format!(" x={x:.1} text-anchor=middle font-weight=700"),
                sign,
            );
        }
        put!(out, "<svg y={y} width={width} height={height} viewBox=0,0,{columns},100 ");
        put!(out, "preserveAspectRatio=none overflow=visible fill=#0000>");
        put!(out, "<rect width={columns} height=100 fill=gray opacity={} />", artwork::TINT);
        out.extend(SHADES.map(|(is_proved, opacity)| self.bars(is_proved, opacity)));
        put!(out, "<rect y=49.5 width={columns} height=1 fill=Canvas />");
        let span = columns.div_ceil(MOST_LINKS);
        for index in (0..self.review.len()).step_by(span) {
            let (number, width) = (index + 1, span.min(columns - index));
            put!(out, "<a href=#move{number} tabindex=-1><title>Move {number}</title>");
            put!(out, "<rect x={index} width={width} height=125 /></a>");
        }
        out + "</svg></g>"
    }

    /// X's share of each column from the bottom, and O's from the top.
    fn bars(&self, is_proved: bool, opacity: f32) -> String {
        let for_o = |(index, reviewed): (usize, &Option<ReviewedMove>)| {
            let reviewed = reviewed.filter(|it| it.after.is_some() == is_proved)?;
            let chance = reviewed.chance_after()?;
            Some((
                index,
                if reviewed.player == Player::O { chance } else { chance.other() }.percent(),
            ))
        };
        let side = |(player, edge): (Player, u8)| {
            let columns = self.review.iter().enumerate().filter_map(for_o);
            let bars = columns.map(|(index, split)| format!("M{index},{edge}V{split}h1V{edge}"));
            let (bars, ink) = (String::from_iter(bars), artwork::ink(Some(player)));
            format!("<path d=M0,0{bars} fill={ink} opacity={opacity} />")
        };
        [(Player::X, 100), (Player::O, 0)].map(side).concat()
    }

    /// The graph in the frame after this `number` of moves, with that move's column outlined.
    pub fn at(&self, number: usize) -> String {
        let mut out = "<use href=#_chart aria-hidden=true />".to_owned();
        if let Some(index) = number.checked_sub(1) {
            let (x, width, Rect { y, height, .. }) =
                (self.left_of(index), self.left_of(1), self.area);
            let stroke = RING.1.min(self.area.width as f32 / 150.0);
            put!(out, "<rect x={x:.1} y={y} width={width:.1} height={height} fill=none ");
            put!(out, "stroke=CanvasText stroke-width={stroke:.1} pointer-events=none />");
        }
        out
    }

    fn left_of(&self, column: usize) -> f32 {
        (column as i32 * self.area.width) as f32 / self.review.len() as f32
    }
}
