//! The elements that a hex map is made of.

use crate::draw::font;
use crate::draw::geometry::{Point, point};
use crate::draw::svg::{Path, units};

pub use crate::draw::svg::text;

pub const SYMBOLS: &str = include_str!("symbols.svg");
pub const INK: &str = "#26211b";
pub const FAINT_INK: &str = "#6b6254";
pub const PAPER: &str = "#fffaf0";

pub fn path(path: &Path, attributes: &str) -> String {
    match path.data.is_empty() {
        true => String::new(),
        false => format!("<path {attributes} d=\"{}\"/>\n", path.data),
    }
}

/// One of [`SYMBOLS`], in a `colour` where it takes one.
pub fn stamp(symbol: &str, at: Point, scale: f64, colour: Option<&str>) -> String {
    let colour = colour.map_or(String::new(), |colour| format!(" color=\"{colour}\""));
    let (x, y) = (units(at.x), units(at.y));
    format!(
        "<use href=\"#{symbol}\"{colour} transform=\"translate({x} {y}) scale({scale:.2})\"/>\n"
    )
}

/// The size, up to `size`, at which a text is no wider than `width`.
pub fn fitted(words: &str, size: f64, width: f64) -> f64 {
    size.min(width / font::width(words, 1.0).max(0.01))
}

/// A name that stands clear of what lies under it. It takes two lines if one is wider than `width`.
pub fn label(words: &str, at: Point, size: f64, width: f64, colour: &str) -> String {
    let spaces = words.match_indices(' ').map(|(place, _)| place);
    let split = spaces.min_by_key(|place| place.abs_diff(words.len() / 2));
    let lines = match split.filter(|_| font::width(words, size) > width) {
        Some(place) => vec![&words[..place], &words[place + 1..]],
        None => vec![words],
    };
    let size = lines.iter().fold(size, |size, line| fitted(line, size, width * 1.25));
    let halo = units(size * 0.26);
    let style = format!(
        "fill=\"{colour}\" stroke=\"{PAPER}\" stroke-width=\"{halo}\" paint-order=\"stroke\""
    );
    let line =
        |(row, line): (u8, &str)| text(line, at + point(0.0, f64::from(row) * size), size, &style);
    (0..).zip(lines).map(line).collect()
}
