//! A room in the fewest words, made from its facts, for a key that must fit one page.

use super::doorways::difficulty;
use crate::base::Cell;
use crate::base::english::{capitalised, counted, indefinite, list, plural, some, thousands};
use crate::kinds::{Effect, Shape, SpecialKind, Symbol};
use crate::model::Site;
use crate::model::site::{
    Content, ContentKind, Corpses, Door, DoorState, Item, Monsters, Relief, ReliefKind, Role, Room,
    SiteKind, Special, Trap,
};

/// More hit points than this are told as a range.
const MAX_HIT_POINTS: usize = 12;

/// One thing in a room, in a few words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terse {
    /// The words that it is found by, such as "4 goblins" or "Trap:". Scenery has none.
    pub lead: String,
    /// The rest, with its full stop.
    pub text: String,
    /// Whether it is living creatures.
    pub is_foe: bool,
}

impl Terse {
    fn new(lead: impl Into<String>, text: impl AsRef<str>) -> Self {
        let text = text.as_ref().trim();
        let is_ended = text.trim_end_matches(['"', '”', '\'']).ends_with(['.', '!', '?']);
        let text = [text, if is_ended { "" } else { "." }].concat();
        Self { lead: lead.into(), text, is_foe: false }
    }
}

impl Site {
    /// A room's key in the fewest words. With `dressed`, its description and the catches of its
    /// secret doors are kept. What is known only as a sentence, such as an imported room's text, is always whole.
    pub fn terse(&self, room: &Room, dressed: bool) -> Vec<Terse> {
        let is_written = matches!(self.kind, SiteKind::Imported | SiteKind::Temple);
        let is_dressed = dressed || is_written || room.pinned;
        let mut notes = Vec::from_iter(self.terse_look(room, is_dressed));
        notes.extend(room.contents.iter().filter_map(|it| self.terse_entry(room, it, is_dressed)));
        for working in self.workings.iter().filter(|working| working.room == room.id) {
            notes.push(Terse::new(capitalised(&working.name) + ":", self.working_text(working)));
        }
        let columns = room.columns.iter().filter(|(_, value)| !value.is_empty());
        notes.extend(columns.map(|(heading, value)| Terse::new(capitalised(heading) + ":", value)));
        notes.extend((!room.note.is_empty()).then(|| Terse::new("Note:", &room.note)));
        let doors = self.doors.iter().filter(|door| door.room == room.id);
        let doors: Vec<String> =
            doors.filter_map(|door| self.terse_door(door, is_dressed)).collect();
        let lead = if doors.len() == 1 { "Door:" } else { "Doors:" };
        notes.extend((!doors.is_empty()).then(|| Terse::new(lead, doors.join("; "))));
        notes
    }

    fn terse_look(&self, room: &Room, is_dressed: bool) -> Option<Terse> {
        let scenery = room.keyed_contents().filter(|it| it.kind == ContentKind::Scenery);
        let (mut things, mut sentences) = (Vec::new(), Vec::new());
        if is_dressed {
            sentences.push(room.text.clone());
        } else {
            let is_here = |&at: &Cell| {
                room.bounds.is_some_and(|bounds| bounds.contains(at))
                    && self.room_at(room.level, at.x, at.y) == Some(room.id)
            };
            let features = self.features.iter().filter(|it| it.level == room.level);
            let features = features.filter(|it| it.cells.first().is_some_and(is_here));
            things.extend(features.filter_map(|it| thing(it.kind)));
        }
        for content in scenery {
            let is_plain = content.row.is_some() && content.terms.is_empty();
            match is_plain && !is_dressed {
                true => {
                    things.extend(content.symbol.and_then(thing).or_else(|| narrowness(content)))
                }
                false => sentences.push(content.text.clone()),
            }
        }
        things.extend(room.relief.as_ref().filter(|_| !is_dressed).map(relief));
        let mut seen = std::collections::BTreeSet::new();
        things.retain(|it| seen.insert(it.clone()));
        sentences.splice(..0, (!things.is_empty()).then(|| capitalised(&things.join(", ")) + "."));
        let look = sentences.join(" ");
        (!look.trim().is_empty()).then(|| Terse::new("", look))
    }

    fn terse_entry(&self, room: &Room, content: &Content, is_dressed: bool) -> Option<Terse> {
        let whole = |lead: &str| Terse::new(lead, &content.text);
        Some(match &content.kind {
            ContentKind::Scenery => return None,
            ContentKind::Exit => Terse::new("Way out", "to the surface"),
            ContentKind::Monster(monsters) => self.terse_monsters(content, monsters)?,
            ContentKind::Corpse(corpses) => self.terse_corpses(content, corpses),
            ContentKind::Trap(trap) => {
                self.terse_trap(content, trap).unwrap_or_else(|| whole("Trap:"))
            }
            ContentKind::Key(_) => {
                let doors = self.doors.iter().filter(|door| door.key == Some(content.id));
                let doors =
                    list(doors.map(|it| format!("{} {}", self[it.room].label, initial(it))));
                if doors.is_empty() {
                    return Some(whole("Key:"));
                }
                Terse::new("Key", format!("to {doors}{}", self.carrier(room, content)))
            }
            ContentKind::Treasure(_) if content.items().is_empty() => whole("Loot:"),
            ContentKind::Treasure(valuables) => {
                let is_prize = self.goal.as_ref().is_some_and(|goal| goal.prize == content.id);
                let items: Vec<_> = valuables.items.iter().map(|it| self.terse_item(it)).collect();
                let dig = content
                    .dig_turns
                    .map(|turns| format!("; {} to dig out", counted(turns, "turn")));
                let text =
                    items.join(", ") + &dig.unwrap_or_default() + &self.carrier(room, content);
                Terse::new(if is_prize { "Prize:" } else { "Loot:" }, text)
            }
            ContentKind::Special(special) if special.chosen.is_some() => {
                Terse::new(capitalised(&special.name) + ":", "spent")
            }
            ContentKind::Special(special) => terse_special(special, is_dressed),
        })
    }

    fn terse_monsters(&self, content: &Content, monsters: &Monsters) -> Option<Terse> {
        let (kind, hp) = (self.kind_of(content)?, &monsters.hp);
        let lead = match (&monsters.name, hp.len()) {
            (Some(name), 1) => format!("{name}, {}", kind.name),
            (None, 1) => capitalised(&kind.name),
            (_, count) => format!("{count} {}", kind.plural_name()),
        };
        let mut facts = vec![match hp.len() {
            ..=MAX_HIT_POINTS => {
                format!("hp {}", Vec::from_iter(hp.iter().map(u32::to_string)).join(" "))
            }
            _ => format!("hp {} to {}", hp.iter().min()?, hp.iter().max()?),
        }];
        let is_master =
            self.goal.as_ref().is_some_and(|it| content.name() == Some(&it.leader_name));
        let rank = if is_master { Some("master here") } else { monsters.role.map(Role::name) };
        facts.extend(match (monsters.name.as_deref().filter(|_| hp.len() > 1), rank) {
            (Some(name), Some(rank)) => Some(format!("first is {name}, {rank}")),
            (Some(name), None) => Some(format!("first is {name}")),
            (None, Some(rank)) if hp.len() > 1 => Some(format!("first is {rank}")),
            (None, rank) => rank.map(Into::into),
        });
        facts.extend(monsters.asleep.then(|| "asleep".into()));
        Some(Terse { is_foe: true, ..Terse::new(lead, format!("({})", facts.join("; "))) })
    }

    fn terse_corpses(&self, content: &Content, corpses: &Corpses) -> Terse {
        let kind = self.kind_of(content);
        let count = content.size();
        let dead = kind.map_or_else(|| some(count, "person", "people"), |kind| kind.group(count));
        let name = corpses.name.as_ref().map(|name| format!(" ({name})"));
        Terse::new("Dead:", dead + &name.unwrap_or_default())
    }

    /// Nothing, if its facts do not say what it does.
    fn terse_trap(&self, content: &Content, trap: &Trap) -> Option<Terse> {
        let name = match trap.effect {
            Some(Effect::Collapse) => "cave-in".into(),
            Some(Effect::Fall) => "falling floor".into(),
            Some(Effect::Blackdamp) => "blackdamp".into(),
            None => row_name(content)?,
        };
        if trap.sprung {
            let rubble = if trap.blocks.is_some() { "; rubble blocks the way" } else { "" };
            return Some(Terse::new("Sprung:", name + rubble));
        }
        let mut facts = Vec::new();
        match trap.effect {
            Some(Effect::Collapse) => facts.push("blocks the way back".into()),
            Some(Effect::Blackdamp) => facts.push("snuffs flames".into()),
            _ => {}
        }
        facts.extend(trap.to_room.map(|room| format!("drops to {}", self[room].label)));
        facts.extend(content.man_hours.map(|hours| format!("{hours} man-hours to clear")));
        facts.extend(trap.damage.as_ref().map(|dice| format!("{dice} damage")));
        facts.extend(content.lethal.then(|| "deadly".into()));
        if facts.is_empty() {
            return None;
        }
        let save = content.save.as_ref().map(|save| format!("; {save}"));
        let sign = trap.sign.as_ref().map(|sign| format!(". {sign}"));
        let [save, sign] = [save, sign].map(Option::unwrap_or_default);
        Some(Terse::new("Trap:", format!("{name}, {}{save}{sign}", facts.join(", "))))
    }

    fn terse_item(&self, item: &Item) -> String {
        let count = thousands(item.count.into());
        if let Some(coin) = item.coin {
            return format!("{count} {coin}");
        }
        let name = match item.count {
            1 => item.name.clone(),
            _ => format!("{count} {}", plural(&item.name)),
        };
        let price = item.value_cp.map(|cp| self.currency().price(cp));
        let price = price.map(|price| if item.count > 1 { price + " in all" } else { price });
        let power = item.power.as_ref().map(|power| power.trim_end_matches('.').to_string());
        let facts = Vec::from_iter(price.into_iter().chain(power));
        if facts.is_empty() { name } else { format!("{name} ({})", facts.join(". ")) }
    }

    fn carrier(&self, room: &Room, content: &Content) -> String {
        let holder = content.holder.and_then(|id| {
            let group = room.contents.iter().find(|it| it.members().contains(&id))?;
            let name = group.name().filter(|_| group.members().first() == Some(&id));
            Some(name.map_or(indefinite(&self.kind_of(group)?.name), Into::into))
        });
        holder.map(|who| format!(", on {who}")).unwrap_or_default()
    }

    /// Nothing for a door that anyone can see and open.
    fn terse_door(&self, door: &Door, is_dressed: bool) -> Option<String> {
        let secret = match door.text.trim_end_matches('.') {
            how if is_dressed && !how.is_empty() => format!("secret ({how})"),
            _ => "secret".into(),
        };
        let mut facts = Vec::from_iter((door.secret && !door.found).then_some(secret));
        match door.state {
            DoorState::Locked => {
                facts.push("locked".into());
                facts.extend(door.key_room.map(|room| format!("key in {}", self[room].label)));
            }
            DoorState::Barred if door.bar_side == Some(door.side) => {
                facts.push("barred outside".into())
            }
            DoorState::Barred => facts.push("barred inside".into()),
            DoorState::Broken => facts.push("broken".into()),
            DoorState::Open | DoorState::Shut => {}
        }
        facts.extend(difficulty(door, self.system).filter(|_| door.state.is_fastened()));
        (!facts.is_empty()).then(|| format!("{} {}", initial(door), facts.join(", ")))
    }
}

fn terse_special(special: &Special, is_dressed: bool) -> Terse {
    let is_clue = special.kind == SpecialKind::Clue;
    let needs_look = is_dressed || !is_clue;
    let mut parts = Vec::from_iter(needs_look.then(|| special.look.clone()));
    for choice in &special.choices {
        parts.extend((!is_clue).then(|| capitalised(&choice.how) + ":"));
        parts.push(choice.outcome());
    }
    parts.retain(|part| !part.is_empty());
    let lead = if is_clue { format!("Clue, {}", special.name) } else { capitalised(&special.name) };
    Terse::new(lead + ":", parts.join(" "))
}

fn initial(door: &Door) -> String {
    door.side.name()[..1].to_uppercase()
}

/// The id of an entry's row as words, unless it is only a number.
fn row_name(content: &Content) -> Option<String> {
    let id = content.row.as_deref()?.rsplit('.').next()?;
    id.starts_with(char::is_alphabetic).then(|| id.replace('_', " "))
}

fn narrowness(content: &Content) -> Option<String> {
    let shape = content.shape.filter(|shape| matches!(shape, Shape::Squeeze | Shape::Winding))?;
    Some(shape.name().into())
}

/// A room's relief says more of a cliff or a slope than its symbol does.
fn thing(symbol: Symbol) -> Option<String> {
    Some(match symbol {
        Symbol::Cliff | Symbol::Slope => return None,
        Symbol::Pillar | Symbol::Coffin | Symbol::Bench => plural(symbol.name()),
        Symbol::Stairs => "blocked stairs".into(),
        Symbol::Props => "pit props".into(),
        Symbol::Timbers => "fallen timbers".into(),
        Symbol::Cracks => "cracked roof".into(),
        Symbol::Hollow => "worked-out hollow".into(),
        _ => symbol.name().replace('_', " "),
    })
}

fn relief(relief: &Relief) -> String {
    let (feet, low) = (relief.feet, relief.low.map_or("one side", |side| side.name()));
    match relief.kind {
        ReliefKind::Tall | ReliefKind::Short => format!("{feet}' ceiling"),
        ReliefKind::Cliff => format!("{feet}' drop to {low}"),
        ReliefKind::Slope => format!("slopes down to {low}"),
        ReliefKind::Water => format!("water {feet}' deep"),
    }
}
