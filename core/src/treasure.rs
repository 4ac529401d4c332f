//! Coins, goods and items for a dungeon level.

use crate::error::within;
use crate::rng::{Key, Rng};
use crate::seed::check_revision;
use crate::site::{ContentKind, Item};
use crate::stock::{Entry, Rolled, Stocker};
use crate::tables::{Table, Tables, Writer};
use crate::{Coin, REVISION, Result, Roll, Seed, english};
use serde::{Deserialize, Serialize};

const MAX_LEVEL: u32 = 20;

/// Roll one treasure of coins, gems, art, gear and potions for a dungeon level.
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
    /// The revision of the generator. Pin it to keep a seed's result in later versions.
    pub revision: u32,
}

impl TreasureOptions {
    /// The options for a level and a seed.
    pub fn new(level: u32, seed: impl Into<Seed>) -> Self {
        Self { level, seed: seed.into(), tables: Tables::default(), revision: REVISION }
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
    /// What it is, in a sentence.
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
    check_revision(revision)?;
    within("level", level, 1..=MAX_LEVEL)?;
    let key = Key::new(&seed).child("treasure").index(level);
    let mut entries = Vec::new();
    Stocker { tables, residents: &[] }.roll(
        table(level, tables),
        1,
        &mut key.rng(),
        &mut entries,
    )?;
    let pieces = entries.iter().filter(|entry| entry.kind == ContentKind::Treasure);
    let hoard = Hoard::gather(pieces, level, tables, &mut key.child("words").rng())?;
    let unpriced = hoard.items.iter().filter(|item| item.value_cp.is_none());
    Ok(Treasure {
        level,
        seed,
        revision,
        text: english::capitalised(&hoard.in_words()) + ".",
        value_cp: hoard.value_cp().unwrap_or(0),
        unpriced: unpriced.map(|item| item.count).sum(),
        items: hoard.items,
        rolls: hoard.rolls,
    })
}

/// The treasure table of a level. The last one serves all deeper levels.
pub(crate) fn table(level: u32, tables: &Tables) -> &Table {
    tables.get(&format!("treasure.{}", level.clamp(1, MAX_LEVEL)))
}

/// Rolled pieces of treasure in one heap.
#[derive(Default)]
pub(crate) struct Hoard {
    pub items: Vec<Item>,
    pub rolls: Vec<Roll>,
}

impl Hoard {
    pub fn gather<'e, 't: 'e>(
        entries: impl Iterator<Item = &'e Entry<'t>>,
        level: u32,
        tables: &Tables,
        rng: &mut Rng,
    ) -> Result<Self> {
        let (mut hoard, mut last_rolls) = (Self::default(), &[][..]);
        for entry in entries {
            let name = entry.row.item.as_ref().map(|words| {
                Writer::new(tables, rng, &[("level", &*level.to_string())]).phrase(words)
            });
            let items = crate::stock::describe::items(entry, name.transpose()?);
            items.into_iter().for_each(|item| hoard.add(item));
            let fresh = &entry.rolls[shared_rolls(last_rolls, &entry.rolls)..];
            hoard.rolls.extend(fresh.iter().map(Roll::from));
            last_rolls = &entry.rolls;
        }
        hoard.items.sort_by_key(|item| (item.coin.is_none(), item.value_cp.is_none()));
        Ok(hoard)
    }

    /// Pieces with one name and one price are counted together.
    fn add(&mut self, item: Item) {
        let each = |item: &Item| item.value_cp.map(|value| value / i64::from(item.count));
        let alike = |other: &&mut Item| {
            other.name == item.name
                && each(other) == each(&item)
                && other.count.checked_add(item.count).is_some()
        };
        match self.items.iter_mut().find(alike) {
            Some(other) => {
                other.count += item.count;
                other.value_cp = other.value_cp.zip(item.value_cp).map(|(a, b)| a + b);
            }
            None => self.items.push(item),
        }
    }

    /// The worth of the priced pieces, if there are any.
    pub fn value_cp(&self) -> Option<i64> {
        self.items.iter().filter_map(|item| item.value_cp).reduce(i64::saturating_add)
    }

    /// "120 gp, a moonstone worth 50 gp and two flasks of acid worth 10 gp each".
    pub fn in_words(&self) -> String {
        if self.items.is_empty() {
            return "nothing".into();
        }
        english::list(self.items.iter().map(|item| {
            if let Some(coin) = item.coin {
                return [&english::thousands(item.count.into()), " ", coin.name()].concat();
            }
            let pieces = english::some(item.count, &item.name, &english::plural(&item.name));
            let Some(value) = item.value_cp else { return pieces };
            let price = Coin::Gold.price(value / i64::from(item.count));
            [pieces.as_str(), " worth ", &price, if item.count > 1 { " each" } else { "" }].concat()
        }))
    }
}

/// Pieces that one roll of `times` asked for all begin with the same rolls. Counts those, so that
/// they are recorded once.
fn shared_rolls(last: &[Rolled<'_>], next: &[Rolled<'_>]) -> usize {
    let same = |pair: &(&Rolled<'_>, &Rolled<'_>)| match *pair {
        (Rolled::On(a, x), Rolled::On(b, y)) => std::ptr::eq(*a, *b) && x == y,
        (Rolled::For(_, a, x), Rolled::For(_, b, y)) => std::ptr::eq(*a, *b) && x == y,
        _ => false,
    };
    let mut shared = last.iter().zip(next).take_while(same);
    shared.position(|(rolled, _)| matches!(rolled, Rolled::For("times", ..))).map_or(0, |at| at + 1)
}
