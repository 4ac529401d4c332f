//! A drawing that is ready to be painted, by this crate or by a host with a canvas of its own.

use crate::draw::{CELL_SIZE, Panel, font};
use crate::options::refusal;
use underdelve::Result;

pub const MOST_PIXELS: u64 = 64_000_000;

/// An opaque drawing, with the size to paint it at.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// An SVG that needs no other file.
    pub svg: String,
    /// Its width in pixels.
    pub width: u32,
    /// Its height in pixels.
    pub height: u32,
}

/// Turns a picture into the bytes of a PNG. The same options always ask for the same pictures in
/// the same order, so a host that paints asynchronously can collect them first, and then call again.
pub type Painter<'a> = &'a mut dyn FnMut(&Picture) -> Result<Vec<u8>>;

/// With no `cell_size`, a very large map is drawn with smaller cells so that it fits the limit.
pub fn paint(drawing: &Panel, cell_size: Option<u32>, painter: Painter) -> Result<Vec<u8>> {
    let fits = |&size: &u32| drawing.pixels(size).iter().product::<u64>() <= MOST_PIXELS;
    let wanted = cell_size.unwrap_or(CELL_SIZE);
    match (4..=wanted).rev().find(fits) {
        Some(size) if size == wanted || cell_size.is_none() => {
            let [width, height] = drawing.pixels(size).map(|pixels| pixels as u32);
            painter(&Picture { svg: drawing.svg("", size, &font::css()), width, height })
        }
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

#[cfg(feature = "png")]
pub use crate::png::paint as built_in;

#[cfg(not(feature = "png"))]
pub fn built_in(_: &Picture) -> Result<Vec<u8>> {
    Err(refusal("format: this build cannot make a png; use svg"))
}
