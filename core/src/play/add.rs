//! Recording what play brings into a room.

use crate::bestiary::{creature_id, find_creature};
use crate::error::{one_line, within};
use crate::rng::Rng;
use crate::site::MAX_GROUP;
use crate::site::{Content, ContentKind, Item, Origin, Role, RoomRef};
use crate::{Coin, Creature, Error, Event, HitDice, Order, Result, Site};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MAX_HP: u32 = 10_000;

/// Add a fallen character, a monster or a treasure to a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Add {
    /// The room.
    pub room: RoomRef,
    /// A body, which may breed like any other.
    pub corpse: Option<NewCorpse>,
    /// Living monsters, which restock like any others.
    pub monster: Option<NewMonster>,
    /// Loose treasure.
    pub treasure: Option<NewTreasure>,
}

in_room!(Add);

/// A body, or several of one kind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewCorpse {
    /// A fallen character's name.
    pub name: Option<String>,
    /// A fallen character's level.
    pub level: Option<u32>,
    /// Each body's maximum hit points in life. For a creature they can be left to a roll.
    pub hp: Option<u32>,
    /// Its kind in the bestiary. With none, it is a human or demi-human.
    pub creature: Option<String>,
    /// How many there are, if more than one.
    pub count: Option<u32>,
}

/// Living monsters of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewMonster {
    /// Their kind: one in the bestiary, or any name if `hd` is given.
    pub creature: String,
    /// How many there are, if more than one.
    pub count: Option<u32>,
    /// Each one's hit points, in place of a roll.
    pub hp: Option<u32>,
    /// The hit dice of a kind that is not in the bestiary.
    pub hd: Option<HitDice>,
    /// The order of a kind that is not in the bestiary.
    pub order: Option<Order>,
    /// The own name of the first of them.
    pub name: Option<String>,
    /// The standing of the first of them.
    pub role: Option<Role>,
}

/// Coins, or pieces of one kind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewTreasure {
    /// The name of one piece. With none, the treasure is `value` coins.
    pub name: Option<String>,
    /// The worth of each piece, in `coin`.
    pub value: Option<u32>,
    /// The coin of that value. Usually it is the one that the site's key uses.
    pub coin: Option<Coin>,
    /// How many pieces there are, if more than one.
    pub count: Option<u32>,
}

impl NewMonster {
    /// One creature of a kind.
    pub fn new(creature: &str) -> Self {
        super::with_defaults(serde_json::json!({ "creature": creature }))
    }

    fn kind(&self, bestiaries: &[&BTreeMap<String, Creature>]) -> Result<(String, Creature)> {
        one_line("creature", &self.creature, 200)?;
        match (find_creature(&self.creature, bestiaries), self.hd) {
            (Ok((id, known)), hd) if hd.is_none_or(|hd| hd == known.hd) => {
                Ok((id.into(), known.clone()))
            }
            (Ok((id, known)), Some(hd)) => {
                Ok((format!("{id}.hd_{hd}"), Creature { hd, local: true, ..known.clone() }))
            }
            (Err(_), Some(hd)) => {
                let thinks = matches!(self.order, Some(Order::Humanoid | Order::Man));
                Ok((
                    creature_id(&self.creature),
                    Creature::improvised(self.creature.trim(), hd, self.order, thinks),
                ))
            }
            (found, None) => found
                .map(|(id, known)| (id.into(), known.clone()))
                .map_err(|error| Error::option(format!("{error} (a new kind needs \"hd\")"))),
        }
    }
}

impl NewCorpse {
    /// The entry, with no id, words, cells or time, and the creature that it names.
    pub(super) fn entry<'b>(
        &self,
        bestiaries: &[&'b BTreeMap<String, Creature>],
        rng: &mut Rng,
    ) -> Result<(Content, Option<&'b Creature>)> {
        self.name.as_ref().map_or(Ok(()), |name| one_line("name", name, 200))?;
        self.level.map_or(Ok(()), |level| within("level", level, 0..=100))?;
        if self.name.is_some() && self.count.is_some_and(|count| count != 1) {
            return Err(Error::option("count: a named corpse is one body; add the others apart"));
        }
        let kind =
            self.creature.as_deref().map(|name| find_creature(name, bestiaries)).transpose()?;
        if kind.is_none() && self.hp.is_none() {
            return Err(Error::option(
                "a corpse needs \"hp\", its maximum hit points in life, or a \"creature\"",
            ));
        }
        let hp = hit_points(self.count, self.hp, || {
            kind.map_or(1, |(_, creature)| creature.roll_hp(rng))
        })?;
        let entry = Content {
            kind: ContentKind::Corpse,
            creature: kind.map(|(id, _)| id.into()),
            count: Some(hp.len() as u32),
            hp,
            name: self.name.clone(),
            level: self.level,
            checked: kind.is_some_and(|(_, creature)| creature.unliving),
            ..Content::default()
        };
        Ok((entry, kind.map(|(_, creature)| creature)))
    }
}

impl NewTreasure {
    fn entry(&self, usual: Coin) -> Result<Content> {
        let (coin, count) = (self.coin.unwrap_or(usual), self.count.unwrap_or(1));
        within("count", count, 1..=MAX_GROUP)?;
        self.value.map_or(Ok(()), |value| {
            within("value", value, u32::from(self.name.is_none())..=1_000_000)
        })?;
        let value_cp =
            self.value.map(|value| i64::from(value) * i64::from(count) * coin.in_copper());
        let item = match (&self.name, self.value) {
            (Some(name), _) => one_line("name", name, 200).map(|()| Item {
                name: name.clone(),
                count,
                coin: None,
                value_cp,
            })?,
            (None, Some(value)) => {
                Item { name: coin.piece().into(), count: value * count, coin: Some(coin), value_cp }
            }
            (None, None) => {
                return Err(Error::option("a treasure needs a \"name\", a \"value\" or both"));
            }
        };
        Ok(Content::treasure(vec![item]))
    }
}

fn hit_points(
    count: Option<u32>,
    given: Option<u32>,
    mut roll: impl FnMut() -> u32,
) -> Result<Vec<u32>> {
    within("count", count.unwrap_or(1), 1..=MAX_GROUP)?;
    within("hp", given.unwrap_or(1), 1..=MAX_HP)?;
    Ok((0..count.unwrap_or(1)).map(|_| given.unwrap_or_else(&mut roll)).collect())
}

impl Site {
    /// Adds a fallen character, a monster or a treasure to a room.
    pub fn add(&mut self, add: &Add) -> Result<Vec<Event>> {
        let room = self.find_room(&add.room)?;
        if add.corpse.is_none() && add.monster.is_none() && add.treasure.is_none() {
            return Err(Error::option("add needs a \"corpse\", a \"monster\" or a \"treasure\""));
        }
        self.transact(|site| {
            site.population();
            let mut rng = site.action_key().rng();
            let entries = [
                add.corpse.as_ref().map(|corpse| {
                    site.new_corpse(corpse, &mut rng).map_err(|error| error.at("corpse"))
                }),
                add.monster.as_ref().map(|monster| {
                    site.new_monster(monster, &mut rng).map_err(|error| error.at("monster"))
                }),
                add.treasure.as_ref().map(|treasure| {
                    treasure.entry(site.currency()).map_err(|error| error.at("treasure"))
                }),
            ];
            let put_one = |entry: Result<Content>| {
                let entry = Content { origin: Some(Origin::Added), ..entry? };
                let event =
                    site.room_event("added", room, format!("added {}", site.summary(&entry)));
                Ok(event.about(site.put(room, entry, &mut rng)?))
            };
            entries.into_iter().flatten().map(put_one).collect()
        })
    }

    fn new_corpse(&mut self, corpse: &NewCorpse, rng: &mut Rng) -> Result<Content> {
        let tables = &self.tables();
        let (entry, creature) = corpse.entry(&[&self.creatures, &tables.creatures], rng)?;
        if let Some((id, creature)) = entry.creature.as_ref().zip(creature.cloned()) {
            self.know(id, &creature);
        }
        Ok(Content { since: Some(self.seconds), ..entry })
    }

    fn new_monster(&mut self, monster: &NewMonster, rng: &mut Rng) -> Result<Content> {
        monster.name.as_ref().map_or(Ok(()), |name| one_line("name", name, 200))?;
        let (id, creature) = monster.kind(&[&self.creatures, &self.tables.creatures])?;
        let hp = hit_points(monster.count, monster.hp, || creature.roll_hp(rng))?;
        self.admit(&id, hp.len() as u32);
        Ok(Content {
            name: monster.name.clone(),
            role: monster.role,
            ..self.new_group(&id, &creature, hp, Origin::Added)
        })
    }
}
