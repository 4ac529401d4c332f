//! Draws what never changes: water, terrain, rivers, roads and the grid.

use super::is_detailed;
use super::lattice::{self, centre, luck, natural, outline};
use super::pen::{self, FAINT_INK};
use crate::draw::geometry::{Point, point};
use crate::draw::svg::Path;
use std::collections::{BTreeMap, BTreeSet};
use underdelve::region::{Line, Terrain};
use underdelve::{Hex, Region};

const SEA: &str = "#b3d2dc";
const SHORE: &str = "#47707f";
const OPEN_COUNTRY: &str = "#eeeac6";
/// A map of more hexes than this is numbered only along its edges.
const MOST_NUMBERED: u32 = 50 * 50;

/// Each wash, and the terrain that it lies under, from the bottom up.
const WASHES: [(&str, &[Terrain]); 7] = [
    ("#f3dfa8", &[Terrain::Desert]),
    ("#e9efee", &[Terrain::Tundra]),
    ("#c3d5bd", &[Terrain::Swamp]),
    ("#e3d5a6", &[Terrain::Hills, Terrain::WoodedHills, Terrain::Mountains]),
    ("#bfd19b", &[Terrain::Forest, Terrain::WoodedHills]),
    ("#a5c795", &[Terrain::Jungle]),
    ("#c4baa6", &[Terrain::Mountains]),
];

/// The terrain, carried one hex past the map's edge so that its shapes run cleanly off the page.
struct Ground<'a> {
    land: &'a Region,
    margin: BTreeMap<Hex, Terrain>,
}

/// The hexes in `cleared` have something else to show, and get no trees or peaks.
pub fn draw(land: &Region, cleared: &BTreeSet<Hex>) -> String {
    let ground = Ground::new(land);
    let edge = outline(land.all_hexes().map(|(hex, _)| hex), |hex| land.terrain(hex).is_some());
    let edge = Path::of_rings(&edge);
    let coast = ground.shape(|terrain| terrain != Terrain::Water);
    let mut out = format!(
        "<clipPath id=\"edge\">{}</clipPath>\n<clipPath id=\"dry\">{}</clipPath>\n<g clip-path=\"url(#edge)\">\n",
        pen::path(&edge, ""),
        pen::path(&coast, "")
    );
    out += &pen::path(&edge, &format!("fill=\"{SEA}\""));
    for (colour, width) in [("#c0dbe2", 95), ("#9fc3d0", 44), ("#cfe5e9", 39)] {
        out += &pen::path(&coast, &format!("stroke=\"{colour}\" stroke-width=\"{width}\""));
    }
    out += &pen::path(&coast, &format!("fill=\"{OPEN_COUNTRY}\""));
    out += "<g clip-path=\"url(#dry)\">\n";
    for (colour, kinds) in WASHES {
        out +=
            &pen::path(&ground.shape(|kind| kinds.contains(&kind)), &format!("fill=\"{colour}\""));
    }
    out += "</g>\n";
    out += &pen::path(&coast, &format!("stroke=\"{SHORE}\" stroke-width=\"5\""));
    let (rivers, others): (Vec<&Line>, _) =
        land.lines.iter().partition(|line| line.kind == "river");
    out += &format!("<g clip-path=\"url(#dry)\">\n{}</g>\n", draw_rivers(&rivers));
    if is_detailed(land) {
        out += &grid(land);
        out += &scenery(land, cleared);
    }
    out.extend(others.into_iter().map(draw_line));
    out += "</g>\n";
    out + &pen::path(&edge, "stroke=\"#453d34\" stroke-width=\"6\"") + &numbers(land)
}

impl<'a> Ground<'a> {
    fn new(land: &'a Region) -> Self {
        let beyond =
            land.all_hexes().flat_map(|(hex, kind)| hex.neighbours().map(|next| (next, kind)));
        Self { land, margin: beyond.filter(|&(hex, _)| land.terrain(hex).is_none()).collect() }
    }

    fn shape(&self, wanted: impl Fn(Terrain) -> bool) -> Path {
        let all = self.land.all_hexes().chain(self.margin.iter().map(|(&hex, &kind)| (hex, kind)));
        let holds = |hex| {
            self.land.terrain(hex).or_else(|| self.margin.get(&hex).copied()).is_some_and(&wanted)
        };
        let rings = outline(all.filter(|&(_, kind)| wanted(kind)).map(|(hex, _)| hex), holds);
        match is_detailed(self.land) {
            true => Path::of_rings(
                &rings.iter().map(|ring| natural(ring, true, 0.2)).collect::<Vec<_>>(),
            ),
            false => Path::of_rings(&rings),
        }
    }
}

fn course(line: &Line) -> Vec<Point> {
    let wobble = if line.kind == "river" { 0.3 } else { 0.1 };
    let bend = |&hex: &Hex| centre(hex) + point(luck(hex, 6), luck(hex, 7)) * wobble;
    natural(&line.hexes.iter().map(bend).collect::<Vec<_>>(), false, wobble)
}

/// Each river thickens from its source, and a tributary is drawn on to meet the greater stream.
fn draw_rivers(rivers: &[&Line]) -> String {
    const WIDTHS: [u32; 4] = [5, 8, 11, 14];
    const POINTS_PER_REACH: usize = 10;
    let mut reaches: [Path; 4] = Default::default();
    let mut middles: BTreeMap<Hex, Point> = BTreeMap::new();
    for river in rivers {
        let mut course = course(river);
        let points_per_hex = course.len() / river.hexes.len().max(1);
        if let Some(&meeting) = river.hexes.last().and_then(|mouth| middles.get(mouth)) {
            course.truncate(course.len().saturating_sub(points_per_hex / 2 + 2));
            course.push(meeting);
        }
        for (&hex, &at) in
            river.hexes.iter().zip(course.iter().skip(4).step_by(points_per_hex.max(1)))
        {
            middles.entry(hex).or_insert(at);
        }
        for (index, reach) in reaches.iter_mut().enumerate() {
            if let Some(rest) = course.get(index * POINTS_PER_REACH..).filter(|rest| rest.len() > 1)
            {
                reach.line(rest.iter().copied());
            }
        }
    }
    let strokes = [(SHORE, 3), ("#a9cfdd", 0)].into_iter().flat_map(|(colour, bank)| {
        reaches.iter().zip(WIDTHS).map(move |(reach, width)| {
            pen::path(
                reach,
                &format!("stroke=\"{colour}\" stroke-width=\"{}\"", width - 3 + 2 * bank),
            )
        })
    });
    strokes.collect()
}

fn draw_line(line: &Line) -> String {
    let style = match line.kind.as_str() {
        "road" => "stroke=\"#7a5230\" stroke-width=\"9\"",
        "trail" => "stroke=\"#7a5230\" stroke-width=\"7\" stroke-dasharray=\"16 16\"",
        "border" => "stroke=\"#a3201a\" stroke-width=\"7\" stroke-dasharray=\"30 14 1 14\"",
        _ => {
            "stroke=\"#5a5147\" stroke-width=\"18\" stroke-dasharray=\"4 9\" stroke-linecap=\"butt\""
        }
    };
    pen::path(&Path::through(course(line)), style)
}

fn grid(land: &Region) -> String {
    let mut sides = Path::default();
    land.all_hexes().for_each(|(hex, _)| sides.line(lattice::corners(hex).into_iter().take(4)));
    pen::path(&sides, "stroke=\"#4d4636\" stroke-opacity=\".22\" stroke-width=\"2.5\"")
}

/// The empty grid of the hexes that the party has yet to see, for the players to point at.
pub fn unknown(land: &Region) -> String {
    let rows = (land.origin.row..).take(land.height as usize).filter(|_| is_detailed(land));
    let columns =
        |row| (land.origin.column..).take(land.width as usize).map(move |it| Hex::new(it, row));
    let (mut sides, mut labels) = (Path::default(), String::new());
    for hex in rows.flat_map(columns).filter(|&hex| land.terrain(hex).is_none()) {
        sides.line(lattice::corners(hex).into_iter().cycle().take(7));
        if land.width * land.height <= MOST_NUMBERED {
            labels += &pen::text(
                &hex.to_string(),
                centre(hex) + point(0.0, -0.68),
                0.22,
                "fill=\"#a59c8a\"",
            );
        }
    }
    pen::path(&sides, "stroke=\"#e0d8c4\" stroke-width=\"2.5\"") + &labels
}

fn numbers(land: &Region) -> String {
    let mut out = String::new();
    if land.width * land.height <= MOST_NUMBERED {
        let style = format!("fill=\"{FAINT_INK}\" fill-opacity=\".75\"");
        for (hex, _) in land.all_hexes() {
            out += &pen::text(&hex.to_string(), centre(hex) + point(0.0, -0.68), 0.22, &style);
        }
        return out;
    }
    let (bounds, style) = (lattice::bounds(land), format!("fill=\"{FAINT_INK}\""));
    let every = land.width.max(land.height).div_ceil(60);
    let size = 0.7 * f64::from(every);
    for column in (land.origin.column..).take(land.width as usize).step_by(every as usize) {
        let at = point(centre(Hex::new(column, 0)).x, bounds.low.y - size);
        out += &pen::text(&format!("{column:02}"), at, size, &style);
    }
    for row in (land.origin.row..).take(land.height as usize).step_by(every as usize) {
        let at = point(bounds.low.x - 1.2 * size, centre(Hex::new(land.origin.column, row)).y);
        out += &pen::text(&format!("{row:02}"), at, size, &style);
    }
    out
}

/// What stands in a hex of each terrain: a symbol, its offset and its scale.
fn clump(terrain: Terrain, hex: Hex) -> Vec<(&'static str, f64, f64, f64)> {
    let grove = |symbol| {
        let spots = [
            (-0.33, -0.33),
            (0.3, -0.35),
            (-0.6, 0.05),
            (0.0, 0.0),
            (0.6, 0.05),
            (-0.3, 0.42),
            (0.32, 0.44),
        ];
        spots.map(|(x, y)| (symbol, x, y, 1.0)).to_vec()
    };
    let three = |symbol| {
        vec![(symbol, -0.35, -0.2, 1.0), (symbol, 0.4, 0.02, 1.0), (symbol, -0.1, 0.45, 1.0)]
    };
    match terrain {
        Terrain::Forest => grove("tree"),
        Terrain::Jungle => grove("palm"),
        Terrain::Hills => vec![("hill", -0.25, -0.15, 1.1), ("hill", 0.25, 0.33, 1.2)],
        Terrain::WoodedHills => vec![
            ("hill", -0.22, -0.15, 1.1),
            ("fir", 0.45, -0.22, 0.95),
            ("fir", -0.5, 0.28, 0.95),
            ("hill", 0.28, 0.38, 1.0),
            ("fir", -0.17, 0.48, 0.95),
        ],
        Terrain::Mountains if luck(hex, 1) > 0.0 => {
            vec![("peak", -0.12, 0.0, 1.25), ("peak", 0.36, 0.38, 0.8)]
        }
        Terrain::Mountains => vec![("peak", 0.12, 0.0, 1.25), ("peak", -0.36, 0.38, 0.8)],
        Terrain::Swamp => three("reed"),
        Terrain::Desert => three("dune"),
        Terrain::Tundra => three("frost"),
        Terrain::Water if luck(hex, 2) > 0.3 => vec![("wave", 0.0, 0.1, 1.0)],
        Terrain::Plain if luck(hex, 2) > -0.2 => {
            vec![("tuft", 0.4 * luck(hex, 3), -0.15, 1.0), ("tuft", 0.4 * luck(hex, 4), 0.4, 1.0)]
        }
        _ => Vec::new(),
    }
}

fn scenery(land: &Region, cleared: &BTreeSet<Hex>) -> String {
    // Scenery keeps off rivers and roads, which are thinned to a few points for each hex.
    let mut ways: BTreeMap<Hex, Vec<Point>> = BTreeMap::new();
    for line in land.lines.iter().filter(|line| !line.hexes.is_empty()) {
        let course = course(line);
        for (&hex, points) in
            line.hexes.iter().zip(course.chunks(course.len().div_ceil(line.hexes.len())))
        {
            let near = ways.entry(hex).or_default();
            near.extend(points.iter().take(64_usize.saturating_sub(near.len())));
        }
    }
    let mut things = Vec::new();
    for (hex, terrain) in land.all_hexes().filter(|(hex, _)| !cleared.contains(hex)) {
        for (salt, (symbol, x, y, scale)) in (10..).step_by(3).zip(clump(terrain, hex)) {
            let at = centre(hex) + point(x, y) + point(luck(hex, salt), luck(hex, salt + 1)) * 0.07;
            let is_in_the_way = |way: &Point| symbol != "peak" && (*way - at).length() < 0.3;
            if !ways.get(&hex).is_some_and(|points| points.iter().any(is_in_the_way)) {
                things.push((at, symbol, scale * (1.0 + 0.1 * luck(hex, salt + 2))));
            }
        }
    }
    things.sort_by(|one, other| one.0.y.total_cmp(&other.0.y));
    things.into_iter().map(|(at, symbol, scale)| pen::stamp(symbol, at, scale, None)).collect()
}
