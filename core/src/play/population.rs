//! The bounds that keep restocking and spawning from growing for ever.

use crate::Site;
use crate::site::{Content, Population};
use std::collections::BTreeMap;

/// Even an empty site has space for a fallen lord's brood.
const LEAST_CAP: u64 = 40;
const CAP_PER_ROOM: u64 = 4;

impl Site {
    /// The bounds, which are fixed from the stocking as it is when first asked for. Every action
    /// that changes who lives here asks before it does so.
    pub(super) fn population(&mut self) -> &mut Population {
        let fixed = self.ledger.population.take();
        let population = fixed.unwrap_or_else(|| Population {
            hit_dice: self.totals().hit_dice,
            ceilings: self.census(Content::is_monster),
        });
        self.ledger.population.insert(population)
    }

    /// The number of each kind among the entries that are `wanted`.
    pub(crate) fn census(&self, wanted: impl Fn(&Content) -> bool) -> BTreeMap<String, u32> {
        let mut census = BTreeMap::new();
        for (_, content) in self.contents().filter(|(_, content)| wanted(content)) {
            *census.entry(content.creature.clone().unwrap_or_default()).or_default() +=
                content.size();
        }
        census
    }

    /// The most hit dice that restocking and spawning can bring the site to.
    pub(super) fn hit_dice_cap(&mut self) -> u64 {
        let first = self.population().hit_dice;
        first.saturating_mul(2).max(CAP_PER_ROOM * self.rooms.len() as u64).max(LEAST_CAP)
    }

    /// The hit dice that can still come to life here.
    pub(super) fn headroom(&mut self) -> u32 {
        self.hit_dice_cap().saturating_sub(self.totals().hit_dice).min(u32::MAX.into()) as u32
    }

    /// Lets a kind that has newly come recruit up to twice the number that came.
    pub(super) fn admit(&mut self, creature: &str, count: u32) {
        let ceiling = self.population().ceilings.entry(creature.into()).or_default();
        *ceiling = (*ceiling).max(2 * count);
    }
}
