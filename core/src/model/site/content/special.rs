//! An entry that is there to be played with.

use super::Item;
use crate::base::writing::is_default;
use crate::base::{Coin, english};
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
        if let Some(how) = &self.chosen {
            return format!(
                "Nothing more comes of {}: the party's choice was \"{how}\".",
                self.called()
            );
        }
        let mut text = String::with_capacity(self.look.len() + 128 * self.choices.len());
        english::append(&mut text, &self.look);
        for choice in &self.choices {
            if self.kind != SpecialKind::Clue {
                english::append(&mut text, &english::capitalised(&choice.how));
                text.push(':');
            }
            choice.append_outcome(&mut text);
        }
        text
    }

    /// Its name as a sentence has it: "the brass head", or "Odo Fenn".
    pub(crate) fn called(&self) -> String {
        let article = if self.name.starts_with(char::is_uppercase) { "" } else { "the " };
        [article, &self.name].concat()
    }
}

impl Choice {
    /// What follows from it, with what it tells and what it yields.
    pub fn outcome(&self) -> String {
        let mut text = String::new();
        self.append_outcome(&mut text);
        text
    }

    fn append_outcome(&self, text: &mut String) {
        let yields = self.item.as_ref().map(|Item { name, value_cp, .. }| {
            let worth = value_cp.map(|value| format!(" ({})", Coin::Gold.price(value)));
            format!("It yields {}{}.", english::indefinite(name), worth.unwrap_or_default())
        });
        let (tells, noise) = (self.tells.as_ref(), self.noise.then_some("Wanderers come."));
        let parts = [Some(&*self.text), tells.map(|claim| &*claim.text), yields.as_deref(), noise];
        parts.into_iter().flatten().for_each(|words| english::append(text, words));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_that_were_typed_over_several_lines_read_as_one() {
        let text = "It\n  is cold. ".into();
        let choices = vec![Choice { how: "drink".into(), text, ..Choice::default() }];
        let special = Special { look: " A  deep\nwell.".into(), choices, ..Special::default() };
        assert_eq!(special.text(), "A deep well. Drink: It is cold.");
    }
}
