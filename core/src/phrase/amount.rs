//! Reads how many: "6", "twenty-five", "a dozen", "1k", "2d6 x 10" or "2-8".

use super::Phrase;
use crate::base::dice::Dice;
use std::ops::Range;

const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
                     fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const MULTIPLES: [(&str, i64); 8] = [
    ("pair", 2),
    ("couple", 2),
    ("brace", 2),
    ("trio", 3),
    ("dozen", 12),
    ("score", 20),
    ("hundred", 100),
    ("thousand", 1_000),
];
/// The most terms in dice such as `2d6+1 x 10`.
const MAX_TERMS: usize = 6;

/// A number, or the dice for one.
#[derive(Clone, Debug)]
pub(crate) struct Amount {
    pub dice: Dice,
    /// Whether it was a range, in which every number has the same chance.
    pub is_range: bool,
    /// Its bytes in the text.
    pub span: Range<usize>,
    pub(super) tokens: Range<usize>,
}

impl Amount {
    /// Dice that were read from no phrase.
    pub fn of(dice: Dice) -> Self {
        Self { dice, is_range: false, span: 0..0, tokens: 0..0 }
    }

    pub fn is_one(&self) -> bool {
        self.dice.min() == 1 && self.dice.max() == 1
    }
}

/// A text that is an amount and nothing more.
pub(crate) fn amount(text: &str) -> Option<Amount> {
    let phrase = Phrase::new(text);
    phrase.count(0).filter(|amount| amount.tokens.end == phrase.len())
}

impl Phrase<'_> {
    pub(super) fn amount_of(&self, dice: &str, tokens: Range<usize>) -> Option<Amount> {
        let span = self.span(tokens.clone());
        Some(Amount { dice: dice.parse().ok()?, is_range: false, span, tokens })
    }

    /// An amount, or an article, which is one.
    pub(super) fn count(&self, at: usize) -> Option<Amount> {
        let end = self.past(at + 1, "single lone solitary");
        self.amount(at).or_else(|| self.is(at, "a an").then(|| self.amount_of("1", at..end))?)
    }

    /// The amount that starts at a token.
    pub(super) fn amount(&self, at: usize) -> Option<Amount> {
        if self.is_dice(at) {
            return self.dice(at);
        }
        let (low, end) = self.whole(at)?;
        let high = self.is(end, "- to or").then(|| self.whole(end + 1)).flatten();
        let is_range =
            |&(high, _): &(i64, usize)| high == low + 1 || (high > low && !self.is(end, "or"));
        match high.filter(is_range) {
            Some((high, end)) => {
                let dice = format!("1d{}{:+}", high - low + 1, low - 1);
                let amount = self.amount_of(dice.trim_end_matches("+0"), at..end)?;
                Some(Amount { is_range: true, ..amount })
            }
            None => self.amount_of(&low.to_string(), at..end),
        }
    }

    /// The amount or article that ends just before a token.
    pub(super) fn count_before(&self, end: usize) -> Option<Amount> {
        let starts = end.saturating_sub(2 * MAX_TERMS)..end;
        starts.filter_map(|start| self.count(start)).find(|count| count.tokens.end == end)
    }

    /// The dice of "2d6 damage", "1d8 fire damage", "3 points of damage" or "damage: 2d6".
    pub fn damage(&self) -> Option<Dice> {
        let near = |at: usize| {
            let before = (at.saturating_sub(3)..=at).rev().find_map(|end| {
                self.count_before(end).filter(|count| self.is_number(count.tokens.start))
            });
            self.is(at + 1, ": =").then(|| self.amount(at + 2)).flatten().or(before)
        };
        let found = (0..self.len()).filter(|&at| self.is(at, "damage dmg")).find_map(near);
        found.map(|amount| amount.dice).filter(|dice| dice.min() > 0)
    }

    fn is_dice(&self, at: usize) -> bool {
        self.is_number(at) && self.text(at).contains('d')
    }

    fn dice(&self, at: usize) -> Option<Amount> {
        let (mut dice, mut end) = (self.text(at).to_string(), at + 1);

        while self.is(end, "+ - x *") && self.is_number(end + 1) && end - at < 2 * MAX_TERMS {
            let term = self.text(end + 1).replace(|letter: char| !letter.is_alphanumeric(), "");
            dice = match self.is(end, "x *") && dice.contains(['+', '-']) {
                true => format!("({dice})*{term}"),
                false => [&dice, self.text(end), &term].concat(),
            };
            end += 2;
        }
        self.amount_of(&dice, at..end)
    }

    /// A number in digits, in hundredths. "1.200" is none, since it could be thousands.
    pub(super) fn hundredths(&self, at: usize) -> Option<i64> {
        let text = Some(self.text(at)).filter(|_| self.is_number(at) && !self.is_dice(at))?;
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let whole: String = whole.chars().filter(char::is_ascii_digit).collect();
        let fraction =
            format!("{fraction:0<2}").parse::<i64>().ok().filter(|_| fraction.len() < 3)?;
        Some(whole.parse::<i64>().ok().filter(|&whole| whole < 1 << 40)? * 100 + fraction)
    }

    /// A whole number in digits or words, and the place after it.
    fn whole(&self, at: usize) -> Option<(i64, usize)> {
        match self.hundredths(at) {
            Some(number) if self.is(at + 1, "k") && self.touches(at + 1) => {
                Some((number * 10, at + 2))
            }
            Some(number) if number % 100 == 0 => Some(self.multiplied(number / 100, at + 1)),
            Some(_) => None,
            None => self.spelt(at),
        }
    }

    fn multiplied(&self, number: i64, at: usize) -> (i64, usize) {
        match MULTIPLES.iter().position(|(word, _)| self.is(at, word)) {
            // "A pair of boots" is one thing, so `goods` looks at the words again.
            Some(small @ 0..4) if self.is(at + 1, "of") => (number * MULTIPLES[small].1, at + 2),
            Some(large @ 4..) => (number * MULTIPLES[large].1, self.past(at + 1, "of")),
            _ => (number, at),
        }
    }

    fn spelt(&self, at: usize) -> Option<(i64, usize)> {
        if self.is(at, "half") && self.is(at + 1, "a") && self.is(at + 2, "dozen") {
            return Some((6, at + 3));
        }
        if self.is(at, "a") {
            let half = self.is(at + 1, "half-dozen").then_some((6, at + 2));
            return half.or(Some(self.multiplied(1, at + 1)).filter(|&(number, _)| number > 1));
        }
        let (number, end) = self.below_a_hundred(at)?;
        let (number, end) = self.multiplied(number, end);
        let more = self.below_a_hundred(self.past(end, "and")).filter(|_| number >= 100);
        Some(more.map_or((number, end), |(more, end)| (number + more, end)))
    }

    fn below_a_hundred(&self, at: usize) -> Option<(i64, usize)> {
        let place =
            |list: &str, word: &str| Some(list.split(' ').position(|one| one == word)? as i64);
        let word = Some(self.text(at)).filter(|_| self.is_word(at))?;
        let (first, second) = word.split_once('-').unwrap_or((word, ""));
        let Some(tens) = place(TENS, first).map(|tens| 20 + 10 * tens) else {
            return Some((place(UNITS, word)?, at + 1));
        };
        match (second, place(UNITS, self.text(at + 1))) {
            ("", Some(units @ 1..10)) => Some((tens + units, at + 2)),
            ("", _) => Some((tens, at + 1)),
            _ => Some((tens + place(UNITS, second)?, at + 1)),
        }
    }
}
