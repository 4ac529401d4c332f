//! Spells out a wandering monster table for the key.

use super::Stocker;
use crate::base::{Result, english};
use crate::kinds::Creature;
use crate::model::Site;
use crate::model::site::{Wandering, WanderingRow};
use crate::tables::{Row, Writer};

/// "2d4 goblins", "2d4 × 2 goblins" or "a wyvern".
pub(crate) fn appearing(number: &str, multiply: u32, creature: &Creature) -> String {
    match (number.parse::<u32>(), multiply) {
        (Ok(fixed), _) => creature.group(fixed.saturating_mul(multiply)),
        (_, 1) => [number, " ", &creature.plural_name()].concat(),
        _ if number.contains(['+', '-']) => {
            format!("({number}) × {multiply} {}", creature.plural_name())
        }
        _ => format!("{number} × {multiply} {}", creature.plural_name()),
    }
}

impl<'t> Stocker<'t> {
    /// Adds `table` to the site's wandering monsters, with the statistics of those that it names.
    pub fn add_wandering(
        self,
        site: &mut Site,
        name: &str,
        levels: Vec<u32>,
        table: &str,
        multiply: u32,
    ) -> Result<()> {
        let table = self.tables.get(table);
        let mut rows = Vec::with_capacity(table.ranged.bands().len());
        for (band, row) in table.ranged.bands() {
            let kind = self.kind_of(row)?;
            let text = match kind {
                Some((id, creature)) => {
                    site.know(id, creature);
                    self.monsters(row, multiply, creature)?
                }
                None => self.other(row)?,
            };
            rows.push(WanderingRow {
                low: band.low,
                high: band.high,
                text,
                creature: kind.map(|(id, _)| id.into()),
                ..WanderingRow::default()
            });
        }
        let dice = table.ranged.dice.to_string();
        site.wandering.push(Wandering {
            name: name.into(),
            levels,
            table: table.id.clone(),
            from_groups: false,
            dice,
            multiply: (multiply > 1).then_some(multiply),
            rows,
        });
        Ok(())
    }

    fn monsters(self, row: &Row, multiply: u32, creature: &Creature) -> Result<String> {
        let (number, more) = match (&row.count, row.inhabitant) {
            (Some(count), _) => (count.as_str(), 1),
            (None, Some(slot)) => {
                self.resident(slot).map(|resident| (resident.number(), resident.multiply))?
            }
            (None, None) => ("1", 1),
        };
        Ok(appearing(number, multiply.saturating_mul(row.multiply).saturating_mul(more), creature))
    }

    /// A row that names no creature is told by its title, its text or the tables that it leads to.
    fn other(self, row: &Row) -> Result<String> {
        match row.titles.first().or(row.texts.first()) {
            Some(words) => {
                Writer::new(self.tables, &mut crate::base::rng::Key::new(&0.into()).rng(), &[])
                    .phrase(words)
            }
            None if row.tables.is_empty() => Ok("nothing".into()),
            None => Ok(format!(
                "roll on {}",
                english::list(row.tables.iter().map(|&table| &self.tables[table].id))
            )),
        }
    }
}
