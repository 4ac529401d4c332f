//! Lays out a map with its title and legend.

use super::banners::Banner;
use super::pen::{self, FAINT_INK, INK, PAPER};
use super::settled;
use super::{chronicle, farms, ground, is_detailed, lattice, sites};
use crate::draw::font;
use crate::draw::geometry::{Bounds, Point, point};
use crate::draw::svg::units;
use crate::page::escaped;
use crate::words::{capitalised, counted};
use std::collections::BTreeSet;
use underdelve::Region;

/// The title and legend are laid out this wide, and then scaled to the map.
const WIDTH: f64 = 30.0;
const MOST_IN_LEGEND: usize = 15;

pub struct Sheet {
    title: String,
    markup: String,
    bounds: Bounds,
}

impl Sheet {
    /// The ground alone, with `more` laid over it.
    pub fn bare(land: &Region, cleared: &BTreeSet<underdelve::Hex>, more: &str) -> Self {
        let margin = 0.7 + f64::from(land.width.max(land.height)) / 32.0;
        let bounds = lattice::bounds(land).grown(margin);
        Self { title: land.name.clone(), markup: ground::draw(land, cleared) + more, bounds }
    }

    /// The map over its legend.
    pub fn untitled(land: &Region, is_gm: bool) -> Self {
        let pieces = settled::pieces(land, is_gm);
        let mut people: String = pieces.into_iter().map(|(_, piece)| piece).collect();
        if is_gm && is_detailed(land) {
            let tokens = settled::tokens(land).into_iter();
            people.extend(
                tokens.map(|it| Banner::of(it.faction).token(it.at, 1.0, &it.mark, &it.tip)),
            );
        }
        let mut sheet = Self::bare(land, &settled::cleared(land, is_gm), &people);
        if !is_gm {
            sheet.markup.insert_str(0, &ground::unknown(land));
        }
        // A narrow map is given room for a legend that can still be read.
        let least = (sheet.bounds.size().y * 0.6).max(18.0);
        let spare = point((least - sheet.bounds.size().x).max(0.0) / 2.0, 0.0);
        sheet.bounds = Bounds { low: sheet.bounds.low - spare, high: sheet.bounds.high + spare };
        let (legend, height) = legend(land, is_gm);
        sheet.bounds.high.y += sheet.set(&legend, sheet.bounds.high.y) * height;
        sheet
    }

    pub fn titled(land: &Region, is_gm: bool) -> Self {
        const HEIGHT: f64 = 3.0;
        let mut sheet = Self::untitled(land, is_gm);
        let size = pen::fitted(&land.name, 1.45, WIDTH - 3.0);
        let title =
            pen::text(&land.name, point(WIDTH / 2.0, 1.45), size, &format!("fill=\"{INK}\""));
        let subtitle = chronicle::subtitle(land, is_gm);
        let (size, style) =
            (pen::fitted(&subtitle, 0.5, WIDTH - 3.0), format!("fill=\"{FAINT_INK}\""));
        let subtitle = pen::text(&subtitle, point(WIDTH / 2.0, 2.7), size, &style);
        sheet.bounds.low.y -= HEIGHT * sheet.bounds.size().x / WIDTH;
        sheet.set(&(title + &subtitle), sheet.bounds.low.y);
        sheet
    }

    /// Sets down lettering across the sheet from `top`, and gives the scale that it took.
    fn set(&mut self, markup: &str, top: f64) -> f64 {
        let (scale, x, y) = (self.bounds.size().x / WIDTH, units(self.bounds.low.x), units(top));
        self.markup +=
            &format!("<g transform=\"translate({x} {y}) scale({scale:.3})\">\n{markup}</g>\n");
        scale
    }

    /// The width and height, for so many pixels across a hex.
    pub fn pixels(&self, hex_size: u32) -> [u32; 2] {
        let size = self.bounds.size();
        [size.x, size.y]
            .map(|length| (units(length) as u64 * u64::from(hex_size)).div_ceil(200) as u32)
    }

    pub fn svg(&self, hex_size: u32, css: &str) -> String {
        let (low, size) = (self.bounds.low, self.bounds.size());
        let [x, y, across, down] = [low.x, low.y, size.x, size.y].map(units);
        let [width, height] = self.pixels(hex_size);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"{x} {y} {across} {down}\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\" \
             text-anchor=\"middle\" font-family=\"'{}', Georgia, serif\" font-weight=\"600\">\n\
             <title>{}</title>\n<style>{css}</style>\n<defs>\n{}</defs>\n\
             <rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" fill=\"{PAPER}\"/>\n{}</svg>\n",
            font::FAMILY,
            escaped(&self.title),
            pen::SYMBOLS,
            x - 200,
            y - 200,
            across + 400,
            down + 400,
            self.markup
        )
    }
}

fn caption(words: &str, at: Point, size: f64, width: f64, colour: &str) -> String {
    let style = format!("fill=\"{colour}\" text-anchor=\"start\"");
    pen::text(words, at, pen::fitted(words, size, width), &style)
}

/// The factions in three columns over the symbols in use, and the height of it all.
fn legend(land: &Region, is_gm: bool) -> (String, f64) {
    let (mut out, ranks) = (String::new(), chronicle::ranking(land));
    let shown = &ranks[..ranks.len().min(MOST_IN_LEGEND)];
    let left = 1.7 + 5.0 * 3_usize.saturating_sub(shown.len()) as f64;
    for (index, row) in (0_u8..).zip(shown) {
        let at = point(left + 9.3 * f64::from(index % 3), 0.2 + 1.2 * f64::from(index / 3));
        let name = capitalised(&land[row.faction].name);
        let chits = if is_gm {
            format!(", {}", counted(row.infantry + row.cavalry, "chit"))
        } else {
            String::new()
        };
        out += &Banner::of(row.faction).token(at, 1.35, "", &name);
        out += &caption(&name, at + point(0.7, -0.2), 0.52, 7.8, INK);
        out += &caption(
            &(counted(row.villages, "village") + &chits),
            at + point(0.7, 0.32),
            0.38,
            7.8,
            FAINT_INK,
        );
    }
    let mut y = 0.3 + 1.2 * shown.len().div_ceil(3) as f64;
    let mut note = |words: &str, y: &mut f64| {
        out += &pen::text(words, point(WIDTH / 2.0, *y), 0.4, &format!("fill=\"{FAINT_INK}\""));
        *y += 0.9;
    };
    if ranks.len() > shown.len() {
        note(&format!("and {}", counted(ranks.len() - shown.len(), "lesser faction")), &mut y);
    }
    if is_gm && is_detailed(land) && !ranks.is_empty() {
        note(
            "Tokens count chits: at home, or as Farmers, a Patrol, Hunters, Settlers or Investigators. A small c marks cavalry.",
            &mut y,
        );
    }
    let mut symbols = vec![("party", "The party")];
    symbols.extend((!farms(land, is_gm).is_empty()).then_some(("farm", "Farmland")));
    symbols.extend((!land.ruins.is_empty()).then_some(("ruin", "Ruin")));
    symbols.extend((is_gm && !land.battles.is_empty()).then_some(("battle", "Recent fight")));
    for kind in
        [("mine", "Mine"), ("cavern", "Cavern"), ("dungeon", "Dungeon"), ("temple", "Temple")]
    {
        let is_shown = sites(land, is_gm).iter().any(|it| settled::site_symbol(it.kind) == kind.0);
        symbols.extend(is_shown.then_some(kind));
    }
    let width = |words: &str| font::width(words, 0.42) + 1.7;
    let mut x = (WIDTH - symbols.iter().map(|(_, words)| width(words)).sum::<f64>()) / 2.0 + 0.7;
    for (symbol, words) in &symbols {
        out += &pen::stamp(symbol, point(x, y), 0.75, Some(FAINT_INK));
        out += &caption(words, point(x + 0.6, y), 0.42, 4.0, INK);
        x += width(words);
    }
    (out, y + 1.0)
}
