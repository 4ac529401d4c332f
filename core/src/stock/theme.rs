//! A dungeon's theme: the tables named `theme.<name>.<part>`, and what they ask of the map.

use super::deck::Deck;
use crate::base::error::unknown;
use crate::base::rng::{Key, Rng};
use crate::base::{Error, Result};
use crate::kinds::{Bends, Condition, RoomShape, Truths};
use crate::tables::depths::SHALLOW;
use crate::tables::{Row, Table, Tables, Writer};

/// The theme that has no tables of its own, and so leaves the d20 procedure bare.
pub(crate) const PLAIN: &str = "plain";
/// How many rooms make a row of cells, at least and at most.
const IN_A_ROW: (i32, i32) = (3, 4);
/// One room in this many is borrowed from the shared tables.
const ROOMS_PER_LOAN: u32 = 5;
/// What a theme's room must ask for, to be used where it is so.
const ODDITIES: &[Condition] = &[Condition::Wet, Condition::Low, Condition::Stairs];

#[derive(Clone, Copy)]
pub(crate) struct Theme<'t> {
    pub name: &'t str,
    pub tables: &'t Tables,
}

impl<'t> Theme<'t> {
    /// The theme that is asked for, or else one rolled on `dungeon.theme`.
    pub fn choose(asked: Option<&str>, key: Key, tables: &'t Tables) -> Result<Self> {
        let rng = &mut key.child("theme").rng();
        let rolled = Writer::new(tables, rng, &[]).roll_phrase("dungeon.theme")?;
        let (is_rolled, asked) = (asked.is_none(), asked.unwrap_or(&rolled));
        let name = Self::names(tables).find(|name| name.eq_ignore_ascii_case(asked.trim()));
        name.map(|name| Self { name, tables }).ok_or_else(|| {
            let fault = unknown("theme", asked, Self::names(tables));
            if is_rolled {
                Error::table(fault).at("table \"dungeon.theme\"")
            } else {
                Error::option(fault)
            }
        })
    }

    /// Those that have a table of rooms, and the plain one.
    pub fn names(tables: &'t Tables) -> impl Iterator<Item = &'t str> + Clone {
        let ids = &tables.ids()[tables.ids().partition_point(|id| id.as_str() < "theme.")..];
        let parts = ids.iter().map_while(|id| id.strip_prefix("theme."));
        parts.filter_map(|part| part.strip_suffix(".rooms")).chain([PLAIN])
    }

    pub fn is_plain(self) -> bool {
        self.name == PLAIN
    }

    /// One of the theme's own tables.
    pub fn own(self, part: &str) -> Option<&'t Table> {
        self.tables.find(&["theme.", self.name, ".", part].concat())
    }

    /// The theme's own table, unless it has none or the user has changed the `shared` one.
    pub fn table(self, part: &str, shared: &str, rng: &mut Rng) -> &'t Table {
        let own = self.own(part).filter(|_| !self.tables.prefers(shared, rng));
        own.unwrap_or_else(|| self.tables.get(shared))
    }

    /// The theme's own creatures for a level. In the depths, a list also serves the level below.
    /// A built-in one gives way to a user's list for that level.
    pub fn monsters(self, level: u32) -> Option<&'t Table> {
        let list = |level: u32| self.own(&format!("monsters.{level}"));
        let own = list(level).or_else(|| list(level.checked_sub(1).filter(|&it| it > SHALLOW)?))?;
        let is_usual = self.tables.is_built_in(self.tables.monster_list(level));
        (is_usual || !self.tables.is_built_in(&own.id)).then_some(own)
    }

    /// What the theme asks of every room and corridor.
    pub fn bends(self) -> Bends {
        self.own("plan").and_then(|plan| plan.first_row().plan.clone()).unwrap_or_default()
    }
}

/// What is known of a room before it is dug.
#[derive(Clone, Copy)]
pub(crate) struct Outline {
    pub truths: Truths,
    pub is_goal: bool,
    /// Whether it could be one of a row of cells.
    pub may_join_row: bool,
}

/// What a room was built for, as far as the map is concerned.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Purpose {
    /// Its place among the purposes dealt so far. Rooms that were built as one row share it.
    pub row: usize,
    pub grow: i32,
    pub exits: i32,
    pub shapes: Shapes,
    pub in_rows: bool,
    pub is_goal: bool,
}

/// The shapes that a room may take, the best first. With none, the map maker chooses.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Shapes([Option<RoomShape>; 4]);

impl Shapes {
    pub fn iter(self) -> impl Iterator<Item = RoomShape> {
        self.0.into_iter().flatten()
    }
}

/// Gives rooms their purposes.
pub(crate) struct Planner<'t> {
    pub theme: Theme<'t>,
    own_rooms: Option<&'t Table>,
    deck: Deck,
    dealt: Vec<&'t Row>,
}

impl<'t> Planner<'t> {
    pub fn new(theme: Theme<'t>) -> Self {
        let (own_rooms, deck) = (theme.own("rooms"), Deck::default());
        Self { theme, own_rooms, deck, dealt: Vec::new() }
    }

    /// The table row of a purpose.
    pub fn row(&self, purpose: Purpose) -> &'t Row {
        self.dealt[purpose.row]
    }

    /// The purposes of one level's rooms, in their order.
    pub fn level(&mut self, rooms: &[Outline], key: Key) -> Vec<Purpose> {
        let (bends, mut run) = (self.theme.bends(), (Purpose::default(), 0));
        let unbent = Bends::default();
        let mut joiners = rooms.iter().filter(|room| room.may_join_row).count() as i32;
        let purpose = |(index, room): (u32, &Outline)| {
            joiners -= i32::from(room.may_join_row);
            if room.may_join_row && run.1 > 0 {
                run.1 -= 1;
                return run.0;
            }
            let rng = &mut key.index(index).rng();
            let may_begin_row = room.may_join_row && joiners + 1 >= IN_A_ROW.0;
            let row = self.deal(Outline { may_join_row: may_begin_row, ..*room }, rng);
            let own = row.plan.as_ref().unwrap_or(&unbent);
            let shapes = if own.shapes.is_empty() { &bends.shapes } else { &own.shapes };
            let purpose = Purpose {
                row: self.dealt.len(),
                grow: own.grow + bends.grow,
                exits: own.exits + bends.exits,
                shapes: Shapes(std::array::from_fn(|place| shapes.get(place).copied())),
                in_rows: own.in_rows && may_begin_row,
                is_goal: room.is_goal,
            };
            self.dealt.push(row);
            if purpose.in_rows {
                run = (purpose, rng.between(IN_A_ROW.0, IN_A_ROW.1) - 1);
            }
            purpose
        };
        (0..).zip(rooms).map(purpose).collect()
    }

    /// A purpose that is true of one room.
    pub fn deal(&mut self, room: Outline, rng: &mut Rng) -> &'t Row {
        let (truths, tables) = (room.truths, self.theme.tables);
        let usual = match () {
            _ if truths.has(Condition::Wet) => "dungeon.wet_room",
            _ if truths.has(Condition::Stairs) => "dungeon.stair_room",
            _ if truths.has(Condition::Small) => "dungeon.small_room",
            _ => "dungeon.large_room",
        };
        let is_low = truths.has(Condition::Low) && !tables.replaces(usual);
        let shared = tables.get(if is_low { "dungeon.low_room" } else { usual });
        let may_stand = |row: &Row| room.may_join_row || !row.plan.iter().any(|plan| plan.in_rows);
        let fits = |row: &Row| truths.suit(row.when, ODDITIES) && may_stand(row);
        let is_grand = room.is_goal && !tables.replaces(usual);
        let grand = is_grand.then(|| self.theme.own("goal_room")).flatten();
        let own = self.own_rooms.filter(|_| !tables.prefers(&shared.id, rng));
        let (name, is_plain) = (self.theme.name, self.theme.is_plain());
        let is_lent = |row: &Row| {
            let is_for_us =
                is_plain || row.themes.is_empty() || row.themes.iter().any(|it| it == name);
            is_for_us && truths.allow(row.when) && may_stand(row)
        };
        let is_borrowed = rng.chance(1, ROOMS_PER_LOAN);
        (grand.and_then(|grand| self.deck.deal_if(grand, fits, rng)))
            .or_else(|| self.deck.deal_if(own.filter(|_| !is_borrowed)?, fits, rng))
            .or_else(|| self.deck.deal_if(shared, is_lent, rng))
            .unwrap_or_else(|| shared.first_row())
    }
}
