//! Lua values to JSON values.

use mlua::prelude::*;
use serde_json::{Map, Number, Value};
use underdelve::api::{self, Arguments, DATA_OPTION};
use underdelve::{Result, Tables};
use underdelve_host::files::Inputs;
use underdelve_host::{self as host, Allowance, refusal};

/// The largest whole number that a double holds exactly, with both its neighbours.
const MAX_EXACT: u64 = (1 << 53) - 1;

/// What is counted while values are read.
#[derive(Default)]
pub struct Tally {
    allowance: Allowance,
    /// The files that any loaded tables among them came from.
    pub inputs: Inputs,
}

/// Reads a call. A last table that is not just a list holds the options by name, and any items in
/// it count as further values, so `mine(42, {larger = true})` is `mine{42, larger = true}`.
pub fn arguments(mut given: LuaMultiValue) -> Result<(Arguments, Inputs)> {
    while given.back().is_some_and(LuaValue::is_nil) {
        given.pop_back();
    }
    let mut whole = Tally::default();
    let tally = &mut whole;
    let last = given.pop_back();
    let mut positional: Vec<_> =
        given.iter().map(|value| from_lua(value, 0, tally)).collect::<Result<_>>()?;
    let (mut named, mut tables) = (Map::new(), None);
    match last {
        Some(LuaValue::Table(table)) => match parts(&table, 0, tally, Some(&mut tables))? {
            (items, fields) if fields.is_empty() && tables.is_none() && !items.is_empty() => {
                positional.push(items.into())
            }
            (items, fields) => {
                positional.extend(items);
                named = fields;
            }
        },
        Some(value) => positional.push(from_lua(&value, 0, tally)?),
        None => {}
    }
    // The inner ones may be the options that a region passes on to a site.
    keep_data(&mut named);
    let inner = positional.iter_mut().chain(named.get_mut("options"));
    inner.filter_map(Value::as_object_mut).for_each(keep_data);
    let mut arguments = host::arguments(positional, named);
    arguments.tables = tables;
    Ok((arguments, whole.inputs))
}

fn keep_data(options: &mut Map<String, Value>) {
    if let Some(data) = options.get_mut(DATA_OPTION) {
        *data = api::verbatim(&data.to_string());
    }
}

/// Whether `ud.list` has marked a table.
fn is_list(table: &LuaTable) -> bool {
    let name = table.metatable().and_then(|marks| marks.raw_get::<String>("__name").ok());
    name.is_some_and(|name| name == crate::json::LIST)
}

fn loaded(value: &LuaValue, tally: &mut Tally) -> Option<Tables> {
    let loaded = value.as_userdata()?.borrow::<crate::LoadedTables>().ok()?;
    tally.inputs.merge(&loaded.0.inputs);
    Some(loaded.0.tables.clone())
}

/// Reads an argument that must be a string.
pub fn text(name: &str, value: &LuaValue) -> Result<String> {
    let fault = || refusal(format!("{name}: it must be a string of UTF-8"));
    value.as_string().and_then(|text| Some(text.to_str().ok()?.to_owned())).ok_or_else(fault)
}

/// A table's list and its named fields. Loaded tables are set aside in `tables`, if it is given.
fn parts(
    table: &LuaTable,
    depth: usize,
    tally: &mut Tally,
    mut tables: Option<&mut Option<Tables>>,
) -> Result<(Vec<Value>, Map<String, Value>)> {
    let (mut items, mut fields) = (Vec::new(), Map::new());
    for pair in table.pairs::<LuaValue, LuaValue>() {
        let (key, value) = pair.map_err(|fault| refusal(fault.to_string()))?;
        if let (Some(tables), Some(loaded)) = (&mut tables, loaded(&value, tally))
            && key.as_string().is_some_and(|name| name == "tables")
        {
            **tables = Some(loaded);
            continue;
        }
        let value = from_lua(&value, depth + 1, tally);
        match key {
            LuaValue::Integer(index) => items.push((index, value?)),
            key => {
                let name = text("a table's key", &key)?;
                let value =
                    value.map_err(|error| if depth == 0 { error.at(&name) } else { error })?;
                fields.insert(name, value);
            }
        }
    }
    items.sort_by_key(|(index, _)| *index);
    if !items.iter().zip(1..).all(|((index, _), place)| *index == place) {
        return Err(refusal("a list must be numbered from 1, with no gaps"));
    }
    Ok((items.into_iter().map(|(_, item)| item).collect(), fields))
}

pub fn from_lua(value: &LuaValue, depth: usize, tally: &mut Tally) -> Result<Value> {
    tally.allowance.spend(depth)?;
    if let Some(tables) = loaded(value, tally) {
        return Ok(serde_json::json!(tables));
    }
    Ok(match value {
        none if none.is_nil() || none.is_null() => Value::Null,
        LuaValue::Boolean(flag) => (*flag).into(),
        // Before Lua 5.3 every number is a double, so one this large may have been rounded.
        LuaValue::Integer(whole)
            if !cfg!(feature = "lua54") && whole.unsigned_abs() > MAX_EXACT =>
        {
            (*whole as f64).into()
        }
        LuaValue::Integer(whole) => (*whole).into(),
        LuaValue::Number(real) => Number::from_f64(*real)
            .ok_or_else(|| refusal(format!("{real} is not allowed; a number must be finite")))?
            .into(),
        LuaValue::String(text) => {
            (&*text.to_str().map_err(|_| refusal("the string is not UTF-8"))?).into()
        }
        LuaValue::Table(table) => match parts(table, depth, tally, None)? {
            (items, fields) if fields.is_empty() && is_list(table) => items.into(),
            (items, fields) if items.is_empty() => fields.into(),
            (items, fields) if fields.is_empty() => items.into(),
            _ => return Err(refusal("a table must be a list or have named fields, not both")),
        },
        other => {
            return Err(refusal(format!(
                "a {} is not allowed; pass a number, string, boolean or table",
                other.type_name()
            )));
        }
    })
}
