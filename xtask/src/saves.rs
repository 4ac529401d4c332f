//! The JSON Schemas of saves, and the saved files that later releases must open.

use crate::{Files, Result, root};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};
use underdelve::api;
use underdelve::{Cat, Region, Site, Tables};
use underdelve_host::{self as host, Answer};

pub fn schemas() -> Result<Files> {
    let written = || SchemaSettings::draft2020_12().for_serialize();
    Ok(vec![
        schema::<Site>("site", written())?,
        schema::<Region>("region", written())?,
        schema::<Cat>("cat", written())?,
        schema::<Tables>("tables", SchemaSettings::draft2020_12())?,
    ])
}

fn schema<T: JsonSchema>(
    name: &str,
    settings: SchemaSettings,
) -> Result<(std::path::PathBuf, String)> {
    let mut schema = settings.into_generator().into_root_schema_for::<T>().to_value();
    if let Some(format) = schema.pointer_mut("/properties/format") {
        *format = json!({"description": "What the document holds.", "const": format!("underdelve.{name}")});
    }
    Ok((format!("schemas/{name}.json").into(), serde_json::to_string_pretty(&schema)? + "\n"))
}

/// Each release has a folder of its own, so this never touches an earlier one's files.
pub fn fixtures() -> Result<Files> {
    let recipes: serde_json::Map<String, Value> =
        serde_json::from_str(&std::fs::read_to_string(root().join("tests/saves/recipes.json"))?)?;
    let fixture = |(name, steps): (&String, &Value)| {
        let mut calls =
            steps.as_array().into_iter().flatten().map(|step| api::parse_call(&step.to_string()));
        let (request, arguments) = calls.next().ok_or("a recipe needs a request")??;
        let Answer::Document(mut document) =
            host::call(None, &request, arguments, Default::default())?
        else {
            return Err(format!("{request} makes no document").into());
        };
        for call in calls {
            let (action, arguments) = call?;
            host::call(Some(&mut document), &action, arguments, Default::default())
                .map_err(|error| error.at(format!("{name}: {action}")))?;
        }
        Ok((
            format!("tests/saves/{}/{name}.json", env!("CARGO_PKG_VERSION")).into(),
            document.to_json(),
        ))
    };
    recipes.iter().map(fixture).collect()
}
