//! Deals rows that are true where they go, so that they repeat late.

use crate::base::rng::Rng;
use crate::kinds::Truths;
use crate::tables::{PerRow, Row, Table};

/// Remembers how often each row of a set of tables has been dealt.
#[derive(Default)]
pub(crate) struct Deck {
    uses: PerRow<u32>,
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
        let worn = table.ranged.bands().filter(|(_, row)| wanted(row)).map(|(band, row)| {
            let weight = (band.high - band.low + 1).min(10_000) as u32;
            (self.uses[row.serial] / weight, weight, row)
        });
        let (least, total) =
            worn.clone().fold((u32::MAX, 0), |(least, total), (wear, weight, _)| {
                match wear.cmp(&least) {
                    std::cmp::Ordering::Less => (wear, weight),
                    std::cmp::Ordering::Equal => (least, total + weight),
                    std::cmp::Ordering::Greater => (least, total),
                }
            });
        let mut left = rng.below(total.max(1));
        let (.., row) = worn
            .filter(|&(wear, ..)| wear == least)
            .find(|&(_, weight, _)| left.checked_sub(weight).map(|rest| left = rest).is_none())?;
        self.uses[row.serial] += 1;
        Some(row)
    }
}
