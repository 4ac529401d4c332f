//! Rolls, words and places what documents hold, for importers, generators and play alike.
//!
//! This file rolls entries from content tables, and [`describe`] puts them into words.

pub(crate) mod cat;
pub(crate) mod deck;
pub(crate) mod describe;
pub(crate) mod dungeon;
mod furniture;
pub(crate) mod hoard;
pub(crate) mod land;
pub(crate) mod mutation;
mod place;
pub(crate) mod residents;
pub(crate) mod spawn;
pub(crate) mod spots;
pub(crate) mod story;
pub(crate) mod theme;
pub(crate) mod wandering;
pub(crate) mod words;

use crate::base::dice::Dice;
use crate::base::rng::Rng;
use crate::base::{Error, Result, Roll};
use crate::kinds::{Category, Creature};
use crate::model::site::MAX_GROUP;
use crate::tables::{Row, Table, Tables};
use residents::Resident;

/// Bounds the work and the result of one roll on tables whose references multiply.
const MAX_STEPS: u32 = 10_000;
const MAX_ENTRIES: usize = 500;
const MAX_DEPTH: u32 = 200;

/// A [`Roll`] that borrows its words.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Rolled<'t> {
    On(&'t Table, i64),
    For(&'static str, &'t Dice, i64),
}

impl From<&Rolled<'_>> for Roll {
    fn from(rolled: &Rolled<'_>) -> Self {
        match *rolled {
            Rolled::On(table, result) => {
                Self::on_table(&table.id, table.ranged.dice.as_str(), result)
            }
            Rolled::For(purpose, dice, result) => Self::new(purpose, dice.as_str(), result),
        }
    }
}

/// A creature with its id.
pub(crate) type Kind<'t> = (&'t str, &'t Creature);

/// The numbers of one entry, before it has words or cells.
#[derive(Clone, Debug)]
pub(crate) struct Entry<'t> {
    pub kind: Category,
    pub row: &'t Row,
    /// The inhabitant that it is a group of.
    pub resident: Option<&'t Resident<'t>>,
    pub creature: Option<Kind<'t>>,
    pub prey: Option<Kind<'t>>,
    /// The number of creatures, pieces or coins.
    pub count: u32,
    pub hp: Vec<u32>,
    pub asleep: bool,
    /// Each piece's worth in copper, where that is rolled.
    pub values: Vec<i64>,
    pub value_cp: Option<i64>,
    pub dig_turns: Option<u32>,
    pub man_hours: Option<u32>,
    pub rolls: Vec<Rolled<'t>>,
}

/// Rolls on content tables for one site.
#[derive(Clone, Copy)]
pub(crate) struct Stocker<'t> {
    pub tables: &'t Tables,
    /// What `inhabitant` rows stand for, in order of slot.
    pub residents: &'t [Resident<'t>],
}

/// One roll in progress.
struct Walk<'t, 'w> {
    stocker: Stocker<'t>,
    rng: &'w mut Rng,
    entries: &'w mut Vec<Entry<'t>>,
    most_entries: usize,
    /// The rolls that led to the present table.
    trail: Vec<Rolled<'t>>,
    steps: u32,
}

impl<'t> Stocker<'t> {
    /// Rolls once on `table` and appends the entries that come of it, with `multiply` times the
    /// usual number of creatures.
    pub fn roll(
        self,
        table: &'t Table,
        multiply: u32,
        rng: &mut Rng,
        entries: &mut Vec<Entry<'t>>,
    ) -> Result<()> {
        self.walk(rng, entries).table(table, multiply, 0)
    }

    /// Goes on from a total and its row, and says how many steps that took.
    pub fn follow(
        self,
        table: &'t Table,
        rolled: (i64, &'t Row),
        rng: &mut Rng,
        entries: &mut Vec<Entry<'t>>,
    ) -> Result<u32> {
        let mut walk = self.walk(rng, entries);
        walk.row(table, rolled, 1, 0).map(|()| walk.steps + 1)
    }

    fn walk<'w>(self, rng: &'w mut Rng, entries: &'w mut Vec<Entry<'t>>) -> Walk<'t, 'w> {
        let most_entries = entries.len() + MAX_ENTRIES;
        Walk { stocker: self, rng, entries, most_entries, trail: Vec::new(), steps: 0 }
    }

    fn listed(self, id: &'t str) -> Kind<'t> {
        (id, &self.tables.creatures[id])
    }
}

impl<'t> Walk<'t, '_> {
    fn table(&mut self, table: &'t Table, multiply: u32, depth: u32) -> Result<()> {
        self.steps += 1;
        if self.steps > MAX_STEPS || self.entries.len() > self.most_entries || depth > MAX_DEPTH {
            return Err(Error::table(format!(
                "table {:?}: one roll gives too much; it can lead to {MAX_ENTRIES} entries and {MAX_STEPS} rolls, creatures and pieces, {MAX_DEPTH} tables deep",
                table.id
            )));
        }
        let rolled = table.roll(self.rng, depth);
        self.row(table, rolled, multiply, depth)
    }

    fn row(
        &mut self,
        table: &'t Table,
        (total, row): (i64, &'t Row),
        multiply: u32,
        depth: u32,
    ) -> Result<()> {
        let multiply = multiply.saturating_mul(row.multiply);
        let (trail_length, earlier_entries) = (self.trail.len(), self.entries.len());
        if !table.ranged.dice.is_fixed() {
            self.trail.push(Rolled::On(table, total));
        }
        if let Some(kind) = row.kind {
            let entry = self
                .entry(kind, row, multiply)
                .map_err(|error| error.at(format!("row {:?}", row.id)))?;
            self.steps += (entry.hp.len() + entry.values.len()) as u32;
            self.entries.push(entry);
        }
        if !row.tables.is_empty() {
            for _ in 0..noted("times", row.times.as_ref(), self.rng, &mut self.trail).unwrap_or(1) {
                row.tables.iter().try_for_each(|&next| {
                    self.table(&self.stocker.tables[next], multiply, depth + 1)
                })?;
            }
        }
        if row.asleep {
            let entries = self.entries[earlier_entries..].iter_mut();
            entries.for_each(|entry| entry.asleep = entry.creature.is_some());
        }
        self.trail.truncate(trail_length);
        Ok(())
    }

    fn entry(&mut self, kind: Category, row: &'t Row, multiply: u32) -> Result<Entry<'t>> {
        let (stocker, rng) = (self.stocker, &mut *self.rng);
        let resident = row.inhabitant.map(|slot| stocker.resident(slot)).transpose()?;
        let mut entry = Entry {
            kind,
            row,
            resident,
            creature: stocker.kind_of(row)?,
            prey: None,
            count: 1,
            hp: Vec::new(),
            asleep: false,
            values: Vec::new(),
            value_cp: None,
            dig_turns: None,
            man_hours: None,
            // Few entries roll more than their count and their worth.
            rolls: Vec::with_capacity(self.trail.len() + 2),
        };
        entry.rolls.extend(&self.trail);
        // A row that gives its own count overrides the inhabitant's.
        let numbering = resident.filter(|_| row.count.is_none());
        let (counted, multiply) = numbering.map_or((row, multiply), |resident| {
            (resident.row, multiply.saturating_mul(resident.multiply))
        });
        entry.count = noted("count", counted.count.as_ref(), rng, &mut entry.rolls).unwrap_or(1);
        if let Some((_, creature)) = entry.creature {
            entry.count = entry.count.saturating_mul(multiply);
            if entry.count > MAX_GROUP {
                return Err(Error::table(format!(
                    "it gives {} creatures; a group can have {MAX_GROUP}",
                    entry.count
                )));
            }
            entry.hp = (0..entry.count).map(|_| creature.roll_hp(rng)).collect();
            if let Some(table) = counted.prey {
                entry.prey = Some(stocker.choose(&stocker.tables[table], rng, &mut entry.rolls)?);
            }
        }
        if kind == Category::Treasure {
            entry.appraise(rng);
        }
        entry.dig_turns = noted("turns", row.dig_turns.as_ref(), rng, &mut entry.rolls);
        entry.man_hours = noted("man-hours", row.man_hours.as_ref(), rng, &mut entry.rolls);
        Ok(entry)
    }
}

impl Entry<'_> {
    fn appraise(&mut self, rng: &mut Rng) {
        let (unit, count) = (self.row.coin.in_copper(), i64::from(self.count));
        self.value_cp = match &self.row.value {
            None => self.row.item.is_none().then_some(count * unit),
            Some(value) if value.is_fixed() => Some(count * value.min() * unit),
            Some(value) => {
                let mut roll_one = || {
                    noted("value", Some(value), rng, &mut self.rolls).map_or(0, i64::from) * unit
                };
                self.values = (0..count).map(|_| roll_one()).collect();
                Some(self.values.iter().sum())
            }
        };
    }
}

/// Rolls a row's dice, whose range loading has checked, and notes the roll.
fn noted<'t>(
    purpose: &'static str,
    dice: Option<&'t Dice>,
    rng: &mut Rng,
    rolls: &mut Vec<Rolled<'t>>,
) -> Option<u32> {
    let dice = dice?;
    let result = dice.roll(rng);
    if !dice.is_fixed() {
        rolls.push(Rolled::For(purpose, dice, result));
    }
    Some(result as u32)
}
