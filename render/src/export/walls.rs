//! A level's walls and doors as lines. Each door ends on corners of the walls, so rounding to
//! pixels can open no gap between them.

use crate::draw::{Point, wall_lines};
use crate::view::Known;
use underdelve::site::{Door, Level, Walls};
use underdelve::{Cell, Side, Site, Tile};

pub struct Barriers<'a> {
    /// A line that is closed ends where it starts.
    pub walls: Vec<Vec<Point>>,
    pub doors: Vec<(&'a Door, [Point; 2])>,
}

/// What becomes of an unfound secret door, whose cell is drawn as rock.
#[derive(Clone, Copy, PartialEq)]
pub enum Secrets {
    Wall,
    /// Each face of that rock is a door, so that neither side looks unlike a wall.
    Doors,
}

#[derive(Clone, Copy)]
struct Corner {
    at: Point,
    /// Whether a secret door takes the place of the wall from here to the next corner.
    opens: bool,
}

type Ring = Vec<Corner>;

/// `bare` is the vtt view of one level of the site.
pub fn barriers<'a>(site: &'a Site, bare: &Known, secrets: Secrets) -> Barriers<'a> {
    let mut made = Barriers { walls: Vec::new(), doors: Vec::new() };
    let Some(level) = bare.levels().next() else { return made };
    let ring = |line: Vec<Point>| line.into_iter().map(|at| Corner { at, opens: false }).collect();
    let mut rings: Vec<Ring> = wall_lines(bare, level).into_iter().map(ring).collect();
    let doors = site.doors.iter().filter(|door| door.level == level.id);
    let (hidden, plain): (Vec<_>, Vec<_>) = doors.partition(|door| is_rock(level, door.at));
    for door in hidden.into_iter().filter(|_| secrets == Secrets::Doors) {
        tunnel(site, level, door, &mut rings, &mut made);
    }
    for door in plain {
        made.doors.push((door, jambs(level, door, &mut rings)));
    }
    made.walls.extend(rings.iter().flat_map(|ring| stretches(ring)));
    made
}

fn is_rock(level: &Level, cell: Cell) -> bool {
    level.tile(cell) == Tile::Rock
}

/// The ends of a door. It crosses the middle of its cell, unless the passage turns there.
fn jambs(level: &Level, door: &Door, rings: &mut [Ring]) -> [Point; 2] {
    let flanks = [door.side.turned(-1), door.side.turned(1)];
    let turns = flanks.iter().any(|&side| {
        !matches!(level.tile(door.at.step(side)), Tile::Rock | Tile::Door | Tile::SecretDoor)
    });
    let (middle, inward) = (Point::centre_of(door.at), door.side.turned(2));
    flanks.map(|side| {
        let beside = door.at.step(side);
        let end = middle
            + Point::towards(side) * 0.5
            + Point::towards(inward) * if turns { 0.5 } else { 0.0 };
        let meets_rock = is_rock(level, beside) || turns && is_rock(level, beside.step(inward));
        match nearest_ring(rings, end).filter(|_| meets_rock) {
            Some(ring) => pin(ring, end),
            None => end,
        }
    })
}

/// Opens each face of a hidden door's cell, and walls the way through it.
fn tunnel<'a>(
    site: &Site,
    level: &Level,
    door: &'a Door,
    rings: &mut [Ring],
    made: &mut Barriers<'a>,
) {
    // A rough wall's corners are rounded off, so its faces are narrower.
    let is_square = level.walls.is_none_or(|walls| walls == Walls::Worked);
    let (middle, half) = (Point::centre_of(door.at), if is_square { 0.5 } else { 0.4 });
    let is_shut =
        |side| site.level(level.id).is_none_or(|whole| is_rock(whole, door.at.step(side)));
    let mut round: Ring = Vec::new();
    for side in Side::ALL {
        let (face, along) = (middle + Point::towards(side) * 0.5, Point::towards(side.turned(1)));
        if is_shut(side) {
            if is_shut(side.turned(1)) {
                round.push(Corner { at: face + along * 0.5, opens: false });
            }
        } else if is_rock(level, door.at.step(side)) {
            // The next cell is a hidden door too, and the way runs on through it.
            round.extend(
                [(-0.5, true), (0.5, false)]
                    .map(|(by, opens)| Corner { at: face + along * by, opens }),
            );
        } else if let Some(ring) = nearest_ring(rings, face) {
            let [first, second] = [-half, half].map(|by| pin(ring, face + along * by));
            cut(ring, [first, second]);
            made.doors.push((door, [first, second]));
            round.extend([Corner { at: first, opens: true }, Corner { at: second, opens: false }]);
        }
    }
    made.walls.extend(stretches(&round));
}

/// The side of a ring that passes nearest to a point, and where. A door's side counts only at its ends.
fn nearest(ring: &[Corner], at: Point) -> Option<(usize, Point)> {
    let sides = ring.iter().zip(ring.iter().cycle().skip(1));
    let feet =
        sides.map(|(from, to)| if from.opens { from.at } else { at.nearest_on(from.at, to.at) });
    feet.enumerate().min_by(|a, b| (a.1 - at).length().total_cmp(&(b.1 - at).length()))
}

fn nearest_ring(rings: &mut [Ring], at: Point) -> Option<&mut Ring> {
    let measured =
        rings.iter_mut().filter_map(|ring| Some(((nearest(ring, at)?.1 - at).length(), ring)));
    measured.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, ring)| ring)
}

/// Gives a ring a corner as near to a point as it can, and returns that corner.
fn pin(ring: &mut Ring, at: Point) -> Point {
    const SAME: f64 = 0.05;
    let Some((side, foot)) = nearest(ring, at) else { return at };
    let ends = [side, (side + 1) % ring.len()].map(|index| ring[index].at);
    ends.into_iter().find(|&end| (end - foot).length() < SAME).unwrap_or_else(|| {
        ring.insert(side + 1, Corner { at: foot, opens: false });
        foot
    })
}

/// Takes away the shorter run of wall between two corners.
fn cut(ring: &mut Ring, ends: [Point; 2]) {
    let [Some(a), Some(b)] = ends.map(|end| ring.iter().position(|corner| corner.at == end)) else {
        return;
    };
    let forward = (b + ring.len() - a) % ring.len();
    let (start, steps) =
        if forward * 2 <= ring.len() { (a, forward) } else { (b, ring.len() - forward) };
    if steps > 0 {
        ring.rotate_left(start);
        ring.drain(1..steps);
        ring[0].opens = true;
    }
}

/// The runs of wall between a ring's openings.
fn stretches(ring: &[Corner]) -> Vec<Vec<Point>> {
    let start = ring.iter().position(|corner| corner.opens).map_or(0, |index| index + 1);
    let round: Vec<&Corner> = ring.iter().cycle().skip(start).take(ring.len() + 1).collect();
    let runs = round.split_inclusive(|corner| corner.opens).filter(|run| run.len() > 1);
    runs.map(|run| run.iter().map(|corner| corner.at).collect()).collect()
}
