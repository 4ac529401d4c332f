//! Draws the furniture that spreads over several cells.

use super::curves::arc;
use super::geometry::{Bounds, Point, point};
use super::glyph::Glyph;
use super::plan::Plan;
use super::svg::{Canvas, Path, filled, pen};
use crate::raster::bounds;
use std::collections::BTreeSet;
use underdelve::site::Symbol;
use underdelve::{Cell, Rect, Side};

impl Plan<'_> {
    /// Returns the cells that it leaves to be stamped one by one.
    pub fn draw_furniture(
        &mut self,
        (kind, facing): (Symbol, Option<Side>),
        cells: &[Cell],
        on_floor: &mut Canvas,
    ) -> Vec<Cell> {
        use Symbol::*;
        let pieces = match (kind, facing) {
            (Dais, Some(_)) => vec![cells.to_vec()],
            (Bench, Some(_)) => {
                cells.chunk_by(|a, b| a.neighbours().contains(b)).map(Vec::from).collect()
            }
            (Tomb | Table | Pool | Fountain | Circle | Machine | Channel | Dais, _) => {
                patches(cells)
            }
            _ => return cells.to_vec(),
        };
        let mut left = Vec::new();
        for piece in pieces {
            let Some(area) = bounds(piece.iter().copied()) else { continue };
            if kind != Dais && (piece.len() < 2 || area.cells().count() != piece.len()) {
                left.extend(piece);
                continue;
            }
            let place = Bounds::of(area);
            match kind {
                Dais => self.draw_dais(on_floor, area, facing.unwrap_or(Side::South)),
                Bench => draw_pew(on_floor, place, facing.unwrap_or(Side::North)),
                Tomb => draw_tomb(on_floor, place, facing),
                Table => draw_table(on_floor, place),
                Pool | Channel => {
                    draw_trough(on_floor, place, if kind == Pool { 0.06 } else { 0.18 })
                }
                Fountain => draw_fountain(on_floor, place),
                Circle => draw_circle(on_floor, place),
                _ => self.draw_machine(place),
            }
            on_floor.glyphs.insert(Glyph::named(kind.name()).name);
            let is_flat = matches!(kind, Dais | Circle | Channel | Bench);
            for cell in piece {
                if is_flat { self.labels.prefer_not(cell) } else { self.labels.avoid(cell) }
            }
        }
        left
    }

    /// Steps rise from each side that is not against a wall. The walls cut off what strays.
    fn draw_dais(&self, canvas: &mut Canvas, area: Rect, facing: Side) {
        let (place, palette) = (Bounds::of(area), canvas.palette);
        let (front, across) = (Point::towards(facing), Point::towards(facing).right());
        let (depth, half) = (place.size().dot(front).abs(), place.size().dot(across).abs() / 2.0);
        let back = place.centre() - front * (depth / 2.0);
        let is_walled = self.is_rock((back + front * (depth - 0.5) + across * (half + 0.5)).cell());
        for (step, fill) in [(0.0, palette.shade), (0.22, palette.floor), (0.44, palette.shade)] {
            let (depth, half) = (depth - step, if is_walled { half + 0.4 } else { half - step });
            let radius = if is_walled { 0.0 } else { (depth.min(half) * 0.9).min(1.3 - step) };
            let corner = |side: f64, from: f64| {
                let centre = point(side * (half - radius), depth - radius);
                arc(centre, radius, from, 0.25).map(|at| back + across * at.x + front * at.y)
            };
            let edge = [back + across * half]
                .into_iter()
                .chain(corner(1.0, 0.0))
                .chain(corner(-1.0, 0.25));
            let edge = Path::through(edge.chain([back - across * half]));
            canvas.path(&edge, filled(fill, palette.ink, 0.04) + " fill-opacity=\".5\"");
        }
    }

    fn draw_machine(&mut self, place: Bounds) {
        let span = place.size().x.min(place.size().y);
        for (x, y, scale) in [(-0.14, 0.1, 0.66), (0.26, -0.22, 0.42), (0.3, 0.3, 0.3)] {
            let at = place.centre() + point(x, y) * span;
            self.marks.stamp(Glyph::named("machine"), at, 20.0 * x * span, scale * span);
        }
    }
}

/// Groups cells by the sides that they share.
fn patches(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let (mut left, mut patches) = (BTreeSet::from_iter(cells.iter().copied()), Vec::new());
    while let Some(start) = left.pop_first() {
        let (mut patch, mut next) = (vec![start], 0);
        while let Some(cell) = patch.get(next) {
            next += 1;
            patch.extend(cell.neighbours().into_iter().filter(|by| left.remove(by)));
        }
        patches.push(patch);
    }
    patches
}

/// The direction of a box's longer side, and half its length.
fn lie(place: Bounds) -> (Point, f64) {
    let Point { x, y } = place.size();
    if x > y { (point(1.0, 0.0), x / 2.0) } else { (point(0.0, 1.0), y / 2.0) }
}

fn disc(canvas: &mut Canvas, centre: Point, radius: f64, attributes: String) {
    canvas.rectangle(Bounds::round(centre, point(2.0, 2.0) * radius), radius, attributes);
}

fn draw_pew(canvas: &mut Canvas, place: Bounds, facing: Side) {
    let (ahead, palette) = (Point::towards(facing), canvas.palette);
    let half = ahead.right() * (place.size().dot(ahead.right()).abs() / 2.0 - 0.12);
    let [back, front] = [-0.16, 0.14].map(|by| place.centre() + ahead * by);
    let seat = vec![back - half, front - half, front + half, back + half];
    canvas.path(&Path::of_rings(&[seat]), filled(palette.shade, palette.ink, 0.035));
    canvas.stroke(&Path::through([back - half, back + half]), palette.ink, 0.07);
}

/// A lid with an effigy, whose feet point the way that it faces.
fn draw_tomb(canvas: &mut Canvas, place: Bounds, facing: Option<Side>) {
    let (palette, (along, half)) = (canvas.palette, lie(place));
    let along = facing.map(Point::towards).filter(|way| way.dot(along) != 0.0).unwrap_or(along);
    canvas.rectangle(place.grown(-0.08), 0.04, filled(palette.shade, palette.ink, 0.06));
    canvas.rectangle(place.grown(-0.19), 0.04, filled(palette.floor, palette.ink, 0.03));
    let at =
        |by: f64, aside: f64| place.centre() + along * (by * half.min(1.2)) + along.right() * aside;
    let body = vec![at(-0.32, -0.18), at(-0.32, 0.18), at(0.66, 0.08), at(0.66, -0.08)];
    canvas.path(&Path::of_rings(&[body]), filled(palette.shade, palette.ink, 0.035));
    disc(canvas, at(-0.52, 0.0), 0.12, filled(palette.shade, palette.ink, 0.035));
}

fn draw_table(canvas: &mut Canvas, place: Bounds) {
    let (palette, (along, half)) = (canvas.palette, lie(place));
    let breadth = place.size().dot(along.right()).abs() / 2.0;
    for seat in 0..(2.0 * half) as i32 {
        for side in [-1.0, 1.0] {
            let at =
                along * (f64::from(seat) + 0.5 - half) + along.right() * (side * (breadth - 0.04));
            disc(canvas, place.centre() + at, 0.14, filled(palette.floor, palette.ink, 0.04));
        }
    }
    canvas.rectangle(place.grown(-0.16), 0.06, filled(palette.shade, palette.ink, 0.055));
    let mut planks = Path::default();
    for side in [-0.11, 0.11] {
        planks.line(
            [-1.0, 1.0]
                .map(|end| place.centre() + along * (end * (half - 0.16)) + along.right() * side),
        );
    }
    canvas.stroke(&planks, palette.ink, 0.02);
}

fn draw_trough(canvas: &mut Canvas, place: Bounds, margin: f64) {
    let (palette, (along, half)) = (canvas.palette, lie(place));
    canvas.rectangle(place.grown(-margin), 0.2, filled(palette.floor, palette.ink, 0.05));
    canvas.rectangle(place.grown(-margin - 0.11), 0.12, filled(palette.water, palette.shore, 0.04));
    let mut ripples = Path::default();
    for step in 0..(2.0 * half) as i32 {
        let at = place.centre() + along * (f64::from(step) + 0.5 - half);
        let at = at + along.right() * if step % 2 == 0 { 0.07 } else { -0.07 };
        ripples.line([at - along * 0.14, at + along * 0.14]);
    }
    canvas.stroke(&ripples, palette.shore, 0.035);
}

fn draw_fountain(canvas: &mut Canvas, place: Bounds) {
    let (palette, centre) = (canvas.palette, place.centre());
    let radius = place.size().x.min(place.size().y) / 2.0 - 0.12;
    disc(canvas, centre, radius, filled(palette.floor, palette.ink, 0.06));
    disc(canvas, centre, radius - 0.18, filled(palette.water, palette.ink, 0.04));
    disc(canvas, centre, radius * 0.6, pen(palette.shore, 0.035) + " stroke-dasharray=\"34 22\"");
    disc(canvas, centre, radius * 0.3, filled(palette.floor, palette.ink, 0.05));
    disc(canvas, centre, radius * 0.1, filled(palette.shore, palette.shore, 0.02));
}

/// Two rings round a star of seven points.
fn draw_circle(canvas: &mut Canvas, place: Bounds) {
    let (palette, centre) = (canvas.palette, place.centre());
    let radius = place.size().x.min(place.size().y) / 2.0 - 0.1;
    disc(canvas, centre, radius, pen(palette.ink, 0.04));
    disc(canvas, centre, radius - 0.11, pen(palette.grid, 0.08) + " stroke-dasharray=\"1 17\"");
    disc(canvas, centre, radius - 0.22, pen(palette.ink, 0.03));
    let tip =
        |index: i32| centre + Point::at_turn(f64::from(index * 3) / 7.0 - 0.25) * (radius - 0.22);
    canvas.stroke(&Path::of_rings(&[(0..7).map(tip).collect()]), palette.ink, 0.025);
}
