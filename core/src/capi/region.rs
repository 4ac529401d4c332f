//! Makes, reads and advances a region.

use super::boundary::{Failure, Outcome, emptied, fill, guard, nth, required};
use super::calls::act;
use super::document::{Loans, ud_document};
use super::error::{ud_error, ud_status};
use super::events::ud_events;
use super::kinds::named;
use super::options::{arguments, ud_options};
use super::region_records::*;
use super::verbs::seeded;
use crate::base::Hex;
use crate::model::{Document, Region};
use std::ffi::c_char;

fn region_of(document: Option<&ud_document>) -> Outcome<(&Region, &Loans)> {
    let ud_document { document, loans } = required("document", document)?;
    match document {
        Document::Region(land) => Ok((land, loans)),
        other => {
            Err(Failure::argument(format!("the document is a {}, not a region", other.kind())))
        }
    }
}

/// Generates a hex countryside of rival villages. Options include "width", "height", "villages",
/// "sites", "preset" and "map". A NULL seed draws one at random.
///
/// Ownership: free `*out` with `ud_document_free`.
/// Threads: reads `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_region(
    seed: *const c_char,
    options: Option<&ud_options>,
    out: *mut Option<Box<ud_document>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    unsafe { seeded("region", seed, options, out, error) }
}

/// Lets days pass in a region. The option "report" is "news", "changes" or "all".
///
/// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
/// Threads: changes `document`, reads `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_advance(
    document: Option<&mut ud_document>,
    days: u32,
    options: Option<&ud_options>,
    out: *mut Option<Box<ud_events>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    unsafe { act(document, out, error, || Ok(("advance", arguments(vec![days.into()], options)))) }
}

/// Copies a region's name and counts. Like every `ud_region_` call, it refuses other documents.
///
/// Ownership: `document` lends the strings until its next action or its free.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_region_info(
    document: Option<&ud_document>,
    out: *mut ud_countryside,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (land, Loans { strings, .. }) = region_of(document)?;

        let record = ud_countryside {
            struct_size: 0,
            name: strings.lend(&land.name),
            seed: strings.lend(land.seed.as_str()),
            faction_count: land.factions.len(),
            relation_count: land.relations.len(),
            village_count: land.villages.len(),
            group_count: land.groups.len(),
            site_count: land.sites.len(),
            origin: land.origin.into(),
            width: land.width,
            height: land.height,
            day: land.day,
            revision: land.revision,
        };
        unsafe { fill(out, record) }
    })
}

/// The terrain of a hex: `UD_TERRAIN_NONE` off the map.
///
/// Ownership: none.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_region_terrain(
    document: Option<&ud_document>,
    column: i32,
    row: i32,
    out: *mut ud_terrain,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, (land, _)) = (unsafe { emptied(out) }?, region_of(document)?);
        *out = named(land.terrain(Hex::new(column, row)).map_or("none", |terrain| terrain.name()));
        Ok(())
    })
}

/// Copies the faction at `index`, which is its id less 1.
///
/// Ownership: `document` lends the strings until its next action or its free.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_region_faction(
    document: Option<&ud_document>,
    index: usize,
    out: *mut ud_faction,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (land, Loans { strings, .. }) = region_of(document)?;
        let faction = nth("factions", &land.factions, index)?;
        let record = ud_faction {
            struct_size: 0,
            name: strings.lend(&faction.name),
            id: faction.id.0,
            fights: faction.fights,
            slain: faction.slain,
            menace: faction.menace,
            fallen: faction.fell.is_some(),
        };
        unsafe { fill(out, record) }
    })
}

/// Copies the relation at `index`. Factions that have not met have none.
///
/// Ownership: none.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_region_relation(
    document: Option<&ud_document>,
    index: usize,
    out: *mut ud_relation,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (land, _) = region_of(document)?;
        let relation = nth("relations", &land.relations, index)?;
        let record = ud_relation {
            struct_size: 0,
            faction: relation.factions[0].0,
            other: relation.factions[1].0,
            standing: named(relation.standing.name()),
            modifier: relation.modifier,
            since: relation.since,
        };
        unsafe { fill(out, record) }
    })
}

/// Copies the village at `index`.
///
/// Ownership: `document` lends the strings until its next action or its free.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_region_village(
    document: Option<&ud_document>,
    index: usize,
    out: *mut ud_village,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (land, Loans { strings, .. }) = region_of(document)?;
        let village = nth("villages", &land.villages, index)?;
        let record = ud_village {
            struct_size: 0,
            name: strings.lend(&village.name),
            farmland_count: village.farmland.len(),
            id: village.id.0,
            kind: named(village.kind.name()),
            faction: village.faction.0,
            hex: village.hex.into(),
            infantry: village.infantry,
            cavalry: village.cavalry,
            founded: village.founded,
        };
        unsafe { fill(out, record) }
    })
}

/// Copies the hex of farmland at `index` of the village at `village_index`.
///
/// Ownership: none.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_region_farmland(
    document: Option<&ud_document>,
    village_index: usize,
    index: usize,
    out: *mut ud_hex,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, (land, _)) = (unsafe { emptied(out) }?, region_of(document)?);
        let village = nth("villages", &land.villages, village_index)?;
        *out = (*nth("hexes of farmland", &village.farmland, index)?).into();
        Ok(())
    })
}

/// Copies the group at `index`.
///
/// Ownership: `document` lends the strings until its next action or its free.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_region_group(
    document: Option<&ud_document>,
    index: usize,
    out: *mut ud_group,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (land, Loans { strings, .. }) = region_of(document)?;
        let group = nth("groups", &land.groups, index)?;
        let record = ud_group {
            struct_size: 0,
            origin: strings.lend(&group.origin),
            id: group.id.0,
            faction: group.faction.0,
            hex: group.hex.into(),
            infantry: group.infantry,
            cavalry: group.cavalry,
            purpose: named(group.purpose.name()),
            home: group.home.map_or(0, |id| id.0),
            since: group.since,
            returning: group.returning,
        };
        unsafe { fill(out, record) }
    })
}

/// Copies the name and place of the site at `index`. Act on it with `ud_apply` and "play".
///
/// Ownership: `document` lends the strings until its next action or its free.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_region_site(
    document: Option<&ud_document>,
    index: usize,
    out: *mut ud_placed_site,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (land, Loans { strings, .. }) = region_of(document)?;
        let placed = nth("sites", &land.sites, index)?;
        let record = ud_placed_site {
            struct_size: 0,
            name: strings.lend(&placed.site.name),
            id: placed.id,
            kind: named(placed.site.kind.name()),
            hex: placed.hex.into(),
            faction: placed.faction.map_or(0, |id| id.0),
        };
        unsafe { fill(out, record) }
    })
}

/// Copies out the whole site at `index`, for the `ud_site_` calls to read.
///
/// Ownership: free `*out` with `ud_document_free`. It does not depend on `document`.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_region_copy_site(
    document: Option<&ud_document>,
    index: usize,
    out: *mut Option<Box<ud_document>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, (land, _)) = (unsafe { emptied(out) }?, region_of(document)?);
        *out = Some(ud_document::new(nth("sites", &land.sites, index)?.site.clone().into()));
        Ok(())
    })
}
