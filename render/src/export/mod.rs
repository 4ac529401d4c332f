//! Files for virtual tabletops and map editors.

mod foundry;
mod journal;
pub mod lua;
mod scene;
mod sketch;
pub mod tiled;
pub mod uvtt;
mod walls;

pub use foundry::{Foundry, foundry};
pub use sketch::{Sketch, notes, sketch};

use crate::options::refusal;
use crate::picture::{self, Painter};
use crate::{File, Format, RenderOptions, Style};
use serde::{Deserialize, Serialize};
use underdelve::site::Level;
use underdelve::{Document, Result, Site, System};

const LONGEST_NAME: usize = 80;
const LONGEST_FOLDER: usize = 400;

/// Export a site as a set of files for another program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ExportOptions {
    /// The program that the files are for.
    pub format: Package,
    /// Export only this level's map, counted from 1 at the top.
    pub level: Option<u32>,
    /// The look of the images.
    #[serde(default)]
    pub style: Style,
    /// The game whose stat lines, saves and checks the key uses.
    #[serde(default)]
    pub system: System,
    /// The pixels across a five-foot square. The default is 100, or less for a very large level, and 32 for Tiled.
    pub cell_size: Option<u32>,
    /// What the files' names start with. The default comes from the site's name.
    pub name: Option<String>,
    /// Where the images will be kept within Foundry's Data folder. The default is "underdelve".
    pub folder: Option<String>,
}

/// A program's set of files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Package {
    /// Foundry VTT: a scene for each level, the key as a journal, and roll tables.
    Foundry,
    /// Tiled: a map for each level, and their tileset.
    Tiled,
    /// Universal VTT: one file for each level, with its image, walls and doors.
    Uvtt,
}

impl ExportOptions {
    /// The default options for a program.
    pub fn new(format: Package) -> Self {
        let (level, cell_size, name, folder) = (None, None, None, None);
        Self {
            format,
            level,
            style: Style::default(),
            system: System::default(),
            cell_size,
            name,
            folder,
        }
    }

    /// How its levels are drawn.
    fn drawing(&self) -> Result<RenderOptions> {
        let Self { level, style, cell_size, .. } = *self;
        let drawing = RenderOptions { level, style, cell_size, ..RenderOptions::new(Format::Png) };
        drawing.check().map(|()| drawing)
    }

    /// What the files' names start with.
    fn stem(&self, site: &Site) -> Result<String> {
        let Some(name) = &self.name else { return Ok(slug(&site.name)) };
        let is_plain = |letter: char| letter.is_alphanumeric() || " -_.".contains(letter);
        if name.is_empty()
            || name.starts_with('.')
            || name.len() > LONGEST_NAME
            || !name.chars().all(is_plain)
        {
            let start: String = name.chars().take(LONGEST_NAME).collect();
            return Err(refusal(format!(
                "name: {start:?} must be 1 to {LONGEST_NAME} letters, digits, spaces, hyphens, \
                 underscores and dots, and not start with a dot"
            )));
        }
        Ok(name.clone())
    }
}

/// Exports a site as named files. It needs the `png` feature; without it, use [`export_with`].
pub fn export(document: &Document, options: &ExportOptions) -> Result<Vec<File>> {
    export_with(document, options, &mut picture::built_in)
}

/// Like [`export`], with the host's own way of making a PNG.
pub fn export_with(
    document: &Document,
    options: &ExportOptions,
    painter: Painter,
) -> Result<Vec<File>> {
    let site = &*site_of(document)?.worded(options.system);
    let (stem, drawing) = (options.stem(site)?, options.drawing()?);
    if options.folder.is_some() && options.format != Package::Foundry {
        return Err(refusal(
            "folder: it is a place within Foundry's data, so only foundry takes it",
        ));
    }
    let named = |extension: &str, level: &Level| level_file(&stem, level, extension);
    match options.format {
        Package::Foundry => foundry::files(site, options, painter),
        Package::Tiled => tiled::files(site, &drawing, &stem, |level| named("tmj", level), painter),
        Package::Uvtt => uvtt::files(site, &drawing, |level| named("uvtt", level), painter),
    }
}

/// The files of a format that holds one level in each. The first level has `file_name`.
pub fn beside(
    document: &Document,
    file_name: &str,
    options: &RenderOptions,
    painter: Painter,
) -> Result<Vec<File>> {
    let site = &*site_of(document)?.worded(options.system);
    let (stem, extension) = file_name.rsplit_once('.').unwrap_or((file_name, "uvtt"));
    let first = mapped_levels(site, options)?[0].id;
    let named = |level: &Level| match level.id == first {
        true => file_name.into(),
        false => level_file(stem, level, extension),
    };
    match options.format {
        Format::Tmj => tiled::files(site, options, stem, named, painter),
        _ => uvtt::files(site, options, named, painter),
    }
}

fn site_of(document: &Document) -> Result<&Site> {
    match document {
        Document::Site(site) => Ok(site),
        _ => {
            Err(refusal(format!("only a site can be exported, and this is a {}", document.kind())))
        }
    }
}

/// The levels that the options choose, of which there is at least one.
fn mapped_levels<'a>(site: &'a Site, options: &RenderOptions) -> Result<Vec<&'a Level>> {
    let known =
        crate::view::Known::new(site, &RenderOptions { view: crate::View::Gm, ..options.clone() })?;
    let is_chosen = |level: &&Level| known.only.is_none_or(|id| id == level.id);
    let levels: Vec<_> =
        site.levels.iter().filter(is_chosen).filter(|level| !level.tiles.is_empty()).collect();
    if levels.is_empty() {
        return Err(refusal("format: it needs a map, and there is none"));
    }
    Ok(levels)
}

fn level_file(stem: &str, level: &Level, extension: &str) -> String {
    format!("{stem}-level-{}.{extension}", level.id)
}

fn json_file(name: String, value: &serde_json::Value) -> File {
    File { name, bytes: value.to_string().into_bytes() }
}

/// A name that is safe in any file system and any address.
fn slug(name: &str) -> String {
    let name = name.replace(['\'', '’'], "").to_ascii_lowercase();
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
    let mut slug = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    slug.truncate(LONGEST_NAME);
    if slug.is_empty() { "site".into() } else { slug }
}
