//! A dungeon's story under random play.

use super::{of_kind, small};
use crate::base::rng::{Key, Rng};
use crate::generate::dungeon::{DungeonOptions, dungeon};
use crate::generate::mine::{MineOptions, mine};
use crate::kinds::{Slot, Symbol};
use crate::model::site::{Claim, Content, DoorState, FateKind, Role, RoomId, RoomKind};
use crate::model::{Event, EventKind, Site};
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn overview(site: &Site) -> Vec<String> {
    site.overview().into_iter().flat_map(|it| it.items.into_iter().chain([it.text])).collect()
}

/// A call that may well be refused.
fn some_call(site: &Site, rng: &mut Rng) -> (&'static str, Value) {
    let entries = Vec::from_iter(site.contents());
    let (room, entry) = *rng.pick(&entries);
    let (room, other) = (room.id, rng.die(site.rooms.len() as u32));
    let members =
        Vec::from_iter(entries.iter().flat_map(|(_, it)| it.members()).map(|it| it.0).chain([0]));
    let carried = site.carried.get(rng.index(site.carried.len().max(1))).map(|it| it.id);
    let calls = [
        ("enter", json!({"room": room})),
        ("kill", json!({"member": rng.pick(&members)})),
        ("kill", json!({"member": rng.pick(&members)})),
        ("clear", json!({"rooms": [room]})),
        ("dispose", json!({"room": room})),
        ("loot", json!({"room": room})),
        ("loot", json!({"room": room, "content": entry.id, "item": 2})),
        ("drop", json!({"content": carried, "room": rng.chance(1, 2).then_some(other)})),
        ("move", json!({"room": room, "to": other, "content": entry.id})),
        ("move", json!({"room": room, "to": other, "content": entry.id, "count": 1})),
        ("remove", json!({"room": room, "content": entry.id})),
        ("reroll", json!({"room": room})),
        ("restock", json!({"days": rng.die(100)})),
        (
            "restock",
            json!({"days": 100, "restock_as": rng.pick(&["megadungeon", "small_dungeon", "quick"])}),
        ),
    ];
    rng.pick(&calls).clone()
}

/// Checks the sentences against the entries alone.
fn check_sentences(site: &Site) {
    let home =
        |name: &str| site.contents().find(|(_, it)| it.is_monster() && it.name() == Some(name));
    let mut claims: Vec<&Claim> = site.rumours.iter().collect();
    let specials = site.contents().flat_map(|(_, entry)| entry.special());
    claims.extend(specials.flat_map(|it| &it.choices).flat_map(|choice| &choice.tells));
    claims.extend(site.territories.iter().flat_map(|group| &group.offer));
    let rows = site.wandering.iter().flat_map(|table| &table.rows).map(|row| row.text.clone());
    let is_outdated = |line: &String| line.to_lowercase().contains("no longer so");
    let mut sentences =
        Vec::from_iter(overview(site).into_iter().chain(rows).filter(|it| !is_outdated(it)));
    sentences.extend(claims.iter().filter(|claim| claim.is_true).map(|claim| claim.text.clone()));

    for group in &site.territories {
        let held = site.contents().filter(|(_, entry)| entry.group() == Some(group.id));
        let rooms = BTreeSet::from_iter(held.map(|(room, _)| room.id));
        assert!(group.rooms.iter().eq(&rooms) && group.fate.is_some() == rooms.is_empty());
        if rooms.is_empty() {
            let name = group.name.to_lowercase();
            let is_longer = |other: &str| other != group.name && other.contains(&group.name);
            let told = sentences.iter().find(|line| line.to_lowercase().contains(&name));
            assert!(
                told.is_none() || site.territories.iter().any(|it| is_longer(&it.name)),
                "{told:?}"
            );
            continue;
        }
        assert!(rooms.contains(&group.lair));
        let leader = group.leader.map(|id| site.content(id).unwrap());
        assert!(leader.is_none_or(
            |it| it.role() == Some(Role::Leader) && it.text.contains(it.name().unwrap())
        ));
        for relation in &group.relations {
            let back = site[relation.group].relations.iter().find(|it| it.group == group.id);
            assert_eq!(back.map(|it| it.kind), Some(relation.kind.converse()), "{}", group.stance);
        }
        match group.want_content.map(|id| (site.room_of(id), site.content(id).unwrap())) {
            Some((Some(room), _)) => {
                let mut words = group.want.split(|letter: char| !letter.is_alphanumeric());
                assert!(words.any(|word| word == site[room].label), "{}", group.want);
            }
            Some((None, _)) => assert!(group.want.contains("the party has")),
            None => assert!(group.aim.is_none() || group.want.starts_with("nothing new")),
        }
    }
    for claim in claims.into_iter().filter(|claim| claim.is_true) {
        let Some(subject) = &claim.subject else { continue };
        let is_piece = |entry: &Content| {
            entry.items().iter().any(|it| Some(&it.name) == subject.item.as_ref())
        };
        let is_it = |entry: &Content| match subject.item {
            _ if subject.creature => entry.is_monster() && entry.name() == Some(&subject.name),
            Some(_) => is_piece(entry),
            None => entry.id == subject.content && !entry.is_sprung(),
        };
        let mut found = site.contents().filter(|(_, entry)| is_it(entry));
        assert!(found.any(|(room, _)| claim.anywhere || room.id == subject.room), "{}", claim.text);
    }
    let goal = site.goal.as_ref().unwrap();
    match home(&goal.leader_name) {
        Some((room, _)) => {
            assert!(goal.text.contains(&format!("in room {}", room.label)), "{}", goal.text)
        }
        None => assert!(goal.text.contains("is dead") && !sentences.contains(&goal.hook)),
    }
}

#[test]
fn the_text_stays_true_whatever_is_played() {
    for seed in 0..10 {
        let (mut site, rng) = (small(seed), &mut Key::new(&"story".into()).index(seed).rng());
        for step in 0..60 {
            let (name, options) = some_call(&site, rng);
            println!("seed {seed}, step {step}: {name} {options}");
            site.attempt(name, options).ok();
            let mut retold = site.clone();
            retold.retell_story();
            assert_eq!(
                (&retold.territories, &retold.wandering),
                (&site.territories, &site.wandering)
            );
            assert!(retold == site);
            check_sentences(&site);
        }
        assert!(Site::from_json(&site.to_json()).unwrap() == site);
    }
}

#[test]
fn a_group_that_is_wiped_out_gets_its_fate() {
    let mut site = small(1);
    let group = site.territories[0].clone();
    let events = site.act("clear", json!({"rooms": group.rooms}));
    let ended = EventKind::GroupEnded { territory: group.id, fate: FateKind::Slain };
    assert!(events.iter().any(|event| event.kind == ended));
    assert_eq!(site[group.id].fate.as_ref().unwrap().kind, FateKind::Slain);
}

#[test]
fn a_mine_s_dead_terror_is_no_longer_the_most_terrible() {
    let is_feared = |site: &Site| overview(site).iter().any(|line| line.contains("most terrible"));
    let mut site =
        (0..).map(|seed| mine(&MineOptions::new(seed)).unwrap()).find(is_feared).unwrap();
    let terror = &site.inhabitants.iter().find(|it| it.slot == Slot::Terrible).unwrap().creature;
    let lairs = site.contents().filter(|(_, entry)| entry.creature() == Some(terror));
    site.act("clear", json!({"rooms": Vec::from_iter(lairs.map(|(room, _)| room.id))}));
    assert!(!is_feared(&site));
}

/// The events of two years, after the party has ended one group and killed the others' leaders.
fn aftermath(seed: u64, groups_act: bool, mut check: impl FnMut(&Site, &Site, &[Event])) {
    let mut site = small(seed);
    site.act("configure", json!({"groups_act": groups_act, "spawn": {"spawn_on": 0}}));
    site.act("enter", json!({"room": site.entrances[0].room, "traps": false}));
    site.act("clear", json!({"rooms": site.territories[0].rooms}));
    for leader in Vec::from_iter(site.territories.iter().take(4).filter_map(|group| group.leader)) {
        site.act("kill", json!({"member": site.content(leader).unwrap().members()[0]}));
    }
    for _ in 0..24 {
        let before = site.clone();
        let events = site.act("restock", json!({"days": 30}));
        check(&before, &site, &events);
    }
}

const ACTS: [&str; 6] = ["annexed", "barred", "new_leader", "raided", "seized", "trap_set"];

#[test]
fn groups_act_with_what_is_there_and_leave_their_marks() {
    let mut seen = BTreeSet::new();
    for seed in 0..10 {
        aftermath(seed, true, |before, site, events| {
            for event in ACTS.iter().flat_map(|kind| of_kind(events, kind)) {
                seen.insert(event.kind.name());
                let room = event.room.unwrap();
                assert!(site[room].changed && site[room].contents != before[room].contents);
                if let EventKind::Barred { door, .. } = event.kind {
                    assert_eq!(site.door(door).unwrap().state, DoorState::Barred);
                }
            }
            let gains = ["stirring", "hoard", "take_over", "spawned"];
            if gains.iter().all(|kind| of_kind(events, kind).is_empty()) {
                let dead = events.iter().map(|event| match event.kind {
                    EventKind::Raided { killed, lost, .. } => u64::from(killed + lost),
                    _ => 0,
                });
                assert_eq!(site.totals().monsters + dead.sum::<u64>(), before.totals().monsters);
                assert_eq!(site.totals().loose_cp, before.totals().loose_cp);
            }
        });
    }
    assert_eq!(Vec::from_iter(seen), ACTS);
}

#[test]
fn two_groups_do_not_steal_one_treasure_back_and_forth() {
    let mut contested = 0;
    for seed in [2, 12, 18] {
        let mut site = small(seed);
        site.act("clear", json!({"rooms": site.territories[0].rooms}));
        let mut thefts = BTreeSet::new();
        for _ in 0..48 {
            let before = site.clone();
            for event in site.act("restock", json!({"days": 30})) {
                let EventKind::Seized { territory, .. } = event.kind else { continue };
                let wanted = before[territory].want_content;
                assert!(thefts.insert((territory, wanted)), "{}", event.text);
                let rivals = site.territories.iter().filter(|it| it.want_content == wanted);
                contested += u32::from(rivals.count() > 1);
            }
        }
    }
    assert!(contested > 0);
}

#[test]
fn a_group_flees_from_a_mightier_brood() {
    let fled = (0..40).find_map(|seed| {
        let mut site = small(seed);
        let group = site.territories[0].clone();
        site.act("configure", json!({"spawn": {"spawn_on": 6}}));
        site.act("add", json!({"room": group.lair, "corpse": {"creature": "cave bear", "hp": 60}}));
        let events = site.act("restock", json!({"days": 5}));
        let EventKind::Crowded { to_room, .. } = of_kind(&events, "crowded").first()?.kind else {
            return None;
        };
        Some((site, group, to_room?))
    });
    let (site, group, refuge) = fled.unwrap();
    assert!(site[group.id].rooms.contains(&refuge) && !site[group.id].rooms.contains(&group.lair));
    assert!(site.briefing().text.contains("fled to room"));
}

#[test]
fn a_setting_keeps_the_groups_still() {
    for seed in 0..2 {
        aftermath(seed, false, |_, _, events| {
            assert!(ACTS.iter().all(|kind| of_kind(events, kind).is_empty()))
        });
    }
}

#[test]
fn newcomers_become_a_group_with_a_want() {
    let mut site = small(2);
    site.act("clear", json!({"rooms": Vec::from_iter((1..=28).map(RoomId))}));
    site.act("configure", json!({"spawn": {"spawn_on": 0}}));
    let events = site.act("restock", json!({"days": 720}));
    let band = site.content(of_kind(&events, "take_over")[0].content.unwrap()).unwrap();
    let group = &site[band.group().unwrap()];
    assert!(group.fate.is_none() && group.leader.is_some() && !group.want.is_empty());
    assert!(site.briefing().text.contains(&group.name));
}

#[test]
fn humanoid_lairs_often_have_a_slime_pit_and_a_shaman() {
    let (mut lairs, mut pits) = (0, 0);
    for site in (0..20).map(|seed| dungeon(&DungeonOptions::new(seed)).unwrap()) {
        for room in site.rooms.iter().filter(|room| room.kind == RoomKind::Lair) {
            let has =
                |wanted: &dyn Fn(&Content) -> bool| u32::from(room.contents.iter().any(wanted));
            let pit = has(&|entry| entry.symbol == Some(Symbol::SlimePit));
            assert_eq!(pit, has(&|entry| entry.role() == Some(Role::Shaman)));
            lairs += has(&|it| {
                site.kind_of(it).is_some_and(|it| it.order == crate::kinds::Order::Humanoid)
            });
            pits += pit;
        }
    }
    assert!((lairs / 4..=lairs * 3 / 4).contains(&pits) && pits > 0, "{pits} of {lairs}");
}
