//! The operations on a region.

use super::operation::operations;
use super::{Arguments, Operation, Reply, from_value};
use crate::region::{self, IdOrName};
use crate::{Event, HexRef, Region, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub(super) const ACTIONS: &[Operation] = Action::OPERATIONS;
pub(super) const QUESTIONS: &[Operation] = Question::OPERATIONS;

operations! {
    /// Something that changes a region.
    enum Action {
        Advance(region::Advance) = "advance", ["days"] -> Vec<Event>;
        Play(Play) = "play", ["site", "action", "options"] -> Vec<Event>;
        PlaceVillage(region::PlaceVillage) = "place_village", ["hex", "name"] -> Vec<Event>;
        EditVillage(region::EditVillage) = "edit_village", ["village"] -> Vec<Event>;
        RemoveVillage(region::RemoveVillage) = "remove_village", ["village"] -> Vec<Event>;
        EditFaction(region::EditFaction) = "edit_faction", ["faction", "name"] -> Vec<Event>;
        Relate(region::Relate) = "relate", ["faction", "other", "standing"] -> Vec<Event>;
        PlaceSite(region::PlaceSite) = "place_site", ["hex", "kind"] -> Vec<Event>;
        RemoveSite(region::RemoveSite) = "remove_site", ["site"] -> Vec<Event>;
    }
}

operations! {
    /// Something asked of a region.
    enum Question {
        Near(region::Near) = "near", ["hex", "radius"] -> region::Nearby;
        Terrain(TerrainAt) = "terrain", ["hex"] -> region::Terrain;
        History(AskHistory) = "history", [] -> std::collections::BTreeMap<String, Vec<Value>>;
        Site(CopySite) = "site", ["site"] -> crate::Site;
    }
}

pub(super) fn apply(
    land: &mut Region,
    name: &str,
    mut arguments: Arguments,
    watch: super::Watch<'_>,
) -> Result<Vec<Event>> {
    if name == "play" {
        gather_options(&mut arguments.named);
    }
    match Action::from_call(name, arguments, || 0)? {
        Action::Advance(action) => {
            let start = land.day;
            land.advance_watched(&action, |land| watch(land.day - start, action.days))
        }
        Action::Play(action) => play(land, action),
        Action::PlaceVillage(action) => land.place_village(&action),
        Action::EditVillage(action) => land.edit_village(&action),
        Action::RemoveVillage(action) => land.remove_village(&action),
        Action::EditFaction(action) => land.edit_faction(&action),
        Action::Relate(action) => land.relate(&action),
        Action::PlaceSite(action) => land.place_site(&action),
        Action::RemoveSite(action) => land.remove_site(&action),
    }
}

/// Lua and JavaScript cannot tell a last table of `options` from the call's own named arguments.
fn gather_options(named: &mut Map<String, Value>) {
    if !named.contains_key("options") {
        let is_own = |(name, _): &(String, Value)| name == "site" || name == "action";
        let (own, options): (Map<_, _>, Map<_, _>) =
            std::mem::take(named).into_iter().partition(is_own);
        *named = own;
        named.extend((!options.is_empty()).then(|| ("options".into(), options.into())));
    }
}

fn play(land: &mut Region, Play { site, action, mut options }: Play) -> Result<Vec<Event>> {
    // A command line has no schema for these, so a list comes as `3` or as `"1,2"`.
    let operation = Operation::find(super::actions(crate::DocumentKind::Site), &action)?;
    let list = operation.positional.last().and_then(|name| name.strip_prefix('*'));
    if let Some(given) = list.and_then(|name| options.get_mut(name)) {
        *given = match given.take() {
            Value::String(labels) => labels.split(',').collect(),
            Value::Number(id) => vec![id].into(),
            other => other,
        };
    }
    if action == "restock" {
        return land.restock_site(&site, &from_value(options.into())?);
    }
    let arguments = Arguments { named: options, ..Arguments::default() };
    land.play(&site, |site| super::site::apply(site, &action, arguments))
}

pub(super) fn ask(land: &Region, name: &str, arguments: Arguments) -> Result<Reply> {
    Ok(match Question::from_call(name, arguments, || 0)? {
        Question::Near(near) => Reply::value(land.near(&near)?),
        Question::Terrain(at) => Reply::value(land.find_hex(&at.hex)?.1),
        Question::History(AskHistory {}) => Reply::value(land.history()),
        Question::Site(copy) => Reply::document(land.site(&copy.site)?.clone()),
    })
}

/// Play an action in one of the region's sites. Each midnight there is a day in the region.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Play {
    /// The site's id or name.
    pub site: IdOrName,
    /// Any action on a site, such as enter, clear, wait or restock.
    pub action: String,
    /// That action's options by name, such as room=3,party=5.
    #[serde(default)]
    pub options: Map<String, Value>,
}

/// The terrain of a hex.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TerrainAt {
    /// The hex, such as 0304.
    pub hex: HexRef,
}

/// Each faction's totals on every 30th day, as columns that a data frame takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AskHistory {}

/// A copy of one of the region's sites, as a save of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CopySite {
    /// The site's id or name.
    pub site: IdOrName,
}
