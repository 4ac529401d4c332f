//! Names each room, says what it was built for, and lays its fittings over the map.

use super::dig::canvas::{grown, wall_cell, wall_length};
use super::dig::{Chamber, Floor};
use super::plan::Relief;
use crate::base::rng::{Key, Rng};
use crate::base::{Cell, Rect, Result, Side, Tile, english};
use crate::kinds::{Creature, Symbol};
use crate::model::Site;
use crate::model::site::RoomKind;
use crate::stock::spots::Spots;
use crate::tables::{Facts, Row, Tables, Template, Writer};

/// The most squares that a room of the small table has.
const SMALL_ROOM: i32 = 29;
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
        spots: &mut Spots,
    ) -> Result<()> {
        let (id, chamber, rng) = (floor.id(room), &floor.chambers[room], &mut key.rng());
        let (mut name, mut text) = (String::new(), String::with_capacity(160));
        let purpose = self.deal(purposes(chamber), rng);
        match holders.filter(|_| chamber.plan.kind == RoomKind::Lair) {
            Some(creature) => name = self.lair_name(creature, rng)?,
            None => self.write(&purpose.titles, &[], rng, &mut name)?,
        }
        self.write(&purpose.texts, &[], rng, &mut text)?;

        let mut fittings = Vec::new();
        if let Some((relief, measure)) = chamber.plan.relief {
            let (table, side, fitting) = shape(site, floor.level, chamber, relief, measure);
            let facts = [("feet", &*measure.to_string()), ("side", side.name())];
            let row = self.deal(table, rng);
            self.write(&row.texts, &facts, rng, &mut text)?;
            fittings.extend(fitting);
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
        fittings.extend(chamber.down.filter(|_| !is_open).map(|at| (Symbol::Stairs, vec![at])));
        fittings.iter().flat_map(|(_, cells)| cells).for_each(|&cell| spots.take(cell, false));
        let is_wide = chamber.bounds.width.min(chamber.bounds.height) >= WIDE_SPAN;
        let is_wet = matches!(chamber.plan.relief, Some((Relief::Water, _)));
        if purpose.symbol == Some(Symbol::Pillar) || is_wide && !is_wet {
            if purpose.symbol != Some(Symbol::Pillar) {
                let row = self.deal("dungeon.pillars", rng);
                self.write(&row.texts, &[], rng, &mut text)?;
            }
            let is_free = |cell: &Cell| {
                [chamber.up, chamber.down].iter().flatten().all(|at| at.distance_squared(*cell) > 1)
                    && fittings.iter().all(|(_, cells)| !cells.contains(cell))
            };
            let cells: Vec<Cell> = pillars(chamber.bounds).filter(is_free).collect();
            cells.iter().for_each(|&cell| spots.take(cell, false));
            fittings.push((Symbol::Pillar, cells));
        }
        if let Some(symbol) = purpose.symbol.filter(|&symbol| symbol != Symbol::Pillar) {
            spots.furnish(site, id, symbol, (symbol != Symbol::Coffin).then_some(1), rng);
        }
        for (symbol, cells) in fittings.into_iter().filter(|(_, cells)| !cells.is_empty()) {
            site.add_feature(symbol, floor.level, cells, false);
        }
        (site[id].name, site[id].text) = (name, text);
        Ok(())
    }
}

/// The table of what a room might have been built for.
fn purposes(chamber: &Chamber) -> &'static str {
    let Rect { width, height, .. } = chamber.bounds;
    match chamber.plan.relief {
        Some((Relief::Water, _)) => "dungeon.wet_room",
        _ if chamber.plan.kind == RoomKind::Stairs => "dungeon.stair_room",
        _ if width * height <= SMALL_ROOM || width.min(height) < 5 => "dungeon.small_room",
        _ => "dungeon.large_room",
    }
}

type Fitting = (Symbol, Vec<Cell>);

/// A feature's table of words, the side that is low, and what the map shows of it.
fn shape(
    site: &Site,
    level: u32,
    chamber: &Chamber,
    relief: Relief,
    measure: i64,
) -> (&'static str, Side, Option<Fitting>) {
    let bounds = chamber.bounds;
    let way_in = chamber.approach.map_or(Side::North, |(_, mouth)| mouth.side);
    // Of some lines of cells, the one that crosses the fewest stairs and doorways, or the number.
    let clearest = |lines: &mut dyn Iterator<Item = Vec<Cell>>| {
        let tile = |cell: Cell| site.tile(level, cell.x, cell.y);
        let busy = |&&cell: &&Cell| {
            [chamber.up, chamber.down, Some(bounds.centre())].contains(&Some(cell))
                || cell.neighbours().into_iter().map(tile).any(Tile::is_passage)
        };
        lines.min_by_key(|line| line.iter().filter(busy).count()).unwrap_or_default()
    };
    match relief {
        Relief::Tall => ("dungeon.tall", way_in, None),
        Relief::Short => ("dungeon.short", way_in, None),
        Relief::Water => ("dungeon.water", way_in, None),
        Relief::Cliff => {
            let low = if bounds.width > bounds.height { Side::East } else { Side::South };
            let edge = clearest(&mut lines_from(bounds, low.turned(1)));
            ("dungeon.cliff", low, Some((Symbol::Cliff, edge)))
        }
        Relief::Slope => {
            let low = if measure == 1 { way_in } else { way_in.turned(2) };
            let fall = clearest(&mut lines_from(bounds, low.turned(2)));
            ("dungeon.slope", low, Some((Symbol::Slope, fall)))
        }
    }
}

/// The lines of cells that cross a room from one wall, the middle ones first. None hugs a wall.
fn lines_from(bounds: Rect, side: Side) -> impl Iterator<Item = Vec<Cell>> {
    let (length, heading) = (wall_length(bounds, side), side.turned(2));
    let mut alongs: Vec<i32> = (1..length - 1).collect();
    alongs.sort_by_key(|along| (2 * along + 1 - length).abs());
    alongs.into_iter().map(move |along| {
        let first = wall_cell(bounds, side, along).step(heading);
        let line = std::iter::successors(Some(first), |cell| Some(cell.step(heading)));
        line.take_while(|&cell| bounds.contains(cell)).collect()
    })
}

/// Two rows down the length of a room, spaced alike from either end.
fn pillars(bounds: Rect) -> impl Iterator<Item = Cell> {
    let is_wide = bounds.width.min(bounds.height) >= WIDE_SPAN;
    let nave = grown(bounds, if is_wide { -2 } else { -1 });
    let (length, breadth) = (nave.width.max(nave.height), nave.width.min(nave.height));
    let step = if length % 3 == 1 || is_wide && length > 8 { 3 } else { 2 };
    let stands = move |along: &i32| {
        let from_end = (*along).min(length - 1 - along);
        let gap = length - 1 - 2 * from_end;
        from_end % step == 0 && gap != 1
    };
    (0..length).filter(stands).flat_map(move |along| {
        [0, breadth - 1].map(|across| match nave.width >= nave.height {
            true => Cell::new(nave.x + along, nave.y + across),
            false => Cell::new(nave.x + across, nave.y + along),
        })
    })
}
