//! The options of a dungeon, and the grids that are large enough for them.

use crate::base::error::{one_line, within};
use crate::base::{Cell, Error, Result, Revisions, Seed, Source};
use crate::tables::Tables;
use serde::{Deserialize, Serialize};

const REVISIONS: Revisions = Revisions { retired: &["0.1.0"] };

const MAX_LEVELS: u32 = 20;
const MAX_ROOMS: u32 = 2_000;
pub(super) const MAX_DEPTH: u32 = 100;
const MIN_SIDE: u32 = 12;
pub(super) const MAX_SIDE: u32 = 1_000;
/// The cells inside the border that each room needs. The smallest room and its walls take 16, so
/// this leaves rooms that must shrink a wide margin.
const CELLS_PER_ROOM: u32 = 80;
const ROOMS_PER_LOOP: u32 = 7;

/// Generate a dungeon of worked stone, from one level to a megadungeon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DungeonOptions {
    /// Any text or whole number. The same seed gives the same result.
    pub seed: Seed,
    /// Who built it: tomb, temple, stronghold, prison, laboratory, sewer, library, palace or a theme of your own. It is rolled if not given, and `plain` is the bare d20 procedure.
    pub theme: Option<String>,
    /// The number of levels, from 1 to 20.
    pub levels: u32,
    /// The exact number of rooms on each level, from 1 to 2,000.
    pub rooms: u32,
    /// The loops to add to each level, as far as they fit, beyond those that its corridors make by themselves. The default is one for every seven rooms, rounded up.
    pub loops: Option<u32>,
    /// Fill the rooms. Without it there is only the map and its doors, with the same walls.
    pub stock: bool,
    /// Move the rolled encounters so that like creatures hold neighbouring rooms.
    pub territories: bool,
    /// The exact number of columns, from 12 to 1,000. It needs `height`.
    pub width: Option<u32>,
    /// The exact number of rows, from 12 to 1,000. It needs `width`.
    pub height: Option<u32>,
    /// The depth of the first level, from 1 to 100. It sets monsters, traps, locks and treasure.
    pub depth: u32,
    /// The cell of the stairs into the first level, as [x, y].
    pub entrance: Option<Cell>,
    /// Give the last level one open stair down, whose cell is the next level's `entrance`.
    pub open_bottom: bool,
    /// Hand-made rooms in TOML files. The first is set into the first level, the next into the second, and so on round.
    pub prefabs: Vec<Source>,
    /// A name for the site, in place of a seeded one.
    pub name: Option<String>,
    /// Your own tables, creatures and odds, over the built-in ones.
    pub tables: Tables,
    /// The revision of the generator. Pin it to get an error, and not another result, once it changes.
    pub revision: u32,
}

impl Default for DungeonOptions {
    fn default() -> Self {
        Self::new(Seed::default())
    }
}

impl DungeonOptions {
    /// The default options with a seed.
    pub fn new(seed: impl Into<Seed>) -> Self {
        Self {
            seed: seed.into(),
            theme: None,
            levels: 3,
            rooms: 20,
            loops: None,
            stock: true,
            territories: true,
            width: None,
            height: None,
            depth: 1,
            entrance: None,
            open_bottom: false,
            prefabs: Vec::new(),
            name: None,
            tables: Tables::default(),
            revision: REVISIONS.current(),
        }
    }

    pub(super) fn loops_wanted(&self) -> u32 {
        self.loops.unwrap_or(self.rooms.div_ceil(ROOMS_PER_LOOP))
    }

    pub(super) fn grid(&self) -> Option<(u32, u32)> {
        self.width.zip(self.height)
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.seed.check()?;
        REVISIONS.check(self.revision)?;
        within("levels", self.levels, 1..=MAX_LEVELS)?;
        within("rooms", self.rooms, 1..=MAX_ROOMS)?;
        within("loops", self.loops.unwrap_or(0), 0..=MAX_ROOMS)?;
        within("depth", self.depth, 1..=MAX_DEPTH)?;
        self.name.as_ref().map_or(Ok(()), |name| one_line("name", name, 200))?;
        self.check_grid()?;
        self.check_entrance()
    }

    fn check_grid(&self) -> Result<()> {
        let (width, height) = match (self.width, self.height) {
            (None, None) => return Ok(()),
            (Some(width), Some(height)) => (width, height),
            _ => return Err(Error::option("give both \"width\" and \"height\", or neither")),
        };
        let fits = match (width.min(MAX_SIDE), height.min(MAX_SIDE)) {
            (width @ MIN_SIDE.., height @ MIN_SIDE..) => {
                (width - 2) * (height - 2) / CELLS_PER_ROOM
            }
            _ => 0,
        };
        if fits >= self.rooms || width.max(height) > MAX_SIDE {
            within("width", width, MIN_SIDE..=MAX_SIDE)?;
            return within("height", height, MIN_SIDE..=MAX_SIDE);
        }
        let (wider, taller) = self.grid_that_fits(width, height);
        let holds = match fits {
            0 => format!("each side must be at least {MIN_SIDE}"),
            fits => format!("it holds at most {fits}"),
        };
        Err(Error::option(format!(
            "a grid of {width} by {height} is too small for {}: {holds}, and {wider} by {taller} would fit",
            crate::base::english::counted(self.rooms, "room"),
        )))
    }

    /// The given grid, with its shorter side lengthened until the rooms fit.
    fn grid_that_fits(&self, width: u32, height: u32) -> (u32, u32) {
        let (mut width, mut height) = (width.max(MIN_SIDE), height.max(MIN_SIDE));
        while (width - 2) * (height - 2) < self.rooms * CELLS_PER_ROOM {
            *if width <= height { &mut width } else { &mut height } += 1;
        }
        (width, height)
    }

    fn check_entrance(&self) -> Result<()> {
        let Some(Cell { x, y }) = self.entrance else { return Ok(()) };
        let (width, height) = self.grid().unwrap_or((MAX_SIDE, MAX_SIDE));
        let (right, bottom) = (width as i32 - 2, height as i32 - 2);
        if (1..=right).contains(&x) && (1..=bottom).contains(&y) {
            return Ok(());
        }
        Err(Error::option(format!(
            "the entrance [{x}, {y}] must lie inside the border of rock, from [1, 1] to [{right}, {bottom}]"
        )))
    }
}
