//! Factions, villages and the groups that they send out.

use crate::base::Hex;
use crate::base::writing::is_default;
use crate::model::EventKind;
use serde::Deserialize;
use serde::Serialize;

id! {
    /// Identifies a faction within its region.
    FactionId
}

id! {
    /// Identifies a village within its region. It is never reused.
    VillageId
}

id! {
    /// Identifies a group within its region. It is never reused.
    GroupId
}

/// A people. Its villages share their friends and enemies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Faction {
    /// Its id.
    pub id: FactionId,
    /// Its name as it stands within a sentence, such as "the Amber League".
    pub name: String,
    /// Whether it came up from below, and makes war on all whom it meets.
    #[serde(default, skip_serializing_if = "is_default")]
    pub menace: bool,
    /// The day when it lost its last village and group.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fell: Option<u32>,
    /// The fights that it has had in all.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fights: u32,
    /// The chits that it has lost in them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slain: u32,
}

named_enum! {
    /// How two factions stand.
    pub enum Standing {
        /// They fight whenever they meet, and roll no more.
        War = "war",
        /// Their last meeting went badly.
        Hostile = "hostile",
        /// Their last meeting went well.
        Friendly = "friendly",
        /// They never fight, and roll no more.
        Alliance = "alliance",
    }
}

impl Standing {
    /// Whether it ends the rolling.
    pub(crate) fn is_settled(self) -> bool {
        matches!(self, Self::War | Self::Alliance)
    }

    pub(crate) fn event(self, factions: [FactionId; 2]) -> EventKind {
        match self {
            Self::War => EventKind::War { factions },
            Self::Hostile => EventKind::Hostile { factions },
            Self::Friendly => EventKind::Friendly { factions },
            Self::Alliance => EventKind::Alliance { factions },
        }
    }

    pub(crate) fn modifier(self) -> i32 {
        match self {
            Self::Hostile => -1,
            Self::Friendly => 1,
            Self::War | Self::Alliance => 0,
        }
    }
}

/// How two factions that have met stand with each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Relation {
    /// Their ids, the lower first.
    pub factions: [FactionId; 2],
    /// How they stand.
    pub standing: Standing,
    /// What is added to their next roll.
    #[serde(default, skip_serializing_if = "is_default")]
    pub modifier: i32,
    /// The day when it was last rolled or set.
    pub since: u32,
}

named_enum! {
    /// How a settlement is drawn. All follow the same rules.
    pub enum VillageKind {
        /// A village.
        Village = "village",
        /// A town on an imported map.
        Town = "town",
        /// A city on an imported map.
        City = "city",
        /// A keep or castle on an imported map.
        Keep = "keep",
        /// The camp of troglodytes at the way out of their site.
        Lair = "lair",
    }
}

/// A settlement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Village {
    /// Its id.
    pub id: VillageId,
    /// Its name.
    pub name: String,
    /// How it is drawn.
    pub kind: VillageKind,
    /// Whose it is.
    pub faction: FactionId,
    /// Where it stands.
    pub hex: Hex,
    /// The infantry chits at home.
    pub infantry: u32,
    /// The cavalry chits at home.
    pub cavalry: u32,
    /// The neighbouring hexes that it farms.
    #[serde(default, skip_serializing_if = "is_default")]
    pub farmland: Vec<Hex>,
    /// The people on those hexes. A hex whose people are gone has no entry.
    #[serde(default, skip_serializing_if = "is_default")]
    pub farmers: Vec<Farmers>,
    /// The day when it was founded.
    pub founded: u32,
}

/// The chits that live on a hex of farmland.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Farmers {
    /// The hex.
    pub hex: Hex,
    /// Its infantry chits.
    pub infantry: u32,
    /// Its cavalry chits.
    pub cavalry: u32,
}

named_enum! {
    /// What a group set out to do.
    pub enum Purpose {
        /// It circles its village and the farmland.
        Patrol = "patrol",
        /// It roams at random.
        Hunters = "hunters",
        /// It looks for a place to found a village.
        Settlers = "settlers",
        /// It makes for another village.
        Investigators = "investigators",
    }
}

/// Chits in the field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Group {
    /// Its id.
    pub id: GroupId,
    /// Whose it is.
    pub faction: FactionId,
    /// Where it is.
    pub hex: Hex,
    /// Its infantry chits.
    pub infantry: u32,
    /// Its cavalry chits.
    pub cavalry: u32,
    /// What it set out to do.
    pub purpose: Purpose,
    /// The name of the village that it set out from.
    pub origin: String,
    /// The village that it belongs to, unless it is homeless.
    #[serde(default, skip_serializing_if = "is_default")]
    pub home: Option<VillageId>,
    /// The day when it set out.
    pub since: u32,
    /// The day when it turns for home.
    #[serde(default, skip_serializing_if = "is_default")]
    pub until: Option<u32>,
    /// Whether it is on its way home.
    #[serde(default, skip_serializing_if = "is_default")]
    pub returning: bool,
    /// The hexes that it has yet to walk, from its goal back to its next step.
    #[serde(default, skip_serializing_if = "is_default")]
    pub route: Vec<Hex>,
}

/// Where a village once stood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ruin {
    /// The village's name.
    pub name: String,
    /// Its hex.
    pub hex: Hex,
    /// The day when it fell.
    pub day: u32,
}

/// A recent fight that cost lives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Battle {
    /// The day.
    pub day: u32,
    /// The place.
    pub hex: Hex,
    /// The attacker and the defender.
    pub factions: [FactionId; 2],
    /// The chits lost on both sides.
    pub slain: u32,
}

impl Village {
    pub(crate) fn chits(&self) -> Chits {
        Chits { infantry: self.infantry, cavalry: self.cavalry }
    }

    /// Its chits at home and on its farms.
    pub(crate) fn people(&self) -> Chits {
        self.farmers.iter().map(Farmers::chits).chain([self.chits()]).sum()
    }

    pub(crate) fn farmers_at(&self, hex: Hex) -> Chits {
        self.farmers.iter().filter(|it| it.hex == hex).map(Farmers::chits).sum()
    }

    /// Gives up a hex of farmland, and says who lived on it.
    pub(crate) fn lose_farm(&mut self, hex: Hex) -> Chits {
        self.farmland.retain(|&farm| farm != hex);
        self.farmers.extract_if(.., |it| it.hex == hex).map(|it| it.chits()).sum()
    }
}

impl Farmers {
    pub(crate) fn chits(&self) -> Chits {
        Chits { infantry: self.infantry, cavalry: self.cavalry }
    }
}

impl Group {
    /// Steps off its way into a neighbouring hex. It will step back if it has to.
    pub(crate) fn step_aside(&mut self, hex: Hex) {
        let left = std::mem::replace(&mut self.hex, hex);
        match self.route.last() {
            Some(&next) if next == hex => drop(self.route.pop()),
            Some(next) if next.distance(hex) > 1 => self.route.push(left),
            _ => {}
        }
    }

    pub(crate) fn chits(&self) -> Chits {
        Chits { infantry: self.infantry, cavalry: self.cavalry }
    }

    /// A name that takes a plural verb, such as "guards from Ashby".
    pub(crate) fn plural_name(&self) -> String {
        match self.purpose {
            Purpose::Patrol => format!("guards from {}", self.origin),
            _ => self.to_string(),
        }
    }

    /// A group with no chits is swept away at the end of the day.
    pub(crate) fn is_gone(&self) -> bool {
        self.chits().total() == 0
    }
}

/// Such as "hunters from Ashby".
impl std::fmt::Display for Group {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let article = if self.purpose == Purpose::Patrol { "a " } else { "" };
        write!(f, "{article}{} from {}", self.purpose, self.origin)
    }
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Chits {
    pub infantry: u32,
    pub cavalry: u32,
}

impl Chits {
    pub fn total(self) -> u32 {
        self.infantry + self.cavalry
    }
}

impl std::iter::Sum for Chits {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, it| Self {
            infantry: sum.infantry + it.infantry,
            cavalry: sum.cavalry + it.cavalry,
        })
    }
}

impl std::fmt::Display for Chits {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.infantry, self.cavalry) {
            (0, 0) => f.write_str("nobody"),
            (infantry, 0) => write!(f, "{infantry} infantry"),
            (0, cavalry) => write!(f, "{cavalry} cavalry"),
            (infantry, cavalry) => write!(f, "{infantry} infantry and {cavalry} cavalry"),
        }
    }
}
