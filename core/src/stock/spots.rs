//! Finds cells in a room for the things that it holds.

use crate::base::rng::Rng;
use crate::base::{Cell, Tile};
use crate::kinds::{Category, Shape, Symbol};
use crate::model::Site;
use crate::model::site::{Content, Level, LinkKind, Room, Walls};

/// A room's cells, and how fit each is to take something new.
pub(crate) struct Spots(Vec<Spot>);

#[derive(Debug, PartialEq)]
pub(super) struct Spot {
    pub cell: Cell,
    /// What it would cost to put anything here: 0 on clear, dry floor.
    cost: i32,
    by_wall: bool,
    /// Whether a passage, a plain door or a stair is next to it.
    pub by_way: bool,
    pub by_secret_door: bool,
    pub tile: Tile,
    /// Whether a creature already stands here.
    stood_on: bool,
}

/// Where a thing prefers to be.
#[derive(Clone, Copy, PartialEq)]
enum Wish {
    Wall,
    Open,
    Anywhere,
    /// The water's edge against the rock.
    WetWall,
}

// A cell is shared only when no worse one is left, and two creatures share one last of all.
const AWKWARD: i32 = 1 << 10;
const TAKEN: i32 = 1 << 13;
const STOOD_ON: i32 = 1 << 20;
const BLOCKED: i32 = 2 * STOOD_ON;

/// Every cell of a site that has something fixed on it, by level and column, with whether that
/// blocks it. It spares a pass over all rooms a search of the whole site for each.
pub(crate) struct Clutter(Vec<(u32, i32, i32, bool)>);

impl Clutter {
    pub fn of(site: &Site) -> Self {
        let cells = clutter(site, |_| true).map(|(level, at, blocks)| (level, at.x, at.y, blocks));
        let mut cells = Vec::from_iter(cells);
        cells.sort_unstable();
        Self(cells)
    }
}

/// The cells of the furniture and falling floors on the levels that are `wanted`.
fn clutter(
    site: &Site,
    wanted: impl Fn(u32) -> bool + Copy,
) -> impl Iterator<Item = (u32, Cell, bool)> {
    let features =
        site.features.iter().filter(move |it| wanted(it.level) && it.kind != Symbol::Dais);
    let falls = site.links.iter().filter(|link| link.kind == LinkKind::Fall);
    let falls = falls.filter_map(|link| Some((site[link.from].level, link.from_at?, false)));
    (features.flat_map(|it| it.cells.iter().map(|&cell| (it.level, cell, it.blocks))))
        .chain(falls.filter(move |&(level, ..)| wanted(level)))
}

impl Spots {
    /// The cells of `room`, with what is already there taken into account.
    pub fn of(site: &Site, room: &Room) -> Self {
        let cells = clutter(site, |level| level == room.level);
        Self::with(site, room, cells.map(|(_, cell, blocks)| (cell, blocks)))
    }

    /// As [`Self::of`], where nothing has been fixed in the room since `clutter` was listed.
    pub fn amid(site: &Site, room: &Room, Clutter(clutter): &Clutter) -> Self {
        let (left, right) = room.bounds.map_or((0, 0), |it| (it.x, it.x + it.width));
        let [from, to] =
            [left, right].map(|x| clutter.partition_point(|it| (it.0, it.1) < (room.level, x)));
        Self::with(
            site,
            room,
            clutter[from..to].iter().map(|&(_, x, y, blocks)| (Cell::new(x, y), blocks)),
        )
    }

    fn with(site: &Site, room: &Room, clutter: impl Iterator<Item = (Cell, bool)>) -> Self {
        let mut spots = Self::bare(site, room);
        let inside = clutter.filter(|&(cell, _)| room.bounds.is_some_and(|it| it.contains(cell)));
        inside.for_each(|(cell, blocks)| spots.fill(cell, blocks));
        for content in &room.contents {
            content
                .cells
                .iter()
                .for_each(|&cell| spots.take(cell, content.category() == Category::Monster));
        }
        spots
    }

    /// The cells of a room, as if it held nothing.
    fn bare(site: &Site, room: &Room) -> Self {
        let Some(level) = site.level(room.level) else { return Self(Vec::new()) };
        Self(level.map_room(room, |cell, tile, beside| Spot::new(level, room, cell, tile, beside)))
    }

    /// Marks a cell as holding something.
    pub fn take(&mut self, cell: Cell, creature: bool) {
        if let Some(spot) = self.0.iter_mut().find(|spot| spot.cell == cell) {
            spot.take(creature);
        }
    }

    /// Marks a cell as holding furniture.
    pub(super) fn fill(&mut self, cell: Cell, blocks: bool) {
        if let Some(spot) = self.0.iter_mut().find(|spot| spot.cell == cell) {
            spot.take(false);
            spot.cost = if blocks { BLOCKED } else { spot.cost };
        }
    }

    pub(super) fn all(&self) -> &[Spot] {
        &self.0
    }

    /// The clear cell nearest to `at`, for a room's number that furniture has displaced.
    pub(super) fn move_number(&mut self, at: Cell) -> Option<Cell> {
        let open = self.0.iter_mut().filter(|spot| !spot.is_blocked());
        let spot = open.min_by_key(|spot| (spot.is_taken(), spot.cell.distance_squared(at)))?;
        spot.cost = spot.cost.max(3 * AWKWARD);
        Some(spot.cell)
    }

    /// Gives an entry its cells. In a room with no map it gets none.
    pub fn place(&mut self, content: &mut Content, rng: &mut Rng) {
        let size = self.0.len() as u32;
        content.cells = match (content.category(), content.symbol) {
            (Category::Monster | Category::Corpse, _) => {
                self.group(content.hp().len(), content.category() == Category::Monster, rng)
            }
            (_, Some(Symbol::Waterfall)) => self.cluster(1, Wish::WetWall, false, rng),
            (_, Some(Symbol::Props)) => self.scatter((size / 6).clamp(2, 6), Wish::Wall, rng),
            (_, Some(Symbol::Stalagmites)) => {
                self.scatter((size / 9).clamp(2, 9), Wish::Anywhere, rng)
            }
            (_, Some(Symbol::LowRoof)) => {
                self.cluster((size as usize / 3).clamp(2, 16), Wish::Anywhere, false, rng)
            }
            (_, Some(Symbol::Ore | Symbol::Gems)) => {
                self.cluster(content.items().len().div_ceil(4).max(1), Wish::Wall, false, rng)
            }
            (_, Some(Symbol::Rubble | Symbol::Timbers)) => self.cluster(2, Wish::Wall, false, rng),
            (_, Some(Symbol::Fossil | Symbol::Hollow | Symbol::Lantern)) => {
                self.cluster(1, Wish::Wall, false, rng)
            }
            _ if content.shape == Some(Shape::Pool) => {
                self.0.iter().filter(|spot| spot.is_wet()).map(|spot| spot.cell).take(1).collect()
            }
            _ if content.opens().is_some() => self.cluster(1, Wish::Wall, false, rng),
            (Category::Trap, _) => self.cluster(1, Wish::Open, false, rng),
            _ => self.cluster(1, Wish::Anywhere, false, rng),
        };
    }

    /// Gives an entry the free cells that are nearest to `at`.
    pub fn place_by(&mut self, content: &mut Content, at: Cell, rng: &mut Rng) {
        let nearness = |cell: Cell| cell.distance_squared(at).min(AWKWARD / 2);
        let next = |_| self.best(Wish::Anywhere, content.is_monster(), rng, nearness);
        content.cells = (0..content.hp().len().max(1)).map_while(next).collect();
    }

    /// Cells close together for `count` creatures or bodies.
    pub fn group(&mut self, count: usize, living: bool, rng: &mut Rng) -> Vec<Cell> {
        self.cluster(count, Wish::Open, living, rng)
    }

    /// `count` cells that keep apart from each other.
    pub fn spread(&mut self, count: u32, rng: &mut Rng) -> Vec<Cell> {
        self.scatter(count, Wish::Open, rng)
    }

    /// `count` cells along the walls.
    pub fn by_wall(&mut self, count: u32, rng: &mut Rng) -> Vec<Cell> {
        self.scatter(count, Wish::Wall, rng)
    }

    fn cluster(&mut self, count: usize, wish: Wish, creature: bool, rng: &mut Rng) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(count);
        while cells.len() < count {
            let first = cells.first().copied();
            let nearness =
                |cell: Cell| first.map_or(0, |first| cell.distance_squared(first).min(AWKWARD / 2));
            let Some(cell) = self.best(wish, creature, rng, nearness) else { break };
            cells.push(cell);
        }
        cells
    }

    fn scatter(&mut self, count: u32, wish: Wish, rng: &mut Rng) -> Vec<Cell> {
        let mut cells: Vec<Cell> = Vec::with_capacity(count as usize);
        for _ in 0..count {
            let crowding = |cell: Cell| {
                16 * cells.iter().filter(|other| other.distance_squared(cell) <= 4).count() as i32
            };
            let Some(cell) = self.best(wish, false, rng, crowding) else { break };
            cells.push(cell);
        }
        cells
    }

    /// Takes the cheapest cell. Ties go to the first from a random start.
    fn best(
        &mut self,
        wish: Wish,
        creature: bool,
        rng: &mut Rng,
        extra: impl Fn(Cell) -> i32,
    ) -> Option<Cell> {
        let start = rng.index(self.0.len().max(1));
        let (mut best, mut least) = (None, i32::MAX);
        'search: for range in [start..self.0.len(), 0..start] {
            for (index, spot) in range.clone().zip(&self.0[range]) {
                let cost = spot.cost + extra(spot.cell);
                if cost >= least {
                    continue;
                }
                let crowded = if creature && spot.stood_on { STOOD_ON } else { 0 };
                let cost = cost + spot.misfit(wish) + crowded;
                if cost < least {
                    (best, least) = (Some(index), cost);
                }
                if least == 0 {
                    break 'search;
                }
            }
        }
        let spot = &mut self.0[best?];
        spot.take(creature);
        Some(spot.cell)
    }
}

impl Spot {
    #[inline]
    fn new(level: &Level, room: &Room, cell: Cell, tile: Tile, beside: [Tile; 4]) -> Self {
        // In a square room, the number needs a block of four cells.
        let is_by_number = |at: Cell| matches!((at.x - cell.x, at.y - cell.y), (0 | 1, 0 | 1));
        let (mut by_wall, mut by_way, mut by_secret_door) = (false, false, false);
        for tile in beside.into_iter().filter(|&tile| tile != Tile::Floor) {
            by_wall |= tile == Tile::Rock;
            by_way |= matches!(tile, Tile::Passage | Tile::Door | Tile::Up | Tile::Down);
            by_secret_door |= tile == Tile::SecretDoor;
        }
        let cost = match tile {
            Tile::Up | Tile::Down => 2 * TAKEN,
            // The room's number is drawn on its `at`.
            _ if room.at == Some(cell) => 3 * AWKWARD,
            _ if by_way || by_secret_door => 2 * AWKWARD,
            _ if level.walls == Some(Walls::Worked) && room.at.is_some_and(is_by_number) => AWKWARD,
            _ => 0,
        };
        Self { cell, cost, by_wall, by_way, by_secret_door, tile, stood_on: false }
    }

    fn is_wet(&self) -> bool {
        self.tile == Tile::Water
    }

    pub fn is_taken(&self) -> bool {
        self.cost >= TAKEN
    }

    pub fn is_blocked(&self) -> bool {
        self.cost >= BLOCKED
    }

    #[inline]
    fn misfit(&self, wish: Wish) -> i32 {
        let wet = if self.is_wet() == (wish == Wish::WetWall) { 0 } else { AWKWARD };
        match wish {
            Wish::Wall if !self.by_wall => 4 * AWKWARD + wet,
            Wish::WetWall => 4 * wet + if self.by_wall { 0 } else { 4 * AWKWARD },
            Wish::Open if self.by_wall => wet + 2,
            _ => wet,
        }
    }

    fn take(&mut self, creature: bool) {
        self.cost = if self.cost < STOOD_ON / 2 { self.cost + TAKEN } else { self.cost };
        self.stood_on |= creature;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::dungeon::{DungeonOptions, dungeon};

    #[test]
    fn a_list_of_the_clutter_gives_the_same_spots_as_a_search() {
        let site = dungeon(&DungeonOptions::new(1)).unwrap();
        let clutter = Clutter::of(&site);
        assert!(!clutter.0.is_empty());
        for room in &site.rooms {
            assert_eq!(Spots::amid(&site, room, &clutter).0, Spots::of(&site, room).0);
        }
    }
}
