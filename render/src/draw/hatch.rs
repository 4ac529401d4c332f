//! Pen hatching in the rock: tufts of parallel strokes, each turned from its neighbours and cut
//! off where it meets them.

use super::geometry::{Point, chance, drift, floor, jitter, point};
use super::outline::Outline;
use super::svg::Path;
use crate::raster::Raster;
use underdelve::{Cell, Rect};

/// The distance between tufts, which stand on a jittered honeycomb.
const PITCH: f64 = 0.6;
const ROW: f64 = PITCH * 0.866;
const STROKE_GAP: f64 = 0.15;
/// How far from a wall anything is drawn.
const REACH: f64 = 1.15;

/// The strokes, and the grit that is scattered beyond them. `is_bare` keeps a place clear.
pub fn hatch(area: Rect, outlines: &[Outline], is_bare: impl Fn(Point) -> bool) -> (Path, Path) {
    let (x, y) = (floor(f64::from(area.x) / PITCH) - 3, floor(f64::from(area.y) / ROW) - 3);
    let (width, height) = (f64::from(area.width) / PITCH, f64::from(area.height) / ROW);
    let honeycomb = Rect { x, y, width: floor(width) + 8, height: floor(height) + 8 };
    let depths = depths(honeycomb, outlines);
    let (mut strokes, mut grit) = (Path::default(), Path::default());
    for tuft in honeycomb.cells() {
        let Some(depth) = depths.get(tuft).map(f64::from) else { continue };
        let at = root(tuft);
        if depth < -0.16 || is_bare(at) {
            continue;
        }
        if depth < 0.76 + 0.2 * drift(at, 1.7, 11).x {
            draw_tuft(tuft, &mut strokes);
        } else if chance(tuft, 12) > 0.35 {
            grit.line([at, at + jitter(tuft, 13) * 0.035]);
        }
    }
    (strokes, grit)
}

fn node(tuft: Cell) -> Point {
    point((f64::from(tuft.x) + 0.5 * f64::from(tuft.y & 1)) * PITCH, f64::from(tuft.y) * ROW)
}

fn root(tuft: Cell) -> Point {
    node(tuft) + jitter(tuft, 7) * (0.22 * PITCH)
}

/// How deep in the rock each tuft near a wall is. On the floor, the depth is negative.
fn depths(honeycomb: Rect, outlines: &[Outline]) -> Raster<Option<f32>> {
    let mut depths: Raster<Option<f32>> = Raster::new(honeycomb);
    for outline in outlines {
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            let (span, steps) = (to - from, floor((to - from).length() / 0.4) + 1);
            for step in 0..steps {
                let wall = from + span * ((f64::from(step) + 0.5) / f64::from(steps));
                let rock = wall - span.right().unit() * 0.45;
                let (x, y) = (floor(rock.x / PITCH) - 1, floor(rock.y / ROW) - 1);
                for tuft in (Rect { x, y, width: 4, height: 4 }).cells() {
                    let away = node(tuft) - wall;
                    let distance = away.length();
                    if distance < depths.get(tuft).map_or(REACH, |depth| depth.abs().into()) {
                        depths.set(tuft, Some(distance.copysign(-away.dot(span.right())) as f32));
                    }
                }
            }
        }
    }
    depths
}

fn draw_tuft(tuft: Cell, strokes: &mut Path) {
    let (centre, shift) = (root(tuft), tuft.y & 1);
    let around = [(-1, 0), (1, 0), (shift - 1, -1), (shift, -1), (shift - 1, 1), (shift, 1)];
    let neighbours = around.map(|(x, y)| root(Cell::new(tuft.x + x, tuft.y + y)) - centre);
    // Three colours cover a honeycomb with no two alike touching, so each gets a third of a half turn.
    let third = f64::from((tuft.x + 2 * shift).rem_euclid(3));
    let along = Point::at_turn((third + 0.36 * chance(tuft, 8)) / 6.0 + 0.04);
    for (index, lane) in [-1.5, -0.5, 0.5, 1.5].into_iter().enumerate() {
        let start = along.right() * (lane * STROKE_GAP);
        let (mut back, mut on) = (-PITCH, PITCH);
        for neighbour in neighbours {
            let (room, pace) = ((neighbour * 0.5 - start).dot(neighbour), along.dot(neighbour));
            if pace > 0.0 {
                on = on.min(room / pace);
            } else if pace < 0.0 {
                back = back.max(room / pace);
            }
        }
        if on - back > 0.12 {
            let slip = jitter(tuft, 20 + index as u32) * 0.018;
            let ends = [start + along * (back + 0.015) + slip, start + along * (on - 0.015) - slip];
            strokes.line(ends.map(|end| centre + end));
        }
    }
}
