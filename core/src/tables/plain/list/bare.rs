//! Lists whose rows start with no rolls: bullets, and bare lines.

use super::{Item, MAX_LABEL, Section};
use crate::tables::plain::heading::{dice_in, is_about_rolling, names_results};
use crate::tables::plain::{Found, Line, odds, shares};
use crate::tables::range::{Range, run_on};

/// The bulleted lists among some of a section's lines.
pub(super) fn bullets(section: &Section<'_>, items: &[&Item<'_>]) -> Vec<Found> {
    let (mut found, mut lead) = (Vec::new(), 0);
    let mut open: Option<(Found, usize)> = None;
    for (index, item) in items.iter().enumerate() {
        match &mut open {
            Some((table, indent))
                if item.indent >= *indent + 2
                    || !(item.has_bullet || item.is_set_off || item.text.ends_with(':')) =>
            {
                if item.has_bullet && table.notes.is_empty() {
                    table
                        .note(item.number, "items that are indented were joined to the item above");
                }
                if let Some(Line { cells, .. }) = table.rows.last_mut() {
                    let is_apart = item.has_bullet && !cells[0].ends_with(['.', ':']);
                    cells[0].extend([if is_apart { "; " } else { " " }, item.text]);
                }
            }
            _ if item.has_bullet => {
                let (table, _) =
                    open.get_or_insert_with(|| (section.table(&items[lead..index]), item.indent));
                table.rows.push(line(item));
            }
            _ => {
                lead = if open.is_some() { index } else { lead };
                found.extend(open.take().map(|(table, _)| with_odds(table)));
            }
        }
    }
    found.extend(open.map(|(table, _)| with_odds(table)));
    // The dice in a line above bullets are as often a creature's.
    found.iter_mut().for_each(|table| {
        drop(table.dice.take_if(|dice| {
            table.rows.iter().all(|row| row.rolls.is_empty()) && !fits(dice, table.rows.len())
        }))
    });
    found
}

fn line(item: &Item<'_>) -> Line {
    Line::of_text(item.number, Vec::new(), item.text)
}

/// A section with a row on each line, or several such lists that each have a title.
pub(super) fn lines(section: &Section<'_>) -> Vec<Found> {
    let groups = Vec::from_iter(
        section.items.chunk_by(|_, next| !next.is_set_off && !next.text.ends_with(':')),
    );
    let table = |lead: &[Item<'_>], rows: Vec<Line>| {
        with_odds(Found { rows, ..section.table(&Vec::from_iter(lead)) })
    };
    let titled = |group: &&[Item<'_>]| table(&group[..1], group[1..].iter().map(line).collect());
    if groups.len() > 1
        && groups.iter().all(|group| group.len() > 1)
        && groups.iter().filter(|group| has_title(group, true)).count() * 4 > groups.len() * 3
    {
        return groups.iter().map(titled).collect();
    }
    let ends_sentence = |item: &Item<'_>| item.text.ends_with(['.', '!', '?', '"', '”']);
    let is_wrapped = |two: &[Item<'_>]| !ends_sentence(&two[0]) && two[0].text.len() > 30;
    let is_paragraph = |group: &&[Item<'_>]| {
        group.last().is_some_and(ends_sentence) && group.windows(2).all(is_wrapped)
    };
    let (lead, items) = section.items.split_at(usize::from(has_title(&section.items, false)));
    let is_grouped = groups.len() > 1 && groups.iter().any(|group| group.len() > 1);
    let mut rows: Vec<Line> = Vec::new();
    let are_paragraphs = is_grouped && groups.iter().all(is_paragraph);
    // Among sentences, a line in lower case goes on from one that has not ended.
    let are_sentences = items.iter().filter(|item| ends_sentence(item)).count() * 3 > items.len()
        && items.first().is_some_and(|first| first.text.starts_with(char::is_uppercase));
    let mut joined = None;
    for (index, item) in items.iter().enumerate() {
        let goes_on = index > 0
            && !item.is_set_off
            && (are_paragraphs
                || item.indent >= items[0].indent + 2
                || (are_sentences
                    && !ends_sentence(&items[index - 1])
                    && item.text.starts_with(char::is_lowercase)));
        match rows.last_mut().filter(|_| goes_on) {
            Some(above) => {
                above.cells[0].extend([" ", item.text]);
                joined.get_or_insert(item.number);
            }
            None => rows.push(line(item)),
        }
    }
    let mut table = table(lead, rows);
    if let Some(line) = joined {
        table.note(line, "this line and any like it were read as the rest of the line above");
    }
    if is_grouped && !are_paragraphs && groups.iter().filter(|group| group.len() > 2).count() > 1 {
        let sentence = "the groups of lines were read as one list; to part them, put a line such as \"# Name\" above each";
        table.note(groups[1][0].number, sentence);
    }
    let numbered =
        items.iter().filter(|item| item.head.as_ref().is_some_and(|head| !head.text.is_empty()));
    if table.ranges().next().is_none() && numbered.count() * 2 > items.len() {
        table.note(table.line(), "the numbers that start the lines do not run on as rolls do, so they were kept as words");
    }
    vec![table]
}

/// Whether the first of some lines names the rest. Among several groups, less shows it.
fn has_title(items: &[Item<'_>], has_neighbours: bool) -> bool {
    let [first, rest @ ..] = items else { return false };
    let all = |test: &dyn Fn(&str) -> bool| {
        rest.len() > 1 && !test(first.text) && rest.iter().all(|item| test(item.text))
    };
    // "1d6 wolves" is a title only over six rows, none of which looks like it.
    let is_dice = is_about_rolling(first.text)
        && (first.text.starts_with(['d', 'D'])
            || rest.iter().all(|item| !is_about_rolling(item.text)))
        && dice_in(first.text)
            .is_some_and(|dice| fits(&dice, rest.len()) || first.text.starts_with('d'));
    let stands_out = || {
        all(&|text| text.chars().any(char::is_lowercase))
            || all(&|text| !text.ends_with(char::is_alphanumeric))
            || rest.iter().all(|item| item.indent > first.indent)
    };
    !rest.is_empty()
        && (is_dice
            || names_results(first.text)
            || first.text.ends_with(':')
            || (first.text.starts_with("**")
                && first.text.ends_with("**")
                && all(&|text| !text.ends_with("**")))
            || all(&|text| odds_in(text).is_some())
            || (has_neighbours && first.text.len() <= MAX_LABEL && stands_out()))
}

fn fits(dice: &str, rows: usize) -> bool {
    odds::extremes(dice).is_some_and(|(least, most)| most - least + 1 == rows as i64)
}

pub(super) fn fits_its_dice(table: &Found) -> bool {
    let dice = table.dice.clone().or_else(|| dice_in(&table.title));
    dice.is_some_and(|dice| fits(&dice, table.rows.len()))
}

/// The words of a line and the odds at one end of it: "90% drip", "drip (90%)" or "Frog 01-90".
fn odds_in(text: &str) -> Option<(&str, &str)> {
    let marks = [' ', '\t', ':', ',', ';', '-', '–', '—', '=', '(', ')', '[', ']', '*'];
    if let Some((chance, words)) = text.split_once('%')
        && shares::share(chance.trim_start_matches(marks)).is_some()
    {
        return Some((
            words.trim_start_matches(marks),
            text[..=chance.len()].trim_start_matches(marks),
        ));
    }
    let text = text.trim_end_matches([')', ']', '*', '.']);
    let words =
        text.trim_end_matches(|letter: char| letter.is_ascii_digit() || " .%-–+".contains(letter));
    let odds = text[words.len()..].trim_start_matches([' ', '.']).trim_start_matches("- ");
    let is_apart = words.ends_with(marks) || text[words.len()..].starts_with([' ', '.']);
    (is_apart && odds.contains(char::is_numeric)).then(|| (words.trim_end_matches(marks), odds))
}

/// Takes the odds out of the rows' words, if every row has some and together they make a table.
fn with_odds(mut table: Found) -> Found {
    let texts = Vec::from_iter(table.rows.iter().map(|row| row.cells[0].clone()));
    let parts: Option<Vec<_>> = texts.iter().map(|text| odds_in(text)).collect();
    let Some((words, typed)) =
        parts.filter(|it| it.len() > 1).map(|it| it.into_iter().unzip::<_, _, Vec<_>, Vec<_>>())
    else {
        return table;
    };
    let ranges: Option<Vec<_>> = typed.iter().map(|it| Range::list(it)).collect();
    let ranges = ranges.filter(|it| it.concat().iter().any(Range::is_wide) && run_on(it.concat()));
    let chances: Option<Vec<_>> =
        typed.iter().map(|it| shares::share(it).filter(|it| it.is_chance)).collect();
    let is_weight = |(text, typed): (&String, &&str)| {
        text.strip_suffix(typed).is_some_and(|it| it.ends_with(','))
    };
    if ranges.is_none() && texts.iter().zip(&typed).all(is_weight) {
        table.note(table.line(), "the number after each line's last comma was taken as its weight");
    } else if ranges.is_none() && !chances.is_some_and(|chances| shares::are_whole(&chances)) {
        table.note(table.line(), "the number in each line was kept as words, so each line is as likely; to make them odds, save the list as CSV with a column headed \"weight\"");
        return table;
    }
    table.rows.iter_mut().zip(words).for_each(|(row, words)| row.cells[0] = words.into());
    match ranges {
        Some(ranges) => {
            table.rows.iter_mut().zip(ranges).for_each(|(row, rolls)| row.rolls = rolls)
        }
        None => shares::weigh(&mut table, &typed),
    }
    table
}
