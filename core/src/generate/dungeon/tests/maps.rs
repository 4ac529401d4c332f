//! What makes a good map, checked from the finished site.

use super::made;
use crate::base::{Cell, Rect, Tile};
use crate::generate::dungeon::{DungeonOptions, dungeon};
use crate::kinds::Symbol;
use crate::model::Site;
use crate::model::site::{Door, Level, LinkKind, Lock, RoomId, RoomKind};
use crate::testing::assert_sound;
use std::collections::{BTreeMap, BTreeSet};

fn cells(level: &Level) -> impl Iterator<Item = Cell> {
    Rect { x: 0, y: 0, width: level.width as i32, height: level.height as i32 }.cells()
}

fn find(level: &Level, tile: Tile) -> Vec<Cell> {
    cells(level).filter(|&cell| level.tile(cell) == tile).collect()
}

fn check_stairs(site: &Site) {
    for pair in site.levels.windows(2) {
        let down = find(&pair[0], Tile::Down);
        assert!((1..=4).contains(&down.len()));
        assert_eq!(down, find(&pair[1], Tile::Up));
    }
    let last = site.levels.last().unwrap();
    assert_eq!(find(last, Tile::Down), Vec::from_iter(last.stairs_down));
    for room in site.rooms.iter().filter(|room| room.kind == RoomKind::Stairs) {
        let (bounds, level) = (room.bounds.unwrap(), site.level(room.level).unwrap());
        let blocked = site.features.iter().any(|feature| {
            (feature.kind, feature.level) == (Symbol::Stairs, room.level)
                && bounds.contains(feature.cells[0])
        });
        assert_ne!(blocked, bounds.cells().any(|cell| level.tile(cell) == Tile::Down));
    }
}

fn check_doors(site: &Site) {
    let exits = site.all_exits();
    for door in &site.doors {
        let level = site.level(door.level).unwrap();
        let around = Rect { x: door.at.x - 1, y: door.at.y - 1, width: 3, height: 3 };
        let is_door = |cell: &Cell| matches!(level.tile(*cell), Tile::Door | Tile::SecretDoor);
        assert_eq!(Vec::from_iter(around.cells().filter(is_door)), [door.at]);
        assert!(site[door.room].bounds.unwrap().contains(door.at.step(door.side.turned(2))));
        let exit = exits[door.room.0 as usize - 1].iter().find(|exit| exit.door == Some(door.id));
        let (way, note) = exit.map(|exit| (&exit.way, exit.note.as_ref().unwrap())).unwrap();
        assert!(way.contains(door.side.name()) && way.contains("door"), "{way}");
        assert_eq!(door.text.is_empty(), !door.secret && door.lock != Lock::Barred);
        assert_eq!(door.dc.is_none(), door.lock == Lock::Unlocked);
        assert_eq!(door.key_room.is_some(), door.lock == Lock::Locked);
        if let Some(room) = door.key_room {
            assert!(site[room].contents.iter().any(|content| Some(content.id) == door.key));
            assert!(note.contains(&format!("key in {room}")), "{note}");
        }
    }
}

/// Walks a level from its first room, by no secret door, opening a lock only with its key in hand.
fn check_keys_come_first(site: &Site, level: &Level) {
    let index = |cell: Cell| (cell.y * level.width as i32 + cell.x) as usize;
    let on_level = site.doors.iter().filter(|door| door.level == level.id);
    let doors: BTreeMap<Cell, &Door> = on_level.map(|door| (door.at, door)).collect();
    let rooms = || site.rooms.iter().filter(|room| room.level == level.id);
    let mut seen = vec![false; (level.width * level.height) as usize];
    let (mut open, mut locked) = (vec![rooms().next().unwrap().at.unwrap()], Vec::<&Door>::new());
    while !open.is_empty() {
        while let Some(cell) = open.pop() {
            for next in cell.neighbours() {
                let shut = matches!(level.tile(next), Tile::Rock | Tile::SecretDoor);
                if !shut && !std::mem::replace(&mut seen[index(next)], true) {
                    let door = (level.tile(next) == Tile::Door).then(|| doors[&next]);
                    match door.filter(|door| door.lock == Lock::Locked) {
                        Some(door) => locked.push(door),
                        None => open.push(next),
                    }
                }
            }
        }
        let has_key = |door: &mut &Door| seen[index(site[door.key_room.unwrap()].at.unwrap())];
        open.extend(locked.extract_if(.., has_key).map(|door| door.at));
    }
    assert!(locked.is_empty() && rooms().all(|room| seen[index(room.at.unwrap())]));
}

/// The independent circuits of a level with no secret door in them. A corridor counts as one
/// junction however many rooms it serves, so a fork is no circuit.
fn circuits(site: &Site, level: u32) -> usize {
    let links = site.links.iter().filter(|link| link.kind == LinkKind::Passage);
    let mut corridors: BTreeMap<(RoomId, Cell), BTreeSet<(RoomId, Cell)>> = BTreeMap::new();
    for link in links.filter(|link| site[link.from].level == level) {
        let ends = [(link.from, link.from_at.unwrap()), (link.to, link.to_at.unwrap())];
        ends.iter().for_each(|&end| corridors.entry(end).or_default().extend(ends));
    }
    let (mouths, corridors) = (corridors.len(), BTreeSet::from_iter(corridors.values()).len());
    mouths + 1 - corridors - site.rooms.iter().filter(|room| room.level == level).count()
}

fn check_blind_ends_are_short(level: &Level) {
    let ways = |cell: Cell| {
        Vec::from_iter(cell.neighbours().into_iter().filter(|&next| level.tile(next) != Tile::Rock))
    };
    for end in find(level, Tile::Passage).into_iter().filter(|&cell| ways(cell).len() == 1) {
        let (mut before, mut at, mut length) = (end, ways(end)[0], 1);
        while let [a, b] = ways(at)[..] {
            (before, at, length) = (at, if a == before { b } else { a }, length + 1);
        }
        assert!(length <= 3 && level.tile(at) == Tile::Passage, "a blind end at {end:?}");
    }
}

fn check(site: &Site, rooms: u32) {
    assert_sound(site, 6);
    check_stairs(site);
    check_doors(site);
    for level in &site.levels {
        assert_eq!(site.rooms.iter().filter(|room| room.level == level.id).count(), rooms as usize);
        check_keys_come_first(site, level);
        check_blind_ends_are_short(level);
        assert!(rooms < 20 || circuits(site, level.id) >= 2, "seed {}", site.seed);
    }
}

#[test]
fn dungeons_of_every_size_are_whole_looped_and_can_be_unlocked() {
    for seed in 0..5_000 {
        let rooms = match seed % 100 {
            0 => 90,
            other => [1, 2, 3, 5, 8, 12, 16, 20, 20, 27][other as usize % 10],
        };
        let site = made(seed, |options| {
            (options.rooms, options.levels) = (rooms, 1 + seed % 3);
            options.open_bottom = seed % 7 == 0;
            options.theme = (seed % 11 < 3).then(|| "plain".into());
        });
        check(&site, rooms);
    }
}

#[test]
fn the_largest_level_and_the_deepest_dungeon_are_as_good() {
    for theme in [None, Some("plain".to_owned())] {
        let site =
            made(1, |options| (options.rooms, options.levels, options.theme) = (2_000, 2, theme));
        check(&site, 2_000);
    }
    check(&made(1, |options| (options.depth, options.levels) = (100, 20)), 20);
}

#[test]
fn a_grid_that_is_accepted_always_fits_however_full() {
    let fullest =
        [(12, 12, 1), (12, 18, 2), (18, 18, 3), (12, 162, 20), (80, 25, 22), (42, 42, 20)];
    for seed in 0..700 {
        let (width, height, rooms) = *fullest.get(seed as usize % 7).unwrap_or(&(80, 50, 20));
        let site = made(seed, |options| {
            (options.width, options.height, options.rooms) = (Some(width), Some(height), rooms);
            options.theme = (seed % 5 == 0).then(|| "plain".into());
            let corner = Cell::new(1, height as i32 - 2);
            options.entrance = [None, Some(corner), Some(Cell::new(5, 5))][seed as usize % 3];
        });
        assert!(site.levels.iter().all(|level| (level.width, level.height) == (width, height)));
        check(&site, rooms);
    }
}

#[test]
fn a_grid_that_is_too_small_is_refused_with_one_that_fits() {
    let mut options = DungeonOptions::new(1);
    (options.width, options.height) = (Some(40), Some(20));
    assert_eq!(
        dungeon(&options).unwrap_err().to_string(),
        "a grid of 40 by 20 is too small for 20 rooms: it holds at most 8, and 42 by 42 would fit"
    );
}

#[test]
fn levels_built_one_at_a_time_line_up() {
    for (seed, grid) in (0..40).zip([None, Some(60)].into_iter().cycle()) {
        let mut entrance = None;
        for depth in 1..=5 {
            let site = made(seed, |options| {
                (options.levels, options.depth, options.entrance) = (1, depth, entrance);
                (options.width, options.height, options.open_bottom) = (grid, grid, true);
            });
            check(&site, 20);
            let level = site.level(depth).unwrap();
            assert!(entrance.is_none_or(|at| find(level, Tile::Up) == [at]));
            let below = format!("level {}", depth + 1);
            assert!(site.all_exits().iter().flatten().any(|exit| exit.place == below));
            entrance = Some(level.stairs_down.unwrap());
        }
    }
}

#[test]
fn each_loop_asked_for_is_one_more_circuit_and_some_are_secret() {
    for seed in 0..100 {
        let [none, three] = [0, 3].map(|loops| {
            made(seed, |options| {
                (options.levels, options.rooms, options.loops) = (1, 40, Some(loops))
            })
        });
        let secrets = |site: &Site| site.doors.iter().filter(|door| door.secret).count();
        assert_eq!((secrets(&none), secrets(&three)), (0, 1));
        assert_eq!(circuits(&three, 1), circuits(&none, 1) + 2);
    }
}

#[test]
fn most_secret_doors_have_no_corridor_to_give_them_away() {
    let links = (0..100).flat_map(|seed| made(seed, |options| options.levels = 1).links);
    let secret = Vec::from_iter(links.filter(|link| link.kind == LinkKind::Secret));
    let thin = secret.iter().filter(|link| link.from_at == link.to_at).count();
    assert!(secret.len() >= 95 && thin * 4 >= secret.len() * 3, "{thin} of {}", secret.len());
}

#[test]
fn a_level_is_compact() {
    for seed in 0..200 {
        let level = &made(seed, |options| options.levels = 1).levels[0];
        let open = cells(level).filter(|&cell| level.tile(cell) != Tile::Rock).count();
        assert!(open * 5 >= cells(level).count(), "seed {seed}");
        assert!(find(level, Tile::Passage).len() * 3 <= open, "seed {seed}");
    }
}

#[test]
fn a_bar_is_never_on_the_side_that_a_party_must_come_from() {
    let mut barred = 0;
    for site in (0..200).map(|seed| made(seed, |options| (options.levels, options.rooms) = (1, 6)))
    {
        for door in site.doors.iter().filter(|door| door.lock == Lock::Barred) {
            let start = site.rooms[0].at.unwrap();
            let (mut reached, mut open) = (BTreeSet::from([door.at, start]), vec![start]);
            while let Some(cell) = open.pop() {
                let ways = cell.neighbours().into_iter().filter(|at| site.walkable(1, at.x, at.y));
                open.extend(ways.filter(|&next| reached.insert(next)));
            }
            assert!(reached.contains(&door.at.step(door.bar_side.unwrap().turned(2))));
            barred += 1;
        }
    }
    assert!(barred > 100);
}

#[test]
fn exits_are_the_same_asked_together_or_room_by_room_and_a_save_reloads() {
    for site in (0..20).map(|seed| made(seed, |options| options.open_bottom = true)) {
        assert_eq!(
            site.all_exits(),
            Vec::from_iter(site.rooms.iter().map(|room| site.exits(room)))
        );
        assert_eq!(Site::from_json(&site.to_json()).unwrap(), site);
    }
}
