//! Reads a key with no map: one row for each room, or for each group of monsters in it.

pub(super) mod cells;
mod columns;
mod exits;
mod export;
mod lines;
#[cfg(test)]
mod tests;

use super::draft::{Draft, Group, Kind, prose, title};
use crate::base::error::quoted;
use crate::base::tabular::place;
use crate::base::time::DAY;
use crate::base::{Error, Result, Source, tabular};
use crate::model::site::{Content, Level, MAX_GROUP, RoomId};
use columns::Column;
use lines::Line;
use std::collections::BTreeSet;

const MAX_DAYS: u32 = 1_000_000;

pub(super) fn read(source: &Source, draft: &mut Draft) -> Result<()> {
    let sheets = tabular::read(source)?;
    let tables = lines::tables(source, &sheets, draft)?;
    let lines = lines::in_rooms(source, &tables, draft)?;
    let mut each = |step: &mut dyn FnMut(&mut Draft, &Line<'_>) -> Result<()>| {
        lines.iter().try_for_each(|line| {
            let room = draft.site[line.room].label.clone();
            let at =
                |error: Error| error.at(format!("{} (room {room})", place(source, line.row.line)));
            step(draft, line).map_err(at)
        })
    };
    each(&mut introduce)?;
    each(&mut describe)?;
    each(&mut stock)?;
    each(&mut mark_cleared)?;
    let mut exits = exits::Exits::default();
    each(&mut |draft, line| {
        line.read(Column::Exits, |cell| exits.read(draft, line.room, cell)).map(drop)
    })?;

    let is_trap = |(heading, value): &(String, String)| {
        heading.to_lowercase().starts_with("trap") && cells::filled(value).is_some()
    };
    let trapped = draft.site.rooms.iter().filter(|room| room.columns.iter().any(is_trap));
    for room in Vec::from_iter(trapped.map(|room| room.id)) {
        draft.assume(Some(room), "the trap is kept as text, and \"enter\" will not spring it");
    }

    let site = &mut draft.site;
    let levels = BTreeSet::from_iter(site.rooms.iter().map(|room| room.level));
    site.levels = levels.iter().copied().map(Level::unmapped).collect();
    if site.links.is_empty() && site.rooms.len() > 1 {
        draft.assume(
            None,
            "the key has no exits, so monsters spread as if each room led to the next",
        );
    }
    Ok(())
}

/// The monster's name, and any count that is written before it, as in "6 goblins".
fn monster<'a>(line: &Line<'a>) -> Option<(&'a str, Option<&'a str>)> {
    let (name, count) = (line.filled(Column::Monster)?, line.filled(Column::Count));
    match name.split_once(' ') {
        Some((first, rest)) if count.is_none() && cells::count(first).is_ok() => {
            Some((rest.trim(), Some(first)))
        }
        _ => Some((name, count)),
    }
}

fn kind<'a>(line: &Line<'_>, name: &'a str) -> Result<Kind<'a>> {
    Ok(Kind {
        name,
        hd: line.read(Column::Hd, cells::hit_dice)?,
        order: line.read(Column::Order, cells::order)?,
        intelligent: line.read(Column::Intelligent, cells::yes_or_no)?,
    })
}

fn introduce(draft: &mut Draft, line: &Line<'_>) -> Result<()> {
    let Some((name, count)) = monster(line) else { return Ok(()) };
    let mut words = name.split(' ').skip(1).zip(name.split(' '));
    let starts_another = |(word, before): (&str, &str)| {
        cells::count(word).is_ok()
            && word != "the"
            && (["and", "&", "+"].contains(&before) || before.ends_with([',', ';']))
    };
    if words.any(starts_another) {
        let fault = "names more than one kind; give each a row of its own, with the same room";
        return Err(Error::table(format!(
            "monster: {} {fault}",
            quoted(line.cell(Column::Monster))
        )));
    }
    let is_plural =
        count.is_some_and(|count| cells::count(count).is_ok_and(|(dice, _)| dice.max() != 1));
    draft.introduce(&kind(line, &title("monster", name)?)?, is_plural)
}

/// Adds to a text, unless a repeated row only says the same again.
fn extend(text: &mut String, divider: &str, more: String) {
    if text.is_empty() {
        *text = more;
    } else if !more.is_empty() && *text != more && !text.ends_with(&[divider, &more].concat()) {
        text.extend([divider, &more]);
    }
}

fn describe(draft: &mut Draft, line: &Line<'_>) -> Result<()> {
    let (name, region) =
        (title("name", line.cell(Column::Name))?, title("region", line.cell(Column::Region))?);
    let room = &mut draft.site[line.room];
    extend(&mut room.name, "; ", name);
    extend(&mut room.text, " ", prose("description", line.cell(Column::Description))?);
    extend(&mut room.note, "\n", prose("notes", line.cell(Column::Notes))?);
    room.region = room.region.take().or(cells::filled(&region).map(String::from));
    if !line.cell(Column::Notes).is_empty() {
        prose("notes", &room.note)?;
    }

    for (place, heading) in line.header.others() {
        let value = cells::unguarded(line.row.cell(place));
        // The first room holds every heading, so that an export keeps their order.
        if value.is_empty() && (line.room != RoomId(1) || heading.is_empty()) {
            continue;
        }
        let heading = match title("a heading", cells::unguarded(heading))? {
            blank if blank.is_empty() => format!("column {}", place + 1),
            heading => heading,
        };
        let value = prose(&heading, value)?;
        match room.columns.iter_mut().find(|(known, _)| *known == heading) {
            Some((_, known)) => extend(known, "; ", value),
            None => room.columns.push((heading, value)),
        }
    }
    match line.row.cells.get(line.header.row.cells.len()..).and_then(<[String]>::last) {
        Some(stray) => Err(Error::table(format!(
            "{} is past the last heading; give its column one, or put quotation marks round a \
             cell that holds the separator",
            quoted(stray)
        ))),
        None => Ok(()),
    }
}

fn stock(draft: &mut Draft, line: &Line<'_>) -> Result<()> {
    let room = line.room;
    match monster(line) {
        Some((name, count)) => add_monsters(draft, line, name, count)?,
        None if line
            .filled(Column::Count)
            .is_some_and(|count| cells::plain_number(count) != "0") =>
        {
            draft.assume(Some(room), "a row has a count but no monster, so it adds none");
        }
        None => {}
    }
    let Some(treasure) = line.filled(Column::Treasure).filter(|&cell| cell != "0") else {
        return Ok(());
    };
    draft.add_treasure(room, treasure).map(drop)
}

fn add_monsters(draft: &mut Draft, line: &Line<'_>, name: &str, count: Option<&str>) -> Result<()> {
    let room = line.room;
    let count = count.or(line.filled(Column::ClearedDaysAgo).map(|_| "0"));
    if count.is_none() {
        draft.assume(Some(room), "a monster has no count, so there is one");
    }
    let (count, is_range) =
        cells::count(count.unwrap_or("1")).map_err(|error| error.at("count"))?;
    if is_range {
        draft.assume(Some(room), "the count is a range, in which every number had the same chance");
    }
    let hp = line.filled(Column::Hp).map_or(Some(Vec::new()), cells::hit_points);
    if hp.is_none() {
        draft.assume(Some(room), "\"hp\" is not a list of numbers, so they were rolled");
    }
    let original = line.read(Column::Original, |cell| cells::whole(cell, 0, 100 * MAX_GROUP))?;
    let (kind, hp) = (kind(line, name)?, hp.unwrap_or_default());
    draft.add_monsters(room, Group { kind, count, hp, original, text: String::new() })
}

fn mark_cleared(draft: &mut Draft, line: &Line<'_>) -> Result<()> {
    let days = line.read(Column::ClearedDaysAgo, |cell| cells::whole(cell, 0, MAX_DAYS))?;
    let room = &mut draft.site[line.room];
    let had_monsters = monster(line).is_some() && line.filled(Column::Original).is_some();
    match (days, room.contents.iter().any(Content::is_monster)) {
        (Some(_), true) => {
            draft
                .assume(Some(line.room), "monsters live here, so \"cleared_days_ago\" was ignored");
        }
        (Some(days), false) => {
            (room.cleared_at, room.entered) = (Some(-DAY * i64::from(days)), true)
        }
        (None, false) if had_monsters && room.cleared_at.is_none() => {
            (room.cleared_at, room.entered) = (Some(0), true);
            draft.assume(
                Some(line.room),
                "no monster is left and no day is given, so it was cleared today",
            );
        }
        _ => {}
    }
    Ok(())
}
