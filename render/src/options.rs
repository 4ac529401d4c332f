//! What to render, and how.

use serde::{Deserialize, Serialize};
use underdelve::{Error, ErrorKind, Result};

/// Render a document as one file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RenderOptions {
    /// The kind of file.
    pub format: Format,
}

impl RenderOptions {
    /// The default options for a format.
    pub fn new(format: Format) -> Self {
        Self { format }
    }
}

/// A kind of file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// The map and key as plain text.
    #[default]
    Text,
    /// The map and key as Markdown.
    #[serde(rename = "md")]
    Markdown,
    /// The save.
    Json,
}

const EXTENSIONS: &[(&str, Format)] =
    &[("json", Format::Json), ("txt", Format::Text), ("md", Format::Markdown)];

impl Format {
    /// The format that a file's extension stands for.
    pub fn of_file(name: &str) -> Result<Self> {
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        let found = EXTENSIONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(extension));
        found.map(|&(_, format)| format).ok_or_else(|| {
            let known: Vec<_> = EXTENSIONS.iter().map(|(known, _)| format!(".{known}")).collect();
            Error::new(
                ErrorKind::Option,
                format!(
                    "{name:?}: the extension picks the format, and must be one of {}",
                    known.join(", ")
                ),
            )
        })
    }

    /// Whether the file is not text.
    pub fn is_binary(self) -> bool {
        false
    }
}
