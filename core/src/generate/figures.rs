//! What a survey counts.

use crate::kinds::{Category, Effect};
use crate::model::Site;
use crate::stock::Entry;
use serde::{Deserialize, Serialize};

/// Declares the columns once, as a row and as a table.
macro_rules! columns {
    ($($(#[doc = $doc:literal])* $name:ident,)*) => {
        /// The figures of one site.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Figures {
            $($(#[doc = $doc])* pub $name: i64,)*
        }

        /// The figures of many sites, as one list for each column.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
        pub struct Survey {
            $($(#[doc = $doc])* pub $name: Vec<i64>,)*
        }

        impl Figures {
            /// The names of the columns.
            pub const COLUMNS: &[&str] = &[$(stringify!($name)),*];

            /// The figures in the order of [`COLUMNS`](Self::COLUMNS).
            pub fn values(&self) -> impl Iterator<Item = i64> + use<> {
                [$(self.$name),*].into_iter()
            }
        }

        impl Survey {
            /// Adds a row.
            pub fn push(&mut self, row: &Figures) {
                $(self.$name.push(row.$name);)*
            }
        }
    };
}

columns! {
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

impl Figures {
    /// Counts a finished site, all but its seed and tunnels.
    pub(crate) fn of(site: &Site) -> Self {
        let totals = site.totals();
        let mut figures = Self {
            rooms: site.rooms.len() as i64,
            levels: site.levels.len() as i64,
            monsters: totals.monsters as i64,
            hit_dice: totals.hit_dice as i64,
            loose_cp: totals.loose_cp,
            embedded_cp: totals.embedded_cp,
            dig_turns: totals.dig_turns as i64,
            ..Self::default()
        };
        site.contents()
            .for_each(|(_, content)| figures.count(content.category(), content.effect()));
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
