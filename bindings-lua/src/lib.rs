//! The Lua module. It converts values and errors, and nothing more.

mod json;
mod values;

use mlua::prelude::*;
use serde_json::json;
use std::path::Path;
use underdelve::api::{self, Operation, Reply};
use underdelve::{DocumentKind, Result};
use underdelve_host::files::{Held, HeldTables};
use underdelve_host::{self as host, Answer, Services};

/// Owns a document for the Lua table that stands for it.
struct Handle(Held);

impl LuaUserData for Handle {}

/// Tables that are loaded once and passed to many calls.
struct LoadedTables(HeldTables);

impl LuaUserData for LoadedTables {
    fn add_fields<F: LuaUserDataFields<Self>>(fields: &mut F) {
        fields.add_field_method_get("assumptions", |_, it| Ok(it.0.tables.assumptions().to_vec()));
    }
}

/// What a native function gives back.
enum Outcome {
    Tables(HeldTables),
    Answer(Answer<Held>),
    Text(String),
    /// JSON, to be read as Lua values.
    Json(String),
    /// The JSON of a game's own `data`.
    Data(String),
}

fn plain(value: serde_json::Value) -> Outcome {
    Outcome::Answer(Answer::Data(Reply::Value(value)))
}

fn opened(held: Held) -> Outcome {
    Outcome::Answer(Answer::Document(held.into()))
}

fn answer(held: Option<&mut Held>, name: &str, given: LuaMultiValue) -> Result<Outcome> {
    let (arguments, inputs) = values::arguments(given)?;
    Held::call(held, name, arguments, inputs, Services::default()).map(Outcome::Answer)
}

fn to_lua(lua: &Lua, answer: Answer<Held>) -> LuaResult<(&'static str, LuaValue)> {
    let value = match answer {
        Answer::Document(held) => {
            return Ok((held.document().kind().name(), Handle(*held).into_lua(lua)?));
        }
        Answer::Events(events) => {
            json::to_lua(lua, &serde_json::to_string(&events).into_lua_err()?)?
        }
        Answer::Data(reply) => json::to_lua(lua, &reply.to_json())?,
        Answer::Rendering(bytes, _) => LuaValue::String(lua.create_string(bytes)?),
        Answer::Files(files) => {
            let files = files.into_iter().map(|file| (file.name, mlua::BString::from(file.bytes)));
            LuaValue::Table(lua.create_table_from(files)?)
        }
    };
    Ok(("value", value))
}

/// Makes a function that returns `"value"`, a document's kind or `"error"`, and then the thing
/// itself. `module.lua` raises the errors, so that none unwinds through Rust.
fn native<A: FromLuaMulti>(
    lua: &Lua,
    work: impl Fn(A) -> Result<Outcome> + 'static,
) -> LuaResult<LuaFunction> {
    lua.create_function(move |lua, arguments: A| {
        Ok(match host::guard(|| work(arguments)) {
            Ok(Outcome::Tables(tables)) => ("value", LoadedTables(tables).into_lua(lua)?),
            Ok(Outcome::Text(text)) => ("value", text.into_lua(lua)?),
            Ok(Outcome::Json(text)) => ("value", json::to_lua(lua, &text)?),
            Ok(Outcome::Data(text)) => ("value", json::data_to_lua(lua, &text)?),
            Ok(Outcome::Answer(answer)) => to_lua(lua, answer)?,
            Err(error) => {
                let fields = json!({"kind": error.kind().name(), "message": error.to_string()});
                ("error", json::to_lua(lua, &fields.to_string())?)
            }
        })
    })
}

fn names(operations: &[Operation]) -> Vec<&str> {
    operations.iter().map(|operation| operation.name).collect()
}

#[mlua::lua_module(name = "underdelve")]
fn open(lua: &Lua) -> LuaResult<LuaTable> {
    type Lent = LuaUserDataRefMut<Handle>;
    let kinds = DocumentKind::ALL.iter().map(|&kind| {
        let readings = [names(api::questions(kind)), vec!["export", "render"]].concat();
        (kind.name(), json!({"actions": names(api::actions(kind)), "readings": readings}))
    });
    let about = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "requests": names(api::requests()),
        "kinds": kinds.collect::<serde_json::Value>(),
    });

    let run = native(lua, |(name, given): (String, LuaMultiValue)| answer(None, &name, given))?;
    let call = native(lua, |(mut handle, name, given): (Lent, String, LuaMultiValue)| {
        answer(Some(&mut handle.0), &name, given)
    })?;
    let write = native(lua, |(mut handle, path, given): (Lent, LuaValue, LuaMultiValue)| {
        let (path, (options, _)) = (values::text("path", &path)?, values::arguments(given)?);
        if !options.positional.iter().all(serde_json::Value::is_null) {
            return Err(host::refusal("write takes a path, and then a table of options"));
        }
        let paths = handle.0.write(Path::new(&path), options.named)?;
        Ok(plain(paths.iter().map(|path| path.to_string_lossy()).collect()))
    })?;
    let save = native(lua, |(mut handle, path): (Lent, LuaValue)| {
        handle.0.save(Path::new(&values::text("path", &path)?)).map(|()| plain(json!(null)))
    })?;
    let to_json = native(lua, |handle: Lent| Ok(Outcome::Text(handle.0.document().to_json())))?;
    let to_table = native(lua, |handle: Lent| Ok(Outcome::Json(handle.0.document().to_json())))?;
    // It gives false for a field that can be read only with all the others.
    let field = native(lua, |(handle, name): (Lent, String)| {
        Ok(match api::field(handle.0.document(), &name) {
            Some(json) if name == api::DATA_OPTION && json != "null" => Outcome::Data(json),
            Some(json) => Outcome::Json(json),
            None => plain(false.into()),
        })
    })?;
    let loads = native(lua, |text| Held::loads(&values::text("text", &text)?).map(opened))?;
    let load =
        native(lua, |path| Held::load(Path::new(&values::text("path", &path)?)).map(opened))?;

    let tables = native(lua, |files: LuaValue| {
        let mut tally = values::Tally::default();
        let mut loaded = HeldTables::load(values::from_lua(&files, 0, &mut tally)?)?;
        loaded.inputs.merge(&tally.inputs);
        Ok(Outcome::Tables(loaded))
    })?;

    let functions = lua.create_table_from([
        ("run", run),
        ("call", call),
        ("write", write),
        ("save", save),
        ("to_json", to_json),
        ("to_table", to_table),
        ("field", field),
        ("loads", loads),
        ("load", load),
        ("tables", tables),
    ])?;
    let module = lua.load(include_str!("module.lua")).set_name("=underdelve");
    let list = lua.create_table_from([("__name", json::LIST)])?;
    lua.set_named_registry_value(json::LIST, &list)?;
    module.call((functions, json::to_lua(lua, &about.to_string())?, list, LuaValue::NULL))
}
