//! Reads a hand-made site: a TOML file with a text map for each level, and a key.

mod map;
mod parts;
mod passages;
pub(super) mod prefab;
mod rooms;
mod spec;
mod stairs;
#[cfg(test)]
mod tests;

use super::draft::{Draft, paragraph, title};
use super::key::cells;
use super::monsters::Given;
use crate::base::dice::Dice;
use crate::base::error::{one_line, quoted, within};
use crate::base::reading::{Scalar, line_at};
use crate::base::tabular::place;
use crate::base::{Error, Result, Source};

use crate::kinds::creature::creature_id;
use crate::model::Site;
use crate::model::site::{Content, RoomId};
use crate::model::site::{ContentKind, Trap};
use crate::phrase::{Stats, amount};
use spec::{MonsterSpec, RoomSpec, SiteSpec, TrapSpec};
use std::collections::BTreeSet;
use toml::Spanned;

/// Tells where things are in the file.
#[derive(Clone, Copy)]
struct File<'a> {
    source: &'a Source,
    text: &'a str,
}

impl File<'_> {
    /// Reads one item, and puts its line before any fault.
    fn with<T, R>(self, item: &Spanned<T>, read: impl FnOnce(&T) -> Result<R>) -> Result<R> {
        read(item.get_ref())
            .map_err(|error| error.at(place(self.source, line_at(self.text, item.span().start))))
    }
}

pub(super) fn is_one(source: &Source, text: &str) -> bool {
    source.name.to_lowercase().ends_with(".toml")
        || (!source.name.contains('.') && text.lines().any(|line| line.trim() == "[[levels]]"))
}

pub(super) fn read(source: &Source, text: &str, draft: &mut Draft) -> Result<()> {
    read_maps(source, text, draft, |_| ())?;
    note_unreached(draft);
    Ok(())
}

/// `alter` sees each map once its rooms are known, before its passages are read.
fn read_maps(
    source: &Source,
    text: &str,
    draft: &mut Draft,
    mut alter: impl FnMut(&mut map::Map<'_>),
) -> Result<()> {
    let file = File { source, text };
    let spec: SiteSpec = crate::base::reading::from_toml(text)
        .map_err(|fault| Error::table(fault.message).at(place(source, fault.line)))?;
    within("the number of levels", spec.levels.len(), 1..=100)
        .map_err(|error| error.at(&source.name))?;
    if let Some(name) = &spec.name {
        draft.site.name =
            file.with(name, |name| one_line("name", name, 200).map(|()| name.clone()))?;
    }
    if let Some(description) = &spec.description {
        draft.site.description = file.with(description, |text| paragraph("description", text))?;
    }
    draft.site.settings.restock_as = spec.restock_as;
    draft
        .define(&spec.creatures.iter().map(|(id, kind)| (creature_id(id), kind.clone())).collect());
    for room in &spec.rooms {
        file.with(room, |room| describe(draft, room))?;
    }

    let legend = map::legend(file, &spec.legend)?;
    let mut maps = Vec::new();
    for (level, id) in spec.levels.iter().zip(1..) {
        let mut map = map::Map::read(file, level, id, &legend, draft)?;
        rooms::mark_out(&mut map, draft)?;
        alter(&mut map);
        passages::join(&map, draft)?;
        draft.site.levels.push(file.with(&level.map, |_| map.level(level))?);
        maps.push(map);
    }
    let keyed = || spec.rooms.iter().zip((1..).map(RoomId));
    if let Some((room, id)) = keyed().find(|&(_, id)| draft.site[id].at.is_none()) {
        let fault = format!(
            "room {} is not on the map; write its label on its floor",
            quoted(&draft.site[id].label)
        );
        return file.with(room, |_| Err(Error::table(fault)));
    }
    stairs::join(file, &maps, &spec.rooms, draft)?;
    keyed().try_for_each(|(room, id)| stock(file, draft, id, room.get_ref()))
}

fn keyed_room(draft: &Draft, field: &str, label: &Scalar) -> Result<RoomId> {
    let fault =
        || Error::table(format!("{field}: there is no room {} in the key", quoted(&label.0)));
    draft.find(label.0.trim()).ok_or_else(fault)
}

fn dice(field: &str, typed: &Scalar) -> Result<Dice> {
    typed.0.parse::<Dice>().map_err(|error| error.at(field))
}

fn describe(draft: &mut Draft, spec: &RoomSpec) -> Result<()> {
    let id = draft.add_room(spec.room.0.trim(), 1)?;
    let room = &mut draft.site[id];
    room.name = title("name", &spec.name)?;
    room.text = paragraph("description", &spec.description)?;
    room.note = paragraph("notes", &spec.notes)?;
    room.region = spec.region.as_deref().map(|region| title("region", region)).transpose()?;
    room.shrine = spec.shrine;
    Ok(())
}

fn stock(file: File<'_>, draft: &mut Draft, room: RoomId, spec: &RoomSpec) -> Result<()> {
    for door in &spec.doors {
        file.with(door, |door| passages::fit_door(draft, room, door))?;
    }
    for monsters in &spec.monsters {
        file.with(monsters, |monsters| add_monsters(draft, room, monsters))?;
    }
    for trap in &spec.traps {
        file.with(trap, |trap| add_trap(draft, room, trap))?;
    }
    for treasure in &spec.treasure {
        file.with(treasure, |text| draft.add_treasure(room, &paragraph("treasure", text)?))?;
    }
    spec.workings
        .iter()
        .try_for_each(|working| file.with(working, |working| parts::add(draft, room, working)))
}

fn add_monsters(draft: &mut Draft, room: RoomId, spec: &MonsterSpec) -> Result<()> {
    let MonsterSpec { hd, order, intelligent, .. } = *spec;
    one_line("monster", &spec.monster, 2_000)?;
    let given = Given {
        count: spec.count.as_ref().map(|count| cells::count(&count.0)).transpose()?,
        stats: Stats { hd, order, intelligent, hp: Vec::from_iter(spec.hp), ..Stats::default() },
        original: spec.original.map(u32::from),
        text: paragraph("text", &spec.text)?,
    };
    let mut bands = draft.bands(room, spec.monster.trim(), &given);
    for band in bands.iter_mut() {
        // One is what a blank `count` means here, so it is no guess.
        band.count = band.count.take().or_else(|| amount("1").filter(|_| band.stats.hp.len() < 2));
        draft.introduce(band)?;
        // This form is ours, so a name that is no creature's is a slip of the pen.
        if band.kind(draft.names()).is_none() {
            let fault = draft.names().unknown(&band.noun);
            return Err(Error::table(format!("{fault} (a new kind needs \"hd\")")));
        }
    }
    draft.add_bands(room, &bands, &given)
}

fn add_trap(draft: &mut Draft, room: RoomId, spec: &TrapSpec) -> Result<()> {
    let damage = spec.damage.as_ref().map(|damage| dice("damage", damage)).transpose()?;
    let save = spec.save.as_deref().map(|save| title("save", save)).transpose()?;
    let mut text = paragraph("text", &spec.text)?;
    text.extend(damage.iter().map(|damage| format!(" Damage: {damage}.")));
    text.extend(save.iter().map(|save| format!(" Save: {save}.")));
    let damage = damage.map(|damage| damage.to_string());
    let trap = Content {
        kind: ContentKind::Trap(Trap { damage, ..Trap::default() }),
        text,
        save,
        ..Content::default()
    };
    let mut rng = draft.rng(room);
    draft.site.put(room, trap, &mut rng).map(drop)
}

fn note_unreached(draft: &mut Draft) {
    let mut starts = Vec::from_iter(draft.site.entrances.iter().map(|entrance| entrance.room));
    if starts.is_empty() {
        starts.push(RoomId(1));
        draft.assume(
            Some(RoomId(1)),
            "the map has no < for an entrance, so the players' map starts here",
        );
    }
    for room in unreached(&draft.site, starts) {
        draft.assume(Some(room), "no way leads here from an entrance, which was taken to be meant");
    }
}

/// The rooms that no way leads to from any of those `waiting`.
fn unreached(site: &Site, mut waiting: Vec<RoomId>) -> impl Iterator<Item = RoomId> + use<> {
    let mut beside = vec![Vec::new(); site.rooms.len() + 1];
    for link in site.links.iter().filter(|link| link.kind.is_walkable()) {
        beside[link.from.0 as usize].push(link.to);
        beside[link.to.0 as usize].push(link.from);
    }
    let mut reached = BTreeSet::new();
    while let Some(room) = waiting.pop() {
        if reached.insert(room) {
            waiting.extend(&beside[room.0 as usize]);
        }
    }
    (1..beside.len() as u32).map(RoomId).filter(move |room| !reached.contains(room))
}
