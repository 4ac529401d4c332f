//! Lists with one row a line: numbered, bulleted or bare, among headings and prose.

use super::range::Range;
use super::{Found, Line, dice_in, is_result_heading, joined};
use crate::base::dice::Dice;

struct Item<'a> {
    number: usize,
    /// Without its bullet.
    text: &'a str,
    has_bullet: bool,
    /// Whether a blank line comes before it.
    is_set_off: bool,
}

/// The lines under one heading.
#[derive(Default)]
struct Section<'a> {
    title: &'a str,
    items: Vec<Item<'a>>,
}

/// A line's range and its text, as in "1-3 Rats", "4. Bats" or "**5-6:** Nothing".
pub(super) fn numbered(line: &str) -> Option<(Range, &str)> {
    let (range, rest) = Range::leading(line.trim_start_matches(['*', '(', '[']))?;
    let after = rest.trim_start_matches(['*', ')', ']', '.', ':']);
    let is_apart = after.starts_with(char::is_whitespace)
        || (after.len() < rest.len() && after.starts_with(char::is_alphabetic));
    let text = after.trim_start();
    let text = ["- ", "– ", "— ", ": ", "= "]
        .iter()
        .find_map(|mark| text.strip_prefix(mark))
        .unwrap_or(text);
    (is_apart && !text.is_empty()).then_some((range, text))
}

/// Numbered and bulleted lists. In a file that has neither, every line is a row.
pub(super) fn tables(lines: &mut dyn Iterator<Item = (usize, &str)>) -> Vec<Found> {
    let sections = sections(lines);
    let (mut parts, mut dice) = (Vec::new(), None);
    for section in &sections {
        let found = section.numbered(dice.take());
        // Dice may stand above a heading that only describes their table.
        if let ([only], true) = (section.items.as_slice(), found.is_empty()) {
            dice = dice_in(only.text);
        }
        match found.is_empty() {
            true => parts.push(section.bare(|item| item.has_bullet)),
            false => parts.extend(found),
        }
    }
    if parts.iter().all(|part| part.rows.is_empty()) {
        parts.extend(sections.iter().map(|section| section.bare(|_| true)));
    }
    joined(parts)
}

fn sections<'a>(lines: &mut dyn Iterator<Item = (usize, &'a str)>) -> Vec<Section<'a>> {
    // A spreadsheet pads a lone column with separators.
    let lines =
        lines.map(|(number, line)| (number, line.trim_end_matches([',', ';', '\t']).trim()));
    let mut lines: Vec<_> = lines.filter(|(_, line)| !line.is_empty()).collect();
    if lines.first().is_some_and(|&(_, line)| line == "---") {
        let front_matter = lines.iter().skip(1).position(|&(_, line)| line == "---");
        lines.drain(..front_matter.map_or(0, |length| length + 2));
    }
    let (mut sections, mut current, mut previous) = (Vec::new(), Section::default(), 0);
    for (number, line) in lines {
        if line.starts_with("```") || line.chars().all(|letter| "-=*_".contains(letter)) {
            continue;
        }
        if let Some(title) = line
            .strip_prefix('#')
            .map(|rest| rest.trim_start_matches('#'))
            .and_then(|rest| rest.strip_prefix(' '))
        {
            sections.push(std::mem::replace(&mut current, Section { title, items: Vec::new() }));
            continue;
        }
        let bulleted = ["- ", "* ", "+ ", "• "].iter().find_map(|mark| line.strip_prefix(mark));
        let (text, is_set_off) = (bulleted.unwrap_or(line).trim(), number > previous + 1);
        current.items.push(Item { number, text, has_bullet: bulleted.is_some(), is_set_off });
        previous = number;
    }
    sections.push(current);
    sections
}

impl Section<'_> {
    /// Whether its lines start with rolls, and not with amounts as "3 goblins" does.
    fn is_numbered(&self) -> bool {
        let rows = self.items.iter().filter_map(|item| Some((item.text, numbered(item.text)?.0)));
        let (texts, ranges): (Vec<_>, Vec<_>) = rows.unzip();
        let is_marked = |text: &&str| {
            text.split_whitespace().next().is_some_and(|word| word.parse::<i64>().is_err())
        };
        let steps = ranges.windows(2).filter(|two| two[1].low == two[0].high + 1).count();
        match ranges.as_slice() {
            [] => false,
            [only] => only.low == 1 && only.high > 1 && self.items.len() <= 2,
            _ => texts.iter().all(is_marked) || steps * 2 >= ranges.len(),
        }
    }

    fn numbered(&self, dice: Option<String>) -> Vec<Found> {
        if !self.is_numbered() {
            return Vec::new();
        }
        let mut found = Vec::new();
        let mut table = Found {
            title: self.title.into(),
            dice: dice_in(self.title).or(dice),
            ..Found::default()
        };
        for (index, item) in self.items.iter().enumerate() {
            if let Some((range, text)) = numbered(item.text) {
                let cells = vec![text.into()];
                table.rows.push(Line {
                    number: item.number,
                    range: Some(range),
                    weight: None,
                    cells,
                });
                continue;
            }
            let next = self.items.get(index + 1).and_then(|next| numbered(next.text));
            let first = table.rows.first().and_then(|line| line.range);
            let restarts = next.zip(first).is_some_and(|((next, _), first)| next.low <= first.high);
            match table.rows.last_mut() {
                Some(above) if !item.is_set_off && !restarts => {
                    above.cells[0].push(' ');
                    above.cells[0].push_str(item.text);
                    continue;
                }
                Some(_) => found.push(std::mem::take(&mut table)),
                None => {}
            }
            table.dice = dice_in(item.text).filter(|_| is_about_rolling(item.text)).or(table.dice);
            if table.title.is_empty() {
                table.title = item.text.into();
            }
        }
        found.push(table);
        for table in &mut found {
            // Markdown lets every item be numbered 1.
            if table.rows.iter().all(|line| line.range == Some(Range::new(1, 1))) {
                table.rows.iter_mut().for_each(|line| line.range = None);
            }
        }
        found
    }

    fn bare(&self, wanted: impl Fn(&Item<'_>) -> bool) -> Found {
        let mut items: Vec<_> = self.items.iter().filter(|item| wanted(item)).collect();
        let mut dice = dice_in(self.title);
        if let [first, _, ..] = items.as_slice() {
            // "1d6 wolves" is a heading only over six rows, none of which looks like it.
            let spans_the_rest = |die: &String| {
                die.parse::<Dice>().is_ok_and(|die| die.max() - die.min() + 2 == items.len() as i64)
            };
            let is_alone = items[1..].iter().all(|item| !is_about_rolling(item.text));
            let die = dice_in(first.text).filter(|die| {
                is_about_rolling(first.text)
                    && (first.text.starts_with(['d', 'D']) || is_alone)
                    && spans_the_rest(die)
            });
            if !first.has_bullet
                && (die.is_some() || is_result_heading(first.text) || first.text.ends_with(':'))
            {
                dice = die.or(dice);
                items.remove(0);
            }
        }
        let line = |item: &&Item<'_>| Line {
            number: item.number,
            range: None,
            weight: None,
            cells: vec![item.text.into()],
        };
        Found {
            title: self.title.into(),
            dice,
            columns: Vec::new(),
            rows: items.iter().map(line).collect(),
        }
    }
}

/// Whether the dice in a line are the table's: "d6 Smells", "Smells (2d6)" or "Roll 1d8 at dusk".
fn is_about_rolling(line: &str) -> bool {
    let mut words = line.split(' ');
    let ends = [words.next(), words.next_back()];
    ends.into_iter().flatten().any(|word| dice_in(word).is_some())
        || (line.to_lowercase().contains("roll") && dice_in(line).is_some())
}
