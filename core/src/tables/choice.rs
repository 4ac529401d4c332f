//! What a party can do with a special, as its row has it.

use super::Template;
use super::compile::Names;
use crate::base::error::{one_line, within};
use crate::base::reading::Scalar;
use crate::base::writing::is_default;
use crate::base::{Error, Result, dice::Dice};
use serde::{Deserialize, Serialize};

/// One thing that a party can do with a special.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RowChoice"))]
#[serde(deny_unknown_fields)]
pub(super) struct ChoiceSpec {
    /// What `interact` calls it, such as "drink".
    how: String,
    /// What follows.
    text: String,
    /// Dice for the damage that it does.
    #[serde(default, skip_serializing_if = "is_default")]
    damage: Option<Scalar>,
    /// The name of a treasure that it leaves in the room. That spends the special.
    #[serde(default, skip_serializing_if = "is_default")]
    item: Option<String>,
    /// Dice for that treasure's worth in gold, which is multiplied by the level.
    #[serde(default, skip_serializing_if = "is_default")]
    value: Option<Scalar>,
    /// Whether its text leads up to something true about the dungeon.
    #[serde(default, skip_serializing_if = "is_default")]
    tells: bool,
    /// Whether it brings wandering monsters.
    #[serde(default, skip_serializing_if = "is_default")]
    noise: bool,
    /// Whether it spends the special.
    #[serde(default, skip_serializing_if = "is_default")]
    ends: bool,
}

#[derive(Debug)]
pub(crate) struct RowChoice {
    pub how: String,
    pub text: Template,
    /// Dice, once `{level}` is filled in.
    pub damage: Option<Template>,
    pub item: Option<Template>,
    pub value: Option<Dice>,
    pub tells: bool,
    pub noise: bool,
    pub ends: bool,
}

impl RowChoice {
    pub(super) fn all(specs: &[ChoiceSpec], names: &Names<'_>) -> Result<Vec<Self>> {
        within("the number of choices", specs.len(), 0..=crate::kinds::MAX_CHOICES)?;
        let checked = |(place, spec): (usize, &ChoiceSpec)| {
            let is_repeat = specs[..place].iter().any(|other| other.how == spec.how);
            let choice = match is_repeat {
                true => Err(Error::table("an earlier choice has the same `how`")),
                false => Self::new(spec, names),
            };
            choice.map_err(|error| error.at(format!("choice {}", place + 1)))
        };
        specs.iter().enumerate().map(checked).collect()
    }

    fn new(spec: &ChoiceSpec, names: &Names<'_>) -> Result<Self> {
        one_line("how", &spec.how, 40)?;
        let optional =
            |text: Option<&String>| text.map(|it| Template::parse(it, names)).transpose();
        let damage = spec.damage.as_ref().map(|damage| &damage.0);
        if let Some(damage) = damage.filter(|damage| !damage.contains('{')) {
            Dice::few(damage).map_err(|error| error.at("damage"))?;
        }
        Ok(Self {
            how: spec.how.to_lowercase(),
            text: Template::parse(&spec.text, names)?,
            damage: optional(damage)?,
            item: optional(spec.item.as_ref())?,
            value: super::row::dice("value", &spec.value, 0, 1_000_000)?,
            tells: spec.tells,
            noise: spec.noise,
            ends: spec.ends || spec.item.is_some(),
        })
    }

    pub(super) fn templates(&self) -> impl Iterator<Item = &Template> {
        [&self.text].into_iter().chain(&self.damage).chain(&self.item)
    }
}
