//! An entry as JSON has it: one flat record, in which each kind fills its own fields.

use super::{
    Blockage, Content, ContentId, ContentKind, Corpses, Item, MemberId, Monsters, Origin, Rising,
    Role, Trap, Valuables,
};
use crate::base::writing::is_default;
use crate::base::{Cell, Error, Result, Roll};
use crate::kinds::{Category, Effect, Shape, Symbol, Term};
use crate::model::site::RoomId;
use serde::{Deserialize, Serialize, Serializer};
use std::borrow::Cow;
use std::mem::take;

/// One thing in a room: scenery, a trap, a group of monsters, a treasure or a way out.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Content"))]
#[serde(deny_unknown_fields)]
pub(super) struct SavedContent<'c> {
    /// Its id.
    id: ContentId,
    /// What sort of thing it is.
    kind: Category,
    /// The table row that made it.
    #[serde(default, skip_serializing_if = "is_default")]
    row: Option<Cow<'c, str>>,
    /// Its sentences in the key.
    text: Cow<'c, str>,
    /// The monsters' id in the site's `creatures`.
    #[serde(default, skip_serializing_if = "is_default")]
    creature: Option<Cow<'c, str>>,
    /// The number of monsters or of pieces of treasure.
    #[serde(default, skip_serializing_if = "is_default")]
    count: Option<u32>,
    /// Each monster's hit points.
    #[serde(default, skip_serializing_if = "is_default")]
    hp: Cow<'c, [u32]>,
    /// Each monster's id, in the order of `hp`.
    #[serde(default, skip_serializing_if = "is_default")]
    members: Cow<'c, [MemberId]>,
    /// Each monster's hit points when unhurt. It is absent while none of them is hurt.
    #[serde(default, skip_serializing_if = "is_default")]
    max_hp: Cow<'c, [u32]>,
    /// The own name of a fallen character, or of the first of the monsters.
    #[serde(default, skip_serializing_if = "is_default")]
    name: Option<Cow<'c, str>>,
    /// A fallen character's level.
    #[serde(default, skip_serializing_if = "is_default")]
    level: Option<u32>,
    /// The standing of the first of the monsters.
    #[serde(default, skip_serializing_if = "is_default")]
    role: Option<Role>,
    /// The group that the monsters belong to, in the site's `territories`.
    #[serde(default, skip_serializing_if = "is_default")]
    group: Option<crate::model::site::GroupId>,
    /// What a special is, and what can be done with it.
    #[serde(default, skip_serializing_if = "is_default")]
    special: Option<Cow<'c, super::Special>>,
    /// What a careful party can notice of a trap.
    #[serde(default, skip_serializing_if = "is_default")]
    sign: Option<Cow<'c, str>>,
    /// How it came here, if play brought it.
    #[serde(default, skip_serializing_if = "is_default")]
    origin: Option<Origin>,
    /// The game time when the monsters came, or when the corpses died.
    #[serde(default, skip_serializing_if = "is_default")]
    since: Option<i64>,
    /// A tag that allies share. Those who rise from one pile, or come as one band, have the same one.
    #[serde(default, skip_serializing_if = "is_default")]
    brood: Option<u32>,
    /// The names of those whose bodies the monsters rose from.
    #[serde(default, skip_serializing_if = "is_default")]
    risen_from: Cow<'c, [String]>,
    /// Whether immigrants have yet to gather their hoard.
    #[serde(default, skip_serializing_if = "is_default")]
    hoarding: bool,
    /// Whether corpses have had their one roll for breeding.
    #[serde(default, skip_serializing_if = "is_default")]
    checked: bool,
    /// What will rise from the corpses, if that roll passed.
    #[serde(default, skip_serializing_if = "is_default")]
    rising: Option<Rising>,
    /// Whether the monsters are asleep.
    #[serde(default, skip_serializing_if = "is_default")]
    asleep: bool,
    /// The kind that the monsters are eating. Its remains breed nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    prey: Option<Cow<'c, str>>,
    /// The pieces of a treasure.
    #[serde(default, skip_serializing_if = "is_default")]
    items: Cow<'c, [Item]>,
    /// The total worth of its priced pieces, in copper.
    #[serde(default, skip_serializing_if = "is_default")]
    value_cp: Option<i64>,
    /// The ten-minute turns that free a treasure from the rock. Loose treasure has none.
    #[serde(default, skip_serializing_if = "is_default")]
    dig_turns: Option<u32>,
    /// The number of encumbering items that a treasure counts as.
    #[serde(default, skip_serializing_if = "is_default")]
    encumbrance: Option<u32>,
    /// What a trap does besides damage.
    #[serde(default, skip_serializing_if = "is_default")]
    effect: Option<Effect>,
    /// A trap's damage dice.
    #[serde(default, skip_serializing_if = "is_default")]
    damage: Option<Cow<'c, str>>,
    /// The saving throw that a trap allows.
    #[serde(default, skip_serializing_if = "is_default")]
    save: Option<Cow<'c, str>>,
    /// The saves, checks and bonuses that its text states.
    #[serde(default, skip_serializing_if = "is_default")]
    terms: Cow<'c, [Term]>,
    /// Whether blackdamp kills.
    #[serde(default, skip_serializing_if = "is_default")]
    lethal: bool,
    /// The hours that one worker needs to clear a collapse.
    #[serde(default, skip_serializing_if = "is_default")]
    man_hours: Option<u32>,
    /// The room that a falling floor drops into.
    #[serde(default, skip_serializing_if = "is_default")]
    to_room: Option<RoomId>,
    /// The first door that a key fits. A key outlasts a reroll.
    #[serde(default, skip_serializing_if = "is_default")]
    opens: Option<super::DoorId>,
    /// The creature in this room that carries the key or the treasure.
    #[serde(default, skip_serializing_if = "is_default")]
    holder: Option<MemberId>,
    /// Whether a trap has gone off. Traps do not reset.
    #[serde(default, skip_serializing_if = "is_default")]
    sprung: bool,
    /// The way that a collapse's rubble still blocks.
    #[serde(default, skip_serializing_if = "is_default")]
    blocks: Option<Blockage>,
    /// How it shaped the map. Such an entry outlasts a reroll.
    #[serde(default, skip_serializing_if = "is_default")]
    shape: Option<Shape>,
    /// How it is drawn.
    #[serde(default, skip_serializing_if = "is_default")]
    symbol: Option<Symbol>,
    /// Where it is. Monsters have one cell each, in the order of `hp`.
    #[serde(default, skip_serializing_if = "is_default")]
    cells: Cow<'c, [Cell]>,
    /// The dice that made it.
    #[serde(default, skip_serializing_if = "is_default")]
    rolls: Cow<'c, [Roll]>,
}

schema_as!(Content, SavedContent<'static>);

impl Serialize for Content {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut saved = SavedContent {
            id: self.id,
            kind: self.category(),
            row: self.row.as_deref().map(Cow::from),
            text: (&self.text).into(),
            creature: self.creature().map(Cow::from),
            count: self.count(),
            hp: self.hp().into(),
            name: self.name().map(Cow::from),
            origin: self.origin,
            items: self.items().into(),
            value_cp: self.value_cp(),
            dig_turns: self.dig_turns,
            save: self.save.as_deref().map(Cow::from),
            terms: (&self.terms).into(),
            lethal: self.lethal,
            man_hours: self.man_hours,
            opens: self.opens(),
            holder: self.holder,
            shape: self.shape,
            symbol: self.symbol,
            cells: (&self.cells).into(),
            rolls: (&self.rolls).into(),
            ..SavedContent::default()
        };
        match &self.kind {
            ContentKind::Special(it) => saved.special = Some(Cow::Borrowed(it)),
            ContentKind::Trap(it) => {
                saved.sign = it.sign.as_deref().map(Cow::from);
                (saved.effect, saved.damage) = (it.effect, it.damage.as_deref().map(Cow::from));
                (saved.to_room, saved.sprung, saved.blocks) = (it.to_room, it.sprung, it.blocks);
            }
            ContentKind::Monster(it) => {
                saved.group = it.group;
                (saved.role, saved.since, saved.brood) = (it.role, it.since, it.brood);
                (saved.members, saved.max_hp) = ((&it.members).into(), (&it.max_hp).into());
                (saved.hoarding, saved.asleep) = (it.hoarding, it.asleep);
                saved.risen_from = (&it.risen_from).into();
                saved.prey = it.prey.as_deref().map(Cow::from);
            }
            ContentKind::Corpse(it) => {
                (saved.level, saved.since) = (it.level, it.since);
                (saved.checked, saved.rising) = (it.checked, it.rising.clone());
            }
            ContentKind::Treasure(it) => saved.encumbrance = it.encumbrance,
            ContentKind::Scenery | ContentKind::Key(_) | ContentKind::Exit => {}
        }
        saved.serialize(serializer)
    }
}

impl TryFrom<SavedContent<'_>> for Content {
    type Error = Error;

    fn try_from(mut saved: SavedContent<'_>) -> Result<Self> {
        let count = saved.count.take();
        let content = Self {
            id: take(&mut saved.id),
            kind: saved.take_kind()?,
            row: saved.row.take().map(String::from),
            text: take(&mut saved.text).into(),
            origin: saved.origin.take(),
            dig_turns: saved.dig_turns.take(),
            man_hours: saved.man_hours.take(),
            save: saved.save.take().map(String::from),
            terms: take(&mut saved.terms).into(),
            lethal: take(&mut saved.lethal),
            shape: saved.shape.take(),
            symbol: saved.symbol.take(),
            holder: saved.holder.take(),
            cells: take(&mut saved.cells).into(),
            rolls: take(&mut saved.rolls).into(),
        };
        let (kind, size) = (content.category(), content.size());
        if saved != SavedContent::default() {
            return Err(Error::save(format!(
                "entry {} has a field that no {kind} has",
                content.id
            )));
        }
        if matches!(kind, Category::Monster | Category::Corpse) && count != Some(size) {
            return Err(Error::save(format!("its count must equal its {size} hit point rolls")));
        }
        Ok(content)
    }
}

impl SavedContent<'_> {
    fn take_kind(&mut self) -> Result<ContentKind> {
        let owned = |text: &mut Option<Cow<'_, str>>| text.take().map(String::from);
        Ok(match take(&mut self.kind) {
            Category::Scenery => self.opens.take().map_or(ContentKind::Scenery, ContentKind::Key),
            Category::Exit => ContentKind::Exit,
            Category::Special => {
                let lacking = || Error::save("a special needs its \"special\"");
                ContentKind::Special(self.special.take().ok_or_else(lacking)?.into_owned().into())
            }
            Category::Trap => ContentKind::Trap(Trap {
                effect: self.effect.take(),
                sign: owned(&mut self.sign),
                damage: owned(&mut self.damage),
                to_room: self.to_room.take(),
                sprung: take(&mut self.sprung),
                blocks: self.blocks.take(),
            }),
            Category::Monster => ContentKind::Monster(Monsters {
                creature: owned(&mut self.creature)
                    .ok_or_else(|| Error::save("a monster needs a \"creature\""))?,
                hp: take(&mut self.hp).into(),
                members: take(&mut self.members).into(),
                max_hp: take(&mut self.max_hp).into(),
                name: owned(&mut self.name),
                role: self.role.take(),
                group: self.group.take(),
                since: self.since.take(),
                brood: self.brood.take(),
                risen_from: take(&mut self.risen_from).into(),
                hoarding: take(&mut self.hoarding),
                asleep: take(&mut self.asleep),
                prey: owned(&mut self.prey),
            }),
            Category::Corpse => ContentKind::Corpse(Corpses {
                creature: owned(&mut self.creature),
                hp: take(&mut self.hp).into(),
                name: owned(&mut self.name),
                level: self.level.take(),
                since: self.since.take(),
                checked: take(&mut self.checked),
                rising: self.rising.take(),
            }),
            Category::Treasure => {
                // The total follows from the items.
                self.value_cp = None;
                ContentKind::Treasure(Valuables {
                    items: take(&mut self.items).into(),
                    encumbrance: self.encumbrance.take(),
                })
            }
        })
    }
}
