//! Restocking: what has moved in by the time that the party returns.

mod acts;
mod areas;
mod enlist;
mod hoard;
mod newcomers;
mod survivors;
mod take_over;
#[cfg(test)]
mod tests;

use super::Turn;
use crate::base::rng::{Key, Rng};
use crate::base::time::{DAY, SEASON, moment};
use crate::base::{Result, Roll, english};
use crate::model::Event;
use crate::model::EventKind;
use crate::model::site::{Content, Origin, RestockClass, RoomId};
use crate::stock::spawn::brood::Pool;
use crate::tables::{Odds, Tables};
use areas::{Area, Neighbours};
use serde::{Deserialize, Serialize};

/// The days away that earn a roll.
const MONTH: u32 = 30;
/// The most rolls for one return. Those of the last century are made.
const MAX_ROLLS: u32 = 1_200;

/// Return to the site after some days away, and learn what has changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Restock {
    /// The days from now until the return.
    #[serde(default = "super::one")]
    pub days: u32,
    /// The restocking rule from now on, in place of the one that the site's size implies.
    pub restock_as: Option<RestockClass>,
}

impl Restock {
    /// A return after some days.
    pub fn new(days: u32) -> Self {
        Self { days, restock_as: None }
    }
}

impl Turn<'_> {
    /// A return to a site in a countryside that can spare so many `men`.
    pub(crate) fn restock(
        &mut self,
        restock: &Restock,
        mut men: Option<u32>,
    ) -> Result<Vec<Event>> {
        self.settings_mut().restock_as = restock.restock_as.or(self.settings.restock_as);
        self.fade_marks();
        let marked: Vec<RoomId> =
            self.rooms.iter().filter(|room| room.changed).map(|room| room.id).collect();
        marked.into_iter().for_each(|room| self[room].changed = false);
        self.set_party(None);
        let end = self.seconds + i64::from(restock.days) * DAY;
        self.check_clock(end)?;
        let (months, mut events) = (restock.days / MONTH, Vec::new());
        // The last month's roll is made on the day of the return.
        let first =
            if self.settings.roll_once { months } else { months.saturating_sub(MAX_ROLLS) + 1 };
        let start = self.seconds;
        for month in first..months {
            events.extend(self.pass_time(start + i64::from(month * MONTH) * DAY - self.seconds)?);
            events.extend(self.restock_with(&mut men)?);
        }
        events.extend(self.pass_time(end - self.seconds)?);
        let text = format!(
            "The party returns after {}, on {}.",
            english::counted(restock.days, "day"),
            moment(self.seconds)
        );
        events.push(self.event(
            EventKind::Returned { days: restock.days, restock_as: self.restock_class() },
            text,
        ));
        events.extend(self.rest(restock.days));
        events.extend(self.restock_now(men)?);
        Ok(events)
    }

    /// Makes the rolls of one return, unless today has had them. `men` limits how many men can
    /// come from the country round about.
    pub(crate) fn restock_now(&mut self, mut men: Option<u32>) -> Result<Vec<Event>> {
        self.restock_with(&mut men)
    }

    /// Takes those who come out of `men`.
    fn restock_with(&mut self, men: &mut Option<u32>) -> Result<Vec<Event>> {
        let today = self.seconds / DAY;
        let last_roll = self.ledger_mut().restocked_on.replace(today);
        if last_roll == Some(today) {
            return Ok(vec![self.event(
                EventKind::NoChange,
                "The site has already been rolled for today, so nothing has moved in.",
            )]);
        }
        let tables = &self.tables();
        let mut visit = Visit::new(self, tables, *men);
        visit.gather_hoards()?;
        if visit.site.has_story() {
            visit.live(last_roll)?;
        } else {
            visit.roll()?;
        }
        *men = visit.men;
        Ok(visit.events)
    }
}

/// One return in progress.
struct Visit<'v, 's> {
    site: &'v mut Turn<'s>,
    tables: &'v Tables,
    pool: Pool<'v>,
    neighbours: Neighbours,
    key: Key,
    /// The hit dice that can still come.
    headroom: u32,
    /// Those of them that can be vermin and wildlife, who must leave space for a take-over.
    small_fry: u32,
    men: Option<u32>,
    /// The first id given on this visit. Those who have just come neither recruit nor move on.
    first_new: u32,
    events: Vec<Event>,
}

/// Who fills an empty room.
#[derive(Clone, Copy)]
enum Filler<'a> {
    /// The survivors in an area, or vermin if they have nobody to spare.
    Survivors(&'a Area),
    Vermin,
}

/// A restocking roll.
struct Check {
    passed: bool,
    roll: Roll,
}

impl std::fmt::Display for Check {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "(rolled {})", self.roll.result)
    }
}

impl<'v, 's> Visit<'v, 's> {
    fn new(site: &'v mut Turn<'s>, tables: &'v Tables, men: Option<u32>) -> Self {
        let cap = site.restocking_cap();
        let spare = |most: u64, taken: u64| most.saturating_sub(taken).min(u32::MAX.into()) as u32;
        let squatters = site.contents().filter(|(_, it)| it.is_monster() && !it.is_survivor());
        let squatting = squatters.map(|(_, it)| u64::from(site.hit_dice_of(it))).sum();
        Self {
            tables,
            pool: Pool::new(tables, false),
            neighbours: Neighbours::of(site),
            key: site.play_key().child("restock").index((site.seconds / DAY) as u64),
            headroom: spare(cap, site.totals().hit_dice).saturating_sub(site.pending_hit_dice()),
            small_fry: spare(cap / 2, squatting),
            men,
            first_new: site.last_content + 1,
            events: Vec::new(),
            site,
        }
    }

    /// Rolls for a dungeon that has groups. They act first, being nearer than any outsider.
    fn live(&mut self, last_roll: Option<i64>) -> Result<()> {
        let groups_act = self.site.settings.groups_act != Some(false);
        if groups_act {
            self.events.extend(self.site.retell_whole_story());
            self.let_groups_act(last_roll)?;
        }
        self.roll()?;
        self.events.extend(self.site.retell_whole_story());
        self.sweep_out_traces();
        let is_renewed = groups_act && self.renew_wants()?;
        if self.enlist()? || is_renewed {
            self.events.extend(self.site.retell_whole_story());
        }
        Ok(())
    }

    fn roll(&mut self) -> Result<()> {
        let whole = Area::whole(self.site);
        match self.site.restock_class() {
            RestockClass::Quick => self.quick(&whole),
            RestockClass::SmallLair => self.lair(&whole),
            RestockClass::Tomb if !self.has_breeding_undead() => {
                areas::cleared(self.site, &self.neighbours)
                    .iter()
                    .try_for_each(|area| self.lair(area))
            }
            RestockClass::SmallDungeon | RestockClass::Tomb | RestockClass::CursedTomb => {
                self.small_dungeon(&whole)
            }
            RestockClass::LargeDungeon => self.large_dungeon(),
            RestockClass::Megadungeon => self.megadungeon(),
        }
    }

    fn lair(&mut self, area: &Area) -> Result<()> {
        if self.take_over_if_abandoned(area, SEASON)? {
            return Ok(());
        }
        let (empty, mut rng) =
            (self.empty_rooms(area), self.key.child("wildlife").index(area.rooms[0].0).rng());
        if empty.is_empty() {
            return Ok(());
        }
        let check = self.check("wildlife", &mut rng);
        if check.passed {
            return self.wildlife(*rng.pick(&empty), check, &mut rng);
        }
        self.report_failure(None, format!("No wildlife has found {} {check}.", area.name), check);
        Ok(())
    }

    fn small_dungeon(&mut self, whole: &Area) -> Result<()> {
        if self.take_over_if_abandoned(whole, SEASON)? {
            return Ok(());
        }
        if self.gate()? { self.refill(whole, Filler::Survivors(whole)) } else { Ok(()) }
    }

    fn large_dungeon(&mut self) -> Result<()> {
        let levels = areas::levels(self.site);
        let alive: Vec<bool> = levels.iter().map(|level| level.has_survivors(self.site)).collect();
        let mut fillers = Vec::with_capacity(levels.len());
        for (index, level) in levels.iter().enumerate() {
            let from_above = self.key.child("direction").index(index as u64).rng().chance(1, 2);
            let neighbour = if from_above { index.wrapping_sub(1) } else { index + 1 };
            let source =
                [index, neighbour].into_iter().find(|&source| alive.get(source) == Some(&true));
            fillers.push(match source {
                Some(source) => Some(Filler::Survivors(&levels[source])),
                None => {
                    (!self.take_over_if_abandoned(level, 2 * SEASON)?).then_some(Filler::Vermin)
                }
            });
        }
        self.refill_each(&levels, fillers)
    }

    fn megadungeon(&mut self) -> Result<()> {
        let (regions, adjacent) = areas::regions(self.site, &self.neighbours);
        let taken: Vec<bool> =
            regions.iter().map(|region| self.take_over_region(region)).collect::<Result<_>>()?;
        let alive: Vec<bool> =
            regions.iter().map(|region| region.has_survivors(self.site)).collect();
        let filler = |index: usize| {
            let sources: Vec<usize> = if alive[index] {
                vec![index]
            } else {
                adjacent[index].iter().copied().filter(|&other| alive[other]).collect()
            };
            let source = sources.get(
                self.key.child("source").index(index as u64).rng().index(sources.len().max(1)),
            );
            (!taken[index]).then(|| {
                source.map_or(Filler::Vermin, |&source| Filler::Survivors(&regions[source]))
            })
        };
        let fillers = (0..regions.len()).map(filler).collect();
        self.refill_each(&regions, fillers)
    }

    /// The roll for the whole dungeon. When it passes, the survivors recruit.
    fn gate(&mut self) -> Result<bool> {
        let check = self.check("whole site", &mut self.key.child("gate").rng());
        let (kind, text) = match check.passed {
            true => (EventKind::Stirring, format!("The site has been stirring {check}.")),
            false => (
                EventKind::Quiet,
                format!(
                    "The site has lain quiet: no recruits, and no empty room refilled {check}."
                ),
            ),
        };
        self.events.push(self.site.event(kind, text).rolled([check.roll]));
        if check.passed {
            self.recruit();
        }
        Ok(check.passed)
    }

    /// Refills each area that has a filler, if the whole dungeon's roll passes.
    fn refill_each(&mut self, areas: &[Area], fillers: Vec<Option<Filler<'_>>>) -> Result<()> {
        if !self.gate()? {
            return Ok(());
        }
        areas.iter().zip(fillers).try_for_each(|(area, filler)| {
            filler.map_or(Ok(()), |filler| self.refill(area, filler))
        })
    }

    fn refill(&mut self, area: &Area, mut filler: Filler<'_>) -> Result<()> {
        for room in self.empty_rooms(area) {
            let Some((check, mut rng)) = self.check_room(room) else { continue };
            if let Filler::Survivors(source) = filler {
                if self.spread(source, room, &check, &mut rng)? {
                    continue;
                }
                filler = Filler::Vermin;
            }
            match self.site.restock_class() {
                RestockClass::CursedTomb => self.curse(room, check, &mut rng)?,
                _ => self.vermin(room, check, &mut rng)?,
            }
        }
        Ok(())
    }

    fn empty_rooms(&self, area: &Area) -> Vec<RoomId> {
        area.rooms.iter().copied().filter(|&room| !self.site.is_occupied(room)).collect()
    }

    /// An empty room's own roll, with its stream if it passes.
    fn check_room(&mut self, room: RoomId) -> Option<(Check, Rng)> {
        let mut rng = self.key.child("room").index(room.0).rng();
        let check = self.check("empty room", &mut rng);
        if check.passed {
            return Some((check, rng));
        }
        self.report_failure(Some(room), format!("still empty {check}"), check);
        None
    }

    /// High rolls pass: 5 and 6 with the usual odds.
    fn check(&self, purpose: &str, rng: &mut Rng) -> Check {
        let face = rng.die(6);
        Check {
            passed: face + self.tables.odds(Odds::Restock) > 6,
            roll: Roll::new(purpose, "1d6", face),
        }
    }

    fn report_failure(&mut self, room: Option<RoomId>, text: String, check: Check) {
        let event = match room {
            Some(room) => self.site.room_event(EventKind::NoChange, room, text),
            None => self.site.event(EventKind::NoChange, text),
        };
        self.events.push(event.rolled([check.roll]));
    }

    fn has_breeding_undead(&self) -> bool {
        self.site.contents().any(|(_, content)| {
            content.is_survivor()
                && self.site.kind_of(content).is_some_and(|creature| creature.breeds)
        })
    }

    /// Whether a group recruits and spreads. In a plain tomb, of the undead only those that breed do.
    fn takes_part(&self, group: &Content) -> bool {
        let is_tomb = self.site.restock_class() == RestockClass::Tomb;
        let month_ago = self.site.seconds - i64::from(MONTH) * DAY;
        let is_newborn = group.origin == Some(Origin::Spawned) && group.since() > Some(month_ago);
        group.is_survivor()
            && !is_newborn
            && group.id.0 < self.first_new
            && self
                .site
                .kind_of(group)
                .is_some_and(|creature| !is_tomb || creature.breeds || !creature.undead)
    }
}
