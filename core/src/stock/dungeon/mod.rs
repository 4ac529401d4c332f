//! The dungeon stocker: a pass over any finished site, mapped or not, which moves no wall.

mod clues;
pub(crate) mod contents;
mod dressing;
mod gather;
mod goal;
mod locks;
mod past;
mod pits;
mod reroll;
mod rooms;
mod scene;
mod society;
mod specials;

pub(crate) use past::past;
pub(crate) use reroll::{reroll_entries, story_entries};

use super::Stocker;
use super::spots::{Clutter, Spots};
use super::story::reach::Reach;
use super::story::teller::Teller;
use super::story::truths;
use super::theme::Theme;
use crate::base::Result;
use crate::base::rng::Key;
use crate::model::Site;
use crate::model::site::{ContentId, Lore, RoomId, RoomKind};
use crate::tables::Row;
use std::collections::BTreeMap;

/// What is to be stocked, and how.
pub(crate) struct Order<'t> {
    pub theme: Theme<'t>,
    pub key: Key,
    pub lore: Lore,
    /// The rooms to fill, each with its rolled kind.
    pub bare: BTreeMap<RoomId, RoomKind>,
    /// Whether like creatures are moved together.
    pub gather: bool,
    /// Whether the site is the end of the way down.
    pub has_goal: bool,
}

/// Writes one site's key.
struct Keeper<'t> {
    theme: Theme<'t>,
    key: Key,
    lore: Lore,
    reach: Reach,
    /// Each level's rooms, in the order that a party comes to them.
    levels: BTreeMap<u32, Vec<RoomId>>,
    /// What each room was built for.
    purposes: Vec<Option<&'t Row>>,
    teller: Teller<'t>,
    /// The last of the entries, and the number of groups, that were there before.
    authored: ContentId,
    elder_groups: u32,
}

/// Fills the bare rooms, and gives the site its groups, goal, keys, rumours and wandering monsters.
pub(crate) fn stock(site: &mut Site, order: &Order<'_>) -> Result<()> {
    (site.theme, site.lore) = (Some(order.theme.name.into()), Some(order.lore.clone()));
    let reach = Reach::of(site);
    let levels = reach.by_level(site);
    let mut keeper = Keeper {
        theme: order.theme,
        key: order.key,
        lore: order.lore.clone(),
        reach,
        levels,
        purposes: Vec::new(),
        teller: Teller::new(site, order.theme.tables),
        authored: ContentId(site.last_content),
        elder_groups: site.territories.len() as u32,
    };
    keeper.stock(site, order)
}

impl<'t> Keeper<'t> {
    fn stock(&mut self, site: &mut Site, order: &Order<'t>) -> Result<()> {
        let has_goal = order.has_goal && !self.theme.is_plain();
        let throne = self.throne(site, order).filter(|_| has_goal);
        if throne.is_some() {
            self.reach = Reach::sparing(site, throne);
            self.levels = self.reach.by_level(site);
        }
        self.give_purposes(site, order, throne);
        let tenants = self.fill_rooms(site, order, throne)?;
        let mut goal = site.goal.take();
        let kept = goal.as_mut().map(|goal| self.lay_prize(site, goal)).transpose()?;
        let fixtures = self.dress_rooms(site, order, &tenants, goal.as_ref())?;
        self.dig_pits(site, order)?;
        site.complete();
        self.cut_keys(site, throne)?;
        if let Some((goal, kept)) = goal.as_mut().zip(kept) {
            let plot = self.plot(site, goal, kept)?;
            self.leave_clues(site, goal, &plot)?;
        }
        site.goal = goal;

        let secrets = self.levels.iter().map(|(&id, rooms)| (id, truths::secrets(site, rooms)));
        let secrets = BTreeMap::from_iter(secrets);
        for (level, rooms) in self.levels.clone() {
            self.inform(site, &rooms, &secrets[&level])?;
        }
        self.set_at_odds(site, &secrets)?;
        if let Some(&first) = self.reach.order.first().filter(|_| !self.theme.is_plain()) {
            self.spread_rumours(site, &secrets[&site[first].level])?;
        }
        self.add_wandering(site)?;
        self.give_cells(site, &fixtures);
        site.retell_story();
        Ok(())
    }

    /// The stream of one room. A level's rooms are the same however many levels are above it.
    fn room_key(&self, site: &Site, room: RoomId) -> Key {
        let level = site[room].level;
        let first = self.reach.rank[self.levels[&level][0]];
        self.key.index(level).index((self.reach.rank[room] - first) as u64)
    }

    /// A level wanders from its groups, and from its list where it has none or the theme is plain.
    /// The deeper lists that such a one leads on to are printed too.
    fn add_wandering(&self, site: &mut Site) -> Result<()> {
        let tables = self.theme.tables;
        let (stocker, mut last_listed) = (Stocker { tables, residents: &[] }, None);
        for &level in self.levels.keys() {
            if site.wandering.iter().any(|table| table.levels.contains(&level)) {
                continue;
            }
            let (name, depth) = (format!("Level {level}"), site.depth_of(level));
            let (list, crowding) = (tables.monster_list(depth), tables.crowding(depth));
            let is_held = site.territories.iter().any(|group| site[group.lair].level == level);
            if is_held && !self.theme.is_plain() {
                site.wandering.push(crate::model::site::Wandering {
                    name,
                    levels: vec![level],
                    table: list.into(),
                    from_groups: true,
                    dice: String::new(),
                    multiply: (crowding > 1).then_some(crowding),
                    rows: Vec::new(),
                });
            } else {
                stocker.add_wandering(site, &name, vec![level], list, crowding)?;
                last_listed = Some(depth);
            }
        }
        let shallow = crate::tables::depths::SHALLOW;
        (last_listed.unwrap_or(shallow) + 1..=shallow).try_for_each(|level| {
            let name = format!("Strays from level {level}");
            stocker.add_wandering(site, &name, Vec::new(), tables.monster_list(level), 1)
        })
    }

    /// Gives the new entries their cells. What is carried is where its holder stands, and what
    /// is said to be by the fixture is there.
    fn give_cells(&self, site: &mut Site, fixtures: &rooms::Fixtures) {
        let clutter = Clutter::of(site);
        for &room in &self.reach.order {
            if site[room].contents.iter().all(|content| content.id <= self.authored) {
                continue;
            }
            let mut spots = Spots::amid(site, &site[room], &clutter);
            let rng = &mut self.room_key(site, room).child("cells").rng();
            let (fixture, at) = (self.fixture(site, room), fixtures.get(&room).copied());
            let contents = &mut site[room].contents;
            for place in 0..contents.len() {
                let holder = contents[place].holder;
                let bearer = contents
                    .iter()
                    .find(|it| holder.is_some() && it.members().first() == holder.as_ref());
                match bearer.map(|bearer| bearer.cells.first().copied()) {
                    _ if contents[place].id <= self.authored => {}
                    Some(cell) => contents[place].cells.extend(cell),
                    None => match at.filter(|_| contents[place].text.contains(fixture)) {
                        Some(at) => spots.place_by(&mut contents[place], at, rng),
                        None => spots.place(&mut contents[place], rng),
                    },
                }
            }
        }
    }
}
