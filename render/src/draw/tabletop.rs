//! What exports take from the drawing: the lines of its walls, and its symbols as tiles.

use super::Panel;
use super::curves::Curves;
use super::geometry::{Bounds, Point, beside, point};
use super::glyph::Glyph;
use super::outline::trace_level;
use super::palette::Palette;
use super::svg::{Canvas, pen};
use crate::Style;
use crate::view::Known;
use underdelve::Cell;
use underdelve::site::{Level, Walls};

/// Closed lines that stay within the ink of a level's drawn walls, with the floor on their right.
pub fn wall_lines(known: &Known, level: &Level) -> Vec<Vec<Point>> {
    // A wall's ink runs from 0.025 inside its outline to 0.15 outside.
    const TO_MIDDLE: f64 = 0.06;
    const LEEWAY: f64 = 0.08;
    const LEEWAY_OF_CURVES: f64 = 0.025;
    let outlines = trace_level(level, &Curves::of(level, known.rooms_on(level)));
    if level.walls.is_none_or(|walls| walls == Walls::Worked) {
        return outlines.iter().map(|outline| thinned(outline, LEEWAY_OF_CURVES)).collect();
    }
    outlines.iter().map(|outline| thinned(&beside(outline, true, -TO_MIDDLE), LEEWAY)).collect()
}

/// Takes the longest strides round a ring that pass within `leeway` of every point left out.
fn thinned(ring: &[Point], leeway: f64) -> Vec<Point> {
    const LONGEST_STRIDE: usize = 48;
    let (mut kept, mut from) = (Vec::new(), 0);
    while from < ring.len() {
        kept.push(ring[from]);
        let is_close = |&to: &usize| {
            let (start, end) = (ring[from], ring[to % ring.len()]);
            ring[from..to].iter().all(|&at| (at.nearest_on(start, end) - at).length() <= leeway)
        };
        from =
            (from + 1..=ring.len().min(from + LONGEST_STRIDE)).rfind(is_close).unwrap_or(from + 1);
    }
    kept
}

impl Point {
    /// The point of the straight line from `start` to `end` that is nearest to this one.
    pub fn nearest_on(self, start: Self, end: Self) -> Self {
        let way = end - start;
        start + way * ((self - start).dot(way) / way.dot(way).max(1e-12)).clamp(0.0, 1.0)
    }
}

/// The named tiles in rows of `columns`, a cell each. Any but plain ground is a glyph on the floor.
pub fn tileset(names: &[&str], columns: usize, style: Style) -> Panel {
    let palette = Palette::of(style);
    let mut canvas = Canvas::new(palette, String::new(), false);
    for (index, &name) in names.iter().enumerate() {
        let middle =
            Point::centre_of(Cell::new((index % columns) as i32, (index / columns) as i32));
        let square = Bounds::round(middle, point(1.0, 1.0));
        let (ground, glyph) = match name {
            "rock" => (palette.ink, None),
            "floor" => (palette.floor, None),
            "passage" => (palette.shade, None),
            "water" => (palette.water, None),
            "up" => (palette.floor, Some("stairs_up")),
            "down" => (palette.floor, Some("stairs_down")),
            _ if name.ends_with("door") => (palette.shade, Some(name)),
            _ => (palette.floor, Some(name)),
        };
        canvas.rectangle(square, 0.0, format_args!("fill=\"{ground}\""));
        if name != "rock" {
            canvas.rectangle(square.grown(-0.02), 0.0, pen(palette.grid, 0.04));
        }
        if let Some(glyph) = glyph.map(Glyph::named) {
            // Some glyphs overhang their cell, and would stray on to the next tile.
            canvas.stamp(glyph, middle + glyph.off_centre() * 0.8, 0.0, 0.8);
        }
    }
    let size = point(columns as f64, names.len().div_ceil(columns) as f64);
    Panel { canvas, bounds: Bounds { low: Point::default(), high: size } }
}
