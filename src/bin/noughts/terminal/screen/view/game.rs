//! Laying out a game: the board as large as it will go, the panel beside or around it, the keys.

use noughts::Board;
use noughts::notation::Lettering;
use ratatui::layout::{Rect, Size};

use super::keys::{self, Key, QUIT};
use super::scale::Scale;
use super::{Canvas, Input, below, board, centred, panel};
use crate::terminal::screen::game_screen::GameScreen;

const MOVE: Key = Key("←↑↓→", "move", None);
const PLAY: Key = Key("Enter", "play", Some(Input::Enter));
const UNDO: Key = Key("u", "undo", Some(Input::Char('u')));
const REDO: Key = Key("r", "redo", Some(Input::Char('r')));
const HINT: Key = Key("?", "hint", Some(Input::Char('?')));
const VALUES: Key = Key("v", "values", Some(Input::Char('v')));
const REMATCH: Key = Key("n", "rematch", Some(Input::Char('n')));
const MENU: Key = Key("Esc", "menu", Some(Input::Escape));

const PLAYING: &[Key] = &[MOVE, PLAY, UNDO, REDO, HINT, VALUES, MENU, QUIT];
const DEAD_DRAW: &[Key] = &[MOVE, PLAY, UNDO, REDO, REMATCH, MENU, QUIT];
const OVER: &[Key] = &[REMATCH, UNDO, MENU, QUIT];

/// A window this wide keeps the panel at the side even of a board that must scroll.
const ROOMY: u16 = 100;

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Beside,
    Around,
}

impl Panel {
    /// What the panel adds to the board's size.
    fn size(self) -> Size {
        match self {
            Self::Beside => Size::new(panel::SIDE.width + 1, 0),
            Self::Around => Size::new(0, 1 + panel::FOOT_ROWS),
        }
    }

    fn room_for_board(self, window: Rect) -> Size {
        let taken = self.size();
        Size::new(
            window.width.saturating_sub(taken.width),
            window.height.saturating_sub(taken.height),
        )
    }
}

pub fn draw(screen: &mut GameScreen, canvas: &mut Canvas, area: Rect) {
    // The longest list sets the room for keys, so that the board stays put when the game ends.
    let body = Rect { height: area.height - keys::height(PLAYING, area.width), ..area };
    let (scale, panel) = arrange(screen.board(), screen.settings.lettering, body);
    let capacity = scale.capacity(screen.board(), panel.room_for_board(body));
    screen.viewport.fit(capacity, screen.board(), screen.cursor);
    let (size, extra) = (scale.size(capacity), panel.size());
    let whole = match panel {
        Panel::Beside => {
            let height = size.height.max(panel::SIDE.height);
            let whole = centred(Size::new(size.width + extra.width, height), body);
            board::draw(screen, scale, canvas, centred(size, Rect { width: size.width, ..whole }));
            let side =
                Rect { x: whole.right() - panel::SIDE.width, width: panel::SIDE.width, ..whole };
            panel::draw_side(screen, canvas, below(side, 1));
            whole
        }
        Panel::Around => {
            let whole = centred(Size::new(body.width, size.height + extra.height), body);
            board::draw(
                screen,
                scale,
                canvas,
                centred(size, Rect { height: size.height, ..below(whole, 1) }),
            );
            panel::draw_around(screen, canvas, whole);
            whole
        }
    };
    let keys = match screen.game.position().outcome() {
        Some(_) => OVER,
        None if screen.moment.dead_draw => DEAD_DRAW,
        None => PLAYING,
    };
    keys::draw(keys, canvas, below(area, body.height.min(whole.bottom() + 2)));
}

/// The largest scale at which the whole board fits, or else the smallest.
fn arrange(board: Board, lettering: Lettering, window: Rect) -> (&'static Scale, Panel) {
    let fits = |&(scale, panel): &(&Scale, Panel)| {
        let (size, room) =
            (scale.size((board.width(), board.height())), panel.room_for_board(window));
        size.width <= room.width
            && size.height <= room.height
            && (panel == Panel::Around || window.height >= panel::SIDE.height)
    };
    let mut layouts =
        Scale::all_for(board, lettering).flat_map(|s| [(s, Panel::Beside), (s, Panel::Around)]);
    layouts.find(fits).unwrap_or_else(|| {
        let smallest =
            Scale::all_for(board, lettering).next_back().expect("some scale suits every board");
        let beside = Panel::Beside.room_for_board(window).width;
        let roomy = window.width >= ROOMY || smallest.size((board.width(), 1)).width <= beside;
        let panel = if roomy && window.height >= panel::SIDE.height {
            Panel::Beside
        } else {
            Panel::Around
        };
        (smallest, panel)
    })
}
