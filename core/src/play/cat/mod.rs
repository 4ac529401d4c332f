//! Actions that change a cat.

mod days;
mod health;
mod loss;
mod powers;
#[cfg(test)]
pub(crate) mod tests;

use crate::base::rng::Rng;
use crate::base::time::DAY;
use crate::base::{Error, Result};
use crate::model::EventKind;
use crate::model::cat::Bond;
use crate::model::{Cat, Event};

impl Cat {
    /// Runs an action on a copy with fresh dice, and keeps the copy only if the action succeeds.
    fn act(
        &mut self,
        action: impl FnOnce(&mut Self, &mut Rng) -> Result<Vec<Event>>,
    ) -> Result<Vec<Event>> {
        let mut draft = self.clone();
        draft.actions = draft.actions.wrapping_add(1);
        let mut rng = self.key().child("play").index(self.actions).rng();
        let events = action(&mut draft, &mut rng)?;
        draft.update_sheet()?;
        *self = draft;
        Ok(events)
    }

    fn event(&self, kind: EventKind, text: impl Into<String>) -> Event {
        let text = crate::base::english::capitalised(&text.into());
        Event { seconds: Some(i64::from(self.day - 1) * DAY), ..Event::new(kind, text) }
    }

    /// Refuses a cat that is dead or gone.
    fn present(&self) -> Result<()> {
        match self.bond {
            Bond::Gone | Bond::Dead => {
                Err(Error::action(format!("{} is {}", self.name, self.bond)))
            }
            _ => Ok(()),
        }
    }
}
