//! The little English that is not already in a document.

pub use underdelve::words::{capitalised, day_of, guarded};

/// "1 village" or "3 villages".
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    match count.try_into().unwrap_or_default() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}
