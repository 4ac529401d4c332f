//! The goal, the groups and the keys, and that what is said of them is true.

use super::made;
use crate::generate::dungeon::{DungeonOptions, generate};
use crate::kinds::{RelationKind, SpecialKind};
use crate::model::Site;
use crate::model::site::{Claim, Content, ContentId, Lock, Role, RoomId};
use crate::stock::story::Census;
use crate::tables::Tables;
use serde_json::json;

/// Dungeons of many sizes and depths.
fn sample() -> impl Iterator<Item = Site> {
    (0..40).map(|seed| {
        made(seed, |options| {
            options.rooms = [20, 20, 5, 12, 40][seed as usize % 5];
            (options.levels, options.depth) = (1 + seed % 3, [1, 1, 4, 9][seed as usize % 4]);
        })
    })
}

fn entry(site: &Site, id: ContentId) -> (RoomId, &Content) {
    let (room, content) = site.contents().find(|(_, content)| content.id == id).unwrap();
    (room.id, content)
}

fn claims(site: &Site) -> Vec<&Claim> {
    let specials = site.contents().filter_map(|(_, content)| content.special());
    let told = specials.flat_map(|special| &special.choices).flat_map(|choice| &choice.tells);
    told.chain(&site.rumours).chain(site.territories.iter().flat_map(|it| &it.offer)).collect()
}

#[test]
fn a_leader_and_a_prize_lie_on_the_last_level_and_clues_elsewhere_point_to_them() {
    for site in sample() {
        let goal = site.goal.as_ref().unwrap();
        let [(throne, leader), (vault, prize)] =
            [goal.leader, goal.prize].map(|id| entry(&site, id));
        assert_eq!([throne, vault], [goal.room; 2]);
        assert_eq!(site[goal.room].level, site.levels.last().unwrap().id);
        assert_eq!((leader.name(), leader.role()), (Some(&*goal.leader_name), Some(Role::Leader)));
        assert_eq!(format!("the {}", prize.items()[0].name), goal.prize_name);
        assert!(goal.hook.contains(&goal.leader_name) && goal.hook.contains(&goal.prize_name));
        assert_eq!(site.overview()[0].text, goal.hook);

        let mut pointed_at = Vec::new();
        for &id in &goal.clues {
            let (room, clue) = entry(&site, id);
            let special = clue.special().unwrap();
            assert!(room != goal.room && special.kind == SpecialKind::Clue);
            pointed_at
                .push(special.choices[0].tells.as_ref().unwrap().subject.as_ref().unwrap().content);
        }
        let of_goal = pointed_at.iter().filter(|id| [goal.leader, goal.prize].contains(id));
        assert!(of_goal.count() >= 3 && pointed_at.contains(&goal.prize));
        assert!(pointed_at.contains(&goal.bane.as_ref().unwrap().content));
        let sign = |it: &Content| it.row.as_ref().is_some_and(|row| row.contains(".scheme."));
        assert!(site[goal.room].contents.iter().any(sign));
        assert!(site.rumours.iter().any(|it| it.is_true) && site.rumours.iter().any(|it| it.lie));
    }
}

#[test]
fn every_claim_but_a_lie_names_the_room_that_its_subject_is_in() {
    for site in sample() {
        for claim in claims(&site) {
            assert!(!claim.said.is_empty() && claim.is_true != claim.lie, "{claim:?}");
            let Some(subject) = claim.subject.as_ref().filter(|_| !claim.anywhere) else {
                continue;
            };
            let (room, _) = entry(&site, subject.content);
            assert!(claim.text.contains(&format!("({})", site[room].label)), "{claim:?}");
        }
        let overview =
            site.overview().into_iter().flat_map(|it| it.items.into_iter().chain([it.text]));
        for text in overview.chain(site.contents().map(|(_, content)| content.text.clone())) {
            assert!(
                ["  ", " .", " ,", "..", "{", "the the"].iter().all(|slip| !text.contains(slip)),
                "{text}"
            );
        }
    }
}

#[test]
fn groups_have_leaders_real_wants_and_relations_that_agree_and_suit_their_strength() {
    for site in sample() {
        let census = Census::of(&site);
        for group in &site.territories {
            let (lair, leader) = entry(&site, group.leader.unwrap());
            assert_eq!((lair, leader.group()), (group.lair, Some(group.id)));
            assert!(leader.text.contains(leader.name().unwrap()), "{}", leader.text);
            let (room, _) = entry(&site, group.want_content.unwrap());
            let mut words = group.want.split(|letter: char| !letter.is_alphanumeric());
            assert!(words.any(|word| word == site[room].label), "{}", group.want);
            assert!(!group.offer.as_ref().unwrap().text.is_empty());
            for relation in &group.relations {
                let other = &site[relation.group];
                let back = other.relations.iter().find(|back| back.group == group.id).unwrap();
                assert_eq!(back.kind, relation.kind.converse());
                assert!(
                    relation.text.contains(&other.name) && group.stance.contains(&relation.text)
                );
                if matches!(relation.kind, RelationKind::Fears | RelationKind::Serves) {
                    assert!(census[group.id].strength <= census[other.id].strength);
                }
            }
        }
        assert!(site.contents().all(|(_, it)| it.is_monster() == it.group().is_some()));
    }
}

#[test]
fn wanderers_come_from_the_groups_of_their_level_and_are_doing_something() {
    for mut site in sample().take(12) {
        for table in site.wandering.clone().iter().filter(|table| table.from_groups) {
            let faces = table.rows.iter().flat_map(|row| row.low..=row.high);
            assert!(faces.eq(1..=table.dice["1d".len()..].parse().unwrap()));
            for row in &table.rows {
                let group = &site[row.group.unwrap()];
                assert_eq!(table.levels, [site[group.lair].level]);
                assert!(
                    row.text.contains(&group.name)
                        && row.text.ends_with(row.doing.as_ref().unwrap())
                );
            }
            let met =
                site.act("wander", json!({"level": table.levels[0], "certain": true})).remove(0);
            assert!(table.rows.iter().any(|row| met.text.contains(row.doing.as_ref().unwrap())));
        }
        assert!(site.wandering.last().unwrap().from_groups || site.territories.len() < 3);
    }
}

#[test]
fn a_level_has_five_keys_for_twenty_rooms_and_some_are_carried() {
    let mut carried = 0;
    for site in sample() {
        for level in &site.levels {
            let rooms = site.rooms.iter().filter(|room| room.level == level.id);
            let keys =
                rooms.clone().flat_map(|room| &room.contents).filter(|it| it.opens().is_some());
            assert!(keys.count() * 20 <= rooms.count() * 5);
        }
        for door in site.doors.iter().filter(|door| door.lock == Lock::Locked) {
            let (room, key) = entry(&site, door.key.unwrap());
            assert_eq!((Some(room), site[room].level), (door.key_room, door.level));
            carried += usize::from(key.holder.is_some());
        }
    }
    assert!(carried > 20, "{carried}");
}

#[test]
fn the_story_is_told_afresh_when_the_leader_is_dead_and_the_prize_taken() {
    for mut site in sample().take(10) {
        let goal = site.goal.clone().unwrap();
        let ruler = entry(&site, goal.leader).1.group().unwrap();
        site.act("clear", json!({"rooms": site[ruler].rooms}));
        site.act("loot", json!({"room": goal.room, "content": goal.prize}));
        site.retell_story();

        let told =
            format!("{} is dead, and {} is with the party.", goal.leader_name, goal.prize_name);
        assert_eq!(site.goal.as_ref().unwrap().text, told);
        assert!(site[ruler].fate.is_some() && site[ruler].rooms.is_empty());
        for section in site.overview().iter().filter(|it| it.title != "Rumours") {
            let mut lines = section.items.iter().chain([&section.text]);
            assert!(lines.all(|line| !line.contains(&site[ruler].name)), "{section:?}");
        }
        assert!(site.wandering.iter().flat_map(|it| &it.rows).all(|row| row.group != Some(ruler)));
        let is_stale = |claim: &&Claim| {
            claim.subject.as_ref().is_some_and(|it| [goal.leader, goal.prize].contains(&it.content))
        };
        let stale = Vec::from_iter(claims(&site).into_iter().filter(is_stale));
        assert!(
            stale.len() >= 4 && stale.iter().all(|it| !it.is_true && it.text.contains("longer so"))
        );
        let once = site.clone();
        site.retell_story();
        assert_eq!(site, once);
    }
}

#[test]
fn a_reroll_keeps_what_the_story_speaks_of() {
    for mut site in sample().take(5) {
        let goal = site.goal.clone().unwrap();
        (1..=site.rooms.len()).for_each(|room| drop(site.act("reroll", json!({"room": room}))));
        let kept = [goal.leader, goal.prize, goal.bane.unwrap().content];
        assert!(kept.iter().chain(&goal.clues).all(|&id| site.content(id).is_some()));
    }
}

#[test]
fn the_plain_theme_and_an_open_bottom_have_no_goal() {
    let plain = made(1, |options| options.theme = Some("plain".into()));
    assert!(plain.goal.is_none() && plain.rumours.is_empty() && !plain.territories.is_empty());
    assert!(plain.contents().all(|(_, content)| content.special().is_none()));
    assert!(plain.wandering.iter().all(|table| !table.from_groups));
    assert!(made(1, |options| options.open_bottom = true).goal.is_none());
}

#[test]
fn a_users_own_wants_and_dealings_take_effect() {
    let house = r#"
        tables."dungeon.folk.want".rows = ["a pony"]
        tables."dungeon.folk.dealings".rows = ["playing chess with {name}"]
        tables."dungeon.monsters.1".rows = [{ creature = "orc", count = 3 }, { creature = "kobold", count = 4 }]
    "#;
    let options = DungeonOptions { levels: 1, ..DungeonOptions::new(3) };
    let site = generate(&options, &Tables::with(house).unwrap()).unwrap();
    let leader = site.goal.as_ref().map(|goal| goal.leader);
    let other = site.territories.iter().find(|group| group.leader != leader).unwrap();
    assert_eq!(other.want, "a pony");
    assert!(other.stance.starts_with("playing chess with the "), "{}", other.stance);
}
