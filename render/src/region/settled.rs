//! Draws what stands on the land: borders, farmland, villages, sites, names and groups.

use super::banners::Banner;
use super::lattice::{centre, outline, rounded};
use super::pen::{self, INK, PAPER};
use super::{farms, is_detailed, sites};
use crate::draw::geometry::{Point, beside, point};
use crate::draw::svg::Path;
use crate::words::capitalised;
use std::collections::{BTreeMap, BTreeSet};
use underdelve::region::{FactionId, Group, Landmark, VillageKind};
use underdelve::site::SiteKind;
use underdelve::{Hex, Region};

/// Where tokens stand in a hex, in order of use. A village's own count takes the first.
const ROUND_A_VILLAGE: [(f64, f64); 5] =
    [(0.62, -0.36), (-0.66, -0.36), (-0.95, 0.1), (1.05, 0.0), (0.0, -0.78)];
const IN_THE_OPEN: [(f64, f64); 5] =
    [(0.0, -0.12), (0.52, -0.02), (-0.52, -0.02), (0.26, 0.44), (-0.26, 0.44)];

/// Beside and below a village, whose name runs across the top of the hex.
const UNDER_A_NAME: [(f64, f64); 5] =
    [(0.0, 0.42), (0.52, 0.36), (-0.52, 0.36), (0.3, -0.1), (-0.3, -0.1)];

/// The order in which pieces are laid down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Borders,
    Fields,
    Buildings,
    Names,
}

/// A group, or the count of those at home in a village or on a farm.
pub struct Token {
    pub at: Point,
    pub faction: FactionId,
    pub mark: String,
    pub tip: String,
}

/// The hexes whose scenery gives way to a building or a field.
pub fn cleared(land: &Region, is_gm: bool) -> BTreeSet<Hex> {
    let villages =
        land.villages.iter().map(|it| it.hex).chain(farms(land, is_gm).into_iter().map(|it| it.0));
    let sites = sites(land, is_gm).into_iter().map(|placed| placed.hex);
    let marks =
        land.landmarks.iter().filter(|it| is_gm && symbol_of(it).is_some()).map(|it| it.hex);
    villages.chain(sites).chain(marks).chain(land.ruins.iter().map(|ruin| ruin.hex)).collect()
}

/// Everything but the tokens, in order of layer.
pub fn pieces(land: &Region, is_gm: bool) -> Vec<(Layer, String)> {
    let mut pieces: Vec<_> = borders(land).map(|border| (Layer::Borders, border)).collect();
    let mut taken: BTreeMap<Hex, String> = BTreeMap::new();
    let mut add = |hex: Hex, building: String, name: &str, size: f64, colour: &str| {
        // What has been built over keeps its name, in small type above the newcomer's.
        let (down, size) = match taken.get(&hex) {
            Some(other) if other == name => return,
            Some(_) => (-0.98, 0.3),
            None => {
                pieces.push((Layer::Buildings, building));
                (0.4 + size / 2.0, size)
            }
        };
        taken.entry(hex).or_insert_with(|| name.into());
        if !name.is_empty() && is_detailed(land) {
            let at = centre(hex) + point(0.0, down);
            pieces.push((
                Layer::Names,
                pen::label(name, at, size, size * if down < 0.0 { 12.0 } else { 5.6 }, colour),
            ));
        }
    };
    for village in &land.villages {
        let (at, colour) = (centre(village.hex), Some(Banner::of(village.faction).colour));
        let building = pen::stamp(village.kind.name(), at, 1.1, colour);
        let size = if village.kind == VillageKind::Lair { 0.4 } else { 0.48 };
        add(village.hex, clearing(at) + &building, &village.name, size, INK);
    }
    for placed in sites(land, is_gm) {
        let (at, symbol) = (centre(placed.hex), site_symbol(placed.kind));
        add(
            placed.hex,
            clearing(at) + &pen::stamp(symbol, at, 1.15, None),
            placed.name,
            0.4,
            "#8a1c12",
        );
    }
    for ruin in &land.ruins {
        add(
            ruin.hex,
            pen::stamp("ruin", centre(ruin.hex), 1.0, None),
            &ruin.name,
            0.3,
            pen::FAINT_INK,
        );
    }
    let is_marked = |it: &&Landmark| !it.label.is_empty() || symbol_of(it).is_some();
    for mark in land.landmarks.iter().filter(|_| is_gm).filter(is_marked) {
        let symbol = symbol_of(mark).map(|symbol| pen::stamp(symbol, centre(mark.hex), 1.0, None));
        add(mark.hex, symbol.unwrap_or_default(), &mark.label, 0.27, INK);
    }
    for line in land.lines.iter().filter(|line| !line.label.is_empty()) {
        let middle =
            line.hexes.get(line.hexes.len() / 2).filter(|&&hex| land.terrain(hex).is_some());
        let name =
            |&hex| pen::label(&line.label, centre(hex) + point(0.0, -0.3), 0.32, 3.0, "#2f5666");
        pieces.extend(middle.map(|hex| (Layer::Names, name(hex))));
    }
    for (hex, faction) in farms(land, is_gm) {
        let colour = Some(Banner::of(faction).colour);
        pieces.push((Layer::Fields, pen::stamp("farm", centre(hex), 1.05, colour)));
    }
    pieces.push((Layer::Fields, pen::stamp("party", centre(land.party.hex), 1.9, None)));
    let battles: BTreeSet<Hex> = land.battles.iter().filter(|_| is_gm).map(|it| it.hex).collect();
    let swords =
        |hex| (Layer::Buildings, pen::stamp("battle", centre(hex) + point(0.6, 0.2), 0.9, None));
    pieces.extend(battles.into_iter().map(swords));
    pieces.sort_by_key(|&(layer, _)| layer);
    pieces
}

fn clearing(at: Point) -> String {
    let ring = (0..20).map(|step| at + Point::at_turn(f64::from(step) / 20.0) * 0.68).collect();
    pen::path(&Path::of_rings(&[ring]), &format!("fill=\"{PAPER}\" fill-opacity=\".7\""))
}

pub fn site_symbol(kind: SiteKind) -> &'static str {
    match kind {
        SiteKind::Mine | SiteKind::Cavern | SiteKind::Temple => kind.name(),
        _ => "dungeon",
    }
}

fn symbol_of(landmark: &Landmark) -> Option<&'static str> {
    let symbols = [
        ("ruin", "ruin"),
        ("cave", "cavern"),
        ("tower", "tower"),
        ("shrine", "temple"),
        ("house", "house"),
    ];
    let has = |start: &str| landmark.words.iter().any(|word| word.starts_with(start));
    symbols.into_iter().find(|(start, _)| has(start)).map(|(_, symbol)| symbol)
}

/// Each faction's reach: its villages and the land beside them, with the gaps between them filled.
fn borders(land: &Region) -> impl Iterator<Item = String> {
    let is_land =
        |hex: &Hex| land.terrain(*hex).is_some_and(|it| it != underdelve::region::Terrain::Water);
    let mut holders: BTreeMap<Hex, FactionId> =
        land.villages.iter().map(|it| (it.hex, it.faction)).collect();
    for village in &land.villages {
        for hex in village.hex.neighbours().into_iter().filter(is_land) {
            holders.entry(hex).or_insert(village.faction);
        }
    }
    for _ in 0..2 {
        let mut sides: BTreeMap<(Hex, FactionId), u8> = BTreeMap::new();
        for (hex, &faction) in &holders {
            for next in
                hex.neighbours().into_iter().filter(|it| is_land(it) && !holders.contains_key(it))
            {
                *sides.entry((next, faction)).or_default() += 1;
            }
        }
        holders.extend(sides.into_iter().filter(|&(_, count)| count >= 3).map(|(claim, _)| claim));
    }
    let mut realms: BTreeMap<FactionId, Vec<Hex>> = BTreeMap::new();
    holders.iter().for_each(|(&hex, &faction)| realms.entry(faction).or_default().push(hex));
    let wash = if is_detailed(land) { ".06" } else { ".45" };
    realms.into_iter().map(move |(faction, hexes)| {
        let rings = outline(hexes.into_iter(), |hex| holders.get(&hex) == Some(&faction));
        let inset = |by: f64| {
            let rings = rings.iter().map(|ring| rounded(&beside(ring, true, by), true, 0.15));
            Path::of_rings(&rings.collect::<Vec<_>>())
        };
        let colour = Banner::of(faction).colour;
        let band = format!("stroke=\"{colour}\" stroke-opacity=\".3\" stroke-width=\"22\"");
        let line = format!(
            "fill=\"{colour}\" fill-opacity=\"{wash}\" stroke=\"{colour}\" stroke-width=\"7\""
        );
        // The dark edge keeps a pale colour visible on open country.
        let edge = format!("stroke=\"{INK}\" stroke-opacity=\".3\" stroke-width=\"11\"");
        let outer = inset(0.06);
        pen::path(&inset(0.17), &band) + &pen::path(&outer, &edge) + &pen::path(&outer, &line)
    })
}

/// "H3" is three infantry out hunting. Cavalry are marked in lower case, as in "P1c".
fn mark(group: &Group) -> String {
    let mounted = if group.infantry == 0 { "c" } else { "" };
    format!(
        "{}{}{mounted}",
        capitalised(&group.purpose.name()[..1]),
        group.infantry + group.cavalry
    )
}

pub fn tokens(land: &Region) -> Vec<Token> {
    let tip = |who: &dyn std::fmt::Display, faction: FactionId, infantry: u32, cavalry: u32| {
        capitalised(&format!(
            "{who}, of {}: {infantry} infantry, {cavalry} cavalry",
            land[faction].name
        ))
    };
    let homes = land.villages.iter().map(|it| {
        let count = (it.infantry + it.cavalry).to_string();
        (it.hex, it.faction, count, tip(&it.name, it.faction, it.infantry, it.cavalry))
    });
    let groups = land
        .groups
        .iter()
        .map(|it| (it.hex, it.faction, mark(it), tip(it, it.faction, it.infantry, it.cavalry)));
    let farms = land.villages.iter().flat_map(|village| {
        village.farmers.iter().map(|it| {
            let who = format!("farmers of {}", village.name);
            let tip = tip(&who, village.faction, it.infantry, it.cavalry);
            (it.hex, village.faction, format!("F{}", it.infantry + it.cavalry), tip)
        })
    });
    let named: BTreeSet<Hex> =
        land.villages.iter().map(|it| it.hex).chain(land.sites.iter().map(|it| it.hex)).collect();
    let mut standing: BTreeMap<Hex, usize> = BTreeMap::new();
    let tokens = homes.chain(farms).chain(groups).map(|(hex, faction, mark, tip)| {
        let [_, north_east, .., north_west] = hex.neighbours();
        let spots = match (
            named.contains(&hex),
            named.contains(&north_east) || named.contains(&north_west),
        ) {
            (true, _) => ROUND_A_VILLAGE,
            (_, true) => UNDER_A_NAME,
            _ => IN_THE_OPEN,
        };
        let before = standing.entry(hex).or_default();
        let (x, y) = spots[*before % spots.len()];
        *before += 1;
        Token { at: centre(hex) + point(x, y), faction, mark, tip }
    });
    tokens.collect()
}
