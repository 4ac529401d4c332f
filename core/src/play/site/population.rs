//! The bounds that keep restocking and spawning from growing for ever.

use crate::model::Site;
use crate::model::site::{Content, Population};

/// Even an empty site has space for a fallen lord's brood.
const LEAST_CAP: u64 = 40;
const CAP_PER_ROOM: u64 = 4;

impl Site {
    /// The bounds, which are fixed from the stocking as it is when first asked for. Every action
    /// that changes who lives here asks before it does so.
    pub(crate) fn population(&mut self) -> &mut Population {
        let fixed = self.ledger.population.take();
        let population = fixed.unwrap_or_else(|| Population {
            hit_dice: self.totals().hit_dice,
            ceilings: self.census(Content::is_monster),
        });
        self.ledger.population.insert(population)
    }

    /// The most hit dice that restocking and spawning can bring the site to.
    pub(crate) fn hit_dice_cap(&mut self) -> u64 {
        let first = self.population().hit_dice;
        first.saturating_mul(2).max(CAP_PER_ROOM * self.rooms.len() as u64).max(LEAST_CAP)
    }

    /// The hit dice that can still come to life here.
    pub(crate) fn headroom(&mut self) -> u32 {
        self.hit_dice_cap().saturating_sub(self.totals().hit_dice).min(u32::MAX.into()) as u32
    }

    /// Lets a kind that has newly come recruit up to twice the number that came.
    pub(crate) fn admit(&mut self, creature: &str, count: u32) {
        let ceiling = self.population().ceilings.entry(creature.into()).or_default();
        *ceiling = (*ceiling).max(2 * count);
    }
}
