//! Finds a village's place in the region's list, in the same time however many there are.

use crate::model::region::{Village, VillageId};

pub(super) struct Roster {
    /// In the order of the region's list, and so rising.
    pub ids: Vec<VillageId>,
    /// Likely places, by the low bits of an id. A stale or shared one costs only a search.
    guesses: Vec<u32>,
}

impl Roster {
    pub fn of(villages: &[Village]) -> Self {
        Self { ids: villages.iter().map(|village| village.id).collect(), guesses: vec![0] }
    }

    /// Brings the guesses up to date with the villages that have come and gone.
    pub fn refresh(&mut self) {
        self.guesses.resize((4 * self.ids.len()).next_power_of_two(), 0);
        for (place, &id) in (0..).zip(&self.ids) {
            let slot = self.slot(id);
            self.guesses[slot] = place;
        }
    }

    #[inline]
    fn slot(&self, id: VillageId) -> usize {
        id.0 as usize & (self.guesses.len() - 1)
    }

    /// Where a village is, if it still stands.
    #[inline]
    pub fn place_of(&self, id: VillageId) -> Option<usize> {
        let guess = self.guesses[self.slot(id)] as usize;
        match self.ids.get(guess) == Some(&id) {
            true => Some(guess),
            false => self.ids.binary_search(&id).ok(),
        }
    }
}
