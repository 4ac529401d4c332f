//! How the sites and the countryside bear on each other.

use super::Run;
use crate::base::Error;
use crate::base::Result;
use crate::base::english::{counted, number};
use crate::base::time::DAY;
use crate::kinds::Order;
use crate::model::EventKind;
use crate::model::region::board::Plot;
use crate::model::region::{Chits, MONTH, PlacedSite, VillageKind};
use crate::model::site::{EntranceKind, RoomKind};
use crate::model::{Event, Site};
use crate::play::region::Report;
use crate::play::site::transact;

impl Run<'_> {
    pub(crate) fn tend_sites(&mut self, attended: Option<u32>) -> Result<()> {
        for index in 0..self.land.sites.len() {
            let placed = &mut self.land.sites[index];
            placed.midnight += DAY;
            if attended == Some(placed.id) {
                continue;
            }
            let behind = (placed.midnight - placed.site.seconds).max(0);
            let id = placed.id;
            let in_site = |error: Error| error.at(format!("site {id}"));
            let mut events =
                transact(&mut placed.site, |turn| turn.pass_time(behind)).map_err(in_site)?;
            let is_month_end = self.land.day.is_multiple_of(MONTH);
            if is_month_end {
                let men = self.men_for(index);
                let site = &mut self.land.sites[index].site;
                events.extend(
                    transact(site, |turn| {
                        turn.set_party(None);
                        Ok([turn.rest(MONTH), turn.restock_now(Some(men))?].concat())
                    })
                    .map_err(in_site)?,
                );
            }

            self.hear_from_site(index, events, true);
            if is_month_end {
                self.let_troglodytes_out(index)?;
            }
        }
        Ok(())
    }

    /// The nearest village within reach of a site that has infantry to spare, and how many.
    fn donor(&self, index: usize) -> Option<(usize, u32)> {
        let hex = self.land.sites[index].hex;
        let near = hex.within(self.rules.men_come_from_within);
        let places = near.filter_map(|hex| self.roster.place_of(self.board.village_at(hex)?));
        let offers = places.filter_map(|place| {
            let village = &self.land.villages[place];
            let spare = village.chits().total().saturating_sub(self.customs.garrison);
            let spare = spare.min(village.infantry);
            (spare > 0 && !self.land[village.faction].menace).then_some((place, spare))
        });
        offers.min_by_key(|&(place, _)| (self.land.villages[place].hex.distance(hex), place))
    }

    /// How many men the countryside could send to take over a site.
    pub fn men_for(&self, index: usize) -> u32 {
        self.donor(index).map_or(0, |(_, spare)| spare * self.rules.men_per_chit)
    }

    /// Passes on a site's events, and follows up those that reach the countryside.
    pub fn hear_from_site(&mut self, index: usize, events: Vec<Event>, is_unattended: bool) {
        let donor = (!events.is_empty()).then(|| self.donor(index)).flatten();
        for event in events {
            let taken_by = match &event.kind {
                EventKind::TakeOver { creature, count, order } => {
                    Some((creature.clone(), *count, *order))
                }
                _ => None,
            };
            self.tell(if is_unattended { Report::Changes } else { Report::News }, |run| {
                let PlacedSite { id, hex, site, .. } = &run.land.sites[index];
                let mut told = Event { day: Some(run.land.day), hex: Some(*hex), ..event };
                if is_unattended {
                    told.text = format!("{}: {}", site.name, told.text);
                }
                told.of_site(*id)
            });
            match (taken_by, donor) {
                (Some((_, men, Order::Man)), Some((place, _))) => self.send_men(index, place, men),
                (Some((creature, ..)), _) => self.note_take_over(index, &creature),
                (None, _) => {}
            }
        }
        self.mourn_troglodytes(index);
    }

    fn send_men(&mut self, index: usize, place: usize, men: u32) {
        let village = &mut self.land.villages[place];
        let chits = men.div_ceil(self.rules.men_per_chit).min(village.infantry);
        village.infantry -= chits;
        let (faction, placed) = (village.faction, &self.land.sites[index]);
        let deed = format!(
            "loses {} to {}, which is taken over by {} {} of {}",
            counted(chits, "chit"),
            placed.site.name,
            number(men),
            if men == 1 { "man" } else { "men" },
            self.land[faction].name
        );
        let event = Event {
            hex: Some(placed.hex),
            ..self.village_event(EventKind::Occupied { change: -i64::from(chits) }, place, deed)
        };
        self.record(event.of_site(placed.id));
    }

    fn note_take_over(&mut self, index: usize, creature: &str) {
        let PlacedSite { id, hex, site, .. } = &self.land.sites[index];
        let Some(kind) = site.creatures.get(creature) else { return };
        let text = format!("{} has new tenants: {}.", site.name, kind.plural_name());
        self.record(self.event(EventKind::Infested, Some(*hex), text).of_site(*id));
    }

    fn let_troglodytes_out(&mut self, index: usize) -> Result<()> {
        let placed = &self.land.sites[index];
        let rested = |day| self.land.day - day >= self.rules.troglodytes_return_after;
        let chits = troglodytes(&placed.site).div_ceil(self.rules.troglodytes_per_chit);
        if chits == 0
            || self.board.plot(placed.hex) != Plot::Site
            || !placed.emerged.is_none_or(rested)
        {
            return Ok(());
        }
        let has_exit = placed.site.entrances.iter().any(|way| way.kind == EntranceKind::Exit);
        let way = if has_exit { "a hidden way out" } else { "the entrance" };
        let (id, hex, name, known) =
            (placed.id, placed.hex, placed.site.name.clone(), placed.faction);
        let faction = known.map_or_else(|| self.founder().add_faction(None, true), Ok)?;
        let chits = Chits { infantry: chits.min(self.rules.full), cavalry: 0 };
        let place = self.add_village(hex, VillageKind::Lair, None, faction, chits)?;
        let text = format!(
            "Troglodytes come up through {way} of {name}, camp there at {}, and menace the countryside as {}.",
            self.land.villages[place].name, self.land[faction].name
        );
        let placed = &mut self.land.sites[index];
        (placed.faction, placed.emerged) = (Some(faction), Some(self.land.day));
        let event = Event {
            text,
            ..self.village_event(
                EventKind::Emerged { count: None, left: None, change: Some(chits.total().into()) },
                place,
                "",
            )
        };
        self.record(event.of_site(id));
        Ok(())
    }

    /// A camp at a site's mouth does not outlive the village below.
    fn mourn_troglodytes(&mut self, index: usize) {
        let placed = &self.land.sites[index];
        let Some(place) = self.board.village_at(placed.hex).and_then(|id| self.roster.place_of(id))
        else {
            return;
        };
        if troglodytes(&placed.site) == 0 {
            let deed =
                format!("is abandoned, now that the troglodytes of {} are dead", placed.site.name);
            let lost = i64::from(self.land.villages[place].people().total());
            let event = self.village_event(EventKind::Silenced { change: -lost }, place, deed);
            self.ruin_village(place, event.of_site(placed.id));
        }
    }
}

/// How many troglodytes live in a site's hidden village.
pub(crate) fn troglodytes(site: &Site) -> u32 {
    let rooms = site.rooms.iter().filter(|room| room.kind == RoomKind::Village);
    let monsters = rooms.flat_map(|room| &room.contents).filter(|content| content.is_monster());
    monsters
        .filter(|content| content.creature().is_some_and(|id| id.ends_with("troglodyte")))
        .fold(0, |count, content| count.saturating_add(content.size()))
}
