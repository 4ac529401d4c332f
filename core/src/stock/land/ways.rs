//! How long the party takes to cross the land, and its quickest way.

use super::rules::rules;
use crate::base::{Error, Hex, Result};
use crate::model::Region;
use crate::model::region::Line;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// The steps that roads and trails cover, each with its share of the usual hours, in sixths.
pub(crate) struct Ways(BTreeMap<[Hex; 2], u32>);

fn step(one: Hex, other: Hex) -> [Hex; 2] {
    [one.min(other), one.max(other)]
}

impl Ways {
    pub fn of(land: &Region) -> Self {
        let mut ways = Self(BTreeMap::new());
        land.lines.iter().for_each(|line| ways.add(line));
        ways
    }

    pub fn add(&mut self, line: &Line) {
        let Some(&sixths) = rules().march.sixths.get(&line.kind) else { return };
        for pair in line.hexes.windows(2) {
            let least = self.0.entry(step(pair[0], pair[1])).or_insert(sixths);
            *least = sixths.min(*least);
        }
    }

    pub fn is_paved(&self, from: Hex, to: Hex) -> bool {
        self.0.contains_key(&step(from, to))
    }

    /// The hours from a hex into its neighbour, unless that is water or off the map.
    pub fn hours(&self, land: &Region, from: Hex, to: Hex) -> Option<u32> {
        let usual = rules().march.hours.get(&land.terrain(to)?)?;
        Some(usual * self.0.get(&step(from, to)).unwrap_or(&6) / 6)
    }

    /// The hexes of the quickest way after the first, with the hours into each. It strays no
    /// further than would add `detour` hexes to the straight line.
    pub fn quickest(
        &self,
        land: &Region,
        [from, to]: [Hex; 2],
        detour: u32,
    ) -> Option<Vec<(Hex, u32)>> {
        let march = &rules().march;
        let least = march.hours.values().min()? * march.sixths.values().min()? / 6;
        let longest = from.distance(to).saturating_add(detour);
        // For each hex reached: the hours from the start, and the hex before it.
        let mut reached = BTreeMap::from([(from, (0, from))]);
        let mut waiting = BinaryHeap::from([Reverse((0, 0, from))]);
        while let Some(Reverse((_, spent, at))) = waiting.pop() {
            if at == to {
                let back = std::iter::successors(Some(to), |hex| Some(reached[hex].1));
                let leg = |hex| (hex, reached[&hex].0 - reached[&reached[&hex].1].0);
                let mut legs: Vec<_> = back.take_while(|&hex| hex != from).map(leg).collect();
                legs.reverse();
                return Some(legs);
            }
            for next in at.neighbours() {
                let Some(total) = self.hours(land, at, next).map(|hours| spent + hours) else {
                    continue;
                };
                let is_better = reached.get(&next).is_none_or(|&(best, _)| total < best);
                if is_better && from.distance(next) + next.distance(to) <= longest {
                    reached.insert(next, (total, at));
                    waiting.push(Reverse((total + least * next.distance(to), total, next)));
                }
            }
        }
        None
    }

    /// The party's way to a hex, less the hours that it has already put in.
    pub fn for_party(&self, land: &Region, goal: Hex) -> Result<Vec<(Hex, u32)>> {
        let party = &land.party;
        let mut legs = self.quickest(land, [party.hex, goal], u32::MAX).ok_or_else(|| {
            Error::action(format!(
                "hex: there is no way by land from {} to {goal}; place_party can put the party across water",
                party.hex
            ))
        })?;
        if let Some((_, hours)) = legs.first_mut().filter(|_| party.bound_for == Some(goal)) {
            *hours = hours.saturating_sub(party.hours).max(1);
        }
        Ok(legs)
    }
}
