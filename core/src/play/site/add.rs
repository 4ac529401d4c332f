//! Recording what play brings into a room.

use super::Turn;
use crate::base::error::{one_line, within};
use crate::base::rng::Rng;
use crate::base::{Coin, Error, ErrorKind, Result};
use crate::kinds::{HitDice, Order};
use crate::model::Event;
use crate::model::EventKind;
use crate::model::site::{Content, Item, MAX_GROUP, Origin, Role, RoomRef};
use crate::model::site::{ContentKind, Monsters};
use crate::phrase::{Band, Kind, Names, Reading, Stats, bands, goods};
use crate::stock::spawn::NewCorpse;
use crate::stock::spawn::corpse::hit_points;
use serde::{Deserialize, Serialize};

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
    /// Their kind: one in the bestiary, or any name if `hd` is given. It may be a phrase, such as
    /// `2d4 goblins and an ogre` or `4 bandits (AC 6, hp 4)`.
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
    /// The name of one piece. With none, the treasure is `value` coins. With no `value`, it may be
    /// a phrase with its own sums, such as `3 gems worth 50 gp each and 2d6 sp`.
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

    /// The groups that it names, with its other fields laid over them.
    fn bands(&self, names: &Names) -> Result<Vec<Band>> {
        one_line("creature", &self.creature, 200)?;
        let Reading { mut found, notes } = bands(self.creature.trim(), names);
        if let Some(note) = notes.first() {
            return Err(Error::option(format!("creature: {note}")));
        }
        let stats = Stats {
            hd: self.hd,
            order: self.order,
            hp: Vec::from_iter(self.hp),
            ..Stats::default()
        };
        let is_given = stats != Stats::default() || self.count.is_some() || self.name.is_some();
        match &mut found[..] {
            [band]
                if band.count.as_ref().is_some_and(|count| !count.is_one())
                    && self.count.is_some() =>
            {
                return Err(Error::option(
                    "give the number in \"creature\" or in \"count\", not both",
                ));
            }
            [band] => {
                band.stats = stats.or(&band.stats);
                band.name = self.name.clone().or(band.name.take());
            }
            _ if is_given => {
                return Err(Error::option(
                    "\"creature\" names several groups, so the other fields could be for any; add each apart",
                ));
            }
            _ => {}
        }
        Ok(found)
    }
}

impl NewTreasure {
    fn entry(&self, usual: Coin, rng: &mut Rng) -> Result<Content> {
        if let Self { name: Some(words), value: None, coin: None, count: None } = self {
            one_line("name", words, 200)?;
            let Reading { found, notes } =
                goods(words).map_err(|error| error.with_kind(ErrorKind::Option))?;
            if found.iter().any(|lot| !lot.sums.is_empty()) {
                return match notes.first() {
                    Some(note) => Err(Error::option(format!(
                        "name: {note}; say \"each\" or \"in all\", or give \"value\" and \"count\""
                    ))),
                    None => {
                        Ok(Content::treasure(crate::import::roll_treasure(&found, "", 1, rng)?.1))
                    }
                };
            }
        }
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
        let mut entries = Vec::new();
        if let Some(corpse) = &add.corpse {
            entries.push(self.new_corpse(corpse, &mut rng).map_err(|error| error.at("corpse"))?);
        }
        if let Some(monster) = &add.monster {
            entries
                .extend(self.new_monsters(monster, &mut rng).map_err(|error| error.at("monster"))?);
        }
        if let Some(treasure) = &add.treasure {
            entries.push(
                treasure.entry(self.currency(), &mut rng).map_err(|error| error.at("treasure"))?,
            );
        }
        let put_one = |entry: Content| {
            let entry = Content { origin: Some(Origin::Added), ..entry };
            let fallen = entry.corpses().and_then(|body| body.name.clone());
            let event = self.room_event(
                EventKind::Added { fallen },
                room,
                format!("added {}", self.summary(&entry)),
            );
            Ok(event.about(self.put(room, entry, &mut rng)?))
        };
        entries.into_iter().map(put_one).collect()
    }

    fn new_corpse(&mut self, corpse: &NewCorpse, rng: &mut Rng) -> Result<Content> {
        let tables = &self.tables();
        let (mut entry, creature) = corpse.entry(&[&self.creatures, tables.bestiary()], rng)?;
        if let Some((id, creature)) = entry.creature().zip(creature.cloned()) {
            self.know(id, &creature);
        }
        entry.corpses_mut().into_iter().for_each(|dead| dead.since = Some(self.seconds));
        Ok(entry)
    }

    fn new_monsters(&mut self, monster: &NewMonster, rng: &mut Rng) -> Result<Vec<Content>> {
        monster.name.as_ref().map_or(Ok(()), |name| one_line("name", name, 200))?;
        let names = Names::new(&[&self.creatures, self.tables.bestiary()]);
        let mut entries = Vec::new();
        for band in monster.bands(&names)? {
            // "Frost goblin" is a goblin in a key, which lists its assumptions, but an action has none.
            let is_sure = band.stats.hd.is_some()
                || band.stats.class.is_some()
                || names.find(&band.noun).is_some();
            let Some(Kind { id, creature, .. }) = band.kind(&names).filter(|_| is_sure) else {
                return Err(Error::option(format!(
                    "{} (a new kind needs \"hd\")",
                    names.unknown(&band.noun)
                )));
            };
            let rolled = band
                .count
                .as_ref()
                .map(|count| count.dice.roll(rng).clamp(0, u32::MAX.into()) as u32);
            let hp = match band.stats.hp[..] {
                [] | [_] => {
                    hit_points(monster.count.or(rolled), band.stats.hp.first().copied(), || {
                        creature.roll_hp(rng)
                    })?
                }
                ref each
                    if monster
                        .count
                        .or(rolled)
                        .is_none_or(|count| count as usize == each.len()) =>
                {
                    each.iter()
                        .map(|&hp| hit_points(None, Some(hp), || hp).map(|_| hp))
                        .collect::<Result<_>>()?
                }
                _ => {
                    return Err(Error::option(
                        "the hit points must be one number for all, or one for each",
                    ));
                }
            };
            self.admit(&id, hp.len() as u32);
            let group = self.new_group(&id, &creature, hp);
            let role = monster.role.filter(|_| entries.is_empty());
            entries.push(Content::new(ContentKind::Monster(Monsters {
                name: band.name,
                role,
                ..group
            })));
        }
        Ok(entries)
    }
}
