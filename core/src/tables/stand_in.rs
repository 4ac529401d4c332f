//! Gives the words of a plain table the meaning of the built-in table that it stands in for, so
//! that "2d4 goblins" can be fought and "a cup worth 50 gp" counts in totals.

use super::loose::{RowOrText, Texts};
use super::spec::{Bestiary, Pack, RowSpec, TableSpec};
use crate::base::Coin;
use crate::base::reading::Scalar;
use crate::kinds::creature::creature_id;
use crate::kinds::{Category, Creature};
use crate::phrase::{Band, Lot, Names, Phrase, bands, goods};
use std::collections::BTreeMap;

impl Pack {
    pub(super) fn interpret(&mut self, built_in: &Self) {
        let stands_in = |id: &String, table: &TableSpec| {
            table.origin.heading.is_some() && built_in.tables.contains_key(id)
        };
        if !self.tables.iter().any(|(id, table)| stands_in(id, table)) {
            return;
        }
        let inherited = (self.bestiary == Bestiary::Extend).then_some(&built_in.creatures);
        let names = Names::new(&Vec::from_iter([&self.creatures].into_iter().chain(inherited)));
        let (mut companions, mut notes) = (BTreeMap::new(), Vec::new());
        for (id, table) in self.tables.iter_mut().filter(|(id, table)| stands_in(id, table)) {
            let Some(kind) = super::built_in::compiled().sole_kind(id) else { continue };
            let places = Vec::from_iter(
                (0..table.rows.len())
                    .map(|index| format!("{}, row {}", table.place(id), table.number(index))),
            );
            for (RowOrText(row), place) in table.rows.iter_mut().zip(places) {
                let Some(text) = row.text.0.first().cloned().filter(|text| !is_nothing(text))
                else {
                    continue;
                };
                let clauses = match kind {
                    Category::Monster => {
                        let (others, clauses) = monsters(row, &text, &names, &mut self.creatures);
                        for other in others {
                            let id = format!("{id}.companion_{}", companions.len() + 1);
                            row.table.0.push(id.clone());
                            let rows = vec![RowOrText(other)];
                            companions.insert(id, TableSpec { rows, ..TableSpec::default() });
                        }
                        clauses
                    }
                    Category::Treasure => treasure(row, &text),
                    Category::Trap => trap(row, &text),
                    _ => Vec::new(),
                };
                notes.extend(clauses.iter().map(|clause| format!("{place}: {clause}.")));
            }
        }
        self.tables.extend(companions);
        self.assumptions.extend(notes);
    }
}

fn is_nothing(text: &str) -> bool {
    matches!(creature_id(text).as_str(), "" | "nothing" | "none" | "empty")
}

/// Makes the row the first group that it names. Gives a row for each of the others, and the notes.
/// Kinds that the words make up or change are added to `own`.
fn monsters(
    row: &mut RowSpec,
    text: &str,
    names: &Names,
    own: &mut BTreeMap<String, Creature>,
) -> (Vec<RowSpec>, Vec<String>) {
    let reading = bands(text, names);
    let (mut rows, mut notes) = (Vec::<RowSpec>::new(), reading.notes);
    for band in &reading.found {
        let mut made = RowSpec::default();
        match band.kind(names) {
            Some(kind) => {
                monster(&mut made, band, &kind.creature, &mut notes);
                if names.find(&kind.id) != Some(&kind.id) {
                    own.entry(kind.id.clone()).or_insert(kind.creature);
                }
                made.creature = Some(kind.id);
                notes.extend(kind.notes);
            }
            None => {
                notes.push(format!(
                    "{}, so those words are only scenery",
                    names.unknown(&band.noun)
                ));
                made.text = Texts(vec![sentence(&crate::base::english::capitalised(&band.text))]);
            }
        }
        rows.push(made);
    }
    if rows.iter().all(|made| made.creature.is_none()) {
        return (Vec::new(), notes);
    }
    let first = rows.remove(0);
    (row.creature, row.count, row.text) = (first.creature, first.count, first.text);
    (rows, notes)
}

fn monster(row: &mut RowSpec, band: &Band, creature: &Creature, notes: &mut Vec<String>) {
    let listed =
        Some(band.stats.hp.len()).filter(|&count| count > 1).map(|count| count.to_string());
    // A row brings at least one, so "1d4-1" is no count for it.
    let count = band.count.as_ref().map(|count| &count.dice).filter(|dice| dice.min() > 0);
    if count.is_none() && listed.is_none() && (band.count.is_some() || band.is_plural) {
        notes.push("it gives no number from 1 up, so one creature comes".into());
    }
    if !band.stats.hp.is_empty() {
        notes.push(
            "hit points are rolled afresh each time, so those in the row were not used".into(),
        );
    }
    row.count = count.map(|dice| dice.to_string()).or(listed).map(Scalar);
    let group = band.name.as_ref().map_or("{group}".into(), |name| format!("{name}, {{group}}"));
    let text = band.sentence(&group, creature).or(band.name.as_ref().map(|_| sentence(&group)));
    row.text = Texts(Vec::from_iter(text));
}

fn sentence(text: &str) -> String {
    [text, if text.ends_with(['.', '!', '?', '"', '”']) { "" } else { "." }].concat()
}

/// A row that is one sum becomes coins. Any other is one find, worth all that it names.
fn treasure(row: &mut RowSpec, text: &str) -> Vec<String> {
    let (lots, notes) = match goods(text) {
        Ok(reading) => (reading.found, reading.notes),
        Err(error) => (Vec::new(), vec![format!("{error}; the row has no price")]),
    };
    let sums = Vec::from_iter(lots.iter().flat_map(|lot| &lot.sums));
    if let ([Lot { name: None, count: None, .. }], [sum]) = (&lots[..], &sums[..])
        && let Some(coin) = sum.money.coin.filter(|_| sum.amount.dice.min() > 0)
        && sum.amount.span.start == 0
        && text[sum.amount.span.end..].split_whitespace().count() <= 2
    {
        row.count = Some(Scalar(sum.amount.dice.to_string()));
        (row.coin, row.text) = (Some(coin), Texts::default());
        return notes;
    }
    let name = match &lots[..] {
        [Lot { name: Some(name), count, .. }]
            if count.as_ref().is_none_or(|count| count.is_one()) =>
        {
            name.clone()
        }
        _ => format!("lot of {}", text.trim_end_matches('.')),
    };
    (row.item, row.text) = (Some(name), Texts(vec![sentence(text)]));
    let fits = |coin: &Coin| sums.iter().all(|sum| sum.money.copper % coin.in_copper() == 0);
    let coin =
        [Coin::Platinum, Coin::Gold, Coin::Silver].into_iter().find(fits).unwrap_or(Coin::Copper);
    let terms = lots.iter().flat_map(|lot| {
        lot.sums.iter().map(move |sum| {
            let times =
                lot.count.iter().filter(|_| lot.is_each).map(|count| format!("({})*", count.dice));
            format!(
                "{}({})*{}",
                String::from_iter(times),
                sum.amount.dice,
                sum.money.copper / coin.in_copper()
            )
        })
    });
    let value = Vec::from_iter(terms).join("+");
    if !value.is_empty() {
        row.rule = value.contains('d').then(|| "Worth {value}.".into());
        (row.value, row.coin) = (Some(Scalar(value)), Some(coin));
    }
    notes
}

fn trap(row: &mut RowSpec, text: &str) -> Vec<String> {
    row.kind = Some(Category::Trap);
    row.damage = Phrase::new(text).damage().map(|damage| Scalar(damage.to_string()));
    row.text = Texts(vec![sentence(text)]);
    Vec::new()
}
