//! The map's lettering. One font is embedded in every drawing, so that text can be measured.

use crate::page::printable;
use base64::prelude::{BASE64_STANDARD, Engine};
use std::sync::LazyLock;
use ttf_parser::Face;

pub const FAMILY: &str = "Underdelve Map";
#[cfg(feature = "png")]
pub const TTF: &[u8] = include_bytes!("../../font/map.ttf");
/// The same font with no outlines, which is all that measuring needs.
const METRICS: &[u8] = include_bytes!("../../font/metrics.ttf");
const WOFF2: &[u8] = include_bytes!("../../font/map.woff2");
/// The height of capitals and figures, as a part of the font's size.
pub const CAP_HEIGHT: f64 = 0.67;

static FACE: LazyLock<Face> =
    LazyLock::new(|| Face::parse(METRICS, 0).expect("the embedded font is valid"));

/// The width of a text. A letter that the font lacks is given a full em.
pub fn width(text: &str, size: f64) -> f64 {
    let em = FACE.units_per_em();
    let advance = |letter| FACE.glyph_index(letter).and_then(|id| FACE.glyph_hor_advance(id));
    let units: f64 = printable(text).map(|letter| f64::from(advance(letter).unwrap_or(em))).sum();
    units / f64::from(em) * size
}

/// The rule that gives the font to a browser.
pub fn css() -> String {
    format!(
        "@font-face{{font-family:\"{FAMILY}\";font-weight:600;src:url(data:font/woff2;base64,{})}}",
        BASE64_STANDARD.encode(WOFF2)
    )
}
