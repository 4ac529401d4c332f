//! Words a site's story afresh from its present facts. It rolls no dice.

use super::census::{Census, Whereabouts};
use super::{aims, relations, wanderers};
use crate::base::english;
use crate::model::Site;
use crate::model::site::{
    Claim, Content, Fate, FateKind, Goal, RoomId, Subject, Territory, Wandering,
};

/// A site's story as it now stands.
pub(crate) struct Retold {
    pub territories: Vec<Territory>,
    pub goal: Option<Goal>,
    pub rumours: Vec<Claim>,
    pub wandering: Vec<Wandering>,
    /// The specials whose words have changed, each with its room and its place there.
    pub entries: Vec<(RoomId, usize, Content)>,
}

impl Site {
    /// Brings the groups, the goal, all claims and the wandering tables into line with the entries.
    pub(crate) fn retell_story(&mut self) {
        let Retold { territories, goal, rumours, wandering, entries } = self.retold();
        (self.territories, self.goal) = (territories, goal);
        (self.rumours, self.wandering) = (rumours, wandering);
        entries.into_iter().for_each(|(room, place, it)| self[room].contents[place] = it);
    }

    /// What [`Self::retell_story`] would write.
    pub(crate) fn retold(&self) -> Retold {
        let census = &Census::of(self);
        let territories =
            Vec::from_iter(self.territories.iter().map(|group| group_now(self, census, group)));
        let table_now = |table: &Wandering| match table.from_groups {
            true => wanderers::table_now(self, census, &territories, table),
            false => table.clone(),
        };
        let mut entries = Vec::new();
        for room in &self.rooms {
            for (place, content) in room.contents.iter().enumerate() {
                entries.extend(special_now(self, census, content).map(|it| (room.id, place, it)));
            }
        }
        Retold {
            goal: self.goal.as_ref().map(|goal| goal_now(self, census, goal)),
            rumours: self.rumours.iter().map(|it| claim_now(self, census, it)).collect(),
            wandering: self.wandering.iter().map(table_now).collect(),
            territories,
            entries,
        }
    }
}

pub(super) fn group_now(site: &Site, census: &Census, old: &Territory) -> Territory {
    let (holding, mut group) = (&census[old.id], old.clone());
    group.rooms.clone_from(&holding.rooms);
    group.leader = holding.leader.as_ref().map(|leader| leader.content);
    let standing = |relation| relations::relation_now(site, census, old.id, relation);
    group.relations = old.relations.iter().filter_map(standing).collect();
    if group.relations != old.relations {
        group.stance = relations::stance(&group.relations);
    }
    let Some(&first) = holding.rooms.first() else {
        group.fate.get_or_insert_with(|| fate(site, old));
        (group.want, group.stance) = ("nothing".into(), "no more".into());
        (group.aim, group.want_content, group.offer) = (None, None, None);
        return group;
    };
    group.fate = None;
    if !holding.rooms.contains(&group.lair) {
        group.lair = holding.leader.as_ref().map_or(first, |leader| leader.room);
    }
    group.want_content = None;
    if let Some(aim) = &old.aim {
        (group.want, group.want_content) = aims::want_now(site, census, old.id, aim);
    }
    group.offer = old.offer.as_ref().map(|offer| claim_now(site, census, offer));
    group
}

fn fate(site: &Site, group: &Territory) -> Fate {
    let mut entries = group.rooms.iter().flat_map(|&room| &site[room].contents);
    let is_theirs = |content: &Content| {
        content.corpses().is_some()
            && content.creature().is_some_and(|id| id.starts_with(&group.creature))
    };
    let kind = if entries.any(is_theirs) { FateKind::Slain } else { FateKind::Gone };
    Fate { kind, seconds: site.seconds }
}

fn goal_now(site: &Site, census: &Census, goal: &Goal) -> Goal {
    let leader = Subject::creature(goal.room, goal.leader, &goal.leader_name);
    let prize = goal.prize();
    let [leader_is, prize_is] = [&leader, &prize].map(|subject| census.find(site, subject));
    let text = match (leader_is, prize_is) {
        (Whereabouts::In(room, id), _) => {
            let entry = site[room].contents.iter().find(|content| content.id == id);
            let kind = entry.and_then(|entry| site.kind_of(entry)).map(|kind| kind.group(1));
            let who = format!("{}, {},", leader.name, kind.unwrap_or_default());
            match prize_is {
                Whereabouts::In(other, _) if other == room => {
                    format!("{who} keeps {} in room {}.", prize.name, site[room].label)
                }
                _ => both([&who, &prize.name], [leader_is, prize_is], site),
            }
        }
        _ => both([&leader.name, &prize.name], [leader_is, prize_is], site),
    };
    Goal { text: english::capitalised(&text), ..goal.clone() }
}

fn both(names: [&str; 2], places: [Whereabouts; 2], site: &Site) -> String {
    let [first, second] = places.map(|place| place.in_words(site));
    format!("{} {first}, and {} {second}.", names[0], names[1])
}

fn claim_now(site: &Site, census: &Census, claim: &Claim) -> Claim {
    let Some(subject) = claim.subject.as_ref().filter(|_| !claim.lie) else { return claim.clone() };
    let (now, said) = (census.find(site, subject), &claim.said);
    let is_there =
        matches!(now, Whereabouts::In(room, _) if room == subject.room || claim.anywhere);
    let ended = claim.groups.iter().find(|&&id| census[id].rooms.is_empty()).filter(|_| is_there);
    let is_true = is_there && ended.is_none();
    let news = || match ended {
        Some(&id) => format!("nothing is left of {}", site[id].name),
        None => format!("{} {}", subject.name, now.in_words(site)),
    };
    let text = match said.ends_with(['.', '"']) {
        _ if is_true => said.clone(),
        true => format!("{said} (No longer so: {}.)", news()),
        false => format!("{said} (no longer so: {})", news()),
    };
    Claim { text, is_true, ..claim.clone() }
}

/// A special that tells of something which has changed.
fn special_now(site: &Site, census: &Census, content: &Content) -> Option<Content> {
    let mut claims = content.special()?.choices.iter().flat_map(|choice| &choice.tells);
    claims.find(|&claim| claim_now(site, census, claim) != *claim)?;
    let mut content = content.clone();
    let special = content.special_mut()?;
    for claim in special.choices.iter_mut().flat_map(|choice| &mut choice.tells) {
        *claim = claim_now(site, census, claim);
    }
    content.text = special.text();
    Some(content)
}
