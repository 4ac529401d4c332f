//! Reads a hand-made site as a prefab: a few rooms to be set into a generated level.

use super::map::Map;
use crate::base::error::{quoted, within};
use crate::base::{Cell, Error, ErrorKind, Rect, Result, Side, Tile};
use crate::import::ImportOptions;
use crate::import::draft::Draft;
use crate::model::Site;
use crate::model::site::RoomId;

const MAX_SIDE: i32 = 100;
const MAX_WAYS: usize = 16;

pub(crate) struct Prefab {
    /// The name of its file.
    pub name: String,
    /// Its one level, with every way in walled up.
    pub site: Site,
    /// The smallest rectangle that holds its open cells.
    pub bounds: Rect,
    pub ways: Vec<WayIn>,
}

/// A place in a prefab's wall where a corridor may arrive in a straight line.
#[derive(Clone, Copy)]
pub(crate) struct WayIn {
    pub room: RoomId,
    pub at: Cell,
    pub side: Side,
    /// A door, a secret door or a passage.
    pub tile: Tile,
}

impl Prefab {
    pub fn read(options: &ImportOptions) -> Result<Self> {
        let (source, mut draft, mut ways) = (&options.source, Draft::new(options), Vec::new());
        let read = crate::base::tabular::text(source).and_then(|text| {
            super::read_maps(source, &text, &mut draft, |map| ways = take_ways(map))
        });
        read.and_then(|()| {
            Self::of(&source.name, draft.finish(), ways).map_err(|error| error.at(&source.name))
        })
        .map_err(|error| error.with_kind(ErrorKind::Table))
    }

    fn of(name: &str, site: Site, ways: Vec<WayIn>) -> Result<Self> {
        site.check()?;
        let [level] = &site.levels[..] else {
            let count = site.levels.len();
            return Err(Error::table(format!("a prefab has one level, and this has {count}")));
        };
        if level.stairs_down.is_some() {
            return Err(Error::table("a prefab cannot have stairs down; take out the >"));
        }
        let area = Rect { x: 0, y: 0, width: level.width as i32, height: level.height as i32 };
        let bounds = Rect::around(area.cells().filter(|&cell| level.tile(cell) != Tile::Rock));
        within("a prefab's longer side", bounds.width.max(bounds.height), 1..=MAX_SIDE)?;
        within("the number of ways in", ways.len(), 0..=MAX_WAYS)?;
        if ways.is_empty() {
            return Err(Error::table(
                "its first room has no free wall for a door; draw a + in an outer wall",
            ));
        }
        if let Some(room) = super::unreached(&site, vec![ways[0].room]).next() {
            let label = quoted(&site[room].label);
            return Err(Error::table(format!("no door or passage joins room {label} to the rest")));
        }
        Ok(Self { name: name.into(), site, bounds, ways })
    }
}

/// Walls up each door or straight passage that leads off the map, and returns their places. If
/// there is none, the middle of each outer wall of the first room will do.
fn take_ways(map: &mut Map<'_>) -> Vec<WayIn> {
    let walls = map.owners.iter().flat_map(|(&cell, &room)| {
        Side::ALL.map(|side| WayIn { room, at: cell.step(side), side, tile: Tile::Door })
    });
    let (drawn, blank): (Vec<_>, Vec<_>) = walls
        .filter_map(|way| Some((way, stub(map, way)?)))
        .partition(|(_, cells)| !cells.is_empty());
    if drawn.is_empty() {
        return middles(map, &Vec::from_iter(blank.into_iter().map(|(way, _)| way)));
    }
    let wall_up = |(way, cells): (WayIn, Vec<Cell>)| {
        let tiles = Vec::from_iter(cells.iter().filter_map(|cell| map.tiles.remove(cell)));
        let door = [Tile::SecretDoor, Tile::Door].into_iter().find(|door| tiles.contains(door));
        WayIn { tile: door.unwrap_or(Tile::Passage), ..way }
    };
    drawn.into_iter().map(wall_up).collect()
}

/// The cells of passage that are drawn outwards from a wall, if nothing else lies on or beside that
/// line.
fn stub(map: &Map<'_>, WayIn { at, side, .. }: WayIn) -> Option<Vec<Cell>> {
    let line = std::iter::successors(Some(at), |cell| Some(cell.step(side)));
    let line = line.take_while(|&cell| map.area.contains(cell));
    let is_drawn = |cell: &Cell| map.tile(*cell).is_passage() && !map.marks.contains_key(cell);
    let cells = Vec::from_iter(line.clone().take_while(is_drawn));
    let flanks = line.clone().flat_map(|cell| [1, -1].map(|turn| cell.step(side.turned(turn))));
    let mut others = line.skip(cells.len()).chain(flanks);
    others.all(|cell| map.tile(cell) == Tile::Rock).then_some(cells)
}

fn middles(map: &Map<'_>, walls: &[WayIn]) -> Vec<WayIn> {
    let floor = map.owners.iter().filter(|&(_, &room)| room == RoomId(1)).map(|(&cell, _)| cell);
    let is_clear = |way: &&WayIn| {
        let inside = way.at.step(way.side.turned(2));
        let is_by_door = inside.neighbours().iter().any(|&by| map.tile(by).is_passage());
        let is_bare = map.tile(inside) != Tile::Up && !map.marks.contains_key(&inside);
        way.room == RoomId(1) && is_bare && !is_by_door
    };
    let walls = Vec::from_iter(walls.iter().filter(is_clear));
    if walls.is_empty() {
        return Vec::new();
    }
    let middle = Rect::around(floor).centre();
    let nearest = |side: Side| {
        let walls = walls.iter().filter(|way| way.side == side);
        walls.min_by_key(|way| way.at.distance_squared(middle)).map(|&&way| way)
    };
    Side::ALL.into_iter().filter_map(nearest).collect()
}
