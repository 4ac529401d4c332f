//! Points, boxes and repeatable noise. Lengths are in cells, and y runs down the page.

use std::ops::{Add, Mul, Sub};
use underdelve::{Cell, Rect, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn centre_of(cell: Cell) -> Self {
        point(f64::from(cell.x) + 0.5, f64::from(cell.y) + 0.5)
    }

    pub fn towards(side: Side) -> Self {
        let (x, y) = side.offset();
        point(x.into(), y.into())
    }

    /// One cell's length, at a fraction of a full turn clockwise from east.
    pub fn at_turn(turn: f64) -> Self {
        let (sin, cos) = libm::sincos(turn * std::f64::consts::TAU);
        point(cos, sin)
    }

    /// The degrees clockwise from north.
    pub fn bearing(self) -> f64 {
        libm::atan2(self.x, -self.y).to_degrees()
    }

    pub fn cell(self) -> Cell {
        Cell::new(floor(self.x), floor(self.y))
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
    }

    /// Turned a quarter clockwise.
    pub fn right(self) -> Self {
        point(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// Quicker than `f64::floor`, which is a library call on plain x86-64.
pub fn floor(value: f64) -> i32 {
    let whole = value as i32;
    whole - i32::from(f64::from(whole) > value)
}

/// An upright box.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub low: Point,
    pub high: Point,
}

impl Bounds {
    pub fn of(area: Rect) -> Self {
        let low = point(area.x.into(), area.y.into());
        Self { low, high: low + point(area.width.into(), area.height.into()) }
    }

    pub fn round(centre: Point, size: Point) -> Self {
        Self { low: centre - size * 0.5, high: centre + size * 0.5 }
    }

    pub fn size(self) -> Point {
        self.high - self.low
    }

    pub fn centre(self) -> Point {
        (self.low + self.high) * 0.5
    }

    pub fn grown(self, by: f64) -> Self {
        Self { low: self.low - point(by, by), high: self.high + point(by, by) }
    }

    pub fn joined(self, other: Self) -> Self {
        Self {
            low: point(self.low.x.min(other.low.x), self.low.y.min(other.low.y)),
            high: point(self.high.x.max(other.high.x), self.high.y.max(other.high.y)),
        }
    }

    /// The point of the box that is nearest to `other`.
    pub fn nearest(self, other: Point) -> Point {
        point(other.x.clamp(self.low.x, self.high.x), other.y.clamp(self.low.y, self.high.y))
    }

    /// The cells that it overlaps.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let (low, high) = (self.low.cell(), self.high.cell());
        Rect { x: low.x, y: low.y, width: high.x - low.x + 1, height: high.y - low.y + 1 }.cells()
    }
}

/// The direction of a line at each of its points.
pub fn headings(line: &[Point], closed: bool) -> impl Iterator<Item = Point> {
    let count = line.len();
    (0..count).map(move |index| {
        let (before, after) = if closed {
            ((index + count - 1) % count, (index + 1) % count)
        } else {
            (index.saturating_sub(1), (index + 1).min(count - 1))
        };
        (line[after] - line[before]).unit()
    })
}

/// A line that runs `distance` to the right of another.
pub fn beside(line: &[Point], closed: bool, distance: f64) -> Vec<Point> {
    line.iter().zip(headings(line, closed)).map(|(&at, way)| at + way.right() * distance).collect()
}

/// A number from -1 to 1 that depends only on the cell and the `salt`.
pub fn chance(cell: Cell, salt: u32) -> f64 {
    let mut bits = (cell.x as u32).wrapping_mul(0x9e37_79b1)
        ^ (cell.y as u32).wrapping_mul(0x85eb_ca77).rotate_left(13)
        ^ salt.wrapping_mul(0xc2b2_ae3d);
    for multiplier in [0x7feb_352d, 0x846c_a68b] {
        bits = (bits ^ bits >> 16).wrapping_mul(multiplier);
    }
    f64::from(bits ^ bits >> 15) / f64::from(u32::MAX) * 2.0 - 1.0
}

/// A step of up to 1 along each axis.
pub fn jitter(cell: Cell, salt: u32) -> Point {
    point(chance(cell, salt), chance(cell, !salt))
}

/// Like [`jitter`], but changing smoothly over about `wavelength` cells.
pub fn drift(at: Point, wavelength: f64, salt: u32) -> Point {
    // The lattice is tilted so that it never lines up with the map's.
    let at = point(at.dot(point(0.8, 0.6)), at.dot(point(-0.6, 0.8))) * (1.0 / wavelength);
    let Cell { x, y } = at.cell();
    let blend =
        |from: Point, to: Point, part: f64| from + (to - from) * (part * part * (3.0 - 2.0 * part));
    let row = |y| {
        blend(jitter(Cell::new(x, y), salt), jitter(Cell::new(x + 1, y), salt), at.x - f64::from(x))
    };
    blend(row(y), row(y + 1), at.y - f64::from(y))
}
