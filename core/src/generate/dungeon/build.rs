//! Writes the laid-out floors into a site, as tiles, rooms, links and stairs.

use super::DungeonOptions;
use super::dig::canvas::{corners, grown};
use super::dig::{Annex, Chamber, Floor};
use super::graft::graft;
use crate::base::{Cell, Rect, Roll, Tile};
use crate::import::Prefab;
use crate::model::Site;
use crate::model::site::{
    Entrance, EntranceKind, Footprint, Level, LinkKind, ReliefKind, Room, RoomId, Walls,
};
use crate::stock::theme::Planner;

/// Afterwards the floors' cells are in the site's frame, and their tiles are spent.
pub(super) fn build(
    site: &mut Site,
    floors: &mut [Floor],
    options: &DungeonOptions,
    prefabs: &[Prefab],
    planner: &Planner<'_>,
) {
    let window = window(floors, options);
    site.rooms.reserve_exact((options.levels * options.rooms) as usize);
    for floor in floors.iter_mut() {
        site.levels.push(level(floor, window));
        floor.shift(-window.x, -window.y);
        site.rooms.extend((0..floor.chambers.len()).map(|index| room(floor, index, planner)));
        floor.annexes.iter().for_each(|annex| graft(site, floor, annex, &prefabs[annex.prefab]));
    }
    for (index, floor) in floors.iter().enumerate() {
        link_rooms(site, floor);
        for &room in &floor.ways_down {
            let at = floor.chambers[room].down;
            let Some(below) = floors.get(index + 1) else {
                site.levels[index].stairs_down = at;
                continue;
            };
            let landing = below.chambers.iter().position(|chamber| chamber.up == at);
            let landing = below.id(landing.expect("each way down has a landing"));
            site.add_link(LinkKind::Stairs, (floor.id(room), at), (landing, at));
        }
    }
    let at = floors[0].chambers[0].up;
    site.entrances.insert(
        0,
        Entrance { to: None, room: RoomId(1), at, kind: EntranceKind::Stairs, blocked: false },
    );
}

/// The part of the frame that the site keeps. A given entrance pins the top left corner.
fn window(floors: &[Floor], options: &DungeonOptions) -> Rect {
    if options.grid().is_some() {
        return floors[0].frame;
    }
    let used = floors.iter().flat_map(|floor| corners(grown(floor.extent, 1)));
    Rect::around(used.chain(options.entrance.map(|_| Cell::default())))
}

fn level(floor: &mut Floor, window: Rect) -> Level {
    let (mut tiles, width) = (std::mem::take(&mut floor.tiles), floor.frame.width);
    let index = |cell: Cell| (cell.y * width + cell.x) as usize;
    for chamber in &floor.chambers {
        if matches!(chamber.plan.relief, Some((ReliefKind::Water, _))) {
            let dry = |cell: &Cell| [chamber.up, chamber.down].contains(&Some(*cell));
            pool(chamber).filter(|cell| !dry(cell)).for_each(|cell| {
                tiles[index(cell)] = Tile::Water as u8;
            });
        }
    }
    for at in floor.ways_down.iter().filter_map(|&room| floor.chambers[room].down) {
        tiles[index(at)] = Tile::Down as u8;
    }
    let columns = window.width as usize;
    for row in 0..window.height {
        let start = index(Cell::new(window.x, window.y + row));
        tiles.copy_within(start..start + columns, row as usize * columns);
    }
    let kept = &tiles[..columns * window.height as usize];
    let mut level = Level::mapped(floor.level, Walls::Worked, window.width as u32, kept);
    level.name = format!("Level {}", floor.level);
    level
}

/// A pool has its room's shape, leaves a ledge round the walls, and stops short of any stairs.
/// Where that would leave no water, the whole floor is flooded.
fn pool(chamber: &Chamber) -> impl Iterator<Item = Cell> {
    let clear_of = |pool: Rect, at: Cell| {
        let Rect { x, y, width, height } = pool;
        let parts = [
            Rect { width: at.x - x, ..pool },
            Rect { height: at.y - y, ..pool },
            Rect { x: at.x + 1, width: x + width - at.x - 1, ..pool },
            Rect { y: at.y + 1, height: y + height - at.y - 1, ..pool },
        ];
        let largest = parts.into_iter().max_by_key(|part| part.width * part.height);
        largest.filter(|_| pool.contains(at)).unwrap_or(pool)
    };
    let pool = chamber.up.into_iter().chain(chamber.down).fold(grown(chamber.bounds, -1), clear_of);
    let room = chamber.footprint();
    let is_whole = pool == grown(chamber.bounds, -1);
    let bounds = if pool.width * pool.height > 0 { pool } else { chamber.bounds };
    let basin = Footprint { bounds, ..room };
    bounds.cells().filter(move |&cell| room.covers(cell) && (!is_whole || basin.covers(cell)))
}

impl Floor {
    fn shift(&mut self, dx: i32, dy: i32) {
        for chamber in &mut self.chambers {
            (chamber.bounds.x, chamber.bounds.y) = (chamber.bounds.x + dx, chamber.bounds.y + dy);
            let way_in = chamber.approach.as_mut().map(|(_, mouth)| &mut mouth.at);
            for cell in [chamber.up.as_mut(), chamber.down.as_mut(), way_in].into_iter().flatten() {
                *cell = cell.shifted(dx, dy);
            }
        }
        for Annex { pose, host, .. } in &mut self.annexes {
            (pose.origin, host.at) = (pose.origin.shifted(dx, dy), host.at.shifted(dx, dy));
        }
        for mouth in self.passages.iter_mut().flat_map(|passage| &mut passage.mouths) {
            mouth.at = mouth.at.shifted(dx, dy);
        }
    }
}

fn room(floor: &Floor, index: usize, planner: &Planner<'_>) -> Room {
    let chamber = &floor.chambers[index];
    let mut room = Room::new(floor.id(index), floor.level, chamber.plan.kind);
    let middle = chamber.bounds.centre();
    room.at = [middle, middle.shifted(-1, 0), middle.shifted(0, -1)]
        .into_iter()
        .find(|&cell| ![chamber.up, chamber.down].contains(&Some(cell)));
    room.bounds = Some(chamber.bounds);
    (room.shape, room.facing) = (Some(chamber.shape), chamber.facing);
    room.purpose = Some(planner.row(chamber.plan.purpose).id.clone());
    room.rolls = chamber.plan.rolls.into_iter().flatten().map(Roll::from).collect();
    room
}

fn link_rooms(site: &mut Site, floor: &Floor) {
    for passage in &floor.passages {
        let kind = if passage.secret { LinkKind::Secret } else { LinkKind::Passage };
        for (index, from) in passage.mouths.iter().enumerate() {
            for to in &passage.mouths[index + 1..] {
                let [from, to] = [from, to].map(|mouth| (floor.id(mouth.room), Some(mouth.at)));
                site.add_link(kind, from, to);
            }
        }
    }
}
