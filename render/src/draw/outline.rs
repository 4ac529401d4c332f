//! Traces the walls round open cells.

use super::curves::Curves;
use super::geometry::{Point, drift, jitter};
use crate::raster::{Raster, area};
use underdelve::site::{Level, Walls};
use underdelve::{Cell, Rect, Side, Tile};

/// A closed line, with the open side on its right.
pub type Outline = Vec<Point>;

/// The side of an open cell that faces rock.
type Edge = (Cell, Side);

/// The outlines of the open cells in an area. Every open cell's centre lies inside them, and the
/// centre of rock between two open cells lies outside.
pub fn trace(area: Rect, is_open: impl Fn(Cell) -> bool, walls: Walls) -> Vec<Outline> {
    rings(area, is_open, |edges, open| match walls {
        Walls::Natural => worn(edges, open),
        Walls::Dug => hewn(edges),
        _ => straight(edges),
    })
}

/// The outlines of a level, where masons' walls follow their rooms' true shapes.
pub fn trace_level(level: &Level, curves: &Curves) -> Vec<Outline> {
    let is_open = |cell| level.tile(cell) != Tile::Rock;
    match level.walls.unwrap_or(Walls::Worked) {
        Walls::Worked => rings(area(level), is_open, |edges, _| built(edges, curves)),
        rough => trace(area(level), is_open, rough),
    }
}

fn rings(
    area: Rect,
    is_open: impl Fn(Cell) -> bool,
    draw: impl Fn(&[Edge], &Raster<bool>) -> Outline,
) -> Vec<Outline> {
    let mut open = Raster::new(area);
    area.cells().for_each(|cell| open.set(cell, is_open(cell)));
    let mut traced: Raster<bool> = Raster::new(area);
    let mut outlines = Vec::new();
    // Every ring has an edge that faces north.
    for cell in area.cells() {
        if open.get(cell) && !open.get(cell.step(Side::North)) && !traced.get(cell) {
            let edges = ring((cell, Side::North), &open);
            let tops = edges.iter().filter(|edge| edge.1 == Side::North);
            tops.for_each(|edge| traced.set(edge.0, true));
            outlines.push(draw(&edges, &open));
        }
    }
    outlines
}

/// Follows a wall clockwise until it comes back to its start.
fn ring(start: Edge, open: &Raster<bool>) -> Vec<Edge> {
    let next = |&(cell, side): &Edge| {
        let ahead = cell.step(side.turned(1));
        let edge = match (open.get(ahead), open.get(ahead.step(side))) {
            (false, _) => (cell, side.turned(1)),
            (true, true) => (ahead.step(side), side.turned(-1)),
            (true, false) => (ahead, side),
        };
        (edge != start).then_some(edge)
    };
    std::iter::successors(Some(start), next).collect()
}

/// The point `out` from a cell's centre towards its edge, and `along` that edge.
fn on((cell, side): Edge, out: f64, along: f64) -> Point {
    Point::centre_of(cell) + Point::towards(side) * out + Point::towards(side.turned(1)) * along
}

fn straight(edges: &[Edge]) -> Outline {
    let following = edges.iter().cycle().skip(1);
    let turns = edges.iter().zip(following).filter(|(edge, next)| edge.1 != next.1);
    turns.map(|(&edge, _)| on(edge, 0.5, 0.5)).collect()
}

/// Straight, but for each run of edges round a curved room, from one doorway to the next.
fn built(edges: &[Edge], curves: &Curves) -> Outline {
    let owner = |edge: &Edge| curves.owner(edge.0);
    let Some(start) = edges.iter().position(|edge| owner(edge) != owner(&edges[0])) else {
        return curves.contour_at(edges[0].0).cloned().unwrap_or_else(|| straight(edges));
    };
    let edges = [&edges[start..], &edges[..start]].concat();
    let mut points: Outline = Vec::new();
    for run in edges.chunk_by(|a, b| owner(a) == owner(b)) {
        let ends = [on(run[0], 0.5, -0.5), on(run[run.len() - 1], 0.5, 0.5)];
        match curves.between(run[0].0, ends, run.len()) {
            wall if wall.is_empty() => points.extend(run.iter().map(|&edge| on(edge, 0.5, 0.5))),
            wall => points.extend(wall.into_iter().chain([ends[1]])),
        }
    }
    // The ring's two ends are neighbours too.
    points.push(points[0]);
    points.dedup_by(|a, b| (*a - *b).length() < 0.012);
    points.pop();
    let count = points.len();
    let is_corner = |&index: &usize| {
        let [before, at, after] = [count - 1, 0, 1].map(|by| points[(index + by) % count]);
        (at - before).right().dot(after - at).abs() > 1e-9
    };
    (0..count).filter(is_corner).map(|index| points[index]).collect()
}

/// Square, but with knocked-off corners and the marks of the pick.
fn hewn(edges: &[Edge]) -> Outline {
    let marks = |&edge: &Edge| {
        [(-0.36, 1), (0.0, 5), (0.36, 9)].map(|(along, salt)| {
            let slip = jitter(edge.0, salt + edge.1 as u32);
            let at = on(edge, 0.52 + 0.04 * slip.x, along + 0.09 * slip.y);
            at + drift(at, 2.2, 3) * 0.06
        })
    };
    edges.iter().flat_map(marks).collect()
}

/// Each edge holds one bead, which slides between the open cell's centre and the rock's. Pulling
/// the beads into line takes the steps out, and no bead can pass a centre.
fn worn(edges: &[Edge], open: &Raster<bool>) -> Outline {
    const PASSES: usize = 6;
    const POINTS_PER_EDGE: u32 = 4;
    let count = edges.len();
    let slack: Vec<(f64, f64)> = edges.iter().map(|&edge| slack(edge, open)).collect();
    let mut beads: Vec<Point> = edges.iter().map(|&edge| on(edge, 0.6, 0.0)).collect();
    let near = |beads: &[Point], index: usize, by: usize| beads[(index + count + by - 2) % count];
    for _ in 0..PASSES {
        for (index, (&edge, &(least, most))) in edges.iter().zip(&slack).enumerate() {
            let [a, b, c, d] = [0, 1, 3, 4].map(|by| near(&beads, index, by));
            let in_line = (b + c) * 0.62 - (a + d) * 0.12;
            let out = (in_line - Point::centre_of(edge.0)).dot(Point::towards(edge.1));
            beads[index] = on(edge, (out * 0.9 + 0.07).clamp(least, most), 0.0);
        }
    }
    let mut outline = Vec::with_capacity(count * POINTS_PER_EDGE as usize);
    for index in 0..count {
        let span = [1, 2, 3, 4].map(|by| near(&beads, index, by));
        for step in 0..POINTS_PER_EDGE {
            let at = spline(span, f64::from(step) / f64::from(POINTS_PER_EDGE));
            // Facing walls drift together, so a passage wanders but keeps its width.
            let shift = drift(at, 2.1, 1) * 0.19 + drift(at, 0.6, 2) * 0.11;
            outline.push(at + shift * (leeway(at, open) / shift.length().max(1e-9)).min(1.0));
        }
    }
    outline
}

/// How far a wall may drift and still keep clear of an open cell's centre, or of thin rock's.
fn leeway(at: Point, open: &Raster<bool>) -> f64 {
    const CLEARANCE: f64 = 0.27;
    let cell = at.cell();
    let is_thin = || {
        let [north, east, south, west] = cell.neighbours().map(|by| open.get(by));
        north && south || east && west
    };
    if open.get(cell) || is_thin() {
        ((at - Point::centre_of(cell)).length() - CLEARANCE).max(0.0)
    } else {
        1.0
    }
}

/// How far a bead may slide. It is held in where the passage or the rock is thin.
fn slack((cell, side): Edge, open: &Raster<bool>) -> (f64, f64) {
    let (rock, back) = (cell.step(side), side.turned(2));
    let beyond = rock.step(side);
    let flanks = [1, -1].map(|turn| open.get(rock.step(side.turned(turn))));
    let is_thin = open.get(beyond) || flanks == [true; 2];
    let is_near_another = [1, -1].iter().any(|&turn| open.get(beyond.step(side.turned(turn))));
    let is_alcove = cell.neighbours().into_iter().filter(|&by| open.get(by)).count() == 1;
    let least: f64 = match (is_alcove, open.get(cell.step(back))) {
        (true, _) => 0.66,
        (_, true) => 0.42,
        _ => 0.52,
    };
    let most = match (is_thin, is_near_another) {
        (true, _) => 0.54,
        (_, true) => 0.7,
        _ => 0.88,
    };
    (least.min(most), most)
}

/// The Catmull-Rom curve from `b` to `c`.
fn spline([a, b, c, d]: [Point; 4], part: f64) -> Point {
    let cubic = (b - c) * 3.0 + d - a;
    let square = a * 2.0 - b * 5.0 + c * 4.0 - d;
    b + (c - a + (square + cubic * part) * part) * (0.5 * part)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::geometry::Bounds;
    use underdelve::MineOptions;

    fn segments(outlines: &[Outline]) -> impl Iterator<Item = (Point, Point)> {
        outlines
            .iter()
            .flat_map(|line| line.iter().copied().zip(line.iter().copied().cycle().skip(1)))
    }

    fn is_inside(outlines: &[Outline], at: Point) -> bool {
        let crosses = |(a, b): &(Point, Point)| {
            (a.y > at.y) != (b.y > at.y) && at.x < a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x)
        };
        segments(outlines).filter(crosses).count() % 2 == 1
    }

    #[test]
    fn open_centres_stay_inside_and_rock_between_passages_stays_solid() {
        for seed in 0..40 {
            for level in &underdelve::mine(&MineOptions::new(seed)).unwrap().levels {
                let is_open = |cell| level.tile(cell) != Tile::Rock;
                for walls in [Walls::Natural, Walls::Dug, Walls::Worked] {
                    let outlines = trace(area(level), is_open, walls);
                    for cell in area(level).cells() {
                        let [north, east, south, west] = cell.neighbours().map(is_open);
                        if is_open(cell) || north && south || east && west {
                            let centre = Point::centre_of(cell);
                            assert_eq!(is_inside(&outlines, centre), is_open(cell), "{seed}");
                            let mut points = outlines.iter().flatten();
                            assert!(points.all(|&at| (at - centre).length() > 0.2), "{seed}");
                        }
                    }
                }
            }
        }
    }

    #[test]
    fn shaped_walls_hold_their_cells_and_slant_only_within_their_rooms() {
        use underdelve::site::RoomShape;
        let mut round = 0;
        for seed in 0..12 {
            let mut options = underdelve::DungeonOptions::new(seed);
            (options.levels, options.stock) = (1, false);
            let site = underdelve::dungeon(&options).unwrap();
            let level = &site.levels[0];
            let outlines = trace_level(level, &Curves::of(level, site.rooms.iter()));
            let is_open = |cell| level.tile(cell) != Tile::Rock;
            for cell in area(level).cells() {
                let [north, east, south, west] = cell.neighbours().map(is_open);
                if is_open(cell) || north && south || east && west {
                    assert_eq!(is_inside(&outlines, Point::centre_of(cell)), is_open(cell));
                }
            }
            let plans = Vec::from_iter(site.rooms.iter().filter_map(|room| room.footprint()));
            let slants = segments(&outlines)
                .filter(|(a, b)| (a.x - b.x).abs() > 1e-6 && (a.y - b.y).abs() > 1e-6);
            for middle in slants.map(|(a, b)| (a + b) * 0.5) {
                let plan = plans.iter().find(|plan| plan.bounds.contains(middle.cell()));
                let plan = plan.unwrap_or_else(|| panic!("seed {seed}: {middle:?}"));
                if plan.shape == RoomShape::Round && plan.bounds.width == plan.bounds.height {
                    let radius = (middle - Bounds::of(plan.bounds).centre()).length();
                    assert!((radius - f64::from(plan.bounds.width) / 2.0).abs() < 0.04);
                    round += 1;
                }
            }
        }
        assert!(round > 500, "{round}");
    }

    #[test]
    fn worked_walls_are_the_corners_of_the_cells() {
        let outlines = trace([1, 1, 3, 2].into(), |_| true, Walls::Worked);
        let corners: Vec<_> = outlines[0].iter().map(|at| (at.x, at.y)).collect();
        assert_eq!(corners, [(4.0, 1.0), (4.0, 3.0), (1.0, 3.0), (1.0, 1.0)]);
    }
}
