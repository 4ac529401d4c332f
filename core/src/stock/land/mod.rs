//! Peoples a countryside.

pub(crate) mod founding;
mod lore;
pub(crate) mod rules;
pub(crate) mod village;
pub(crate) mod ways;
pub(crate) mod words;
