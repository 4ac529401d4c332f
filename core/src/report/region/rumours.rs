//! What a place has heard: later and less truly, the further the news has come.

use super::tales::{self, Tale};
use crate::base::english::capitalised;
use crate::base::writing::is_default;
use crate::base::{Hex, HexRef, Result};
use crate::model::Region;
use crate::stock::land::rules::rules;
use serde::{Deserialize, Serialize};

/// What people at a hex have heard, true or not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RumoursAt {
    /// The hex, such as 0304. The default is the party's.
    pub hex: Option<HexRef>,
}

impl RumoursAt {
    /// The talk at a hex.
    pub fn new(hex: impl Into<HexRef>) -> Self {
        Self { hex: Some(hex.into()) }
    }
}

/// Something that people say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rumour {
    /// What they say, to read to the players.
    pub text: String,
    /// Whether it is so.
    #[serde(rename = "true")]
    pub is_true: bool,
    /// What is really so, if it is false.
    #[serde(default, skip_serializing_if = "is_default")]
    pub truth: Option<String>,
    /// The place that it tells of.
    pub hex: Hex,
    /// The day that it tells of. It is 0 for what has always been in a site.
    pub day: u32,
    /// The id of the site that it tells of.
    #[serde(default, skip_serializing_if = "is_default")]
    pub site: Option<u32>,
}

impl Region {
    /// What people at a hex have heard, the news first and then the tales of the nearest sites.
    /// A place tells a rumour the same way each time that it is asked.
    pub fn rumours(&self, at: &RumoursAt) -> Result<Vec<Rumour>> {
        let (hex, _) = self.find_hex(&at.hex.clone().unwrap_or(self.party.hex.into()))?;
        tales::heard_at(self, hex)?.into_iter().map(|tale| self.retell(tale, hex)).collect()
    }

    fn retell(&self, tale: Tale, at: Hex) -> Result<Rumour> {
        let (talk, distance) = (&rules().talk, at.distance(tale.hex));
        let in_twenty = distance.saturating_sub(talk.true_within).min(talk.most_false);
        let is_garbled = tale.key.child("garbled").rng().chance(in_twenty, 20);
        let lie = tale.lie.filter(|lie| is_garbled && *lie != tale.truth);
        let table =
            if distance <= talk.true_within { "region.teller.near" } else { "region.teller.far" };
        let text = format!(
            "{} that {}.",
            self.roll_phrase(table, tale.key)?,
            lie.as_ref().unwrap_or(&tale.truth)
        );
        Ok(Rumour {
            text: capitalised(&text),
            is_true: lie.is_none(),
            truth: lie.map(|_| capitalised(&tale.truth) + "."),
            hex: tale.hex,
            day: tale.day,
            site: tale.site,
        })
    }
}
