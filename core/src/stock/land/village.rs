//! A village as the game master plays it: who leads it, what it fears and what it needs.

use super::rules::rules;
use super::words::way_to;
use crate::base::english::{capitalised, counted};
use crate::base::writing::is_default;
use crate::base::{Hex, Result};
use crate::model::region::{
    FactionId, PlacedSite, Purpose, Standing, Village, VillageId, VillageKind,
};
use crate::model::{EventKind, Region};
use serde::{Deserialize, Serialize};

/// A village minds what lies this near.
const NEIGHBOURHOOD: u32 = 6;
/// A loss weighs on it for this many days.
const MEMORY: u32 = 90;
/// A group that has been out this long is overdue.
const OVERDUE: u32 = 9;

/// The lines to play a village by, which follow from its state today.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct VillageKey {
    /// The village.
    pub id: VillageId,
    /// Who leads it, such as "Reeve Maud Tanner, who trusts nobody".
    pub leader: String,
    /// What it fears most.
    pub fears: Concern,
    /// What it would ask of the party.
    pub needs: Concern,
}

/// Something that a village fears or needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Concern {
    /// What it is, as a phrase that follows "it fears" or "it needs".
    pub text: String,
    /// The hex that it points to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hex: Option<Hex>,
    /// The faction that it is about.
    #[serde(default, skip_serializing_if = "is_default")]
    pub faction: Option<FactionId>,
    /// The id of the site that it is about.
    #[serde(default, skip_serializing_if = "is_default")]
    pub site: Option<u32>,
}

impl Concern {
    fn at_home(text: impl Into<String>) -> Self {
        Self { text: text.into(), hex: None, faction: None, site: None }
    }

    fn of_faction(faction: FactionId, hex: Hex, text: String) -> Self {
        Self { text, hex: Some(hex), faction: Some(faction), site: None }
    }

    fn of_site(placed: &PlacedSite, text: String) -> Self {
        Self { text, hex: Some(placed.hex), faction: None, site: Some(placed.id) }
    }
}

impl VillageKey {
    pub(crate) fn sentences(&self) -> [String; 3] {
        [
            format!("It is led by {}.", self.leader),
            format!("It fears {}.", self.fears.text),
            format!("It needs {}.", self.needs.text),
        ]
    }
}

/// A village's view of the land round it.
struct Outlook<'l> {
    land: &'l Region,
    home: &'l Village,
}

impl Region {
    pub(crate) fn village_key(&self, home: &Village) -> Result<VillageKey> {
        let outlook = Outlook { land: self, home };
        let key = self.words_key("leader", home.hex).index(home.id.0);
        let leader = match home.kind {
            VillageKind::Lair => self.roll_phrase("region.chief", key)?,
            kind => {
                let [name, manner] =
                    ["names.leader", "region.leader"].map(|id| self.roll_phrase(id, key));
                let title = self.roll_phrase(&format!("region.title.{kind}"), key)?;
                format!("{} {}, {}", capitalised(&title), name?, manner?)
            }
        };
        Ok(VillageKey { id: home.id, leader, fears: outlook.fear(), needs: outlook.need() })
    }
}

impl<'l> Outlook<'l> {
    /// "3 hexes north (0304)".
    fn way(&self, hex: Hex) -> String {
        format!("{} ({hex})", way_to(self.home.hex, hex))
    }

    fn is_near(&self, hex: Hex) -> bool {
        self.home.hex.distance(hex) <= NEIGHBOURHOOD
    }

    /// The nearest foreign village whose faction stands so with ours. Strangers have no standing.
    fn neighbour(&self, standing: Option<Standing>) -> Option<&'l Village> {
        let (land, ours) = (self.land, self.home.faction);
        land.nearest_village(self.home.hex, |it| {
            it.faction != ours && land.stands(ours, it.faction) == standing
        })
    }

    fn enemy(&self) -> Option<&'l Village> {
        self.neighbour(Some(Standing::War)).filter(|it| self.is_near(it.hex))
    }

    /// The nearest site that has something `wanted`, and that thing.
    fn site<T>(&self, wanted: impl Fn(&PlacedSite) -> Option<T>) -> Option<(&'l PlacedSite, T)> {
        let near =
            self.land.sites.iter().filter(|it| self.is_near(it.hex) && it.hex != self.home.hex);
        let found = near.filter_map(|placed| Some((placed, wanted(placed)?)));
        found.min_by_key(|(placed, _)| self.home.hex.distance(placed.hex))
    }

    fn recent_events(&self) -> impl Iterator<Item = &'l crate::model::Event> {
        let today = self.land.day;
        self.land.chronicle.iter().rev().take_while(move |it| it.day.unwrap_or(0) + MEMORY > today)
    }

    fn fear(&self) -> Concern {
        self.raiders()
            .or_else(|| self.fate_of_kin())
            .or_else(|| self.next_attack())
            .or_else(|| self.new_tenants())
            .or_else(|| self.dwindling())
            .or_else(|| self.ill_will())
            .or_else(|| self.old_tenants())
            .or_else(|| self.strangers())
            .unwrap_or_else(|| Concern::at_home("little but a bad harvest, as no enemy is near"))
    }

    fn raiders(&self) -> Option<Concern> {
        let (land, home) = (self.land, self.home);
        let is_enemy = |faction| land.stands(home.faction, faction) == Some(Standing::War);
        let close =
            land.groups.iter().filter(|it| it.hex.distance(home.hex) <= 2 && is_enemy(it.faction));
        let group = close.max_by_key(|it| it.chits().total())?;
        let size = land.headcount(group.faction, group.chits());
        let text = format!("an attack by {group}: {size}, seen {}", self.way(group.hex));
        Some(Concern::of_faction(group.faction, group.hex, text))
    }

    fn fate_of_kin(&self) -> Option<Concern> {
        self.recent_events().find_map(|event| {
            let EventKind::Razed { by, name: Some(name) } = &event.kind else { return None };
            let hex = event.hex.filter(|&hex| self.is_near(hex))?;
            let foe = self
                .land
                .faction(*by)
                .filter(|_| self.land.stands(self.home.faction, *by) == Some(Standing::War))?;
            let text =
                format!("the fate of {name}, which {} razed on day {}", foe.name, event.day?);
            Some(Concern::of_faction(*by, hex, text))
        })
    }

    fn next_attack(&self) -> Option<Concern> {
        let enemy = self.enemy()?;
        let (side, way) = (&self.land[enemy.faction].name, self.way(enemy.hex));
        let text = format!("its enemy {side}, which holds {}, {way}", enemy.name);
        Some(Concern::of_faction(enemy.faction, enemy.hex, text))
    }

    fn new_tenants(&self) -> Option<Concern> {
        let (placed, newcomers) = self.site(|it| self.land.newcomers(it).into_iter().next())?;
        let (name, way) = (placed.site.name_in_prose(), self.way(placed.hex));
        Some(Concern::of_site(
            placed,
            format!("the {} that have come to {name}, {way}", newcomers.name),
        ))
    }

    fn old_tenants(&self) -> Option<Concern> {
        let (placed, master) = self.site(|it| it.site.master())?;
        let (name, way) = (placed.site.name_in_prose(), self.way(placed.hex));
        Some(Concern::of_site(placed, format!("what lives in {name}, {way}: {master}")))
    }

    /// Its chits at home, in the field and on its farms.
    fn strength(&self) -> u32 {
        let away = self.land.groups.iter().filter(|it| it.home == Some(self.home.id));
        self.home.people().total() + away.map(|it| it.chits().total()).sum::<u32>()
    }

    fn dwindling(&self) -> Option<Concern> {
        let text = match self.home.founded + MEMORY > self.land.day && self.home.founded > 0 {
            true => "that so new and small a place will not last the year",
            false => "that it will soon stand empty, as so few are left",
        };
        (self.strength() <= rules().shrink_floor).then(|| Concern::at_home(text))
    }

    fn ill_will(&self) -> Option<Concern> {
        let rival = self.neighbour(Some(Standing::Hostile))?;
        let (side, way) = (&self.land[rival.faction].name, self.way(rival.hex));
        let text =
            format!("that one more quarrel will mean war with {side}, at {}, {way}", rival.name);
        Some(Concern::of_faction(rival.faction, rival.hex, text))
    }

    fn strangers(&self) -> Option<Concern> {
        let other = self.neighbour(None)?;
        let text =
            format!("the strangers whose smoke rises from {}, {}", other.name, self.way(other.hex));
        Some(Concern::of_faction(other.faction, other.hex, text))
    }

    fn need(&self) -> Concern {
        if self.land[self.home.faction].menace {
            let prey =
                self.land.nearest_village(self.home.hex, |it| it.faction != self.home.faction);
            return prey.map_or(Concern::at_home("meat"), |it| {
                let text = format!("meat, and has the scent of {}, {}", it.name, self.way(it.hex));
                Concern::of_faction(it.faction, it.hex, text)
            });
        }
        self.defenders()
            .or_else(|| self.lost_men())
            .or_else(|| self.overdue_group())
            .or_else(|| self.ally())
            .or_else(|| self.treasure())
            .or_else(|| self.envoy())
            .unwrap_or_else(|| self.livelihood())
    }

    fn defenders(&self) -> Option<Concern> {
        let enemy = self.enemy().filter(|it| it.chits().total() > self.home.chits().total())?;
        let [ours, theirs] =
            [self.home, enemy].map(|it| self.land.headcount(it.faction, it.chits()));
        let text = format!(
            "swords for its walls, as it has {ours} at home and {} has {theirs}",
            enemy.name
        );
        Some(Concern::of_faction(enemy.faction, enemy.hex, text))
    }

    fn lost_men(&self) -> Option<Concern> {
        let mut ours = self.recent_events().filter(|it| it.village == Some(self.home.id));
        let event = ours.find(|it| matches!(it.kind, EventKind::Occupied { .. }))?;
        let placed = self.land.sites.iter().find(|it| Some(it.id) == event.site)?;
        let (name, way) = (placed.site.name_in_prose(), self.way(placed.hex));
        Some(Concern::of_site(
            placed,
            format!("word of its men, who left on day {} for {name}, {way}", event.day?),
        ))
    }

    fn overdue_group(&self) -> Option<Concern> {
        let ours = self.land.groups.iter().filter(|it| it.home == Some(self.home.id));
        let late = ours
            .filter(|it| it.since + OVERDUE <= self.land.day && it.hex.distance(self.home.hex) > 1);
        let group = late.min_by_key(|it| it.since)?;
        let who = if group.purpose == Purpose::Patrol { "guards" } else { group.purpose.name() };
        let days = counted(self.land.day - group.since, "day");
        let text =
            format!("someone to find its {who}, gone {days} and now {}", self.way(group.hex));
        Some(Concern::of_faction(group.faction, group.hex, text))
    }

    fn ally(&self) -> Option<Concern> {
        let enemy = &self.land[self.enemy()?.faction].name;
        let friend = self
            .neighbour(Some(Standing::Alliance))
            .or_else(|| self.neighbour(Some(Standing::Friendly)))?;
        let text = format!(
            "a plea for help against {enemy} carried to {}, {}",
            friend.name,
            self.way(friend.hex)
        );
        Some(Concern::of_faction(friend.faction, friend.hex, text))
    }

    fn treasure(&self) -> Option<Concern> {
        let (placed, prize) = self.site(|it| it.site.prize())?;
        let (name, way) = (placed.site.name_in_prose(), self.way(placed.hex));
        let end = match (self.home.cavalry, self.home.farmland.len()) {
            _ if self.enemy().is_some() => "to pay for the war",
            (_, 0) => "to buy seed corn",
            (0, _) => "to buy horses",
            _ => "to build a wall",
        };
        Some(Concern::of_site(
            placed,
            format!(
                "money {end}, and will guide the party to {name}, {way}, for a share in {prize}"
            ),
        ))
    }

    fn envoy(&self) -> Option<Concern> {
        let errands = [
            (Some(Standing::Hostile), "an envoy to make amends at"),
            (Some(Standing::Friendly), "an envoy to offer an alliance at"),
            (None, "someone to learn the temper of"),
            (Some(Standing::War), "a spy to count the spears at"),
        ];
        errands.into_iter().find_map(|(standing, errand)| {
            let other = self.neighbour(standing).filter(|it| self.is_near(it.hex))?;
            let text = format!("{errand} {}, {}", other.name, self.way(other.hex));
            Some(Concern::of_faction(other.faction, other.hex, text))
        })
    }

    fn livelihood(&self) -> Concern {
        let home = self.home;
        Concern::at_home(match (home.farmland.len(), home.cavalry) {
            _ if self.strength() < rules().stables_from => {
                "people, and offers a house and land to any who stay"
            }
            (0, _) => "guards for its woodcutters while it clears its first fields",
            (_, 0) => "horses, as it has none at home",
            _ => "an escort to take its harvest to market",
        })
    }
}
