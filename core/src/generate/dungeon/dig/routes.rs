//! Finds the shortest way to each room, and numbers the rooms along those ways.

use super::digger::Digger;
use super::{Chamber, Floor};
use crate::model::site::RoomId;

impl Digger<'_> {
    pub fn finish(mut self) -> Floor {
        let order = key_order(self.find_approaches(), &self.chambers);
        for chamber in &mut self.chambers {
            chamber.beside.iter_mut().for_each(|room| *room = order[*room]);
            if let Some((before, mouth)) = &mut chamber.approach {
                (*before, mouth.room) = (order[*before], order[mouth.room]);
            }
        }
        let mouths = self.passages.iter_mut().flat_map(|passage| &mut passage.mouths);
        let mouths = mouths.chain(self.annexes.iter_mut().map(|annex| &mut annex.host));
        mouths.for_each(|mouth| mouth.room = order[mouth.room]);
        self.passages.sort_by_key(|passage| passage.mouths[0].room);
        let mut numbered: Vec<_> = order.iter().zip(self.chambers).collect();
        numbered.sort_by_key(|&(&place, _)| place);
        self.chambers = numbered.into_iter().map(|(_, chamber)| chamber).collect();

        let extent = self.canvas.extent();
        Floor {
            level: 0,
            first_room: RoomId(0),
            frame: self.frame,
            extent,
            tiles: self.canvas.into_tiles(extent),
            annexes: self.annexes,
            chambers: self.chambers,
            passages: self.passages,
            ways_down: Vec::new(),
        }
    }

    /// Walks the level breadth first by no secret door. Returns the rooms in the order reached.
    fn find_approaches(&mut self) -> Vec<usize> {
        let mut ends: Vec<(usize, usize)> = (self.passages.iter().enumerate())
            .flat_map(|(index, passage)| {
                passage.mouths.iter().map(move |mouth| (mouth.room, index))
            })
            .collect();
        ends.sort();
        let mut walked: Vec<bool> = self.passages.iter().map(|passage| passage.secret).collect();
        let (mut reached, mut next) = (vec![0], 0);
        while let Some(&room) = reached.get(next) {
            next += 1;
            let first = ends.partition_point(|&(other, _)| other < room);
            for &(_, passage) in ends[first..].iter().take_while(|&&(other, _)| other == room) {
                if std::mem::replace(&mut walked[passage], true) {
                    continue;
                }
                let mouths = &mut self.passages[passage].mouths;
                mouths.sort_by_key(|mouth| mouth.room != room);
                let distance = self.chambers[room].distance + 1;
                for &mouth in &mouths[1..] {
                    let chamber = &mut self.chambers[mouth.room];
                    if mouth.room != 0 && chamber.approach.is_none() {
                        (chamber.approach, chamber.distance) = (Some((room, mouth)), distance);
                        reached.push(mouth.room);
                    }
                }
            }
        }
        reached
    }
}

/// Each room's place in the key. A room is followed by all that lie beyond it, so that numbers
/// that are close in the key are close on the map. The way to the goal is taken last.
fn key_order(mut reached: Vec<usize>, chambers: &[Chamber]) -> Vec<usize> {
    let before = |room: usize| chambers[room].approach.map_or(0, |(before, _)| before);
    let mut leads_on = vec![false; chambers.len()];
    let goal = chambers.iter().position(|chamber| chamber.plan.purpose.is_goal);
    let way =
        std::iter::successors(goal, |&room| chambers[room].approach.map(|(before, _)| before));
    way.for_each(|room| leads_on[room] = true);
    reached.sort_by_key(|&room| (chambers[room].distance, leads_on[room]));
    let mut beyond = vec![1; chambers.len()];
    reached[1..].iter().rev().for_each(|&room| beyond[before(room)] += beyond[room]);
    let (mut place, mut free) = (vec![0; chambers.len()], vec![1; chambers.len()]);
    for &room in &reached[1..] {
        place[room] = free[before(room)];
        free[before(room)] += beyond[room];
        free[room] = place[room] + 1;
    }
    place
}
