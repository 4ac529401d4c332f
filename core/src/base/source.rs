//! A user's file.

use super::{Error, Result};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess};
use serde::{Deserialize, Serialize};

/// How every .xlsx and .ods file starts, since each is a zip archive.
const ZIP: &[u8] = b"PK\x03\x04";

/// How files that are not read start, and what to say of each.
const UNREAD: [(&[u8], &str); 3] = [
    (
        b"\xd0\xcf\x11\xe0",
        "it is an .xls or .doc file, or has a password; save it as .xlsx or text",
    ),
    (b"%PDF-", "it is a PDF; copy its words into a text file"),
    (b"{\\rtf", "it is rich text (RTF); save it as plain text"),
];

/// A file, with the name that errors call it by. The core opens no files, so a host passes the
/// bare text, `{"name": ..., "text": ...}`, or the file's bytes as `{"name": ..., "base64": ...}`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "Given", into = "Named")]
#[non_exhaustive]
pub struct Source {
    /// The file's name, without its folder.
    pub name: String,
    /// What it holds, unless it is a workbook.
    pub text: String,
    /// The bytes of an .xlsx or .ods file.
    pub(crate) workbook: Option<Vec<u8>>,
}

struct Given(Source);

/// A file with its name, and with either its text or its bytes.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Named {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    base64: Option<String>,
}

deserialize_by_visitor! {
    Given, "a file's text, or a table with its \"name\" and \"text\"",
    fn visit_str<E>(self, text: &str) -> std::result::Result<Given, E> {
        Ok(Given(Source::new("the text", text)))
    }
    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> std::result::Result<Given, A::Error> {
        let Named { name, text, base64 } = Named::deserialize(MapAccessDeserializer::new(fields))?;
        match (text, base64) {
            (Some(text), None) => Ok(Given(Source::new(name, text))),
            (None, Some(base64)) => {
                let damaged = |fault| de::Error::custom(format!("the base64 is damaged: {fault}"));
                let bytes = BASE64_STANDARD.decode(base64).map_err(damaged)?;
                Source::from_bytes(name, &bytes).map(Given).map_err(de::Error::custom)
            }
            (None, None) => Err(de::Error::missing_field("text")),
            (Some(_), Some(_)) => Err(de::Error::custom("give \"text\" or \"base64\", not both")),
        }
    }
}

inline_schema!(Given, generator => {
    "anyOf": [{ "type": "string" }, generator.subschema_for::<Named>()]
});

impl Source {
    /// A named text.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), workbook: None }
    }

    /// A file as it is on disk: an .xlsx or .ods workbook, or text. Text is UTF-8, unless a
    /// byte-order mark says that it is UTF-16.
    pub fn from_bytes(name: impl Into<String>, bytes: &[u8]) -> Result<Self> {
        let name = name.into();
        if bytes.starts_with(ZIP) {
            return Ok(Self { name, text: String::new(), workbook: Some(bytes.into()) });
        }
        if let Some((_, fault)) = UNREAD.iter().find(|(start, _)| bytes.starts_with(start)) {
            return Err(Error::table(*fault).at(name));
        }
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
        let stray = text.find(|letter| letter == '\0' || (is_damaged && letter == '\u{fffd}'));
        match stray.map(|at| super::reading::line_at(&text, at)) {
            Some(line) => Err(Error::table("it is not UTF-8 text; save it again as UTF-8")
                .at(format!("{name}, line {line}"))),
            None => Ok(Self::new(name, text)),
        }
    }

    /// The end of its name in lower case, such as `csv`.
    pub(crate) fn extension(&self) -> String {
        self.name.rsplit_once('.').map(|(_, end)| end.to_lowercase()).unwrap_or_default()
    }

    /// Its length in bytes.
    pub(crate) fn size(&self) -> usize {
        self.workbook.as_ref().map_or(self.text.len(), Vec::len)
    }
}

impl From<Given> for Source {
    fn from(given: Given) -> Self {
        given.0
    }
}

impl From<Source> for Named {
    fn from(Source { name, text, workbook }: Source) -> Self {
        let base64 = workbook.map(|bytes| BASE64_STANDARD.encode(bytes));
        Self { name, text: base64.is_none().then_some(text), base64 }
    }
}
