//! Documents for Foundry VTT, in the form of its version 12. The macro and the module bring
//! them up to later versions.

use super::scene::{LONGEST_SIDE, Scene};
use super::walls::{Secrets, barriers};
use super::{ExportOptions, LONGEST_FOLDER, journal, json_file, level_file, mapped_levels};
use crate::draw::Point;
use crate::key::{entry_anchor, level_title};
use crate::options::refusal;
use crate::picture::Painter;
use crate::words::capitalised;
use crate::{File, RenderOptions};
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use underdelve::site::{Door, Level, Wandering};
use underdelve::{Result, Site};

const SMALLEST_GRID: u32 = 20;
/// What a wall does to movement, sight, light and sound.
const BLOCKS: u32 = 20;

/// A site's documents for Foundry VTT. Play changes no id but those of plain walls, and they refer
/// to each other by id, so create them with `keepId`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Foundry {
    /// A `Scene` for each level that has a map.
    pub scenes: Vec<Value>,
    /// The key, as a `JournalEntry` with a page for each room.
    pub journal: Value,
    /// A `RollTable` for each table of wandering monsters.
    pub tables: Vec<Value>,
}

/// Makes the documents of a Foundry export, without drawing its images.
pub fn foundry(site: &Site, options: &ExportOptions) -> Result<Foundry> {
    let site = &*site.worded(options.system);
    let (ids, stem, drawing) = (Ids::of(site), options.stem(site)?, options.drawing()?);
    let folder = options.folder.as_deref().unwrap_or("underdelve").replace('\\', "/");
    if folder.len() > LONGEST_FOLDER || folder.contains(char::is_control) {
        return Err(refusal(format!(
            "folder: it must be one line of at most {LONGEST_FOLDER} bytes"
        )));
    }
    let scenes = levels(site, &drawing)?.into_iter().map(|level| {
        let image = format!("{}/{}", folder.trim_end_matches('/'), level_file(&stem, level, "png"));
        scene(site, level, &Scene::new(site, level, &drawing)?, image.trim_start_matches('/'), ids)
    });
    let tables =
        site.wandering.iter().enumerate().map(|(index, rows)| table(site, rows, index, ids));
    Ok(Foundry {
        scenes: scenes.collect::<Result<_>>()?,
        journal: ids.document("journal", journal::entry(site, ids)?),
        tables: tables.collect(),
    })
}

pub fn files(site: &Site, options: &ExportOptions, painter: Painter) -> Result<Vec<File>> {
    let (documents, stem, drawing) =
        (foundry(site, options)?, options.stem(site)?, options.drawing()?);
    let mut files = Vec::new();
    for (level, scene) in levels(site, &drawing)?.into_iter().zip(&documents.scenes) {
        let bytes = Scene::new(site, level, &drawing)?.image(painter)?;
        files.push(File { name: level_file(&stem, level, "png"), bytes });
        files.push(json_file(level_file(&stem, level, "scene.json"), scene));
    }
    files.push(json_file(format!("{stem}.journal.json"), &documents.journal));
    for (number, table) in (1..).zip(&documents.tables) {
        files.push(json_file(format!("{stem}-wandering-{number}.table.json"), table));
    }
    let script = format!("{}\nawait create({});\n", include_str!("macro.js"), json!(documents));
    files.push(File { name: format!("{stem}.macro.js"), bytes: script.into_bytes() });
    Ok(files)
}

/// A key with no map still makes a journal.
fn levels<'a>(site: &'a Site, drawing: &RenderOptions) -> Result<Vec<&'a Level>> {
    let has_map = site.levels.iter().any(|level| !level.tiles.is_empty());
    if has_map { mapped_levels(site, drawing) } else { Ok(Vec::new()) }
}

/// Makes ids that differ from site to site and are the same at every export of one.
#[derive(Clone, Copy)]
pub struct Ids(u64);

impl Ids {
    fn of(site: &Site) -> Self {
        let identity = json!([site.kind, site.seed, site.name, site.options]).to_string();
        Self(0xcbf2_9ce4_8422_2325).then(&identity)
    }

    /// FNV-1a.
    fn then(self, text: &str) -> Self {
        let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(text.bytes().fold(self.0, step))
    }

    pub fn of_part(self, role: &str) -> String {
        format!("{:016x}", self.then(role).0)
    }

    /// Adds what every document in a world has. Only the game master may see it.
    fn document(self, role: &str, mut fields: Value) -> Value {
        fields["_id"] = self.of_part(role).into();
        fields["ownership"] = json!({"default": 0});
        fields["_stats"] = json!({"coreVersion": "12.331"});
        fields
    }
}

fn scene(site: &Site, level: &Level, scene: &Scene, image: &str, ids: Ids) -> Result<Value> {
    let size = scene.cell_size;
    let most = LONGEST_SIDE / SMALLEST_GRID;
    if level.width.max(level.height) > most {
        return Err(refusal(format!(
            "level {} is {} by {} squares, and a Foundry scene may have at most {most} a side",
            level.id, level.width, level.height
        )));
    }
    if size < SMALLEST_GRID {
        return Err(refusal(format!(
            "cell_size: {size} is too small; Foundry's grid must be at least {SMALLEST_GRID}"
        )));
    }
    let pixels = |at: Point| [at.x, at.y].map(|cells| (cells * f64::from(size)).round() as i64);
    let barriers = barriers(site, &scene.known, Secrets::Doors);
    let plain = barriers.walls.iter().flat_map(|line| line.windows(2));
    let plain = plain.map(|ends| (None, [ends[0], ends[1]]));
    let all = barriers.doors.iter().map(|&(door, ends)| (Some(door), ends)).chain(plain);
    let all =
        all.map(|(door, ends)| (door, ends.map(pixels))).filter(|(_, ends)| ends[0] != ends[1]);
    // Finding a secret door changes how many walls there are, so each door counts only its own.
    let mut counts = BTreeMap::new();
    let walls = all.map(|(door, ends)| {
        let owner = door.map_or(format!("wall-{}", level.id), |door| format!("door-{}", door.id));
        let count = counts.entry(owner.clone()).and_modify(|count| *count += 1).or_insert(0);
        wall(ids.of_part(&format!("{owner}-{count}")), ends, door)
    });
    let notes = site.rooms.iter().filter(|room| room.level == level.id).filter_map(|room| {
        let [x, y] = pixels(Point::centre_of(room.at?));
        Some(json!({
            "_id": ids.of_part(&format!("note-{}", room.id)),
            "x": x,
            "y": y,
            "text": journal::room_title(&room.label, &room.name),
            "entryId": ids.of_part("journal"),
            "pageId": ids.of_part(&entry_anchor(room.id)),
            "iconSize": (size * 3 / 5).max(32),
            "flags": {"underdelve": {"room": room.id}},
        }))
    });
    let fields = json!({
        "name": format!("{}, {}", site.name, level_title(level)),
        "width": level.width * size,
        "height": level.height * size,
        // Padding would shift every wall and note off the image.
        "padding": 0,
        "background": {"src": image},
        "grid": {"type": 1, "size": size, "distance": 5, "units": "ft"},
        "tokenVision": true,
        // Unless it is told not to, Foundry shows a world's first scene to every player.
        "active": false,
        "navigation": false,
        "walls": walls.collect::<Value>(),
        "notes": notes.collect::<Value>(),
        "lights": [],
        "flags": {"underdelve": {"level": level.id}},
    });
    Ok(ids.document(&format!("scene-{}", level.id), fields))
}

fn wall(id: String, ends: [[i64; 2]; 2], door: Option<&Door>) -> Value {
    let kind = door.map_or(0, |door| if door.secret && !door.found { 2 } else { 1 });
    let state = door.map_or(0, |door| match door.state {
        state if state.is_open() => 1,
        state if state.is_fastened() => 2,
        _ => 0,
    });
    let mut wall = json!({
        "_id": id, "c": ends.concat(), "door": kind, "ds": state, "dir": 0,
        "move": BLOCKS, "sight": BLOCKS, "light": BLOCKS, "sound": BLOCKS,
    });
    if let Some(door) = door {
        wall["flags"] = json!({"underdelve": {"door": door.id}});
    }
    wall
}

fn table(site: &Site, table: &Wandering, index: usize, ids: Ids) -> Value {
    let results = table.rows.iter().enumerate().map(|(place, row)| {
        json!({
            "_id": ids.of_part(&format!("result-{index}-{place}")),
            "type": "text",
            "text": with_inline_roll(&row.text),
            "range": [row.low, row.high],
            "weight": row.high.saturating_sub(row.low).saturating_add(1),
            "drawn": false,
        })
    });
    let fields = json!({
        "name": format!("{}: wandering monsters, {}", site.name, table.name),
        "description": journal::inert(&site.wandering_rule()),
        "formula": formula(&table.dice),
        "replacement": true,
        "displayRoll": true,
        "results": results.collect::<Value>(),
    });
    ids.document(&format!("table-{index}"), fields)
}

/// Foundry has no d66 or d%, and reads `x` as exploding dice.
fn formula(dice: &str) -> String {
    let dice = dice.to_lowercase().replace([' ', ','], "").replace(['x', '×'], "*");
    match dice.as_str() {
        "d66" | "1d66" => "1d6*10+1d6".into(),
        _ => dice.replace('%', "100").replace('!', "x"),
    }
}

/// "2d4 goblins" has Foundry roll the 2d4 as it draws the row.
fn with_inline_roll(text: &str) -> String {
    let is_dice = |word: &str| {
        let is_number = |part: &str| part.parse::<u16>().is_ok();
        word.split_once('d').is_some_and(|(count, rest)| {
            is_number(count) && rest.split(['+', '-', 'x', '×', '*']).all(is_number)
        })
    };
    match text.split_once(' ') {
        Some((dice, rest)) if is_dice(dice) => {
            format!("[[{}]] {}", formula(dice), journal::inert(rest))
        }
        _ => journal::inert(&capitalised(text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dice_are_spelt_as_foundry_reads_them() {
        let spelt = ["2D4 x 1,000", "d%", "d66", "1d6!"].map(formula);
        assert_eq!(spelt, ["2d4*1000", "d100", "1d6*10+1d6", "1d6x"]);
        assert_eq!(with_inline_roll("2d4+1 goblins"), "[[2d4+1]] goblins");
        assert_eq!(with_inline_roll("odd <noises>"), "Odd &lt;noises&gt;");
    }
}
