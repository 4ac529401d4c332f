//! What a dungeon is about: its builders, its goal, and what is said of it.

use super::check::{ensure, known_room};
use super::{ContentId, GroupId, RoomId, Site, Special};
use crate::base::dice::Dice;
use crate::base::seed::MAX_EXACT;
use crate::base::writing::is_default;
use crate::base::{ErrorKind, Result};
use crate::kinds::MAX_CHOICES;
use serde::{Deserialize, Serialize};

const MAX_ERRANDS: usize = 20;
/// The last level of the deepest dungeon that can be made.
const DEEPEST: u32 = 119;

/// What a dungeon's rooms remember of its past.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Lore {
    /// Who built it, such as "Queen Maud".
    pub builder: String,
    /// The beast that was the builder's badge.
    pub emblem: String,
    /// The id of the table of the marks that its fall left.
    #[serde(default, skip_serializing_if = "is_default")]
    pub scars: Option<String>,
    /// The depth that its first level was stocked for.
    pub depth: u32,
}

/// What a party goes down for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Goal {
    /// The room where the leader and the prize were placed.
    pub room: RoomId,
    /// The leader's entry. It keeps this id after the leader is gone.
    pub leader: ContentId,
    /// The prize's entry, likewise.
    pub prize: ContentId,
    /// The leader's name.
    pub leader_name: String,
    /// The prize's name, with its article.
    pub prize_name: String,
    /// What the leader means to do, as a sentence.
    pub scheme: String,
    /// How the leader can be hindered, as a sentence with its rule.
    pub weakness: String,
    /// The thing that the weakness needs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bane: Option<Subject>,
    /// Who sends the party, and what they pay.
    pub hook: String,
    /// The entries that point to the leader and the prize.
    pub clues: Vec<ContentId>,
    /// How the leader and the prize stand now.
    pub text: String,
}

/// Something that is written or said about a site. Its words never change, but play can outdate them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Claim {
    /// Its words, and then what has since become of its subject.
    pub text: String,
    /// Whether it is true now.
    #[serde(rename = "true")]
    pub is_true: bool,
    /// Its words alone.
    pub said: String,
    /// Whether it was never true.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lie: bool,
    /// Whether it stays true when its subject moves to another room.
    #[serde(default, skip_serializing_if = "is_default")]
    pub anywhere: bool,
    /// The groups that it names, and is true only while they live.
    #[serde(default, skip_serializing_if = "is_default")]
    pub groups: Vec<GroupId>,
    /// The entry that it tells of.
    #[serde(default, skip_serializing_if = "is_default")]
    pub subject: Option<Subject>,
}

/// An entry, as it was when something was said of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Subject {
    /// Its id.
    pub content: ContentId,
    /// The room that it was in.
    pub room: RoomId,
    /// What it is called, such as "Grik" or "the tin idol".
    pub name: String,
    /// Whether it is a creature, which is known by that name in whatever entry it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub creature: bool,
    /// The name of the one piece that is meant, of a treasure.
    #[serde(default, skip_serializing_if = "is_default")]
    pub item: Option<String>,
}

impl Subject {
    pub(crate) fn creature(room: RoomId, content: ContentId, name: &str) -> Self {
        Self { content, room, name: name.into(), creature: true, item: None }
    }
}

impl Goal {
    pub(crate) fn prize(&self) -> Subject {
        let (name, item) = (self.prize_name.clone(), self.prize_name.strip_prefix("the "));
        let item = item.map(String::from);
        Subject { content: self.prize, room: self.room, name, creature: false, item }
    }
}

impl Claim {
    pub(crate) fn new(said: String, subject: Option<Subject>) -> Self {
        Self { text: said.clone(), is_true: true, said, subject, ..Self::default() }
    }
}

impl Site {
    /// The dungeon level that one of its levels is stocked as.
    pub(crate) fn depth_of(&self, level: u32) -> u32 {
        let top = self.levels.iter().map(|level| level.id).min().unwrap_or(level);
        let first = self.lore.as_ref().map_or(top, |lore| lore.depth);
        first.saturating_add(level.saturating_sub(top)).clamp(1, DEEPEST)
    }

    pub(super) fn check_story(&self) -> Result<()> {
        self.goal.iter().try_for_each(|goal| known_room(self, goal.room).map(drop))?;
        self.rumours.iter().try_for_each(|rumour| self.check_claim(rumour))?;
        let rows = self.wandering.iter().flat_map(|table| &table.rows);
        for row in rows {
            row.group.into_iter().try_for_each(|id| self.check_group(id))?;
            row.number.as_deref().map_or(Ok(()), check_dice)?;
        }
        for (id, group) in (1..).zip(&self.territories) {
            ensure(group.id.0 == id, || format!("group {} must have the id {id}", group.id))?;
            ensure(group.errands.len() <= MAX_ERRANDS, || {
                format!("group {id}: errands: it is over the limit of {MAX_ERRANDS}")
            })?;
            group.relations.iter().try_for_each(|relation| self.check_group(relation.group))?;
            group.offer.iter().try_for_each(|offer| self.check_claim(offer))?;
            group.aim.iter().try_for_each(|aim| known_room(self, aim.subject.room).map(drop))?;
            let ended = group.fate.as_ref().map_or(0, |fate| fate.seconds);
            ensure((0..=MAX_EXACT).contains(&ended), || {
                format!("group {id}: its fate must come from 0 to 2^53 seconds after the start")
            })?;
        }
        Ok(())
    }

    pub(super) fn check_group(&self, id: GroupId) -> Result<()> {
        ensure(self.group(id).is_some(), || format!("there is no group {id} in \"territories\""))
    }

    fn check_claim(&self, claim: &Claim) -> Result<()> {
        claim.groups.iter().try_for_each(|&id| self.check_group(id))?;
        claim.subject.iter().try_for_each(|subject| known_room(self, subject.room).map(drop))
    }

    pub(super) fn check_special(&self, special: &Special) -> Result<()> {
        ensure(special.choices.len() <= MAX_CHOICES, || {
            format!("choices: it is over the limit of {MAX_CHOICES}")
        })?;
        special.choices.iter().try_for_each(|choice| {
            choice.tells.iter().try_for_each(|claim| self.check_claim(claim))?;
            let worth = choice.item.as_ref().and_then(|item| item.value_cp).unwrap_or(0);
            let is_one = choice.item.as_ref().is_none_or(|item| item.count == 1);
            ensure(is_one && (0..=MAX_EXACT).contains(&worth), || {
                "a choice gives one item, whose value_cp is from 0 to 2^53".into()
            })?;
            choice.item.iter().try_for_each(|item| super::check::check_terms(&item.terms))?;
            choice.damage.as_deref().map_or(Ok(()), check_dice)
        })
    }
}

fn check_dice(typed: &str) -> Result<()> {
    Dice::few(typed).map(drop).map_err(|error| error.with_kind(ErrorKind::Save))
}
