//! What a visitor sees. Scripts only say where things are. What a drawn page shows there is read
//! from a screenshot, since that may not be what its elements claim.

use serde_json::json;

use super::{Browser, Point, Screenshot};

/// A board's status, and its marks as `b2X`, or as `b2X*` in a winning line, sorted.
pub type View = (String, Vec<String>);

/// What every script can use: the drawing on top, or else the heading of a `links` page's board.
/// `middle` goes by the lettering that a visitor sees and not by the element that takes a click,
/// which may be elsewhere or a sliver.
pub const IN_VIEW: &str = r"
    const canvas = document.elementFromPoint(12, 12)?.closest('svg[width^=calc][viewBox], main > svg, main > div > svg');
    const heading = document.querySelector(':target + h1, :target + p + h1') ?? document.querySelector('h1');
    const shown = part => !part || getComputedStyle(part).display != 'none' && shown(part.parentElement);
    const texts = () => {
        const scene = canvas.closest('[marker-end]')?.getAttribute('marker-end').slice(4, -1);
        if (scene) return [...document.querySelector(scene).querySelectorAll('text')];
        // A puzzle's later boards are inside it, and a replay's frames share their coordinates.
        const own = [...canvas.querySelectorAll('text')].filter(it => it.closest('dialog') == canvas.closest('dialog'));
        return [...own.filter(it => !it.closest('#_backdrop')), ...document.querySelectorAll('#_backdrop text')];
    };
    const ems = (part, name) => parseFloat(part.getAttribute(name)) * parseFloat(getComputedStyle(part).fontSize);
    const middle = text => {
        const moved = text.closest('svg[x$=em]'), size = text.closest('[font-size]').getAttribute('font-size');
        const [across, down] = ['x', 'y'].map(axis => moved ? ems(moved, axis) : 0);
        return [across + +text.getAttribute('x'), down + (text.getAttribute('y') - size * 3 / 8)];
    };
    // Not by getScreenCTM, which is a few pixels out for a drawing inside another.
    const inWindow = point => {
        const zoom = canvas.querySelector(':scope > svg[width$=em]'), inner = zoom?.viewBox.baseVal;
        const [x, y] = zoom ? [point[0] - inner.x, point[1] - inner.y].map(it => it * ems(zoom, 'width') / inner.width) : point;
        const [box, view] = [canvas.getBoundingClientRect(), canvas.viewBox.baseVal];
        const scale = Math.min(box.width / view.width, box.height / view.height);
        return [
            box.x + box.width / 2 + scale * (x - view.x - view.width / 2),
            box.y + box.height / 2 + scale * (y - view.y - view.height / 2),
        ];
    };";

/// A point in a cell or a button.
const FIND: &str = r"
    const [name, across, down] = arguments;
    if (!canvas) {
        const links = [heading, heading.nextElementSibling].flatMap(part => [...part.querySelectorAll('a')]);
        const box = links.find(link => [link.title, link.text].includes(name)).getBoundingClientRect();
        return [box.x + box.width * across, box.y + box.height * down].map(Math.round);
    }
    const at = words => middle(texts().find(text => text.textContent == words));
    const [, column, row] = name.match(/^([a-z]+)(\d+)$/) ?? [];
    const [x, y, width, height] = row ? [at(column)[0], at(row)[1], 42, 42] : [...at(name), 60, 18];
    return inWindow([x + width * (across - 0.5), y + height * (down - 0.5)]).map(Math.round);";

/// The board in view on a `links` page.
const READ_TEXT: &str = r"
    if (document.readyState != 'complete' || canvas) return null;
    const boards = [75, 110, 130].map(y => document.elementFromPoint(20, y).closest('h1'));
    const [status, ...rows] = boards.find(Boolean).innerText.split('\n');
    const marks = rows.slice(0, -1).flatMap((row, y) => row.match(/[[(=]../g).map(([side, mark], x) => {
        const star = side == '=' || side == '(' && status.endsWith('wins') ? '*' : '';
        return mark == ' ' ? [] : String.fromCharCode(97 + x) + (y + 1) + mark + star;
    }));
    return [status, marks.flat().sort()];";

/// The middle of every cell, the pixels in a cell's side, and the start and the size of the status.
const SURVEY: &str = r"
    if (document.readyState != 'complete' || !canvas) return null;
    // Quick clicks select text, which changes its colour.
    getSelection().removeAllRanges();
    const named = pattern => texts().filter(text => pattern.test(text.textContent) && text.closest('g[font-size]'));
    const [columns, rows] = [named(/^[a-z]+$/), named(/^\d+$/)].map(all => all.map(it => [it.textContent, middle(it)]));
    const cells = rows.flatMap(([row, [, y]]) => columns.map(([column, [x]]) => [column + row, inWindow([x, y])]));
    const unit = inWindow([1, 0])[0] - inWindow([0, 0])[0];
    const status = [...document.querySelectorAll('text')].find(text => text.textContent == 'Start again?')
        ?? texts().find(text => text.matches('[font-weight]:not(defs *)'));
    return [cells, 42 * unit, inWindow(middle(status)), status.getAttribute('font-size') * unit];";

type Survey = (Vec<(String, (f64, f64))>, f64, (f64, f64), f64);

/// The player whose colour this is.
fn owner([red, green, blue]: [u8; 3]) -> Option<char> {
    let [red, green, blue] = [red, green, blue].map(i32::from);
    let is_red = red > blue + 90 && green < blue + 30;
    is_red.then_some('X').or((blue > red + 110).then_some('O'))
}

/// Reads a status by its colour and its length, on a light page.
fn status(picture: &Screenshot, (left, y): (f64, f64), size: f64) -> String {
    let row = (0..(5.0 * size) as i64).map(|x| picture.at((left as i64 + x, y as i64)));
    let ink: Vec<_> =
        row.enumerate().filter(|(_, pixel)| pixel.iter().any(|&it| it < 150)).collect();
    let ems = ink.last().map_or(0.0, |&(x, _)| x as f64 / size);
    let mut owners: Vec<_> = ink.iter().filter_map(|&(_, pixel)| owner(pixel)).collect();
    owners.dedup();
    match owners[..] {
        [player] if (4.2..5.2).contains(&ems) => format!("{player} to move"),
        [player] if (2.6..3.5).contains(&ems) => format!("{player} wins"),
        [] if (2.1..2.7).contains(&ems) => "Draw".to_owned(),
        [] if (3.0..3.8).contains(&ems) => "Solved!".to_owned(),
        [] if ems > 4.4 => "Not solved".to_owned(),
        _ => format!("{ems:.1} ems of text in the colours of {owners:?}"),
    }
}

impl Browser {
    /// `None` while no board is in view.
    pub fn look(&self) -> Option<View> {
        let Some((cells, side, start, size)) = self.survey() else {
            return serde_json::from_value(self.ask(READ_TEXT, json!([]))?).ok();
        };
        let (picture, mut marks) = (self.screenshot(), Vec::new());
        for (name, (x, y)) in cells {
            let at = |across: f64| owner(picture.at(((x + side * across) as i64, y as i64)));
            // The middle of an X, the side of an O, and the tile behind either.
            let [cross, circle, tile] = [0.0, 0.25, 0.39].map(at);
            match tile {
                Some(player) => marks.push(format!("{name}{player}*")),
                None => {
                    marks.extend([cross, circle].iter().flatten().map(|it| format!("{name}{it}")))
                }
            }
        }
        marks.sort();
        Some((status(&picture, start, size), marks))
    }

    /// The cells that have an orange ring.
    pub fn ringed(&self) -> Vec<String> {
        let ((cells, side, ..), picture) = (self.survey().unwrap(), self.screenshot());
        let is_ringed = |(_, (x, y)): &(String, (f64, f64))| {
            // On a large board the ring is under two pixels wide.
            let edge = [0, 1].map(|more| picture.at(((x - side / 2.0) as i64 + more, *y as i64)));
            let is_orange = |[red, green, blue]: [i32; 3]| red > green + 20 && green > blue + 50;
            edge.into_iter().any(|pixel| is_orange(pixel.map(i32::from)))
        };
        cells.into_iter().filter(is_ringed).map(|(name, _)| name).collect()
    }

    /// Whether the question that guards New game is in view.
    pub fn is_asking(&self) -> bool {
        self.holds("texts().some(text => text.textContent == 'Keep playing')")
    }

    fn survey(&self) -> Option<Survey> {
        serde_json::from_value(self.ask(SURVEY, json!([]))?)
            .ok()
            .filter(|it: &Survey| !it.0.is_empty())
    }

    /// The point that is these shares of the way across and down a cell or a button.
    pub fn find_within(&self, name: &str, (across, down): (f64, f64)) -> Option<Point> {
        serde_json::from_value(self.ask(FIND, json!([name, across, down]))?).ok()
    }

    pub fn find(&self, name: &str) -> Point {
        let place = self.find_within(name, (0.5, 0.5));
        place.unwrap_or_else(|| panic!("{:?} shows no {name}", self.kind))
    }
}
