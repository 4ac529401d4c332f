//! What actions report.

mod kind;
mod saved;

pub use kind::EventKind;

use super::region::{FactionId, GroupId, VillageId};
use super::site::{ContentId, DoorId, FeatureId, MemberId, RoomId};
use crate::base::{Hex, Roll};
use serde::{Deserialize, Serialize};

/// Something that happened, or a roll that came to nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "saved::SavedEvent", try_from = "saved::SavedEvent")]
#[non_exhaustive]
pub struct Event {
    /// What sort of thing happened, with its figures.
    pub kind: EventKind,
    /// What happened, in a sentence.
    pub text: String,
    /// When it happened, in a site's or a cat's game time.
    pub seconds: Option<i64>,
    /// The day when it happened, in a region.
    pub day: Option<u32>,
    /// The hex where it happened.
    pub hex: Option<Hex>,
    /// The id of the region's site that it concerns.
    pub site: Option<u32>,
    /// The village that it concerns.
    pub village: Option<VillageId>,
    /// The faction that it concerns.
    pub faction: Option<FactionId>,
    /// The group in the field that it concerns.
    pub group: Option<GroupId>,
    /// The room where it happened.
    pub room: Option<RoomId>,
    /// The entry that it made or changed.
    pub content: Option<ContentId>,
    /// The creature that it concerns.
    pub member: Option<MemberId>,
    /// The name of the moving part that did it.
    pub part: Option<String>,
    /// The dice behind it.
    pub rolls: Vec<Roll>,
    /// What it changed in a site. A site's history does not keep this.
    pub changed: Changes,
}

/// The ids of what an event made, changed or took away, each list in rising order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Changes {
    /// The rooms that differ in any way, their entries included.
    pub rooms: Vec<RoomId>,
    /// The doors.
    pub doors: Vec<DoorId>,
    /// The entries, in rooms or carried.
    pub contents: Vec<ContentId>,
    /// The creatures that came, went, woke or moved, or whose hit points or entry changed.
    pub members: Vec<MemberId>,
    /// The features, such as rubble.
    pub features: Vec<FeatureId>,
}

impl Event {
    pub(crate) fn new(kind: EventKind, text: impl Into<String>) -> Self {
        Self {
            kind,
            text: text.into(),
            seconds: None,
            day: None,
            hex: None,
            site: None,
            village: None,
            faction: None,
            group: None,
            room: None,
            content: None,
            member: None,
            part: None,
            rolls: Vec::new(),
            changed: Changes::default(),
        }
    }

    pub(crate) fn about(self, content: ContentId) -> Self {
        Self { content: Some(content), ..self }
    }

    pub(crate) fn of_site(self, site: u32) -> Self {
        Self { site: Some(site), ..self }
    }

    pub(crate) fn of_village(self, village: VillageId) -> Self {
        Self { village: Some(village), ..self }
    }

    pub(crate) fn of_faction(self, faction: FactionId) -> Self {
        Self { faction: Some(faction), ..self }
    }

    pub(crate) fn of_group(self, group: GroupId) -> Self {
        Self { group: Some(group), ..self }
    }

    pub(crate) fn rolled(mut self, rolls: impl IntoIterator<Item = Roll>) -> Self {
        self.rolls.extend(rolls);
        self
    }
}
