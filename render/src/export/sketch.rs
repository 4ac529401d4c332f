//! A map as lines and marks, and a key as prose, for a tabletop that can show no image of ours.

use super::walls::{Secrets, barriers};
use crate::draw::Point;
use crate::page::{self, Block};
use crate::raster::area;
use crate::view::Known;
use crate::{RenderOptions, View, key};
use serde::Serialize;
use std::collections::BTreeMap;
use underdelve::{Document, Hex, Region, Result, Site, Tile};

/// One level or a region. Lengths are in hundredths of a square or of a hex's height, from the top
/// left, and a list of points runs x, y, x, y.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Sketch {
    /// Its width and height.
    pub size: [i32; 2],
    /// The lines of each kind: `wall`, `door` and `secret_door`.
    pub lines: BTreeMap<&'static str, Vec<Vec<i32>>>,
    /// The points where there is each kind of thing, such as `water`, `forest` or `village`.
    pub marks: BTreeMap<&'static str, Vec<i32>>,
    /// Words, each with the x and y of its middle.
    pub labels: Vec<(String, i32, i32)>,
}

/// Sketches a region, or the first level that the options choose. A view keeps back what it would
/// on any map, but numbers the rooms that it shows and leaves them where they truly lie.
pub fn sketch(document: &Document, options: &RenderOptions) -> Result<Sketch> {
    match document {
        Document::Site(site) => level(site, options),
        Document::Region(region) => Ok(hexes(region, options.view)),
        _ => Ok(Sketch::default()),
    }
}

/// The game master's key as plain text, without the maps that need fixed-width letters.
pub fn notes(document: &Document) -> Result<String> {
    let options = RenderOptions::default();
    let mut page = match document {
        Document::Site(site) => {
            key::page(&Known::new(site, &options)?, None, |_| Block::Preformatted(String::new()))
        }
        Document::Region(region) => crate::region::chronicle(region, true, Vec::new()),
        _ => return Ok(String::from_utf8_lossy(&crate::render(document, &options)?).into()),
    };
    page.blocks.retain(|block| !matches!(block, Block::Preformatted(_)));
    Ok(page::text::write(&page, false))
}

fn hundredths(at: Point) -> [i32; 2] {
    [at.x, at.y].map(|cells| (cells * 100.0).round() as i32)
}

impl Sketch {
    fn line(&mut self, kind: &'static str, points: &[Point]) {
        self.lines
            .entry(kind)
            .or_default()
            .push(points.iter().copied().flat_map(hundredths).collect());
    }

    fn mark(&mut self, kind: &'static str, at: Point) {
        self.marks.entry(kind).or_default().extend(hundredths(at));
    }

    fn label(&mut self, text: &str, at: Point) {
        let [x, y] = hundredths(at);
        self.labels.push((page::printable(text).collect(), x, y));
    }
}

fn level(site: &Site, options: &RenderOptions) -> Result<Sketch> {
    let id = options.level.or(site.levels.first().map(|level| level.id));
    let known = Known::uncropped(site, &RenderOptions { level: id, ..options.clone() })?;
    let mut sketch = Sketch::default();
    let Some(level) = known.levels().next() else { return Ok(sketch) };
    sketch.size = hundredths(Point { x: level.width.into(), y: level.height.into() });
    let barriers = barriers(site, &known, Secrets::Wall);
    barriers.walls.iter().for_each(|wall| sketch.line("wall", wall));
    for (door, ends) in barriers.doors {
        sketch.line(if door.secret { "secret_door" } else { "door" }, &ends);
    }
    for cell in area(level).cells() {
        let kind = match level.tile(cell) {
            Tile::Water => "water",
            Tile::Up => "up",
            Tile::Down => "down",
            _ => continue,
        };
        sketch.mark(kind, Point::centre_of(cell));
    }
    for feature in known.site.features.iter().filter(|feature| feature.level == level.id) {
        let kind = if feature.blocks { "obstacle" } else { feature.kind.name() };
        feature.cells.iter().for_each(|&cell| sketch.mark(kind, Point::centre_of(cell)));
    }
    for room in site.rooms.iter().filter(|room| room.level == level.id) {
        if let Some(at) = room.at.filter(|&at| level.tile(at) != Tile::Rock) {
            sketch.label(&room.label, Point::centre_of(at));
        }
    }
    Ok(sketch)
}

/// Only the game master sees who is on the march, and where the sites lie.
fn hexes(region: &Region, view: View) -> Sketch {
    const COLUMN: f64 = 0.866;
    let middle = |hex: Hex| Point {
        x: (f64::from(hex.column - region.origin.column) + 2.0 / 3.0) * COLUMN,
        y: f64::from(hex.row - region.origin.row) + if hex.column % 2 == 0 { 1.0 } else { 0.5 },
    };
    let size = Point {
        x: (f64::from(region.width) + 1.0 / 3.0) * COLUMN,
        y: f64::from(region.height) + 0.5,
    };
    let mut sketch = Sketch { size: hundredths(size), ..Sketch::default() };
    for (hex, terrain) in region.all_hexes() {
        sketch.mark(if terrain.name() == "water" { "sea" } else { terrain.name() }, middle(hex));
    }
    for village in &region.villages {
        sketch.mark("village", middle(village.hex));
        sketch.label(&village.name, middle(village.hex) + Point { x: 0.0, y: 0.5 });
    }
    if view == View::Gm {
        region.groups.iter().for_each(|group| sketch.mark("group", middle(group.hex)));
        region.sites.iter().for_each(|site| sketch.mark("site", middle(site.hex)));
    }
    sketch
}
