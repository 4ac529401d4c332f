//! Stocking a site that was made bare, or written by hand.

use super::chain;
use crate::base::{Error, Source};
use crate::generate::dungeon::{DungeonOptions, dungeon};
use crate::generate::region::{RegionOptions, region};
use crate::generate::temple::{TempleOptions, temple};
use crate::kinds::Category;
use crate::model::Site;
use crate::model::region::IdOrName;
use crate::model::site::{Content, RoomId};
use crate::play::region::PlaceSite;
use crate::play::site::Stock;
use serde_json::json;

fn bare(seed: u64) -> Site {
    dungeon(&DungeonOptions { stock: false, levels: 2, ..DungeonOptions::new(seed) }).unwrap()
}

#[test]
fn a_bare_dungeon_has_the_same_walls_and_stocks_to_the_same_dungeon() {
    for seed in 0..8 {
        let whole = dungeon(&DungeonOptions { levels: 2, ..DungeonOptions::new(seed) }).unwrap();
        let mut site = bare(seed);
        assert_eq!((&site.levels, &site.links), (&whole.levels, &whole.links));
        assert!(site.contents().next().is_none() && site.territories.is_empty());
        assert!(site.goal.is_none() && site.wandering.is_empty());
        assert!(site.doors.iter().all(|door| door.key.is_none()));
        assert_eq!(Site::from_json(&site.to_json()).unwrap(), site);

        let changed = site.act("stock", json!({})).remove(0).changed;
        assert_eq!(changed.contents.len(), whole.contents().count());
        (site.history, site.options) = (Vec::new(), whole.options.clone());
        assert_eq!(site, whole);
    }
}

#[test]
fn a_key_with_no_map_is_stocked_round_what_its_author_wrote() {
    for seed in 0..30 {
        let mut site = chain(seed, &[9, 9]).with(2, 5, "goblin");
        site.description = "My own caves.".into();
        site[RoomId(3)].name = "Salt Store".into();
        site[RoomId(3)].text = "Salt crusts the walls.".into();
        site.act("pin", json!({"room": 4}));
        let before = site.clone();
        site.act("stock", json!({"depth": 3, "theme": "tomb"}));

        assert_eq!((&site.name, &site.description), (&before.name, &before.description));
        assert_eq!(site[RoomId(4)], before[RoomId(4)]);
        assert_eq!(
            (&*site[RoomId(3)].name, &*site[RoomId(3)].text),
            ("Salt Store", "Salt crusts the walls.")
        );
        let goblins = |site: &Site| {
            let all = site.entries(2, Category::Monster).into_iter();
            Vec::from_iter(all.map(|it| (it.id, it.text.clone(), it.hp().to_vec())))
        };
        assert_eq!(goblins(&site), goblins(&before));
        assert!(site.entries(2, Category::Monster)[0].group().is_some());

        let goal = site.goal.as_ref().unwrap();
        assert!(site[goal.room].level == 2 && goal.clues.len() >= 3);
        assert_eq!((site.depth_of(1), site.depth_of(2), site.wandering.len() >= 2), (3, 4, true));
        assert_eq!(Site::from_json(&site.to_json()).unwrap(), site);
        let held = site.rooms.iter().filter(|room| room.contents.iter().any(Content::is_monster));
        assert!(held.count() > 2);
        site.act("restock", json!({"days": 60}));
    }
}

#[test]
fn rooms_with_no_exits_and_a_single_room_can_be_stocked() {
    for seed in 0..30 {
        for rooms in [1, 2, 12] {
            let mut site = chain(seed, &[rooms]);
            site.links.clear();
            site.act("stock", json!({}));
            assert_eq!(site.goal.as_ref().unwrap().clues.len() >= 3, rooms > 1);
            assert_eq!(Site::from_json(&site.to_json()).unwrap(), site);
        }
    }
}

#[test]
fn two_maps_with_one_seed_get_different_stories() {
    let [first, second] = [10, 11].map(|rooms| {
        let mut site = chain(1, &[rooms]);
        site.act("stock", json!({}));
        site.goal.unwrap().hook
    });
    assert_ne!(first, second);
}

#[test]
fn a_room_with_a_moving_part_is_not_bare() {
    let before = temple(&TempleOptions::new(1)).unwrap();
    let mut site = before.clone();
    site.act("stock", json!({}));
    assert!(!site.workings.is_empty());
    for room in site.workings.iter().map(|working| working.room.0) {
        let monsters = |site: &Site| site.entries(room, Category::Monster).len();
        assert_eq!(monsters(&site), monsters(&before));
    }
}

#[test]
fn a_refused_stocking_changes_nothing() {
    let mut site = chain(1, &[5]);
    let before = site.clone();
    assert!(site.refusal("stock", json!({"depth": 0})).contains("from 1 to 100"));
    assert!(site.refusal("stock", json!({"theme": "tomp"})).contains("tomb"));
    assert_eq!(site, before);
    site.act("stock", json!({}));
    assert!(site.refusal("stock", json!({})).contains("stocked already"));
}

#[test]
fn a_region_can_take_a_stocking_back() {
    let mut land = region(&RegionOptions::new(1)).unwrap();
    let source = Some(Source::new("bare.json", bare(1).to_json()));
    let mut hexes = (1..=9).flat_map(|column| (1..=9).map(move |row| format!("0{column}0{row}")));
    let place =
        |hex: String| PlaceSite { hex: hex.as_str().into(), kind: None, source: source.clone() };
    assert!(hexes.any(|hex| land.place_site(&place(hex)).is_ok()));
    let (id, before) = (IdOrName::Id(land.sites.last().unwrap().id), land.clone());
    let refused = land.play(&id, |site| {
        site.edit(&crate::play::site::with_defaults(json!({"room": 1, "note": "First."})))?;
        site.stock(&Stock::default())?;
        site.edit(&crate::play::site::with_defaults(json!({"room": 2, "note": "Second."})))?;
        Err(Error::action("no"))
    });
    assert!(refused.is_err());
    assert_eq!(land, before);
    land.play(&id, |site| site.stock(&Stock::default())).unwrap();
    assert!(land.sites.last().unwrap().site.goal.is_some());
}
