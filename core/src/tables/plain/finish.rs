//! Checks each table that was found, and writes the sound ones as a TOML file would have them.

use super::naming::{self, Name, id_of};
use super::{Found, Line, Remark, odds, words};
use crate::base::dice::Dice;
use crate::base::error::quoted;
use crate::base::reading::Scalar;
use crate::base::{Error, Result, Source};
use crate::tables::Ranged;
use crate::tables::file::{Faulty, File};
use crate::tables::loose::RowOrText;
use crate::tables::ranged::Claim;
use crate::tables::spec::{Origin, RowSpec, TableSpec, check_row_count};
use crate::tables::template::MAX_WRITTEN;
use std::collections::BTreeMap;

/// A heading longer than this is a sentence, and labels nothing.
const MAX_LABEL: usize = 40;

/// `place` names a line of the file.
pub(super) fn file(
    source: &Source,
    mut found: Vec<Found>,
    place: impl Fn(usize) -> String,
) -> Result<File> {
    if found.is_empty() {
        return Err(Error::table("it holds no table or list").at(&source.name));
    }
    let size = |table: &Found| {
        table.rows.len() * (table.columns.len() + usize::from(table.columns.len() != 1))
    };
    check_row_count(found.iter().map(size).sum()).map_err(|error| error.at(&source.name))?;
    for index in 0..found.len() {
        let shares_title = index > 0 && found[index - 1].title == found[index].title;
        let table = &mut found[index];
        odds::settle(table, shares_title);
        if table.faults.is_empty()
            && table.rows.iter().flat_map(|row| &row.cells).all(String::is_empty)
        {
            table.faults.push((table.line(), "its rows have odds, and no words".into()));
        }
    }
    let names = naming::names(&source.name, &found);
    let is_alone = found.len() == 1;
    let placed = |id: &str, (line, sentence): &Remark| match line {
        0 => format!("{}, table {}: {sentence}", source.name, quoted(id)),
        _ if is_alone => format!("{}: {sentence}", place(*line)),
        _ => format!("{}, table {}: {sentence}", place(*line), quoted(id)),
    };

    let (mut file, mut sound) = (File::default(), Vec::new());
    for (table, name) in found.iter().zip(&names) {
        let own = table.faults.iter().cloned().chain(table.too_long());
        let mut faults = Vec::from_iter(own.map(|fault| Error::table(placed(&name.id, &fault))));
        let table_place = format!("{}, table {}", source.name, quoted(&name.id));
        faults.extend(table.cover_faults().into_iter().map(|fault| fault.at(&table_place)));
        if faults.is_empty() {
            sound.push((table, name));
        } else {
            let (id, aliases) = (name.id.clone(), name.aliases.clone());
            file.faulty.push(Faulty { id, aliases, is_aside: name.is_aside, faults });
        }
    }
    let by_name = index(&sound);
    let links = |name: &str, column: Option<&str>| {
        let Name { id, columns, .. } = by_name.get(id_of(name).as_str())?;
        let Some(column) = column.filter(|_| !columns.is_empty()) else { return Some(id.clone()) };
        Some(format!("{id}.{}", id_of(column))).filter(|id| columns.contains(id))
    };
    for (table, name) in &sound {
        let origin = |aliases: &[String], is_aside, notes: &[Remark]| Origin {
            file: source.name.clone(),
            heading: Some(id_of(&table.title)),
            aliases: aliases.into(),
            is_aside,
            notes: table
                .notes
                .iter()
                .chain(notes)
                .map(|note| placed(&name.id, note) + ".")
                .collect(),
            numbers: Vec::new(),
        };
        let (mut spec, notes) = table.spec(|line| Some(table.whole(line)), &links);
        spec.origin =
            Origin { numbers: spec.origin.numbers, ..origin(&name.aliases, name.is_aside, &notes) };
        file.add(&name.id, spec);
        for (index, id) in name.columns.iter().enumerate() {
            // Columns with no rolls are lists of their own lengths.
            let cell = |line: &Line| {
                let cell = line.cells.get(index).cloned().unwrap_or_default();
                (!cell.is_empty() || !line.rolls.is_empty() || table.dice.is_some()).then_some(cell)
            };
            let (mut spec, notes) = table.spec(cell, &links);
            let alias = [id_of(&table.columns[index])];
            spec.origin = Origin { numbers: spec.origin.numbers, ..origin(&alias, true, &notes) };
            if !spec.rows.is_empty() {
                file.add(id, spec);
            }
        }
    }
    Ok(file)
}

/// The tables by each of their names. A block id wins over an id, and an id over a heading.
fn index<'n>(sound: &[(&'n Found, &'n Name)]) -> BTreeMap<&'n str, &'n Name> {
    let aliases =
        sound.iter().rev().flat_map(|&(_, name)| name.aliases.iter().map(move |it| (&**it, name)));
    let ids = sound.iter().map(|&(_, name)| (&*name.id, name));
    let blocks = sound.iter().map(|&(table, name)| (&*table.block_id, name));
    aliases.chain(ids).chain(blocks).filter(|(name, _)| !name.is_empty()).collect()
}

impl Found {
    /// A row across all its columns: "Brass; Summoned: 3d4; Needs: armour".
    fn whole(&self, line: &Line) -> String {
        let cells = line.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
        let labelled = cells.map(|(index, cell)| match self.columns.get(index) {
            Some(label) if index > 0 && (1..=MAX_LABEL).contains(&label.len()) => {
                format!("{}: {cell}", label.trim_end_matches(':'))
            }
            _ => cell.clone(),
        });
        labelled.collect::<Vec<_>>().join("; ")
    }

    fn too_long(&self) -> impl Iterator<Item = Remark> {
        self.rows.iter().filter_map(|line| {
            let text = Some(self.whole(line)).filter(|text| text.len() > MAX_WRITTEN)?;
            Some((
                line.number,
                format!("{} is over the limit of {MAX_WRITTEN} bytes", quoted(&text)),
            ))
        })
    }

    fn cover_faults(&self) -> Vec<Error> {
        // A row that could not be read would seem to leave a gap.
        let is_damaged = !self.faults.is_empty();
        if is_damaged && self.ranges().next().is_none() {
            return Vec::new();
        }
        let dice = match self.dice.as_deref().map(Dice::few).transpose() {
            Ok(dice) => dice,
            Err(fault) => return vec![fault.with_kind(crate::base::ErrorKind::Table)],
        };
        let claim =
            |line: &Line| Claim { number: line.number as u32, roll: line.roll(), weight: None };
        let claims = Vec::from_iter(self.rows.iter().map(claim));
        let checked =
            Ranged::new(dice, &claims, vec![(); claims.len()], self.has_gaps || is_damaged);
        checked.err().unwrap_or_default()
    }

    /// The table with the given words for its rows, and what had to be assumed of those.
    fn spec(
        &self,
        text: impl Fn(&Line) -> Option<String>,
        links: words::Links<'_>,
    ) -> (TableSpec, Vec<Remark>) {
        let dice = self.dice.clone().map(Scalar);
        let mut spec = TableSpec { dice, reroll_gaps: self.has_gaps, ..TableSpec::default() };
        let mut remarks = Vec::new();
        for (line, text) in self.rows.iter().filter_map(|line| Some((line, text(line)?))) {
            let mut notes = Vec::new();
            let words = words::template(&text, links, &mut notes);
            remarks.extend(notes.into_iter().map(|note| (line.number, note)));
            let row = if words.is_empty() { RowSpec::default() } else { RowSpec::of_text(&words) };
            spec.rows.push(RowOrText(RowSpec { roll: line.roll(), ..row }));
            spec.origin.numbers.push(line.number as u32);
        }
        (spec, remarks)
    }
}

impl Line {
    fn roll(&self) -> Option<Scalar> {
        let ranges = Vec::from_iter(self.rolls.iter().map(ToString::to_string));
        (!ranges.is_empty()).then(|| Scalar(ranges.join(", ")))
    }
}
