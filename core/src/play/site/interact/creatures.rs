//! The moving parts that bring creatures: crops and sentries.

use crate::base::error::within;
use crate::base::rng::Rng;
use crate::base::{Result, english};
use crate::kinds::Creature;
use crate::model::Event;
use crate::model::EventKind;
use crate::model::site::ContentKind;
use crate::model::site::{Content, ContentId, Item, MAX_GROUP, Origin, WorkingKind};
use crate::play::site::Turn;
use crate::stock::spots::Spots;

impl Turn<'_> {
    fn creature_of(&self, part: usize) -> Result<(String, Creature)> {
        let known =
            self.workings[part].creature.as_ref().and_then(|id| self.creatures.get_key_value(id));
        let (id, creature) =
            known.ok_or_else(|| self.part_refusal(part, "the part has no \"creature\""))?;
        Ok((id.clone(), creature.clone()))
    }

    /// The places, in its room, of the living groups of a part's kind.
    fn groups_of(&self, part: usize) -> Vec<usize> {
        let working = &self.workings[part];
        let is_kin = |content: &Content| {
            content.is_monster() && content.creature() == working.creature.as_deref()
        };
        let contents = &self[working.room].contents;
        (0..contents.len()).filter(|&place| is_kin(&contents[place])).collect()
    }

    /// Lets creatures out of a part to join those that came before. Gives their entry and words.
    pub(super) fn release(
        &mut self,
        part: usize,
        count: u32,
        rng: &mut Rng,
    ) -> Result<(ContentId, String)> {
        let ((id, creature), room) = (self.creature_of(part)?, self.workings[part].room);
        let hp: Vec<u32> = (0..count).map(|_| creature.roll_hp(rng)).collect();
        let earlier = self.groups_of(part).into_iter().find(|&place| {
            let group = &self[room].contents[place];
            Some(group.id) == self.workings[part].content && group.size() + count <= MAX_GROUP
        });
        let content = match earlier {
            Some(place) => {
                let cells = Spots::of(self, &self[room]).group(hp.len(), true, rng);
                self[room].contents[place].enlist(hp, cells);
                self.enrol(room);
                self.retell(room, place);
                self[room].contents[place].id
            }
            None => {
                let group = Content::new(ContentKind::Monster(self.new_group(&id, &creature, hp)));
                self.put(room, group, rng)?
            }
        };
        let working = &mut self.workings_mut()[part];
        (working.left, working.content) = (working.left - count, Some(content));
        Ok((content, creature.group(count)))
    }

    pub(super) fn pick(&mut self, part: usize, count: u32, rng: &mut Rng) -> Result<Event> {
        let working = self.workings[part].clone();
        if working.left == 0 {
            return Err(self.part_refusal(
                part,
                format!("the {} is bare, and will not bear again", working.name),
            ));
        }
        within("count", count, 1..=working.left)?;
        let (content, creatures) = self.release(part, count, rng)?;
        let verb = if count == 1 { "is picked, and becomes" } else { "are picked, and become" };
        let event = self.part_event(
            part,
            EventKind::Picked { count, left: working.left - count },
            format!("{} {verb} {creatures}", working.items(count)),
        );
        Ok(event.about(content))
    }

    /// Takes some of a crop's creatures alive, or smashes them.
    pub(super) fn overcome(
        &mut self,
        part: usize,
        count: u32,
        alive: bool,
        rng: &mut Rng,
    ) -> Result<Event> {
        let (working, (_, creature)) = (self.workings[part].clone(), self.creature_of(part)?);
        let Some(&place) = self.groups_of(part).last() else {
            return Err(self.part_refusal(part, format!("there are {} here", creature.group(0))));
        };
        self.take(working.room, place, Some(count))?;
        let who = format!("{} {}", creature.group(count), if count == 1 { "is" } else { "are" });
        if !alive {
            return Ok(self.part_event(
                part,
                EventKind::Smashed { count },
                format!("{who} smashed, and worth nothing"),
            ));
        }
        let prize = prize(format!("live {}", creature.name), count, working.alive_cp);
        let worth =
            prize.value_cp().map(|worth| format!(", worth {}", self.currency().price(worth)));
        let event = self.part_event(
            part,
            EventKind::Captured { count },
            format!("{who} taken alive{}", worth.unwrap_or_default()),
        );
        Ok(event.about(self.put(working.room, prize, rng)?))
    }

    /// The treasure that a crop's creatures leave in place of corpses.
    pub(crate) fn spoils_of(&self, dead: &Content) -> Option<Content> {
        let crops = self.workings.iter().filter(|working| working.kind == WorkingKind::Crop);
        let worth = crops
            .filter(|crop| crop.creature.as_deref() == dead.creature())
            .find_map(|crop| crop.dead_cp)?;
        let spoils = prize(format!("dead {}", self.kind_of(dead)?.name), dead.size(), Some(worth));
        Some(Content { cells: dead.cells.iter().copied().take(1).collect(), ..spoils })
    }

    pub(super) fn draw_out(&mut self, part: usize, rng: &mut Rng) -> Result<Event> {
        let (room, to) = (self.workings[part].room, self.workings[part].to_room);
        let size = |place: &usize| self[room].contents[*place].size();
        let Some((place, to)) = self.groups_of(part).into_iter().max_by_key(size).zip(to) else {
            return Ok(self.part_event(part, EventKind::NoChange, "nobody is left to come out"));
        };
        let roll = self.roll_part(part, "how many come out", rng)?;
        let count = (roll.result as u32).min(size(&place));
        let group = Content {
            origin: Some(Origin::Moved),
            text: String::new(),
            ..self.take(room, place, Some(count))?
        };
        let news = format!(
            "{} {} out of room {} to look (rolled {})",
            self.summary(&group),
            if count == 1 { "comes" } else { "come" },
            self[room].label,
            english::thousands(roll.result)
        );
        let event = self.room_event(EventKind::CameOut { count, from_room: room }, to, news);
        Ok(event.rolled([roll]).about(self.put(to, group, rng)?))
    }
}

fn prize(name: String, count: u32, each_cp: Option<i64>) -> Content {
    let value_cp = each_cp.map(|each| each.saturating_mul(count.into()));
    Content::treasure(vec![Item { name, count, value_cp, ..Item::default() }])
}
