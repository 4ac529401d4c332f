//! Paints a drawing into a PNG.

use crate::draw::{CELL_SIZE, Panel, font};
use crate::options::refusal;
use resvg::{tiny_skia, usvg};
use underdelve::{Error, ErrorKind, Result};

const MOST_PIXELS: u64 = 64_000_000;
/// 96 to the inch, as in SVG.
const PIXELS_PER_METRE: u32 = 3_780;

/// With no `cell_size`, a very large map is drawn with smaller cells so that it fits the limit.
pub fn paint(drawing: &Panel, cell_size: Option<u32>) -> Result<Vec<u8>> {
    let fits = |&size: &u32| drawing.pixels(size).iter().product::<u64>() <= MOST_PIXELS;
    let wanted = cell_size.unwrap_or(CELL_SIZE);
    match (4..=wanted).rev().find(fits) {
        Some(size) if size == wanted || cell_size.is_none() => encode(&rasterise(drawing, size)?),
        largest => {
            let [width, height] = drawing.pixels(wanted);
            let smaller = largest.map(|size| format!("a cell_size of {size} or less, "));
            Err(refusal(format!(
                "cell_size: {wanted} makes a PNG of {width} by {height} pixels, and the limit is \
                 {} million in all; choose {}one level or SVG",
                MOST_PIXELS / 1_000_000,
                smaller.unwrap_or_default()
            )))
        }
    }
}

fn fault(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Internal, format!("the map could not be painted: {cause}"))
}

fn rasterise(drawing: &Panel, cell_size: u32) -> Result<tiny_skia::Pixmap> {
    let fonts = usvg::FontdbResolver::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(font::TTF.to_vec());
        fonts
    });
    let resolvers = usvg::Resolvers { font: &fonts, ..usvg::Resolvers::default() };
    let svg = drawing.svg("", cell_size, "");
    let tree = usvg::Tree::from_str(&svg, &usvg::Options::default(), &resolvers).map_err(fault)?;
    let [width, height] = drawing.pixels(cell_size).map(|pixels| pixels as u32);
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
