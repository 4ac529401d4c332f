//! How factions are told apart: by a colour, and by the shape of their tokens.

use super::pen::{self, INK};
use crate::draw::geometry::Point;
use crate::draw::svg::units;
use crate::page::escaped;
use underdelve::region::FactionId;

/// Okabe and Ito's colours, which stay distinct to the colour-blind, each with a lettering colour.
const COLOURS: [(&str, &str); 8] = [
    ("#d55e00", "#fff"),
    ("#0072b2", "#fff"),
    ("#f0e442", INK),
    ("#cc79a7", INK),
    ("#009e73", "#fff"),
    ("#56b4e9", INK),
    ("#3a3633", "#fff"),
    ("#e69f00", INK),
];

/// It shares no factor with the number of colours, so 40 factions pass before a pairing repeats.
const SHAPES: u32 = 5;

pub struct Banner {
    pub colour: &'static str,
    pub lettering: &'static str,
    /// The number of its `token` symbol.
    pub shape: u32,
}

impl Banner {
    pub fn of(faction: FactionId) -> Self {
        let index = faction.0.saturating_sub(1);
        let (colour, lettering) = COLOURS[index as usize % COLOURS.len()];
        Self { colour, lettering, shape: index % SHAPES }
    }

    /// A token that bears `mark`, and shows `tip` under a pointer.
    pub fn token(&self, at: Point, scale: f64, mark: &str, tip: &str) -> String {
        let Self { colour, lettering, shape } = self;
        let size = pen::fitted(mark, 0.34, 0.42);
        format!(
            "<g transform=\"translate({} {}) scale({scale:.2})\"><title>{}</title>\
             <use href=\"#token{shape}\" fill=\"{colour}\" stroke=\"{INK}\" stroke-width=\"3\"/>{}</g>\n",
            units(at.x),
            units(at.y),
            escaped(tip),
            pen::text(mark, Point::default(), size, &format!("fill=\"{lettering}\""))
        )
    }
}
