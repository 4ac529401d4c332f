//! Importing, as a request. A seed rolls what the user's file leaves to dice.

use super::generator::Generator;
use crate::base::Result;
use crate::import::{ImportOptions, import_site};
use crate::model::Reply;
use crate::model::Site;
use crate::tables::Tables;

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
