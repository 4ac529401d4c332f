//! Names a group and its leader.

use super::teller::{About, Teller, table_for};
use crate::base::rng::Key;
use crate::base::{Error, Result};
use crate::kinds::{Creature, Intelligence, Order};
use crate::model::Site;
use crate::model::site::{Content, ContentId, GroupId, Role, RoomId, RoomKind, Territory};

/// How many errands a group's wanderers have.
const ERRANDS: u32 = 2;

/// Records a group, with its name and errands. It has no leader, want or relations yet.
pub(crate) fn found(
    site: &mut Site,
    teller: &mut Teller<'_>,
    entries: &[(RoomId, ContentId)],
    key: Key,
) -> Result<GroupId> {
    let id = GroupId(site.territories.len() as u32 + 1);
    let mut held = Vec::new();
    for &(room, entry) in entries {
        let is_lair = site[room].kind == RoomKind::Lair;
        let content = site[room].contents.iter_mut().find(|content| content.id == entry);
        if let Some(monsters) = content.and_then(Content::monsters_mut) {
            monsters.group = Some(id);
            held.push((is_lair, monsters.hp.len(), room, monsters.creature.clone()));
        }
    }
    let none = || Error::action("a group needs living creatures");
    let (.., lair, kind) = held.iter().max().cloned().ok_or_else(none)?;
    let (creature, several) = (&site.creatures[&kind], held.len() > 1 || held[0].1 > 1);
    let noun = if several { creature.plural_name() } else { creature.name.clone() };
    let facts = [("name", noun.as_str())];
    let about = About::new(&facts).creatures(creature, several);
    let names = table_for(creature, "name");
    let is_usual = several || teller.tables.prefers(&names, &mut key.rng());
    let errands = table_for(creature, "errand");
    let errands = (0..ERRANDS).map(|errand| teller.say(&errands, about, key.index(errand)));
    let errands = errands.collect::<Result<_>>()?;
    let mut rooms = Vec::from_iter(held.iter().map(|&(_, _, room, _)| room));
    rooms.sort();
    rooms.dedup();
    site.territories.push(Territory {
        id,
        name: teller.name(if is_usual { &names } else { "dungeon.lone.name" }, about, key)?,
        creature: kind,
        lair,
        rooms,
        errands,
        ..Territory::default()
    });
    Ok(id)
}

/// The table of own names for a creature.
pub(crate) fn names_for(creature: &Creature) -> &'static str {
    match creature.intelligence {
        Intelligence::Mindless => "names.mindless",
        Intelligence::Intelligent if creature.order == Order::Humanoid => "names.brute",
        Intelligence::Intelligent => "names.villain",
        _ => "names.beast",
    }
}

/// Makes the first creature of one of a group's entries its leader, in the lair if it can. The
/// words of an entry up to the id `authored` are an author's, and stay as they are.
pub(crate) fn crown(
    site: &mut Site,
    teller: &mut Teller<'_>,
    id: GroupId,
    authored: ContentId,
    key: Key,
) -> Result<Option<(RoomId, String)>> {
    let group = &site[id];
    let entries = group.rooms.iter().flat_map(|&room| {
        site[room].contents.iter().enumerate().map(move |(place, content)| (room, place, content))
    });
    let best = entries.filter(|(.., it)| it.group() == Some(id)).max_by_key(|&(room, _, it)| {
        let is_free = it.role() != Some(Role::Shaman);
        (is_free, it.name().is_some(), it.id > authored, room == group.lair, it.size())
    });
    let Some((room, place, content)) = best else { return Ok(None) };
    let Some(creature) = site.kind_of(content) else { return Ok(None) };
    let name = match content.name() {
        Some(name) => name.to_string(),
        None => teller.name(names_for(creature), About::default(), key)?,
    };
    let about = About::default().creatures(creature, false);
    let manner = teller.say(&table_for(creature, "leader"), about, key)?;
    let is_told = content.id <= authored || content.text.contains(&name);
    let lead = if content.size() == 1 { "This is" } else { "Their leader is" };

    let content = &mut site[room].contents[place];
    if !is_told {
        content.text += &format!(" {lead} {name}, who {manner}.");
    }
    let entry = content.id;
    if let Some(monsters) = content.monsters_mut() {
        (monsters.name, monsters.role) = (Some(name.clone()), Some(Role::Leader));
        // Until they have ids, the toughest can be put first.
        if monsters.members.is_empty() {
            let toughest = (0..monsters.hp.len()).max_by_key(|&place| monsters.hp[place]);
            monsters.hp.swap(0, toughest.unwrap_or(0));
        }
    }
    (site[id].leader, site[id].lair) = (Some(entry), room);
    Ok(Some((room, name)))
}
