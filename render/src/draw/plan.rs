//! The plan of one level.

use super::Panel;
use super::curves::{Curves, basin};
use super::geometry::{Bounds, Point};
use super::glyph::Glyph;
use super::ground::{Ground, draw_basin, draw_liquid, patch};
use super::labels::Labels;
use super::svg::{Canvas, Path};
use super::ways::{DAYLIGHT, Opening, Sign};
use crate::View;
use crate::key::{entry_anchor, map_anchor};
use crate::page::escaped;
use crate::raster::area;
use crate::view::Known;
use std::collections::BTreeSet;
use underdelve::site::{Level, Room, Walls};
use underdelve::{Cell, Side, Tile};

/// A level while it is being drawn.
pub struct Plan<'a> {
    pub known: &'a Known<'a>,
    pub level: &'a Level,
    /// Whether it is for a tabletop, which wants no words and no gaps in the walls.
    pub is_bare: bool,
    /// What goes over the walls.
    pub marks: Canvas,
    pub labels: Labels<'a>,
    pub openings: Vec<Opening>,
    pub curves: Curves,
}

/// The plan, with each cell at its own coordinates.
pub fn draw(known: &Known, level: &Level, mut canvas: Canvas) -> Panel {
    let (is_bare, marks, labels) = (
        known.view == View::Vtt,
        canvas.blank(),
        Labels::new(level, canvas.type_scale, canvas.least_type),
    );
    let curves = Curves::of(level, known.rooms_on(level));
    let mut plan = Plan { known, level, is_bare, marks, labels, openings: Vec::new(), curves };
    let id = format!("{}floor{}", canvas.prefix, level.id);
    let ground = Ground::of_level(id, level, &plan.curves);

    let mut on_floor = canvas.blank();
    ground.draw_litter(&mut on_floor);
    ground.draw_wear(&mut on_floor, |cell| level.tile(cell) == Tile::Floor);
    plan.draw_water(&mut on_floor);
    ground.draw_grid(&mut on_floor);
    plan.draw_features(&mut on_floor);
    if !known.hide_doors {
        plan.draw_doors(&mut on_floor);
    }
    let signs = plan.draw_ways();
    plan.draw_contents(&mut on_floor);
    for &(_, cell) in known.frontier.iter().filter(|end| end.0 == level.id) {
        plan.mark("unexplored", cell, 0.0);
    }
    let mut bounds = Bounds::of(area(level));
    if !is_bare {
        // Levels share one frame, of which each may use only a part.
        let open = crate::raster::bounds(area(level).cells().filter(|&cell| !plan.is_rock(cell)));
        let is_worked = plan.walls() == Walls::Worked;
        bounds = open.filter(|_| is_worked).map_or(bounds, |open| Bounds::of(open).grown(1.6));
        let numbered = known.rooms_on(level).filter(|room| !room.label.is_empty());
        let numbers: Vec<Bounds> = numbered.filter_map(|room| plan.draw_number(room)).collect();
        let signs = signs.iter().map(|sign| plan.draw_sign(sign));
        bounds = signs
            .chain(numbers)
            .fold(bounds.grown(-0.4), |all, label| all.joined(label.grown(0.2)));
    }

    let is_lit = |at: Point| {
        plan.openings.iter().any(|opening| {
            let away = at - opening.at;
            away.dot(opening.outward) > 0.1 && away.length() < DAYLIGHT + 0.7
        })
    };
    ground.draw(&mut canvas, is_lit, on_floor);
    canvas.place(plan.marks, Point::default(), 1.0);
    Panel { canvas, bounds }
}

impl Plan<'_> {
    pub fn walls(&self) -> Walls {
        self.level.walls.unwrap_or(Walls::Worked)
    }

    pub fn is_rock(&self, cell: Cell) -> bool {
        self.level.tile(cell) == Tile::Rock
    }

    /// The direction in which someone walks on to a cell from the floor beside it.
    pub fn way_on(&self, cell: Cell) -> Point {
        let is_open = |side: Side| !self.is_rock(cell.step(side));
        let entered = || Side::ALL.into_iter().filter(|side| is_open(side.turned(2)));
        let side = entered().find(|&side| !is_open(side)).or_else(|| entered().next());
        Point::towards(side.unwrap_or(Side::North))
    }

    /// Stamps a glyph on a cell, and keeps labels off it.
    pub fn mark(&mut self, name: &str, cell: Cell, degrees: f64) {
        self.marks.stamp(Glyph::named(name), self.clear_of_walls(cell), degrees, 1.0);
        self.labels.avoid(cell);
    }

    /// The middle of a cell, or a little way off it where a cave wall or a curve may cut the cell.
    pub fn clear_of_walls(&self, cell: Cell) -> Point {
        if let Some(wall) = self.curves.to_wall(cell).filter(|wall| wall.length() < 0.5) {
            return Point::centre_of(cell) + wall - wall.unit() * 0.5;
        }
        let nudge = if self.walls() == Walls::Natural { 0.15 } else { 0.0 };
        let walls = Side::ALL.into_iter().filter(|&side| self.is_rock(cell.step(side)));
        walls.fold(Point::centre_of(cell), |at, side| at - Point::towards(side) * nudge)
    }

    fn draw_water(&self, on_floor: &mut Canvas) {
        let is_wet = |&cell: &Cell| self.level.tile(cell) == Tile::Water;
        let cells: Vec<Cell> = area(self.level).cells().filter(is_wet).collect();
        if !cells.is_empty() {
            let colours = (on_floor.palette.water, on_floor.palette.shore);
            match self.walls() {
                Walls::Worked => draw_basin(on_floor, &self.shores(&cells), &cells),
                _ => draw_liquid(on_floor, &cells, |cell| self.is_rock(cell), colours),
            }
            on_floor.glyphs.insert("water");
        }
    }

    /// The edges of masons' basins.
    fn shores(&self, wet: &[Cell]) -> Vec<Vec<Point>> {
        let (mut square, mut shores) = (BTreeSet::from_iter(wet.iter().copied()), Vec::new());
        for (shore, pool) in
            self.known.rooms_on(self.level).filter_map(|room| basin(self.level, room))
        {
            pool.bounds.cells().for_each(|cell| _ = square.remove(&cell));
            shores.push(shore);
        }
        shores.extend(patch(&Vec::from_iter(square), Walls::Worked));
        shores
    }

    fn draw_number(&mut self, room: &Room) -> Option<Bounds> {
        let cells = self.level.room_cells(room);
        let own: BTreeSet<Cell> = cells.iter().copied().collect();
        let bounds = self.labels.place_number(&room.label, room.at?, |cell| own.contains(&cell));
        if !own.contains(&bounds.centre().cell()) {
            let distance = |at: &Point| (*at - bounds.centre()).length();
            let centres = cells.iter().map(|&cell| Point::centre_of(cell));
            let nearest = centres.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
            self.marks.pointer(bounds, nearest, 0.1, self.marks.palette.lettering);
        }
        if self.marks.is_linked {
            let (entry, title) = (entry_anchor(room.id), format!("{}. {}", room.label, room.name));
            self.marks.add(format_args!("<a href=\"#{entry}\"><title>{}</title>", escaped(&title)));
            let curved = room.at.and_then(|at| self.curves.contour_at(at)).cloned();
            let floor = Path::of_rings(
                &curved.map_or_else(|| patch(&cells, self.walls()), |wall| vec![wall]),
            );
            self.marks.path(&floor, format_args!("id=\"{}\" class=\"spot\"", map_anchor(room.id)));
        }
        self.marks.number(&room.label, bounds);
        self.marks.add(if self.marks.is_linked { "</a>" } else { "" });
        Some(bounds)
    }

    fn draw_sign(&mut self, sign: &Sign) -> Bounds {
        let bounds = self.labels.place_sign(&sign.text, sign.cell, sign.onward);
        let (subject, palette) = (Point::centre_of(sign.cell), self.marks.palette);
        let colour = if sign.is_fall { palette.alarm } else { palette.lettering };
        let is_lit = self.openings.iter().any(|opening| opening.at.cell() == sign.cell);
        if is_lit {
            self.marks.pointer(bounds, subject + sign.onward * 0.7, 0.75, colour);
        } else {
            self.marks.pointer(bounds, subject, 0.45, colour);
        }
        let is_on_page = self.marks.is_linked && self.known.only.is_none();
        match sign.to.filter(|_| is_on_page && self.known.view == View::Gm) {
            Some(room) => {
                self.marks.add(format_args!("<a href=\"#{}\">", map_anchor(room)));
                self.marks.sign(&sign.text, bounds, colour);
                self.marks.add("</a>");
            }
            None => self.marks.sign(&sign.text, bounds, colour),
        }
        bounds
    }
}
