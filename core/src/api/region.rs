//! The operations on a region.

use super::{Arguments, Operation, Reply};
use crate::{Event, Region, Result};

pub(super) const ACTIONS: &[Operation] = &[];
pub(super) const QUESTIONS: &[Operation] = &[];

pub(super) fn apply(_: &mut Region, name: &str, _: Arguments) -> Result<Vec<Event>> {
    Operation::find(ACTIONS, name).map(|_| Vec::new())
}

pub(super) fn ask(_: &Region, name: &str, _: Arguments) -> Result<Reply> {
    Operation::find(QUESTIONS, name).map(|_| Reply::value(()))
}
