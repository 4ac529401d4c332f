//! What moving parts do by themselves as time passes.

use crate::base::rng::Rng;
use crate::base::time::{DAY, ROUND};
use crate::base::{Result, Roll};
use crate::model::Event;
use crate::model::EventKind;
use crate::model::site::{Working, WorkingKind};
use crate::play::site::Turn;

impl Turn<'_> {
    /// The next time at which a part acts.
    fn next_act(&self, working: &Working) -> Option<i64> {
        let period = match working.kind {
            _ if working.left == 0 => return None,
            WorkingKind::Swarm if self.ledger.party == Some(working.room) => ROUND,
            // A crop waits for the party's first visit, or nobody would ever see it.
            WorkingKind::Crop if working.falls > 0 && self.rooms.iter().any(|it| it.entered) => DAY,
            _ => return None,
        };
        Some((self.seconds / period + 1) * period)
    }

    /// Moves the clock to each act that falls due by `end`, with corpses breeding in between.
    pub(crate) fn work_until(&mut self, end: i64) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        // Each act uses up at least one of what is left, so this ends.
        loop {
            let due: Vec<_> = self.workings.iter().map(|working| self.next_act(working)).collect();
            let Some(&time) = due.iter().flatten().min().filter(|&&time| time <= end) else {
                return Ok(events);
            };
            events.extend(self.breed_until(time)?);
            self.set_clock(time);
            for part in (0..due.len()).filter(|&part| due[part] == Some(time)) {
                events.push(match self.workings[part].kind {
                    WorkingKind::Swarm => self.emerge(part)?,
                    _ => self.drop_fruit(part),
                });
            }
        }
    }

    pub(super) fn stand_a_round(&mut self, part: usize) -> Result<Vec<Event>> {
        match &self.workings[part] {
            Working { left: 0, name, .. } => {
                Err(self.part_refusal(part, format!("the {name} has no more to give")))
            }
            _ => self.pass_time(ROUND),
        }
    }

    /// A swarm's roll in the round that ends at `time`. The stream belongs to the round, so that
    /// one long wait equals many short ones.
    pub(crate) fn swarm_roll(&self, part: usize, time: i64) -> Result<(Roll, Rng)> {
        let mut rng = self.play_key().child("swarm").index(part as u64).index(time as u64).rng();
        Ok((self.roll_part(part, "how many come", &mut rng)?, rng))
    }

    fn emerge(&mut self, part: usize) -> Result<Event> {
        let (roll, mut rng) = self.swarm_roll(part, self.seconds)?;
        let count = (roll.result as u32).min(self.workings[part].left);
        let (content, creatures) = self.release(part, count, &mut rng)?;
        let Working { news, left, .. } = &self.workings[part];
        let rest = if *left == 0 { "no more will come".into() } else { format!("{left} to come") };
        let news = format!("{creatures} {news} (rolled {}); {rest}", roll.result);
        let event = self.part_event(
            part,
            EventKind::Emerged { count: Some(count), left: Some(*left), change: None },
            news,
        );
        Ok(event.about(content).rolled([roll]))
    }

    fn drop_fruit(&mut self, part: usize) -> Event {
        let working = &mut self.workings_mut()[part];
        let count = working.falls.min(working.left);
        working.left -= count;
        let (fruit, left) = (working.items(count), working.left);
        let news = format!("{fruit} fell and shattered; {left} left");
        self.part_event(part, EventKind::FruitFell { count, left }, news)
    }
}
