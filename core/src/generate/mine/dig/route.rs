//! Finds a passage between two rooms that touches nothing else.
//!
//! A passage leaves a room through a mouth with rock on both sides, and then keeps a cell of rock
//! between itself and everything dug so far:
//!
//! ```text
//!   ...###...
//!   ...m,m...      m  mouth
//!   ...###...
//! ```

use super::canvas::{Canvas, Placed, SIZE, set_bits};
use crate::base::rng::Rng;
use crate::base::{Cell, Side};

const WINDOW: i32 = 64;
const MAX_LENGTH: usize = 70;
/// The two ends of a passage.
const START: usize = 0;
const GOAL: usize = 1;

/// How a passage runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Course {
    /// Straight, or with as few bends as may be.
    Drift,
    /// Round imagined obstacles.
    Winding,
    /// By the shortest way, with no regard for straightness.
    Direct,
}

/// One row of a window on the canvas, with a bit for each cell. The first and last rows have
/// nothing that a passage can use.
#[derive(Clone, Copy, Default)]
struct Row {
    /// The room at each end.
    rooms: [u64; 2],
    /// Everything else that is dug.
    others: u64,
    /// For each end, the cells that touch nothing but its own room.
    clear: [u64; 2],
    /// The cells that touch nothing.
    free: u64,
    /// For each end and side of its room, the cells just beyond a mouth.
    beyond: [[u64; 4]; 2],
}

impl Row {
    fn first_steps(&self, end: usize) -> u64 {
        self.beyond[end].iter().fold(0, |all, side| all | side)
    }
}

struct Window {
    origin: Cell,
    /// The columns that a passage may use.
    columns: u64,
    rows: Vec<Row>,
}

/// The passage's cells in order from `from` to `to`, within `reach` cells of the two rooms.
pub fn route(
    canvas: &Canvas,
    from: &Placed,
    to: &Placed,
    course: Course,
    reach: i32,
    rng: &mut Rng,
) -> Option<Vec<Cell>> {
    let mut window = Window::around(canvas, from, to, reach)?;
    window.find_space(course, rng);
    window.find_mouths(START, course, rng);
    window.find_mouths(GOAL, course, rng);
    let layers = window.flood()?;
    let mut path = window.trace(&layers, course, rng)?;
    path.iter_mut().for_each(|cell| *cell = cell.shifted(window.origin.x, window.origin.y));
    (!touches_itself(&path)).then_some(path)
}

fn is_set(row: u64, cell: Cell) -> bool {
    row >> cell.x & 1 == 1
}

impl Window {
    fn around(canvas: &Canvas, from: &Placed, to: &Placed, reach: i32) -> Option<Self> {
        let span = |low: i32, high: i32| {
            let reach = reach.min((WINDOW - (high - low)) / 2);
            (reach >= 1).then(|| ((low - reach).max(3), (high + reach).min(SIZE - 3)))
        };
        let (one, two) = (from.bounds(), to.bounds());
        let (left, right) = span(one.x.min(two.x), (one.x + one.width).max(two.x + two.width))?;
        let (top, bottom) = span(one.y.min(two.y), (one.y + one.height).max(two.y + two.height))?;
        let dug = canvas.open[top as usize..bottom as usize].iter();
        let mut rows: Vec<Row> =
            dug.map(|open| Row { others: (open >> left) as u64, ..Row::default() }).collect();
        for (end, room) in [(START, from), (GOAL, to)] {
            let beside = &mut rows[(room.corner.y - top) as usize..];
            for (row, &cells) in beside.iter_mut().zip(room.footprint.rows()) {
                row.rooms[end] = u64::from(cells) << (room.corner.x - left);
                row.others &= !row.rooms[end];
            }
        }
        let columns = ((1 << (right - left - 2)) - 1) << 1;
        Some(Self { origin: Cell::new(left, top), columns, rows })
    }

    fn find_space(&mut self, course: Course, rng: &mut Rng) {
        for y in 1..self.rows.len() - 1 {
            let [above, row, below] = &mut self.rows[y - 1..=y + 1] else { continue };
            let widened = |column: u64| column | column << 1 | column >> 1;
            let zone = |end: usize| widened(above.rooms[end] | row.rooms[end] | below.rooms[end]);
            let others = widened(above.others | row.others | below.others);
            row.clear = [!(others | zone(GOAL)), !(others | zone(START))];
            row.free = self.columns & row.clear[START] & row.clear[GOAL];
            if course == Course::Winding {
                row.free &= rng.bits() | rng.bits() | rng.bits() & rng.bits();
            }
        }
    }

    fn find_mouths(&mut self, end: usize, course: Course, rng: &mut Rng) {
        let (rows, is_drift) = (&mut self.rows, course == Course::Drift);
        for y in 1..rows.len() - 1 {
            let room = |y: usize| rows.get(y).map_or(0, |row| row.rooms[end]);
            // A drift leaves from a wall, never from a corner.
            let across = |room: u64| if is_drift { room & room << 1 & room >> 1 } else { room };
            let upright = if is_drift { room(y - 1) & room(y) & room(y + 1) } else { room(y) };
            // Fewer mouths to choose from make the two ends face each other less squarely.
            let allowed = rows[y].free & if course == Course::Winding { rng.bits() } else { !0 };
            let clear = |y: usize| rows[y].clear[end];
            rows[y].beyond[end] = [
                allowed & across(room(y + 2)) & clear(y + 1),
                allowed & upright << 2 & clear(y) << 1,
                allowed & across(room(y.wrapping_sub(2))) & clear(y - 1),
                allowed & upright >> 2 & clear(y) >> 1,
            ];
        }
    }

    /// The side of an end's room that a first step lies off.
    fn side_at(&self, end: usize, cell: Cell) -> Option<Side> {
        let beyond = &self.rows[cell.y as usize].beyond[end];
        Side::ALL.into_iter().find(|&side| is_set(beyond[side as usize], cell))
    }

    /// The cells reached at each step from the start, one layer after another, up to the first that
    /// meets the goal. That one is cut down to the meeting.
    fn flood(&self) -> Option<Vec<u64>> {
        let height = self.rows.len();
        let mut layers = Vec::with_capacity(height * 16);
        layers.extend(self.rows.iter().map(|row| row.first_steps(START)));
        let goal: Vec<u64> = self.rows.iter().map(|row| row.first_steps(GOAL)).collect();
        let mut free: Vec<u64> = self.rows.iter().map(|row| row.free).collect();
        for step in 0..MAX_LENGTH {
            let front = &mut layers[step * height..];
            let (mut any, mut met) = (0, 0);
            for ((&front, goal), free) in front.iter().zip(&goal).zip(&mut free) {
                (any, met, *free) = (any | front, met | front & goal, *free & !front);
            }
            if met != 0 {
                front.iter_mut().zip(&goal).for_each(|(front, goal)| *front &= goal);
                return Some(layers);
            }
            if any == 0 {
                break;
            }
            layers.resize((step + 2) * height, 0);
            let (front, next) = layers[step * height..].split_at_mut(height);
            for ((next, near), free) in next[1..].iter_mut().zip(front.windows(3)).zip(&free[1..]) {
                *next = (near[0] | near[2] | near[1] << 1 | near[1] >> 1) & free;
            }
        }
        None
    }

    /// Walks back through the layers from the goal's mouth to the start's.
    fn trace(&self, layers: &[u64], course: Course, rng: &mut Rng) -> Option<Vec<Cell>> {
        let mut layers = layers.chunks_exact(self.rows.len()).rev();
        let meeting = layers.next()?;
        let choice = rng.below(meeting.iter().map(|row| row.count_ones()).sum());
        let mut at = (0..)
            .zip(meeting)
            .flat_map(|(y, &row)| set_bits(row).map(move |x| Cell::new(x, y)))
            .nth(choice as usize)?;
        let mut facing = self.side_at(GOAL, at)?;
        let mut path = Vec::with_capacity(2 * layers.len() + 4);
        path.extend([at.step(facing.turned(2)), at]);
        for layer in layers {
            let first_turn = if course == Course::Drift { 0 } else { rng.between(0, 3) };
            facing = (first_turn..first_turn + 4)
                .map(|turn| facing.turned(turn))
                .find(|&side| is_set(layer[at.step(side).y as usize], at.step(side)))?;
            at = at.step(facing);
            path.push(at);
        }
        path.push(at.step(self.side_at(START, at)?.turned(2)));
        path.reverse();
        Some(path)
    }
}

/// Whether two cells that are far apart along the path lie corner to corner.
fn touches_itself(path: &[Cell]) -> bool {
    path.iter().enumerate().any(|(index, cell)| {
        path.iter().skip(index + 3).any(|later| later.distance_squared(*cell) <= 2)
    })
}
