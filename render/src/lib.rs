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

mod draw;
mod key;
mod options;
mod page;
#[cfg(feature = "png")]
mod png;
mod raster;
mod text_map;
mod view;

pub use options::{Format, RenderOptions, Style, View};

use options::refusal;
use page::Block;
use underdelve::{Document, Result, Site};
use view::Known;

/// Renders a document as one file. Unless the format [is binary](Format::is_binary), it is UTF-8.
pub fn render(document: &Document, options: &RenderOptions) -> Result<Vec<u8>> {
    options.check()?;
    match (document, options.format) {
        (_, Format::Json) => Ok(document.to_json().into_bytes()),
        (Document::Site(site), _) => render_site(site, options),
        _ => Err(refusal(format!("a {} cannot be rendered in that format", document.kind()))),
    }
}

fn render_site(site: &Site, options: &RenderOptions) -> Result<Vec<u8>> {
    let known = Known::new(site, options)?;
    let (style, cell_size) = (options.style, options.cell_size.unwrap_or(draw::CELL_SIZE));
    let typed =
        || key::page(&known, None, |level| Block::Preformatted(text_map::level(&known, level)));
    let text = match options.format {
        Format::Json => site.to_json(),
        Format::Text => page::text::write(&typed(), options.show_dice),
        Format::Markdown => page::markdown::write(&typed(), options.show_dice),
        Format::Html => {
            let figure =
                |panel: draw::Panel, title: &str| Block::Drawing(panel.svg(title, cell_size, ""));
            let side_view =
                draw::linked_side_view(&known, style).map(|panel| figure(panel, "Side view"));
            let page = key::page(&known, side_view, |level| {
                figure(draw::linked_plan(&known, level, style), &key::level_title(level))
            });
            page::html::write(&page, options.show_dice, &draw::font::css())
        }
        Format::Svg => draw::map(&known, style)?.svg(&site.name, cell_size, &draw::font::css()),
        #[cfg(feature = "png")]
        Format::Png => return png::paint(&draw::map(&known, style)?, options.cell_size),
        #[cfg(not(feature = "png"))]
        Format::Png => return Err(refusal("format: this build cannot make a png; use svg")),
    };
    Ok(text.into_bytes())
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
