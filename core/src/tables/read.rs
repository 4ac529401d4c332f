//! Reads the files and values that a user gives as tables.

use super::file::File;
use super::spec::{Pack, check_row_count};
use super::{Tables, plain};
use crate::base::error::unknown;
use crate::base::reading::from_value;
use crate::base::{Error, ErrorKind, Result, Source};
use serde_json::Value;

/// The bytes of all the files of one set, and of that set in a save.
pub(crate) const MAX_BYTES: usize = 4 << 20;
const MAX_FILES: usize = 1_000;

/// One item of the `tables` option.
pub(super) enum Given {
    File(Source),
    Fields(Pack),
}

impl From<Source> for Given {
    fn from(source: Source) -> Self {
        Self::File(source)
    }
}

impl Given {
    pub fn list(value: Value) -> Result<Vec<Self>> {
        match value {
            Value::Null => Ok(Vec::new()),
            Value::Array(items) => {
                let lists: Result<Vec<_>> = items.into_iter().map(Self::list).collect();
                Ok(lists?.into_iter().flatten().collect())
            }
            one => Ok(vec![Self::new(one)?]),
        }
    }

    fn new(value: Value) -> Result<Self> {
        if is_foundry(&value) {
            let name = value["name"].as_str().unwrap_or_default();
            return Ok(Self::File(Source::new(format!("{name}.json"), value.to_string())));
        }
        if value.is_object() && value.get("text").or(value.get("base64")).is_none() {
            return fields(value)?.named("").map(Self::Fields);
        }
        from_value(value).map(Self::File).map_err(|error| error.at("tables"))
    }
}

/// The changes that all the items make together.
pub(super) fn all(items: impl IntoIterator<Item = Given>) -> Result<Pack> {
    let (mut changes, mut bytes, mut rows, mut faults) = (Pack::default(), 0, 0, Vec::new());
    for (count, item) in (1..).zip(items) {
        if let Given::File(source) = &item {
            bytes += source.size();
        }
        if count > MAX_FILES {
            return Err(Error::table(format!("the tables can have at most {MAX_FILES} files")));
        }
        check_size(bytes).map_err(|error| error.at("tables"))?;
        let pack = match item {
            Given::File(source) => {
                file(&source, None).map(File::into_pack).unwrap_or_else(|fault| {
                    faults.push(fault);
                    Pack::default()
                })
            }
            Given::Fields(pack) => pack,
        };
        rows += pack.tables.values().map(|table| table.rows.len()).sum::<usize>();
        check_row_count(rows)?;
        changes.overlay(pack)?;
    }
    Error::all(faults).map(|()| changes)
}

pub(crate) fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(Error::table(format!(
            "there is too much; the limit is {MAX_BYTES} bytes in all"
        )));
    }
    Ok(())
}

/// A file's tables, with the one that `wanted` names first.
///
/// The name `ID=FILE` makes its table stand in for the table `ID`, and `FILE#NAME` picks that
/// table from several.
pub(crate) fn file(source: &Source, wanted: Option<&str>) -> Result<File> {
    check_size(source.size()).map_err(|error| error.at(&source.name))?;
    let (target, name, pick) = Tables::parts_of_name(&source.name);
    let text = source.text.trim_start_matches('\u{feff}');
    let source = Source { workbook: source.workbook.clone(), ..Source::new(name, text) };
    let (mut file, pick) = (by_format(&source)?, wanted.filter(|&it| Some(it) != target).or(pick));
    match pick {
        Some(pick) => file.pick(pick, Some(name))?,
        None => file.pick_default()?,
    }
    if let Some(target) = target {
        pick.map_or_else(|| file.check_alone(target, name), |_| Ok(()))?;
        file.stand_in(target, pick.is_some());
    }
    Ok(file)
}

fn by_format(source: &Source) -> Result<File> {
    let Source { name, text, .. } = source;
    let opening: String = text.chars().filter(|letter| !letter.is_whitespace()).take(3).collect();
    let is_json = opening.starts_with("{\"") || opening == "[{\"" || opening == "{}";
    let pack = match source.extension().as_str() {
        "md" | "csv" | "tsv" | "html" | "htm" => return plain::from_text(source),
        "toml" => Pack::from_toml(name, text)?,
        extension if is_json || extension == "json" => {
            let values = json(text).map_err(|error| error.at(name))?;
            if values.iter().any(is_foundry) {
                return plain::from_foundry(source, values);
            }
            let value = <[Value; 1]>::try_from(values).map_or_else(Value::Array, |[only]| only);
            fields(value).map_err(|error| error.at(name))?.named(name)?
        }
        _ if text.lines().any(is_toml) => Pack::from_toml(name, text)?,
        _ => return plain::from_text(source),
    };
    let headers = text.lines().filter_map(super::section::table_header).map(String::from);
    let mut ids: Vec<String> = headers.filter(|id| pack.tables.contains_key(id)).take(1).collect();
    let first = ids.first().cloned();
    ids.extend(pack.tables.keys().filter(|id| Some(*id) != first.as_ref()).cloned());
    Ok(File { pack, ids, faulty: Vec::new() })
}

/// One value, a list of them, or one a line as in a Foundry compendium.
fn json(text: &str) -> Result<Vec<Value>> {
    let values = serde_json::Deserializer::from_str(text)
        .into_iter()
        .collect::<serde_json::Result<Vec<Value>>>();
    let values = values.map_err(|fault| Error::table(format!("the JSON is damaged: {fault}")))?;
    let spread = |value| match value {
        Value::Array(items) => items,
        one => vec![one],
    };
    Ok(values.into_iter().flat_map(spread).collect())
}

fn fields(value: Value) -> Result<Pack> {
    let known = ["version", "bestiary", "odds", "tables", "creatures", "assumptions"];
    let Some(names) =
        value.as_object().filter(|_| value.get("format").or(value.get("_id")).is_none())
    else {
        return Err(Error::table("it is neither a Foundry roll table nor a set of tables"));
    };
    if let Some(name) = names.keys().find(|name| !known.contains(&name.as_str())) {
        return Err(Error::table(unknown("field", name, known)));
    }
    from_value(value).map_err(|error| error.with_kind(ErrorKind::Table))
}

fn is_foundry(value: &Value) -> bool {
    value.get("results").is_some()
}

/// Whether a line could only be from one of our TOML files.
fn is_toml(line: &str) -> bool {
    let line = line.trim_start().trim_start_matches('[');
    ["tables", "creatures", "odds", "bestiary"]
        .iter()
        .filter_map(|part| line.strip_prefix(part))
        .any(|rest| {
            rest.trim_start().starts_with(['=', ']'])
                || (rest.starts_with('.') && rest.contains(['=', ']']))
        })
}
