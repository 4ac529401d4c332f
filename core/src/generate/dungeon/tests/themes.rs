//! Themes, users' changes to them, and specials.

use super::made;
use crate::base::ErrorKind;
use crate::kinds::SpecialKind;
use crate::model::site::{Content, Room, RoomId};
use crate::model::{EventKind, Site};
use crate::play::site::Interact;
use crate::tables::Tables;
use std::collections::BTreeSet;

const THEMES: [&str; 8] =
    ["tomb", "temple", "stronghold", "prison", "laboratory", "sewer", "library", "palace"];

fn themed(seed: u32, theme: &str, tables: &Tables) -> Site {
    made(seed, |it| (it.theme, it.tables) = (Some(theme.into()), tables.clone()))
}

fn specials(site: &Site) -> impl Iterator<Item = (RoomId, &Content)> {
    site.contents().filter(|(_, it)| it.special().is_some()).map(|(room, it)| (room.id, it))
}

#[test]
fn every_theme_is_rolled_and_gives_most_rooms_their_purpose() {
    let mut rolled = BTreeSet::new();
    for site in (0..48).map(|seed| made(seed, |_| {})) {
        let (theme, lore) = (site.theme.as_deref().unwrap(), site.lore.as_ref().unwrap());
        let prefix = format!("theme.{theme}.");
        let own =
            site.rooms.iter().filter(|room| room.purpose.as_ref().unwrap().starts_with(&prefix));
        assert!(own.count() * 2 > site.rooms.len(), "seed {}", site.seed);
        assert!(site.description.contains(&lore.builder) && lore.scars.is_some());
        assert!(site.contents().any(|(_, it)| it.is_monster()
            && it.row.as_ref().is_some_and(|row| row.starts_with(&prefix))));
        rolled.insert(theme.to_owned());
    }
    assert_eq!(rolled, BTreeSet::from(THEMES.map(String::from)));
}

#[test]
fn a_copy_of_a_theme_is_a_theme() {
    for theme in THEMES {
        let shown = Tables::show(&format!("theme.{theme}")).unwrap();
        let tables =
            Tables::with(&shown.replace(&format!("theme.{theme}."), "theme.tomb2.")).unwrap();
        tables.check_effect().unwrap();
        let site = themed(1, "tomb2", &tables);
        let goal = &site[site.goal.as_ref().unwrap().room];
        assert!(goal.purpose.as_ref().unwrap().starts_with("theme.tomb2.goal_room"));
    }
}

#[test]
fn a_theme_needs_only_rooms() {
    let file = "tables.'theme.ice.rooms'.rows = [{ title = 'Ice Hall', text = 'Rime.' }]\n\
                tables.'dungeon.theme'.rows = ['ice']";
    let site = made(1, |it| it.tables = Tables::with(file).unwrap());
    assert_eq!(site.theme.as_deref(), Some("ice"));
    assert!(site.rooms.iter().filter(|room| room.name == "Ice Hall").count() > 20);
    assert!(site.goal.is_some());
}

#[test]
fn a_replaced_table_of_the_first_release_takes_effect_under_every_theme() {
    let in_every_room = ["small_room", "large_room", "wet_room", "stair_room"];
    let elsewhere = [
        "story.built",
        "story.fell",
        "story.now",
        "lair",
        "small_hoard",
        "large_hoard",
        "entrance",
        "stairs_up",
        "stairs_down",
        "tall",
        "key.look",
        "doing.orc",
        "secret_door",
    ];
    let replace = |id: &&str| format!("tables.'dungeon.{id}'.rows = ['Our {id}.']\n");
    let lists = (1..=3).map(|level| {
        format!("tables.'dungeon.monsters.{level}'.rows = [{{ creature = 'orc', words = 'dungeon.doing.orc' }}]\n")
    });
    let file = String::from_iter(
        in_every_room.iter().chain(&elsewhere).chain(&["pillars"]).map(replace).chain(lists),
    );
    let tables = Tables::with(&(file + "tables.'names.dungeon'.rows = ['Our Name']")).unwrap();
    for theme in THEMES.into_iter().chain(["plain"]) {
        let mut unseen = BTreeSet::from(elsewhere);
        for site in (0..30).map(|seed| themed(seed, theme, &tables)) {
            // The save also carries the table itself.
            let save = crate::base::writing::to_json(&site);
            unseen.retain(|id| save.matches(&format!("Our {id}.")).count() < 2);
            assert_eq!(site.name, "Our Name");
            let is_wide = |it: &&Room| it.bounds.is_some_and(|it| it.width.min(it.height) >= 10);
            let mut halls = site.rooms.iter().filter(is_wide).filter(|it| it.relief.is_none());
            assert!(halls.all(|hall| hall.text.contains("Our pillars.")), "{theme}");
            assert!(site.rooms.iter().all(|room| room.text.starts_with("Our ")), "{theme}");
            let rolled = site.contents().filter(|(_, it)| it.is_monster() && it.row.is_some());
            assert!(rolled.into_iter().all(|(_, it)| it.text.starts_with("Our doing.orc.")));
            if unseen.is_empty() {
                break;
            }
        }
        assert!(unseen.is_empty(), "{theme}: {unseen:?}");
    }
    let tables = Tables::with("tables.'dungeon.story'.rows = ['Our story.']").unwrap();
    assert!(THEMES.iter().all(|it| themed(1, it, &tables).description.starts_with("Our story.")));
}

#[test]
fn a_replaced_bestiary_need_not_replace_a_themes_creatures() {
    let tables = Tables::with(include_str!("../../../../../examples/ice-mine.toml")).unwrap();
    for theme in THEMES {
        let site = themed(1, theme, &tables);
        let is_ours = |id: &String| tables.bestiary().contains_key(id.trim_end_matches(".leader"));
        assert!(site.creatures.keys().all(is_ours), "{theme}");
    }
}

#[test]
fn every_built_in_special_has_a_real_choice() {
    let tables = Tables::built_in().all().filter(|table| table.id.ends_with(".specials"));
    let rows = Vec::from_iter(tables.flat_map(|table| table.rows()));
    assert!(rows.len() > 100);
    assert!(rows.iter().all(|row| row.special.is_some() && row.choices.len() >= 2));
}

#[test]
fn about_one_room_in_six_has_a_special() {
    for site in (0..20).map(|seed| made(seed, |_| {})) {
        let is_clue = |it: &Content| it.special().unwrap().kind == SpecialKind::Clue;
        let count = specials(&site).filter(|(_, it)| !is_clue(it)).count();
        assert!((9..=12).contains(&count), "seed {}: {count}", site.seed);
    }
}

#[test]
fn every_choice_does_what_its_entry_says() {
    for site in (0..8).map(|seed| made(seed, |it| it.levels = 1)) {
        for (room, content) in specials(&site) {
            let special = content.special().unwrap();
            for choice in &special.choices {
                let mut site = site.clone();
                let (part, how) = (Some(special.name.clone()), Some(choice.how.clone()));
                let interact = Interact { part, how, ..Interact::new(room) };
                let events = site.interact(&interact).unwrap();
                let EventKind::Chose { damage, treasure, .. } = events[0].kind else { panic!() };
                assert!(events[0].text.contains(&choice.outcome()));
                assert!(content.text.contains(&choice.outcome()));
                assert!(choice.tells.iter().all(|claim| claim.is_true && !claim.text.is_empty()));
                assert_eq!(damage.is_some(), choice.damage.is_some());
                let left =
                    treasure.and_then(|id| site[room].contents.iter().find(|it| it.id == id));
                assert_eq!(left.map(|it| &it.items()[0]), choice.item.as_ref());
                let came = events.iter().any(|it| matches!(it.kind, EventKind::Wanderers { .. }));
                assert_eq!(came, choice.noise);
                let again = site.interact(&interact).map_err(|error| error.kind());
                assert_eq!(again.err(), choice.ends.then_some(ErrorKind::Action));
            }
        }
    }
}

#[test]
fn a_lone_special_needs_no_name_and_a_wrong_choice_lists_the_right_ones() {
    let site = made(1, |_| {});
    let is_lone = |room| specials(&site).filter(|&(other, _)| other == room).count() == 1;
    let (room, content) = specials(&site)
        .find(|&(room, it)| is_lone(room) && it.special().unwrap().choices.len() > 1)
        .unwrap();
    let how = &content.special().unwrap().choices[1].how;
    let work = |part: Option<&str>| {
        site.clone().interact(&Interact { part: part.map(String::from), ..Interact::new(room) })
    };
    assert!(work(Some(how)).unwrap()[0].text.contains(how));
    for wrong in [None, Some("xyzzy")] {
        assert!(work(wrong).unwrap_err().to_string().contains(how));
    }
}
