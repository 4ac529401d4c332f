//! Finds the coins and prices in a treasure that is written in words.

use crate::base::dice::Dice;
use crate::base::error::{quoted, within};
use crate::base::rng::Rng;
use crate::base::{Coin, Error, Result, english};
use crate::model::site::Item;

const MAX_AMOUNT: i64 = 1_000_000_000;
/// More words than this are a sentence, not a thing's name.
const LONGEST_NAME: usize = 8;

/// Each way to name money, its worth in copper, and its coin where the game has one.
const MONEY: [([&str; 2], i64, Option<Coin>); 5] = [
    (["cp", "copper"], 1, Some(Coin::Copper)),
    (["sp", "silver"], 10, Some(Coin::Silver)),
    (["ep", "electrum"], 50, None),
    (["gp", "gold"], 100, Some(Coin::Gold)),
    (["pp", "platinum"], 1_000, Some(Coin::Platinum)),
];

pub(super) struct Treasure {
    /// As it was written, with any dice rolled.
    pub text: String,
    pub items: Vec<Item>,
    /// Whether it was a number with no coin.
    pub took_gold: bool,
}

/// A sum of money within a text.
struct Sum {
    number: std::ops::Range<usize>,
    /// Its place in `MONEY`.
    money: usize,
}

pub(super) fn read(typed: &str, rng: &mut Rng) -> Result<Treasure> {
    let took_gold = typed.chars().all(|letter| letter.is_ascii_digit() || ",.".contains(letter))
        && typed.starts_with(|letter: char| letter.is_ascii_digit());
    let mut text = [typed, if took_gold { " gp" } else { "" }].concat();
    for sum in sums(&text).into_iter().rev() {
        if text[sum.number.clone()].contains(['d', 'D']) {
            let rolled = text[sum.number.clone()].parse::<Dice>()?.roll(rng).max(0);
            text.replace_range(sum.number, &english::thousands(rolled));
        }
    }
    let mut items = Vec::new();
    for part in parts(&text) {
        items.extend(items_of(part)?);
    }
    Ok(Treasure { text, items, took_gold })
}

/// The things in a list. Nothing within brackets divides it, and a price stays with its thing.
fn parts(text: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, letter) in text.char_indices().filter(|&(_, letter)| letter.is_ascii()) {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        let divider = [";", "\n", ", and ", ", ", " and ", " + ", " & "]
            .into_iter()
            .find_map(|divider| text[at..].strip_prefix(divider))
            .filter(|rest| depth <= 0 && at >= start && !rest.starts_with("worth"));
        if let Some(rest) = divider {
            parts.push(&text[start..at]);
            start = text.len() - rest.len();
        }
    }
    parts.push(&text[start..]);
    let trimmed = parts.into_iter().map(|part| part.trim().trim_end_matches('.'));
    trimmed.filter(|part| !part.is_empty()).collect()
}

fn sums(text: &str) -> Vec<Sum> {
    let (lower, mut sums, mut at) = (text.to_ascii_lowercase(), Vec::new(), 0);
    let is_digit = |letter: char| letter.is_ascii_digit();
    while let Some(skipped) = lower[at..].find(is_digit) {
        let mut start = at + skipped;
        at = start + number_length(&lower[start..]);
        let before = lower[..start].strip_suffix('d');
        start -= usize::from(before.is_some_and(|word| !word.ends_with(char::is_alphabetic)));
        let rest = lower[at..].trim_start();
        let named = MONEY.iter().enumerate().find_map(|(money, ([short, metal], ..))| {
            let coins = rest.strip_prefix(metal).and_then(|rest| {
                let words = [" pieces", " piece", " coins", " coin"];
                let stops = rest.is_empty() || rest.starts_with([',', '.', ';', ')', '\n']);
                let goes_on = [" and ", " each", " in "].iter().any(|word| rest.starts_with(word));
                let coins = words.iter().find_map(|word| rest.strip_prefix(word));
                coins.or((stops || goes_on).then_some(rest))
            });
            let after = rest.strip_prefix(short).or(coins)?;
            (!after.starts_with(char::is_alphabetic)).then_some(money)
        });
        sums.extend(named.map(|money| Sum { number: start..at, money }));
    }
    sums
}

/// The length of the number or dice that start a text, such as `1,200` or `2d6 x 100`.
fn number_length(text: &str) -> usize {
    let (mut rest, mut is_dice) = (text, false);
    loop {
        rest = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
        is_dice |= rest.starts_with('d');
        let operated = rest.trim_start().strip_prefix(['x', '×', '*', '+', '-']);
        let in_threes = |rest: &&str| rest.bytes().take_while(u8::is_ascii_digit).count() == 3;
        let next = (rest.strip_prefix([',', '.', 'd']))
            .or(rest.strip_prefix([' ', '\u{a0}', '\u{202f}', '\'']).filter(in_threes))
            .or(operated.filter(|_| is_dice).map(str::trim_start));
        match next.filter(|next| next.starts_with(|letter: char| letter.is_ascii_digit())) {
            Some(next) => rest = next,
            None => return text.len() - rest.len(),
        }
    }
}

/// A number in hundredths. "1,200" is a thousand and more, but "1.200" could be either.
fn hundredths(number: &str) -> Result<i64> {
    let (whole, fraction) = match number.rsplit_once(['.', ',']) {
        Some((whole, fraction)) if fraction.len() < 3 => (whole, fraction),
        _ => (number, ""),
    };
    if whole.contains('.') {
        let fault = "could be thousands or a fraction; write it like 1200 or 1,200";
        return Err(Error::table(format!("{} {fault}", quoted(number))));
    }
    let digits = |text: &str| text.chars().filter(char::is_ascii_digit).collect::<String>();
    let whole = digits(whole).parse().unwrap_or(i64::MAX);
    within("an amount", whole, 0..=MAX_AMOUNT)?;
    Ok(whole * 100 + format!("{fraction:0<2}").parse().unwrap_or(0))
}

fn items_of(part: &str) -> Result<Vec<Item>> {
    let sums = sums(part);
    let (mut coins, mut worth) = (Vec::new(), 0);
    for sum in &sums {
        let (amount, ([_, metal], copper, coin)) =
            (hundredths(&part[sum.number.clone()])?, MONEY[sum.money]);
        let (count, value_cp) = ((amount / 100) as u32, amount * copper / 100);
        coins.push(Item {
            name: format!("{metal} piece"),
            count,
            coin,
            value_cp: Some(value_cp),
            ..Item::default()
        });
        worth += value_cp;
    }
    let words = &part[..sums.first().map_or(part.len(), |sum| sum.number.start)];
    let name = words.trim_end_matches([' ', '(', ',', ':', '-', '@']);
    let priced =
        ["each worth", "worth", "valued at"].iter().find_map(|word| name.strip_suffix(word));
    let is_price = priced.is_some() || words.trim_end().ends_with('(');
    if !sums.is_empty() && !is_price {
        return Ok(coins);
    }
    let name = priced.unwrap_or(name).trim_end_matches([' ', '(', ',']);
    let (count, name) = match name.split_once(' ').map(|(first, rest)| (amount(first), rest)) {
        Some((Some(count @ 2..), rest)) => (count, english::singular(rest)),
        Some((Some(_), rest)) => (1, rest.into()),
        _ => (1, name.into()),
    };
    let is_name = (1..=LONGEST_NAME).contains(&name.split_whitespace().count());
    let is_each = part.split(|letter: char| !letter.is_alphabetic()).any(|word| word == "each");
    let worth = worth.saturating_mul(if is_each { count.into() } else { 1 });
    within("a price in copper", worth, 0..=MAX_AMOUNT * 1_000)?;
    let name = if is_name { name } else { "find".into() };
    Ok(vec![Item { name, count, value_cp: is_price.then_some(worth), ..Item::default() }])
}

/// A number of things, in digits or as a word.
pub(super) fn amount(word: &str) -> Option<u32> {
    let word = word.to_lowercase();
    let article = ["a", "an", "the"].contains(&word.as_str()).then_some(1);
    let spelt = || (1..=12_u32).find(|&count| english::number(count) == word);
    word.parse().ok().or(article).or_else(spelt)
}

/// Items in words that `read` gives the same worth.
pub(super) fn write(items: &[Item]) -> String {
    let words = items.iter().map(|item| {
        let name = item.name.replace([',', ';', '(', ')'], "").replace(" and ", "-and-");
        let things = english::some(item.count, &name, &english::plural(&name));
        match (item.coin, item.value_cp) {
            (Some(coin), _) => format!("{} {coin}", item.count),
            (None, Some(value)) => format!("{things} ({})", Coin::Gold.price(value)),
            (None, None) => things,
        }
    });
    words.collect::<Vec<_>>().join("; ")
}
