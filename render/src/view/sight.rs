//! Works out which rooms and cells a view may see.

use crate::View;
use crate::raster::{Raster, area};
use std::collections::{BTreeMap, BTreeSet};
use underdelve::site::{Level, RoomId, SiteKind};
use underdelve::{Cell, Site, Tile};

/// How many cells a party sees down a passage that it has not walked.
const GLIMPSE: usize = 2;

pub struct Sight {
    pub rooms: BTreeSet<RoomId>,
    /// By level id.
    pub cells: BTreeMap<u32, Raster<bool>>,
    pub frontier: Vec<(u32, Cell)>,
}

impl Sight {
    /// `hidden_ways` are the levels and cells from which hidden entrances were taken.
    pub fn of(site: &Site, view: View, hidden_ways: &[(u32, Cell)]) -> Self {
        let mut sight = Self::all_floors(site);
        if view != View::Vtt {
            sight = sight.reachable(site);
        }
        if view == View::Player && matches!(site.kind, SiteKind::Temple | SiteKind::Imported) {
            sight.hide_approaches(site, hidden_ways);
        }
        if view == View::Explored {
            sight = sight.entered(site);
        }
        sight
    }

    /// A hand-made map has dead ends that lead only to a secret, and would point to it.
    fn hide_approaches(&mut self, site: &Site, hidden_ways: &[(u32, Cell)]) {
        let ways = hidden_ways.iter().map(|&(level, cell)| (level, cell, true));
        let doors = site.doors.iter().filter(|door| door.secret && !door.found);
        let anchors: BTreeSet<_> =
            site.rooms.iter().filter_map(|room| Some((room.level, room.at?))).collect();
        for (id, start, in_room) in ways.chain(doors.map(|door| (door.level, door.at, false))) {
            let (Some(level), Some(seen)) = (site.level(id), self.cells.get_mut(&id)) else {
                continue;
            };
            let mut pending = if in_room { vec![start] } else { start.neighbours().to_vec() };
            while let Some(cell) = pending.pop() {
                let is_end = cell.neighbours().into_iter().filter(|&by| seen.get(by)).count() < 2;
                let can_go = level.tile(cell) == if in_room { Tile::Floor } else { Tile::Passage };
                if seen.get(cell) && is_end && can_go && !anchors.contains(&(id, cell)) {
                    seen.set(cell, false);
                    pending.extend(cell.neighbours());
                }
            }
        }
    }

    fn blind(site: &Site) -> Self {
        let cells = site.levels.iter().map(|level| (level.id, Raster::over(level))).collect();
        Self { rooms: BTreeSet::new(), cells, frontier: Vec::new() }
    }

    fn see(&mut self, level: u32, cell: Cell) {
        self.cells.entry(level).and_modify(|seen| seen.set(cell, true));
    }

    fn sees(&self, level: u32, cell: Cell) -> bool {
        self.cells[&level].get(cell)
    }

    fn all_floors(site: &Site) -> Self {
        let mut sight = Self::blind(site);
        sight.rooms = site.rooms.iter().map(|room| room.id).collect();
        for level in &site.levels {
            let is_open = |&cell: &Cell| !matches!(level.tile(cell), Tile::Rock | Tile::SecretDoor);
            area(level).cells().filter(is_open).for_each(|cell| sight.see(level.id, cell));
        }
        for door in site.doors.iter().filter(|door| door.found) {
            sight.see(door.level, door.at);
        }
        sight
    }

    /// What can be walked to from an entrance, or from the first room if there is none.
    fn reachable(self, site: &Site) -> Self {
        let mut sight = Self::blind(site);
        let rooms_at: BTreeMap<_, _> =
            site.rooms.iter().filter_map(|room| Some(((room.level, room.at?), room.id))).collect();
        let mut climbs: BTreeMap<RoomId, Vec<RoomId>> = BTreeMap::new();
        for link in &site.links {
            if link.kind.is_vertical() && link.kind.is_walkable() {
                climbs.entry(link.from).or_default().push(link.to);
                climbs.entry(link.to).or_default().push(link.from);
            }
        }
        let mut starts: Vec<RoomId> = site.entrances.iter().map(|way| way.room).collect();
        if starts.is_empty() {
            starts.extend(site.rooms.first().map(|room| room.id));
        }
        while let Some(start) = starts.pop() {
            let level = site[start].level;
            let mut pending = Vec::from_iter(site[start].at);
            while let Some(cell) = pending.pop() {
                if self.sees(level, cell) && !sight.sees(level, cell) {
                    sight.see(level, cell);
                    pending.extend(cell.neighbours());
                    if let Some(&room) = rooms_at.get(&(level, cell)) {
                        sight.rooms.insert(room);
                        starts.extend(climbs.get(&room).into_iter().flatten());
                    }
                }
            }
        }
        sight
    }

    /// The rooms entered, the passages between them, and the first steps of the others.
    fn entered(self, site: &Site) -> Self {
        let mut sight = Self::blind(site);
        sight.rooms = self.rooms.iter().copied().filter(|&room| site[room].entered).collect();
        for level in &site.levels {
            let mut owners: Raster<Option<RoomId>> = Raster::over(level);
            for room in
                sight.rooms.iter().map(|&id| &site[id]).filter(|room| room.level == level.id)
            {
                level.room_cells(room).into_iter().for_each(|cell| owners.set(cell, Some(room.id)));
            }
            let mut unvisited = self.cells[&level.id].clone();
            for cell in area(level).cells() {
                if owners.get(cell).is_some() {
                    sight.see(level.id, cell);
                }
                let passage = take_passage(level, cell, &mut unvisited);
                sight.look_along(level, &passage, &owners);
            }
        }
        sight
    }

    fn look_along(
        &mut self,
        level: &Level,
        passage: &BTreeSet<Cell>,
        owners: &Raster<Option<RoomId>>,
    ) {
        let rooms_by = |cell: Cell| cell.neighbours().into_iter().filter_map(|by| owners.get(by));
        let rooms: BTreeSet<RoomId> = passage.iter().flat_map(|&cell| rooms_by(cell)).collect();
        let is_walked = rooms.len() > 1;
        let mut shown: BTreeSet<Cell> = passage.clone();
        shown.retain(|&cell| is_walked || rooms_by(cell).next().is_some());
        for _ in 1..GLIMPSE {
            let clear = shown.iter().filter(|&&cell| level.tile(cell) == Tile::Passage);
            let further: Vec<Cell> = clear.flat_map(|cell| cell.neighbours()).collect();
            shown.extend(further.into_iter().filter(|cell| passage.contains(cell)));
        }
        let is_unseen = |cell: &Cell| {
            passage.contains(cell) && !shown.contains(cell)
                || level.tile(*cell).is_room() && owners.get(*cell).is_none()
        };
        let mut last_end: Option<Cell> = None;
        for &cell in &shown {
            self.see(level.id, cell);
            let is_end =
                level.tile(cell) == Tile::Passage && cell.neighbours().iter().any(is_unseen);
            let is_apart = |end: Cell| (end.x - cell.x).abs().max((end.y - cell.y).abs()) > 1;
            if is_end && last_end.is_none_or(is_apart) {
                self.frontier.push((level.id, cell));
                last_end = Some(cell);
            }
        }
    }
}

/// The patch of unvisited passage cells round a cell.
fn take_passage(level: &Level, start: Cell, unvisited: &mut Raster<bool>) -> BTreeSet<Cell> {
    let (mut patch, mut pending) = (BTreeSet::new(), vec![start]);
    while let Some(cell) = pending.pop() {
        if unvisited.get(cell) && level.tile(cell).is_passage() {
            unvisited.set(cell, false);
            patch.insert(cell);
            pending.extend(cell.neighbours());
        }
    }
    patch
}
