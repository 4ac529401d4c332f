//! A dungeon's theme: the tables named `theme.<name>.<part>`, and what they ask of the map.

use super::deck::Deck;
use crate::base::error::unknown;
use crate::base::rng::{Key, Rng};
use crate::base::{Error, Result};
use crate::kinds::{Bends, Condition, RoomShape, Truths};
use crate::tables::{Row, Table, Tables};

/// The theme that has no tables of its own, and so leaves the d20 procedure bare.
pub(crate) const PLAIN: &str = "plain";
/// How many rooms make a row of cells, at least and at most.
const IN_A_ROW: (i32, i32) = (3, 4);

#[derive(Clone, Copy)]
pub(crate) struct Theme<'t> {
    pub name: &'t str,
    pub tables: &'t Tables,
}

impl<'t> Theme<'t> {
    /// The theme that is asked for, or else one rolled on `dungeon.theme`.
    pub fn choose(asked: Option<&str>, key: Key, tables: &'t Tables) -> Result<Self> {
        let rolled = &tables.get("dungeon.theme").roll(&mut key.child("theme").rng(), 0).1.id;
        let asked = asked.unwrap_or(&rolled["dungeon.theme.".len()..]);
        let ids = tables.all().map(|table| table.id.as_str());
        let known = ids.filter_map(|id| id.strip_prefix("theme.")?.strip_suffix(".rooms"));
        let known: Vec<&str> = known.chain([PLAIN]).collect();
        let name = known.iter().find(|name| name.eq_ignore_ascii_case(asked.trim()));
        name.map(|name| Self { name, tables })
            .ok_or_else(|| Error::option(unknown("theme", asked, known.iter().copied())))
    }

    pub fn is_plain(self) -> bool {
        self.name == PLAIN
    }

    /// One of the theme's own tables.
    pub fn own(self, part: &str) -> Option<&'t Table> {
        self.tables.find(&["theme.", self.name, ".", part].concat())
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
        let (own_rooms, deck) = (theme.own("rooms"), Deck::new(theme.tables));
        Self { theme, own_rooms, deck, dealt: Vec::new() }
    }

    /// The table row of a purpose.
    pub fn row(&self, purpose: Purpose) -> &'t Row {
        self.dealt[purpose.row]
    }

    /// The purposes of one level's rooms, in their order.
    pub fn level(&mut self, rooms: &[Outline], key: Key) -> Vec<Purpose> {
        let (bends, mut run) = (self.theme.bends(), (Purpose::default(), 0));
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
            let own = row.plan.clone().unwrap_or_default();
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
        let shared = match () {
            _ if truths.has(Condition::Wet) => "dungeon.wet_room",
            _ if truths.has(Condition::Stairs) => "dungeon.stair_room",
            _ if truths.has(Condition::Small) => "dungeon.small_room",
            _ => "dungeon.large_room",
        };
        // Only a row that asks for water or stairs speaks of them.
        let fits = |row: &Row| {
            truths.allow(row.when)
                && [Condition::Wet, Condition::Stairs]
                    .iter()
                    .all(|&feature| row.when.has(feature) == truths.has(feature))
                && (room.may_join_row || !row.plan.as_ref().is_some_and(|plan| plan.in_rows))
        };
        let grand = self.theme.own("goal_room").filter(|_| room.is_goal);
        let own = self.own_rooms.filter(|_| !tables.prefers(shared, rng));
        (grand.and_then(|grand| self.deck.deal(grand, truths, rng)))
            .or_else(|| self.deck.deal_if(own?, fits, rng))
            .or_else(|| self.deck.deal(tables.get(shared), truths, rng))
            .unwrap_or_else(|| tables.get(shared).first_row())
    }
}
