//! Groups that go for what they want.

use super::Visit;
use crate::base::rng::Rng;
use crate::base::{Result, english};
use crate::kinds::WantKind;
use crate::model::EventKind;
use crate::model::site::{Content, GroupId, Origin, Territory};
use crate::stock::story;

impl Visit<'_, '_> {
    /// Gives new wants and offers to the groups whose own are moot. Says whether there were any.
    pub(in crate::play::site::restock) fn renew_wants(&mut self) -> Result<bool> {
        let is_moot = |group: &Territory| group.aim.is_some() && group.want_content.is_none();
        let is_stale =
            |it: &&Territory| is_moot(it) || it.offer.as_ref().is_some_and(|it| !it.is_true);
        let stale = self.site.territories.iter().filter(is_stale);
        let stale = Vec::from_iter(stale.map(|group| (group.id, is_moot(group))));
        for &(id, is_moot) in &stale {
            let site = self.site.site_for_groups([]);
            site[id].aim.take_if(|_| is_moot);
            story::choose_aim(site, id, self.key.child("want").index(id.0))?;
            if is_moot {
                let group = self.group(id);
                let news =
                    format!("with the old aim moot, {} came to want {}", group.name, group.want);
                let kind = EventKind::NewWant { territory: id };
                self.events.push(self.site.group_event(kind, group.lair, &news));
            }
        }
        Ok(!stale.is_empty())
    }

    /// Goes for the group's want, if that is on its level and it is a match for whoever is there.
    /// Says whether it did.
    pub(super) fn pursue(&mut self, id: GroupId, spare: &mut u64, rng: &mut Rng) -> Result<bool> {
        let (site, group) = (&*self.site, self.group(id));
        let (Some(aim), Some(wanted), lair) = (&group.aim, group.want_content, group.lair) else {
            return Ok(false);
        };
        let near = self.neighbours.outwards(lair, |room| site[room].level == site[lair].level);
        let found = near.into_iter().find_map(|room| {
            Some((room, site[room].contents.iter().position(|it| it.id == wanted)?))
        });
        let Some((room, place)) =
            found.filter(|(room, _)| !group.rooms.contains(room) && !self.is_safe(*room))
        else {
            return Ok(false);
        };
        let (name, thing, entry) =
            (group.name.clone(), aim.subject.name.clone(), &site[room].contents[place]);
        let guards = || site[room].contents.iter().filter(|it| it.is_monster());
        let is_match = self.might(id, None) >= guards().map(|it| site.might_of(it)).sum();
        let beaten = match english::list(guards().map(|it| site.summary(it))) {
            nobody if nobody.is_empty() => ", where nobody stood guard".into(),
            guards => format!(", past {guards}"),
        };
        let is_prize = site.goal.as_ref().is_some_and(|goal| goal.prize == wanted);
        // Or two groups that want one thing would steal it back and forth for ever.
        let keeps = |it: &Territory| it.want_content == Some(wanted) && it.rooms.contains(&room);
        let is_won = entry.origin == Some(Origin::Moved) && site.territories.iter().any(keeps);
        let (there, home) = (self.label(room).to_string(), self.label(lair).to_string());
        match (aim.kind, entry.group()) {
            (WantKind::Slay | WantKind::Hunt, Some(enemy)) => {
                return self.raid(
                    [id, enemy],
                    room,
                    &format!("out to get {thing} of {}", self.group(enemy).name),
                    true,
                    spare,
                    rng,
                );
            }
            _ if !is_match => return Ok(false),
            (WantKind::Recover | WantKind::Guard, _)
                if entry.is_portable() && entry.holder.is_none() && !is_prize && !is_won =>
            {
                let taken = Content {
                    text: String::new(),
                    symbol: None,
                    ..self.site.take(room, place, None)?
                };
                // An origin lets it outlast a reroll.
                self.site.put(lair, Content { origin: Some(Origin::Moved), ..taken }, rng)?;
                self.site[lair].changed = true;
                let news = format!(
                    "{name} got {thing} at last, from room {there}{beaten}, and took it to room {home}"
                );
                let trace = format!(
                    "a clean patch in the dust shows where {thing} lay, until {name} carried it off"
                );
                self.record(
                    EventKind::Seized { territory: id, to_room: lair },
                    room,
                    &news,
                    &trace,
                )?;
            }
            (WantKind::Free, _) => {
                self.site.take(room, place, None)?;
                let news = format!(
                    "{name} freed {thing} at last, from room {there}{beaten}; the captive has fled"
                );
                let trace = format!("broken bonds lie where {thing} was held, until {name} came");
                self.record(EventKind::Freed { territory: id }, room, &news, &trace)?;
            }
            (WantKind::Reach, _) if !site.is_occupied(room) => {
                let Some(who) = self.detach(id, room, rng)? else { return Ok(false) };
                let news = format!("to get at {thing}, {name} moved {who} into room {there}");
                let trace = format!("the floor round {thing} was trampled when {name} came for it");
                self.record(EventKind::Reached { territory: id }, room, &news, &trace)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
