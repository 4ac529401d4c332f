//! Keeps the NUL-terminated copies of the strings that an owner has lent.

use std::collections::BTreeSet;
use std::ffi::{CString, c_char};
use std::sync::{Mutex, PoisonError};

/// Strings are only ever added, and each has its own allocation, so a pointer stays good while
/// other threads borrow more. Equal strings are kept once, so reading again costs no memory.
#[derive(Default)]
pub(super) struct Lender(Mutex<BTreeSet<CString>>);

impl Lender {
    /// A copy of `text` that lives as long as the lender.
    pub(super) fn lend(&self, text: &str) -> *const c_char {
        let mut lent = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let text = c_string(text);
        lent.get(&text).map(|known| known.as_ptr()).unwrap_or_else(|| {
            let pointer = text.as_ptr();
            lent.insert(text);
            pointer
        })
    }

    /// Lends `""` for a string that is absent.
    pub(super) fn optional(&self, text: &Option<String>) -> *const c_char {
        self.lend(text.as_deref().unwrap_or_default())
    }
}

/// A NUL within the text would cut it short in C, so it becomes U+FFFD.
pub fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default()
}
