//! An event as JSON has it: the name of its kind, and all its figures and ids as `details`.

use super::{Event, EventKind};
use crate::base::Roll;
use crate::base::reading::from_value;
use crate::base::writing::{is_default, to_value};
use crate::base::{Error, Result};
use crate::model::site::{ContentId, RoomId};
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
        let Event { text, seconds, day, hex, room, content, rolls, .. } = event;
        Self { kind, text, seconds, day, hex, room, content, details, rolls }
    }
}

impl TryFrom<SavedEvent> for Event {
    type Error = Error;

    fn try_from(saved: SavedEvent) -> Result<Self> {
        let SavedEvent { kind, text, seconds, day, hex, room, content, mut details, rolls } = saved;
        Ok(Self {
            site: take(&mut details, "site")?,
            village: take(&mut details, "village")?,
            faction: take(&mut details, "faction")?,
            group: take(&mut details, "group")?,
            part: take(&mut details, "part")?,
            kind: kind_of(kind, details)?,
            text,
            seconds,
            day,
            hex,
            room,
            content,
            rolls,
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
