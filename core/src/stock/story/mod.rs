//! Groups, their wants and what is said of a dungeon: rolled once, and worded from the facts.

pub(super) mod aims;
mod census;
pub(super) mod groups;
pub(super) mod reach;
mod recount;
pub(super) mod relations;
mod retell;
pub(super) mod teller;
pub(super) mod truths;
mod wanderers;

pub(crate) use census::{Census, Whereabouts};
pub(crate) use retell::Retold;

use crate::base::Result;
use crate::base::rng::Key;
use crate::model::Site;
use crate::model::site::{ContentId, GroupId, RoomId};
use reach::Reach;
use teller::Teller;

/// Makes a group of some entries of one creature. It changes their rooms and the `territories`.
pub(crate) fn found(site: &mut Site, entries: &[(RoomId, ContentId)], key: Key) -> Result<GroupId> {
    let tables = site.tables();
    let teller = &mut Teller::new(site, &tables);
    let id = groups::found(site, teller, entries, key)?;
    groups::crown(site, teller, id, ContentId::default(), key)?;
    let census = Census::of(site);
    let mut pairs = relations::neighbours(site, &Reach::of(site), &census);
    pairs.retain(|pair| pair.contains(&id));
    relations::relate(site, teller, &census, &pairs, key)?;
    choose_aim(site, id, key).map(|()| id)
}

/// Names a new leader for a group, if any of it is left. It changes that room and the group.
pub(crate) fn crown(site: &mut Site, group: GroupId, key: Key) -> Result<Option<(RoomId, String)>> {
    let tables = site.tables();
    groups::crown(site, &mut Teller::new(site, &tables), group, ContentId::default(), key)
}

/// Gives a group a new offer, and a want unless it has an aim. It changes nothing else.
pub(crate) fn choose_aim(site: &mut Site, group: GroupId, key: Key) -> Result<()> {
    let tables = site.tables();
    let (teller, census) = (&mut Teller::new(site, &tables), Census::of(site));
    let level = site[site[group].lair].level;
    let rooms = Vec::from_iter(site.rooms.iter().filter(|it| it.level == level).map(|it| it.id));
    let secrets = truths::secrets(site, &rooms);
    aims::choose(site, teller, &census, group, (&rooms, &secrets), key)?;
    site[group] = retell::group_now(site, &census, &site[group]);
    Ok(())
}
