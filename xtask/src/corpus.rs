//! Runs the cases that every host shares.

use crate::{Files, Result, root};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::path::{Path, PathBuf};
use underdelve::Document;
use underdelve::api;
use underdelve_host::{self as host, Answer};

type Step = Map<String, Value>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    name: String,
    steps: Vec<Step>,
    #[serde(default)]
    expect: Value,
}

fn read() -> Result<Vec<(PathBuf, Vec<Case>)>> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(root().join("tests/corpus"))? {
        let path = Path::new("tests/corpus").join(entry?.file_name());
        if path.extension().is_some_and(|extension| extension == "json") {
            let cases = serde_json::from_str(&std::fs::read_to_string(root().join(&path))?);
            let cases = cases.map_err(|fault| format!("{}: {fault}", path.display()))?;
            files.push((path, cases));
        }
    }
    Ok(files)
}

/// Every file of the corpus, with what its cases give today.
pub fn filled() -> Result<Files> {
    let mut files = Files::new();
    for (path, mut cases) in read()? {
        for case in &mut cases {
            case.expect = outcome(case)?;
        }
        let cases: Vec<_> = cases.iter().map(written).collect();
        files.push((path, format!("[\n{}\n]\n", cases.join(",\n"))));
    }
    Ok(files)
}

/// A case with a step to a line, and its `op` first.
fn written(case: &Case) -> String {
    let steps = case.steps.iter().map(|step| {
        let mut fields: Vec<_> = step.iter().collect();
        fields.sort_by_key(|(name, _)| *name != "op");
        let fields = fields.iter().map(|(name, value)| format!("{}: {value}", json!(name)));
        format!("      {{{}}}", fields.collect::<Vec<_>>().join(", "))
    });
    let (name, steps) = (json!(case.name), steps.collect::<Vec<_>>().join(",\n"));
    format!(
        "  {{\n    \"name\": {name},\n    \"steps\": [\n{steps}\n    ],\n    \"expect\": {}\n  }}",
        case.expect
    )
}

fn outcome(case: &Case) -> Result<Value> {
    let fault = |why: &dyn std::fmt::Display| format!("the case {:?}: {why}", case.name);
    let (last, earlier) = case.steps.split_last().ok_or_else(|| fault(&"it has no steps"))?;
    let mut document = None;
    for step in earlier {
        take(step, &mut document).map_err(|error| fault(&error))?;
    }
    Ok(take(last, &mut document).unwrap_or_else(
        |error| json!({"error": {"kind": error.kind().name(), "message": error.to_string()}}),
    ))
}

fn take(step: &Step, document: &mut Option<Document>) -> underdelve::Result<Value> {
    let checksum = |bytes: &[u8]| json!({"crc32": format!("{:08x}", crc32fast::hash(bytes))});
    let (name, arguments) = api::parse_call(&json!(step).to_string())?;
    let answer = match (document.as_mut(), name.as_str()) {
        (None, "loads") => {
            let text = step.get("text").and_then(Value::as_str).unwrap_or_default();
            Answer::Document(Document::from_json(text)?.into())
        }
        (document, _) => host::call(document, &name, arguments, Default::default())?,
    };
    Ok(match answer {
        Answer::Document(made) => checksum(document.insert(*made).to_json().as_bytes()),
        Answer::Events(_) => {
            checksum(document.iter().map(Document::to_json).collect::<String>().as_bytes())
        }
        Answer::Data(reply) => json!({"value": reply}),
        Answer::Rendering(bytes, _) => checksum(&bytes),
        Answer::Files(_) => return Err(host::refusal("a case cannot expect several files")),
    })
}

#[test]
fn every_case_gives_what_it_expects() {
    let cases: Vec<_> = read().unwrap().into_iter().flat_map(|(_, cases)| cases).collect();
    assert!(!cases.is_empty());
    for case in cases {
        assert_eq!(outcome(&case).unwrap(), case.expect, "{}", case.name);
    }
}

#[test]
fn the_seeds_at_the_edges_of_number_types_all_differ() {
    let cases = read().unwrap().into_iter().flat_map(|(_, cases)| cases);
    let maps = cases.filter(|case| case.name.starts_with("the seed ")).map(|case| {
        let mut document = None;
        take(&case.steps[0], &mut document).unwrap();
        json!(document)["levels"].to_string()
    });
    assert_eq!(maps.collect::<std::collections::BTreeSet<_>>().len(), 7);
}
