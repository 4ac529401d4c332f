use super::chain;
use crate::base::rng::{Key, Rng};
use crate::generate::dungeon::DungeonOptions;
use crate::generate::mine::MineOptions;
use crate::model::Site;
use crate::model::site::RestockClass;
use crate::play::site::Turn;
use crate::play::site::{Clear, Restock};
use serde_json::{Value, json};
use std::collections::BTreeSet;

const CLASSES: [RestockClass; 7] = {
    use RestockClass::*;
    [Quick, SmallLair, SmallDungeon, Tomb, CursedTomb, LargeDungeon, Megadungeon]
};

pub(super) fn some_site(seed: u64) -> Site {
    match seed % 3 {
        0 => crate::generate::mine::mine(&MineOptions {
            troglodytes: true,
            ..MineOptions::new(seed)
        })
        .unwrap(),
        1 => crate::generate::dungeon::dungeon(&DungeonOptions {
            levels: 2,
            rooms: 6,
            ..DungeonOptions::new(seed)
        })
        .unwrap(),
        _ => chain(seed, &[4, 4]).with(2, 12, "goblin").with(7, 3, "wight"),
    }
}

/// A call that may well be refused.
pub(super) fn some_call(site: &Site, rng: &mut Rng) -> (&'static str, Value) {
    let [room, other] = [(); 2].map(|()| rng.die(site.rooms.len() as u32 + 1));
    let class = rng.pick(&CLASSES).name();
    let (member, door) = (rng.die(site.last_member + 1), rng.die(site.doors.len() as u32 + 1));
    let state = *rng.pick(&["open", "shut", "locked", "barred", "broken"]);
    let there = rng.pick(&site.rooms);
    let (level, at) = (there.level, there.at.unwrap_or_default());
    let carried = site.carried.last().map_or(1, |content| content.id.0);
    let calls = [
        ("set_door", json!({"door": door, "state": state})),
        ("hurt", json!({"member": member, "damage": rng.die(6)})),
        ("heal", json!({"member": member})),
        ("place", json!({"member": member, "level": level, "x": at.x, "y": at.y})),
        ("kill", json!({"member": member})),
        ("loot", json!({"room": room, "item": 1, "count": 1})),
        ("drop", json!({"content": carried, "room": rng.chance(1, 2).then_some(room)})),
        ("edit", json!({"room": room, "data": [other], "note": rng.chance(1, 2).then_some("\0")})),
        ("configure", json!({"data": [room], "spawn": {"spawn_on": rng.die(12)}})),
        ("enter", json!({"room": room, "party": rng.die(8)})),
        ("wander", json!({})),
        ("reveal", json!({"room": room})),
        ("kill", json!({"room": room, "count": rng.die(3)})),
        ("clear", json!({"rooms": [room, other]})),
        ("dispose", json!({"room": room})),
        ("loot", json!({"room": room})),
        ("dig", json!({"room": room, "workers": rng.die(4)})),
        ("wait", json!({"hours": rng.die(40), "turns": rng.die(6)})),
        ("restock", json!({"days": rng.die(120), "restock_as": class})),
        ("add", json!({"room": room, "corpse": {"name": "Brom", "level": 4, "hp": 22}})),
        (
            "add",
            json!({"room": room, "corpse": {"creature": "orc", "count": 8}, "treasure": {"value": rng.below(2)}}),
        ),
        (
            "add",
            json!({"room": room, "monster": {"creature": "orc", "count": 4, "role": "shaman"}}),
        ),
        ("move", json!({"room": room, "to": other})),
        ("remove", json!({"room": room})),
        ("reroll", json!({"room": room})),
        ("pin", json!({"room": room})),
        ("edit", json!({"room": room, "slime_pit": rng.chance(1, 2), "shrine": true})),
    ];
    rng.pick(&calls).clone()
}

pub(super) fn dice(seed: u64) -> Rng {
    Key::new(&"play".into()).index(seed).rng()
}

#[test]
fn saving_and_loading_changes_nothing_and_neither_does_a_refusal() {
    let (mut done, mut refused) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..18 {
        let (mut unbroken, mut rng) = (some_site(seed), dice(seed));
        for _ in 0..50 {
            let (name, options) = some_call(&unbroken, &mut rng);
            let before = unbroken.clone();
            let mut loaded = Site::from_json(&before.to_json()).unwrap();
            let outcome = unbroken.attempt(name, options.clone());
            assert_eq!(loaded.attempt(name, options), outcome, "seed {seed}: {name}");
            assert!(loaded == unbroken, "seed {seed}: {name} differs after loading");
            assert!(
                outcome.is_ok() || unbroken == before,
                "seed {seed}: a refused {name} changed it"
            );
            if outcome.is_ok() { &mut done } else { &mut refused }.insert(name);
        }
        let ids: Vec<_> = unbroken.contents().map(|(_, content)| content.id).collect();
        assert_eq!(ids.iter().collect::<BTreeSet<_>>().len(), ids.len());
    }
    assert!(done.len() >= 15 && refused.len() >= 12, "{done:?} {refused:?}");
}

#[test]
fn waiting_72_hours_equals_waiting_24_three_times() {
    let mut spawned = 0;
    for seed in 0..45 {
        let (mut at_once, mut rng) = (some_site(seed), dice(seed));
        for _ in 0..12 {
            let (name, options) = some_call(&at_once, &mut rng);
            at_once.attempt(name, options).ok();
        }
        at_once.clear(&Clear::new(1..=at_once.rooms.len() as u32)).unwrap();
        let mut by_days = at_once.clone();
        spawned += super::of_kind(&at_once.act("wait", json!({"hours": 72})), "spawned").len();
        (0..3).for_each(|_| drop(by_days.act("wait", json!({"hours": 24}))));
        assert!(at_once == by_days, "seed {seed}");
    }
    assert!(spawned > 45);
}

#[test]
fn a_thousand_visits_stay_within_the_bounds() {
    for (seed, &class) in (0..).zip(&CLASSES) {
        let (mut site, mut rng) = (some_site(seed), dice(seed));
        let (cap, mut most) = (Turn::begin(&mut site).hit_dice_cap(), 0);
        for _ in 0..1_000 {
            site.clear(&Clear::new([rng.die(site.rooms.len() as u32)])).unwrap();
            site.restock(&Restock { days: rng.die(40), restock_as: Some(class) }).unwrap();
            most = most.max(site.totals().hit_dice);
        }
        assert!((1..=cap).contains(&most), "{class}: {most} HD is past {cap}");
        assert!(site.contents().count() < 2_000, "{class}: the key grows without end");
    }
}
