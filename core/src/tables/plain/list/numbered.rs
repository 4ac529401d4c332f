//! Lists whose rows start with their rolls, and may run over several lines.

use super::{Head, Item, Section};
use crate::base::error::quoted;
use crate::tables::plain::heading::dice_in;
use crate::tables::plain::{Found, Line};
use crate::tables::range::{Range, run_on};

/// How many lines ahead the next row is looked for.
const REACH: usize = 40;

/// What a line is to the table above it.
enum Role {
    Row,
    /// More of the last row's words.
    Rest,
    /// The first row of another table.
    Restart,
    Prose,
}

/// A table that is being read.
struct Open<'s, 'a> {
    table: Found,
    first: (&'s Item<'a>, &'s Head<'a>),
    are_bare: bool,
    /// Whether its rows have had paragraphs of their own.
    has_paragraphs: bool,
    /// The lines with no rolls that were joined to a row.
    joined: Vec<usize>,
}

/// A section's numbered lists, and the lines that belong to none.
pub(super) fn tables<'s, 'a>(section: &'s Section<'a>) -> (Vec<Found>, Vec<&'s Item<'a>>) {
    if !starts_with_rolls(&section.items) {
        return (Vec::new(), section.items.iter().collect());
    }
    let (mut found, mut prose, mut lead) = (Vec::new(), Vec::new(), 0);
    let mut open: Option<Open<'_, '_>> = None;
    for (index, item) in section.items.iter().enumerate() {
        let role = open.as_ref().map(|open| open.role(item, &section.items[index + 1..]));
        match (role, &item.head, &mut open) {
            (Some(Role::Row), Some(head), Some(open)) => open.add(item, head),
            (Some(Role::Rest), _, Some(open)) => open.join(item),
            (None | Some(Role::Restart), Some(head), _) => {
                let table = section.table(&prose[std::mem::replace(&mut lead, prose.len())..]);
                let (first, joined) = ((item, head), Vec::new());
                let mut next =
                    Open { table, first, are_bare: true, has_paragraphs: item.is_heading, joined };
                next.add(item, head);
                found.extend(open.replace(next).and_then(Open::close));
            }
            _ => {
                found.extend(open.take().and_then(Open::close));
                prose.push(item);
            }
        }
    }
    found.extend(open.and_then(Open::close));
    (found, prose)
}

/// Whether the numbers that start the lines are rolls, and not amounts as in "3 goblins".
fn starts_with_rolls(items: &[Item<'_>]) -> bool {
    let heads = Vec::from_iter(items.iter().filter_map(|item| item.head.as_ref()));
    let follows = |index: &usize| {
        let earlier = &heads[index.saturating_sub(3)..*index];
        earlier.iter().flat_map(|it| &it.rolls).any(|last| heads[*index].rolls[0].follows(last))
    };
    let steps = (1..heads.len()).filter(follows).count();
    let is_alone = |item: &Item<'_>| item.head.as_ref().is_some_and(|head| head.text.is_empty());
    let is_amount = |head: &&Head<'_>| head.is_bare() && head.text.starts_with(char::is_lowercase);
    let sentences = items.iter().skip_while(|item| item.head.is_none()).filter(|item| {
        item.head.is_none() && !item.is_set_off && item.text.starts_with(char::is_uppercase)
    });
    match heads[..] {
        _ if items.iter().all(is_alone) => false,
        [only] => {
            let is_whole = only.rolls[0].low == 1 && only.rolls[0].high > 1 && items.len() <= 2;
            is_whole || (only.mark != ' ' && only.text.contains(&format!(" 2{}", only.mark)))
        }
        _ if heads.iter().all(is_amount) && sentences.count() * 2 >= heads.len() => false,
        // "2-8 orcs" is an amount too, in a list that has no order.
        _ if heads.iter().all(|head| head.mark == ' ') && steps == 0 => {
            let rise = heads.windows(2).all(|two| two[0].rolls[0].high <= two[1].rolls[0].low);
            let run_on = run_on(heads.iter().flat_map(|head| head.rolls.clone()));
            let is_zigzag = heads[0].rolls[0].low == 1 && heads[0].text.contains(" 2 ");
            is_zigzag || ((rise || run_on) && !heads.iter().all(|head| head.is_bare()))
        }
        _ => {
            heads.iter().filter(|head| !head.is_bare()).count() * 2 > heads.len()
                || steps * 2 >= heads.len()
        }
    }
}

impl Open<'_, '_> {
    fn role(&self, item: &Item<'_>, later: &[Item<'_>]) -> Role {
        let ahead = later.iter().take(REACH).filter(|item| !self.is_nested(item));
        let next = ahead.filter_map(|item| item.head.as_ref()).next();
        let goes_on = next.is_some_and(|next| self.follows(next));
        let lacks_words = self.above().cells[0].is_empty();
        let Some(head) = &item.head else {
            return match lacks_words || goes_on || self.is_continued_by(item, later.first()) {
                true => Role::Rest,
                false => Role::Prose,
            };
        };
        let (follows, is_like) = (self.follows(head), self.is_like(head));
        let may_be_words =
            head.is_bare() && !item.has_bullet && (!item.is_set_off || head.text.is_empty());
        let is_next_likelier = goes_on && !is_like && next.is_some_and(|next| self.is_like(next));
        let starts_anew =
            item.is_set_off || next.is_some_and(|next| next.rolls[0].follows(&head.rolls[0]));
        let ones = [Range::new(1, 1)];
        match () {
            _ if lacks_words && self.first.1.text.is_empty() && !head.text.is_empty() => Role::Rest,
            _ if self.is_nested(item) => Role::Rest,
            // Markdown lets every item be numbered 1.
            _ if head.mark == '.' && head.rolls == ones && self.above().rolls == ones => Role::Row,
            _ if follows && may_be_words && is_next_likelier => Role::Rest,
            _ if follows => Role::Row,
            _ if may_be_words && !is_like => Role::Rest,
            _ if self.restarts(head) && !goes_on && starts_anew => Role::Restart,
            _ if goes_on && may_be_words && !self.lacks(head, later) => Role::Rest,
            _ => Role::Row,
        }
    }

    fn above(&self) -> &Line {
        &self.table.rows[self.table.rows.len() - 1]
    }

    fn follows(&self, head: &Head<'_>) -> bool {
        self.above().rolls.iter().any(|last| head.rolls[0].follows(last))
    }

    fn restarts(&self, head: &Head<'_>) -> bool {
        head.rolls[0].low <= self.first.1.rolls[0].low.max(1) && !self.follows(head)
    }

    /// Whether a line is written in the manner of the first row.
    fn is_like(&self, head: &Head<'_>) -> bool {
        let first = self.first.1;
        head.mark == first.mark
            && head.text.is_empty() == first.text.is_empty()
            && !(first.text.starts_with(char::is_uppercase)
                && head.text.starts_with(char::is_lowercase))
    }

    /// Whether a line is indented under a row. Rolls that are set to the right are not.
    fn is_nested(&self, item: &Item<'_>) -> bool {
        let end = |item: &Item<'_>| item.indent + item.text.find([' ', '\t']).unwrap_or(0);
        let is_aligned = item.head.is_some() && end(item) <= end(self.first.0) + 1;
        item.indent >= self.first.0.indent + 2 && !is_aligned
    }

    /// Whether a line with no rolls belongs to the last row, when no further row says so.
    fn is_continued_by(&self, item: &Item<'_>, next: Option<&Item<'_>>) -> bool {
        let is_title = next.and_then(|it| it.head.as_ref()).is_some_and(|it| self.restarts(it));
        let is_wrapped =
            !item.is_set_off && (!is_title || item.text.starts_with(char::is_lowercase));
        let is_paragraph = self.has_paragraphs && !is_title && !item.has_bullet;
        (is_wrapped || is_paragraph || self.is_nested(item)) && !item.text.starts_with("`dice: [[")
    }

    /// Whether a row that is out of its order would fill a gap.
    fn lacks(&self, head: &Head<'_>, later: &[Item<'_>]) -> bool {
        let later = later.iter().take(REACH).filter_map(|item| item.head.as_ref());
        let earlier = self.table.rows.iter().rev().take(REACH).flat_map(|row| &row.rolls);
        let (mut others, roll) = (earlier.chain(later.flat_map(|head| &head.rolls)), head.rolls[0]);
        others.clone().all(|other| !(other.low..=other.high).contains(&roll.low))
            && others.any(|other| roll.follows(other))
    }

    fn add(&mut self, item: &Item<'_>, head: &Head<'_>) {
        self.are_bare &= head.is_bare() && !head.text.is_empty();
        self.table.rows.push(Line::of_text(item.number, head.rolls.clone(), head.text));
    }

    fn join(&mut self, item: &Item<'_>) {
        let Some(Line { cells, .. }) = self.table.rows.last_mut() else { return };
        let is_its_text = cells[0].is_empty();
        let is_item = item.has_bullet || item.head.as_ref().is_some_and(|head| !head.is_bare());
        let is_closed = is_its_text || cells[0].ends_with(['.', ':', '!', '?', ';', ',']);
        let between = if (is_item || item.is_set_off || self.first.0.is_heading) && !is_closed {
            "; "
        } else {
            " "
        };
        cells[0].extend([if is_its_text { "" } else { between }, item.text]);
        self.has_paragraphs |=
            item.is_set_off && !is_its_text && item.indent == self.first.0.indent;
        if item.head.is_some() && !is_its_text && !is_item {
            let words = quoted(item.text);
            self.table.note(item.number, format!("{words} was read as the rest of the row above"));
        } else if !is_its_text {
            self.joined.push(item.number);
        }
    }

    fn close(self) -> Option<Found> {
        let Self { mut table, are_bare, joined, first, .. } = self;
        if let [line, more @ ..] = &joined[..] {
            let sentence = match more.len() {
                0 => "the line has no roll of its own, so it was joined to the row above".into(),
                more => format!(
                    "this line and {more} more have no rolls of their own, so each was joined to the row above"
                ),
            };
            table.note(*line, sentence);
        }
        let names_dice = table.dice.is_some() || dice_in(&table.title).is_some();
        let is_plural = |row: &Line| {
            row.cells[0].split(' ').take(3).any(|word| word.ends_with('s') || word.ends_with("en"))
        };
        if are_bare
            && !names_dice
            && table.rows.iter().skip(1).filter(|row| is_plural(row)).count() * 2
                >= table.rows.len()
        {
            table.note(first.0.number, "the numbers that start the lines were taken as rolls, and not as amounts; to keep an amount, put a roll before it, as in \"2. 2 orcs\"");
        }
        if table.rows.len() > 1 && table.ranges().all(|range| range == Range::new(1, 1)) {
            table.rows.iter_mut().for_each(|line| line.rolls.clear());
        }
        Some(table)
    }
}
