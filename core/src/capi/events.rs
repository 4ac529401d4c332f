//! What an action reported.

use super::boundary::{fill, guard, lent, nth, required, text};
use super::error::{ud_error, ud_status};
use super::lender::Lender;
use super::region_records::ud_hex;
use super::value::{Tree, ud_field, ud_type};
use crate::model::Event;
use std::ffi::c_char;

/// The events of one action, in order. They do not depend on the document.
pub struct ud_events {
    events: Vec<Event>,
    tree: Tree,
    strings: Lender,
}

impl ud_events {
    pub(super) fn new(events: Vec<Event>) -> Box<Self> {
        Box::new(Self { events, tree: Tree::default(), strings: Lender::default() })
    }
}

/// Something that happened, or a roll that came to nothing.
#[repr(C)]
pub struct ud_event {
    pub struct_size: usize,
    /// What sort of thing happened, such as "trap". Later versions add kinds.
    pub kind: *const c_char,
    /// What happened, in a sentence.
    pub text: *const c_char,
    /// The game time when it happened, or -1.
    pub seconds: i64,
    /// The id of the room where it happened, or 0.
    pub room: u32,
    /// The id of the entry that it made or changed, or 0.
    pub content: u32,
    /// The number of its details, which are named "#0" and so on as well as by their own names.
    pub detail_count: usize,
    /// The number of rolls behind it, from "rolls.0".
    pub roll_count: usize,
    /// The day when it happened in a region, or -1.
    pub day: i64,
    /// The hex where it happened, if `has_hex`.
    pub hex: ud_hex,
    pub has_hex: bool,
    /// The id of the creature that it concerns, or 0.
    pub member: u32,
    /// The ids of the rooms that it changed in any way. NULL if none.
    pub changed_rooms: *const u32,
    pub changed_room_count: usize,
    /// The ids of the doors that it changed. NULL if none.
    pub changed_doors: *const u32,
    pub changed_door_count: usize,
    /// The ids of the entries that it made, changed or took away. NULL if none.
    pub changed_contents: *const u32,
    pub changed_content_count: usize,
    /// The ids of the creatures that it brought, hurt, healed, woke, moved or took away. NULL if none.
    pub changed_members: *const u32,
    pub changed_member_count: usize,
    /// The ids of the features that it made or took away. NULL if none.
    pub changed_features: *const u32,
    pub changed_feature_count: usize,
}

/// The number of events: 0 if `events` is NULL.
///
/// Ownership: none.
/// Threads: reads `events`.
#[unsafe(no_mangle)]
pub extern "C" fn ud_events_count(events: Option<&ud_events>) -> usize {
    events.map_or(0, |owner| owner.events.len())
}

/// Copies the event at `index`.
///
/// Ownership: `events` lends the strings and ids until its free.
/// Threads: reads `events`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_events_get(
    events: Option<&ud_events>,
    index: usize,
    out: *mut ud_event,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let ud_events { events, strings, .. } = required("events", events)?;
        let event = nth("events", events, index)?;
        let record = ud_event {
            struct_size: 0,
            kind: strings.lend(event.kind.name()),
            text: strings.lend(&event.text),
            seconds: event.seconds.unwrap_or(-1),
            room: event.room.map_or(0, |id| id.0),
            content: event.content.map_or(0, |id| id.0),
            detail_count: event.details().len(),
            roll_count: event.rolls.len(),
            day: event.day.map_or(-1, i64::from),
            hex: event.hex.map(ud_hex::from).unwrap_or_default(),
            has_hex: event.hex.is_some(),
            member: event.member.unwrap_or_default().0,
            changed_rooms: lent(&event.changed.rooms),
            changed_room_count: event.changed.rooms.len(),
            changed_doors: lent(&event.changed.doors),
            changed_door_count: event.changed.doors.len(),
            changed_contents: lent(&event.changed.contents),
            changed_content_count: event.changed.contents.len(),
            changed_members: lent(&event.changed.members),
            changed_member_count: event.changed.members.len(),
            changed_features: lent(&event.changed.features),
            changed_feature_count: event.changed.features.len(),
        };
        unsafe { fill(out, record) }
    })
}

/// Reads a detail, such as "damage", of the event at `index`. A path that names no detail is tried
/// on the event itself, as in "rolls.0.result".
///
/// Ownership: `events` lends the strings until its free.
/// Threads: reads `events`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_events_detail(
    events: Option<&ud_events>,
    index: usize,
    path: *const c_char,
    out: *mut ud_field,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let ud_events { events, tree, strings } = required("events", events)?;
        let path = unsafe { text("path", path) }?;
        nth("events", events, index)?;
        let event = &tree.of(events)[index];
        let mut field = ud_field::at(&event["details"], path, strings);
        if field.r#type == ud_type::Absent && !path.is_empty() && !path.starts_with('#') {
            field = ud_field::at(event, path, strings);
        }
        unsafe { fill(out, field) }
    })
}

/// Frees a list of events. NULL is allowed.
///
/// Ownership: takes `events`, and ends what it lent.
/// Threads: changes `events`.
#[unsafe(no_mangle)]
pub extern "C" fn ud_events_free(events: Option<Box<ud_events>>) {
    drop(events);
}
