//! Carves the short passage between two caves that sit close: a bowed string of discs, which
//! flares at its mouths and narrows between them.
//!
//! ```text
//!   ....,####,...
//!   ....,,,#,,...
//!   ...##,,,,#...
//! ```

use super::canvas::{Canvas, Placed, SIZE, set_bits};
use super::footprint::{FINE, Footprint, Rows, SIDE};
use crate::base::rng::Rng;
use crate::base::{Cell, Rect};

/// The most cells in one passage.
const MAX_CELLS: usize = 25;

/// How wide a passage is.
#[derive(Clone, Copy)]
pub enum Girth {
    /// From 5 to 15 feet.
    Ample,
    /// As suits a squeeze, or a way between other caves.
    Slender,
}

/// The cells of a passage that touches nothing but the two caves. The first is its mouth in
/// `from`, and the last its mouth in `to`.
pub fn throat(
    canvas: &Canvas,
    from: &Placed,
    to: &Placed,
    girth: Girth,
    rng: &mut Rng,
) -> Option<Vec<Cell>> {
    let (start, end) = from.closest_cells(to);
    let edge = |one: i32, other: i32| ((one + other - SIDE) / 2).clamp(0, SIZE - SIDE);
    let origin = Cell::new(edge(start.x, end.x), edge(start.y, end.y));
    let [start, end] = [start, end].map(|cell| cell.shifted(-origin.x, -origin.y));
    let mut both = [0; SIDE as usize];
    for cave in [from, to] {
        let Rect { y, height, .. } = cave.bounds();
        for y in y.max(origin.y)..(y + height).min(origin.y + SIDE) {
            both[(y - origin.y) as usize] |= (cave.row(y) >> origin.x) as u32;
        }
    }

    let (string, waist) = string_of_discs(start, end, girth, rng);
    let mut joined = Footprint::of_rows(combined(&string, &both, |string, caves| string | caves));
    joined.fill_notches();
    joined.fill_corners();
    let passage = patch(&combined(joined.all_rows(), &both, |all, caves| all & !caves), waist);

    let open = std::array::from_fn(|y| (canvas.open[origin.y as usize + y] >> origin.x) as u32);
    let others = combined(&open, &both, |open, caves| open & !caves);
    if touches(&passage, &others) {
        return None;
    }
    let mut cells = Vec::with_capacity(MAX_CELLS);
    for (y, &row) in (0..).zip(&passage) {
        cells.extend(set_bits(row.into()).map(|x| origin.shifted(x, y)));
    }
    if cells.len() > MAX_CELLS {
        return None;
    }
    let mouth = |cells: &[Cell], cave: &Placed, near: Cell| {
        let opens = |&place: &usize| cells[place].neighbours().iter().any(|&it| cave.contains(it));
        let near = near.shifted(origin.x, origin.y);
        (0..cells.len()).filter(opens).min_by_key(|&place| cells[place].distance_squared(near))
    };
    let (first, last) = (mouth(&cells, from, start)?, cells.len() - 1);
    cells.swap(0, first);
    let second = mouth(&cells, to, end)?;
    cells.swap(last, second);
    cells.iter().all(|&cell| Canvas::holds(cell)).then_some(cells)
}

/// The discs from one cell to another, and the cell halfway along them.
fn string_of_discs(start: Cell, end: Cell, girth: Girth, rng: &mut Rng) -> (Rows, Cell) {
    let (dx, dy) = ((end.x - start.x) * FINE, (end.y - start.y) * FINE);
    let steps = start.distance_squared(end).isqrt();
    // A slanting passage of one cell's width would be a flight of steps.
    let slant = 3 * dx.abs().min(dy.abs()) / dx.abs().max(dy.abs());
    let ([first, last], middle) = match girth {
        Girth::Ample => ([(); 2].map(|()| rng.between(7, 13)), rng.between(4, 8) + slant),
        Girth::Slender => ([(); 2].map(|()| rng.between(6, 8)), 5 + slant),
    };
    // How far the middle lies off the straight line, in sixteenths of the length.
    let bow = rng.between(-3, 3);
    let mut discs = Footprint::of_rows([0; SIDE as usize]);
    let centre = |cell: Cell| (cell.x * FINE + FINE / 2, cell.y * FINE + FINE / 2);
    let (mut before, mut waist) = (centre(start), start);
    for step in 0..=steps {
        let (aside, whole) = (bow * step * (steps - step), 4 * steps * steps);
        let at = (
            centre(start).0 + dx * step / steps - dy * aside / whole,
            centre(start).1 + dy * step / steps + dx * aside / whole,
        );
        let mouth = if 2 * step < steps { first } else { last };
        let radius = middle + (mouth - middle) * (2 * step - steps).abs() / steps;
        discs.disc(before, at, radius + rng.between(-1, 1));
        before = at;
        if step == steps / 2 {
            waist = Cell::new(at.0 / FINE, at.1 / FINE);
        }
    }
    (*discs.all_rows(), waist)
}

fn combined(one: &Rows, other: &Rows, rule: impl Fn(u32, u32) -> u32) -> Rows {
    std::array::from_fn(|y| rule(one[y], other[y]))
}

/// The side-connected part of `cells` that holds `seed`.
fn patch(cells: &Rows, seed: Cell) -> Rows {
    let mut patch = [0; SIDE as usize];
    patch[seed.y as usize] = cells[seed.y as usize] & 1 << seed.x;
    loop {
        let before = patch;
        for y in 1..before.len() - 1 {
            let row = before[y];
            patch[y] = cells[y] & (row | row << 1 | row >> 1 | before[y - 1] | before[y + 1]);
        }
        if patch == before {
            return patch;
        }
    }
}

/// Whether any cells of the two meet, if only at a corner.
fn touches(one: &Rows, other: &Rows) -> bool {
    one.windows(3).zip(&other[1..]).any(|(rows, other)| {
        let column = rows[0] | rows[1] | rows[2];
        (column | column << 1 | column >> 1) & other != 0
    })
}
