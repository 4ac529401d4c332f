//! The operations on a cat.

use super::{Arguments, Operation, Reply};
use crate::{Cat, Event, Result};

pub(super) const ACTIONS: &[Operation] = &[];
pub(super) const QUESTIONS: &[Operation] = &[];

pub(super) fn apply(_: &mut Cat, name: &str, _: Arguments) -> Result<Vec<Event>> {
    Operation::find(ACTIONS, name).map(|_| Vec::new())
}

pub(super) fn ask(_: &Cat, name: &str, _: Arguments) -> Result<Reply> {
    Operation::find(QUESTIONS, name).map(|_| Reply::value(()))
}
