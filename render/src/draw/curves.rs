//! The true walls of rooms whose cells only come near their shape.

use super::geometry::{Point, point};
use super::outline::Outline;
use crate::raster::Raster;
use underdelve::site::{Footprint, Level, Room, RoomShape};
use underdelve::{Cell, Side, Tile};

/// The longest straight step of an arc. It strays from a circle by less than a hundredth of a cell.
const CHORD: f64 = 0.3;

/// The curved and slanting rooms of a level.
pub struct Curves {
    /// For each cell of such a room, the place of its contour.
    owners: Raster<Option<u32>>,
    contours: Vec<Outline>,
}

impl Curves {
    /// A room whose tiles are not its shape's is left to be drawn by its cells.
    pub fn of<'a>(level: &Level, rooms: impl Iterator<Item = &'a Room>) -> Self {
        let mut curves = Self { owners: Raster::over(level), contours: Vec::new() };
        for plan in rooms.filter_map(Room::footprint) {
            let is_true = |cell: Cell| plan.covers(cell) == level.tile(cell).is_room();
            if let Some(contour) = contour(plan).filter(|_| plan.bounds.cells().all(is_true)) {
                let cells = plan.bounds.cells().filter(|&cell| plan.covers(cell));
                cells.for_each(|cell| curves.owners.set(cell, Some(curves.contours.len() as u32)));
                curves.contours.push(contour);
            }
        }
        curves
    }

    pub fn owner(&self, cell: Cell) -> Option<u32> {
        self.owners.get(cell)
    }

    pub fn contour_at(&self, cell: Cell) -> Option<&Outline> {
        self.owner(cell).map(|owner| &self.contours[owner as usize])
    }

    /// The step from a cell's middle to the nearest point of its room's true wall.
    pub fn to_wall(&self, cell: Cell) -> Option<Point> {
        let middle = Point::centre_of(cell);
        self.contour_at(cell).map(|contour| nearest(contour, middle).1 - middle)
    }

    /// The part of a cell's room's wall that runs clockwise between two of the cells' corners, or
    /// nothing if that is much longer than the `edges` of cells between them.
    pub fn between(&self, cell: Cell, [from, to]: [Point; 2], edges: usize) -> Outline {
        let Some(contour) = self.contour_at(cell) else { return Vec::new() };
        let ((first, start), (last, end)) = (nearest(contour, from), nearest(contour, to));
        let is_back = (end - contour[last]).length() < (start - contour[first]).length();
        let count = match (last + contour.len() - first) % contour.len() {
            0 if is_back => contour.len(),
            count => count,
        };
        let corners = contour.iter().cycle().skip(first + 1).take(count).copied();
        let wall = Vec::from_iter([start].into_iter().chain(corners).chain([end]));
        let length: f64 = wall.windows(2).map(|step| (step[1] - step[0]).length()).sum();
        if length < 1.5 * edges as f64 + 2.0 { wall } else { Vec::new() }
    }
}

/// The side of a ring that passes nearest to a point, and where.
fn nearest(ring: &[Point], at: Point) -> (usize, Point) {
    let sides = ring.iter().zip(ring.iter().cycle().skip(1));
    let feet = sides.map(|(&from, &to)| at.nearest_on(from, to)).enumerate();
    feet.min_by(|a, b| (a.1 - at).length().total_cmp(&(b.1 - at).length())).unwrap_or((0, at))
}

/// The wall of a shape, clockwise, where that is not the edge of its cells.
pub fn contour(plan: Footprint) -> Option<Outline> {
    let ([breadth, length], cut) = (plan.size().map(f64::from), f64::from(plan.cut()));
    let corners =
        |by: f64| [(by, by), (breadth - by, by), (breadth - by, length - by), (by, length - by)];
    let wall: Outline = match plan.shape {
        RoomShape::Round => {
            let radius = breadth.min(length) / 2.0;
            let quarters = corners(radius).into_iter().zip([0.5, 0.75, 0.0, 0.25]);
            quarters.flat_map(|((x, y), from)| arc(point(x, y), radius, from, 0.25)).collect()
        }
        RoomShape::Octagon | RoomShape::CutCorners => {
            let bevel = |((x, y), side): ((f64, f64), Side)| {
                [side.turned(2), side.turned(1)]
                    .map(|along| point(x, y) + Point::towards(along) * cut)
            };
            corners(0.0).into_iter().zip(Side::ALL).flat_map(bevel).collect()
        }
        RoomShape::Apse => {
            let (radius, depth) = (breadth / 2.0 - cut, f64::from(plan.apse_depth()));
            let (right, left) = (breadth - cut, cut);
            let nave = [
                (right, depth),
                (breadth, depth),
                (breadth, length),
                (0.0, length),
                (0.0, depth),
                (left, depth),
            ];
            let apse = arc(point(breadth / 2.0, radius), radius, 0.5, 0.5);
            apse.chain(nave.map(|(x, y)| point(x, y))).collect()
        }
        _ => return None,
    };
    let ahead = Point::towards(plan.facing);
    let origin = Point::centre_of(plan.cell(0, 0)) + (ahead - ahead.right()) * 0.5;
    let mut wall: Outline =
        wall.into_iter().map(|at| origin + ahead.right() * at.x - ahead * at.y).collect();
    wall.dedup_by(|a, b| (*a - *b).length() < 1e-6);
    Some(wall)
}

/// Part of a circle, both ends included. Angles are in full turns clockwise from east.
pub fn arc(centre: Point, radius: f64, from: f64, sweep: f64) -> impl Iterator<Item = Point> {
    let steps =
        ((sweep * std::f64::consts::TAU * radius / CHORD) as u32).max((sweep * 32.0) as u32);
    (0..=steps).map(move |step| {
        centre + Point::at_turn(from + sweep * f64::from(step) / f64::from(steps)) * radius
    })
}

/// The shore of a room's pool, if that has the room's own shape.
pub fn basin(level: &Level, room: &Room) -> Option<(Outline, Footprint)> {
    let plan = room.footprint()?;
    let pool = Footprint { bounds: crate::raster::grown(plan.bounds, -1), ..plan };
    let is_true = |cell: Cell| pool.covers(cell) == (level.tile(cell) == Tile::Water);
    let is_pool = pool.bounds.width.min(pool.bounds.height) > 0 && plan.bounds.cells().all(is_true);
    Some((contour(pool).filter(|_| is_pool)?, pool))
}
