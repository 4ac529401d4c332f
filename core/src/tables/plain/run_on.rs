//! Text copied from a book can leave one row inside another, as in "31-44 Ladder 45-51 Horse".

use super::list::head;
use super::{Found, Line, Range};
use crate::base::error::quoted;

/// How many words of a row are looked through.
const REACH: usize = 1_000;

/// The text before the row that follows `last`, and that row's rolls, mark and text.
fn split<'t>(text: &'t str, last: &Range) -> Option<(&'t str, Vec<Range>, bool, &'t str)> {
    text.match_indices(' ').take(REACH).find_map(|(at, _)| {
        let next = head(&text[at + 1..]).filter(|next| !next.text.is_empty())?;
        let is_plain = next.is_bare();
        (next.rolls[0].low == last.high + 1).then(|| {
            (text[..at].trim_end_matches([' ', ',', ';']), next.rolls, is_plain, next.text)
        })
    })
}

/// Parts the rows that hide in others, where they are just those that the table lacks.
pub(super) fn part(table: &mut Found) {
    if table.rows.iter().all(|row| row.cells.len() == 1 && !row.rolls.is_empty()) {
        along_lines(table);
        while down_columns(table).is_some() {}
    }
}

fn along_lines(table: &mut Found) {
    let (mut rows, mut has_parted) =
        (std::mem::take(&mut table.rows).into_iter().peekable(), false);
    while let Some(row) = rows.next() {
        let next = rows.peek().map(|next| next.rolls[0].low);
        let (mut parts, mut rolls, mut text) = (Vec::new(), row.rolls.clone(), &*row.cells[0]);
        while next.is_none_or(|next| rolls[rolls.len() - 1].high + 1 < next)
            && let Some((before, hidden, is_plain, after)) = split(text, &rolls[rolls.len() - 1])
            // In the last row, "a box of 7 rings" is no sign of a seventh.
            && (next.is_some() || !is_plain || has_parted)
        {
            parts.push(Line::of_text(row.number, std::mem::replace(&mut rolls, hidden), before));
            text = after;
        }
        if parts.is_empty() || next.is_some_and(|next| rolls[rolls.len() - 1].high + 1 != next) {
            table.rows.push(row);
            continue;
        }
        if !std::mem::replace(&mut has_parted, true) {
            let sentence =
                format!("{} was read as {} rows", quoted(&row.cells[0]), parts.len() + 1);
            table.note(row.number, sentence);
        }
        parts.push(Line::of_text(row.number, rolls, text));
        table.rows.extend(parts);
    }
}

/// Finds a further column of rows, as "1 drip 3 howl" above "2 wind 4 song" has.
fn down_columns(table: &mut Found) -> Option<()> {
    let mut last = *table.rows.last()?.rolls.last()?;
    let start = table.rows.iter().rposition(|row| row.number == table.line())?;
    let (mut kept, mut hidden) = (Vec::new(), Vec::new());
    for row in &table.rows[start..] {
        let Some((before, rolls, _, after)) = split(&row.cells[0], &last) else { break };
        last = *rolls.last()?;
        kept.push(before.to_owned());
        hidden.push(Line::of_text(row.number, rolls, after));
    }
    if hidden.len() < 2 || start + hidden.len() + 1 < table.rows.len() {
        return None;
    }
    table.rows[start..].iter_mut().zip(kept).for_each(|(row, text)| row.cells[0] = text);
    table.rows.extend(hidden);
    table.note(table.line(), "each line was read as rows that stand side by side");
    Some(())
}
