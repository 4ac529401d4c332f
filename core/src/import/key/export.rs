//! Writes a site's key as a spreadsheet that can be imported again.

use super::columns::{Column, HEADINGS};
use super::exits::OUTSIDE;
use crate::base::rng::Key;
use crate::base::tabular::guarded;
use crate::base::time::DAY;
use crate::import::treasure;
use crate::kinds::{Category, Intelligence};
use crate::model::Site;
use crate::model::site::EntranceKind;
use crate::model::site::{Content, LinkKind, Room, RoomId};
use crate::phrase::goods;
use std::collections::BTreeMap;

/// Each is taken by the first row of its kind.
type Losses = BTreeMap<String, Option<u32>>;
type Cells = BTreeMap<Column, String>;

impl Site {
    /// The key as CSV, for one level or for all. Text that a spreadsheet would run as a formula
    /// starts with an apostrophe, which [`import_site`](crate::import_site) takes off again.
    pub fn to_csv(&self, level: Option<u32>) -> String {
        let rooms = || self.rooms.iter().filter(|room| level.is_none_or(|id| id == room.level));
        let mut others: Vec<&str> = Vec::new();
        for (heading, _) in self.rooms.iter().flat_map(|room| &room.columns) {
            others.extend((!others.contains(&heading.as_str())).then_some(heading.as_str()));
        }
        let headings = HEADINGS.iter().map(|(column, _)| column.heading());
        let mut csv = line(headings.chain(others.iter().copied()));
        let (mut exits, mut losses) = (exits_in_words(self, level), losses(self));
        for room in rooms() {
            let mut rows = entry_rows(self, room, &mut losses);
            rows[0].extend(room_cells(self, room));
            rows[0].insert(Column::Exits, exits.entry(room.id).or_default().join("; "));
            for (index, mut row) in rows.into_iter().enumerate() {
                row.extend([
                    (Column::Room, room.label.clone()),
                    (Column::Level, room.level.to_string()),
                ]);
                let known = HEADINGS.iter().map(|(column, _)| row.get(column));
                let kept = others.iter().map(|wanted| {
                    let cell = room.columns.iter().find(|(heading, _)| heading == wanted);
                    cell.filter(|_| index == 0).map(|(_, value)| value)
                });
                csv += &line(known.chain(kept).map(|cell| cell.map_or("", String::as_str)));
            }
        }
        csv
    }
}

/// Every separator is quoted, so that no spreadsheet's settings can split a formula out of a cell.
fn line<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    let quote = |cell: String| match cell.contains([',', ';', '|', '\t', '"', '\n', '\r']) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell,
    };
    cells.map(guarded).map(quote).collect::<Vec<_>>().join(",") + "\n"
}

fn room_cells(site: &Site, room: &Room) -> Cells {
    let is_told =
        |content: &&Content| !matches!(content.category(), Category::Monster | Category::Treasure);
    let entries = room.keyed_contents().filter(is_told).map(|content| content.text.clone());
    let workings = site.workings.iter().filter(|working| working.room == room.id);
    let texts: Vec<String> = std::iter::once(room.text.clone())
        .chain(entries)
        .chain(room.contents.iter().flat_map(Content::items).filter_map(|item| item.power_line()))
        .chain(workings.map(|working| site.working_text(working)))
        .collect();
    let cleared = room.cleared_at.filter(|_| !site.is_occupied(room.id));
    let days = cleared.map(|time| ((site.seconds - time).max(0) / DAY).to_string());
    BTreeMap::from_iter([
        (Column::Name, room.name.clone()),
        (Column::Region, room.region.clone().unwrap_or_default()),
        (Column::Notes, room.note.clone()),
        (Column::Description, texts.join(" ").trim().into()),
        (Column::ClearedDaysAgo, days.unwrap_or_default()),
    ])
}

/// At least one row, each with a group of monsters and a treasure while they last.
fn entry_rows(site: &Site, room: &Room, losses: &mut Losses) -> Vec<Cells> {
    let of = |kind| room.contents.iter().filter(move |content| content.category() == kind);
    let mut rows: Vec<Cells> =
        of(Category::Monster).filter_map(|group| monster_cells(site, group, losses)).collect();
    rows.resize(rows.len().max(of(Category::Treasure).count()).max(1), Cells::new());
    for (row, content) in rows.iter_mut().zip(of(Category::Treasure)) {
        let rng = &mut Key::new(&site.seed).rng();
        let read = goods(&content.text).and_then(|read| treasure::roll(&read.found, "", 1, rng));
        let is_faithful =
            content.items().is_empty() || read.is_ok_and(|(_, items)| items == content.items());
        let words =
            if is_faithful { content.text.clone() } else { treasure::write(content.items()) };
        row.insert(Column::Treasure, words);
    }
    rows
}

fn monster_cells(site: &Site, group: &Content, losses: &mut Losses) -> Option<Cells> {
    let id = group.creature()?;
    let (creature, count) = (site.creatures.get(id)?, group.size());
    let thinks = creature.intelligence == Intelligence::Intelligent;
    let hp: Vec<String> = group.hp().iter().map(u32::to_string).collect();
    let original = losses
        .get_mut(id)
        .and_then(Option::take)
        .map(|lost| count.saturating_add(lost).to_string());
    // A spreadsheet would turn 1-1 and 1/2 into dates.
    let hd = creature.hd.to_string().replace("1/2", "½").replace('-', "d8-");
    let name = match (count, group.name()) {
        (1, Some(own)) => format!("{} named {own}", creature.name),
        (1, None) => creature.name.clone(),
        _ => creature.plural_name(),
    };
    Some(BTreeMap::from_iter([
        (Column::Ac, creature.ac.to_string()),
        (Column::Morale, creature.morale.to_string()),
        (Column::Monster, name),
        (Column::Count, count.to_string()),
        (Column::Hd, hd),
        (Column::Hp, hp.join(" ")),
        (Column::Original, original.unwrap_or_default()),
        (Column::Order, creature.order.to_string()),
        (Column::Intelligent, if thinks { "yes" } else { "no" }.into()),
    ]))
}

/// How many more of each kind can be recruited, where a blank `original` would not say so.
fn losses(site: &Site) -> Losses {
    let ceilings = site.ledger.population.as_ref().map(|population| &population.ceilings);
    let lost = |(id, living): (String, u32)| {
        let ceiling = ceilings.and_then(|ceilings| ceilings.get(&id)).copied();
        let lost = ceiling.unwrap_or(living).saturating_sub(living);
        (lost != living).then_some((id, Some(lost)))
    };
    site.census(Content::is_monster).into_iter().filter_map(lost).collect()
}

/// With one level, the ways to others are left out, since they would name no row.
fn exits_in_words(site: &Site, level: Option<u32>) -> BTreeMap<RoomId, Vec<String>> {
    let mut exits: BTreeMap<RoomId, Vec<String>> = BTreeMap::new();
    for link in site
        .links
        .iter()
        .filter(|link| level.is_none() || site[link.from].level == site[link.to].level)
    {
        let kind = match link.kind {
            LinkKind::Fall => continue,
            LinkKind::Secret => "secret",
            LinkKind::Window => "window",
            _ => "",
        };
        let remark = match [kind, &link.remark].join(", ").trim_matches([',', ' ']) {
            "" => String::new(),
            words => format!(" ({words})"),
        };
        for (here, there) in [(link.from, link.to), (link.to, link.from)] {
            exits.entry(here).or_default().push(format!("{}{remark}", site[there].label));
        }
    }
    for entrance in &site.entrances {
        let remark = if entrance.kind == EntranceKind::Hidden { " (secret)" } else { "" };
        exits.entry(entrance.room).or_default().push([OUTSIDE[0], remark].concat());
    }
    for ways in exits.values_mut() {
        ways.sort_by_key(|way| (way.split(' ').next().map(str::len), way.clone()));
        ways.dedup();
    }
    exits
}
