//! Maps, chronicles, totals and replays of a region.

mod annals;
mod banners;
mod chronicle;
mod ground;
mod lattice;
mod pen;
mod replay;
mod settled;
mod sheet;
mod text_map;

pub use chronicle::page as chronicle;

use crate::draw::font;
use crate::options::refusal;
use crate::page::{self, Block};
use crate::picture::MOST_PIXELS;
use crate::{Format, Painter, Picture, RenderOptions, Style, View};
use sheet::Sheet;
use underdelve::region::FactionId;
use underdelve::site::SiteKind;
use underdelve::{Hex, Region, Result};

/// The pixels across a hex, unless the options say otherwise.
const HEX_SIZE: u32 = 72;
/// A map of more hexes than this shows its terrain by colour alone, and leaves out the groups.
const MOST_DETAILED: u32 = 120 * 120;

pub fn render(land: &Region, options: &RenderOptions, painter: Painter) -> Result<Vec<u8>> {
    check(options)?;
    let is_gm = options.view == View::Gm;
    let seen = (!is_gm).then(|| land.as_seen());
    let land = seen.as_ref().unwrap_or(land);
    let size = options.cell_size.unwrap_or(HEX_SIZE);
    let typed = || chronicle::page(land, is_gm, text_map::blocks(land, is_gm));
    let text = match (options.format, options.replay) {
        (Format::Html, Some(days)) => replay::page(land, days)?,
        (Format::Html, None) => {
            let map = Block::Drawing(Sheet::untitled(land, is_gm).svg(size, ""));
            page::html::write(&chronicle::page(land, is_gm, vec![map]), false, &font::css())
        }
        (Format::Text, _) => page::text::write(&typed(), false),
        (Format::Markdown, _) => page::markdown::write(&typed(), false),
        (Format::Svg, _) => Sheet::titled(land, is_gm).svg(size, &font::css()),
        (Format::Png, _) => return paint(&Sheet::titled(land, is_gm), options.cell_size, painter),
        (Format::Csv, _) => csv(land),
        _ => {
            return Err(refusal(
                "format: a region can be text, md, html, svg, png, csv, json or lua",
            ));
        }
    };
    Ok(text.into_bytes())
}

fn check(options: &RenderOptions) -> Result<()> {
    let is_gms_own = options.replay.is_some() || options.format == Format::Csv;
    Err(refusal(match options.view {
        View::Explored | View::Vtt => "view: a region has only the gm and player views",
        View::Player if is_gms_own => {
            "view: a replay or a csv holds everything, so it takes no view"
        }
        _ if options.level.is_some() => "level: a region has no levels",
        _ if options.style != Style::default() => "style: a region is drawn in one style only",
        _ => return Ok(()),
    }))
}

/// A site as a map shows it.
struct Marker<'l> {
    id: u32,
    hex: Hex,
    name: &'l str,
    kind: SiteKind,
}

/// Every site, or those that the party has found.
fn sites(land: &Region, is_gm: bool) -> Vec<Marker<'_>> {
    let all = land.sites.iter();
    let found = land.party.seen.iter().filter_map(|seen| Some((seen.hex, seen.site.as_ref()?)));
    match is_gm {
        true => all
            .map(|it| Marker { id: it.id, hex: it.hex, name: &it.site.name, kind: it.site.kind })
            .collect(),
        false => found
            .map(|(hex, it)| Marker { id: it.id, hex, name: &it.name, kind: it.kind })
            .collect(),
    }
}

/// Every hex of farmland with its faction, or those that the party has seen.
fn farms(land: &Region, is_gm: bool) -> Vec<(Hex, FactionId)> {
    let villages = land.villages.iter();
    match is_gm {
        true => villages.flat_map(|it| it.farmland.iter().map(|&hex| (hex, it.faction))).collect(),
        false => land.party.seen.iter().filter_map(|seen| Some((seen.hex, seen.farm?))).collect(),
    }
}

fn is_detailed(land: &Region) -> bool {
    land.width * land.height <= MOST_DETAILED
}

/// With no `cell_size`, a large map is drawn with smaller hexes so that it fits the limit.
fn paint(sheet: &Sheet, cell_size: Option<u32>, painter: Painter) -> Result<Vec<u8>> {
    let fits =
        |&size: &u32| sheet.pixels(size).map(u64::from).iter().product::<u64>() <= MOST_PIXELS;
    let size = (1..=cell_size.unwrap_or(HEX_SIZE)).rev().find(fits).unwrap_or(1);
    if let Some(wanted) = cell_size.filter(|&wanted| wanted != size) {
        return Err(refusal(format!(
            "cell_size: {wanted} makes a PNG of over {} million pixels; choose {size} or less, or SVG",
            MOST_PIXELS / 1_000_000
        )));
    }
    let [width, height] = sheet.pixels(size);
    painter(&Picture { svg: sheet.svg(size, &font::css()), width, height })
}

fn csv(land: &Region) -> String {
    let mut out =
        String::from("day,faction,name,villages,farmland,groups,infantry,cavalry,fights,slain\r\n");
    for row in &land.months {
        let name: String = page::printable(&land[row.faction].name).collect();
        let counts = [
            row.villages,
            row.farmland,
            row.groups,
            row.infantry,
            row.cavalry,
            row.fights,
            row.slain,
        ];
        let (name, counts) = (
            crate::words::guarded(&name).replace('"', "\"\""),
            counts.map(|count| count.to_string()).join(","),
        );
        out += &format!("{},{},\"{name}\",{counts}\r\n", row.day, row.faction);
    }
    out
}
