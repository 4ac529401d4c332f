//! What a survey counts.

use crate::kinds::{Category, Effect};
use crate::model::region::{Census, Standing};
use crate::model::site::Room;
use crate::model::{Region, Site};
use crate::stock::Entry;

/// Declares a row of whole numbers, and the names of its columns.
macro_rules! columns {
    ($(#[doc = $about:literal])* $row:ident: $($(#[doc = $doc:literal])* $name:ident,)*) => {
        $(#[doc = $about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct $row {
            $($(#[doc = $doc])* pub $name: i64,)*
        }

        impl $row {
            /// The names of the columns.
            pub const COLUMNS: &[&str] = &[$(stringify!($name)),*];

            /// The figures in the order of [`COLUMNS`](Self::COLUMNS).
            pub fn values(&self) -> impl Iterator<Item = i64> + use<> {
                [$(self.$name),*].into_iter()
            }
        }
    };
}

columns! {
    /// The figures of one site, or of one of its levels.
    Figures:
    /// The seed that makes the site, given the same options.
    seed,
    /// The number of rooms.
    rooms,
    /// The number of levels.
    levels,
    /// The number of tunnels, which also sets the size of the caverns. A dungeon has none.
    tunnels,
    /// The ways out to the surface, besides the way in.
    cavern_exits,
    /// The roofs that are ready to collapse.
    collapses,
    /// The floors that are ready to give way.
    falling_floors,
    /// All the traps, those two kinds among them.
    traps,
    /// The number of monsters.
    monsters,
    /// Their whole hit dice.
    hit_dice,
    /// The worth in copper of the treasure that can be picked up.
    loose_cp,
    /// The worth in copper of the treasure that must be dug out.
    embedded_cp,
    /// The ten-minute turns that one worker needs to dig it all out.
    dig_turns,
}

columns! {
    /// The figures of one region.
    RegionFigures:
    /// The seed that makes the region, given the same options.
    seed,
    /// The factions that hold a village.
    factions,
    /// The number of villages.
    villages,
    /// The villages of the faction that has the most.
    largest,
    /// The hexes of farmland.
    farmland,
    /// The groups in the field.
    groups,
    /// The infantry chits.
    infantry,
    /// The cavalry chits.
    cavalry,
    /// The wars between factions that have not fallen.
    wars,
    /// The chits slain so far.
    slain,
    /// The places where villages once stood.
    ruins,
}

impl RegionFigures {
    /// Counts all but the seed.
    pub(crate) fn of(land: &Region) -> Self {
        let census = land.census();
        let sum = |of: fn(&Census) -> u32| census.iter().map(|row| i64::from(of(row))).sum();
        let wars = land.relations.iter().filter(|it| {
            it.standing == Standing::War && it.factions.iter().all(|&id| land[id].fell.is_none())
        });
        Self {
            seed: 0,
            factions: sum(|row| u32::from(row.villages > 0)),
            villages: sum(|row| row.villages),
            largest: census.iter().map(|row| row.villages.into()).max().unwrap_or(0),
            farmland: sum(|row| row.farmland),
            groups: sum(|row| row.groups),
            infantry: sum(|row| row.infantry),
            cavalry: sum(|row| row.cavalry),
            wars: wars.count() as i64,
            slain: land.factions.iter().map(|faction| i64::from(faction.slain)).sum(),
            ruins: land.ruins.len() as i64,
        }
    }
}

impl Figures {
    /// Counts a finished site, all but its seed and tunnels.
    pub(crate) fn of(site: &Site) -> Self {
        Self::of_rooms(site, site.rooms.iter())
    }

    pub(crate) fn of_rooms<'s>(site: &Site, rooms: impl Iterator<Item = &'s Room> + Clone) -> Self {
        let contents = rooms.clone().flat_map(|room| &room.contents);
        let totals = site.totals_of(contents.clone());
        let mut figures = Self {
            rooms: rooms.count() as i64,
            levels: site.levels.len() as i64,
            monsters: totals.monsters as i64,
            hit_dice: totals.hit_dice as i64,
            loose_cp: totals.loose_cp,
            embedded_cp: totals.embedded_cp,
            dig_turns: totals.dig_turns as i64,
            ..Self::default()
        };
        contents.for_each(|content| figures.count(content.category(), content.effect()));
        figures
    }

    /// Counts an entry that has only been rolled.
    pub(crate) fn add(&mut self, entry: &Entry<'_>) {
        self.count(entry.kind, entry.row.effect);
        if let Some((_, creature)) = entry.creature {
            self.monsters += entry.hp.len() as i64;
            self.hit_dice += entry.hp.len() as i64 * i64::from(creature.hd.whole());
        }
        let heap =
            if entry.dig_turns.is_some() { &mut self.embedded_cp } else { &mut self.loose_cp };
        *heap = heap.saturating_add(entry.value_cp.unwrap_or(0));
        self.dig_turns += i64::from(entry.dig_turns.unwrap_or(0));
    }

    fn count(&mut self, kind: Category, effect: Option<Effect>) {
        self.cavern_exits += i64::from(kind == Category::Exit);
        self.traps += i64::from(kind == Category::Trap);
        self.collapses += i64::from(effect == Some(Effect::Collapse));
        self.falling_floors += i64::from(effect == Some(Effect::Fall));
    }
}
