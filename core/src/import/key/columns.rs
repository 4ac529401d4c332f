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
    Ac,
    Morale,
}

/// Each column's own heading, then the others that it goes by. In the order of `Column`.
pub(super) const HEADINGS: [(Column, &[&str]); 18] = [
    (
        Column::Room,
        &["room", "rooms", "room_no", "room_number", "room_id", "area", "location", "key"],
    ),
    (Column::Name, &["name", "room_name", "title", "area_name"]),
    (Column::Level, &["level", "dungeon_level", "floor"]),
    (Column::Region, &["region"]),
    (
        Column::Monster,
        &[
            "monster",
            "monsters",
            "monster_s",
            "creature",
            "creatures",
            "occupants",
            "inhabitants",
            "denizens",
            "enemies",
            "encounter",
        ],
    ),
    (
        Column::Count,
        &["count", "number", "qty", "quantity", "no_appearing", "number_appearing", "amount"],
    ),
    (Column::Hd, &["hd", "hit_dice"]),
    (Column::Hp, &["hp", "hit_points"]),
    (Column::Original, &["original", "original_count"]),
    (Column::Order, &["order"]),
    (Column::Intelligent, &["intelligent"]),
    (Column::Exits, &["exits", "exit", "connections", "connects_to", "leads_to"]),
    (Column::Treasure, &["treasure", "treasures", "loot", "treasure_gp"]),
    (Column::Notes, &["notes", "note"]),
    (Column::Description, &["description", "contents", "details"]),
    (Column::ClearedDaysAgo, &["cleared_days_ago"]),
    (Column::Ac, &["ac", "armour_class", "armor_class"]),
    (Column::Morale, &["morale", "ml"]),
];

/// Headings that number the rooms when they come first, and count the monsters when they come later.
const NUMBERS: [&str; 8] = ["#", "no", "nr", "num", "number", "id", "ref", "key"];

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
    match heading.to_lowercase().replace(' ', "").as_str() {
        "#" => "#".into(),
        "room#" | "area#" => "room_no".into(),
        _ => crate::kinds::creature::creature_id(heading),
    }
}

impl<'a> Header<'a> {
    /// `rows` are those below it, which show whether a "room" column holds labels or names.
    pub fn of(row: &'a Row, rows: &[Row]) -> Self {
        let headings: Vec<String> = row.cells.iter().map(|cell| normal(cell)).collect();
        let place = |name: &&str| headings.iter().position(|heading| heading == name);
        let places = HEADINGS.iter().filter_map(|(column, names)| {
            names.iter().find_map(place).map(|place| (*column, place))
        });
        let mut places = BTreeMap::from_iter(places);
        let (room, monster) =
            (places.get(&Column::Room).copied(), places.get(&Column::Monster).copied());
        let numbers =
            NUMBERS.iter().chain(&["room_no", "room_number", "room_id"]).filter_map(place);
        let holds_names = |place: usize| {
            let cells = rows.iter().map(|row| row.cell(place)).filter(|cell| !cell.is_empty());
            let is_name = |cell: &&str| {
                cell.len() > 2 && !cell.contains(|letter: char| letter.is_ascii_digit())
            };
            2 * cells.clone().filter(is_name).count() > cells.count()
        };
        for number in numbers.filter(|&number| Some(number) != room) {
            let is_first = room.or(monster).is_none_or(|other| number < other)
                || headings[number].starts_with("room");
            if is_first
                && room.is_none_or(holds_names)
                && places.get(&Column::Room) == room.as_ref()
            {
                places.retain(|_, place| *place != number);
                places.insert(Column::Room, number);
                room.into_iter().for_each(|room| _ = places.entry(Column::Name).or_insert(room));
            } else if !is_first
                && monster.is_some()
                && NUMBERS[..5].contains(&headings[number].as_str())
            {
                places.entry(Column::Count).or_insert(number);
            }
        }
        Self { row, places }
    }

    pub fn has(&self, column: Column) -> bool {
        self.places.contains_key(&column)
    }

    pub fn is_key(&self) -> bool {
        self.has(Column::Room) && self.has(Column::Monster)
    }

    /// Whether it is a key whose monsters, if it has any, are in its descriptions.
    pub fn is_loose_key(&self) -> bool {
        let told = [Column::Description, Column::Notes, Column::Treasure, Column::Exits];
        self.has(Column::Room) && told.into_iter().any(|column| self.has(column))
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
        self.places
            .get(&column)
            .map_or("", |&place| crate::base::tabular::unguarded(row.cell(place)))
    }

    /// The places and headings of the columns that have no meaning here.
    pub fn others(&self) -> impl Iterator<Item = (usize, &'a str)> {
        let headings = self.row.cells.iter().map(String::as_str).enumerate();
        headings.filter(|(place, _)| !self.places.values().any(|known| known == place))
    }
}
