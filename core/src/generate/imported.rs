//! Importing, as a request. A seed rolls what the user's file leaves to dice.

use super::dungeon::stock_site;
use super::generator::Generator;
use crate::base::Result;
use crate::import::{ImportOptions, read_site};
use crate::model::Reply;
use crate::model::Site;
use crate::model::document::check_fits;
use crate::tables::Tables;

/// Reads a key, a hand-made site or a map. What had to be assumed is in the site's `assumptions`.
///
/// ```
/// use underdelve::{ImportOptions, Source, import_site};
///
/// let key = Source::new("caves.csv", "room,monster,count\n1,Goblins,6\n2,,");
/// let site = import_site(&ImportOptions::new(key, 1))?;
/// assert_eq!(site.totals().monsters, 6);
/// # Ok::<(), underdelve::Error>(())
/// ```
pub fn import_site(options: &ImportOptions) -> Result<Site> {
    let mut site = read_site(options)?;
    if options.stock {
        stock_site(&mut site, None, None)?;
        check_fits(&site, None)?;
    }
    Ok(site)
}

impl Generator for ImportOptions {
    const NAME: &str = "import_site";
    const POSITIONAL: &[&str] = &["source", "seed"];
    type Output = Site;

    fn generate(&self) -> Result<Reply> {
        import_site(self).map(Reply::document)
    }

    fn tables_mut(&mut self) -> Option<&mut Tables> {
        Some(&mut self.tables)
    }

    fn names_tables(&self) -> bool {
        true
    }
}
