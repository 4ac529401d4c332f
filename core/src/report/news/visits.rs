//! Tells a site's history apart into the party's visits and its absences.

use crate::base::time::DAY;
use crate::model::{Event, EventKind, Site};

/// The party's last absence.
pub(super) struct Absence<'s> {
    pub events: &'s [Event],
    pub days: u32,
    /// The game times at which something that came is news.
    pub times: std::ops::RangeInclusive<i64>,
}

/// Whether it shows that the party was there.
fn is_deed(event: &Event) -> bool {
    use EventKind::*;
    matches!(
        event.kind,
        Entered
            | Revealed { .. }
            | Killed { .. }
            | Disposed { .. }
            | Looted { .. }
            | Dug { .. }
            | RubbleCleared { .. }
            | Picked { .. }
            | Smashed { .. }
            | Captured { .. }
            | Trap { .. }
            | Collapse { .. }
            | Fall { .. }
            | Added { fallen: Some(_) }
    )
}

/// Whether it shows that the party was away. In a region, a site restocks with nobody returning.
fn is_restocking(event: &Event) -> bool {
    use EventKind::*;
    matches!(
        event.kind,
        Returned { .. }
            | Stirring
            | Quiet
            | MovedIn { .. }
            | Wildlife { .. }
            | TakeOver { .. }
            | Hoard { .. }
            | NewLeader { .. }
            | Annexed { .. }
            | Raided { .. }
            | Seized { .. }
            | Freed { .. }
            | Reached { .. }
            | Barred { .. }
            | TrapSet { .. }
    )
}

fn time(event: &Event) -> i64 {
    event.seconds.unwrap_or(0)
}

impl Site {
    /// The events of the last visit on which the party did anything, and whether they run back to
    /// the oldest that is kept.
    pub(super) fn last_visit(&self) -> (&[Event], bool) {
        let end = self.history.iter().rposition(is_deed).map_or(0, |last| last + 1);
        let start = self.history[..end].iter().rposition(is_restocking);
        (&self.history[start.map_or(0, |place| place + 1)..end], start.is_none())
    }

    pub(super) fn last_absence(&self) -> Option<Absence<'_>> {
        let history = &self.history[..];
        let deed = history.iter().rposition(is_deed);
        let rolled = history.iter().rposition(is_restocking);
        // In a region a brood can rise before the month's roll.
        let bred =
            history.iter().rposition(|event| matches!(event.kind, EventKind::Spawned { .. }));
        let has_left = deed.is_some_and(|deed| self.seconds - time(&history[deed]) >= DAY);
        let last = rolled.max(bred.filter(|_| has_left && bred > deed))?;

        let back = history[last..].iter().position(is_deed).map(|place| last + place);
        let end = return_at(history, last)
            .unwrap_or_else(|| back.map_or(self.seconds, |back| time(&history[back])));
        let before = &history[..last];
        let came_before = |event: &&Event| is_return(event) && time(event) < time(&history[last]);
        let earlier = before.iter().rfind(came_before).map(time);
        let is_old = |event: &Event| is_deed(event) || Some(time(event)) <= earlier;
        let start = before.iter().rposition(is_old).map_or(0, |place| place + 1);
        let events = &history[start..back.unwrap_or(history.len())];

        let stated = events.iter().find_map(|event| match event.kind {
            EventKind::Returned { days, .. } => {
                Some(time(event).saturating_sub(i64::from(days) * DAY))
            }
            _ => None,
        });
        let first_roll = events.iter().find(|event| is_restocking(event)).map(time);
        let left = stated
            .filter(|&left| Some(left) <= first_roll)
            .unwrap_or_else(|| history[..start].last().map_or(0, time));
        let days = (end.saturating_sub(left) / DAY).clamp(0, u32::MAX.into()) as u32;
        let first = earlier.map_or(left, |earlier| left.max(earlier + 1));
        Some(Absence { events, days, times: first..=end })
    }
}

fn is_return(event: &Event) -> bool {
    matches!(event.kind, EventKind::Returned { .. })
}

/// The time of the event at `place`, if the party returned then.
fn return_at(history: &[Event], place: usize) -> Option<i64> {
    let now = time(&history[place]);
    let mut at_once = history[..=place].iter().rev().take_while(|event| time(event) == now);
    at_once.any(is_return).then_some(now)
}
