//! A checked row of a content table.

use super::compile::Names;
use super::loose::Texts;
use super::per_row::Serial;
use super::spec::RowSpec;
use super::{TableRef, Template};
use crate::base::dice::Dice;
use crate::base::error::quoted;
use crate::base::reading::Scalar;
use crate::base::{Coin, Error, Result};
use crate::kinds::{Bends, Category, Effect, Shape, Slot, Symbol, Truths};

/// The most creatures, pieces or repeats that one row can ask for.
const MAX_COUNT: i64 = 1_000;
/// The most coins in a row, or that one piece can be worth.
const MAX_COINS: i64 = 100_000_000;
const MAX_TIME: i64 = 100_000;

/// A row makes an entry, sends the roll on to other tables, or does both.
#[derive(Debug)]
pub(crate) struct Row {
    /// The table's id and the row's own, as in `mine.monster.miner`.
    pub id: String,
    /// What tells it from the rows of all tables.
    pub serial: Serial,
    /// The kind of entry that it makes, if it makes one.
    pub kind: Option<Category>,
    /// Names for a room that holds it.
    pub titles: Vec<Template>,
    /// Ways to describe it, of which one is used.
    pub texts: Vec<Template>,
    /// A table whose first row describes it instead, so that rows can share descriptions.
    pub words: Option<TableRef>,
    /// Its game mechanics, which follow any description.
    pub rule: Option<Template>,
    /// The tables to roll on next, each `times` times.
    pub tables: Vec<TableRef>,
    pub times: Option<Dice>,
    /// Multiplies the number of creatures, here and in those tables.
    pub multiply: u32,
    /// Whether the creatures, here and in those tables, are asleep.
    pub asleep: bool,
    pub creature: Option<String>,
    /// Stands for one of the complex's own inhabitants.
    pub inhabitant: Option<Slot>,
    /// The number of creatures, pieces or coins.
    pub count: Option<Dice>,
    /// The table of what the creatures are eating.
    pub prey: Option<TableRef>,
    /// The name of one piece of treasure. Coins have none.
    pub item: Option<Template>,
    /// What that piece does.
    pub power: Option<Template>,
    /// The worth of each piece, in `coin`.
    pub value: Option<Dice>,
    pub coin: Coin,
    pub dig_turns: Option<Dice>,
    /// The worth, in `coin`, that counts as one encumbering item.
    pub value_per_load: Option<u32>,
    pub effect: Option<Effect>,
    /// Dice, once `{level}` is filled in.
    pub damage: Option<Template>,
    pub save: Option<Template>,
    pub lethal: bool,
    pub man_hours: Option<Dice>,
    pub shape: Option<Shape>,
    pub symbol: Option<Symbol>,
    pub furniture: Vec<Symbol>,
    pub fixture: Option<String>,
    pub scars: Option<TableRef>,
    pub themes: Vec<String>,
    pub relation: Option<crate::kinds::RelationKind>,
    pub want: Option<crate::kinds::WantKind>,
    pub special: Option<crate::kinds::SpecialKind>,
    pub choices: Vec<super::RowChoice>,
    /// What must be true where it is used.
    pub when: Truths,
    pub plan: Option<Bends>,
}

impl Row {
    pub(super) fn new(
        spec: &RowSpec,
        id: String,
        serial: Serial,
        names: &Names<'_>,
    ) -> Result<Self> {
        let kind = kind_of(spec)?;
        let template =
            |field: &str, text: &str| Template::parse(text, names).map_err(|error| error.at(field));
        let optional =
            |field, text: Option<&str>| text.map(|text| template(field, text)).transpose();
        let table = |id: &Option<String>| id.as_deref().map(|id| names.table(id)).transpose();
        let all = |field, texts: &Texts| {
            texts.0.iter().map(|text| template(field, text)).collect::<Result<_>>()
        };
        if let Some(Scalar(damage)) = spec.damage.as_ref().filter(|damage| !damage.0.contains('{'))
        {
            Dice::few(damage).map_err(|error| error.at("damage"))?;
        }
        let is_coins = spec.item.is_none() && spec.coin.is_some() && spec.value.is_none();
        crate::base::error::within("multiply", spec.multiply.unwrap_or(1), 1..=100)?;
        crate::base::error::within(
            "value_per_load",
            spec.value_per_load.unwrap_or(1),
            1..=u32::MAX,
        )?;
        if let Some(Bends { grow, exits, corridors, .. }) = &spec.plan {
            [("grow", grow), ("exits", exits), ("corridors", corridors)]
                .into_iter()
                .try_for_each(|(name, &bend)| crate::base::error::within(name, bend, -3..=3))?;
        }
        spec.creature.as_deref().map(|id| names.creature(id)).transpose()?;
        let item = spec.item.as_deref().or(spec.value.as_ref().and(Some("treasure")));
        Ok(Self {
            id,
            serial,
            kind,
            titles: all("title", &spec.title)?,
            texts: all("text", &spec.text)?,
            words: table(&spec.words)?,
            rule: optional("rule", spec.rule.as_deref())?,
            tables: spec.table.0.iter().map(|id| names.table(id)).collect::<Result<_>>()?,
            times: dice("times", &spec.times, 0, MAX_COUNT)?,
            multiply: spec.multiply.unwrap_or(1),
            asleep: spec.asleep,
            creature: spec.creature.clone(),
            inhabitant: spec.inhabitant,
            count: dice("count", &spec.count, 1, if is_coins { MAX_COINS } else { MAX_COUNT })?,
            prey: table(&spec.prey)?,
            item: optional("item", item)?,
            power: optional("power", spec.power.as_deref())?,
            value: dice("value", &spec.value, 0, MAX_COINS)?,
            coin: spec.coin.unwrap_or(Coin::Gold),
            dig_turns: dice("dig_turns", &spec.dig_turns, 1, MAX_TIME)?,
            value_per_load: spec.value_per_load,
            effect: spec.effect,
            damage: optional("damage", spec.damage.as_ref().map(|damage| damage.0.as_str()))?,
            save: optional("save", spec.save.as_deref())?,
            lethal: spec.lethal,
            man_hours: dice("man_hours", &spec.man_hours, 1, MAX_TIME)?,
            shape: spec.shape,
            symbol: spec.symbol,
            fixture: spec.fixture.clone(),
            scars: table(&spec.scars)?,
            themes: spec.themes.clone(),
            relation: spec.relation,
            want: spec.want,
            special: spec.special,
            choices: super::RowChoice::all(&spec.choices, names)?,
            furniture: spec.furniture.clone(),
            when: spec.when.iter().copied().collect(),
            plan: spec.plan.clone(),
        })
    }

    /// Every table that rolling or describing this row can lead to.
    pub(super) fn references(&self) -> Vec<TableRef> {
        let mut found = self.tables.clone();
        let singles =
            [&self.rule, &self.item, &self.power, &self.damage, &self.save].into_iter().flatten();
        self.titles
            .iter()
            .chain(&self.texts)
            .chain(singles)
            .chain(self.choices.iter().flat_map(super::RowChoice::templates))
            .for_each(|template| template.references(&mut found));
        found.extend(self.scars);
        found
    }
}

/// The kind that a row states, or else the one that its fields imply.
fn kind_of(spec: &RowSpec) -> Result<Option<Category>> {
    let is_monster = spec.creature.is_some() || spec.inhabitant.is_some();
    let is_treasure =
        spec.item.is_some() || spec.power.is_some() || spec.value.is_some() || spec.coin.is_some();
    let implied = [
        (is_monster, Category::Monster),
        (is_treasure, Category::Treasure),
        (spec.effect.is_some() || spec.damage.is_some(), Category::Trap),
        (spec.shape == Some(Shape::Exit), Category::Exit),
    ];
    let mut kinds =
        implied.into_iter().filter_map(|(holds, kind)| holds.then_some(kind)).chain(spec.kind);
    let Some(kind) = kinds.next() else {
        return Ok((!spec.text.0.is_empty()).then_some(Category::Scenery));
    };
    if let Some(other) = kinds.find(|&other| other != kind) {
        return Err(Error::table(format!(
            "it is both {kind} and {other}; put each in a table, and name both in `table`"
        )));
    }
    let lacking = match kind {
        Category::Monster if !is_monster => "a monster needs a `creature`",
        Category::Treasure if !is_treasure => "a treasure needs an `item`, a `value` or a `coin`",
        _ if spec.power.is_some() && spec.item.is_none() => "a `power` needs an `item`",
        Category::Exit if spec.shape != Some(Shape::Exit) => "an exit needs `shape = \"exit\"`",
        Category::Special => "a special has no `kind`; give it `choices`, in a table of specials",
        Category::Corpse => "corpses come from play; describe one as scenery",
        _ if (spec.effect == Some(Effect::Fall)) != (spec.shape == Some(Shape::Fall)) => {
            "a falling floor needs both `effect = \"fall\"` and `shape = \"fall\"`"
        }
        _ => return Ok(Some(kind)),
    };
    Err(Error::table(lacking))
}

pub(super) fn dice(
    field: &str,
    typed: &Option<Scalar>,
    least: i64,
    most: i64,
) -> Result<Option<Dice>> {
    let Some(Scalar(typed)) = typed else { return Ok(None) };
    let dice = Dice::few(typed).map_err(|error| error.at(field))?;
    if dice.min() < least || dice.max() > most {
        let (typed, min, max) = (quoted(typed), dice.min(), dice.max());
        return Err(Error::table(format!(
            "{field}: {typed} gives {min} to {max}; it must stay from {least} to {most}"
        )));
    }
    Ok(Some(dice))
}
