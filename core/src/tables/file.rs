//! The tables of one file, with those that could not be read set apart.

use super::built_in;
use super::plain::id_of;
use super::spec::{Pack, TableSpec};
use crate::base::error::unknown;
use crate::base::{Error, Result, english};
use std::collections::BTreeSet;

#[derive(Default)]
pub(crate) struct File {
    pub(super) pack: Pack,
    /// In the order of the file, but with the one that is rolled by default first.
    pub ids: Vec<String>,
    pub(super) faulty: Vec<Faulty>,
}

/// A table that is left out, so that the rest of its page can be used.
pub(super) struct Faulty {
    pub id: String,
    pub aliases: Vec<String>,
    pub is_aside: bool,
    pub faults: Vec<Error>,
}

impl File {
    /// No file, but the table with a name among those that are loaded already.
    pub fn among(tables: &super::Tables, name: &str) -> Result<Self> {
        let ids = tables.ids().to_vec();
        let mut file = Self { ids, ..Self::default() };
        file.pick(name, None).map(|()| file)
    }

    pub(super) fn add(&mut self, id: &str, table: TableSpec) {
        self.ids.push(id.into());
        self.pack.tables.insert(id.into(), table);
    }

    /// Makes the first table that is surely for dice the first of all.
    pub(super) fn pick_default(&mut self) -> Result<()> {
        match self.ids.iter().position(|id| !self.is_aside(id)) {
            Some(first) => self.put_first(first),
            None if self.faulty.is_empty() => {}
            None => return Err(self.refusal(0)),
        }
        Ok(())
    }

    fn is_aside(&self, id: &str) -> bool {
        self.pack.tables.get(id).is_some_and(|table| table.origin.is_aside)
    }

    fn put_first(&mut self, index: usize) {
        self.ids[..=index].rotate_right(1);
    }

    /// All the file's faults, with those of one table at their head.
    fn refusal(&self, first: usize) -> Error {
        let (before, after) = self.faulty.split_at(first);
        Error::listing(after.iter().chain(before).flat_map(|it| it.faults.clone()).collect())
    }

    /// Makes the table that a user means, by its id or its heading, the first.
    pub fn pick(&mut self, name: &str, file: Option<&str>) -> Result<()> {
        let dotted = name.split('.').map(id_of).collect::<Vec<_>>().join(".");
        let spellings = [name.into(), id_of(name), dotted];
        let aliases = |id| self.pack.tables.get(id).map_or(&[][..], |table| &table.origin.aliases);
        let sound = self.ids.iter().map(|id| (id, aliases(id)));
        let all =
            Vec::from_iter(sound.chain(self.faulty.iter().map(|it| (&it.id, &it.aliases[..]))));
        let by_id =
            spellings.iter().find_map(|wanted| all.iter().position(|(id, _)| *id == wanted));
        let by_alias =
            || all.iter().position(|(_, names)| spellings.iter().any(|it| names.contains(it)));
        let fault = || Error::table(unknown("table", name, all.iter().map(|(id, _)| id.as_str())));
        let index =
            by_id.or_else(by_alias).ok_or_else(|| file.into_iter().fold(fault(), Error::at))?;
        match index.checked_sub(self.ids.len()) {
            Some(faulty) => return Err(self.refusal(faulty)),
            None => self.put_first(index),
        }
        Ok(())
    }

    /// Refuses to guess which of several tables is to stand in for `target`.
    pub(super) fn check_alone(&self, target: &str, name: &str) -> Result<()> {
        let Some(first) = self.ids.first() else { return Ok(()) };
        let faulty = self.faulty.iter().filter(|it| !it.is_aside).map(|it| &it.id);
        let is_plain = self.pack.tables[first].origin.heading.is_some();
        let rivals = self.ids.iter().filter(|id| !self.is_aside(id)).chain(faulty);
        if rivals.clone().all(|id| id == first || (!is_plain && id.starts_with(first))) {
            return Ok(());
        }
        let shown = english::list(rivals.take(24));
        let fault = format!("it has the tables {shown}; pick one, as in {target}={name}#{first}");
        Err(Error::table(fault).at(name))
    }

    /// Makes the first table stand in for `target`.
    pub(super) fn stand_in(&mut self, target: &str, was_picked: bool) {
        let Some(first) = self.ids.first() else { return };
        let mut table = self.pack.tables[first].clone();
        let is_other = |id: &String| id != first && !id.starts_with(&format!("{first}."));
        if !was_picked && table.origin.heading.is_some() && self.ids.iter().any(is_other) {
            let (file, line) = (&table.origin.file, table.number(0));
            table.origin.notes.push(format!(
                "{file}: of its tables and lists, the one at row {line} stands in for {target}; to pick another, add #HEADING."
            ));
        }
        self.pack.tables.insert(target.into(), table);
        self.ids.insert(0, target.into());
        self.keep_what_is_reached(vec![target.into()]);
        self.ids.retain(|id| self.pack.tables.contains_key(id));
    }

    /// The changes that rolling on the first table needs.
    pub fn for_first(mut self) -> Pack {
        let stand_ins = self.ids.iter().filter(|id| built_in::pack().tables.contains_key(*id));
        self.keep_what_is_reached(self.ids.iter().take(1).chain(stand_ins).cloned().collect());
        self.into_pack()
    }

    /// Drops the rest of a page, whose notes and references are then of no concern.
    fn keep_what_is_reached(&mut self, mut waiting: Vec<String>) {
        let mut reached = BTreeSet::new();
        while let Some(id) = waiting.pop() {
            if let Some(table) = self.pack.tables.get(&id).filter(|_| reached.insert(id.clone())) {
                let texts = table.rows.iter().flat_map(|row| &row.0.text.0);
                let links = texts.flat_map(|text| text.split("{@").skip(1));
                waiting.extend(links.filter_map(|link| Some(link.split_once('}')?.0.to_owned())));
            }
        }
        self.pack.tables.retain(|id, table| table.origin.heading.is_none() || reached.contains(id));
    }

    /// Its changes, with a sentence for each thing that was assumed or left out.
    pub(super) fn into_pack(mut self) -> Pack {
        let notes = self.ids.iter().filter_map(|id| self.pack.tables.get(id));
        let notes = Vec::from_iter(notes.flat_map(|table| table.origin.notes.clone()));
        let left_out = self.faulty.iter().map(|Faulty { faults, .. }| match faults.len() - 1 {
            0 => format!("{}. That table was left out.", faults[0]),
            more => format!(
                "{}. With {}, that table was left out.",
                faults[0],
                english::counted(more as i64, "further fault")
            ),
        });
        self.pack.assumptions.extend(notes.into_iter().chain(left_out));
        self.pack
    }
}
