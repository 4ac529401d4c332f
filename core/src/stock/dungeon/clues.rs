//! What can be learned: the trail of clues, what oracles and captives know, and the rumours.

use super::Keeper;
use super::goal::Plot;
use crate::base::rng::Key;
use crate::base::{Result, english};
use crate::kinds::{RelationKind, SpecialKind};
use crate::model::Site;
use crate::model::site::{Choice, Claim, Content, ContentKind, Goal, RoomId, Special, Subject};
use crate::stock::story::teller::{About, place};
use crate::stock::story::truths::{self, Secret, subject_of};

pub(super) const MOST_CLUES: usize = 4;
/// How many rumours are true and how many false, at most. They fill a d6.
const RUMOURS: (usize, usize) = (4, 2);

impl Keeper<'_> {
    /// Leaves the scout's notes along the way to the goal, each deeper than the last.
    pub(super) fn leave_clues(
        &mut self,
        site: &mut Site,
        goal: &mut Goal,
        plot: &Plot,
    ) -> Result<()> {
        let (key, way) = (self.key.child("clues"), self.way_to(site, goal.room));
        let leader = Subject::creature(goal.room, goal.leader, &goal.leader_name);
        let prize = goal.prize();
        let trail = [
            Some(("dungeon.clue.leader", &leader, "")),
            Some(("dungeon.clue.scheme", &leader, goal.scheme.as_str())),
            plot.bane.as_ref().map(|bane| ("dungeon.clue.bane", bane, plot.hint.as_str())),
            Some(("dungeon.clue.prize", &prize, plot.kept.as_str())),
        ];
        let trail = Vec::from_iter(trail.into_iter().flatten().filter(|_| !way.is_empty()));
        let mut clues = Vec::new();
        for (step, &(table, subject, words)) in trail.iter().enumerate() {
            let key = key.child(table);
            let from = step * way.len() / trail.len();
            let stretch = &way[from..((step + 1) * way.len() / trail.len()).max(from + 1)];
            let room = quietest(site, stretch, subject.room, key);
            let kind = site[goal.room].contents.iter().find(|it| it.id == goal.leader);
            let kind = kind.and_then(|it| site.kind_of(it)).map(|it| it.group(1));
            let facts = [
                ("leader", &*goal.leader_name),
                ("prize", &goal.prize_name),
                ("scout", &plot.scout),
                ("group", kind.as_deref().unwrap_or_default()),
                ("place", &place(site, subject.room)),
                ("fixture", self.landmark(site, room)),
                ("news", words),
                ("item", &subject.name),
            ];
            let about = About { facts: &facts, truths: super::scene::truths(&site[room]) };
            let said = format!("\"{}\"", self.teller.tell(table, about, key)?);
            let anywhere = table == "dungeon.clue.scheme";
            let tells = Some(Claim { anywhere, ..Claim::new(said, Some(subject.clone())) });
            let rng = &mut key.rng();
            let is_last = step + 1 == trail.len();
            let row = self.teller.deal(
                if is_last { "dungeon.clue.last" } else { "dungeon.clue" },
                about,
                rng,
            );
            let name = self.teller.phrase(&row.titles, about, rng)?;
            let special = Special {
                kind: SpecialKind::Clue,
                name: if name.is_empty() { "clue".into() } else { name },
                look: self.teller.prose(&row.texts, about, rng)?,
                choices: vec![Choice { how: "read".into(), tells, ..Choice::default() }],
                chosen: None,
            };
            let (id, text, row) = (site.next_content_id(), special.text(), Some(row.id.clone()));
            site[room].contents.push(Content {
                id,
                text,
                row,
                ..Content::new(ContentKind::Special(special.into()))
            });
            clues.push(id);
        }
        goal.clues = clues;
        Ok(())
    }

    /// Gives each special in `rooms` that tells something a true thing to tell.
    pub(super) fn inform(
        &mut self,
        site: &mut Site,
        rooms: &[RoomId],
        secrets: &[Secret],
    ) -> Result<()> {
        for &room in rooms {
            for place in 0..site[room].contents.len() {
                let content = &site[room].contents[place];
                let is_blank = |it: &Choice| it.tells.as_ref().is_some_and(|it| it.said.is_empty());
                let Some(special) = content.special().filter(|it| it.choices.iter().any(is_blank))
                else {
                    continue;
                };
                let mut special = special.clone();
                for (number, choice) in
                    (0_u32..).zip(&mut special.choices).filter(|(_, it)| is_blank(it))
                {
                    let key = self.room_key(site, room).child("tells").index(number);
                    choice.tells = Some(match truths::pick(secrets, &[room], key) {
                        Some(secret) => secret.claim(site, &mut self.teller, key)?,
                        None => Claim::new(
                            format!("This place was built by {}.", self.lore.builder),
                            None,
                        ),
                    });
                }
                let content = &mut site[room].contents[place];
                (content.text, content.kind) =
                    (special.text(), ContentKind::Special(special.into()));
            }
        }
        Ok(())
    }

    /// What is said above ground: of the goal, of a quarrel, of the first level, and some lies.
    pub(super) fn spread_rumours(&mut self, site: &mut Site, secrets: &[Secret]) -> Result<()> {
        let (key, mut rumours) = (self.key.child("rumours"), Vec::new());
        let (leader, prize) =
            site.goal.as_ref().map_or(("", ""), |it| (&it.leader_name, &it.prize_name));
        if let Some(goal) = &site.goal {
            let ruler = site[goal.room].contents.iter().find(|it| it.id == goal.leader);
            let tribe = ruler.and_then(Content::group).map_or("", |id| &site[id].name);
            let facts = [("leader", leader), ("prize", prize), ("tribe", tribe)];
            let said = self.teller.tell("dungeon.rumour.goal", About::new(&facts), key)?;
            let subject = Subject::creature(goal.room, goal.leader, leader);
            let groups = Vec::from_iter(ruler.and_then(Content::group));
            rumours.push(Claim { anywhere: true, groups, ..Claim::new(said, Some(subject)) });
        }
        rumours.extend(self.quarrel(site, key)?);
        // Where the goal lies is for the clues to tell.
        let throne = site.goal.as_ref().map(|goal| goal.room);
        let mut sorts = Vec::from_iter(secrets.iter().filter(|it| Some(it.subject.room) != throne));
        key.rng().shuffle(&mut sorts);
        sorts.sort_by_key(|secret| secret.table);
        sorts.dedup_by_key(|secret| secret.table);
        key.child("sorts").rng().shuffle(&mut sorts);
        for secret in sorts.into_iter().take(RUMOURS.0 - rumours.len()) {
            rumours.push(secret.claim(site, &mut self.teller, key)?);
        }

        let trap = secrets.iter().rfind(|secret| secret.table == "dungeon.truth.trap");
        let trap = trap
            .filter(|it| !rumours.iter().any(|told| told.subject.as_ref() == Some(&it.subject)));
        let lure = trap.map(|trap| place(site, trap.subject.room));
        let lies = [
            site.goal.as_ref().map(|_| "dungeon.rumour.false_goal"),
            lure.as_ref().map(|_| "dungeon.rumour.lure"),
            Some("dungeon.rumour.false"),
        ];
        let facts =
            [("leader", leader), ("prize", prize), ("place", lure.as_deref().unwrap_or_default())];
        for table in lies.into_iter().flatten().take(RUMOURS.1) {
            let said = self.teller.tell(table, About::new(&facts), key)?;
            rumours.push(Claim { is_true: false, lie: true, ..Claim::new(said, None) });
        }
        key.child("order").rng().shuffle(&mut rumours);
        site.rumours = rumours;
        Ok(())
    }

    /// A rumour of the first group that would pay to see a neighbour's leader dead.
    fn quarrel(&mut self, site: &Site, key: Key) -> Result<Option<Claim>> {
        let grudge =
            site.territories.iter().filter(|it| super::society::thinks(site, it.id)).find_map(
                |group| {
                    let kinds = [RelationKind::War, RelationKind::Fears];
                    let enemy =
                        &site[group.relations.iter().find(|it| kinds.contains(&it.kind))?.group];
                    let chief =
                        site[enemy.lair].contents.iter().find(|it| Some(it.id) == enemy.leader)?;
                    Some((group, enemy, subject_of(enemy.lair, chief)?))
                },
            );
        let Some((group, enemy, chief)) = grudge else { return Ok(None) };
        let facts = [("tribe", &*group.name), ("name", &enemy.name), ("leader", &chief.name)];
        let said = english::capitalised(&self.teller.tell(
            "dungeon.rumour.quarrel",
            About::new(&facts),
            key,
        )?);
        Ok(Some(Claim {
            anywhere: true,
            groups: vec![group.id, enemy.id],
            ..Claim::new(said, Some(chief))
        }))
    }
}

/// The one of `rooms` that holds least, other than the room that is told of.
fn quietest(site: &Site, rooms: &[RoomId], told_of: RoomId, key: Key) -> RoomId {
    let rng = &mut key.child("room").rng();
    let noise = |room: RoomId| {
        let contents = &site[room].contents;
        (room == told_of, contents.iter().any(|it| it.special().is_some()), contents.len())
    };
    rooms.iter().copied().min_by_key(|&room| (noise(room), rng.bits())).unwrap_or(told_of)
}
