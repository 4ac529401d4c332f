//! Gathers rolled treasure into one heap.
use super::{Entry, Rolled};
use crate::base::rng::Rng;
use crate::base::{Coin, Result, Roll, english};
use crate::model::site::Item;
use crate::tables::{Table, Tables, Writer};

pub(crate) const MAX_LEVEL: u32 = 20;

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
        let depth = level.to_string();
        let facts = [("level", depth.as_str())];
        for entry in entries {
            let piece =
                super::describe::piece(entry.row, &mut Writer::new(tables, rng, &facts), level)?;
            let items = super::describe::items(entry, piece);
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
            (&other.name, &other.power) == (&item.name, &item.power)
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
