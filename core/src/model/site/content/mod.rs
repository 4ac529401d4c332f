//! The entries of a room's key.

mod kind;
mod saved;
mod special;

pub(crate) use kind::share;
pub use kind::{
    Blockage, ContentKind, Corpses, Item, MemberId, Monsters, Rising, Role, Trap, Valuables,
};
pub use special::{Choice, Special};

use super::{DoorId, RoomId, Site};
use crate::base::time::{DAY, HOUR};
use crate::base::{Cell, Roll};
use crate::kinds::{Category, Creature, Effect, Shape, Symbol, Term};
use serde::Deserialize;

/// The most creatures in one entry.
pub(crate) const MAX_GROUP: u32 = 2_000;

/// Nameless corpses that bred nothing are gone after this long.
const ROTS_AFTER: i64 = 30 * DAY;

id! {
    /// Identifies an entry within its site. It is never reused.
    ContentId
}

/// One thing in a room: scenery, a trap, a group of monsters, a treasure or a way out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "saved::SavedContent")]
#[non_exhaustive]
pub struct Content {
    /// Its id.
    pub id: ContentId,
    /// What it is.
    pub kind: ContentKind,
    /// The table row that made it.
    pub row: Option<String>,
    /// Its sentences in the key.
    pub text: String,
    /// How it came here, if play brought it.
    pub origin: Option<Origin>,
    /// The ten-minute turns that free it from the rock. What is loose has none.
    pub dig_turns: Option<u32>,
    /// The hours of work that its row gives, such as to clear a collapse.
    pub man_hours: Option<u32>,
    /// The saving throw that its row allows.
    pub save: Option<String>,
    /// The saves, checks and bonuses that its text states.
    pub terms: Vec<Term>,
    /// Whether its row says that it kills.
    pub lethal: bool,
    /// How it shaped the map. Such an entry outlasts a reroll.
    pub shape: Option<Shape>,
    /// How it is drawn.
    pub symbol: Option<Symbol>,
    /// The creature in its room that carries it, if it is a key or a treasure.
    pub holder: Option<MemberId>,
    /// Where it is. Monsters have one cell each, in the order of `hp`.
    pub cells: Vec<Cell>,
    /// The dice that made it.
    pub rolls: Vec<Roll>,
}

impl Content {
    /// An entry with no id, words or cells yet.
    pub(crate) fn new(kind: ContentKind) -> Self {
        Self { kind, ..Self::default() }
    }

    pub(crate) fn treasure(items: Vec<Item>) -> Self {
        Self::new(ContentKind::Treasure(Valuables { items, encumbrance: None }))
    }

    /// Its kind without the fields.
    pub fn category(&self) -> Category {
        self.kind.category()
    }

    /// Its own fields, if it is a trap.
    pub fn trap(&self) -> Option<&Trap> {
        if let ContentKind::Trap(it) = &self.kind { Some(it) } else { None }
    }

    pub(crate) fn trap_mut(&mut self) -> Option<&mut Trap> {
        if let ContentKind::Trap(it) = &mut self.kind { Some(it) } else { None }
    }

    /// Its own fields, if it is a group of monsters.
    pub fn monsters(&self) -> Option<&Monsters> {
        if let ContentKind::Monster(it) = &self.kind { Some(it) } else { None }
    }

    pub(crate) fn monsters_mut(&mut self) -> Option<&mut Monsters> {
        if let ContentKind::Monster(it) = &mut self.kind { Some(it) } else { None }
    }

    /// Its own fields, if it is a treasure.
    pub fn valuables(&self) -> Option<&Valuables> {
        if let ContentKind::Treasure(it) = &self.kind { Some(it) } else { None }
    }

    pub(crate) fn valuables_mut(&mut self) -> Option<&mut Valuables> {
        if let ContentKind::Treasure(it) = &mut self.kind { Some(it) } else { None }
    }

    /// Its own fields, if it is corpses.
    pub fn corpses(&self) -> Option<&Corpses> {
        if let ContentKind::Corpse(it) = &self.kind { Some(it) } else { None }
    }

    pub(crate) fn corpses_mut(&mut self) -> Option<&mut Corpses> {
        if let ContentKind::Corpse(it) = &mut self.kind { Some(it) } else { None }
    }

    /// Its own fields, if it is a special.
    pub fn special(&self) -> Option<&Special> {
        if let ContentKind::Special(it) = &self.kind { Some(it) } else { None }
    }

    pub(crate) fn special_mut(&mut self) -> Option<&mut Special> {
        if let ContentKind::Special(it) = &mut self.kind { Some(it) } else { None }
    }

    /// The group that its monsters belong to.
    pub fn group(&self) -> Option<super::GroupId> {
        self.monsters()?.group
    }

    /// The id of its monsters' or corpses' kind.
    pub fn creature(&self) -> Option<&str> {
        let living = self.monsters().map(|it| it.creature.as_str());
        living.or_else(|| self.corpses()?.creature.as_deref())
    }

    /// The hit points of each of its monsters or corpses.
    pub fn hp(&self) -> &[u32] {
        match &self.kind {
            ContentKind::Monster(Monsters { hp, .. }) | ContentKind::Corpse(Corpses { hp, .. }) => {
                hp
            }
            _ => &[],
        }
    }

    /// The id of each of its monsters.
    pub fn members(&self) -> &[MemberId] {
        self.monsters().map_or(&[], |it| &it.members)
    }

    /// The own name of the first of its monsters or corpses.
    pub fn name(&self) -> Option<&str> {
        match &self.kind {
            ContentKind::Monster(Monsters { name, .. })
            | ContentKind::Corpse(Corpses { name, .. }) => name.as_deref(),
            _ => None,
        }
    }

    /// The number of its monsters, corpses or pieces of treasure.
    pub fn count(&self) -> Option<u32> {
        match &self.kind {
            ContentKind::Monster(_) | ContentKind::Corpse(_) => Some(self.size()),
            _ => self.valuables().map(Valuables::count),
        }
    }

    /// The pieces of its treasure.
    pub fn items(&self) -> &[Item] {
        self.valuables().map_or(&[], |it| &it.items)
    }

    /// The total worth of its priced pieces, in copper.
    pub fn value_cp(&self) -> Option<i64> {
        self.valuables()?.value_cp()
    }

    /// What its trap does besides damage.
    pub fn effect(&self) -> Option<Effect> {
        self.trap()?.effect
    }

    /// The way that its rubble still blocks.
    pub fn blocks(&self) -> Option<Blockage> {
        self.trap()?.blocks
    }

    /// The door that it unlocks, if it is a key.
    pub fn opens(&self) -> Option<DoorId> {
        if let ContentKind::Key(door) = self.kind { Some(door) } else { None }
    }

    /// Whether it is a trap that has gone off.
    pub fn is_sprung(&self) -> bool {
        self.trap().is_some_and(|trap| trap.sprung)
    }

    /// The game time when its monsters came, or when its corpses died.
    pub fn since(&self) -> Option<i64> {
        self.monsters().map_or_else(|| self.corpses()?.since, |it| it.since)
    }

    /// The standing of the first of its monsters.
    pub fn role(&self) -> Option<Role> {
        self.monsters()?.role
    }

    /// What will rise from its corpses.
    pub fn rising(&self) -> Option<&Rising> {
        self.corpses()?.rising.as_ref()
    }

    pub(crate) fn is_checked(&self) -> bool {
        self.corpses().is_some_and(|corpses| corpses.checked)
    }

    /// When something next happens to its corpses: their roll, their brood or their rotting.
    pub(crate) fn due(&self) -> Option<i64> {
        let corpses = self.corpses()?;
        let died = corpses.since.unwrap_or(0);
        match &corpses.rising {
            Some(rising) => Some(rising.at),
            None if !corpses.checked => Some(died + HOUR),
            None => corpses.name.is_none().then_some(died + ROTS_AFTER),
        }
    }

    /// Adds to its monsters or corpses.
    pub(crate) fn enlist(&mut self, more: impl IntoIterator<Item = u32>, cells: Vec<Cell>) {
        if let ContentKind::Monster(Monsters { hp, .. }) | ContentKind::Corpse(Corpses { hp, .. }) =
            &mut self.kind
        {
            hp.extend(more);
            self.cells.extend(cells);
        }
        if let Some(group) = self.monsters_mut().filter(|group| !group.max_hp.is_empty()) {
            group.max_hp.extend_from_slice(&group.hp[group.max_hp.len()..]);
        }
    }

    /// Keeps only some of its monsters or corpses. The first of them holds the name, the role and the hoard.
    pub(crate) fn keep(&mut self, places: std::ops::Range<usize>) {
        self.cells = self.cells.get(places.clone()).unwrap_or_default().to_vec();
        let has_first = places.start == 0;
        match &mut self.kind {
            ContentKind::Monster(it) => {
                it.members = it.members.get(places.clone()).unwrap_or_default().to_vec();
                it.max_hp = it.max_hp.get(places.clone()).unwrap_or_default().to_vec();
                it.hp = it.hp[places].to_vec();
                it.forget_healed_wounds();
                if !has_first {
                    (it.name, it.role, it.hoarding) = (None, None, false);
                }
            }
            ContentKind::Corpse(it) => {
                it.hp = it.hp[places].to_vec();
                it.name.take_if(|_| !has_first);
            }
            _ => {}
        }
    }

    /// Whether it can be picked up: a key, or a treasure that is not in the rock.
    pub fn is_portable(&self) -> bool {
        self.opens().is_some() || self.valuables().is_some() && self.dig_turns.is_none()
    }

    /// Whether it is treasure or a key that the party left, or that the game master added.
    pub(crate) fn is_left_by_party(&self) -> bool {
        self.is_portable() && self.origin == Some(Origin::Added)
    }

    pub(crate) fn is_monster(&self) -> bool {
        self.monsters().is_some()
    }

    /// Whether it is monsters other than vermin and wildlife.
    pub(crate) fn is_survivor(&self) -> bool {
        self.is_monster() && !matches!(self.origin, Some(Origin::Vermin | Origin::Wildlife))
    }

    /// The number of its monsters or corpses.
    pub(crate) fn size(&self) -> u32 {
        self.hp().len() as u32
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

impl Site {
    pub(crate) fn is_occupied(&self, room: RoomId) -> bool {
        self[room].contents.iter().any(Content::is_monster)
    }

    /// The whole hit dice of an entry's monsters or corpses.
    pub(crate) fn hit_dice_of(&self, content: &Content) -> u32 {
        self.kind_of(content).map_or(1, |kind| kind.hd.whole()).saturating_mul(content.size())
    }

    /// The experience that an entry's monsters are worth, which tells one wyvern from seven goblins.
    pub(crate) fn might_of(&self, content: &Content) -> u64 {
        self.kind_of(content).map_or(0, |kind| kind.hd.experience()) * u64::from(content.size())
    }

    pub(crate) fn kind_of(&self, content: &Content) -> Option<&Creature> {
        self.creatures.get(content.creature()?)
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
