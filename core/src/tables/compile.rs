//! Turns written tables into checked ones.

use super::loose::RowOrText;
use super::ranged::Claim;
use super::spec::{Pack, TableSpec};
use super::{Compiled, Ranged, Row, Table, TableRef};
use crate::error::{quoted, unknown, within};
use crate::{Creature, Error, ErrorKind, Result};
use std::collections::BTreeMap;

/// The ids that a row may refer to.
pub(super) struct Names<'a> {
    /// Sorted, as the finished tables will be.
    tables: &'a [String],
    creatures: &'a BTreeMap<String, Creature>,
}

impl Names<'_> {
    pub fn table(&self, id: &str) -> Result<TableRef> {
        let found = self.tables.binary_search_by(|known| known.as_str().cmp(id));
        found
            .map(TableRef)
            .map_err(|_| Error::table(unknown("table", id, self.tables.iter().map(String::as_str))))
    }

    pub fn creature(&self, id: &str) -> Result<&Creature> {
        self.creatures.get(id).ok_or_else(|| {
            Error::table(unknown("creature", id, self.creatures.keys().map(String::as_str)))
        })
    }
}

pub(super) fn compile(pack: Pack) -> Result<Compiled> {
    let Pack { tables: specs, creatures, odds, .. } = pack;
    for (rule, &faces) in &odds {
        within(rule.name(), faces, 0..=6)
            .map_err(|error| error.with_kind(ErrorKind::Table).at("odds"))?;
    }
    for (id, creature) in &creatures {
        check_creature(creature).map_err(|error| {
            error.with_kind(ErrorKind::Table).at(format!("creature {}", quoted(id)))
        })?;
    }
    let ids: Vec<String> = specs.keys().cloned().collect();
    let places: Vec<String> = specs.iter().map(|(id, spec)| spec.place(id)).collect();
    let place = |index: usize| &places[index];
    let names = Names { tables: &ids, creatures: &creatures };
    let mut row_count = 0;
    let mut tables = Vec::with_capacity(ids.len());
    for (index, (id, spec)) in specs.into_iter().enumerate() {
        let ranged = compile_rows(&id, spec, &mut row_count, &names);
        let ranged = ranged.map_err(|error| error.with_kind(ErrorKind::Table).at(place(index)))?;
        tables.push(Table { id, ranged, way_out: 0 });
    }
    if let Some(index) = find_ways_out(&mut tables) {
        let fault = "row 1 and every other row lead to a roll that never ends; at least one row must give a result";
        return Err(Error::table(fault).at(place(index)));
    }
    Ok(Compiled { tables, creatures, odds, row_count })
}

fn check_creature(creature: &Creature) -> Result<()> {
    crate::error::one_line("name", &creature.name, 200)?;
    within("hp", creature.hp.unwrap_or(1), 1..=100_000)?;
    within("morale", creature.morale, 2..=12)
}

fn compile_rows(
    table: &str,
    spec: TableSpec,
    row_count: &mut usize,
    names: &Names<'_>,
) -> Result<Ranged<Row>> {
    let mut rows = Vec::with_capacity(spec.rows.len());
    let numbers: Vec<u32> = (0..spec.rows.len()).map(|index| spec.number(index)).collect();
    for ((place, number), RowOrText(mut spec)) in (1_u32..).zip(numbers).zip(spec.rows) {
        let claim = Claim { number, roll: spec.roll.take(), weight: spec.weight };
        let id = [table, ".", &spec.id.take().unwrap_or_else(|| place.to_string())].concat();
        let row = Row::new(spec, id, *row_count, names);
        rows.push((claim, row.map_err(|error| error.at(format!("row {number}")))?));
        *row_count += 1;
    }
    Ranged::new(spec.dice.map(|dice| dice.0.parse()).transpose()?, rows)
}

/// Gives each table a row that leads to an end, working outwards from the rows that refer to
/// nothing. Returns a table that has none.
fn find_ways_out(tables: &mut [Table]) -> Option<usize> {
    // For each row: its table, its place there, and how many of its references may not end.
    let mut rows = Vec::new();
    let mut waiting_on = vec![Vec::new(); tables.len()];
    let mut ready = std::collections::VecDeque::new();
    for (table, owner) in tables.iter().enumerate() {
        for (place, row) in owner.rows().enumerate() {
            let references = row.references();
            references.iter().for_each(|reference| waiting_on[reference.0].push(rows.len()));
            if references.is_empty() {
                ready.push_back(rows.len());
            }
            rows.push((table, place, references.len()));
        }
    }
    let mut ends = vec![false; tables.len()];
    while let Some(row) = ready.pop_front() {
        let (table, place, _) = rows[row];
        if std::mem::replace(&mut ends[table], true) {
            continue;
        }
        tables[table].way_out = place;
        for &waiting in &waiting_on[table] {
            rows[waiting].2 -= 1;
            if rows[waiting].2 == 0 {
                ready.push_back(waiting);
            }
        }
    }
    ends.iter().position(|ends| !ends)
}
