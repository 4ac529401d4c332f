//! Tables as they are written in a file or a save, before any check.

use super::Odds;
use super::loose::{RowOrText, TableSpecs, Texts};
use crate::base::reading::{Refusal, Scalar, from_toml};
use crate::base::writing::is_default;
use crate::base::{Coin, Error, Result};
use crate::kinds::{Bends, Category, Condition, Creature, Effect, Shape, Slot, Symbol};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The version of the table ids and of the fields of a row.
pub(super) const VERSION: u32 = 1;

/// The rows of all a user's tables together.
const MAX_ROWS: usize = 50_000;

pub(super) const MAX_ASSUMPTIONS: usize = 200;

pub(super) fn check_row_count(rows: usize) -> Result<()> {
    if rows > MAX_ROWS {
        return Err(Error::table(format!(
            "the tables are over the limit of {MAX_ROWS} rows in all"
        )));
    }
    Ok(())
}

/// Tables, creatures and odds that replace or extend the built-in ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TableFile"))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Pack {
    /// The version of the table ids and row fields that it is written for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) version: Option<u32>,
    /// What its creatures do to the built-in bestiary.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) bestiary: Bestiary,
    /// On how many faces of a d6, from 0 to 6, each rule succeeds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) odds: BTreeMap<Odds, u32>,
    /// Its tables, by id.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) tables: TableSpecs,
    /// Its creatures, by id.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) creatures: BTreeMap<String, Creature>,
    /// What had to be assumed when its files were read, one sentence each.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) assumptions: Vec<String>,
}

named_enum! {
    /// What a file's creatures do to the built-in bestiary.
    #[derive(Default)]
    pub(crate) enum Bestiary {
        /// They join it, and each takes the place of any creature with the same id.
        #[default]
        Extend = "extend",
        /// They are the only creatures.
        Replace = "replace",
    }
}

/// Rows, and the dice that pick one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Table"))]
#[serde(deny_unknown_fields)]
pub(crate) struct TableSpec {
    /// The dice that are rolled. The default is one die that spans the rows.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dice: Option<Scalar>,
    /// Whether the rows join those of the table with this id, in place of replacing them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extend: bool,
    /// Whether a total that no row has is rolled again, where it would be a fault.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reroll_gaps: bool,
    /// Its rows. A string is a row with only that text.
    #[serde(deserialize_with = "super::loose::counted_rows")]
    pub rows: Vec<RowOrText>,
    #[serde(skip)]
    pub origin: Origin,
}

/// Where a table was read, which errors name and saves leave out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    pub file: String,
    /// What the file's reader would call each row, where that is not its place in the table.
    pub numbers: Vec<u32>,
    /// Its heading as an id, if it comes from a file whose rows are only words.
    pub heading: Option<String>,
    /// Other names that pick it from its file.
    pub aliases: Vec<String>,
    /// Whether it is only a column of another, or a list that may not be meant for dice.
    pub is_aside: bool,
    /// What had to be assumed to read it.
    pub notes: Vec<String>,
}

impl TableSpec {
    /// The number that errors give the row at an index.
    pub fn number(&self, index: usize) -> u32 {
        self.origin.numbers.get(index).copied().unwrap_or(index as u32 + 1)
    }

    /// The file and the table, as an error names them.
    pub fn place(&self, id: &str) -> String {
        let table = format!("table {}", crate::base::error::quoted(id));
        if self.origin.file.is_empty() { table } else { format!("{}, {table}", self.origin.file) }
    }
}

/// A row makes an entry, sends the roll on to other tables, or does both.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Row"))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RowSpec {
    /// The totals that give it, such as `4`, `"1-3"`, `"1, 3, 5"` or `"13+"`. The default is the next number.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) roll: Option<Scalar>,
    /// How many numbers it takes when it has no `roll`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) weight: Option<u32>,
    /// Its name within the table. The default is its place, from 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) id: Option<String>,
    /// The kind of entry that it makes, where its other fields do not imply one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) kind: Option<Category>,
    /// Names for a room that holds it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) title: Texts,
    /// Ways to describe it, of which one is used.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) text: Texts,
    /// A table whose first row describes it instead.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) words: Option<String>,
    /// Its game mechanics, which follow any description.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) rule: Option<String>,
    /// The tables to roll on next.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) table: Texts,
    /// Dice for how often each of those is rolled.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) times: Option<Scalar>,
    /// Multiplies the number of creatures, here and in those tables.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) multiply: Option<u32>,
    /// The id of the creature that it brings.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) creature: Option<String>,
    /// Whether the creatures, here and in those tables, are asleep.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) asleep: bool,
    /// Stands for one of a cavern's own inhabitants.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) inhabitant: Option<Slot>,
    /// Dice for the number of creatures, pieces or coins.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) count: Option<Scalar>,
    /// The table of what the creatures are eating.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) prey: Option<String>,
    /// The name of one piece of treasure.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) item: Option<String>,
    /// What that piece does, if it is magic or otherwise of use.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) power: Option<String>,
    /// Dice for the worth of each piece, in `coin`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) value: Option<Scalar>,
    /// The coin that it is priced in, gold by default. With no `item` or `value`, it is coins.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) coin: Option<Coin>,
    /// Dice for the turns that it takes to dig out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) dig_turns: Option<Scalar>,
    /// The worth, in `coin`, that counts as one encumbering item.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) value_per_load: Option<u32>,
    /// What a trap does besides damage.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) effect: Option<Effect>,
    /// Dice for a trap's damage.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) damage: Option<Scalar>,
    /// What a trap's victim saves against.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) save: Option<String>,
    /// Whether a trap kills.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) lethal: bool,
    /// Dice for the work of clearing a collapse.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) man_hours: Option<Scalar>,
    /// How it changes the map.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) shape: Option<Shape>,
    /// What the map draws for it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) symbol: Option<Symbol>,
    /// Further furniture for a room, of each kind as much as suits it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) furniture: Vec<Symbol>,
    /// A room's chief fitting, as other words name it, such as "the altar".
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) fixture: Option<String>,
    /// The table of the marks that a theme's fall left in its rooms.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) scars: Option<String>,
    /// The themes that may borrow this shared room.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) themes: Vec<String>,
    /// The relation that its words tell of.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) relation: Option<crate::kinds::RelationKind>,
    /// The kind of want that its words give the reason for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) want: Option<crate::kinds::WantKind>,
    /// The sort of special that it makes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) special: Option<crate::kinds::SpecialKind>,
    /// What a party can do with that special.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) choices: Vec<super::choice::ChoiceSpec>,
    /// What must be true of a room, or of its creatures, for the row to be used there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) when: Vec<Condition>,
    /// What a theme, or one of its rooms, asks of the map.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) plan: Option<Bends>,
}

impl RowSpec {
    pub(super) fn of_text(text: &str) -> Self {
        Self { text: Texts(vec![text.into()]), ..Self::default() }
    }
}

impl Pack {
    pub(super) fn from_toml(file: &str, text: &str) -> Result<Self> {
        let pack: Self = from_toml(text).map_err(|Refusal { message, line }| {
            let hint = text.lines().take(line).find_map(unquoted_id).map(|id| {
                format!("; an id with a dot needs quotation marks, as in [tables.\"{id}\"]")
            });
            Error::table(format!("{message}{}", hint.unwrap_or_default()))
                .at(format!("{file}, line {line}"))
        })?;
        pack.named(file)
    }

    /// Drops the sentences that repeat, and those past the limit.
    pub(super) fn tidy_assumptions(&mut self) {
        let mut seen = std::collections::BTreeSet::new();
        self.assumptions.retain(|sentence| seen.insert(sentence.clone()));
        if self.assumptions.len() > MAX_ASSUMPTIONS {
            self.assumptions.truncate(MAX_ASSUMPTIONS - 1);
            self.assumptions.push("There is more, past the limit of what is listed.".into());
        }
    }

    /// Notes the file that it came from, and refuses a version that is not known.
    pub(super) fn named(mut self, file: &str) -> Result<Self> {
        if let Some(version) = self.version.filter(|version| !(1..=VERSION).contains(version)) {
            let fault = format!(
                "it is for version {version} of the tables, and this Underdelve reads up to {VERSION}"
            );
            return Err(Error::table(fault).at(if file.is_empty() { "tables" } else { file }));
        }
        self.tables.values_mut().for_each(|table| table.origin.file = file.into());
        Ok(self)
    }
}

/// The id that a header such as `[tables.mine.ore]` was meant to give.
fn unquoted_id(line: &str) -> Option<&str> {
    let key = line.trim_start_matches(['[', ' ']).strip_prefix("tables.")?.split_once(']')?.0;
    let id = key.strip_suffix(".rows").unwrap_or(key);
    (id.contains('.') && id.len() < 80 && !id.contains(['"', '\'', '='])).then_some(id)
}
