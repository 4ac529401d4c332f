//! Finds places for room numbers and signs where they cover nothing.

use super::font;
use super::geometry::{Bounds, Point, point};

use super::svg::{Anchor, Canvas, Path, filled, pen};
use crate::raster::{Raster, area, grown};
use std::sync::LazyLock;
use underdelve::site::Level;
use underdelve::{Cell, Rect, Tile};

const NUMBER_SIZE: f64 = 0.86;
const NUMBER_HEIGHT: f64 = 1.26;
const SIGN_SIZE: f64 = 0.66;
const SIGN_HEIGHT: f64 = 0.92;
/// How many cells from its subject a label may stand.
const RANGE: i32 = 8;

// What a place costs, where a cell's distance costs 1.
const ON_A_LABEL: f64 = 10_000.0;
const ON_A_SYMBOL: f64 = 500.0;
const ON_ANOTHER_FLOOR: f64 = 30.0;
const OUTSIDE_THE_ROOM: f64 = 6.0;
const ON_A_PATTERN: f64 = 2.5;

/// Steps of half a cell, nearest first.
static STEPS: LazyLock<Vec<Point>> = LazyLock::new(|| {
    let mut steps: Vec<Cell> =
        grown(Rect { x: 0, y: 0, width: 1, height: 1 }, 2 * RANGE).cells().collect();
    steps.sort_by_key(|step| step.x * step.x + step.y * step.y);
    steps.into_iter().map(|step| point(step.x.into(), step.y.into()) * 0.5).collect()
});

/// What labels must keep off.
pub struct Labels<'a> {
    level: &'a Level,
    type_scale: f64,
    least_type: f64,
    symbols: Raster<f32>,
    labelled: Raster<bool>,
}

impl<'a> Labels<'a> {
    pub fn new(level: &'a Level, type_scale: f64, least_type: f64) -> Self {
        let reach = grown(area(level), 2 * RANGE);
        Self {
            level,
            type_scale,
            least_type,
            symbols: Raster::new(reach),
            labelled: Raster::new(reach),
        }
    }

    pub fn avoid(&mut self, cell: Cell) {
        self.symbols.set(cell, ON_A_SYMBOL as f32);
    }

    pub fn prefer_not(&mut self, cell: Cell) {
        self.symbols.set(cell, self.symbols.get(cell).max(ON_A_PATTERN as f32));
    }

    /// A place for a number: on its room's floor, smaller if need be, or else in the rock close by.
    pub fn place_number(&mut self, text: &str, at: Cell, is_own: impl Fn(Cell) -> bool) -> Bounds {
        let misfit = |bounds: Bounds| {
            // The badge is round, so the corners of its box may lie in the rock.
            let is_inside = bounds.grown(-0.17 * bounds.size().y).cells().all(&is_own);
            let cost = |cell: Cell| match (self.level.tile(cell) == Tile::Rock, is_inside) {
                (true, true) => 0.8,
                (false, false) => ON_ANOTHER_FLOOR,
                _ => 0.0,
            };
            bounds.cells().map(cost).sum::<f64>() + if is_inside { 0.0 } else { OUTSIDE_THE_ROOM }
        };
        let size = |scale: f64| number_size(text) * scale.max(self.least_type / NUMBER_SIZE);
        let search = |scale| self.search(Point::centre_of(at), size(scale), misfit);
        let mut best = search(self.type_scale);
        if best.1 > OUTSIDE_THE_ROOM {
            let small = search(self.type_scale.min(0.95));
            best = if small.1 + 2.0 < best.1 { small } else { best };
        }
        self.claim(best.0)
    }

    /// A place for a sign, in the rock if there is any near.
    pub fn place_sign(&mut self, text: &str, cell: Cell, onward: Point) -> Bounds {
        let scale = self.type_scale.max(self.least_type / SIGN_SIZE);
        let (level, size) =
            (self.level, point(font::width(text, SIGN_SIZE) + 0.5, SIGN_HEIGHT) * scale);
        let subject = Point::centre_of(cell);
        let reach = 0.9 + (onward.x * size.x).abs() / 2.0 + (onward.y * size.y).abs() / 2.0;
        let misfit = |bounds: Bounds| {
            let floors = bounds.grown(0.2).cells().filter(|&cell| level.tile(cell) != Tile::Rock);
            3.0 * floors.count() as f64 + 2.0 * (bounds.nearest(subject) - subject).length()
        };
        self.claim(self.search(subject + onward * reach, size, misfit).0)
    }

    fn claim(&mut self, bounds: Bounds) -> Bounds {
        bounds.cells().for_each(|cell| self.labelled.set(cell, true));
        bounds
    }

    /// The cheapest place, and its cost.
    fn search(&self, near: Point, size: Point, misfit: impl Fn(Bounds) -> f64) -> (Bounds, f64) {
        let (mut best, mut least) = (Bounds::round(near, size), f64::MAX);
        for &step in STEPS.iter() {
            if step.length() >= least {
                break;
            }
            let bounds = Bounds::round(near + step, size);
            // A symbol leaves the rim of its cell clear.
            let covered = bounds.grown(-0.16).cells().map(|cell| f64::from(self.symbols.get(cell)));
            let mut cost = step.length() + covered.sum::<f64>();
            if cost < least {
                let collides = bounds.cells().any(|cell| self.labelled.get(cell));
                let crowding = bounds.cells().filter(|&cell| self.symbols.get(cell) > 0.0).count();
                cost += 0.6 * crowding as f64
                    + misfit(bounds)
                    + if collides { ON_A_LABEL } else { 0.0 };
            }
            if cost < least {
                (best, least) = (bounds, cost);
            }
        }
        (best, least)
    }
}

pub fn number_size(text: &str) -> Point {
    point((font::width(text, NUMBER_SIZE) + 0.36).max(NUMBER_HEIGHT), NUMBER_HEIGHT)
}

impl Canvas {
    pub fn number(&mut self, text: &str, bounds: Bounds) {
        let palette = self.palette;
        self.rectangle(bounds, bounds.size().y / 2.0, filled(palette.floor, palette.ink, 0.06));
        let size = NUMBER_SIZE * bounds.size().y / NUMBER_HEIGHT;
        self.text(text, bounds.centre(), size, Anchor::Middle, palette.ink);
    }

    pub fn sign(&mut self, text: &str, bounds: Bounds, colour: &str) {
        let palette = self.palette;
        self.rectangle(bounds, 0.16, format_args!("fill=\"{colour}\""));
        let size = SIGN_SIZE * bounds.size().y / SIGN_HEIGHT;
        self.text(text, bounds.centre(), size, Anchor::Middle, palette.paper);
    }

    /// A tapering pointer from under a label to its subject, stopping `short` of it.
    pub fn pointer(&mut self, label: Bounds, subject: Point, short: f64, colour: &str) {
        let from = label.grown(-0.36).nearest(subject);
        let way = (subject - from).unit();
        let wedge = [from + way.right() * 0.24, subject - way * short, from - way.right() * 0.24];

        self.path(&Path::through(wedge), pen(self.palette.paper, 0.14));
        self.path(&Path::through(wedge), filled(colour, colour, 0.02));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_that_want_one_place_cover_neither_each_other_nor_a_symbol() {
        let site = underdelve::mine(&underdelve::MineOptions::new(1)).unwrap();
        let (level, at) = (&site.levels[0], site.rooms[0].at.unwrap());
        let mut labels = Labels::new(level, 1.5, 0.0);
        labels.avoid(at);
        let mut boxes = vec![Bounds::round(Point::centre_of(at), point(0.6, 0.6))];
        for _ in 0..6 {
            boxes.push(labels.place_number("128", at, |cell| level.tile(cell).is_room()));
            boxes.push(labels.place_sign("down to 128", at, point(1.0, 0.0)));
        }
        for (index, a) in boxes.iter().enumerate() {
            for b in &boxes[..index] {
                let (both, sum) = (a.joined(*b).size(), a.size() + b.size());
                assert!(both.x >= sum.x || both.y >= sum.y, "{a:?} covers {b:?}");
            }
        }
    }
}
