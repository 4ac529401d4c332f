//! The manual's list of the kinds of event.

use crate::NOTICE;
use serde_json::Value;
use underdelve::EventKind;

const OPENING: &str = "# Events

Every action returns its events. Each has a `kind` and a sentence of `text`, and where they apply a
time (`seconds` or `day`), a place (`room` or `hex`), the entry that it concerns (`content`) and the
`rolls` behind it. Its figures are in `details`, which may also hold the id of the `site`, `village`,
`faction` or `group` that it concerns, and the name of a moving `part`.

Later versions add kinds and details, so pass over any that you do not know. A detail marked \"?\" is
sometimes absent. The list has the events of sites, then of regions, then of cats.

| Kind | Meaning | Details |
|---|---|---|
";

pub fn page() -> String {
    let schema = schemars::schema_for!(EventKind).to_value();
    let rows: String = schema["oneOf"].as_array().into_iter().flatten().map(row).collect();
    format!("<!-- {NOTICE} -->\n\n{OPENING}{rows}")
}

fn row(variant: &Value) -> String {
    let name = variant["const"].as_str().or(variant["required"][0].as_str()).unwrap_or_default();
    let record = &variant["properties"][name];
    let details = record["properties"].as_object().into_iter().flatten().map(|(field, schema)| {
        let is_required =
            record["required"].as_array().is_some_and(|all| all.contains(&field.as_str().into()));
        format!("`{field}`{}: {}", if is_required { "" } else { "?" }, description(schema))
    });
    format!("| `{name}` | {} | {} |\n", description(variant), Vec::from_iter(details).join("<br>"))
}

fn description(schema: &Value) -> String {
    schema["description"].as_str().unwrap_or_default().replace('\n', " ")
}
