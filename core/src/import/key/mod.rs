//! Reads a key with no map: one row for each room, or for each group of monsters in it.

pub(super) mod cells;
mod columns;
pub(super) mod exits;
mod export;
mod lines;
#[cfg(test)]
mod tests;

use super::draft::{Draft, prose, title};
use super::monsters::Given;
use crate::base::error::quoted;
use crate::base::tabular::{Sheet, place, unguarded};
use crate::base::time::DAY;
use crate::base::{Error, Result, Source};
use crate::model::site::{Content, MAX_GROUP, RoomId};
use crate::phrase::{Band, Stats, amount};
use columns::Column;
use exits::Exits;
use lines::Line;
pub(super) use lines::is_key;

const MAX_DAYS: u32 = 1_000_000;

pub(super) fn read(source: &Source, sheets: &[Sheet], draft: &mut Draft) -> Result<()> {
    let tables = lines::tables(source, sheets, draft)?;
    let lines = lines::in_rooms(source, &tables, draft)?;
    let mut faults = super::Faults::default();
    let mut each = |step: &mut dyn FnMut(&mut Draft, &Line<'_>) -> Result<()>| {
        for line in &lines {
            let at =
                format!("{} (room {})", place(source, line.row.line), draft.site[line.room].label);
            faults.note(line.row.line, || step(draft, line).map_err(|error| error.at(at)));
        }
    };
    each(&mut introduce);
    each(&mut describe);
    each(&mut add_monsters);
    each(&mut add_treasure);
    each(&mut mark_cleared);
    let mut exits = Exits::default();
    each(&mut |draft, line| {
        if !line.header.has(Column::Exits) && !line.header.has(Column::Monster) {
            return exits.read_prose(draft, line.room, line.cell(Column::Description));
        }
        line.read(Column::Exits, |cell| exits.read(draft, line.room, cell)).map(drop)
    });
    faults.finish()?;

    let is_trap = |(heading, value): &(String, String)| {
        heading.to_lowercase().starts_with("trap") && cells::filled(value).is_some()
    };
    let trapped = draft.site.rooms.iter().filter(|room| room.columns.iter().any(is_trap));
    for room in Vec::from_iter(trapped.map(|room| room.id)) {
        draft.assume(Some(room), "the trap is kept as text, and \"enter\" will not spring it");
    }

    draft.finish_unmapped();
    Ok(())
}

/// What a row's other columns say of its monsters.
fn given(draft: &mut Draft, line: &Line<'_>) -> Result<Given> {
    let hp = line.filled(Column::Hp).map_or(Some(Vec::new()), cells::hit_points);
    let ac = line.read(Column::Ac, cells::armour);
    let morale = line.read(Column::Morale, |cell| cells::whole(cell, 2, 12));
    if hp.is_none() {
        draft.assume(Some(line.room), "\"hp\" is not a list of numbers, so they were rolled");
    }
    for fault in [ac.as_ref().err(), morale.as_ref().err()].into_iter().flatten() {
        draft.assume(Some(line.room), format!("{fault}; the bestiary's was taken"));
    }
    let stats = Stats {
        hd: line.read(Column::Hd, cells::hit_dice)?,
        order: line.read(Column::Order, cells::order)?,
        intelligent: line.read(Column::Intelligent, cells::yes_or_no)?,
        hp: hp.unwrap_or_default(),
        ac: ac.unwrap_or_default(),
        morale: morale.unwrap_or_default(),
        ..Stats::default()
    };
    let original = line.read(Column::Original, |cell| cells::whole(cell, 0, 100 * MAX_GROUP))?;
    Ok(Given {
        count: line.read(Column::Count, cells::count)?,
        stats,
        original,
        text: String::new(),
    })
}

/// The groups that a row names, and what its other columns say of them.
fn monsters(draft: &mut Draft, line: &Line<'_>) -> Result<(Vec<Band>, Given)> {
    let Some(cell) = line.filled(Column::Monster) else { return Ok(Default::default()) };
    let given = given(draft, line)?;
    let mut bands = draft.bands(line.room, &prose("monster", cell)?, &given);
    for band in bands.iter_mut().filter(|_| line.filled(Column::ClearedDaysAgo).is_some()) {
        band.count = band.count.take().or(amount("0"));
    }
    Ok((bands, given))
}

/// A kind that one row makes up can be named by any other, above or below.
fn introduce(draft: &mut Draft, line: &Line<'_>) -> Result<()> {
    monsters(draft, line)?.0.iter().try_for_each(|band| draft.introduce(band))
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
        let value = unguarded(line.row.cell(place));
        // The first room holds every heading, so that an export keeps their order.
        if value.is_empty() && (line.room != RoomId(1) || heading.is_empty()) {
            continue;
        }
        let heading = match title("a heading", unguarded(heading))? {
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

fn add_monsters(draft: &mut Draft, line: &Line<'_>) -> Result<()> {
    if !line.header.has(Column::Monster) {
        let text = prose("description", line.cell(Column::Description))?;
        draft.assume(None, "the key has no monster column, so what is in each room was picked out of its description");
        draft.pick_monsters(line.room, &text, &[])?;
        return if line.header.has(Column::Treasure) {
            Ok(())
        } else {
            draft.pick_treasure(line.room, &text)
        };
    }
    let (bands, given) = monsters(draft, line)?;
    let count = line.filled(Column::Count).map(cells::plain_number);
    if bands.is_empty() && count.is_some_and(|count| count != "0") {
        draft.assume(Some(line.room), "a row has a count but no monster, so it adds none");
    }
    draft.add_bands(line.room, &bands, &given)
}

fn add_treasure(draft: &mut Draft, line: &Line<'_>) -> Result<()> {
    let treasure = line.filled(Column::Treasure).filter(|&cell| cell != "0");
    treasure.map_or(Ok(()), |treasure| draft.add_treasure(line.room, treasure).map(drop))
}

fn mark_cleared(draft: &mut Draft, line: &Line<'_>) -> Result<()> {
    let days = line.read(Column::ClearedDaysAgo, |cell| cells::whole(cell, 0, MAX_DAYS))?;
    let room = &mut draft.site[line.room];
    let had_monsters =
        line.filled(Column::Monster).is_some() && line.filled(Column::Original).is_some();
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
