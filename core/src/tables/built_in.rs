//! The tables that come with the crate, each read when it is first used.

use super::compile::{self, Names};
use super::section::{Section, sections};
use super::spec::Pack;
use super::{Compiled, Shelf, Table};
use crate::kinds::Creature;
use std::sync::{LazyLock, OnceLock};

/// A file of `core/tables`, as its name and its text.
macro_rules! table_file {
    ($name:literal) => {
        ($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tables/", $name)))
    };
}

pub(super) const FILES: &[(&str, &str)] = &[
    table_file!("bestiary.toml"),
    table_file!("bestiary-wider.toml"),
    table_file!("cavern.toml"),
    table_file!("cavern-creatures.toml"),
    table_file!("dungeon.toml"),
    table_file!("dungeon-rooms.toml"),
    table_file!("dungeon-creatures.toml"),
    table_file!("dungeon-doings.toml"),
    table_file!("dungeon-traces.toml"),
    table_file!("dungeon-specials.toml"),
    table_file!("themes/tomb.toml"),
    table_file!("themes/temple.toml"),
    table_file!("themes/stronghold.toml"),
    table_file!("themes/prison.toml"),
    table_file!("themes/laboratory.toml"),
    table_file!("themes/sewer.toml"),
    table_file!("themes/library.toml"),
    table_file!("themes/palace.toml"),
    table_file!("dungeon-depths.toml"),
    table_file!("dungeon-goal.toml"),
    table_file!("dungeon-groups.toml"),
    table_file!("treasure.toml"),
    table_file!("treasure-items.toml"),
    table_file!("treasure-magic.toml"),
    table_file!("mine.toml"),
    table_file!("mine-story.toml"),
    table_file!("names.toml"),
    table_file!("play.toml"),
    table_file!("cat.toml"),
    table_file!("mutation.toml"),
    table_file!("region.toml"),
    table_file!("region-life.toml"),
];

const VALID: &str = "the built-in tables are valid";

fn read() -> Pack {
    let mut whole = Pack::default();
    for (name, text) in FILES {
        whole.overlay(Pack::from_toml(name, text).expect(VALID)).expect(VALID);
    }
    whole.tables.values_mut().for_each(|table| table.origin.file = "built-in".into());
    whole
}

/// As they are written, for laying a user's tables over.
pub(crate) fn pack() -> &'static Pack {
    static PACK: OnceLock<Pack> = OnceLock::new();
    PACK.get_or_init(read)
}

/// All of them, read and checked together as a user's tables are.
pub(super) fn whole() -> &'static Compiled {
    static WHOLE: OnceLock<Compiled> = OnceLock::new();
    WHOLE.get_or_init(|| compile::compile(read()).expect(VALID))
}

/// In order of id.
struct Unread {
    tables: Vec<Section>,
    creatures: Vec<Section>,
    odds: Section,
}

static UNREAD: LazyLock<Unread> = LazyLock::new(|| {
    let mut all = sections();
    all.sort_by_key(|section| section.id);
    Unread {
        tables: all.iter().copied().filter(Section::is_table).collect(),
        creatures: all.iter().copied().filter(Section::is_creature).collect(),
        odds: *all.iter().find(|section| section.id == "odds").expect(VALID),
    }
});

fn parse(section: Section) -> Pack {
    Pack::from_toml("built-in", section.toml).expect(VALID)
}

fn table(place: usize) -> Table {
    let (id, spec) = parse(UNREAD.tables[place]).tables.0.into_iter().next().expect(VALID);
    let names = Names { tables: compiled().ids(), creatures: compiled().creatures.ids() };
    let ranged = compile::compile_rows(&id, spec, place, &names).expect(VALID);
    Table { id, ranged, way_out: None }
}

fn creature(place: usize) -> Creature {
    let mut creature = parse(UNREAD.creatures[place]).creatures.into_values().next().expect(VALID);
    creature.read_terms();
    creature
}

#[inline]
pub(crate) fn compiled() -> &'static Compiled {
    static COMPILED: OnceLock<Compiled> = OnceLock::new();
    let ids = |sections: &[Section]| sections.iter().map(|section| section.id.into()).collect();
    COMPILED.get_or_init(|| Compiled {
        tables: Shelf::on_demand(ids(&UNREAD.tables), table),
        creatures: Shelf::on_demand(ids(&UNREAD.creatures), creature),
        bestiary: OnceLock::new(),
        odds: parse(UNREAD.odds).odds,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reading_each_alone_gives_what_reading_all_does() {
        let (each, all) = (compiled(), whole());
        assert_eq!(
            (each.ids(), each.bestiary(), &each.odds),
            (all.ids(), all.bestiary(), &all.odds)
        );
        for (one, other) in each.all().zip(all.all()) {
            assert_eq!(format!("{:?}", one.ranged), format!("{:?}", other.ranged));
        }
    }
}
