//! Refuses a loaded region that the rules could not have made, or could not run.

use super::board::{Board, Plot};
use super::{
    FactionId, Group, MAX_DAY, MAX_FACTIONS, MAX_ID, MAX_LINE_HEXES, MAX_SIDE, MAX_SITES,
    MAX_SPACING, Terrain,
};
use crate::base::error::within;
use crate::base::hex::MAX_COORDINATE;
use crate::base::time::DAY;
use crate::base::{ErrorKind, Hex, Result};
use crate::model::Region;
use crate::model::site::check::{check_counters, ensure};

/// Keeps every sum of chits, and of the men that they stand for, within `u32`.
pub(crate) const MAX_CHITS: u64 = 20_000_000;
const MAX_MODIFIER: i32 = 100;
/// Well above the hours into any hex.
const MAX_HOURS: u32 = 1_000;

/// Ids must rise, and stay within what has been given out.
fn check_ids(what: &str, ids: impl Iterator<Item = u32>, last_given: u32) -> Result<()> {
    let mut before = 0;
    for id in ids {
        ensure(before < id && id <= last_given, || format!("the {what} id {id} is out of order"))?;
        before = id;
    }
    Ok(())
}

impl Region {
    /// Actions are held to this too, so that none leaves a region that would not load.
    pub(crate) fn check_counters(&self) -> Result<()> {
        let counters = [
            ("last_group", self.last_group),
            ("last_village", self.last_village),
            ("last_site", self.last_site),
        ];
        check_counters(&counters, MAX_ID)?;
        within("the number of chits", self.chit_count(), 0..=MAX_CHITS)
            .map_err(|error| error.with_kind(ErrorKind::Action))?;
        self.sites.iter().try_for_each(|placed| {
            placed.site.check_counters().map_err(|error| error.at(format!("site {}", placed.id)))
        })
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.check_counters()?;
        self.seed.check()?;
        within("day", self.day, 0..=MAX_DAY)?;
        within("spacing", self.spacing, 1..=MAX_SPACING)?;
        self.check_map()?;
        self.check_factions()?;
        let mut board = Board::bare(self);
        self.check_sites(&mut board)?;
        self.check_villages(&mut board)?;
        check_ids("group", self.groups.iter().map(|group| group.id.0), self.last_group)?;
        for group in &self.groups {
            self.check_group(group, &board)
                .map_err(|error| error.at(format!("group {}", group.id)))?;
        }
        self.check_party().map_err(|error| error.at("party"))?;
        self.check_wars().map_err(|error| error.at("wars"))?;
        self.check_records(&board)
    }

    pub(crate) fn chit_count(&self) -> u64 {
        let villages = self.villages.iter().flat_map(|it| [it.infantry, it.cavalry]);
        let groups = self.groups.iter().flat_map(|it| [it.infantry, it.cavalry]);
        let farmers = self.villages.iter().flat_map(|it| &it.farmers);
        villages
            .chain(groups)
            .chain(farmers.flat_map(|it| [it.infantry, it.cavalry]))
            .map(u64::from)
            .sum()
    }

    fn check_faction(&self, id: FactionId) -> Result<()> {
        ensure(self.faction(id).is_some(), || format!("there is no faction {id}"))
    }

    fn check_day(&self, day: u32) -> Result<()> {
        ensure(day <= self.day, || format!("day {day} has not come yet"))
    }

    fn check_map(&self) -> Result<()> {
        within("width", self.width, 1..=MAX_SIDE)?;
        within("height", self.height, 1..=MAX_SIDE)?;
        within(
            "the last column",
            self.origin.column + self.width as i32 - 1,
            i32::MIN..=MAX_COORDINATE,
        )?;
        within(
            "the last row",
            self.origin.row + self.height as i32 - 1,
            i32::MIN..=MAX_COORDINATE,
        )?;
        let is_row = |row: &String| {
            row.len() == self.width as usize
                && row.bytes().all(|letter| letter == b' ' || Terrain::of_letter(letter).is_some())
        };
        ensure(self.hexes.len() == self.height as usize && self.hexes.iter().all(is_row), || {
            format!("hexes must be {} rows of {} terrain letters", self.height, self.width)
        })?;
        ensure(self.landmarks.is_sorted_by(|one, next| one.hex < next.hex), || {
            "the landmarks are out of order".into()
        })?;
        let line_hexes: usize = self.lines.iter().map(|line| line.hexes.len()).sum();
        within("the hexes of all lines", line_hexes, 0..=MAX_LINE_HEXES)
    }

    fn check_factions(&self) -> Result<()> {
        within("the number of factions", self.factions.len(), 0..=MAX_FACTIONS)?;
        for (id, faction) in (1..).zip(&self.factions) {
            ensure(faction.id.0 == id, || format!("faction {id} has the id {}", faction.id))?;
            self.check_day(faction.fell.unwrap_or(0))?;
        }
        for relation in &self.relations {
            let [one, other] = relation.factions;
            self.check_faction(one).and(self.check_faction(other))?;
            ensure(one < other, || format!("the relation [{one}, {other}] is out of order"))?;
            within("modifier", relation.modifier, -MAX_MODIFIER..=MAX_MODIFIER)?;
            self.check_day(relation.since)?;
        }
        ensure(self.relations.is_sorted_by(|one, next| one.factions < next.factions), || {
            "the relations are out of order".into()
        })
    }

    fn check_sites(&self, board: &mut Board) -> Result<()> {
        within("the number of sites", self.sites.len(), 0..=MAX_SITES)?;
        check_ids("site", self.sites.iter().map(|placed| placed.id), self.last_site)?;
        self.sites.iter().try_for_each(|placed| {
            let mut check = || {
                placed.site.check()?;
                let now = placed.site.seconds;
                within("midnight", placed.midnight, now.saturating_sub(DAY - 1)..=now)?;
                placed.faction.map_or(Ok(()), |id| self.check_faction(id))?;
                self.check_day(placed.emerged.unwrap_or(0))?;
                claim(board, placed.hex, Plot::Site)
            };
            check().map_err(|error| error.at(format!("site {}", placed.id)))
        })
    }

    fn check_villages(&self, board: &mut Board) -> Result<()> {
        check_ids("village", self.villages.iter().map(|village| village.id.0), self.last_village)?;
        self.villages.iter().try_for_each(|village| {
            let mut check = || {
                self.check_faction(village.faction)?;
                self.check_day(village.founded)?;
                // Troglodytes camp on their site.
                if board.plot(village.hex) == Plot::Site {
                    board.set(village.hex, Plot::Free);
                }
                claim(board, village.hex, Plot::Village(village.id))?;
                village.farmland.iter().try_for_each(|&hex| {
                    ensure(hex.distance(village.hex) == 1, || format!("{hex} is too far to farm"))?;
                    claim(board, hex, Plot::Farm(village.id))
                })?;
                let mut empty = village.farmland.clone();
                village.farmers.iter().try_for_each(|it| {
                    let place = empty.iter().position(|&hex| hex == it.hex);
                    ensure(
                        place.map(|place| empty.remove(place)).is_some() && it.chits().total() > 0,
                        || {
                            format!(
                                "its farmers at {} must have chits, and a farm to themselves",
                                it.hex
                            )
                        },
                    )
                })
            };
            check().map_err(|error| error.at(format!("village {}", village.id)))
        })
    }

    fn check_group(&self, group: &Group, board: &Board) -> Result<()> {
        self.check_faction(group.faction)?;
        self.check_day(group.since)?;
        ensure(!group.is_gone(), || "it has no chits".into())?;
        let mut at = group.hex;
        ensure(board.is_land(at), || format!("{at} is not land"))?;
        for &next in group.route.iter().rev() {
            ensure(board.is_land(next) && at.distance(next) == 1, || {
                format!("its route cannot go from {at} to {next}")
            })?;
            at = next;
        }
        Ok(())
    }

    fn check_hex(&self, hex: Hex) -> Result<()> {
        ensure(self.terrain(hex).is_some(), || format!("{hex} is not on the map"))
    }

    fn check_party(&self) -> Result<()> {
        let party = &self.party;
        party.bound_for.into_iter().chain([party.hex]).try_for_each(|hex| self.check_hex(hex))?;
        within("hours", party.hours, 0..=MAX_HOURS)?;
        within("the number of groups met", party.met.len(), 0..=self.groups.len())?;
        ensure(party.seen.is_sorted_by(|one, next| one.hex < next.hex), || {
            "the hexes seen are out of order".into()
        })?;
        party.seen.iter().try_for_each(|seen| {
            self.check_hex(seen.hex).and(self.check_day(seen.day))?;
            let holder = seen.village.as_ref().map(|village| village.faction);
            holder.into_iter().chain(seen.farm).try_for_each(|id| self.check_faction(id))
        })
    }

    fn check_wars(&self) -> Result<()> {
        self.wars.iter().try_for_each(|war| {
            self.check_day(war.began).and(self.check_day(war.ended.unwrap_or(0)))?;
            ensure(war.ended.is_none_or(|day| day >= war.began), || {
                "one ends before it begins".into()
            })?;
            let fought = war.worst.iter().flat_map(|battle| battle.factions);
            war.factions.into_iter().chain(fought).try_for_each(|id| self.check_faction(id))
        })
    }

    fn check_records(&self, board: &Board) -> Result<()> {
        for ruin in &self.ruins {
            ensure(board.is_land(ruin.hex), || format!("the ruin at {} is not on land", ruin.hex))?;
        }
        for battle in &self.battles {
            self.check_day(battle.day)?;
            battle.factions.iter().try_for_each(|&id| self.check_faction(id))?;
        }
        for row in &self.months {
            self.check_day(row.day).and(self.check_faction(row.faction))?;
        }
        self.chronicle.iter().try_for_each(|entry| self.check_day(entry.day.unwrap_or(0)))
    }
}

fn claim(board: &mut Board, hex: Hex, plot: Plot) -> Result<()> {
    ensure(board.plot(hex) == Plot::Free, || format!("{hex} is not free land"))?;
    board.set(hex, plot);
    Ok(())
}
