//! Actions that change a document. Each returns its events, and changes nothing if it fails.
//!
//! ```
//! use underdelve::play::{Clear, Restock};
//!
//! let mut site = underdelve::mine(&underdelve::MineOptions::new(42))?;
//! site.clear(&Clear::new([3, 4]))?;
//! for event in site.restock(&Restock::new(30))? {
//!     println!("{}", event.text);
//! }
//! # Ok::<(), underdelve::Error>(())
//! ```

mod cat;
pub(crate) mod region;
pub(crate) mod site;

pub use crate::model::site::Disposal;
pub use crate::stock::spawn::NewCorpse;
pub use site::*;
