//! Draws a level's ways to the surface and to other levels, and says where each leads.

use super::geometry::Point;
use super::glyph::Glyph;
use super::plan::Plan;
use super::svg::Path;
use crate::raster::area;
use std::collections::BTreeSet;
use underdelve::site::{EntranceKind, Link, LinkKind, RoomId, Walls};
use underdelve::{Cell, Tile};

/// The radius of the daylight at an opening.
pub const DAYLIGHT: f64 = 1.55;

/// Words to set beside a way.
pub struct Sign {
    pub cell: Cell,
    /// The direction in which they would best be read.
    pub onward: Point,
    pub text: String,
    pub to: Option<RoomId>,
    pub is_fall: bool,
}

/// A place where the wall opens to the sky.
pub struct Opening {
    pub at: Point,
    pub outward: Point,
}

impl Plan<'_> {
    pub fn draw_ways(&mut self) -> Vec<Sign> {
        let mut signs = self.draw_entrances();
        signs.extend(self.draw_links());
        // The explored view shows the foot of a stair whose other end it does not know.
        let signed: BTreeSet<Cell> =
            signs.iter().flat_map(|sign| self.abreast(sign.cell, sign.onward)).collect();
        for cell in area(self.level).cells() {
            let tile = self.level.tile(cell);
            if matches!(tile, Tile::Up | Tile::Down) && !signed.contains(&cell) {
                let kind =
                    if self.walls() == Walls::Dug { LinkKind::Descent } else { LinkKind::Stairs };
                let text = self.draw_climb(kind, tile == Tile::Down, cell).into();
                signs.push(Sign {
                    cell,
                    onward: self.way_on(cell),
                    text,
                    to: None,
                    is_fall: false,
                });
            }
        }
        signs
    }

    fn draw_entrances(&mut self) -> Vec<Sign> {
        let (site, id) = (&*self.known.site, self.level.id);
        let mut signs = Vec::new();
        for entrance in site.entrances.iter().filter(|way| site[way.room].level == id) {
            let Some(cell) = entrance.at else { continue };
            let onward = self.way_on(cell);
            match entrance.kind {
                EntranceKind::Gate => self.draw_gate(cell, onward),
                EntranceKind::Shaft => self.mark("shaft", cell, 0.0),
                _ if self.walls() == Walls::Worked => {
                    self.mark("stairs_up", cell, onward.bearing())
                }
                _ if self.can_open(cell, onward) => self.draw_opening(cell, onward),
                _ => self.mark("daylight", cell, 0.0),
            }
            let text = match entrance.kind {
                EntranceKind::Exit => "Way out",
                EntranceKind::Stairs if id > 1 => "up",
                EntranceKind::Hidden => "Hidden way",
                EntranceKind::Gate => "Gate",
                _ => "Entrance",
            };
            signs.push(Sign { cell, onward, text: text.into(), to: None, is_fall: false });
        }
        signs
    }

    /// A cell and the `<` tiles in line with it at each side, which make one wide way.
    fn abreast(&self, cell: Cell, onward: Point) -> Vec<Cell> {
        let run = |side: f64| {
            let step =
                move |count| Point::centre_of(cell) + onward.right() * (side * f64::from(count));
            (1..)
                .map(move |count| step(count).cell())
                .take_while(|&cell| self.level.tile(cell) == Tile::Up)
        };
        run(-1.0).chain([cell]).chain(run(1.0)).collect()
    }

    fn draw_gate(&mut self, cell: Cell, outward: Point) {
        let cells = self.abreast(cell, outward);
        let width = cells.len() as f64;
        let sum = cells.iter().fold(Point::default(), |sum, &cell| sum + Point::centre_of(cell));
        let at = sum * (1.0 / width) + outward * 0.5;
        self.marks.stamp(Glyph::named("gate"), at, outward.bearing(), width.max(1.5));
        for cell in cells {
            self.labels.avoid(cell);
            self.labels.avoid((Point::centre_of(cell) + outward).cell());
        }
    }

    /// Whether there is nothing but rock where the daylight would be drawn.
    fn can_open(&self, cell: Cell, outward: Point) -> bool {
        let is_rock = |(out, across): (i32, i32)| {
            let step = outward * f64::from(out) + outward.right() * f64::from(across);
            self.is_rock((Point::centre_of(cell) + step).cell())
        };
        let ahead = (1..=2).flat_map(|out| (-2..=2).map(move |across| (out, across)));
        !self.is_bare && ahead.chain([(0, -1), (0, 1)]).all(is_rock)
    }

    fn draw_opening(&mut self, cell: Cell, outward: Point) {
        let (at, palette) = (Point::centre_of(cell) + outward * 0.1, self.marks.palette);
        let fan = |half_turns: f64, radius: f64| {
            let way = Point::at_turn(half_turns / 2.0);
            at + (outward.right() * way.x + outward * way.y) * radius
        };
        let sky = Path::through((0..=16).map(|step| fan(f64::from(step) / 16.0, DAYLIGHT)));
        self.marks.path(&sky, format_args!("fill=\"{}\"", palette.floor));
        self.marks.stamp(Glyph::named("daylight"), at + outward * 0.62, 0.0, 1.5);
        for across in [-1.0, 0.0, 1.0] {
            let beside = Point::centre_of(cell) + outward.right() * across;
            [beside, beside + outward].iter().for_each(|lit| self.labels.avoid(lit.cell()));
        }
        self.openings.push(Opening { at, outward });
    }

    fn draw_links(&mut self) -> Vec<Sign> {
        let (site, id) = (&*self.known.site, self.level.id);
        let mut signs = Vec::new();
        for (index, link) in site.links.iter().filter(|link| link.kind.is_vertical()).enumerate() {
            let Link { from, to, from_at, to_at, .. } = *link;
            for (here, there, cell) in [(from, to, from_at), (to, from, to_at)] {
                let Some(cell) = cell.filter(|_| site[here].level == id) else { continue };
                let label = &site[there].label;
                let text = match link.kind {
                    LinkKind::Fall if here == from => {
                        self.labels.avoid(cell);
                        format!("to {label}")
                    }
                    LinkKind::Fall => {
                        self.mark("landing", cell, 0.0);
                        format!("from {label}")
                    }
                    // With no room numbers, a letter pairs the two ends.
                    kind => match (self.draw_climb(kind, here == from, cell), label.is_empty()) {
                        (way, true) => format!("{way} {}", letters(index)),
                        (way, false) => format!("{way} to {label}"),
                    },
                };
                let is_fall = link.kind == LinkKind::Fall;
                signs.push(Sign {
                    cell,
                    onward: self.way_on(cell),
                    text,
                    to: Some(there),
                    is_fall,
                });
            }
        }
        signs
    }

    /// Gives the word for the way that it leads.
    fn draw_climb(&mut self, kind: LinkKind, leads_down: bool, cell: Cell) -> &'static str {
        let noun = if kind == LinkKind::Descent { "climb" } else { "stairs" };
        let way = if leads_down { "down" } else { "up" };
        self.mark(&format!("{noun}_{way}"), cell, self.way_on(cell).bearing());
        way
    }
}

/// A to Z, then A2 to Z2, and so on.
fn letters(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    if index < 26 { letter.into() } else { format!("{letter}{}", index / 26 + 1) }
}
