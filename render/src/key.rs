//! A site's key as a page: the overview, then each level's map and rooms, then the statistics.

use crate::View;
use crate::page::{Block, Entry, Line, Page, Table, Voice};
use crate::view::Known;
use crate::words::{capitalised, day_of};
use std::collections::BTreeSet;
use underdelve::site::{
    Category, Content, Exit, Item, Level, Room, RoomId, SiteKind, Wandering, WanderingRow,
};
use underdelve::{Creature, Event, Site};

pub const HISTORY: &str = "What has happened";

/// `frontispiece` opens the page, and `map` pictures a level that has tiles.
pub fn page(known: &Known, frontispiece: Option<Block>, map: impl Fn(&Level) -> Block) -> Page {
    let (site, is_keyed) = (&*known.site, known.view == View::Gm);
    let mut blocks = if known.only.is_none() { news(known) } else { Vec::new() };
    if is_keyed && known.only.is_none() {
        blocks.push(Block::Heading("Overview".into()));
        blocks.extend(frontispiece);
        overview(site, &mut blocks);
    }
    if is_keyed {
        wandering(known, &mut blocks);
    }
    let exits = if is_keyed { site.all_exits() } else { Vec::new() };
    for level in known.levels() {
        blocks.push(Block::Heading(level_title(level)));
        if known.open_at.is_some_and(|open| open != level.id) {
            continue;
        }
        blocks.extend((!level.tiles.is_empty()).then(|| map(level)));
        let keyed = known.rooms_on(level).filter(|_| is_keyed);
        blocks.extend(
            keyed.map(|room| Block::Entry(entry(known, room, &exits[room.id.0 as usize - 1]))),
        );
    }
    if !site.creatures.is_empty() {
        let lines = stat_lines(site, site.creatures.values());
        blocks.extend([Block::Heading("Creatures".into()), Block::List(lines)]);
    }
    if !site.history.is_empty() {
        let events = site.history.iter().map(happening).collect();
        blocks.extend([Block::Heading(HISTORY.into()), Block::List(events)]);
    }
    Page { title: site.name.clone(), subtitle: known.subtitle(), blocks }
}

/// "Level 2: Caverns", or "Level 2" where the name adds nothing.
pub fn level_title(level: &Level) -> String {
    let number = format!("Level {}", level.id);
    match &level.name {
        name if name.is_empty() => number,
        name if name.starts_with(&number) => name.clone(),
        name => format!("{number}: {name}"),
    }
}

pub fn entry_anchor(room: RoomId) -> String {
    format!("room-{room}")
}

pub fn map_anchor(room: RoomId) -> String {
    format!("map-{room}")
}

fn paragraph(text: &str) -> Option<Block> {
    (!text.is_empty()).then(|| Block::Paragraph(Line::plain(text)))
}

/// The briefing for the game master, and the recap for anyone.
pub fn news(known: &Known) -> Vec<Block> {
    let briefing = (known.view == View::Gm).then(|| known.site.briefing());
    let mut blocks = Vec::new();
    if let Some(briefing) = briefing.filter(|briefing| briefing.days.is_some()) {
        let mut lines = briefing.text.lines().map(Line::plain);
        blocks.push(Block::Subheading("Since the last visit".into()));
        blocks.extend(lines.next().map(Block::Paragraph));
        blocks.extend((!briefing.news.is_empty()).then(|| Block::List(lines.collect())));
    }
    if let Some(recap) = &known.recap {
        blocks.push(Block::Subheading("The players' recap".into()));
        blocks.extend(paragraph(&recap.text.replace('\n', " ")));
    }
    if !blocks.is_empty() {
        blocks.insert(0, Block::Heading("News".into()));
    }
    blocks
}

pub fn overview(site: &Site, blocks: &mut Vec<Block>) {
    blocks.extend(paragraph(&site.description));
    for section in site.overview() {
        blocks.push(Block::Subheading(section.title));
        blocks.extend(paragraph(&section.text));
        if !section.items.is_empty() {
            blocks.push(Block::List(section.items.into_iter().map(Line::plain).collect()));
        }
    }
}

fn wandering(known: &Known, blocks: &mut Vec<Block>) {
    let applies = |table: &&Wandering| known.only.is_none_or(|id| table.levels.contains(&id));
    for (index, table) in known.site.wandering.iter().filter(applies).enumerate() {
        if index == 0 {
            blocks.push(Block::Subheading("Wandering monsters".into()));
            blocks.extend(paragraph(&known.site.wandering_rule()));
        }
        let rows = table.rows.iter().map(|row| vec![rolls(row), capitalised(&row.text)]);
        let head = vec![table.dice.clone(), table.name.clone()];
        blocks.push(Block::Table(Table { head, rows: rows.collect() }));
    }
}

pub fn rolls(row: &WanderingRow) -> String {
    match (row.low, row.high) {
        (low, high) if low == high => low.to_string(),
        (low, high) => format!("{low}-{high}"),
    }
}

fn entry(known: &Known, room: &Room, exits: &[Exit]) -> Entry {
    let is_scenery =
        |content: &&Content| content.category() == Category::Scenery && content.opens().is_none();
    let scenery = room.keyed_contents().filter(is_scenery).map(|content| content.text.as_str());
    let look: Vec<&str> = std::iter::once(room.text.as_str()).chain(scenery).collect();
    let look = look.join(" ");
    let opening = match room.bounds.filter(|_| known.site.kind == SiteKind::Dungeon) {
        Some(bounds) => Line::default()
            .and(Voice::Aside, format!("{} × {} feet.", bounds.width * 5, bounds.height * 5))
            .and(Voice::Plain, " "),
        None => Line::default(),
    };
    let mut lines =
        Vec::from_iter((!look.trim().is_empty()).then(|| opening.and(Voice::Plain, look.trim())));
    for content in room.keyed_contents().filter(|content| !is_scenery(content)) {
        lines.push(content_line(content));
        lines.extend(content.items().iter().filter_map(power_line));
    }
    let workings = known.site.workings.iter().filter(|working| working.room == room.id);
    lines.extend(workings.map(|working| {
        Line::led(capitalised(&working.name) + ":", &known.site.working_text(working))
    }));
    let columns = room.columns.iter().filter(|(_, value)| !value.is_empty());
    lines.extend(columns.map(|(heading, value)| Line::led(capitalised(heading) + ":", value)));
    lines.extend((!room.note.is_empty()).then(|| Line::led("Note:", &room.note)));
    lines.extend(exit_lines(known, exits));
    let rolls = room.rolls.iter().chain(room.contents.iter().flat_map(|content| &content.rolls));
    let change = if room.changed { " (changed since the last visit)" } else { "" };
    Entry {
        anchor: entry_anchor(room.id),
        pictured_at: room.at.map(|_| map_anchor(room.id)),
        label: room.label.clone(),
        title: format!("{}{change}", room.name),
        lines,
        dice: rolls.map(ToString::to_string).collect(),
    }
}

/// One room's entry, with no links, since it has no page round it.
pub fn lone_entry(known: &Known, room: &Room) -> Entry {
    let mut entry = Entry { pictured_at: None, ..entry(known, room, &known.site.exits(room)) };
    for (voice, _) in entry.lines.iter_mut().flat_map(|line| &mut line.0) {
        if matches!(voice, Voice::Link(_)) {
            *voice = Voice::Plain;
        }
    }
    entry
}

fn content_line(content: &Content) -> Line {
    let special = content.special().map(|special| capitalised(special.kind.name()) + ":");
    let lead = match content.category() {
        Category::Monster if content.hp().len() == 1 => "Monster:",
        Category::Monster => "Monsters:",
        Category::Trap if content.is_sprung() => "Trap (sprung):",
        Category::Trap => "Trap:",
        Category::Treasure => "Treasure:",
        Category::Corpse => "Remains:",
        Category::Exit => "Way out:",
        _ if content.opens().is_some() => "Key:",
        Category::Special => &special.unwrap_or_default(),
        _ => return Line::plain(&content.text),
    };
    let line = Line::led(lead, &content.text);
    if content.category() != Category::Monster {
        return line;
    }
    let hit_points: Vec<String> = content.hp().iter().map(ToString::to_string).collect();
    line.and(Voice::Plain, " ").and(Voice::Aside, format!("(hp {})", hit_points.join(", ")))
}

fn power_line(item: &Item) -> Option<Line> {
    let name = Line::default().and(Voice::Aside, capitalised(&item.name) + ":");
    Some(name.and(Voice::Plain, format!(" {}", item.power.as_ref()?)))
}

/// Doors have a line each. The plain ways of a mine or cave share one.
fn exit_lines(known: &Known, exits: &[Exit]) -> Vec<Line> {
    let place = |line: Line, exit: &Exit| {
        let on_page = exit.to.filter(|&to| known.only.is_none_or(|id| known.site[to].level == id));
        line.and(on_page.map_or(Voice::Plain, |to| Voice::Link(entry_anchor(to))), &exit.place)
    };
    let note = |exit: &Exit| Some(exit.note.as_ref()?.trim_end_matches('.').to_string());
    if exits.iter().any(|exit| exit.opening.is_some()) {
        let doorway = |shared: &[Exit]| {
            let mut line = Line::default().and(Voice::Aside, capitalised(&shared[0].way));
            for (index, exit) in shared.iter().enumerate() {
                let joint = match index {
                    0 => " to ",
                    _ if index + 1 == shared.len() => " and ",
                    _ => ", ",
                };
                let by = exit.far_door.map(|door| format!(" (by {door})"));
                line = place(line.and(Voice::Plain, joint), exit)
                    .and(Voice::Plain, by.unwrap_or_default());
            }
            line.and(Voice::Plain, note(&shared[0]).map_or(".".into(), |note| format!(": {note}.")))
        };
        let is_shared = |a: &Exit, b: &Exit| {
            a.opening.is_some() && (a.opening, &a.note) == (b.opening, &b.note)
        };
        return exits.chunk_by(is_shared).map(doorway).collect();
    }
    let mut line = Line::default().and(Voice::Aside, "Exits:");
    for (index, exit) in exits.iter().enumerate() {
        let note = note(exit).map(|note| format!(" ({note})"));
        let stop = if index + 1 == exits.len() { "." } else { ";" };
        line = place(line.and(Voice::Plain, format!(" {} to ", exit.way)), exit)
            .and(Voice::Plain, note.unwrap_or_default() + stop);
    }
    Vec::from_iter((!exits.is_empty()).then_some(line))
}

/// A line for each kind, in order of name, and only one for kinds that read alike.
pub fn stat_lines<'k>(site: &Site, kinds: impl Iterator<Item = &'k Creature>) -> Vec<Line> {
    let lines = kinds.map(|kind| (capitalised(&kind.name), kind.stat_line_for(site.system())));
    let lines = BTreeSet::from_iter(lines);
    lines.into_iter().map(|(name, stats)| Line::led(name + ":", &stats)).collect()
}

fn happening(event: &Event) -> Line {
    match event.seconds {
        Some(seconds) => Line::led(format!("Day {}:", day_of(seconds)), &event.text),
        None => Line::plain(&event.text),
    }
}
