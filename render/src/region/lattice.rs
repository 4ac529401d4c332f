//! Where hexes lie on the page, and the outlines of sets of them. A hex's side is 1 long.

use crate::draw::geometry::{Bounds, Point, chance, drift, point};
use std::collections::BTreeMap;
use underdelve::{Cell, Hex, Region};

const HALF_ROW: f64 = 0.866;

/// A corner, in half sides across and half rows down, so that neighbours agree on it exactly.
type Corner = (i32, i32);

/// Clockwise from the top left, so that side `n` faces `Hex::neighbours()[n]`.
const CORNERS: [Corner; 6] = [(-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0)];

fn middle(hex: Hex) -> Corner {
    (3 * hex.column, 2 * hex.row - (hex.column & 1))
}

fn corner(hex: Hex, index: usize) -> Corner {
    let (middle, step) = (middle(hex), CORNERS[index % 6]);
    (middle.0 + step.0, middle.1 + step.1)
}

fn place((x, y): Corner) -> Point {
    point(f64::from(x) / 2.0, f64::from(y) * HALF_ROW)
}

pub fn centre(hex: Hex) -> Point {
    place(middle(hex))
}

pub fn corners(hex: Hex) -> [Point; 6] {
    std::array::from_fn(|index| place(corner(hex, index)))
}

/// The box round the whole map.
pub fn bounds(land: &Region) -> Bounds {
    let Hex { column, row } = land.origin;
    let (right, bottom) = (column + land.width as i32 - 1, row + land.height as i32 - 1);
    Bounds {
        low: place((3 * column - 2, 2 * row - 2)),
        high: place((3 * right + 2, 2 * bottom + 1)),
    }
}

/// A number from -1 to 1 that depends only on the hex and the `salt`.
pub fn luck(hex: Hex, salt: u32) -> f64 {
    chance(Cell::new(hex.column, hex.row), salt)
}

/// The rings round `hexes`, which are those that `holds` is true of. The inside is on the right.
pub fn outline(hexes: impl Iterator<Item = Hex>, holds: impl Fn(Hex) -> bool) -> Vec<Vec<Point>> {
    // Only three hexes meet at a corner, so just one edge of the outline leaves it.
    let mut edges = BTreeMap::new();
    for hex in hexes {
        for (side, next) in hex.neighbours().into_iter().enumerate() {
            if !holds(next) {
                edges.insert(corner(hex, side), corner(hex, side + 1));
            }
        }
    }
    let mut rings = Vec::new();
    while let Some((first, second)) = edges.pop_first() {
        let mut ring = vec![place(first)];
        let mut at = second;
        while let Some(next) = edges.remove(&at) {
            ring.push(place(at));
            at = next;
        }
        rings.push(ring);
    }
    rings
}

/// A line with each corner cut off, `part` of the way along its sides.
pub fn rounded(line: &[Point], closed: bool, part: f64) -> Vec<Point> {
    let sides = line.iter().zip(line.iter().cycle().skip(1));
    let sides = sides.take(line.len().saturating_sub(usize::from(!closed)));
    let cut = sides.flat_map(|(&from, &to)| [from + (to - from) * part, to + (from - to) * part]);
    let end = |end: Option<&Point>| end.copied().filter(|_| !closed);
    end(line.first()).into_iter().chain(cut).chain(end(line.last())).collect()
}

/// A line as a hand would draw it. Lines that share a stretch still do.
pub fn natural(line: &[Point], closed: bool, wobble: f64) -> Vec<Point> {
    let shaken = |at: Point| at + drift(at, 1.7, 5) * wobble + drift(at, 0.6, 9) * (wobble * 0.45);
    let line: Vec<Point> = rounded(line, closed, 0.25).into_iter().map(shaken).collect();
    rounded(&rounded(&line, closed, 0.25), closed, 0.25)
}
