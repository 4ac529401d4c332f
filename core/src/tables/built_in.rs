//! The tables that come with the crate, read at first use.

use super::spec::Pack;
use super::{Compiled, compile};
use std::sync::OnceLock;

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

#[inline]
pub(crate) fn compiled() -> &'static Compiled {
    static COMPILED: OnceLock<Compiled> = OnceLock::new();
    COMPILED.get_or_init(|| compile::compile(read()).expect(VALID))
}
