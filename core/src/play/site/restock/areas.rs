//! The parts of a site that restock together: levels, regions and cleared areas.

use crate::model::Site;
use crate::model::site::{Content, RoomId};
use std::collections::{BTreeMap, BTreeSet};

const REGION_SIZE: usize = 10;

pub(super) struct Area {
    /// As in "no wildlife has found level 2".
    pub name: String,
    /// In order of id, and never empty.
    pub rooms: Vec<RoomId>,
}

impl Area {
    pub fn whole(site: &Site) -> Self {
        Self { name: "the site".into(), rooms: site.rooms.iter().map(|room| room.id).collect() }
    }

    /// An area called after its first room.
    fn round(what: &str, site: &Site, mut rooms: Vec<RoomId>) -> Self {
        rooms.sort();
        let label = &site[rooms[0]].label;
        Self {
            name: if rooms.len() == 1 {
                format!("room {label}")
            } else {
                format!("the {what} round room {label}")
            },
            rooms,
        }
    }

    pub fn has_survivors(&self, site: &Site) -> bool {
        self.rooms.iter().any(|&room| site[room].contents.iter().any(Content::is_survivor))
    }

    /// When its last survivor died or left. An area that never had one has been clear from the start.
    pub fn cleared_at(&self, site: &Site) -> i64 {
        self.rooms.iter().filter_map(|&room| site[room].cleared_at).max().unwrap_or(0)
    }
}

/// The rooms that a monster can walk to from each room.
pub(super) struct Neighbours(Vec<Vec<RoomId>>);

impl Neighbours {
    /// Rubble does not count: things that live underground have weeks to find a way round. A key
    /// that lists no exits is taken as a chain, in the order of its rooms.
    pub fn of(site: &Site) -> Self {
        let mut pairs: Vec<_> = site
            .links
            .iter()
            .filter(|link| link.kind.is_walkable())
            .map(|link| (link.from, link.to))
            .collect();
        if pairs.is_empty() {
            pairs.extend(site.rooms.windows(2).map(|pair| (pair[0].id, pair[1].id)));
        }
        let mut beside = vec![Vec::new(); site.rooms.len() + 1];
        for (from, to) in pairs {
            beside[from.0 as usize].push(to);
            beside[to.0 as usize].push(from);
        }
        Self(beside)
    }

    pub fn beside(&self, room: RoomId) -> &[RoomId] {
        &self.0[room.0 as usize]
    }

    /// The rooms that can be reached from `start` through `open` ones, nearest first.
    pub fn outwards(
        &self,
        start: RoomId,
        open: impl Fn(RoomId) -> bool,
    ) -> impl Iterator<Item = RoomId> {
        let (mut waiting, mut seen) =
            (std::collections::VecDeque::from([start]), BTreeSet::from_iter([start]));
        std::iter::from_fn(move || {
            let room = waiting.pop_front()?;
            waiting
                .extend(self.beside(room).iter().filter(|&&next| open(next) && seen.insert(next)));
            Some(room)
        })
    }
}

pub(super) fn levels(site: &Site) -> Vec<Area> {
    let area = |level: u32| Area {
        name: format!("level {level}"),
        rooms: site.rooms.iter().filter(|room| room.level == level).map(|room| room.id).collect(),
    };
    site.levels.iter().map(|level| area(level.id)).filter(|area| !area.rooms.is_empty()).collect()
}

/// Each connected run of rooms with no survivor in which something has been cleared.
pub(super) fn cleared(site: &Site, neighbours: &Neighbours) -> Vec<Area> {
    let is_clear = |room: RoomId| !site[room].contents.iter().any(Content::is_survivor);
    let (mut areas, mut placed) = (Vec::new(), BTreeSet::new());
    for start in site.rooms.iter().filter(|room| room.cleared_at.is_some() && is_clear(room.id)) {
        if !placed.contains(&start.id) {
            let rooms: Vec<RoomId> = neighbours.outwards(start.id, is_clear).collect();
            placed.extend(rooms.iter().copied());
            areas.push(Area::round("cleared rooms", site, rooms));
        }
    }
    areas
}

/// The regions, and for each the others that a passage or stair joins it to. Rooms that the key
/// gives no region fall into connected clusters of about ten on a level.
pub(super) fn regions(site: &Site, neighbours: &Neighbours) -> (Vec<Area>, Vec<BTreeSet<usize>>) {
    let mut named: BTreeMap<&str, Vec<RoomId>> = BTreeMap::new();
    site.rooms
        .iter()
        .filter_map(|room| Some((room.region.as_deref()?, room.id)))
        .for_each(|(name, room)| named.entry(name).or_default().push(room));
    let mut regions: Vec<Area> = named
        .into_iter()
        .map(|(name, rooms)| Area { name: format!("the region {name}"), rooms })
        .collect();
    let mut region_of = vec![None; site.rooms.len() + 1];
    for (index, region) in regions.iter().enumerate() {
        region.rooms.iter().for_each(|room| region_of[room.0 as usize] = Some(index));
    }
    let first_cluster = regions.len();
    for start in &site.rooms {
        if region_of[start.id.0 as usize].is_some() {
            continue;
        }
        let is_free =
            |room: RoomId| region_of[room.0 as usize].is_none() && site[room].level == start.level;
        let rooms: Vec<RoomId> = neighbours.outwards(start.id, is_free).take(REGION_SIZE).collect();
        // A scrap that is left over joins the smallest cluster beside it.
        let beside = rooms
            .iter()
            .flat_map(|&room| neighbours.beside(room))
            .filter(|&&room| site[room].level == start.level);
        let clusters = beside
            .filter_map(|room| region_of[room.0 as usize])
            .filter(|&index| index >= first_cluster);
        let host = clusters
            .min_by_key(|&index| regions[index].rooms.len())
            .filter(|_| 2 * rooms.len() < REGION_SIZE);
        rooms
            .iter()
            .for_each(|room| region_of[room.0 as usize] = Some(host.unwrap_or(regions.len())));
        match host {
            Some(host) => {
                regions[host].rooms.extend(rooms);
                regions[host].rooms.sort();
            }
            None => regions.push(Area::round("region", site, rooms)),
        }
    }
    let adjacent = |(index, region): (usize, &Area)| {
        let beside = region.rooms.iter().flat_map(|&room| neighbours.beside(room));
        beside
            .filter_map(|room| region_of[room.0 as usize])
            .filter(|&other| other != index)
            .collect()
    };
    let adjacency = regions.iter().enumerate().map(adjacent).collect();
    (regions, adjacency)
}
