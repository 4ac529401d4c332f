//! How neighbouring groups stand, by their strength and their wits.

use super::Census;
use super::reach::Reach;
use super::teller::{About, Teller, table_for};
use crate::base::Result;
use crate::base::rng::Key;
use crate::kinds::{Condition, Creature, Intelligence, RelationKind, Truths};
use crate::model::Site;
use crate::model::site::{GroupId, Relation};
use crate::tables::Row;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A group deals with this many neighbours, and with more only if those have nobody else.
const NEIGHBOURS: usize = 2;
/// A group with this many times another's might has the upper hand.
const UPPER_HAND: u32 = 2;

/// The pairs of living groups whose ground touches, by the longest border first. Those that follow
/// each other on a level count too, since a key may have no exits.
pub(crate) fn neighbours(site: &Site, reach: &Reach, census: &Census) -> Vec<[GroupId; 2]> {
    let living = site.territories.iter().filter(|group| census[group.id].strength > 0);
    let mut living = Vec::from_iter(living.map(|it| (site[it.lair].level, it.lair, it.id)));
    living.sort();
    let mut borders: BTreeMap<[GroupId; 2], u32> = BTreeMap::new();
    for pair in living.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
        borders.insert([pair[0].2.min(pair[1].2), pair[0].2.max(pair[1].2)], 0);
    }
    let ground = reach.ground(site);
    for &room in &reach.order {
        for &other in &reach.beside[room] {
            if let Some((ours, theirs)) = ground[room].zip(ground[other]).filter(|(a, b)| a < b) {
                *borders.entry([ours, theirs]).or_default() += 1;
            }
        }
    }
    let mut borders = Vec::from_iter(borders);
    borders.sort_by_key(|&(_, length)| Reverse(length));
    borders.into_iter().map(|(pair, _)| pair).collect()
}

/// Relates each pair in turn, as far as they have room for more neighbours.
pub(crate) fn relate(
    site: &mut Site,
    teller: &mut Teller<'_>,
    census: &Census,
    pairs: &[[GroupId; 2]],
    key: Key,
) -> Result<()> {
    // Those who are left with nobody then turn to a neighbour who has few, and at last to any.
    for (fewer, more) in [(NEIGHBOURS, NEIGHBOURS), (1, NEIGHBOURS + 1), (1, usize::MAX)] {
        for &pair in pairs {
            let [a, b] = pair.map(|id| site[id].relations.len());
            if a.min(b) < fewer && a.max(b) < more {
                introduce(site, teller, census, pair, None, key)?;
            }
        }
    }
    Ok(())
}

/// Whether one group has the upper hand of another.
pub(crate) fn outmatches(census: &Census, ours: GroupId, theirs: GroupId) -> bool {
    let (ours, theirs) = (&census[ours], &census[theirs]);
    ours.might / UPPER_HAND >= theirs.might && ours.strength >= theirs.strength
}

/// Gives two groups a relation, unless they have one. The stronger's `kind` is rolled if not given.
pub(crate) fn introduce(
    site: &mut Site,
    teller: &mut Teller<'_>,
    census: &Census,
    mut pair: [GroupId; 2],
    kind: Option<RelationKind>,
    key: Key,
) -> Result<()> {
    if site[pair[0]].relations.iter().any(|relation| relation.group == pair[1]) {
        return Ok(());
    }
    pair.sort_by_key(|&id| Reverse(census[id].might));
    let rng = &mut key.child("relations").index(pair[0].0).index(pair[1].0).rng();
    // The goal's leader speaks for even mindless followers, and bows to nobody.
    let rulers = pair.map(|id| ruler(site, id));
    let creatures =
        [0, 1].map(|side| rulers[side].unwrap_or(&site.creatures[&site[pair[side]].creature]));
    let is_uneven = outmatches(census, pair[0], pair[1]) && rulers[1].is_none();
    let kind = kind.unwrap_or(*rng.pick(likely(creatures, is_uneven)));
    let kinds = [kind, kind.converse()];
    // A row that names no relation is a user's, and holds for any.
    let suits = |kind| move |row: &Row| row.relation.is_none_or(|own| own == kind);
    let are_folk = creatures.iter().all(|it| it.intelligence == Intelligence::Intelligent);
    let has_hands = creatures
        .iter()
        .all(|it| About::default().creatures(it, true).truths.has(Condition::People));
    let both =
        About { truths: Truths::default().and(Condition::People, has_hands), ..About::default() };
    let shared =
        are_folk.then(|| teller.deal_if("dungeon.folk.dealings", both, suits(kind), rng)).flatten();
    let mut texts = [String::new(), String::new()];
    for (side, text) in texts.iter_mut().enumerate() {
        let facts = [("name", site[pair[1 - side]].name.as_str())];
        let about = About::new(&facts).creatures(creatures[side], census[pair[side]].count > 1);
        let stances = table_for(creatures[side], "stance");
        let words = match shared {
            Some(row) if side == 1 && !row.titles.is_empty() => Some(&row.titles),
            Some(row) => Some(&row.texts),
            None => teller.deal_if(&stances, about, suits(kinds[side]), rng).map(|row| &row.texts),
        };
        // Both sides fill in a shared row from one stream, so that they tell the same tale.
        *text = match words {
            Some(words) => teller.phrase(words, about, &mut rng.clone())?,
            None => format!("{} {}", plainly(kinds[side]), facts[0].1),
        };
    }
    for (side, text) in texts.into_iter().enumerate() {
        let relation = Relation { group: pair[1 - side], kind: kinds[side], text };
        site[pair[side]].relations.push(relation);
        site[pair[side]].stance = stance(&site[pair[side]].relations);
    }
    Ok(())
}

/// The kind of the goal's leader, if that is who leads a group.
fn ruler(site: &Site, id: GroupId) -> Option<&Creature> {
    let goal = site.goal.as_ref().filter(|goal| site[id].leader == Some(goal.leader))?;
    site.kind_of(site[site[id].lair].contents.iter().find(|content| content.id == goal.leader)?)
}

/// How the stronger of two may stand towards the weaker.
fn likely(creatures: [&Creature; 2], is_uneven: bool) -> &'static [RelationKind] {
    use Intelligence::{Intelligent, Mindless};
    use RelationKind::*;
    match (is_uneven, creatures.map(|creature| creature.intelligence)) {
        (_, [Mindless, Mindless]) => &[Wary],
        (true, [Intelligent, Mindless]) => &[Commands, Wary],
        (true, [Intelligent, _]) => &[Commands, Menaces],
        (true, [_, Mindless]) => &[Wary],
        (true, _) => &[Menaces],
        (false, [Intelligent, Intelligent]) => &[War, War, Truce, Trade, Allied],
        (false, _) => &[War, Wary],
    }
}

fn plainly(kind: RelationKind) -> &'static str {
    match kind {
        RelationKind::War => "at war with",
        RelationKind::Truce => "in a truce with",
        RelationKind::Trade => "trading with",
        RelationKind::Allied => "allied with",
        RelationKind::Wary => "wary of",
        RelationKind::Fears => "afraid of",
        RelationKind::Menaces => "preying on",
        RelationKind::Serves => "ruled by",
        RelationKind::Commands => "ruling",
    }
}

pub(super) fn stance(relations: &[Relation]) -> String {
    match relations {
        [] => "without rivals now".into(),
        all => Vec::from_iter(all.iter().map(|relation| relation.text.as_str())).join("; "),
    }
}

/// A group's relation as it stands, unless the other group has ended. Fear and rule end when the
/// weaker has become the stronger.
pub(super) fn relation_now(
    site: &Site,
    census: &Census,
    id: GroupId,
    relation: &Relation,
) -> Option<Relation> {
    let (ours, theirs) = (census[id].strength, census[relation.group].strength);
    let change = match relation.kind {
        _ if ours == 0 || theirs == 0 => return None,
        RelationKind::Fears | RelationKind::Serves if ours > theirs => "no longer cowed by",
        RelationKind::Menaces | RelationKind::Commands if ours < theirs => "too few now to master",
        _ => return Some(relation.clone()),
    };
    let text = format!("{change} {}", site[relation.group].name);
    Some(Relation { kind: RelationKind::Wary, text, group: relation.group })
}
