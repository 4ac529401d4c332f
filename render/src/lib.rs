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

mod card;
mod draw;
mod export;
mod key;
mod options;
mod page;
mod picture;
#[cfg(feature = "png")]
mod png;
mod raster;
mod region;
mod sheet;
mod text_map;
mod view;
mod words;

pub use export::{
    ExportOptions, Foundry, Package, Sketch, export, export_with, foundry, notes, sketch,
};
pub use options::{Format, Layout, RenderOptions, Style, View};
pub use picture::{Painter, Picture};
pub use underdelve::System;

use options::refusal;
use page::Block;
use underdelve::site::RoomId;
use underdelve::{Document, Result, Site};
use view::Known;

/// Renders a document as one file. Unless the format [is binary](Format::is_binary), it is UTF-8.
pub fn render(document: &Document, options: &RenderOptions) -> Result<Vec<u8>> {
    render_with(document, options, &mut picture::built_in)
}

/// Like [`render`], with the host's own way of making a PNG.
pub fn render_with(
    document: &Document,
    options: &RenderOptions,
    painter: Painter,
) -> Result<Vec<u8>> {
    options.check()?;
    if options.layout == Layout::Sheet && !matches!(document, Document::Site(_)) {
        return Err(refusal(format!(
            "layout: only a site has a sheet, and this is a {}",
            document.kind()
        )));
    }
    match (document, options.format) {
        (_, Format::Json) => Ok(document.to_json().into_bytes()),
        (_, Format::Lua) => Ok(export::lua::write(document).into_bytes()),
        (Document::Region(land), _) => region::render(land, options, painter),
        _ if options.replay.is_some() => Err(refusal("replay: only a region has one")),
        (Document::Cat(cat), _) => card::render(cat, options).map(String::into_bytes),
        (Document::Site(site), _) => render_site(&site.worded(options.system), options, painter),
        _ => Err(refusal(format!("a {} cannot be rendered in that format", document.kind()))),
    }
}

fn render_site(site: &Site, options: &RenderOptions, painter: Painter) -> Result<Vec<u8>> {
    let known = Known::new(site, options)?;
    let (style, cell_size) = (options.style, options.cell_size.unwrap_or(draw::CELL_SIZE));
    let typed =
        || key::page(&known, None, |level| Block::Preformatted(text_map::level(&known, level)));
    let text = match options.format {
        Format::Json | Format::Lua => unreachable!("they are the same for every document"),
        Format::Uvtt => export::uvtt::only(site, options, painter)?,
        Format::Tmj => return Err(refusal("a Tiled map needs its tileset beside it; export it")),
        Format::Csv => site.to_csv(options.level),
        Format::Text => page::text::write(&typed(), options.show_dice),
        Format::Markdown => page::markdown::write(&typed(), options.show_dice),
        Format::Html if options.layout == Layout::Sheet => sheet::write(&known, options),
        Format::Html => {
            let figure =
                |panel: draw::Panel, title: &str| Block::Drawing(panel.svg(title, cell_size, ""));
            let side_view = match known.open_at {
                None | Some(0) => draw::linked_side_view(&known, style),
                Some(_) => None,
            };
            let side_view = side_view.map(|panel| figure(panel, "Side view"));
            let page = key::page(&known, side_view, |level| {
                figure(draw::linked_plan(&known, level, style), &key::level_title(level))
            });
            page::html::write(&page, options.show_dice, &draw::font::css())
        }
        Format::Svg => draw::map(&known, style)?.svg(&site.name, cell_size, &draw::font::css()),
        Format::Png => {
            return picture::paint(&draw::map(&known, style)?, options.cell_size, painter);
        }
    };
    Ok(text.into_bytes())
}

/// One room's entry in the game master's key, as a piece of HTML.
pub fn room_entry(document: &Document, room: RoomId) -> Result<String> {
    let missing = || refusal(format!("room: this {} has no room {room}", document.kind()));
    let Document::Site(site) = document else { return Err(missing()) };
    let known = Known::new(site, &RenderOptions::default())?;
    let entry = key::lone_entry(&known, site.room(room).ok_or_else(missing)?);
    Ok(page::html::block(&Block::Entry(entry), false))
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
    if matches!(options.format, Format::Uvtt | Format::Tmj) {
        options.check()?;
        return export::beside(document, file_name, options, &mut picture::built_in);
    }
    Ok(vec![File { name: file_name.into(), bytes: render(document, options)? }])
}
