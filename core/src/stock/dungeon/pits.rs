//! The slime pits of humanoids, and the shamans who tend them.

use super::{Keeper, Order};
use crate::base::Result;
use crate::kinds::{self, Intelligence, Symbol};
use crate::model::Site;
use crate::model::site::{Content, ContentKind, Monsters, Role, RoomKind};
use crate::stock::story::teller::About;

impl Keeper<'_> {
    /// Gives half of the humanoids' lairs a pit, and one more of the tribe to tend it.
    pub(super) fn dig_pits(&mut self, site: &mut Site, order: &Order<'_>) -> Result<()> {
        let lairs = order.bare.iter().filter(|&(_, &kind)| kind == RoomKind::Lair);
        for (&room, _) in lairs.filter(|_| !order.theme.is_plain()) {
            let key = self.room_key(site, room).child("pit");
            let rng = &mut key.rng();
            let Some(group) = site[room].contents.iter().find_map(Content::group) else { continue };
            let (id, kind) = (site[group].creature.clone(), &site.creatures[&site[group].creature]);
            let is_tribe = kind.order == kinds::Order::Humanoid
                && kind.intelligence == Intelligence::Intelligent
                && !kind.unliving;
            if !is_tribe || !site.is_several(&site[group]) || !rng.chance(1, 2) {
                continue;
            }
            let (one, many) = (kind.group(1), kind.plural_name());
            let facts = [("group", &*one), ("name", &many), ("fixture", self.fixture(site, room))];
            let pit = self.teller.tell("dungeon.slime_pit", About::new(&facts), key)?;
            let shaman = self.teller.tell("dungeon.shaman", About::new(&facts), key)?;
            let monsters = Monsters {
                hp: vec![kind.roll_hp(rng).max(kind.roll_hp(rng))],
                creature: id,
                role: Some(Role::Shaman),
                group: Some(group),
                ..Monsters::default()
            };
            for entry in [
                Content { text: pit, symbol: Some(Symbol::SlimePit), ..Content::default() },
                Content { text: shaman, ..Content::new(ContentKind::Monster(monsters)) },
            ] {
                let id = site.next_content_id();
                site[room].contents.push(Content { id, ..entry });
            }
        }
        Ok(())
    }
}
