//! The actions of a running game, which go straight to the site with no options to read.

use super::boundary::{Failure, Outcome, emptied, guard, required, text};
use super::document::{not_a_site, ud_document};
use super::error::{ud_error, ud_status};
use super::events::ud_events;
use super::kinds::{named, ud_door_state};
use crate::base::Cell;
use crate::model::region::IdOrName;
use crate::model::site::{ContentId, Data, DoorId, DoorState, MemberId, RoomRef};
use crate::model::{Document, Event, Site};
use crate::play::{Configure, DropCarried, Edit, Heal, Hurt, Kill, Loot, Place, Reveal, SetDoor};
use std::ffi::c_char;

/// Applies an action to a site, and hands over its events unless `out` is null.
unsafe fn play(
    document: Option<&mut ud_document>,
    out: *mut Option<Box<ud_events>>,
    error: Option<&mut ud_error>,
    action: impl FnOnce(&mut Site) -> Outcome<Vec<Event>>,
) -> ud_status {
    guard(error, || {
        let out = unsafe { emptied(out) }.ok();
        let owner = required("document", document)?;
        // Dropped only afterwards, since an argument may be one of the lent strings.
        let _ended = owner.end_loans();
        let events = match &mut owner.document {
            Document::Site(site) => action(site)?,
            other => return Err(not_a_site(other)),
        };
        if let Some(out) = out {
            *out = Some(ud_events::new(events));
        }
        Ok(())
    })
}

/// An argument for which 0 is none.
fn given(number: u32) -> Option<u32> {
    (number != 0).then_some(number)
}

fn door_state(value: u32) -> Outcome<DoorState> {
    use DoorState::{Barred, Broken, Locked, Open, Shut};
    let is_it = |state: &DoorState| named::<ud_door_state>(state.name()) as u32 == value;
    let fault = || Failure::argument(format!("the state {value} is not a UD_DOOR_STATE_ constant"));
    [Open, Shut, Locked, Barred, Broken].into_iter().find(is_it).ok_or_else(fault)
}

/// Opens, shuts, locks, bars or breaks a door, by a `ud_door_state`. It asks for no key.
///
/// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
/// Threads: changes `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_set_door(
    document: Option<&mut ud_document>,
    door_id: u32,
    state: u32,
    out: *mut Option<Box<ud_events>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    unsafe {
        play(document, out, error, |site| {
            Ok(site.set_door(&SetDoor::new(DoorId(door_id), door_state(state)?))?)
        })
    }
}

/// The party finds a secret door.
///
/// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
/// Threads: changes `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_reveal(
    document: Option<&mut ud_document>,
    door_id: u32,
    out: *mut Option<Box<ud_events>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    let reveal = Reveal { door: Some(DoorId(door_id)), room: None };
    unsafe { play(document, out, error, |site| Ok(site.reveal(&reveal)?)) }
}

/// Wounds one creature, and wakes its group. At no hit points it dies, and leaves its corpse.
///
/// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
/// Threads: changes `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_hurt(
    document: Option<&mut ud_document>,
    member_id: u32,
    damage: u32,
    out: *mut Option<Box<ud_events>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    unsafe {
        play(document, out, error, |site| Ok(site.hurt(&Hurt::new(MemberId(member_id), damage))?))
    }
}

/// Gives a creature back up to `hp` of the hit points that it has lost.
///
/// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
/// Threads: changes `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_heal(
    document: Option<&mut ud_document>,
    member_id: u32,
    hp: u32,
    out: *mut Option<Box<ud_events>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    let heal = Heal { member: MemberId(member_id), hp: Some(hp) };
    unsafe { play(document, out, error, |site| Ok(site.heal(&heal)?)) }
}

/// Puts one creature on a walkable cell. In another room it joins that room's entries.
///
/// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
/// Threads: changes `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_place(
    document: Option<&mut ud_document>,
    member_id: u32,
    level_id: u32,
    x: i32,
    y: i32,
    out: *mut Option<Box<ud_events>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    let place = Place::new(MemberId(member_id), level_id, Cell::new(x, y));
    unsafe { play(document, out, error, |site| Ok(site.place(&place)?)) }
}

/// Kills one creature, and leaves its corpse.
///
/// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
/// Threads: changes `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_kill_member(
    document: Option<&mut ud_document>,
    member_id: u32,
    out: *mut Option<Box<ud_events>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    unsafe { play(document, out, error, |site| Ok(site.kill(&Kill::member(MemberId(member_id)))?)) }
}

/// The party takes a room's loose treasure and keys. To take less, name one entry, then one of its
/// items by its number counted from 1, then a count of pieces. 0 is all, for each of the three.
///
/// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
/// Threads: changes `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_loot(
    document: Option<&mut ud_document>,
    room_id: u32,
    content_id: u32,
    item_number: u32,
    count: u32,
    out: *mut Option<Box<ud_events>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    let loot = Loot {
        room: room_id.into(),
        content: given(content_id).map(ContentId),
        item: given(item_number).map(IdOrName::Id),
        count: given(count),
    };
    unsafe { play(document, out, error, |site| Ok(site.loot(&loot)?)) }
}

/// The party leaves an entry that it carries in a room, or with a `room_id` of 0 gives it up.
///
/// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
/// Threads: changes `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_drop(
    document: Option<&mut ud_document>,
    content_id: u32,
    room_id: u32,
    out: *mut Option<Box<ud_events>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    let action =
        DropCarried { content: ContentId(content_id), room: given(room_id).map(RoomRef::Id) };
    unsafe { play(document, out, error, |site| Ok(site.drop_carried(&action)?)) }
}

/// Keeps a copy of your own JSON on a room, or with a `room_id` of 0 on the site. "null" removes it.
///
/// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
/// Threads: changes `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_set_data(
    document: Option<&mut ud_document>,
    room_id: u32,
    json: *const c_char,
    out: *mut Option<Box<ud_events>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    let set = |site: &mut Site| {
        let data = Data::from_json(unsafe { text("json", json) }?);
        let data = Some(data.map_err(|error| error.at("data"))?);
        Ok(match given(room_id) {
            Some(room) => site.edit(&Edit { data, ..Edit::new(room) })?,
            None => site.configure(&Configure { data, ..Configure::default() })?,
        })
    };
    unsafe { play(document, out, error, set) }
}
