//! The handout with each level on one printed page: its map, a terse key, stat lines and
//! wandering monsters. It has no script, so the page is shared out here, by measuring the text.

mod fit;
mod measure;
mod notes;

use crate::draw::{self, Panel, Point, geometry::point};
use crate::key::{self, entry_anchor, level_title};
use crate::page::{Block, Line, escaped, html};
use crate::view::Known;
use crate::{RenderOptions, View};
use fit::Fit;
use measure::Measured;
use underdelve::site::Level;

/// No type on the page is smaller, in points.
const LEAST_TYPE: f64 = 8.0;
/// What to try, best first: the type's size, whether rooms keep their descriptions, and the smallest
/// square that is worth that, in points.
const TRIES: [(f64, bool, f64); 4] =
    [(10.0, true, 9.0), (9.0, true, 7.5), (LEAST_TYPE, true, 5.6), (LEAST_TYPE, false, 3.6)];
/// The smallest square for a last try, which gives up the legend.
const LEAST_CELL: f64 = 2.9;
/// Lettering grows to no more cells than this, or it would hide a very large map.
const LARGEST_TYPE: f64 = 3.0;

/// A level's paragraphs, as they are measured and as they are written. Its rooms come last.
#[derive(Default)]
struct Text {
    measured: Vec<Measured>,
    html: Vec<String>,
    first_room: usize,
}

impl Text {
    fn add(&mut self, line: &Line, attributes: &str) {
        self.measured.push(Measured::new(line));
        self.html.push(format!("<p{attributes}>{}</p>\n", html::line(line)));
    }

    fn add_legend(&mut self, map: &Panel) {
        let (mut words, mut html) = (String::new(), String::new());
        for (symbol, name) in map.symbols() {
            let svg = symbol.svg(name, draw::CELL_SIZE, "");
            words += &format!("{}{} ", measure::SYMBOL, name.replace(' ', "\u{a0}"));
            html += &format!("<span>{}{}</span> ", svg.trim_end(), escaped(name));
        }
        self.measured.push(Measured::new(&Line::plain(words)));
        self.html.push(format!("<p class=\"legend\">{html}</p>\n"));
    }
}

pub fn write(known: &Known, options: &RenderOptions) -> String {
    let mut body = String::new();
    if known.view == View::Gm && known.only.is_none() {
        body += &overview(known);
    }
    body.extend(known.levels().map(|level| Sheet { known, level, options }.write()));
    if body.is_empty() {
        body = heading(&known.site.name, &known.subtitle());
    }
    let css = [include_str!("sheet.css"), &draw::font::css()].concat();
    html::document(&known.site.name, &css, &body)
}

fn heading(title: &str, aside: &str) -> String {
    format!("<header><h2>{}</h2><p>{}</p></header>\n", escaped(title), escaped(aside))
}

fn overview(known: &Known) -> String {
    let mut blocks: Vec<Block> = Vec::new();
    key::overview(&known.site, &mut blocks);
    let measure = |block: &Block| match block {
        Block::Paragraph(line) => vec![Measured::new(line)],
        Block::List(lines) => lines.iter().map(Measured::new).collect(),
        _ => vec![Measured::new(&Line::default())],
    };
    let text: Vec<Measured> = blocks.iter().flat_map(measure).collect();
    let size = [10.0, 9.0].into_iter().find(|&size| fit::holds(&text, size)).unwrap_or(LEAST_TYPE);
    let blocks: String = blocks.iter().map(|block| html::block(block, false)).collect();
    format!(
        "<section class=\"overview\" style=\"font-size:{size}pt\">\n<h1>{}</h1>\
         <p class=\"seed\">{}</p>\n<div class=\"text\">\n{blocks}</div>\n</section>\n",
        escaped(&known.site.name),
        escaped(&known.subtitle())
    )
}

struct Sheet<'a> {
    known: &'a Known<'a>,
    level: &'a Level,
    options: &'a RenderOptions,
}

impl Sheet<'_> {
    fn write(&self) -> String {
        let (map, fit, text) = self.lay_out();
        let (beside, under) = text.html.split_at(fit.beside);
        let (reference, key) = under.split_at(text.first_room.saturating_sub(fit.beside));
        let title = level_title(self.level);
        let top = map.map(|map| {
            let (width, svg) = (map.cells().x * fit.cell, map.svg(&title, draw::CELL_SIZE, ""));
            let aside = if beside.is_empty() { String::new() } else { format!("<aside>\n{}</aside>", beside.concat()) };
            format!("<div class=\"top\"><figure style=\"width:{width:.1}pt\">{svg}</figure>{aside}</div>\n")
        });
        let scale = if top.is_some() { "North is up, and a square is 5 feet" } else { "" };
        format!(
            "<section style=\"font-size:{}pt\">\n{}{}<div class=\"text\">\n{}{}</div>\n</section>\n",
            fit.size,
            heading(&format!("{} · {title}", self.known.site.name), scale),
            top.unwrap_or_default(),
            key.concat(),
            reference.concat()
        )
    }

    /// Lettering can stick out of a map, and it grows as the map shrinks, so the two are settled in turns.
    fn lay_out(&self) -> (Option<Panel>, Fit, Text) {
        if self.level.tiles.is_empty() {
            return (None, Fit { size: 9.0, cell: 0.0, beside: 0 }, self.text(true, None));
        }
        let draw = |cell: f64| {
            let least_type = (LEAST_TYPE / cell + 0.01).min(LARGEST_TYPE);
            draw::printed::plan(self.known, self.level, self.options.style, least_type)
        };
        let tiles = point(self.level.width.into(), self.level.height.into());
        let mut cell = fit::running_on(tiles, &[], LEAST_TYPE).cell;
        let (mut map, mut cells) = (draw(cell), Point::default());
        loop {
            cells = point(cells.x.max(map.cells().x), cells.y.max(map.cells().y));
            let (fit, text) = self.fit(&map, cells);
            if fit.cell >= cell {
                return (Some(map), fit, text);
            }
            // It shrinks by a twentieth at least, and lettering soon stops growing, so this ends.
            cell = fit.cell.min(cell * 0.95);
            map = draw(cell);
        }
    }

    fn fit(&self, map: &Panel, cells: Point) -> (Fit, Text) {
        let [bare, dressed] = [false, true].map(|is_dressed| self.text(is_dressed, Some(map)));
        let fitted = TRIES.into_iter().find_map(|(size, is_dressed, least_cell)| {
            let text = if is_dressed { &dressed } else { &bare };
            Some((fit::one_page(cells, &text.measured, size, least_cell)?, is_dressed))
        });
        match fitted {
            Some((fit, true)) => (fit, dressed),
            Some((fit, false)) => (fit, bare),
            None => {
                let barest = self.text(false, None);
                match fit::one_page(cells, &barest.measured, LEAST_TYPE, LEAST_CELL) {
                    Some(fit) => (fit, barest),
                    None => (fit::running_on(cells, &bare.measured, LEAST_TYPE), bare),
                }
            }
        }
    }

    fn text(&self, is_dressed: bool, map: Option<&Panel>) -> Text {
        let (site, level, mut text) = (&*self.known.site, self.level, Text::default());
        map.into_iter().for_each(|map| text.add_legend(map));
        notes::wandering(site, level).iter().for_each(|line| text.add(line, " class=\"rolls\""));
        notes::stat_lines(site, level).iter().for_each(|line| text.add(line, ""));
        text.first_room = text.html.len();
        for room in self.known.rooms_on(level).filter(|_| self.known.view == View::Gm) {
            let line = notes::entry(site, room, is_dressed, self.options.show_dice);
            text.add(&line, &format!(" class=\"room\" id=\"{}\"", entry_anchor(room.id)));
        }
        text
    }
}
