//! Names each room, and says what it was built for.

use super::dig::Floor;
use crate::base::rng::{Key, Rng};
use crate::base::{Result, Side, english};
use crate::kinds::{Creature, Symbol};
use crate::model::Site;
use crate::model::site::{Relief, ReliefKind, RoomKind};
use crate::stock::spots::Spots;
use crate::tables::{Facts, Row, Tables, Template, Writer};

/// A room that is this wide needs pillars, whatever it was for.
const WIDE_SPAN: i32 = 10;
/// How many rolls look for a row that is less worn.
const DEALS: u32 = 8;

pub(super) struct Dresser<'t> {
    tables: &'t Tables,
    /// How often each row has been dealt.
    uses: Vec<u32>,
    /// How often each table has been dealt from, under its first row.
    deals: Vec<u32>,
}

impl<'t> Dresser<'t> {
    pub fn new(tables: &'t Tables) -> Self {
        Self { tables, uses: vec![0; tables.row_count()], deals: vec![0; tables.row_count()] }
    }

    /// Rolls a few times and takes the least used row, so that rows repeat late.
    pub fn deal(&mut self, table: &str, rng: &mut Rng) -> &'t Row {
        let table = self.tables.get(table);
        let mut best = table.roll(rng, 0).1;
        let deals = &mut self.deals[table.first_row().serial];
        let fair_share = *deals / table.ranged.bands().len() as u32;
        *deals += 1;
        for _ in 1..DEALS {
            if self.uses[best.serial] <= fair_share {
                break;
            }
            let (_, row) = table.roll(rng, 0);
            best = if self.uses[row.serial] < self.uses[best.serial] { row } else { best };
        }
        self.uses[best.serial] += 1;
        best
    }

    /// Appends one of `choices`, if there are any.
    pub fn write(
        &self,
        choices: &[Template],
        facts: &dyn Facts,
        rng: &mut Rng,
        out: &mut String,
    ) -> Result<()> {
        let Some(words) = choices.get(rng.index(choices.len())) else { return Ok(()) };
        Writer::new(self.tables, rng, facts).sentences(words, out)
    }

    /// Deals a row for a phrase about `name`.
    pub fn phrase(&mut self, table: &str, key: Key, name: &str) -> Result<String> {
        let rng = &mut key.child(table).rng();
        let row = self.deal(table, rng);
        self.phrase_of(row, rng, name)
    }

    pub fn phrase_of(&self, row: &Row, rng: &mut Rng, name: &str) -> Result<String> {
        let Some(words) = row.texts.get(rng.index(row.texts.len())) else { return Ok(name.into()) };
        Writer::new(self.tables, rng, &[("name", name)]).phrase(words)
    }

    pub fn lair_name(&mut self, creature: &Creature, rng: &mut Rng) -> Result<String> {
        let words: Vec<String> = creature.name.split(' ').map(english::capitalised).collect();
        let (lair, mut name) = (self.deal("dungeon.lair", rng), String::new());
        self.write(&lair.texts, &[("name", words.join(" ").as_str())], rng, &mut name)?;
        Ok(name)
    }

    pub fn dress(
        &mut self,
        site: &mut Site,
        key: Key,
        (floor, room): (&Floor, usize),
        holders: Option<&Creature>,
    ) -> Result<()> {
        let (id, chamber, rng) = (floor.id(room), &floor.chambers[room], &mut key.rng());
        let (mut name, mut text) = (String::new(), String::with_capacity(160));
        let purpose =
            site[id].purpose.as_ref().and_then(|id| self.tables.row(id)).expect("a purpose");
        match holders.filter(|_| chamber.plan.kind == RoomKind::Lair) {
            Some(creature) => name = self.lair_name(creature, rng)?,
            None => self.write(&purpose.titles, &[], rng, &mut name)?,
        }
        self.write(&purpose.texts, &[], rng, &mut text)?;

        if let Some(Relief { kind, feet, low }) = site[id].relief {
            let facts = [("feet", &*feet.to_string()), ("side", low.map_or("", Side::name))];
            let row = self.deal(&format!("dungeon.{kind}"), rng);
            self.write(&row.texts, &facts, rng, &mut text)?;
        }
        let is_open = floor.ways_down.contains(&room);
        let stairs = [
            (chamber.up.is_some() && floor.level == 1, "dungeon.entrance"),
            (chamber.up.is_some() && floor.level > 1, "dungeon.stairs_up"),
            (is_open, "dungeon.stairs_down"),
            (chamber.down.is_some() && !is_open, "dungeon.blocked_stairs"),
        ];
        for (_, table) in stairs.into_iter().filter(|&(has, _)| has) {
            let row = self.deal(table, rng);
            self.write(&row.texts, &[], rng, &mut text)?;
        }
        let mut spots = Spots::of(site, &site[id]);
        let is_wide = chamber.bounds.width.min(chamber.bounds.height) >= WIDE_SPAN;
        let is_wet = matches!(chamber.plan.relief, Some((ReliefKind::Water, _)));
        if is_wide && !is_wet && purpose.symbol != Some(Symbol::Pillar) {
            let row = self.deal("dungeon.pillars", rng);
            self.write(&row.texts, &[], rng, &mut text)?;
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
