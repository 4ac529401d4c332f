//! The news of a site: what changed while the party was away, and what it did while it was there.

mod acts;
mod arrivals;
mod briefing;
mod recap;
#[cfg(test)]
mod tests;
mod visits;

pub use briefing::{Briefing, News, NewsKind};
pub use recap::{Explored, Recap, RecapOptions, Slain};

use crate::base::english;

/// A list that ends "and four more" where it would run past `most`.
fn few(mut items: Vec<String>, most: usize) -> String {
    if items.len() > most + 1 {
        let rest = items.split_off(most).len();
        items.push(format!("{} more", english::number(rest as i64)));
    }
    english::list(items)
}
