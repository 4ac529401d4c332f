//! Short ways to call the main operations.

use super::boundary::{Outcome, emptied, guard, text};
use super::calls::{act, generate, run};
use super::document::ud_document;
use super::error::{ud_error, ud_status};
use super::events::ud_events;
use super::options::{arguments, ud_options};
use crate::api::Reply;
use serde_json::Value;
use std::ffi::c_char;

unsafe fn seed_or_null(seed: *const c_char) -> Outcome<Value> {
    Ok(if seed.is_null() { Value::Null } else { unsafe { text("seed", seed) }?.into() })
}

pub(super) unsafe fn seeded(
    name: &str,
    seed: *const c_char,
    options: Option<&ud_options>,
    out: *mut Option<Box<ud_document>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, seed) = unsafe { (emptied(out)?, seed_or_null(seed)?) };
        *out = Some(generate(name, arguments(vec![seed], options))?);
        Ok(())
    })
}

/// Generates an abandoned mine and the caverns below it. A seed is any line of text, and "42" is
/// the seed 42 of every other host. NULL draws one at random.
///
/// Ownership: free `*out` with `ud_document_free`.
/// Threads: reads `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_mine(
    seed: *const c_char,
    options: Option<&ud_options>,
    out: *mut Option<Box<ud_document>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    unsafe { seeded("mine", seed, options, out, error) }
}

/// Generates caverns with no mine above them. A NULL seed draws one at random.
///
/// Ownership: free `*out` with `ud_document_free`.
/// Threads: reads `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_cavern(
    seed: *const c_char,
    options: Option<&ud_options>,
    out: *mut Option<Box<ud_document>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    unsafe { seeded("cavern", seed, options, out, error) }
}

/// Generates a dungeon of worked stone. Options include "levels", "rooms", "width" and "height".
/// A NULL seed draws one at random.
///
/// Ownership: free `*out` with `ud_document_free`.
/// Threads: reads `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_dungeon(
    seed: *const c_char,
    options: Option<&ud_options>,
    out: *mut Option<Box<ud_document>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    unsafe { seeded("dungeon", seed, options, out, error) }
}

/// Rolls dice, such as "3d6+2", and gives the total. A NULL seed draws one at random.
///
/// Ownership: none.
/// Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_roll(
    dice: *const c_char,
    seed: *const c_char,
    out: *mut i64,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, dice, seed) =
            unsafe { (emptied(out)?, text("dice", dice)?, seed_or_null(seed)?) };
        let Reply::Roll(roll) = run("roll", arguments(vec![dice.into(), seed], None))? else {
            unreachable!("a roll replies with a roll");
        };
        *out = roll.total;
        Ok(())
    })
}

/// The party enters a room, and may set off its traps. Options include "party" and "via".
///
/// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
/// Threads: changes `document`, reads `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_enter(
    document: Option<&mut ud_document>,
    room_id: u32,
    options: Option<&ud_options>,
    out: *mut Option<Box<ud_events>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    unsafe { act(document, out, error, || Ok(("enter", arguments(vec![room_id.into()], options)))) }
}

/// Kills a monster in a room, and leaves its corpse. The option "count" kills more, and "content"
/// picks a group where there are several.
///
/// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
/// Threads: changes `document`, reads `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_kill(
    document: Option<&mut ud_document>,
    room_id: u32,
    options: Option<&ud_options>,
    out: *mut Option<Box<ud_events>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    unsafe { act(document, out, error, || Ok(("kill", arguments(vec![room_id.into()], options)))) }
}

/// Kills every monster in a room, and leaves their corpses.
///
/// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
/// Threads: changes `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_clear(
    document: Option<&mut ud_document>,
    room_id: u32,
    out: *mut Option<Box<ud_events>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    unsafe { act(document, out, error, || Ok(("clear", arguments(vec![room_id.into()], None)))) }
}

/// Lets time pass within a visit, by the options "rounds", "turns", "hours" and "days".
///
/// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
/// Threads: changes `document`, reads `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_wait(
    document: Option<&mut ud_document>,
    options: Option<&ud_options>,
    out: *mut Option<Box<ud_events>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    unsafe { act(document, out, error, || Ok(("wait", arguments(Vec::new(), options)))) }
}

/// The party leaves and comes back after some days, to whatever has moved in or risen.
///
/// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
/// Threads: changes `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_restock(
    document: Option<&mut ud_document>,
    days: u32,
    out: *mut Option<Box<ud_events>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    unsafe { act(document, out, error, || Ok(("restock", arguments(vec![days.into()], None)))) }
}
