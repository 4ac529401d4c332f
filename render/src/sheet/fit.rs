//! Shares a page between a map and its text. Lengths are in points.

use super::measure::{LEADING, Measured};
use crate::draw::Point;

/// What both A4 and Letter hold within the margins, less the heading. `sheet.css` agrees.
const WIDTH: f64 = 543.0;
const HEIGHT: f64 = 716.0;
const GAP: f64 = 9.0;
const COLUMN: f64 = (WIDTH - 2.0 * GAP) / 3.0;
/// Columns end unevenly by up to so many lines, since none ends on a paragraph's first line.
const RAGGED: f64 = 1.5;
/// The narrowest column beside the map, in ems.
const LEAST_SIDE: f64 = 13.0;
const LARGEST_CELL: f64 = 15.0;

/// A page's layout.
#[derive(Clone, Copy)]
pub struct Fit {
    /// The size of the type.
    pub size: f64,
    /// The width of a square of the map.
    pub cell: f64,
    /// How many of the paragraphs stand beside the map. The rest are in three columns under it.
    pub beside: usize,
}

/// The largest map of so many `cells` that leaves room for the text, unless its squares would be
/// under `least_cell`.
pub fn one_page(cells: Point, text: &[Measured], size: f64, least_cell: f64) -> Option<Fit> {
    let heights: Vec<f64> = text.iter().map(|it| it.height(size, COLUMN)).collect();
    let largest = largest_cell(cells, HEIGHT);
    let steps = (0..).map(|step| largest - 0.1 * f64::from(step));
    let steps = steps.take_while(|&cell| cell >= least_cell.min(largest));
    steps.map(|cell| with_cell(cells, cell, text, size)).find(|fit| {
        let under = heights[fit.beside..].iter().sum::<f64>() / 3.0 + RAGGED * LEADING * size;
        fit.beside == text.len() || cells.y * fit.cell + GAP / 2.0 + under <= HEIGHT
    })
}

/// For text that will run on to further pages anyway.
pub fn running_on(cells: Point, text: &[Measured], size: f64) -> Fit {
    with_cell(cells, largest_cell(cells, HEIGHT), text, size)
}

/// Whether text alone, with headings among it, fits a page under a title.
pub fn holds(text: &[Measured], size: f64) -> bool {
    text.iter().map(|it| it.height(size, COLUMN - 10.0)).sum::<f64>() / 3.0 <= 0.88 * HEIGHT
}

fn largest_cell(cells: Point, height: f64) -> f64 {
    LARGEST_CELL.min(WIDTH / cells.x.max(1.0)).min(height / cells.y.max(1.0))
}

fn with_cell(cells: Point, cell: f64, text: &[Measured], size: f64) -> Fit {
    let side = WIDTH - GAP - cells.x * cell;
    let bottoms = text.iter().filter(|_| side >= LEAST_SIDE * size).scan(0.0, |bottom, it| {
        *bottom += it.height(size, side);
        Some(*bottom)
    });
    Fit { size, cell, beside: bottoms.take_while(|&bottom| bottom <= cells.y * cell).count() }
}
