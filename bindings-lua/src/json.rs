//! JSON text to Lua values, with a game's own `data` kept exactly.

use mlua::prelude::*;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use underdelve::api::DATA_OPTION;

/// The name of the metatable that marks a table in `data` as a list, and its key in the registry.
pub const LIST: &str = "underdelve.list";

pub fn to_lua(lua: &Lua, json: &str) -> LuaResult<LuaValue> {
    Reader(lua).deserialize(&mut serde_json::Deserializer::from_str(json)).into_lua_err()
}

/// Reads `data`. A null is `ud.null`, a list is marked as one, and a fraction is the same double.
pub fn data_to_lua(lua: &Lua, json: &str) -> LuaResult<LuaValue> {
    match json.as_bytes().first() {
        Some(b'[') => {
            let items: Vec<&RawValue> = serde_json::from_str(json).into_lua_err()?;
            let list = lua.create_table_with_capacity(items.len(), 0)?;
            items.iter().try_for_each(|item| list.raw_push(data_to_lua(lua, item.get())?))?;
            list.set_metatable(Some(lua.named_registry_value(LIST)?))?;
            Ok(LuaValue::Table(list))
        }
        Some(b'{') => {
            let fields: BTreeMap<String, &RawValue> = serde_json::from_str(json).into_lua_err()?;
            let table = lua.create_table_with_capacity(0, fields.len())?;
            for (name, value) in fields {
                table.raw_set(name, data_to_lua(lua, value.get())?)?;
            }
            Ok(LuaValue::Table(table))
        }
        Some(b'n') => Ok(LuaValue::NULL),
        _ => match (json.parse::<i64>(), json.parse::<f64>()) {
            (Ok(whole), _) => whole.into_lua(lua),
            (_, Ok(real)) => Ok(LuaValue::Number(real)),
            _ => to_lua(lua, json),
        },
    }
}

#[derive(Clone, Copy)]
struct Reader<'l>(&'l Lua);

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = LuaValue;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<LuaValue, D::Error> {
        source.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = LuaValue;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("any JSON")
    }

    fn visit_unit<E>(self) -> Result<LuaValue, E> {
        Ok(LuaNil)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<LuaValue, E> {
        Ok(LuaValue::Boolean(flag))
    }

    fn visit_i64<E: Error>(self, whole: i64) -> Result<LuaValue, E> {
        whole.into_lua(self.0).map_err(E::custom)
    }

    fn visit_u64<E: Error>(self, whole: u64) -> Result<LuaValue, E> {
        whole.into_lua(self.0).map_err(E::custom)
    }

    fn visit_f64<E>(self, real: f64) -> Result<LuaValue, E> {
        Ok(LuaValue::Number(real))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<LuaValue, E> {
        text.into_lua(self.0).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<LuaValue, A::Error> {
        let (table, mut count) = (self.0.create_table().map_err(Error::custom)?, 0);
        while let Some(item) = items.next_element_seed(self)? {
            count += 1;
            table.raw_set(count, item).map_err(Error::custom)?;
        }
        Ok(LuaValue::Table(table))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<LuaValue, A::Error> {
        let table = self.0.create_table().map_err(Error::custom)?;
        while let Some(name) = fields.next_key::<String>()? {
            let value = match name == DATA_OPTION {
                true => data_to_lua(self.0, fields.next_value::<&RawValue>()?.get())
                    .map_err(Error::custom)?,
                false => fields.next_value_seed(self)?,
            };
            table.raw_set(name, value).map_err(Error::custom)?;
        }
        Ok(LuaValue::Table(table))
    }
}
