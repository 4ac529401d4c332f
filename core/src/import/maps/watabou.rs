//! Reads the JSON of Watabou's One Page Dungeon. One of its cells is one of ours.

use super::plan::{Plan, is_stairs, places};
use crate::base::error::{quoted, within};
use crate::base::reading::Scalar;
use crate::base::{Cell, Rect, Result, Side, Tile};
use crate::import::draft::{Draft, paragraph, title};
use crate::kinds::{RoomShape, Symbol};
use crate::model::site::{Footprint, Lock, Material, Walls};
use serde::Deserialize;
use serde_json::Number;
use std::collections::{BTreeMap, BTreeSet};

/// The rock that is added all round, to hold the walls.
const MARGIN: i32 = 2;
const MAX_ITEMS: usize = 20_000;
/// The most cells that all the rectangles may cover, counting overlaps.
const MAX_COVERED: i64 = 1 << 20;

#[derive(Deserialize)]
pub(super) struct Dungeon {
    #[serde(default)]
    title: String,
    #[serde(default)]
    story: String,
    rects: Vec<Space>,
    #[serde(default)]
    doors: Vec<Doorway>,
    #[serde(default)]
    notes: Vec<Note>,
    #[serde(default)]
    columns: Vec<Point>,
    #[serde(default)]
    water: Vec<Point>,
}

/// A room, a corridor or a doorway.
#[derive(Deserialize)]
struct Space {
    x: i16,
    y: i16,
    w: i16,
    h: i16,
    #[serde(default)]
    rotunda: bool,
}

#[derive(Deserialize)]
struct Doorway {
    x: i16,
    y: i16,
    #[serde(rename = "type", default)]
    sort: u32,
}

#[derive(Deserialize)]
struct Note {
    text: String,
    #[serde(rename = "ref")]
    label: Scalar,
    pos: Point,
}

/// A place that may lie between cells, such as the middle of a room.
#[derive(Deserialize)]
struct Point {
    x: Number,
    y: Number,
}

/// What each `type` of doorway is, from 0.
#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Opening,
    Door,
    Arch,
    WayOut,
    Portcullis,
    DoubleDoor,
    Secret,
    SteelDoor,
    StairsDown,
    Steps,
}

impl Doorway {
    fn sort(&self) -> Option<Sort> {
        use Sort::*;
        let sorts = [
            Opening, Door, Arch, WayOut, Portcullis, DoubleDoor, Secret, SteelDoor, StairsDown,
            Steps,
        ];
        sorts.get(self.sort as usize).copied()
    }
}

/// The cell that a number falls in, by its digits, since no float may shape a result.
fn floor(number: &Number) -> i32 {
    let text = number.to_string();
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let is_below = whole.starts_with('-') && fraction.contains(|digit| digit != '0');
    i32::from(whole.parse::<i16>().unwrap_or(i16::MAX)) - i32::from(is_below)
}

struct Reader<'d> {
    dungeon: &'d Dungeon,
    plan: Plan,
    /// What is added to the file's places to give ours.
    shift: Cell,
}

pub(super) fn read(dungeon: &Dungeon, draft: &mut Draft) -> Result<()> {
    let name = title("title", &dungeon.title)?;
    draft.site.name = if name.is_empty() { draft.site.name.clone() } else { name };
    draft.site.description = paragraph("story", &dungeon.story)?;
    let mut reader = Reader::new(dungeon)?;
    let notes = reader.mark_spaces(draft)?;
    let round = reader.round_off();
    reader.mark_doorways(draft, &round);
    for cell in dungeon.water.iter().map(|point| reader.cell(point)).collect::<Vec<_>>() {
        if reader.plan.tiles.get(cell) == Tile::Floor {
            reader.plan.tiles.set(cell, Tile::Water);
        }
    }
    reader.add_rooms(draft, &notes, &round)?;
    reader.plan.finish(draft, Walls::Worked)?;
    reader.fit_doors(draft);
    reader.add_columns(draft);
    Ok(())
}

impl<'d> Reader<'d> {
    fn new(dungeon: &'d Dungeon) -> Result<Self> {
        let Dungeon { rects, doors, notes, columns, water, .. } = dungeon;
        within("the number of rects", rects.len(), 1..=MAX_ITEMS)?;
        within(
            "the number of doors, notes and columns",
            doors.len() + notes.len() + columns.len(),
            0..=MAX_ITEMS,
        )?;
        within("the number of cells of water", water.len(), 0..=10 * MAX_ITEMS)?;
        for (index, space) in rects.iter().enumerate() {
            within(
                &format!("rects[{index}]: the shorter side"),
                space.w.min(space.h),
                1..=i16::MAX,
            )?;
        }
        let covered = rects.iter().map(|space| i64::from(space.w) * i64::from(space.h));
        within("the cells in all rects", covered.sum(), 1..=MAX_COVERED)?;
        let corners = rects.iter().flat_map(|space| {
            let corner = Cell::new(space.x.into(), space.y.into());
            [corner, corner.shifted(i32::from(space.w) - 1, i32::from(space.h) - 1)]
        });
        let all = Rect::around(corners);
        let plan = Plan::new((all.width + 2 * MARGIN).into(), (all.height + 2 * MARGIN).into())?;
        Ok(Self { dungeon, plan, shift: Cell::new(MARGIN - all.x, MARGIN - all.y) })
    }

    fn cell(&self, point: &Point) -> Cell {
        self.shift.shifted(floor(&point.x), floor(&point.y))
    }

    fn at(&self, doorway: &Doorway) -> Cell {
        self.shift.shifted(doorway.x.into(), doorway.y.into())
    }

    fn rect(&self, space: &Space) -> Rect {
        let Cell { x, y } = self.shift.shifted(space.x.into(), space.y.into());
        Rect { x, y, width: space.w.into(), height: space.h.into() }
    }

    /// A space's zone is its place in the list. It is a room if it is wide or has a note.
    fn mark_spaces(&mut self, draft: &mut Draft) -> Result<BTreeMap<u32, Vec<&'d Note>>> {
        let (dungeon, mut notes) = (self.dungeon, BTreeMap::<u32, Vec<&Note>>::new());
        for (space, zone) in dungeon.rects.iter().zip(0..) {
            for cell in self.rect(space).cells() {
                self.plan.tiles.set(cell, Tile::Floor);
                self.plan.zones.set(cell, self.plan.zones.get(cell).or(Some(zone)));
            }
        }
        for note in &dungeon.notes {
            match self.plan.zones.get(self.cell(&note.pos)) {
                Some(zone) => notes.entry(zone).or_default().push(note),
                None => self.keep_apart(note, draft)?,
            }
        }
        let is_room = |zone: &u32| {
            let space = &dungeon.rects[*zone as usize];
            space.w.min(space.h) > 1 || notes.contains_key(zone)
        };
        for cell in self.plan.area().cells() {
            self.plan.zones.set(cell, self.plan.zones.get(cell).filter(is_room));
        }
        Ok(notes)
    }

    fn keep_apart(&self, note: &Note, draft: &mut Draft) -> Result<()> {
        let label = title("ref", &note.label.0)?;
        draft.assume(
            None,
            format!("note {} is in no room, so it was added to the story", quoted(&label)),
        );
        let story = format!("{} {label}: {}", draft.site.description, note.text);
        draft.site.description = paragraph("story", &story)?;
        Ok(())
    }

    /// Cuts the corners off each round room, unless that would cut off a doorway. Gives their zones.
    fn round_off(&mut self) -> BTreeMap<u32, Rect> {
        let mut round = BTreeMap::new();
        for (space, zone) in self.dungeon.rects.iter().zip(0..).filter(|(space, _)| space.rotunda) {
            let bounds = self.rect(space);
            let footprint = Footprint { shape: RoomShape::Round, bounds, facing: Side::North };
            let corners = Vec::from_iter(bounds.cells().filter(|&cell| !footprint.covers(cell)));
            let is_way = |by: Cell| !bounds.contains(by) && self.plan.is_open(by);
            if !corners.iter().flat_map(|cell| cell.neighbours()).any(is_way) {
                for &cell in &corners {
                    self.plan.tiles.set(cell, Tile::Rock);
                    self.plan.zones.set(cell, None);
                }
                round.insert(zone, bounds);
            }
        }
        round
    }

    fn mark_doorways(&mut self, draft: &mut Draft, round: &BTreeMap<u32, Rect>) {
        let mut odd = Vec::new();
        for doorway in &self.dungeon.doors {
            let mut at = self.at(doorway);
            let tile = match doorway.sort().filter(|_| self.plan.is_open(at)) {
                Some(Sort::Opening | Sort::Arch) => continue,
                Some(Sort::Steps) => {
                    draft.site.add_feature(Symbol::Stairs, 1, vec![at], false);
                    continue;
                }
                Some(Sort::WayOut) => Tile::Up,
                Some(Sort::StairsDown) => Tile::Down,
                Some(Sort::Secret) => Tile::SecretDoor,
                Some(_) => Tile::Door,
                None => {
                    odd.push(at);
                    continue;
                }
            };
            // Stairs are part of their room, and would spoil a round one, so they start just inside it.
            let is_round =
                |by: &Cell| self.plan.zones.get(*by).is_some_and(|zone| round.contains_key(&zone));
            if let Some(inside) =
                at.neighbours().into_iter().find(is_round).filter(|_| is_stairs(tile))
            {
                draft.site.add_feature(Symbol::Stairs, 1, vec![at], false);
                at = inside;
            }
            self.plan.tiles.set(at, tile);
        }
        if !odd.is_empty() {
            draft.assume(
                None,
                format!(
                    "a door is of an unknown type or in solid rock, so there is none at {}",
                    places(&odd)
                ),
            );
        }
    }

    /// The rooms with notes keep their numbers, and the others are numbered on from there.
    fn add_rooms(
        &mut self,
        draft: &mut Draft,
        notes: &BTreeMap<u32, Vec<&Note>>,
        round: &BTreeMap<u32, Rect>,
    ) -> Result<()> {
        let mut rooms = self.plan.settle();
        let label = |zone: &u32| notes.get(zone).map(|notes| notes[0].label.0.trim());
        rooms.sort_by_key(|(zone, _)| {
            (label(zone).map_or(usize::MAX, str::len), label(zone), *zone)
        });
        let mut unplaced = BTreeSet::from_iter(notes.keys());
        for (zone, cells) in &rooms {
            let own = notes.get(zone).filter(|_| unplaced.remove(zone));
            let free = own
                .and(label(zone))
                .filter(|label| !label.is_empty() && draft.find(label).is_none());
            let id = self.plan.add_room(
                draft,
                &free.map_or_else(|| Plan::next_label(draft), String::from),
                cells,
            )?;
            let told = own.into_iter().flatten().enumerate().map(|(index, note)| {
                match index > 0 || free.is_none() {
                    true => format!("{}: {}", note.label.0, note.text),
                    false => note.text.clone(),
                }
            });
            let room = &mut draft.site[id];
            room.text = paragraph("a note", &Vec::from_iter(told).join(" "))?;
            room.shape = round
                .get(zone)
                .filter(|&&bounds| room.bounds == Some(bounds))
                .map(|_| RoomShape::Round);
            if cells.len() == 1 && is_stairs(self.plan.tiles.get(cells[0])) {
                room.name = "Stairs".into();
            }
        }
        if rooms.len() > notes.len() && !notes.is_empty() {
            draft.assume(None, "rooms with no note have no number in the file, so they were numbered after the others");
        }
        unplaced
            .into_iter()
            .flat_map(|zone| &notes[zone])
            .try_for_each(|note| self.keep_apart(note, draft))
    }

    fn fit_doors(&self, draft: &mut Draft) {
        let places = Plan::doors_by_cell(draft);
        let says = |text: &str, word: &str| {
            text.split(|letter: char| !letter.is_alphabetic()).any(|one| one == word)
        };
        let key_room =
            draft.site.rooms.iter().find(|room| says(&room.text, "key")).map(|room| room.id);
        for doorway in &self.dungeon.doors {
            let Some(&place) = places.get(&self.at(doorway)) else { continue };
            let rooms =
                self.at(doorway).neighbours().into_iter().filter_map(|by| self.plan.owners.get(by));
            let has_keyhole =
                rooms.into_iter().any(|room| draft.site[room].text.contains("keyhole"));
            let door = &mut draft.site.doors[place];
            match doorway.sort() {
                Some(Sort::Portcullis) => {
                    (door.material, door.text) = (Material::Metal, "It is a portcullis.".into())
                }
                Some(Sort::SteelDoor) => door.material = Material::Metal,
                Some(Sort::DoubleDoor) => {
                    door.text = "It is a double door.".into();
                    if has_keyhole {
                        (door.lock, door.key_room) = (Lock::Locked, key_room);
                    }
                }
                _ => {}
            }
        }
    }

    /// A column stands where four cells meet, so it goes in the one nearest the room's middle, and
    /// bars no one from it.
    fn add_columns(&self, draft: &mut Draft) {
        let mut taken = BTreeSet::new();
        for corner in self.dungeon.columns.iter().map(|point| self.cell(point)) {
            let around =
                [(0, 0), (-1, 0), (0, -1), (-1, -1)].map(|(dx, dy)| corner.shifted(dx, dy));
            let rank = |cell: Cell| {
                let bounds = draft.site[self.plan.owners.get(cell)?].bounds?;
                let off =
                    |place: i32, start: i32, length: i32| (2 * (place - start) + 1 - length).abs();
                let (across, down) =
                    (off(cell.x, bounds.x, bounds.width), off(cell.y, bounds.y, bounds.height));
                Some((taken.contains(&cell), across + down, cell))
            };
            if let Some((false, _, cell)) = around.into_iter().filter_map(rank).min() {
                taken.insert(cell);
                draft.site.add_feature(Symbol::Pillar, 1, vec![cell], false);
            }
        }
    }
}
