//! The lines of a briefing on who has come. They are read from the rooms, so that they leave out
//! whoever came and went.

use super::briefing::{Desk, MAX_LISTED, NewsKind};
use super::few;
use crate::base::english;
use crate::kinds::Order;
use crate::model::EventKind;
use crate::model::site::{Content, ContentId, Origin, RoomId};
use std::collections::{BTreeMap, BTreeSet};

/// Entries that came together, with their rooms.
type Company<'s> = Vec<(RoomId, &'s Content)>;

fn rooms_of(company: &Company<'_>) -> Vec<RoomId> {
    BTreeSet::from_iter(company.iter().map(|&(room, _)| room)).into_iter().collect()
}

fn has(company: &Company<'_>) -> &'static str {
    if matches!(company[..], [(_, only)] if only.size() == 1) { "has" } else { "have" }
}

impl<'s> Desk<'s> {
    /// Those who came and are `wanted`, gathered by what `tag` gives.
    fn companies<K: Ord>(
        &self,
        wanted: impl Fn(&Content) -> bool,
        tag: impl Fn(RoomId, &'s Content) -> K,
    ) -> Vec<Company<'s>> {
        let mut companies: BTreeMap<K, Company<'s>> = BTreeMap::new();
        for (room, entry) in self.site.contents().filter(|(_, it)| it.is_monster() && wanted(it)) {
            if self.has_come(entry) {
                companies.entry(tag(room.id, entry)).or_default().push((room.id, entry));
            }
        }
        companies.into_values().collect()
    }

    /// "six goblins and an ogre", from each kind and its number.
    fn numbers<'k>(&self, parts: impl Iterator<Item = (&'k str, u32)>) -> String {
        let mut kinds: BTreeMap<&str, u32> = BTreeMap::new();
        for (id, count) in parts {
            let all = kinds.entry(id).or_default();
            *all = all.saturating_add(count);
        }
        let words = kinds
            .iter()
            .filter_map(|(&id, &count)| Some(self.site.creatures.get(id)?.group(count)));
        few(words.collect(), MAX_LISTED)
    }

    fn who(&self, company: &Company<'_>) -> String {
        self.numbers(company.iter().filter_map(|(_, it)| Some((it.creature()?, it.size()))))
    }

    fn listed(&self, companies: &[Company<'_>]) -> Vec<(Vec<RoomId>, String)> {
        let part = |company: &Company<'_>| {
            let rooms = rooms_of(company);
            let words = format!("{} in {}", self.who(company), self.rooms(&rooms));
            (rooms, words)
        };
        companies.iter().map(part).collect()
    }

    pub fn arrivals(&mut self) {
        let from = |origin: Origin| move |entry: &Content| entry.origin == Some(origin);
        let brood = |entry: &Content| entry.monsters().and_then(|it| it.brood);
        let sires = |entry: &'s Content| entry.monsters().map_or(&[][..], |it| &it.risen_from);
        let by_kind = |_, entry: &'s Content| entry.creature();

        let spread = self.companies(from(Origin::Moved), by_kind);
        for mut band in self.companies(from(Origin::Immigrant), |room, it| brood(it).ok_or(room)) {
            let tag = brood(band[0].1);
            band.extend(
                spread.iter().flatten().filter(|(_, it)| tag.is_some() && brood(it) == tag),
            );
            self.newcomers(&band);
        }
        let risen = self
            .companies(from(Origin::Spawned), |room, it| (room, sires(it), brood(it).is_some()));
        let (bred, cursed): (Vec<_>, Vec<_>) =
            risen.into_iter().partition(|it| brood(it[0].1).is_some());
        let (fallen, bred): (Vec<_>, Vec<_>) =
            bred.into_iter().partition(|it| !sires(it[0].1).is_empty());
        for company in &fallen {
            self.risen(company, &english::list(sires(company[0].1)));
        }
        let vermin = self.companies(|it| !it.is_survivor(), by_kind);
        for (kind, lead, companies) in [
            (NewsKind::Brood, "The unburied dead have bred", bred),
            (NewsKind::Brood, "The tomb's curse has raised more of its dead", cursed),
            (NewsKind::Spread, "Survivors have spread into rooms that stood empty", spread),
            (NewsKind::Vermin, "Small fry have found rooms that nobody held", vermin),
        ] {
            self.tell_all(kind, lead, self.listed(&companies));
        }
    }

    fn newcomers(&mut self, band: &Company<'_>) {
        let rooms = rooms_of(band);
        // A band's tag is the id of its first entry, and those whom it drove out come just before it.
        let tag = band[0].1.monsters().and_then(|it| it.brood).map(ContentId);
        let events = self.absence.events;
        let came = events
            .iter()
            .position(|it| matches!(it.kind, EventKind::TakeOver { .. }) && it.content == tag);
        let ousted =
            events[..came.unwrap_or(0)].iter().rev().map_while(|event| match &event.kind {
                EventKind::DrivenOut { count, creature, .. } => {
                    Some((creature.as_deref()?, *count))
                }
                _ => None,
            });
        let cause = match self.numbers(ousted) {
            nobody if nobody.is_empty() => "which nobody held".into(),
            weaker => format!("driving out {weaker}"),
        };
        let (who, place) = (self.who(band), self.rooms(&rooms));
        let mut text = format!("{who} from outside {} taken {place}, {cause}.", has(band));
        if let Some(group) = band[0].1.group().and_then(|id| self.site.group(id)) {
            let (is, wants) = match self.site.is_several(group) {
                true => ("They are", "They want"),
                false => ("It is", "It wants"),
            };
            text = format!("{text} {is} {}.", group.name);
            if self.wants_told.insert(group.id) {
                text = format!("{text} {wants} {}.", group.want);
            }
        }
        self.tell(NewsKind::Newcomers, rooms, &text);
    }

    /// What rose from the bodies of those who are `named`.
    fn risen(&mut self, company: &Company<'_>, named: &str) {
        let (site, (room, first)) = (self.site, company[0]);
        let (who, place) = (self.who(company), self.rooms(&[room]));
        let is_humanoid = site.kind_of(first).is_some_and(|kind| kind.order == Order::Humanoid);
        let is_revenant = first.monsters().is_some_and(|it| it.is_revenant());
        let mut text = match company.split_first() {
            Some((_, rest)) if is_revenant => {
                let kind = site.kind_of(first).map(|kind| kind.group(1)).unwrap_or_default();
                let company = if rest.is_empty() {
                    String::new()
                } else {
                    format!(", with {}", self.who(&rest.to_vec()))
                };
                format!(
                    "{}, left unburied in {place}, has risen as {kind}{company}.",
                    site.one_of(first, 0)
                )
            }
            _ if is_humanoid => {
                format!(
                    "{who} with the face of {named} {} risen from the body left in {place}.",
                    has(company)
                )
            }
            _ => format!("{who} {} risen from the body of {named}, left in {place}.", has(company)),
        };
        let kept = site[room]
            .contents
            .iter()
            .filter(|it| it.is_left_by_party() && it.text.contains(named));
        let (worn, guarded): (Vec<&Content>, Vec<_>) = kept.partition(|it| it.holder.is_some());
        let deeds = if has(company) == "has" {
            ["It carries", "It guards"]
        } else {
            ["One carries", "They guard"]
        };
        for (things, deed) in [worn, guarded].iter().zip(deeds).filter(|(it, _)| !it.is_empty()) {
            let things = few(things.iter().map(|it| site.summary(it)).collect(), MAX_LISTED);
            text = format!("{text} {deed} {things}.");
        }
        let sires = first.monsters().map_or(&[][..], |it| &it.risen_from);
        let is_character = site.history.iter().any(|event| {
            matches!(&event.kind, EventKind::Added { fallen: Some(name) } if sires.contains(name))
        });
        self.tell(if is_character { NewsKind::Fallen } else { NewsKind::Brood }, [room], &text);
    }
}
