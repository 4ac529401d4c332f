//! Ends an action that has succeeded, at a cost that depends only on what it touched.

use super::changes::Difference;
use crate::base::Result;
use crate::base::writing::json_size;
use crate::model::document::check_fits;
use crate::model::site::{Journal, KEPT_EVENTS, Room};
use crate::model::{Changes, Event, EventKind, Site};
use std::mem::take;
use std::sync::Arc;

/// The oldest are dropped this many at a time, since each drop moves all the others.
const SPARE_EVENTS: usize = 100;
/// More than the clock, the counters and the names of fields that were absent can add to a save.
const SMALL_GROWTH: usize = 400;

/// Records the events, says in each what it changed, and brings the site's memo up to date. It
/// refuses an action that would leave a save too large to open.
pub(super) fn commit(site: &mut Site, before: &mut Journal, events: &mut [Event]) -> Result<()> {
    let known = site.history.len();
    let news = events.iter().filter(|event| is_news(event));
    site.history.extend(news.map(|event| Event { changed: Changes::default(), ..event.clone() }));
    let mut growth = SMALL_GROWTH + json_size(&site.history[known..]);
    for (&id, old) in &mut before.rooms {
        growth += own_growth(old, &mut site[id]);
    }

    let mut memo = take(&mut site.memo);
    let difference = Difference::between(before, site);
    growth += difference.new_entries().map(json_size).sum::<usize>() + other_growth(before, site);
    let fits = check_fits(site, memo.size.map(|size| size.saturating_add(growth)));
    if let Ok(size) = fits {
        memo.size = Some(size);
        difference.tell(events);
        difference.update(&mut memo);
    }
    site.memo = memo;
    fits?;

    rehang_doors(site, before);
    if site.history.len() > KEPT_EVENTS + SPARE_EVENTS {
        if let Some(outer) = &mut site.memo.outer {
            outer.history.get_or_insert_with(|| site.history.clone());
        }
        site.history.drain(..site.history.len() - KEPT_EVENTS);
    }
    Ok(())
}

/// A game's every step and blow would crowd the rest out of the history.
fn is_news(event: &Event) -> bool {
    !matches!(
        event.kind,
        EventKind::NoChange
            | EventKind::Waited { .. }
            | EventKind::TrapMissed
            | EventKind::Hurt { .. }
            | EventKind::Healed { .. }
            | EventKind::Rested
            | EventKind::Stepped { .. }
            | EventKind::DataSet
    )
}

/// The most that a room's own fields, its entries apart, have added to the save.
fn own_growth(old: &mut Room, new: &mut Room) -> usize {
    let entries = (take(&mut old.contents), take(&mut new.contents));
    let growth = if old == new { 0 } else { json_size(new) };
    (old.contents, new.contents) = entries;
    growth
}

/// The most that the parts other than rooms and history have added.
fn other_growth(before: &Journal, site: &Site) -> usize {
    let doors = before.doors.keys().map(|&id| json_size(&site.door(id)));
    let links = before.links.keys().map(|id| json_size(&site.links[id.0 as usize - 1]));
    let creatures = before.creatures.iter().flat_map(|known| {
        site.creatures.iter().filter(|(id, _)| !known.contains(*id)).map(|new| json_size(&new))
    });
    let groups =
        before.groups.keys().map(|&id| &site[id]).chain(&site.territories[before.start.groups..]);
    let tables = before.wandering.keys().map(|&place| json_size(&site.wandering[place]));
    let story = groups.map(json_size).chain(tables).sum();
    let wholes = [
        Some(story),
        before.hearsay.as_ref().map(|_| json_size(&(&site.goal, &site.rumours))),
        before.ledger.as_ref().map(|_| json_size(&site.ledger)),
        before.settings.as_ref().map(|_| json_size(&site.settings)),
        before.entrances.as_ref().map(|_| json_size(&site.entrances)),
        before.features.as_ref().map(|_| json_size(&site.features)),
        before.workings.as_ref().map(|_| json_size(&site.workings)),
        before.data.as_ref().map(|_| json_size(&site.data)),
    ];
    doors.chain(links).chain(creatures).chain(wholes.into_iter().flatten()).sum()
}

fn rehang_doors(site: &mut Site, before: &Journal) {
    if before.features.is_some() {
        site.memo.grids.take();
    }
    let Some(grids) = site.memo.grids.get_mut() else { return };
    for door in before.doors.keys().map(|id| &site.doors[id.0 as usize - 1]) {
        let mut made = grids.iter_mut().filter_map(|grid| grid.get_mut());
        if let Some(grid) = made.find(|grid| grid.level == door.level) {
            Arc::make_mut(grid).hang(door);
        }
    }
}
