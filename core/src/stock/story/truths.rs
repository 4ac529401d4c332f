//! True things that can be told of a site: what oracles know, groups sell and taverns repeat.

use super::teller::{About, Teller, place};
use crate::base::rng::Key;
use crate::base::{Result, english};
use crate::kinds::SpecialKind;
use crate::model::Site;
use crate::model::site::{Claim, Content, ContentKind, Item, Role, RoomId, Subject};

/// The least that a piece of treasure is talked of for.
const PRECIOUS_CP: i64 = 5_000;

/// An entry that is worth telling of.
pub(crate) struct Secret {
    /// The table of clauses that tell of its sort.
    pub table: &'static str,
    pub subject: Subject,
}

/// What is worth telling of some rooms.
pub(crate) fn secrets(site: &Site, rooms: &[RoomId]) -> Vec<Secret> {
    let entries =
        rooms.iter().flat_map(|&room| site[room].contents.iter().map(move |it| (room, it)));
    let secret = |(room, content): (RoomId, &Content)| {
        let table = match &content.kind {
            ContentKind::Trap(trap) if !trap.sprung => "dungeon.truth.trap",
            ContentKind::Key(_) if content.holder.is_none() => "dungeon.truth.key",
            ContentKind::Treasure(it) if best_piece(&it.items).is_some() => {
                "dungeon.truth.treasure"
            }
            ContentKind::Monster(it) if it.role == Some(Role::Leader) && it.group.is_some() => {
                "dungeon.truth.leader"
            }
            ContentKind::Special(it) if it.kind == SpecialKind::Captive && it.chosen.is_none() => {
                "dungeon.truth.captive"
            }
            _ => return None,
        };
        Some(Secret { table, subject: subject_of(room, content)? })
    };
    entries.filter_map(secret).collect()
}

/// An entry as others speak of it. A heap of treasure is known by its best piece.
pub(crate) fn subject_of(room: RoomId, content: &Content) -> Option<Subject> {
    let named = |name: String| Subject { content: content.id, room, name, ..Subject::default() };
    Some(match &content.kind {
        ContentKind::Monster(it) => Subject::creature(room, content.id, it.name.as_ref()?),
        ContentKind::Special(it) if it.name.starts_with(char::is_uppercase) => {
            named(it.name.clone())
        }
        ContentKind::Special(it) => named(format!("the {}", it.name)),
        ContentKind::Trap(_) => named("the trap".into()),
        ContentKind::Key(_) => named("the key".into()),
        ContentKind::Treasure(it) => match best_piece(&it.items) {
            Some(Item { name, .. }) => {
                Subject { item: Some(name.clone()), ..named(format!("the {name}")) }
            }
            None => named("the hoard".into()),
        },
        _ => return None,
    })
}

/// The piece that a treasure would be talked of for, if any: its only one, a marvel or a jewel.
fn best_piece(items: &[Item]) -> Option<&Item> {
    let is_notable = |item: &&Item| {
        let is_precious = item.value_cp.map_or(item.power.is_some(), |value| value >= PRECIOUS_CP);
        item.coin.is_none()
            && item.count == 1
            && (is_precious || items.len() == 1)
            && !item.name.contains('(')
    };
    items.iter().filter(is_notable).max_by_key(|item| (item.value_cp.is_none(), item.value_cp))
}

/// One of `secrets` that is not in the rooms `known`, if a few tries find one.
pub(crate) fn pick<'s>(secrets: &'s [Secret], known: &[RoomId], key: Key) -> Option<&'s Secret> {
    let rng = &mut key.child("secret").rng();
    let mut tries = (0..8).filter_map(|_| secrets.get(rng.index(secrets.len())));
    tries.find(|secret| !known.contains(&secret.subject.room))
}

impl Secret {
    /// It as a clause, with no capital or full stop.
    pub fn clause(&self, site: &Site, teller: &mut Teller<'_>, key: Key) -> Result<String> {
        let Subject { content, room, name, item, .. } = &self.subject;
        let entry = site[*room].contents.iter().find(|entry| entry.id == *content);
        let creature = entry.and_then(|entry| site.kind_of(entry));
        let kind = creature.map(|creature| creature.group(1)).unwrap_or_default();
        let is_unique = site.goal.as_ref().is_some_and(|goal| goal.prize == *content);
        let item = item.as_deref().filter(|_| !is_unique).map_or(name.clone(), english::indefinite);
        let facts =
            [("place", &*place(site, *room)), ("name", name), ("group", &kind), ("item", &item)];
        teller.say(self.table, About::new(&facts), key)
    }

    pub fn claim(&self, site: &Site, teller: &mut Teller<'_>, key: Key) -> Result<Claim> {
        let said = english::capitalised(&self.clause(site, teller, key)?) + ".";
        Ok(Claim::new(said, Some(self.subject.clone())))
    }
}
