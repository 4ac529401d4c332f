//! The lines of a briefing on what the groups have done.

use super::briefing::{Desk, NewsKind};
use crate::model::EventKind;
use std::collections::BTreeSet;

impl Desk<'_> {
    /// Each group's latest act of each kind, unless the group has since ended.
    pub fn acts(&mut self) {
        let (site, mut told, mut ended) = (self.site, BTreeSet::new(), Vec::new());
        for event in self.absence.events.iter().rev() {
            let (kind, id) = match event.kind {
                // The party knows of those that it ended itself.
                EventKind::GroupEnded { .. }
                    if event.seconds <= Some(*self.absence.times.start()) =>
                {
                    continue;
                }
                EventKind::GroupEnded { territory, .. } => (NewsKind::Ending, territory),
                EventKind::Barred { territory, .. } | EventKind::TrapSet { territory } => {
                    (NewsKind::Defence, territory)
                }
                EventKind::NewLeader { territory, .. } => (NewsKind::Leader, territory),
                EventKind::Annexed { territory, .. } => (NewsKind::Annexation, territory),
                EventKind::Seized { territory, .. }
                | EventKind::Freed { territory }
                | EventKind::Reached { territory } => (NewsKind::Pursuit, territory),
                EventKind::Raided { territory, .. } => (NewsKind::Raid, territory),
                EventKind::Crowded { territory, .. } => (NewsKind::Brood, territory),
                EventKind::NewWant { territory } => (NewsKind::Want, territory),
                _ => continue,
            };
            let Some(group) = site.group(id) else { continue };
            if group.fate.is_some() != (kind == NewsKind::Ending) || !told.insert((kind, id)) {
                continue;
            }
            // A group that has since got its new want is told of by that deed alone.
            self.wants_told.extend((kind == NewsKind::Pursuit).then_some(id));
            match event.kind {
                EventKind::NewWant { .. } if self.wants_told.contains(&id) => {}
                EventKind::NewWant { .. } => {
                    let wants = if site.is_several(group) { "want" } else { "wants" };
                    let text = format!(
                        "with the old aim moot, {} now {wants} {}.",
                        group.name, group.want
                    );
                    self.tell(kind, [group.lair], &text);
                }
                EventKind::Annexed { from, .. } => {
                    let same = self.absence.events.iter().filter(|other| other.kind == event.kind);
                    let rooms = Vec::from_iter(BTreeSet::from_iter(same.filter_map(|it| it.room)));
                    let old = site.group(from).map_or("", |old| &old.name);
                    let text = format!(
                        "with {old} out of the way, {} moved into {}.",
                        group.name,
                        self.rooms(&rooms)
                    );
                    self.tell(kind, rooms, &text);
                }
                EventKind::GroupEnded { .. } => {
                    let same_day =
                        self.absence.events.iter().filter(|it| it.seconds == event.seconds);
                    let cause = same_day.rev().find_map(|other| match &other.kind {
                        EventKind::Raided { territory, enemy, .. } if *enemy == id => {
                            Some(format!(", killed by {}", site.group(*territory)?.name))
                        }
                        EventKind::DrivenOut { by: Some(by), .. } if other.room == event.room => {
                            Some(format!(
                                ", driven out by {}",
                                site.creatures.get(by)?.plural_name()
                            ))
                        }
                        _ => None,
                    });
                    ended.push((vec![group.lair], group.name.clone() + &cause.unwrap_or_default()));
                }
                _ => self.tell(kind, event.room, &event.text),
            }
        }
        self.tell_all(NewsKind::Ending, "Gone for good", ended);
    }
}
