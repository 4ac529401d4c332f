//! What the game master needs to know on the party's return.

use super::few;
use super::visits::Absence;
use crate::base::english;
use crate::base::time::day_of;
use crate::model::site::{Content, GroupId, Origin, RoomId};
use crate::model::{EventKind, Site};
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// The most lines, the first and the last included.
const MAX_LINES: usize = 12;
/// The most things that one line lists.
pub(super) const MAX_LISTED: usize = 4;

/// What changed while the party was last away, and why. It is for the game master.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Briefing {
    /// All of it, in at most twelve lines.
    pub text: String,
    /// The days that the party was away. It is absent if it has not been.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub days: Option<u32>,
    /// The changes, the most important first.
    pub news: Vec<News>,
    /// How many lesser pieces of news were left out.
    pub omitted: u32,
}

/// One line of a briefing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct News {
    /// What sort of change it tells of.
    pub kind: NewsKind,
    /// The change and its cause.
    pub text: String,
    /// The rooms that it concerns.
    pub rooms: Vec<RoomId>,
}

named_enum! {
    /// What a line of a briefing tells of, from the most important.
    pub enum NewsKind {
        /// Something rose from a fallen character.
        Fallen = "fallen",
        /// Outsiders came to stay.
        Newcomers = "newcomers",
        /// A group ended.
        Ending = "ending",
        /// A group barred or trapped the party's way.
        Defence = "defence",
        /// A group took a new leader.
        Leader = "leader",
        /// A group took the rooms of one that has ended.
        Annexation = "annexation",
        /// A group got what it wanted.
        Pursuit = "pursuit",
        /// Corpses bred, a brood grew, or a curse raised the dead.
        Brood = "brood",
        /// A group raided another.
        Raid = "raid",
        /// A group wants something new.
        Want = "want",
        /// Survivors moved into empty rooms.
        Spread = "spread",
        /// Survivors gained recruits.
        Recruits = "recruits",
        /// Newcomers gathered treasure.
        Hoard = "hoard",
        /// Vermin or wild animals came.
        Vermin = "vermin",
        /// Corpses are about to breed.
        Stirring = "stirring",
        /// Fruit fell.
        Fruit = "fruit",
    }
}

/// Gathers the lines of one briefing.
pub(super) struct Desk<'s> {
    pub site: &'s Site,
    pub absence: Absence<'s>,
    /// The deepest level that the party can soon be on.
    reach: u32,
    /// The groups whose wants need no more telling.
    pub wants_told: BTreeSet<GroupId>,
    news: Vec<News>,
}

impl Site {
    /// What changed while the party was last away. What has since been undone is left out.
    pub fn briefing(&self) -> Briefing {
        let Some(absence) = self.last_absence() else {
            let text = "The party has not been away, so nothing has changed.".into();
            return Briefing { text, days: None, news: Vec::new(), omitted: 0 };
        };
        let (days, day) = (absence.days, day_of(*absence.times.end()));
        let entered = self.rooms.iter().filter(|room| room.entered).map(|room| room.level).max();
        let reach = entered.map_or(self.levels.first().map_or(0, |level| level.id), |it| it + 1);
        let mut desk =
            Desk { site: self, absence, reach, wants_told: BTreeSet::new(), news: Vec::new() };
        desk.arrivals();
        desk.acts();
        desk.gains();
        desk.omens();

        let mut news = std::mem::take(&mut desk.news);
        let nearest = |news: &News| news.rooms.iter().map(|&room| desk.remoteness(room)).min();
        news.sort_by_key(|news| (nearest(news) > Some(1), news.kind, nearest(news)));
        let kept = if news.len() < MAX_LINES { news.len() } else { MAX_LINES - 2 };
        let omitted = news.split_off(kept).len() as u32;
        let away = english::counted(days, "day");
        let mut lines = vec![match news.is_empty() {
            true => format!("Day {day}, after {away} away: nothing has changed."),
            false => format!("Day {day}, after {away} away:"),
        }];
        lines.extend(news.iter().map(|news| news.text.clone()));
        lines.extend((omitted > 0).then(|| {
            let count = english::capitalised(&english::number(omitted));
            format!("{count} lesser or deeper changes are left out; the key marks their rooms.")
        }));
        Briefing { text: lines.join("\n"), days: Some(days), news, omitted }
    }
}

impl Desk<'_> {
    /// 0 for a room that the party knows, 1 for one that it may soon find, and then more for each level.
    fn remoteness(&self, room: RoomId) -> u32 {
        let room = &self.site[room];
        if room.entered { 0 } else { 1 + room.level.saturating_sub(self.reach) }
    }

    /// Whether an entry came to its room during this absence.
    pub fn has_come(&self, entry: &Content) -> bool {
        entry.since().is_some_and(|came| self.absence.times.contains(&came))
    }

    pub fn tell(&mut self, kind: NewsKind, rooms: impl IntoIterator<Item = RoomId>, text: &str) {
        let rooms = Vec::from_iter(BTreeSet::from_iter(rooms));
        self.news.push(News { kind, text: english::capitalised(text), rooms });
    }

    /// One line for changes of one kind, each with its rooms and its words. The nearest are named.
    pub fn tell_all(&mut self, kind: NewsKind, lead: &str, mut parts: Vec<(Vec<RoomId>, String)>) {
        if parts.is_empty() {
            return;
        }
        parts.sort_by_key(|(rooms, _)| {
            (rooms.iter().map(|&room| self.remoteness(room)).min(), Reverse(rooms.len()))
        });
        let (rooms, mut words): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
        if words.len() > MAX_LISTED {
            words.truncate(MAX_LISTED);
            let others = BTreeSet::from_iter(rooms[MAX_LISTED..].iter().flatten().copied());
            words.push(format!("more in {}", self.rooms(&Vec::from_iter(others))));
        }
        self.tell(kind, rooms.concat(), &format!("{lead}: {}.", words.join("; ")));
    }

    /// "room 3" or "rooms 3, 5 and 8".
    pub fn rooms(&self, rooms: &[RoomId]) -> String {
        let labels = rooms.iter().map(|&room| self.site[room].label.clone());
        let noun = if rooms.len() == 1 { "room" } else { "rooms" };
        format!("{noun} {}", few(labels.collect(), MAX_LISTED))
    }

    /// Recruits, the growth of broods, and hoards.
    fn gains(&mut self) {
        let (site, mut hoards) = (self.site, Vec::new());
        let (mut recruits, mut young) = (BTreeMap::new(), BTreeMap::new());
        let tag = |entry: &Content| entry.monsters()?.brood;
        let has_risen = |entry: &Content| entry.origin == Some(Origin::Spawned);
        let risen = site.contents().filter(|(_, entry)| has_risen(entry));
        let broods = BTreeSet::from_iter(risen.filter_map(|(_, entry)| tag(entry)));
        // Their own line gives their present number.
        let is_new = |entry: &Content| {
            (has_risen(entry) || entry.origin == Some(Origin::Immigrant)) && self.has_come(entry)
        };
        for event in self.absence.events {
            let Some((room, entry)) =
                event.content.and_then(|id| site.room_of(id).zip(site.content(id)))
            else {
                continue;
            };
            match &event.kind {
                EventKind::Recruited { creature, count }
                    if entry.is_monster() && !is_new(entry) =>
                {
                    let is_brood =
                        has_risen(entry) || tag(entry).is_some_and(|tag| broods.contains(&tag));
                    let gains = if is_brood { &mut young } else { &mut recruits };
                    let (all, rooms) = gains.entry(creature).or_insert((0_u32, BTreeSet::new()));
                    *all = all.saturating_add(*count);
                    rooms.insert(room);
                }
                EventKind::Hoard { .. } => {
                    let worth = entry.value_cp().map(|worth| site.currency().price(worth));
                    let what = worth.unwrap_or_else(|| site.summary(entry));
                    hoards.push((vec![room], format!("{what} in {}", self.rooms(&[room]))));
                }
                _ => {}
            }
        }
        for (kind, lead, gains) in [
            (NewsKind::Brood, "What rose from the dead has multiplied", young),
            (NewsKind::Recruits, "Survivors have been joined by more of their kind", recruits),
        ] {
            let parts = gains.into_iter().filter_map(|(creature, (count, rooms))| {
                let (who, rooms) =
                    (site.creatures.get(creature)?.group(count), Vec::from_iter(rooms));
                let words = format!("{who} in {}", self.rooms(&rooms));
                Some((rooms, words))
            });
            self.tell_all(kind, lead, parts.collect());
        }
        self.tell_all(NewsKind::Hoard, "A season of plunder has made newcomers rich", hoards);
    }

    /// What is under way, and what time has spoilt.
    fn omens(&mut self) {
        let site = self.site;
        let soonest = site.rooms.iter().filter_map(|room| {
            let risings =
                room.contents.iter().filter(|it| it.since() <= Some(*self.absence.times.start()));
            let at = risings.filter_map(|it| Some(it.rising()?.at)).min()?;
            let when = crate::base::time::moment(at);
            Some((vec![room.id], format!("in room {}, on {when}", room.label)))
        });
        self.tell_all(
            NewsKind::Stirring,
            "The unburied dead are about to breed",
            soonest.collect(),
        );

        for crop in &site.workings {
            let fell = self.absence.events.iter().filter_map(|event| match event.kind {
                EventKind::FruitFell { count, left }
                    if event.room == Some(crop.room) && event.part.as_ref() == Some(&crop.name) =>
                {
                    Some((count, left))
                }
                _ => None,
            });
            let Some((count, left)) = fell.reduce(|sum, day| (sum.0.saturating_add(day.0), day.1))
            else {
                continue;
            };
            let rest = if left == 0 {
                "its last".into()
            } else {
                format!("and kept {}", english::number(left))
            };
            let (place, fruit) = (self.rooms(&[crop.room]), crop.items(count));
            let text = format!("the {} in {place} has dropped {fruit}, {rest}.", crop.name);
            self.tell(NewsKind::Fruit, [crop.room], &text);
        }
    }
}
