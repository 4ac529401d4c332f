//! Finds the doors in shared walls that a level could do without, which make the best secret doors.

use super::digger::Digger;
use crate::base::Tile;

/// The room that stands for all those joined to one.
fn root(parents: &mut [usize], mut room: usize) -> usize {
    while parents[room] != room {
        parents[room] = parents[parents[room]];
        room = parents[room];
    }
    room
}

impl Digger<'_> {
    /// Passages of one door, those on the axis last. Every room can still be reached if all are
    /// hidden.
    pub fn spare_doors(&self) -> Vec<usize> {
        let is_door =
            |index: usize| matches!(self.passages[index].mouths[..], [a, b] if a.at == b.at);
        let is_on_axis = |index: usize| {
            self.axis.is_some_and(|(through, along)| {
                let (at, (dx, dy)) = (self.passages[index].mouths[0].at, along.offset());
                (at.x - through.x) * dy == (at.y - through.y) * dx
            })
        };
        let mut open =
            Vec::from_iter((0..self.passages.len()).filter(|&it| !self.passages[it].secret));
        // The passages that come first are those that hold the level together.
        open.sort_by_key(|&index| (is_door(index), !is_on_axis(index)));
        let mut parents = Vec::from_iter(0..self.chambers.len());
        let mut joins = |index: usize| {
            self.passages[index].mouths.windows(2).fold(false, |joins, pair| {
                let [near, far] = [pair[0], pair[1]].map(|mouth| root(&mut parents, mouth.room));
                parents[near] = far;
                joins || near != far
            })
        };
        open.retain(|&index| !joins(index) && is_door(index));
        open.reverse();
        open
    }

    pub fn hide(&mut self, passage: usize) {
        self.passages[passage].secret = true;
        self.canvas.set(self.passages[passage].mouths[0].at, Tile::SecretDoor);
        self.open_loops -= 1;
    }
}
