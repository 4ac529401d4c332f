//! The second pass: turns the planned graph into tiles.
//!
//! Each floor grows room by room on a [`canvas`]. A room gets a [`footprint`] and a place near
//! the one before it. A [`route`] joins a mine's chambers, while caves [`nestle`] and are joined by
//! a [`throat`]. Then [`finish`] adds the details.
//!
//! A floor that walls itself in starts again from the next attempt's stream.

mod canvas;
mod finish;
mod footprint;
mod grow;
mod nestle;
mod route;
mod throat;

use super::plan::Plan;
use crate::base::rng::Key;
use crate::base::{Error, ErrorKind, Result};
use crate::model::Site;
use crate::model::site::{Link, LinkId, Room, RoomId};

/// The hardest floors take about ten attempts, so the built-in tables never get this far.
const MAX_ATTEMPTS: u32 = 500;

pub(super) fn lay_out(site: &mut Site, key: Key, plan: &Plan<'_>) -> Result<()> {
    let id = |index: usize| RoomId(index as u32 + 1);
    site.rooms = plan
        .rooms
        .iter()
        .enumerate()
        .map(|(index, room)| Room::new(id(index), room.floor as u32 + 1, room.kind))
        .collect();
    site.links = (1..)
        .zip(&plan.links)
        .map(|(number, &(from, to, kind))| Link::new(LinkId(number), id(from), id(to), kind))
        .collect();
    for floor in 0..plan.floors.len() {
        let attempt = |number: u32| {
            let mut rng = key.index(floor as u64).index(number).rng();
            finish::finish(grow::grow(plan, floor, &mut rng)?, plan, &mut rng)
        };
        let finished = (0..MAX_ATTEMPTS).find_map(attempt).ok_or_else(|| {
            Error::new(
                ErrorKind::Table,
                format!(
                    "level {} has more exits and falling floors than its rooms have cells",
                    floor + 1
                ),
            )
        })?;
        finished.write_to(site, plan);
    }
    Ok(())
}
