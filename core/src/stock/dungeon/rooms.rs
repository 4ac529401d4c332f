//! Goes through the bare rooms: their purposes, then their rolled contents, then their words.

use super::contents::{Scribe, Stock, kind_of, number};
use super::dressing::Dresser;
use super::gather::{Encounters, gather};
use super::scene::{Scene, truths};
use super::specials::Specials;
use super::{Keeper, Order};
use crate::base::{Cell, Result};
use crate::kinds::Creature;
use crate::model::Site;
use crate::model::site::{Content, Goal, RoomId, RoomKind};
use crate::stock::theme::{Outline, Planner};
use std::collections::BTreeMap;

/// One room in this many has a special.
const ROOMS_PER_SPECIAL: u32 = 6;

/// The kind and number of the creatures that were rolled for each room that has any.
pub(super) type Tenants<'t> = BTreeMap<RoomId, (&'t Creature, usize)>;

/// Where each room's fixture was put.
pub(super) type Fixtures = BTreeMap<RoomId, Cell>;

impl<'t> Keeper<'t> {
    /// The goal's room: the one that was built for it, or else the largest of the far bare rooms on
    /// the level that a party comes to last.
    pub(super) fn throne(&self, site: &Site, order: &Order<'_>) -> Option<RoomId> {
        let bare = order.bare.keys().copied();
        let is_grand = |id: &String| id.contains(".goal_room.");
        let built = bare.clone().rfind(|&room| site[room].purpose.as_ref().is_some_and(is_grand));
        built.or_else(|| {
            let level = bare.map(|room| site[room].level).max()?;
            let rooms = self.levels[&level].iter().copied();
            let rooms = Vec::from_iter(rooms.filter(|room| order.bare.contains_key(room)));
            let area = |room: RoomId| site[room].bounds.map_or(0, |it| it.width * it.height);
            rooms[rooms.len() * 2 / 3..].iter().copied().max_by_key(|&room| area(room))
        })
    }

    /// A bare room that has no words gets a purpose, unless it was dug for one.
    pub(super) fn give_purposes(
        &mut self,
        site: &mut Site,
        order: &Order<'_>,
        throne: Option<RoomId>,
    ) {
        let (tables, mut planner) = (self.theme.tables, Planner::new(self.theme));
        for room in (1..=site.rooms.len() as u32).map(RoomId) {
            let is_blank = site[room].name.is_empty() && site[room].text.is_empty();
            let purpose = match &site[room].purpose {
                Some(id) => tables.row(id),
                None if is_blank && order.bare.contains_key(&room) => {
                    let (truths, is_goal) = (truths(&site[room]), throne == Some(room));
                    let rng = &mut self.room_key(site, room).child("purpose").rng();
                    let row = planner.deal(Outline { truths, is_goal, may_join_row: false }, rng);
                    site[room].purpose = Some(row.id.clone());
                    Some(row)
                }
                None => None,
            };
            self.purposes.push(purpose);
        }
    }

    fn scene(&self, site: &Site, room: RoomId) -> Scene<'_, 't> {
        Scene::with(site, &site[room], self.theme, &self.lore, self.purposes[room.0 as usize - 1])
    }

    pub(super) fn fixture(&self, site: &Site, room: RoomId) -> &'t str {
        self.scene(site, room).fixture()
    }

    /// What a room's next entry lies by.
    pub(super) fn landmark(&self, site: &Site, room: RoomId) -> &'t str {
        self.scene(site, room).after(&site[room].contents, self.room_key(site, room)).fixture()
    }

    /// Rolls the monsters, traps and treasure of each level, and makes groups of the monsters.
    pub(super) fn fill_rooms(
        &mut self,
        site: &mut Site,
        order: &Order<'_>,
        throne: Option<RoomId>,
    ) -> Result<Tenants<'t>> {
        let mut scribe =
            Scribe::new(self.theme.tables, self.key.child("words").index(self.lore.depth));
        let mut tenants = Tenants::new();
        for (level, rooms) in self.levels.clone() {
            let stock = Stock::of_level(site.depth_of(level), self.theme);
            let mut encounters = Encounters::new();
            for (&room, &kind) in rooms.iter().filter_map(|room| order.bare.get_key_value(room)) {
                let key = self.room_key(site, room);
                let rolled = match kind {
                    _ if throne != Some(room) => (kind, stock.encounter(kind, key)?),
                    RoomKind::Lair => (kind, stock.court(kind, key)?),
                    _ => (RoomKind::Normal, stock.court(RoomKind::Normal, key)?),
                };
                encounters.insert(room, rolled);
            }
            if order.gather {
                gather(site, &self.reach, &mut encounters, throne);
            }
            for (room, (kind, mut entries)) in encounters {
                let key = self.room_key(site, room);
                stock.furnish(kind, key, &mut entries)?;
                let held = kind_of(&entries).map(|(_, creature)| (creature, number(&entries)));
                tenants.extend(held.map(|held| (room, held)));
                let scene = self.scene(site, room).held_by(held);
                let contents = scribe.contents(site, &entries, &scene, key.child("words"))?;
                site[room].contents.extend(contents);
            }
            self.found_groups(site, level, throne)?;
        }
        Ok(tenants)
    }

    /// Words and furnishes each bare room that has no text, and gives some of them a special.
    pub(super) fn dress_rooms(
        &self,
        site: &mut Site,
        order: &Order<'_>,
        tenants: &Tenants<'t>,
        goal: Option<&Goal>,
    ) -> Result<Fixtures> {
        let tables = self.theme.tables;
        let mut fixtures = Fixtures::new();
        let (mut dresser, mut specials) = (Dresser::new(site, tables), Specials::new(tables));
        let (leader, prize) = goal.map_or(("", ""), |it| (&it.leader_name, &it.prize_name));
        for (&level, rooms) in &self.levels {
            let mut bare =
                Vec::from_iter(rooms.iter().copied().filter(|it| order.bare.contains_key(it)));
            let rng = &mut self.key.index(level).child("specials").rng();
            let wanted = (bare.len() as u32 + rng.below(ROOMS_PER_SPECIAL)) / ROOMS_PER_SPECIAL;
            let mut wanted = if self.theme.is_plain() { 0 } else { wanted };
            // An empty room is three times as likely to come early in this order, and so get one.
            bare.sort_by_cached_key(|&room| {
                rng.below(if site[room].contents.is_empty() { 100 } else { 300 })
            });
            for room in bare {
                let group = site[room].contents.iter().find_map(Content::group);
                let tribe = &group.map(|id| site[id].name.clone()).unwrap_or_default();
                let scene = self.scene(site, room).held_by(tenants.get(&room).copied());
                let (scene, key) =
                    (Scene { tribe, leader, prize, ..scene }, self.room_key(site, room));
                if site[room].text.is_empty() {
                    let at = dresser.dress(site, room, &scene, key.child("dressing"))?;
                    fixtures.extend(at.map(|at| (room, at)));
                }
                let scene = scene.after(&site[room].contents, key);
                if wanted > 0
                    && goal.is_none_or(|goal| goal.room != room)
                    && let Some(special) = specials.roll(&scene, key.child("special"))?
                {
                    let id = site.next_content_id();
                    site[room].contents.push(Content { id, ..special });
                    wanted -= 1;
                }
            }
        }
        Ok(fixtures)
    }
}
