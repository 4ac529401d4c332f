mod odds;
mod passages;
mod words;

use super::*;
use crate::base::Tile;
use crate::kinds::{Category, Effect, Order, Shape, Slot};
use crate::model::site::{LinkKind, Room, RoomKind};
use crate::testing::assert_sound;
use std::collections::BTreeSet;

fn mixed_site(seed: u32) -> Site {
    let mut rng = Key::new(&seed.into()).child("options").rng();
    let mut options = MineOptions::new(seed);
    options.tunnels = rng.chance(1, 3).then(|| rng.between(2, 4) as u32);
    [options.larger, options.sentient, options.skin_wearers, options.troglodytes] =
        [(); 4].map(|()| rng.chance(1, 4));
    options.rolls_per_room = *rng.pick(&[1, 2, 2, 2, 3, 8]);
    let kind = if rng.chance(1, 4) { SiteKind::Cavern } else { SiteKind::Mine };
    generate(kind, &options, Tables::built_in()).unwrap()
}

fn with_tables(seed: u32, house: &str) -> Result<Site> {
    generate(SiteKind::Mine, &MineOptions::new(seed), &Tables::with(house)?)
}

#[test]
fn every_room_is_reachable_and_the_map_is_the_graph() {
    (0..10_000).for_each(|seed| assert_sound(&mixed_site(seed), 2));
}

#[test]
fn a_rooms_shape_agrees_with_its_text() {
    for site in (0..1_000).map(mixed_site) {
        for (room, content) in site.contents() {
            let level = site.level(room.level).unwrap();
            let cells = level.room_cells(room);
            let water = cells.iter().filter(|&&cell| level.tile(cell) == Tile::Water).count();
            let is_roomy = |cell: &crate::base::Cell| {
                (0..9).all(|around| cells.contains(&cell.shifted(around % 3 - 1, around / 3 - 1)))
            };
            let agrees = match content.shape {
                Some(Shape::Pool) => 2 * water > cells.len(),
                Some(Shape::Waterfall) => water > 0,
                Some(Shape::Squeeze) => !cells.iter().any(is_roomy),
                Some(Shape::Exit) => level.tile(content.cells[0]) == Tile::Up,
                _ => true,
            };
            assert!(
                agrees,
                "seed {}, room {}: {}\n{}",
                site.seed,
                room.id,
                content.text,
                level.tiles.join("\n")
            );
        }
    }
}

#[test]
fn a_falling_floor_names_the_cave_that_it_lands_in() {
    let mut falls = 0;
    for site in (0..300).map(mixed_site) {
        for (room, trap) in
            site.contents().filter(|(_, content)| content.effect() == Some(Effect::Fall))
        {
            let cave = &site[trap.trap().unwrap().to_room.unwrap()];
            assert!(
                cave.kind == RoomKind::Cave
                    && trap.text.contains(&format!("into cave {} for 2d6", cave.label))
            );
            let hole = Some(trap.cells[0]);
            assert!(site.links.iter().any(|link| (link.kind, link.from, link.to, link.from_at)
                == (LinkKind::Fall, room.id, cave.id, hole)));
            falls += 1;
        }
    }
    assert!(falls > 100);
}

#[test]
fn the_two_longest_tunnels_descend_to_different_caves() {
    for seed in 0..300 {
        let site = mine(&MineOptions::new(seed)).unwrap();
        let mut lengths: Vec<i64> = site
            .rolls
            .iter()
            .filter(|roll| roll.purpose.as_deref() == Some("rooms in a tunnel"))
            .map(|roll| roll.result)
            .collect();
        lengths.sort_unstable();
        let last = 1 + lengths.iter().sum::<i64>() as u32;
        let descents: Vec<_> =
            site.links.iter().filter(|link| link.kind == LinkKind::Descent).collect();
        assert_eq!(
            [descents[0].from.0, descents[1].from.0],
            [last - lengths[lengths.len() - 1] as u32, last]
        );
        assert_ne!(descents[0].to, descents[1].to);
    }
}

#[test]
fn each_hidden_home_lies_behind_a_secret_door_on_the_lowest_floor() {
    for seed in 0..200 {
        let site =
            mine(&MineOptions { skin_wearers: true, troglodytes: true, ..MineOptions::new(seed) })
                .unwrap();
        for (kind, order, people) in
            [(RoomKind::Hamlet, Order::Man, 2..=12), (RoomKind::Village, Order::Humanoid, 4..=24)]
        {
            let home = site.rooms.iter().find(|room| room.kind == kind).unwrap();
            let ways: Vec<_> = site
                .links
                .iter()
                .filter(|link| link.other_end(home.id).is_some())
                .map(|link| link.kind)
                .collect();
            assert_eq!((ways, home.level), (vec![LinkKind::Secret], site.levels.len() as u32));
            assert!(people.contains(&home.contents[0].hp().len()));
            assert_eq!(site.creatures[home.contents[0].creature().unwrap()].order, order);
        }
    }
}

#[test]
fn strains_change_the_statistics_as_ruled() {
    let house = Tables::with(
        "[tables.'cavern.lesser']\nrows = [{creature = 'armoured_trilobite', count = '2d4'}]",
    )
    .unwrap();
    let options = MineOptions { skin_wearers: true, troglodytes: true, ..MineOptions::new(1) };
    let site = generate(SiteKind::Mine, &options, &house).unwrap();
    let line = |strain: &str| site.creatures[&format!("armoured_trilobite.{strain}")].stat_line();
    assert_eq!(
        line("troglodyte"),
        "AC 4 [15], HD 2, Att mandibles 1d6, THAC0 18, MV 120', SV F2, ML 7."
    );
    assert_eq!(
        line("skin_wearer"),
        "AC 4 [15], HD 1, Att weapon 1d6 or mandibles 1d6, THAC0 19, MV 120', SV F1, ML 8."
    );
}

#[test]
fn a_doubled_inhabitant_doubles_again_when_terrible() {
    let house = "[tables.'cavern.greater']\nrows = [{table = 'cavern.any_lesser', multiply = 2}]
        [tables.'cavern.terrible']\nrows = [{table = 'cavern.any_greater', multiply = 2}]
        [tables.'cavern.contents']\nrows = [{inhabitant = 'terrible'}]";
    let site = with_tables(3, house).unwrap();
    let terrible = &site.inhabitants[Slot::Terrible as usize];
    assert_eq!(terrible.multiply, 4);
    assert!(site.inhabitants[..3].iter().any(|lesser| lesser.creature == terrible.creature));
    assert!(site.rooms.last().unwrap().contents.iter().all(|group| group.hp().len() % 4 == 0));
}

#[test]
fn entries_add_up_and_read_cleanly() {
    for site in (0..1_000).map(mixed_site) {
        for (room, content) in site.contents() {
            let (text, items, value_cp) = (&content.text, content.items(), &content.value_cp());
            let is_sentence = text
                .starts_with(|first: char| first.is_uppercase() || first.is_ascii_digit())
                && text.ends_with('.');
            assert!(
                is_sentence
                    && !text.contains(['{', '}', '|'])
                    && !text.contains("  ")
                    && !text.contains(" ."),
                "{text}"
            );
            assert!(!room.name.is_empty() && !content.rolls.is_empty());
            assert_eq!(
                items
                    .iter()
                    .map(|item| item.value_cp)
                    .sum::<Option<i64>>()
                    .filter(|_| !items.is_empty()),
                *value_cp
            );
            if let Some(load) = content.valuables().and_then(|it| it.encumbrance) {
                assert_eq!(i64::from(load), (value_cp.unwrap() + 999) / 1_000);
            }
        }
    }
}

#[test]
fn repeated_scenery_is_two_entries_that_read_as_one() {
    let site =
        with_tables(1, "[tables.'mine.contents']\nrows = [{text = ['Dust.', 'Mud.']}]").unwrap();
    let hub: &Room = &site.rooms[0];
    assert_eq!(
        (hub.contents.len(), hub.keyed_contents().count(), hub.contents[0].category()),
        (2, 1, Category::Scenery)
    );
}

#[test]
fn changing_a_monster_table_moves_no_wall() {
    for seed in 0..30 {
        let changed = with_tables(
            seed,
            "[tables.'mine.monster']\nrows = [{creature = 'bandit', count = '3d6'}]",
        )
        .unwrap();
        let plain = mine(&MineOptions::new(seed)).unwrap();
        assert_eq!((changed.levels, changed.links), (plain.levels, plain.links));
    }
}

#[test]
fn a_table_that_multiplies_is_refused() {
    let house = "[tables.'mine.contents']\nrows = [{table = 'a', times = 1000}]\n[tables.a]\nrows = [{table = 'mine.scenery', times = 1000}]";
    assert!(with_tables(1, house).unwrap_err().to_string().contains("gives too much"));
}

#[test]
fn seeds_that_a_double_would_confuse_all_differ() {
    let seeds = [
        "0",
        "1",
        "4294967297",
        "9007199254740992",
        "9007199254740993",
        "18446744073709551615",
        "goblin",
    ];
    let maps: BTreeSet<_> = seeds
        .iter()
        .map(|&seed| mine(&MineOptions::new(seed)).unwrap().levels[0].tiles.clone())
        .collect();
    assert_eq!(maps.len(), seeds.len());
    assert_eq!(mine(&MineOptions::new(42)), mine(&MineOptions::new("42")));
}

#[test]
fn a_save_reads_back_whole() {
    for site in (0..100).map(mixed_site) {
        let json = site.to_json();
        assert!(!json.contains("null"));
        assert_eq!(Site::from_json(&json).unwrap(), site);
    }
}
