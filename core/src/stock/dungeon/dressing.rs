//! Names each room, and says what it was built for.

use super::scene::Scene;
use crate::base::rng::{Key, Rng};
use crate::base::{Result, Side, english};
use crate::kinds::{Condition, Creature, Symbol, Truths};
use crate::model::Site;
use crate::model::site::{EntranceKind, LinkKind, Relief, RoomId, RoomKind};
use crate::stock::deck::Deck;
use crate::stock::spots::Spots;
use crate::tables::{Facts, Tables, Template, Writer};

/// A room that is this wide needs pillars, whatever it was for.
const WIDE_SPAN: i32 = 10;

pub(super) struct Dresser<'t> {
    tables: &'t Tables,
    deck: Deck,
}

impl<'t> Dresser<'t> {
    pub fn new(tables: &'t Tables) -> Self {
        Self { tables, deck: Deck::new(tables) }
    }

    /// Appends one of `choices`, if there are any.
    fn write(
        &self,
        choices: &[Template],
        facts: &dyn Facts,
        rng: &mut Rng,
        out: &mut String,
    ) -> Result<()> {
        let Some(words) = choices.get(rng.index(choices.len())) else { return Ok(()) };
        Writer::new(self.tables, rng, facts).sentences(words, out)
    }

    /// Appends the words of a row that is true here, if there is one.
    fn deal(
        &mut self,
        table: &str,
        (truths, facts): (Truths, &dyn Facts),
        rng: &mut Rng,
        out: &mut String,
    ) -> Result<()> {
        let row = self.deck.deal(self.tables.get(table), truths, rng);
        self.write(row.map_or(&[], |row| &row.texts), facts, rng, out)
    }

    pub fn lair_name(&mut self, creature: &Creature, rng: &mut Rng) -> Result<String> {
        let words: Vec<String> = creature.name.split(' ').map(english::capitalised).collect();
        let (facts, mut name) = ([("name", &*words.join(" "))], String::new());
        self.deal("dungeon.lair", (Truths::default(), &facts), rng, &mut name).map(|()| name)
    }

    /// Gives a room its text and furniture, and a name unless it has one.
    pub fn dress(
        &mut self,
        site: &mut Site,
        id: RoomId,
        scene: &Scene<'_, 't>,
        key: Key,
    ) -> Result<()> {
        let Some(purpose) = scene.purpose else { return Ok(()) };
        let (room, rng) = (&site[id], &mut key.rng());
        let (mut name, mut text) = (room.name.clone(), String::with_capacity(160));
        match scene.tenants.filter(|_| room.kind == RoomKind::Lair) {
            _ if !name.is_empty() => {}
            Some(creature) => name = self.lair_name(creature, rng)?,
            None => self.write(&purpose.titles, scene, rng, &mut name)?,
        }
        self.write(&purpose.texts, scene, rng, &mut text)?;
        if let Some(Relief { kind, feet, low }) = room.relief {
            let facts =
                (scene, [("feet", &*feet.to_string()), ("side", low.map_or("", Side::name))]);
            self.deal(&format!("dungeon.{kind}"), (scene.truths, &facts), rng, &mut text)?;
        }
        for table in stairs(site, id) {
            self.deal(table, (scene.truths, scene), rng, &mut text)?;
        }
        let is_wide = room.bounds.is_some_and(|it| it.width.min(it.height) >= WIDE_SPAN);
        let mut spots = Spots::of(site, room);
        if is_wide && scene.truths.has(Condition::Dry) && purpose.symbol != Some(Symbol::Pillar) {
            self.deal("dungeon.pillars", (scene.truths, scene), rng, &mut text)?;
            spots.furnish(site, id, Symbol::Pillar, None, rng);
        }
        if let Some(symbol) = purpose.symbol {
            let count = (!matches!(symbol, Symbol::Pillar | Symbol::Coffin)).then_some(1);
            spots.furnish(site, id, symbol, count, rng);
        }
        for &symbol in &purpose.furniture {
            spots.furnish(site, id, symbol, None, rng);
        }
        (site[id].name, site[id].text) = (name, text);
        Ok(())
    }
}

/// The tables that tell of a room's stairs.
fn stairs(site: &Site, id: RoomId) -> impl Iterator<Item = &'static str> + use<> {
    let room = &site[id];
    let flights = || site.links.iter().filter(|link| link.kind == LinkKind::Stairs);
    let is_way_in =
        site.entrances.iter().any(|it| it.room == id && it.kind == EntranceKind::Stairs);
    let bottom = site.level(room.level).and_then(|level| level.stairs_down);
    let leads_down = flights().any(|link| link.from == id)
        || bottom.zip(room.bounds).is_some_and(|(at, bounds)| bounds.contains(at));
    let is_top = room.level == 1;
    [
        (is_way_in && is_top, "dungeon.entrance"),
        (is_way_in && !is_top || flights().any(|link| link.to == id), "dungeon.stairs_up"),
        (leads_down, "dungeon.stairs_down"),
        (room.kind == RoomKind::Stairs && !leads_down, "dungeon.blocked_stairs"),
    ]
    .into_iter()
    .filter_map(|(has, table)| has.then_some(table))
}
