//! Makes a region: its land, its first villages and its sites.

mod roads;
pub(crate) mod sites;
mod terrain;

use super::generator::Generator;
use crate::base::error::{one_line, within};
use crate::base::rng::Key;
use crate::base::writing::changed_options;
use crate::base::{Error, Hex, Result, Revisions, Seed, Source};
use crate::import::text_mapper;
use crate::import::text_mapper::Map;
use crate::model::Region;
use crate::model::Reply;
use crate::model::document::check_fits;
use crate::model::region::board::{Board, Plot};
use crate::model::region::{
    Chits, MAX_FACTIONS, MAX_NAME, MAX_SIDE, MAX_SITES, MAX_SPACING, Preset, Terrain, VillageKind,
};
use crate::model::site::SiteKind;
use crate::stock::land::founding::Founder;
use crate::stock::land::rules::rules;
use crate::tables::{Tables, Writer};
use serde::{Deserialize, Serialize};

const REVISIONS: Revisions = Revisions { retired: &["0.1.0"] };

const SIDE: u32 = 20;
const HEXES_PER_VILLAGE: u32 = 66;

/// Generate a hex countryside of rival villages, or settle your own map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RegionOptions {
    /// Any text or whole number. The same seed gives the same result.
    pub seed: Seed,
    /// The number of columns, from 3 to 500. The default is 20.
    pub width: Option<u32>,
    /// The number of rows, from 3 to 500. The default is 20.
    pub height: Option<u32>,
    /// Your own map in Text Mapper's format, in place of a generated one.
    pub map: Option<Source>,
    /// The villages to add, each a faction of its own. The default is one for every 66 hexes, or none if the map has its own.
    pub villages: Option<u32>,
    /// The mines, dungeons, caverns and temples to add, up to 100.
    pub sites: u32,
    /// The rules that the villages live by.
    pub preset: Preset,
    /// The fewest hexes from a new village to any other, from 1 to 10, in place of the preset's.
    pub spacing: Option<u32>,
    /// A name for the region, in place of a seeded one.
    pub name: Option<String>,
    /// Your own tables, for its names and its sites.
    pub tables: Tables,
    /// The revision of the generator. Pin it to get an error, and not another result, once it changes.
    pub revision: u32,
}

impl Default for RegionOptions {
    fn default() -> Self {
        Self::new(Seed::default())
    }
}

impl RegionOptions {
    /// The default options with a seed.
    pub fn new(seed: impl Into<Seed>) -> Self {
        Self {
            seed: seed.into(),
            width: None,
            height: None,
            map: None,
            villages: None,
            sites: 0,
            preset: Preset::Standard,
            spacing: None,
            name: None,
            tables: Tables::default(),
            revision: REVISIONS.current(),
        }
    }

    fn check(&self) -> Result<()> {
        self.seed.check()?;
        REVISIONS.check(self.revision)?;
        if self.map.is_some() && self.width.or(self.height).is_some() {
            return Err(Error::option("a map has its own size, so it takes no width or height"));
        }
        within("width", self.width.unwrap_or(SIDE), 3..=MAX_SIDE)?;
        within("height", self.height.unwrap_or(SIDE), 3..=MAX_SIDE)?;
        within("villages", self.villages.unwrap_or(0), 0..=MAX_FACTIONS as u32)?;
        within("sites", self.sites, 0..=MAX_SITES as u32)?;
        within("spacing", self.spacing.unwrap_or(1), 1..=MAX_SPACING)?;
        self.name.as_ref().map_or(Ok(()), |name| one_line("name", name, MAX_NAME))
    }

    fn map(&self, key: Key) -> Result<Map> {
        if let Some(source) = &self.map {
            return text_mapper::read(source);
        }
        let (hexes, lines) =
            terrain::generate(key, self.width.unwrap_or(SIDE), self.height.unwrap_or(SIDE));
        let (landmarks, settlements, assumptions) = Default::default();
        Ok(Map { origin: Hex::new(1, 1), hexes, lines, landmarks, settlements, assumptions })
    }
}

/// Generates a hex countryside of rival villages, or settles a Text Mapper map.
pub fn region(options: &RegionOptions) -> Result<Region> {
    options.check()?;
    let key = Key::new(&options.seed).child("region");
    let mut map = options.map(key.child("terrain"))?;
    let settlements = std::mem::take(&mut map.settlements);
    let mut land = unpeopled(options, map, key)?;
    let board = &mut Board::new(&land);
    let mut founder = Founder { land: &mut land, board, names: &mut None };
    let wanted = options.villages.or((!settlements.is_empty()).then_some(0));
    for (hex, kind, label) in settlements {
        start_village(&mut founder, hex, kind, Some(label).filter(|label| !label.is_empty()))?;
    }
    scatter_villages(&mut founder, wanted, key.child("villages"))?;
    scatter_sites(&mut founder, options.sites, key.child("sites"))?;
    if options.map.is_none() {
        roads::lay(&mut land, board);
    }
    land.start_party();
    land.months = land.census();
    if !land.sites.is_empty() {
        // Each site keeps its own copy of a user's tables, so together they may be too large.
        check_fits(&land, None)?;
    }
    Ok(land)
}

fn unpeopled(options: &RegionOptions, map: Map, key: Key) -> Result<Region> {
    let name = match &options.name {
        Some(name) => name.clone(),
        None => {
            Writer::new(&options.tables, &mut key.child("name").rng(), &[]).roll("names.region")?
        }
    };
    // The save holds the map itself, and so has no need of the file.
    let recorded = RegionOptions { map: None, ..options.clone() };
    Ok(Region {
        revision: options.revision,
        seed: options.seed.clone(),
        options: changed_options(&recorded, &RegionOptions::new(options.seed.clone())),
        preset: options.preset,
        spacing: options.spacing.unwrap_or(rules().presets[&options.preset].spacing),
        landmarks: map.landmarks,
        lines: map.lines,
        assumptions: map.assumptions,
        tables: options.tables.clone(),
        ..Region::bare(name, map.origin, map.hexes)
    })
}

fn start_village(
    founder: &mut Founder<'_>,
    hex: Hex,
    kind: VillageKind,
    name: Option<String>,
) -> Result<()> {
    let faction = founder.add_faction(None, false)?;
    let chits = Chits { infantry: rules().infantry, cavalry: rules().cavalry };
    founder.add_village(hex, kind, name, faction, chits).map(drop)
}

/// The land in random order, but with the hexes of lower `rank` first.
fn ranked_land(land: &Region, key: Key, rank: impl Fn(Hex, Terrain) -> u32) -> Vec<Hex> {
    let mut hexes: Vec<_> = land.all_hexes().filter(|&(_, kind)| kind != Terrain::Water).collect();
    key.rng().shuffle(&mut hexes);
    // The places that a map's author has named are built on last.
    let is_named = |hex| {
        land.landmarks
            .binary_search_by_key(&hex, |it| it.hex)
            .is_ok_and(|place| !land.landmarks[place].label.is_empty())
    };
    hexes.sort_by_key(|&(hex, terrain)| (is_named(hex), rank(hex, terrain)));
    hexes.into_iter().map(|(hex, _)| hex).collect()
}

fn scatter_villages(founder: &mut Founder<'_>, wanted: Option<u32>, key: Key) -> Result<()> {
    let usual = (founder.land.all_hexes().count() as u32 / HEXES_PER_VILLAGE).max(2);
    let spacing = founder.land.options.contains_key("spacing").then_some(founder.land.spacing);
    let spacing = spacing.unwrap_or(rules().presets[&Preset::Standard].spacing);
    let hexes = ranked_land(founder.land, key, |hex, terrain| {
        let is_cramped =
            hex.neighbours().iter().filter(|&&next| founder.board.is_land(next)).count() < 4;
        2 * u32::from(is_cramped) + u32::from(!matches!(terrain, Terrain::Plain | Terrain::Forest))
    });
    let mut placed = 0;
    for hex in hexes {
        if placed < wanted.unwrap_or(usual) && founder.board.can_settle(hex, spacing) {
            start_village(founder, hex, VillageKind::Village, None)?;
            placed += 1;
        }
    }
    match wanted.filter(|&wanted| placed < wanted) {
        Some(wanted) => Err(Error::option(format!(
            "villages: there is room for {placed}, not {wanted}, at {spacing} hexes apart; ask for fewer, a bigger map or less spacing"
        ))),
        None => Ok(()),
    }
}

fn scatter_sites(founder: &mut Founder<'_>, wanted: u32, key: Key) -> Result<()> {
    const COMMON: [SiteKind; 3] = [SiteKind::Mine, SiteKind::Dungeon, SiteKind::Cavern];
    // There is only one Temple of Death.
    let kinds = COMMON.into_iter().chain([SiteKind::Temple]).chain(COMMON.into_iter().cycle());
    if wanted == 0 {
        return Ok(());
    }
    let rocky = ranked_land(founder.land, key.child("rocky"), |_, terrain| {
        u32::from(!matches!(terrain, Terrain::Hills | Terrain::WoodedHills | Terrain::Mountains))
    });
    let wild =
        ranked_land(founder.land, key.child("wild"), |_, kind| u32::from(kind == Terrain::Plain));
    for (placed, kind) in (0..wanted).zip(kinds) {
        let hexes = if matches!(kind, SiteKind::Mine | SiteKind::Cavern) { &rocky } else { &wild };
        let is_clear = |hex: Hex| matches!(founder.board.plot(hex), Plot::Free | Plot::Closed);
        let found = [2, 1, 0]
            .into_iter()
            .find_map(|gap| hexes.iter().find(|hex| hex.within(gap).all(is_clear)));
        let Some(&hex) = found else {
            return Err(Error::option(format!("sites: there is room for {placed}, not {wanted}")));
        };
        let site = sites::next_site(founder.land, kind)?;
        founder.add_site(hex, site)?;
    }
    Ok(())
}

impl Generator for RegionOptions {
    const NAME: &str = "region";
    type Output = Region;

    fn generate(&self) -> Result<Reply> {
        region(self).map(Reply::document)
    }

    fn tables_mut(&mut self) -> Option<&mut Tables> {
        Some(&mut self.tables)
    }
}
