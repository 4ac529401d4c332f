//! The entries of a room's key.

use super::{LinkId, RoomId};
use crate::base::writing::is_default;
use crate::base::{Cell, Coin, Roll};
use crate::kinds::{ContentKind, Creature, Effect, Shape, Symbol};
use crate::model::Site;
use serde::{Deserialize, Serialize};

/// The most creatures in one entry.
pub(crate) const MAX_GROUP: u32 = 2_000;

id! {
    /// Identifies an entry within its site. It is never reused.
    ContentId
}

/// One thing in a room: scenery, a trap, a group of monsters, a treasure or a way out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Content {
    /// Its id.
    pub id: ContentId,
    /// What sort of thing it is.
    pub kind: ContentKind,
    /// The table row that made it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub row: Option<String>,
    /// Its sentences in the key.
    pub text: String,
    /// The monsters' id in the site's `creatures`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub creature: Option<String>,
    /// The number of monsters or of pieces of treasure.
    #[serde(default, skip_serializing_if = "is_default")]
    pub count: Option<u32>,
    /// Each monster's hit points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hp: Vec<u32>,
    /// The own name of a fallen character, or of the first of the monsters.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// A fallen character's level.
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: Option<u32>,
    /// The standing of the first of the monsters.
    #[serde(default, skip_serializing_if = "is_default")]
    pub role: Option<Role>,
    /// How it came here, if play brought it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub origin: Option<Origin>,
    /// The game time when the monsters came, or when the corpses died.
    #[serde(default, skip_serializing_if = "is_default")]
    pub since: Option<i64>,
    /// A tag that allies share. Those who rise from one pile have the same one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub brood: Option<u32>,
    /// Whether immigrants have yet to gather their hoard.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hoarding: bool,
    /// Whether corpses have had their one roll for breeding.
    #[serde(default, skip_serializing_if = "is_default")]
    pub checked: bool,
    /// What will rise from the corpses, if that roll passed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rising: Option<Rising>,
    /// Whether the monsters are asleep.
    #[serde(default, skip_serializing_if = "is_default")]
    pub asleep: bool,
    /// The kind that the monsters are eating. Its remains breed nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub prey: Option<String>,
    /// The pieces of a treasure.
    #[serde(default, skip_serializing_if = "is_default")]
    pub items: Vec<Item>,
    /// The total worth of its priced pieces, in copper.
    #[serde(default, skip_serializing_if = "is_default")]
    pub value_cp: Option<i64>,
    /// The ten-minute turns that free a treasure from the rock. Loose treasure has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dig_turns: Option<u32>,
    /// The number of encumbering items that a treasure counts as.
    #[serde(default, skip_serializing_if = "is_default")]
    pub encumbrance: Option<u32>,
    /// What a trap does besides damage.
    #[serde(default, skip_serializing_if = "is_default")]
    pub effect: Option<Effect>,
    /// A trap's damage dice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage: Option<String>,
    /// The saving throw that a trap allows.
    #[serde(default, skip_serializing_if = "is_default")]
    pub save: Option<String>,
    /// Whether blackdamp kills.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lethal: bool,
    /// The hours that one worker needs to clear a collapse.
    #[serde(default, skip_serializing_if = "is_default")]
    pub man_hours: Option<u32>,
    /// The room that a falling floor drops into.
    #[serde(default, skip_serializing_if = "is_default")]
    pub to_room: Option<RoomId>,
    /// The door that a key unlocks. A key outlasts a reroll.
    #[serde(default, skip_serializing_if = "is_default")]
    pub opens: Option<super::DoorId>,
    /// Whether a trap has gone off. Traps do not reset.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sprung: bool,
    /// The way that a collapse's rubble still blocks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blocks: Option<Blockage>,
    /// How it shaped the map. Such an entry outlasts a reroll.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shape: Option<Shape>,
    /// How it is drawn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub symbol: Option<Symbol>,
    /// Where it is. Monsters have one cell each, in the order of `hp`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cells: Vec<Cell>,
    /// The dice that made it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rolls: Vec<Roll>,
}

/// A way that rubble blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Blockage {
    /// The link with this id.
    Link(LinkId),
    /// The entrance at this place in the site's list, from 0.
    Entrance(u32),
}

named_enum! {
    /// The standing of a monster among its kind.
    pub enum Role {
        /// It leads them.
        Leader = "leader",
        /// While it lives, its tribe's slime pits work.
        Shaman = "shaman",
    }
}

named_enum! {
    /// How play brought an entry to its room.
    pub enum Origin {
        /// Survivors spread from another room.
        Moved = "moved",
        /// Vermin crept in. They give way to anything else.
        Vermin = "vermin",
        /// Wild animals made a den. They give way to immigrants.
        Wildlife = "wildlife",
        /// It came from outside.
        Immigrant = "immigrant",
        /// It rose from corpses, or from a curse.
        Spawned = "spawned",
        /// The game master added it.
        Added = "added",
    }
}

/// A passed roll for breeding, which every corpse in one pile shares.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rising {
    /// The game time when the brood rises.
    pub at: i64,
    /// The pile's tag, which becomes the `brood` of what rises.
    pub pile: u32,
    /// How many orders above the corpses' own the brood is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub raised: u32,
    /// The kind that a slime pit assures.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tribe: Option<String>,
}

/// One piece of a treasure, or several that are alike.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Item {
    /// Its name in the singular.
    pub name: String,
    /// How many there are.
    pub count: u32,
    /// The denomination, when they are coins.
    #[serde(default, skip_serializing_if = "is_default")]
    pub coin: Option<Coin>,
    /// Their total worth in copper. An item with no listed price has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub value_cp: Option<i64>,
}

impl Content {
    pub(crate) fn is_monster(&self) -> bool {
        self.kind == ContentKind::Monster
    }

    /// Whether it is vermin or wildlife, which do not count as survivors.
    pub(crate) fn is_squatter(&self) -> bool {
        self.is_monster() && matches!(self.origin, Some(Origin::Vermin | Origin::Wildlife))
    }

    pub(crate) fn is_survivor(&self) -> bool {
        self.is_monster() && !self.is_squatter()
    }

    pub(crate) fn size(&self) -> u32 {
        self.hp.len() as u32
    }

    pub(crate) fn pieces(&self) -> u32 {
        self.items.iter().fold(0, |count, item| item.count.saturating_add(count))
    }

    /// A treasure made of `items`, with its totals but no id, words or cell yet.
    pub(crate) fn treasure(items: Vec<Item>) -> Self {
        let priced = items.iter().filter_map(|item| item.value_cp);
        Self {
            kind: ContentKind::Treasure,
            count: Some(items.iter().fold(0, |count, item| item.count.saturating_add(count))),
            value_cp: priced.reduce(i64::saturating_add),
            items,
            ..Self::default()
        }
    }
}

impl Item {
    /// Parts with some of its pieces, and their share of the worth.
    pub(crate) fn split_off(&mut self, count: u32) -> Self {
        let share = |worth| (i128::from(worth) * i128::from(count) / i128::from(self.count)) as i64;
        let value_cp = self.value_cp.map(share);
        self.count -= count;
        self.value_cp = self.value_cp.zip(value_cp).map(|(whole, part)| whole - part);
        Self { count, value_cp, ..self.clone() }
    }
}

impl Site {
    pub(crate) fn is_occupied(&self, room: RoomId) -> bool {
        self[room].contents.iter().any(Content::is_monster)
    }

    pub(crate) fn kind_of(&self, content: &Content) -> Option<&Creature> {
        self.creatures.get(content.creature.as_ref()?)
    }
}

named_enum! {
    /// A way to get rid of corpses.
    #[derive(Default)]
    pub enum Disposal {
        /// Burn them to ashes.
        #[default]
        Burn = "burn",
        /// Bury them with rites.
        Bury = "bury",
        /// Destroy them utterly.
        Destroy = "destroy",
        /// Let something eat them whole.
        Eat = "eat",
    }
}

