//! Finds places for room numbers and signs where they cover nothing.

use super::font;
use super::geometry::{Bounds, Point, point};
use super::svg::{Anchor, Canvas, Path, filled};
use crate::raster::{Raster, area, grown};
use std::sync::LazyLock;
use underdelve::site::Level;
use underdelve::{Cell, Rect, Tile};

const NUMBER_SIZE: f64 = 0.86;
const SIGN_SIZE: f64 = 0.68;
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
    symbols: Raster<f32>,
    labelled: Raster<bool>,
}

impl<'a> Labels<'a> {
    pub fn new(level: &'a Level) -> Self {
        let reach = grown(area(level), 2 * RANGE);
        Self { level, symbols: Raster::new(reach), labelled: Raster::new(reach) }
    }

    pub fn avoid(&mut self, cell: Cell) {
        self.symbols.set(cell, ON_A_SYMBOL as f32);
    }

    pub fn prefer_not(&mut self, cell: Cell) {
        self.symbols.set(cell, self.symbols.get(cell).max(ON_A_PATTERN as f32));
    }

    /// A place for a number: on its room's floor, or else in the rock close by.
    pub fn place_number(&mut self, text: &str, at: Cell, is_own: impl Fn(Cell) -> bool) -> Bounds {
        let level = self.level;
        self.place(Point::centre_of(at), number_size(text), |bounds| {
            let is_inside = bounds.grown(-0.2).cells().all(&is_own);
            let cost = |cell: Cell| match (level.tile(cell) == Tile::Rock, is_inside) {
                (true, true) => 1.2,
                (false, false) => ON_ANOTHER_FLOOR,
                _ => 0.0,
            };
            bounds.cells().map(cost).sum::<f64>() + if is_inside { 0.0 } else { OUTSIDE_THE_ROOM }
        })
    }

    /// A place for a sign, in the rock if there is any near.
    pub fn place_sign(&mut self, text: &str, cell: Cell, onward: Point) -> Bounds {
        let (level, size) = (self.level, point(font::width(text, SIGN_SIZE) + 0.5, 0.92));
        let subject = Point::centre_of(cell);
        self.place(subject + onward * 0.5, size, |bounds| {
            let floors = bounds.grown(0.2).cells().filter(|&cell| level.tile(cell) != Tile::Rock);
            3.0 * floors.count() as f64 + (bounds.nearest(subject) - subject).length()
        })
    }

    fn place(&mut self, near: Point, size: Point, misfit: impl Fn(Bounds) -> f64) -> Bounds {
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
                cost += misfit(bounds) + if collides { ON_A_LABEL } else { 0.0 };
            }
            if cost < least {
                (best, least) = (bounds, cost);
            }
        }
        best.cells().for_each(|cell| self.labelled.set(cell, true));
        best
    }
}

pub fn number_size(text: &str) -> Point {
    point((font::width(text, NUMBER_SIZE) + 0.36).max(1.26), 1.26)
}

impl Canvas {
    pub fn number(&mut self, text: &str, bounds: Bounds) {
        let palette = self.palette;
        self.rectangle(bounds, bounds.size().y / 2.0, filled(palette.floor, palette.ink, 0.06));
        self.text(text, bounds.centre(), NUMBER_SIZE, Anchor::Middle, palette.ink);
    }

    pub fn sign(&mut self, text: &str, bounds: Bounds) {
        let palette = self.palette;
        self.rectangle(bounds, 0.16, filled(palette.lettering, palette.paper, 0.07));
        self.text(text, bounds.centre(), SIGN_SIZE, Anchor::Middle, palette.paper);
    }

    /// A line from a label to its subject, stopping `short` of it.
    pub fn leader(&mut self, label: Bounds, subject: Point, short: f64) {
        let from = label.grown(-0.3).nearest(subject);
        let line = Path::through([from, subject + (from - subject).unit() * short]);
        self.stroke(&line, self.palette.floor, 0.2);
        self.stroke(&line, self.palette.ink, 0.07);
    }
}
