//! Reads what donjon puts in its rooms and corridors.

use super::{Place, Reader};
use crate::base::error::within;
use crate::base::{Result, english};
use crate::import::draft::{Draft, paragraph};
use crate::import::monsters::Given;
use crate::kinds::HitDice;
use crate::model::site::{Content, ContentKind, RoomId, Trap};
use crate::phrase::{Band, Phrase, Stats, amount, bands};
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;

const MAX_MARKS: usize = 2_000;

#[derive(Deserialize)]
pub(super) struct Contents {
    #[serde(default)]
    detail: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
pub(super) struct Feature {
    detail: String,
    #[serde(default)]
    marks: Vec<Place>,
}

pub(super) fn sentence(text: &str) -> String {
    let text = english::single_spaced(text);
    [text.as_str(), if text.is_empty() || text.ends_with(['.', '!', '?']) { "" } else { "." }]
        .concat()
}

/// A field's texts, of which it has one or a list. "--" is a rule between them.
fn texts(value: &Value) -> Vec<&str> {
    let all = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    all.iter()
        .filter_map(Value::as_str)
        .filter(|text| !text.trim_matches(['-', ' ']).is_empty())
        .collect()
}

pub(super) fn add(reader: &Reader<'_>, draft: &mut Draft) -> Result<()> {
    let dungeon = reader.dungeon;
    for room in dungeon.rooms.iter().flatten() {
        let id = reader.room(draft, room)?;
        for (field, value) in room.contents.iter().flat_map(|contents| &contents.detail) {
            add_field(draft, id, field, &texts(value))
                .map_err(|error| error.at(format!("room {}, {field}", room.id.0)))?;
        }
    }
    let marks = dungeon
        .corridor_features
        .values()
        .flat_map(|feature| feature.marks.iter().map(move |mark| (feature, mark)));
    within("the number of corridor features", marks.clone().count(), 0..=MAX_MARKS)?;
    for (feature, &mark) in marks {
        let at = reader.block(mark).centre();
        let nearest = draft
            .site
            .rooms
            .iter()
            .filter(|_| reader.plan.is_open(at))
            .min_by_key(|room| room.at.map(|middle| middle.distance_squared(at)));
        let Some(room) = nearest.map(|room| room.id) else { continue };
        let told = format!(
            "{} In the corridor at [{}, {}]: {}",
            draft.site[room].note,
            at.x,
            at.y,
            sentence(&feature.detail)
        );
        draft.site[room].note = paragraph("corridor_features", &told)?;
        draft.assume(None, "what is in a corridor is kept as a note on the nearest room");
    }
    let details = dungeon.details.iter().filter(|(name, _)| *name != "size");
    let details = details.filter_map(|(name, value)| {
        Some(sentence(&format!("{}: {}", english::capitalised(name), value.as_str()?)))
    });
    let mut wandering = Vec::from_iter(&dungeon.wandering_monsters);
    wandering.sort_by_key(|(roll, _)| (roll.len(), *roll));
    let rows =
        Vec::from_iter(wandering.iter().map(|(roll, text)| sentence(&format!("({roll}) {text}"))));
    let table = (!rows.is_empty()).then(|| format!("Wandering monsters: {}", rows.join(" ")));
    if table.is_some() {
        draft.assume(
            None,
            "the file's wandering monsters are kept as text, and \"wander\" does not roll on them",
        );
    }
    draft.site.description = paragraph("details", &Vec::from_iter(details.chain(table)).join(" "))?;
    Ok(())
}

fn add_field(draft: &mut Draft, room: RoomId, field: &str, texts: &[&str]) -> Result<()> {
    let texts = texts.iter().map(|text| paragraph("its text", text)).collect::<Result<Vec<_>>>()?;
    match field {
        "monster" => add_monsters(draft, room, &texts),
        "trap" => texts.iter().try_for_each(|text| add_trap(draft, room, text)),
        "hidden_treasure" => {
            let Some((loot, holder)) = texts.split_last() else { return Ok(()) };
            draft.add_treasure(room, &sentence(loot))?;
            let holder = String::from_iter(holder.iter().map(|text| sentence(text) + " "));
            draft.site[room]
                .contents
                .last_mut()
                .into_iter()
                .for_each(|entry| entry.text.insert_str(0, &holder));
            Ok(())
        }
        _ => {
            let told = texts
                .iter()
                .fold(draft.site[room].text.clone(), |told, text| told + " " + &sentence(text));
            draft.site[room].text = paragraph("its text", &told)?;
            Ok(())
        }
    }
}

fn add_trap(draft: &mut Draft, room: RoomId, text: &str) -> Result<()> {
    let phrase = Phrase::new(text);
    // The third edition gives damage as "(4d6, fall)" or "(1d6/x3, arrow)".
    let is_damage = |&at: &usize| {
        phrase.follows(at, "(") && phrase.is_number(at) && phrase.text(at).contains('d')
    };
    let bracketed = (0..phrase.len()).find(is_damage).and_then(|at| phrase.text(at).parse().ok());
    let damage = phrase
        .damage()
        .or(bracketed)
        .filter(|dice| dice.count() <= 100)
        .map(|dice| dice.to_string());
    let trap = Content {
        text: sentence(text),
        ..Content::new(ContentKind::Trap(Trap { damage, ..Trap::default() }))
    };
    let mut rng = draft.rng(room);
    draft.site.put(room, trap, &mut rng).map(drop)
}

/// The first text says who is here. Statistics and treasure follow it.
fn add_monsters(draft: &mut Draft, room: RoomId, texts: &[String]) -> Result<()> {
    let Some((headline, rest)) = texts.split_first() else { return Ok(()) };
    let (who, aside) = headline.split_once(';').unwrap_or((headline, ""));
    let (treasures, blocks): (Vec<_>, Vec<_>) =
        rest.iter().partition(|text| text.starts_with("Treasure:"));
    let mut found = bands(who, draft.names()).found;
    for band in &mut found {
        let noun = band.noun.to_lowercase();
        let block = blocks
            .iter()
            .filter_map(|block| block.split_once(':'))
            .find(|(name, _)| name.to_lowercase().ends_with(&noun));
        let Stats { hd, hp, ac, .. } =
            block.map(|(_, figures)| Stats::read(figures)).unwrap_or_default();
        band.stats = Stats { hd, hp, ac, ..Stats::default() }.or(&band.stats);
        band.count = band.count.take().or(amount("1"));
        if let Some(hd) =
            by_challenge(band).filter(|_| band.creature.is_none() && band.stats.hd.is_none())
        {
            band.stats.hd = Some(hd);
            draft.assume(
                Some(room),
                "a monster has no hit dice, so it was given one more than its challenge rating",
            );
        }
        draft.introduce(band)?;
    }
    draft.add_bands(room, &found, &Given::default())?;
    let figures = Vec::from_iter(
        [aside].into_iter().chain(blocks.iter().map(|block| block.as_str())).map(sentence),
    );
    match paragraph("its text", &figures.join(" "))? {
        none if none.is_empty() => {}
        figures => draft.site[room].columns.push(("Statistics".into(), figures)),
    }
    treasures.iter().try_for_each(|text| {
        draft.add_treasure(room, &sentence(&text["Treasure:".len()..])).map(drop)
    })
}

/// Later editions give only "(cr 2, mm 166)".
fn by_challenge(band: &Band) -> Option<HitDice> {
    let phrase = Phrase::new(&band.text);
    let at = (0..phrase.len()).find(|&at| phrase.is(at, "cr"))?;
    let rating = if phrase.is(at + 2, "/") { 0 } else { phrase.text(at + 1).parse::<u8>().ok()? };
    Some(HitDice { dice: u32::from(rating) + 1, bonus: 0, stars: 0 })
}
