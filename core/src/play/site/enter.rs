//! Entering rooms, the traps that this springs, and secret doors.

use super::Turn;
use super::way_in::Way;
use crate::base::dice::Dice;
use crate::base::error::within;
use crate::base::rng::Rng;
use crate::base::{Result, Roll, english};
use crate::kinds::{Category, Effect, Symbol};
use crate::model::Event;
use crate::model::EventKind;
use crate::model::site::Trap;
use crate::model::site::{Blockage, Content, DoorId, FeatureId, LinkKind, RoomId, RoomRef};
use crate::tables::Odds;
use serde::{Deserialize, Serialize};

/// Take the party into a room, which reveals it and may spring its traps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Enter {
    /// The room.
    pub room: RoomRef,
    /// The number of people, each of whom may set off a trap.
    #[serde(default = "usual_party")]
    pub party: u32,
    /// The room that they come from. Usually it is the one that they last entered.
    pub via: Option<RoomRef>,
    /// Whether to roll for traps. Turn it off for a party that has found and avoids them.
    #[serde(default = "super::yes")]
    pub traps: bool,
}

in_room!(Enter);

fn usual_party() -> u32 {
    4
}

impl Turn<'_> {
    pub(super) fn enter(&mut self, enter: &Enter) -> Result<Vec<Event>> {
        let room = self.find_room(&enter.room)?;
        within("party", enter.party, 1..=1_000)?;
        let via = enter
            .via
            .as_ref()
            .map(|via| self.find_room(via).map_err(|error| error.at("via")))
            .transpose()?;
        let way = self.way_in(room, via)?;
        let mut rng = self.action_key().rng();
        let from_outside = via.is_none() && self.ledger.party.is_none();
        if !self[room].entered {
            self[room].entered = true;
        }
        self.set_party(Some(room));
        if self.ledger.party_size != Some(enter.party) {
            self.ledger_mut().party_size = Some(enter.party);
        }
        self.pass_secret_door(way);
        let mut events = vec![self.room_event(EventKind::Entered, room, self.first_sight(room))];
        for place in 0..self[room].contents.len() {
            let trap = &self[room].contents[place];
            if trap.effect() == Some(Effect::Blackdamp) {
                events.push(self.blackdamp(room, trap));
            } else if trap.category() == Category::Trap && !trap.is_sprung() && enter.traps {
                events.push(self.cross_trap(room, place, enter.party, way, &mut rng)?);
            }
        }
        if way.is_none() && via.is_some_and(|via| self.has_window(room, via)) {
            events.push(self.room_event(
                EventKind::NoChange,
                room,
                "only small creatures fit through the window",
            ));
        }
        events.extend(self.parts_on_entering(room, from_outside));
        Ok(events)
    }

    fn first_sight(&self, room: RoomId) -> String {
        let monsters = self[room].contents.iter().filter(|content| content.is_monster());
        match english::list(monsters.map(|content| self.summary(content))) {
            none if none.is_empty() => "the party enters".into(),
            monsters => format!("the party enters, and meets {monsters}"),
        }
    }

    /// A party that came through a secret door has found it.
    fn pass_secret_door(&mut self, way: Option<Way>) {
        let Some(Way::Link(place)) = way else { return };
        let link = &self.links[place];
        if link.kind == LinkKind::Secret && self[link.from].entered && self[link.to].entered {
            let doors: Vec<DoorId> = [link.from, link.to]
                .into_iter()
                .filter_map(|end| self.door_at_end(link, end))
                .filter(|door| door.secret && !door.found)
                .map(|door| door.id)
                .collect();
            doors.into_iter().for_each(|door| self.door_mut(door).found = true);
        }
    }

    fn blackdamp(&self, room: RoomId, trap: &Content) -> Event {
        let danger = match trap.lethal {
            true => {
                "; everyone must save against poison now and each turn, or faint and die a turn later unless dragged out"
            }
            false => "",
        };
        let news = format!("blackdamp snuffs open flames and dims lanterns{danger}");
        self.room_event(EventKind::Blackdamp { lethal: trap.lethal }, room, news).about(trap.id)
    }

    /// Each person crosses in turn, until one sets the trap off.
    fn cross_trap(
        &mut self,
        room: RoomId,
        place: usize,
        party: u32,
        way: Option<Way>,
        rng: &mut Rng,
    ) -> Result<Event> {
        let trap = self[room].contents[place].clone();
        let (victim, mut rolls) = first_to_trigger(party, self.tables().odds(Odds::Trap), rng);
        let Some(victim) = victim else {
            let faces = english::list(rolls.iter().map(|roll| roll.result.to_string()));
            return Ok(self
                .room_event(
                    EventKind::TrapMissed,
                    room,
                    format!("nobody sets off the trap (rolled {faces})"),
                )
                .about(trap.id)
                .rolled(rolls));
        };
        let level = self[room].level;
        let own = trap.trap().cloned().unwrap_or_default();
        let damage = own
            .damage
            .as_deref()
            .map(str::parse::<Dice>)
            .transpose()?
            .map(|dice| Roll::new("damage", dice.as_str(), dice.roll(rng).max(0)));
        let harm =
            damage.as_ref().map(|roll| format!(" for {} damage", roll.result)).unwrap_or_default();
        let save = trap
            .save
            .as_ref()
            .map(|save| match save.to_lowercase().contains("save") {
                true => format!(" ({save})"),
                false => format!(" (save: {save})"),
            })
            .unwrap_or_default();
        let (roll, damage) = (damage.clone(), damage.map(|roll| roll.result));
        self.trap_at(room, place).sprung = true;
        let event = match (own.effect, own.to_room) {
            (Some(Effect::Collapse), _) => {
                let blocked = self.collapse(room, place, way);
                self.room_event(
                    EventKind::Collapse { victim, damage, man_hours: trap.man_hours.unwrap_or(1) },
                    room,
                    format!("person {victim} brings the roof down{harm}, and {blocked}"),
                )
            }
            (Some(Effect::Fall), Some(cave)) => {
                self[cave].entered = true;
                let hole = self.site_for_features().add_feature(
                    Symbol::Pit,
                    level,
                    trap.cells.clone(),
                    false,
                );
                self.mark_left_by(hole, &trap);
                let news = format!(
                    "the floor gives way, and person {victim} falls into cave {}{harm}{save}",
                    self[cave].label
                );
                self.room_event(EventKind::Fall { victim, damage, to_room: cave }, room, news)
            }
            _ => self.room_event(
                EventKind::Trap { victim, damage },
                room,
                format!("person {victim} sets off the trap{harm}{save}"),
            ),
        };

        rolls.extend(roll);
        Ok(event.about(trap.id).rolled(rolls))
    }

    /// Blocks the way in, and says what is blocked. The trap remembers it, to be dug out later.
    fn collapse(&mut self, room: RoomId, place: usize, way: Option<Way>) -> String {
        let trap = self[room].contents[place].clone();
        let level = self[room].level;
        let (cell, what) = match way {
            Some(Way::Entrance(entrance)) => {
                self.trap_at(room, place).blocks = Some(Blockage::Entrance(entrance as u32));
                (self.entrances[entrance].at, "the way out".to_string())
            }
            Some(Way::Link(link)) => {
                let link = self.links[link].clone();
                self.trap_at(room, place).blocks = Some(Blockage::Link(link.id));
                (
                    link.cell_at(room),
                    format!(
                        "the way back to room {}",
                        self[link.other_end(room).unwrap_or(room)].label
                    ),
                )
            }
            None => return "rubble covers the floor".into(),
        };
        if let Some(cell) = cell {
            let rubble =
                self.site_for_features().add_feature(Symbol::Rubble, level, vec![cell], true);
            self.mark_left_by(rubble, &trap);
        }
        self.mark_blocked_ways(room);
        format!(
            "rubble blocks {what}; clearing it takes {}",
            english::counted(trap.man_hours.unwrap_or(1), "man-hour")
        )
    }

    fn trap_at(&mut self, room: RoomId, place: usize) -> &mut Trap {
        self[room].contents[place].trap_mut().expect("the entry is a trap")
    }

    fn mark_left_by(&mut self, feature: FeatureId, trap: &Content) {
        self.site_for_features()
            .features
            .iter_mut()
            .filter(|other| other.id == feature)
            .for_each(|feature| feature.content = Some(trap.id));
    }
}

/// The place in the marching order, from 1, of the first person to set a trap off.
pub(super) fn first_to_trigger(party: u32, odds: u32, rng: &mut Rng) -> (Option<u32>, Vec<Roll>) {
    let mut rolls = Vec::new();
    let victim = (1..=party).find(|_| {
        let face = rng.die(6);
        rolls.push(Roll::new("trigger", "1d6", face));
        face <= odds
    });
    (victim, rolls)
}
