//! The groups that share a dungeon level.

use super::{Claim, ContentId, RoomId, Subject};
use crate::base::writing::is_default;
use crate::kinds::{RelationKind, WantKind};
use serde::{Deserialize, Serialize};

id! {
    /// Identifies a group within its site. Ids count from 1 with no gaps.
    GroupId
}

/// A group: creatures of one kind on one level. Its entries name it as their `group`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Territory {
    /// Its id.
    #[serde(default)]
    pub id: GroupId,
    /// What they are called, such as "the Split Tooth goblins".
    pub name: String,
    /// Their id in the site's `creatures`.
    pub creature: String,
    /// Their chief room, or the last that they had.
    pub lair: RoomId,
    /// All the rooms that they hold now.
    pub rooms: Vec<RoomId>,
    /// The entry whose first creature leads them, and has the `name`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub leader: Option<ContentId>,
    /// What they want, as a phrase that follows "they want".
    pub want: String,
    /// The entry that they want, while it is in a room or with the party.
    #[serde(default, skip_serializing_if = "is_default")]
    pub want_content: Option<ContentId>,
    /// The facts that `want` is made from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub aim: Option<Aim>,
    /// What they give for help, as a phrase that follows "they offer".
    #[serde(default, skip_serializing_if = "is_default")]
    pub offer: Option<Claim>,
    /// How they stand towards each living neighbour, which says the converse of them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub relations: Vec<Relation>,
    /// Those relations as phrases that follow "they are", with semicolons between.
    pub stance: String,
    /// What those who are met wandering may be doing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub errands: Vec<String>,
    /// How the group ended. It is absent while any of them lives.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fate: Option<Fate>,
}

/// What a group means to do, to what, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Aim {
    /// What it would do.
    pub kind: WantKind,
    /// To what.
    pub subject: Subject,
    /// Its reason, as a clause.
    pub why: String,
}

/// How one group stands towards another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Relation {
    /// The other group.
    pub group: GroupId,
    /// How they stand.
    pub kind: RelationKind,
    /// The same as a phrase that follows "they are".
    pub text: String,
}

/// How a group ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Fate {
    /// What became of the last of them.
    pub kind: FateKind,
    /// The game time when it did.
    pub seconds: i64,
}

named_enum! {
    /// What became of the last of a group.
    pub enum FateKind {
        /// They were killed.
        Slain = "slain",
        /// They left, or were taken out of the key.
        Gone = "gone",
    }
}

impl super::Site {
    /// The group with an id.
    pub fn group(&self, id: GroupId) -> Option<&Territory> {
        self.territories.get((id.0 as usize).checked_sub(1)?)
    }

    /// Whether a group's name is a plural.
    pub(crate) fn is_several(&self, group: &Territory) -> bool {
        let creature = self.creatures.get(&group.creature);
        creature.is_none_or(|it| {
            group.name.contains(&it.plural_name()) || !group.name.contains(&it.name)
        })
    }
}

/// Group ids count from 1 with no gaps, which loading checks.
impl std::ops::Index<GroupId> for super::Site {
    type Output = Territory;

    fn index(&self, id: GroupId) -> &Territory {
        &self.territories[id.0 as usize - 1]
    }
}

impl std::ops::IndexMut<GroupId> for super::Site {
    fn index_mut(&mut self, id: GroupId) -> &mut Territory {
        &mut self.territories[id.0 as usize - 1]
    }
}
