//! Keeps a fault of ours from taking the host down.

use crate::base::{Error, ErrorKind, Result};
use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Turns a panic into an error.
pub fn guard<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| Err(panic_error(&*payload)))
}

/// The error that stands for a panic. A host that cannot unwind calls it from its panic hook.
pub fn panic_error(payload: &(dyn Any + Send)) -> Error {
    let text = payload.downcast_ref::<String>().map(String::as_str);
    let text = text.or_else(|| payload.downcast_ref::<&str>().copied()).unwrap_or("no detail");
    Error::new(ErrorKind::Internal, format!("a fault in Underdelve itself: {text}"))
}
