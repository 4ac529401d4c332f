//! Hand-made rooms in generated levels.

use super::made;
use crate::base::{Cell, Source, Tile};
use crate::generate::dungeon::{DungeonOptions, dungeon};
use crate::kinds::Symbol;
use crate::model::Site;
use crate::model::site::{LinkKind, Lock, Room, WorkingKind};
use crate::testing::assert_sound;
use std::collections::BTreeSet;

const VAULT: &str = r#"
legend = { A = "altar", T = "statue" }

[[levels]]
map = '''
  .A...
  ..1..+...
,+.....#.2.
  T....#...
    S
   .3.
'''

[[rooms]]
room = 1
name = "Antechamber"
description = "Three names are cut in the lintel."
monsters = [{ monster = "skeletons", count = 3 }]
doors = [{ to = 2, material = "metal", key_room = 3 }]
workings = [{ kind = "cover", name = "rug", to = 3, text = "A rug hangs here.", news = "it falls" }]

[[rooms]]
room = 2
name = "Strongroom"
workings = [{ kind = "relic", name = "urn", item = "ruby", count = 2, text = "An urn.", news = "it glows" }]

[[rooms]]
room = 3
name = "Closet"
treasure = ["800 gp"]
"#;

fn one_room(map: &str) -> Source {
    let text = format!("[[levels]]\nmap = '''\n{map}\n'''\n[[rooms]]\nroom = 1\nname = \"Cell\"");
    Source::new("cell.toml", text)
}

fn named<'s>(site: &'s Site, name: &str) -> &'s Room {
    site.rooms.iter().find(|room| room.pinned && room.name == name).unwrap()
}

fn refusal(change: impl FnOnce(&mut DungeonOptions)) -> String {
    let mut options = DungeonOptions { levels: 1, ..DungeonOptions::new(1) };
    change(&mut options);
    dungeon(&options).unwrap_err().to_string()
}

#[test]
fn a_prefab_keeps_its_plan_contents_and_moving_parts_in_all_eight_poses() {
    let mut poses = BTreeSet::new();
    for seed in 0..100 {
        let site = made(seed, |options| {
            options.prefabs = vec![one_room(".1.\n..."), Source::new("vault.toml", VAULT)];
            (options.levels, options.rooms) = (2, [5, 12, 20][seed as usize % 3]);
            options.theme = (seed % 4 == 0).then(|| "plain".into());
            (options.width, options.height) = (seed % 5 == 0).then_some((80, 40)).unzip();
        });
        assert_sound(&site, 6);
        assert_eq!(site.rooms.len(), 2 * [5, 12, 20][seed as usize % 3]);
        let [cell, hall, strongroom, closet] =
            ["Cell", "Antechamber", "Strongroom", "Closet"].map(|name| named(&site, name));
        assert_eq!((cell.level, hall.level), (1, 2));
        assert!(cell.contents.is_empty() && cell.text.is_empty());
        assert_eq!(hall.text, "Three names are cut in the lintel.");
        assert_eq!(Vec::from_iter(hall.contents.iter().map(|it| it.members().len())), [3]);
        assert_eq!(site.levels[1].room_cells(hall).len(), 20);

        let lock = site.doors.iter().find(|door| door.key_room == Some(closet.id)).unwrap();
        assert_eq!((lock.lock, site.tile(2, lock.at.x, lock.at.y)), (Lock::Locked, Tile::Door));
        let [rug, urn] = &site.workings[..] else { panic!("{:?}", site.workings) };
        assert_eq!((rug.kind, rug.room), (WorkingKind::Cover, hall.id));
        assert_eq!(site.doors[rug.door.unwrap().0 as usize - 1].room, hall.id);
        assert_eq!(urn.content, Some(strongroom.contents[0].id));

        let [altar, statue] = [Symbol::Altar, Symbol::Statue].map(|kind| {
            let features = site.features.iter().filter(|it| (it.kind, it.level) == (kind, 2));
            let mut cells = features.flat_map(|it| &it.cells);
            *cells.find(|&&cell| hall.bounds.unwrap().contains(cell)).unwrap()
        });
        poses.insert(Cell::new(altar.x - statue.x, altar.y - statue.y));
        assert_eq!(Site::from_json(&site.to_json()).unwrap(), site);
    }
    assert_eq!(poses.len(), 8, "{poses:?}");
    assert!(poses.iter().all(|by| by.distance_squared(Cell::default()) == 10));
}

#[test]
fn the_way_in_is_as_it_was_drawn_and_the_others_are_walled_up() {
    let drawn = [("+.1.+", Tile::Door), (".1.S,,", Tile::SecretDoor), (",.1.", Tile::Passage)];
    for (seed, (map, tile)) in (0..30).zip(drawn.into_iter().cycle()) {
        let site =
            made(seed, |options| (options.levels, options.prefabs) = (1, vec![one_room(map)]));
        assert_sound(&site, 6);
        let (room, level) = (named(&site, "Cell"), &site.levels[0]);
        let around = level.room_cells(room).into_iter().flat_map(Cell::neighbours);
        let ways = around.map(|cell| level.tile(cell)).filter(|tile| tile.is_passage());
        assert_eq!(Vec::from_iter(ways), [tile]);
        let link = site.links.iter().find(|link| link.to == room.id).unwrap();
        assert_eq!(link.kind == LinkKind::Secret, tile == Tile::SecretDoor);
    }
}

#[test]
fn a_prefab_that_cannot_fit_is_refused_with_what_would() {
    let hall = one_room(&format!("1{}", format!("{}\n", ".".repeat(29)).repeat(25)));
    let crowd = |options: &mut DungeonOptions, width, height| {
        (options.width, options.height) = (Some(width), Some(height));
        (options.levels, options.rooms, options.prefabs) = (1, 6, vec![hall.clone()]);
    };
    let fault = refusal(|options| crowd(options, 28, 28));
    let start =
        "the prefab cell.toml is 30 by 25 cells, and a grid of 28 by 28 has no place for it; ";
    let advice = fault.strip_prefix(start).and_then(|rest| rest.strip_suffix(" would fit"));
    let (width, height) = advice.and_then(|size| size.split_once(" by ")).expect(&fault);
    assert_sound(
        &made(1, |options| crowd(options, width.parse().unwrap(), height.parse().unwrap())),
        6,
    );

    let vault = Source::new("vault.toml", VAULT);
    assert_eq!(
        refusal(|options| (options.rooms, options.prefabs) = (3, vec![vault])),
        "the prefabs put 3 rooms on one level, so \"rooms\" must be at least 4"
    );
}

#[test]
fn a_file_that_is_no_prefab_is_refused_by_name() {
    let apart = Source::new("apart.toml", VAULT.replace("    S\n", "\n").replace("workings", "#"));
    let faults = [
        (one_room(".1>"), "cell.toml: a prefab cannot have stairs down; take out the >"),
        (apart, "apart.toml: no door or passage joins room \"3\" to the rest"),
    ];
    for (prefab, fault) in faults {
        assert_eq!(refusal(|options| options.prefabs = vec![prefab]), fault);
    }
}

#[test]
fn a_prefab_s_own_creature_leaves_the_bestiary_s_alone() {
    let own = r#"
        monsters = [{ monster = "goblin" }]
        [creatures.goblin]
        name = "goblin"
        order = "humanoid"
        hd = "3"
        ac = 2
        attacks = "axe 1d8"
        movement = 60
        morale = 2
        intelligence = "intelligent"
    "#;
    let goblin = &crate::tables::Tables::built_in().creatures["goblin"];
    let text = one_room(".1.").text + own;
    let site = made(1, |options| options.prefabs = vec![Source::new("cell.toml", text)]);
    assert_eq!(site.creatures[named(&site, "Cell").contents[0].creature().unwrap()].morale, 2);
    assert!(site.creatures.get("goblin").is_none_or(|known| known == goblin));
}
