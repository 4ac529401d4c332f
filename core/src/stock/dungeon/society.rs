//! Makes groups of a site's creatures, and sets them at odds.

use super::Keeper;
use crate::base::{Coin, Result};
use crate::kinds::{Intelligence, RelationKind, WantKind};
use crate::model::Site;
use crate::model::site::{Aim, ContentId, GroupId, Item, RoomId};
use crate::stock::story::teller::About;
use crate::stock::story::truths::{self, Secret};
use crate::stock::story::{Census, aims, groups, relations};
use std::collections::BTreeMap;

impl Keeper<'_> {
    /// Founds a group for each kind of creature on a level, in the order that a party meets them.
    pub(super) fn found_groups(
        &mut self,
        site: &mut Site,
        level: u32,
        goal: Option<RoomId>,
    ) -> Result<()> {
        let mut kinds: BTreeMap<String, Vec<(RoomId, ContentId)>> = BTreeMap::new();
        for &room in self.levels[&level].iter().filter(|&&room| !site[room].pinned) {
            for content in
                site[room].contents.iter().filter(|it| it.is_survivor() && it.group().is_none())
            {
                let kind = content.creature().unwrap_or_default();
                kinds.entry(kind.into()).or_default().push((room, content.id));
            }
        }
        let mut kinds = Vec::from_iter(kinds);
        kinds.sort_by_key(|(_, entries)| self.reach.rank[entries[0].0]);
        for (kind, entries) in kinds {
            let key = self.key.index(level).child("territories").child(&kind);
            let id = groups::found(site, &mut self.teller, &entries, key)?;
            match goal.filter(|&goal| site.goal.is_none() && site[id].rooms.contains(&goal)) {
                Some(room) => self.enthrone(site, room, id)?,
                None => drop(groups::crown(site, &mut self.teller, id, self.authored, key)?),
            }
        }
        Ok(())
    }

    /// Gives the new groups their relations, wants and offers.
    pub(super) fn set_at_odds(
        &mut self,
        site: &mut Site,
        secrets: &BTreeMap<u32, Vec<Secret>>,
    ) -> Result<()> {
        let (census, key) = (Census::of(site), self.key.child("territories"));
        let is_new = |id: &GroupId| id.0 > self.elder_groups;
        let ids = Vec::from_iter(site.territories.iter().map(|group| group.id).filter(is_new));
        let goal = site.goal.clone();
        let ruler =
            ids.iter().copied().find(|&id| site[id].leader == goal.as_ref().map(|it| it.leader));
        if let Some((goal, ruler)) = goal.zip(ruler) {
            let prize = site[goal.room].contents.iter().find(|content| content.id == goal.prize);
            let subject = prize.and_then(|prize| truths::subject_of(goal.room, prize));
            site[ruler].aim =
                subject.map(|subject| Aim { kind: WantKind::Guard, subject, why: String::new() });
            // The ruler's hand is felt on the first level too.
            let top = site[self.reach.order[0]].level;
            let is_vassal = |&id: &GroupId| {
                site[site[id].lair].level == top
                    && thinks(site, id)
                    && relations::outmatches(&census, ruler, id)
            };
            if let Some(vassal) =
                ids.iter().copied().filter(is_vassal).max_by_key(|&id| census[id].might)
            {
                let kind = Some(RelationKind::Commands);
                relations::introduce(site, &mut self.teller, &census, [ruler, vassal], kind, key)?;
            }
        }
        let mut pairs = relations::neighbours(site, &self.reach, &census);
        pairs.retain(|pair| pair.iter().all(is_new));
        relations::relate(site, &mut self.teller, &census, &pairs, key)?;
        for id in ids {
            let level = site[site[id].lair].level;
            if site[id].aim.is_none() && !self.theme.is_plain() {
                self.steal_from(site, id)?;
            }
            if site[id].relations.is_empty() {
                site[id].stance = self.teller.say("dungeon.alone", About::default(), key)?;
            }
            let known = (&self.levels[&level][..], &secrets[&level][..]);
            aims::choose(site, &mut self.teller, &census, id, known, key)?;
        }
        Ok(())
    }

    /// One time in three, puts a thing that a thinking group holds dear in the lair of a rival.
    fn steal_from(&mut self, site: &mut Site, id: GroupId) -> Result<()> {
        let key = self.key.child("keepsake").index(id.0);
        let rng = &mut key.rng();
        let rivals =
            [RelationKind::War, RelationKind::Fears, RelationKind::Serves, RelationKind::Wary];
        let rival = site[id].relations.iter().find(|it| rivals.contains(&it.kind));
        let Some(lair) = rival.map(|it| site[it.group].lair) else { return Ok(()) };
        let is_open =
            thinks(site, id) && site.is_several(&site[id]) && !site[id].rooms.contains(&lair);
        if !is_open || !rng.chance(1, 3) || self.theme.tables.prefers("dungeon.folk.want", rng) {
            return Ok(());
        }
        let about = About::default().creatures(&site.creatures[&site[id].creature], true);
        let row = self.teller.deal_if("dungeon.keepsake", about, |_| true, rng);
        let Some(row) = row else { return Ok(()) };
        let name = self.teller.phrase(row.item.as_slice(), about, rng)?;
        let why = self.teller.phrase(&row.texts, about, rng)?;
        if !name.is_empty() {
            let value_cp = Some(i64::from(rng.die(6)) * 5 * Coin::Gold.in_copper());
            let subject = self.lay_item(
                site,
                lair,
                Item { name, count: 1, value_cp, ..Item::default() },
                key,
            )?;
            site[id].aim = Some(Aim { kind: WantKind::Recover, subject, why });
        }
        Ok(())
    }
}

pub(super) fn thinks(site: &Site, group: GroupId) -> bool {
    site.creatures[&site[group].creature].intelligence == Intelligence::Intelligent
}
