//! Each war, from its cause to its end.

use super::{Battle, FactionId, Standing};
use crate::base::Hex;
use crate::base::writing::is_default;
use crate::model::Region;
use serde::{Deserialize, Serialize};

named_enum! {
    /// What a war is about.
    pub enum Cause {
        /// Hunters took game that another faction claims.
        Hunting = "hunting",
        /// A patrol pressed a claim to the border.
        Border = "border",
        /// Settlers wanted another faction's land.
        Land = "land",
        /// Investigators were taken for spies.
        Spying = "spying",
        /// One side came up from below, and fights all whom it meets.
        Menace = "menace",
        /// The game master started it, or it is older than the save's record of causes.
        Untold = "untold",
    }
}

/// A war between two factions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct War {
    /// The side that started it, and the other.
    pub factions: [FactionId; 2],
    /// What it is about.
    pub cause: Cause,
    /// The day when it began.
    pub began: u32,
    /// The meeting that started it, unless its cause is untold.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spark: Option<Spark>,
    /// The day when it ended.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ended: Option<u32>,
    /// Its fights so far.
    pub fights: u32,
    /// The chits that each side has lost in them.
    pub slain: [u32; 2],
    /// The first of its bloodiest fights.
    #[serde(default, skip_serializing_if = "is_default")]
    pub worst: Option<Battle>,
}

/// The meeting that started a war.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Spark {
    /// Where it was.
    pub hex: Hex,
    /// The name of the village whose people were wronged.
    pub village: String,
    /// Whether earlier meetings had gone badly.
    pub grudge: bool,
    /// What happened, as a clause such as "hunters from Ashby poach at the gates of Elmley".
    pub text: String,
}

impl War {
    pub(crate) fn new(factions: [FactionId; 2], began: u32) -> Self {
        let (spark, ended, worst) = Default::default();
        Self {
            factions,
            cause: Cause::Untold,
            began,
            spark,
            ended,
            fights: 0,
            slain: [0; 2],
            worst,
        }
    }

    /// Whether it is between two factions, in either order.
    pub fn is_between(&self, [one, other]: [FactionId; 2]) -> bool {
        self.factions == [one, other] || self.factions == [other, one]
    }
}

impl Region {
    /// What a war is called, as it stands within a sentence.
    pub fn war_name(&self, war: &War) -> String {
        match (war.cause, war.spark.as_ref().map(|spark| &spark.village)) {
            (Cause::Hunting, Some(village)) => format!("the War of the {village} Hunt"),
            (Cause::Border, Some(village)) => format!("the War of the {village} Marches"),
            (Cause::Land, Some(village)) => format!("the {village} Land War"),
            (Cause::Spying, Some(village)) => format!("the War of the {village} Spies"),
            (Cause::Menace, Some(village)) => format!("the Terror of {village}"),
            _ => {
                let [one, other] = war.factions.map(|id| &self[id].name);
                format!("the war of {one} and {other}")
            }
        }
    }

    /// Ends the wars of factions that are no longer enemies, and starts one for enemies that have none.
    pub(crate) fn reconcile_wars(&mut self) {
        let at_war = self.relations.iter().filter(|it| it.standing == Standing::War);
        let mut enemies: std::collections::BTreeMap<_, _> =
            at_war.map(|it| (it.factions, it.since)).collect();
        for war in self.wars.iter_mut().filter(|war| war.ended.is_none()) {
            let [one, other] = war.factions;
            if enemies.remove(&[one.min(other), one.max(other)]).is_none() {
                war.ended = Some(self.day);
            }
        }
        let known = self.wars.len();
        self.wars.extend(enemies.into_iter().map(|(factions, since)| War::new(factions, since)));
        self.wars[known..].sort_by_key(|war| war.began);
    }
}
