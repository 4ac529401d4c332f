//! Maps, keys and handouts for Underdelve documents. Rendering only reads.
//!
//! ```
//! use underdelve_render::{Format, RenderOptions, render};
//!
//! let site = underdelve::mine(&underdelve::MineOptions::new(42))?;
//! let key = render(&site.into(), &RenderOptions::new(Format::Markdown))?;
//! assert!(key.starts_with(b"# "));
//! # Ok::<(), underdelve::Error>(())
//! ```

mod markdown;
mod options;
mod text;
mod text_map;

pub use options::{Format, RenderOptions};

use underdelve::{Document, Error, ErrorKind, Result};

/// Renders a document as one file. Unless the format [is binary](Format::is_binary), it is UTF-8.
pub fn render(document: &Document, options: &RenderOptions) -> Result<Vec<u8>> {
    Ok(match (document, options.format) {
        (_, Format::Json) => document.to_json(),
        (Document::Site(site), Format::Text) => text::site(site),
        (Document::Site(site), Format::Markdown) => markdown::site(site),
        _ => {
            return Err(Error::new(
                ErrorKind::Option,
                format!("a {} cannot be rendered in that format", document.kind()),
            ));
        }
    }
    .into_bytes())
}

/// One file of several.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct File {
    /// Its name, with no folder.
    pub name: String,
    /// What it holds.
    pub bytes: Vec<u8>,
}

/// The files that writing a document to `file_name` makes: that file, and any that belong beside
/// it. `options.format` should come from [`Format::of_file`].
pub fn files(document: &Document, file_name: &str, options: &RenderOptions) -> Result<Vec<File>> {
    Ok(vec![File { name: file_name.into(), bytes: render(document, options)? }])
}
