//! The things that get talked of, each as it was and as it may be garbled.

use crate::base::english::number;
use crate::base::rng::Key;
use crate::base::{Hex, Result};
use crate::model::region::{Battle, Cause, FactionId, PlacedSite, War};
use crate::model::{Event, EventKind, Region};
use crate::stock::land::rules::rules;
use crate::stock::land::words::way_to;
use std::cmp::Reverse;

/// A place talks of no more than this many events, foundings among them, and sites.
const MAX_NEWS: usize = 6;
const MAX_FOUNDINGS: usize = 2;
const MAX_SITES: usize = 3;

/// Both tellings are clauses that follow "they say that".
pub(super) struct Tale {
    pub hex: Hex,
    pub day: u32,
    pub site: Option<u32>,
    /// The stream for this tale at the place that hears it.
    pub key: Key,
    pub truth: String,
    pub lie: Option<String>,
}

/// A place that hears things.
struct Ear<'l> {
    land: &'l Region,
    at: Hex,
}

pub(super) fn heard_at(land: &Region, at: Hex) -> Result<Vec<Tale>> {
    let ear = Ear { land, at };
    let is_founding = |event: &&Event| matches!(event.kind, EventKind::Founded { .. });
    let (foundings, others): (Vec<_>, Vec<_>) = land.chronicle.iter().rev().partition(is_founding);
    let mut tales: Vec<Tale> =
        others.into_iter().filter_map(|it| ear.of_event(it)).take(MAX_NEWS).collect();
    tales.extend(foundings.into_iter().filter_map(|it| ear.of_event(it)).take(MAX_FOUNDINGS));
    tales.extend(land.wars.iter().flat_map(|war| [ear.of_war(war), ear.of_peace(war)]).flatten());
    let battles = land.battles.iter().filter(|it| ear.has_heard(it.hex, it.day));
    tales.extend(battles.max_by_key(|it| it.slain).and_then(|it| ear.of_battle(it)));
    // What is near stays in people's minds for longer.
    tales.sort_by_key(|tale| land.day - tale.day + 5 * at.distance(tale.hex));
    tales.truncate(MAX_NEWS);
    tales.sort_by_key(|tale| Reverse(tale.day));

    let mut sites: Vec<&PlacedSite> = land.sites.iter().collect();
    sites.retain(|placed| at.distance(placed.hex) <= rules().talk.sites_known_within);
    sites.sort_by_key(|placed| at.distance(placed.hex));
    for placed in sites.into_iter().take(MAX_SITES) {
        tales.extend(ear.of_site(placed)?);
    }
    Ok(tales)
}

impl Ear<'_> {
    fn has_heard(&self, hex: Hex, day: u32) -> bool {
        let (talk, distance) = (&rules().talk, self.at.distance(hex));
        let arrived = day + distance * talk.days_a_hex;
        distance <= talk.news_within && (arrived..arrived + talk.days_told).contains(&self.land.day)
    }

    fn key(&self, subject: &str, hex: Hex, day: u32) -> Key {
        self.land
            .words_key("rumour", self.at)
            .child(subject)
            .index(hex.column as u32)
            .index(hex.row as u32)
            .index(day)
    }

    /// A tale of some day, if word of it has come. `tell` gives the truth and the lie.
    fn news(
        &self,
        (subject, hex, day): (&str, Hex, u32),
        tell: impl FnOnce(Key) -> Option<(String, Option<String>)>,
    ) -> Option<Tale> {
        let key = self.has_heard(hex, day).then(|| self.key(subject, hex, day))?;
        let (truth, lie) = tell(key)?;
        let when = match self.land.day - day {
            0 => "today".into(),
            1 => "yesterday".into(),
            days @ ..14 => format!("{} days ago", number(days)),
            days @ ..60 => format!("{} weeks ago", number(days / 7)),
            days => format!("{} months ago", number(days / 30)),
        };
        let dated = |clause: String| format!("{when} {clause}");
        Some(Tale { hex, day, site: None, key, truth: dated(truth), lie: lie.map(dated) })
    }

    fn name(&self, id: FactionId) -> Option<&str> {
        Some(&self.land.faction(id)?.name)
    }

    /// A faction that had no part in something, to be given the blame or the credit.
    fn scapegoat(&self, key: Key, actors: &[FactionId]) -> Option<&str> {
        let all = &self.land.factions;
        let first = key.child("scapegoat").rng().index(all.len().max(1));
        let mut others = all.iter().cycle().skip(first).take(all.len());
        Some(&others.find(|it| it.fell.is_none() && !it.menace && !actors.contains(&it.id))?.name)
    }

    fn of_event(&self, event: &Event) -> Option<Tale> {
        let (hex, day) = (event.hex?, event.day?);
        let place = |name: &str| match hex == self.at {
            true => name.to_string(),
            false => format!("{name} ({})", way_to(self.at, hex)),
        };
        let site = event.site.and_then(|id| self.land.sites.iter().find(|it| it.id == id));
        let tale = self.news((event.kind.name(), hex, day), |key| {
            Some(match &event.kind {
                EventKind::Founded { name } => {
                    let tell = |side| format!("settlers of {side} founded {}", place(name));
                    (
                        tell(self.name(event.faction?)?),
                        self.scapegoat(key, &[event.faction?]).map(tell),
                    )
                }
                EventKind::Seceded { name } => (
                    format!(
                        "the founders of {} broke away as {}",
                        place(name),
                        self.name(event.faction?)?
                    ),
                    Some(format!("the founders of {} were hanged as traitors", place(name))),
                ),
                EventKind::Razed { by, name: Some(name) } => {
                    let tell = |side| format!("{side} burnt {} to the ground", place(name));
                    let blamed = self.scapegoat(key, &[*by, event.faction?]).unwrap_or("a dragon");
                    (tell(self.name(*by)?), Some(tell(blamed)))
                }
                EventKind::Collapsed { name: Some(name) } => (
                    format!("the last people gave up {} and left", place(name)),
                    Some(format!(
                        "everyone in {} vanished in one night, with supper on the table",
                        place(name)
                    )),
                ),
                EventKind::Alliance { factions } => {
                    let pair =
                        format!("{} and {}", self.name(factions[0])?, self.name(factions[1])?);
                    (
                        format!("{pair} swore an alliance"),
                        Some(format!("{pair} swore to destroy each other")),
                    )
                }
                EventKind::Emerged { .. } => {
                    let tell = |who| {
                        format!(
                            "{who} came up out of {} and made camp",
                            place(&site?.site.name_in_prose())
                        )
                        .into()
                    };
                    (tell("troglodytes")?, tell("an army of the dead"))
                }
                EventKind::Silenced { .. } => {
                    let site = place(&site?.site.name_in_prose());
                    (
                        format!("the troglodytes' camp at {site} was abandoned"),
                        Some(format!("the troglodytes of {site} marched off to war")),
                    )
                }
                EventKind::Occupied { .. } => {
                    let (side, site) =
                        (self.name(event.faction?)?, place(&site?.site.name_in_prose()));
                    (
                        format!("men of {side} moved into {site}"),
                        Some(format!("men of {side} carried everything of worth out of {site}")),
                    )
                }
                _ => return None,
            })
        })?;
        Some(Tale { site: event.site, ..tale })
    }

    fn of_war(&self, war: &War) -> Option<Tale> {
        let spark = war.spark.as_ref()?;
        self.news(("war", spark.hex, war.began), |key| {
            let [one, other] = war.factions.map(|id| &self.land[id].name);
            let village = &spark.village;
            let cause = match war.cause {
                Cause::Hunting => format!("over the hunting round {village}"),
                Cause::Border => format!("over the border at {village}"),
                Cause::Land => format!("over the land round {village}"),
                Cause::Spying => format!("over spies that {village} caught"),
                Cause::Menace | Cause::Untold => {
                    format!("after an attack on the people of {village}")
                }
            };
            let lie = match self.scapegoat(key, &war.factions).filter(|_| key.rng().chance(1, 2)) {
                Some(third) => format!("{third} went to war with {other} {cause}"),
                None => {
                    format!("{one} went to war with {other} over a bride stolen from {village}")
                }
            };
            Some((format!("{one} went to war with {other} {cause}"), Some(lie)))
        })
    }

    fn of_peace(&self, war: &War) -> Option<Tale> {
        self.news(("peace", war.spark.as_ref()?.hex, war.ended?), |_| {
            let (name, [one, other]) =
                (self.land.war_name(war), war.factions.map(|id| &self.land[id]));
            let fallen = [one, other].into_iter().find(|it| it.fell == war.ended);
            let peace = format!("{} and {} put an end to {name}", one.name, other.name);
            let rout = |loser: &str| format!("{name} ended with the last of {loser}");
            Some(match fallen {
                Some(loser) => (rout(&loser.name), Some(peace)),
                None => (peace, Some(rout(&other.name))),
            })
        })
    }

    fn of_battle(&self, battle: &Battle) -> Option<Tale> {
        self.news(("battle", battle.hex, battle.day), |_| {
            let [one, other] = battle.factions.map(|id| &self.land[id]);
            let place = self.land.whereabouts(battle.hex);
            let fight = format!("{} and {} fought {place}", one.name, other.name);
            let dead = battle.slain.saturating_mul(rules().men_per_chit);
            let toll = if one.menace || other.menace {
                String::new()
            } else {
                format!(", and left {} dead", number(dead))
            };
            Some((
                format!("{fight}{toll}"),
                Some(format!("{fight}, and left a thousand dead and a pay chest unclaimed")),
            ))
        })
    }

    fn of_site(&self, placed: &PlacedSite) -> Result<Vec<Tale>> {
        let (land, hex, site) = (self.land, placed.hex, &placed.site);
        let place = format!("{} ({})", site.name_in_prose(), way_to(self.at, hex));
        let mut tales = Vec::new();
        let mut add = |table: &str, truth: String, tell: &dyn Fn(&str) -> String| -> Result<()> {
            let key = self.key(table, hex, 0);
            let (truth, lie) = (tell(&truth), Some(tell(&land.roll_phrase(table, key)?)));
            tales.push(Tale { hex, day: 0, site: Some(placed.id), key, truth, lie });
            Ok(())
        };
        if let Some(master) = site.master() {
            add("region.false.master", master, &|who| format!("{place} is home to {who}"))?;
        }
        if let Some(prize) = site.prize() {
            add("region.false.prize", prize, &|what| {
                format!("whoever dares {place} will find {what}")
            })?;
        }
        if let Some((scheme, goal)) = site.scheme().zip(site.goal.as_ref()) {
            let key = self.key("scheme", hex, 0);
            let lie = land.roll_phrase("region.false.scheme", key)?;
            let truth = format!("in {place}, {}", scheme.trim_end_matches('.'));
            let lie = Some(format!("in {place}, {} {lie}", goal.leader_name));
            tales.push(Tale { hex, day: 0, site: Some(placed.id), key, truth, lie });
        }
        let mut newcomers = land.newcomers(placed).into_iter();
        if let Some(it) = newcomers.find(|it| self.has_heard(hex, it.day)) {
            let others =
                land.roll_phrase("region.false.newcomers", self.key("newcomers", hex, it.day))?;
            let tell = |who: &str| format!("{who} were first seen in {place}");
            let tale = self
                .news(("newcomers", hex, it.day), |_| Some((tell(&it.name), Some(tell(&others)))));
            tales.extend(tale.map(|tale| Tale { site: Some(placed.id), ..tale }));
        }
        Ok(tales)
    }
}
