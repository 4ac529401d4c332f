//! The symbols of `glyphs.txt`. Each is defined once in a drawing, and stamped where it is needed.

use super::geometry::Point;
use super::palette::Palette;
use super::svg::{Canvas, filled, pen, units};
use std::sync::LazyLock;

pub struct Glyph {
    pub name: &'static str,
    pub legend: &'static str,
    pub turn: Turn,
    /// Paints and path data.
    layers: Vec<(&'static str, &'static str)>,
}

/// How a glyph is turned on the map.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Upright,
    Any,
    Wall,
    Along,
}

static GLYPHS: LazyLock<Vec<Glyph>> = LazyLock::new(|| {
    let mut glyphs: Vec<Glyph> = Vec::new();
    for line in include_str!("glyphs.txt").lines().filter(|line| !line.starts_with('#')) {
        if let [name, legend, turn] = line.split(" | ").collect::<Vec<_>>()[..] {
            let turn = match turn {
                "any" => Turn::Any,
                "wall" => Turn::Wall,
                "along" => Turn::Along,
                _ => Turn::Upright,
            };
            glyphs.push(Glyph { name, legend, turn, layers: Vec::new() });
        } else if let Some(glyph) = glyphs.last_mut() {
            glyph.layers.extend(line.trim().split_once(' '));
        }
    }
    glyphs
});

impl Glyph {
    /// A name with no glyph gets the last, which stands for anything.
    pub fn named(name: &str) -> &'static Self {
        GLYPHS.iter().find(|glyph| glyph.name == name).unwrap_or(&GLYPHS[GLYPHS.len() - 1])
    }

    /// The step that centres it in a legend. Some are drawn half in the wall.
    pub fn off_centre(&self) -> Point {
        let y = match self.name {
            "hollow" => 0.58,
            "ore" | "gems" | "painting" | "waterfall" => 0.36,
            "props" | "fossil" => 0.17,
            _ => 0.0,
        };
        Point { x: 0.0, y }
    }
}

fn paint(name: &str, palette: &Palette) -> String {
    let Palette { ink, floor, shade, water, shore, danger, gold, grid, .. } = *palette;
    match name {
        "thin" => pen(ink, 0.035),
        "line" => pen(ink, 0.06),
        "bold" => pen(ink, 0.09),
        "faint" => pen(grid, 0.06),
        "sleeper" => pen(grid, 0.12),
        "light" => pen(floor, 0.08),
        "warning" => pen(danger, 0.09),
        "ripple" => pen(shore, 0.04),
        "solid" => filled(ink, ink, 0.03),
        "body" => filled(floor, ink, 0.06),
        "shade" => filled(shade, ink, 0.055),
        "gold" => filled(gold, ink, 0.055),
        "danger" => filled(danger, danger, 0.04),
        "water" => filled(water, shore, 0.05),
        "lava" => filled(palette.lava, danger, 0.05),
        "foam" => filled(floor, shore, 0.05),
        _ => format!("fill=\"{floor}\""),
    }
}

impl Canvas {
    /// Draws a glyph, turned by `degrees` clockwise.
    pub fn stamp(&mut self, glyph: &'static Glyph, at: Point, degrees: f64, scale: f64) {
        self.glyphs.insert(glyph.name);
        let (x, y, degrees) = (units(at.x), units(at.y), units(degrees / 100.0));
        let id = format!("{}{}", self.prefix, glyph.name);
        self.add(format_args!("<use href=\"#{id}\" transform=\"translate({x} {y})"));
        if degrees != 0 {
            self.add(format_args!(" rotate({degrees})"));
        }
        if units(scale) != 100 {
            self.add(format_args!(" scale({scale:.2})"));
        }
        self.add("\"/>\n");
    }

    /// The glyphs used so far, in the legend's order.
    pub fn used_glyphs(&self) -> Vec<&'static Glyph> {
        GLYPHS.iter().filter(|glyph| self.glyphs.contains(glyph.name)).collect()
    }

    pub fn glyph_definitions(&self) -> String {
        let mut definitions = String::new();
        for glyph in self.used_glyphs() {
            definitions += &format!("<g id=\"{}{}\">", self.prefix, glyph.name);
            for (name, data) in &glyph.layers {
                definitions += &format!("<path {} d=\"{data}\"/>", paint(name, self.palette));
            }
            definitions += "</g>\n";
        }
        definitions
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use underdelve::site::Symbol;

    #[test]
    fn every_symbol_has_a_glyph_of_its_own() {
        // The refusal lists every spelling, each in backticks.
        let refusal = serde_json::from_str::<Symbol>("\"?\"").unwrap_err().to_string();
        let names: Vec<&str> = refusal.split('`').skip(3).step_by(2).collect();
        assert!(names.len() > 30, "{refusal}");
        for name in names {
            assert_eq!(Glyph::named(name).name, name);
            assert!(!Glyph::named(name).layers.is_empty());
        }
    }
}
