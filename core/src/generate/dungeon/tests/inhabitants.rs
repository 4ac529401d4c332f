//! What the rooms hold, and how the groups share a level.

use super::made;
use crate::generate::dungeon::{DungeonOptions, generate};
use crate::kinds::Category;
use crate::model::Site;
use crate::model::site::{Content, Room, RoomKind};
use crate::play::site::Reroll;
use crate::tables::Tables;
use crate::testing::assert_sound;

fn monsters(room: &Room) -> Option<&Content> {
    room.contents.iter().find(|content| content.category() == Category::Monster)
}

#[test]
fn a_room_holds_what_its_kind_says_when_made_and_when_rolled_again() {
    for site in (0..10).map(|seed| made(seed, |options| options.theme = Some("plain".into()))) {
        let mut rerolled = site.clone();
        site.rooms.iter().for_each(|room| drop(rerolled.reroll(&Reroll::new(room.id)).unwrap()));
        assert_sound(&rerolled, 6);
        assert_ne!(site.totals(), rerolled.totals());
        for (room, again) in site.rooms.iter().zip(&rerolled.rooms) {
            let keys = |room: &Room| {
                Vec::from_iter(room.contents.iter().filter_map(|key| Some((key.id, key.opens()?))))
            };
            assert_eq!(keys(room), keys(again));
            if room.kind == RoomKind::Lair {
                let holders = &rerolled.creatures[monsters(again).unwrap().creature().unwrap()];
                assert!(again.name.to_lowercase().contains(&holders.name), "{}", again.name);
            }
            let is_held = matches!(room.kind, RoomKind::Normal | RoomKind::Lair);
            for room in [room, again] {
                let kinds = Vec::from_iter(room.contents.iter().map(|content| content.category()));
                assert_eq!(kinds.contains(&Category::Monster), is_held);
                assert_eq!(kinds.contains(&Category::Trap), room.kind == RoomKind::Trapped);
                assert!(is_held || !kinds.contains(&Category::Treasure));
            }
            assert!(!room.name.is_empty() && !room.text.is_empty());
            assert!(monsters(room).is_none_or(
                |group| group.monsters().unwrap().asleep == group.text.contains("sleep")
            ));
        }
    }
}

#[test]
fn territories_only_move_encounters_and_put_like_beside_like() {
    let encounters = |site: &Site| {
        let held = site.rooms.iter().filter_map(|room| Some((room, monsters(room)?)));
        let mut all = Vec::from_iter(held.map(|(room, group)| {
            let hp: u32 = group.hp().iter().sum();
            format!("{:?}", (room.level, room.kind, &group.creature(), hp, &group.rolls))
        }));
        all.sort();
        all
    };
    let like_pairs = |site: &Site| {
        let kind = |room| monsters(&site[room]).map(|group| group.creature());
        let links = site.links.iter();
        links.filter(|link| kind(link.from).is_some() && kind(link.from) == kind(link.to)).count()
    };
    let (mut gathered, mut scattered) = (0, 0);
    for seed in 0..100 {
        let [on, off] = [true, false].map(|on| {
            made(seed, |options| (options.territories, options.theme) = (on, Some("plain".into())))
        });
        assert_eq!((encounters(&on), &on.levels), (encounters(&off), &off.levels));
        (gathered, scattered) = (gathered + like_pairs(&on), scattered + like_pairs(&off));
    }
    assert!(gathered > 2 * scattered, "{gathered} against {scattered}");
}

#[test]
fn the_overview_names_every_group_with_its_lair_want_and_stance() {
    for site in (0..50).map(|seed| made(seed, |_| {})) {
        let overview = site.overview();
        let levels = overview.iter().filter(|section| section.title.starts_with("Territories"));
        let lines = Vec::from_iter(levels.flat_map(|section| &section.items));
        assert_eq!(lines.len(), site.territories.len());
        for (line, group) in lines.iter().zip(&site.territories) {
            let lair = format!("lair in {}", group.lair);
            for part in
                [&group.name[1..], &lair, &group.want].into_iter().chain(group.stance.split("; "))
            {
                assert!(!part.is_empty() && line.contains(part), "{line}");
            }
            let held = site.rooms.iter().filter(|room| {
                room.level == site[group.lair].level
                    && monsters(room).is_some_and(|found| found.creature() == Some(&group.creature))
            });
            assert_eq!(Vec::from_iter(held.map(|room| room.id)), group.rooms);
            assert!(group.rooms.contains(&group.lair));
        }
        let grouped: usize = site.territories.iter().map(|group| group.rooms.len()).sum();
        assert_eq!(grouped, site.rooms.iter().filter_map(monsters).count());
    }
}

#[test]
fn other_monsters_move_no_wall_and_change_no_door() {
    for rows in [r#"{ creature = "ogre", count = "1d2" }"#, r#""Nobody is home.""#] {
        let house = format!("[tables.\"dungeon.monsters.1\"]\nrows = [{rows}]");
        let site = generate(&DungeonOptions::new("7"), &Tables::with(&house).unwrap()).unwrap();
        let usual = made(7, |_| {});
        let doors =
            |site: &Site| Vec::from_iter(site.doors.iter().map(|it| (it.at, it.lock, it.dc)));
        assert_eq!((&site.levels, doors(&site)), (&usual.levels, doors(&usual)));
        let mut kinds = site.rooms[..20].iter().filter_map(monsters);
        assert!(kinds.all(|group| group.creature() == Some("ogre")));
    }
}
