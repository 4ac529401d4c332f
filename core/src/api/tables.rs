//! Hands loaded tables to a request, so that a host compiles them only once.

use super::{Arguments, Request};
use crate::{Result, Tables};
use serde_json::Value;

impl Request {
    pub(super) fn read(
        name: &str,
        mut arguments: Arguments,
        entropy: impl FnOnce() -> u64,
    ) -> Result<Self> {
        let loaded = arguments.tables.take();
        let given =
            arguments.named.get_mut("tables").map(Value::take).filter(|given| !given.is_null());
        if loaded.is_some() || given.is_some() {
            // An empty list holds their place, for a request that takes none to refuse.
            arguments.named.insert("tables".into(), Value::Array(Vec::new()));
        }
        let mut request = Self::from_call(name, arguments, entropy)?;
        // These can name a table that no built-in one leads to.
        let names_tables = match &request {
            Self::Table(_) | Self::ImportSite(_) => true,
            Self::Temple(options) => options.platform.is_some(),
            _ => false,
        };
        if let Some(tables) = request.tables() {
            *tables = loaded.map_or_else(|| Tables::from_value(given.unwrap_or_default()), Ok)?;
            if !names_tables {
                tables.check_effect()?;
            }
        }
        Ok(request)
    }

    fn tables(&mut self) -> Option<&mut Tables> {
        match self {
            Self::Mine(options) => Some(&mut options.tables),
            Self::Cavern(options) => Some(&mut options.tables),
            Self::Dungeon(options) => Some(&mut options.tables),
            Self::Treasure(options) => Some(&mut options.tables),
            Self::Spawn(options) => Some(&mut options.tables),

            Self::ImportSite(options) => Some(&mut options.tables),
            Self::Temple(options) => Some(&mut options.tables),

            Self::Region(options) => Some(&mut options.tables),

            Self::Cat(options) => Some(&mut options.tables),
            Self::Survey(options) => Some(&mut options.tables),
            Self::Mutation(options) => Some(&mut options.tables),

            Self::Table(options) => Some(&mut options.tables),
            Self::Roll(_) => None,
        }
    }
}
