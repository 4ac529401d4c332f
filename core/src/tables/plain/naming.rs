//! Gives a file's tables their ids, and the other names that pick them.

use super::Found;
use super::heading::{names_results, without_dice};
use crate::kinds::creature::creature_id;
use std::collections::{BTreeMap, BTreeSet};

const MAX_ID: usize = 80;

/// A name as a table's id. One that is spelt like `mine.trap` is kept as it is.
pub(in crate::tables) fn id_of(name: &str) -> String {
    let parts = name.split('.').map(creature_id).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(if name.contains(' ') { "_" } else { "." })
}

/// Takes out the lines such as `^beast`, by which Obsidian names the block above.
pub(super) fn take_block_ids(prose: &mut [(usize, String)]) -> Vec<(usize, String)> {
    let is_id = |id: &&str| {
        !id.is_empty() && id.chars().all(|it| it.is_alphanumeric() || "-_".contains(it))
    };
    let mut ids = Vec::new();
    for (number, line) in prose {
        if let Some(id) = line.trim().strip_prefix('^').filter(is_id) {
            ids.push((*number, id_of(id)));
            line.clear();
        } else if line.starts_with("# ") {
            // No id reaches back past a heading.
            ids.push((*number, String::new()));
        }
    }
    ids
}

pub(super) fn give_block_ids(found: &mut [Found], ids: &[(usize, String)]) {
    let mut ends = BTreeMap::new();
    for (index, table) in found.iter().enumerate() {
        ends.entry(table.rows.iter().map(|row| row.number).max().unwrap_or(0)).or_insert(index);
    }
    let mut from = 0;
    for (number, id) in ids {
        let since = std::mem::replace(&mut from, *number).min(*number);
        if let Some((_, &index)) = ends.range(since..*number).next_back() {
            found[index].block_id.clone_from(id);
        }
    }
}

/// A table's id, and what else a user may call it.
#[derive(Clone, Default)]
pub(super) struct Name {
    pub id: String,
    pub aliases: Vec<String>,
    /// The ids of its columns, where it has several.
    pub columns: Vec<String>,
    /// Whether others in its file are more surely meant for dice.
    pub is_aside: bool,
}

#[derive(Default)]
struct Taken(BTreeSet<String>, BTreeMap<String, usize>);

impl Taken {
    /// The first of the choices that is free, or else the first with a number.
    fn claim(&mut self, choices: &[&str]) -> String {
        let choices = choices.iter().filter(|id| !id.is_empty());
        let choices = Vec::from_iter(choices.map(|id| String::from_iter(id.chars().take(MAX_ID))));
        let mut id = choices.iter().find(|id| !self.0.contains(*id)).cloned();
        let stem = choices.first().map_or("table", String::as_str);
        while id.as_ref().is_none_or(|id| self.0.contains(id)) {
            let count = self.1.entry(stem.into()).and_modify(|count| *count += 1).or_insert(1);
            id = Some(if *count == 1 { stem.into() } else { format!("{stem}_{count}") });
        }
        self.0.extend(id.clone());
        id.unwrap_or_default()
    }
}

/// A lone table is called after its file, and one among others after its block id, its title or
/// its label. Those that are surely for dice have the first choice.
pub(super) fn names(file: &str, found: &[Found]) -> Vec<Name> {
    let stem = id_of(file.rsplit_once('.').map_or(file, |(stem, _)| stem));
    let is_sibling = |index: usize| {
        let [before, table] = [&found[index.saturating_sub(1)], &found[index]];
        index > 0
            && !table.part.is_empty()
            && !before.part.is_empty()
            && before.title == table.title
            && before.label == table.label
    };
    let surest = found.iter().map(|table| table.standing).min();
    let is_aside = |index: usize| Some(found[index].standing) != surest;
    let leaders = |aside: bool| (0..found.len()).filter(move |&index| is_aside(index) == aside);
    let is_alone = leaders(false).filter(|&index| !is_sibling(index)).count() == 1;
    let (mut names, mut taken) = (vec![Name::default(); found.len()], Taken::default());
    let mut base = String::new();
    for index in leaders(false).chain(leaders(true)) {
        let table = &found[index];
        let [title, label, part] =
            [&table.title, &table.label, &table.part].map(|it| id_of(&without_dice(it)));
        let label = if names_results(&label) { String::new() } else { label };
        // Obsidian makes up ids such as "fdf524" when the author gives none.
        let is_made_up = table.block_id.len() == 6 && table.block_id.contains(char::is_numeric);
        let chosen = if is_made_up { "" } else { &table.block_id };
        if !is_sibling(index) {
            base = match () {
                _ if title.contains('.') => taken.claim(&[&title]),
                _ if is_alone && !is_aside(index) => taken.claim(&[&stem]),
                _ if chosen.is_empty() && title.is_empty() && label.is_empty() => {
                    taken.claim(&[&stem])
                }
                _ => taken.claim(&[chosen, &title, &label]),
            };
        }
        let id = match table.part.is_empty() {
            true => base.clone(),
            false if part.is_empty() => taken.claim(&[&format!("{base}.{}", id_of(&table.part))]),
            false => taken.claim(&[&format!("{base}.{part}")]),
        };
        let column = |(index, heading): (usize, &String)| {
            let heading = Some(creature_id(heading)).filter(|heading| !heading.is_empty());
            taken.claim(&[&format!("{id}.{}", heading.unwrap_or_else(|| (index + 1).to_string()))])
        };
        let split = if table.columns.len() > 1 { &table.columns[..] } else { &[] };
        let columns = split.iter().enumerate().map(column).collect();
        let short = title.strip_prefix("table_").unwrap_or_default().into();
        let mut aliases =
            vec![table.block_id.clone(), title, short, id_of(&table.title), part, label];
        aliases.retain(|alias| !alias.is_empty());
        names[index] = Name { id, aliases, columns, is_aside: is_aside(index) };
    }
    names
}
