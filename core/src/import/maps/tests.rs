use crate::kinds::{RoomShape, Symbol};
use crate::model::site::{Level, LinkKind, Lock, Material, RoomKind};
use crate::play::site::{Clear, Enter, Restock, Stock};
use crate::*;
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn read(name: &str, text: &str) -> Result<Site> {
    import_site(&ImportOptions::new(Source::new(name, text), 1))
}

fn fault(value: &Value) -> String {
    read("map.json", &value.to_string()).unwrap_err().to_string()
}

/// A level with `.` for every open cell.
fn floor(level: &Level) -> Vec<String> {
    level.tiles.iter().map(|row| row.replace(|tile| tile != '#', ".")).collect()
}

fn ways(site: &Site) -> String {
    let way = |link: &site::Link| {
        let mark = if link.kind == LinkKind::Secret { "?" } else { "-" };
        [&site[link.from].label, mark, &site[link.to].label].concat()
    };
    Vec::from_iter(site.links.iter().map(way)).join(" ")
}

#[track_caller]
fn assert_assumes(site: &Site, words: &str) {
    assert!(site.assumptions.iter().any(|it| it.contains(words)), "{:#?}", site.assumptions);
}

fn watabou() -> Value {
    let rect = |x: i32, y: i32, w: i32, h: i32| json!({"x": x, "y": y, "w": w, "h": h});
    let door = |x: i32, y: i32, sort: u32| json!({"x": x, "y": y, "type": sort});
    json!({
        "version": "1.2.3", "title": "Vault of Moths", "story": "It is long shut.",
        "rects": [
            rect(-2, -5, 5, 5), rect(0, 0, 1, 1), rect(3, -3, 1, 1),
            {"x": 4, "y": -5, "w": 5, "h": 5, "rotunda": true},
            rect(-3, -3, 1, 1), rect(-6, -4, 3, 3), rect(0, -6, 1, 1), rect(-1, -9, 3, 3),
        ],
        "doors": [door(0, 0, 3), door(3, -3, 4), door(-3, -3, 6), door(0, -6, 7)],
        "notes": [
            {"text": "A moth-eaten cloak.", "ref": "2", "pos": {"x": -4.5, "y": -2.5}},
            {"text": "A dry fountain.", "ref": "1", "pos": {"x": 6.5, "y": -2.5}},
        ],
        "columns": [{"x": -1, "y": -4}, {"x": 2, "y": -4}],
        "water": [{"x": 1, "y": -1}],
    })
}

#[test]
fn a_watabou_dungeon_keeps_its_plan_notes_and_doors() {
    let site = read("any name", &watabou().to_string()).unwrap();
    assert_eq!((&site.name[..], &site.description[..]), ("Vault of Moths", "It is long shut."));
    let rooms = site.rooms.iter().map(|room| (&room.label[..], &room.text[..], room.shape));
    assert_eq!(
        Vec::from_iter(rooms),
        [
            ("1", "A dry fountain.", Some(RoomShape::Round)),
            ("2", "A moth-eaten cloak.", None),
            ("3", "", None),
            ("4", "", None),
        ]
    );
    assert_eq!(
        site.levels[0].tiles[2..12],
        [
            "#######...#########",
            "#######...#########",
            "#######...#########",
            "########+##########",
            "######.....##...###",
            "##...#.....#.....##",
            "##...S.....+.....##",
            "##...#.....#.....##",
            "######...~.##...###",
            "########<##########",
        ]
    );
    assert_eq!(ways(&site), "1-3 2?3 3-4");
    let doors = Vec::from_iter(site.doors.iter().map(|door| (door.material, door.secret)));
    assert_eq!(
        doors,
        [(Material::Metal, false), (Material::Stone, true), (Material::Metal, false)]
    );
    assert_eq!(site.features.iter().filter(|it| it.kind == Symbol::Pillar).count(), 2);
    assert_eq!(site[site.entrances[0].room].label, "3");
}

fn donjon() -> Value {
    let (one, two, hall, locked, down) = (2 | 1 << 6, 2 | 2 << 6, 4, 4 | 1 << 18, 4 | 1 << 22);
    let secret = 4 | 1 << 20;
    json!({
        "cell_bit": {"room": 2, "corridor": 4, "room_id": 65472, "locked": 1 << 18,
                     "secret": 1 << 20, "stair_down": 1 << 22, "stair_up": 1 << 23},
        "settings": {"name": "The Low Halls", "bleed": 0},
        "cells": [
            [0, 0, 0, 0, 0, 0, 0, 0, 0],
            [0, one, one, locked, hall, secret, two, two, 0],
            [0, one, one, 0, hall, 0, two, two, 0],
            [0, 4 | 1 << 23, 0, 0, down, 0, 0, 0, 0],
            [0, 0, 0, 0, 0, 0, 0, 0, 0],
        ],
        "rooms": [null, {
            "id": "1",
            "doors": {"east": [{"row": 1, "col": 3, "desc": "Locked Iron Door"}]},
            "contents": {"detail": {
                "monster": ["2 x Goblin", "--", "Goblin: HD 1d8+1; hp 5; AC 15",
                            "Treasure: 6 gp;\nhoard total 6 gp"],
                "room_features": "A chain hangs from the roof",
            }},
        }, {
            "id": 2,
            "contents": {"detail": {
                "trap": ["Pit: 20 ft. deep (2d6, fall)"],
                "hidden_treasure": ["A locked chest", "--", "130 gp;\nhoard total 130 gp"],
            }},
        }],
    })
}

#[test]
fn a_donjon_dungeon_keeps_its_doors_stairs_and_contents() {
    let site = read("a.json", &donjon().to_string()).unwrap();
    assert_eq!((&site.name[..], site.levels[0].width), ("The Low Halls", 18));
    let doors = site.doors.iter().map(|door| (door.lock, door.material, door.secret));
    assert_eq!(
        Vec::from_iter(doors),
        [(Lock::Locked, Material::Metal, false), (Lock::Unlocked, Material::Stone, true)]
    );
    assert!(site.levels[0].stairs_down.is_some() && site.entrances.len() == 1);
    let (first, second) = (&site.rooms[0], &site.rooms[1]);
    assert_eq!(first.text, "A chain hangs from the roof.");
    assert_eq!(site.summary(&first.contents[0]), "two goblins");
    assert_eq!((first.contents[0].hp(), first.contents[1].value_cp()), (&[5, 5][..], Some(600)));
    assert_eq!(second.contents[0].value_cp(), Some(13_000));
    assert_eq!(second.contents[1].trap().unwrap().damage.as_deref(), Some("2d6"));
}

#[test]
fn stocking_a_map_keeps_its_walls_and_all_that_was_written() {
    for map in [watabou(), donjon(), json!(GRID)] {
        let mut options = ImportOptions::new(Source::new("a.json", map.to_string()), 1);
        let bare = import_site(&options).unwrap();
        options.stock = true;
        let stocked = import_site(&options).unwrap();
        assert_eq!((&stocked.name, &stocked.levels), (&bare.name, &bare.levels));
        assert!(stocked.theme.is_some() && !stocked.wandering.is_empty());
        for (before, after) in bare.rooms.iter().zip(&stocked.rooms) {
            assert!(after.text.starts_with(&before.text) && after.label == before.label);
        }
        assert!(stocked.contents().count() > bare.contents().count());
        assert_eq!(Site::from_json(&stocked.to_json()).unwrap(), stocked);
    }
}

#[test]
fn a_damaged_map_says_what_is_wrong() {
    let with = |mut map: Value, pointer: &str, value: Value| {
        *map.pointer_mut(pointer).unwrap() = value;
        map
    };
    for (map, expected) in [
        (with(watabou(), "/rects/1/w", json!(0)), "rects[1]: the shorter side"),
        (with(watabou(), "/rects/1/x", json!("left")), "rects"),
        (with(watabou(), "/rects/1/x", json!(9_000)), "a side is from 1 to 512"),
        (with(donjon(), "/cells/2", json!([0])), "cells[2] has 1 cells"),
        (with(donjon(), "/rooms/2/id", json!(7)), "\"7\" is in none of the cells"),
        (json!([0, 1, 1, 0]), "a flat array does not say how wide"),
        (json!([[0, {}]]), "row 0: cell 1 must be"),
        (json!(["###", "###"]), "the grid has no floor"),
        (json!([vec![0; 600]]), "over the limit of 512 cells a side"),
        (json!({"hexes": []}), "not a map that can be read"),
        (json!({"format": "underdelve.site"}), "it is a save"),
    ] {
        assert!(fault(&map).contains(expected), "{}", fault(&map));
    }
    let cut = read("a.json", &watabou().to_string()[..99]).unwrap_err().to_string();
    assert!(cut.starts_with("a.json: it is damaged or cut short"), "{cut}");
}

const GRID: [&str; 6] = [
    "#############",
    "#...#####...#",
    "#...........#",
    "#...#####...#",
    "#...#########",
    "#############",
];

#[test]
fn a_grid_is_the_same_as_text_numbers_or_json() {
    let text = GRID.join("\n");
    let site = read("a.txt", &text).unwrap();
    assert_eq!(
        (floor(&site.levels[0]), ways(&site)),
        (GRID.map(String::from).into(), "1-2".into())
    );
    let cells = |rock: Value, open: Value| {
        let cell = |tile| if tile == '#' { rock.clone() } else { open.clone() };
        json!(GRID.map(|row| Vec::from_iter(row.chars().map(cell))))
    };
    for (name, other) in [
        ("a.txt", text.replace('.', " ")),
        ("a.txt", text.replace('#', "█").replace('\n', "\r\n")),
        ("a.txt", text.replace('#', "# ").replace('.', ". ")),
        ("a.md", format!("My map\n\n```\n{text}\n```\n")),
        ("a.csv", text.replace('#', "1,").replace('.', "0,").replace(",\n", "\n")),
        ("a.csv", text.replace('#', "0;").replace('.', "1;")),
        ("a.txt", text.replace('.', " ").replace('\n', "  \n") + "  "),
        (
            "a.csv",
            format!("My map,,\n,,\n{}\n,,\n", text.replace('.', "0.0,").replace('#', "\"1\",")),
        ),
        ("a.json", json!(GRID).to_string()),
        ("a.json", json!({"tiles": cells(json!("wall"), json!("floor"))}).to_string()),
        ("the text", cells(json!(1), json!(0)).to_string()),
        ("the text", cells(json!(false), json!(true)).to_string()),
    ] {
        let read = read(name, &other).unwrap_or_else(|error| panic!("{error}\n{other}"));
        assert_eq!(read.levels, site.levels, "{other}");
    }
}

#[test]
fn the_floor_can_be_named_where_the_border_would_mislead() {
    let mut options = ImportOptions::new(Source::new("a.json", "[[0,0,0],[0,1,0],[0,0,0]]"), 1);
    assert_assumes(&import_site(&options).unwrap(), "\"0\" as rock, since it lines the border");
    options.floor = Some("0".into());
    assert_eq!(floor(&import_site(&options).unwrap().levels[0]), ["...", ".#.", "..."]);
}

#[test]
fn a_flooded_passage_is_a_channel() {
    let site = read("a.txt", &GRID.join("\n").replace("#...........#", "#....~~~....#")).unwrap();
    let features = Vec::from_iter(site.features.iter().map(|it| (it.kind, it.cells.len())));
    assert_eq!(features, [(Symbol::Channel, 3)]);
}

#[test]
fn a_cave_is_cut_at_its_narrows() {
    let cave = "##################\n###....#####...###\n##......###.....##\n#........#.......#\n\
                #................#\n#................#\n#................#\n#........#.......#\n\
                ##......###.....##\n###....#####...###\n##################";
    let site = read("cave.txt", cave).unwrap();
    assert_eq!((ways(&site).as_str(), site.rooms.len()), ("1-2", 2));
    assert_eq!(site.rooms[0].kind, RoomKind::Cave);
}

#[test]
fn corners_pockets_and_an_open_border_are_assumptions() {
    let site = read("a.txt", "...#####\n...#####\n...#####\n###...##\n###...##\n###...##").unwrap();
    for words in ["only at a corner, at [2, 2]", "on the map's border", "pocket that cannot be"] {
        assert_assumes(&site, words);
    }
    assert_eq!((site.rooms.len(), site.links.len()), (2, 0));
    let (near, far) = (Cell::new(2, 2), Cell::new(3, 3));
    let seen = site.visible(&site::Visible::new(1, near)).unwrap();
    assert!(seen.contains(&Cell::new(0, 0)) && !seen.contains(&Cell::new(4, 4)), "{seen:?}");
    let path = |goal| site.path(&site::Path { diagonal: true, ..site::Path::new(1, near, goal) });
    assert_eq!((path(Cell::new(0, 0)).unwrap().len(), path(far).unwrap().len()), (3, 0));
}

/// Noise, smoothed a few times or not at all, with some doors, stairs and water in every third.
fn rough_grid(seed: u32) -> Vec<String> {
    let mut rng = crate::base::rng::Key::new(&"grid".into()).index(seed).rng();
    let (width, height) = (rng.between(4, 30), rng.between(3, 20));
    let mut open = Vec::from_iter((0..width * height).map(|_| rng.chance(11, 20)));
    for _ in 0..seed % 4 {
        let is_open = |x: i32, y: i32| {
            (0..width).contains(&x) && (0..height).contains(&y) && open[(y * width + x) as usize]
        };
        let around = |at: i32| {
            (0..9).filter(|by| is_open(at % width + by % 3 - 1, at / width + by / 3 - 1)).count()
        };
        open = (0..width * height).map(|at| around(at) > 4).collect();
    }
    open[0] = true;
    let mut tile = |&is_open: &bool| match is_open {
        true if seed.is_multiple_of(3) && rng.chance(1, 6) => *rng.pick(&['+', 'S', '<', '>', '~']),
        true => '.',
        false => '#',
    };
    open.chunks(width as usize).map(|row| row.iter().map(&mut tile).collect()).collect()
}

#[test]
fn sight_on_any_grid_is_mutual_and_never_reaches_a_pocket() {
    for seed in [4, 8, 16, 20, 28, 32] {
        let site = read("a.json", &json!(rough_grid(seed)).to_string()).unwrap();
        let level = &site.levels[0];
        let area = Rect { x: 0, y: 0, width: level.width as i32, height: level.height as i32 };
        let is_open = |cell: Cell| level.tile(cell) != Tile::Rock;
        let mut pairs = BTreeSet::new();
        for patch in super::plan::patches(area, |cell| is_open(cell).then_some(())) {
            for &eye in &patch {
                let seen = site.visible(&site::Visible::new(1, eye)).unwrap();
                for cell in seen.into_iter().filter(|&cell| is_open(cell)) {
                    assert!(patch.contains(&cell), "seed {seed}: {eye:?} sees {cell:?}");
                    pairs.insert((eye, cell));
                }
            }
        }
        assert_eq!(
            pairs.iter().find(|&&(eye, cell)| !pairs.contains(&(cell, eye))),
            None,
            "{seed}"
        );
    }
}

#[test]
fn any_grid_keeps_its_floor_and_can_be_played() {
    for seed in 0..60 {
        let rows = rough_grid(seed);
        let shown = rows.join("\n");
        let played = || -> Result<()> {
            let mut site = read("a.json", &json!(rows).to_string())?;
            let open = Vec::from_iter(rows.iter().map(|row| row.replace(|tile| tile != '#', ".")));
            assert_eq!(floor(&site.levels[0]), open);
            let middles = Vec::from_iter(site.rooms.iter().filter_map(|room| room.at));
            for &middle in &middles {
                assert!(site.visible(&site::Visible::new(1, middle))?.contains(&middle));
                let way = site.path(&site::Path::new(1, middles[0], middle))?;
                assert!(way.iter().all(|&cell| site.levels[0].tile(cell) != Tile::Rock));
            }
            if seed.is_multiple_of(2) {
                site.stock(&Stock::default())?;
            }
            for room in Vec::from_iter(site.rooms.iter().map(|room| room.label.clone())) {
                site.enter(&Enter::new(&room[..]))?;
                site.clear(&Clear::new([&room[..]]))?;
            }
            site.restock(&Restock::new(60))?;
            Site::from_json(&site.to_json()).map(drop)
        };
        played().unwrap_or_else(|error| panic!("{error}\n{shown}"));
    }
}
