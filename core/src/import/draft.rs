//! A site while it is being imported: its rooms, their monsters, and what had to be assumed.

use super::{ImportOptions, treasure};
use crate::base::dice::Dice;
use crate::base::error::{one_line, quoted, within};
use crate::base::rng::{Key, Rng};
use crate::base::{Error, Result, Roll, english};
use crate::kinds::creature::{creature_id, find_creature};
use crate::kinds::{Creature, HitDice, Intelligence, Order};
use crate::model::Site;
use crate::model::site::{
    Content, ContentId, MAX_GROUP, Population, Room, RoomId, RoomKind, SiteKind,
};
use crate::model::site::{ContentKind, Monsters};
use crate::tables::Tables;
use std::collections::{BTreeMap, BTreeSet};

const MAX_ROOMS: usize = 10_000;
const MAX_KINDS: usize = 1_000;
const MAX_HIT_DICE: u64 = 500_000;
const MAX_TEXT: usize = 20_000;
const MAX_HP: u32 = 10_000;

pub(super) struct Draft {
    pub site: Site,
    /// The kinds that the file itself defines, which come before the bestiary's.
    pub own: BTreeMap<String, Creature>,
    /// By label in lower case.
    labels: BTreeMap<String, RoomId>,
    /// Each assumption, and the rooms that it was made for.
    assumed: BTreeMap<String, BTreeSet<RoomId>>,
    /// For each kind, its number before the party came, and whether the file says so.
    originals: BTreeMap<String, (u32, bool)>,
    /// The kinds that have been looked up, by the name as it was typed.
    found: BTreeMap<String, (String, Creature)>,
    hit_dice: u64,
}

/// What a file says of a kind of monster.
#[derive(Default)]
pub(super) struct Kind<'a> {
    pub name: &'a str,
    pub hd: Option<HitDice>,
    pub order: Option<Order>,
    pub intelligent: Option<bool>,
}

/// What a file says of a group of monsters.
pub(super) struct Group<'a> {
    pub kind: Kind<'a>,
    pub count: Dice,
    /// One for each, or one for all. With none, they are rolled.
    pub hp: Vec<u32>,
    pub original: Option<u32>,
    pub text: String,
}

impl Draft {
    pub fn new(options: &ImportOptions) -> Self {
        let mut site = Site::new(SiteKind::Imported, &options.seed, options.revision);
        site.tables = options.tables.clone();
        site.name = match options.source.name.rsplit_once('.') {
            Some((stem, _)) if one_line("", stem, 200).is_ok() => {
                english::capitalised(stem.replace(['_', '-'], " ").trim())
            }
            _ => "Imported dungeon".into(),
        };
        Self {
            site,
            own: BTreeMap::new(),
            labels: BTreeMap::new(),
            assumed: BTreeMap::new(),
            originals: BTreeMap::new(),
            found: BTreeMap::new(),
            hit_dice: 0,
        }
    }

    /// Notes an assumption, as a clause, about one room or the whole site.
    pub fn assume(&mut self, room: Option<RoomId>, clause: impl Into<String>) {
        self.assumed.entry(clause.into()).or_default().extend(room);
    }

    pub fn find(&self, label: &str) -> Option<RoomId> {
        self.labels.get(&label.to_lowercase()).copied()
    }

    pub fn add_room(&mut self, label: &str, level: u32) -> Result<RoomId> {
        one_line("room", label, 60)?;
        if self.site.rooms.len() >= MAX_ROOMS {
            return Err(Error::table(format!("it is over the limit of {MAX_ROOMS} rooms")));
        }
        let id = RoomId(self.site.rooms.len() as u32 + 1);
        if self.labels.insert(label.to_lowercase(), id).is_some() {
            return Err(Error::table(format!("room {} is in the key twice", quoted(label))));
        }
        self.site.rooms.push(Room { label: label.into(), ..Room::new(id, level, RoomKind::Keyed) });
        Ok(id)
    }

    /// The stream of a room's next entry. Editing one room of a file rerolls no other.
    pub fn rng(&self, room: RoomId) -> Rng {
        let room = &self.site[room];
        let key = Key::new(&self.site.seed).child("import").child(&room.label);
        key.index(room.contents.len() as u32).rng()
    }

    fn known(&mut self, name: &str) -> Result<(String, Creature)> {
        if !self.found.contains_key(name) {
            let (tables, built_in) = (self.site.tables(), Tables::default());
            let bestiaries = [&self.own, &tables.creatures, &built_in.creatures];
            let (id, creature) = find_creature(name, &bestiaries)?;
            self.found.insert(name.into(), (id.into(), creature.clone()));
        }
        Ok(self.found[name].clone())
    }

    /// Makes up a kind that is in no bestiary, if its hit dice are given. Other rows can then
    /// name it without them.
    pub fn introduce(&mut self, kind: &Kind<'_>, is_plural: bool) -> Result<()> {
        one_line("monster", kind.name, 200)?;
        let Some(hd) = kind.hd.filter(|_| self.known(kind.name).is_err()) else { return Ok(()) };
        let name = if is_plural { self.singular(kind.name) } else { kind.name.into() };
        if self.own.len() >= MAX_KINDS {
            return Err(Error::table(format!("it is over the limit of {MAX_KINDS} new kinds")));
        }
        let is_folk = matches!(kind.order, Some(Order::Humanoid | Order::Man));
        let mut creature =
            Creature::improvised(&name, hd, kind.order, kind.intelligent.unwrap_or(is_folk));
        creature.plural =
            (name != kind.name && english::plural(&name) != kind.name).then(|| kind.name.into());
        let guesses = [
            Some(format!("armour class {} and morale {}", creature.ac, creature.morale)),
            kind.order.is_none().then(|| format!("the order {}", creature.order)),
            kind.intelligent.is_none().then(|| format!("the wits of {}", wits(is_folk))),
        ];
        let guesses: Vec<String> = guesses.into_iter().flatten().collect();
        let (shown, guesses) = (quoted(&name), guesses.join("; "));
        self.assume(None, format!("{shown} is not in the bestiary, so it was given {guesses}"));
        self.own.entry(creature_id(&name)).or_insert(creature);
        Ok(())
    }

    /// The bestiary knows that "plague zombies" are not "plague zombys".
    fn singular(&mut self, plural: &str) -> String {
        let (head, last) = plural.split_at(plural.rfind(' ').map_or(0, |space| space + 1));
        match self.known(last) {
            Ok((_, creature)) if !plural.contains(" of ") => [head, &creature.name].concat(),
            _ => english::singular(plural),
        }
    }

    /// The id of a kind, which the site then knows. Changing a known kind makes a variety of it.
    pub fn kind(&mut self, kind: &Kind<'_>) -> Result<String> {
        let (mut id, mut creature) = self.known(kind.name).map_err(|error| {
            Error::table(format!(
                "{error} (a monster that is not in the bestiary needs its \"hd\")"
            ))
        })?;
        let usual = creature.hd;
        // Many keys leave out the asterisks.
        let differs = |hd: &HitDice| *hd != usual && *hd != HitDice { stars: 0, ..usual };
        if let Some(hd) = kind.hd.filter(differs) {
            id = format!("{id}.hd_{hd}");
            creature = Creature { hd, hp: None, local: true, ..creature };
        }
        if let Some(order) = kind.order.filter(|&order| order != creature.order) {
            id = format!("{id}.{order}");
            creature = Creature { order, local: true, ..creature };
        }
        let thinks = creature.intelligence == Intelligence::Intelligent;
        if kind.intelligent == Some(!thinks) {
            let intelligence =
                if thinks { Intelligence::Animal } else { Intelligence::Intelligent };
            id = format!("{id}.wits_{intelligence}");
            creature = Creature { intelligence, local: true, ..creature };
        }
        self.site.know(&id, &creature);
        Ok(id)
    }

    /// Counts creatures that are here or will come towards the bounds on the site's growth.
    pub fn reserve(&mut self, id: &str, count: u32) -> Result<()> {
        self.hit_dice += u64::from(count) * u64::from(self.site.creatures[id].hd.whole());
        // Finding cells for them is the slow part.
        let most = if self.site.rooms[0].at.is_some() { MAX_HIT_DICE / 50 } else { MAX_HIT_DICE };
        if self.hit_dice > most {
            return Err(Error::table(format!("it is over the limit of {most} hit dice in all")));
        }
        Ok(())
    }

    pub fn add_monsters(&mut self, room: RoomId, group: Group<'_>) -> Result<()> {
        let (id, mut rng) = (self.kind(&group.kind)?, self.rng(room));
        within("count", group.count.max(), 0..=MAX_GROUP.into())?;
        group.hp.iter().try_for_each(|&hp| within("hp", hp, 1..=MAX_HP))?;
        let count = group.count.roll(&mut rng).max(0) as u32;
        let original = group.original.unwrap_or(count).max(count);
        if group.original.is_some_and(|original| original < count) {
            self.assume(Some(room), "\"original\" is below the count, so the count was taken");
        }
        self.reserve(&id, original)?;
        let (total, stated) = self.originals.entry(id.clone()).or_default();
        (*total, *stated) = (*total + original, *stated || group.original.is_some());
        if count == 0 {
            return Ok(());
        }
        let creature = &self.site.creatures[&id];
        let hp = match group.hp[..] {
            [each] => vec![each; count as usize],
            _ if group.hp.len() == count as usize => group.hp,
            _ => {
                let rolled = (0..count).map(|_| creature.roll_hp(&mut rng)).collect();
                if !group.hp.is_empty() {
                    self.assume(Some(room), "\"hp\" does not fit the count, so they were rolled");
                }
                rolled
            }
        };
        let rolled = Roll::new("count", group.count.as_str(), count);
        let monsters = Content {
            kind: ContentKind::Monster(Monsters { creature: id, hp, ..Monsters::default() }),
            text: group.text,
            rolls: Vec::from_iter((!group.count.is_fixed()).then_some(rolled)),
            ..Content::default()
        };
        self.site.put(room, monsters, &mut rng).map(drop)
    }

    pub fn add_treasure(&mut self, room: RoomId, text: &str) -> Result<ContentId> {
        let mut rng = self.rng(room);
        let read = prose("treasure", text).and_then(|text| {
            treasure::read(&text, &mut rng).map_err(|error| error.at("treasure"))
        })?;
        if read.took_gold {
            self.assume(
                Some(room),
                "the treasure is a bare number, which was taken as gold pieces",
            );
        }
        let content = Content { text: read.text, ..Content::treasure(read.items) };
        self.site.put(room, content, &mut rng)
    }

    pub fn finish(mut self) -> Site {
        let ceiling = |(id, (total, stated))| (id, if stated { total } else { 2 * total });
        let ceilings = self.originals.into_iter().map(ceiling).collect();
        self.site.ledger.population = Some(Population { hit_dice: self.hit_dice, ceilings });
        let mut assumed = Vec::from_iter(self.assumed);
        assumed.sort_by_key(|(_, rooms)| rooms.iter().next().copied());
        for (clause, rooms) in assumed {
            let labels = english::list(rooms.iter().map(|&room| &self.site[room].label));
            self.site.assumptions.push(match rooms.len() {
                0 => english::capitalised(&clause) + ".",
                1 => format!("Room {labels}: {clause}."),
                _ => format!("Rooms {labels}: {clause}."),
            });
        }
        self.site.complete();
        self.site
    }
}

fn wits(thinks: bool) -> &'static str {
    if thinks { "a person" } else { "an animal" }
}

/// A user's paragraph, if it is plain text within the limit.
pub(super) fn prose(field: &str, text: &str) -> Result<String> {
    if let Some(odd) = text.chars().find(|letter| letter.is_control() && !"\n\t".contains(*letter))
    {
        return Err(Error::table(format!("{field}: it holds the control character {odd:?}")));
    }
    if text.chars().count() > MAX_TEXT {
        return Err(Error::table(format!(
            "{field}: it is over the limit of {MAX_TEXT} characters"
        )));
    }
    Ok(text.trim().into())
}

/// A text whose lines were broken only to fit the file.
pub(super) fn paragraph(field: &str, text: &str) -> Result<String> {
    Ok(english::single_spaced(&prose(field, text)?))
}

/// A user's words on one line. They may be blank.
pub(super) fn title(field: &str, text: &str) -> Result<String> {
    let words = paragraph(field, text)?;
    if !words.is_empty() {
        one_line(field, &words, 200)?;
    }
    Ok(words)
}
