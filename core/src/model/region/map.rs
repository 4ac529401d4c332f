//! The lie of the land.

use crate::base::writing::is_default;
use crate::base::{Error, Hex, HexRef, Result};
use crate::model::Region;
use serde::{Deserialize, Serialize};

named_enum! {
    /// What covers a hex. It sets the party's pace, and only water bears on the villages' rules.
    pub enum Terrain {
        /// Sea or lake, which nobody enters: `~`.
        Water = "water",
        /// Open country: `.`.
        Plain = "plain",
        /// Forest: `f`.
        Forest = "forest",
        /// Bare hills: `h`.
        Hills = "hills",
        /// Hills under forest: `w`.
        WoodedHills = "wooded_hills",
        /// Mountains: `m`.
        Mountains = "mountains",
        /// Marsh or swamp: `s`.
        Swamp = "swamp",
        /// Desert: `d`.
        Desert = "desert",
        /// Tundra or ice: `t`.
        Tundra = "tundra",
        /// Jungle: `j`.
        Jungle = "jungle",
    }
}

impl Terrain {
    /// Its letter in a region's `hexes`.
    pub fn letter(self) -> char {
        char::from(b"~.fhwmsdtj"[self as usize])
    }

    pub(crate) fn of_letter(letter: u8) -> Option<Self> {
        Some(match letter {
            b'~' => Self::Water,
            b'.' => Self::Plain,
            b'f' => Self::Forest,
            b'h' => Self::Hills,
            b'w' => Self::WoodedHills,
            b'm' => Self::Mountains,
            b's' => Self::Swamp,
            b'd' => Self::Desert,
            b't' => Self::Tundra,
            b'j' => Self::Jungle,
            _ => return None,
        })
    }
}

/// What an imported map says of a hex beyond its terrain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Landmark {
    /// The hex.
    pub hex: Hex,
    /// Its words in the file, known or not.
    #[serde(default, skip_serializing_if = "is_default")]
    pub words: Vec<String>,
    /// Its label.
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: String,
}

/// A river, road or other line across the map. Roads and trails speed the party.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Line {
    /// What it is, such as `"river"`, `"road"`, `"trail"` or a map's own word.
    pub kind: String,
    /// The hexes that it runs through, which may lie off the map. A generated river starts at its source.
    pub hexes: Vec<Hex>,
    /// Its label.
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: String,
}

impl Region {
    /// The terrain of a hex, if it is on the map.
    pub fn terrain(&self, hex: Hex) -> Option<Terrain> {
        let row = self.hexes.get(usize::try_from(hex.row.checked_sub(self.origin.row)?).ok()?)?;
        let column = usize::try_from(hex.column.checked_sub(self.origin.column)?).ok()?;
        Terrain::of_letter(*row.as_bytes().get(column)?)
    }

    /// Every hex on the map with its terrain, row by row.
    pub fn all_hexes(&self) -> impl Iterator<Item = (Hex, Terrain)> {
        (self.origin.row..).zip(&self.hexes).flat_map(|(row, letters)| {
            (self.origin.column..).zip(letters.bytes()).filter_map(move |(column, letter)| {
                Some((Hex::new(column, row), Terrain::of_letter(letter)?))
            })
        })
    }

    /// The hex that a caller means, which must be land.
    pub(crate) fn find_land(&self, wanted: &HexRef) -> Result<Hex> {
        match self.find_hex(wanted)? {
            (hex, Terrain::Water) => {
                Err(Error::action(format!("hex: {hex} is water; choose land")))
            }
            (hex, _) => Ok(hex),
        }
    }

    /// The hex that a caller means, which must be on the map.
    pub(crate) fn find_hex(&self, wanted: &HexRef) -> Result<(Hex, Terrain)> {
        let hex = wanted.hex().map_err(|error| error.at("hex"))?;
        self.terrain(hex).map(|terrain| (hex, terrain)).ok_or_else(|| {
            let Hex { column, row } = self.origin;
            let last = Hex::new(column + self.width as i32 - 1, row + self.height as i32 - 1);
            Error::option(format!(
                "hex: {hex} is not on the map, whose corners are {} and {last}",
                self.origin
            ))
        })
    }
}
