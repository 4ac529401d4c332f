//! Coins, goods and items for a dungeon level.

use super::generator::Generator;
use crate::base::error::within;
use crate::base::rng::Key;
use crate::base::{Result, Revisions, Roll, Seed, english};
use crate::kinds::Category;
use crate::model::Reply;
use crate::model::site::Item;
use crate::stock::Stocker;
use crate::stock::hoard::{Hoard, MAX_LEVEL, table};
use crate::tables::Tables;
use serde::{Deserialize, Serialize};

const REVISIONS: Revisions = Revisions { retired: &["0.1.0"] };

/// Roll one treasure of coins, gems, art, gear and magic for a dungeon level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TreasureOptions {
    /// The dungeon level, from 1 to 20.
    pub level: u32,
    /// Any text or whole number. The same seed gives the same result.
    pub seed: Seed,
    /// Your own tables, creatures and odds, over the built-in ones.
    pub tables: Tables,
    /// The revision of the generator. Pin it to get an error, and not another result, once it changes.
    pub revision: u32,
}

impl TreasureOptions {
    /// The options for a level and a seed.
    pub fn new(level: u32, seed: impl Into<Seed>) -> Self {
        Self { level, seed: seed.into(), tables: Tables::default(), revision: REVISIONS.current() }
    }
}

impl Default for TreasureOptions {
    fn default() -> Self {
        Self::new(1, Seed::default())
    }
}

/// One roll of treasure, which may come to nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Treasure {
    /// The dungeon level that it was rolled for.
    pub level: u32,
    /// The seed that rolls it again.
    pub seed: Seed,
    /// The revision of the generator that made it.
    pub revision: u32,
    /// What it is, in a sentence, and then what each magic item does.
    pub text: String,
    /// Its coins and pieces.
    pub items: Vec<Item>,
    /// The total worth of those that have a price, in copper.
    pub value_cp: i64,
    /// The number of pieces that have no listed price.
    pub unpriced: u32,
    /// The dice behind its items.
    pub rolls: Vec<Roll>,
}

/// Rolls one treasure for a dungeon level.
///
/// ```
/// let treasure = underdelve::treasure(&underdelve::TreasureOptions::new(3, 1))?;
/// let prices = treasure.items.iter().filter_map(|item| item.value_cp);
/// assert_eq!(treasure.value_cp, prices.sum::<i64>());
/// # Ok::<(), underdelve::Error>(())
/// ```
pub fn treasure(options: &TreasureOptions) -> Result<Treasure> {
    generate(options, &options.tables)
}

pub(crate) fn generate(options: &TreasureOptions, tables: &Tables) -> Result<Treasure> {
    let TreasureOptions { level, seed, revision, .. } = options.clone();
    seed.check()?;
    REVISIONS.check(revision)?;
    within("level", level, 1..=MAX_LEVEL)?;
    let key = Key::new(&seed).child("treasure").index(level);
    let mut entries = Vec::new();
    Stocker { tables, residents: &[] }.roll(
        table(level, tables),
        1,
        &mut key.rng(),
        &mut entries,
    )?;
    let pieces = entries.iter().filter(|entry| entry.kind == Category::Treasure);
    let hoard = Hoard::gather(pieces, level, tables, &mut key.child("words").rng())?;
    let unpriced = hoard.items.iter().filter(|item| item.value_cp.is_none());
    Ok(Treasure {
        level,
        seed,
        revision,
        text: hoard
            .items
            .iter()
            .filter_map(Item::power_line)
            .fold(english::capitalised(&hoard.in_words()) + ".", |text, power| text + " " + &power),
        value_cp: hoard.value_cp().unwrap_or(0),
        unpriced: unpriced.map(|item| item.count).sum(),
        items: hoard.items,
        rolls: hoard.rolls,
    })
}

impl Generator for TreasureOptions {
    const NAME: &str = "treasure";
    const POSITIONAL: &[&str] = &["level", "seed"];
    type Output = Treasure;

    fn generate(&self) -> Result<Reply> {
        treasure(self).map(Reply::value)
    }

    fn tables_mut(&mut self) -> Option<&mut Tables> {
        Some(&mut self.tables)
    }
}
