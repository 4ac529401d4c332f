//! Paints a drawing into a PNG.

use crate::Picture;
use crate::draw::font;
use resvg::{tiny_skia, usvg};
use underdelve::{Error, ErrorKind, Result};

/// 96 to the inch, as in SVG.
const PIXELS_PER_METRE: u32 = 3_780;
/// A large picture is painted in bands, since its layers take 13 bytes for each pixel.
const BAND_PIXELS: u32 = 6_000_000;

pub fn paint(picture: &Picture) -> Result<Vec<u8>> {
    encode(picture, &rasterise(picture)?)
}

fn fault(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Internal, format!("the map could not be painted: {cause}"))
}

/// Three bytes for each pixel.
fn rasterise(&Picture { ref svg, width, height }: &Picture) -> Result<Vec<u8>> {
    let fonts = usvg::FontdbResolver::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(font::TTF.to_vec());
        fonts
    });
    let resolvers = usvg::Resolvers { font: &fonts, ..usvg::Resolvers::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).map_err(fault)?;
    let rows = (BAND_PIXELS / width.max(1)).max(1);
    let mut opaque = Vec::with_capacity(3 * width as usize * height as usize);
    for top in (0..height).step_by(rows as usize) {
        let band = tiny_skia::Pixmap::new(width, rows.min(height - top));
        let mut band = band.ok_or_else(|| fault("it has no size"))?;
        let shift = tiny_skia::Transform::from_translate(0.0, -(top as f32));
        resvg::render(&tree, shift, &mut band.as_mut());
        band.data().chunks_exact(4).for_each(|pixel| opaque.extend_from_slice(&pixel[..3]));
    }
    Ok(opaque)
}

fn encode(picture: &Picture, opaque: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width, picture.height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let (xppu, yppu) = (PIXELS_PER_METRE, PIXELS_PER_METRE);
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu, yppu, unit: png::Unit::Meter }));
    let mut writer = encoder.write_header().map_err(fault)?;
    writer.write_image_data(opaque).and_then(|()| writer.finish()).map_err(fault)?;
    Ok(bytes)
}
