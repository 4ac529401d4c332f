//! Reads what a site's rooms hold.

use super::boundary::{Failure, Outcome, emptied, fill, guard, lent, nth, text};
use super::document::{Loans, site_of, ud_document};
use super::error::{ud_error, ud_status};
use super::kinds::*;
use super::lender::Lender;
use super::records::ud_cell;
use crate::base::error::unknown;
use crate::kinds::Creature;
use crate::model::Site;
use crate::model::site::{Content, ContentId};
use std::ffi::c_char;

/// One entry in a room: scenery, a trap, a group of monsters or corpses, a treasure or a way out.
#[repr(C)]
pub struct ud_content {
    pub struct_size: usize,
    /// Its sentences in the key.
    pub text: *const c_char,
    /// The id of the table row that made it.
    pub row: *const c_char,
    /// The id of the monsters' kind, for `ud_site_find_creature`.
    pub creature: *const c_char,
    /// The own name of a fallen character, or of the first of the monsters.
    pub name: *const c_char,
    /// A trap's damage dice.
    pub damage: *const c_char,
    /// The saving throw that a trap allows.
    pub save: *const c_char,
    /// The hit points of each of `hp_count` creatures, in the order of the cells. NULL if none.
    pub hp: *const u32,
    pub hp_count: usize,
    pub cell_count: usize,
    pub item_count: usize,
    /// The total worth of its priced pieces, in copper.
    pub value_cp: i64,
    /// Unique in the site, and never reused.
    pub id: u32,
    pub kind: ud_content_kind,
    /// How it is drawn.
    pub symbol: ud_symbol,
    pub effect: ud_effect,
    /// The number of creatures or of pieces of treasure.
    pub count: u32,
    /// The ten-minute turns that free a treasure from the rock, or 0 if it is loose.
    pub dig_turns: u32,
    /// The number of encumbering items that a treasure counts as.
    pub encumbrance: u32,
    /// The hours that one worker needs to clear a collapse.
    pub man_hours: u32,
    /// The id of the room that a falling floor drops into, or 0.
    pub to_room: u32,
    /// The id of the door that a key unlocks, or 0.
    pub opens: u32,
    /// How play brought it here. What the generator placed has none.
    pub origin: ud_origin,
    /// The standing of the first of the monsters.
    pub role: ud_role,
    /// Whether blackdamp kills.
    pub lethal: bool,
    /// Whether a trap has gone off.
    pub sprung: bool,
    /// Whether the monsters are asleep.
    pub asleep: bool,
    /// The id of each of `hp_count` monsters. NULL for any other entry.
    pub members: *const u32,
    /// The hit points of each of `hp_count` monsters when unhurt. NULL for any other entry.
    pub max_hp: *const u32,
    /// Its place in its room, for `ud_site_content_cell` and `ud_site_content_item`.
    pub index: usize,
    /// The id of its room, or 0 if the party carries it.
    pub room: u32,
    /// The id of the monster that carries it, or 0.
    pub holder: u32,
}

/// One piece of a treasure, or several that are alike.
#[repr(C)]
pub struct ud_item {
    pub struct_size: usize,
    /// Its name in the singular.
    pub name: *const c_char,
    /// Their total worth in copper, or 0 if they are not `priced`.
    pub value_cp: i64,
    pub count: u32,
    pub coin: ud_coin,
    pub priced: bool,
}

/// The statistics of a kind of creature.
#[repr(C)]
pub struct ud_creature {
    pub struct_size: usize,
    pub id: *const c_char,
    pub name: *const c_char,
    pub plural: *const c_char,
    pub attacks: *const c_char,
    pub special: *const c_char,
    /// All of its statistics on one line, as a key prints them.
    pub stat_line: *const c_char,
    /// Its eight-sided hit dice. 0 is half a die.
    pub hit_dice: u32,
    /// The hit points added to their roll.
    pub hit_bonus: i32,
    /// The number of its special abilities.
    pub stars: u32,
    /// Its descending armour class. The ascending one is 19 minus this.
    pub ac: i32,
    /// The feet that it moves in a turn.
    pub movement: u32,
    /// From 2 to 12.
    pub morale: u32,
    pub order: ud_order,
    pub intelligence: ud_intelligence,
    pub undead: bool,
    /// Whether it is undead or a construct.
    pub unliving: bool,
    /// Whether its victims rise as more of its kind.
    pub breeds: bool,
    /// Whether it is the size of an ogre or more.
    pub large: bool,
}

fn content_at(site: &Site, room_id: u32, index: usize) -> Outcome<&Content> {
    if room_id == 0 {
        return nth("carried entries", &site.carried, index);
    }
    let room =
        site.find_room(&room_id.into()).map_err(|fault| Failure::range(fault.to_string()))?;
    nth("contents", &site[room].contents, index)
}

fn creature_record(id: &str, creature: &Creature, strings: &Lender) -> ud_creature {
    ud_creature {
        struct_size: 0,
        id: strings.lend(id),
        plural: strings.lend(&creature.plural_name()),
        stat_line: strings.lend(&creature.stat_line()),
        hit_dice: creature.hd.dice,
        hit_bonus: creature.hd.bonus,
        stars: creature.hd.stars,
        name: strings.lend(&creature.name),
        attacks: strings.lend(&creature.attacks),
        special: strings.optional(&creature.special),
        ac: creature.ac,
        movement: creature.movement,
        morale: creature.morale,
        order: named(creature.order.name()),
        intelligence: named(creature.intelligence.name()),
        undead: creature.undead,
        unliving: creature.unliving,
        breeds: creature.breeds,
        large: creature.large,
    }
}

/// Copies the entry at `index` in a room, or with a `room_id` of 0 among what the party carries. An
/// action may move entries, but keeps their ids.
///
/// Ownership: `document` lends the strings and hit points until its next action or its free.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_content(
    document: Option<&ud_document>,
    room_id: u32,
    index: usize,
    out: *mut ud_content,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (site, Loans { strings, .. }) = site_of(document)?;
        let content = content_at(site, room_id, index)?;
        let trap = content.trap();
        let record = ud_content {
            struct_size: 0,
            text: strings.lend(&content.text),
            row: strings.optional(&content.row),
            creature: strings.lend(content.creature().unwrap_or_default()),
            damage: strings.lend(trap.and_then(|it| it.damage.as_deref()).unwrap_or_default()),
            save: strings.optional(&content.save),
            id: content.id.0,
            kind: named(content.category().name()),
            symbol: named(content.symbol.map_or("none", |symbol| symbol.name())),
            effect: named(content.effect().map_or("none", |effect| effect.name())),
            name: strings.lend(content.name().unwrap_or_default()),
            origin: named(content.origin.map_or("none", |origin| origin.name())),
            role: named(content.role().map_or("none", |role| role.name())),
            lethal: content.lethal,
            sprung: content.is_sprung(),
            asleep: content.monsters().is_some_and(|it| it.asleep),
            opens: content.opens().unwrap_or_default().0,
            hp: lent(content.hp()),
            members: lent(content.members()),
            max_hp: lent(content.monsters().map_or(&[][..], |it| it.full_hp())),
            index,
            room: room_id,
            holder: content.holder.unwrap_or_default().0,
            hp_count: content.hp().len(),
            cell_count: content.cells.len(),
            item_count: content.items().len(),
            to_room: trap.and_then(|it| it.to_room).map_or(0, |id| id.0),
            value_cp: content.value_cp().unwrap_or(0),
            count: content.count().unwrap_or(0),
            dig_turns: content.dig_turns.unwrap_or(0),
            encumbrance: content.valuables().and_then(|it| it.encumbrance).unwrap_or(0),
            man_hours: content.man_hours.unwrap_or(0),
        };
        unsafe { fill(out, record) }
    })
}

/// Copies the entry that has an id, in a room or carried. One that is gone is `UD_ERROR_RANGE`.
///
/// Ownership: `document` lends the strings and lists until its next action or its free.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_find_content(
    document: Option<&ud_document>,
    content_id: u32,
    out: *mut ud_content,
    mut error: Option<&mut ud_error>,
) -> ud_status {
    let (id, mut place) = (ContentId(content_id), (0, 0));
    let status = guard(error.as_deref_mut(), || {
        let (site, _) = site_of(document)?;
        crate::api::game::find_content(site, id)
            .map_err(|fault| Failure::range(fault.to_string()))?;
        let room = site.room_of(id);
        let entries = room.map_or(&site.carried, |room| &site[room].contents);
        let index = entries.iter().position(|content| content.id == id);
        place = (room.unwrap_or_default().0, index.unwrap_or_default());
        Ok(())
    });
    match status {
        ud_status::UD_OK => unsafe { ud_site_content(document, place.0, place.1, out, error) },
        failure => failure,
    }
}

/// Copies the cell at `index` of a room's entry. Each monster has one.
///
/// Ownership: none.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_content_cell(
    document: Option<&ud_document>,
    room_id: u32,
    content_index: usize,
    index: usize,
    out: *mut ud_cell,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, (site, _)) = (unsafe { emptied(out) }?, site_of(document)?);
        let content = content_at(site, room_id, content_index)?;
        *out = (*nth("cells", &content.cells, index)?).into();
        Ok(())
    })
}

/// Copies the item at `index` of a room's entry.
///
/// Ownership: `document` lends the strings until its next action or its free.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_content_item(
    document: Option<&ud_document>,
    room_id: u32,
    content_index: usize,
    index: usize,
    out: *mut ud_item,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (site, Loans { strings, .. }) = site_of(document)?;
        let item = nth("items", content_at(site, room_id, content_index)?.items(), index)?;
        let record = ud_item {
            struct_size: 0,
            name: strings.lend(&item.name),
            count: item.count,
            coin: named(item.coin.map_or("none", |coin| coin.name())),
            value_cp: item.value_cp.unwrap_or(0),
            priced: item.value_cp.is_some(),
        };
        unsafe { fill(out, record) }
    })
}

/// Copies the kind of creature at `index`. They are in order of id, so an action that brings a
/// new kind may move them.
///
/// Ownership: `document` lends the strings until its next action or its free.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_creature(
    document: Option<&ud_document>,
    index: usize,
    out: *mut ud_creature,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (site, Loans { strings, .. }) = site_of(document)?;
        let (id, creature) = nth("creatures", &site.creatures, index)?;
        unsafe { fill(out, creature_record(id, creature, strings)) }
    })
}

/// Copies the kind of creature that has an id, such as a `ud_content`'s `creature`.
///
/// Ownership: `document` lends the strings until its next action or its free.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_site_find_creature(
    document: Option<&ud_document>,
    id: *const c_char,
    out: *mut ud_creature,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (site, Loans { strings, .. }) = site_of(document)?;
        let id = unsafe { text("id", id) }?;
        let known = site.creatures.keys().map(String::as_str);
        let missing = || Failure::range(unknown("creature", id, known));
        let creature = site.creatures.get(id).ok_or_else(missing)?;
        unsafe { fill(out, creature_record(id, creature, strings)) }
    })
}
