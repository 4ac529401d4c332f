//! A region in motion. A day is the villages' rolls, the groups' moves, the meetings, the sites
//! and the count, each in order of id.

pub(crate) mod below;
pub(super) mod fighting;
mod founding;
mod groups;
pub(super) mod meetings;
mod roster;
mod villages;
mod wars;

use super::Report;
use crate::base::english::{capitalised, counted};
use crate::base::rng::Key;
use crate::base::{Error, Hex, Result};
use crate::model::EventKind;
use crate::model::region::board::Board;
use crate::model::region::{Chits, FactionId, MONTH, Standing};
use crate::model::{Event, Region};
use crate::stock::land::founding::Names;
use crate::stock::land::rules::{Customs, Rules, rules};
use meetings::Crowd;
use roster::Roster;
use std::collections::BTreeMap;

/// The oldest entries and totals are dropped past these, so that a save stays small.
const MAX_CHRONICLE: usize = 5_000;
const MAX_MONTHS: usize = 200_000;
const MAX_EVENTS: usize = 1_000_000;

pub(super) struct Run<'r> {
    pub land: &'r mut Region,
    pub board: Board,
    rules: &'static Rules,
    customs: &'static Customs,
    key: Key,
    roster: Roster,
    /// The place in `land.wars` of the latest war of each pair, the lower id first.
    wars: BTreeMap<[FactionId; 2], usize>,
    /// Gathered when first needed.
    names: Option<Names>,
    report: Report,
    events: Vec<Event>,
}

impl Region {
    pub(super) fn forget_the_oldest(&mut self) {
        self.chronicle.drain(..self.chronicle.len().saturating_sub(MAX_CHRONICLE));
        self.months.drain(..self.months.len().saturating_sub(MAX_MONTHS));
        let remembered = self.chronicle.first().and_then(|entry| entry.day).unwrap_or(0);
        self.wars.retain(|war| war.ended.is_none_or(|day| day >= remembered));
    }
}

impl<'r> Run<'r> {
    pub fn new(land: &'r mut Region, report: Report) -> Self {
        Self {
            board: Board::new(land),
            rules: rules(),
            customs: &rules().presets[&land.preset],
            key: Key::new(&land.seed).child("region"),
            roster: Roster::of(&land.villages),
            wars: wars::index(land),
            names: None,
            report,
            events: Vec::new(),
            land,
        }
    }

    pub fn finish(self) -> Vec<Event> {
        let Region { groups, party, .. } = &mut *self.land;
        party.met.retain(|id| groups.binary_search_by_key(id, |group| group.id).is_ok());
        self.land.look_round();
        self.events
    }

    /// Runs some days. The site with the id `attended` has the party in it, and is not restocked.
    pub fn days(
        &mut self,
        days: u32,
        attended: Option<u32>,
        watch: &mut dyn FnMut(&Region) -> Result<()>,
    ) -> Result<()> {
        self.land.check_span(days)?;
        let mut crowd = Crowd::new(&self.board);
        for left in (0..days).rev() {
            self.day(&mut crowd, attended, left == 0 && attended.is_none())?;
            watch(self.land)?;
        }
        Ok(())
    }

    /// Runs a day of the party's journey.
    pub fn one_day(&mut self) -> Result<()> {
        self.land.check_span(1)?;
        self.day(&mut Crowd::new(&self.board), None, false)
    }

    fn day(&mut self, crowd: &mut Crowd, attended: Option<u32>, is_last: bool) -> Result<()> {
        self.check_limits()?;
        self.land.day += 1;
        let key = self.key.child("day").index(self.land.day);
        self.roster.refresh();
        self.let_relations_lapse();
        self.roll_for_villages(key.child("villages"));
        self.move_groups(key.child("groups"))?;
        self.hold_meetings(key.child("meetings"), crowd);
        self.land.groups.retain(|group| !group.is_gone());
        self.tend_sites(attended)?;
        self.close_day(is_last);
        Ok(())
    }

    fn check_limits(&self) -> Result<()> {
        if self.events.len() > MAX_EVENTS {
            return Err(Error::option(format!(
                "days: this run would give over {MAX_EVENTS} events; ask for fewer days, or for report \"news\""
            )));
        }
        self.land.check_counters()
    }

    /// An event of today.
    pub fn event(&self, kind: EventKind, hex: Option<Hex>, mut text: String) -> Event {
        if text.starts_with(char::is_lowercase) {
            text = capitalised(&text);
        }
        Event { day: Some(self.land.day), hex, ..Event::new(kind, text) }
    }

    /// An event about the village at a place in `land.villages`, whose name starts the sentence.
    pub fn village_event(
        &self,
        kind: EventKind,
        place: usize,
        deed: impl std::fmt::Display,
    ) -> Event {
        let village = &self.land.villages[place];
        self.event(kind, Some(village.hex), format!("{} {deed}.", village.name))
            .of_village(village.id)
            .of_faction(village.faction)
    }

    /// Reports an event if the caller wants that much. Otherwise it is never put into words.
    #[inline]
    pub fn tell(&mut self, from: Report, event: impl FnOnce(&Self) -> Event) {
        if self.report >= from {
            let event = event(self);
            self.events.push(event);
        }
    }

    /// Reports an event, and enters it in the chronicle.
    pub fn record(&mut self, event: Event) {
        self.land.chronicle.push(Event { rolls: Vec::new(), ..event.clone() });
        self.events.push(event);
    }

    fn let_relations_lapse(&mut self) {
        let Some(last_day) =
            self.customs.lapse_after.and_then(|days| self.land.day.checked_sub(days))
        else {
            return;
        };
        let Region { relations, factions, .. } = &mut *self.land;
        let is_menace = |id: &FactionId| factions[id.0 as usize - 1].menace;
        let lapsed: Vec<_> = relations
            .extract_if(.., |it| {
                it.standing.is_settled()
                    && it.since <= last_day
                    && !it.factions.iter().any(is_menace)
            })
            .collect();
        if !lapsed.is_empty() {
            self.land.reconcile_wars();
        }
        for relation in lapsed {
            let [one, other] = relation.factions.map(|id| &self.land[id].name);
            let text = match relation.standing {
                Standing::War => format!("The war between {one} and {other} burns itself out."),
                _ => format!("The alliance of {one} and {other} lapses."),
            };
            let factions = relation.factions;
            self.record(self.event(EventKind::Lapsed { factions }, None, text));
        }
    }

    /// Marks the factions that have nobody left.
    pub fn bury_factions(&mut self) {
        let mut lives = vec![false; self.land.factions.len() + 1];
        self.land.villages.iter().for_each(|village| lives[village.faction.0 as usize] = true);
        self.land.groups.iter().for_each(|group| lives[group.faction.0 as usize] = true);
        for id in (1..lives.len()).filter(|&id| !lives[id]).map(|id| FactionId(id as u32)) {
            if self.land[id].fell.is_none() {
                self.land[id].fell = Some(self.land.day);
                self.land.relations.retain(|relation| !relation.factions.contains(&id));
                self.land.reconcile_wars();
                let text = format!("{} is no more.", self.land[id].name);
                self.record(self.event(EventKind::FactionFell, None, text).of_faction(id));
            }
        }
    }

    fn close_day(&mut self, is_last: bool) {
        self.bury_factions();
        let today = self.land.day;
        let stale = self.land.battles.partition_point(|battle| battle.day + MONTH <= today);
        self.land.battles.drain(..stale);
        if today.is_multiple_of(MONTH) {
            let census = self.land.census();
            self.land.months.extend(census);
        }
        self.tell(if is_last { Report::News } else { Report::Changes }, |run| {
            let Region { villages, groups, .. } = &*run.land;
            let chits =
                villages.iter().map(|it| it.people()).chain(groups.iter().map(|it| it.chits()));
            let Chits { infantry, cavalry } = chits.sum();
            let text = format!(
                "Day {today} ends with {}, {} in the field and {}.",
                counted(villages.len() as u32, "village"),
                counted(groups.len() as u32, "group"),
                counted(infantry + cavalry, "chit")
            );
            run.event(
                EventKind::Day {
                    villages: villages.len() as u32,
                    groups: groups.len() as u32,
                    infantry,
                    cavalry,
                },
                None,
                text,
            )
        });
    }
}
