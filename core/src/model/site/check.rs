//! Checks a loaded site, so that nothing later need doubt an id, a cell or a size.

use super::{Content, Level, Room, RoomId};
use crate::base::error::quoted;
use crate::base::seed::MAX_EXACT;
use crate::base::{Cell, Error, Result, Tile};
use crate::model::Site;
use std::collections::BTreeSet;

const MAX_LEVELS: usize = 100;
pub(crate) const MAX_ROOMS: usize = 100_000;
const MAX_SIDE: u32 = 4_096;
/// Leaves room to count on without overflow.
const MAX_ID: u32 = u32::MAX / 2;

pub(crate) fn ensure(holds: bool, fault: impl FnOnce() -> String) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::save(fault())) }
}

pub(crate) fn check_counters(counters: &[(&str, u32)], most: u32) -> Result<()> {
    match counters.iter().find(|&&(_, count)| count > most) {
        Some((name, count)) => {
            Err(Error::action(format!("{name}: {count} is past the limit of {most}")))
        }
        None => Ok(()),
    }
}

/// Checks each item, naming its place in the JSON when it fails.
fn each<'a, T>(
    field: &str,
    items: &'a [T],
    mut check: impl FnMut(usize, &'a T) -> Result<()>,
) -> Result<()> {
    items.iter().enumerate().try_for_each(|(index, item)| {
        check(index, item).map_err(|error| error.at(format!("{field}[{index}]")))
    })
}

fn in_sequence(index: usize, id: u32) -> Result<()> {
    ensure(id as usize == index + 1, || format!("its id is {id}, but must be {}", index + 1))
}

impl Site {
    /// Actions are held to this too, so that none leaves a site that would not load.
    pub(crate) fn check_counters(&self) -> Result<()> {
        let counters = [
            ("last_content", self.last_content),
            ("last_feature", self.last_feature),
            ("last_member", self.last_member),
            ("ledger: actions", self.ledger.actions),
        ];
        check_counters(&counters, MAX_ID)
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.seed.check().map_err(|error| error.with_kind(crate::base::ErrorKind::Save))?;
        for (what, count, most) in
            [("levels", self.levels.len(), MAX_LEVELS), ("rooms", self.rooms.len(), MAX_ROOMS)]
        {
            ensure((1..=most).contains(&count), || {
                format!("it has {count} {what}; a site has from 1 to {most}")
            })?;
        }
        ensure((0..=MAX_EXACT).contains(&self.seconds), || {
            format!("seconds: {} must be from 0 to 2^53", self.seconds)
        })?;
        self.check_counters()?;
        each("levels", &self.levels, |index, level| {
            ensure(index == 0 || self.levels[index - 1].id < level.id, || {
                "level ids must rise from the top".into()
            })?;
            check_tiles(level)?;
            check_cells(self, level.id, level.stairs_down.as_slice())
        })?;
        let (mut labels, mut contents) = (BTreeSet::new(), BTreeSet::new());
        each("rooms", &self.rooms, |index, room| {
            in_sequence(index, room.id.0)?;
            ensure(labels.insert(&room.label), || {
                format!("the label {} is used twice", quoted(&room.label))
            })?;
            check_room(self, room)?;
            each("contents", &room.contents, |_, content| {
                let fresh =
                    (1..=self.last_content).contains(&content.id.0) && contents.insert(content.id);
                ensure(fresh, || {
                    format!("its id {} must be unique and from 1 to last_content", content.id)
                })?;
                check_content(self, room, content)
            })
        })?;
        each("carried", &self.carried, |_, content| {
            let fresh =
                (1..=self.last_content).contains(&content.id.0) && contents.insert(content.id);
            ensure(fresh, || {
                format!("its id {} must be unique and from 1 to last_content", content.id)
            })?;
            let is_in_hand = content.cells.is_empty() && content.holder.is_none();
            ensure(content.is_portable() && is_in_hand, || {
                "it must be a key or loose treasure, with no cells or holder".into()
            })?;
            check_content(self, &self.rooms[0], content)
        })?;
        check_members(self)?;
        self.creatures.values().try_for_each(|creature| check_terms(&creature.terms))?;
        let told = self.errand.iter().filter_map(|errand| errand.content);
        for id in told.chain(self.downfall.map(|downfall| downfall.content)) {
            ensure((1..=self.last_content).contains(&id.0), || {
                format!("the entry {id} of its errand or downfall must be from 1 to last_content")
            })?;
        }
        check_ways(self)?;
        check_keys(self)?;
        check_play(self)?;
        self.check_workings()?;
        self.check_story()?;
        each("features", &self.features, |_, feature| {
            ensure(feature.id.0 <= self.last_feature, || {
                format!("its id {} is above last_feature", feature.id)
            })?;
            check_cells(self, feature.level, &feature.cells)
        })?;
        each("inhabitants", &self.inhabitants, |_, inhabitant| {
            check_creature(self, &inhabitant.creature)
        })?;
        each("territories", &self.territories, |_, territory| {
            let mut rooms = territory.rooms.iter().chain([&territory.lair]);
            rooms.try_for_each(|&room| known_room(self, room).map(drop))?;
            check_creature(self, &territory.creature)
        })?;
        each("wandering", &self.wandering, |_, table| {
            table
                .rows
                .iter()
                .filter_map(|row| row.creature.as_ref())
                .try_for_each(|id| check_creature(self, id))
        })
    }
}

pub(super) fn check_terms(terms: &[crate::kinds::Term]) -> Result<()> {
    const MOST: usize = crate::kinds::term::MAX_TERMS;
    ensure(terms.len() <= MOST, || format!("terms: it is over the limit of {MOST}"))
}

fn check_tiles(level: &Level) -> Result<()> {
    let Level { width, height, .. } = *level;
    ensure(width.max(height) <= MAX_SIDE, || {
        format!("it claims {width} by {height} cells; a side is at most {MAX_SIDE}")
    })?;
    ensure(level.tiles.len() == height as usize, || {
        format!("it has {} rows of tiles, but a height of {height}", level.tiles.len())
    })?;
    each("tiles", &level.tiles, |_, row| {
        if let Some(odd) =
            row.chars().find(|&tile| u8::try_from(tile).ok().and_then(Tile::from_byte).is_none())
        {
            return Err(Error::save(format!(
                "{odd:?} is not a tile; the tiles are # . ~ < > , + S"
            )));
        }
        ensure(row.len() == width as usize, || {
            format!("it has {} tiles, but the width is {width}", row.len())
        })
    })
}

fn check_room(site: &Site, room: &Room) -> Result<()> {
    let level = known_level(site, room.level)?;
    let (Some(at), Some(bounds)) = (room.at, room.bounds) else {
        let unmapped = level.tiles.is_empty() && room.at.is_none() && room.bounds.is_none();
        return ensure(unmapped, || {
            "a room has \"at\" and \"bounds\" exactly when its level has tiles".into()
        });
    };
    let fits = |start: i32, length: i32, side: u32| {
        start >= 0 && length > 0 && i64::from(start) + i64::from(length) <= i64::from(side)
    };
    let inside =
        fits(bounds.x, bounds.width, level.width) && fits(bounds.y, bounds.height, level.height);
    ensure(inside, || format!("its bounds {:?} leave the map", <[i32; 4]>::from(bounds)))?;
    ensure(bounds.contains(at) && level.tile(at).is_room(), || {
        format!("at: [{}, {}] must be a room tile inside its bounds", at.x, at.y)
    })
}

fn check_content(site: &Site, room: &Room, content: &Content) -> Result<()> {
    check_cells(site, room.level, &content.cells)?;
    check_terms(&content.terms)?;
    content.group().into_iter().try_for_each(|id| site.check_group(id))?;
    content.special().into_iter().try_for_each(|special| site.check_special(special))?;
    content.items().iter().try_for_each(|item| check_terms(&item.terms))?;
    content.creature().iter().try_for_each(|id| check_creature(site, id))?;
    let blocks_a_way = match content.blocks() {
        Some(super::Blockage::Link(id)) => (1..=site.links.len()).contains(&(id.0 as usize)),
        Some(super::Blockage::Entrance(place)) => (place as usize) < site.entrances.len(),
        None => true,
    };
    ensure(blocks_a_way, || "it blocks a link or entrance that is not there".into())?;
    let is_diggable = content.dig_turns.is_some() || content.blocks().is_some();
    let lasts = !matches!(
        content.category(),
        crate::kinds::Category::Monster | crate::kinds::Category::Corpse
    );
    ensure(lasts || !is_diggable, || "a creature has no \"dig_turns\" or \"blocks\"".into())?;
    content
        .trap()
        .and_then(|trap| trap.to_room)
        .into_iter()
        .try_for_each(|id| known_room(site, id).map(drop))?;
    ensure(
        content.opens().is_none_or(|door| (1..=site.doors.len()).contains(&(door.0 as usize))),
        || "\"opens\" must be the id of a door".into(),
    )?;
    let mut values =
        content.items().iter().filter_map(|item| item.value_cp).chain(content.value_cp());
    ensure(values.all(|value| (0..=MAX_EXACT).contains(&value)), || {
        "value_cp must be from 0 to 2^53".into()
    })?;
    content
        .rising()
        .iter()
        .filter_map(|rising| rising.tribe.as_ref())
        .try_for_each(|id| check_creature(site, id))?;
    if matches!(
        content.category(),
        crate::kinds::Category::Monster | crate::kinds::Category::Corpse
    ) {
        let count = content.hp().len();
        ensure(count > 0, || "its count must be 1 or more".into())?;
        ensure(room.at.is_none() || content.cells.len() == count, || {
            format!("its {count} creatures need one cell each")
        })?;
    }
    Ok(())
}

fn check_members(site: &Site) -> Result<()> {
    let mut seen = BTreeSet::new();
    each("rooms", &site.rooms, |_, room| {
        let here: BTreeSet<_> = room.contents.iter().flat_map(Content::members).collect();
        each("contents", &room.contents, |_, content| {
            let is_held = |holder| content.is_portable() && here.contains(&holder);
            ensure(content.holder.is_none_or(is_held), || {
                "only a key or loose treasure has a holder, who must be in its room".into()
            })?;
            let Some(group) = content.monsters() else { return Ok(()) };
            let mut ids = group.members.iter();
            let fresh = ids.all(|id| (1..=site.last_member).contains(&id.0) && seen.insert(id));
            ensure(fresh && group.members.len() == group.hp.len(), || {
                "members: each creature needs its own id, from 1 to last_member".into()
            })?;
            let full = group.full_hp();
            let is_hurt = full.iter().zip(&group.hp).all(|(full, now)| now <= full);
            ensure(is_hurt && full.len() == group.hp.len(), || {
                "max_hp: each creature needs one, no lower than its hp".into()
            })
        })
    })
}

fn check_keys(site: &Site) -> Result<()> {
    let entries = site.contents().map(|(_, content)| content).chain(&site.carried);
    let keys: BTreeSet<_> = entries.filter(|it| it.opens().is_some()).map(|it| it.id).collect();
    each("doors", &site.doors, |_, door| {
        ensure(door.key.is_none_or(|key| keys.contains(&key)), || {
            "\"key\" must be the id of a key, in a room or carried".into()
        })
    })
}

fn check_play(site: &Site) -> Result<()> {
    site.settings
        .spawn
        .check()
        .map_err(|error| error.with_kind(crate::base::ErrorKind::Save).at("settings"))?;
    ensure(site.ledger.party_size.is_none_or(|size| (1..=1_000).contains(&size)), || {
        "ledger: party_size must be from 1 to 1,000".into()
    })?;
    site.ledger.party.iter().try_for_each(|&room| known_room(site, room).map(drop))?;
    let entries = site
        .contents()
        .flat_map(|(_, content)| [content.since(), content.rising().map(|rising| rising.at)]);
    let mut times = site
        .rooms
        .iter()
        .map(|room| room.cleared_at)
        .chain(entries)
        .flatten()
        .chain(site.ledger.region_rolls.iter().map(|&(_, time)| time));
    ensure(times.all(|time| (-MAX_EXACT..=MAX_EXACT).contains(&time)), || {
        "a time must be within 2^53 seconds of the start".into()
    })?;
    site.creatures.iter().try_for_each(|(id, creature)| {
        ensure(creature.hp.is_none_or(|hp| hp > 0), || {
            format!("the creature {} needs 1 or more hit points", quoted(id))
        })
    })
}

fn check_ways(site: &Site) -> Result<()> {
    let check_end = |room: RoomId, at: Option<Cell>| {
        check_cells(site, known_room(site, room)?.level, at.as_slice())
    };
    each("entrances", &site.entrances, |_, entrance| check_end(entrance.room, entrance.at))?;
    each("links", &site.links, |index, link| {
        in_sequence(index, link.id.0)?;
        check_end(link.from, link.from_at)?;
        check_end(link.to, link.to_at)
    })?;
    each("doors", &site.doors, |index, door| {
        in_sequence(index, door.id.0)?;
        ensure(known_room(site, door.room)?.level == door.level, || {
            "it must be on its room's level".into()
        })?;
        door.key_room.map(|room| known_room(site, room)).transpose()?;
        check_end(door.room, Some(door.at))
    })
}

fn check_cells(site: &Site, level: u32, cells: &[Cell]) -> Result<()> {
    let level = known_level(site, level)?;
    cells.iter().try_for_each(|cell| {
        let inside = (cell.x as u32) < level.width && (cell.y as u32) < level.height;
        ensure(inside, || {
            format!(
                "the cell [{}, {}] is off the {} by {} map",
                cell.x, cell.y, level.width, level.height
            )
        })
    })
}

pub(super) fn check_creature(site: &Site, id: &str) -> Result<()> {
    ensure(site.creatures.contains_key(id), || {
        format!("the creature {} is not in \"creatures\"", quoted(id))
    })
}

pub(super) fn known_room(site: &Site, id: RoomId) -> Result<&Room> {
    site.room(id).ok_or_else(|| {
        Error::save(format!("there is no room {id}; ids run from 1 to {}", site.rooms.len()))
    })
}

fn known_level(site: &Site, id: u32) -> Result<&Level> {
    site.level(id).ok_or_else(|| Error::save(format!("there is no level {id}")))
}
