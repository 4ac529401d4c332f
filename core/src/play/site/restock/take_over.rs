//! Outsiders who take a place for their own.

use super::Visit;
use super::areas::Area;
use super::newcomers::Arrival;
use crate::base::rng::Rng;
use crate::base::time::SEASON;
use crate::base::{Result, Roll};
use crate::kinds::{Creature, Order};
use crate::model::EventKind;
use crate::model::site::{Content, MAX_GROUP, RestockClass, RoomId};
use crate::stock::spawn::brood::Group;

/// The fewest men or humanoids that make a band.
const LEAST_BAND: u32 = 3;
/// A band takes a further empty room for each so many of its number.
const TO_A_ROOM: u32 = 18;

/// What those who live in some rooms can put up against outsiders.
#[derive(Default)]
struct Defence {
    hit_dice: u32,
    /// Their worth in experience.
    might: u64,
    /// The hit dice of the greatest of them.
    greatest: u32,
}

impl Visit<'_, '_> {
    /// Rolls for a take-over of an area that has had no survivors for `after`. Says whether one came.
    pub(super) fn take_over_if_abandoned(&mut self, area: &Area, after: i64) -> Result<bool> {
        let is_abandoned = !area.has_survivors(self.site)
            && self.site.seconds - area.cleared_at(self.site) >= after;
        if is_abandoned { self.take_over(area) } else { Ok(false) }
    }

    /// A region that is still held is rolled for at most once a season.
    pub(super) fn take_over_region(&mut self, region: &Area) -> Result<bool> {
        if !region.has_survivors(self.site) {
            return self.take_over_if_abandoned(region, SEASON);
        }
        let mut rolls = self.site.ledger.region_rolls.iter();
        let last = rolls.find(|&&(room, _)| room == region.rooms[0]).map_or(0, |&(_, time)| time);
        if self.site.seconds - last < SEASON {
            return Ok(false);
        }
        self.note_roll_for(region);
        self.take_over(region)
    }

    fn note_roll_for(&mut self, region: &Area) {
        let now = self.site.seconds;
        let rolls = &mut self.site.ledger_mut().region_rolls;
        rolls.retain(|&(room, _)| room != region.rooms[0]);
        rolls.push((region.rooms[0], now));
    }

    fn take_over(&mut self, area: &Area) -> Result<bool> {
        let mut rng = self.key.child("take-over").index(area.rooms[0].0).rng();
        let check = self.check("take-over", &mut rng);
        if !check.passed {
            let news = format!("Nobody from outside has taken over {} {check}.", area.name);
            self.report_failure(None, news, check);
            return Ok(false);
        }
        let is_held = |room: &RoomId| self.site[*room].contents.iter().any(Content::is_survivor);
        let mut rooms: Vec<RoomId> = area.rooms.iter().copied().filter(is_held).collect();
        let is_contested = !rooms.is_empty();
        if !is_contested {
            let empty = self.empty_rooms(area);
            rooms.push(*rng.pick(if empty.is_empty() { &area.rooms } else { &empty }));
        }
        let (defence, level) =
            (self.defence(&rooms), self.site.depth_of(self.site[rooms[0]].level));
        let space = self.headroom.saturating_add(defence.hit_dice);
        let (sort, size) = (rng.die(3), rng.die(6) + rng.die(6) + rng.die(6));
        let rolls = vec![
            Roll::new("men, humanoids or monsters", "1d3", sort),
            Roll::new("hit dice for each level", "3d6", size),
        ];
        let budget = size.saturating_mul(level).min(space);
        let is_open = !is_contested || !rooms.iter().any(|&room| self.is_throne(room));
        let band = is_open.then(|| self.band(sort, level, budget..=space, &defence, &mut rng));
        let Some(band) = band.flatten() else {
            let fault = match is_contested {
                true => "were no match for those who hold it",
                false => "found no place in it",
            };
            let news = format!("Outsiders looked at {}, but {fault} {check}.", area.name);
            self.report_failure(None, news, check);
            return Ok(false);
        };
        self.headroom = space;
        self.drive_out(&rooms, &band)?;
        if self.site.restock_class() == RestockClass::Megadungeon {
            self.note_roll_for(area);
        }
        let is_free = |room: &RoomId| {
            area.rooms.binary_search(room).is_ok()
                && !self.site.is_occupied(*room)
                && !rooms.contains(room)
        };
        let wanted = (band.size().div_ceil(TO_A_ROOM) as usize).saturating_sub(rooms.len());
        let more = self.neighbours.outwards(rooms[0], |_| true).filter(is_free).take(wanted);
        rooms.extend(Vec::from_iter(more));
        self.arrive(&rooms, vec![band], Arrival::TakeOver(area), check, rolls, &mut rng)?;
        Ok(true)
    }

    fn defence(&self, rooms: &[RoomId]) -> Defence {
        let mut defence = Defence::default();
        for entry in rooms.iter().flat_map(|&room| &self.site[room].contents) {
            if let Some(kind) = self.site.kind_of(entry).filter(|_| entry.is_monster()) {
                defence.hit_dice = defence.hit_dice.saturating_add(self.site.hit_dice_of(entry));
                defence.might = defence.might.saturating_add(self.site.might_of(entry));
                defence.greatest = defence.greatest.max(kind.hd.whole());
            }
        }
        defence
    }

    /// Men, humanoids or monsters of one kind, who are a match for the defence in both hit dice and
    /// might. They have the least of `hit_dice` if that is enough, and never more than the most.
    fn band(
        &mut self,
        sort: u32,
        level: u32,
        hit_dice: std::ops::RangeInclusive<u32>,
        defence: &Defence,
        rng: &mut Rng,
    ) -> Option<Group> {
        let number = |kind: &Creature| {
            let each = kind.hd.whole();
            (hit_dice.start() / each).max(defence.hit_dice.div_ceil(each))
        };
        let is_match = |kind: &Creature, order: Order| {
            let count = number(kind);
            let least = if order >= Order::Monster { 1 } else { LEAST_BAND };
            let (might, total) =
                (u64::from(count) * kind.hd.experience(), count.saturating_mul(kind.hd.whole()));
            // Without upper bounds each victor would be greater than the last, until every room had its dragon.
            let is_overkill = total > *hit_dice.start() && might / 2 > defence.might;
            self.is_of_sort(sort, order)
                && (least..=MAX_GROUP).contains(&count)
                && total <= *hit_dice.end()
                && might >= defence.might
                && !is_overkill
        };
        let greatest = defence.greatest.max(level.saturating_add(5));
        let (id, kind) = self.pool.pick(greatest, is_match, rng)?;
        let mut count = number(kind);
        if let Some(men) = self.men.filter(|_| kind.order == Order::Man) {
            count = count.min(men);
            if count * kind.hd.whole() < defence.hit_dice
                || u64::from(count) * kind.hd.experience() < defence.might
            {
                return None;
            }
            self.men = Some(men - count);
        }
        Some(Group::roll(id, kind, count, rng))
    }

    /// Whether an order is the one that a d3 gave. With no men to be had from the country round
    /// about, humanoids come in their place.
    pub(super) fn is_of_sort(&self, sort: u32, order: Order) -> bool {
        match sort {
            1 if self.men.is_none_or(|men| men >= LEAST_BAND) => order == Order::Man,
            1 | 2 => order == Order::Humanoid,
            _ => order >= Order::Monster,
        }
    }

    fn drive_out(&mut self, rooms: &[RoomId], band: &Group) -> Result<()> {
        for &room in rooms {
            while let Some(place) = self.site[room].contents.iter().position(Content::is_monster) {
                let gone = self.site.take(room, place, None)?;
                let verb = if gone.size() == 1 { "was" } else { "were" };
                let news = format!("{} {verb} driven out", self.site.summary(&gone));
                let (creature, by) = (gone.creature().map(String::from), Some(band.id.clone()));
                let kind = EventKind::DrivenOut { count: gone.size(), creature, by };
                self.events.push(self.site.room_event(kind, room, news).about(gone.id));
                self.site[room].changed = true;
            }
        }
        Ok(())
    }
}
