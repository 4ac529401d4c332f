//! Hex keys and rumours.

use super::*;

fn is_clean(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
        && text.ends_with('.')
        && !text.contains(['{', '}'])
        && !text.contains("  ")
}

#[test]
fn every_hex_has_a_key_that_names_what_is_in_it() {
    for seed in 0..3 {
        let mut land = made(seed, json!({"sites": 4})).unwrap();
        news(&mut land, 250);
        for (hex, _) in land.all_hexes() {
            let key = land.hex(&KeyTo::new(hex)).unwrap();
            assert!(key.text.lines().all(is_clean), "{}", key.text);
            let villages =
                land.villages.iter().filter(|it| it.hex == hex || it.farmland.contains(&hex));
            let sites = land.sites.iter().filter(|it| it.hex == hex).map(|it| &it.site.name[1..]);
            assert!(villages.map(|it| &*it.name).chain(sites).all(|name| key.text.contains(name)));
            assert_eq!(key.village.is_some(), land.villages.iter().any(|it| it.hex == hex));
        }
    }
}

#[test]
fn every_terrain_has_its_scenery() {
    let land = drawn(&["~.fhwmsdtj"]);
    assert!(
        land.all_hexes()
            .all(|(hex, _)| land.hex(&KeyTo::new(hex)).unwrap().text.lines().count() == 3)
    );
}

#[test]
fn a_village_keeps_its_leader_while_its_fears_follow_events() {
    let mut land = drawn(&["........"]);
    act(&mut land, "place_village", json!({"hex": "0101", "infantry": 2})).unwrap();
    act(&mut land, "place_village", json!({"hex": "0501", "name": "Farby"})).unwrap();
    let key = |land: &Region| land.hex(&KeyTo::default()).unwrap().village.unwrap();
    let before = key(&land);
    assert!(before.fears.text.contains("strangers"), "{before:?}");
    act(&mut land, "relate", json!({"faction": 1, "other": 2, "standing": "war"})).unwrap();
    let after = key(&land);
    assert_eq!((&after.leader, after.fears.faction), (&before.leader, Some(FactionId(2))));
    assert!(after.fears.text.contains("enemy") && after.needs.text.contains("swords"), "{after:?}");
}

#[test]
fn news_comes_later_and_less_truly_from_further_off() {
    // How many were false, and how many there were, from near and from far.
    let mut counts = [[0; 2]; 2];
    for seed in 0..6 {
        let mut land = made(seed, json!({"sites": 3})).unwrap();
        news(&mut land, 150);
        for (hex, _) in land.all_hexes().step_by(17) {
            for rumour in land.rumours(&RumoursAt::new(hex)).unwrap() {
                let distance = hex.distance(rumour.hex);
                assert!(
                    is_clean(&rumour.text) && rumour.is_true == rumour.truth.is_none(),
                    "{rumour:?}"
                );
                assert!(rumour.day == 0 || rumour.day + 2 * distance <= land.day, "{rumour:?}");
                assert!(rumour.is_true || distance > 1);
                let is_told_of = |day, hex| (day, hex) == (Some(rumour.day), Some(rumour.hex));
                let is_real = land.sites.iter().any(|it| it.hex == rumour.hex)
                    || land.chronicle.iter().any(|it| is_told_of(it.day, it.hex))
                    || land.battles.iter().any(|it| is_told_of(Some(it.day), Some(it.hex)))
                    || land.wars.iter().any(|it| it.ended == Some(rumour.day));
                assert!(is_real, "{rumour:?}");
                let count = &mut counts[usize::from(distance > 6)];
                *count = [count[0] + u32::from(!rumour.is_true), count[1] + 1];
            }
        }
    }
    let [near, far] = counts.map(|[lies, all]| 100 * lies / all);
    assert!((5..25).contains(&near) && (35..60).contains(&far), "{near}% and {far}% are false");
}

#[test]
fn a_dungeons_goal_is_talked_of_for_as_long_as_it_is_there() {
    let mut land = made(1, json!({"width": 5, "height": 5, "villages": 0})).unwrap();
    let hex = land.party.hex;
    land.place_site(&crate::api::from_value(json!({"hex": hex, "kind": "dungeon"})).unwrap())
        .unwrap();
    let goal = land.sites[0].site.goal.clone().unwrap();
    let facts = [&goal.leader_name, &goal.prize_name, &goal.scheme];
    let told = |land: &Region| {
        let talk = land.rumours(&RumoursAt::new(hex)).unwrap();
        facts.map(|fact| talk.iter().any(|it| it.is_true && it.text.contains(fact)))
    };
    assert_eq!(told(&land), [true; 3]);
    land.sites[0].site[goal.room].contents.clear();
    assert_eq!(told(&land), [false; 3]);
}
