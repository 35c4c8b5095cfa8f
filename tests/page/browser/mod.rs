//! A visitor with a mouse, a finger and a keyboard.

mod driver;
mod screenshot;
mod server;
mod sight;

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread::sleep;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use driver::Driver;
pub use driver::{Kind, Loading, Scripts, eventually};
pub use screenshot::Screenshot;
use serde_json::{Value, json};
pub use server::{serve, serve_framed, serve_framed_at, serve_slowly};
use sight::IN_VIEW;
pub use sight::View;

pub const KINDS: [Kind; 3] = [Kind::Chromium, Kind::Firefox, Kind::WebKit];
pub const TAB: char = '\u{e004}';
pub const ENTER: char = '\u{e007}';
pub const SHIFT: char = '\u{e008}';
pub const ESCAPE: char = '\u{e00c}';

/// Pixels from the left and the top of the window.
pub type Point = (i64, i64);

/// Starting a browser takes longer than most tests, so each is kept for the next. One is idle
/// when only this list holds it.
static SHARED: Mutex<Vec<(Kind, Scripts, Arc<Driver>)>> = Mutex::new(Vec::new());

pub struct Browser {
    pub kind: Kind,
    scripts: Scripts,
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
        let browser = Self { kind, scripts, driver };
        browser.resize(700, 800);
        browser
    }

    /// A browser of one's own.
    pub fn start(kind: Kind, scripts: Scripts, loading: Loading) -> Self {
        let browser = Self { kind, scripts, driver: Driver::start(kind, scripts, loading).into() };
        browser.resize(700, 800);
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

    pub fn click(&self, name: &str) {
        self.click_at(self.find(name), 1);
    }

    pub fn double_click(&self, name: &str) {
        self.click_at(self.find(name), 2);
    }

    pub fn hover(&self, (x, y): Point) {
        let actions = [json!({"type": "pointerMove", "x": x, "y": y, "duration": 0})];
        self.act(json!({"type": "pointer", "id": "mouse", "actions": actions}));
    }

    /// Waits until a few frames have been drawn. Where scripts are blocked, none can say so, but
    /// each screenshot draws one.
    pub fn settle(&self) {
        const FRAMES: &str = "return new Promise(function wait(done, _, left = 3) {
            left ? requestAnimationFrame(() => wait(done, _, left - 1)) : done() })";
        match self.scripts {
            Scripts::Allowed => _ = self.ask(FRAMES, json!([])),
            Scripts::Blocked => (0..2).for_each(|_| _ = self.driver.get("/screenshot")),
        }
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
    pub fn tap(&self, place: Point) {
        self.tap_for(place, 80);
    }

    pub fn tap_for(&self, (x, y): Point, milliseconds: u64) {
        let finger = json!([{"x": x, "y": y, "radiusX": 12, "radiusY": 12}]);
        for (kind, points) in [("touchStart", finger), ("touchEnd", json!([]))] {
            self.devtools("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": points}));
            sleep(Duration::from_millis(milliseconds));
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
