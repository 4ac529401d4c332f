//! What is kept between actions stays true, and each event names what it changed.

use super::properties::{dice, some_call, some_site};
use crate::api::{self, Arguments};
use crate::base::Result;
use crate::model::{Document, Event, Site};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// Unlike `attempt`, this makes no copy, which would forget the memo.
fn apply(document: &mut Document, name: &str, options: Value) -> Result<Vec<Event>> {
    let Value::Object(named) = options else { panic!("options are an object") };
    api::apply(document, name, Arguments { named, ..Arguments::default() })
}

fn site_of(document: &Document) -> &Site {
    match document {
        Document::Site(site) => site,
        Document::Region(land) => &land.sites[0].site,
        _ => panic!("it has no site"),
    }
}

fn assert_memo_is_true(site: &Site, name: &str) {
    let fresh = site.clone();
    assert_eq!(site.lookup(), fresh.lookup(), "after {name}");
    for level in &site.levels {
        assert!(site.grid(level.id).ok() == fresh.grid(level.id).ok(), "after {name}");
    }
}

/// Everything that an event can name, by its sort and id.
fn things(site: &Site) -> BTreeMap<(&'static str, u32), String> {
    let mut all = BTreeMap::new();
    let mut add =
        |sort, id, thing: &dyn std::fmt::Debug| all.insert((sort, id), format!("{thing:?}"));
    for room in &site.rooms {
        add("room", room.id.0, room);
    }
    for door in &site.doors {
        add("door", door.id.0, door);
    }
    for feature in &site.features {
        add("feature", feature.id.0, feature);
    }
    let carried = site.carried.iter().map(|content| (None, content));
    for entry in site.contents().map(|(room, content)| (Some(room.id), content)).chain(carried) {
        add("content", entry.1.id.0, &entry);
    }
    for member in site.members(None).unwrap() {
        add("member", member.id.0, &member);
    }
    all
}

fn named(event: &Event) -> Vec<(&'static str, u32)> {
    let changed = &event.changed;
    (changed.rooms.iter().map(|id| ("room", id.0)))
        .chain(changed.doors.iter().map(|id| ("door", id.0)))
        .chain(changed.features.iter().map(|id| ("feature", id.0)))
        .chain(changed.contents.iter().map(|id| ("content", id.0)))
        .chain(changed.members.iter().map(|id| ("member", id.0)))
        .collect()
}

#[test]
fn events_name_exactly_what_changed_and_the_memo_stays_true() {
    let mut sorts = BTreeSet::new();
    for seed in 0..8 {
        let site = if seed == 2 { super::game::cellar() } else { some_site(seed) };
        let (mut before, mut rng) = (things(&site), dice(seed));
        let mut document = Document::from(site);
        for _ in 0..80 {
            let (name, options) = some_call(site_of(&document), &mut rng);
            let events = apply(&mut document, name, options).unwrap_or_default();
            let (site, after) = (site_of(&document), things(site_of(&document)));
            let differs = |thing: &&(&str, u32)| before.get(*thing) != after.get(*thing);
            let changed: BTreeSet<_> =
                before.keys().chain(after.keys()).filter(differs).copied().collect();
            assert_eq!(
                events.iter().flat_map(named).collect::<BTreeSet<_>>(),
                changed,
                "{seed}: {name}"
            );
            assert!(site.memo.size.is_none_or(|size| size >= site.to_json().len()), "{name}");
            assert_memo_is_true(site, name);
            sorts.extend(changed.into_iter().map(|(sort, _)| sort));
            before = after;
        }
    }
    assert!(sorts.len() >= 4, "{sorts:?}");
}

#[test]
fn a_region_takes_back_all_that_its_sites_did() {
    let options = crate::RegionOptions { sites: 2, ..crate::RegionOptions::new(5) };
    let (mut document, mut rng) = (Document::from(crate::region(&options).unwrap()), dice(5));
    for round in 0..40 {
        let (name, options) = some_call(site_of(&document), &mut rng);
        let before = document.clone();
        let outcome =
            apply(&mut document, "play", json!({"site": 1, "action": name, "options": options}));
        assert!(outcome.is_ok() || document == before, "a refused {name} changed it");
        if round % 5 == 0 {
            let before = document.clone();
            let arguments = Arguments { positional: vec![90.into()], ..Arguments::default() };
            let stop =
                &mut |day, _| if day < 70 { Ok(()) } else { Err(crate::Error::action("stop")) };
            assert!(api::apply_watched(&mut document, "advance", arguments, stop).is_err());
            assert!(document == before, "a stopped run changed it");
        }
        assert_memo_is_true(site_of(&document), name);
    }
}

#[test]
fn a_history_stays_short_and_a_region_can_still_take_it_back() {
    let options = crate::RegionOptions { sites: 1, ..crate::RegionOptions::new(5) };
    let mut land = crate::region(&options).unwrap();
    let pin = |site: &mut Site| {
        (0..1_200).try_for_each(|_| site.pin(&crate::play::Pin::new(1)).map(drop))
    };
    land.play(&1.into(), |site| pin(site).map(|()| Vec::new())).unwrap();
    let before = land.clone();
    let refused = land.play(&1.into(), |site| {
        pin(site)?;
        assert!((2_000..=2_100).contains(&site.history.len()));
        site.pin(&crate::play::Pin::new(9_999))
    });
    assert!(refused.is_err() && land == before);
}
