//! The exports' walls as geometry, and what ties their documents together.

mod common;

use common::make;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use underdelve::{Cell, Document, Site, Tile, api};
use underdelve_render::{ExportOptions, Format, Package, RenderOptions, View};
use underdelve_render::{export_with, foundry, render_with};

type Segment = [[f64; 2]; 2];

fn act(site: Site, call: Value) -> Site {
    let (name, arguments) = api::parse_call(&call.to_string()).unwrap();
    let mut document = site.into();
    api::apply(&mut document, &name, arguments).unwrap();
    Site::from_json(&document.to_json()).unwrap()
}

fn dungeon() -> Site {
    make(json!({"op": "dungeon", "seed": 7, "levels": 2}))
}

/// Sites of every kind of wall, each before and after its secret doors are found.
fn sites() -> Vec<Site> {
    let mines = (0..14)
        .map(|seed| json!({"op": "mine", "seed": seed, "troglodytes": true, "skin_wearers": true}));
    let dungeons = (0..6).map(|seed| json!({"op": "dungeon", "seed": seed}));
    let mut sites: Vec<Site> =
        mines.chain(dungeons).chain([json!({"op": "temple", "seed": 1})]).map(make).collect();
    for mut site in
        sites.clone().into_iter().filter(|site| site.doors.iter().any(|door| door.secret))
    {
        site.doors.iter_mut().for_each(|door| door.found = door.secret);
        sites.push(site);
    }
    sites
}

fn unpainted(
    site: &Site,
    options: &ExportOptions,
) -> underdelve::Result<BTreeMap<String, Vec<u8>>> {
    let files = export_with(&site.clone().into(), options, &mut |_| Ok(Vec::new()))?;
    Ok(files.into_iter().map(|file| (file.name, file.bytes)).collect())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// The cells that are reached from a cell by steps between centres that cross no barrier.
struct Flood(BTreeSet<(Cell, Cell)>);

impl Flood {
    fn new(barriers: &[Segment]) -> Self {
        // Off the exact centre, so that no step runs along a door or through a corner.
        let centre = |cell: Cell| [f64::from(cell.x) + 0.50013, f64::from(cell.y) + 0.50017];
        let is_left = |[a, b]: Segment, p: [f64; 2]| {
            (b[0] - a[0]) * (p[1] - a[1]) > (b[1] - a[1]) * (p[0] - a[0])
        };
        let parts = |line: Segment, [p, q]: Segment| is_left(line, p) != is_left(line, q);
        let mut barred = BTreeSet::new();
        for &[a, b] in barriers {
            let span =
                |axis: usize| a[axis].min(b[axis]) as i32 - 2..=a[axis].max(b[axis]) as i32 + 1;
            for cell in span(0).flat_map(|x| span(1).map(move |y| Cell::new(x, y))) {
                for next in cell.neighbours() {
                    let step = [centre(cell), centre(next)];
                    if parts([a, b], step) && parts(step, [a, b]) {
                        barred.insert((cell, next));
                    }
                }
            }
        }
        Self(barred)
    }

    fn from(&self, start: Cell) -> BTreeSet<Cell> {
        let (mut reached, mut pending) = (BTreeSet::new(), vec![start]);
        while let Some(cell) = pending.pop() {
            assert!(cell.x >= 0 && cell.y >= 0 && reached.len() < 50_000, "{start:?} leaks");
            if reached.insert(cell) {
                pending.extend(
                    cell.neighbours().into_iter().filter(|&next| !self.0.contains(&(cell, next))),
                );
            }
        }
        reached
    }
}

/// Checks a level's barriers, of which `is_door` says which cells have one that opens.
fn check(
    site: &Site,
    level: u32,
    walls: &[Segment],
    doors: &[Segment],
    is_door: impl Fn(Cell) -> bool,
) {
    let place = format!("{} {} level {level}", site.kind, site.seed.as_str());
    let all = [walls, doors].concat();
    let mut meetings = BTreeMap::new();
    all.iter().flatten().for_each(|at| *meetings.entry(at.map(f64::to_bits)).or_insert(0) += 1);
    assert!(meetings.values().all(|&count| count > 1), "{place} has a loose end");

    let map = site.level(level).unwrap();
    let walk = |start: Cell, passes: &dyn Fn(Cell) -> bool| {
        let (mut reached, mut pending) = (BTreeSet::new(), vec![start]);
        while let Some(cell) = pending.pop() {
            if map.tile(cell) != Tile::Rock && passes(cell) && reached.insert(cell) {
                pending.extend(cell.neighbours());
            }
        }
        reached
    };
    let is_plain =
        |cell: Cell| !matches!(map.tile(cell), Tile::Rock | Tile::Door | Tile::SecretDoor);
    let plain = |cells: BTreeSet<Cell>| {
        cells.into_iter().filter(|&cell| is_plain(cell)).collect::<Vec<_>>()
    };
    let (shut, open) = (Flood::new(&all), Flood::new(walls));
    let mut done = BTreeSet::new();
    for start in site.rooms.iter().filter(|room| room.level == level).flat_map(|room| room.at) {
        if !done.contains(&start) {
            let reached = shut.from(start);
            done.extend(reached.iter().copied());
            assert!(
                plain(reached) == plain(walk(start, &is_plain)),
                "{place}, doors shut, {start:?}"
            );
            let through = walk(start, &|cell| is_plain(cell) || is_door(cell));
            assert!(plain(open.from(start)) == plain(through), "{place}, doors open, {start:?}");
        }
    }
}

#[test]
fn universal_walls_are_closed_and_shut_doors_part_just_what_the_tiles_part() {
    let point = |at: &Value| ["x", "y"].map(|axis| at[axis].as_f64().unwrap());
    let segments = |line: &Value| -> Vec<Segment> {
        list(line).windows(2).map(|ends| [point(&ends[0]), point(&ends[1])]).collect()
    };
    for site in sites() {
        let files = unpainted(&site, &ExportOptions::new(Package::Uvtt)).unwrap();
        assert_eq!(files.len(), site.levels.len());
        for (level, bytes) in (1..).zip(files.values()) {
            let map: Value = serde_json::from_slice(bytes).unwrap();
            let walls: Vec<_> = list(&map["line_of_sight"]).iter().flat_map(segments).collect();
            let doors: Vec<_> =
                list(&map["portals"]).iter().flat_map(|it| segments(&it["bounds"])).collect();
            let seen = || site.doors.iter().filter(|it| it.level == level && it.secret == it.found);
            assert_eq!(doors.len(), seen().count());
            check(&site, level, &walls, &doors, |cell| seen().any(|door| door.at == cell));
            let length: f64 = walls.iter().map(|[a, b]| (a[0] - b[0]).hypot(a[1] - b[1])).sum();
            assert!(length / walls.len() as f64 > 0.9, "the walls have too many points");
        }
    }
}

#[test]
fn foundry_walls_are_closed_and_every_door_opens_with_its_lock_and_its_secret() {
    let mut kinds = BTreeSet::new();
    for site in sites() {
        let scenes = foundry(&site, &ExportOptions::new(Package::Foundry)).unwrap().scenes;
        for (level, scene) in (1..).zip(&scenes) {
            let size = scene["grid"]["size"].as_f64().unwrap();
            let (mut walls, mut doors) = (Vec::new(), Vec::new());
            for wall in list(&scene["walls"]) {
                let [a, b, c, d] =
                    [0, 1, 2, 3].map(|at| wall["c"][at].as_i64().unwrap() as f64 / size);
                let id = &wall["flags"]["underdelve"]["door"];
                let Some(door) = site.doors.iter().find(|door| json!(door.id) == *id) else {
                    assert_eq!(wall["door"], 0);
                    walls.push([[a, b], [c, d]]);
                    continue;
                };
                let state = (
                    1 + u8::from(door.secret && !door.found),
                    2 * u8::from(door.lock.name() != "unlocked"),
                );
                assert_eq!(json!([wall["door"], wall["ds"]]), json!(state));
                kinds.insert((site.kind.name(), state));
                doors.push([[a, b], [c, d]]);
            }
            check(&site, level, &walls, &doors, |_| true);
        }
    }
    for kind in [("mine", (2, 0)), ("mine", (1, 0)), ("dungeon", (2, 0)), ("dungeon", (1, 2))] {
        assert!(kinds.contains(&kind), "no door was {kind:?}");
    }
}

#[test]
fn secret_doors_back_to_back_leave_a_way_through() {
    let text =
        "name = 'Odd'\n[[levels]]\nmap = '<1.SS.2.'\n[[rooms]]\nroom = 1\n[[rooms]]\nroom = 2\n";
    let site =
        make(json!({"op": "import_site", "seed": 1, "source": {"name": "odd.toml", "text": text}}));
    let scene = &foundry(&site, &ExportOptions::new(Package::Foundry)).unwrap().scenes[0];
    let ends = |wall: &Value| {
        [[0, 1], [2, 3]].map(|end| end.map(|at| wall["c"][at].as_f64().unwrap() / 100.0))
    };
    let [walls, doors] = [0, 2].map(|kind| {
        list(&scene["walls"])
            .iter()
            .filter(|wall| wall["door"] == kind)
            .map(ends)
            .collect::<Vec<_>>()
    });
    check(&site, 1, &walls, &doors, |_| true);
}

#[test]
fn notes_and_exits_lead_to_pages_and_play_changes_no_id() {
    let (site, options) = (dungeon(), ExportOptions::new(Package::Foundry));
    let made = foundry(&site, &options).unwrap();
    let pages = list(&made.journal["pages"]);
    let page = |id: &str| pages.iter().find(|page| page["_id"] == id).unwrap();
    let notes: Vec<_> = made.scenes.iter().flat_map(|scene| list(&scene["notes"])).collect();
    assert_eq!(notes.len(), site.rooms.len());
    for note in notes {
        let page = page(note["pageId"].as_str().unwrap());
        assert_eq!((&note["entryId"], &note["text"]), (&made.journal["_id"], &page["name"]));
    }
    let text = json!(made).to_string();
    let links: Vec<_> = text.split("@UUID[.").skip(1).map(|rest| page(&rest[..16])).collect();
    assert!(links.len() > site.rooms.len());
    let ids = |text: &str| -> Vec<String> {
        text.split("\"_id\":\"")
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap().into())
            .collect()
    };
    let before: BTreeSet<_> = ids(&text).into_iter().collect();
    assert_eq!(before.len(), ids(&text).len());
    assert!(before.iter().all(|id| id.len() == 16 && id.chars().all(char::is_alphanumeric)));

    let played = act(site, json!({"op": "edit", "room": 2, "name": "Crypt"}));
    let after = ids(&json!(foundry(&played, &options).unwrap()).to_string());
    assert!(before.is_subset(&after.into_iter().collect()));
    let other = foundry(&make(json!({"op": "dungeon", "seed": 8})), &options).unwrap();
    assert_ne!(other.journal["_id"], made.journal["_id"]);
}

#[test]
fn finding_a_secret_door_gives_no_door_the_id_of_another() {
    let owners = |site: &Site| -> BTreeMap<String, Value> {
        let scenes = foundry(site, &ExportOptions::new(Package::Foundry)).unwrap().scenes;
        let walls = list(&scenes[0]["walls"]).iter();
        walls.map(|wall| (wall["_id"].to_string(), wall["flags"].clone())).collect()
    };
    let site = make(json!({"op": "dungeon", "seed": 1, "levels": 1, "rooms": 40}));
    let door = site.doors.iter().find(|door| door.secret).unwrap().id;
    let (before, after) =
        (owners(&site), owners(&act(site, json!({"op": "reveal", "door": door}))));
    for (id, door) in after.iter().filter(|(_, door)| !door.is_null()) {
        assert_eq!(before.get(id), Some(door));
    }
}

#[test]
fn a_note_stays_text_in_the_journal() {
    let note = "<img src=x> [[/r 1d6]] @UUID[Macro.abc]{run}";
    let site = act(dungeon(), json!({"op": "edit", "room": 2, "note": note}));
    let journal =
        foundry(&site, &ExportOptions::new(Package::Foundry)).unwrap().journal.to_string();
    assert!(
        journal.replace('\u{2060}', "").contains("&lt;img src=x&gt; [[/r 1d6]] @UUID[Macro.abc]")
    );
    assert!(["<img", "[[/r", "@UUID[Macro"].iter().all(|live| !journal.contains(live)));
}

#[test]
fn a_scene_names_its_image_and_the_painter_gets_the_same_size() {
    let mut options = ExportOptions::new(Package::Foundry);
    (options.level, options.name, options.folder) =
        (Some(2), Some("deep".into()), Some("worlds\\mine/".into()));
    let mut sizes = Vec::new();
    let files = export_with(&dungeon().into(), &options, &mut |picture| {
        sizes.push(json!([picture.width, picture.height]));
        Ok(b"painted".into())
    });
    let files = files.unwrap();
    assert_eq!((&*files[0].name, &*files[0].bytes), ("deep-level-2.png", &b"painted"[..]));
    let scene: Value = serde_json::from_slice(&files[1].bytes).unwrap();
    assert_eq!(scene["background"]["src"], "worlds/mine/deep-level-2.png");
    assert_eq!(sizes, [json!([scene["width"], scene["height"]])]);
}

#[test]
fn what_cannot_be_exported_is_refused_by_name() {
    let site = dungeon();
    let refusal = |options: Value| {
        unpainted(&site, &api::from_value(options).unwrap()).unwrap_err().to_string()
    };
    assert!(refusal(json!({"format": "tiled", "name": "../up"})).starts_with("name: \"../up\""));
    assert!(refusal(json!({"format": "tiled", "folder": "maps"})).starts_with("folder:"));
    assert!(refusal(json!({"format": "uvtt", "level": 9})).contains("the levels are 1, 2"));
    assert!(refusal(json!({"format": "uvtt", "cell_size": 600})).contains("64 million"));
    assert!(refusal(json!({"format": "foundry", "cell_size": 10})).contains("at least 20"));

    let mut wide = site.clone();
    wide.levels[0].width = 401;
    let fault = foundry(&wide, &ExportOptions::new(Package::Foundry)).unwrap_err();
    assert!(fault.to_string().contains("at most 400 a side"));

    let document: Document = site.into();
    let rendered =
        |options: &RenderOptions| render_with(&document, options, &mut |_| Ok(Vec::new()));
    let mut options = RenderOptions::new(Format::Uvtt);
    assert!(rendered(&options).unwrap_err().to_string().contains("holds one level"));
    options.level = Some(2);
    assert!(rendered(&options).is_ok());
    options.view = View::Explored;
    assert!(rendered(&options).unwrap_err().to_string().starts_with("view:"));
    options.format = Format::Lua;
    assert!(rendered(&options).unwrap_err().to_string().contains("secrets and all"));
}
