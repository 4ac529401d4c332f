//! Raids between groups, and the bound on what they cost a site.

use super::Visit;
use crate::base::rng::Rng;
use crate::base::{Result, english};
use crate::kinds::RelationKind;
use crate::model::EventKind;
use crate::model::site::{Content, ContentKind, Corpses, GroupId, Relation, RoomId};

/// Raids can take one part in this many of a site's first hit dice, until those are made good.
const SPARE_PART: u64 = 5;

impl Visit<'_, '_> {
    /// The hit dice that raids can still kill.
    pub(super) fn blood_to_spare(&mut self) -> u64 {
        let survivors = self.site.contents().filter(|(_, entry)| entry.is_survivor());
        let now: u64 = survivors.map(|(_, entry)| u64::from(self.site.hit_dice_of(entry))).sum();
        let (first, owed) = (self.site.population().hit_dice, self.site.ledger.raid_losses);
        let owed = owed.min(first.saturating_sub(now));
        self.site.ledger_mut().raid_losses = owed;
        (first / SPARE_PART).saturating_sub(owed)
    }

    /// Half of the time, raids the nearest room of an enemy or a victim. Says whether it did.
    pub(super) fn feud(&mut self, id: GroupId, spare: &mut u64, rng: &mut Rng) -> Result<bool> {
        let group = self.group(id);
        let is_foe = |it: &&Relation| matches!(it.kind, RelationKind::War | RelationKind::Menaces);
        let foes = Vec::from_iter(group.relations.iter().filter(is_foe));
        if foes.is_empty() || !rng.chance(1, 2) {
            return Ok(false);
        }
        let Relation { group: enemy, text: cause, .. } = (*rng.pick(&foes)).clone();
        let level = self.site[group.lair].level;
        let near = self.neighbours.outwards(group.lair, |room| self.site[room].level == level);
        let theirs = |room: &RoomId| self.might(enemy, Some(*room)) > 0 && !self.is_safe(*room);
        let Some(room) = near.into_iter().find(theirs) else { return Ok(false) };
        self.raid([id, enemy], room, &cause, false, spare, rng)
    }

    /// An attack on one room by a group that is at least its match. With `for_leader` it kills the
    /// leader there too, if it has twice the might. Says whether there was one.
    pub(super) fn raid(
        &mut self,
        [id, enemy]: [GroupId; 2],
        room: RoomId,
        cause: &str,
        for_leader: bool,
        spare: &mut u64,
        rng: &mut Rng,
    ) -> Result<bool> {
        let (attack, defence) = (self.might(id, None), self.might(enemy, Some(room)));
        let defenders = self.site.entries_of(enemy).filter(|&(home, ..)| home == room);
        let defenders =
            defenders.max_by_key(|(.., it)| (for_leader && it.name().is_some(), it.size()));
        let Some((_, place, defenders)) = defenders.filter(|_| attack >= defence) else {
            return Ok(false);
        };
        let (size, is_rout) = (defenders.size(), attack / 2 >= defence);
        let each = u64::from(self.site.hit_dice_of(defenders) / size);
        let leader = defenders.name().filter(|_| for_leader && is_rout).map(String::from);
        let wanted = rng.die(size.div_ceil(3)).min(size - u32::from(defenders.name().is_some()));
        let killed = if leader.is_some() { 1 } else { wanted };
        let killed = u64::from(killed).min(*spare / each) as u32;
        if killed == 0 {
            return Ok(false);
        }
        let dead = match leader {
            Some(_) => self.site.take_member(crate::model::site::Seat { room, place, index: 0 })?,
            None => self.site.take(room, place, Some(killed))?,
        };
        let toll = leader.unwrap_or_else(|| english::number(killed));
        self.leave_dead(room, &dead, spare, rng)?;

        let bleeds = |&(home, place, _): &(RoomId, usize, u32)| {
            let entry = &self.site[home].contents[place];
            !is_rout && u64::from(self.site.hit_dice_of(entry) / entry.size()) <= *spare
        };
        let mut price = String::new();
        if let Some((home, place, _)) = self.spare(id).filter(bleeds) {
            let fallen = self.site.take(home, place, Some(1))?;
            self.site[home].changed = true;
            self.leave_dead(room, &fallen, spare, rng)?;
            price = ", for the loss of one".into();
        }
        let (ours, theirs) = (&self.group(id).name, &self.group(enemy).name);
        let news =
            format!("{cause}, {ours} raided room {} and killed {toll}{price}", self.label(room));
        let trace = format!("scuffs and stains remain from a raid by {ours} on {theirs}");
        let kind =
            EventKind::Raided { territory: id, enemy, killed, lost: u32::from(!price.is_empty()) };
        self.record(kind, room, &news, &trace).map(|()| true)
    }

    /// Those who fall in a raid are too badly mauled to breed.
    fn leave_dead(
        &mut self,
        room: RoomId,
        dead: &Content,
        spare: &mut u64,
        rng: &mut Rng,
    ) -> Result<()> {
        let lost = u64::from(self.site.hit_dice_of(dead));
        *spare -= lost;
        self.site.ledger_mut().raid_losses += lost;
        let corpses = Corpses {
            creature: dead.creature().map(String::from),
            hp: dead.hp().to_vec(),
            name: dead.name().map(String::from),
            since: Some(self.site.seconds),
            checked: true,
            ..Corpses::default()
        };
        self.site.put(room, Content::new(ContentKind::Corpse(corpses)), rng).map(drop)
    }
}
