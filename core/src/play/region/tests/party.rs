//! The party's journeys, and its map.

use super::*;
use crate::EventKind;

fn at(land: &mut Region, hex: &str) {
    act(land, "place_party", json!({ "hex": hex })).unwrap();
}

fn go(land: &mut Region, hex: &str) -> Vec<&'static str> {
    act(land, "travel", json!({ "hex": hex })).unwrap().iter().map(|it| it.kind.name()).collect()
}

#[test]
fn the_party_starts_in_the_first_village() {
    let land = made(3, json!({})).unwrap();
    assert_eq!(land.party.hex, land.villages[0].hex);
    let mut empty = drawn(&["~~...", "~~~.."]);
    assert_ne!(empty.terrain(empty.party.hex), Some(Terrain::Water));
    act(&mut empty, "place_village", json!({"hex": "0502"})).unwrap();
    assert_eq!(empty.party.hex, Hex::new(5, 2));
}

#[test]
fn terrain_and_roads_set_the_pace() {
    for (row, road, days) in [
        (".....", false, 2),
        (".....", true, 1),
        (".ffff", false, 3),
        (".mmmm", false, 8),
        (".mmmm", true, 4),
    ] {
        let mut land = drawn(&[row]);
        let hexes = (1..=5).map(|column| Hex::new(column, 1)).collect();
        land.lines.extend(road.then_some(Line {
            kind: "road".into(),
            hexes,
            label: String::new(),
        }));
        at(&mut land, "0101");
        assert_eq!(land.route(&RouteTo::new("0501")).unwrap().days, days);
        let mut by_days = land.clone();
        assert_eq!(go(&mut land, "0501").last(), Some(&"arrived"));
        assert_eq!((land.day, land.party.hex), (days, Hex::new(5, 1)), "{row} {road}");
        for _ in 0..days {
            act(&mut by_days, "travel", json!({"hex": "0501", "days": 1})).unwrap();
        }
        assert_eq!(by_days, land);
    }
}

#[test]
fn a_journey_stops_at_a_site_and_goes_on_when_asked() {
    let mut land = drawn(&["......"]);
    act(&mut land, "place_site", json!({"hex": "0401", "kind": "temple"})).unwrap();
    at(&mut land, "0101");
    assert_eq!(go(&mut land, "0601"), ["travelled", "travelled", "reached_site"]);
    assert_eq!((land.party.hex, land.party.bound_for), (Hex::new(4, 1), Some(Hex::new(6, 1))));
    act(&mut land, "travel", json!({})).unwrap();
    assert_eq!((land.party.hex, land.party.bound_for), (Hex::new(6, 1), None));
    act(&mut land, "play", json!({"site": 1, "action": "enter", "room": 8})).unwrap();
    assert_eq!(land.party.hex, Hex::new(4, 1));
}

#[test]
fn a_journey_that_cannot_be_made_is_refused() {
    let mut land = drawn(&["..~."]);
    at(&mut land, "0101");
    let start = land.clone();
    for (options, fault) in [
        (json!({"hex": "0301"}), "0301 is water"),
        (json!({"hex": "0401"}), "no way by land from 0101 to 0401"),
        (json!({"hex": "0101"}), "already at 0101"),
        (json!({"hex": "0909"}), "not on the map"),
        (json!({"hex": "0201", "days": 0}), "from 1 to 365"),
        (json!({}), "give a hex"),
    ] {
        assert!(refusal(act(&mut land, "travel", options)).contains(fault), "{fault}");
    }
    assert_eq!(land, start);
}

#[test]
fn what_stops_the_party_is_really_there_and_the_region_goes_its_own_way() {
    let mut kinds = std::collections::BTreeSet::new();
    for seed in 0..4 {
        let mut land = made(seed, json!({"width": 12, "height": 12, "villages": 5})).unwrap();
        let mut untravelled = land.clone();
        let tour: Vec<Hex> = land.villages.iter().map(|it| it.hex).collect();
        for &goal in tour.iter().cycle().take(150) {
            let Ok(events) = land.travel(&Travel::new(goal)) else { continue };
            let here = land.party.hex;
            for event in events {
                kinds.insert(event.kind.name());
                let is_there = match event.kind {
                    EventKind::MetGroup => {
                        land.groups.iter().any(|it| Some(it.id) == event.group && it.hex == here)
                    }
                    EventKind::ReachedVillage => {
                        land.village(event.village.unwrap()).unwrap().hex == here
                    }
                    EventKind::SawBattle { .. } => land
                        .battles
                        .iter()
                        .any(|it| it.day == land.day && it.hex.distance(here) <= 1),
                    _ => true,
                };
                assert!(is_there, "{}", event.text);
            }
        }
        land.check().unwrap();
        news(&mut untravelled, land.day);
        assert!(Region { party: land.party.clone(), ..untravelled } == land);
    }
    assert!(["met_group", "reached_village", "saw_battle"].iter().all(|kind| kinds.contains(kind)));
}

#[test]
fn the_players_map_keeps_what_was_seen_until_it_is_seen_again() {
    let mut land = drawn(&["............"]);
    act(&mut land, "place_village", json!({"hex": "0101", "name": "Ashby"})).unwrap();
    act(&mut land, "place_village", json!({"hex": "1201", "name": "Farby"})).unwrap();
    act(&mut land, "place_site", json!({"hex": "0601", "kind": "temple"})).unwrap();
    at(&mut land, "0701");
    act(&mut land, "remove_village", json!({"village": "Ashby"})).unwrap();
    let names =
        |land: &Region| land.as_seen().villages.into_iter().map(|it| it.name).collect::<Vec<_>>();
    let has_site = |land: &Region| land.party.seen.iter().any(|seen| seen.site.is_some());
    assert_eq!((names(&land), has_site(&land)), (vec!["Ashby".into()], false));
    assert_eq!(land.as_seen().hexes, ["...  ...    "]);
    at(&mut land, "0601");
    at(&mut land, "0201");
    assert_eq!((names(&land).len(), has_site(&land)), (0, true));
    act(&mut land, "chart", json!({"hex": "0601", "radius": 1000})).unwrap();
    assert_eq!((names(&land), land.as_seen().hexes), (vec!["Farby".into()], land.hexes));
}
