//! The operations on a region.

use super::menu::{Actions, Questions};
use super::{Arguments, Operation, Reply, from_value, site};
use crate::base::{HexRef, Result};
use crate::model::region::IdOrName;
use crate::model::{Event, Region, Site};
use crate::play::region::Advance;
use serde::Deserialize;
use serde_json::{Map, Value};
use std::sync::LazyLock;

pub(super) static ACTIONS: LazyLock<Actions<Region>> = LazyLock::new(|| {
    Actions::<Region>::new()
        .long_action("advance", &["days"], |land, advance: &Advance, watch| {
            let start = land.day;
            land.advance_watched(advance, |land| watch(land.day - start, advance.days))
        })
        .action("travel", &["hex", "days"], Region::travel)
        .action("play", &["site", "action", "options"], play)
        .action("place_party", &["hex"], Region::place_party)
        .action("chart", &["hex", "radius"], Region::chart)
        .action("place_village", &["hex", "name"], Region::place_village)
        .action("edit_village", &["village"], Region::edit_village)
        .action("remove_village", &["village"], Region::remove_village)
        .action("edit_faction", &["faction", "name"], Region::edit_faction)
        .action("relate", &["faction", "other", "standing"], Region::relate)
        .action("place_site", &["hex", "kind"], Region::place_site)
        .action("remove_site", &["site"], Region::remove_site)
});

pub(super) static QUESTIONS: LazyLock<Questions<Region>> = LazyLock::new(|| {
    Questions::<Region>::new()
        .question("hex", &["hex"], Region::hex)
        .question("rumours", &["hex"], Region::rumours)
        .question("route", &["hex"], Region::route)
        .question("near", &["hex", "radius"], Region::near)
        .question("terrain", &["hex"], |land, at: &TerrainAt| Ok(land.find_hex(&at.hex)?.1))
        .replying::<_, std::collections::BTreeMap<String, Vec<Value>>>(
            "history",
            &[],
            |land, AskHistory {}| Ok(Reply::value(land.history())),
        )
        .replying::<_, Site>("site", &["site"], |land, copy: &CopySite| {
            Ok(Reply::document(land.site(&copy.site)?.clone()))
        })
});

/// Lua and JavaScript cannot tell the last table of `play` from the call's own named arguments.
pub(super) fn gathered(name: &str, mut arguments: Arguments) -> Arguments {
    if name == "play" && !arguments.named.contains_key("options") {
        let is_own = |(name, _): &(String, Value)| name == "site" || name == "action";
        let (own, options): (Map<_, _>, Map<_, _>) = arguments.named.into_iter().partition(is_own);
        arguments.named = own;
        arguments.named.extend((!options.is_empty()).then(|| ("options".into(), options.into())));
    }
    arguments
}

fn play(land: &mut Region, Play { site, action, options }: &Play) -> Result<Vec<Event>> {
    let (known, mut options) = (&site::ACTIONS.operations, options.clone());
    // A command line has no schema for these, so a list comes as `3` or as `"1,2"`.
    let operation = known[Operation::place(known, action)?];
    let list = operation.positional.last().and_then(|name| name.strip_prefix('*'));
    if let Some(given) = list.and_then(|name| options.get_mut(name)) {
        *given = match given.take() {
            Value::String(labels) => labels.split(',').collect(),
            Value::Number(id) => vec![id].into(),
            other => other,
        };
    }
    if action == "restock" {
        return land.restock_site(site, &from_value(options.into())?);
    }
    let arguments = Arguments { named: options, ..Arguments::default() };
    land.play(site, |site| site::ACTIONS.apply(site, action, arguments, &mut |_, _| Ok(())))
}

/// Play an action in one of the region's sites. Each midnight there is a day in the region.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Play {
    /// The site's id or name.
    site: IdOrName,
    /// Any action on a site, such as enter, clear, wait or restock.
    action: String,
    /// That action's options by name, such as room=3,party=5.
    #[serde(default)]
    options: Map<String, Value>,
}

/// The terrain of a hex.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct TerrainAt {
    /// The hex, such as 0304.
    hex: HexRef,
}

/// Each faction's totals on every 30th day, as columns that a data frame takes.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct AskHistory {}

/// A copy of one of the region's sites, as a save of its own.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct CopySite {
    /// The site's id or name.
    site: IdOrName,
}
