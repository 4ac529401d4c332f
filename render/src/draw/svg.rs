//! Writes SVG elements. Every length is given in cells and written in whole hundredths of one,
//! which keeps files small and the same on every platform.

use super::font;
use super::geometry::{Bounds, Point, floor};
use super::palette::Palette;
use crate::page::escaped;
use std::collections::BTreeSet;
use std::fmt::{Display, Write};

pub fn units(cells: f64) -> i32 {
    floor(cells * 100.0 + 0.5)
}

/// Path data, in relative steps.
#[derive(Default)]
pub struct Path {
    pub data: String,
    pen: (i32, i32),
}

impl Path {
    pub fn through(points: impl IntoIterator<Item = Point>) -> Self {
        let mut path = Self::default();
        path.line(points);
        path
    }

    pub fn of_rings(rings: &[Vec<Point>]) -> Self {
        let mut path = Self::default();
        for ring in rings.iter().filter(|ring| !ring.is_empty()) {
            path.line(ring.iter().copied());
            path.data.push('z');
            path.pen = (units(ring[0].x), units(ring[0].y));
        }
        path
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>) {
        self.data.push('m');
        for at in points {
            let to = (units(at.x), units(at.y));
            self.number(to.0 - self.pen.0);
            self.number(to.1 - self.pen.1);
            self.pen = to;
        }
    }

    /// Most of a drawing's time would otherwise go in `fmt`.
    fn number(&mut self, value: i32) {
        if value < 0 {
            self.data.push('-');
        } else if !self.data.ends_with('m') {
            self.data.push(' ');
        }
        let size = value.unsigned_abs();
        for place in (0..=size.checked_ilog10().unwrap_or(0)).rev() {
            self.data.push(char::from(b'0' + (size / 10_u32.pow(place) % 10) as u8));
        }
    }
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
}

/// A part of a drawing, which can be set down inside another.
pub struct Canvas {
    pub markup: String,
    /// The names of the glyphs that it uses.
    pub glyphs: BTreeSet<&'static str>,
    pub palette: &'static Palette,
    /// Starts its ids, so that several drawings can share a web page.
    pub prefix: String,
    /// Whether its rooms link to a key.
    pub is_linked: bool,
    /// How much its lettering is enlarged, to stay legible when a big map is shrunk to a page.
    pub type_scale: f64,
    /// The smallest lettering that it may have, in cells.
    pub least_type: f64,
}

impl Canvas {
    pub fn new(palette: &'static Palette, prefix: String, is_linked: bool) -> Self {
        Self {
            markup: String::new(),
            glyphs: BTreeSet::new(),
            palette,
            prefix,
            is_linked,
            type_scale: 1.0,
            least_type: 0.0,
        }
    }

    pub fn blank(&self) -> Self {
        Self {
            type_scale: self.type_scale,
            least_type: self.least_type,
            ..Self::new(self.palette, self.prefix.clone(), self.is_linked)
        }
    }

    /// The canvas with its lettering sized for a page of about `span` cells across.
    pub fn spanning(self, span: f64) -> Self {
        Self { type_scale: (span / 50.0).clamp(1.0, 1.5), ..self }
    }

    pub fn add(&mut self, markup: impl Display) {
        write!(self.markup, "{markup}").expect("a string takes any text");
    }

    pub fn place(&mut self, part: Self, at: Point, scale: f64) {
        let (x, y) = (units(at.x), units(at.y));
        self.add(format_args!("<g transform=\"translate({x} {y}) scale({scale:.3})\">"));
        self.add(format_args!("{}</g>\n", part.markup));
        self.glyphs.extend(part.glyphs);
    }

    pub fn path(&mut self, path: &Path, attributes: impl Display) {
        if !path.data.is_empty() {
            self.add(format_args!("<path {attributes} d=\"{}\"/>\n", path.data));
        }
    }

    pub fn stroke(&mut self, path: &Path, colour: &str, width: f64) {
        self.path(path, pen(colour, width));
    }

    pub fn rectangle(&mut self, bounds: Bounds, radius: f64, attributes: impl Display) {
        let (low, size) = (bounds.low, bounds.size());
        let [x, y, width, height, radius] = [low.x, low.y, size.x, size.y, radius].map(units);
        self.add(format_args!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\" {attributes}/>"
        ));
    }

    pub fn text(&mut self, words: &str, at: Point, size: f64, anchor: Anchor, colour: &str) {
        let anchor = if let Anchor::Middle = anchor { " text-anchor=\"middle\"" } else { "" };
        self.markup += &text(words, at, size, &format!("fill=\"{colour}\"{anchor}"));
    }
}

/// A `<text>` element. `at` is level with the middle of the capitals.
pub fn text(words: &str, at: Point, size: f64, attributes: &str) -> String {
    let [x, y, size] = [at.x, at.y + size * font::CAP_HEIGHT / 2.0, size].map(units);
    format!(
        "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" {attributes}>{}</text>\n",
        escaped(words)
    )
}

/// The attributes of a line.
pub fn pen(colour: &str, width: f64) -> String {
    format!("stroke=\"{colour}\" stroke-width=\"{}\"", units(width))
}

/// The attributes of a filled shape with a line round it.
pub fn filled(fill: &str, colour: &str, width: f64) -> String {
    format!("fill=\"{fill}\" {}", pen(colour, width))
}
