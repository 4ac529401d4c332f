//! Rolls and prices a treasure that is written in words.

use super::draft::{Draft, prose};
use crate::base::error::within;
use crate::base::rng::Rng;
use crate::base::{Coin, Result, english};
use crate::model::site::{Content, ContentId, Item, RoomId};
use crate::phrase::{Amount, Lot, MAX_AMOUNT, goods};

/// The most monsters whose purses are rolled.
const MAX_HEADS: u32 = 2_000;

impl Draft {
    /// Adds a text that is all treasure. It is kept as it was written, with any dice rolled.
    pub fn add_treasure(&mut self, room: RoomId, text: &str) -> Result<ContentId> {
        let text = prose("treasure", text)?;
        let reading = goods(&text).map_err(|error| error.at("treasure"))?;
        self.assume_all(room, reading.notes);
        let is_bare = !text.contains(char::is_alphabetic)
            && reading.found.iter().any(|lot| !lot.sums.is_empty());
        self.add_lots(
            room,
            &reading.found,
            &[text.as_str(), if is_bare { " gp" } else { "" }].concat(),
        )
    }

    /// Adds lots as one treasure. `text` is what they were read from, or blank for our own words.
    pub fn add_lots(&mut self, room: RoomId, lots: &[Lot], text: &str) -> Result<ContentId> {
        let monsters = self.site[room].contents.iter().filter(|content| content.is_monster());
        let heads: u32 = monsters.map(Content::size).sum();
        if lots.iter().any(Lot::is_per_head) {
            self.assume(
                Some(room),
                match heads {
                    0 => {
                        "coins are given for each, but not for each of how many, so they count once"
                    }
                    _ => "coins that are given for each were counted for every monster in the room",
                },
            );
        }
        let mut rng = self.rng(room);
        let (text, items) =
            roll(lots, text, heads.max(1), &mut rng).map_err(|error| error.at("treasure"))?;
        self.site.put(room, Content { text, ..Content::treasure(items) }, &mut rng)
    }
}

/// The text with each roll in the place of its dice, and the items.
pub(crate) fn roll(
    lots: &[Lot],
    text: &str,
    heads: u32,
    rng: &mut Rng,
) -> Result<(String, Vec<Item>)> {
    let (mut rolls, mut items) = (Vec::new(), Vec::new());
    for lot in lots {
        let mut roll = |amount: &Amount, times: u32| {
            let total: i64 = (0..times).map(|_| amount.dice.roll(rng).max(0)).sum();
            rolls.extend(
                (times == 1 && amount.dice.count() > 0).then(|| (amount.span.clone(), total)),
            );
            total
        };
        let count = lot.count.as_ref().map_or(1, |count| roll(count, 1));
        within("a number of things", count, 0..=MAX_AMOUNT)?;
        let (mut worth, times) = (None, if lot.is_each { count } else { 1 });
        for sum in &lot.sums {
            let heads = if lot.is_per_head() { heads.min(MAX_HEADS) } else { 1 };
            let coins = roll(&sum.amount, heads).saturating_mul(times);
            within("an amount", coins, 0..=MAX_AMOUNT)?;
            let value_cp = Some(coins * sum.money.copper);
            worth = value_cp.map(|value| value + worth.unwrap_or(0));
            let (name, coin) = (format!("{} piece", sum.money.metal), sum.money.coin);
            let coins = Item { name, count: coins as u32, coin, value_cp, ..Item::default() };
            items.extend(lot.name.is_none().then_some(coins));
        }
        let thing = |name: &String| Item {
            name: name.clone(),
            count: count as u32,
            value_cp: worth,
            ..Item::default()
        };
        items.extend(lot.name.as_ref().map(thing));
    }
    items.retain(|item| item.count > 0);
    rolls.sort_by_key(|(span, _)| span.start);
    let (mut told, mut done) = (String::new(), 0);
    for (span, total) in rolls {
        if let Some(before) = text.get(done..span.start).filter(|_| !text.is_empty()) {
            told.extend([before, &english::thousands(total)]);
            done = span.end;
        }
    }
    Ok((told + &text[done..], items))
}

/// Items in words that `goods` gives the same worth.
pub(super) fn write(items: &[Item]) -> String {
    let words = items.iter().map(|item| {
        let name = item.name.replace([',', ';', '(', ')'], "").replace(" and ", "-and-");
        let things = english::some(item.count, &name, &english::plural(&name));
        match (item.coin, item.value_cp) {
            (Some(coin), _) => format!("{} {coin}", item.count),
            (None, Some(value)) => {
                let all = if item.count > 1 { " in all" } else { "" };
                format!("{things} ({}{all})", Coin::Gold.price(value))
            }
            (None, None) => things,
        }
    });
    words.collect::<Vec<_>>().join("; ")
}
