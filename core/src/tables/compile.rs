//! Turns written tables into checked ones.

use super::loose::{RowOrText, TableSpecs};
use super::ranged::Claim;
use super::spec::{Bestiary, Pack, TableSpec};
use super::{Compiled, Ranged, Row, Serial, Shelf, Table, TableRef};
use crate::base::dice::Dice;
use crate::base::error::{MAX_FAULTS, one_line, quoted, unknown, within};
use crate::base::{Error, ErrorKind, Result};
use crate::kinds::Creature;
use std::collections::{BTreeMap, BTreeSet};

/// The ids that a row may refer to.
pub(super) struct Names<'a> {
    /// Sorted, as the finished tables will be.
    pub tables: &'a [String],
    /// Sorted too.
    pub creatures: &'a [String],
}

impl Names<'_> {
    pub fn table(&self, id: &str) -> Result<TableRef> {
        let found = self.tables.binary_search_by(|known| known.as_str().cmp(id));
        found
            .map(TableRef)
            .map_err(|_| Error::table(unknown("table", id, self.tables.iter().map(String::as_str))))
    }

    pub fn creature(&self, id: &str) -> Result<()> {
        let found = self.creatures.binary_search_by(|known| known.as_str().cmp(id));
        let known = self.creatures.iter().map(String::as_str);
        found.map(drop).map_err(|_| Error::table(unknown("creature", id, known)))
    }
}

pub(super) fn compile(pack: Pack) -> Result<Compiled> {
    let Pack { tables: specs, mut creatures, odds, bestiary, .. } = pack;
    creatures.values_mut().for_each(Creature::read_terms);
    let bad_odds = odds.iter().filter_map(|(rule, &faces)| within(rule.name(), faces, 0..=6).err());
    let mut faults = Vec::from_iter(bad_odds.map(|fault| fault.at("odds")));
    for (id, creature) in &creatures {
        let fault = check_creature(id, creature).err();
        faults.extend(fault.map(|fault| fault.at(format!("creature {}", quoted(id)))));
    }
    check_creatures_are_known(&specs, &creatures, bestiary)?;
    let ids: Vec<String> = specs.keys().cloned().collect();
    let places: Vec<String> = specs.iter().map(|(id, spec)| spec.place(id)).collect();
    let place = |index: usize| &places[index];
    let numbers: Vec<Vec<u32>> = specs.values().map(|spec| spec.origin.numbers.clone()).collect();
    let creatures = Shelf::full(creatures);
    let names = Names { tables: &ids, creatures: creatures.ids() };
    let mut tables = Vec::with_capacity(ids.len());
    for (index, (id, spec)) in specs.0.into_iter().enumerate() {
        match compile_rows(&id, spec, index, &names) {
            Ok(ranged) => tables.push(Table { id, ranged, way_out: None }),
            Err(own) => faults.extend(own.into_iter().map(|fault| fault.at(place(index)))),
        }
        if faults.len() > MAX_FAULTS {
            break;
        }
    }
    Error::all(faults).map_err(|error| error.with_kind(ErrorKind::Table))?;
    let row_place = |index: usize, row: &Row| {
        let at = row.serial.row;
        format!(
            "{}: row {}",
            place(index),
            numbers[index].get(at).copied().unwrap_or(at as u32 + 1)
        )
    };
    let ends = find_ways_out(&mut tables);
    if let Some(cycle) = endless_cycle(&tables, &ends) {
        let path: Vec<String> = cycle
            .iter()
            .take(8)
            .chain(&cycle[..1])
            .map(|&index| quoted(&tables[index].id))
            .collect();
        let fault = format!(
            "the roll never ends, going from {}; one of these tables needs a row that gives a result",
            path.join(" to ")
        );
        return Err(Error::table(fault).at(row_place(cycle[0], tables[cycle[0]].first_row())));
    }
    let kinds = crate::kinds::slot::SLOTS.iter().filter_map(|(_, id)| names.table(id).ok());
    let prey = tables.iter().flat_map(Table::rows).filter_map(|row| row.prey);
    if let Some((index, row)) = row_without_creature(&tables, kinds.chain(prey).collect()) {
        let fault = "this table is rolled for a kind of creature, so the row must name one that the bestiary has";
        return Err(Error::table(fault).at(row_place(index, row)));
    }
    let tables = Shelf::full(ids.into_iter().zip(tables));
    Ok(Compiled { tables, creatures, bestiary: Default::default(), odds })
}

fn check_creature(id: &str, creature: &Creature) -> Result<()> {
    one_line("id", id, 200)?;
    one_line("name", &creature.name, 200)?;
    creature.plural.iter().try_for_each(|plural| one_line("plural", plural, 200))?;
    one_line("attacks", &creature.attacks, 500)?;
    within("the length of special", creature.special.as_ref().map_or(0, String::len), 0..=5_000)?;
    within("the number of terms", creature.terms.len(), 0..=crate::kinds::term::MAX_TERMS)?;
    within("hp", creature.hp.unwrap_or(1), 1..=100_000)?;
    within("morale", creature.morale, 2..=12)
}

/// With a new bestiary many tables can be at fault, so they are all named at once.
fn check_creatures_are_known(
    specs: &TableSpecs,
    creatures: &BTreeMap<String, Creature>,
    bestiary: Bestiary,
) -> Result<()> {
    let dangling =
        specs.iter().filter(|_| bestiary == Bestiary::Replace).filter_map(|(id, spec)| {
            let named = spec.rows.iter().filter_map(|row| row.0.creature.as_deref());
            let missing = BTreeSet::from_iter(named.filter(|id| !creatures.contains_key(*id)));
            let missing: Vec<_> = missing.iter().copied().take(24).map(quoted).collect();
            (!missing.is_empty()).then(|| format!("\n  {}: {}", spec.place(id), missing.join(", ")))
        });
    match dangling.take(50).collect::<String>() {
        none if none.is_empty() => Ok(()),
        list => Err(Error::table(format!(
            "the bestiary is replaced, but these tables name creatures that it does not have; replace the tables or add the creatures:{list}"
        ))),
    }
}

fn row_without_creature(tables: &[Table], mut waiting: Vec<TableRef>) -> Option<(usize, &Row)> {
    let mut seen = vec![false; tables.len()];
    while let Some(TableRef(index)) = waiting.pop() {
        if std::mem::replace(&mut seen[index], true) {
            continue;
        }
        for row in
            tables[index].rows().filter(|row| row.creature.is_none() && row.inhabitant.is_none())
        {
            let Some(&next) = row.tables.first() else { return Some((index, row)) };
            waiting.push(next);
        }
    }
    None
}

/// Tables that lead round to each other by their first rows, and never to an end.
fn endless_cycle(tables: &[Table], ends: &[bool]) -> Option<Vec<usize>> {
    let (mut path, mut steps) = (Vec::new(), BTreeMap::new());
    let mut index = ends.iter().position(|ends| !ends)?;
    while !steps.contains_key(&index) {
        steps.insert(index, path.len());
        path.push(index);
        index = tables[index].first_row().references().into_iter().find(|next| !ends[next.0])?.0;
    }
    Some(path.split_off(steps[&index]))
}

pub(super) fn compile_rows(
    table: &str,
    spec: TableSpec,
    index: usize,
    names: &Names<'_>,
) -> std::result::Result<Ranged<Row>, Vec<Error>> {
    let mut faults = Vec::from_iter(one_line("id", table, 200).err());
    let (mut claims, mut rows) = (Vec::new(), Vec::with_capacity(spec.rows.len()));
    let numbers: Vec<u32> = (0..spec.rows.len()).map(|index| spec.number(index)).collect();
    for ((place, number), RowOrText(mut spec)) in (1_u32..).zip(numbers).zip(spec.rows) {
        claims.push(Claim { number, roll: spec.roll.take(), weight: spec.weight });
        let checked = spec.id.iter().try_for_each(|id| one_line("id", id, 200));
        let id = [table, ".", &spec.id.take().unwrap_or_else(|| place.to_string())].concat();
        match checked
            .and_then(|()| Row::new(&spec, id, Serial { table: index, row: rows.len() }, names))
        {
            Ok(row) => rows.push(row),
            Err(fault) => faults.push(fault.at(format!("row {number}"))),
        }
        if faults.len() > MAX_FAULTS {
            return Err(faults);
        }
    }
    let dice = spec.dice.map(|dice| Dice::few(&dice.0)).transpose().map_err(|fault| vec![fault]);
    match dice.and_then(|dice| Ranged::new(dice, &claims, rows, spec.reroll_gaps)) {
        Ok(ranged) if faults.is_empty() => Ok(ranged),
        ranged => Err([faults, ranged.err().unwrap_or_default()].concat()),
    }
}

/// Gives each table a row that leads to an end, working outwards from the rows that refer to
/// nothing. Returns whether each table has one.
fn find_ways_out(tables: &mut [Table]) -> Vec<bool> {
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
        tables[table].way_out = Some(place);
        for &waiting in &waiting_on[table] {
            rows[waiting].2 -= 1;
            if rows[waiting].2 == 0 {
                ready.push_back(waiting);
            }
        }
    }
    ends
}
