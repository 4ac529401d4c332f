//! Lays plans, the side view, a title and a legend out on a page.

use super::geometry::{Bounds, Point, point};
use super::glyph::Glyph;
use super::svg::{Anchor, Canvas, Path, filled, pen};
use super::{Panel, font};

const MARGIN: f64 = 2.0;
const GUTTER: f64 = 1.5;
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
        let (size, words) = (self.bounds.size() * scale, font::width(caption, CAPTION_SIZE));
        let (width, colour) = (size.x.max(words + 4.0), canvas.palette.lettering);
        let middle = point(width / 2.0, 0.7);
        canvas.text(caption, middle, CAPTION_SIZE, Anchor::Middle, colour);
        flourish(&mut canvas, middle, words / 2.0 + 0.5, 1.5);
        let corner = point((width - size.x) / 2.0, 1.9);
        canvas.place(self.canvas, corner - self.bounds.low * scale, scale);
        Self::sized(canvas, point(width, size.y + corner.y))
    }

    fn sized(canvas: Canvas, size: Point) -> Self {
        Self { canvas, bounds: Bounds { low: Point::default(), high: size } }
    }

    /// The panel with a legend under it, and nothing else.
    pub fn with_legend(self) -> Self {
        let (mut canvas, size) = (self.canvas.blank(), self.bounds.size());
        let width = size.x.max(LEAST_WIDTH - 4.0) + 1.0;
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

/// A framed page of captioned panels. Only a page with a plan on it has a legend.
pub fn compose(mut canvas: Canvas, titles: [&str; 2], panels: Vec<Panel>, has_plan: bool) -> Panel {
    let sizes: Vec<Point> = panels.iter().map(|panel| panel.bounds.size()).collect();
    let rows = best_rows(&sizes);
    let width = extent(&rows).x;
    let colour = canvas.palette.lettering;

    let fitted = |text: &str, size: f64| size.min((width - 5.0) / font::width(text, 1.0).max(1.0));
    let size = fitted(titles[0], (width / 22.0).clamp(2.2, 6.0));
    let middle = point(MARGIN + width / 2.0, MARGIN + 0.3 + size / 2.0);
    canvas.text(titles[0], middle, size, Anchor::Middle, colour);
    let gap = font::width(titles[0], size) / 2.0 + 0.8;
    flourish(&mut canvas, middle, gap, (width / 2.0 - gap).min(8.0));
    let below = middle + point(0.0, size * 0.6 + 0.7);
    canvas.text(titles[1], below, fitted(titles[1], 0.8), Anchor::Middle, colour);

    let (mut panels, mut y) = (panels.into_iter(), below.y + 2.0);
    for row in rows.iter() {
        let space =
            (width - row.iter().map(|stack| stacked(stack).x).sum::<f64>()) / row.len() as f64;
        let mut x = MARGIN + space / 2.0;
        for stack in row {
            let mut top = y;
            for (size, panel) in stack.iter().zip(panels.by_ref()) {
                canvas.place(panel.canvas, point(x + (stacked(stack).x - size.x) / 2.0, top), 1.0);
                top += size.y + GUTTER;
            }
            x += stacked(stack).x + space;
        }
        y += row_size(row).y + GUTTER;
    }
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

/// The sizes of panels that stand side by side, some of them one above another.
type Row<'a> = Vec<&'a [Point]>;

fn stacked(stack: &[Point]) -> Point {
    let add = |all: Point, size: &Point| point(all.x.max(size.x), all.y + size.y + GUTTER);
    stack.iter().fold(point(0.0, -GUTTER), add)
}

fn row_size(row: &Row) -> Point {
    let add = |all: Point, size: Point| point(all.x + size.x + GUTTER, all.y.max(size.y));
    row.iter().map(|stack| stacked(stack)).fold(point(-GUTTER, 0.0), add)
}

fn extent(rows: &[Row]) -> Point {
    let size = stacked(&rows.iter().map(row_size).collect::<Vec<_>>());
    point(size.x.max(LEAST_WIDTH), size.y)
}

/// Fills rows in order. Short panels are stacked beside a tall one.
fn rows(sizes: &[Point], width: f64) -> Vec<Row<'_>> {
    let (mut rows, mut rest): (Vec<Row>, _) = (Vec::new(), sizes);
    while let Some(next) = rest.first() {
        let room = rows.last().map_or(point(f64::MAX, 0.0), row_size);
        let fits = |size: Point| room.x + GUTTER + size.x <= width;
        let can_stack = |&count: &usize| {
            let size = stacked(&rest[..count]);
            fits(size) && size.y <= room.y * 1.2
        };
        let count = (2..=rest.len()).take_while(can_stack).last().unwrap_or(1);
        match rows.last_mut().filter(|_| fits(*next)) {
            Some(row) => row.push(&rest[..count]),
            None => rows.push(vec![&rest[..count]]),
        }
        rest = &rest[count..];
    }
    rows
}

/// The arrangement that prints largest on a sheet of paper, either way up.
fn best_rows(sizes: &[Point]) -> Vec<Row<'_>> {
    const TITLE_AND_LEGEND: f64 = 12.0;
    let paper_needed = |rows: &Vec<Row>| {
        let Point { x, y } = extent(rows) + point(0.0, TITLE_AND_LEGEND);
        x.min(y).max(x.max(y) / 1.35) + 0.3 * (x * y).sqrt()
    };
    let side = sizes.iter().map(|size| size.x * size.y).sum::<f64>().sqrt();
    let tries = (6..30).map(|tenths| rows(sizes, side * f64::from(tenths) / 10.0));
    tries.min_by(|a, b| paper_needed(a).total_cmp(&paper_needed(b))).unwrap_or_default()
}

/// Draws the scale and the symbols that the canvas has used, and gives the height that they take.
fn legend(canvas: &mut Canvas, corner: Point, width: f64) -> f64 {
    let (glyphs, palette) = (canvas.used_glyphs(), canvas.palette);
    let needs = |glyph: &&Glyph| font::width(glyph.legend, LEGEND_SIZE) + 2.1;
    let (widest, room) = (glyphs.iter().map(needs).fold(1.0, f64::max), width - SCALE_WIDTH);
    let columns = ((room / widest) as usize).max(1);
    let rows = glyphs.len().div_ceil(columns);
    for (index, glyph) in glyphs.into_iter().enumerate() {
        let x = SCALE_WIDTH + (index / rows) as f64 * room / columns as f64;
        let at = corner + point(x + 0.6, ((index % rows) as f64 + 0.5) * LEGEND_ROW);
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
    compass_and_scale(canvas, corner);
    (rows as f64 * LEGEND_ROW).max(3.0)
}

fn compass_and_scale(canvas: &mut Canvas, corner: Point) {
    let (colour, paper) = (canvas.palette.lettering, canvas.palette.paper);
    canvas.text("N", corner + point(0.7, 0.45), LEGEND_SIZE, Anchor::Middle, colour);
    for (side, fill) in [(-0.45, colour), (0.45, paper)] {
        let needle = [(0.0, 1.0), (side, 2.7), (0.0, 2.3), (0.0, 1.0)];
        let needle = Path::through(needle.map(|(x, y)| corner + point(0.7 + x, y)));
        canvas.path(&needle, filled(fill, colour, 0.05));
    }
    for (square, fill) in (0..4).map(f64::from).zip([colour, paper].into_iter().cycle()) {
        let bar = Bounds::round(corner + point(3.0 + square, 1.4), point(1.0, 0.26));
        canvas.rectangle(bar, 0.0, filled(fill, colour, 0.04));
    }
    for (text, x, y) in
        [("0", 2.5, 0.75), ("10", 4.5, 0.75), ("20", 6.5, 0.75), ("1 square = 5 feet", 4.5, 2.2)]
    {
        canvas.text(text, corner + point(x, y), 0.6, Anchor::Middle, colour);
    }
}
