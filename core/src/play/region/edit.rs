//! The game master's own changes, at the start or in mid-campaign.

use super::Report;
use super::run::Run;
use crate::base::error::{one_line, within};
use crate::base::{Error, Hex, HexRef, Result};
use crate::model::EventKind;
use crate::model::region::board::Plot;
use crate::model::region::check::MAX_CHITS;
use crate::model::region::naming::{find, is_same_name};
use crate::model::region::{Chits, FactionId, IdOrName, MAX_NAME, Standing, VillageKind};
use crate::model::{Event, Region};
use crate::stock::land::rules::rules;
use serde::{Deserialize, Serialize};

const MAX_SET_CHITS: u32 = 1_000;

/// Put a village on the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PlaceVillage {
    /// A land hex with no village or site, such as 0304.
    pub hex: HexRef,
    /// Its name, in place of a seeded one.
    pub name: Option<String>,
    /// Its faction's id or name. With none, or with a new name, it starts a faction.
    pub faction: Option<IdOrName>,
    /// Its infantry chits, up to 1,000. The default is 6.
    pub infantry: Option<u32>,
    /// Its cavalry chits, up to 1,000. The default is 2.
    pub cavalry: Option<u32>,
}

/// Change a village's name, faction or chits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct EditVillage {
    /// The village's id or name.
    pub village: IdOrName,
    /// Its new name.
    pub name: Option<String>,
    /// The id or name of the faction that it and its groups join. A new name starts a faction.
    pub faction: Option<IdOrName>,
    /// Its infantry chits at home, up to 1,000.
    pub infantry: Option<u32>,
    /// Its cavalry chits at home, up to 1,000.
    pub cavalry: Option<u32>,
}

/// Take a village and its farmland off the map. Its groups look for another home.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RemoveVillage {
    /// The village's id or name.
    pub village: IdOrName,
}

/// Rename a faction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct EditFaction {
    /// The faction's id or name.
    pub faction: IdOrName,
    /// Its new name, as it should stand within a sentence.
    pub name: String,
}

/// Set how two factions stand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Relate {
    /// One faction's id or name.
    pub faction: IdOrName,
    /// The other's.
    pub other: IdOrName,
    /// How they stand. With none, they are strangers again.
    pub standing: Option<Standing>,
}

impl PlaceVillage {
    /// A village of the usual size, with a faction of its own.
    pub fn new(hex: impl Into<HexRef>) -> Self {
        Self { hex: hex.into(), name: None, faction: None, infantry: None, cavalry: None }
    }
}

impl EditVillage {
    /// An edit that changes nothing yet.
    pub fn new(village: impl Into<IdOrName>) -> Self {
        Self { village: village.into(), name: None, faction: None, infantry: None, cavalry: None }
    }
}

impl RemoveVillage {
    /// The removal of a village.
    pub fn new(village: impl Into<IdOrName>) -> Self {
        Self { village: village.into() }
    }
}

impl EditFaction {
    /// A new name for a faction.
    pub fn new(faction: impl Into<IdOrName>, name: impl Into<String>) -> Self {
        Self { faction: faction.into(), name: name.into() }
    }
}

impl Relate {
    /// A standing between two factions.
    pub fn new(
        faction: impl Into<IdOrName>,
        other: impl Into<IdOrName>,
        standing: Standing,
    ) -> Self {
        Self { faction: faction.into(), other: other.into(), standing: Some(standing) }
    }
}

impl Region {
    fn village_place(&self, wanted: &IdOrName) -> Result<usize> {
        find("village", wanted, self.villages.iter().map(|it| (it.id.0, it.name.as_str())))
    }

    fn find_faction(&self, wanted: &IdOrName) -> Result<FactionId> {
        let known = self.factions.iter().map(|it| (it.id.0, it.name.as_str()));
        Ok(self.factions[find("faction", wanted, known)?].id)
    }

    /// Runs a change, which ends any faction that it leaves with nobody.
    fn amend(&mut self, change: impl FnOnce(&mut Run<'_>) -> Result<()>) -> Result<Vec<Event>> {
        let events = self.transact(Report::All, |run| {
            change(run)?;
            run.bury_factions();
            run.land.reconcile_wars();
            if run.land.chit_count() > MAX_CHITS / 2 {
                return Err(Error::action(format!(
                    "a region can be given at most {} chits",
                    MAX_CHITS / 2
                )));
            }
            Ok(())
        })?;
        if self.day == 0 {
            // Nothing has happened yet: this is still the setting up.
            self.months = self.census();
            self.chronicle.clear();
            self.wars.retain(|war| war.ended.is_none());
            self.records_size.0 = None;
        }
        Ok(events)
    }

    /// Puts a village on the map.
    pub fn place_village(&mut self, new: &PlaceVillage) -> Result<Vec<Event>> {
        let usual = Chits { infantry: rules().infantry, cavalry: rules().cavalry };
        let chits = checked_chits(new.infantry, new.cavalry, usual)?;
        let name = new.name.as_deref().map(|name| checked_name("name", name)).transpose()?;
        self.amend(|run| {
            let hex = run.vacate(&new.hex)?;
            let faction = run.find_or_add_faction(new.faction.as_ref())?;
            let place = run.add_village(hex, VillageKind::Village, name, faction, chits)?;
            if run.land.day == 0 && place == 0 {
                run.land.start_party();
            }
            let deed = format!("is founded for {}, with {chits}", run.land[faction].name);
            run.record(run.village_event(
                EventKind::Placed { change: chits.total().into() },
                place,
                deed,
            ));
            Ok(())
        })
    }

    /// Changes a village's name, faction or chits.
    pub fn edit_village(&mut self, edit: &EditVillage) -> Result<Vec<Event>> {
        if *edit == EditVillage::new(edit.village.clone()) {
            return Err(Error::option("give a name, faction, infantry or cavalry to change"));
        }
        let place = self.village_place(&edit.village)?;
        let old = self.villages[place].clone();
        let chits = checked_chits(edit.infantry, edit.cavalry, old.chits())?;
        let name =
            edit.name.as_ref().map_or(Ok(old.name.clone()), |name| checked_name("name", name))?;
        self.amend(|run| {
            let faction = match &edit.faction {
                Some(wanted) => run.find_or_add_faction(Some(wanted))?,
                None => old.faction,
            };
            run.land[faction].fell = None;
            for group in run.land.groups.iter_mut().filter(|group| group.home == Some(old.id)) {
                group.faction = faction;
                if group.origin == old.name {
                    group.origin.clone_from(&name);
                }
            }
            let village = &mut run.land.villages[place];
            (village.name, village.faction) = (name, faction);
            (village.infantry, village.cavalry) = (chits.infantry, chits.cavalry);
            let deed =
                format!("now stands with {}, and has {chits} at home", run.land[faction].name);
            let change = i64::from(chits.total()) - i64::from(old.chits().total());
            let event = run.village_event(EventKind::Edited { change: Some(change) }, place, deed);
            match faction == old.faction {
                true => run.tell(Report::News, |_| event),
                false => run.record(event),
            }
            Ok(())
        })
    }

    /// Takes a village and its farmland off the map.
    pub fn remove_village(&mut self, remove: &RemoveVillage) -> Result<Vec<Event>> {
        let place = self.village_place(&remove.village)?;
        self.amend(|run| {
            let lost = run.land.villages[place].people().total();
            let event = run.village_event(
                EventKind::Removed { change: Some(-i64::from(lost)) },
                place,
                "is gone from the map",
            );
            run.take_village(place);
            run.record(event);
            Ok(())
        })
    }

    /// Renames a faction.
    pub fn edit_faction(&mut self, edit: &EditFaction) -> Result<Vec<Event>> {
        let (id, name) = (self.find_faction(&edit.faction)?, checked_name("name", &edit.name)?);
        self.amend(|run| {
            let text = format!("{} is now known as {name}.", run.land[id].name);
            run.land[id].name = name;
            run.record(run.event(EventKind::Renamed, None, text).of_faction(id));
            Ok(())
        })
    }

    /// Sets how two factions stand.
    pub fn relate(&mut self, relate: &Relate) -> Result<Vec<Event>> {
        let (one, other) = (self.find_faction(&relate.faction)?, self.find_faction(&relate.other)?);
        if one == other {
            return Err(Error::option(format!("both factions are {}; name two", self[one].name)));
        }
        if let Some(fallen) = [one, other].into_iter().find(|&id| self[id].fell.is_some()) {
            return Err(Error::action(format!("{} has nobody left", self[fallen].name)));
        }
        self.amend(|run| {
            match (relate.standing, run.land.relation_place(one, other)) {
                (Some(standing), _) => {
                    run.land.set_relation(one, other, standing, standing.modifier())
                }
                (None, Ok(place)) => drop(run.land.relations.remove(place)),
                (None, Err(_)) => {}
            }
            let now = match relate.standing {
                Some(Standing::War) => "at war",
                Some(Standing::Alliance) => "allies",
                Some(standing) => standing.name(),
                None => "strangers",
            };
            let text =
                format!("{} and {} are now {now}.", run.land[one].name, run.land[other].name);
            let factions = [one, other];
            let kind =
                relate.standing.map_or(EventKind::Lapsed { factions }, |it| it.event(factions));
            run.record(run.event(kind, None, text));
            Ok(())
        })
    }
}

fn checked_name(option: &str, name: &str) -> Result<String> {
    one_line(option, name, MAX_NAME).map(|()| name.trim().into())
}

fn checked_chits(infantry: Option<u32>, cavalry: Option<u32>, usual: Chits) -> Result<Chits> {
    within("infantry", infantry.unwrap_or(0), 0..=MAX_SET_CHITS)?;
    within("cavalry", cavalry.unwrap_or(0), 0..=MAX_SET_CHITS)?;
    Ok(Chits {
        infantry: infantry.unwrap_or(usual.infantry),
        cavalry: cavalry.unwrap_or(usual.cavalry),
    })
}

impl Run<'_> {
    fn find_or_add_faction(&mut self, wanted: Option<&IdOrName>) -> Result<FactionId> {
        let is_new = |name| !self.land.factions.iter().any(|it| is_same_name(&it.name, name));
        match wanted {
            Some(IdOrName::Name(name)) if is_new(name) => {
                self.founder().add_faction(Some(checked_name("faction", name)?), false)
            }
            Some(known) => self.land.find_faction(known),
            None => self.founder().add_faction(None, false),
        }
    }

    /// Readies a hex for a village or site. Farmland gives way to it, and its people go home.
    pub(crate) fn vacate(&mut self, wanted: &HexRef) -> Result<Hex> {
        let (hex, _) = self.land.find_hex(wanted)?;
        let fault = match self.board.plot(hex) {
            Plot::Closed => "is water",
            Plot::Site => "already has a site",
            Plot::Village(_) => "already has a village",
            Plot::Free => return Ok(hex),
            Plot::Farm(_) => {
                for village in &mut self.land.villages {
                    let farmers = village.lose_farm(hex);
                    village.infantry += farmers.infantry;
                    village.cavalry += farmers.cavalry;
                }
                return Ok(hex);
            }
        };
        Err(Error::action(format!("hex: {hex} {fault}; choose free land")))
    }
}
