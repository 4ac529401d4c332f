//! The passing of days, and the bond that they can make.

use crate::base::error::within;
use crate::base::{Error, Result, english};
use crate::model::EventKind;
use crate::model::cat::benefits::BOND_HP;
use crate::model::cat::{Bond, CatKind, MAX_DAY};
use crate::model::{Cat, Event};

impl Cat {
    /// Spends days feeding, guarding and playing with the cat. Enough in a row make the bond.
    pub fn care(&mut self, days: u32) -> Result<Vec<Event>> {
        self.present()?;
        self.check_days(days)?;
        self.act(|cat, _| {
            let (mut events, mut left) = (Vec::new(), days);
            if cat.bond == Bond::Courting {
                let spent = left.min(cat.days_to_bond - cat.days_of_care);
                left -= spent;
                cat.pass_days(spent);
                cat.days_of_care += spent;
                events.push(if cat.days_of_care == cat.days_to_bond {
                    cat.adopt()
                } else {
                    cat.progress()
                });
            }
            if left > 0 {
                cat.pass_days(left);
                events.push(cat.dawn(left));
            }
            Ok(events)
        })
    }

    /// Lets days pass. Daily powers come back, and a cat not yet won forgets the care that it had.
    pub fn wait(&mut self, days: u32) -> Result<Vec<Event>> {
        self.check_days(days)?;
        self.act(|cat, _| {
            let mut events = Vec::new();
            if cat.bond == Bond::Courting && std::mem::take(&mut cat.days_of_care) > 0 {
                let text =
                    format!("{} is slighted, and must be won over from the start.", cat.name);
                events.push(cat.event(EventKind::Lapse, text));
            }
            let end = cat.day + days;
            let due = cat.sending.as_ref().map(|sending| sending.day);
            if let Some(due) = due.filter(|&due| cat.day < due && due <= end) {
                cat.pass_days(due - cat.day);
                let text = format!(
                    "The Sending has found {}, and waits for them to sleep.",
                    cat.companion.called()
                );
                events.push(cat.event(EventKind::SendingArrived, text));
            }
            cat.pass_days(end - cat.day);
            events.push(cat.dawn(days));
            Ok(events)
        })
    }

    pub(super) fn check_days(&self, days: u32) -> Result<()> {
        within("days", days, 1..=MAX_DAY)?;
        if self.day + days > MAX_DAY {
            return Err(Error::action(format!(
                "it is day {}, and a cat's calendar ends on day {MAX_DAY}",
                self.day
            )));
        }
        Ok(())
    }

    pub(super) fn pass_days(&mut self, days: u32) {
        self.day += days;
        self.licked.clear();
        self.slept = false;
        if self.kind == CatKind::Battle {
            self.changes = self.kind.changes();
        }
    }

    pub(super) fn adopt(&mut self) -> Event {
        self.make_bond();
        let (name, companion) = (&self.name, self.companion.called());
        let text = format!(
            "{name} climbs up, plants both forepaws on {companion}'s head, and touches noses. The bond is made."
        );
        self.event(EventKind::Bonded { hp_gained: BOND_HP }, text)
    }

    fn progress(&self) -> Event {
        let days = english::counted(self.days_of_care, "day");
        let text = format!("After {days} of care, {} is still deciding.", self.name);
        self.event(EventKind::Cared { days_of_care: self.days_of_care }, text)
    }

    fn dawn(&self, days: u32) -> Event {
        let text = format!("After {}, it is day {}.", english::counted(days, "day"), self.day);
        self.event(EventKind::Waited { seconds: None, days: Some(days) }, text)
    }
}
