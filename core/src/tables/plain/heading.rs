//! What the words above a table or a column say about it.

use crate::base::dice::Dice;
use crate::kinds::creature::creature_id;

const ROLLS: &str = "d1 1d1 roll rolls range die dice die_roll dice_roll roll_result die_result";
const INDEXES: &str = "id no nr n num index row";
const SHARES: &str = "weight weights weighting chance chances probability prob odds frequency \
                      likelihood percent percentage per_cent";
const RESULTS: &str = "result text name item entry entries description outcome effect encounter";
const BOUNDS: [[&str; 2]; 6] = [
    ["min", "max"],
    ["low", "high"],
    ["from", "to"],
    ["start", "end"],
    ["minimum", "maximum"],
    ["lower", "upper"],
];

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// The dice that a heading names, as in "d%", "Roll (2d6)", "1d6 - 3" or "d20 + level".
pub(super) fn dice_in(heading: &str) -> Option<String> {
    let mut phrases = heading.split(['(', ')', '[', ']', ':', ',', '`', '|', '/', '\\']);
    phrases.find_map(|phrase| {
        let words =
            Vec::from_iter(phrase.split_whitespace().map(|word| word.trim_matches(['*', '.'])));
        let (at, die) = words.iter().enumerate().find_map(|(at, word)| Some((at, die(word)?)))?;
        let is_sum = words.get(at + 2).is_some_and(|third| dice(third).is_some());
        let sum = || dice(&words[at..at + 3].concat());
        dice(&words[at..].join(" ")).or_else(|| is_sum.then(sum)?).or(Some(die))
    })
}

/// A word that is dice, with any bonus that is only named left off.
fn die(word: &str) -> Option<String> {
    let first = word.split(['+', '-', '–']).next()?.to_lowercase();
    // A Fate die gives -1, 0 or 1.
    if let Some(count) = first.strip_suffix("df") {
        let count: u8 = if count.is_empty() { 1 } else { count.parse().ok()? };
        return dice(&format!("{count}d3-{}", 2 * u32::from(count)));
    }
    dice(word).or_else(|| dice(&first))
}

fn dice(text: &str) -> Option<String> {
    let dice = Some(text).filter(|text| text.contains(['d', 'D']))?.parse::<Dice>().ok()?;
    (!dice.is_fixed()).then(|| dice.to_string())
}

/// A title without the dice in it.
pub(super) fn without_dice(title: &str) -> String {
    let words = title.split(' ').filter(|word| dice_in(word).is_none() && *word != "`dice:");
    words.collect::<Vec<_>>().join(" ")
}

pub(super) fn names_rolls(cell: &str) -> bool {
    let word = creature_id(cell);
    is_among(ROLLS, &word) || BOUNDS.iter().any(|[low, _]| *low == word) || dice_in(cell).is_some()
}

pub(super) fn names_bounds(low: &str, high: &str) -> bool {
    let has = |cell: &str, word: &str| creature_id(cell).split('_').any(|part| part == word);
    BOUNDS.iter().any(|[first, second]| has(low, first) && has(high, second))
}

/// Whether it heads numbers that only count the rows.
pub(super) fn names_index(cell: &str) -> bool {
    cell == "#" || is_among(INDEXES, &creature_id(cell))
}

pub(super) fn names_shares(cell: &str) -> bool {
    cell == "%" || is_among(SHARES, &creature_id(cell))
}

/// Whether it is a usual heading for a column of results, and so says nothing of them.
pub(super) fn names_results(cell: &str) -> bool {
    let word = creature_id(cell);
    is_among(RESULTS, &word) || is_among(RESULTS, word.trim_end_matches('s'))
}

/// Whether the dice in a line are a table's: "d6 Smells", "Smells (2d6)" or "Roll 1d8 at dusk".
pub(super) fn is_about_rolling(line: &str) -> bool {
    let mut words = line.split(' ');
    let ends = [words.next(), words.next_back()];
    ends.into_iter().flatten().any(|word| dice_in(word).is_some())
        || (line.to_lowercase().contains("roll") && dice_in(line).is_some())
}
