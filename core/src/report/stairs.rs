//! Where the stairs on a cell lead.

use crate::base::{Cell, Result};
use crate::model::Site;
use crate::model::site::{Link, RoomId};
use serde::Serialize;

/// The far end of stairs, or of a climb between levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Landing {
    /// The id of its level.
    pub level: u32,
    /// Its cell.
    pub at: Cell,
    /// Its room.
    pub room: RoomId,
    /// Whether rubble has closed the way.
    pub blocked: bool,
}

impl Site {
    /// Where the stairs on a cell lead, if it has any that stay within the site.
    pub fn stairs(&self, level: u32, cell: Cell) -> Result<Option<Landing>> {
        let grid = self.grid(level)?;
        let Some(here) = self.room(RoomId(grid.rooms[grid.find(cell)?])) else { return Ok(None) };
        let is_here = |link: &&Link| {
            link.kind.is_vertical()
                && link.kind.is_walkable()
                && link.cell_at(here.id) == Some(cell)
        };
        Ok(self.links_of(here.id).filter(is_here).find_map(|link| {
            let room = link.other_end(here.id)?;
            let (level, blocked) = (self[room].level, link.blocked);
            Some(Landing { level, at: link.cell_at(room)?, room, blocked })
        }))
    }
}
