//! A visitor with a mouse and a keyboard. Scripts here only look: they never touch the page.

mod driver;
mod server;

use std::path::Path;

pub use driver::{Driver, Kind, Scripts, eventually};
use serde_json::{Value, json};
pub use server::{serve, serve_framed};

pub const KINDS: [Kind; 2] = [Kind::Chromium, Kind::Firefox];
pub const TAB: char = '\u{e004}';
pub const ENTER: char = '\u{e007}';
pub const SHIFT: char = '\u{e008}';
pub const ESCAPE: char = '\u{e00c}';

/// The middle of the control with this name that is in view and on top.
const FIND: &str = "
    const named = `[title='${arguments[0]}'], [aria-label='${arguments[0]}']`;
    const top = document.elementFromPoint(innerWidth / 2, innerHeight / 2).closest('dialog');
    const section = document.querySelector('h1:target') ?? document.querySelector('h1');
    const links = [...section.querySelectorAll(named), ...section.nextElementSibling.children];
    for (const control of top?.querySelectorAll(named) ?? links) {
        if (!control.matches(named) && control.textContent != arguments[0]) continue;
        const box = control.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        if (box.width && control.contains(document.elementFromPoint(x, y))) return [x, y];
    }";

/// The status and the marks on the board in view, with a star on those in a winning line.
const LOOK: &str = r"
    if (document.readyState != 'complete') return null;
    const top = document.elementFromPoint(innerWidth / 2, innerHeight / 2).closest('dialog');
    if (!top) {
        const [status, ...rows] = document.elementFromPoint(20, 75).closest('h1').innerText.split('\n');
        const marks = rows.flatMap((row, y) => row.match(/.../g).map(([side, mark], x) => {
            const star = side == '=' || side == '(' && status.endsWith('wins') ? '*' : '';
            return mark == ' ' ? [] : String.fromCharCode(97 + x) + (y + 1) + mark + star;
        }));
        return [status, marks.flat()];
    }
    const shown = part => part == top
        || getComputedStyle(part).display != 'none' && shown(part.parentElement);
    const all = selector => [...top.querySelectorAll(selector)]
        .filter(part => shown(part) && getComputedStyle(part).visibility == 'visible');
    const corner = path => path.getAttribute('d').match(/\d+,\d+/g);
    const lines = all('g[marker-mid] > path').flatMap(corner);
    const marks = all('use, path[aria-label]').flatMap(part => {
        const path = part.href ? document.getElementById(part.href.baseVal.slice(1)) : part;
        const [, cell, mark, wins] = path.getAttribute('aria-label')?.match(/^(\w+) ([XO])(,)?/) ?? [];
        return cell ? cell + mark + (wins || lines.includes(corner(path)[0]) ? '*' : '') : [];
    });
    return [all('text[font-weight=\'700\']').map(text => text.textContent).join(), marks];";

/// A board's status, and its marks in reading order as `b2X` or `b2X*`.
pub type View = (String, Vec<String>);

pub struct Browser {
    pub kind: Kind,
    pub driver: Driver,
}

impl Browser {
    pub fn start(kind: Kind, scripts: Scripts) -> Self {
        let driver = Driver::start(kind, scripts);
        driver.post("/window/rect", json!({"width": 1100, "height": 900}));
        Self { kind, driver }
    }

    pub fn open(&self, path: &Path) {
        self.visit(&format!("file://{}", path.display()));
    }

    pub fn visit(&self, address: &str) {
        self.driver.post("/url", json!({"url": address}));
    }

    pub fn enter_frame(&self) {
        self.driver.post("/frame", json!({"id": 0}));
    }

    /// `None` if the script fails, as it may while a page loads.
    pub fn ask(&self, script: &str, argument: &str) -> Option<Value> {
        self.driver.try_post("/execute/sync", json!({"script": script, "args": [argument]})).ok()
    }

    pub fn look(&self) -> Option<View> {
        serde_json::from_value(self.ask(LOOK, "")?).ok()
    }

    pub fn find(&self, name: &str) -> Option<(i64, i64)> {
        serde_json::from_value(self.ask(FIND, name)?).ok()
    }

    pub fn click(&self, name: &str) {
        let place = self.find(name);
        self.click_at(place.unwrap_or_else(|| panic!("{:?} shows no {name}", self.kind)), 1);
    }

    pub fn click_at(&self, (x, y): (i64, i64), times: usize) {
        let mut actions = vec![json!({"type": "pointerMove", "x": x, "y": y, "duration": 0})];
        for kind in ["pointerDown", "pointerUp"].repeat(times) {
            actions.push(json!({"type": kind, "button": 0}));
        }
        self.act(json!({"type": "pointer", "id": "mouse", "actions": actions}));
    }

    /// Presses the keys together.
    pub fn press(&self, keys: &[char]) {
        let each = |kind| keys.iter().map(move |key| json!({"type": kind, "value": key}));
        let actions: Vec<_> = each("keyDown").chain(each("keyUp").rev()).collect();
        self.act(json!({"type": "key", "id": "keyboard", "actions": actions}));
    }

    fn act(&self, device: Value) {
        self.driver.post("/actions", json!({"actions": [device]}));
    }
}
