//! The side view: a cut through the hill, with a gallery for each level and a column for each way
//! between them. It shows how levels connect, and is not to scale.

use super::geometry::{Bounds, Point, chance, point};
use super::glyph::Glyph;
use super::ground::Ground;
use super::labels::number_size;
use super::svg::{Anchor, Canvas, Path, filled, pen};
use super::{Panel, font};
use crate::key::{entry_anchor, level_title};
use crate::raster::{Raster, grown};
use std::collections::BTreeMap;
use underdelve::site::{EntranceKind, LinkKind, RoomId, Walls};
use underdelve::{Cell, Rect, Site};

/// The most ways shown that arrive on one level.
const MOST_WAYS: usize = 10;
const FIRST_COLUMN: i32 = 10;
const COLUMN_WIDTH: i32 = 5;
const STOREY_HEIGHT: i32 = 5;
const NAME_SIZE: f64 = 1.05;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Hillside,
    Daylight,
    Ladder,
    Stairs,
    Fall,
}

/// Storey 0 is the surface, which has no room.
#[derive(Clone, Copy)]
struct Way {
    kind: Kind,
    top: (i32, Option<RoomId>),
    foot: (i32, Option<RoomId>),
    column: i32,
}

/// What stands at each storey and column: a room, or `None` where a way only passes.
type Places = BTreeMap<(i32, i32), Option<RoomId>>;

/// The middle of a room's floor.
fn spot(storey: i32, column: i32) -> Cell {
    Cell::new(FIRST_COLUMN + COLUMN_WIDTH * column, STOREY_HEIGHT * storey - 1)
}

pub fn draw(site: &Site, mut canvas: Canvas) -> Panel {
    let (mut ways, left_out) = ways(site);
    let places = arrange(&mut ways);
    let columns = places.keys().map(|place| place.1).max().unwrap_or(0);
    let corner = spot(site.levels.len() as i32, columns);
    let area = Rect { x: 0, y: -4, width: corner.x + 4, height: corner.y + 7 };
    let has_hillside = ways.iter().any(|way| way.kind == Kind::Hillside);
    let open = dig(grown(area, 3), &ways, &places, has_hillside);

    let mut bounds = Bounds::of(area);
    bounds.low.x = if has_hillside { 0.0 } else { 5.0 };
    let id = format!("{}side", canvas.prefix);
    canvas.add(format_args!("<clipPath id=\"{id}-box\">"));
    canvas.rectangle(bounds, 0.0, "");
    canvas.add(format_args!("</clipPath><g clip-path=\"url(#{id}-box)\">"));
    if let Some(wash) = canvas.palette.wash {
        canvas.rectangle(
            Bounds { low: point(bounds.low.x, -2.0), ..bounds }.grown(-0.03),
            0.0,
            format_args!("fill=\"{wash}\""),
        );
    }
    let ground = Ground::new(id, grown(area, 3), |cell| open.get(cell), Walls::Natural);
    let mut in_the_air = canvas.blank();
    draw_trees(&mut in_the_air, area, &open);
    ground.draw(&mut canvas, |_| false, in_the_air);
    canvas.add("</g>");
    ways.iter().for_each(|way| draw_way(&mut canvas, way));
    for (&(storey, column), room) in &places {
        let Some(room) = room.map(|id| &site[id]) else { continue };
        let at = Point::centre_of(spot(storey, column)) - point(0.0, 0.5);
        let mut number = canvas.blank();
        number.number(&room.label, Bounds::round(Point::default(), number_size(&room.label)));
        if canvas.is_linked {
            number.markup = format!("<a href=\"#{}\">{}</a>", entry_anchor(room.id), number.markup);
        }
        canvas.place(number, at, (4.0 / number_size(&room.label).x).min(1.3));
    }
    let note = (left_out > 0).then(|| format!("Ways not shown: {left_out}"));
    let names =
        (1..).zip(&site.levels).map(|(storey, level)| (spot(storey, 0).y, level_title(level)));
    for (y, name) in names.chain(note.map(|note| (corner.y + 2, note))) {
        let at = point(f64::from(area.width) + 0.7, y.into());
        canvas.text(&name, at, NAME_SIZE, Anchor::Start, canvas.palette.lettering);
        bounds.high.x = bounds.high.x.max(at.x + font::width(&name, NAME_SIZE));
    }
    Panel { canvas, bounds }
}

/// The ways to show, in the order that they pick columns, and the number left out.
fn ways(site: &Site) -> (Vec<Way>, usize) {
    let end = |room: RoomId| {
        (site.levels.partition_point(|level| level.id <= site[room].level) as i32, Some(room))
    };
    let mut ways = Vec::new();
    for entrance in &site.entrances {
        let foot = end(entrance.room);
        let kind = match entrance.kind {
            EntranceKind::Adit | EntranceKind::Mouth if ways.is_empty() && foot.0 == 1 => {
                Kind::Hillside
            }
            EntranceKind::Shaft => Kind::Ladder,
            EntranceKind::Adit | EntranceKind::Mouth | EntranceKind::Exit => Kind::Daylight,
            _ => Kind::Stairs,
        };
        ways.push(Way { kind, top: (0, None), foot, column: 0 });
    }
    for link in site.links.iter().filter(|link| link.kind.is_vertical()) {
        let kind = match link.kind {
            LinkKind::Fall => Kind::Fall,
            LinkKind::Descent => Kind::Ladder,
            _ => Kind::Stairs,
        };
        let (from, to) = (end(link.from), end(link.to));
        ways.push(Way { kind, top: from.min(to), foot: from.max(to), column: 0 });
    }
    ways.sort_by_key(|way| (way.kind == Kind::Fall, way.foot.0 - way.top.0, way.top.0));
    let (all, mut arrivals) = (ways.len(), vec![0; site.levels.len() + 1]);
    ways.retain(|way| {
        arrivals[way.foot.0 as usize] += 1;
        arrivals[way.foot.0 as usize] <= MOST_WAYS
    });
    ways.sort_by_key(|way| (way.kind == Kind::Hillside, way.top.0 == 0 && way.foot.0 > 1));
    let left_out = all - ways.len();
    (ways, left_out)
}

/// Gives each way a column, under its own room if it can. One that passes a gallery goes round it:
/// by the right if it comes from the surface, and otherwise by the left.
fn arrange(ways: &mut [Way]) -> Places {
    let mut places = Places::new();
    for index in 0..ways.len() {
        let Way { kind, top, foot, .. } = ways[index];
        let is_passed = |storey: i32| top.0 < storey && storey < foot.0;
        let mut passed = places.keys().filter(|at| is_passed(at.0)).map(|at| at.1).peekable();
        let (first, step) = match (kind, passed.peek(), top.0) {
            (Kind::Hillside, ..) => (places.keys().find(|at| at.0 == 1).map_or(0, |at| at.1), -1),
            (_, None, _) => (0, 1),
            (.., 0) => (passed.max().unwrap_or(0) + 1, 1),
            _ => (passed.min().unwrap_or(0) - 1, -1),
        };
        let fits = |&column: &i32| {
            let is_free = |(storey, room): (i32, Option<RoomId>)| {
                places.get(&(storey, column)).is_none_or(|&there| there == room)
            };
            let overlaps =
                |way: &Way| way.column == column && way.top.0 < foot.0 && top.0 < way.foot.0;
            is_free(top) && is_free(foot) && !ways[..index].iter().any(overlaps)
        };
        let shares =
            |column: &i32| top.1.is_some() && places.get(&(top.0, *column)) == Some(&top.1);
        let mut free = (0..=index as i32).map(|count| first + step * count).filter(fits);
        let column = free.clone().find(shares).or_else(|| free.next()).unwrap_or(first);
        ways[index].column = column;
        places.extend((top.0..foot.0).map(|storey| ((storey, column), None)));
        places.extend([((top.0, column), top.1), ((foot.0, column), foot.1)]);
    }
    let leftmost = ways.iter().map(|way| way.column).min().unwrap_or(0);
    ways.iter_mut().for_each(|way| way.column -= leftmost);
    places.into_iter().map(|((storey, column), room)| ((storey, column - leftmost), room)).collect()
}

fn dig(area: Rect, ways: &[Way], places: &Places, has_hillside: bool) -> Raster<bool> {
    let mut open = Raster::new(area);
    let mut clear = |x, y, width, height, is_open| {
        Rect { x, y, width, height }.cells().for_each(|cell| open.set(cell, is_open));
    };
    for x in area.x..area.x + area.width {
        let valley = if has_hillside { (7 - x).clamp(0, STOREY_HEIGHT) } else { 0 };
        let knoll = i32::from(x > 7 && chance(Cell::new(x / 5, ways.len() as i32), 60) > 0.0);
        clear(x, area.y, 1, valley - knoll - area.y, true);
    }
    for way in ways.iter().filter(|way| way.kind != Kind::Fall) {
        let (top, foot) = (spot(way.top.0, way.column), spot(way.foot.0, way.column));
        match way.kind {
            Kind::Hillside => clear(0, foot.y, foot.x, 1, true),
            _ => clear(top.x, top.y, 1, foot.y - top.y, true),
        }
    }
    let rooms: Vec<Cell> =
        places.iter().filter(|place| place.1.is_some()).map(|(at, _)| spot(at.0, at.1)).collect();
    for (index, &room) in rooms.iter().enumerate() {
        if let Some(next) = rooms.get(index + 1).filter(|next| next.y == room.y) {
            // A shaft that only passes this gallery goes behind it.
            clear(room.x + 2, room.y - 1, next.x - room.x - 3, 3, false);
            clear(room.x, room.y, next.x - room.x, 1, true);
        }
        clear(room.x - 1, room.y - 1, 3, 2, true);
    }
    open
}

fn draw_trees(canvas: &mut Canvas, area: Rect, open: &Raster<bool>) {
    for x in 1..area.width - 1 {
        let ground = |x| (area.y..STOREY_HEIGHT + 1).find(|&y| !open.get(Cell::new(x, y)));
        let is_flat = ground(x - 1) == ground(x) && ground(x + 1) == ground(x);
        let luck = chance(Cell::new(x, area.height), 61);
        let Some(y) = ground(x).filter(|_| is_flat && luck > 0.1) else { continue };
        let (foot, height) = (point(f64::from(x) + 0.5, f64::from(y) + 0.45), 1.7 + luck);
        let half = [
            (0.03, 0.0),
            (0.03, 0.25),
            (0.26, 0.25),
            (0.1, 0.5),
            (0.19, 0.5),
            (0.06, 0.73),
            (0.12, 0.73),
            (0.0, 1.0),
        ];
        let mirrored = half.iter().rev().map(|&(x, y)| (-x, y));
        let tree = half.into_iter().chain(mirrored).map(|(x, y)| foot + point(x, -y) * height);
        canvas.path(&Path::through(tree), filled(canvas.palette.shade, canvas.palette.ink, 0.06));
    }
}

fn draw_way(canvas: &mut Canvas, way: &Way) {
    let palette = canvas.palette;
    let top = Point::centre_of(spot(way.top.0, way.column)) + point(0.0, 0.5);
    let foot = Point::centre_of(spot(way.foot.0, way.column)) - point(0.0, 1.4);
    let steps = ((foot.y - top.y) / 0.4) as i32;
    let down = |step: i32, across: f64| top + point(across, 0.4 * f64::from(step));
    let mut path = Path::default();
    match way.kind {
        Kind::Ladder => {
            [-0.2, 0.2]
                .iter()
                .for_each(|&x| path.line([top + point(x, 0.0), foot + point(x, 0.0)]));
            (1..=steps).for_each(|step| path.line([down(step, -0.2), down(step, 0.2)]));
        }
        Kind::Stairs => {
            // Flights of three steps, turning back on themselves.
            let across = |step: i32| 0.22 * f64::from((step % 6 - 3).abs()) - 0.33;
            let tread = |step| [down(step, across(step)), down(step, across(step + 1))];
            path.line((0..=steps).flat_map(tread));
        }
        Kind::Fall => {
            let drop = Path::through([top, foot]);
            canvas.stroke(&drop, palette.floor, 0.5);
            canvas.path(&drop, pen(palette.danger, 0.13) + " stroke-dasharray=\"25 28\"");
            let head = [point(-0.35, -0.6), point(0.0, 0.0), point(0.35, -0.6), point(-0.35, -0.6)];
            let head = Path::through(head.map(|corner| foot + corner));
            canvas.path(&head, filled(palette.danger, palette.floor, 0.05));
            canvas.stamp(Glyph::named("fall"), top + point(0.0, 0.35), 0.0, 1.2);
        }
        Kind::Daylight | Kind::Hillside => {}
    }
    canvas.stroke(&path, palette.ink, 0.07);
    if way.top.0 == 0 {
        let sun = if way.kind == Kind::Hillside { point(1.5, 1.2) } else { top - point(0.0, 1.9) };
        canvas.stamp(Glyph::named("daylight"), sun, 0.0, 1.5);
    }
}
