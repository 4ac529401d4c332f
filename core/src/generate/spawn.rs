//! Spontaneous generation with no site.

use super::generator::Generator;
use crate::base::error::within;
use crate::base::rng::{Key, Rng};
use crate::base::writing::is_default;
use crate::base::{Error, Result, Revisions, Roll, Seed, english};
use crate::kinds::{Creature, Order};
use crate::model::Reply;
use crate::model::site::{Content, SpawnRules};
use crate::stock::spawn::pile::{Remains, Rules};
use crate::stock::spawn::{NewCorpse, pile};
use crate::tables::Tables;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const REVISIONS: Revisions = Revisions { retired: &["0.1.0"] };

const MAX_CORPSES: usize = 10_000;
/// Bounds the brood of one pile, as a site's own cap would.
const MAX_BUDGET: u32 = 2_000;

/// Roll what rises from corpses left in a dungeon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SpawnOptions {
    /// The dead, in order of death.
    pub corpses: Vec<NewCorpse>,
    /// Any text or whole number. The same seed gives the same result.
    pub seed: Seed,
    /// The dungeon level that they lie on.
    pub depth: u32,
    /// Whether they lie in a shrine of the underworld.
    pub shrine: bool,
    /// Changes to how corpses breed.
    pub rules: SpawnRules,
    /// Your own tables, creatures and odds, over the built-in ones.
    pub tables: Tables,
    /// The revision of the generator. Pin it to get an error, and not another result, once it changes.
    pub revision: u32,
}

impl SpawnOptions {
    /// The default options with a seed, and no corpses yet.
    pub fn new(seed: impl Into<Seed>) -> Self {
        Self {
            corpses: Vec::new(),
            seed: seed.into(),
            depth: 1,
            shrine: false,
            rules: SpawnRules::default(),
            tables: Tables::default(),
            revision: REVISIONS.current(),
        }
    }
}

impl Default for SpawnOptions {
    fn default() -> Self {
        Self::new(Seed::default())
    }
}

/// What [`spawn`](crate::spawn) rolled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Spawning {
    /// The seed that rolls this again.
    pub seed: Seed,
    /// The revision of the generator.
    pub revision: u32,
    /// The whole result, one line a pile.
    pub text: String,
    /// Each corpse or pile, in order.
    pub piles: Vec<PileResult>,
    /// The statistics of every creature that it names, by id.
    pub creatures: BTreeMap<String, Creature>,
}

/// What became of one corpse or pile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PileResult {
    /// The number of corpses.
    pub corpses: u32,
    /// Their maximum hit points in all.
    pub hp: u64,
    /// The hours until the brood rises, if one does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hours: Option<u32>,
    /// The order that the dice gave the brood.
    #[serde(default, skip_serializing_if = "is_default")]
    pub order: Option<Order>,
    /// The hit dice that the brood can have.
    #[serde(default, skip_serializing_if = "is_default")]
    pub budget: Option<u32>,
    /// What rises. They are allies.
    pub brood: Vec<Litter>,
    /// The result in a sentence.
    pub text: String,
    /// The dice behind it.
    pub rolls: Vec<Roll>,
}

/// Creatures of one kind in a brood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Litter {
    /// Their id in `creatures`.
    pub creature: String,
    /// How many there are.
    pub count: u32,
    /// Each one's hit points.
    pub hp: Vec<u32>,
    /// The name of the character who has risen as this.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<String>,
}

/// Rolls what rises from corpses left in a dungeon.
pub fn spawn(options: &SpawnOptions) -> Result<Spawning> {
    let key = Key::new(&options.seed).child("spawn");
    spawn_with(options, &options.tables, |number| key.index(number).rng())
}

/// `stream` gives the dice for the corpses' own hit points at 0, and then for each pile in turn.
pub(crate) fn spawn_with(
    options: &SpawnOptions,
    tables: &Tables,
    mut stream: impl FnMut(u32) -> Rng,
) -> Result<Spawning> {
    options.seed.check()?;
    REVISIONS.check(options.revision)?;
    options.rules.check().map_err(|error| error.at("rules"))?;
    within("depth", options.depth, 1..=100)?;
    let bodies: u64 =
        options.corpses.iter().map(|corpse| u64::from(corpse.count.unwrap_or(1).max(1))).sum();
    if !(1..=MAX_CORPSES as u64).contains(&bodies) {
        return Err(Error::option(format!(
            "corpses: there are {bodies}; there must be from 1 to {MAX_CORPSES}"
        )));
    }
    let (mut creatures, mut corpses, mut lines) = (BTreeMap::new(), Vec::new(), Vec::new());
    let mut rng = stream(0);
    for (number, corpse) in (1..).zip(&options.corpses) {
        let (entry, creature) = corpse
            .entry(&[tables.bestiary()], &mut rng)
            .map_err(|error| error.at(format!("corpse {number}")))?;
        creatures.extend(entry.creature().map(String::from).zip(creature.cloned()));
        match creature.filter(|_| entry.is_checked()) {
            Some(unliving) => lines.push(format!(
                "Nothing rises from {}: only the living breed.",
                unliving.group(entry.size())
            )),
            None => corpses.push(entry),
        }
    }
    let rules = Rules::new(tables, &options.rules, options.depth, options.shrine);
    let piles: Vec<_> = (1..)
        .zip(rules.piles(&corpses))
        .map(|(number, pile)| roll_pile(&rules, &pile, &mut creatures, &mut stream(number)))
        .collect();
    lines.extend(piles.iter().map(|pile| pile.text.clone()));
    Ok(Spawning {
        seed: options.seed.clone(),
        revision: options.revision,
        text: lines.join("\n"),
        piles,
        creatures,
    })
}

fn roll_pile(
    rules: &Rules<'_>,
    pile: &[Content],
    creatures: &mut BTreeMap<String, Creature>,
    rng: &mut Rng,
) -> PileResult {
    let remains = Remains::of(pile, creatures);
    let name = |corpses: &Content| match (
        corpses.name(),
        corpses.creature().and_then(|id| creatures.get(id)),
    ) {
        (Some(name), _) => name.into(),
        (None, Some(creature)) => creature.group(corpses.size()),
        (None, None) => english::some(corpses.size(), "body", "bodies"),
    };
    let (source, mut rolls) = (english::list(pile.iter().map(name)), Vec::new());
    let outcome = rules.check(rng, &mut rolls);
    let faces = pile::faces(&rolls);
    let mut result = PileResult {
        corpses: pile.iter().map(Content::size).sum(),
        hp: remains.hp,
        hours: outcome.map(|outcome| outcome.hours),
        order: None,
        budget: outcome.map(|_| rules.budget(&remains).min(MAX_BUDGET)),
        brood: Vec::new(),
        text: format!("Nothing rises from {source} ({faces})."),
        rolls,
    };
    let Some((outcome, budget)) = outcome.zip(result.budget) else { return result };
    let brood = rules.brood(&remains, outcome.raised, budget, rng, &mut result.rolls);
    let what = if brood.groups.is_empty() {
        "nothing that lives".into()
    } else {
        brood.in_words(&remains)
    };
    let time = english::duration(i64::from(outcome.hours) * crate::base::time::HOUR);
    result.text = format!("From {source}, after {time}: {what} ({faces}; {budget} HD).");
    result.order = Some(brood.order);
    let mut name = remains.name.filter(|_| brood.is_revenant).map(String::from);
    for group in brood.groups {
        result.brood.push(Litter {
            creature: group.id.clone(),
            count: group.size(),
            hp: group.hp,
            name: name.take(),
        });
        creatures.insert(group.id, group.creature);
    }
    result
}

impl Generator for SpawnOptions {
    const NAME: &str = "spawn";
    const POSITIONAL: &[&str] = &["corpses", "seed"];
    type Output = Spawning;

    fn generate(&self) -> Result<Reply> {
        spawn(self).map(Reply::value)
    }

    fn tables_mut(&mut self) -> Option<&mut Tables> {
        Some(&mut self.tables)
    }
}
