//! What stands on each hex, so that no rule has to search the whole region.

use super::{Terrain, VillageId};
use crate::base::Hex;
use crate::base::rng::Rng;
use crate::model::Region;
use std::collections::BTreeMap;

/// A way round water is given up after looking at this many hexes.
const MAX_SEARCH: usize = 1_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Plot {
    /// Water, or off the map.
    Closed,
    Free,
    Farm(VillageId),
    Site,
    Village(VillageId),
}

pub(crate) struct Board {
    origin: Hex,
    width: u32,
    height: u32,
    plots: Vec<Plot>,
}

impl Board {
    pub fn new(land: &Region) -> Self {
        let mut board = Self::bare(land);
        land.sites.iter().for_each(|site| board.set(site.hex, Plot::Site));
        for village in &land.villages {
            board.set(village.hex, Plot::Village(village.id));
            village.farmland.iter().for_each(|&hex| board.set(hex, Plot::Farm(village.id)));
        }
        board
    }

    /// The land with nothing on it.
    pub fn bare(land: &Region) -> Self {
        let plot = |letter| match Terrain::of_letter(letter) {
            None | Some(Terrain::Water) => Plot::Closed,
            Some(_) => Plot::Free,
        };
        let plots = land.hexes.iter().flat_map(|row| row.bytes().map(plot)).collect();
        Self { origin: land.origin, width: land.width, height: land.height, plots }
    }

    pub fn area(&self) -> usize {
        self.plots.len()
    }

    #[inline]
    pub fn index(&self, hex: Hex) -> Option<usize> {
        let (x, y) = ((hex.column - self.origin.column) as u32, (hex.row - self.origin.row) as u32);
        (x < self.width && y < self.height).then(|| (y * self.width + x) as usize)
    }

    #[inline]
    pub fn plot(&self, hex: Hex) -> Plot {
        self.index(hex).map_or(Plot::Closed, |index| self.plots[index])
    }

    pub fn set(&mut self, hex: Hex, plot: Plot) {
        if let Some(index) = self.index(hex) {
            self.plots[index] = plot;
        }
    }

    #[inline]
    pub fn is_land(&self, hex: Hex) -> bool {
        self.plot(hex) != Plot::Closed
    }

    #[inline]
    pub fn village_at(&self, hex: Hex) -> Option<VillageId> {
        if let Plot::Village(id) = self.plot(hex) { Some(id) } else { None }
    }

    /// Whether a hex is unowned, and at least `spacing` from every village.
    pub fn can_settle(&self, hex: Hex, spacing: u32) -> bool {
        self.plot(hex) == Plot::Free
            && hex.within(spacing - 1).all(|near| self.village_at(near).is_none())
    }

    /// A uniform pick among the neighbours on land that are `allowed`.
    #[inline]
    pub fn step(&self, from: Hex, rng: &mut Rng, allowed: impl Fn(Hex) -> bool) -> Option<Hex> {
        let (mut choices, mut count) = ([from; 6], 0);
        for next in from.neighbours() {
            if self.is_land(next) && allowed(next) {
                choices[count] = next;
                count += 1;
            }
        }
        (count > 0).then(|| *rng.pick(&choices[..count]))
    }

    /// A way by land, from the goal back to the first step. Each step is a uniform pick among
    /// those that lead nearer, unless water forces a way round.
    pub fn route(&self, from: Hex, to: Hex, rng: &mut Rng) -> Option<Vec<Hex>> {
        let (mut at, mut route) = (from, Vec::new());
        for left in (0..from.distance(to)).rev() {
            match self.step(at, rng, |next| next.distance(to) == left) {
                Some(next) => at = next,
                None => return self.way_round(from, to),
            }
            route.push(at);
        }
        route.reverse();
        Some(route)
    }

    fn way_round(&self, from: Hex, to: Hex) -> Option<Vec<Hex>> {
        let (mut came_from, mut queue) = (BTreeMap::from_iter([(from, from)]), vec![from]);
        for place in 0..MAX_SEARCH {
            let at = *queue.get(place)?;
            if at == to {
                let back = std::iter::successors(Some(to), |hex| Some(came_from[hex]));
                return Some(back.take_while(|&hex| hex != from).collect());
            }
            for next in at.neighbours().into_iter().filter(|&next| self.is_land(next)) {
                came_from.entry(next).or_insert_with(|| {
                    queue.push(next);
                    at
                });
            }
        }
        None
    }
}
