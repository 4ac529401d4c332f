//! What a group does when something rises in one of its rooms.

use super::Visit;
use crate::base::rng::Rng;
use crate::base::time::DAY;
use crate::base::{Result, english};
use crate::model::EventKind;
use crate::model::site::{Content, GroupId, Origin};

impl Visit<'_, '_> {
    /// A group flees to the nearest empty room from a new brood that is mightier, and pens any other.
    pub(super) fn face_broods(
        &mut self,
        id: GroupId,
        last_roll: Option<i64>,
        rng: &mut Rng,
    ) -> Result<()> {
        let group = self.group(id).clone();
        let is_new = |entry: &&Content| {
            entry.origin == Some(Origin::Spawned)
                && entry.group().is_none()
                && entry.creature() != Some(&group.creature)
                && entry.since().map(|time| time / DAY) >= last_roll
        };
        for &room in &group.rooms {
            let (site, level) = (&*self.site, self.site[room].level);
            let brood = Vec::from_iter(site[room].contents.iter().filter(is_new));
            if brood.is_empty() {
                continue;
            }
            let what = english::list(brood.iter().map(|entry| site.summary(entry)));
            let might: u64 = brood.iter().map(|entry| site.might_of(entry)).sum();
            let is_beaten = might > self.might(id, Some(room)) && !self.is_safe(room);
            let near = self.neighbours.outwards(room, |room| site[room].level == level);
            let refuge = near.into_iter().find(|&it| !site.is_occupied(it) && !site[it].pinned);
            let (to_room, name, here) =
                (refuge.filter(|_| is_beaten), &group.name, self.label(room));
            let [news, trace] = match to_room {
                Some(to) => [
                    format!(
                        "when {what} rose in room {here}, {name} fled to room {}",
                        self.label(to)
                    ),
                    format!(
                        "everything was left where it lay when {name} fled from what rose here"
                    ),
                ],
                None => [
                    format!("when {what} rose in room {here}, {name} held on to half of it"),
                    format!("a heap of wreckage was left between {name} and what rose here"),
                ],
            };
            if let Some(to) = to_room {
                while let Some(place) =
                    self.site[room].contents.iter().position(|it| it.group() == Some(id))
                {
                    let mut fled = Content {
                        text: String::new(),
                        symbol: None,
                        ..self.site.take(room, place, None)?
                    };
                    fled.monsters_mut().into_iter().for_each(|it| it.asleep = false);
                    self.site.put(to, fled, rng)?;
                }
                self.site[to].changed = true;
            }
            self.record(EventKind::Crowded { territory: id, to_room }, room, &news, &trace)?;
        }
        Ok(())
    }
}
