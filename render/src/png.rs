//! Paints a drawing into a PNG.

use crate::Picture;
use crate::draw::font;
use resvg::{tiny_skia, usvg};
use underdelve::{Error, ErrorKind, Result};

/// 96 to the inch, as in SVG.
const PIXELS_PER_METRE: u32 = 3_780;

pub fn paint(picture: &Picture) -> Result<Vec<u8>> {
    encode(&rasterise(picture)?)
}

fn fault(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Internal, format!("the map could not be painted: {cause}"))
}

fn rasterise(&Picture { ref svg, width, height }: &Picture) -> Result<tiny_skia::Pixmap> {
    let fonts = usvg::FontdbResolver::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(font::TTF.to_vec());
        fonts
    });
    let resolvers = usvg::Resolvers { font: &fonts, ..usvg::Resolvers::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).map_err(fault)?;
    let mut pixmap =
        tiny_skia::Pixmap::new(width, height).ok_or_else(|| fault("it has no size"))?;
    resvg::render(&tree, tiny_skia::Transform::default(), &mut pixmap.as_mut());
    Ok(pixmap)
}

fn encode(pixmap: &tiny_skia::Pixmap) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let (xppu, yppu) = (PIXELS_PER_METRE, PIXELS_PER_METRE);
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu, yppu, unit: png::Unit::Meter }));
    let mut opaque = Vec::with_capacity(pixmap.data().len() / 4 * 3);
    pixmap.data().chunks_exact(4).for_each(|pixel| opaque.extend_from_slice(&pixel[..3]));
    let mut writer = encoder.write_header().map_err(fault)?;
    writer.write_image_data(&opaque).and_then(|()| writer.finish()).map_err(fault)?;
    Ok(bytes)
}
