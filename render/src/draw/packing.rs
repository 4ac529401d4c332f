//! Arranges panels so that they print as large as they can.

use super::geometry::{Point, point};

pub const GUTTER: f64 = 1.5;
/// A rough height for what a page adds to its panels.
const TITLE_AND_LEGEND: f64 = 12.0;

/// The indices of panels that stand one above another.
type Stack = Vec<usize>;
type Row = Vec<Stack>;

/// The top left corner of each panel, and the size of the whole. Panels keep their order, except
/// that with `last_floats` the last goes into any gap that will take it.
pub fn pack(sizes: &[Point], last_floats: bool, least_width: f64) -> (Vec<Point>, Point) {
    let packer = Packer(sizes);
    let paper_needed = |rows: &Vec<Row>| {
        let Point { x, y } = packer.extent(rows) + point(0.0, TITLE_AND_LEGEND);
        x.min(y).max(x.max(y) / 1.35) + 0.5 * (x * y).sqrt()
    };
    let side = sizes.iter().map(|size| size.x * size.y).sum::<f64>().sqrt();
    let mut tries = Vec::new();
    for width in (6..30).map(|tenths| side * f64::from(tenths) / 10.0) {
        tries.push(packer.fill(sizes.len(), width));
        if let Some(last) = sizes.len().checked_sub(1).filter(|_| last_floats) {
            let rows = packer.fill(last, width);
            for (row, stacks) in rows.iter().enumerate() {
                for stack in 0..stacks.len() {
                    let mut rows = rows.clone();
                    rows[row][stack].push(last);
                    tries.push(rows);
                }
            }
        }
    }
    let best = tries.into_iter().min_by(|a, b| paper_needed(a).total_cmp(&paper_needed(b)));
    packer.corners(&best.unwrap_or_default(), least_width)
}

struct Packer<'a>(&'a [Point]);

fn piled(sizes: impl Iterator<Item = Point>) -> Point {
    sizes.fold(point(0.0, -GUTTER), |all, size| point(all.x.max(size.x), all.y + size.y + GUTTER))
}

impl Packer<'_> {
    fn stack(&self, stack: &[usize]) -> Point {
        piled(stack.iter().map(|&index| self.0[index]))
    }

    fn row(&self, row: &Row) -> Point {
        let add = |all: Point, size: Point| point(all.x + size.x + GUTTER, all.y.max(size.y));
        row.iter().map(|stack| self.stack(stack)).fold(point(-GUTTER, 0.0), add)
    }

    fn extent(&self, rows: &[Row]) -> Point {
        piled(rows.iter().map(|row| self.row(row)))
    }

    /// Fills rows with the first `count` panels. Short ones are stacked beside a tall one.
    fn fill(&self, count: usize, width: f64) -> Vec<Row> {
        let mut rows: Vec<Row> = Vec::new();
        for index in 0..count {
            let fitted = rows.last().and_then(|row| {
                let (mut under, mut beside) = (row.clone(), row.clone());
                under.last_mut()?.push(index);
                beside.push(vec![index]);
                let is_low = self.row(&under).y <= self.row(row).y * 1.2;
                is_low
                    .then_some(under)
                    .into_iter()
                    .chain([beside])
                    .find(|row| self.row(row).x <= width)
            });
            if fitted.is_some() {
                rows.pop();
            }
            rows.push(fitted.unwrap_or_else(|| vec![vec![index]]));
        }
        rows
    }

    fn corners(&self, rows: &[Row], least_width: f64) -> (Vec<Point>, Point) {
        let width = self.extent(rows).x.max(least_width);
        let (mut corners, mut y) = (vec![Point::default(); self.0.len()], 0.0);
        for row in rows {
            let spare = (width - self.row(row).x) / row.len() as f64;
            let mut x = spare / 2.0;
            for stack in row {
                let size = self.stack(stack);
                let (mut top, slack) = (y, (self.row(row).y - size.y) / stack.len() as f64);
                for &index in stack {
                    corners[index] = point(x + (size.x - self.0[index].x) / 2.0, top);
                    top += self.0[index].y + GUTTER + slack;
                }
                x += size.x + GUTTER + spare;
            }
            y += self.row(row).y + GUTTER;
        }
        (corners, point(width, y))
    }
}
