//! Recording what play brings into a room.

use super::Turn;
use crate::base::error::{one_line, within};
use crate::base::rng::Rng;
use crate::base::{Coin, Error, Result};
use crate::kinds::creature::{creature_id, find_creature};
use crate::kinds::{Creature, HitDice, Order};
use crate::model::Event;
use crate::model::EventKind;
use crate::model::site::{Content, Item, MAX_GROUP, Origin, Role, RoomRef};
use crate::model::site::{ContentKind, Monsters};
use crate::stock::spawn::NewCorpse;
use crate::stock::spawn::corpse::hit_points;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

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
                ..Item::default()
            })?,
            (None, Some(value)) => Item {
                name: coin.piece().into(),
                count: value * count,
                coin: Some(coin),
                value_cp,
                ..Item::default()
            },
            (None, None) => {
                return Err(Error::option("a treasure needs a \"name\", a \"value\" or both"));
            }
        };
        Ok(Content::treasure(vec![item]))
    }
}

impl Turn<'_> {
    pub(super) fn add(&mut self, add: &Add) -> Result<Vec<Event>> {
        let room = self.find_room(&add.room)?;
        if add.corpse.is_none() && add.monster.is_none() && add.treasure.is_none() {
            return Err(Error::option("add needs a \"corpse\", a \"monster\" or a \"treasure\""));
        }
        self.population();
        let mut rng = self.action_key().rng();
        let entries = [
            add.corpse.as_ref().map(|corpse| {
                self.new_corpse(corpse, &mut rng).map_err(|error| error.at("corpse"))
            }),
            add.monster.as_ref().map(|monster| {
                self.new_monster(monster, &mut rng).map_err(|error| error.at("monster"))
            }),
            add.treasure.as_ref().map(|treasure| {
                treasure.entry(self.currency()).map_err(|error| error.at("treasure"))
            }),
        ];
        let put_one = |entry: Result<Content>| {
            let entry = Content { origin: Some(Origin::Added), ..entry? };
            let event =
                self.room_event(EventKind::Added, room, format!("added {}", self.summary(&entry)));
            Ok(event.about(self.put(room, entry, &mut rng)?))
        };
        entries.into_iter().flatten().map(put_one).collect()
    }

    fn new_corpse(&mut self, corpse: &NewCorpse, rng: &mut Rng) -> Result<Content> {
        let tables = &self.tables();
        let (mut entry, creature) = corpse.entry(&[&self.creatures, &tables.creatures], rng)?;
        if let Some((id, creature)) = entry.creature().zip(creature.cloned()) {
            self.know(id, &creature);
        }
        entry.corpses_mut().into_iter().for_each(|dead| dead.since = Some(self.seconds));
        Ok(entry)
    }

    fn new_monster(&mut self, monster: &NewMonster, rng: &mut Rng) -> Result<Content> {
        monster.name.as_ref().map_or(Ok(()), |name| one_line("name", name, 200))?;
        let (id, creature) = monster.kind(&[&self.creatures, &self.tables.creatures])?;
        let hp = hit_points(monster.count, monster.hp, || creature.roll_hp(rng))?;
        self.admit(&id, hp.len() as u32);
        let group = self.new_group(&id, &creature, hp);
        Ok(Content::new(ContentKind::Monster(Monsters {
            name: monster.name.clone(),
            role: monster.role,
            ..group
        })))
    }
}
