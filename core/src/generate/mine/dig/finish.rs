//! Adds ways up and down, water and rails to a grown floor, and writes it into the site.

use super::canvas::Canvas;
use super::grow::Grown;
use crate::base::rng::Rng;
use crate::base::{Cell, Rect, Side, Tile};
use crate::generate::mine::plan::{Plan, PlannedRoom};
use crate::kinds::{Shape, Symbol};
use crate::model::Site;
use crate::model::site::{Door, DoorId, Entrance, EntranceKind, Level, LinkKind, RoomId, Walls};

/// The rock left round the outermost cells.
const BORDER: i32 = 2;

/// A floor that needs only cropping. Its cells are still the canvas's.
pub struct Finished {
    floor: usize,
    rooms: Vec<Chamber>,
    /// As in [`Grown`].
    passages: Vec<(usize, Vec<Cell>)>,
    entrances: Vec<Entrance>,
    /// For each end of a link between levels: the link's index, the room and the cell.
    landings: Vec<(usize, usize, Cell)>,
    tracks: Vec<Vec<Cell>>,
}

struct Chamber {
    at: Cell,
    cells: Vec<(Cell, Tile)>,
    /// Floor cells that a way or a falling floor has claimed.
    claimed: Vec<Cell>,
}

pub fn finish(grown: Grown, plan: &Plan<'_>, rng: &mut Rng) -> Option<Finished> {
    let Grown { floor: index, mut canvas, rooms, passages, adit } = grown;
    let floor = &plan.floors[index];
    let mut finished = Finished {
        floor: index,
        rooms: Vec::new(),
        passages,
        entrances: Vec::new(),
        landings: Vec::new(),
        tracks: Vec::new(),
    };
    for (room, placed) in floor.rooms.clone().zip(rooms) {
        let mut chamber = Chamber::new(placed?.cells());
        let id = RoomId(room as u32 + 1);
        let mut add_entrance = |kind, at| {
            finished.entrances.push(Entrance {
                room: id,
                at: Some(at),
                kind,
                to: None,
                blocked: false,
            })
        };
        match adit.last() {
            _ if room > 0 => {}
            Some(&end) => {
                chamber.cells.extend(
                    adit.iter()
                        .map(|&cell| (cell, if cell == end { Tile::Up } else { Tile::Floor })),
                );
                add_entrance(EntranceKind::Adit, end);
            }
            None if floor.walls == Walls::Dug => {
                add_entrance(EntranceKind::Shaft, chamber.claim(Some(Tile::Up), &canvas, rng)?)
            }
            None => add_entrance(EntranceKind::Mouth, chamber.add_way(Tile::Up, &mut canvas, rng)?),
        }
        for _ in 0..plan.rooms[room].count_of(Shape::Exit) {
            add_entrance(EntranceKind::Exit, chamber.add_way(Tile::Up, &mut canvas, rng)?);
        }
        for (link, &(from, to, kind)) in
            plan.links.iter().enumerate().filter(|(_, link)| link.2.is_vertical())
        {
            let cell = match kind {
                _ if from != room && to != room => continue,
                LinkKind::Fall if from == room => chamber.claim(None, &canvas, rng)?,
                LinkKind::Fall => rng.pick(&chamber.cells[..chamber.body()]).0,
                _ => chamber.add_way(
                    if from == room { Tile::Down } else { Tile::Up },
                    &mut canvas,
                    rng,
                )?,
            };
            finished.landings.push((link, room, cell));
        }
        chamber.flood(&plan.rooms[room], rng);
        finished.rooms.push(chamber);
    }
    if floor.walls == Walls::Dug {
        finished.lay_tracks(plan, rng);
    }
    Some(finished)
}

impl Chamber {
    fn new(cells: Vec<Cell>) -> Self {
        let count = cells.len() as i32;
        let sum = cells.iter().fold(Cell::default(), |sum, cell| sum.shifted(cell.x, cell.y));
        let off_centre = |cell: &&Cell| {
            i64::from(cell.x * count - sum.x).pow(2) + i64::from(cell.y * count - sum.y).pow(2)
        };
        let at = cells.iter().min_by_key(off_centre).copied().unwrap_or_default();
        Self {
            at,
            cells: cells.into_iter().map(|cell| (cell, Tile::Floor)).collect(),
            claimed: Vec::new(),
        }
    }

    /// How many of the first cells come before any way.
    fn body(&self) -> usize {
        self.cells
            .iter()
            .position(|(_, tile)| matches!(tile, Tile::Up | Tile::Down))
            .unwrap_or(self.cells.len())
            .max(1)
    }

    fn contains(&self, cell: Cell) -> bool {
        self.cells.iter().any(|&(own, _)| own == cell)
    }

    /// Fills the floor nearest to one part of the wall with water.
    fn flood(&mut self, room: &PlannedRoom<'_>, rng: &mut Rng) {
        let count = self.cells.len();
        let wet = match (room.has(Shape::Pool), room.has(Shape::Waterfall)) {
            (true, _) => (count * rng.between(58, 72) as usize / 100).max(count / 2 + 1),
            (_, true) => (count / 5).clamp(2, 9),
            _ => return,
        };
        let (dx, dy) = super::footprint::heading(rng.between(0, 15));
        let body = self.cells[..self.body()].iter().map(|&(cell, _)| cell);
        let wall = body.max_by_key(|cell| cell.x * dx + cell.y * dy).unwrap_or(self.at);
        let source = if 2 * wet > count {
            Cell::new((wall.x + self.at.x) / 2, (wall.y + self.at.y) / 2)
        } else {
            wall
        };
        let order = |&(cell, tile): &(Cell, Tile)| {
            (tile != Tile::Floor, cell != wall, cell.distance_squared(source), cell)
        };
        let mut nearest: Vec<_> = self.cells.iter().map(order).collect();
        let last = *nearest.select_nth_unstable(wet - 1).1;
        self.cells
            .iter_mut()
            .filter(|cell| cell.1 == Tile::Floor && order(cell) <= last)
            .for_each(|cell| cell.1 = Tile::Water);
    }

    /// Puts a way at the end of a new alcove, or on the floor if the walls have no space for one.
    fn add_way(&mut self, tile: Tile, canvas: &mut Canvas, rng: &mut Rng) -> Option<Cell> {
        let (body, first_turn) = (self.body(), rng.between(0, 3));
        let start = rng.index(body);
        let alcoves = |index: usize| {
            let cell = self.cells[index].0;
            (0..4)
                .map(move |turn| Side::North.turned(first_turn + turn))
                .map(move |side| (cell.step(side), cell.step(side).step(side)))
        };
        let has_space = |&(neck, end): &(Cell, Cell)| {
            !canvas.is_open(neck)
                && canvas.can_extend(end, |_| false)
                && canvas.can_extend(neck, |other| self.contains(other))
        };
        let Some((neck, end)) = (start..body).chain(0..start).flat_map(alcoves).find(has_space)
        else {
            return self.claim(Some(tile), canvas, rng);
        };
        self.cells.extend([(end, tile), (neck, Tile::Floor)]);
        [neck, end].into_iter().for_each(|cell| canvas.dig_cell(cell));
        Some(end)
    }

    /// Takes a cell of the floor, clear of the walls if one is, and gives it `tile`.
    fn claim(&mut self, tile: Option<Tile>, canvas: &Canvas, rng: &mut Rng) -> Option<Cell> {
        let start = rng.index(self.cells.len());
        let is_free = |&index: &usize| {
            let (cell, tile) = self.cells[index];
            tile == Tile::Floor && cell != self.at && !self.claimed.contains(&cell)
        };
        let walls = |&index: &usize| {
            self.cells[index]
                .0
                .neighbours()
                .iter()
                .filter(|&&beside| !canvas.is_open(beside))
                .count()
        };
        let index = (start..self.cells.len()).chain(0..start).filter(is_free).min_by_key(walls)?;
        let cell = self.cells[index].0;
        self.cells[index].1 = tile.unwrap_or(Tile::Floor);
        self.claimed.push(cell);
        Some(cell)
    }

    /// The cells of a track across the room between two mouths, with at most two bends.
    fn cross(&self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        let inside = |mouth: Cell| mouth.neighbours().into_iter().find(|&cell| self.contains(cell));
        let (start, end) = (inside(from)?, inside(to)?);
        let leg = |from: Cell, to: Cell| {
            let step = move |cell: &Cell| {
                (*cell != to)
                    .then(|| cell.shifted((to.x - cell.x).signum(), (to.y - cell.y).signum()))
            };
            std::iter::successors(Some(from), step).skip(1)
        };
        let mut corners = [Cell::new(end.x, start.y), Cell::new(start.x, end.y)];
        if start.x == from.x {
            corners.reverse();
        }
        let by = |corner: Cell| {
            std::iter::once(start)
                .chain(leg(start, corner))
                .chain(leg(corner, end))
                .collect::<Vec<_>>()
        };
        let is_clear = |cell: &Cell| {
            self.cells.contains(&(*cell, Tile::Floor)) && !self.claimed.contains(cell)
        };
        corners.into_iter().map(by).find(|track| track.iter().all(is_clear))
    }
}

impl Finished {
    /// Rails run from the hub down the longest tunnel, and down some of the others, until they give out.
    fn lay_tracks(&mut self, plan: &Plan<'_>, rng: &mut Rng) {
        for (number, tunnel) in plan.floors[self.floor].chains.iter().rev().enumerate() {
            let rooms = if number == 0 { rng.between(2, 6) } else { rng.between(-3, 3).max(0) };
            let mut track: Vec<Cell> = Vec::new();
            for room in tunnel.clone().take(rooms as usize) {
                let leads_here = |(link, _): &&(usize, Vec<Cell>)| matches!(plan.links[*link], (_, to, LinkKind::Passage) if to == room);
                let Some((_, passage)) = self.passages.iter().find(leads_here) else { break };
                if let Some(&mouth) = track.last() {
                    let Some(crossing) = self.rooms[room - 1].cross(mouth, passage[0]) else {
                        break;
                    };
                    track.extend(crossing);
                }
                track.extend(passage);
            }
            self.tracks.extend((!track.is_empty()).then_some(track));
        }
    }

    fn cells(&self) -> impl Iterator<Item = (Cell, Tile)> {
        let passages = self.passages.iter().flat_map(|(_, path)| path);
        self.rooms
            .iter()
            .flat_map(|room| room.cells.iter().copied())
            .chain(passages.map(|&cell| (cell, Tile::Passage)))
    }

    pub fn write_to(self, site: &mut Site, plan: &Plan<'_>) {
        let (floor, level) = (&plan.floors[self.floor], self.floor as u32 + 1);
        let dug = Rect::around(self.cells().map(|(cell, _)| cell));
        let crop = |cell: Cell| cell.shifted(BORDER - dug.x, BORDER - dug.y);
        let (width, height) = (dug.width + 2 * BORDER, dug.height + 2 * BORDER);
        let mut tiles = vec![Tile::Rock as u8; (width * height) as usize];
        let mut paint =
            |cell: Cell, tile: Tile| tiles[(cell.y * width + cell.x) as usize] = tile as u8;
        self.cells().for_each(|(cell, tile)| paint(crop(cell), tile));

        for (room, chamber) in site.rooms[floor.rooms.clone()].iter_mut().zip(&self.rooms) {
            room.at = Some(crop(chamber.at));
            room.bounds = Some(Rect::around(chamber.cells.iter().map(|&(cell, _)| crop(cell))));
        }
        for (index, path) in &self.passages {
            let link = &mut site.links[*index];
            (link.from_at, link.to_at) = (Some(crop(path[0])), Some(crop(path[path.len() - 1])));
            if link.kind == LinkKind::Secret {
                paint(crop(path[0]), Tile::SecretDoor);
                let side = Side::ALL
                    .into_iter()
                    .find(|&side| path[0].step(side) == path[1])
                    .unwrap_or(Side::North);
                let id = DoorId(site.doors.len() as u32 + 1);
                site.doors.push(Door {
                    secret: true,
                    ..Door::new(id, level, crop(path[0]), link.from, side)
                });
            }
        }
        for &(index, room, cell) in &self.landings {
            let link = &mut site.links[index];
            *(if plan.links[index].0 == room { &mut link.from_at } else { &mut link.to_at }) =
                Some(crop(cell));
        }
        site.entrances.extend(
            self.entrances
                .into_iter()
                .map(|entrance| Entrance { at: entrance.at.map(crop), ..entrance }),
        );
        for track in self.tracks {
            site.add_feature(Symbol::Rails, level, track.into_iter().map(crop).collect(), false);
        }
        site.levels.push(Level::mapped(level, floor.walls, width as u32, &tiles));
    }
}
