//! Who built a dungeon, and what befell it.

use crate::base::Result;
use crate::base::rng::Key;
use crate::model::site::Lore;
use crate::stock::theme::Theme;
use crate::tables::Writer;

pub(crate) struct Past {
    pub name: String,
    pub story: String,
    pub lore: Lore,
}

pub(crate) fn past(theme: Theme<'_>, depth: u32, key: Key) -> Result<Past> {
    let roll =
        |table: &str| Writer::new(theme.tables, &mut key.child(table).rng(), &[]).roll(table);
    let lore = Lore { builder: roll("names.owner")?, emblem: "serpent".into(), scars: None, depth };
    Ok(Past { name: roll("names.dungeon")?, story: roll("dungeon.story")?, lore })
}
