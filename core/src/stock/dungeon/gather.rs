//! Moves a level's rolled encounters, so that like creatures hold neighbouring rooms.

use super::contents::{Encounter, kind_of, number};
use crate::kinds::Intelligence;
use crate::model::Site;
use crate::model::site::{RoomId, RoomKind};
use crate::stock::story::reach::Reach;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The squares that a large creature stands on.
const ELBOW_ROOM: usize = 4;

/// The bare rooms of a level, each with its kind and its monsters.
pub(super) type Encounters<'t> = BTreeMap<RoomId, (RoomKind, Encounter<'t>)>;

/// Permutes the encounters among rooms of one kind. Each kind of creature in turn starts from a
/// far room that is still free, and takes the free rooms nearest to it. The one that is fittest to
/// rule goes first, and starts from the `goal`.
pub(super) fn gather(site: &Site, reach: &Reach, rooms: &mut Encounters<'_>, goal: Option<RoomId>) {
    // For each kind of creature, its other encounters and its lairs. Likewise the free rooms.
    let mut holdings: BTreeMap<&str, [Vec<Encounter<'_>>; 2]> = BTreeMap::new();
    let mut free = BTreeMap::new();
    for (&room, (kind, encounter)) in rooms.iter_mut() {
        if let Some((id, _)) = kind_of(encounter) {
            let size = usize::from(*kind == RoomKind::Lair);
            holdings.entry(id).or_default()[size].push(std::mem::take(encounter));
            free.insert(room, size);
        }
    }
    let mut holdings = Vec::from_iter(holdings.into_values());
    holdings.sort_by_key(|[others, lairs]| {
        let is_large = others.iter().chain(lairs).any(|encounter| floor_needed(encounter) > 0);
        Reverse((is_large, !lairs.is_empty(), others.len() + lairs.len()))
    });
    let mut throne = goal.filter(|goal| free.contains_key(goal));
    if let Some(size) = throne.map(|goal| free[&goal]) {
        let fitness = |&place: &usize| {
            let holding = &holdings[place];
            let (_, creature) = kind_of(holding[size].first()?)?;
            let all: usize = holding.iter().flatten().map(|encounter| number(encounter)).sum();
            let dice = creature.hd.whole() as usize;
            Some((creature.intelligence == Intelligence::Intelligent, dice * dice * all))
        };
        let ruler = (0..holdings.len()).max_by_key(fitness).unwrap_or(0);
        holdings[..=ruler].rotate_right(1);
    }
    for mut holding in holdings {
        // The room that a group starts from gets its largest band that is awake.
        for pool in &mut holding {
            pool.sort_by_key(|encounter| {
                (!encounter.iter().any(|it| it.asleep), number(encounter))
            });
        }
        let first = usize::from(!holding[1].is_empty());
        let starts = free.iter().filter(|&(_, &size)| size == first).map(|(&room, _)| room);
        let start = throne.take().or_else(|| starts.max_by_key(|&room| reach.rank[room]));
        let mut settle = |room: RoomId, free: &mut BTreeMap<RoomId, usize>, is_choosy: bool| {
            let floor = site[room].bounds.map_or(usize::MAX, |it| (it.width * it.height) as usize);
            let fits = |encounter: &Encounter<'_>| !is_choosy || floor_needed(encounter) <= floor;
            if let Some(pool) = free.get(&room).map(|&size| &mut holding[size])
                && let Some(place) = pool.iter().rposition(fits)
            {
                free.remove(&room);
                rooms.entry(room).and_modify(|(_, held)| *held = pool.remove(place));
            }
            holding.iter().any(|pool| !pool.is_empty())
        };
        let mut has_more = true;
        reach.spread(Vec::from_iter(start), |room, _| {
            has_more = settle(room, &mut free, goal != Some(room));
            has_more
        });
        // No room may be large enough, a level may be in several parts, and a key may have no exits.
        if has_more {
            let mut left = Vec::from_iter(free.keys().copied());
            left.sort_by_key(|&room| {
                Reverse((site[room].bounds.map(|it| it.width * it.height), room))
            });
            left.into_iter().all(|room| settle(room, &mut free, false));
        }
    }
}

/// The least squares that an encounter looks right in. Only large creatures ask for any.
fn floor_needed(encounter: &Encounter<'_>) -> usize {
    let is_large = kind_of(encounter).is_some_and(|(_, creature)| creature.large);
    if is_large { ELBOW_ROOM * (number(encounter) + 2) } else { 0 }
}
