//! Draws what is on a level's floor: its features, doors and contents.

use super::geometry::{Bounds, Point, beside, chance, headings, jitter, point};
use super::glyph::{Glyph, Turn};
use super::ground::{draw_liquid, patch};
use super::plan::Plan;
use super::svg::{Anchor, Canvas, Path, filled, pen};
use crate::raster::bounds;
use underdelve::site::{Category, Content, Effect, Symbol, Walls};
use underdelve::{Cell, Side, Tile};

impl Plan<'_> {
    pub fn draw_features(&mut self, on_floor: &mut Canvas) {
        let (known, id) = (self.known, self.level.id);
        for feature in known.site.features.iter().filter(|feature| feature.level == id) {
            self.draw_symbol((feature.kind, feature.facing), &feature.cells, on_floor);
        }
    }

    pub fn draw_doors(&mut self, on_floor: &mut Canvas) {
        let (known, id) = (self.known, self.level.id);
        for door in known.site.doors.iter().filter(|door| door.level == id) {
            let bearing = Point::towards(door.side).bearing();
            let (name, degrees) = match super::door_glyph(door) {
                upright @ "secret_door" => (upright, 0.0),
                name => (name, bearing),
            };
            if door.secret && !door.state.is_open() {
                let (at, across) = (Point::centre_of(door.at), Point::towards(door.side).right());
                let reach = if self.walls() == Walls::Natural { 0.9 } else { 0.5 };
                let wall = Path::through([at - across * reach, at + across * reach]);
                on_floor.stroke(&wall, on_floor.palette.ink, 0.24);
            }
            self.mark(name, door.at, degrees);
        }
    }

    pub fn draw_contents(&mut self, on_floor: &mut Canvas) {
        let rooms = self.known.rooms_on(self.level);
        let contents: Vec<&Content> = rooms.flat_map(|room| room.keyed_contents()).collect();
        for content in &contents {
            // A group shares its one pool or nest.
            let most = if content.category() == Category::Monster { 1 } else { usize::MAX };
            if let Some(symbol) = content.symbol {
                self.draw_symbol(
                    (symbol, None),
                    &content.cells[..content.cells.len().min(most)],
                    on_floor,
                );
            }
        }
        for content in contents {
            let name = match content.category() {
                Category::Monster | Category::Corpse => {
                    self.draw_group(content);
                    continue;
                }
                Category::Trap if content.effect() == Some(Effect::Fall) => "fall",
                Category::Trap if content.is_sprung() => "sprung",
                Category::Trap => "trap",
                Category::Treasure if content.symbol.is_none() => "treasure",
                _ => continue,
            };
            content.cells.iter().for_each(|&cell| self.mark(name, cell, 0.0));
        }
    }

    /// One mark for a whole group, on the first of its cells, with how many it has.
    fn draw_group(&mut self, content: &Content) {
        let (Some(&cell), count) = (content.cells.first(), content.hp().len()) else { return };
        let (at, palette) = (self.clear_of_walls(cell), self.marks.palette);
        let size = if count < 10 { 0.6 } else { 1.0 / f64::from(count.ilog10() + 1) };
        let least = self.marks.least_type;
        match content.category() {
            Category::Corpse if count == 1 || size * 0.7 < least => self.mark("corpse", cell, 0.0),
            Category::Monster if size < least => self.mark("monster", cell, 0.0),
            Category::Corpse => {
                self.mark("corpse", cell, 0.0);
                let beside = at + point(0.3, 0.28);
                self.marks.rectangle(
                    Bounds::round(beside, point(0.5, 0.5)),
                    0.25,
                    filled(palette.floor, palette.ink, 0.03),
                );
                self.marks.text(
                    &count.to_string(),
                    beside,
                    size * 0.7,
                    Anchor::Middle,
                    palette.ink,
                );
            }
            _ => {
                self.mark("group", cell, 0.0);
                self.marks.text(
                    &count.to_string(),
                    at + point(0.0, 0.04),
                    size,
                    Anchor::Middle,
                    palette.floor,
                );
            }
        }
    }

    fn draw_symbol(
        &mut self,
        (symbol, facing): (Symbol, Option<Side>),
        cells: &[Cell],
        on_floor: &mut Canvas,
    ) {
        let cells = &self.draw_furniture((symbol, facing), cells, on_floor);
        let (glyph, palette) = (Glyph::named(symbol.name()), on_floor.palette);
        let mut spread = |fill: &str, line: &str| {
            let outlines = patch(cells, self.walls());
            let steps: Vec<_> = outlines.iter().map(|line| beside(line, true, 0.2)).collect();
            let rim = filled(palette.shade, palette.ink, 0.06) + " fill-opacity=\".55\"";
            on_floor.path(&Path::of_rings(&outlines), rim);
            on_floor.path(&Path::of_rings(&steps), filled(fill, line, 0.03));
        };
        match symbol {
            _ if cells.len() < 2 => return self.stamp_each(glyph, cells, facing),
            // A wide pit in solid ink would drain a printer, and hide whoever falls in.
            Symbol::Pit if cells.len() > 9 => draw_wide_pit(on_floor, cells, self.walls()),
            Symbol::Pit | Symbol::SlimePit => spread(palette.ink, palette.ink),
            Symbol::Platform => spread("none", palette.ink),
            Symbol::Lava => {
                let colours = (palette.lava, palette.danger);
                draw_liquid(on_floor, cells, |cell| self.is_rock(cell), colours);
            }
            Symbol::Cliff => {
                draw_cliff(on_floor, cells);
                cells.iter().for_each(|&cell| self.labels.avoid(cell));
            }
            Symbol::Rails => {
                let is_joined = |a: &Cell, b: &Cell| a.neighbours().contains(b);
                cells.chunk_by(is_joined).for_each(|track| draw_rails(on_floor, track));
            }
            Symbol::Statue | Symbol::Tree | Symbol::Pillar => {
                let square = bounds(cells.iter().copied()).filter(|area| {
                    area.width == area.height && area.cells().count() == cells.len()
                });
                let Some(square) = square else { return self.stamp_each(glyph, cells, facing) };
                let (corner, side) = (Cell::new(square.x, square.y), f64::from(square.width));
                let centre = Point::centre_of(corner) + Point { x: 0.5, y: 0.5 } * (side - 1.0);
                self.marks.stamp(glyph, centre, 0.0, side);
                return cells.iter().for_each(|&cell| self.labels.avoid(cell));
            }
            _ => return self.stamp_each(glyph, cells, facing),
        }
        on_floor.glyphs.insert(glyph.name);
        cells.iter().for_each(|&cell| self.labels.prefer_not(cell));
    }

    fn stamp_each(&mut self, glyph: &'static Glyph, cells: &[Cell], facing: Option<Side>) {
        let is_shading = glyph.name == Symbol::LowRoof.name();
        for (index, &cell) in cells.iter().enumerate() {
            let is_fixed = matches!(glyph.turn, Turn::Wall | Turn::Along) || is_shading;
            let mut at = if is_fixed { Point::centre_of(cell) } else { self.clear_of_walls(cell) };
            let is_wall = |cell| matches!(self.level.tile(cell), Tile::Rock | Tile::SecretDoor);
            let backs = Side::ALL.into_iter().filter(|&side| is_wall(cell.step(side)));
            let rock_side = backs.min_by_key(|&side| is_wall(cell.step(side.turned(2))));
            let back = facing.map(|facing| facing.turned(2)).or(rock_side);
            let (before, after) = (index.saturating_sub(1), (index + 1).min(cells.len() - 1));
            let degrees = match glyph.turn {
                Turn::Upright => 0.0,
                Turn::Any => {
                    at = at + jitter(cell, 51) * 0.06;
                    180.0 * chance(cell, 50)
                }
                Turn::Wall => {
                    // What backs on to a curved wall follows it.
                    let is_backed = back.is_some_and(|side| is_wall(cell.step(side)));
                    let wall = self.curves.to_wall(cell).filter(|_| is_backed);
                    at = wall.map_or(at, |wall| at + wall - wall.unit() * 0.5);
                    wall.map(Point::unit).or(back.map(Point::towards)).map_or(0.0, Point::bearing)
                }
                Turn::Along if before == after || self.is_rock(cell) => self.way_on(cell).bearing(),
                Turn::Along => {
                    (Point::centre_of(cells[after]) - Point::centre_of(cells[before])).bearing()
                }
            };
            self.marks.stamp(glyph, at, degrees, 1.0);
            if !is_shading {
                self.labels.avoid(cell);
            }
            if let (Turn::Wall, Some(side)) = (glyph.turn, rock_side) {
                self.labels.avoid(cell.step(side));
            }
        }
    }
}

/// A broken edge with its face in shadow. The drop is to the right of the way that the cells run.
fn draw_cliff(canvas: &mut Canvas, cells: &[Cell]) {
    let centres: Vec<Point> = cells.iter().map(|&cell| Point::centre_of(cell)).collect();
    let (mut edge, mut foot, mut ticks) = (Vec::new(), Vec::new(), Path::default());
    for ((&cell, centre), way) in cells.iter().zip(&centres).zip(headings(&centres, false)) {
        for step in 0..5 {
            let along = *centre + way * (f64::from(step) / 5.0 - 0.4);
            let top = along + way.right() * (0.09 * chance(cell, 90 + step) - 0.3);
            let drop = 0.62 + 0.2 * chance(cell, 95 + step);
            ticks.line([top, top + way.right() * if step % 2 == 0 { drop } else { drop / 2.0 }]);
            edge.push(top);
            foot.push(top + way.right() * drop);
        }
    }
    for line in [&mut edge, &mut foot] {
        let last = line.len() - 1;
        line[0] = line[0] + (centres[0] - centres[1]) * 0.2;
        line[last] = line[last] + (centres[cells.len() - 1] - centres[cells.len() - 2]) * 0.2;
    }
    let palette = canvas.palette;
    let face = Path::through(edge.iter().chain(foot.iter().rev()).copied());
    canvas.path(&face, format_args!("fill=\"{}\"", palette.shade));
    canvas.stroke(&ticks, palette.ink, 0.04);
    canvas.stroke(&Path::through(edge), palette.ink, 0.1);
}

/// A dark floor, with hachures down its sides.
fn draw_wide_pit(canvas: &mut Canvas, cells: &[Cell], walls: Walls) {
    let (outlines, ink) = (patch(cells, walls), canvas.palette.ink);
    canvas.path(&Path::of_rings(&outlines), filled(ink, ink, 0.08) + " fill-opacity=\".3\"");
    let sides: Vec<_> = outlines.iter().map(|line| beside(line, true, 0.2)).collect();
    let hachures = pen(ink, 0.4) + " stroke-linecap=\"butt\" stroke-dasharray=\"5 13\"";
    canvas.path(&Path::of_rings(&sides), hachures);
}

fn draw_rails(canvas: &mut Canvas, track: &[Cell]) {
    let centres: Vec<Point> = track.iter().map(|&cell| Point::centre_of(cell)).collect();
    let [first, second, ..] = centres[..] else { return };
    let (last, last_but_one) = (centres[centres.len() - 1], centres[centres.len() - 2]);
    let mut line = vec![first + (first - second) * 0.8];
    for bend in centres.windows(3) {
        let (from, to) = ((bend[0] - bend[1]) * 0.5, (bend[2] - bend[1]) * 0.5);
        if from.dot(to) == 0.0 {
            let curve =
                |part: f64| bend[1] + from * ((1.0 - part) * (1.0 - part)) + to * (part * part);
            line.push(bend[1] + from * 1.02);
            line.extend([0.1, 0.3, 0.5, 0.7, 0.9].map(curve));
            line.push(bend[1] + to * 0.99);
        }
    }
    line.push(last + (last - last_but_one) * 0.8);
    let palette = canvas.palette;
    let sleepers = pen(palette.grid, 0.64) + " stroke-linecap=\"butt\" stroke-dasharray=\"12 21\"";
    canvas.path(&Path::through(line.iter().copied()), sleepers);
    for side in [-0.18, 0.18] {
        canvas.stroke(&Path::through(beside(&line, false, side)), palette.ink, 0.05);
    }
}
