//! Gathers like creatures into neighbouring rooms, and says who they are to each other.

use super::dig::Floor;
use super::dressing::Dresser;
use crate::base::rng::Key;
use crate::base::{Result, english};
use crate::kinds::Intelligence;
use crate::model::site::{RoomKind, Territory};
use crate::stock::{Entry, Kind};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The monsters rolled for one room, with their dice.
pub(super) type Encounter<'t> = Vec<Entry<'t>>;

/// How many of its neighbours a group has a stance towards.
const MAX_NEIGHBOURS: usize = 2;

fn kind_of<'t>(encounter: &Encounter<'t>) -> Option<Kind<'t>> {
    encounter.iter().find_map(|entry| entry.creature)
}

/// The rooms of each kind of creature.
fn holdings<'t>(encounters: &[Encounter<'t>]) -> Vec<(Kind<'t>, Vec<usize>)> {
    let mut holdings = BTreeMap::new();
    for (room, encounter) in encounters.iter().enumerate() {
        if let Some(kind) = kind_of(encounter) {
            holdings.entry(kind.0).or_insert_with(|| (kind, Vec::new())).1.push(room);
        }
    }
    holdings.into_iter().map(|(_, holding)| holding).collect()
}

/// Visits every room, nearest to `starts` first, with the room that it was reached from, until
/// `visit` returns false.
fn spread(floor: &Floor, starts: Vec<usize>, mut visit: impl FnMut(usize, usize) -> bool) {
    let mut seen = vec![false; floor.chambers.len()];
    starts.iter().for_each(|&room| seen[room] = true);
    if !starts.iter().all(|&room| visit(room, room)) {
        return;
    }
    let (mut reached, mut next) = (starts, 0);
    while let Some(&from) = reached.get(next) {
        next += 1;
        for &room in &floor.chambers[from].beside {
            if !std::mem::replace(&mut seen[room], true) {
                if !visit(room, from) {
                    return;
                }
                reached.push(room);
            }
        }
    }
}

/// Permutes the encounters among rooms of one kind. Each kind of creature in turn starts from a
/// far room that is still free, and takes the free rooms nearest to it.
pub(super) fn gather(floor: &Floor, encounters: &mut [Encounter<'_>]) {
    let is_lair = |room: usize| floor.chambers[room].plan.kind == RoomKind::Lair;
    let mut holdings = holdings(encounters);
    holdings
        .sort_by_key(|(_, rooms)| Reverse((rooms.iter().any(|&room| is_lair(room)), rooms.len())));
    let mut free: Vec<bool> = encounters.iter().map(|rolled| kind_of(rolled).is_some()).collect();
    let mut moves = Vec::new();
    for (_, rooms) in holdings {
        let (mut lairs, mut others): (Vec<usize>, Vec<usize>) =
            rooms.into_iter().partition(|&room| is_lair(room));
        let start = (0..free.len())
            .filter(|&room| free[room] && is_lair(room) != lairs.is_empty())
            .max_by_key(|&room| floor.chambers[room].distance);
        spread(floor, Vec::from_iter(start), |room, _| {
            let pool = if is_lair(room) { &mut lairs } else { &mut others };
            if let Some(from) = pool.pop_if(|_| free[room]) {
                free[room] = false;
                moves.push((room, std::mem::take(&mut encounters[from])));
            }
            !(lairs.is_empty() && others.is_empty())
        });
    }
    moves.into_iter().for_each(|(room, encounter)| encounters[room] = encounter);
}

/// For each holding, the others whose ground touches its own, by the longest border first.
/// Rooms with no monsters count as the ground of whoever is nearest.
fn neighbours(floor: &Floor, holdings: &[(Kind<'_>, Vec<usize>)]) -> Vec<Vec<usize>> {
    let mut holder = vec![0; floor.chambers.len()];
    for (index, (_, rooms)) in holdings.iter().enumerate() {
        rooms.iter().for_each(|&room| holder[room] = index);
    }
    let held = holdings.iter().flat_map(|(_, rooms)| rooms).copied().collect();
    spread(floor, held, |room, from| {
        holder[room] = holder[from];
        true
    });
    let mut borders: BTreeMap<_, u32> = BTreeMap::new();
    for (room, chamber) in floor.chambers.iter().enumerate() {
        for &other in chamber.beside.iter().filter(|&&other| holder[other] != holder[room]) {
            *borders.entry((holder[room], holder[other])).or_default() += 1;
        }
    }
    let mut borders = Vec::from_iter(borders);
    borders.sort_by_key(|&(_, length)| Reverse(length));
    let mut neighbours = vec![Vec::new(); holdings.len()];
    borders.into_iter().for_each(|((ours, theirs), _)| neighbours[ours].push(theirs));
    neighbours
}

/// The tables for a creature's group name, its want and its stance.
fn tables_for(mind: Intelligence) -> [&'static str; 3] {
    match mind {
        Intelligence::Intelligent => {
            ["dungeon.folk.name", "dungeon.folk.want", "dungeon.folk.stance"]
        }
        Intelligence::Mindless => {
            ["dungeon.mindless.name", "dungeon.mindless.want", "dungeon.mindless.stance"]
        }
        _ => ["dungeon.beast.name", "dungeon.beast.want", "dungeon.beast.stance"],
    }
}

/// One territory for each kind of creature on a floor.
pub(super) fn describe(
    key: Key,
    floor: &Floor,
    encounters: &[Encounter<'_>],
    dresser: &mut Dresser<'_>,
) -> Result<Vec<Territory>> {
    let holdings = holdings(encounters);
    let number = |room: usize| encounters[room].iter().map(|entry| entry.hp.len()).sum::<usize>();
    let mut territories = Vec::with_capacity(holdings.len());
    for ((id, creature), rooms) in &holdings {
        let alone = rooms.len() == 1 && number(rooms[0]) == 1;
        let noun = if alone { creature.name.clone() } else { creature.plural_name() };
        let is_lair = |room: usize| floor.chambers[room].plan.kind == RoomKind::Lair;
        let lair = rooms.iter().copied().max_by_key(|&room| (is_lair(room), number(room)));
        let [name, want, _] = tables_for(creature.intelligence);
        territories.push(Territory {
            name: dresser.phrase(name, key.child(id), &noun)?,
            creature: (*id).into(),
            lair: floor.id(lair.unwrap_or_default()),
            rooms: rooms.iter().map(|&room| floor.id(room)).collect(),
            want: dresser.phrase(want, key.child(id), &noun)?,
            ..Territory::default()
        });
    }
    // Both sides of a pair read one row with one stream, so that they agree on how things stand.
    let mut dealings = BTreeMap::new();
    for (ours, neighbours) in neighbours(floor, &holdings).into_iter().enumerate() {
        let mind = |index: usize| holdings[index].0.1.intelligence;
        let thinks = |index: usize| mind(index) == Intelligence::Intelligent;
        let neighbours = &neighbours[..neighbours.len().min(MAX_NEIGHBOURS)];
        let (mut stances, mut beasts) = (Vec::new(), Vec::new());
        for &theirs in neighbours {
            let name = &territories[theirs].name;
            if thinks(ours) && thinks(theirs) {
                let pair = (ours.min(theirs) as u32, ours.max(theirs) as u32);
                let key = key.index(pair.0).index(pair.1);
                let deal = || dresser.deal("dungeon.folk.dealings", &mut key.child("row").rng());
                let row = *dealings.entry(pair).or_insert_with(deal);
                stances.push(dresser.phrase_of(row, &mut key.rng(), name)?);
            } else {
                beasts.push(name);
            }
        }
        let (key, [.., stance]) = (key.index(ours as u32), tables_for(mind(ours)));
        if !beasts.is_empty() {
            stances.push(dresser.phrase(stance, key, &english::list(beasts))?);
        } else if stances.is_empty() {
            stances.push(dresser.phrase("dungeon.alone", key, "")?);
        }
        territories[ours].stance = stances.join("; ");
    }
    territories.sort_by_key(|territory| territory.lair);
    Ok(territories)
}
