//! Keeping the keyboard off the cells once the game is won.
//!
//! A winning line covers the cells, which stops a pointer but not Tab. On a small board the buttons
//! are nested in a group for each line, which shows until that line is full. A large board has more
//! lines than groups can be nested. There each move locks the buttons, and the focus must go out to
//! a *gate* and come back, past the winning lines. If one of those shows, it takes the focus.

use super::signals::{BUTTONS, won};
use super::{PLAYERS, Writer};
use crate::Cell;
use crate::page::artwork;
use crate::page::formats::svg::GAME;
use crate::page::formats::svg::span::{Span, any, click};
use crate::page::formats::widgets;
use crate::page::html::put;
use crate::page::layout::TextLine;

/// The most lines, of both players together, to nest. Browsers flatten whatever lies more than 512
/// elements deep.
const MAX_NESTED_LINES: usize = 400;

/// The id of the group that holds Undo and New game.
pub const CONTROLS: &str = "_c";
/// The ids of the gate, as it is reached from the cells and from the controls.
const GATES: [&str; 2] = ["_f", "_r"];
/// The id of the timer that runs while the buttons are unlocked.
const UNLOCKED: &str = "_k";
const HINT: &str = "Shift+Tab to play on";

/// From a key until the next touch or click.
pub fn typing() -> Span {
    Span::new(format!("{GAME}.keydown;{GAME}.keyup"), format!("{GAME}.mousedown"))
}

impl Writer<'_> {
    pub(super) fn has_gate(&self) -> bool {
        self.lines.iter().map(Vec::len).sum::<usize>() > MAX_NESTED_LINES
    }

    /// The status, and the cells' buttons, for as long as no one has won.
    pub(super) fn until_won(&self, status: &str, buttons: &str) -> String {
        if self.has_gate() {
            return format!("<svg>{}{status}{}</svg>", won().hide(), self.lock(buttons));
        }
        let mut out = String::new();
        for (player, lines) in PLAYERS.into_iter().zip(&self.lines) {
            for line in lines {
                out += "<svg display=none>";
                out.extend(
                    self.free_cells(*line)
                        .map(|it| self.signals.held(player, it).complement().show()),
                );
            }
        }
        put!(out, "{status}<svg id={BUTTONS}>{buttons}</svg>");
        out + &"</svg>".repeat(self.lines.iter().map(Vec::len).sum())
    }

    /// The timer that runs from the start, an undo or the way back to the board, until a move.
    pub(super) fn unlocking(&self) -> String {
        let ways_back = self.drawing.free.iter().map(|&it| self.signals.way_back(it) + ".focusin");
        Span::new(format!("0;{};{}", self.signals.undos(), any(ways_back)), click(BUTTONS))
            .timer(UNLOCKED)
    }

    /// Coming from the cells, the focus has passed the lines, and may return by any road. Coming
    /// from the controls, it must go straight on.
    fn lock(&self, buttons: &str) -> String {
        let [forwards, backwards] = GATES.map(|gate| format!("{gate}.focusin"));
        let open = [
            Span::timed_by(UNLOCKED),
            Span::new(forwards, click(BUTTONS)),
            Span::new(backwards, format!("{CONTROLS}.focusin;{}", click(BUTTONS))),
        ];
        let shows: String = open.iter().map(Span::show).collect();
        let unlock = Span::timed_by(UNLOCKED).set("visibility", "visible");
        format!("<svg id={BUTTONS} display=none visibility=hidden>{shows}{unlock}{buttons}</svg>")
    }

    /// A stop on the cell just played, the only one that a locked board has. It begins a moment
    /// late, so that the move itself does not end it.
    pub(super) fn way_back(&self, cell: Cell) -> String {
        let Span { begin, end } = self.signals.taken(cell);
        let latest = Span::new(begin.replace(".click", ".click+.01"), any([click(BUTTONS), end]));
        let (id, place) =
            (self.signals.way_back(cell), widgets::place(self.drawing.layout.cell(cell).grown(1)));
        format!(
            "<rect id={id} {place} fill=none display=none visibility=visible tabindex=0 \
             role=img aria-label={cell}>{}</rect>",
            latest.show()
        )
    }

    pub(super) fn gate(&self) -> String {
        let (layout, [forwards, backwards]) = (&self.drawing.layout, GATES);
        let area = widgets::place(layout.status_area());
        let stop = |id| {
            format!("<rect id={id} {area} fill=none tabindex=0 role=img aria-label=\"{HINT}\"")
        };
        let from_cells = Span::new(click(BUTTONS), format!("{CONTROLS}.focusin"));
        let at_gate = Span::new(
            any(GATES.map(|it| format!("{it}.focusin"))),
            any(GATES.map(|it| format!("{it}.focusout"))),
        );
        let line = TextLine { size: layout.small() * 3 / 4, ..layout.status() };
        let hint = artwork::text(line, &format!(" x={} text-anchor=end", layout.width()), HINT);
        format!(
            "<svg>{}<svg>{}{} display=none>{}</rect>{}>{}</rect>\
             <g display=none aria-hidden=true>{}{hint}</g></svg></svg>",
            won().hide(),
            Span::timed_by(UNLOCKED).hide(),
            stop(forwards),
            from_cells.show(),
            stop(backwards),
            from_cells.hide(),
            at_gate.show(),
        )
    }
}
