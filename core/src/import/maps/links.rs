//! Finds which rooms a plan's passages join.
//!
//! In a maze every room can reach every other, and listing all those pairs would tell nothing. So
//! each opening claims the passage nearest to it, and two are linked where their claims meet.

use super::plan::{Plan, Raster, is_door};
use crate::base::{Cell, Tile};
use crate::model::Site;
use crate::model::site::{Link, LinkId, LinkKind, RoomId};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// On a passage with no more openings than this, each is linked to all the others.
const FEW_OPENINGS: usize = 5;

/// A passage cell beside a room, which stands for the whole of a wide opening.
#[derive(Clone, Copy)]
struct Opening {
    room: RoomId,
    at: Cell,
}

/// The most that lies between an opening and a cell, apart from the rooms' own doors.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Between {
    Nothing,
    Door,
    /// A secret door in a room's wall.
    OwnSecret,
    SecretDoor,
}

#[derive(Clone, Copy)]
struct Claim {
    opening: usize,
    between: Between,
}

struct Network<'p> {
    plan: &'p Plan,
    openings: Vec<Opening>,
    claims: Raster<Option<Claim>>,
    /// The least that lies between each pair of openings that meet.
    pairs: BTreeMap<(usize, usize), Between>,
}

/// Adds the links, and gives the room that each passage cell is nearest to.
pub(super) fn join(plan: &Plan, site: &mut Site) -> Raster<Option<RoomId>> {
    let claims = Raster::new(plan.area(), None);
    let mut network = Network { plan, openings: Vec::new(), claims, pairs: BTreeMap::new() };
    network.find_openings();
    // What is open to all is claimed first, so that no secret way cuts it in two.
    network.spread(false);
    network.spread(true);
    network.pair_neighbours();
    network.pair_the_few();
    let mut ways = Vec::from_iter(network.pairs.iter().map(|(&(one, other), &between)| {
        let [one, other] = [one, other].map(|index| network.openings[index]);
        if one.room < other.room { (one, other, between) } else { (other, one, between) }
    }));
    ways.retain(|(from, to, _)| from.room != to.room);
    ways.sort_by_key(|&(from, to, between)| {
        (from.room, to.room, between, from.at.distance_squared(to.at))
    });
    let (mut joined, mut listed) = (BTreeSet::new(), BTreeSet::new());
    for (from, to, between) in ways {
        // Two rooms are linked again only for a door that would otherwise go unlisted.
        let is_new_door =
            |end: Opening| is_door(plan.tiles.get(end.at)) && !listed.contains(&(end.room, end.at));
        if !joined.insert((from.room, to.room)) && !is_new_door(from) && !is_new_door(to) {
            continue;
        }
        listed.extend([(from.room, from.at), (to.room, to.at)]);
        let (kind, remark) = match between {
            Between::Nothing => (LinkKind::Passage, ""),
            Between::Door => (LinkKind::Passage, "a door lies on the way"),
            Between::OwnSecret => (LinkKind::Secret, ""),
            Between::SecretDoor => (LinkKind::Secret, "a secret door lies on the way"),
        };
        let link = Link::new(LinkId(site.links.len() as u32 + 1), from.room, to.room, kind);
        site.links.push(Link {
            from_at: Some(from.at),
            to_at: Some(to.at),
            remark: remark.into(),
            ..link
        });
    }
    let mut nearest = Raster::new(plan.area(), None);
    for cell in plan.area().cells() {
        nearest
            .set(cell, network.claims.get(cell).map(|claim| network.openings[claim.opening].room));
    }
    nearest
}

impl Network<'_> {
    fn pair(&mut self, one: Claim, other: Claim) {
        let key = (one.opening.min(other.opening), one.opening.max(other.opening));
        let between = one.between.max(other.between);
        if one.opening != other.opening {
            self.pairs
                .entry(key)
                .and_modify(|least| *least = between.min(*least))
                .or_insert(between);
        }
    }

    fn find_openings(&mut self) {
        let (plan, mut mouths) = (self.plan, BTreeSet::new());
        for cell in plan.cells_of(Tile::is_passage) {
            mouths.extend(
                cell.neighbours().into_iter().filter_map(|by| Some((plan.owners.get(by)?, cell))),
            );
        }
        while let Some((room, first)) = mouths.pop_first() {
            let (mut cells, mut next) = (vec![first], 0);
            let tile = plan.tiles.get(first);
            while let Some(&cell) = cells.get(next).filter(|_| !is_door(tile)) {
                next += 1;
                // A slanting opening runs corner to corner, past a cell that is not this room's.
                let slants =
                    [(-1, -1), (1, -1), (-1, 1), (1, 1)].into_iter().filter(|&(dx, dy)| {
                        [cell.shifted(dx, 0), cell.shifted(0, dy)]
                            .into_iter()
                            .any(|by| plan.tiles.get(by) == Tile::Passage)
                    });
                let around = cell
                    .neighbours()
                    .into_iter()
                    .chain(slants.map(|(dx, dy)| cell.shifted(dx, dy)));
                cells.extend(
                    around.filter(|&by| plan.tiles.get(by) == tile && mouths.remove(&(room, by))),
                );
            }
            cells.sort();
            let between =
                if tile == Tile::SecretDoor { Between::OwnSecret } else { Between::Nothing };
            let claim = Claim { opening: self.openings.len(), between };
            self.openings.push(Opening { room, at: cells[cells.len() / 2] });
            for cell in cells {
                match self.claims.get(cell) {
                    Some(other) => self.pair(claim, other),
                    None => self.claims.set(cell, Some(claim)),
                }
            }
        }
    }

    fn spread(&mut self, through_secrets: bool) {
        let is_allowed = |claim: &Claim| through_secrets || claim.between < Between::OwnSecret;
        let claimed =
            self.plan.area().cells().filter_map(|cell| Some((cell, self.claims.get(cell)?)));
        let mut waiting = VecDeque::from_iter(claimed.filter(|(_, claim)| is_allowed(claim)));
        while let Some((cell, claim)) = waiting.pop_front() {
            for beside in cell.neighbours() {
                let between = match self.plan.tiles.get(beside) {
                    Tile::Passage => Between::Nothing,
                    Tile::Door => Between::Door,
                    Tile::SecretDoor => Between::SecretDoor,
                    _ => continue,
                };
                let claim = Claim { between: between.max(claim.between), ..claim };
                if self.claims.get(beside).is_none() && is_allowed(&claim) {
                    self.claims.set(beside, Some(claim));
                    waiting.push_back((beside, claim));
                }
            }
        }
    }

    fn pair_neighbours(&mut self) {
        for cell in self.plan.area().cells() {
            for beside in [cell.shifted(1, 0), cell.shifted(0, 1)] {
                if let Some((one, other)) = self.claims.get(cell).zip(self.claims.get(beside)) {
                    self.pair(one, other);
                }
            }
        }
    }

    fn pair_the_few(&mut self) {
        let mut beside = vec![Vec::new(); self.openings.len()];
        for (&(one, other), _) in
            self.pairs.iter().filter(|&(_, &between)| between == Between::Nothing)
        {
            beside[one].push(other);
            beside[other].push(one);
        }
        let mut is_taken = vec![false; beside.len()];
        for start in 0..beside.len() {
            let (mut group, mut waiting) = (Vec::new(), vec![start]);
            while let Some(opening) = waiting.pop() {
                if !std::mem::replace(&mut is_taken[opening], true) {
                    group.push(Claim { opening, between: Between::Nothing });
                    waiting.extend(&beside[opening]);
                }
            }
            for (index, &one) in group.iter().enumerate().filter(|_| group.len() <= FEW_OPENINGS) {
                group[..index].iter().for_each(|&other| self.pair(one, other));
            }
        }
    }
}
