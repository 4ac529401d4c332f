//! A floor plan while it is being read, and the level that is made of it.

use super::links;
use crate::base::{Cell, Error, Rect, Result, Side, Tile, english};
use crate::import::draft::Draft;
use crate::kinds::Symbol;
use crate::model::site::{Door, DoorId, Entrance, EntranceKind, Level, Material, RoomId, Walls};
use std::collections::BTreeMap;

pub(super) const MAX_SIDE: i64 = 512;
const MAX_DOORS: usize = 10_000;

/// A value for each cell. Outside the map there is only the default.
#[derive(Clone)]
pub(super) struct Raster<T> {
    pub area: Rect,
    values: Vec<T>,
    outside: T,
}

impl<T: Copy> Raster<T> {
    pub fn new(area: Rect, value: T) -> Self {
        Self { area, values: vec![value; (area.width * area.height) as usize], outside: value }
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        self.area.contains(cell).then(|| (cell.y * self.area.width + cell.x) as usize)
    }

    pub fn get(&self, cell: Cell) -> T {
        self.index(cell).map_or(self.outside, |index| self.values[index])
    }

    pub fn set(&mut self, cell: Cell, value: T) {
        if let Some(index) = self.index(cell) {
            self.values[index] = value;
        }
    }
}

/// The patches of cells that share a side and a group. Cells with no group are in none.
pub(super) fn patches<G: PartialEq>(
    area: Rect,
    group: impl Fn(Cell) -> Option<G>,
) -> Vec<Vec<Cell>> {
    let (mut taken, mut patches) = (Raster::new(area, false), Vec::new());
    for start in area.cells() {
        let own = group(start);
        if taken.get(start) || own.is_none() {
            continue;
        }
        taken.set(start, true);
        let (mut patch, mut next) = (vec![start], 0);
        while let Some(&cell) = patch.get(next) {
            next += 1;
            for beside in cell.neighbours() {
                if area.contains(beside) && !taken.get(beside) && group(beside) == own {
                    taken.set(beside, true);
                    patch.push(beside);
                }
            }
        }
        patches.push(patch);
    }
    patches
}

/// Tiles, and the zones that will be rooms. Floor that is in no zone will be a passage.
pub(super) struct Plan {
    pub tiles: Raster<Tile>,
    pub zones: Raster<Option<u32>>,
    /// The room of each cell, once they are placed.
    pub owners: Raster<Option<RoomId>>,
}

pub(super) fn is_stairs(tile: Tile) -> bool {
    matches!(tile, Tile::Up | Tile::Down)
}

pub(super) fn is_door(tile: Tile) -> bool {
    matches!(tile, Tile::Door | Tile::SecretDoor)
}

/// "[3, 4]", or "[3, 4], [9, 2] and 7 more".
pub(super) fn places(cells: &[Cell]) -> String {
    let shown = cells.iter().take(4).map(|cell| format!("[{}, {}]", cell.x, cell.y));
    english::list(shown.chain((cells.len() > 4).then(|| format!("{} more", cells.len() - 4))))
}

impl Plan {
    pub fn new(width: i64, height: i64) -> Result<Self> {
        if width.min(height) < 1 || width.max(height) > MAX_SIDE {
            return Err(Error::table(format!(
                "the map is {width} by {height} cells; a side is from 1 to {MAX_SIDE}"
            )));
        }
        let area = Rect { x: 0, y: 0, width: width as i32, height: height as i32 };
        Ok(Self {
            tiles: Raster::new(area, Tile::Rock),
            zones: Raster::new(area, None),
            owners: Raster::new(area, None),
        })
    }

    pub fn area(&self) -> Rect {
        self.tiles.area
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.tiles.get(cell) != Tile::Rock
    }

    pub fn cells_of(&self, wanted: impl Fn(Tile) -> bool) -> Vec<Cell> {
        self.area().cells().filter(|&cell| wanted(self.tiles.get(cell))).collect()
    }

    /// Makes the zones fit to be rooms, and gives each one's number and cells, largest piece first.
    ///
    /// Stairs must be in a room, and two rooms must not touch, so a line of passage parts them.
    pub fn settle(&mut self) -> Vec<(u32, Vec<Cell>)> {
        let mut fresh =
            self.area().cells().filter_map(|cell| self.zones.get(cell)).max().unwrap_or(0);
        for run in patches(self.area(), |cell| is_stairs(self.tiles.get(cell)).then_some(())) {
            let near = run.iter().copied().chain(run.iter().flat_map(|cell| cell.neighbours()));
            let zone = near.filter_map(|cell| self.zones.get(cell)).next().unwrap_or_else(|| {
                fresh += 1;
                fresh
            });
            run.iter().for_each(|&cell| self.zones.set(cell, Some(zone)));
        }
        for cell in self.area().cells() {
            let Some(zone) = self.zones.get(cell).filter(|_| !is_stairs(self.tiles.get(cell)))
            else {
                continue;
            };
            let yields = |beside: Cell| {
                self.zones.get(beside).is_some_and(|other| {
                    other < zone || other > zone && is_stairs(self.tiles.get(beside))
                })
            };
            if cell.neighbours().into_iter().any(yields) || !self.tiles.get(cell).is_room() {
                self.zones.set(cell, None);
            }
        }
        let mut pieces = patches(self.area(), |cell| self.zones.get(cell));
        pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
        let mut seen = std::collections::BTreeSet::new();
        let zoned = pieces.into_iter().filter_map(|piece| Some((self.zones.get(piece[0])?, piece)));
        let has_stairs = |piece: &[Cell]| piece.iter().any(|&cell| is_stairs(self.tiles.get(cell)));
        zoned
            .filter(|(zone, piece)| seen.insert(*zone) || piece.len() >= 9 || has_stairs(piece))
            .collect()
    }

    /// Makes a room of some cells, with its number in the most open place near its middle.
    pub fn add_room(&mut self, draft: &mut Draft, label: &str, cells: &[Cell]) -> Result<RoomId> {
        let id = draft.add_room(label, 1)?;
        cells.iter().for_each(|&cell| self.owners.set(cell, Some(id)));
        let bounds = Rect::around(cells.iter().copied());
        let rank = |&cell: &Cell| {
            let around = Rect { x: cell.x - 2, y: cell.y - 2, width: 5, height: 5 };
            let walls = around.cells().filter(|&by| self.owners.get(by) != Some(id));
            (
                is_stairs(self.tiles.get(cell)),
                walls.count(),
                cell.distance_squared(bounds.centre()),
                cell,
            )
        };
        (draft.site[id].at, draft.site[id].bounds) =
            (cells.iter().copied().min_by_key(rank), Some(bounds));
        Ok(id)
    }

    /// A number for a room that its author did not number, after all that are taken.
    pub fn next_label(draft: &Draft) -> String {
        let last = draft.site.rooms.last().and_then(|room| room.label.parse::<u32>().ok());
        let numbers = u64::from(last.unwrap_or(draft.site.rooms.len() as u32)) + 1..;
        numbers
            .map(|number| number.to_string())
            .find(|label| draft.find(label).is_none())
            .unwrap_or_default()
    }

    /// The side that a door faces, if it has a way through it and no floor at either hand.
    pub fn door_side(&self, at: Cell) -> Option<Side> {
        let is_jamb = |side: Side| {
            let tile = self.tiles.get(at.step(side));
            tile == Tile::Rock || is_door(tile) || is_stairs(tile)
        };
        let leads = |side: &Side| {
            [0, 2].iter().all(|&turn| {
                self.is_open(at.step(side.turned(turn))) && is_jamb(side.turned(turn + 1))
            })
        };
        let sides = || Side::ALL.into_iter().filter(leads);
        let from_room =
            sides().filter_map(|side| Some((self.owners.get(at.step(side.turned(2)))?, side)));
        from_room.min().map(|(_, side)| side).or_else(|| sides().next())
    }

    /// Makes the level, with its doors, links and entrances.
    pub fn finish(&mut self, draft: &mut Draft, walls: Walls) -> Result<()> {
        if draft.site.rooms.is_empty() {
            return Err(Error::table("the map has no room"));
        }
        let loose = Vec::from_iter(
            self.cells_of(is_door).into_iter().filter(|&at| self.door_side(at).is_none()),
        );
        if !loose.is_empty() {
            loose.iter().for_each(|&cell| self.tiles.set(cell, Tile::Passage));
            draft.assume(
                None,
                format!(
                    "a door needs a wall at each side and a way through, so there is none at {}",
                    places(&loose)
                ),
            );
        }
        self.make_passages(draft);
        let bottom = self.add_stairs(draft);
        let nearest = links::join(self, &mut draft.site);
        self.add_doors(draft, &nearest)?;
        let tiles = Vec::from_iter(self.area().cells().map(|cell| self.tiles.get(cell) as u8));
        let level = Level::mapped(1, walls, self.area().width as u32, &tiles);
        draft.site.levels.push(Level { stairs_down: bottom, ..level });
        self.note_oddities(draft);
        Ok(())
    }

    /// Floor that is in no room becomes passage, and its water straight channels.
    fn make_passages(&mut self, draft: &mut Draft) {
        for cell in self.cells_of(Tile::is_room) {
            if self.owners.get(cell).is_some() {
                continue;
            }
            let is_wet =
                |at: &Cell| self.tiles.get(*at) == Tile::Water && self.owners.get(*at).is_none();
            let side = if is_wet(&cell.step(Side::East)) { Side::East } else { Side::South };
            let run = std::iter::successors(Some(cell), |at| Some(at.step(side)));
            let run = Vec::from_iter(run.take_while(is_wet));
            run.iter().chain([&cell]).for_each(|&at| self.tiles.set(at, Tile::Passage));
            if !run.is_empty() {
                draft.site.add_feature(Symbol::Channel, 1, run, false);
            }
        }
    }

    /// Each run of `<` is an entrance. Gives the `>`, of which a last level has one.
    fn add_stairs(&mut self, draft: &mut Draft) -> Option<Cell> {
        for run in patches(self.area(), |cell| (self.tiles.get(cell) == Tile::Up).then_some(())) {
            let at = run[run.len() / 2];
            let entrance = |room| Entrance {
                room,
                at: Some(at),
                kind: EntranceKind::Stairs,
                to: None,
                blocked: false,
            };
            draft.site.entrances.extend(self.owners.get(at).map(entrance));
        }
        draft.site.entrances.sort_by_key(|entrance| entrance.room);
        let downs = self.cells_of(|tile| tile == Tile::Down);
        let (&bottom, others) = downs.split_first()?;
        for &cell in others {
            self.tiles.set(cell, Tile::Floor);
            draft.site.add_feature(Symbol::Stairs, 1, vec![cell], false);
        }
        if !others.is_empty() {
            draft.assume(
                None,
                format!(
                    "a level has one way down, so the stairs at {} are only drawn",
                    places(others)
                ),
            );
        }
        Some(bottom)
    }

    /// A door belongs to the room beside it, or else to the nearest along its passage.
    fn add_doors(&self, draft: &mut Draft, nearest: &Raster<Option<RoomId>>) -> Result<()> {
        let doors = self.cells_of(is_door);
        if doors.len() > MAX_DOORS {
            return Err(Error::table(format!("it is over the limit of {MAX_DOORS} doors")));
        }
        for (at, id) in doors.into_iter().zip((1..).map(DoorId)) {
            let side = self.door_side(at).unwrap_or(Side::North);
            let room =
                self.owners.get(at.step(side.turned(2))).or(nearest.get(at)).unwrap_or(RoomId(1));
            let secret = self.tiles.get(at) == Tile::SecretDoor;
            let material = if secret { Material::Stone } else { Material::HeavyWood };
            draft.site.doors.push(Door { secret, material, ..Door::new(id, 1, at, room, side) });
        }
        Ok(())
    }

    /// The place in the site's list of the door at each cell.
    pub fn doors_by_cell(draft: &Draft) -> BTreeMap<Cell, usize> {
        draft.site.doors.iter().enumerate().map(|(place, door)| (door.at, place)).collect()
    }

    /// Our own generators never make these, but other maps have them.
    fn note_oddities(&self, draft: &mut Draft) {
        let (area, open) = (self.area(), self.cells_of(|tile| tile != Tile::Rock));
        let only_at_corner = |cell: &&Cell| {
            [-1, 1].into_iter().any(|dx| {
                self.is_open(cell.shifted(dx, 1))
                    && !self.is_open(cell.shifted(dx, 0))
                    && !self.is_open(cell.shifted(0, 1))
            })
        };
        let corners = Vec::from_iter(open.iter().filter(only_at_corner).copied());
        let on_edge =
            |cell: &&Cell| cell.neighbours().into_iter().any(|beside| !area.contains(beside));
        let edge = Vec::from_iter(open.iter().filter(on_edge).copied());
        let start = draft.site.rooms[0].at.filter(|_| draft.site.entrances.is_empty());
        let is_way_in = |&cell: &Cell| self.tiles.get(cell) == Tile::Up || Some(cell) == start;
        let mut pockets = patches(area, |cell| self.is_open(cell).then_some(()));
        pockets.retain(|patch| !patch.iter().any(is_way_in));
        for room in pockets.iter().flatten().filter_map(|&cell| self.owners.get(cell)) {
            draft.assume(
                Some(room),
                "no way leads here from an entrance, which was taken to be meant",
            );
        }
        let pockets = Vec::from_iter(pockets.iter().map(|patch| patch[0]));
        for (cells, what, so) in [
            (
                corners,
                "floor meets other floor only at a corner",
                "nothing passes or sees through there",
            ),
            (edge, "floor lies on the map's border", "the border is a wall there"),
            (pockets, "floor lies in a pocket that cannot be reached", "it was kept as it is"),
        ] {
            if !cells.is_empty() {
                draft.assume(None, format!("{what}, at {}, and {so}", places(&cells)));
            }
        }
    }
}
