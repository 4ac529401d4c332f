//! What a group wants, and what it gives for help.

use super::Census;
use super::census::Whereabouts;
use super::teller::{About, Teller, table_for};
use super::truths::{self, Secret, subject_of};
use crate::base::Result;
use crate::base::rng::Key;
use crate::kinds::{Condition, RelationKind, SpecialKind, WantKind};
use crate::model::Site;
use crate::model::site::{Aim, Claim, Content, ContentId, GroupId, RoomId, Subject, Territory};
use crate::tables::Row;

/// Gives a group an offer, and an aim among the `rooms` of its level unless it has one.
pub(crate) fn choose(
    site: &mut Site,
    teller: &mut Teller<'_>,
    census: &Census,
    id: GroupId,
    (rooms, secrets): (&[RoomId], &[Secret]),
    key: Key,
) -> Result<()> {
    let (group, key) = (&site[id], key.child("aim").index(id.0));
    let creature = &site.creatures[&group.creature];
    let [wants, offers] = ["want", "offer"].map(|part| table_for(creature, part));
    let noun = creature.plural_name();
    let facts = [("name", &*noun)];
    let about = About::new(&facts).creatures(creature, site.is_several(group));
    if group.aim.is_none() {
        let mut choices = choices(site, census, group, rooms);
        let rng = &mut key.child("want").rng();
        // A row that names no kind of want is a user's, and is the whole want.
        let is_open =
            |row: &Row| row.want.is_none_or(|want| choices.iter().any(|(kind, _)| *kind == want));
        let row = teller.deal_if(&wants, about, is_open, rng);
        let why = teller.phrase(row.map_or(&[], |row| &row.texts), about, rng)?;
        choices.retain(|(kind, _)| row.is_none_or(|row| row.want == Some(*kind)));
        let leader = census[id].leader.clone().filter(|_| row.is_none());
        let choice = choices.get(rng.index(choices.len())).filter(|_| row.is_some());
        let choice = choice.and_then(|&(kind, wanted)| Some((kind, wanted.subject()?)));
        match choice.or(leader.map(|leader| (WantKind::Guard, leader))) {
            Some((kind, subject)) => site[id].aim = Some(Aim { kind, subject, why }),
            None if why.is_empty() => site[id].want = "only to be left alone".into(),
            None => site[id].want = why,
        }
    }

    // They do not sell what is in their own rooms, or the whereabouts of what they want.
    let mut known = census[id].rooms.clone();
    known.extend(site[id].aim.as_ref().map(|aim| aim.subject.room));
    let is_talker = about.truths.has(Condition::Folk) && key.rng().chance(1, 2);
    let is_ruler = site.goal.as_ref().is_some_and(|goal| site[id].leader == Some(goal.leader));
    site[id].offer = Some(match truths::pick(secrets, &known, key).filter(|_| is_talker) {
        _ if is_ruler => Claim::new(teller.say("dungeon.goal.offer", about, key)?, None),
        Some(secret) => {
            let facts = [("news", &*secret.clause(site, teller, key)?)];
            let said = teller.say("dungeon.folk.secret", About { facts: &facts, ..about }, key)?;
            Claim::new(said, Some(secret.subject.clone()))
        }
        None => Claim::new(teller.say(&offers, about, key)?, None),
    });
    Ok(())
}

/// Something that could be wanted. Only the one that is chosen need be put into words.
#[derive(Clone, Copy)]
enum Wanted<'s> {
    Leader(&'s Subject),
    Entry(RoomId, &'s Content),
}

impl Wanted<'_> {
    fn subject(self) -> Option<Subject> {
        match self {
            Self::Leader(leader) => Some(leader.clone()),
            Self::Entry(room, content) => subject_of(room, content),
        }
    }
}

/// Everything that a group could want.
fn choices<'s>(
    site: &'s Site,
    census: &'s Census,
    group: &Territory,
    rooms: &[RoomId],
) -> Vec<(WantKind, Wanted<'s>)> {
    let mut choices = Vec::with_capacity(rooms.len());
    for relation in &group.relations {
        let is_meat = !site.creatures[&site[relation.group].creature].unliving;
        let kind = match relation.kind {
            RelationKind::War | RelationKind::Fears | RelationKind::Serves => WantKind::Slay,
            RelationKind::Menaces if is_meat => WantKind::Hunt,
            _ => continue,
        };
        choices.extend(census[relation.group].leader.iter().map(|it| (kind, Wanted::Leader(it))));
    }
    let is_friend = |other: GroupId| {
        let kinds = [RelationKind::Allied, RelationKind::Commands];
        group.relations.iter().any(|it| it.group == other && kinds.contains(&it.kind))
    };
    for &room in rooms {
        let holder = site[room].contents.iter().find_map(|content| content.group());
        let is_ours = holder == Some(group.id);
        for content in &site[room].contents {
            let special = content.special().filter(|it| it.chosen.is_none()).map(|it| it.kind);
            let kind = match special {
                _ if is_ours && content.valuables().is_some() => WantKind::Guard,
                _ if is_ours || holder.is_some_and(is_friend) => continue,
                Some(SpecialKind::Captive) => WantKind::Free,
                Some(SpecialKind::Clue) => continue,
                Some(_) => WantKind::Reach,
                None if content.valuables().is_some() => WantKind::Recover,
                None => continue,
            };
            choices.push((kind, Wanted::Entry(room, content)));
        }
    }
    choices
}

/// A want as a phrase that follows "they want", and its entry while there is one.
pub(super) fn want_now(
    site: &Site,
    census: &Census,
    id: GroupId,
    Aim { kind, subject, why }: &Aim,
) -> (String, Option<ContentId>) {
    let name = &subject.name;
    let (room, content) = match census.find(site, subject) {
        Whereabouts::In(room, content) => (room, content),
        Whereabouts::Carried(content) => {
            return (format!("{name}, which the party has"), Some(content));
        }
        Whereabouts::Lost(how) => return (format!("nothing new, now that {name} {how}"), None),
    };
    let (label, is_home) = (&site[room].label, census[id].rooms.contains(&room));
    let want = match kind {
        WantKind::Recover if is_home => {
            return (format!("to keep {name}, now safe in {label}"), Some(content));
        }
        WantKind::Reach if is_home => {
            return (format!("to keep others from {name} in {label}"), Some(content));
        }
        WantKind::Guard if is_home => format!("to guard {name} in {label}"),
        WantKind::Guard => format!("{name} back from {label}"),
        WantKind::Recover => format!("{name} from {label}"),
        WantKind::Slay => {
            let entry = site[room].contents.iter().find(|entry| entry.id == content);
            let is_alive = entry.and_then(|it| site.kind_of(it)).is_some_and(|kind| !kind.unliving);
            format!("{name} (in {label}) {}", if is_alive { "dead" } else { "destroyed" })
        }
        WantKind::Hunt => format!("to catch {name} (in {label})"),
        WantKind::Free => format!("{name} freed from {label}"),
        WantKind::Reach => format!("to reach {name} in {label}"),
    };
    (if why.is_empty() { want } else { format!("{want}, {why}") }, Some(content))
}
