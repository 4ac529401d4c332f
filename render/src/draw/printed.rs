//! Drawings for a page whose scale is known, so that their lettering can be a size in points.

use super::geometry::{Bounds, Point, point};
use super::glyph::Glyph;
use super::palette::Palette;
use super::svg::Canvas;
use super::{Panel, plan};
use crate::Style;
use crate::view::Known;
use underdelve::site::Level;

/// A level alone, with no lettering smaller than `least_type` cells.
pub fn plan(known: &Known, level: &Level, style: Style, least_type: f64) -> Panel {
    let canvas = Canvas::new(Palette::of(style), format!("l{}-", level.id), true);
    plan::draw(known, level, Canvas { least_type, ..canvas })
}

impl Panel {
    /// The width and height in cells.
    pub fn cells(&self) -> Point {
        self.bounds.size()
    }

    /// Each symbol that it uses, drawn alone, and what it stands for.
    pub fn symbols(&self) -> Vec<(Panel, &'static str)> {
        let alone = |glyph: &'static Glyph| {
            let (palette, prefix) = (self.canvas.palette, format!("{}key-", self.canvas.prefix));
            let mut canvas = Canvas::new(palette, prefix, false);
            let bounds = Bounds::round(Point::default(), point(1.1, 1.1));
            canvas.rectangle(bounds, 0.0, format_args!("fill=\"{}\"", palette.floor));
            canvas.stamp(glyph, glyph.off_centre(), 0.0, 1.0);
            Panel { canvas, bounds }
        };
        self.canvas.used_glyphs().into_iter().map(|glyph| (alone(glyph), glyph.legend)).collect()
    }
}
