//! How survivors recruit, and spread into empty rooms.

use super::areas::Area;
use super::{Check, Visit};
use crate::base::rng::Rng;
use crate::base::{Result, Roll, english};
use crate::model::EventKind;
use crate::model::site::{Content, MAX_GROUP, Origin, RoomId};
use crate::stock::spots::Spots;

/// The recruits that a kind's survivors gain: a d6 for each sixty, and no more than a tenth.
pub(super) fn recruits(survivors: u32, rng: &mut Rng) -> (u32, Roll) {
    let dice = survivors.div_ceil(60);
    let total: u32 = (0..dice).map(|_| rng.die(6)).sum();
    (total.min((survivors / 10).max(1)), Roll::new("recruits", format!("{dice}d6"), total))
}

impl Visit<'_, '_> {
    /// Each surviving kind's recruits join its largest group.
    pub(super) fn recruit(&mut self) {
        for (id, survivors) in self.site.census(|content| self.takes_part(content)) {
            let Some(creature) =
                self.site.creatures.get(&id).filter(|creature| !creature.sterile).cloned()
            else {
                continue;
            };
            let mut rng = self.key.child("recruits").child(&id).rng();
            let (rolled, roll) = recruits(survivors, &mut rng);
            let ceiling = self.site.population().ceilings.get(&id).copied().unwrap_or(0);
            let is_kin = |content: &Content| {
                self.takes_part(content) && content.creature() == Some(id.as_str())
            };
            let groups = self.site.rooms.iter().flat_map(|room| {
                room.contents
                    .iter()
                    .enumerate()
                    .map(move |(place, content)| (room.id, place, content))
            });
            let Some((room, place, largest)) = groups
                .filter(|(.., content)| is_kin(content))
                .max_by_key(|(.., content)| content.size())
            else {
                continue;
            };
            let limits = [
                rolled,
                ceiling.saturating_sub(survivors),
                self.headroom / creature.hd.whole(),
                MAX_GROUP.saturating_sub(largest.size()),
            ];
            let count = limits.into_iter().min().unwrap_or(0);
            if count == 0 {
                continue;
            }
            self.headroom -= count * creature.hd.whole();
            let cells =
                Spots::of(self.site, &self.site[room]).group(count as usize, true, &mut rng);
            let group = &mut self.site[room].contents[place];
            group.enlist((0..count).map(|_| creature.roll_hp(&mut rng)), cells);
            let (content, size) = (group.id, group.size());
            self.site.enrol(room);
            self.site.retell(room, place);
            self.site[room].changed = true;
            let limit =
                if i64::from(count) < roll.result { ", cut to what they can take in" } else { "" };
            let news = format!(
                "{} joined the survivors, making {} here (rolled {}{limit})",
                creature.group(count),
                english::number(size),
                roll.result
            );
            self.events.push(
                self.site
                    .room_event(EventKind::Recruited { creature: id, count }, room, news)
                    .about(content)
                    .rolled([roll]),
            );
        }
    }

    /// Moves half of the nearest group that has any to spare into `room`. Says whether there was one.
    pub(super) fn spread(
        &mut self,
        source: &Area,
        room: RoomId,
        check: &Check,
        rng: &mut Rng,
    ) -> Result<bool> {
        let spare_in = |from: RoomId| {
            let can_spare = |content: &Content| self.takes_part(content) && content.size() > 1;
            let place = self.site[from].contents.iter().position(can_spare);
            place.filter(|_| !self.is_throne(from)).map(|place| (from, place))
        };
        let Some(any) = source.rooms.iter().find_map(|&from| spare_in(from)) else {
            return Ok(false);
        };
        let within = self
            .neighbours
            .outwards(room, |_| true)
            .filter(|from| source.rooms.binary_search(from).is_ok());
        let (from, place) = within.filter_map(spare_in).next().unwrap_or(any);
        let count = self.site[from].contents[place].size() / 2;
        let mut moved = Content {
            origin: Some(Origin::Moved),
            symbol: None,
            rolls: vec![check.roll.clone()],
            ..self.site.take(from, place, Some(count))?
        };
        moved
            .monsters_mut()
            .into_iter()
            .for_each(|group| (group.prey, group.since) = (None, Some(self.site.seconds)));
        let news = format!(
            "{} moved in from room {} {check}",
            self.site.summary(&moved),
            self.site[from].label
        );
        let event = self.site.room_event(
            EventKind::MovedIn {
                creature: moved.creature().unwrap_or_default().into(),
                count,
                order: None,
                from_room: Some(from),
            },
            room,
            news,
        );
        self.events
            .push(event.rolled([check.roll.clone()]).about(self.site.put(room, moved, rng)?));
        (self.site[room].changed, self.site[from].changed) = (true, true);
        Ok(true)
    }
}
