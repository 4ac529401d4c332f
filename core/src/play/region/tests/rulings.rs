//! Farms, approaches, wars and the pace of settling.

use super::*;
use crate::EventKind;

#[test]
fn those_who_clear_a_farm_stay_on_it() {
    for preset in [Preset::Standard, Preset::Literal] {
        let mut land = Region { preset, ..drawn(&["...", "...", "..."]) };
        act(&mut land, "place_village", json!({"hex": "0202", "infantry": 400})).unwrap();
        let is_farmed = |event: &Event| matches!(event.kind, EventKind::Farmed { .. });
        let (before, farmed) = loop {
            let before = land.chit_count();
            if let Some(event) = land.advance(&Advance::new(1)).unwrap().into_iter().find(is_farmed)
            {
                break (before, event);
            }
        };
        let EventKind::Farmed { count, .. } = farmed.kind else { unreachable!() };
        let village = &land.villages[0];
        assert!(count > 150 && land.chit_count() >= before - 3, "{preset}");
        assert_eq!(village.farmers_at(village.farmland[0]).total(), count);
    }
}

#[test]
fn a_fight_is_in_the_attackers_hex_and_farmers_are_fought_too() {
    let mut against_farmers = 0;
    for (seed, preset) in (0..8).zip(["standard", "literal"].iter().cycle()) {
        let mut land =
            made(seed, json!({"preset": preset, "width": 9, "height": 9, "villages": 3})).unwrap();
        for village in 1..=3 {
            act(&mut land, "edit_village", json!({"village": village, "infantry": 30})).unwrap();
            act(
                &mut land,
                "relate",
                json!({"faction": village, "other": village % 3 + 1, "standing": "war"}),
            )
            .unwrap();
        }
        for _ in 0..80 {
            for event in land.advance(&Advance::new(1)).unwrap() {
                against_farmers += u32::from(event.text.contains("the farmers of"));
                let EventKind::Fight { factions: Some([attacker, _]), slain: Some([0, _]), .. } =
                    event.kind
                else {
                    continue;
                };
                let is_there =
                    |group: &Group| group.faction == attacker && Some(group.hex) == event.hex;
                assert!(land.groups.iter().any(is_there), "seed {seed}: {}", event.text);
            }
            land.check().unwrap();
        }
    }
    assert!(against_farmers > 10, "{against_farmers}");
}

#[test]
fn six_villages_are_15_or_fewer_after_160_days() {
    for preset in ["standard", "long_campaign"] {
        let after = |seed| {
            let mut land = made(seed, json!({"preset": preset})).unwrap();
            news(&mut land, 160);
            land.villages.len()
        };
        let mut counts: Vec<usize> = (0..41).map(after).collect();
        counts.sort_unstable();
        assert!((8..=15).contains(&counts[20]), "{preset}: {counts:?}");
    }
}

#[test]
fn the_wars_account_for_every_fight_and_end_with_the_enmity() {
    for seed in 0..6 {
        let mut land = made(seed, json!({"preset": "long_campaign"})).unwrap();
        news(&mut land, 900);
        for faction in &land.factions {
            let sides = land.wars.iter().flat_map(|war| war.factions.into_iter().zip(war.slain));
            let slain = sides.filter(|&(id, _)| id == faction.id).map(|(_, slain)| slain);
            assert_eq!(slain.sum::<u32>(), faction.slain);
        }
        let enemies = land.relations.iter().filter(|it| it.standing == Standing::War);
        assert_eq!(enemies.count(), land.wars.iter().filter(|war| war.ended.is_none()).count());
        assert!(land.wars.iter().all(|war| war.spark.is_some() && war.cause != Cause::Untold));
        assert!(land.wars.iter().any(|war| war.ended.is_some()), "seed {seed}");
    }
}

#[test]
fn a_save_of_the_first_release_gains_a_party_and_its_wars() {
    let save = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/saves/0.1.0/region.json");
    let mut land = Region::from_json(&std::fs::read_to_string(save).unwrap()).unwrap();
    assert_eq!(land.party.hex, land.villages[0].hex);
    assert_eq!(
        land.wars.len(),
        land.relations.iter().filter(|it| it.standing == Standing::War).count()
    );
    let (day, goal) = (land.day, land.villages[1].hex);
    act(&mut land, "travel", json!({ "hex": goal })).unwrap();
    assert!(land.day > day && land.revision == 1);
}
