//! Reads the moving parts of a hand-made site.

use super::passages::door_between;
use super::spec::WorkingSpec;
use super::{dice, keyed_room};
use crate::base::error::{one_line, unknown, within};
use crate::base::{Cell, Coin, Error, Result, Roll, english};
use crate::import::draft::{Draft, paragraph, title};
use crate::kinds::{Symbol, term};
use crate::model::Site;
use crate::model::site::workings::MAX_PARTS;
use crate::model::site::{Content, Item, RoomId, Working, WorkingKind};

/// The fields that a kind needs, and those that it may also have.
fn fields(kind: WorkingKind) -> (&'static [&'static str], &'static [&'static str]) {
    match kind {
        WorkingKind::Gate => (&[], &[]),
        WorkingKind::Cover => (&["to", "news"], &[]),
        WorkingKind::Swarm => (&["monster", "count", "dice", "news"], &[]),
        WorkingKind::Crop => {
            (&["monster", "item", "count"], &["falls", "worth_dead", "worth_alive"])
        }
        WorkingKind::Sentries => (&["monster", "dice", "to"], &[]),
        WorkingKind::Relic => (&["item", "count", "news"], &[]),
        WorkingKind::Table => (&[], &["table"]),
        WorkingKind::Hazard => (&["news"], &["dice", "lethal"]),
    }
}

fn check_fields(spec: &WorkingSpec) -> Result<()> {
    let (kind, (needed, allowed)) = (spec.kind, fields(spec.kind));
    let given = [
        ("news", spec.news.is_some()),
        ("monster", spec.monster.is_some()),
        ("item", spec.item.is_some()),
        ("count", spec.count.is_some()),
        ("dice", spec.dice.is_some()),
        ("to", spec.to.is_some()),
        ("table", spec.table.is_some()),
        ("falls", spec.falls.is_some()),
        ("worth_dead", spec.worth_dead.is_some()),
        ("worth_alive", spec.worth_alive.is_some()),
        ("lethal", spec.lethal.is_some()),
    ];
    given.into_iter().try_for_each(|(field, is_given)| match (is_given, needed.contains(&field)) {
        (false, true) => Err(Error::table(format!("the kind \"{kind}\" needs {field:?}"))),
        (true, false) if !allowed.contains(&field) => {
            Err(Error::table(format!("the kind \"{kind}\" takes no {field:?}")))
        }
        _ => Ok(()),
    })
}

pub(super) fn add(draft: &mut Draft, room: RoomId, spec: &WorkingSpec) -> Result<()> {
    check_fields(spec)?;
    within("the number of workings", draft.site.workings.len() + 1, 0..=MAX_PARTS)?;
    for name in spec.aliases.iter().chain([&spec.name]) {
        one_line("name", name, 60)?;
        if draft.site.workings.iter().any(|other| other.room == room && other.answers_to(name)) {
            return Err(Error::table(format!(
                "name: this room already has a working called {name:?}"
            )));
        }
    }
    let worth = |gold: Option<u32>| gold.map(|gold| i64::from(gold) * Coin::Gold.in_copper());
    let creature = spec.monster.as_deref().map(|name| draft.known(name));
    let level = draft.site[room].level;
    let (text, mut terms) = term::unmark(&paragraph("text", &spec.text)?, level);
    let news = paragraph("news", spec.news.as_deref().unwrap_or_default())?;
    let (news, in_news) = term::unmark(news.trim_end_matches('.'), level);
    in_news.into_iter().for_each(|more| term::note(&mut terms, more));
    let mut working = Working {
        room,
        kind: spec.kind,
        name: spec.name.clone(),
        aliases: spec.aliases.clone(),
        text,
        news,
        terms,
        creature: creature.transpose()?,
        item: spec.item.as_deref().map(|item| title("item", item)).transpose()?,
        dice: spec
            .dice
            .as_ref()
            .map(|typed| dice("dice", typed))
            .transpose()?
            .map(|dice| dice.to_string()),
        to_room: spec.to.as_ref().map(|label| keyed_room(draft, "to", label)).transpose()?,
        table: spec.table.clone(),
        falls: spec.falls.unwrap_or(0),
        dead_cp: worth(spec.worth_dead),
        alive_cp: worth(spec.worth_alive),
        lethal: spec.lethal.unwrap_or(false),
        ..Working::default()
    };
    if let Some(count) = &spec.count {
        let count = dice("count", count)?;
        within("count", count.max(), 1..=Working::MAX_LEFT.into())?;
        working.left = count.roll(&mut draft.rng(room)).max(1) as u32;
        let roll = Roll::new(&spec.name, count.as_str(), working.left);
        draft.site[room].rolls.extend((!count.is_fixed()).then_some(roll));
    }
    fit(draft, &mut working)?;
    draft.site.check_working(&working)?;
    draft.site.workings.push(working);
    Ok(())
}

/// Ties a working to what it works on.
fn fit(draft: &mut Draft, working: &mut Working) -> Result<()> {
    let (room, site) = (working.room, &draft.site);
    match (working.kind, working.to_room, &working.creature, &working.item, &working.table) {
        (WorkingKind::Gate, ..) if site.entrances.iter().all(|way| way.room != room) => {
            return Err(Error::table("a gate needs an entrance, so put a < in this room"));
        }
        (WorkingKind::Cover, Some(other), ..) => {
            (working.door, working.to_room) = (Some(door_between(site, room, other)?), None);
        }
        (WorkingKind::Swarm | WorkingKind::Crop, _, Some(id), ..) => {
            draft.reserve(id, working.left)?
        }
        (WorkingKind::Relic, _, _, Some(name), _) => {
            let count = std::mem::take(&mut working.left);
            let item = Item { name: name.clone(), count, ..Item::default() };
            let text =
                english::capitalised(&english::some(count, name, &english::plural(name))) + ".";
            let (relics, mut rng) =
                (Content { text, ..Content::treasure(vec![item]) }, draft.rng(room));
            let shrine = holder(site, room);
            working.content = Some(draft.site.put(room, relics, &mut rng)?);
            if let (Some(cell), Some(relics)) = (shrine, draft.site[room].contents.last_mut()) {
                relics.cells = vec![cell];
            }
        }
        (.., Some(table)) if site.tables().find(table).is_none() => {
            return Err(Error::table(
                unknown("table", table, [crate::stock::mutation::TABLE])
                    + " and those in \"tables\"",
            ));
        }
        _ => {}
    }
    Ok(())
}

/// A cell of the room's statue, if it has one.
fn holder(site: &Site, room: RoomId) -> Option<Cell> {
    let level = site[room].level;
    let statues = site
        .features
        .iter()
        .filter(|feature| (feature.kind, feature.level) == (Symbol::Statue, level));
    let mut cells = statues.filter_map(|statue| statue.cells.last().copied());
    cells.find(|cell| site.room_at(level, cell.x, cell.y) == Some(room))
}
