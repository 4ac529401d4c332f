//! What a room holds for its kind and level: monsters and treasure, a trap, or nothing.

use super::scene::Scene;
use crate::base::Result;
use crate::base::rng::{Key, Rng};
use crate::kinds::{Category, Condition, Intelligence};
use crate::model::Site;
use crate::model::site::{Content, RoomKind};
use crate::stock::deck::Deck;
use crate::stock::describe::{Describer, Setting};
use crate::stock::hoard::{Hoard, table};
use crate::stock::theme::Theme;
use crate::stock::{Entry, Kind, Stocker};
use crate::tables::{Table, Tables, Writer};

/// How often the goal's room is rolled in search of creatures that can think.
const COURT_ROLLS: u32 = 6;

/// The monsters rolled for one room, with their dice.
pub(crate) type Encounter<'t> = Vec<Entry<'t>>;

pub(super) fn kind_of<'t>(entries: &[Entry<'t>]) -> Option<Kind<'t>> {
    entries.iter().find_map(|entry| entry.creature)
}

pub(super) fn number(entries: &[Entry<'_>]) -> usize {
    entries.iter().map(|entry| entry.hp.len()).sum()
}

/// The tables of one level.
#[derive(Clone, Copy)]
pub(crate) struct Stock<'t> {
    stocker: Stocker<'t>,
    monsters: &'t Table,
    /// The theme's own creatures, unless a user's list or bestiary has the level.
    favourites: Option<&'t Table>,
    traps: &'t Table,
    treasure: &'t Table,
    crowding: u32,
}

impl<'t> Stock<'t> {
    pub fn of_level(level: u32, theme: Theme<'t>) -> Self {
        let tables = theme.tables;
        let list = tables.monster_list(level);
        Self {
            stocker: Stocker { tables, residents: &[] },
            monsters: tables.get(list),
            favourites: theme.monsters(level),
            traps: tables.get("dungeon.traps"),
            treasure: table(level, tables),
            crowding: tables.crowding(level),
        }
    }

    /// The monsters of a room. A lair has twice the number.
    pub fn encounter(self, kind: RoomKind, key: Key) -> Result<Encounter<'t>> {
        let mut entries = Vec::new();
        if shares(kind) > 0 {
            let own = self.favourites.filter(|_| key.child("list").rng().chance(1, 2));
            let (list, rng) = (own.unwrap_or(self.monsters), &mut key.child("monsters").rng());
            self.stocker.roll(list, shares(kind) * self.crowding, rng, &mut entries)?;
        }
        Ok(entries)
    }

    /// The monsters of the goal's room, which are rolled again until they are awake and can think.
    pub fn court(self, kind: RoomKind, key: Key) -> Result<Encounter<'t>> {
        let mut best = Vec::new();
        for attempt in 0..COURT_ROLLS {
            let entries = self.encounter(kind, key.index(attempt))?;
            let Some((_, creature)) = kind_of(&entries) else { continue };
            let is_awake = entries.iter().all(|entry| !entry.asleep);
            if is_awake && creature.intelligence == Intelligence::Intelligent {
                return Ok(entries);
            }
            best = entries;
        }
        Ok(best)
    }

    /// Appends a room's trap or treasure.
    pub fn furnish(self, kind: RoomKind, key: Key, entries: &mut Vec<Entry<'t>>) -> Result<()> {
        if kind == RoomKind::Trapped {
            self.stocker.roll(self.traps, 1, &mut key.child("trap").rng(), entries)?;
        }
        let mut rng = key.child("treasure").rng();
        (0..shares(kind)).try_for_each(|_| self.stocker.roll(self.treasure, 1, &mut rng, entries))
    }
}

/// How many times over a kind of room gets monsters and treasure.
fn shares(kind: RoomKind) -> u32 {
    match kind {
        RoomKind::Normal => 1,
        RoomKind::Lair => 2,
        _ => 0,
    }
}

/// Puts rolled entries into words.
pub(super) struct Scribe<'t> {
    describer: Describer<'t>,
    deck: Deck,
}

impl<'t> Scribe<'t> {
    pub fn new(tables: &'t Tables, key: Key) -> Self {
        Self { describer: Describer::new(tables, key), deck: Deck::default() }
    }

    /// A room's entries, with all its treasure as one hoard. They have no cells yet.
    pub fn contents(
        &mut self,
        site: &mut Site,
        entries: &[Entry<'t>],
        scene: &Scene<'_, 't>,
        key: Key,
    ) -> Result<Vec<Content>> {
        let is_treasure = |entry: &&Entry<'t>| entry.kind == Category::Treasure;
        let mut contents = Vec::new();
        self.describer.truths = scene.truths;
        for (number, entry) in (0_u32..).zip(entries.iter().filter(|entry| !is_treasure(entry))) {
            let setting = Setting { key: key.index(number), level: scene.level, to_room: None };
            contents.reserve_exact(1);
            let mut content = self.describer.content(site, entry, setting)?;
            if let Some(text) = self.at_the_fixture(entry, scene, setting.key.child("doing"))? {
                content.text = text;
            }
            contents.push(content);
        }
        let (tables, rng) = (scene.theme.tables, &mut key.child("hoard").rng());
        let hoard = Hoard::gather(entries.iter().filter(is_treasure), scene.level, tables, rng)?;
        if !hoard.items.is_empty() {
            let scene = &scene.after(&contents, key);
            contents.reserve_exact(1);
            contents.push(Content { id: site.next_content_id(), ..self.stow(hoard, scene, rng)? });
        }
        Ok(contents)
    }

    /// Half of the time, a room's tenants are busy with what it was built for, in place of
    /// their kind's built-in words.
    fn at_the_fixture(
        &mut self,
        entry: &Entry<'t>,
        scene: &Scene<'_, 't>,
        key: Key,
    ) -> Result<Option<String>> {
        let (tables, rng) = (scene.theme.tables, &mut key.rng());
        let (Some((_, creature)), Some(words), Some(manner)) =
            (entry.creature, entry.row.words, scene.manner())
        else {
            return Ok(None);
        };
        let is_free = !entry.asleep
            && scene.tenants.is_some_and(|tenants| std::ptr::eq(tenants, creature))
            && scene.truths.has(Condition::Several) == (entry.count > 1)
            && tables.changed(&tables[words].id).is_none();
        if !(is_free && scene.is_furnished() && scene.truths.has(Condition::Headroom))
            || rng.chance(1, 2)
        {
            return Ok(None);
        }
        let table = tables.get(&format!("dungeon.doing.{manner}"));
        let facts = (scene, [("group", &*creature.group(entry.count))]);
        let row = self.deck.deal(table, scene.truths, rng);
        row.map(|row| Writer::new(tables, rng, &facts).row(row)).transpose()
    }

    fn stow(&mut self, hoard: Hoard, scene: &Scene<'_, 't>, rng: &mut Rng) -> Result<Content> {
        let pieces = hoard.items.iter().fold(0_u32, |sum, item| sum.saturating_add(item.count));
        let tables = scene.theme.tables;
        let table =
            tables.get(if pieces > 500 { "dungeon.large_hoard" } else { "dungeon.small_hoard" });
        let row = self.deck.deal(table, scene.truths, rng).unwrap_or(table.first_row());
        let facts = (scene, [("group", &*hoard.in_words())]);
        let text = Writer::new(tables, rng, &facts).row(row)?;
        Ok(Content { text, rolls: hoard.rolls, ..Content::treasure(hoard.items) })
    }
}
