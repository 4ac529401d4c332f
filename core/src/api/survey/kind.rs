//! What can be surveyed, which follows from the list of generators.

use crate::base::error::unknown;
use crate::generate::site_makers;
use crate::model::site::SiteKind;
use serde::de::{Deserialize, Deserializer, Error};

/// What a survey rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SurveyKind {
    /// Sites of one kind.
    Site(SiteKind),
    /// Regions.
    Region,
}

impl SurveyKind {
    fn all() -> impl Iterator<Item = Self> {
        let sites = site_makers().filter(|rules| rules.survey.is_some());
        sites.map(|rules| Self::Site(rules.kind)).chain([Self::Region])
    }

    /// The name of its generator.
    pub fn name(self) -> &'static str {
        match self {
            Self::Site(kind) => kind.name(),
            Self::Region => "region",
        }
    }

    pub(super) fn refusal(name: &str) -> String {
        unknown("value", name, Self::all().map(Self::name))
    }
}

impl From<SiteKind> for SurveyKind {
    fn from(kind: SiteKind) -> Self {
        Self::Site(kind)
    }
}

impl<'de> Deserialize<'de> for SurveyKind {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let name = String::deserialize(source)?;
        let found = Self::all().find(|kind| kind.name() == name);
        found.ok_or_else(|| Error::custom(Self::refusal(&name)))
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for SurveyKind {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "SurveyKind".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let choice = |name: &str| {
            let description = crate::base::english::capitalised(&format!("{name}s."));
            serde_json::json!({ "type": "string", "const": name, "description": description })
        };
        let choices: Vec<_> = Self::all().map(Self::name).map(choice).collect();
        schemars::json_schema!({ "description": "What can be surveyed.", "oneOf": choices })
    }
}
