//! The tables that come with the crate, read at first use.

use super::spec::Pack;
use super::{BUILT_IN, Compiled, compile};
use crate::packed;
use std::sync::OnceLock;

const VALID: &str = "the built-in tables are valid";

fn read() -> Pack {
    let mut whole = Pack::default();
    for name in BUILT_IN {
        whole.overlay(Pack::from_toml(name, packed::file(name)).expect(VALID)).expect(VALID);
    }
    whole.tables.values_mut().for_each(|table| table.origin.file = "built-in".into());
    whole
}

/// As they are written, for laying a user's tables over.
pub(super) fn pack() -> &'static Pack {
    static PACK: OnceLock<Pack> = OnceLock::new();
    PACK.get_or_init(read)
}

#[inline]
pub(super) fn compiled() -> &'static Compiled {
    static COMPILED: OnceLock<Compiled> = OnceLock::new();
    COMPILED.get_or_init(|| compile::compile(read()).expect(VALID))
}
