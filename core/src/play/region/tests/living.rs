//! What holds from day to day.

use super::*;
use crate::base::Error;

const PRESETS: [&str; 3] = ["standard", "literal", "long_campaign"];

#[test]
fn every_chit_is_accounted_for_and_stays_on_land() {
    for (seed, preset) in (0..6).zip(PRESETS.iter().cycle()) {
        let mut land =
            made(seed, json!({"preset": preset, "width": 14, "height": 12, "villages": 5}))
                .unwrap();
        for _ in 0..400 {
            let before = land.chit_count() as i64;
            let events = land.advance(&Advance::new(1)).unwrap();
            assert_eq!(land.chit_count() as i64, before + change(&events), "{preset} {}", land.day);
            land.check().unwrap();
            let farms =
                land.villages.iter().flat_map(|it| it.farmland.iter().copied().chain([it.hex]));
            for hex in farms.chain(land.groups.iter().map(|group| group.hex)) {
                assert!(
                    land.terrain(hex).is_some_and(|terrain| terrain != Terrain::Water),
                    "{hex}"
                );
            }
        }
    }
}

#[test]
fn a_year_equals_its_days_with_a_save_and_load_between_each() {
    for (preset, sites) in [("standard", 3), ("literal", 0), ("long_campaign", 0)] {
        let mut whole = made(5, json!({"preset": preset, "sites": sites})).unwrap();
        let (mut stepped, mut events) = (whole.clone(), Vec::new());
        for _ in 0..365 {
            events.extend(stepped.advance(&Advance::new(1)).unwrap());
            stepped = Region::from_json(&stepped.to_json()).unwrap();
        }
        assert!(whole.advance(&Advance::new(365)).unwrap() == events, "{preset}");
        assert!(whole == stepped, "{preset}");
    }
}

#[test]
fn what_is_reported_has_no_bearing_on_what_happens() {
    let [quiet, full] = [Report::News, Report::All].map(|report| {
        let mut land = made(2, json!({})).unwrap();
        (land.advance(&Advance { days: 200, report }).unwrap(), land)
    });
    assert_eq!(quiet.1, full.1);
    assert_eq!(quiet.0.len(), quiet.1.chronicle.len() + 1);
    assert!(
        ["set_out", "came_home", "grew", "fight"]
            .iter()
            .all(|kind| full.0.iter().any(|it| it.kind.name() == *kind))
    );
}

#[test]
fn a_hundred_regions_still_have_villages_and_small_saves_after_ten_years() {
    for seed in 0..100 {
        let mut land = made(seed, json!({})).unwrap();
        news(&mut land, 3_650);
        assert!((25..=55).contains(&land.villages.len()), "seed {seed}: {}", land.villages.len());
        assert!(land.villages.iter().any(|village| village.cavalry > 0), "seed {seed}");
        assert!(land.to_json().len() < 2_000_000, "seed {seed}");
    }
}

#[test]
fn the_literal_rules_die_out_and_the_long_campaign_keeps_moving() {
    for seed in 0..5 {
        let mut literal = made(seed, json!({"preset": "literal"})).unwrap();
        news(&mut literal, 730);
        assert_eq!(literal.villages.len(), 0, "seed {seed}");
        let mut long = made(seed, json!({"preset": "long_campaign"})).unwrap();
        let events = news(&mut long, 1_500);
        assert!(
            ["seceded", "lapsed"]
                .iter()
                .all(|kind| events.iter().any(|it| it.kind.name() == *kind))
        );
    }
}

#[test]
fn groups_keep_their_pace_and_their_beat_and_colonies_their_distance() {
    let mut land = made(3, json!({})).unwrap();
    let (mut before, mut gallops) = (land.clone(), 0);
    let watch = |land: &Region| {
        for group in &land.groups {
            let earlier = before.groups.iter().find(|it| it.id == group.id);
            let Some(earlier) = earlier else { continue };
            let steps = earlier.hex.distance(group.hex);
            // A meeting takes it one hex further, to strangers who may since have moved or died.
            let villages = before.villages.iter().chain(&land.villages);
            let places = villages.map(|it| (it.faction, it.hex));
            let mut others = places.chain(land.groups.iter().map(|it| (it.faction, it.hex)));
            let has_met = land.battles.iter().any(|it| (it.day, it.hex) == (land.day, group.hex))
                || others.any(|(side, hex)| side != group.faction && hex.distance(group.hex) <= 1);
            let aside = u32::from(has_met);
            assert!(steps <= aside + if earlier.infantry == 0 { 2 } else { 1 });
            gallops += u32::from(steps == 2);
            let home = group.home.and_then(|home| land.village(home));
            if let Some(home) =
                home.filter(|_| group.purpose == Purpose::Patrol && !group.returning)
            {
                assert!(home.hex.distance(group.hex) <= 2 + aside);
            }
        }
        for (index, village) in land.villages.iter().enumerate() {
            assert!(land.villages[..index].iter().all(|it| it.hex.distance(village.hex) >= 3));
            assert!(land.villages[..index].iter().all(|it| it.name != village.name));
        }
        before = land.clone();
        Ok(())
    };
    land.advance_watched(&Advance::new(365), watch).unwrap();
    assert!(gallops > 100);
}

#[test]
fn only_enemies_fight() {
    for (standing, fights) in [("war", true), ("alliance", false)] {
        let mut land = drawn(&["....", "....", "...."]);
        for hex in ["0102", "0402"] {
            act(&mut land, "place_village", json!({ "hex": hex })).unwrap();
        }
        act(&mut land, "relate", json!({"faction": 1, "other": 2, "standing": standing})).unwrap();
        let events = land.advance(&Advance::new(100)).unwrap();
        assert_eq!(events.iter().any(|event| event.kind.name() == "fight"), fights);
        assert!(
            events
                .iter()
                .flat_map(|it| &it.rolls)
                .all(|roll| roll.purpose.as_deref() != Some("relations"))
        );
    }
}

#[test]
fn the_way_home_goes_round_water() {
    let land = drawn(&[".~.~.", ".~.~.", ".~.~.", "...~."]);
    let (board, rng) = (board::Board::new(&land), &mut crate::base::rng::Rng::scripted([]));
    let route = board.route(Hex::new(1, 1), Hex::new(3, 1), rng).unwrap();
    let labels: Vec<_> = route.iter().rev().map(Hex::to_string).collect();
    assert_eq!(labels, ["0102", "0103", "0104", "0204", "0304", "0303", "0302", "0301"]);
    assert_eq!(board.route(Hex::new(1, 1), Hex::new(5, 1), rng), None);
}

#[test]
fn a_run_that_is_stopped_or_too_long_changes_nothing() {
    let mut land = made(1, json!({})).unwrap();
    let start = land.clone();
    let stop = |land: &Region| if land.day < 9 { Ok(()) } else { Err(Error::action("stop")) };
    assert_eq!(refusal(land.advance_watched(&Advance::new(20), stop)), "stop");
    assert!(refusal(land.advance(&Advance::new(36_501))).contains("1 to 36500"));
    assert_eq!(land, start);
    land.day = MAX_DAY - 2;
    assert!(refusal(land.advance(&Advance::new(3))).contains("can run 2 at a time"));
}

#[test]
fn history_has_a_row_for_each_faction_each_month() {
    let mut land = made(1, json!({"villages": 2})).unwrap();
    news(&mut land, 60);
    let history = land.history();
    assert_eq!(history.day, [0, 0, 30, 30, 60, 60]);
    assert_eq!((&history.infantry[..2], &history.cavalry[..2]), (&[6, 6][..], &[2, 2][..]));
    let last = history.infantry[4..].iter().chain(&history.cavalry[4..]);
    assert_eq!(u64::from(last.sum::<u32>()), land.chit_count());
}

#[test]
fn near_gives_just_the_groups_in_reach_and_recent_news() {
    let mut land = made(7, json!({})).unwrap();
    news(&mut land, 200);
    let is_watched =
        |land: &Region, hex: Hex| land.groups.iter().any(|it| it.hex.distance(hex) <= 2);
    let hex = loop {
        match land.battles.last() {
            Some(battle) if is_watched(&land, battle.hex) => break battle.hex,
            _ => drop(news(&mut land, 1)),
        }
    };
    let near = land.near(&Near::new(hex)).unwrap();
    let wanted = land.groups.iter().filter(|group| group.hex.distance(hex) <= 2);
    assert_eq!(near.groups.len(), wanted.count());
    assert!(!near.groups.is_empty() && near.groups.is_sorted_by_key(|it| it.distance));
    assert!(!near.news.is_empty() && near.news.iter().all(|it| it.day > Some(land.day - 30)));
    assert!(near.groups.iter().all(|it| near.text.contains(&it.text)));
}

/// Whatever a damaged save gets past the check must still run.
#[test]
fn a_save_with_any_number_changed_is_refused_or_runs() {
    let mut land = made(4, json!({"width": 7, "height": 7, "preset": "long_campaign"})).unwrap();
    news(&mut land, 45);
    let (json, mut refused, mut ran) = (land.to_json(), 0, 0);
    let is_digit = |at: usize| json.as_bytes()[at].is_ascii_digit();
    for start in (1..json.len()).filter(|&at| is_digit(at) && !is_digit(at - 1)) {
        let end = (start..).find(|&at| !is_digit(at)).unwrap();
        for number in ["0", "3", "9999", "2147483647", "4294967295"] {
            match Region::from_json(&[&json[..start], number, &json[end..]].concat()) {
                Ok(mut land) => {
                    drop(land.near(&Near::new(land.origin)));
                    ran += u32::from(land.advance(&Advance::new(16)).is_ok());
                    land.check().unwrap();
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 200 && ran > 200, "{refused} refused, {ran} ran");
}
