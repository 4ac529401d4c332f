//! The set of tables that a generator or a document plays by.

use super::read::Given;
use super::spec::{Pack, TableSpec, VERSION, check_row_count};
use super::{Compiled, built_in, compile, read};
use crate::base::{Result, Source};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use std::collections::BTreeSet;
use std::sync::Arc;

/// Tables, creatures and odds: the built-in ones, with any changes of your own.
///
/// They are checked once, when they are loaded, and a clone is cheap. The default is the built-in
/// set. A document keeps the changes that it was made with.
///
/// ```
/// use underdelve::{MineOptions, Source, Tables};
///
/// let mut options = MineOptions::new(42);
/// options.tables = Tables::load([Source::new("house.toml", "tables.'mine.ore'.rows = ['salt']")])?;
/// assert_eq!(underdelve::mine(&options)?.ore.as_deref(), Some("salt"));
/// # Ok::<(), underdelve::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Tables(Option<Arc<Custom>>);

struct Custom {
    changes: Pack,
    compiled: Compiled,
    /// The ids of the user's tables that only repeat the built-in ones, as most of an export do.
    copies: BTreeSet<String>,
}

impl Tables {
    /// Reads files over the built-in tables. A later file wins over an earlier one.
    ///
    /// A file is TOML, a page, a spreadsheet, a plain list or a Foundry roll table. One whose name
    /// is `ID=FILE` or `ID=FILE#HEADING` stands in for the table `ID`.
    pub fn load(files: impl IntoIterator<Item = Source>) -> Result<Self> {
        Self::new(read::all(files.into_iter().map(Given::from))?)
    }

    /// Reads the `tables` option as a host received it: a file's text, a file with its name, the
    /// same fields as a TOML file has, or a list of any of these.
    pub fn from_value(value: Value) -> Result<Self> {
        Self::new(read::all(Given::list(value)?)?)
    }

    /// What had to be assumed when the files were read, one sentence each.
    pub fn assumptions(&self) -> &[String] {
        self.changes().map_or(&[], |changes| &changes.assumptions)
    }

    /// Splits `ID=FILE#HEADING`, in which the id and the heading may each be left out.
    pub fn parts_of_name(name: &str) -> (Option<&str>, &str, Option<&str>) {
        let is_id = |id: &str| {
            id.contains('.')
                && id.chars().all(|letter| letter.is_alphanumeric() || "._".contains(letter))
        };
        let (id, name) = match name.split_once('=') {
            Some((id, file)) if is_id(id) => (Some(id), file),
            _ => (None, name),
        };
        // In "loot #2.md" the mark is part of the name.
        match name.rsplit_once('#').filter(|(file, _)| {
            file.rsplit(['/', '\\']).next().is_some_and(|name| name.contains('.'))
        }) {
            Some((file, heading)) => (id, file, Some(heading)),
            None => (id, name, None),
        }
    }

    pub(super) fn new(mut changes: Pack) -> Result<Self> {
        if changes == Pack::default() {
            return Ok(Self(None));
        }
        changes.interpret(built_in::pack());
        changes.version = Some(VERSION);
        // A save must be able to carry them.
        check_row_count(changes.tables.values().map(|table| table.rows.len()).sum())?;
        let compiled = compile::compile(changes.clone().over(built_in::pack())?)?;
        compiled.check_spelling(&changes)?;
        changes.assumptions.extend(compiled.idle_parts(&changes));
        changes.tidy_assumptions();
        read::check_size(crate::base::writing::to_json(&changes).len())
            .map_err(|error| error.at("tables"))?;
        changes.tables.values_mut().for_each(|table| table.origin = Default::default());
        let copies = changes.copies(built_in::pack());
        Ok(Self(Some(Arc::new(Custom { changes, compiled, copies }))))
    }

    #[cfg(test)]
    pub(crate) fn built_in() -> &'static Self {
        static BUILT_IN: Tables = Tables(None);
        &BUILT_IN
    }

    /// The built-in tables with some replaced.
    #[cfg(test)]
    pub(crate) fn with(text: &str) -> Result<Self> {
        Self::load([Source::new("house.toml", text)])
    }

    /// These tables with one more file over them.
    pub(crate) fn and(&self, file: Pack) -> Result<Self> {
        if file == Pack::default() {
            return Ok(self.clone());
        }
        let mut changes = self.changes().cloned().unwrap_or_default();
        changes.overlay(file)?;
        Self::new(changes)
    }

    /// Whether a shared table is used in place of a theme's own: always if the user has replaced
    /// it, and half of the time if the user has added to it.
    pub(crate) fn prefers(&self, shared: &str, rng: &mut crate::base::rng::Rng) -> bool {
        self.changed(shared).is_some_and(|table| !table.extend || rng.chance(1, 2))
    }

    /// Whether the user has put a table in place of any built-in one with its id.
    pub(crate) fn replaces(&self, id: &str) -> bool {
        self.changed(id).is_some_and(|table| !table.extend)
    }

    /// The user's table with an id, unless it is the built-in one over again.
    pub(crate) fn changed(&self, id: &str) -> Option<&TableSpec> {
        let custom = self.0.as_ref()?;
        custom.changes.tables.get(id).filter(|_| !custom.copies.contains(id))
    }

    pub(crate) fn changes(&self) -> Option<&Pack> {
        self.0.as_ref().map(|custom| &custom.changes)
    }
}

#[doc(hidden)]
impl std::ops::Deref for Tables {
    type Target = Compiled;

    #[inline]
    fn deref(&self) -> &Compiled {
        match &self.0 {
            Some(custom) => &custom.compiled,
            None => built_in::compiled(),
        }
    }
}

impl PartialEq for Tables {
    fn eq(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.changes(), other.changes());
        ours.map(std::ptr::from_ref) == theirs.map(std::ptr::from_ref) || ours == theirs
    }
}

impl Eq for Tables {}

impl std::fmt::Debug for Tables {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let ids = self.changes().into_iter().flat_map(|changes| changes.tables.keys());
        f.write_str("Tables").and_then(|()| f.debug_set().entries(ids).finish())
    }
}

impl Serialize for Tables {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        self.changes().unwrap_or(&Pack::default()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tables {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        Self::from_value(Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Tables {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Tables".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Pack::json_schema(generator)
    }
}
