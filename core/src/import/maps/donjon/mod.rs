//! Reads the JSON of donjon's Random Dungeon Generator. One of its cells is ten feet, and so two
//! by two of ours.

mod contents;

use super::plan::{Plan, places};
use crate::base::error::within;
use crate::base::reading::Scalar;
use crate::base::{Cell, Error, Rect, Result, Tile};
use crate::import::draft::{Draft, paragraph, title};
use crate::model::site::{EntranceKind, Lock, Material, RoomId, Walls};
use contents::{Contents, Feature};
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;

#[derive(Deserialize)]
pub(super) struct Dungeon {
    cells: Vec<Vec<u32>>,
    cell_bit: Bits,
    #[serde(default)]
    rooms: Vec<Option<Room>>,
    #[serde(default)]
    settings: Settings,
    #[serde(default)]
    egress: Vec<Place>,
    #[serde(default)]
    details: BTreeMap<String, Value>,
    #[serde(default)]
    corridor_features: BTreeMap<String, Feature>,
    #[serde(default)]
    wandering_monsters: BTreeMap<String, String>,
}

/// What each bit of a cell means.
#[derive(Deserialize)]
struct Bits {
    room: u32,
    room_id: u32,
    corridor: u32,
    #[serde(flatten)]
    others: BTreeMap<String, u32>,
}

#[derive(Default, Deserialize)]
struct Settings {
    name: Option<String>,
    bleed: Option<Scalar>,
}

#[derive(Deserialize)]
struct Room {
    id: Scalar,
    #[serde(default)]
    doors: BTreeMap<String, Vec<Doorway>>,
    contents: Option<Contents>,
}

#[derive(Clone, Copy, Deserialize)]
struct Place {
    row: i16,
    col: i16,
}

#[derive(Deserialize)]
struct Doorway {
    row: i16,
    col: i16,
    desc: Option<String>,
    secret: Option<String>,
    trap: Option<String>,
}

impl Bits {
    fn has(&self, cell: u32, names: &[&str]) -> bool {
        names.iter().filter_map(|&name| self.others.get(name)).any(|bit| cell & bit != 0)
    }

    fn zone(&self, cell: u32) -> Option<u32> {
        let id = (cell & self.room_id).checked_shr(self.room_id.trailing_zeros())?;
        (cell & self.room != 0).then_some(id & 0xffff)
    }

    fn is_door(&self, cell: u32) -> bool {
        self.has(cell, &["door", "locked", "trapped", "secret", "portcullis"])
    }

    fn is_open(&self, cell: u32) -> bool {
        cell & (self.room | self.corridor) != 0
            || self.is_door(cell)
            || self.has(cell, &["arch", "stair_up", "stair_down"])
    }
}

/// Our four cells for one of donjon's.
fn block(x: i32, y: i32) -> Rect {
    Rect { x: 2 * x, y: 2 * y, width: 2, height: 2 }
}

struct Reader<'d> {
    dungeon: &'d Dungeon,
    plan: Plan,
    /// The border of cells that the file's rows and columns do not count.
    bleed: i32,
    /// The names of the landings that hold stairs, by zone.
    landings: BTreeMap<u32, &'static str>,
}

pub(super) fn read(dungeon: &Dungeon, draft: &mut Draft) -> Result<()> {
    let width = dungeon.cells.first().map_or(0, Vec::len);
    if let Some(row) = dungeon.cells.iter().position(|row| row.len() != width) {
        return Err(Error::table(format!(
            "cells[{row}] has {} cells, but the first row has {width}",
            dungeon.cells[row].len()
        )));
    }
    let bleed = dungeon.settings.bleed.as_ref().map_or(Ok(0), |bleed| bleed.0.parse::<u8>());
    let bleed =
        bleed.map_err(|_| Error::table("settings.bleed must be a whole number from 0 to 255"))?;
    within(
        "the number of rooms and ways out",
        dungeon.rooms.len() + dungeon.egress.len(),
        0..=2_000,
    )?;
    let plan = Plan::new(2 * width as i64, 2 * dungeon.cells.len() as i64)?;
    let mut reader = Reader { dungeon, plan, bleed: bleed.into(), landings: BTreeMap::new() };
    let name = title("settings.name", dungeon.settings.name.as_deref().unwrap_or_default())?;
    draft.site.name = if name.is_empty() { draft.site.name.clone() } else { name };
    draft.assume(
        None,
        "each ten-foot cell became four five-foot ones, and each door is five feet wide",
    );
    reader.mark_cells();
    let gates = reader.mark_egress();
    reader.add_rooms(draft)?;
    reader.plan.finish(draft, Walls::Worked)?;
    for way in
        draft.site.entrances.iter_mut().filter(|way| way.at.is_some_and(|at| gates.contains(&at)))
    {
        way.kind = EntranceKind::Gate;
    }
    reader.fit_doors(draft)?;
    contents::add(&reader, draft)
}

impl Reader<'_> {
    fn bits(&self, x: i32, y: i32) -> u32 {
        self.dungeon.cells.get(y as usize).and_then(|row| row.get(x as usize)).copied().unwrap_or(0)
    }

    fn block(&self, Place { row, col }: Place) -> Rect {
        block(i32::from(col) + self.bleed, i32::from(row) + self.bleed)
    }

    fn mark_cells(&mut self) {
        let (bits, area) = (&self.dungeon.cell_bit, self.plan.area());
        let all = || Rect { width: area.width / 2, height: area.height / 2, ..area }.cells();
        for Cell { x, y } in all() {
            let value = self.bits(x, y);
            for cell in block(x, y).cells().filter(|_| bits.is_open(value)) {
                self.plan.tiles.set(cell, Tile::Floor);
                self.plan.zones.set(cell, bits.zone(value));
            }
        }
        for Cell { x, y } in all() {
            let value = self.bits(x, y);
            if bits.is_door(value) {
                self.mark_door(
                    x,
                    y,
                    if bits.has(value, &["secret"]) { Tile::SecretDoor } else { Tile::Door },
                );
            } else if bits.has(value, &["stair_up"]) {
                self.mark_stairs(block(x, y), Tile::Up, "Stairs up");
            } else if bits.has(value, &["stair_down"]) {
                self.mark_stairs(block(x, y), Tile::Down, "Stairs down");
            }
        }
    }

    /// The door is one cell against its room's wall, with rock at its side.
    fn mark_door(&mut self, x: i32, y: i32, tile: Tile) {
        let bits = &self.dungeon.cell_bit;
        let is_upright = bits.is_open(self.bits(x, y - 1)) && bits.is_open(self.bits(x, y + 1));
        let (dx, dy) = if is_upright { (0, 1) } else { (1, 0) };
        let is_far = bits.zone(self.bits(x - dx, y - dy)).is_none()
            && bits.zone(self.bits(x + dx, y + dy)).is_some();
        let at = Cell::new(2 * x, 2 * y).shifted(dx * i32::from(is_far), dy * i32::from(is_far));
        block(x, y).cells().for_each(|cell| self.plan.zones.set(cell, None));
        self.plan.tiles.set(at, tile);
        self.plan.tiles.set(at.shifted(dy, dx), Tile::Rock);
    }

    /// Stairs must be in a room, so the end of a corridor becomes a landing. Gives their cell.
    fn mark_stairs(&mut self, block: Rect, tile: Tile, name: &'static str) -> Option<Cell> {
        let walls = |cell: &Cell| {
            cell.neighbours().into_iter().filter(|&by| !self.plan.is_open(by)).count()
        };
        let at = block
            .cells()
            .filter(|&cell| self.plan.tiles.get(cell) == Tile::Floor)
            .max_by_key(walls)?;
        self.plan.tiles.set(at, tile);
        if self.plan.zones.get(at).is_none() {
            let zone = (1 << 16) + self.landings.len() as u32;
            self.landings.insert(zone, name);
            block.cells().for_each(|cell| self.plan.zones.set(cell, Some(zone)));
        }
        Some(at)
    }

    fn mark_egress(&mut self) -> Vec<Cell> {
        let blocks = Vec::from_iter(self.dungeon.egress.iter().map(|&place| self.block(place)));
        blocks
            .into_iter()
            .filter_map(|block| self.mark_stairs(block, Tile::Up, "Entrance"))
            .collect()
    }

    fn add_rooms(&mut self, draft: &mut Draft) -> Result<()> {
        let (mut rooms, mut last) = (self.plan.settle(), None);
        rooms.sort_by_key(|&(zone, _)| zone);
        let (own, others): (Vec<_>, Vec<_>) = rooms.iter().partition(|(zone, _)| {
            !self.landings.contains_key(zone) && last.replace(*zone) != Some(*zone)
        });
        for (zone, cells) in own {
            self.plan.add_room(draft, &zone.to_string(), cells)?;
        }
        for (zone, cells) in others {
            let id = self.plan.add_room(draft, &Plan::next_label(draft), cells)?;
            draft.site[id].name = self.landings.get(zone).copied().unwrap_or_default().into();
            draft.assume(
                Some(id),
                "it has no number in the file, so it was numbered after the others",
            );
        }
        Ok(())
    }

    fn room(&self, draft: &Draft, room: &Room) -> Result<RoomId> {
        let fault = || {
            Error::table(format!(
                "rooms: {} is in none of the cells",
                crate::base::error::quoted(&room.id.0)
            ))
        };
        draft.find(&room.id.0).ok_or_else(fault)
    }

    fn fit_doors(&self, draft: &mut Draft) -> Result<()> {
        let (doors, bits) = (Plan::doors_by_cell(draft), &self.dungeon.cell_bit);
        for door in &mut draft.site.doors {
            let value = self.bits(door.at.x / 2, door.at.y / 2);
            door.lock = if bits.has(value, &["locked"]) { Lock::Locked } else { Lock::Unlocked };
            if bits.has(value, &["portcullis"]) {
                (door.material, door.text) = (Material::Metal, "It is a portcullis.".into());
            }
        }
        let mut lost = Vec::new();
        for doorway in
            self.dungeon.rooms.iter().flatten().flat_map(|room| room.doors.values().flatten())
        {
            let block = self.block(Place { row: doorway.row, col: doorway.col });
            let Some(&place) = block.cells().find_map(|cell| doors.get(&cell)) else {
                lost.extend(
                    doorway.trap.as_ref().or(doorway.secret.as_ref()).map(|_| block.centre()),
                );
                continue;
            };
            let (door, said) =
                (&mut draft.site.doors[place], doorway.desc.as_deref().unwrap_or_default());
            let has = |word: &str| said.split(' ').any(|one| one == word);
            let materials = [
                ("Iron", Material::Metal),
                ("Stone", Material::Stone),
                ("Wooden", Material::HeavyWood),
            ];
            door.material = materials
                .into_iter()
                .find(|(word, _)| has(word))
                .map_or(door.material, |(_, material)| material);
            door.lock = if has("Locked") { Lock::Locked } else { door.lock };
            let trap = doorway.trap.as_ref().map(|trap| format!("Trap: {trap}"));
            let told = [doorway.desc.clone(), doorway.secret.clone(), trap].into_iter().flatten();
            let told = Vec::from_iter(told.map(|text| contents::sentence(&text))).join(" ");
            if !told.is_empty() {
                door.text = paragraph("a door", &told)?;
            }
            if doorway.trap.is_some() {
                draft.assume(
                    None,
                    "traps on doors are kept as text, and \"enter\" will not spring them",
                );
            }
        }
        if !lost.is_empty() {
            draft.assume(
                None,
                format!(
                    "the cells show no door at {}, so what is said of it was left out",
                    places(&lost)
                ),
            );
        }
        Ok(())
    }
}
