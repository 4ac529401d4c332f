//! The mutation table, and what its results do to a character.

mod character;
#[cfg(test)]
mod tests;

pub use character::{Character, Stat};

use crate::rng::{Key, Rng};
use crate::seed::check_revision;
use crate::tables::{Facts, Row, Table, Tables, Writer};
use crate::writing::is_default;
use crate::writing::to_value;
use crate::{Error, Event, REVISION, Result, Roll, Seed};
use serde::{Deserialize, Serialize};

/// The id of the built-in table.
pub(crate) const TABLE: &str = "mutation";

/// Bounds a table of the user's whose rows ask for more and more rolls.
const MAX_ROLLS: usize = 1_000;

/// Roll a mutation, and apply it to a character if one is given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct MutationOptions {
    /// Any text or whole number. The same seed gives the same result.
    pub seed: Seed,
    /// Who mutates: their `max_hp`, and any of `name`, `hp` and the six stats by their full names.
    pub character: Option<Character>,
    /// Your own tables, creatures and odds, over the built-in ones.
    pub tables: Tables,
    /// The revision of the generator. Pin it to keep a seed's result in later versions.
    pub revision: u32,
}

impl MutationOptions {
    /// The options for a seed, with no character.
    pub fn new(seed: impl Into<Seed>) -> Self {
        Self { seed: seed.into(), character: None, tables: Tables::default(), revision: REVISION }
    }
}

impl Default for MutationOptions {
    fn default() -> Self {
        Self::new(Seed::default())
    }
}

named_enum! {
    /// What a result of the table does.
    pub enum MutationKind {
        /// Maximum hit points rise.
        GainHp = "gain_hp",
        /// Maximum hit points fall, which can kill.
        LoseHp = "lose_hp",
        /// A stat rises.
        GainStat = "gain_stat",
        /// A stat falls.
        LoseStat = "lose_stat",
        /// A spell can be cast at will.
        Spell = "spell",
        /// Every earlier mutation is undone.
        Negation = "negation",
        /// Tentacles grow.
        Tentacles = "tentacles",
        /// A row of another table, which is only its text.
        Other = "other",
    }
}

impl MutationKind {
    fn of(row: &Row) -> Self {
        let id = row.id.rsplit('.').next().unwrap_or_default();
        crate::reading::from_value(id.into()).unwrap_or(Self::Other)
    }
}

/// One result of the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MutationEffect {
    /// What it does.
    pub kind: MutationKind,
    /// What happens, in words.
    pub text: String,
    /// The change in hit points, stat or tentacles. A loss is negative.
    #[serde(default, skip_serializing_if = "is_default")]
    pub amount: Option<i32>,
    /// The stat that changes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stat: Option<Stat>,
    /// The spell that is gained.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spell: Option<String>,
    /// Whether a negation later in the same roll undid it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub negated: bool,
}

/// One use of the mutation table, which may give several results.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Mutation {
    /// The seed that rolls it again.
    pub seed: Seed,
    /// The revision of the generator that made it.
    pub revision: u32,
    /// All that happens, in words.
    pub text: String,
    /// The results, in the order in which they apply.
    pub effects: Vec<MutationEffect>,
    /// The character afterwards, if one was given.
    #[serde(default, skip_serializing_if = "is_default")]
    pub character: Option<Character>,
    /// The dice behind it.
    pub rolls: Vec<Roll>,
}

/// Rolls a mutation, and applies it to a character if one is given.
///
/// ```
/// use underdelve::mutation::{Character, MutationOptions, mutation};
///
/// let mut options = MutationOptions::new(1);
/// options.character = Some(Character::new(9));
/// options.character = mutation(&options)?.character;
/// # Ok::<(), underdelve::Error>(())
/// ```
pub fn mutation(options: &MutationOptions) -> Result<Mutation> {
    let MutationOptions { seed, character, tables, revision } = options.clone();
    seed.check()?;
    check_revision(revision)?;
    let mut rng = Key::new(&seed).child("mutation").rng();
    let outcome = mutate(tables.get(TABLE), &tables, character, &mut rng)?;
    let text = outcome.text();
    let Outcome { effects, character, rolls } = outcome;
    Ok(Mutation { seed, revision, text, effects, character, rolls })
}

/// What one use of a table did.
pub(crate) struct Outcome {
    pub effects: Vec<MutationEffect>,
    pub character: Option<Character>,
    pub rolls: Vec<Roll>,
}

/// Rolls on `table`, which need not be the built-in one, until no roll is owed or the character dies.
pub(crate) fn mutate(
    table: &Table,
    tables: &Tables,
    character: Option<Character>,
    rng: &mut Rng,
) -> Result<Outcome> {
    let character = character.map(Character::checked).transpose();
    let character = character.map_err(|error| error.at("character"))?;
    let mut outcome = Outcome { effects: Vec::new(), character, rolls: Vec::new() };
    let (mut owed, mut asked, mut rerolls) = (vec![table], 1, 0);
    while let Some(next) = owed.pop().filter(|_| !outcome.is_fatal()) {
        let (result, row) = next.roll(rng, rerolls);
        outcome.rolls.push(Roll::on_table(&next.id, next.ranged.dice.as_str(), result));
        outcome.resolve(row, tables, rng)?;
        if row.tables.is_empty() {
            continue;
        }
        rerolls += 1;
        let times = row.times.as_ref().map_or(1, |dice| dice.roll(rng)) as usize;
        asked += times * row.tables.len();
        if asked > MAX_ROLLS {
            let fault = format!("one mutation can take at most {MAX_ROLLS} rolls");
            return Err(Error::table(fault).at(&row.id));
        }
        owed.extend(
            row.tables.iter().rev().flat_map(|&id| std::iter::repeat_n(&tables[id], times)),
        );
    }
    Ok(outcome)
}

impl Outcome {
    fn is_fatal(&self) -> bool {
        self.character.as_ref().is_some_and(|character| character.dead)
    }

    pub fn text(&self) -> String {
        let texts: Vec<&str> = self.effects.iter().map(|effect| effect.text.as_str()).collect();
        if texts.is_empty() { "Nothing changes.".into() } else { texts.join(" ") }
    }

    /// A `mutation` event, whose details hold the `effects` and any `character`.
    pub fn event(self) -> Event {
        let event = Event::new("mutation", self.text()).rolled(self.rolls);
        let event = event.with("effects", to_value(&self.effects));
        match self.character {
            Some(character) => event.with("character", to_value(&character)),
            None => event,
        }
    }

    /// Adds the row's own effect, if it has one.
    fn resolve(&mut self, row: &Row, tables: &Tables, rng: &mut Rng) -> Result<()> {
        use MutationKind::*;
        let kind = MutationKind::of(row);
        if kind == Other && row.texts.is_empty() {
            return Ok(());
        }
        let count = row.count.as_ref().map_or(1, |dice| {
            let count = dice.roll(rng);
            self.rolls
                .extend((!dice.is_fixed()).then(|| Roll::new("amount", dice.as_str(), count)));
            count as i32
        });
        let stat = matches!(kind, GainStat | LoseStat).then(|| {
            let face = rng.die(6);
            self.rolls.push(Roll::new("stat", "1d6", face));
            Stat::ALL[face as usize - 1]
        });
        let spell = (kind == Spell).then(|| Writer::new(tables, rng, &[]).roll("mutation.spell"));
        let spell = spell.transpose()?;
        let amount = match kind {
            GainHp | GainStat | Tentacles => Some(count),
            LoseHp | LoseStat => Some(-count),
            _ => None,
        };
        let mut text = String::new();
        let words = (!row.texts.is_empty()).then(|| rng.pick(&row.texts));
        let name = stat.map(Stat::name).or(spell.as_deref()).unwrap_or_default();
        for template in words.into_iter().chain(&row.rule) {
            Writer::new(tables, rng, &Subject { count, name }).sentences(template, &mut text)?;
        }

        let mut effect = MutationEffect { kind, text, amount, stat, spell, negated: false };
        if let Some(character) = &mut self.character {
            character.undergo(&mut effect);
        }
        if kind == Negation {
            self.effects.iter_mut().for_each(|earlier| earlier.negated = earlier.kind != Negation);
        }
        self.effects.push(effect);
        Ok(())
    }
}

/// What a row's text can name: the amount, and the stat or spell.
struct Subject<'a> {
    count: i32,
    name: &'a str,
}

impl Facts for Subject<'_> {
    fn write(&self, fact: &str, out: &mut String) {
        [("count", &*self.count.to_string()), ("name", self.name)].write(fact, out);
    }

    fn is_plural(&self) -> bool {
        self.count != 1
    }
}
