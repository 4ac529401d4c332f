//! The handout with each level on one page. `tests/test_sheet.py` prints it.

mod common;

use common::{make, options, text};
use serde_json::json;
use underdelve::site::{DoorState, Terse};
use underdelve::{RegionOptions, Site};
use underdelve_render::{Format, Layout, RenderOptions, View, render};

fn sheet(view: View) -> RenderOptions {
    let mut options = options(Format::Html, view);
    options.layout = Layout::Sheet;
    options
}

fn dungeon(seed: u64) -> Site {
    make(json!({"op": "dungeon", "seed": seed, "levels": 1}))
}

#[test]
fn the_barest_entry_keeps_every_fact_that_play_needs() {
    for site in (0..4).map(dungeon).chain((0..4).map(common::mine)) {
        for room in &site.rooms {
            let note = |it: Terse| format!("{} {} ", it.lead, it.text);
            let entry: String = site.terse(room, false).into_iter().map(note).collect();
            let mut facts = Vec::new();
            for content in &room.contents {
                let hp = Vec::from_iter(content.hp().iter().map(u32::to_string));
                facts.extend(content.monsters().filter(|_| hp.len() < 13).map(|_| hp.join(" ")));
                facts.extend(content.name().map(String::from));
                facts.extend(content.trap().and_then(|trap| trap.damage.clone()));
                facts.extend(content.save.clone());
                let singles =
                    content.items().iter().filter(|it| it.count == 1 && it.coin.is_none());
                facts.extend(singles.map(|it| it.name.clone()));
                let choices = content.special().into_iter().flat_map(|it| &it.choices);
                facts.extend(choices.map(|it| it.outcome()));
                facts.extend(content.opens().map(|_| "Key to".into()));
            }
            let doors = site.doors.iter().filter(|it| it.room == room.id);
            for door in doors.filter(|it| it.state == DoorState::Locked) {
                facts.extend(door.key_room.map(|room| format!("key in {}", site[room].label)));
            }
            facts.iter().for_each(|fact| assert!(entry.contains(fact), "{fact:?} in {entry:?}"));
            assert!(room.text.is_empty() || !entry.contains(&room.text), "{entry}");
        }
    }
}

#[test]
fn a_level_has_its_rooms_stat_lines_and_wanderers() {
    let site = dungeon(1);
    let page = text(&site, &sheet(View::Gm)).replace("&quot;", "\"");
    assert_eq!(page.matches("class=\"room\"").count(), site.rooms.len());
    for (_, content) in site.contents().filter(|(_, it)| it.monsters().is_some()) {
        assert!(page.contains(&site.creatures[content.creature().unwrap()].stat_line()));
    }
    for row in &site.wandering[0].rows {
        assert!(page.contains(row.text.trim_end_matches('.')), "{}", row.text);
    }
}

#[test]
fn the_game_masters_words_stay_text_and_players_see_none() {
    let mut site = dungeon(2);
    (site.name, site.rooms[0].note) = ("<script>".into(), "<img> of Brom".into());
    let [gm, player] = [View::Gm, View::Player].map(|view| text(&site, &sheet(view)));
    assert!(gm.contains("&lt;img&gt; of Brom") && !gm.contains("<script>"));
    assert!(player.contains("<figure"));
    for secret in ["Brom", "THAC0", "Wandering", "seed 2", &site.rooms[1].name] {
        assert!(gm.contains(secret) && !player.contains(secret), "{secret}");
    }
}

#[test]
fn only_a_sites_web_page_can_be_a_sheet() {
    let mut options = sheet(View::Gm);
    let land = underdelve::region(&RegionOptions::new(1)).unwrap();
    assert!(render(&land.into(), &options).unwrap_err().to_string().contains("only a site"));
    options.format = Format::Png;
    assert!(render(&dungeon(1).into(), &options).unwrap_err().to_string().contains("must be html"));
}
