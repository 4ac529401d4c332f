//! Makes the copy of a site that a view may see. Everything is then drawn and written from that
//! copy alone, so no secret can change a byte of the result.

mod entrances;
mod sight;

use crate::options::refusal;
use crate::raster::{Raster, area, bounds, grown};
use crate::{RenderOptions, View};
use sight::Sight;
use std::borrow::Cow;
use underdelve::site::{DoorState, Level, LinkKind, Lock, Recap, Room, RoomId, Symbol};
use underdelve::{Cell, Result, Seed, Site, Tile};

/// A site as one view knows it.
pub struct Known<'a> {
    pub site: Cow<'a, Site>,
    pub view: View,
    /// The one level that was asked for.
    pub only: Option<u32>,
    /// The one level that has more than its heading.
    pub open_at: Option<u32>,
    /// The levels and cells where a passage runs on into the unexplored.
    pub frontier: Vec<(u32, Cell)>,
    /// The party's last visit, in the views that show play.
    pub recap: Option<Recap>,
    /// Whether doorways are drawn empty.
    pub hide_doors: bool,
    has_map: bool,
}

impl<'a> Known<'a> {
    pub fn new(site: &'a Site, options: &RenderOptions) -> Result<Self> {
        let mut known = Self::uncropped(site, options)?;
        // A tabletop needs the true cells. Anyone else could tell from them what was cut away.
        if !matches!(known.view, View::Gm | View::Vtt) {
            (0..known.site.levels.len()).for_each(|index| known.crop(index));
        }
        Ok(known)
    }

    pub fn uncropped(site: &'a Site, options: &RenderOptions) -> Result<Self> {
        if let Some(id) = options.level.filter(|&id| site.level(id).is_none()) {
            let ids: Vec<_> = site.levels.iter().map(|level| level.id.to_string()).collect();
            let ids = ids.join(", ");
            return Err(refusal(format!("level: there is no level {id}; the levels are {ids}")));
        }
        let (view, only, open_at) = (options.view, options.level, options.open_at);
        let has_map = site.levels.iter().any(|level| !level.tiles.is_empty());
        let recap =
            matches!(view, View::Gm | View::Explored).then(|| site.recap(&Default::default()));
        let recap = recap.transpose()?.filter(|recap| recap.day.is_some());
        let mut known = Self {
            site: Cow::Borrowed(site),
            view,
            only,
            open_at,
            frontier: Vec::new(),
            recap,
            hide_doors: options.hide_doors,
            has_map,
        };
        if view != View::Gm {
            let copy = known.site.to_mut();
            let hidden_ways = entrances::forget_the_unfound(copy);
            let sight = Sight::of(copy, view, &hidden_ways);
            forget_the_key(copy);
            forget_the_unseen(copy, &sight);
            known.frontier = sight.frontier;
        }
        Ok(known)
    }

    /// The levels to show.
    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.site.levels.iter().filter(|level| self.only.is_none_or(|id| id == level.id))
    }

    pub fn rooms_on(&self, level: &Level) -> impl Iterator<Item = &Room> {
        let id = level.id;
        self.site.rooms.iter().filter(move |room| room.level == id)
    }

    /// The line under the title. It gives players no seed, which would remake the secrets.
    pub fn subtitle(&self) -> String {
        match self.view {
            View::Gm if self.site.kind == underdelve::site::SiteKind::Imported => {
                format!("Imported into Underdelve, seed {}", self.site.seed.as_str())
            }
            View::Gm => format!("Underdelve {}, seed {}", self.site.kind, self.site.seed.as_str()),
            _ if !self.has_map => "There is no map".into(),
            _ if self.levels().next().is_none() => "Nothing has been explored yet".into(),
            View::Explored => "As far as it is explored".into(),
            _ => "Players' map".into(),
        }
    }

    /// Cuts a level down to what is left of it, and moves everything on it to match.
    fn crop(&mut self, index: usize) {
        let site = self.site.to_mut();
        let level = &mut site.levels[index];
        let open = area(level).cells().filter(|&cell| level.tile(cell) != Tile::Rock);
        let Some(kept) = bounds(open).map(|open| grown(open, 2)) else { return };
        let row = |y| {
            (kept.x..kept.x + kept.width).map(|x| level.tile(Cell::new(x, y)).as_char()).collect()
        };
        level.tiles = (kept.y..kept.y + kept.height).map(row).collect();
        (level.width, level.height) = (kept.width as u32, kept.height as u32);

        let id = level.id;
        let here: Vec<bool> = site.rooms.iter().map(|room| room.level == id).collect();
        let is_here = |room: RoomId| here[room.0 as usize - 1];
        let mut cells = Vec::from_iter(&mut level.stairs_down);
        for room in site.rooms.iter_mut().filter(|room| room.level == id) {
            cells.extend(&mut room.at);
            if let Some(bounds) = &mut room.bounds {
                (bounds.x, bounds.y) = (bounds.x - kept.x, bounds.y - kept.y);
            }
        }
        for link in &mut site.links {
            cells.extend(link.from_at.as_mut().filter(|_| is_here(link.from)));
            cells.extend(link.to_at.as_mut().filter(|_| is_here(link.to)));
        }
        let entrances = site.entrances.iter_mut().filter(|entrance| is_here(entrance.room));
        cells.extend(entrances.flat_map(|entrance| &mut entrance.at));
        cells
            .extend(site.doors.iter_mut().filter(|door| door.level == id).map(|door| &mut door.at));
        let features = site.features.iter_mut().filter(|feature| feature.level == id);
        cells.extend(features.flat_map(|feature| &mut feature.cells));
        cells.extend(self.frontier.iter_mut().filter(|end| end.0 == id).map(|end| &mut end.1));
        for cell in cells {
            *cell = Cell::new(cell.x - kept.x, cell.y - kept.y);
        }
    }
}

fn forget_the_key(site: &mut Site) {
    site.seed = Seed::default();
    site.options.clear();
    site.description.clear();
    (site.errand, site.downfall) = (None, None);
    (site.lore, site.goal) = (None, None);
    site.rumours.clear();
    site.rolls.clear();
    site.inhabitants.clear();
    site.territories.clear();
    site.wandering.clear();
    site.history.clear();
    site.assumptions.clear();
    site.workings.clear();
    site.creatures.clear();
    site.carried.clear();
    site.data = None;
    for room in &mut site.rooms {
        for text in [&mut room.label, &mut room.name, &mut room.text, &mut room.note] {
            text.clear();
        }
        room.purpose = None;
        room.contents.clear();
        room.columns.clear();
        room.rolls.clear();
        (room.changed, room.data) = (false, None);
    }
    site.links.iter_mut().for_each(|link| link.remark.clear());
    for door in &mut site.doors {
        (door.lock, door.dc, door.key_room, door.bar_side) = (Lock::Unlocked, None, None, None);
        door.key = None;
        // Players see that a door is shut, and not what holds it.
        if door.state.is_fastened() {
            door.state = DoorState::Shut;
        }
        door.text.clear();
        door.rolls.clear();
    }
}

fn forget_the_unseen(site: &mut Site, sight: &Sight) {
    for level in &mut site.levels {
        wall_up(level, &sight.cells[&level.id]);
    }
    site.doors.retain(|door| sight.cells[&door.level].get(door.at));
    for feature in &mut site.features {
        let seen = &sight.cells[&feature.level];
        let is_between_seen =
            |cell: Cell| cell.neighbours().into_iter().filter(|&cell| seen.get(cell)).count() > 1;
        let in_wall = feature.kind == Symbol::Window;
        feature.cells.retain(|&cell| seen.get(cell) || in_wall && is_between_seen(cell));
    }
    site.features.retain(|feature| !feature.cells.is_empty());

    let rooms = &site.rooms;
    site.entrances.retain(|way| {
        let level = rooms[way.room.0 as usize - 1].level;
        way.at.is_none_or(|at| sight.cells[&level].get(at))
    });

    // A gap in the ids would betray a room, so those that are left are numbered afresh.
    site.rooms.retain(|room| sight.rooms.contains(&room.id));
    let old_ids: Vec<RoomId> = site.rooms.iter().map(|room| room.id).collect();
    let renumber = |id: &mut RoomId| {
        old_ids.binary_search(id).map(|index| *id = RoomId(index as u32 + 1)).is_ok()
    };
    site.rooms.retain_mut(|room| renumber(&mut room.id));
    // The door into an unseen room is known only from its near side, so it belongs to no room.
    for door in &mut site.doors {
        if !renumber(&mut door.room) {
            door.room = RoomId::default();
        }
    }
    site.entrances.retain_mut(|entrance| renumber(&mut entrance.room));
    site.links.retain_mut(|link| {
        !matches!(link.kind, LinkKind::Fall | LinkKind::Secret)
            && renumber(&mut link.from)
            && renumber(&mut link.to)
    });
    site.levels.retain(|level| site.rooms.iter().any(|room| room.level == level.id));
}

fn wall_up(level: &mut Level, seen: &Raster<bool>) {
    let shown = |cell: Cell| if seen.get(cell) { level.tile(cell) } else { Tile::Rock }.as_char();
    let row = |y| (0..level.width as i32).map(|x| shown(Cell::new(x, y))).collect();
    level.tiles = (0..level.height as i32).map(row).collect();
}
