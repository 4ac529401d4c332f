//! The key to one hex.

use crate::base::english::{capitalised, counted, list};
use crate::base::writing::is_default;
use crate::base::{Hex, HexRef, Result};
use crate::model::region::{Chits, FactionId, GroupId, Standing, Terrain, Village};
use crate::model::{Event, Region};
use crate::stock::land::rules::rules;
use crate::stock::land::village::VillageKey;
use serde::{Deserialize, Serialize};

/// The key tells no more than this many groups, and of what happened in a hex.
const MAX_TOLD: usize = 6;

/// The key to a hex: what is there, who holds it and what has happened.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct KeyTo {
    /// The hex, such as 0304. The default is the party's.
    pub hex: Option<HexRef>,
}

impl KeyTo {
    /// The key to a hex.
    pub fn new(hex: impl Into<HexRef>) -> Self {
        Self { hex: Some(hex.into()) }
    }
}

/// What is in a hex today, for the game master.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct HexKey {
    /// The hex.
    pub hex: Hex,
    /// Its terrain.
    pub terrain: Terrain,
    /// The faction whose village or farmland it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub faction: Option<FactionId>,
    /// The village there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub village: Option<VillageKey>,
    /// The id of the site there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub site: Option<u32>,
    /// The groups in it.
    pub groups: Vec<GroupId>,
    /// The latest of the chronicle's entries for it, and of its fights, oldest first.
    pub events: Vec<Event>,
    /// The day when the party last saw it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seen: Option<u32>,
    /// All of it, in lines to read out.
    pub text: String,
}

impl Region {
    /// The key to a hex.
    pub fn hex(&self, to: &KeyTo) -> Result<HexKey> {
        let (hex, terrain) = self.find_hex(&to.hex.clone().unwrap_or(self.party.hex.into()))?;
        let village = self.villages.iter().find(|it| it.hex == hex);
        let farmer = self.villages.iter().find(|it| it.farmland.contains(&hex));
        let placed = self.sites.iter().find(|it| it.hex == hex);
        let groups: Vec<_> = self.groups.iter().filter(|it| it.hex == hex).collect();
        let key = village.map(|it| self.village_key(it)).transpose()?;

        let mut lines = vec![self.lie_of_the_land(hex, terrain)];
        if village.or(farmer).is_none() {
            lines.push(self.roll_phrase(
                &format!("region.scenery.{terrain}"),
                self.words_key("scenery", hex),
            )?);
        }
        lines.extend(village.into_iter().flat_map(|it| self.village_lines(it)));
        lines.extend(key.iter().flat_map(VillageKey::sentences));
        lines.extend(farmer.map(|it| self.farm_line(it, hex)));
        let ruin = self.ruins.iter().find(|it| it.hex == hex);
        lines.extend(
            ruin.map(|it| {
                format!("The ruins of {} have stood empty since day {}.", it.name, it.day)
            }),
        );
        lines.extend(placed.map(|it| capitalised(&self.introduce_site(it))));
        for group in groups.iter().take(MAX_TOLD) {
            lines.push(capitalised(&self.introduce(group)?));
        }
        let untold = groups.len().saturating_sub(MAX_TOLD) as u32;
        lines
            .extend((untold > 0).then(|| format!("Also here: {}.", counted(untold, "more group"))));
        let events = self.events_at(hex);
        lines.extend(events.iter().map(|it| format!("Day {}: {}", it.day.unwrap_or(0), it.text)));
        let seen = self.party.last_saw(hex).map(|seen| seen.day);
        lines.push(match seen {
            _ if hex == self.party.hex => "The party is here.".into(),
            Some(day) if day == self.day => "The party can see it.".into(),
            Some(day) => format!("The party last saw it on day {day}."),
            None => "The party has not seen it.".into(),
        });
        Ok(HexKey {
            hex,
            terrain,
            faction: village.or(farmer).map(|it| it.faction),
            village: key,
            site: placed.map(|it| it.id),
            groups: groups.iter().map(|it| it.id).collect(),
            events,
            seen,
            text: lines.join("\n"),
        })
    }

    fn lie_of_the_land(&self, hex: Hex, terrain: Terrain) -> String {
        let mark = self.landmarks.iter().find(|it| it.hex == hex && !it.label.is_empty());
        let mark = mark.map(|it| format!(", {}", it.label)).unwrap_or_default();
        let lines = self.lines.iter().filter(|line| line.hexes.contains(&hex));
        let named = lines.map(|it| {
            if it.label.is_empty() { format!("a {}", it.kind) } else { it.label.clone() }
        });
        let lines = list(named.collect::<std::collections::BTreeSet<_>>());
        let lines = if lines.is_empty() { lines } else { format!(", with {lines}") };
        let pace =
            rules().march.hours.get(&terrain).map(|&hours| {
                format!(" Off the road it takes {} to enter.", counted(hours, "hour"))
            });
        format!(
            "Hex {hex}{mark}, on day {}: {}{lines}.{}",
            self.day,
            terrain.in_words(),
            pace.unwrap_or_default()
        )
    }

    fn village_lines(&self, village: &Village) -> Vec<String> {
        let (name, side) = (&village.name, village.faction);
        let age = Some(village.founded)
            .filter(|&day| day > 0)
            .map(|day| format!(", founded on day {day}"));
        let away = self.groups.iter().filter(|it| it.home == Some(village.id)).map(|it| it.chits());
        let farming = village.farmers.iter().map(|it| it.chits());
        let others = [(away.sum::<Chits>(), "in the field"), (farming.sum(), "on its farms")];
        let others = others.into_iter().filter(|(chits, _)| chits.total() > 0);
        let others: String = others
            .map(|(chits, place)| format!("; {place}, {}", self.headcount(side, chits)))
            .collect();
        let mut lines = vec![format!(
            "{name} is a {} of {}{}. At home it has {}{others}.",
            village.kind,
            self[side].name,
            age.unwrap_or_default(),
            self.headcount(side, village.chits())
        )];
        let ties = [(Standing::War, "at war with"), (Standing::Alliance, "allied with")].map(
            |(standing, phrase)| {
                let ours = self
                    .relations
                    .iter()
                    .filter(|it| it.standing == standing && it.factions.contains(&side));
                let theirs = ours.flat_map(|it| it.factions).filter(|&id| id != side);
                Some(list(theirs.map(|id| &self[id].name)))
                    .filter(|it| !it.is_empty())
                    .map(|it| format!("{phrase} {it}"))
            },
        );
        let ties: Vec<String> = ties.into_iter().flatten().collect();
        lines.extend((!ties.is_empty()).then(|| format!("It is {}.", ties.join(", and "))));
        lines
    }

    fn farm_line(&self, village: &Village, hex: Hex) -> String {
        let people = self.headcount(village.faction, village.farmers_at(hex));
        let people = match village.farmers_at(hex).total() {
            0 => "Nobody lives on them".into(),
            _ => format!("Their people can muster {people}"),
        };
        format!(
            "These are the fields of {}, of {}. {people}.",
            village.name, self[village.faction].name
        )
    }

    fn events_at(&self, hex: Hex) -> Vec<Event> {
        let entries =
            self.chronicle.iter().rev().filter(|it| it.hex == Some(hex)).take(MAX_TOLD - 1);
        let worst = self.battles.iter().filter(|it| it.hex == hex).max_by_key(|it| it.slain);
        let mut events: Vec<Event> =
            entries.cloned().chain(worst.map(|it| self.word_of(it))).collect();
        events.reverse();
        events.sort_by_key(|event| event.day);
        events
    }
}
