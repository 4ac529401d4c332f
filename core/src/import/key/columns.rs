//! Finds a key's columns by their headings.

use crate::base::error::quoted;
use crate::base::tabular::Row;
use crate::base::{Error, Result};
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Column {
    Room,
    Name,
    Level,
    Region,
    Monster,
    Count,
    Hd,
    Hp,
    Original,
    Order,
    Intelligent,
    Exits,
    Treasure,
    Notes,
    Description,
    ClearedDaysAgo,
}

/// Each column's own heading, then the others that it goes by. In the order of `Column`.
pub(super) const HEADINGS: [(Column, &[&str]); 16] = [
    (Column::Room, &["room", "rooms", "room_no", "room_number", "room_id", "area", "key", "#"]),
    (Column::Name, &["name", "room_name", "title"]),
    (Column::Level, &["level", "dungeon_level", "floor"]),
    (Column::Region, &["region"]),
    (Column::Monster, &["monster", "monsters", "monster_s", "creature", "creatures", "occupants"]),
    (Column::Count, &["count", "number", "qty", "quantity", "no_appearing", "number_appearing"]),
    (Column::Hd, &["hd", "hit_dice"]),
    (Column::Hp, &["hp", "hit_points"]),
    (Column::Original, &["original", "original_count"]),
    (Column::Order, &["order"]),
    (Column::Intelligent, &["intelligent"]),
    (Column::Exits, &["exits", "exit"]),
    (Column::Treasure, &["treasure", "treasures", "loot", "treasure_gp"]),
    (Column::Notes, &["notes", "note"]),
    (Column::Description, &["description"]),
    (Column::ClearedDaysAgo, &["cleared_days_ago"]),
];

impl Column {
    pub fn heading(self) -> &'static str {
        HEADINGS[self as usize].1[0]
    }
}

pub(super) struct Header<'a> {
    pub row: &'a Row,
    places: BTreeMap<Column, usize>,
}

fn normal(heading: &str) -> String {
    if heading == "#" { heading.into() } else { crate::kinds::creature::creature_id(heading) }
}

impl<'a> Header<'a> {
    pub fn of(row: &'a Row) -> Self {
        let headings: Vec<String> = row.cells.iter().map(|cell| normal(cell)).collect();
        let place = |name: &&str| headings.iter().position(|heading| heading == name);
        let places = HEADINGS.iter().filter_map(|(column, names)| {
            names.iter().find_map(place).map(|place| (*column, place))
        });
        Self { row, places: BTreeMap::from_iter(places) }
    }

    pub fn has(&self, column: Column) -> bool {
        self.places.contains_key(&column)
    }

    pub fn is_key(&self) -> bool {
        self.has(Column::Room) && self.has(Column::Monster)
    }

    pub fn known_columns(&self) -> usize {
        self.places.len()
    }

    /// Refuses a column that is there twice, since either might be the one that is meant.
    pub fn check(&self) -> Result<()> {
        let is_repeat = |heading: &str| {
            self.places.values().any(|&place| normal(self.row.cell(place)) == normal(heading))
        };
        match self.others().find(|(_, heading)| is_repeat(heading)) {
            Some((_, heading)) => Err(Error::table(format!(
                "two columns are called {}; give each entry a row of its own",
                quoted(heading)
            ))),
            None => Ok(()),
        }
    }

    /// A row's cell, which is blank if there is no such column.
    pub fn cell<'r>(&self, row: &'r Row, column: Column) -> &'r str {
        self.places.get(&column).map_or("", |&place| super::cells::unguarded(row.cell(place)))
    }

    /// The places and headings of the columns that have no meaning here.
    pub fn others(&self) -> impl Iterator<Item = (usize, &'a str)> {
        let headings = self.row.cells.iter().map(String::as_str).enumerate();
        headings.filter(|(place, _)| !self.places.values().any(|known| known == place))
    }
}
