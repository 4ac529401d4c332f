//! Who built a dungeon, and what befell it.

use crate::base::rng::Key;
use crate::base::{Result, english};
use crate::model::site::Lore;
use crate::stock::theme::Theme;
use crate::tables::Writer;

pub(crate) struct Past {
    pub name: String,
    pub story: String,
    pub lore: Lore,
}

pub(crate) fn past(theme: Theme<'_>, depth: u32, key: Key) -> Result<Past> {
    let tables = theme.tables;
    let choose = |part: &str, shared: &str| {
        let mut rng = key.child(shared).rng();
        (theme.table(part, shared, &mut rng), rng)
    };
    let phrase = |part, shared| {
        let (table, mut rng) = choose(part, shared);
        Writer::new(tables, &mut rng, &[]).roll_phrase(&table.id)
    };
    let builder = phrase("builder", "dungeon.builder")?;
    let emblem = phrase("emblem", "dungeon.emblem")?;
    let tell = |part, shared, emblem: &str| -> Result<_> {
        let (table, mut rng) = choose(part, shared);
        let (_, row) = table.roll(&mut rng, 0);
        let facts = [("builder", &*builder), ("emblem", emblem)];
        Ok((Writer::new(tables, &mut rng, &facts).row(row)?, row.scars))
    };
    let (name, _) = tell("name", "names.dungeon", &english::capitalised(&emblem))?;

    let is_theirs = |shared| tables.prefers(shared, &mut key.child(shared).child("own").rng());
    let mut parts = vec![("built", "dungeon.story.built"), ("fell", "dungeon.story.fell")];
    if theme.is_plain() || is_theirs("dungeon.story") {
        parts = vec![("story", "dungeon.story")];
    } else if is_theirs("dungeon.story.now") {
        // Otherwise it is left to the goal's hook to say how things stand.
        parts.push(("now", "dungeon.story.now"));
    }
    let told = parts.into_iter().map(|(part, shared)| tell(part, shared, &emblem));
    let (sentences, scars): (Vec<_>, Vec<_>) = told.collect::<Result<_>>()?;
    let scars = scars.into_iter().flatten().next().map(|table| tables[table].id.clone());
    Ok(Past { name, story: sentences.join(" "), lore: Lore { builder, emblem, scars, depth } })
}
