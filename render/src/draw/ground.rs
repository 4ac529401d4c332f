//! Draws rock, floor, water and walls: everything under the symbols.

use super::curves::Curves;
use super::geometry::{Bounds, Point, beside, chance, drift, headings, jitter, point};
use super::hatch::hatch;
use super::outline::{Outline, trace, trace_level};
use super::svg::{Canvas, Path, filled, pen};
use crate::raster::{Raster, area, block, bounds, grown};
use underdelve::site::{Level, Walls};
use underdelve::{Cell, Rect};

/// Open space cut out of rock.
pub struct Ground {
    id: String,
    area: Rect,
    walls: Walls,
    outlines: Vec<Outline>,
}

impl Ground {
    /// `id` must be unique on the web page that the drawing may end up in.
    pub fn new(id: String, area: Rect, is_open: impl Fn(Cell) -> bool, walls: Walls) -> Self {
        Self { id, area, walls, outlines: trace(area, is_open, walls) }
    }

    pub fn of_level(id: String, level: &Level, curves: &Curves) -> Self {
        let walls = level.walls.unwrap_or(Walls::Worked);
        Self { id, area: area(level), walls, outlines: trace_level(level, curves) }
    }

    /// Draws the ground, with `on_floor` cut off at the walls. `is_bare` keeps hatching away.
    pub fn draw(&self, canvas: &mut Canvas, is_bare: impl Fn(Point) -> bool, on_floor: Canvas) {
        let (id, palette) = (&self.id, canvas.palette);
        let copy = |attributes: String| format!("<use href=\"#{id}\" {attributes}/>\n");
        canvas.add("<defs>");
        canvas.path(&Path::of_rings(&self.outlines), format_args!("id=\"{id}\""));
        canvas.add(format_args!(
            "<clipPath id=\"{id}-in\"><use href=\"#{id}\"/></clipPath></defs>\n"
        ));
        if let Some(wash) = palette.wash {
            let (strokes, grit) = hatch(self.area, &self.outlines, is_bare);
            canvas.add(copy(pen(wash, 1.25)));
            canvas.stroke(&strokes, palette.ink, 0.05);
            canvas.stroke(&grit, palette.ink, 0.06);
        }
        // The floor covers the inner half of this line, so a bold wall narrows no passage.
        let corners = if self.walls == Walls::Worked { " stroke-linejoin=\"miter\"" } else { "" };
        canvas.add(copy(pen(palette.ink, 0.3) + corners));
        canvas.add(copy(format!("fill=\"{}\"", palette.floor)));
        canvas.add(format_args!("<g clip-path=\"url(#{id}-in)\">"));
        if palette.wash.is_some() {
            let shadow = pen(palette.shade, 0.24);
            canvas.add(copy(format!("{shadow}{corners} transform=\"translate(8 10)\"")));
        }
        canvas.add(on_floor.markup);
        canvas.glyphs.extend(on_floor.glyphs);
        canvas.add("</g>\n");
        canvas.add(copy(pen(palette.ink, 0.05) + corners));
    }

    pub fn draw_grid(&self, canvas: &mut Canvas) {
        let Bounds { low, high } = Bounds::of(self.area);
        let mut grid = Path::default();
        for x in (1..self.area.width).map(|x| low.x + f64::from(x)) {
            grid.line([point(x, low.y), point(x, high.y)]);
        }
        for y in (1..self.area.height).map(|y| low.y + f64::from(y)) {
            grid.line([point(low.x, y), point(high.x, y)]);
        }
        canvas.stroke(&grid, canvas.palette.grid, 0.025);
    }

    /// Drifts of sand on a rough floor, and hairline cracks in any.
    pub fn draw_wear(&self, canvas: &mut Canvas, is_floor: impl Fn(Cell) -> bool) {
        let (mut sand, mut cracks) = (Path::default(), Path::default());
        for cell in self.area.cells().filter(|&cell| is_floor(cell)) {
            let centre = Point::centre_of(cell);
            if self.walls != Walls::Worked {
                for grain in 0..(drift(centre, 3.0, 35).x * 11.0 - 2.0) as u32 {
                    let at = centre + jitter(cell, 70 + grain) * 0.55;
                    sand.line([at, at + point(0.01, 0.0)]);
                }
            }
            if chance(cell, 36) > 0.95 {
                let way = Point::at_turn(chance(cell, 37)) * 0.2;
                let bend =
                    |step: u32| centre + way * f64::from(step) + jitter(cell, 80 + step) * 0.1;
                cracks.line((0..5).map(bend));
                cracks.line([bend(2), bend(3) + way.right()]);
            }
        }
        canvas.stroke(&sand, canvas.palette.grid, 0.07);
        canvas.stroke(&cracks, canvas.palette.grid, 0.035);
    }

    /// Grit, pebbles and ledges along the foot of rough walls.
    pub fn draw_litter(&self, canvas: &mut Canvas) {
        if self.walls == Walls::Worked {
            return;
        }
        let (mut grit, mut ledges, mut pebbles) = (Path::default(), Path::default(), Vec::new());
        for outline in &self.outlines {
            for (index, (&wall, way)) in outline.iter().zip(headings(outline, true)).enumerate() {
                let place = (wall * 16.0).cell();
                let at = wall + way.right() * (0.25 + 0.11 * chance(place, 31));
                match chance(place, 30) {
                    luck if luck > 0.72 => grit.line([at, at + jitter(place, 32) * 0.02]),
                    luck if luck > 0.675 => pebbles.push(pebble(at, place)),
                    luck if luck > 0.62 && self.walls == Walls::Natural => {
                        let stretch = &outline[index..outline.len().min(index + 5)];
                        ledges.line(beside(stretch, false, 0.19));
                    }
                    _ => {}
                }
            }
        }
        let palette = canvas.palette;
        canvas.stroke(&grit, palette.ink, 0.045);
        canvas.stroke(&ledges, palette.ink, 0.025);
        canvas.path(&Path::of_rings(&pebbles), filled(palette.floor, palette.ink, 0.03));
    }
}

fn pebble(at: Point, place: Cell) -> Vec<Point> {
    let corner = |index: u32| {
        let turn = f64::from(index) / 5.0 + chance(place, 33);
        at + Point::at_turn(turn) * (0.085 + 0.03 * chance(place, 34 + index))
    };
    (0..5).map(corner).collect()
}

/// The outlines of a patch of cells.
pub fn patch(cells: &[Cell], walls: Walls) -> Vec<Outline> {
    let Some(area) = bounds(cells.iter().copied()) else { return Vec::new() };
    let mut inside = Raster::new(grown(area, 1));
    cells.iter().for_each(|&cell| inside.set(cell, true));
    trace(area, |cell| inside.get(cell), walls)
}

/// Draws water or lava in two colours. It runs on under the rock, so that it meets a rough wall.
pub fn draw_liquid(
    canvas: &mut Canvas,
    cells: &[Cell],
    is_rock: impl Fn(Cell) -> bool,
    colours: (&str, &str),
) {
    let under_rock = cells.iter().flat_map(|&cell| block(cell)).filter(|&cell| is_rock(cell));
    let wet: std::collections::BTreeSet<Cell> = cells.iter().copied().collect();
    let touches_dry = |cell: Cell| {
        let is_dry = |by: Cell| !is_rock(by) && !wet.contains(&by);
        let by = cell.neighbours();
        let is_between = |a: Cell, b: Cell| is_dry(a) && !is_rock(b) || is_dry(b) && !is_rock(a);
        is_between(by[0], by[2])
            || is_between(by[1], by[3])
            || by.iter().any(|&by| is_dry(by)) && !by.iter().any(|by| wet.contains(by))
    };
    let flooded: Vec<Cell> =
        under_rock.filter(|&cell| !touches_dry(cell)).chain(cells.iter().copied()).collect();
    fill_shores(canvas, &patch(&flooded, Walls::Natural), cells, colours);
}

/// Draws water in a mason's basin, with a kerb round it.
pub fn draw_basin(canvas: &mut Canvas, shores: &[Outline], cells: &[Cell]) {
    let palette = canvas.palette;
    for (colour, width) in [(palette.ink, 0.36), (palette.shade, 0.26)] {
        canvas.path(&Path::of_rings(shores), pen(colour, width) + " stroke-linejoin=\"miter\"");
    }
    fill_shores(canvas, shores, cells, (palette.water, palette.shore));
}

fn fill_shores(
    canvas: &mut Canvas,
    shores: &[Outline],
    cells: &[Cell],
    (body, edge): (&str, &str),
) {
    canvas.path(&Path::of_rings(shores), filled(body, edge, 0.06));
    let shallows: Vec<_> = shores.iter().map(|shore| beside(shore, true, 0.2)).collect();
    let dashed = format!("{} stroke-dasharray=\"70 22 26 22\"", pen(edge, 0.03));
    canvas.path(&Path::of_rings(&shallows), dashed);
    let mut ripples = Path::default();
    for &cell in cells.iter().filter(|&&cell| chance(cell, 40) > 0.0) {
        let start = Point::centre_of(cell) + jitter(cell, 41) * 0.14 - point(0.24, 0.0);
        let wave = [0.0, -0.035, -0.035, 0.0, 0.035, 0.035, 0.0, -0.035, -0.035, 0.0];
        ripples.line((0..).zip(wave).map(|(step, y)| start + point(0.055 * f64::from(step), y)));
    }
    canvas.stroke(&ripples, edge, 0.035);
}
