//! Gives the words of a plain table the meaning of the built-in table that it stands in for, so
//! that "2d4 goblins" can be fought and "a cup worth 50 gp" counts in totals.

use super::loose::{RowOrText, Texts};
use super::spec::{Bestiary, Pack, RowSpec, TableSpec};
use crate::base::Coin;
use crate::base::dice::Dice;
use crate::base::reading::Scalar;
use crate::kinds::Category;
use crate::kinds::creature::creature_id;
use std::collections::BTreeMap;

/// The most words in a creature's name, or in dice such as "2d6 x 10".
const MAX_WORDS: usize = 5;
const MAX_GROUPS: usize = 20;

/// The ids of creatures, by each name that they go by.
type Names = BTreeMap<String, String>;

impl Pack {
    pub(super) fn interpret(&mut self, built_in: &Self) {
        let stands_in = |id: &String, table: &TableSpec| {
            table.origin.heading.is_some() && built_in.tables.contains_key(id)
        };
        if !self.tables.iter().any(|(id, table)| stands_in(id, table)) {
            return;
        }
        let inherited = built_in.creatures.iter().filter(|_| self.bestiary == Bestiary::Extend);
        let names = inherited.chain(&self.creatures).flat_map(|(id, creature)| {
            [id.clone(), creature.name.clone(), creature.plural_name()]
                .map(|name| (creature_id(&name), id.clone()))
        });
        let names: Names = BTreeMap::from_iter(names);
        let mut companions = BTreeMap::new();
        for (id, table) in self.tables.iter_mut().filter(|(id, table)| stands_in(id, table)) {
            let Some(kind) = super::built_in::compiled().sole_kind(id) else { continue };
            for row in table.rows.iter_mut().map(|row| &mut row.0) {
                let Some(text) = row.text.0.first().cloned().filter(|text| !is_nothing(text))
                else {
                    continue;
                };
                let words: Vec<&str> = text.split(' ').collect();
                match kind {
                    Category::Monster => {
                        for other in monsters(row, &words, &names) {
                            let id = format!("{id}.companion_{}", companions.len() + 1);
                            row.table.0.push(id.clone());
                            companions.insert(
                                id,
                                TableSpec { rows: vec![RowOrText(other)], ..TableSpec::default() },
                            );
                        }
                    }
                    Category::Treasure => treasure(row, &words),
                    Category::Trap => trap(row, &words),
                    _ => {}
                }
            }
        }
        self.tables.extend(companions);
    }
}

fn is_nothing(text: &str) -> bool {
    matches!(creature_id(text).as_str(), "" | "nothing" | "none" | "empty")
}

/// Dice or a number above 0, without the marks around it.
fn amount(words: &[&str]) -> Option<Dice> {
    let text = words.join(" ");
    let text = text.trim_matches(['{', '}', '(', ')', ',', ':', ';']).replace(['{', '}'], "");
    text.parse().ok().filter(|dice: &Dice| dice.min() > 0)
}

/// The amount that the words start with, and the words after it.
fn counted<'a>(words: &'a [&'a str]) -> (Option<Dice>, &'a [&'a str]) {
    let mut lengths = (1..=MAX_WORDS.min(words.len())).rev();
    match lengths.find_map(|length| Some((amount(&words[..length])?, length))) {
        Some((count, length)) => (Some(count), &words[length..]),
        None if words.len() > 1
            && ["a", "an", "the"].contains(&words[0].to_lowercase().as_str()) =>
        {
            (None, &words[1..])
        }
        None => (None, words),
    }
}

/// The creature that the words start with, and how many of them name it.
fn creature<'n>(words: &[&str], names: &'n Names) -> Option<(&'n String, usize)> {
    let mut lengths = (1..=MAX_WORDS.min(words.len())).rev();
    lengths.find_map(|length| {
        let name = &words[..length];
        // A lone mark, such as "&", is no part of a name.
        let id = names.get(&creature_id(&name.join(" ")))?;
        (!creature_id(name[length - 1]).is_empty()).then_some((id, length))
    })
}

/// Splits "2 orcs and an ogre" into the first group and the words of the next.
fn first_group<'w>(words: &'w [&'w str], names: &Names) -> Option<(&'w [&'w str], &'w [&'w str])> {
    let named = counted(words).1;
    let (group, rest) = words.split_at(words.len() - named.len() + creature(named, names)?.1);
    let next = match rest {
        ["and" | "&" | "+" | "plus", next @ ..] => next,
        _ if group.last()?.ends_with(',') => rest,
        _ => return None,
    };
    creature(counted(next).1, names).map(|_| (group, next))
}

/// Makes the row the first group that it names, and returns a row for each of the others.
fn monsters<'w>(row: &mut RowSpec, mut words: &'w [&'w str], names: &Names) -> Vec<RowSpec> {
    let mut groups = Vec::new();
    while let Some((group, next)) = first_group(words, names).filter(|_| groups.len() < MAX_GROUPS)
    {
        groups.push(group);
        words = next;
    }
    groups.push(words);
    monster(row, groups[0], names);
    let other = |group: &&[&str]| {
        let mut row = RowSpec::default();
        monster(&mut row, group, names);
        row
    };
    groups[1..].iter().map(other).collect()
}

/// "2d4 goblins at dice" or "Goblins (2d4)". Words that name no creature stay only words.
fn monster(row: &mut RowSpec, words: &[&str], names: &Names) {
    let (mut count, words) = counted(words);
    let Some((id, length)) = creature(words, names) else { return };
    let mut rest = &words[length..];
    // The number may also be in a column of its own: "Goblins; Number: 2d4".
    let number = match rest {
        [label, number @ ..] if label.ends_with(':') && is_count(label) => number,
        bracketed => bracketed,
    };
    if let (None, Some(later)) = (&count, amount(number)) {
        (count, rest) = (Some(later), &[]);
    }
    let mark = words[length - 1].chars().last().filter(|mark| ",;:".contains(*mark));
    let text =
        format!("{{group}}{} {}", mark.map(String::from).unwrap_or_default(), rest.join(" "));
    row.text = Texts(Vec::from_iter((!rest.is_empty()).then(|| sentence(&text))));
    (row.creature, row.count) = (Some(id.clone()), count.map(|count| Scalar(count.to_string())));
}

fn is_count(label: &str) -> bool {
    matches!(
        creature_id(label).as_str(),
        "count" | "number" | "no" | "qty" | "quantity" | "appearing"
    )
}

fn sentence(text: &str) -> String {
    [text, if text.ends_with(['.', '!', '?', '"', '”']) { "" } else { "." }].concat()
}

/// A row is priced only if it names exactly one sum.
fn treasure(row: &mut RowSpec, words: &[&str]) {
    let spaced: Vec<&str> = words.iter().flat_map(|word| apart(word)).collect();
    let mut sums = spaced.iter().enumerate().filter_map(|(end, word)| {
        let coin = coin(word)?;
        let mut starts = end.saturating_sub(MAX_WORDS)..end;
        starts.find_map(|start| {
            Some((amount(&spaced[start..end])?, coin, start == 0 && end + 1 == spaced.len()))
        })
    });
    let (count, name) = counted(words);
    let is_each = words.iter().any(|word| matches!(creature_id(word).as_str(), "each" | "apiece"));
    let price = match sums.next().filter(|_| sums.next().is_none()) {
        Some((sum, coin, true)) => {
            (row.count, row.coin, row.text) =
                (Some(Scalar(sum.to_string())), Some(coin), Texts::default());
            return;
        }
        Some((sum, coin, _)) if is_each => {
            count.as_ref().map(|count| (format!("({count})*({sum})"), coin))
        }
        sum => sum.map(|(sum, coin, _)| (sum.to_string(), coin)),
    };
    let name = if count.is_some() { format!("lot of {}", words.join(" ")) } else { name.join(" ") };
    row.item = Some(name.trim_end_matches('.').into());
    row.text = Texts(vec![sentence(&words.join(" "))]);
    if let Some((value, coin)) = price {
        row.rule = value.contains('d').then(|| "Worth {value}.".into());
        (row.value, row.coin) = (Some(Scalar(value)), Some(coin));
    }
}

/// "50gp" as two words.
fn apart(word: &str) -> Vec<&str> {
    let at = word.rfind(|letter: char| letter.is_ascii_digit()).map(|at| at + 1);
    at.filter(|&at| coin(&word[at..]).is_some())
        .map_or(vec![word], |at| vec![&word[..at], &word[at..]])
}

fn coin(word: &str) -> Option<Coin> {
    crate::base::reading::from_value(creature_id(word).into()).ok()
}

/// Takes the damage from "2d6 damage" or "1d8 fire damage".
fn trap(row: &mut RowSpec, words: &[&str]) {
    let at = words.iter().position(|word| creature_id(word) == "damage");
    let near = |at: usize| {
        let before = words[at.saturating_sub(2)..at].iter().rev();
        before
            .chain(words.get(at + 1).filter(|_| words[at].ends_with(':')))
            .find_map(|word| amount(&[word]))
    };
    row.kind = Some(Category::Trap);
    row.damage = at.and_then(near).map(|damage| Scalar(damage.to_string()));
    row.text = Texts(vec![sentence(&words.join(" "))]);
}
