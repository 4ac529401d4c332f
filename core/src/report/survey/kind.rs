//! The kinds of site that can be surveyed, which follow from the list of generators.

use crate::base::error::unknown;
use crate::generate::site_makers;
use crate::model::site::SiteKind;
use serde::de::{Deserialize, Deserializer, Error};

fn all() -> impl Iterator<Item = SiteKind> {
    site_makers().filter(|rules| rules.survey.is_some()).map(|rules| rules.kind)
}

pub(super) fn refusal(name: &str) -> String {
    unknown("value", name, all().map(SiteKind::name))
}

pub(super) fn read<'de, D: Deserializer<'de>>(source: D) -> Result<SiteKind, D::Error> {
    let name = String::deserialize(source)?;
    all().find(|kind| kind.name() == name).ok_or_else(|| Error::custom(refusal(&name)))
}

#[cfg(feature = "schema")]
pub(super) struct SurveyKind;

#[cfg(feature = "schema")]
impl schemars::JsonSchema for SurveyKind {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "SurveyKind".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let choice = |kind: SiteKind| {
            let description = crate::base::english::capitalised(&format!("{kind}s."));
            serde_json::json!({ "type": "string", "const": kind, "description": description })
        };
        let choices: Vec<_> = all().map(choice).collect();
        schemars::json_schema!({ "description": "What can be surveyed.", "oneOf": choices })
    }
}
