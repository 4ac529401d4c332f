//! The promises that every generated map keeps, checked from its tiles alone.

use crate::base::{Cell, Rect, Tile};
use crate::kinds::Category;
use crate::model::Site;
use crate::model::site::{Level, LinkKind, RoomId};
use std::collections::{BTreeMap, BTreeSet};

/// Checks that the site loads, that its map is its graph, and that every room can be reached.
/// No patch of passage may touch more than `most_per_patch` rooms.
#[track_caller]
pub fn assert_sound(site: &Site, most_per_patch: usize) {
    if let Err(fault) =
        site.check().map_err(|error| error.to_string()).and_then(|()| faults(site, most_per_patch))
    {
        let maps: Vec<String> = site.levels.iter().map(|level| level.tiles.join("\n")).collect();
        panic!("seed {} {:?}: {fault}\n{}", site.seed, site.options, maps.join("\n\n"));
    }
}

macro_rules! ensure {
    ($holds:expr, $($fault:tt)*) => {
        if !$holds {
            return Err(format!($($fault)*));
        }
    };
}

fn faults(site: &Site, most_per_patch: usize) -> Result<(), String> {
    let mut joined = BTreeSet::new();
    let mut owners = BTreeMap::new();
    for level in &site.levels {
        let owner = room_owners(site, level)?;
        joined.extend(passages(level, &owner, most_per_patch)?);
        owners.insert(level.id, (level, owner));
    }
    let on_a_level =
        site.links.iter().filter(|link| link.kind.is_walkable() && !link.kind.is_vertical());
    let linked: BTreeSet<_> =
        on_a_level.map(|link| (link.from.min(link.to), link.from.max(link.to))).collect();
    ensure!(
        joined == linked,
        "tiles and links disagree on {:?}",
        joined.symmetric_difference(&linked)
    );

    let tile_in = |room: RoomId, cell: Option<Cell>| {
        let ((level, owner), cell) = (&owners[&site[room].level], cell?);
        (owner[index(level, cell)] == Some(room)).then(|| level.tile(cell))
    };
    for entrance in &site.entrances {
        ensure!(
            tile_in(entrance.room, entrance.at) == Some(Tile::Up),
            "{entrance:?} is not on its room's <"
        );
    }
    for link in site.links.iter().filter(|link| link.kind.is_vertical()) {
        let ends = (tile_in(link.from, link.from_at), tile_in(link.to, link.to_at));
        let sound = match link.kind {
            LinkKind::Fall => matches!(ends, (Some(Tile::Floor | Tile::Water), Some(_))),
            _ => ends == (Some(Tile::Down), Some(Tile::Up)),
        };
        ensure!(
            sound && site[link.from].level < site[link.to].level,
            "{link:?} has the ends {ends:?}"
        );
    }
    for room in &site.rooms {
        for content in &room.contents {
            let inside = content.cells.iter().all(|&cell| tile_in(room.id, Some(cell)).is_some());
            ensure!(
                inside && !content.cells.is_empty(),
                "entry {} is not in room {}",
                content.id,
                room.id
            );
        }
        let standing: Vec<Cell> = room
            .contents
            .iter()
            .filter(|content| content.category() == Category::Monster)
            .flat_map(|content| content.cells.clone())
            .collect();
        let distinct = standing.iter().collect::<BTreeSet<_>>().len();
        let space = || {
            let cells = owners[&room.level].0.room_cells(room).into_iter();
            cells.filter(|cell| site.walkable(room.level, cell.x, cell.y)).count()
        };
        ensure!(
            distinct == standing.len() || distinct == space(),
            "creatures share a cell in room {}",
            room.id
        );
    }
    reachable(site)
}

fn index(level: &Level, cell: Cell) -> usize {
    (cell.y * level.width as i32 + cell.x) as usize
}

fn all_cells(level: &Level) -> impl Iterator<Item = Cell> {
    Rect { x: 0, y: 0, width: level.width as i32, height: level.height as i32 }.cells()
}

/// The side-connected cells round `start` that are `alike`.
fn patch(level: &Level, start: Cell, alike: fn(Tile) -> bool, seen: &mut [bool]) -> Vec<Cell> {
    let (mut cells, mut next) = (vec![start], 0);
    seen[index(level, start)] = true;
    while let Some(cell) = cells.get(next) {
        next += 1;
        for beside in cell.neighbours() {
            if alike(level.tile(beside))
                && !std::mem::replace(&mut seen[index(level, beside)], true)
            {
                cells.push(beside);
            }
        }
    }
    cells
}

fn room_owners(site: &Site, level: &Level) -> Result<Vec<Option<RoomId>>, String> {
    let size = (level.width * level.height) as usize;
    let (mut owner, mut seen) = (vec![None; size], vec![false; size]);
    for room in site.rooms.iter().filter(|room| room.level == level.id) {
        let at = room.at.ok_or("a room has no cell")?;
        ensure!(!seen[index(level, at)], "room {} runs into another", room.id);
        let cells = patch(level, at, Tile::is_room, &mut seen);
        ensure!(
            room.bounds == Some(Rect::around(cells.iter().copied())),
            "room {} has loose bounds",
            room.id
        );
        cells.into_iter().for_each(|cell| owner[index(level, cell)] = Some(room.id));
    }
    let inside =
        Rect { x: 1, y: 1, width: level.width as i32 - 2, height: level.height as i32 - 2 };
    let open = |cell: Cell| level.tile(cell) != Tile::Rock;
    for cell in all_cells(level).filter(|&cell| open(cell)) {
        ensure!(inside.contains(cell), "{cell:?} is open on the border");
        ensure!(
            level.tile(cell).is_passage() || seen[index(level, cell)],
            "{cell:?} is in no room"
        );
        for dx in [-1, 1] {
            let by_corner = open(cell.shifted(dx, 1))
                && !open(cell.shifted(dx, 0))
                && !open(cell.shifted(0, 1));
            ensure!(!by_corner, "{cell:?} meets a cell only at a corner");
        }
        if matches!(level.tile(cell), Tile::Door | Tile::SecretDoor) {
            let [north, east, south, west] = cell.neighbours().map(open);
            ensure!(
                north == south && east == west && north != east,
                "the door at {cell:?} is not set in a wall"
            );
            ensure!(
                site.doors.iter().any(|door| door.at == cell && door.level == level.id),
                "the door at {cell:?} has no record"
            );
        }
    }
    Ok(owner)
}

/// Every pair of rooms that one patch of passage touches.
fn passages(
    level: &Level,
    owner: &[Option<RoomId>],
    most: usize,
) -> Result<Vec<(RoomId, RoomId)>, String> {
    let (mut seen, mut pairs) = (vec![false; owner.len()], Vec::new());
    for start in all_cells(level).filter(|&cell| level.tile(cell).is_passage()) {
        if seen[index(level, start)] {
            continue;
        }
        let cells = patch(level, start, Tile::is_passage, &mut seen);
        let rooms: BTreeSet<RoomId> = cells
            .iter()
            .flat_map(|cell| cell.neighbours())
            .filter_map(|cell| owner[index(level, cell)])
            .collect();
        let allowed = if most == 2 || cells.iter().any(|&cell| level.tile(cell) == Tile::SecretDoor)
        {
            2..=2
        } else {
            1..=most
        };
        ensure!(
            allowed.contains(&rooms.len()),
            "the passage at {start:?} touches the rooms {rooms:?}"
        );
        pairs.extend(
            rooms
                .iter()
                .flat_map(|&room| rooms.range(room..).skip(1).map(move |&other| (room, other))),
        );
    }
    Ok(pairs)
}

fn reachable(site: &Site) -> Result<(), String> {
    let mut beside = vec![Vec::new(); site.rooms.len() + 1];
    for link in site.links.iter().filter(|link| link.kind.is_walkable()) {
        beside[link.from.0 as usize].push(link.to);
        beside[link.to.0 as usize].push(link.from);
    }
    let mut waiting = vec![site.entrances.first().ok_or("there is no entrance")?.room];
    let mut reached = BTreeSet::new();
    while let Some(room) = waiting.pop() {
        if reached.insert(room) {
            waiting.extend(&beside[room.0 as usize]);
        }
    }
    ensure!(reached.len() == site.rooms.len(), "only the rooms {reached:?} can be reached");
    Ok(())
}
