//! The game master's changes.

use super::*;

#[test]
fn villages_factions_and_relations_can_be_set_up_by_hand() {
    let mut land = drawn(&["....~", ".....", "....."]);
    act(
        &mut land,
        "place_village",
        json!({"hex": "0101", "name": "Ashby", "faction": "the Norse"}),
    )
    .unwrap();
    act(&mut land, "place_village", json!({"hex": [4, 3], "faction": "norse", "cavalry": 0}))
        .unwrap();
    act(&mut land, "place_village", json!({"hex": "1,3", "name": "Keld"})).unwrap();
    act(&mut land, "edit_faction", json!({"faction": 2, "name": "Skraelings"})).unwrap();
    act(&mut land, "relate", json!({"faction": "skraelings", "other": 1, "standing": "hostile"}))
        .unwrap();
    let villages: Vec<_> =
        land.villages.iter().map(|it| (it.faction.0, it.infantry, it.cavalry)).collect();
    assert_eq!(villages, [(1, 6, 2), (1, 6, 0), (2, 6, 2)]);
    assert_eq!(land.relation(FactionId(1), FactionId(2)).unwrap().modifier, -1);
    assert_eq!((land.history().villages, land.chronicle.len()), (vec![2, 1], 0));
    act(&mut land, "relate", json!({"faction": 2, "other": 1})).unwrap();
    assert_eq!(land.relations, []);

    let before = land.clone();
    let refused = [
        ("place_village", json!({"hex": "0501"}), "hex: 0501 is water"),
        ("place_village", json!({"hex": "0101"}), "already has a village"),
        ("place_village", json!({"hex": "0909"}), "corners are 0101 and 0503"),
        ("place_village", json!({"hex": 304}), "such as \"0304\""),
        ("place_village", json!({"hex": "0202", "faction": 9}), "no faction with the id 9"),
        ("edit_village", json!({"village": "Asby", "infantry": 1}), "did you mean \"Ashby\"?"),
        ("edit_village", json!({"village": 1, "infantry": 1_001}), "infantry: 1001"),
        ("edit_village", json!({"village": 1}), "give a name"),
        ("relate", json!({"faction": 1, "other": "Norse", "standing": "war"}), "name two"),
    ];
    for (name, options, wanted) in refused {
        let message = refusal(act(&mut land, name, options));
        assert!(message.contains(wanted), "{message}");
    }
    assert_eq!(land, before);
}

#[test]
fn changes_in_mid_campaign_are_accounted_for_and_the_run_goes_on() {
    let mut land = made(7, json!({})).unwrap();
    let before = land.chit_count() as i64;
    let mut events = land.advance(&Advance::new(100)).unwrap();
    while land.villages.iter().all(|village| village.farmland.is_empty()) {
        events.extend(land.advance(&Advance::new(10)).unwrap());
    }
    let busy = land.groups.iter().find_map(|group| land.village(group.home?)).unwrap().id;
    let edit = json!({"village": busy, "name": "Turncoat", "faction": "Rebels", "infantry": 9});
    events.extend(act(&mut land, "edit_village", edit).unwrap());
    let rebels = land.factions.last().unwrap().id;
    assert!(
        land.groups.iter().all(|group| (group.home == Some(busy)) == (group.faction == rebels))
    );

    let farm = land.villages.iter().find_map(|village| village.farmland.first().copied()).unwrap();
    events.extend(act(&mut land, "place_village", json!({ "hex": farm })).unwrap());
    events.extend(act(&mut land, "remove_village", json!({"village": "turncoat"})).unwrap());
    events.extend(land.advance(&Advance::new(40)).unwrap());
    assert_eq!(land.chit_count() as i64, before + change(&events));
    assert!(land.groups.iter().all(|group| group.home != Some(busy)));
}

#[test]
fn the_homeless_disband_and_their_faction_falls() {
    let mut land = drawn(&["...", "...", "..."]);
    act(&mut land, "place_village", json!({"hex": "0101", "infantry": 30})).unwrap();
    act(&mut land, "place_village", json!({"hex": "0202", "infantry": 30})).unwrap();
    act(&mut land, "relate", json!({"faction": 1, "other": 2, "standing": "alliance"})).unwrap();
    while !land.groups.iter().any(|group| group.faction == FactionId(1)) {
        news(&mut land, 1);
    }
    act(&mut land, "remove_village", json!({"village": 1})).unwrap();
    let events = land.advance(&Advance::new(30)).unwrap();
    assert!(
        ["disbanded", "faction_fell"]
            .iter()
            .all(|kind| events.iter().any(|it| it.kind.name() == *kind))
    );
    assert!(land[FactionId(1)].fell.is_some() && land.relations.is_empty());
}
