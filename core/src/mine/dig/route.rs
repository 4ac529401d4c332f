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
use crate::rng::Rng;
use crate::{Cell, Side};

const WINDOW: i32 = 64;
const MAX_LENGTH: usize = 70;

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

/// The cells of a window on the canvas. The first and last rows in use stay empty.
type Rows = [u64; WINDOW as usize];

struct Window {
    origin: Cell,
    height: usize,
    /// The columns that a passage may use.
    columns: u64,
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
    let window = Window::around(from, to, reach)?;
    let rooms = [from, to].map(|room| window.read(|y| room.row(y)));
    let others =
        window.widen(&window.read(|y| canvas.open[y as usize] & !from.row(y) & !to.row(y)));
    let zones = rooms.each_ref().map(|room| window.widen(room));
    let mut free = window.rows(|y| window.columns & !(others[y] | zones[0][y] | zones[1][y]));
    if course == Course::Winding {
        free[..window.height]
            .iter_mut()
            .for_each(|row| *row &= rng.bits() | rng.bits() | rng.bits() & rng.bits());
    }
    let [start, goal] = [0, 1].map(|end| {
        let clear = window.rows(|y| !(others[y] | zones[1 - end][y]));
        Ends::of(&window, &rooms[end], &clear, &free, course, rng)
    });
    let layers = window.flood(&start.first_steps, &goal.first_steps, free)?;
    let path = window.trace(&layers, &start, &goal, course, rng)?;
    (!touches_itself(&path)).then(|| {
        path.into_iter().map(|cell| cell.shifted(window.origin.x, window.origin.y)).collect()
    })
}

/// Where a passage can leave one room.
struct Ends {
    /// By side, the cells just beyond a mouth in that side.
    beyond: [Rows; 4],
    first_steps: Rows,
}

impl Ends {
    fn of(
        window: &Window,
        room: &Rows,
        clear: &Rows,
        free: &Rows,
        course: Course,
        rng: &mut Rng,
    ) -> Self {
        // A drift leaves from a wall, never from a corner, unless the room is all corners.
        let inner = |along_rows: bool| {
            window.rows(|y| match course {
                Course::Drift if along_rows => room[y] & room[y] << 1 & room[y] >> 1,
                Course::Drift => room[y] & room[y - 1] & room[y + 1],
                _ => room[y],
            })
        };
        let (across, upright) = (inner(true), inner(false));
        // Fewer mouths to choose from make the two ends face each other less squarely.
        let mut allowed = *free;
        if course == Course::Winding {
            allowed[..window.height].iter_mut().for_each(|row| *row &= rng.bits());
        }
        let row = |rows: &Rows, y: usize| rows.get(y).copied().unwrap_or(0);
        let beyond = [
            window.rows(|y| row(&across, y + 2) & clear[y + 1] & allowed[y]),
            window.rows(|y| upright[y] << 2 & clear[y] << 1 & allowed[y]),
            window.rows(|y| row(&across, y.wrapping_sub(2)) & clear[y - 1] & allowed[y]),
            window.rows(|y| upright[y] >> 2 & clear[y] >> 1 & allowed[y]),
        ];
        Self {
            first_steps: window.rows(|y| beyond[0][y] | beyond[1][y] | beyond[2][y] | beyond[3][y]),
            beyond,
        }
    }

    /// The side of the room that a first step lies off.
    fn side_at(&self, cell: Cell) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| is_set(&self.beyond[side as usize], cell))
    }
}

fn is_set(rows: &[u64], cell: Cell) -> bool {
    rows[cell.y as usize] >> cell.x & 1 == 1
}

impl Window {
    fn around(from: &Placed, to: &Placed, reach: i32) -> Option<Self> {
        let (from, to) = (from.bounds(), to.bounds());
        let span = |low: i32, high: i32| {
            let reach = reach.min((WINDOW - (high - low)) / 2);
            (reach >= 1).then(|| ((low - reach).max(3), (high + reach).min(SIZE - 3)))
        };
        let (left, right) = span(from.x.min(to.x), (from.x + from.width).max(to.x + to.width))?;
        let (top, bottom) = span(from.y.min(to.y), (from.y + from.height).max(to.y + to.height))?;
        Some(Self {
            origin: Cell::new(left, top),
            height: (bottom - top) as usize,
            columns: ((1 << (right - left - 2)) - 1) << 1,
        })
    }

    fn read(&self, row: impl Fn(i32) -> u128) -> Rows {
        let mut rows = [0; WINDOW as usize];
        for (y, slot) in (self.origin.y..).zip(&mut rows[..self.height]) {
            *slot = (row(y) >> self.origin.x) as u64;
        }
        rows
    }

    #[inline]
    fn rows(&self, row: impl Fn(usize) -> u64) -> Rows {
        let mut rows = [0; WINDOW as usize];
        (1..self.height.min(WINDOW as usize) - 1).for_each(|y| rows[y] = row(y));
        rows
    }

    /// The cells and their eight neighbours.
    fn widen(&self, cells: &Rows) -> Rows {
        self.rows(|y| {
            let column = cells[y - 1] | cells[y] | cells[y + 1];
            column | column << 1 | column >> 1
        })
    }

    /// The cells reached at each step from `start`, one layer after another, up to the first that
    /// meets `goal`. That one is cut down to the meeting.
    fn flood(&self, start: &Rows, goal: &Rows, mut free: Rows) -> Option<Vec<u64>> {
        let mut layers = Vec::with_capacity(self.height * 12);
        let mut front = *start;
        for _ in 0..MAX_LENGTH {
            let (mut any, mut met) = (0, 0);
            for y in 0..self.height {
                any |= front[y];
                met |= front[y] & goal[y];
                free[y] &= !front[y];
            }
            if met != 0 {
                layers.extend((0..self.height).map(|y| front[y] & goal[y]));
                return Some(layers);
            }
            if any == 0 {
                break;
            }
            layers.extend_from_slice(&front[..self.height]);
            front = self
                .rows(|y| (front[y - 1] | front[y + 1] | front[y] << 1 | front[y] >> 1) & free[y]);
        }
        None
    }

    /// Walks back through the layers from the goal's mouth to the start's.
    fn trace(
        &self,
        layers: &[u64],
        start: &Ends,
        goal: &Ends,
        course: Course,
        rng: &mut Rng,
    ) -> Option<Vec<Cell>> {
        let mut layers = layers.chunks_exact(self.height).rev();
        let meeting = layers.next()?;
        let choice = rng.below(meeting.iter().map(|row| row.count_ones()).sum());
        let mut at = (0..)
            .zip(meeting)
            .flat_map(|(y, &row)| set_bits(row).map(move |x| Cell::new(x, y)))
            .nth(choice as usize)?;
        let mut facing = goal.side_at(at)?;
        let mut path = Vec::with_capacity(2 * layers.len() + 4);
        path.extend([at.step(facing.turned(2)), at]);
        for layer in layers {
            let first_turn = if course == Course::Drift { 0 } else { rng.between(0, 3) };
            facing = (first_turn..first_turn + 4)
                .map(|turn| facing.turned(turn))
                .find(|&side| is_set(layer, at.step(side)))?;
            at = at.step(facing);
            path.push(at);
        }
        path.push(at.step(start.side_at(at)?.turned(2)));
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
