//! Puts rolled entries into words.

use super::Entry;
use crate::base::dice::Dice;
use crate::base::rng::Key;
use crate::base::{Coin, Error, Result, Roll, english};
use crate::kinds::{Category, Condition, Strain, Symbol, Truths, term};
use crate::model::Site;
use crate::model::site::{Content, Item, RoomId};
use crate::model::site::{ContentKind, Monsters, Trap, Valuables};
use crate::tables::{Facts, PerRow, Row, Tables, Template, Writer};

/// Bounds a whole site made from tables whose every roll is large. It is roughly in bytes.
const MAX_SPENT: usize = 32 << 20;

/// Writes a site's entries. It takes a row's descriptions in turn, so that they repeat late.
pub(crate) struct Describer<'t> {
    tables: &'t Tables,
    /// Decides which description of each row comes first.
    key: Key,
    texts_used: PerRow<u16>,
    titles_used: PerRow<u16>,
    spent: usize,
    /// What is true of the room that is being written. Words that need more are passed over.
    pub truths: Truths,
}

/// Where an entry is.
#[derive(Clone, Copy)]
pub(crate) struct Setting {
    /// The stream for this entry's words.
    pub key: Key,
    pub level: u32,
    /// Where a falling floor lands.
    pub to_room: Option<RoomId>,
}

impl<'t> Describer<'t> {
    pub fn new(tables: &'t Tables, key: Key) -> Self {
        Self {
            tables,
            key,
            texts_used: PerRow::default(),
            titles_used: PerRow::default(),
            spent: 0,
            truths: Truths::default(),
        }
    }

    /// Counts output or work, and refuses to go on past the limit.
    pub fn spend(&mut self, amount: usize) -> Result<()> {
        self.spent = self.spent.saturating_add(amount);
        if self.spent > MAX_SPENT {
            let most = MAX_SPENT >> 20;
            return Err(Error::table(format!(
                "the tables give too much; the entries of one call can come to {most} MiB"
            )));
        }
        Ok(())
    }

    /// The entry as a room holds it, with a new id and no cells yet.
    pub fn content(
        &mut self,
        site: &mut Site,
        entry: &Entry<'t>,
        setting: Setting,
    ) -> Result<Content> {
        let (row, look) = (entry.row, self.look(entry));
        entry.creature.iter().for_each(|&(id, creature)| site.know(id, creature));
        let mut content = Content {
            id: site.next_content_id(),
            kind: own_fields(entry, setting),
            row: Some(
                entry
                    .resident
                    .filter(|_| row.texts.is_empty())
                    .map_or(row, |resident| resident.row)
                    .id
                    .clone(),
            ),
            dig_turns: entry.dig_turns,
            lethal: row.lethal,
            man_hours: entry.man_hours,
            shape: row.shape,
            // A pool leaves no place for a puddle.
            symbol: look
                .symbol
                .filter(|&symbol| symbol != Symbol::Puddle || !self.truths.has(Condition::Wet)),
            rolls: entry.rolls.iter().map(Roll::from).collect(),
            ..Content::default()
        };
        let mut rng = setting.key.rng();
        let facts = EntryFacts { site, entry, content: &content, level: setting.level };
        let mut writer = Writer::new(self.tables, &mut rng, &facts);
        let piece = piece(row, &mut writer, setting.level)?;
        let [damage, save] = [&row.damage, &row.save]
            .map(|words| words.as_ref().map(|words| writer.phrase(words)).transpose());
        let terms = writer.terms(setting.level);
        let damage = damage?
            .map(|typed| typed.parse::<Dice>().map(|dice| dice.to_string()))
            .transpose()
            .map_err(|error| in_row(row, error))?;
        (content.save, content.terms) = (save?, terms);
        match &mut content.kind {
            ContentKind::Treasure(treasure) => treasure.items = items(entry, piece),
            ContentKind::Trap(trap) => trap.damage = damage,
            _ => {}
        }

        let facts = EntryFacts { site, entry, content: &content, level: setting.level };
        let mut writer = Writer::new(self.tables, &mut rng, &facts);
        let (mut text, mut sign) = (String::with_capacity(200), None);
        let truths = self.truths.either(entry.count == 1, Condition::One, Condition::Several);
        match next(self.key, look, &look.texts, truths, &mut self.texts_used) {
            Some(words) => {
                writer.sentences(words, &mut text).map_err(|error| in_row(look, error))?
            }
            None => text = facts.plainly(),
        }
        if let Some(rule) = &look.rule {
            sign = (!look.texts.is_empty()).then(|| text.clone());
            writer.sentences(rule, &mut text).map_err(|error| in_row(look, error))?;
        }
        if entry.resident.is_some_and(|resident| resident.strain == Some(Strain::Sentient)) {
            text.push(' ');
            text.push_str(&writer.roll(if entry.prey.is_some() {
                "cavern.taunt"
            } else {
                "cavern.speech"
            })?);
        }
        let terms = writer.terms(setting.level);
        let names = content
            .items()
            .iter()
            .map(|item| item.name.len() + item.power.as_ref().map_or(0, String::len))
            .sum::<usize>();
        let parts = 1 + content.items().len() + content.rolls.len();
        self.spend(
            text.len() + names + 4 * writer.steps() as usize + 4 * content.hp().len() + 50 * parts,
        )?;
        terms.into_iter().for_each(|more| term::note(&mut content.terms, more));
        content.text = text;
        if let Some(trap) = content.trap_mut() {
            trap.sign = sign;
        }
        Ok(content)
    }

    /// A name for a room, after its most notable entry or else from the table `fallback`.
    pub fn title(
        &mut self,
        site: &Site,
        entries: &[Entry<'t>],
        fallback: &str,
        key: Key,
    ) -> Result<String> {
        let looks = entries.iter().map(|entry| (notability(entry), self.look(entry)));
        let notable =
            looks.filter(|(_, look)| !look.titles.is_empty()).min_by_key(|&(rank, _)| rank);
        let row = notable.map_or_else(|| self.tables.get(fallback).first_row(), |(_, look)| look);
        let words = if row.titles.is_empty() { &row.texts } else { &row.titles };
        let mut title = String::new();
        if let Some(words) =
            next(self.key.child("titles"), row, words, self.truths, &mut self.titles_used)
        {
            let facts = [("ore", site.ore.as_deref().unwrap_or_default())];
            Writer::new(self.tables, &mut key.rng(), &facts).sentences(words, &mut title)?;
        }
        Ok(title)
    }

    /// The row whose words and symbol an entry takes.
    fn look(&self, entry: &Entry<'t>) -> &'t Row {
        if let Some((_, creature)) = entry.creature.filter(|_| entry.asleep) {
            let table = if creature.unliving { "dungeon.dormant" } else { "dungeon.asleep" };
            return self.tables.get(table).first_row();
        }
        if let Some(table) = entry.row.words {
            return self.tables[table].first_row();
        }
        entry
            .resident
            .filter(|_| entry.row.texts.is_empty())
            .map_or(entry.row, |resident| resident.look(self.tables))
    }
}

/// The fields of an entry's kind, less those that are words.
fn own_fields(entry: &Entry<'_>, setting: Setting) -> ContentKind {
    let row = entry.row;
    match (entry.creature, entry.kind) {
        (Some((id, _)), _) => ContentKind::Monster(Monsters {
            creature: id.into(),
            hp: entry.hp.clone(),
            asleep: entry.asleep,
            prey: entry.prey.map(|(id, _)| id.into()),
            ..Monsters::default()
        }),
        (_, Category::Treasure) => {
            let encumbrance = row.value_per_load.zip(entry.value_cp).map(|(per_load, value)| {
                let loads =
                    (value as u64).div_ceil(u64::from(per_load) * row.coin.in_copper() as u64);
                loads.min(u32::MAX.into()) as u32
            });
            ContentKind::Treasure(Valuables { items: Vec::new(), encumbrance })
        }
        (_, Category::Trap) => ContentKind::Trap(Trap {
            effect: row.effect,
            to_room: setting.to_room,
            ..Trap::default()
        }),
        (_, Category::Exit) => ContentKind::Exit,
        _ => ContentKind::Scenery,
    }
}

pub(super) fn in_row(row: &Row, error: Error) -> Error {
    error.with_kind(crate::base::ErrorKind::Table).at(format!("row {:?}", row.id))
}

/// The row's next words that are true here, or just its next if none are.
fn next<'w>(
    key: Key,
    row: &Row,
    choices: &'w [Template],
    truths: Truths,
    used: &mut PerRow<u16>,
) -> Option<&'w Template> {
    if choices.len() <= 1 {
        return choices.first();
    }
    let turn = &mut used[row.serial];
    let start = key.child(&row.id).rng().index(choices.len()) + usize::from(*turn) + 1;
    let at = |skipped: usize| &choices[(start + skipped) % choices.len()];
    let skipped = (0..choices.len()).find(|&skipped| truths.allow(at(skipped).when())).unwrap_or(0);
    *turn = turn.wrapping_add(1).wrapping_add(skipped as u16);
    Some(at(skipped))
}

/// Lower ranks name a room first.
fn notability(entry: &Entry<'_>) -> u8 {
    match entry.kind {
        Category::Exit => 0,
        Category::Monster => 1,
        Category::Treasure => 2,
        Category::Scenery if entry.row.shape.is_some() => 3,
        Category::Trap => 5,
        _ => 4,
    }
}

/// One piece of a row's treasure, in words, unless it is coins. The `writer` has written nothing yet.
pub(crate) fn piece(row: &Row, writer: &mut Writer<'_>, level: u32) -> Result<Option<Item>> {
    let Some(name) = &row.item else { return Ok(None) };
    let (name, mut power) = (writer.phrase(name)?, String::new());
    row.power.iter().try_for_each(|words| writer.sentences(words, &mut power))?;
    let power = (!power.is_empty()).then_some(power);
    Ok(Some(Item { name, count: 1, power, terms: writer.terms(level), ..Item::default() }))
}

/// The pieces of a treasure entry, each like `piece` unless they are coins.
pub(crate) fn items(entry: &Entry<'_>, piece: Option<Item>) -> Vec<Item> {
    let Entry { count, value_cp, row, .. } = *entry;
    match piece {
        _ if entry.kind != Category::Treasure => Vec::new(),
        None => {
            let (name, coin) = (row.coin.piece().into(), Some(row.coin));
            vec![Item { name, count, coin, value_cp, ..Item::default() }]
        }
        Some(piece) if entry.values.is_empty() => vec![Item { count, value_cp, ..piece }],
        Some(piece) => {
            let priced = |&value| Item { value_cp: Some(value), ..piece.clone() };
            entry.values.iter().map(priced).collect()
        }
    }
}

struct EntryFacts<'a> {
    site: &'a Site,
    entry: &'a Entry<'a>,
    content: &'a Content,
    level: u32,
}

impl EntryFacts<'_> {
    /// The name of the creature or piece, in the singular or plural as the count needs.
    fn name(&self) -> String {
        match (self.entry.creature, self.content.items().first(), self.is_plural()) {
            (Some((_, creature)), _, false) => creature.name.clone(),
            (Some((_, creature)), _, true) => creature.plural_name(),
            (None, Some(item), false) => item.name.clone(),
            (None, Some(item), true) => english::plural(&item.name),
            (None, None, _) => String::new(),
        }
    }

    fn group(&self) -> String {
        let name = self.name();
        english::some(self.entry.count, &name, &name)
    }

    /// The total, then each piece's worth where there are several: "60 sp (20, 10 and 30)".
    fn values(&self) -> String {
        let (coin, values) = (self.entry.row.coin, &self.entry.values);
        let total = self.entry.value_cp.map(|value| coin.price(value)).unwrap_or_default();
        if values.len() < 2 {
            return total;
        }
        let each =
            english::list(values.iter().map(|value| english::thousands(value / coin.in_copper())));
        [&total, " (", &each, ")"].concat()
    }

    /// The text of an entry whose row has none.
    fn plainly(&self) -> String {
        let content = self.content;
        let is_coins = content.items().iter().any(|item| item.coin.is_some());
        let text = match (content.category(), content.trap().and_then(|trap| trap.damage.as_ref()))
        {
            (Category::Treasure, _) if content.value_cp().is_some() && !is_coins => {
                format!("{}, worth {}.", self.group(), self.values())
            }
            (Category::Monster | Category::Treasure, _) => self.group() + ".",
            (_, Some(damage)) => format!("a trap deals {damage} damage."),
            (kind, None) => {
                english::indefinite(content.effect().map_or(kind.name(), |effect| effect.name()))
                    + "."
            }
        };
        english::capitalised(&text)
    }
}

impl Facts for EntryFacts<'_> {
    fn write(&self, fact: &str, out: &mut String) {
        let Self { site, entry, content, .. } = *self;
        let coin: Coin = entry.row.coin;
        let text = match fact {
            "count" => Some(english::number(entry.count)),
            "name" => Some(self.name()),
            "group" => Some(self.group()),
            "prey" => entry.prey.map(|(_, prey)| prey.group(1)),
            "value" => entry.value_cp.map(|value| coin.price(value)),
            "values" => Some(self.values()),
            "time" => {
                let turns = entry.dig_turns.map(|turns| english::counted(turns, "turn"));
                turns.or_else(|| entry.man_hours.map(|hours| english::counted(hours, "man-hour")))
            }
            "load" => content
                .valuables()
                .and_then(|it| it.encumbrance)
                .map(|load| english::counted(load, "encumbering item")),
            "damage" => content.trap().and_then(|trap| trap.damage.clone()),
            "save" => content.save.clone(),
            "room" => {
                Some(content.trap().and_then(|trap| trap.to_room).map_or_else(
                    || "a blind pit".into(),
                    |room| format!("cave {}", site[room].label),
                ))
            }
            "ore" => site.ore.clone(),
            "level" => Some(self.level.to_string()),
            "half_level" => Some((self.level / 2).max(1).to_string()),
            "dc" => Some(self.level.saturating_add(10).to_string()),
            "feet" => Some(self.level.saturating_mul(5).to_string()),
            _ => None,
        };
        out.push_str(&text.unwrap_or_default());
    }

    fn is_plural(&self) -> bool {
        self.entry.count != 1
    }
}
