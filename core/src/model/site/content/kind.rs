//! What each kind of entry holds that the others do not.

use crate::base::Coin;
use crate::base::writing::is_default;
use crate::kinds::{Category, Effect, Term};
use crate::model::site::{DoorId, LinkId, RoomId};
use serde::{Deserialize, Serialize};

/// What an entry is. In JSON its fields stand beside those of the entry.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ContentKind {
    /// Something to look at.
    #[default]
    Scenery,
    /// A key, and the first door that it fits. It outlasts a reroll. JSON has it as scenery that
    /// `opens` that door.
    Key(DoorId),
    /// A hazard.
    Trap(Trap),
    /// Living creatures of one kind.
    Monster(Monsters),
    /// Something worth carrying off.
    Treasure(Valuables),
    /// A way to the surface.
    Exit,
    /// Dead creatures of one kind.
    Corpse(Corpses),
    /// A trick, puzzle, captive, oracle or clue.
    Special(Box<super::Special>),
}

impl ContentKind {
    /// The kind without its fields, as tables and JSON name it.
    pub fn category(&self) -> Category {
        match self {
            Self::Scenery | Self::Key(_) => Category::Scenery,
            Self::Trap(_) => Category::Trap,
            Self::Monster(_) => Category::Monster,
            Self::Treasure(_) => Category::Treasure,
            Self::Exit => Category::Exit,
            Self::Corpse(_) => Category::Corpse,
            Self::Special(_) => Category::Special,
        }
    }
}

/// A hazard.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trap {
    /// What a trap does besides damage.
    pub effect: Option<Effect>,
    /// What a careful party can notice before it goes off.
    pub sign: Option<String>,
    /// A trap's damage dice.
    pub damage: Option<String>,
    /// The room that a falling floor drops into.
    pub to_room: Option<RoomId>,
    /// Whether a trap has gone off. Traps do not reset.
    pub sprung: bool,
    /// The way that a collapse's rubble still blocks.
    pub blocks: Option<Blockage>,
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

id! {
    /// Identifies one creature within its site, wherever it goes. It is never reused.
    MemberId
}

/// Living creatures of one kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Monsters {
    /// Their id in the site's `creatures`.
    pub creature: String,
    /// Each monster's hit points.
    pub hp: Vec<u32>,
    /// Each one's id, in the order of `hp`.
    pub members: Vec<MemberId>,
    /// Each one's hit points when unhurt. It is empty while none of them is hurt.
    pub max_hp: Vec<u32>,
    /// The own name of the first of them.
    pub name: Option<String>,
    /// The standing of the first of the monsters.
    pub role: Option<Role>,
    /// The group that they belong to, in the site's `territories`.
    pub group: Option<crate::model::site::GroupId>,
    /// The game time when they came.
    pub since: Option<i64>,
    /// A tag that allies share. Those who rise from one pile, or come as one band, have the same one.
    pub brood: Option<u32>,
    /// The names of those whose bodies they rose from.
    pub risen_from: Vec<String>,
    /// Whether immigrants have yet to gather their hoard.
    pub hoarding: bool,
    /// Whether the monsters are asleep.
    pub asleep: bool,
    /// The kind that the monsters are eating. Its remains breed nothing.
    pub prey: Option<String>,
}

impl Monsters {
    /// Each one's hit points when unhurt.
    pub fn full_hp(&self) -> &[u32] {
        if self.max_hp.is_empty() { &self.hp } else { &self.max_hp }
    }

    /// Whether the first of them is one of those dead, risen again.
    pub(crate) fn is_revenant(&self) -> bool {
        self.name.as_ref().is_some_and(|name| self.risen_from.contains(name))
    }

    pub(crate) fn forget_healed_wounds(&mut self) {
        if self.max_hp == self.hp {
            self.max_hp.clear();
        }
    }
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

/// Dead creatures of one kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Corpses {
    /// Their id in the site's `creatures`. Humans and demi-humans have none.
    pub creature: Option<String>,
    /// Each one's hit points in life.
    pub hp: Vec<u32>,
    /// The own name of the first of them.
    pub name: Option<String>,
    /// A fallen character's level.
    pub level: Option<u32>,
    /// The game time when they died.
    pub since: Option<i64>,
    /// Whether corpses have had their one roll for breeding.
    pub checked: bool,
    /// What will rise from the corpses, if that roll passed.
    pub rising: Option<Rising>,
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

/// Something worth carrying off.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Valuables {
    /// The pieces of a treasure.
    pub items: Vec<Item>,
    /// The number of encumbering items that a treasure counts as.
    pub encumbrance: Option<u32>,
}

impl Valuables {
    /// The number of pieces.
    pub fn count(&self) -> u32 {
        self.items.iter().fold(0, |count, item| item.count.saturating_add(count))
    }

    /// Parts with the last `count` pieces, which are fewer than all.
    pub(crate) fn split_off(&mut self, count: u32) -> Self {
        let (all, mut owed, mut items) = (self.count(), count, Vec::new());
        for item in self.items.iter_mut().rev() {
            let part = owed.min(item.count);
            owed -= part;
            items.extend((part > 0).then(|| item.split_off(part)));
        }
        self.items.retain(|item| item.count > 0);
        items.reverse();
        let load = self.encumbrance;
        self.encumbrance = load.map(|load| share(load, all - count, all));
        Self { items, encumbrance: load.map(|load| share(load, count, all)) }
    }

    /// The total worth of the priced pieces in copper, if there are any.
    pub fn value_cp(&self) -> Option<i64> {
        self.items.iter().filter_map(|item| item.value_cp).reduce(i64::saturating_add)
    }
}

/// One piece of a treasure, or several that are alike.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// What it does, if it is magic or otherwise of use.
    #[serde(default, skip_serializing_if = "is_default")]
    pub power: Option<String>,
    /// The saves, checks and bonuses that its name and power state.
    #[serde(default, skip_serializing_if = "is_default")]
    pub terms: Vec<Term>,
}

impl Item {
    /// Its name and what it does, as a key has them: "Potion of healing: Heals 1d6+1."
    pub fn power_line(&self) -> Option<String> {
        Some(format!("{}: {}", crate::base::english::capitalised(&self.name), self.power.as_ref()?))
    }

    /// Parts with some of its pieces, and their share of the worth.
    pub(crate) fn split_off(&mut self, count: u32) -> Self {
        let share = |worth| (i128::from(worth) * i128::from(count) / i128::from(self.count)) as i64;
        let value_cp = self.value_cp.map(share);
        self.count -= count;
        self.value_cp = self.value_cp.zip(value_cp).map(|(whole, part)| whole - part);
        Self { count, value_cp, ..self.clone() }
    }
}

/// The part of a whole that falls to some of `all` the pieces, rounded up.
pub(crate) fn share(whole: u32, pieces: u32, all: u32) -> u32 {
    (u64::from(whole) * u64::from(pieces)).div_ceil(all.into()) as u32
}
