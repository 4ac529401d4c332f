//! One world: the sites and the countryside.

use super::*;
use crate::base::time::{DAY, HOUR};
use crate::model::site::RoomKind;

fn play(land: &mut Region, action: &str, options: Value) -> Vec<Event> {
    act(land, "play", json!({"site": 1, "action": action, "options": options})).unwrap()
}

fn with_site(seed: u32, kind: &str) -> Region {
    let mut land = drawn(&["......"; 6]);
    land.seed = seed.into();
    act(&mut land, "place_site", json!({"hex": "0606", "kind": kind})).unwrap();
    land
}

#[test]
fn every_kind_of_site_is_placed_on_its_own_land_and_can_be_copied_out() {
    let land = made(7, json!({"sites": 5})).unwrap();
    land.check().unwrap();
    let kinds: Vec<_> = land.sites.iter().map(|placed| placed.site.kind.name()).collect();
    assert_eq!(kinds, ["mine", "dungeon", "cavern", "temple", "mine"]);
    let mut other = drawn(&["..."]);
    let save = land.site(&2.into()).unwrap().to_json();
    act(&mut other, "place_site", json!({"hex": "0201", "source": save})).unwrap();
    assert_eq!(other.sites[0].site, land.sites[1].site);
    act(&mut other, "remove_site", json!({"site": land.sites[1].site.name})).unwrap();
    assert!(other.sites.is_empty());
}

#[test]
fn the_clocks_move_together_both_ways() {
    let mut land = made(7, json!({"sites": 2})).unwrap();
    let mut idle = land.clone();
    let clocks = |land: &Region| (land.day, land.sites[0].site.seconds, land.sites[1].site.seconds);
    play(&mut land, "wait", json!({"hours": 20}));
    assert_eq!(clocks(&land), (0, 20 * HOUR, 0));
    play(&mut land, "wait", json!({"hours": 30}));
    assert_eq!(clocks(&land), (2, 50 * HOUR, 2 * DAY));
    news(&mut land, 1);
    assert_eq!(clocks(&land), (3, 3 * DAY, 3 * DAY));
    play(&mut land, "restock", json!({"days": 10}));
    news(&mut idle, 13);
    assert_eq!((clocks(&land), &land.groups), (clocks(&idle), &idle.groups));

    let before = land.clone();
    let wrong = json!({"site": 1, "action": "enter", "options": {"room": 999}});
    assert!(refusal(act(&mut land, "play", wrong)).contains("no room 999"));
    assert_eq!(land, before);
}

#[test]
fn a_played_action_takes_its_options_as_each_host_gives_them() {
    let calls = [
        json!({"site": 1, "action": "clear", "options": {"rooms": [1]}}),
        json!({"site": 1, "action": "clear", "options": {"rooms": 1}}),
        json!({"site": 1, "action": "clear", "options": {"rooms": "1"}}),
        json!({"site": 1, "action": "clear", "rooms": [1]}),
    ];
    let outcomes = calls.map(|call| act(&mut with_site(1, "mine"), "play", call).unwrap());
    assert!(!outcomes[0].is_empty() && outcomes.iter().all(|events| *events == outcomes[0]));
}

#[test]
fn a_site_restocks_unattended_on_each_thirtieth_day_only() {
    let mut land = with_site(1, "mine");
    let mut days: Vec<_> = land.advance(&Advance::new(95)).unwrap();
    days.retain(|event| ["quiet", "stirring"].contains(&event.kind.name()));
    assert_eq!(days.iter().map(|event| event.day.unwrap()).collect::<Vec<_>>(), [30, 60, 90]);
}

#[test]
fn troglodytes_come_out_make_war_and_are_ended_from_below() {
    for seed in 0..5 {
        let mut land = with_site(seed, "cavern");
        let events = news(&mut land, 30);
        assert!(land.chronicle.iter().any(|entry| entry.kind.name() == "emerged"));
        let lair = land.villages[0].clone();
        assert_eq!((lair.hex, lair.kind), (land.sites[0].hex, VillageKind::Lair));
        assert_eq!(change(&events), i64::from(lair.infantry));

        let mut invaded = land.clone();
        act(&mut invaded, "place_village", json!({"hex": "0505"})).unwrap();
        news(&mut invaded, 12);
        assert!(invaded.chronicle.iter().any(|entry| entry.kind.name() == "war"), "seed {seed}");

        let village = land.sites[0].site.rooms.iter().find(|room| room.kind == RoomKind::Village);
        let rooms = [village.unwrap().id];
        let events = play(&mut land, "clear", json!({ "rooms": rooms }));
        assert_eq!((land.villages.len(), change(&events)), (0, -i64::from(lair.infantry)));
        assert!(land[lair.faction].fell.is_some());
    }
}

#[test]
fn men_who_take_over_a_site_come_from_a_village_or_not_at_all() {
    let mut occupations = [0, 0];
    for (seed, is_peopled) in (0..80).map(|seed| (seed, seed % 4 != 0)) {
        let mut land = with_site(seed, "mine");
        if is_peopled {
            act(&mut land, "place_village", json!({"hex": "0404"})).unwrap();
        }
        let rooms =
            land.sites[0].site.rooms.iter().filter(|room| land.sites[0].site.is_occupied(room.id));
        let rooms: Vec<_> = rooms.map(|room| room.id).collect();
        play(&mut land, "clear", json!({ "rooms": rooms }));
        for room in rooms {
            let burn =
                json!({"site": 1, "action": "dispose", "options": {"room": room, "how": "burn"}});
            drop(act(&mut land, "play", burn));
        }
        let (before, is_attended) = (land.chit_count() as i64, seed % 2 == 1);
        let events = match is_attended {
            true => play(&mut land, "restock", json!({"days": 90})),
            false => land.advance(&Advance::new(180)).unwrap(),
        };
        let men = events
            .iter()
            .filter(|it| it.kind.name() == "take_over" && it.details()["order"] == "man");
        let paid: Vec<_> =
            land.chronicle.iter().filter(|entry| entry.kind.name() == "occupied").collect();
        assert_eq!(men.count(), paid.len(), "seed {seed}");
        assert!(
            paid.iter().all(|entry| is_peopled && entry.details()["change"].as_i64() < Some(0))
        );
        assert!(is_attended || land.chit_count() as i64 == before + change(&events));
        occupations[usize::from(is_attended)] += paid.len();
    }
    assert!(occupations.iter().all(|&count| count > 0), "{occupations:?}");
}
