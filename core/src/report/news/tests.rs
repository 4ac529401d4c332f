use super::{Briefing, NewsKind, RecapOptions};
use crate::model::{EventKind, Site};
use crate::play::site::tests::{chain, of_kind, small};
use serde_json::{Value, json};

fn recap(site: &Site) -> super::Recap {
    site.recap(&RecapOptions::default()).unwrap()
}

#[test]
fn a_new_site_has_no_news() {
    let site = chain(1, &[3]).with(1, 4, "orc");
    assert_eq!((site.briefing().days, recap(&site).day), (None, None));
}

#[test]
fn a_recap_shares_out_the_last_visit() {
    let mut site = chain(1, &[3, 2]).with(1, 4, "orc").with(4, 6, "goblin").with(5, 1, "troll");
    site.act("clear", json!({"rooms": [1]}));
    site.act("configure", json!({"spawn": {"spawn_on": 0}}));
    site.act("restock", json!({"days": 2, "restock_as": "small_lair"}));
    site.act("add", json!({"room": 4, "treasure": {"value": 300}}));
    site.act("add", json!({"room": 4, "treasure": {"name": "garnet", "value": 50, "count": 2}}));
    site.act("enter", json!({"room": 3, "party": 5}));
    site.act("clear", json!({"rooms": [4]}));
    site.act("loot", json!({"room": 4}));
    site.act("add", json!({"room": 4, "corpse": {"name": "Brom", "hp": 9}}));
    let text = "On day 3 you went through a room on level 1 and a room on level 2.\n\
        You defeated six goblins.\n\
        You took 300 gp and two garnets.\n\
        You lost Brom.\n\
        That comes to 400 gp and 430 XP, or 80 gp and 86 XP for each of five.";
    assert_eq!(recap(&site).text, text);
    site.act("restock", json!({"days": 200}));
    assert_eq!(recap(&site).text, text);
    let four = site.recap(&RecapOptions { party: Some(4) }).unwrap();
    assert_eq!((four.share_cp, four.share_experience), (10_000, 107));
    let refusal = site.recap(&RecapOptions { party: Some(0) }).unwrap_err();
    assert!(refusal.to_string().starts_with("party: 0"));
}

#[test]
fn treasure_that_is_put_down_and_taken_again_counts_once() {
    let mut site = chain(1, &[2]);
    let gold = site.act("add", json!({"room": 1, "treasure": {"value": 300}}))[0].content;
    site.act("loot", json!({"room": 1}));
    site.act("drop", json!({"content": gold, "room": 2}));
    assert_eq!(recap(&site).value_cp, 0);
    site.act("loot", json!({"room": 2}));
    assert_eq!(recap(&site).value_cp, 30_000);
}

#[test]
fn a_recap_does_not_name_magic() {
    let mut site = chain(1, &[1]);
    site.act("add", json!({"room": 1, "treasure": {"name": "potion of poison"}}));
    site.rooms[0].contents[0].valuables_mut().unwrap().items[0].power = Some("Kills.".into());
    site.act("loot", json!({"room": 1}));
    assert_eq!(recap(&site).taken, ["a thing worth a closer look"]);
}

#[test]
fn a_briefing_is_short_ranked_and_free_of_dice() {
    let mut longest = 0;
    for seed in 0..12 {
        let mut site = chain(seed, &[80, 80, 80]);
        for room in (1..240).step_by(4) {
            site = site.with(room, 6, "orc");
        }
        site.act("configure", json!({"spawn": {"spawn_on": 6}}));
        site.act("clear", json!({"rooms": [1]}));
        site.act("add", json!({"room": 2, "corpse": {"name": "Brom", "hp": 22}}));
        site.act("restock", json!({"days": 200}));
        let briefing = site.briefing();
        assert_eq!(briefing.days, Some(200));
        assert!(!briefing.text.contains("rolled") && !briefing.text.contains(" HD"));
        let has_brood = site.contents().any(|(_, it)| it.is_monster() && it.text.contains("Brom"));
        assert_eq!(briefing.news[0].kind == NewsKind::Fallen, has_brood, "{}", briefing.text);
        longest = longest.max(briefing.text.lines().count());
    }
    assert_eq!(longest, 12);
}

#[test]
fn a_briefing_tells_only_of_the_last_absence_and_of_those_who_are_still_there() {
    let mut site = (0..).map(|seed| chain(seed, &[1])).find_map(|mut site| {
        (!of_kind(&site.act("restock", json!({"days": 7})), "wildlife").is_empty()).then_some(site)
    });
    let site = site.as_mut().unwrap();
    assert_eq!(site.briefing().news[0].kind, NewsKind::Vermin);
    let mut cleared = site.clone();
    cleared.act("clear", json!({"rooms": [1]}));
    assert!(cleared.briefing().news.is_empty());
    site.act("restock", json!({"days": 3}));
    assert_eq!(site.briefing().text, "Day 11, after 3 days away: nothing has changed.");
}

#[test]
fn a_brood_s_growth_is_not_told_as_recruits() {
    let (mut at_once, mut later) = (0, 0);
    for seed in 0..20 {
        let mut site = chain(seed, &[4]);
        site.act("configure", json!({"spawn": {"spawn_on": 6}}));
        site.act("add", json!({"room": 1, "corpse": {"creature": "cave bear", "hp": 60}}));
        for is_new in [true, false] {
            let events = site.act("restock", json!({"days": 85}));
            let Briefing { text, news, .. } = site.briefing();
            if of_kind(&events, "recruited").is_empty() || !of_kind(&events, "take_over").is_empty()
            {
                continue;
            }
            assert!(news.iter().all(|it| it.kind != NewsKind::Recruits), "{text}");
            at_once += u32::from(is_new && !text.contains("has multiplied"));
            later += u32::from(!is_new && text.contains("has multiplied"));
        }
    }
    assert!(at_once > 0 && later > 0, "{at_once} and {later}");
}

/// Of the groups that took a new want during an absence, the kinds of the lines that name each.
fn lines_on_new_wants(mut site: Site, restock: Value) -> Vec<Vec<NewsKind>> {
    let events = site.act("restock", restock);
    let news = site.briefing().news;
    let lines = events.iter().filter_map(|event| {
        let EventKind::NewWant { territory } = event.kind else { return None };
        let name = site[territory].name.to_lowercase();
        let named = news.iter().filter(|it| it.text.to_lowercase().contains(&name));
        Some(named.map(|it| it.kind).collect())
    });
    lines.collect()
}

#[test]
fn a_want_that_came_with_newcomers_is_not_told_again() {
    for seed in [1, 2, 5] {
        let mut site = small(seed);
        site.act("clear", json!({"rooms": Vec::from_iter(1..=28)}));
        let mut groups =
            lines_on_new_wants(site, json!({"days": 360, "restock_as": "megadungeon"}));
        groups.retain(|kinds| kinds.contains(&NewsKind::Newcomers));
        assert!(!groups.is_empty() && !groups.concat().contains(&NewsKind::Want), "{groups:?}");
    }
}

#[test]
fn a_want_that_has_been_got_is_not_told_again() {
    let mut site = small(8);
    site.act("clear", json!({"rooms": site.territories[0].rooms}));
    let mut groups = lines_on_new_wants(site, json!({"days": 180}));
    groups.retain(|kinds| kinds.contains(&NewsKind::Pursuit));
    assert!(!groups.is_empty() && !groups.concat().contains(&NewsKind::Want), "{groups:?}");
}
