//! Takes the party across the map, a day at a time, until something is worth stopping for.

use super::Report;
use super::run::Run;
use crate::base::english::{counted, list};
use crate::base::error::within;
use crate::base::{Error, Hex, HexRef, Result};
use crate::model::region::{Battle, MAX_SIDE, Terrain};
use crate::model::{Event, EventKind, Region};
use crate::stock::land::rules::rules;
use crate::stock::land::ways::Ways;
use crate::stock::land::words::way_to;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

const MAX_DAYS: u32 = 365;

/// Take the party towards a hex. It stops early for a group, a village, a site or a battle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Travel {
    /// The hex to make for, such as 0304. With none, it goes on to where it was bound.
    pub hex: Option<HexRef>,
    /// The most days to spend, from 1 to 365.
    pub days: Option<u32>,
}

impl Travel {
    /// A journey to a hex.
    pub fn new(hex: impl Into<HexRef>) -> Self {
        Self { hex: Some(hex.into()), days: None }
    }
}

/// Put the party on a hex at once, as if by boat or by magic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PlaceParty {
    /// A land hex, such as 0304.
    pub hex: HexRef,
}

impl PlaceParty {
    /// A move to a hex.
    pub fn new(hex: impl Into<HexRef>) -> Self {
        Self { hex: hex.into() }
    }
}

/// Add some land to the players' map as it is today, as when they buy a chart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Chart {
    /// The hex in the middle, such as 0304.
    pub hex: HexRef,
    /// How many hexes round it, from 0 to 1,000.
    #[serde(default)]
    pub radius: u32,
    /// Show the sites there too.
    #[serde(default)]
    pub sites: bool,
}

impl Chart {
    /// A chart of the land round a hex, without its sites.
    pub fn new(hex: impl Into<HexRef>, radius: u32) -> Self {
        Self { hex: hex.into(), radius, sites: false }
    }
}

impl Region {
    /// Takes the party towards a hex. Each day the region moves first, and then the party.
    pub fn travel(&mut self, travel: &Travel) -> Result<Vec<Event>> {
        let goal = match &travel.hex {
            Some(hex) => self.find_land(hex)?,
            None => self.party.bound_for.ok_or_else(|| {
                Error::option("hex: the party is not on its way anywhere; give a hex, such as 0304")
            })?,
        };
        let days = travel.days.unwrap_or(MAX_DAYS);
        within("days", days, 1..=MAX_DAYS)?;
        if goal == self.party.hex {
            return Err(Error::action(format!(
                "hex: the party is already at {goal}; advance lets days pass there"
            )));
        }
        let ways = Ways::of(self);
        let mut legs = VecDeque::from(ways.for_party(self, goal)?);
        self.transact(Report::News, |run| {
            let party = &mut run.land.party;
            if party.bound_for.replace(goal) != Some(goal) {
                party.hours = 0;
            }
            for _ in 0..days {
                run.one_day()?;
                if run.march(&mut legs, &ways)? {
                    break;
                }
            }
            Ok(())
        })
    }

    /// Puts the party on a hex, and no time passes.
    pub fn place_party(&mut self, place: &PlaceParty) -> Result<Vec<Event>> {
        let hex = self.find_land(&place.hex)?;
        self.transact(Report::News, |run| {
            run.land.party.halt_at(hex);
            let text = format!("The party is now {}.", run.land.whereabouts(hex));
            run.tell(Report::News, |run| run.event(EventKind::PartyPlaced, Some(hex), text));
            Ok(())
        })
    }

    /// Adds some land to the players' map.
    pub fn chart(&mut self, chart: &Chart) -> Result<Vec<Event>> {
        let (hex, _) = self.find_hex(&chart.hex)?;
        within("radius", chart.radius, 0..=2 * MAX_SIDE)?;
        self.transact(Report::News, |run| {
            let radius = chart.radius.min(run.land.width + run.land.height);
            let count = run.land.chart_round(hex, radius, chart.sites);
            let text =
                format!("The players' map shows {} round {hex} afresh.", counted(count, "hex"));
            run.tell(Report::News, |run| run.event(EventKind::Charted { count }, Some(hex), text));
            Ok(())
        })
    }
}

impl Run<'_> {
    /// One day's march along `legs`, which are hexes and the hours left into each. It is true if
    /// the party stops.
    fn march(&mut self, legs: &mut VecDeque<(Hex, u32)>, ways: &Ways) -> Result<bool> {
        let (mut daylight, mut walked) = (rules().march.hours_a_day, vec![self.land.party.hex]);
        self.land.look_round();
        // In a village the comings and goings are no reason to put off a journey.
        let is_afield = self.board.village_at(self.land.party.hex).is_none();
        let mut stops = if is_afield { self.encounters()? } else { Vec::new() };
        while let Some((next, hours)) =
            legs.front_mut().filter(|_| stops.is_empty() && daylight > 0)
        {
            let spent = daylight.min(*hours);
            (daylight, *hours) = (daylight - spent, *hours - spent);
            self.land.party.hours += spent;
            if *hours == 0 {
                (self.land.party.hex, self.land.party.hours) = (*next, 0);
                walked.push(*next);
                legs.pop_front();
                self.land.look_round();
                stops = self.places()?;
                if legs.is_empty() {
                    self.land.party.bound_for = None;
                    stops.extend(stops.is_empty().then(|| self.arrival()));
                }
                stops.extend(self.encounters()?);
            }
        }
        if daylight < rules().march.hours_a_day {
            let day = self.days_march(&walked, legs.front().map(|leg| leg.0), ways);
            self.tell(Report::News, |_| day);
        }
        let stopped = !stops.is_empty();
        stops.into_iter().for_each(|event| self.tell(Report::News, |_| event));
        Ok(stopped)
    }

    fn ground(&self, hex: Hex) -> String {
        self.land.terrain(hex).unwrap_or(Terrain::Plain).in_words()
    }

    fn days_march(&self, walked: &[Hex], next: Option<Hex>, ways: &Ways) -> Event {
        let (from, at) = (walked[0], self.land.party.hex);
        let text = match next.filter(|_| from == at) {
            Some(next) => format!(
                "The party toils {} into the {} of {next}.",
                at.bearing(next),
                self.ground(next)
            ),
            None => {
                let mut grounds: Vec<String> =
                    walked[1..].iter().map(|&hex| self.ground(hex)).collect();
                grounds.dedup();
                let by_road = walked.windows(2).all(|pair| ways.is_paved(pair[0], pair[1]));
                let verb = if by_road { "follows the road" } else { "goes" };
                format!("The party {verb} {} through {} to {at}.", from.bearing(at), list(grounds))
            }
        };
        self.event(EventKind::Travelled { hexes: walked[1..].to_vec() }, Some(at), text)
    }

    fn arrival(&self) -> Event {
        let hex = self.land.party.hex;
        let ruin = self.land.ruins.iter().find(|ruin| ruin.hex == hex);
        let text = match ruin {
            Some(ruin) => format!("The party makes camp in the ruins of {}.", ruin.name),
            None => format!("The party makes camp {}.", self.land.whereabouts(hex)),
        };
        self.event(EventKind::Arrived, Some(hex), text)
    }

    /// The village and the site in the party's hex.
    fn places(&self) -> Result<Vec<Event>> {
        let (land, hex) = (&*self.land, self.land.party.hex);
        let mut events = Vec::new();
        if let Some(village) = self.board.village_at(hex).and_then(|id| land.village(id)) {
            let lines = land.village_key(village)?.sentences().join(" ");
            let (name, side) = (&village.name, &land[village.faction].name);
            let text = format!("The party comes to {name}, a {} of {side}. {lines}", village.kind);
            let event = self.event(EventKind::ReachedVillage, Some(hex), text);
            events.push(event.of_village(village.id).of_faction(village.faction));
        }
        if let Some(placed) = land.sites.iter().find(|placed| placed.hex == hex) {
            let text = format!("The party comes to {}", land.introduce_site(placed));
            events.push(self.event(EventKind::ReachedSite, Some(hex), text).of_site(placed.id));
        }
        Ok(events)
    }

    /// Today's battles within sight, and the groups in the party's hex that it has yet to meet.
    fn encounters(&mut self) -> Result<Vec<Event>> {
        let (land, hex) = (&*self.land, self.land.party.hex);
        let today = land.battles.iter().rev().take_while(|battle| battle.day == land.day);
        let mut events = Vec::from_iter(
            today.filter(|it| it.hex.distance(hex) <= 1).take(1).map(|it| self.battle(it)),
        );
        let host = self.board.village_at(hex).and_then(|id| land.village(id)).map(|it| it.faction);
        let here = land.groups.iter().filter(|it| it.hex == hex && Some(it.faction) != host);
        for group in here.filter(|group| !land.party.met.contains(&group.id)) {
            let text = format!("The party meets {}", land.introduce(group)?);
            events.push(
                self.event(EventKind::MetGroup, Some(hex), text)
                    .of_group(group.id)
                    .of_faction(group.faction),
            );
        }
        self.land.party.met.extend(events.iter().filter_map(|event| event.group));
        Ok(events)
    }

    fn battle(&self, battle: &Battle) -> Event {
        let (land, factions) = (&*self.land, battle.factions);
        let [attacker, defender] = factions.map(|id| &land[id].name);
        let war = land.wars.iter().rev().find(|war| war.is_between(factions));
        let war =
            war.filter(|war| war.spark.is_some()).map(|war| format!(", in {}", land.war_name(war)));
        let text = format!(
            "The party sees a battle {} ({}): {attacker} falls on {defender}{}, at a cost of {}. Each side would pay for help.",
            way_to(land.party.hex, battle.hex),
            battle.hex,
            war.unwrap_or_default(),
            counted(battle.slain, "chit")
        );
        self.event(EventKind::SawBattle { factions }, Some(battle.hex), text)
    }
}
