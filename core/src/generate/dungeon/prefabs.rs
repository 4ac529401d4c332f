//! Reads a dungeon's prefabs, deals them to its levels, and says what grid would hold them.

use super::DungeonOptions;
use super::options::MAX_SIDE;
use crate::base::english::counted;
use crate::base::error::within;
use crate::base::rng::Key;
use crate::base::{Error, Result};
use crate::import::{ImportOptions, Prefab};
use crate::model::site::workings::MAX_PARTS;
use crate::tables::Tables;

const MAX_PREFABS: usize = 40;

pub(super) struct Prefabs {
    pub all: Vec<Prefab>,
    levels: usize,
}

impl Prefabs {
    pub fn read(options: &DungeonOptions, key: Key, tables: &Tables) -> Result<Self> {
        within("the number of prefabs", options.prefabs.len(), 0..=MAX_PREFABS)?;
        let read = (0_u32..).zip(&options.prefabs).map(|(index, source)| {
            let seed = key.child("prefab").index(index).rng().bits().to_string();
            let tables = tables.clone();
            Prefab::read(&ImportOptions { tables, ..ImportOptions::new(source.clone(), seed) })
        });
        let prefabs = Self { all: read.collect::<Result<_>>()?, levels: options.levels as usize };
        let parts = prefabs.all.iter().map(|prefab| prefab.site.workings.len()).sum();
        within("the number of the prefabs' workings", parts, 0..=MAX_PARTS)?;
        match (0..options.levels).map(|level| prefabs.rooms_on(level)).max() {
            Some(most) if most >= options.rooms => Err(Error::option(format!(
                "the prefabs put {} on one level, so \"rooms\" must be at least {}",
                counted(most, "room"),
                most + 1,
            ))),
            _ => Ok(prefabs),
        }
    }

    /// Those of one level, counted from 0, with their indexes.
    pub fn on(&self, level: u32) -> impl Iterator<Item = (usize, &Prefab)> + Clone {
        self.all.iter().enumerate().skip(level as usize).step_by(self.levels)
    }

    pub fn rooms_on(&self, level: u32) -> u32 {
        self.on(level).map(|(_, prefab)| prefab.site.rooms.len() as u32).sum()
    }

    /// The cells to add to each side of a level that has no fixed grid.
    pub fn margin(&self) -> u32 {
        let side = |prefab: &Prefab| prefab.bounds.width.max(prefab.bounds.height) as u32 + 2;
        let (sides, count) = (self.all.iter().map(side), self.on(0).count() as u32);
        2 * sides.max().unwrap_or(0) * count.isqrt()
    }

    /// The error for prefabs that found no place. The grid that it names has been tried with `fits`.
    pub fn refusal(
        &self,
        options: &DungeonOptions,
        mut fits: impl FnMut(&DungeonOptions) -> bool,
    ) -> Error {
        let largest = self.all.iter().max_by_key(|it| it.bounds.width * it.bounds.height);
        let Prefab { name, bounds, .. } = largest.expect("only prefabs are refused");
        let fault = format!("the prefab {name} is {} by {} cells", bounds.width, bounds.height);
        let Some((width, height)) = options.grid() else {
            let rooms = options.rooms;
            return Error::option(format!(
                "{fault}, and {rooms} rooms leave too few free walls for the prefabs; give more \"rooms\" or \"levels\""
            ));
        };
        let larger = (2..=MAX_SIDE.ilog2() + 1)
            .map(|power| [width, height].map(|side| (side + (1 << power)).min(MAX_SIDE)));
        let advice = { larger }.find(|&[width, height]| {
            fits(&DungeonOptions { width: Some(width), height: Some(height), ..options.clone() })
        });
        let advice = advice.map_or_else(
            || "give more \"rooms\" or \"levels\" for the prefabs to join".into(),
            |[width, height]| format!("{width} by {height} would fit"),
        );
        Error::option(format!(
            "{fault}, and a grid of {width} by {height} has no place for it; {advice}"
        ))
    }
}
