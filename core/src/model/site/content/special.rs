//! An entry that is there to be played with.

use super::Item;
use crate::base::english;
use crate::base::writing::is_default;
use crate::kinds::SpecialKind;
use crate::model::site::Claim;
use serde::{Deserialize, Serialize};

/// A trick, puzzle, captive, oracle or clue, which `interact` works.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Special {
    /// What sort it is.
    pub kind: SpecialKind,
    /// What `interact` calls it.
    pub name: String,
    /// What the party sees.
    pub look: String,
    /// What the party can do. A clue has one choice, which tells what it has to tell.
    pub choices: Vec<Choice>,
    /// The choice that spent it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub chosen: Option<String>,
}

impl Special {
    /// Its sentences in the key.
    pub(crate) fn text(&self) -> String {
        let mut text = self.look.clone();
        for choice in &self.choices {
            if self.kind != SpecialKind::Clue {
                text += &format!(" {}: {}", english::capitalised(&choice.how), choice.text);
            }
            text.extend(choice.tells.iter().flat_map(|claim| [" ", &claim.text]));
        }
        text
    }
}

/// One thing that a party can do with a special.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Choice {
    /// What `interact` calls it, such as "drink".
    pub how: String,
    /// What follows.
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
    /// The dice for the damage that it does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage: Option<String>,
    /// The treasure that it leaves in the room.
    #[serde(default, skip_serializing_if = "is_default")]
    pub item: Option<Item>,
    /// What the party learns.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tells: Option<Claim>,
    /// Whether it brings wandering monsters.
    #[serde(default, skip_serializing_if = "is_default")]
    pub noise: bool,
    /// Whether it spends the special.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ends: bool,
}
