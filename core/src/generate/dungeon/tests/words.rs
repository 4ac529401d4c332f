//! A dungeon's words are fresh, and agree with its facts.

use super::made;
use crate::kinds::Symbol;
use crate::model::Site;
use crate::model::site::{ReliefKind, Room};
use crate::tables::Tables;
use std::collections::BTreeSet;

/// A sentence has been seen if it shares this many words in a row with an earlier dungeon's.
const RUN: usize = 7;

fn texts(room: &Room) -> impl Iterator<Item = &str> {
    room.contents.iter().map(|content| content.text.as_str()).chain([room.text.as_str()])
}

/// The runs of each sentence in a site's rooms. One that is too short to have any is left out,
/// where counting it as fresh would flatter the figure.
fn runs(site: &Site) -> Vec<Vec<String>> {
    let sentences = site.rooms.iter().flat_map(texts).flat_map(|text| text.split(['.', '!', '?']));
    let runs = sentences.map(|sentence| {
        let words = sentence.split_whitespace();
        let words = words.map(|word| word.trim_matches(|it: char| !it.is_alphanumeric()));
        let words = Vec::from_iter(words.map(str::to_lowercase));
        Vec::from_iter(words.windows(RUN).map(|run| run.join(" ")))
    });
    runs.filter(|runs| !runs.is_empty()).collect()
}

#[test]
fn few_sentences_have_been_seen_by_the_fourth_dungeon_and_the_eleventh() {
    const READERS: u32 = 12;
    let mut tallies = [(0, 0); 11];
    for reader in 0..READERS {
        let mut read = BTreeSet::new();
        for (seed, (seen, all)) in (reader * 11..).zip(&mut tallies) {
            let sentences = runs(&made(seed, |_| {}));
            *all += sentences.len();
            *seen +=
                sentences.iter().filter(|runs| runs.iter().any(|it| read.contains(it))).count();
            read.extend(sentences.into_iter().flatten());
        }
    }
    let percent = tallies.map(|(seen, all)| (100 * seen).div_ceil(all));
    println!("percent seen, by dungeon: {percent:?}");
    assert!(percent[3] <= 35 && percent[10] <= 65, "{percent:?}");
}

/// What a reader would find false of a room, from its map and entries alone.
fn falsehoods(site: &Site, room: &Room) -> Vec<&'static str> {
    let relief = |kind| room.relief.filter(|relief| relief.kind == kind);
    let is_low = relief(ReliefKind::Short).is_some_and(|relief| relief.feet < 8);
    let is_wet = relief(ReliefKind::Water).is_some();
    let is_alone = room.contents.iter().filter(|it| it.is_monster()).all(|it| it.size() == 1);
    let rules: [(bool, &[&str]); 6] = [
        (is_low, &["statue ", "throne", "gallows", "pillar", "head high", "overhead", " dome"]),
        (!is_wet, &["ft of water", "ft deep", "the water's edge", "by the water", "the flood,"]),
        (is_wet, &["ankle deep", "puddle by", "fountain"]),
        (!site.is_occupied(room.id), &["is nailed up by", "A kitty", "A war chest"]),
        (is_alone, &["argue over", "argues over", "queues in", "swaps limbs", "huddles for"]),
        (true, &["+4 AC", "  ", " ,", " .", "{", "}", "the the ", " a a", "the 's", " by by"]),
    ];
    let text = Vec::from_iter(texts(room)).join(" ");
    let banned = rules.into_iter().filter(|(holds, _)| *holds).flat_map(|(_, words)| words);
    // A clue or an oracle may speak of any other room.
    let tells = room.contents.iter().any(|it| it.special().is_some());
    banned.copied().filter(|words| text.contains(words) && !(tells && is_low)).collect()
}

#[test]
fn a_rooms_words_are_true_of_it() {
    for site in (0..120).map(|seed| made(seed, |it| it.depth = 1 + 3 * (seed % 3))) {
        for room in &site.rooms {
            let wrong = falsehoods(&site, room);
            assert!(wrong.is_empty(), "seed {}, room {}: {wrong:?}", site.seed, room.id);
            assert!(!room.name.is_empty() && !room.text.is_empty());
            let is_sentence = |text: &str| !text.starts_with(char::is_lowercase);
            assert!(texts(room).all(is_sentence), "seed {}, room {}", site.seed, room.id);
        }
    }
}

#[test]
fn nothing_tall_is_drawn_under_a_low_ceiling() {
    let mut low = 0;
    for site in (0..60).map(|seed| made(seed, |_| {})) {
        for room in &site.rooms {
            if room.relief.is_some_and(|it| it.kind == ReliefKind::Short && it.feet < 8) {
                low += 1;
                let bounds = room.bounds.unwrap();
                let mut here = (site.features.iter())
                    .filter(|it| it.level == room.level && bounds.contains(it.cells[0]));
                let is_tall = |kind| matches!(kind, Symbol::Statue | Symbol::Throne | Symbol::Tree);
                assert!(!here.any(|it| is_tall(it.kind)), "seed {}, room {}", site.seed, room.id);
            }
        }
    }
    assert!(low > 40, "{low}");
}

#[test]
fn what_is_said_to_be_by_the_altar_is_drawn_near_it() {
    let mut distances = Vec::new();
    for site in (0..30).map(|seed| made(seed, |it| it.theme = Some("temple".into()))) {
        for (room, content) in site.contents().filter(|(_, it)| it.text.contains(" the altar")) {
            let bounds = room.bounds.unwrap();
            let altar = site.features.iter().find(|it| {
                it.kind == Symbol::Altar && it.level == room.level && bounds.contains(it.cells[0])
            });
            // A clue may speak of another room's.
            if content.special().is_none() && content.holder.is_none() {
                distances.push(content.cells[0].distance_squared(altar.unwrap().cells[0]));
            }
        }
    }
    let near = distances.iter().filter(|&&squared| squared <= 9).count();
    assert!(distances.len() > 30 && near * 10 >= distances.len() * 9, "{distances:?}");
}

#[test]
fn every_trap_has_a_sign_that_gives_away_no_rule() {
    let sites = Vec::from_iter((0..20).map(|seed| made(seed, |_| {})));
    let traps = sites.iter().flat_map(Site::contents).filter_map(|(_, it)| Some((it, it.trap()?)));
    let signs = traps.map(|(content, trap)| {
        let sign = trap.sign.as_deref().unwrap();
        assert!(content.text.starts_with(sign) && !sign.contains("damage"), "{sign}");
        sign
    });
    assert!(BTreeSet::from_iter(signs).len() > 60);
}

/// Verbs after `{group}` are checked with the mines' tables.
#[test]
fn every_tenants_verb_agrees_with_its_number() {
    let shown = Tables::show("dungeon.tenants").unwrap();
    let verbs = Vec::from_iter(shown.lines().filter_map(|line| line.split_once("The {name} ")));
    assert!(verbs.len() > 50);
    assert!(verbs.iter().all(|(_, rest)| rest.starts_with("{has/have} ")));
}
