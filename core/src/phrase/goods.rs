//! Reads treasure: coins, things, and whether a price is for each thing or for all.

use super::sums::Sum;
use super::{Amount, Phrase, Reading};
use crate::base::{Result, english};
use std::ops::Range;

/// More words than this are a sentence, not a thing's name.
const LONGEST_NAME: usize = 8;
const EACH: &str = "each ea apiece per";
const IN_ALL: &str = "total all altogether together combined totalling totaling set lot";
const WORTH: &str = "worth valued value @ fetches fetch fetching sell sells";
/// What comes between a holder and its coins.
const HOLDS: &str = "with of has have carries carry carrying holds hold holding contains contain \
                     containing hides hiding conceals concealing guards guard";
/// What ends a thing's name in a sentence.
const AFTER_NAME: &str = "which that is are was were lies lie lying sits sit rests hangs hanging \
                          on in inside under beneath behind at for can could will would each";
const PLACES: &str = "of with in on by from under inside behind beneath around at to";
const MEASURES: &str = "' \" % ft feet foot lb lbs pounds inch inches yards";
/// Things that are often named after their price, as in "100 gp gem".
const VALUABLES: &str = "gem gems gemstone gemstones jewel jewels ruby rubies pearl pearls ring \
                         rings necklace diamond diamonds emerald sapphire opal bracelet crown";
/// Things whose names end as a participle does.
const NOT_PARTICIPLES: &str = "earring painting carving hanging engraving clothing bedding";
/// A sum in a sentence with one of these is talked of, and does not lie in the room.
const TALK: &str = "pay pays paid paying give gives offer offers offered reward ransom bribe bribed cost \
                    costs toll fee bounty owes demands demand charges charge wager bet promises";

/// Coins of one kind, or things of one kind.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lot {
    /// The name of one thing. Coins have none.
    pub name: Option<String>,
    /// How many things there are, or how many times the coins. With none, it is one.
    pub count: Option<Amount>,
    /// The coins, or the parts of the price.
    pub sums: Vec<Sum>,
    /// Whether the sums are for each of the count.
    pub is_each: bool,
}

impl Lot {
    /// Whether it is "for each" of something that the text does not number, as in "each has 5 sp".
    pub fn is_per_head(&self) -> bool {
        self.is_each && self.count.is_none() && self.name.is_none()
    }

    fn fixed(&self) -> Option<i64> {
        let times = self.count.as_ref().filter(|_| self.is_each).map(|count| &count.dice);
        let times = times.map_or(Some(1), |dice| dice.is_fixed().then(|| dice.max()))?;
        let sum = self.sums.iter().try_fold(0_i64, |all, sum| all.checked_add(sum.fixed()?))?;
        sum.checked_mul(times)
    }
}

/// Reads a text that is all treasure, such as a cell of a key.
pub(crate) fn goods(text: &str) -> Result<Reading<Lot>> {
    Reader::read(text, false)
}

/// Picks the coins and the priced things out of a paragraph.
pub(crate) fn goods_in_prose(text: &str) -> Result<Reading<Lot>> {
    Reader::read(text, true)
}

struct Reader<'p> {
    phrase: &'p Phrase<'p>,
    sums: &'p [Sum],
    is_prose: bool,
    reading: Reading<Lot>,
    /// The tokens of the present part that have been understood.
    used: Vec<Range<usize>>,
    /// Whether the sentence has said "each has", which holds for all its sums.
    each_has: bool,
}

impl<'p> Reader<'p> {
    fn read(text: &str, is_prose: bool) -> Result<Reading<Lot>> {
        let phrase = &Phrase::new(text);
        let sums = &phrase.sums(!is_prose)?;
        let (reading, used) = Default::default();
        let mut reader = Reader { phrase, sums, is_prose, reading, used, each_has: false };
        for sentence in phrase.sentences() {
            let sums = reader.sums_in(&sentence);
            if is_prose && !sums.is_empty() && phrase.holds(sentence.clone(), TALK) {
                let sum = phrase.shown(sums[0].tokens.clone());
                reader.note(format!("{sum} seems to be an offer or a fee, so it is not treasure"));
            } else if !is_prose || !sums.is_empty() {
                reader.each_has = false;
                reader.parts(sentence).into_iter().for_each(|part| reader.part(part));
            }
        }
        Ok(reader.reading)
    }

    fn note(&mut self, clause: String) {
        self.reading.notes.push(clause);
    }

    fn sums_in(&self, range: &Range<usize>) -> &'p [Sum] {
        let before = |end: usize| self.sums.partition_point(|sum| sum.tokens.start < end);
        &self.sums[before(range.start)..before(range.end)]
    }

    /// The things in a list. Nothing within brackets or a sum divides it, and a price stays with
    /// its thing.
    fn parts(&self, sentence: Range<usize>) -> Vec<Range<usize>> {
        let (phrase, mut parts, mut start) = (self.phrase, Vec::new(), sentence.start);
        for at in sentence.clone() {
            let is_bonus = phrase.is(at, "+") && phrase.touches(at + 1) && !phrase.touches(at);
            let divides = phrase.is(at, ", ; and & + plus") && phrase.depth(at) == 0 && !is_bonus;
            let in_sum = self.sums_in(&(0..at)).last().is_some_and(|sum| sum.tokens.end > at);
            if !divides || in_sum {
                continue;
            }
            let next = self.sums_in(&(at + 1..at + 2)).first();
            let is_price = phrase.is(phrase.past(at + 1, "each all together"), WORTH)
                || next
                    .is_some_and(|sum| self.says_each(sum) || phrase.is(sum.tokens.end, "total"))
                    && self.sums_in(&(start..at)).is_empty();
            if !is_price {
                parts.push(start..at);
                start = at + 1;
            }
        }
        parts.push(start..sentence.end);
        parts.retain(|part| part.clone().any(|at| phrase.is_word(at) || phrase.is_number(at)));
        parts
    }

    fn says_each(&self, sum: &Sum) -> bool {
        let (phrase, end) = (self.phrase, self.phrase.past(sum.tokens.end, "value ( ."));
        let is_stop = end > sum.tokens.end && phrase.is_stop(end - 1);
        !is_stop && (phrase.is(end, "each ea apiece per /") && !phrase.is_number(end + 1))
            || (phrase.is(end, "a") && phrase.is(end + 1, "piece"))
    }

    fn part(&mut self, part: Range<usize>) {
        let (phrase, sums) = (self.phrase, self.sums_in(&part));
        self.used = Vec::from_iter(sums.iter().map(|sum| sum.tokens.clone()));
        if sums.iter().any(|sum| sum.is_bare) {
            self.note("the treasure is a bare number, which was taken as gold pieces".into());
        }
        match sums.first() {
            None if self.is_prose => {}
            None => {
                let lot = self.thing(part.clone(), false);
                self.reading.found.push(lot);
            }
            Some(first) if self.is_total(part.start..first.tokens.start) => self.total(first),
            Some(_) => self.priced(part.clone(), sums),
        }
        self.reading.notes.extend(phrase.unused(part, &self.used).filter(|_| !self.is_prose));
    }

    /// "Total: 500 gp", after the things that it adds up.
    fn is_total(&self, words: Range<usize>) -> bool {
        words.len() <= 4
            && self.phrase.holds(words, "total =")
            && self.reading.found.iter().any(|lot| !lot.sums.is_empty())
    }

    fn total(&mut self, total: &Sum) {
        let all =
            self.reading.found.iter().try_fold(0_i64, |all, lot| all.checked_add(lot.fixed()?));
        if all != total.fixed() {
            let total = self.phrase.shown(total.tokens.clone());
            self.note(format!("the total of {total} is not that of its parts, which were counted"));
        }
    }

    /// Each sum at the top of a part starts a lot, and takes the bracket that follows it.
    fn priced(&mut self, part: Range<usize>, mut sums: &'p [Sum]) {
        let (phrase, mut start) = (self.phrase, part.start);
        while let [first, rest @ ..] = sums {
            let is_inside = |sum: &&Sum| phrase.depth(sum.tokens.start) > 0;
            let (own, rest) = sums.split_at(1 + rest.iter().take_while(is_inside).count());
            let end = rest.first().map_or(part.end, |next| next.tokens.start);
            self.lot(start..first.tokens.start, own, end);
            (start, sums) = (own[own.len() - 1].tokens.end, rest);
        }
    }

    fn lot(&mut self, before: Range<usize>, sums: &[Sum], end: usize) {
        let (phrase, first) = (self.phrase, &sums[0]);
        let (at, after) = (first.tokens.start, first.tokens.end);
        let near = at.saturating_sub(4).max(before.start)..at;
        let is_held = phrase.follows(at, HOLDS) && !phrase.holds(near.clone(), WORTH);
        self.each_has |= is_held && phrase.holds(near.clone(), "each");
        // "4 gems at 25 gp" is a rate, as on a bill, but "valued at" is not.
        let is_rate = phrase.follows(at, "@")
            || phrase.follows(at, "at") && !self.is_prose && !phrase.holds(near.clone(), WORTH);
        let is_each = self.says_each(first)
            || phrase.holds(near.clone(), EACH)
            || is_rate && self.head(before.clone(), true).is_some_and(|count| !count.is_one());
        let is_price = !is_held
            && (phrase.holds(near, WORTH) || phrase.follows(at, "( [") || is_each)
            && before.clone().any(|at| phrase.is_word(at) && !phrase.is(at, EACH));
        let times = phrase.count_before(at - usize::from(phrase.follows(at, "x *")));
        let times = times.filter(|times| times.tokens.start >= before.start);
        let mut lot = match times {
            // "Two 100 gp gems", or "3 x 50 gp".
            Some(times) if !is_price || phrase.follows(at, "x *") => {
                self.used.push(times.tokens.clone());
                let own = self.name(after..end, !times.is_one());
                let earlier = || self.name(before.start..times.tokens.start, true);
                let name = own.or_else(|| earlier().filter(|_| !self.is_prose || is_price));
                Lot { name, count: Some(times), is_each: true, ..Lot::default() }
            }
            _ if is_price => self.thing(before.clone(), is_each),
            _ if phrase.is(after, "worth") && phrase.is(after + 1, "of") => {
                let name = self.name(after + 2..end, false).map(|name| format!("lot of {name}"));
                Lot { name, ..Lot::default() }
            }
            _ if phrase.is(after, VALUABLES) => {
                Lot { name: self.name(after..end, false), ..Lot::default() }
            }
            _ => self.coins(before.clone(), first, is_each),
        };
        let last = sums[sums.len() - 1].tokens.end;
        let closed = phrase.past(phrase.past(last, EACH), ") ]");
        if let Some(times) = self.times_at(closed).filter(|_| lot.count.is_none() && closed < end) {
            (lot.count, lot.is_each) = (Some(times), true);
        }
        self.settle(lot, sums, before.start..end);
    }

    /// Adds a lot with its sums. Those in a bracket after a price or coins only say it again.
    fn settle(&mut self, mut lot: Lot, sums: &[Sum], words: Range<usize>) {
        let phrase = self.phrase;
        let is_list = phrase.depth(sums[0].tokens.start) > 0 && !lot.is_each;
        let is_restated =
            |sum: &Sum| phrase.holds(sum.tokens.start - 1..sum.tokens.end + 1, "total =");
        let own = sums.iter().skip(1).take_while(|sum| is_list && !is_restated(sum)).count() + 1;
        lot.sums = sums[..own].to_vec();
        let shown = phrase.shown(words.clone());
        for again in &sums[own..] {
            if lot.fixed() != again.fixed() && !self.says_each(again) {
                let again = phrase.shown(again.tokens.clone());
                self.note(format!("{again} in {shown} was taken to restate the worth before it"));
            }
        }
        let is_many = lot.count.as_ref().is_some_and(|count| !count.is_one());
        let is_one_price = own == 1 && sums[0].amount.tokens.len() == 1;
        if is_many && !lot.is_each && is_one_price && !phrase.holds(words, IN_ALL) {
            self.note(format!(
                "{shown} has one sum for several things, which was taken as their total"
            ));
        } else if lot.is_each && lot.count.is_none() && lot.name.is_some() {
            self.note(format!("{shown} has a price for each but no number, so one was counted"));
        }
        if lot.name.is_none() && !lot.is_each {
            lot.count = None;
        }
        self.reading.found.push(lot);
    }

    /// Coins, with the number of their holders where that matters: "3 sacks of 100 gp each".
    fn coins(&mut self, before: Range<usize>, sum: &Sum, is_each: bool) -> Lot {
        // In "2d6 gp and 2d20 cp each", the last word is for both.
        let next = self.sums_in(&(sum.tokens.end + 1..sum.tokens.end + 2)).first();
        let shares =
            self.phrase.is(sum.tokens.end, "and") && next.is_some_and(|it| self.says_each(it));
        let is_each = is_each || self.each_has || shares;
        let is_in_each = is_each || self.phrase.follows(sum.tokens.start, "of");
        let count = self.head(before, true).filter(|count| is_in_each && !count.is_one());
        self.used.extend(count.iter().map(|count| count.tokens.clone()));
        Lot { count, is_each, ..Lot::default() }
    }

    /// "x3" at a token.
    fn times_at(&mut self, at: usize) -> Option<Amount> {
        let times = self.phrase.is(at, "x *").then(|| self.phrase.amount(at + 1))??;
        self.used.push(times.tokens.clone());
        Some(times)
    }

    /// The count of what some words are about: the 3 in "a box with 3 gems" if the price is for
    /// each, and otherwise the "a".
    fn head(&self, words: Range<usize>, is_each: bool) -> Option<Amount> {
        let (phrase, mut counts, mut at) = (self.phrase, Vec::new(), words.start);
        while at < words.end {
            let count = phrase.count(at).filter(|count| {
                let next = phrase.past(count.tokens.end, "x *");
                let is_bonus = phrase.follows(at, "+ -") && phrase.touches(at);
                let is_named = phrase.is_word(next) || phrase.is(next, "+");
                let is_other = phrase.follows(at, "# room area") || phrase.follows(at, WORTH);
                is_named && next < words.end && !phrase.is(next, MEASURES) && !is_bonus && !is_other
            });
            at = count.as_ref().map_or(at + 1, |count| count.tokens.end);
            counts.extend(
                count.filter(|count| phrase.depth(count.tokens.start) == phrase.depth(words.start)),
            );
        }
        let many = counts.iter().rfind(|count| is_each && !count.is_one());
        let subject = || counts.iter().rfind(|count| !phrase.follows(count.tokens.start, PLACES));
        many.or_else(subject).cloned()
    }

    /// A thing with its number, which comes before it, or after as in "jet x2" and "gems (5)".
    fn thing(&mut self, words: Range<usize>, mut is_each: bool) -> Lot {
        let phrase = self.phrase;
        let mut count = self.head(words.clone(), is_each);
        let mut start = count.as_ref().map_or(words.start, |count| count.tokens.end);
        if let Some(pair) =
            count.take_if(|count| phrase.is(count.tokens.end.wrapping_sub(2), "pair") && !is_each)
        {
            start = pair.tokens.end - 2;
        }
        is_each |= phrase.is(start, "x *");
        for at in start..words.end {
            let bracketed = phrase.amount(at + 1).filter(|count| {
                let closes =
                    phrase.is(count.tokens.end, ") ]") || phrase.is(count.tokens.end, WORTH);
                phrase.is(at, "( [") && closes && count.tokens.end < words.end
            });
            if count.is_none() {
                count = self.times_at(at).inspect(|_| is_each = true).or(bracketed);
            }
        }
        self.used.extend(count.iter().map(|count| count.tokens.clone()));
        let is_many = count.as_ref().is_some_and(|count| !count.is_one());
        let name = self.name(phrase.past(start, "x *")..words.end, is_many);
        Lot { name: Some(name.unwrap_or_else(|| "find".into())), count, is_each, sums: Vec::new() }
    }

    /// The name of one thing, from the start of some words.
    fn name(&self, words: Range<usize>, is_plural: bool) -> Option<String> {
        let phrase = self.phrase;
        let label = words
            .clone()
            .rfind(|&at| phrase.is(at, ":") && phrase.is_word(at + 1) && at + 1 < words.end);
        let start = phrase.past(label.map_or(words.start, |at| at + 1), "the its his her their");
        let ends = |&at: &usize| {
            let is_bonus =
                phrase.is(at, "+ -") && phrase.is_number(at + 1) && phrase.touches(at + 1);
            let is_times = phrase.is(at, "x") && phrase.is_number(at + 1);
            // "An emerald sitting on a plinth", but not "an offering bowl".
            let is_participle = at > start
                && phrase.text(at).len() > 6
                && phrase.text(at).ends_with("ing")
                && !phrase.is(at, NOT_PARTICIPLES)
                && (!phrase.is_word(at + 1) || phrase.is(at + 1, PLACES));
            !(phrase.is_word(at) || phrase.is_number(at) || is_bonus)
                || is_participle
                || is_times
                || [AFTER_NAME, WORTH, EACH].iter().any(|words| phrase.is(at, words))
        };
        let end = (start..words.end).find(ends).unwrap_or(words.end);
        let name = english::single_spaced(phrase.typed(start..end.max(start)));
        let fits =
            (1..=LONGEST_NAME).contains(&name.split_whitespace().count()) && name.len() <= 200;
        fits.then(|| if is_plural { english::singular(&name) } else { name })
    }
}
