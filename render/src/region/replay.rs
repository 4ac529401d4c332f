//! A web page that replays the days ahead. It runs a copy of the region, which does just what the
//! region itself will do.

use super::banners::Banner;
use super::settled::{self, Layer};
use super::sheet::Sheet;
use super::{HEX_SIZE, MOST_DETAILED, is_detailed};
use crate::draw::font;
use crate::draw::svg::units;
use crate::options::refusal;
use crate::page::escaped;
use crate::words::capitalised;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use underdelve::EventKind;
use underdelve::region::{Advance, Report};
use underdelve::{Region, Result};

/// A longer run or a bigger map shows only some of its days, to keep the page to a few megabytes.
const MOST_FRAMES: u32 = 366;
const MOST_HEX_FRAMES: u32 = 400_000;

#[derive(Default)]
struct Film {
    frames: Vec<Value>,
    /// Each piece of the map, with the spans of frames that show it as pairs of first and last.
    pieces: BTreeMap<(Layer, String), Vec<usize>>,
}

impl Film {
    fn shoot(&mut self, land: &Region) {
        let frame = self.frames.len();
        for piece in settled::pieces(land, true) {
            let spans = self.pieces.entry(piece).or_default();
            match spans.last_mut() {
                Some(last) if *last + 1 >= frame => *last = frame,
                _ => spans.extend([frame, frame]),
            }
        }
        let tokens = settled::tokens(land).into_iter();
        let tokens = tokens.map(|it| json!([units(it.at.x), units(it.at.y), it.faction, it.mark]));
        let census = land.census().into_iter().filter(|row| land[row.faction].fell.is_none());
        let census =
            census.map(|row| json!([row.faction, row.villages, row.infantry + row.cavalry]));
        let relations =
            land.relations.iter().map(|it| json!([it.factions[0], it.factions[1], it.standing]));
        self.frames.push(json!({
            "day": land.day,
            "tokens": tokens.collect::<Value>(),
            "census": census.collect::<Value>(),
            "relations": relations.collect::<Value>(),
        }));
    }

    /// The pieces in order of layer, under a place for the tokens.
    fn markup(&self) -> String {
        let pieces = self.pieces.iter().map(|((_, piece), spans)| {
            let hidden = if spans[0] == 0 { "" } else { " display=\"none\"" };
            format!("<g data-frames=\"{}\"{hidden}>{piece}</g>", json!(spans))
        });
        pieces.collect::<String>() + "<g id=\"tokens\"></g>"
    }
}

pub fn page(start: &Region, days: u32) -> Result<String> {
    if !is_detailed(start) {
        return Err(refusal(format!("replay: the map may have at most {MOST_DETAILED} hexes")));
    }
    let frames = MOST_FRAMES.min(MOST_HEX_FRAMES / (start.width * start.height));
    let (step, mut land, mut film) = (days.div_ceil(frames), start.clone(), Film::default());
    let mut advance = Advance::new(days);
    advance.report = Report::News;
    film.shoot(start);
    let news = land.advance_watched(&advance, |land| {
        let done = land.day - start.day;
        if done.is_multiple_of(step) || done == days {
            film.shoot(land);
        }
        Ok(())
    });
    let news = news
        .map_err(|error| error.at("replay"))?
        .into_iter()
        .filter(|it| !matches!(it.kind, EventKind::Day { .. }));
    let factions = land.factions.iter().map(|faction| {
        let Banner { colour, lettering, shape } = Banner::of(faction.id);
        json!({"name": capitalised(&faction.name), "colour": colour, "lettering": lettering, "shape": shape})
    });
    let sites = land.sites.iter().map(|placed| placed.hex).collect();
    let map = Sheet::bare(start, &sites, &film.markup()).svg(HEX_SIZE, "");
    let data = json!({
        "factions": factions.collect::<Value>(),
        "news": news.map(|event| json!([event.day, event.kind.name(), event.text])).collect::<Value>(),
        "frames": film.frames,
    });
    Ok(format!(
        include_str!("replay.html"),
        title = escaped(&land.name),
        first = start.day,
        last = land.day,
        font = font::css(),
        css = include_str!("replay.css"),
        map = map,
        // Nothing in the data can then close its element.
        data = data.to_string().replace('<', "\\u003c"),
        script = include_str!("replay.js"),
    ))
}
