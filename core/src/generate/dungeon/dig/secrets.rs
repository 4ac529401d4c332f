//! Makes secrets of the shortest ways that a level could do without.

use super::digger::Digger;
use crate::base::Tile;
use std::cmp::Reverse;

/// The room that stands for all those joined to one.
fn root(parents: &mut [usize], mut room: usize) -> usize {
    while parents[room] != room {
        parents[room] = parents[parents[room]];
        room = parents[room];
    }
    room
}

impl Digger<'_> {
    /// Hides up to `most` doors. Every room can still be reached in the open.
    pub fn hide_doors(&mut self, most: u32) {
        let mut spare = self.spare_passages();
        spare.truncate(most as usize);
        for &passage in &spare {
            self.passages[passage].secret = true;
            self.canvas.set(self.passages[passage].mouths[0].at, Tile::SecretDoor);
        }
        self.open_loops -= spare.len() as u32;
    }

    /// How ill a passage would hide: by its length, and then by being on the axis. One that serves
    /// more than two rooms cannot be hidden.
    fn exposure(&self, passage: usize) -> Option<(i32, bool)> {
        let [near, far] = self.passages[passage].mouths[..] else { return None };
        let is_on_axis = self.axis.is_some_and(|(through, along)| {
            let (dx, dy) = along.offset();
            (near.at.x - through.x) * dy == (near.at.y - through.y) * dx
        });
        (near.door && !far.door).then(|| (near.at.distance_squared(far.at), is_on_axis))
    }

    /// What is left over when the worst to hide are taken to hold the level together, the best first.
    fn spare_passages(&self) -> Vec<usize> {
        let open = (0..self.passages.len()).filter(|&index| !self.passages[index].secret);
        let mut open = Vec::from_iter(open);
        open.sort_by_key(|&index| self.exposure(index).map(Reverse));
        let mut parents = Vec::from_iter(0..self.chambers.len());
        let mut joins = |index: usize| {
            self.passages[index].mouths.windows(2).fold(false, |joins, pair| {
                let [near, far] = [pair[0], pair[1]].map(|mouth| root(&mut parents, mouth.room));
                parents[near] = far;
                joins || near != far
            })
        };
        open.retain(|&index| !joins(index) && self.exposure(index).is_some());
        open.reverse();
        open
    }
}
