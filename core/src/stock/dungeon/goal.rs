//! The leader, the prize and the one thing that the leader fears.

use super::Keeper;
use super::scene::Scene;
use crate::base::rng::Key;
use crate::base::{Coin, Result, english};
use crate::kinds::{Creature, HitDice, Intelligence, Order};
use crate::model::Site;
use crate::model::site::{
    Content, ContentKind, Goal, GroupId, Item, Monsters, Role, RoomId, Subject,
};
use crate::stock::story::groups::names_for;
use crate::stock::story::teller::{About, table_for};
use crate::tables::Writer;

/// A prize's worth in gold for each level of its depth, before the dice, and for each of their pips.
const WORTH: (i64, i64) = (400, 50);

/// The table of the places where a thing that the story speaks of may lie.
pub(super) const MISLAID: &str = "dungeon.mislaid";

pub(super) const SCHEME: &str = "dungeon.goal.scheme";

/// What the telling of a goal needs, beyond its record.
pub(super) struct Plot {
    /// Who went down before, and left the clues.
    pub scout: String,
    /// The bane, as it is found.
    pub bane: Option<Subject>,
    /// What the scout learned of it, as a clause.
    pub hint: String,
    /// Where the prize is kept, as a phrase.
    pub kept: String,
}

impl<'t> Keeper<'t> {
    /// Sets a leader over the `group` that holds `room`, and begins the goal's record.
    pub(super) fn enthrone(&mut self, site: &mut Site, room: RoomId, group: GroupId) -> Result<()> {
        let (key, kind) = (self.key.child("goal"), site[group].creature.clone());
        let common = site.creatures[&kind].clone();
        let (id, creature) = (format!("{kind}.leader"), greater(&common));
        let name = self.teller.name(names_for(&creature), About::default(), key)?;
        let about = About::default().creatures(&common, false);
        let manner = self.teller.say(&table_for(&common, "leader"), about, key)?;
        let facts = [
            ("leader", &*name),
            ("group", &creature.group(1)),
            ("news", &manner),
            ("fixture", self.fixture(site, room)),
        ];
        let text =
            self.teller.tell("dungeon.goal.leader", About { facts: &facts, ..about }, key)?;
        let rng = &mut key.child("hp").rng();
        let monsters = Monsters {
            hp: vec![creature.roll_hp(rng).max(creature.roll_hp(rng)).max(creature.hd.dice * 5)],
            creature: id.clone(),
            name: Some(name.clone()),
            role: Some(Role::Leader),
            group: Some(group),
            ..Monsters::default()
        };
        site.know(&id, &creature);
        let leader = site.next_content_id();
        let place =
            site[room].contents.iter().rposition(Content::is_monster).map_or(0, |it| it + 1);
        site[room].contents.insert(
            place,
            Content { id: leader, text, ..Content::new(ContentKind::Monster(monsters)) },
        );
        (site[group].leader, site[group].lair) = (Some(leader), room);
        site.goal = Some(Goal { room, leader, leader_name: name, ..Goal::default() });
        Ok(())
    }

    /// Lays the prize in the goal's room. Returns where it is kept.
    pub(super) fn lay_prize(&mut self, site: &mut Site, goal: &mut Goal) -> Result<String> {
        let (key, tables) = (self.key.child("prize"), self.theme.tables);
        let scene = Scene::of(site, &site[goal.room], self.theme, &self.lore);
        let rng = &mut key.rng();
        let own = self.theme.own("prize").filter(|_| !tables.prefers("dungeon.prize", rng));
        let (_, row) = own.unwrap_or(tables.get("dungeon.prize")).roll(rng, 0);
        let pips = i64::from(key.child("worth").rng().die(12));
        let value = (WORTH.0 + WORTH.1 * pips) * i64::from(scene.level) * Coin::Gold.in_copper();
        let writer = &mut Writer::new(tables, rng, &scene);
        let piece = crate::stock::describe::piece(row, writer, scene.level)?;
        let look = writer.row(row)?;
        // A plain list's row is a name and no more.
        let (piece, look) = match piece {
            Some(piece) => (piece, look),
            None => (
                Item { name: look.trim_end_matches('.').into(), count: 1, ..Item::default() },
                String::new(),
            ),
        };
        goal.prize_name = format!("the {}", piece.name);
        let facts = [("fixture", scene.fixture())];
        let kept = self.teller.say(
            "dungeon.goal.kept",
            About { facts: &facts, truths: scene.truths },
            key,
        )?;
        let (name, price) = (english::capitalised(&goal.prize_name), Coin::Gold.price(value));
        let text = english::single_spaced(&format!("{name}, worth {price}, is {kept}. {look}"));
        goal.prize = site.next_content_id();
        let prize = Content::treasure(vec![Item { value_cp: Some(value), ..piece }]);
        site[goal.room].contents.push(Content {
            id: goal.prize,
            text,
            row: Some(row.id.clone()),
            ..prize
        });
        Ok(kept)
    }

    /// Gives the goal its scheme, weakness and hook, and lays the bane on the way to it.
    pub(super) fn plot(&mut self, site: &mut Site, goal: &mut Goal, kept: String) -> Result<Plot> {
        let key = self.key.child("plot");
        let scout = self.teller.name("names.scout", About::default(), key)?;
        let worth = site[goal.room].contents.iter().find(|it| it.id == goal.prize);
        let reward = Coin::Gold.price(worth.and_then(Content::value_cp).unwrap_or(0));
        let village = self.teller.say("names.place", About::default(), key)?;
        let facts = [
            ("leader", &*goal.leader_name),
            ("prize", &goal.prize_name),
            ("scout", &scout),
            ("value", &reward),
            ("place", &village),
        ];
        let ruler = site[goal.room].contents.iter().find_map(|content| site.kind_of(content));
        let about = About { facts: &facts, truths: super::scene::truths(&site[goal.room]) };
        let (about, rng) =
            (ruler.map_or(about, |kind| about.creatures(kind, false)), &mut key.rng());
        let scheme = self.teller.deal(SCHEME, about, rng);
        let hook = [
            self.teller.prose(&scheme.titles, about, rng)?,
            self.teller.tell("dungeon.goal.patron", about, key)?,
            self.teller.tell("dungeon.goal.scout", about, key)?,
        ];
        let bane = self.teller.deal("dungeon.goal.bane", about, rng);
        let thing = self.teller.phrase(bane.item.as_slice(), about, rng)?;
        let hint = self.teller.phrase(&bane.titles, about, rng)?;
        let weakness = self.teller.prose(&bane.texts, about, rng)?;
        goal.scheme = self.teller.prose(&scheme.texts, about, rng)?;
        let sign = self.teller.prose(scheme.rule.as_slice(), about, rng)?;
        if !sign.is_empty() {
            let (id, row) = (site.next_content_id(), Some(scheme.id.clone()));
            site[goal.room].contents.push(Content { id, row, text: sign, ..Content::default() });
        }
        goal.hook = english::single_spaced(&hook.join(" "));
        goal.weakness = weakness;
        let bane = match thing.is_empty() {
            true => None,
            false => Some(self.lay_bane(site, goal, thing, key)?),
        };
        goal.bane.clone_from(&bane);
        Ok(Plot { scout, bane, hint, kept })
    }

    /// The bane lies in the later half of the way, in a room that is guarded or trapped if one is.
    fn lay_bane(
        &mut self,
        site: &mut Site,
        goal: &Goal,
        thing: String,
        key: Key,
    ) -> Result<Subject> {
        let (way, rng) = (self.way_to(site, goal.room), &mut key.child("bane").rng());
        let ruler = site[goal.room].contents.iter().find_map(Content::group);
        let best = way[way.len() / 2..].iter().max_by_key(|&&room| {
            let contents = &site[room].contents;
            let is_ruled = contents.iter().any(|it| it.group().is_some() && it.group() == ruler);
            (
                !is_ruled,
                contents.iter().any(|it| it.is_monster() || it.trap().is_some()),
                rng.bits(),
            )
        });
        let room = best.copied().unwrap_or(goal.room);
        let item =
            Item { name: thing, count: 1, power: Some(goal.weakness.clone()), ..Item::default() };
        self.lay_item(site, room, item, key)
    }

    /// Lays one thing that the story speaks of in a room.
    pub(super) fn lay_item(
        &mut self,
        site: &mut Site,
        room: RoomId,
        item: Item,
        key: Key,
    ) -> Result<Subject> {
        let facts =
            [("item", &*english::indefinite(&item.name)), ("fixture", self.landmark(site, room))];
        let about = About { facts: &facts, truths: super::scene::truths(&site[room]) };
        let rng = &mut key.child(MISLAID).rng();
        let row = self.teller.deal(MISLAID, about, rng);
        let (text, row) = (self.teller.prose(&row.texts, about, rng)?, Some(row.id.clone()));
        let (content, name) = (site.next_content_id(), format!("the {}", item.name));
        let subject =
            Subject { content, room, name, item: Some(item.name.clone()), creature: false };
        site[room].contents.push(Content {
            id: content,
            text,
            row,
            ..Content::treasure(vec![item])
        });
        Ok(subject)
    }

    /// The rooms that a party may pass before the `goal`, in order, or all others if those are few.
    pub(super) fn way_to(&self, site: &Site, goal: RoomId) -> Vec<RoomId> {
        let before = self.reach.rank[goal];
        let rooms = if before < 2 * super::clues::MOST_CLUES {
            &self.reach.order[..]
        } else {
            &self.reach.order[..before]
        };
        rooms.iter().copied().filter(|&room| room != goal && !site[room].pinned).collect()
    }
}

/// The master of a kind: tougher and bolder than the rest, and able to scheme whatever they are.
fn greater(common: &Creature) -> Creature {
    let (name, plural) = (&common.name, common.plural_name());
    let thinks = common.intelligence == Intelligence::Intelligent;
    let (name, plural) = match common.order {
        _ if common.undead => (format!("elder {name}"), format!("elder {plural}")),
        Order::Humanoid if thinks => (format!("{name} warlord"), format!("{name} warlords")),
        Order::Man => (format!("master {name}"), format!("master {plural}")),
        _ => (format!("elder {name}"), format!("elder {plural}")),
    };
    Creature {
        name,
        plural: Some(plural),
        hd: HitDice { dice: (common.hd.whole() + 3).min(HitDice::MAX), ..common.hd },
        hp: None,
        ac: common.ac.saturating_sub(2).max(common.ac.min(-3)),
        attacks: format!("{} (+2 damage)", common.attacks),
        morale: (common.morale + 2).min(12),
        intelligence: Intelligence::Intelligent,
        sterile: true,
        local: true,
        ..common.clone()
    }
}
