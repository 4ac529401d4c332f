//! Working the moving parts of a hand-made site, and the specials of a dungeon.

mod creatures;
mod special;
mod time;

use super::Turn;
use crate::base::dice::Dice;
use crate::base::error::{unknown, within};
use crate::base::rng::Rng;
use crate::base::{Error, Result, Roll, english};
use crate::model::Event;
use crate::model::EventKind;
use crate::model::mutation::Character;
use crate::model::site::{Content, RoomId, RoomRef, Working, WorkingKind};
use crate::stock::mutation::{TABLE, mutate};
use serde::{Deserialize, Serialize};

/// Make a choice at a room's special, or work a moving part such as the temple's winch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Interact {
    /// The room.
    pub room: RoomRef,
    /// The name of the special or the part, where the room has more than one.
    pub part: Option<String>,
    /// What is done: one of a special's choices; open or shut; pick, capture or smash; take or use.
    pub how: Option<String>,
    /// How many fruit, creatures or relics, if more than one.
    pub count: Option<u32>,
    /// Who steps on a platform: their `max_hp`, and any of `name`, `hp` and the six stats.
    pub character: Option<Character>,
}

in_room!(Interact);

impl WorkingKind {
    /// What `how` can be for a part of this kind.
    pub fn choices(self) -> &'static [&'static str] {
        match self {
            Self::Gate => &["open", "shut"],
            Self::Crop => &["pick", "capture", "smash"],
            Self::Relic => &["take", "use"],
            _ => &[],
        }
    }
}

impl Interact {
    /// Refuses an option that means nothing to the part.
    fn check(&self, Working { kind, name, .. }: &Working) -> Result<()> {
        let idle = [
            ("how", self.how.is_some() && kind.choices().is_empty()),
            (
                "count",
                self.count.is_some() && !matches!(kind, WorkingKind::Crop | WorkingKind::Relic),
            ),
            ("character", self.character.is_some() && *kind != WorkingKind::Table),
        ];
        if let Some((option, _)) = idle.into_iter().find(|&(_, is_idle)| is_idle) {
            return Err(Error::option(format!("{option}: it does not apply to the {name}")));
        }
        match self.how.as_deref().filter(|how| !kind.choices().contains(how)) {
            Some(how) => {
                Err(Error::option(unknown("deed", how, kind.choices().iter().copied())).at("how"))
            }
            None => Ok(()),
        }
    }
}

impl Turn<'_> {
    pub(super) fn interact(&mut self, interact: &Interact) -> Result<Vec<Event>> {
        let room = self.find_room(&interact.room)?;
        if let Some(found) = self.find_special(room, interact) {
            return self.work_special(room, found, interact);
        }
        let part = self.find_working(room, interact.part.as_deref())?;
        interact.check(&self.workings[part])?;
        let (how, count) = (interact.how.as_deref(), interact.count.unwrap_or(1));
        self.population();
        let (mut rng, kind) = (self.action_key().rng(), self.workings[part].kind);
        // Sentries are drawn out from beyond their door.
        if kind != WorkingKind::Sentries {
            self[room].entered = true;
            self.set_party(Some(room));
        }
        let event = match (kind, how) {
            (WorkingKind::Swarm, _) => return self.stand_a_round(part),
            (WorkingKind::Gate, _) => self.work_gate(part, how)?,
            (WorkingKind::Cover, _) => self.move_cover(part)?,
            (WorkingKind::Crop, None | Some("pick")) => self.pick(part, count, &mut rng)?,
            (WorkingKind::Crop, _) => {
                self.overcome(part, count, how == Some("capture"), &mut rng)?
            }
            (WorkingKind::Sentries, _) => self.draw_out(part, &mut rng)?,
            (WorkingKind::Relic, _) => self.take_relic(part, count, how == Some("use"))?,
            (WorkingKind::Table, _) => {
                self.roll_table(part, interact.character.clone(), &mut rng)?
            }
            (WorkingKind::Hazard, _) => self.suffer(part, &mut rng)?,
        };
        Ok(vec![event])
    }

    /// The places of the moving parts that can be worked from a room.
    fn workings_in(&self, room: RoomId) -> impl Iterator<Item = usize> {
        (0..self.workings.len()).filter(move |&part| {
            self.workings[part].room == room || self.workings[part].to_room == Some(room)
        })
    }

    fn find_working(&self, room: RoomId, name: Option<&str>) -> Result<usize> {
        let here: Vec<usize> = self.workings_in(room).collect();
        let names = || {
            let specials = self.specials(room).map(|(_, special)| special.name.as_str());
            here.iter().map(|&part| self.workings[part].name.as_str()).chain(specials)
        };
        let label = &self[room].label;
        match (&here[..], name) {
            _ if names().next().is_none() => {
                Err(Error::action(format!("room {label} has no moving part")))
            }
            ([only], None) if names().count() == 1 => Ok(*only),
            (_, None) => Err(Error::action(format!(
                "room {label} has more than one moving part; name one of {}",
                english::list(names())
            ))),
            (_, Some(name)) => (here.iter().copied())
                .find(|&part| self.workings[part].answers_to(name))
                .ok_or_else(|| {
                    Error::option(unknown("part", name, names())).at(format!("room {label}"))
                }),
        }
    }

    /// An event in a part's room that names the part.
    fn part_event(&self, part: usize, kind: EventKind, news: impl std::fmt::Display) -> Event {
        let working = &self.workings[part];
        Event { part: Some(working.name.clone()), ..self.room_event(kind, working.room, news) }
    }

    fn part_refusal(&self, part: usize, fault: impl Into<String>) -> Error {
        Error::action(fault).at(format!("room {}", self[self.workings[part].room].label))
    }

    fn roll_part(&self, part: usize, purpose: &str, rng: &mut Rng) -> Result<Roll> {
        let dice: Dice = self.workings[part].dice.as_deref().unwrap_or("1").parse()?;
        Ok(Roll::new(purpose, dice.as_str(), dice.roll(rng).clamp(0, u32::MAX.into())))
    }

    fn work_gate(&mut self, part: usize, how: Option<&str>) -> Result<Event> {
        let was_open = self.workings[part].open;
        let state = if was_open { "open" } else { "shut" };
        if how == Some(state) {
            return Err(self.part_refusal(part, format!("the gate is already {state}")));
        }
        self.workings_mut()[part].open = !was_open;
        Ok(match was_open {
            true => self.part_event(
                part,
                EventKind::GateShut,
                "the gate is shut, and cannot be opened from outside",
            ),
            false => self.part_event(part, EventKind::GateOpened, "the gate is opened from inside"),
        })
    }

    fn move_cover(&mut self, part: usize) -> Result<Event> {
        let Working { door: hidden, news, .. } = self.workings[part].clone();
        let Some(door) = self.doors.iter().find(|door| Some(door.id) == hidden && !door.found)
        else {
            return Err(self.part_refusal(part, "the secret door has already been found"));
        };
        let door = door.id;
        self.door_mut(door).found = true;
        Ok(self.part_event(part, EventKind::Revealed { door }, news))
    }

    fn take_relic(&mut self, part: usize, count: u32, is_used: bool) -> Result<Event> {
        let working = self.workings[part].clone();
        let contents = &self[working.room].contents;
        let holder = contents
            .iter()
            .position(|content| Some(content.id) == working.content && content.hp().is_empty());
        let held = holder.and_then(|place| Some((place, contents[place].items().first()?.count)));
        let Some((place, left)) = held else {
            return Err(self.part_refusal(part, format!("there are {} left", working.items(0))));
        };
        within("count", count, 1..=left)?;
        let taken = if count == left {
            self[working.room].contents.remove(place)
        } else {
            let relics = self[working.room].contents[place].valuables_mut();
            let items = Vec::from_iter(relics.map(|it| it.items[0].split_off(count)));
            self.retell(working.room, place);
            Content::treasure(items)
        };
        if !is_used {
            self.stow(working.room, Content { dig_turns: None, ..taken });
        }
        let left = left - count;
        Ok(match is_used {
            true => self.part_event(part, EventKind::RelicUsed { count, left }, &working.news),
            false => self.part_event(
                part,
                EventKind::Looted { value_cp: 0, count: Some(count), left: Some(left) },
                format!("the party takes {}", working.items(count)),
            ),
        })
    }

    fn roll_table(
        &self,
        part: usize,
        character: Option<Character>,
        rng: &mut Rng,
    ) -> Result<Event> {
        let (working, tables) = (&self.workings[part], self.tables());
        let id = working.table.as_deref().unwrap_or(TABLE);
        let table = tables
            .find(id)
            .ok_or_else(|| Error::save(format!("the table {id:?} is not in \"tables\"")))?;
        let rolled = mutate(table, &tables, character, rng)?.event();
        let mut event =
            self.part_event(part, rolled.kind, format!("the {} does its work", working.name));
        event.text = [event.text, rolled.text].join(" ");

        Ok(event.rolled(rolled.rolls))
    }

    fn suffer(&self, part: usize, rng: &mut Rng) -> Result<Event> {
        let Working { news, dice, lethal, .. } = &self.workings[part];
        let roll = dice.as_ref().map(|_| self.roll_part(part, "damage", rng)).transpose()?;
        let damage = roll.as_ref().map(|roll| roll.result);
        let harm = damage.map(|damage| format!(", for {damage} damage")).unwrap_or_default();
        let kind = EventKind::Hazard { damage, lethal: *lethal };
        Ok(self.part_event(part, kind, format!("{news}{harm}")).rolled(roll))
    }

    /// What the moving parts make of a party that enters a room.
    pub(super) fn parts_on_entering(&self, room: RoomId, from_outside: bool) -> Vec<Event> {
        let warn = |(part, working): (usize, &Working)| match working.kind {
            WorkingKind::Gate if from_outside && !working.open => {
                let news = "the gate is shut and opens only from inside, so it took magic or another way to get here";
                Some(self.part_event(part, EventKind::NoChange, news))
            }
            WorkingKind::Swarm if working.left > 0 => {
                let news = format!(
                    "the {} stirs, and will act each round that the party stays",
                    working.name
                );
                Some(self.part_event(part, EventKind::NoChange, news))
            }
            _ => None,
        };
        self.workings
            .iter()
            .enumerate()
            .filter(|(_, working)| working.room == room)
            .filter_map(warn)
            .collect()
    }
}
