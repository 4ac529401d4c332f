//! Peoples a countryside.

pub(crate) mod founding;
pub(crate) mod rules;
