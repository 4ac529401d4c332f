//! Maps for the Tiled editor and the engines that read its JSON.

use super::{json_file, mapped_levels};
use crate::picture::{self, Painter};
use crate::raster::{Raster, area};
use crate::{File, RenderOptions, draw};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use underdelve::site::{Category, Content, Door, Level, Room};
use underdelve::{Cell, Result, Side, Site, Tile};

const CELL_SIZE: u32 = 32;
const COLUMNS: usize = 8;
/// These have the same ids in every export. The site's own features follow them.
const FIXED_TILES: [&str; 16] = [
    "rock",
    "floor",
    "passage",
    "water",
    "up",
    "down",
    "door",
    "secret_door",
    "locked_door",
    "barred_door",
    "monster",
    "treasure",
    "trap",
    "corpse",
    "open_door",
    "broken_door",
];
/// The bits of a tile's id that turn it a quarter clockwise.
const QUARTER_TURN: u32 = 0xa000_0000;

pub fn files(
    site: &Site,
    options: &RenderOptions,
    stem: &str,
    name: impl Fn(&Level) -> String,
    painter: Painter,
) -> Result<Vec<File>> {
    let features: BTreeSet<&str> =
        site.features.iter().map(|feature| feature.kind.name()).collect();
    let tiles = Tileset {
        names: FIXED_TILES.into_iter().chain(features).collect(),
        size: options.cell_size.unwrap_or(CELL_SIZE),
        image: format!("{stem}-tiles.png"),
    };
    let levels = mapped_levels(site, options)?.into_iter();
    let mut files: Vec<_> =
        levels.map(|level| json_file(name(level), &map(site, level, &tiles))).collect();
    let sheet = draw::tileset(&tiles.names, COLUMNS, options.style);
    files.push(File {
        bytes: picture::paint(&sheet, Some(tiles.size), painter)?,
        name: tiles.image,
    });
    Ok(files)
}

struct Tileset<'a> {
    names: Vec<&'a str>,
    size: u32,
    image: String,
}

impl Tileset<'_> {
    /// Ids count from 1, and 0 is no tile.
    fn id(&self, name: &str) -> u32 {
        self.names.iter().position(|&other| other == name).map_or(0, |index| index as u32 + 1)
    }

    fn json(&self) -> Value {
        let (size, rows) = (self.size as usize, self.names.len().div_ceil(COLUMNS));
        let tiles = self.names.iter().enumerate().map(|(id, name)| json!({"id": id, "type": name}));
        json!({
            "firstgid": 1, "name": "underdelve", "image": self.image, "margin": 0, "spacing": 0,
            "imagewidth": COLUMNS * size, "imageheight": rows * size,
            "tilewidth": size, "tileheight": size, "tilecount": rows * COLUMNS, "columns": COLUMNS,
            "tiles": tiles.collect::<Value>(),
        })
    }

    /// An object that covers some cells.
    fn object(&self, kind: &str, name: &str, cells: [i32; 4], facts: Value) -> Value {
        let [x, y, width, height] = cells.map(|cells| i64::from(cells) * i64::from(self.size));
        json!({
            "type": kind, "name": name, "x": x, "y": y, "width": width, "height": height,
            "rotation": 0, "visible": true, "properties": properties(facts),
        })
    }

    /// An object that shows as a tile. Tiled places those by their lower left corner.
    fn piece(&self, tile: &str, name: &str, at: Cell, facts: Value) -> Value {
        let mut piece = self.object(tile, name, [at.x, at.y + 1, 1, 1], facts);
        piece["gid"] = self.id(tile).into();
        piece
    }
}

fn map(site: &Site, level: &Level, tiles: &Tileset) -> Value {
    let mut ground = Raster::over(level);
    area(level).cells().for_each(|cell| ground.set(cell, tiles.id(tile_name(level.tile(cell)))));
    let doors = site.doors.iter().filter(|door| door.level == level.id);
    for door in doors.clone().filter(|door| !door.secret || door.state.is_open()) {
        let turn = if matches!(door.side, Side::East | Side::West) { QUARTER_TURN } else { 0 };
        ground.set(door.at, tiles.id(draw::door_glyph(door)) | turn);
    }
    let mut features = Raster::over(level);
    for feature in site.features.iter().filter(|feature| feature.level == level.id) {
        feature.cells.iter().for_each(|&cell| features.set(cell, tiles.id(feature.kind.name())));
    }
    let rooms = site.rooms.iter().filter(|room| room.level == level.id);
    let pieces = |kinds: &[Category]| -> Vec<Value> {
        let contents =
            rooms.clone().flat_map(|room| room.contents.iter().map(move |it| (room, it)));
        let chosen = contents.filter(|(_, content)| kinds.contains(&content.category()));
        chosen.flat_map(|(room, content)| content_objects(site, room, content, tiles)).collect()
    };
    let groups = [
        ("Rooms", rooms.clone().filter_map(|room| room_object(room, tiles)).collect()),
        ("Doors", doors.map(|door| door_object(door, tiles)).collect()),
        ("Ways", way_objects(site, level, tiles)),
        ("Traps", pieces(&[Category::Trap])),
        ("Treasure", pieces(&[Category::Treasure])),
        ("Creatures", pieces(&[Category::Corpse, Category::Monster])),
    ];

    let tile_layer = |name: &str, ids: Raster<u32>| {
        let data: Value = area(level).cells().map(|cell| ids.get(cell)).collect();
        json!({"type": "tilelayer", "name": name, "width": level.width, "height": level.height, "data": data})
    };
    let mut layers = vec![tile_layer("Ground", ground), tile_layer("Features", features)];
    let mut last_object = 0;
    for (name, mut objects) in groups {
        for object in &mut objects {
            last_object += 1;
            object["id"] = last_object.into();
        }
        layers.push(json!({"type": "objectgroup", "name": name, "draworder": "topdown", "objects": objects}));
    }
    for (id, layer) in (1..).zip(&mut layers) {
        (layer["id"], layer["x"], layer["y"]) = (id.into(), 0.into(), 0.into());
        (layer["opacity"], layer["visible"]) = (1.into(), true.into());
    }
    json!({
        "type": "map", "version": "1.10", "tiledversion": "1.10.2", "infinite": false,
        "orientation": "orthogonal", "renderorder": "right-down",
        "width": level.width, "height": level.height, "tilewidth": tiles.size, "tileheight": tiles.size,
        "nextlayerid": layers.len() + 1, "nextobjectid": last_object + 1,
        "properties": properties(json!({"site": site.name, "seed": site.seed, "level": level.id, "name": level.name})),
        "tilesets": [tiles.json()], "layers": layers,
    })
}

fn tile_name(tile: Tile) -> &'static str {
    match tile {
        Tile::Floor => "floor",
        Tile::Passage => "passage",
        Tile::Water => "water",
        Tile::Up => "up",
        Tile::Down => "down",
        Tile::Door => "door",
        Tile::SecretDoor => "secret_door",
        _ => "rock",
    }
}

/// Tiled's typed list, without the facts that are absent.
fn properties(facts: Value) -> Value {
    let facts = facts.as_object().into_iter().flatten();
    let typed = facts.filter_map(|(name, value)| {
        let kind = match value {
            Value::Bool(_) => "bool",
            // Tiled's integers have 32 bits.
            Value::Number(number)
                if number.as_i64().is_some_and(|it| i32::try_from(it).is_ok()) =>
            {
                "int"
            }
            Value::Number(_) => "float",
            Value::String(text) if !text.is_empty() => "string",
            _ => return None,
        };
        Some(json!({"name": name, "type": kind, "value": value}))
    });
    typed.collect()
}

fn room_object(room: &Room, tiles: &Tileset) -> Option<Value> {
    let (bounds, name) = (room.bounds?, super::journal::room_title(&room.label, &room.name));
    let facts = json!({
        "room": room.id, "label": room.label, "kind": room.kind, "text": room.text, "note": room.note,
    });
    Some(tiles.object("room", &name, [bounds.x, bounds.y, bounds.width, bounds.height], facts))
}

fn door_object(door: &Door, tiles: &Tileset) -> Value {
    let facts = json!({
        "door": door.id, "room": door.room, "side": door.side, "material": door.material,
        "lock": door.lock, "dc": door.dc, "key_room": door.key_room, "secret": door.secret,
        "found": door.found, "state": door.state, "key": door.key, "text": door.text,
    });
    tiles.object("door", "", [door.at.x, door.at.y, 1, 1], facts)
}

/// The entrances, and the ways that lead from this level to others.
fn way_objects(site: &Site, level: &Level, tiles: &Tileset) -> Vec<Value> {
    let mut ways = Vec::new();
    let mut add =
        |kind, at: Cell, facts| ways.push(tiles.object(kind, "", [at.x, at.y, 1, 1], facts));
    for way in site.entrances.iter().filter(|way| site[way.room].level == level.id) {
        let Some(at) = way.at else { continue };
        add("entrance", at, json!({"kind": way.kind, "room": way.room, "blocked": way.blocked}));
    }
    for link in site.links.iter().filter(|link| link.kind.is_vertical()) {
        let back = link.kind.is_walkable().then_some((link.to, link.from));
        for (here, there) in [(link.from, link.to)].into_iter().chain(back) {
            let (Some(at), Some(to)) = (link.cell_at(here), link.cell_at(there)) else { continue };
            if site[here].level == level.id {
                let facts = json!({
                    "kind": link.kind, "room": here, "blocked": link.blocked, "to_room": there,
                    "to_level": site[there].level, "to_x": to.x, "to_y": to.y,
                });
                add("link", at, facts);
            }
        }
    }
    ways
}

/// One object for each creature, and one for anything else.
fn content_objects(site: &Site, room: &Room, content: &Content, tiles: &Tileset) -> Vec<Value> {
    let creature = content.creature().and_then(|id| site.creatures.get(id));
    let name = creature.map_or("", |creature| &creature.name);
    let count = if content.category() == Category::Monster { content.hp().len() } else { 1 };
    let cells = content.cells.iter().copied().chain(std::iter::repeat_n(room.at, count).flatten());
    let powers = content.items().iter().filter_map(|item| item.power_line());
    let text = Vec::from_iter(std::iter::once(content.text.clone()).chain(powers)).join(" ");
    let objects = cells.take(count).enumerate().map(|(index, at)| {
        let facts = json!({
            "content": content.id, "member": content.members().get(index), "room": room.id, "text": text,
            "creature": content.creature(), "hp": content.hp().get(index), "value_cp": content.value_cp(),
            "damage": content.trap().and_then(|trap| trap.damage.as_ref()), "sprung": (content.category() == Category::Trap).then_some(content.is_sprung()),
        });
        tiles.piece(content.category().name(), name, at, facts)
    });
    objects.collect()
}
