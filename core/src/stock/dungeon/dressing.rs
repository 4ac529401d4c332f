//! Names each room, and says what it was built for and what has become of it.

use super::scene::Scene;
use crate::base::rng::{Key, Rng};
use crate::base::{Cell, Result, Side, english};
use crate::kinds::{Condition, Symbol};
use crate::model::Site;
use crate::model::site::{Content, ContentKind, EntranceKind, LinkKind, Relief, RoomId, RoomKind};
use crate::stock::deck::Deck;
use crate::stock::spots::{Clutter, Spots};
use crate::tables::{Facts, PerRow, Row, Table, Tables, Template, Writer};

/// A room that is this wide needs pillars, unless it is furnished well enough without.
const WIDE_SPAN: i32 = 10;

pub(super) struct Dresser<'t> {
    tables: &'t Tables,
    deck: Deck,
    /// For each row that has been used, the place of its last text.
    turns: PerRow<Option<u32>>,
    /// What was there before any room was furnished.
    clutter: Clutter,
    /// The rooms at the top and the foot of each stair.
    flights: Vec<(RoomId, RoomId)>,
}

impl<'t> Dresser<'t> {
    pub fn new(site: &Site, tables: &'t Tables) -> Self {
        let flights = site.links.iter().filter(|link| link.kind == LinkKind::Stairs);
        Self {
            tables,
            deck: Deck::default(),
            turns: PerRow::default(),
            clutter: Clutter::of(site),
            flights: flights.map(|link| (link.from, link.to)).collect(),
        }
    }

    /// Gives a room its text and furniture, and a name unless it has one. Returns a cell of its
    /// chief piece.
    pub fn dress(
        &mut self,
        site: &mut Site,
        id: RoomId,
        scene: &Scene<'_, 't>,
        key: Key,
    ) -> Result<Option<Cell>> {
        let Some(purpose) = scene.purpose else { return Ok(None) };
        let (room, rng) = (&site[id], &mut key.rng());
        let (mut name, mut text) = (room.name.clone(), String::with_capacity(160));
        let turn = self.turn(purpose, scene, rng);
        if name.is_empty() {
            name = self.lair_name(room.kind, scene, rng)?.unwrap_or_default();
        }
        if name.is_empty() {
            // A title goes with the text in the same place, where there is one for each.
            let (titles, is_paired) =
                (&purpose.titles, purpose.titles.len() == purpose.texts.len());
            let place = if is_paired { turn } else { rng.index(titles.len()) };
            self.write(titles.get(place), scene, rng, &mut name)?;
        }
        self.write(purpose.texts.get(turn), scene, rng, &mut text)?;

        let look = text.len();
        if let Some(Relief { kind, feet, low }) = room.relief {
            let facts = [("feet", &*feet.to_string()), ("side", low.map_or("", Side::name))];
            self.tell(&format!("dungeon.{kind}"), scene, &(scene, facts), rng, &mut text)?;
        }
        for table in stairs(site, &self.flights, id) {
            self.tell(table, scene, scene, rng, &mut text)?;
        }
        let is_wide = room.bounds.is_some_and(|it| it.width.min(it.height) >= WIDE_SPAN);
        let needs_pillars = is_wide
            && scene.truths.has(Condition::Dry)
            && scene.truths.has(Condition::Headroom)
            && (pieces(purpose).count() < 2 || self.tables.changed("dungeon.pillars").is_some())
            && pieces(purpose).all(|piece| piece != Symbol::Pillar);
        if needs_pillars {
            self.tell("dungeon.pillars", scene, scene, rng, &mut text)?;
        }
        // Only a room with little else to say has space for the marks of the fall.
        if text.len() == look && scene.tenants.is_none() && rng.chance(2, 3) {
            let scars = scene.lore.scars.as_ref().and_then(|id| self.tables.find(id));
            self.trace(scars, scene, rng, &mut text)?;
        }
        (site[id].name, site[id].text) = (name, text);
        self.settle(site, id, scene, key.child("tenants"))?;
        Ok(furnish(site, &self.clutter, id, purpose, needs_pillars, key.child("furniture")))
    }

    /// A lair is called after its tenants in a plain dungeon, or where a user has said how.
    pub fn lair_name(
        &mut self,
        kind: RoomKind,
        scene: &Scene<'_, 't>,
        rng: &mut Rng,
    ) -> Result<Option<String>> {
        let Some(creature) = scene.tenants.filter(|_| kind == RoomKind::Lair) else {
            return Ok(None);
        };
        if !scene.theme.is_plain() && !self.tables.prefers("dungeon.lair", rng) {
            return Ok(None);
        }
        let words: Vec<String> = creature.name.split(' ').map(english::capitalised).collect();
        let (facts, mut name) = ((scene, [("name", &*words.join(" "))]), String::new());
        self.tell("dungeon.lair", scene, &facts, rng, &mut name).map(|()| Some(name))
    }

    /// Shows what the tenants have made of a room. It is an entry, so a reroll takes it with them.
    fn settle(
        &mut self,
        site: &mut Site,
        id: RoomId,
        scene: &Scene<'_, 't>,
        key: Key,
    ) -> Result<()> {
        let (rng, mut text) = (&mut key.rng(), String::new());
        let is_shown = site[id].kind == RoomKind::Lair || rng.chance(1, 3);
        if is_shown && scene.manner().is_some() && !scene.theme.is_plain() {
            let table = scene.theme.table("tenants", "dungeon.tenants", rng);
            if let Some(row) = self.trace(Some(table), scene, rng, &mut text)? {
                let (content, row) = (site.next_content_id(), Some(row.id.clone()));
                let scenery = Content::new(ContentKind::Scenery);
                site[id].contents.push(Content { id: content, row, text, ..scenery });
            }
        }
        Ok(())
    }

    /// Appends a trace that no other room has, by choice one that is about this room's chief piece.
    fn trace(
        &mut self,
        table: Option<&'t Table>,
        scene: &Scene<'_, 't>,
        rng: &mut Rng,
        out: &mut String,
    ) -> Result<Option<&'t Row>> {
        let Some(table) = table.filter(|_| scene.is_furnished()) else { return Ok(None) };
        let piece = scene.purpose.and_then(chief);
        let fits = |row: &Row| self.turns[row.serial].is_none() && scene.truths.allow(row.when);
        let is_apt = |row: &Row| fits(row) && piece.is_some_and(|it| row.furniture.contains(&it));
        let row = (self.deck.deal_if(table, is_apt, rng))
            .or_else(|| self.deck.deal_if(table, |row| fits(row) && row.furniture.is_empty(), rng));
        if let Some(row) = row {
            let turn = self.turn(row, scene, rng);
            self.write(row.texts.get(turn), scene, rng, out)?;
        }
        Ok(row)
    }

    /// The place of a row's next text that is true here, or just of its next if none is.
    fn turn(&mut self, row: &Row, scene: &Scene<'_, '_>, rng: &mut Rng) -> usize {
        let (last, count) = (&mut self.turns[row.serial], row.texts.len());
        let next = last.map_or_else(|| rng.index(count), |last| last as usize + 1);
        let mut places = (next..next + count).map(|place| place % count);
        let turn = places.find(|&place| scene.truths.allow(row.texts[place].when()));
        *last.insert(turn.unwrap_or(next % count.max(1)) as u32) as usize
    }

    /// Appends the words of a row that is true here, if there is one.
    fn tell(
        &mut self,
        table: &str,
        scene: &Scene<'_, '_>,
        facts: &dyn Facts,
        rng: &mut Rng,
        out: &mut String,
    ) -> Result<()> {
        let Some(row) = self.deck.deal(self.tables.get(table), scene.truths, rng) else {
            return Ok(());
        };
        let turn = self.turn(row, scene, rng);
        self.write(row.texts.get(turn), facts, rng, out)
    }

    fn write(
        &self,
        words: Option<&Template>,
        facts: &dyn Facts,
        rng: &mut Rng,
        out: &mut String,
    ) -> Result<()> {
        words.map_or(Ok(()), |words| Writer::new(self.tables, rng, facts).sentences(words, out))
    }
}

/// The kinds of furniture that a purpose asks for, the chief first.
fn pieces(purpose: &Row) -> impl Iterator<Item = Symbol> {
    purpose.symbol.iter().chain(&purpose.furniture).copied()
}

/// The piece that a purpose's fixture is taken to be. A dais is only what that stands on.
fn chief(purpose: &Row) -> Option<Symbol> {
    pieces(purpose).find(|&piece| piece != Symbol::Dais)
}

fn furnish(
    site: &mut Site,
    clutter: &Clutter,
    id: RoomId,
    purpose: &Row,
    pillars: bool,
    key: Key,
) -> Option<Cell> {
    let is_many = |piece| piece == Symbol::Pillar || piece == Symbol::Coffin && !is_cell(purpose);
    let single = purpose.symbol.map(|piece| (piece, (!is_many(piece)).then_some(1)));
    let others = purpose.furniture.iter().copied().chain(pillars.then_some(Symbol::Pillar));
    let mut wanted = single.into_iter().chain(others.map(|piece| (piece, None))).peekable();
    wanted.peek()?;
    let (mut spots, rng, mut at) = (Spots::amid(site, &site[id], clutter), &mut key.rng(), None);
    for (piece, count) in wanted {
        let cells = spots.furnish(site, id, piece, count, rng);
        at = at.or(cells.get(cells.len() / 2).copied().filter(|_| chief(purpose) == Some(piece)));
    }
    at
}

fn is_cell(purpose: &Row) -> bool {
    purpose.plan.as_ref().is_some_and(|plan| plan.in_rows)
}

/// The tables that tell of a room's stairs.
fn stairs(
    site: &Site,
    flights: &[(RoomId, RoomId)],
    id: RoomId,
) -> impl Iterator<Item = &'static str> + use<> {
    let room = &site[id];
    let is_way_in =
        site.entrances.iter().any(|it| it.room == id && it.kind == EntranceKind::Stairs);
    let bottom = site.level(room.level).and_then(|level| level.stairs_down);
    let leads_down = flights.iter().any(|&(top, _)| top == id)
        || bottom.zip(room.bounds).is_some_and(|(at, bounds)| bounds.contains(at));
    let is_top = room.level == 1;
    [
        (is_way_in && is_top, "dungeon.entrance"),
        (is_way_in && !is_top || flights.iter().any(|&(_, foot)| foot == id), "dungeon.stairs_up"),
        (leads_down, "dungeon.stairs_down"),
        (room.kind == RoomKind::Stairs && !leads_down, "dungeon.blocked_stairs"),
    ]
    .into_iter()
    .filter_map(|(has, table)| has.then_some(table))
}
