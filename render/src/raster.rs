//! A value for every cell of a level.

use underdelve::site::Level;
use underdelve::{Cell, Rect};

/// Cells beyond the edge read as the default value, and ignore what is written to them.
#[derive(Clone)]
pub struct Raster<T> {
    area: Rect,
    values: Vec<T>,
}

impl<T: Copy + Default> Raster<T> {
    pub fn new(area: Rect) -> Self {
        Self { area, values: vec![T::default(); (area.width * area.height) as usize] }
    }

    pub fn over(level: &Level) -> Self {
        Self::new(area(level))
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let Rect { x, y, width, .. } = self.area;
        self.area.contains(cell).then(|| ((cell.y - y) * width + cell.x - x) as usize)
    }

    pub fn get(&self, cell: Cell) -> T {
        self.index(cell).map_or_else(T::default, |index| self.values[index])
    }

    pub fn set(&mut self, cell: Cell, value: T) {
        if let Some(index) = self.index(cell) {
            self.values[index] = value;
        }
    }
}

/// All of a level's cells.
pub fn area(level: &Level) -> Rect {
    Rect { x: 0, y: 0, width: level.width as i32, height: level.height as i32 }
}

/// A rectangle with `by` more cells on every side.
pub fn grown(area: Rect, by: i32) -> Rect {
    Rect {
        x: area.x - by,
        y: area.y - by,
        width: area.width + 2 * by,
        height: area.height + 2 * by,
    }
}

/// A cell and the eight that touch it.
pub fn block(cell: Cell) -> impl Iterator<Item = Cell> {
    Rect { x: cell.x - 1, y: cell.y - 1, width: 3, height: 3 }.cells()
}

/// The smallest rectangle that holds the cells, if there are any.
pub fn bounds(cells: impl IntoIterator<Item = Cell>) -> Option<Rect> {
    let corners = cells.into_iter().map(|cell| (cell, cell)).reduce(|(low, high), (cell, _)| {
        (
            Cell::new(low.x.min(cell.x), low.y.min(cell.y)),
            Cell::new(high.x.max(cell.x), high.y.max(cell.y)),
        )
    });
    corners.map(|(low, high)| [low.x, low.y, high.x - low.x + 1, high.y - low.y + 1].into())
}
