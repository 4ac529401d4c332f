//! What to render, and how.

use serde::{Deserialize, Serialize};
use underdelve::{Error, ErrorKind, Result, System};

/// Render a document as one file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RenderOptions {
    /// The kind of file.
    pub format: Format,
    /// Whom it is for. Only the gm view holds secrets.
    pub view: View,
    /// Show only this level, counted from 1 at the top.
    pub level: Option<u32>,
    /// The look of a drawn map.
    pub style: Style,
    /// The pixels across a five-foot square, from 4 to 600. The default is 24, and 96 prints as an inch. In a region it is the pixels across a hex, and the default is 72.
    pub cell_size: Option<u32>,
    /// How a site's web page is set out. A sheet prints each level on one page.
    pub layout: Layout,
    /// The game whose stat lines, saves and checks the key uses.
    pub system: System,
    /// Print the dice behind each entry of the key.
    pub show_dice: bool,
    /// Leave the doors off a drawn map, for a game that draws its own.
    pub hide_doors: bool,
    /// Make a region's web page a replay of its next so many days. The region itself does not move.
    pub replay: Option<u32>,
    /// For a reader of one level at a time: every other level keeps only its heading. At 0 they
    /// all do, and only then is the side view drawn.
    #[serde(skip)]
    pub open_at: Option<u32>,
}

impl RenderOptions {
    /// The default options for a format.
    pub fn new(format: Format) -> Self {
        Self { format, ..Self::default() }
    }

    pub(crate) fn check(&self) -> Result<()> {
        if let Some(size) = self.cell_size.filter(|size| !(4..=600).contains(size)) {
            return Err(refusal(format!(
                "cell_size: {size} is out of range; it must be from 4 to 600"
            )));
        }
        let is_partial = self.view != View::Gm || self.level.is_some();
        let fault = match self.format {
            format if format != Format::Html && self.replay.is_some() => {
                "replay: it is a web page, so the format must be html"
            }
            format if format != Format::Html && self.layout == Layout::Sheet => {
                "layout: a sheet is a web page to print, so the format must be html"
            }
            Format::Json if is_partial => {
                "json is the whole save, secrets and all, so it takes no view or level"
            }
            Format::Lua if is_partial => {
                "lua is the whole save, secrets and all, so it takes no view or level"
            }
            Format::Json | Format::Lua if self.system != System::Bx => {
                "system: a save is the same for every game; it holds saves and checks as facts, in `terms`"
            }
            Format::Uvtt if !matches!(self.view, View::Gm | View::Vtt) => {
                "view: uvtt always shows the vtt view, and the tabletop hides what is unseen"
            }
            Format::Csv if self.view != View::Gm => {
                "view: csv is the whole key, so it takes no view"
            }
            Format::Tmj if self.view != View::Gm => {
                "view: a Tiled map holds everything, so it takes no view"
            }
            _ => return Ok(()),
        };
        Err(refusal(fault))
    }
}

pub(crate) fn refusal(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Option, message)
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
    /// The handout: drawn maps and the key in one web page.
    Html,
    /// The map as a vector drawing.
    Svg,
    /// The map as an image.
    Png,
    /// One level with its walls and doors, for a virtual tabletop.
    Uvtt,
    /// A site's key or a region's monthly totals, for a spreadsheet.
    Csv,
    /// The save as a plain Lua table.
    Lua,
    /// A Tiled map. It needs its tileset beside it, so only [`files`](crate::files) makes it.
    #[serde(skip)]
    Tmj,
}

const EXTENSIONS: &[(&str, Format)] = &[
    ("json", Format::Json),
    ("txt", Format::Text),
    ("md", Format::Markdown),
    ("html", Format::Html),
    ("htm", Format::Html),
    ("svg", Format::Svg),
    ("png", Format::Png),
    ("csv", Format::Csv),
    ("uvtt", Format::Uvtt),
    ("dd2vtt", Format::Uvtt),
    ("tmj", Format::Tmj),
    ("lua", Format::Lua),
];

impl Format {
    /// The format that a file's extension stands for.
    pub fn of_file(name: &str) -> Result<Self> {
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        let found = EXTENSIONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(extension));
        found.map(|&(_, format)| format).ok_or_else(|| {
            let known: Vec<_> = EXTENSIONS.iter().map(|(known, _)| format!(".{known}")).collect();
            refusal(format!(
                "{name:?}: the extension picks the format, and must be one of {}",
                known.join(", ")
            ))
        })
    }

    /// Whether the file is not text.
    pub fn is_binary(self) -> bool {
        self == Self::Png
    }
}

/// Whom a map or key is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum View {
    /// Everything.
    #[default]
    Gm,
    /// The bare rooms and passages, up to the secret doors that are still hidden.
    Player,
    /// Of the player view, only the rooms that the party has entered.
    Explored,
    /// The bare floor plan for a virtual tabletop, with secret doors drawn as wall.
    Vtt,
}

/// How a site's web page is set out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Layout {
    /// Large maps and the whole key, on as many pages as they take.
    #[default]
    Booklet,
    /// Each level on one A4 or Letter page, with a terse key, stat lines and wandering monsters.
    Sheet,
}

/// The look of a drawn map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Style {
    /// Hatched black ink on white, which is light on a printer.
    #[default]
    Ink,
    /// White rooms in solid blue, like an early printed module.
    Blue,
}
