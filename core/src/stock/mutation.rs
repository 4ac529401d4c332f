//! Rolls on the mutation table, or on another in its place.
use crate::base::rng::Rng;
use crate::base::{Error, Result, Roll};
use crate::model::Event;
use crate::model::EventKind;
use crate::model::mutation::{Character, MutationEffect, MutationKind, Stat};
use crate::tables::{Facts, Row, Table, Tables, Writer};

/// The id of the built-in table.
pub(crate) const TABLE: &str = "mutation";

/// Bounds a table of the user's whose rows ask for more and more rolls.
const MAX_ROLLS: usize = 1_000;

impl MutationKind {
    fn of(row: &Row) -> Self {
        let id = row.id.rsplit('.').next().unwrap_or_default();
        crate::base::reading::from_value(id.into()).unwrap_or(Self::Other)
    }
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

    /// The outcome as an event.
    pub fn event(self) -> Event {
        let text = self.text();
        let kind =
            EventKind::Mutation { effects: self.effects, character: self.character.map(Box::new) };
        Event::new(kind, text).rolled(self.rolls)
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
