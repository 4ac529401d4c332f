//! Deals rows that are true where they go, so that they repeat late.

use crate::base::rng::Rng;
use crate::kinds::Truths;
use crate::tables::{PerRow, Row, Table};

/// Remembers how often each row of a set of tables has been dealt.
#[derive(Default)]
pub(crate) struct Deck {
    uses: PerRow<u32>,
    /// The rows that the present deal is between, each after the sum of the weights up to it.
    hand: Vec<(u32, usize)>,
}

impl Deck {
    /// One of the least used rows that `truths` allow, by their weights.
    pub fn deal<'t>(&mut self, table: &'t Table, truths: Truths, rng: &mut Rng) -> Option<&'t Row> {
        self.deal_if(table, |row| truths.allow(row.when), rng)
    }

    /// One of the least used rows that are `wanted`. A row of twice the weight wears half as fast.
    pub fn deal_if<'t>(
        &mut self,
        table: &'t Table,
        wanted: impl Fn(&Row) -> bool,
        rng: &mut Rng,
    ) -> Option<&'t Row> {
        let (uses, hand) = (self.uses.of(table), &mut self.hand);
        let (mut least, mut total) = (u32::MAX, 0);
        hand.clear();
        for (band, row) in table.ranged.bands().filter(|(_, row)| wanted(row)) {
            let (place, weight) = (row.serial.row, (band.high - band.low + 1).min(10_000) as u32);
            let wear = uses[place] / weight;
            if wear < least {
                hand.clear();
                (least, total) = (wear, 0);
            }
            if wear == least {
                total += weight;
                hand.push((total, place));
            }
        }
        let drawn = rng.below(total.max(1));
        let &(_, place) = hand.iter().find(|&&(up_to, _)| drawn < up_to)?;
        uses[place] += 1;
        Some(&table.ranged.written()[place])
    }
}
