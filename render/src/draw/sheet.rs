//! Lays plans, the side view, a title and a legend out on a page.

use super::geometry::{Bounds, Point, point};
use super::glyph::Glyph;
use super::packing::pack;
use super::svg::{Anchor, Canvas, Path, filled, pen};
use super::{Panel, font};

const MARGIN: f64 = 2.0;

const LEAST_WIDTH: f64 = 30.0;
const CAPTION_SIZE: f64 = 1.1;
const LEGEND_SIZE: f64 = 0.72;
const LEGEND_ROW: f64 = 1.5;
/// The width of the compass and the scale.
const SCALE_WIDTH: f64 = 8.5;

impl Panel {
    /// The panel at a scale, under a caption, with its corner at the origin.
    pub fn captioned(self, caption: &str, scale: f64) -> Self {
        let mut canvas = self.canvas.blank();
        let type_size = CAPTION_SIZE * canvas.type_scale;
        let (size, words) = (self.bounds.size() * scale, font::width(caption, type_size));
        let (width, colour) = (size.x.max(words + 4.0), canvas.palette.lettering);
        let middle = point(width / 2.0, 0.6 * type_size);
        canvas.text(caption, middle, type_size, Anchor::Middle, colour);
        flourish(&mut canvas, middle, words / 2.0 + 0.5, 1.5);
        let corner = point((width - size.x) / 2.0, 1.6 * type_size);
        canvas.place(self.canvas, corner - self.bounds.low * scale, scale);
        Self::sized(canvas, point(width, size.y + corner.y))
    }

    fn sized(canvas: Canvas, size: Point) -> Self {
        Self { canvas, bounds: Bounds { low: Point::default(), high: size } }
    }

    /// The panel with a legend under it, and nothing else.
    pub fn with_legend(self) -> Self {
        let (mut canvas, size) = (self.canvas.blank(), self.bounds.size());
        let width = size.x.max(LEAST_WIDTH + 8.0) + 1.0;
        canvas.place(self.canvas, point((width - size.x) / 2.0, 0.3) - self.bounds.low, 1.0);
        let height = legend(&mut canvas, point(0.5, size.y + 0.6), width - 1.0);
        Self::sized(canvas, point(width, size.y + height + 0.9))
    }
}

/// A tapering rule on each side of some words.
fn flourish(canvas: &mut Canvas, middle: Point, gap: f64, length: f64) {
    for side in [-1.0, 1.0] {
        let corners =
            [(0.0, 0.0), (0.2, -0.13), (0.4, -0.04), (length, 0.0), (0.4, 0.04), (0.2, 0.13)];
        let shape = Path::through(corners.map(|(x, y)| middle + point(side * (gap + x), y)));
        canvas.path(&shape, format_args!("fill=\"{}\"", canvas.palette.lettering));
    }
}

/// A framed page of captioned plans. Only a page with a plan on it has a legend.
pub fn compose(
    mut canvas: Canvas,
    titles: [&str; 2],
    mut panels: Vec<Panel>,
    side_view: Option<Panel>,
) -> Panel {
    let (has_plan, has_side_view) = (!panels.is_empty(), side_view.is_some());
    panels.extend(side_view);
    let sizes: Vec<Point> = panels.iter().map(|panel| panel.bounds.size()).collect();
    let (corners, Point { x: width, y: height }) =
        pack(&sizes, has_side_view, LEAST_WIDTH * canvas.type_scale);
    let colour = canvas.palette.lettering;

    let fitted = |text: &str, size: f64| size.min((width - 5.0) / font::width(text, 1.0).max(1.0));
    let size = fitted(titles[0], (width / 22.0).clamp(2.2, 6.0));
    let middle = point(MARGIN + width / 2.0, MARGIN + 0.3 + size / 2.0);
    canvas.text(titles[0], middle, size, Anchor::Middle, colour);
    let gap = font::width(titles[0], size) / 2.0 + 0.8;
    flourish(&mut canvas, middle, gap, (width / 2.0 - gap).min(8.0));
    let below = middle + point(0.0, size * 0.6 + 0.7 * canvas.type_scale);
    canvas.text(
        titles[1],
        below,
        fitted(titles[1], 0.8 * canvas.type_scale),
        Anchor::Middle,
        colour,
    );

    let origin = point(MARGIN, below.y + 2.0 * canvas.type_scale);
    for (panel, corner) in panels.into_iter().zip(corners) {
        canvas.place(panel.canvas, origin + corner, 1.0);
    }
    let mut y = origin.y + height;
    if has_plan {
        y -= 0.6;
        canvas.stroke(&Path::through([point(MARGIN, y), point(MARGIN + width, y)]), colour, 0.04);
        y += 0.5 + legend(&mut canvas, point(MARGIN, y + 0.5), width);
    }
    let page = Panel::sized(canvas, point(width + 2.0 * MARGIN, y + MARGIN - 0.4));
    framed(page)
}

fn framed(mut page: Panel) -> Panel {
    for (inset, weight) in [(0.7, 0.14), (0.98, 0.04)] {
        let rule = pen(page.canvas.palette.lettering, weight) + " stroke-linejoin=\"miter\"";
        page.canvas.rectangle(page.bounds.grown(-inset), 0.0, rule);
    }
    page
}

/// Draws the scale and the symbols that the canvas has used, and gives the height that they take.
fn legend(canvas: &mut Canvas, corner: Point, width: f64) -> f64 {
    let (mut legend, scale) = (canvas.blank(), canvas.type_scale);
    let height = list_glyphs(&mut legend, canvas.used_glyphs(), width / scale);
    compass_and_scale(&mut legend, 1.0 / scale);
    canvas.place(legend, corner, scale);
    height.max(3.0) * scale
}

fn list_glyphs(canvas: &mut Canvas, glyphs: Vec<&'static Glyph>, width: f64) -> f64 {
    let palette = canvas.palette;
    let needs = |glyph: &&Glyph| font::width(glyph.legend, LEGEND_SIZE) + 2.1;
    let room = width - SCALE_WIDTH;
    let widths = |rows: usize| {
        Vec::from_iter(
            glyphs.chunks(rows).map(|column| column.iter().map(needs).fold(1.0, f64::max)),
        )
    };
    let fits = |&rows: &usize| widths(rows).iter().sum::<f64>() <= room;
    let rows = (1..glyphs.len()).find(fits).unwrap_or(glyphs.len().max(1));
    let widths = widths(rows);
    let gap = (room - widths.iter().sum::<f64>()).max(0.0) / widths.len().max(1) as f64;
    for (index, glyph) in glyphs.into_iter().enumerate() {
        let x = SCALE_WIDTH + widths[..index / rows].iter().map(|width| width + gap).sum::<f64>();
        let at = point(x + 0.6, ((index % rows) as f64 + 0.5) * LEGEND_ROW);
        if palette.paper != palette.floor {
            let tile = Bounds::round(at, point(1.3, 1.3));
            canvas.rectangle(tile, 0.1, format_args!("fill=\"{}\"", palette.floor));
        }
        canvas.stamp(glyph, at + glyph.off_centre(), 0.0, 1.0);
        canvas.text(
            glyph.legend,
            at + point(0.9, 0.0),
            LEGEND_SIZE,
            Anchor::Start,
            palette.lettering,
        );
    }
    rows as f64 * LEGEND_ROW
}

/// `square` is the length of one of the map's cells.
fn compass_and_scale(canvas: &mut Canvas, square: f64) {
    let (colour, paper) = (canvas.palette.lettering, canvas.palette.paper);
    canvas.text("N", point(0.7, 0.45), LEGEND_SIZE, Anchor::Middle, colour);
    for (side, fill) in [(-0.45, colour), (0.45, paper)] {
        let needle = [(0.0, 1.0), (side, 2.7), (0.0, 2.3), (0.0, 1.0)];
        let needle = Path::through(needle.map(|(x, y)| point(0.7 + x, y)));
        canvas.path(&needle, filled(fill, colour, 0.05));
    }
    let across = |squares: f64| 4.5 + (squares - 2.0) * square;
    for (index, fill) in (0..4).map(f64::from).zip([colour, paper].into_iter().cycle()) {
        let bar = Bounds::round(point(across(index + 0.5), 1.4), point(square, 0.26));
        canvas.rectangle(bar, 0.0, filled(fill, colour, 0.04));
    }
    for (feet, squares) in [("0", 0.0), ("10", 2.0), ("20", 4.0)] {
        canvas.text(feet, point(across(squares), 0.75), 0.6, Anchor::Middle, colour);
    }
    canvas.text("1 square = 5 feet", point(4.5, 2.2), 0.6, Anchor::Middle, colour);
}
