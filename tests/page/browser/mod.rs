//! A visitor with a mouse, a finger and a keyboard. Scripts here only look at the page.

mod driver;
mod screenshot;
mod server;

use std::path::Path;
use std::sync::{Arc, Mutex};

use base64::prelude::{BASE64_STANDARD, Engine};
use driver::Driver;
pub use driver::{Kind, Loading, Scripts, eventually};
pub use screenshot::Screenshot;
use serde_json::{Value, json};
pub use server::{serve, serve_framed, serve_slowly};

pub const KINDS: [Kind; 3] = [Kind::Chromium, Kind::Firefox, Kind::WebKit];
pub const TAB: char = '\u{e004}';
pub const ENTER: char = '\u{e007}';
pub const SHIFT: char = '\u{e008}';
pub const ESCAPE: char = '\u{e00c}';

/// What every script can use: the drawing on top, or else the heading of a `links` page's board.
const IN_VIEW: &str = r"
    const canvas = document.elementFromPoint(12, 12)?.closest('svg[viewBox]');
    const heading = document.querySelector(':target + h1') ?? document.querySelector('h1');
    const shown = part => !part || getComputedStyle(part).display != 'none' && shown(part.parentElement);
    const target = (part, link) => document.getElementById(part.getAttribute(link)?.match(/#([\w-]+)/)[1]);
    const drawn = () => [...canvas.querySelectorAll('text, use, path')]
        .filter(part => !part.closest('defs') && shown(part))
        .map(part => target(part, 'href') ?? part);";

/// A point in a cell or a button as it is *drawn*. It goes by the lettering that a visitor sees and
/// not by the element that takes the click, which may be elsewhere or a sliver.
const FIND: &str = r"
    const [name, across, down] = arguments;
    if (!canvas) {
        const links = [heading, heading.nextElementSibling].flatMap(part => [...part.querySelectorAll('a')]);
        const box = links.find(link => [link.title, link.text].includes(name)).getBoundingClientRect();
        return [box.x + box.width * across, box.y + box.height * down].map(Math.round);
    }
    const texts = drawn().flatMap(part => [part, ...target(part, 'marker-start')?.querySelectorAll('text') ?? []]);
    const middle = words => {
        const text = texts.find(text => text.matches('text') && text.textContent == words);
        const size = text.closest('[font-size]').getAttribute('font-size');
        return [+text.getAttribute('x'), text.getAttribute('y') - size * 3 / 8];
    };
    const [, column, row] = name.match(/^([a-z]+)(\d+)$/) ?? [];
    const [x, y, width, height] = row ? [middle(column)[0], middle(row)[1], 42, 42] : [...middle(name), 60, 18];
    // Not by getScreenCTM, which is a few pixels out for a drawing inside another.
    const [box, view] = [canvas.getBoundingClientRect(), canvas.viewBox.baseVal];
    const scale = Math.min(box.width / view.width, box.height / view.height);
    return [
        box.x + box.width / 2 + scale * (x + width * (across - 0.5) - view.x - view.width / 2),
        box.y + box.height / 2 + scale * (y + height * (down - 0.5) - view.y - view.height / 2),
    ].map(Math.round);";

/// The status and the marks on the board in view, with a star on those in a winning line.
const LOOK: &str = r"
    if (document.readyState != 'complete') return null;
    if (!canvas) {
        const [status, ...rows] = document.elementFromPoint(20, 75).closest('h1').innerText.split('\n');
        const marks = rows.slice(0, -1).flatMap((row, y) => row.match(/[[(=]../g).map(([side, mark], x) => {
            const star = side == '=' || side == '(' && status.endsWith('wins') ? '*' : '';
            return mark == ' ' ? [] : String.fromCharCode(97 + x) + (y + 1) + mark + star;
        }));
        return [status, marks.flat().sort()];
    }
    const names = drawn().map(part => part.getAttribute('aria-label') ?? part.textContent);
    const wins = names.filter(name => /^. wins:/.test(name));
    const marks = names.flatMap(name => {
        const [, cell, mark, won] = name.match(/^([a-z]+\d+) ([XO])(,)?/) ?? [];
        return cell ? cell + mark + (won || wins.some(line => line.split(' ').includes(cell)) ? '*' : '') : [];
    });
    const statuses = names.filter(name => /^(. to move|. wins|Draw)$/.test(name));
    return [wins[0]?.split(':')[0] ?? statuses.join(), marks.sort()];";

/// A board's status, and its marks as `b2X` or `b2X*`, sorted.
pub type View = (String, Vec<String>);
/// Pixels from the left and the top of the window.
pub type Point = (i64, i64);

/// Starting a browser takes longer than most tests, so each is kept for the next. One is idle
/// when only this list holds it.
static SHARED: Mutex<Vec<(Kind, Scripts, Arc<Driver>)>> = Mutex::new(Vec::new());

pub struct Browser {
    pub kind: Kind,
    pub driver: Arc<Driver>,
}

impl Browser {
    /// A browser at a blank page, which other tests may have used.
    pub fn shared(kind: Kind, scripts: Scripts) -> Self {
        let idle = SHARED.lock().unwrap().iter().find_map(|(its_kind, its_scripts, driver)| {
            let fits = (*its_kind, *its_scripts) == (kind, scripts);
            (fits && Arc::strong_count(driver) == 1).then(|| Arc::clone(driver))
        });
        let Some(driver) = idle else {
            let browser = Self::start(kind, scripts, Loading::Awaited);
            SHARED.lock().unwrap().push((kind, scripts, Arc::clone(&browser.driver)));
            return browser;
        };
        let browser = Self { kind, driver };
        browser.resize(1100, 900);
        browser
    }

    /// A browser of one's own.
    pub fn start(kind: Kind, scripts: Scripts, loading: Loading) -> Self {
        let browser = Self { kind, driver: Driver::start(kind, scripts, loading).into() };
        browser.resize(1100, 900);
        browser
    }

    /// Chromium with a phone's screen, and its way of finding what a finger meant.
    pub fn phone(width: u32, height: u32) -> Self {
        let browser = Self::start(Kind::Chromium, Scripts::Blocked, Loading::Awaited);
        let screen =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": true});
        browser.devtools("Emulation.setDeviceMetricsOverride", screen);
        browser.devtools("Emulation.setTouchEmulationEnabled", json!({"enabled": true}));
        browser
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.driver.post("/window/rect", json!({"width": width, "height": height}));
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
    pub fn ask(&self, script: &str, arguments: Value) -> Option<Value> {
        let request = json!({"script": format!("{IN_VIEW}{script}"), "args": arguments});
        self.driver.try_post("/execute/sync", request).ok()
    }

    /// Whether an expression is true.
    pub fn holds(&self, expression: &str) -> bool {
        self.ask(&format!("return {expression}"), json!([])) == Some(json!(true))
    }

    /// A command that only Chromium has.
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.driver.post("/goog/cdp/execute", json!({"cmd": command, "params": parameters}))
    }

    /// The names that a screen reader finds, in Chromium.
    pub fn spoken(&self) -> Vec<String> {
        let tree = self.devtools("Accessibility.getFullAXTree", json!({}));
        let heard =
            tree["nodes"].as_array().unwrap().iter().filter(|node| node["ignored"] == false);
        heard.filter_map(|node| Some(node["name"]["value"].as_str()?.to_owned())).collect()
    }

    pub fn screenshot(&self) -> Screenshot {
        let text = self.driver.get("/screenshot");
        Screenshot::decode(&BASE64_STANDARD.decode(text.as_str().unwrap()).unwrap())
    }

    pub fn look(&self) -> Option<View> {
        serde_json::from_value(self.ask(LOOK, json!([]))?).ok()
    }

    /// The point that is these shares of the way across and down a cell or a button.
    pub fn find_within(&self, name: &str, (across, down): (f64, f64)) -> Option<Point> {
        serde_json::from_value(self.ask(FIND, json!([name, across, down]))?).ok()
    }

    pub fn find(&self, name: &str) -> Point {
        let place = self.find_within(name, (0.5, 0.5));
        place.unwrap_or_else(|| panic!("{:?} shows no {name}", self.kind))
    }

    pub fn click(&self, name: &str) {
        self.click_at(self.find(name), 1);
    }

    pub fn double_click(&self, name: &str) {
        self.click_at(self.find(name), 2);
    }

    pub fn click_at(&self, (x, y): Point, times: usize) {
        let mut actions = vec![json!({"type": "pointerMove", "x": x, "y": y, "duration": 0})];
        for time in 0..times {
            actions.extend((time > 0).then(|| json!({"type": "pause", "duration": 120})));
            actions.extend(
                ["pointerDown", "pointerUp"].map(|kind| json!({"type": kind, "button": 0})),
            );
        }
        self.act(json!({"type": "pointer", "id": "mouse", "actions": actions}));
    }

    /// Touches a [`phone`](Self::phone) with a fingertip.
    pub fn tap(&self, (x, y): Point) {
        let finger = json!([{"x": x, "y": y, "radiusX": 12, "radiusY": 12}]);
        for (kind, points) in [("touchStart", finger), ("touchEnd", json!([]))] {
            self.devtools("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": points}));
        }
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

impl Drop for Browser {
    /// Leaves any frame, and stops the page's animations.
    fn drop(&mut self) {
        let _ = self.driver.try_post("/url", json!({"url": "about:blank"}));
    }
}
