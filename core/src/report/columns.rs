//! A site's records as flat columns.

use crate::base::Cell;
use crate::base::time::DAY;
use crate::base::writing::to_value;
use crate::model::site::{Content, Door, Room};
use crate::model::{Event, Site};
use serde::Serialize;
use serde_json::Value;
use std::collections::BTreeMap;

named_enum! {
    /// The records that a site can give as columns.
    pub enum ColumnsOf {
        /// Its rooms, with what each holds in all.
        Rooms = "rooms",
        /// Its doors.
        Doors = "doors",
        /// The entries of its rooms.
        Contents = "contents",
        /// Each living creature.
        Members = "members",
        /// What has happened in it.
        History = "history",
    }
}

/// Columns of plain values in the making, with one row for each `R`.
struct Frame<R> {
    rows: Vec<R>,
    columns: BTreeMap<String, Vec<Value>>,
}

impl<R: Copy> Frame<R> {
    fn of(rows: impl IntoIterator<Item = R>) -> Self {
        Self { rows: rows.into_iter().collect(), columns: BTreeMap::new() }
    }

    fn with<V: Serialize>(mut self, name: &str, read: impl Fn(R) -> V) -> Self {
        let values = self.rows.iter().map(|&row| to_value(&read(row)));
        self.columns.insert(name.into(), values.collect());
        self
    }

    fn in_room<'s>(self, room: impl Fn(R) -> Option<&'s Room>) -> Self {
        self.with("room", |row| Some(room(row)?.id)).with("level", |row| Some(room(row)?.level))
    }

    fn at(self, cell: impl Fn(R) -> Option<Cell>) -> Self {
        self.with("x", |row| Some(cell(row)?.x)).with("y", |row| Some(cell(row)?.y))
    }
}

impl Site {
    /// Some of its records, as a list of plain values for each column.
    pub fn columns(&self, table: ColumnsOf) -> BTreeMap<String, Vec<Value>> {
        match table {
            ColumnsOf::Rooms => self.room_columns().columns,
            ColumnsOf::Doors => self.door_columns().columns,
            ColumnsOf::Contents => self.content_columns().columns,
            ColumnsOf::Members => self.member_columns().columns,
            ColumnsOf::History => self.history_columns().columns,
        }
    }

    fn room_columns(&self) -> Frame<&Room> {
        let totals = |room: &Room| self.totals_of(&room.contents);
        Frame::of(&self.rooms)
            .in_room(Some)
            .at(|room| room.at)
            .with("id", |room| room.id)
            .with("label", |room| &room.label)
            .with("name", |room| &room.name)
            .with("kind", |room| room.kind)
            .with("shape", |room| room.shape)
            .with("cells", |room| Some(self.level(room.level)?.room_cells(room).len()))
            .with("entered", |room| room.entered)
            .with("monsters", |room| totals(room).monsters)
            .with("hit_dice", |room| totals(room).hit_dice)
            .with("loose_cp", |room| totals(room).loose_cp)
            .with("embedded_cp", |room| totals(room).embedded_cp)
            .with("text", |room| &room.text)
    }

    fn door_columns(&self) -> Frame<&Door> {
        Frame::of(&self.doors)
            .in_room(|door| self.room(door.room))
            .at(|door| Some(door.at))
            .with("id", |door| door.id)
            .with("side", |door| door.side)
            .with("material", |door| door.material)
            .with("lock", |door| door.lock)
            .with("state", |door| door.state)
            .with("key", |door| door.key)
            .with("secret", |door| door.secret)
            .with("found", |door| door.found)
    }

    fn content_columns(&self) -> Frame<(&Room, &Content)> {
        Frame::of(self.contents())
            .in_room(|(room, _)| Some(room))
            .at(|(_, it)| it.cells.first().copied())
            .with("id", |(_, it)| it.id)
            .with("kind", |(_, it)| it.category())
            .with("row", |(_, it)| &it.row)
            .with("origin", |(_, it)| it.origin)
            .with("creature", |(_, it)| it.creature())
            .with("name", |(_, it)| it.name())
            .with("count", |(_, it)| it.count())
            .with("hit_dice", |(_, it)| self.totals_of([it]).hit_dice)
            .with("value_cp", |(_, it)| it.value_cp())
            .with("dig_turns", |(_, it)| it.dig_turns)
            .with("text", |(_, it)| &it.text)
    }

    fn member_columns(&self) -> Frame<(&Room, &Content, usize)> {
        let members = self
            .contents()
            .flat_map(|(room, it)| (0..it.members().len()).map(move |place| (room, it, place)));
        Frame::of(members)
            .in_room(|(room, ..)| Some(room))
            .at(|(_, it, place)| it.cells.get(place).copied())
            .with("id", |(_, it, place)| it.members()[place])
            .with("content", |(_, it, _)| it.id)
            .with("creature", |(_, it, _)| it.creature())
            .with("name", |(_, it, place)| it.name().filter(|_| place == 0))
            .with("hp", |(_, it, place)| it.hp()[place])
            .with("hit_dice", |(_, it, _)| self.kind_of(it).map(|kind| kind.hd.whole()))
    }

    fn history_columns(&self) -> Frame<&Event> {
        Frame::of(&self.history)
            .in_room(|event| self.room(event.room?))
            .with("seconds", |event| event.seconds)
            .with("day", |event| Some(event.seconds? / DAY))
            .with("kind", |event| event.kind.name())
            .with("content", |event| event.content)
            .with("creature", |event| event.details().remove("creature"))
            .with("count", |event| event.details().remove("count"))
            .with("text", |event| &event.text)
    }
}
