//! An event as JSON has it: the name of its kind, and all its figures and ids as `details`.

use super::{Changes, Event, EventKind};
use crate::base::Roll;
use crate::base::reading::from_value;
use crate::base::writing::{is_default, to_value};
use crate::base::{Error, Result};
use crate::model::site::{ContentId, DoorId, FeatureId, MemberId, RoomId};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

/// Something that happened, or a roll that came to nothing.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Event"))]
#[serde(deny_unknown_fields)]
pub(super) struct SavedEvent {
    /// What sort of thing happened, such as `"trap"` or `"moved_in"`. Later versions add kinds.
    kind: String,
    /// What happened, in a sentence.
    text: String,
    /// When it happened, in a site's or a cat's game time.
    #[serde(default, skip_serializing_if = "is_default")]
    seconds: Option<i64>,
    /// The day when it happened, in a region.
    #[serde(default, skip_serializing_if = "is_default")]
    day: Option<u32>,
    /// The hex where it happened.
    #[serde(default, skip_serializing_if = "is_default")]
    hex: Option<crate::base::Hex>,
    /// The room where it happened.
    #[serde(default, skip_serializing_if = "is_default")]
    room: Option<RoomId>,
    /// The entry that it made or changed.
    #[serde(default, skip_serializing_if = "is_default")]
    content: Option<ContentId>,
    /// Its figures and ids by name, such as `count` or `damage`. Each kind has its own.
    #[serde(default, skip_serializing_if = "is_default")]
    details: BTreeMap<String, Value>,
    /// The dice behind it.
    #[serde(default, skip_serializing_if = "is_default")]
    rolls: Vec<Roll>,
    /// The ids of the rooms that it changed in any way.
    #[serde(default, skip_serializing_if = "is_default")]
    changed_rooms: Vec<RoomId>,
    /// The ids of the doors that it changed.
    #[serde(default, skip_serializing_if = "is_default")]
    changed_doors: Vec<DoorId>,
    /// The ids of the entries that it made, changed or took away.
    #[serde(default, skip_serializing_if = "is_default")]
    changed_contents: Vec<ContentId>,
    /// The ids of the creatures that it brought, hurt, healed, woke, moved or took away.
    #[serde(default, skip_serializing_if = "is_default")]
    changed_members: Vec<MemberId>,
    /// The ids of the features, such as rubble, that it made or took away.
    #[serde(default, skip_serializing_if = "is_default")]
    changed_features: Vec<FeatureId>,
}

impl Event {
    /// Its figures and ids by name, as JSON has them.
    pub fn details(&self) -> BTreeMap<String, Value> {
        let mut details = BTreeMap::new();
        if let Value::Object(variant) = to_value(&self.kind)
            && let Some(Value::Object(fields)) = variant.into_values().next()
        {
            details.extend(fields.into_iter().filter(|(_, value)| !value.is_null()));
        }
        let ids = [
            ("site", self.site),
            ("village", self.village.map(|id| id.0)),
            ("faction", self.faction.map(|id| id.0)),
            ("member", self.member.map(|id| id.0)),
            ("group", self.group.map(|id| id.0)),
        ];
        details.extend(ids.into_iter().filter_map(|(name, id)| Some((name.into(), id?.into()))));
        details.extend(self.part.as_deref().map(|part| ("part".into(), part.into())));
        details
    }
}

impl From<Event> for SavedEvent {
    fn from(event: Event) -> Self {
        let (kind, details) = (event.kind.name().into(), event.details());
        let Event { text, seconds, day, hex, room, content, rolls, changed, .. } = event;
        Self {
            kind,
            text,
            seconds,
            day,
            hex,
            room,
            content,
            details,
            rolls,
            changed_rooms: changed.rooms,
            changed_doors: changed.doors,
            changed_contents: changed.contents,
            changed_members: changed.members,
            changed_features: changed.features,
        }
    }
}

impl TryFrom<SavedEvent> for Event {
    type Error = Error;

    fn try_from(saved: SavedEvent) -> Result<Self> {
        let SavedEvent { kind, text, seconds, day, hex, room, content, mut details, rolls, .. } =
            saved;
        Ok(Self {
            site: take(&mut details, "site")?,
            village: take(&mut details, "village")?,
            faction: take(&mut details, "faction")?,
            group: take(&mut details, "group")?,
            member: take(&mut details, "member")?,
            part: take(&mut details, "part")?,
            kind: kind_of(kind, details)?,
            text,
            seconds,
            day,
            hex,
            room,
            content,
            rolls,
            changed: Changes {
                rooms: saved.changed_rooms,
                doors: saved.changed_doors,
                contents: saved.changed_contents,
                members: saved.changed_members,
                features: saved.changed_features,
            },
        })
    }
}

fn take<T: DeserializeOwned>(
    details: &mut BTreeMap<String, Value>,
    name: &str,
) -> Result<Option<T>> {
    details.remove(name).map(from_value).transpose().map_err(|error| error.at(name))
}

/// serde has a variant with no fields as its bare name, and any other as a table under its name.
fn kind_of(name: String, details: BTreeMap<String, Value>) -> Result<EventKind> {
    if details.is_empty()
        && let Ok(kind) = serde_json::from_value(name.as_str().into())
    {
        return Ok(kind);
    }
    serde_json::from_value(Value::from_iter([(name, Value::from_iter(details))]))
        .map_err(|error| Error::save(error.to_string()))
}

schema_as!(Event, SavedEvent);
