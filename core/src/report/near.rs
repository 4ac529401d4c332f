//! What a party would meet and hear of round a hex.

use crate::base::english::{capitalised, counted};
use crate::base::error::within;
use crate::base::writing::is_default;
use crate::base::{Hex, HexRef, Result};
use crate::model::EventKind;
use crate::model::region::{Battle, FactionId, Group, MONTH, Terrain};
use crate::model::{Event, Region};
use serde::{Deserialize, Serialize};

/// News travels this many hexes beyond what is in sight.
const HEARSAY: u32 = 3;
const MAX_NEWS: usize = 12;

/// Say what is near a hex today: groups, villages, sites and recent news.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Near {
    /// The hex, such as 0304.
    pub hex: HexRef,
    /// How many hexes to look out, from 0 to 20.
    #[serde(default = "two")]
    pub radius: u32,
}

fn two() -> u32 {
    2
}

impl Near {
    /// A look round a hex, to the usual distance.
    pub fn new(hex: impl Into<HexRef>) -> Self {
        Self { hex: hex.into(), radius: two() }
    }
}

/// A group, village or site within reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Sighting {
    /// Its id.
    pub id: u32,
    /// Where it is.
    pub hex: Hex,
    /// How many hexes away.
    pub distance: u32,
    /// Whose it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub faction: Option<FactionId>,
    /// Where and what it is, in a sentence.
    pub text: String,
}

/// What is near a hex today. Each list has the nearest or the newest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Nearby {
    /// The hex.
    pub hex: Hex,
    /// Its terrain.
    pub terrain: Terrain,
    /// The groups that a party would meet.
    pub groups: Vec<Sighting>,
    /// The villages.
    pub villages: Vec<Sighting>,
    /// The sites.
    pub sites: Vec<Sighting>,
    /// What people there would tell of the last 30 days.
    pub news: Vec<Event>,
    /// All of it, to read out.
    pub text: String,
}

impl Region {
    /// Says what is near a hex today.
    pub fn near(&self, near: &Near) -> Result<Nearby> {
        let (hex, terrain) = self.find_hex(&near.hex)?;
        within("radius", near.radius, 0..=20)?;
        let sight = |id: u32, at: Hex, faction: Option<FactionId>, what: &dyn Fn() -> String| {
            let distance = Some(hex.distance(at)).filter(|&distance| distance <= near.radius)?;
            let place = match distance {
                0 => "Here".into(),
                _ => format!("{} {} ({at})", counted(distance, "hex"), hex.bearing(at)),
            };
            Some(Sighting { id, hex: at, distance, faction, text: format!("{place}: {}.", what()) })
        };
        let groups = nearest_first(self.groups.iter().filter_map(|group| {
            sight(group.id.0, group.hex, Some(group.faction), &|| self.describe_group(group))
        }));
        let villages = nearest_first(self.villages.iter().filter_map(|it| {
            sight(it.id.0, it.hex, Some(it.faction), &|| {
                let owner = &self[it.faction].name;
                format!("{}, a {} of {owner}, with {} at home", it.name, it.kind, it.chits())
            })
        }));
        let sites = nearest_first(self.sites.iter().filter_map(|it| {
            sight(it.id, it.hex, it.faction, &|| format!("{}, site {}", it.site.name, it.id))
        }));
        let news = self.news_round(hex, near.radius + HEARSAY);

        let mut lines = vec![self.describe_hex(hex, terrain)];
        for (title, found) in [("Groups", &groups), ("Villages", &villages), ("Sites", &sites)] {
            lines.extend((!found.is_empty()).then(|| format!("{title}:")));
            lines.extend(found.iter().map(|sighting| format!("  {}", sighting.text)));
        }
        lines.extend(groups.is_empty().then(|| "Nobody is abroad nearby.".into()));
        lines.extend((!news.is_empty()).then(|| "News:".into()));
        lines.extend(news.iter().map(|it| format!("  Day {}: {}", it.day.unwrap_or(0), it.text)));
        Ok(Nearby { hex, terrain, groups, villages, sites, news, text: lines.join("\n") })
    }

    fn describe_hex(&self, hex: Hex, terrain: Terrain) -> String {
        let mut facts = vec![terrain.name().replace('_', " ")];
        let marks = self.landmarks.iter().filter(|it| it.hex == hex && !it.label.is_empty());
        facts.extend(marks.map(|landmark| landmark.label.clone()));
        let lines = self.lines.iter().filter(|line| line.hexes.contains(&hex));
        facts.extend(lines.map(|line| line.kind.clone()));
        let farms = self.villages.iter().filter(|village| village.farmland.contains(&hex));
        facts.extend(farms.map(|village| format!("farmland of {}", village.name)));
        let ruins = self.ruins.iter().filter(|ruin| ruin.hex == hex);
        facts.extend(ruins.map(|ruin| format!("the ruins of {}", ruin.name)));
        facts.dedup();
        format!("Hex {hex} on day {}: {}.", self.day, facts.join(", "))
    }

    fn describe_group(&self, group: &Group) -> String {
        let goal =
            group.route.first().and_then(|&goal| self.villages.iter().find(|it| it.hex == goal));
        let errand = match (group.returning, goal) {
            (true, _) => ", on the way home".into(),
            (false, Some(village)) => format!(", bound for {}", village.name),
            (false, None) if group.home.is_none() => ", homeless".into(),
            (false, None) => String::new(),
        };
        format!("{group}, {} of {}{errand}", group.chits(), self[group.faction].name)
    }

    /// A fight as it is heard of, with no figures but its cost.
    pub(super) fn word_of(&self, battle: &Battle) -> Event {
        let [one, other] = battle.factions.map(|id| &self[id].name);
        let (at, cost) = (battle.hex, counted(battle.slain, "chit"));
        let text = format!("{} and {other} fight at {at}, at a cost of {cost}.", capitalised(one));
        let kind = EventKind::Fight { factions: None, slain: None, change: None };
        Event { day: Some(battle.day), hex: Some(at), ..Event::new(kind, text) }
    }

    /// The chronicle's entries come first, and lesser fights fill what room is left.
    fn news_round(&self, hex: Hex, radius: u32) -> Vec<Event> {
        let is_near = |at: Hex| hex.distance(at) <= radius;
        let recent =
            self.chronicle.iter().rev().take_while(|it| self.day - it.day.unwrap_or(0) < MONTH);
        let entries = recent.filter(|entry| entry.hex.is_none_or(is_near)).cloned();
        let battles = self.battles.iter().rev().filter(|battle| is_near(battle.hex));
        let battles = battles.map(|battle| self.word_of(battle));
        let mut news: Vec<Event> =
            entries.chain(battles.take(MAX_NEWS / 3)).take(MAX_NEWS).collect();
        news.sort_by_key(|event| std::cmp::Reverse(event.day));
        news
    }
}

fn nearest_first(sightings: impl Iterator<Item = Sighting>) -> Vec<Sighting> {
    let mut sightings: Vec<_> = sightings.collect();
    sightings.sort_by_key(|sighting| sighting.distance);
    sightings
}
