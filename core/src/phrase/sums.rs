//! Finds the sums of money in a text: "50gp", "1k gold", "2d6 x 100 s.p.".

use super::{Amount, Phrase};
use crate::base::error::within;
use crate::base::{Coin, Error, Result};
use std::ops::Range;

pub(crate) const MAX_AMOUNT: i64 = 1_000_000_000;

/// One kind of coin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Money {
    pub metal: &'static str,
    /// Its worth in copper.
    pub copper: i64,
    /// Electrum is no coin of the game's.
    pub coin: Option<Coin>,
}

const COPPER: Money = Money { metal: "copper", copper: 1, coin: Some(Coin::Copper) };
const GOLD: Money = Money { metal: "gold", copper: 100, coin: Some(Coin::Gold) };
const MONEY: [Money; 5] = [
    COPPER,
    Money { metal: "silver", copper: 10, coin: Some(Coin::Silver) },
    Money { metal: "electrum", copper: 50, coin: None },
    GOLD,
    Money { metal: "platinum", copper: 1_000, coin: Some(Coin::Platinum) },
];

/// What may follow a bare metal that means coins, as "rings" may not.
const AFTER_COINS: &str = "and each ea apiece in inside total worth plus under on at with hidden \
                           buried scattered per for is are lies lie between among";

/// So many coins of one kind.
#[derive(Clone, Debug)]
pub(crate) struct Sum {
    pub amount: Amount,
    pub money: Money,
    /// Whether no coin was named, so that gold was taken.
    pub(super) is_bare: bool,
    pub(super) tokens: Range<usize>,
}

impl Sum {
    /// Its worth in copper, unless it is to be rolled.
    pub(super) fn fixed(&self) -> Option<i64> {
        let dice = &self.amount.dice;
        dice.is_fixed().then(|| dice.max().saturating_mul(self.money.copper))
    }
}

impl Phrase<'_> {
    /// The coin that is named at a token, and the place after its name.
    pub(super) fn money(&self, at: usize) -> Option<(Money, usize)> {
        let word = self.text(at);
        let money = *MONEY.iter().find(|money| word.starts_with(&money.metal[..1]))?;
        let end = match &word[1..] {
            "p" | "ps" | "p's" => at + 1,
            "" if self.is(at + 1, ".") && self.is(at + 2, "p") => at + 3,
            "" if self.touches(at) && money.coin.is_some() && !self.is(at, "p") => at + 1,
            _ if word.trim_end_matches('s') != money.metal && word != "plat" => return None,
            _ if self.is(at + 1, "piece pieces coin coins pcs crowns") => at + 2,
            _ if !self.is_word(at + 1) || self.is(at + 1, AFTER_COINS) => at + 1,
            _ => return None,
        };
        let has_dot = end == at + 3 && self.is(end, ".") && !self.is_stop(end);
        Some((money, end + usize::from(has_dot)))
    }

    /// Every sum, in order. With `bare`, a number that can only be a price is taken as gold.
    pub(super) fn sums(&self, bare: bool) -> Result<Vec<Sum>> {
        let (mut sums, mut at) = (Vec::new(), 0);
        while at < self.len() {
            let Some(sum) = self.sum(at, bare)? else {
                at += 1;
                continue;
            };
            within("an amount", sum.amount.dice.max(), 0..=MAX_AMOUNT)?;
            at = sum.tokens.end;
            sums.push(sum);
        }
        Ok(sums)
    }

    fn sum(&self, at: usize, bare: bool) -> Result<Option<Sum>> {
        let sum =
            |amount: Amount, money, end| Sum { amount, money, is_bare: false, tokens: at..end };
        if let Some((hundredths, end)) = self.figure(at)
            && let Some((money, after)) = self.money(end)
        {
            let (coins, money) = match hundredths % 100 {
                0 => (hundredths / 100, money),
                _ => (hundredths.saturating_mul(money.copper) / 100, COPPER),
            };
            within("an amount", coins, 0..=MAX_AMOUNT)?;
            return Ok(self.amount_of(&coins.to_string(), at..end).map(|it| sum(it, money, after)));
        }
        let Some(amount) = self.amount(at) else {
            if self.is_number(at) && self.money(at + 1).is_some() {
                let fault = match self.text(at).contains('.') {
                    true => "could be thousands or a fraction; write it like 1200 or 1,200",
                    false => "is not an amount that can be counted or rolled",
                };
                return Err(Error::table(format!("{} {fault}", self.shown(at..at + 1))));
            }
            return Ok(self.coin_first(at).filter(|_| bare));
        };
        let end = amount.tokens.end;
        let is_whole_text = at == 0 && self.past(end, ".") == self.len();
        let is_price = self.follows(at, "worth @") && (!self.is_word(end) || self.is(end, "each"));
        Ok(match self.money(end) {
            Some((money, after)) => Some(sum(amount, money, after)),
            None if bare && self.is_number(at) && (is_whole_text || is_price) => {
                Some(Sum { is_bare: true, ..sum(amount, GOLD, end) })
            }
            None => None,
        })
    }

    /// "GP: 50" or "gp 50".
    fn coin_first(&self, at: usize) -> Option<Sum> {
        let (money, end) = self.money(at).filter(|_| at == 0 || self.follows(at, ", ; \n"))?;
        let amount = self.amount(self.past(end, ": ="))?;
        let tokens = at..amount.tokens.end;
        (!self.is_word(tokens.end)).then_some(Sum { amount, money, is_bare: false, tokens })
    }

    /// Digits in the forms that only money takes, in hundredths, and the place after them.
    fn figure(&self, at: usize) -> Option<(i64, usize)> {
        let (first, next) = (self.hundredths(at)?, self.hundredths(at + 1));
        let is_three = |at: usize| self.is_number(at) && self.text(at).len() == 3;
        // "2 100 gp" is thousands, but "2 100 gp gems" is two gems.
        if let Some(next) = next.filter(|_| is_three(at + 1) && self.text(at).len() < 4) {
            let (_, after) = self.money(at + 2)?;
            let is_price = self.is_word(after) && !self.is(after, AFTER_COINS);
            return (!is_price || self.text(at + 1).starts_with('0'))
                .then_some((first * 1_000 + next, at + 2));
        }
        if self.is(at + 1, ",") && self.touches(at + 2) && self.money(at + 3).is_some() {
            let fraction = self.text(at + 2);
            let cents =
                format!("{fraction:0<2}").parse::<i64>().ok().filter(|_| fraction.len() < 3);
            return cents.map(|cents| (first + cents, at + 3));
        }
        // "Worth 10, 50 and 100 gp" is three prices.
        let (mut total, mut end) = (first, at + 1);
        while self.follows(at, "worth ( : at") && self.is(end, ", and & / +") && end - at < 60 {
            let next = self.past(end + 1, "and");
            total += self.hundredths(next)?;
            end = next + 1;
        }
        Some((total, end))
    }
}
