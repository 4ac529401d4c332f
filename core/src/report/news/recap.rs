//! The last visit as the players know it.

use super::few;
use crate::base::error::within;
use crate::base::time::day_of;
use crate::base::{Coin, Result, english};
use crate::model::site::{ContentId, Item, KEPT_EVENTS, RoomId};
use crate::model::{Event, EventKind, Site};
use crate::stock::words::items_in_words;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The most things that a sentence lists. The fields have them all.
const MAX_LISTED: usize = 8;

/// Tell the players what they did on their last visit, with no secret in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RecapOptions {
    /// The number of people who share. Usually it is the party that last entered a room.
    pub party: Option<u32>,
}

/// What the party did on its last visit. It holds no secret.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Recap {
    /// All of it, a sentence or two to a line.
    pub text: String,
    /// The day when the visit began. It is absent if there has been none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day: Option<i64>,
    /// Whether the visit began before the oldest event that the history keeps.
    pub partial: bool,
    /// Where they went, from the top.
    pub explored: Vec<Explored>,
    /// What they killed, smashed or took alive, the greatest first.
    pub slain: Vec<Slain>,
    /// What they took, in words. Magic is not named, as they may not know what it is.
    pub taken: Vec<String>,
    /// The names of those who fell.
    pub lost: Vec<String>,
    /// The worth in copper of what they took.
    pub value_cp: i64,
    /// The experience for the monsters, and a point for each gold piece.
    pub experience: u64,
    /// The number of people who share.
    pub party: u32,
    /// Each one's share of the worth, in copper.
    pub share_cp: i64,
    /// Each one's share of the experience.
    pub share_experience: u64,
}

/// The part of a level that a party went through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Explored {
    /// The level's id.
    pub level: u32,
    /// How many of its rooms.
    pub rooms: u32,
    /// The names of those that are called after what they were built for.
    pub names: Vec<String>,
}

/// Creatures of one kind that a party defeated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Slain {
    /// They in words, such as "six goblins".
    pub text: String,
    /// How many.
    pub count: u32,
    /// The experience for them all.
    pub experience: u64,
}

impl Site {
    /// The party's last visit, for the players.
    pub fn recap(&self, options: &RecapOptions) -> Result<Recap> {
        let party = options.party.or(self.ledger.party_size).unwrap_or(1);
        within("party", party, 1..=1_000)?;
        let (events, is_oldest) = self.last_visit();
        let Some(first) = events.first() else {
            let text = "The party has not been here yet.".into();
            return Ok(Recap { text, party, ..Recap::default() });
        };
        let (slain, (taken, value_cp)) = (self.slain(events), self.taken(events));
        let for_gold = (value_cp / Coin::Gold.in_copper()).unsigned_abs();
        let experience = slain.iter().fold(for_gold, |sum, it| sum.saturating_add(it.experience));
        let fallen = events.iter().filter_map(|event| match &event.kind {
            EventKind::Added { fallen } => fallen.clone(),
            _ => None,
        });
        let mut recap = Recap {
            text: String::new(),
            day: Some(day_of(first.seconds.unwrap_or(0))),
            partial: is_oldest && self.history.len() >= KEPT_EVENTS,
            explored: self.explored(events),
            slain,
            taken,
            lost: fallen.collect(),
            value_cp,
            experience,
            party,
            share_cp: value_cp / i64::from(party),
            share_experience: experience / u64::from(party),
        };
        recap.text = recap.lines(self).join("\n");
        Ok(recap)
    }

    fn explored(&self, events: &[Event]) -> Vec<Explored> {
        let been = events.iter().filter(|event| {
            matches!(
                event.kind,
                EventKind::Entered | EventKind::Killed { .. } | EventKind::Looted { .. }
            )
        });
        let (mut levels, mut seen) = (BTreeMap::new(), BTreeSet::<RoomId>::new());
        for room in been.filter_map(|event| self.room(event.room?)) {
            if room.entered && seen.insert(room.id) {
                let level = room.level;
                let part =
                    levels.entry(level).or_insert(Explored { level, rooms: 0, names: Vec::new() });
                part.rooms += 1;
                // Any other name may give away what is in the room.
                if room.purpose.is_some() && !room.renamed && !part.names.contains(&room.name) {
                    part.names.push(room.name.clone());
                }
            }
        }
        levels.into_values().collect()
    }

    fn slain(&self, events: &[Event]) -> Vec<Slain> {
        let mut kinds = BTreeMap::new();
        for event in events {
            let is_source = |part: &&crate::model::site::Working| {
                Some(part.room) == event.room && Some(&part.name) == event.part.as_ref()
            };
            let (id, count) = match &event.kind {
                EventKind::Killed { creature, count } => (Some(creature), *count),
                EventKind::Smashed { count } | EventKind::Captured { count } => (
                    self.workings.iter().find(is_source).and_then(|it| it.creature.as_ref()),
                    *count,
                ),
                _ => continue,
            };
            let Some(kind) = id.and_then(|id| self.creatures.get(id)) else { continue };
            let (_, all, worth) = kinds.entry(&kind.name).or_insert((kind, 0_u32, 0_u64));
            *all = all.saturating_add(count);
            *worth = worth.saturating_add(kind.hd.experience() * u64::from(count));
        }
        let told = kinds.into_values();
        let mut slain = Vec::from_iter(told.map(|(kind, count, experience)| Slain {
            text: kind.group(count),
            count,
            experience,
        }));
        slain.sort_by_key(|slain| std::cmp::Reverse(slain.experience));
        slain
    }

    /// What was taken and not put down again, in words, and its worth.
    fn taken(&self, events: &[Event]) -> (Vec<String>, i64) {
        let looted = |event: &Event| match event.kind {
            EventKind::Looted { value_cp, .. } => Some((event.content, value_cp)),
            _ => None,
        };
        // What was taken on an earlier visit was shared out then.
        let earlier = self.history.iter().take_while(|event| !std::ptr::eq(*event, &events[0]));
        let mut counted: BTreeSet<ContentId> = earlier.filter_map(|it| looted(it)?.0).collect();
        let carried: BTreeMap<_, _> = self.carried.iter().map(|entry| (entry.id, entry)).collect();
        let (mut items, mut keys, mut worth, mut spent) = (Vec::<&Item>::new(), 0, 0_i64, 0_i64);
        for (id, value_cp) in events.iter().filter_map(looted) {
            if id.is_some_and(|id| self.room_of(id).is_some() || !counted.insert(id)) {
                continue;
            }
            worth = worth.saturating_add(value_cp);
            match id.and_then(|id| carried.get(&id)) {
                Some(key) if key.opens().is_some() => keys += 1,
                Some(treasure) => items.extend(treasure.items()),
                None => spent = spent.saturating_add(value_cp),
            }
        }
        let (magic, plain): (Vec<&Item>, Vec<_>) =
            items.into_iter().partition(|it| it.power.is_some());
        let mut alike: BTreeMap<_, Vec<Item>> = BTreeMap::new();
        for item in plain {
            let order = (std::cmp::Reverse(item.coin), &item.name);
            alike.entry(order).or_default().push(item.clone());
        }
        let mut words = Vec::from_iter(alike.values().map(|items| items_in_words(items)));
        let unknown: i64 = magic.iter().map(|item| i64::from(item.count)).sum();
        let coins = alike.keys().filter(|(coin, _)| coin.0.is_some()).count();
        let notable = [
            (unknown > 0)
                .then(|| english::some(unknown, "thing", "things") + " worth a closer look"),
            (keys > 0).then(|| english::some(keys, "key", "keys")),
        ];
        words.splice(coins..coins, notable.into_iter().flatten());
        words.extend(
            (spent > 0).then(|| format!("treasure worth {}", self.currency().price(spent))),
        );
        (words, worth)
    }
}

impl Recap {
    fn lines(&self, site: &Site) -> Vec<String> {
        let levels = self.explored.iter().map(|part| {
            let rooms = english::some(part.rooms, "room", "rooms");
            let names = if part.names.is_empty() {
                String::new()
            } else {
                format!(" ({})", few(part.names.clone(), 4))
            };
            let level = if site.levels.len() > 1 {
                format!(" on level {}", part.level)
            } else {
                String::new()
            };
            [rooms, level, names].concat()
        });
        let day = self.day.unwrap_or(1);
        let mut lines = vec![match english::list(levels) {
            nowhere if nowhere.is_empty() => format!("On day {day} you came to {}.", site.name),
            rooms => format!("On day {day} you went through {rooms}."),
        }];
        let slain = self.slain.iter().map(|slain| slain.text.clone()).collect();
        for (verb, things) in
            [("defeated", slain), ("took", self.taken.clone()), ("lost", self.lost.clone())]
        {
            lines.extend(
                (!things.is_empty()).then(|| format!("You {verb} {}.", few(things, MAX_LISTED))),
            );
        }
        let gain = |value_cp: i64, experience: u64| {
            let points =
                format!("{} XP", english::thousands(experience.min(i64::MAX as u64) as i64));
            if value_cp == 0 {
                points
            } else {
                format!("{} and {points}", site.currency().price(value_cp))
            }
        };
        if self.value_cp > 0 || self.experience > 0 {
            let shares = match self.party {
                1 => String::new(),
                party => {
                    let each = gain(self.share_cp, self.share_experience);
                    format!(", or {each} for each of {}", english::number(party))
                }
            };
            lines.push(format!("That comes to {}{shares}.", gain(self.value_cp, self.experience)));
        }
        lines.extend(
            self.partial
                .then(|| "The visit began before the records do, so this is only its end.".into()),
        );
        lines
    }
}
