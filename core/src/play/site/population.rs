//! The bounds that keep restocking and spawning from growing for ever.

use super::Turn;
use crate::model::site::{Content, Population, SiteKind};

/// Even an empty site has space for a fallen lord's brood.
const LEAST_CAP: u64 = 40;
const CAP_PER_ROOM: u64 = 4;
/// A generated dungeon of this many rooms was stocked as it is meant to stay.
const BALANCED_FROM: usize = 15;

impl Turn<'_> {
    /// The bounds, which are fixed from the stocking as it is when first asked for. Every action
    /// that changes who lives here asks before it does so.
    pub(crate) fn population(&mut self) -> &Population {
        if self.ledger.population.is_none() {
            let (hit_dice, ceilings) = (self.hit_dice(), self.census(Content::is_monster));
            self.ledger_mut().population = Some(Population { hit_dice, ceilings });
        }
        self.ledger.population.as_ref().expect("it was just fixed")
    }

    /// The most hit dice that restocking and spawning can bring the site to.
    pub(crate) fn hit_dice_cap(&mut self) -> u64 {
        let first = self.population().hit_dice;
        first.saturating_mul(2).max(CAP_PER_ROOM * self.rooms.len() as u64).max(LEAST_CAP)
    }

    /// The most hit dice that restocking alone can bring the site to.
    pub(crate) fn restocking_cap(&mut self) -> u64 {
        let first = self.population().hit_dice;
        match self.kind == SiteKind::Dungeon && self.rooms.len() >= BALANCED_FROM && first > 0 {
            true => first.saturating_add(first / 2),
            false => self.hit_dice_cap(),
        }
    }

    /// The hit dice that can still come to life here.
    pub(crate) fn headroom(&mut self) -> u32 {
        self.hit_dice_cap().saturating_sub(self.hit_dice()).min(u32::MAX.into()) as u32
    }

    /// Lets a kind that has newly come recruit up to twice the number that came.
    pub(crate) fn admit(&mut self, creature: &str, count: u32) {
        self.population();
        self.raise_ceiling(creature, 2 * count);
    }

    /// Lets a kind recruit up to at least `most`, if the bounds are fixed.
    pub(super) fn raise_ceiling(&mut self, creature: &str, most: u32) {
        let ceiling = self.ledger.population.as_ref().map(|it| it.ceilings.get(creature));
        if ceiling.is_none_or(|known| known.is_some_and(|&known| known >= most)) {
            return;
        }
        if let Some(population) = &mut self.ledger_mut().population {
            let ceiling = population.ceilings.entry(creature.into()).or_default();
            *ceiling = most.max(*ceiling);
        }
    }
}
