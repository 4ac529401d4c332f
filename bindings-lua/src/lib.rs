//! The Lua module. It converts values and errors, and nothing more.

mod values;

use mlua::prelude::*;
use serde_json::json;
use std::path::Path;
use underdelve::api::{self, Operation, Reply};
use underdelve::{Document, DocumentKind, Result, Tables};
use underdelve_cli::{files, host};

/// Owns a document for the Lua table that stands for it.
struct Handle(Document);

impl LuaUserData for Handle {}

/// Tables that are loaded once and passed to many calls.
struct LoadedTables(Tables);

impl LuaUserData for LoadedTables {}

/// What a native function gives back.
enum Outcome {
    Tables(Tables),
    Reply(Reply),
    Bytes(Vec<u8>),
    /// Each file's name and bytes.
    Files(Vec<(String, Vec<u8>)>),
}

fn plain(value: serde_json::Value) -> Outcome {
    Outcome::Reply(Reply::Value(value))
}

fn opened(document: Document) -> Outcome {
    Outcome::Reply(Reply::Document(document.into()))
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
            Ok(Outcome::Bytes(bytes)) => ("value", LuaValue::String(lua.create_string(bytes)?)),
            Ok(Outcome::Files(files)) => {
                let files =
                    files.into_iter().map(|(name, bytes)| (name, mlua::BString::from(bytes)));
                ("value", LuaValue::Table(lua.create_table_from(files)?))
            }
            Ok(Outcome::Reply(Reply::Document(document))) => {
                (document.kind().name(), Handle(*document).into_lua(lua)?)
            }
            Ok(Outcome::Reply(Reply::Value(value))) => ("value", values::to_lua(lua, &value)?),
            Ok(Outcome::Reply(reply)) => ("value", values::to_lua(lua, &json!(reply))?),
            Err(error) => {
                let fields = json!({"kind": error.kind().name(), "message": error.to_string()});
                ("error", values::to_lua(lua, &fields)?)
            }
        })
    })
}

fn names(operations: &[Operation]) -> Vec<&str> {
    operations.iter().map(|operation| operation.name).collect()
}

#[mlua::lua_module(name = "underdelve")]
fn open(lua: &Lua) -> LuaResult<LuaTable> {
    type Lent = LuaUserDataRef<Handle>;
    let kinds = DocumentKind::ALL.iter().map(|&kind| {
        let (actions, questions) = (names(api::actions(kind)), names(api::questions(kind)));
        (kind.name(), json!({"actions": actions, "questions": questions}))
    });
    let about = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "requests": names(api::REQUESTS),
        "kinds": kinds.collect::<serde_json::Value>(),
    });

    let run = native(lua, |(name, given): (String, LuaMultiValue)| {
        host::run(&name, values::arguments(given)?).map(Outcome::Reply)
    })?;
    let call = native(
        lua,
        |(mut handle, name, given): (LuaUserDataRefMut<Handle>, String, LuaMultiValue)| {
            host::call(&mut handle.0, &name, values::arguments(given)?).map(Outcome::Reply)
        },
    )?;
    let render = native(lua, |(handle, given): (Lent, LuaMultiValue)| {
        Ok(Outcome::Bytes(host::render(&handle.0, values::arguments(given)?)?.0))
    })?;
    let export = native(lua, |(handle, given): (Lent, LuaMultiValue)| {
        let files = host::export(&handle.0, values::arguments(given)?)?;
        Ok(Outcome::Files(files.into_iter().map(|file| (file.name, file.bytes)).collect()))
    })?;
    let write = native(lua, |(handle, path, given): (Lent, LuaValue, LuaMultiValue)| {
        let (path, options) = (values::text("path", &path)?, values::arguments(given)?);
        if !options.positional.iter().all(serde_json::Value::is_null) {
            return Err(host::refusal("write takes a path, and then a table of options"));
        }
        let paths = host::write(&handle.0, Path::new(&path), options.named)?;
        Ok(plain(paths.iter().map(|path| path.to_string_lossy()).collect()))
    })?;
    let save = native(lua, |(handle, path): (Lent, LuaValue)| {
        files::save(&handle.0, Path::new(&values::text("path", &path)?))
            .map(|()| plain(json!(null)))
    })?;
    let to_json = native(lua, |handle: Lent| Ok(Outcome::Bytes(handle.0.to_json().into())))?;
    let to_table = native(lua, |handle: Lent| Ok(plain(json!(handle.0))))?;
    let loads = native(lua, |text| Document::from_json(&values::text("text", &text)?).map(opened))?;
    let load =
        native(lua, |path| files::load(Path::new(&values::text("path", &path)?)).map(opened))?;

    let tables = native(lua, |files: LuaValue| {
        let files = values::from_lua(&files, 0, &mut host::Allowance::default())?;
        host::tables(files).map(Outcome::Tables)
    })?;

    let functions = lua.create_table_from([
        ("run", run),
        ("call", call),
        ("render", render),
        ("export", export),
        ("write", write),
        ("save", save),
        ("to_json", to_json),
        ("to_table", to_table),
        ("loads", loads),
        ("load", load),
        ("tables", tables),
    ])?;
    let module = lua.load(include_str!("module.lua")).set_name("=underdelve");
    module.call((functions, values::to_lua(lua, &about)?))
}
