//! The words of a mine agree with its facts.

use super::*;
use crate::kinds::Symbol;
use crate::model::site::{Cause, Content, ErrandKind};
use serde_json::json;

/// What a reader would find false of a room, from its map and entries alone.
fn falsehoods(site: &Site, room: &Room) -> Vec<&'static str> {
    let any = |holds: &dyn Fn(&Content) -> bool| room.contents.iter().any(holds);
    let has = |shape| any(&|content| content.shape == Some(shape));
    let is_low = any(&|content| content.symbol == Some(Symbol::LowRoof));
    let is_deadly = any(&|content| content.lethal);
    let rules: [(bool, &[&str]); 10] = [
        (
            is_low,
            &[
                "thick as trees",
                "overhead",
                "upright in",
                "High Roost",
                "Vault",
                "mid-air",
                "tall,",
            ],
        ),
        (
            has(Shape::Pool),
            &["puddle", "pothole", "bed of ash", "underfoot", "hands and knees", "gravel"],
        ),
        (!has(Shape::Pool), &["the pool", "waterline"]),
        (has(Shape::Waterfall), &["so still", "Still Water", "low slot", "Nobody taller"]),
        (!has(Shape::Waterfall), &["waterfall", "falling water"]),
        (has(Shape::Squeeze), &["thick as trees", "Hall of", "open their wings", "anchor chain"]),
        (any(&|content| content.row.as_deref() == Some("mine.trap.rockfall")), &["will hold"]),
        (is_deadly, &["Half-burnt candles", "flat and heavy"]),
        (is_deadly && site.is_occupied(room.id), &["Dead rats", "finch", "long dead"]),
        (room.kind == RoomKind::Shaft, &["dripstone"]),
    ];
    let texts = room.contents.iter().map(|content| content.text.as_str());
    let text = Vec::from_iter(texts.chain([room.name.as_str()])).join(" ");
    let banned = rules.into_iter().filter(|(holds, _)| *holds).flat_map(|(_, words)| words);
    banned.copied().filter(|words| text.contains(words)).collect()
}

#[test]
fn a_rooms_words_are_true_of_it_even_after_a_reroll() {
    for mut site in (0..300).map(mixed_site) {
        for pass in 0..2 {
            for room in &site.rooms {
                let wrong = falsehoods(&site, room);
                assert!(
                    wrong.is_empty(),
                    "seed {}, room {}, pass {pass}: {wrong:?}",
                    site.seed,
                    room.id
                );
            }
            for room in site.rooms.len() - 3..=site.rooms.len() {
                site.act("reroll", json!({ "room": room }));
            }
        }
    }
}

/// Any kind can come singly or doubled, so no verb after `{group}` may be written for one number.
#[test]
fn every_creatures_verb_agrees_with_its_number() {
    let shown = ["mine", "cavern", "dungeon.doing"].map(|family| Tables::show(family).unwrap());
    let rows = shown.iter().flat_map(|text| {
        text.split(
            "

",
        )
    });
    let lines = rows
        .filter(|row| {
            !row.contains(
                "
item = ",
            )
        })
        .flat_map(str::lines);
    let mut seen = 0;
    for line in lines.filter(|line| line.contains("{group}")) {
        let opens =
            |(before, _): &(&str, &str)| before.ends_with(['"', '}']) || before.ends_with(". ");
        if let Some((_, after)) = line.split_once("{group}").filter(opens) {
            let verb = after
                .strip_prefix(", ")
                .and_then(|aside| aside.split_once(", "))
                .map_or(after, |(_, rest)| rest);
            let verb = verb.trim_start().trim_start_matches("still ");
            assert!(
                verb.starts_with('{') && verb.split('}').next().unwrap().contains('/'),
                "{line}"
            );
            seen += 1;
        }
        assert!(!line.contains(" It is {group}") && !line.contains(" it is {group}"), "{line}");
    }
    assert!(seen > 200, "{seen}");
}

#[test]
fn a_downfall_and_a_hook_are_about_what_the_mine_holds() {
    let (mut causes, mut errands) = (BTreeSet::new(), BTreeSet::new());
    for site in (0..400).map(mixed_site) {
        let entry = |id| site.contents().find(|(_, content)| content.id == id).unwrap();
        if let Some(downfall) = site.downfall {
            let (room, it) = entry(downfall.content);
            let in_mine = || site.contents().filter(|(room, _)| room.level == 1);
            let agrees = match downfall.cause {
                Cause::Beast => site
                    .description
                    .contains(site.kind_of(it).unwrap().name.split(' ').next().unwrap()),
                Cause::Blackdamp => it.lethal,
                Cause::Collapse => it.effect() == Some(Effect::Collapse),
                Cause::Fall => it.effect() == Some(Effect::Fall),
                Cause::Madness => it.creature() == Some("crazed_miner"),
                Cause::WorkedOut => in_mine().all(|(_, content)| content.dig_turns.is_none()),
            };
            assert!(
                agrees && (room.level > 1) == (downfall.cause == Cause::Beast),
                "seed {}",
                site.seed
            );
            causes.insert(downfall.cause);
        }
        assert!(site.ore.is_some() || site.downfall.is_none());
        let errand = site.errand.as_ref().unwrap();
        let target = errand.content.map(|id| entry(id).1);
        let agrees = match (errand.kind, target) {
            (ErrandKind::Rescue, Some(it)) => it.creature() == Some("crazed_miner"),
            (ErrandKind::Bounty, Some(it)) => it.is_monster(),
            (ErrandKind::Assay | ErrandKind::Curio, Some(it)) => {
                errand.text.contains(&it.items()[0].name)
            }
            (ErrandKind::Passage, Some(it)) => it.category() == Category::Exit,
            (kind, _) => kind == ErrandKind::Survey,
        };
        assert!(agrees, "seed {}: {errand:?}", site.seed);
        errands.insert(errand.kind);
    }
    assert_eq!((causes.len(), errands.len()), (6, 6));
}

#[test]
fn the_hook_follows_play() {
    let is_bounty = |site: &Site| site.errand.as_ref().unwrap().kind == ErrandKind::Bounty;
    let mut site = (0..).map(mixed_site).find(is_bounty).unwrap();
    let id = site.errand.as_ref().unwrap().content;
    let room = site.contents().find(|(_, content)| Some(content.id) == id).unwrap().0.id;
    let standing = |site: &Site| site.overview()[0].items[0].clone();
    assert!(standing(&site).ends_with(&format!("in room {room}.")));
    site.act("clear", json!({ "rooms": [room] }));
    assert_eq!(standing(&site), "The quarry is dead or gone.");
}

#[test]
fn a_users_story_or_downfall_is_told_whatever_the_mine_holds() {
    for table in ["mine.story", "mine.downfall", "mine.heyday"] {
        let site = with_tables(1, &format!("tables.'{table}'.rows = ['Moles.']")).unwrap();
        assert!(site.description.contains("Moles."), "{table}");
    }
}

#[test]
fn the_overview_does_not_say_that_blackdamp_springs() {
    let site = with_tables(1, "tables.'mine.trap'.rows = [{ table = 'mine.blackdamp' }]").unwrap();
    let hazards = site.overview().into_iter().find(|section| section.title == "Hazards").unwrap();
    assert!(
        hazards.text.starts_with("Blackdamp lies in room") && !hazards.text.contains("springs")
    );
}

#[test]
fn a_condition_that_is_unknown_or_misplaced_is_refused() {
    let fault = |text: &str| {
        Tables::with(&format!("tables.'mine.scenery'.rows = ['{text}']")).unwrap_err().to_string()
    };
    assert!(fault("{when lwo}Dust.").contains("lwo"));
    assert!(fault("Dust {when low}here.").contains("must come first"));
}
