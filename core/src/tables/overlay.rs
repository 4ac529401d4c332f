//! Lays one file of tables over another.

use super::loose::{RowOrText, Texts};
use super::spec::{Bestiary, Pack, RowSpec, TableSpec};
use crate::base::dice::Dice;
use crate::base::error::unknown;
use crate::base::{Error, Result};
use std::collections::{BTreeMap, BTreeSet};

impl Pack {
    /// Adds a later file. An extension of a table that is not here yet is kept as one.
    pub(super) fn overlay(&mut self, later: Self) -> Result<()> {
        self.bestiary = self.bestiary.max(later.bestiary);
        self.creatures.extend(later.creatures);
        self.odds.extend(later.odds);
        self.assumptions.extend(later.assumptions);
        for (id, table) in later.tables.0 {
            let place = table.place(&id);
            match self.tables.get_mut(&id).filter(|_| table.extend) {
                Some(earlier) => earlier.extend_with(table).map_err(|error| error.at(place))?,
                None => drop(self.tables.insert(id, table)),
            }
        }
        Ok(())
    }

    /// The ids of the tables that are just as they are in `other`.
    pub(super) fn copies(&self, other: &Self) -> BTreeSet<String> {
        let is_copy = |id: &String, ours: &TableSpec| {
            let is_same = |theirs: &TableSpec| ours.dice == theirs.dice && ours.rows == theirs.rows;
            !ours.extend && other.tables.get(id).is_some_and(is_same)
        };
        self.tables.iter().filter(|(id, it)| is_copy(id, it)).map(|(id, _)| id.clone()).collect()
    }

    /// The built-in tables with these changes.
    pub(super) fn over(mut self, built_in: &Self) -> Result<Self> {
        let mut whole = built_in.clone();
        if self.bestiary == Bestiary::Replace {
            whole.creatures.clear();
            super::depths::empty_the_optional_lists(&mut whole);
        }
        for (id, table) in self.tables.iter_mut() {
            match whole.tables.get(id) {
                Some(old) => table.fold_like(old),
                None if table.extend => {
                    let known = whole.tables.keys().map(String::as_str);
                    let fault = unknown("table to extend", id, known);
                    return Err(Error::table(fault).at(table.place(id)));
                }
                None => {}
            }
        }
        whole.overlay(self)?;
        Ok(whole)
    }
}

impl TableSpec {
    /// A row with the id of an old one takes its place. The others follow, on a larger die.
    fn extend_with(&mut self, more: Self) -> Result<()> {
        let old_count = self.rows.len();
        let named = self.rows.iter().zip(0..);
        let named =
            BTreeMap::from_iter(named.filter_map(|(row, index)| Some((row.0.id.clone()?, index))));
        self.origin.numbers = (0..old_count).map(|index| self.number(index)).collect();
        for (index, RowOrText(row)) in more.rows.iter().enumerate() {
            let by_place = |id: &String| {
                let index = id.parse::<usize>().ok()?.checked_sub(1)?;
                (!self.extend && index < old_count).then_some(index)
            };
            match row.id.as_ref().and_then(|id| named.get(id).copied().or_else(|| by_place(id))) {
                Some(old) => {
                    let RowOrText(spec) = &mut self.rows[old];
                    let (roll, weight) = (spec.roll.take(), spec.weight);
                    *spec = row.clone();
                    (spec.roll, spec.weight) = (spec.roll.take().or(roll), spec.weight.or(weight));
                    self.origin.numbers[old] = more.number(index);
                }
                None => {
                    self.rows.push(RowOrText(row.clone()));
                    self.origin.numbers.push(more.number(index));
                }
            }
        }
        self.origin.file = more.origin.file;
        self.reroll_gaps |= more.reroll_gaps;
        if more.dice.is_some() {
            self.dice = more.dice;
        } else if self.rows.len() > old_count
            && let Some(typed) = self.dice.take()
        {
            let dice: Dice = typed.0.parse()?;
            if !["1d%", &format!("1d{}", dice.max())].contains(&dice.as_str()) {
                return Err(Error::table(format!(
                    "{dice} cannot grow to cover more rows; give the `dice` for them all"
                )));
            }
        }
        Ok(())
    }

    /// Some built-in tables are one row whose texts or titles are used in turn. A list of strings
    /// that stands for such a table becomes that row's list.
    fn fold_like(&mut self, old: &Self) {
        let [RowOrText(model)] = old.rows.as_slice() else { return };
        let is_text = |RowOrText(row): &RowOrText| {
            let mut rest = row.clone();
            (rest.roll, rest.weight, rest.text) = Default::default();
            !row.text.0.is_empty() && rest == RowSpec::default()
        };
        let is_list = model.text.0.len().max(model.title.0.len()) > 1;
        if !is_list || self.rows.is_empty() || !self.rows.iter().all(is_text) {
            return;
        }
        let mut row = model.clone();
        row.id.get_or_insert_with(|| "1".into());
        let Texts(list) = if model.text.0.is_empty() { &mut row.title } else { &mut row.text };
        if !self.extend {
            list.clear();
        }
        list.extend(self.rows.drain(..).flat_map(|row| row.0.text.0));
        (self.dice, self.rows) = (None, vec![RowOrText(row)]);
    }
}
