//! Reads the characters of a text map into tiles, features and room labels.

use super::File;
use super::spec::LevelSpec;
use crate::base::error::quoted;
use crate::base::reading::line_at;
use crate::base::tabular::place;
use crate::base::{Cell, Error, Rect, Result, Tile};
use crate::import::draft::{Draft, title};
use crate::kinds::Symbol;
use crate::model::site::{Level, RoomId, Walls};
use std::collections::{BTreeMap, BTreeSet};
use toml::Spanned;

const MAX_SIDE: usize = 250;
const MAX_LABEL: usize = 12;
/// The rock that is added round what was drawn, to hold the walls.
const MARGIN: i32 = 2;

const MARKS: [(char, Symbol); 5] = [
    ('"', Symbol::Window),
    ('o', Symbol::Pit),
    ('&', Symbol::Lava),
    (':', Symbol::Rubble),
    ('=', Symbol::Rails),
];

pub(super) type Legend = BTreeMap<char, Symbol>;

pub(super) struct Map<'a> {
    file: File<'a>,
    /// The line of the file that holds the top row.
    first_line: usize,
    pub id: u32,
    pub area: Rect,
    /// Only those that are not rock.
    pub tiles: BTreeMap<Cell, Tile>,
    pub marks: BTreeMap<Cell, Symbol>,
    pub labels: BTreeMap<Cell, RoomId>,
    /// The room that each room cell belongs to, once they are marked out.
    pub owners: BTreeMap<Cell, RoomId>,
}

fn tile_of(letter: char) -> Option<Tile> {
    u8::try_from(letter)
        .ok()
        .and_then(Tile::from_byte)
        .or(matches!(letter, ' ' | '\u{a0}').then_some(Tile::Rock))
}

pub(super) fn legend(file: File<'_>, own: &BTreeMap<String, Spanned<Symbol>>) -> Result<Legend> {
    let mut legend = Legend::from_iter(MARKS);
    for (mark, symbol) in own.iter() {
        let is_free = |letter: &char| tile_of(*letter).is_none() && !letter.is_ascii_digit();
        let letter = file.with(symbol, |_| {
            mark.parse().ok().filter(is_free).ok_or_else(|| {
                let allowed = "one character that is not a digit or any of # . , + S ~ < >";
                Error::table(format!("legend: {} must be {allowed}", quoted(mark)))
            })
        })?;
        legend.insert(letter, *symbol.get_ref());
    }
    Ok(legend)
}

impl<'a> Map<'a> {
    pub fn read(
        file: File<'a>,
        spec: &LevelSpec,
        id: u32,
        legend: &Legend,
        draft: &Draft,
    ) -> Result<Self> {
        let (text, start) = (spec.map.get_ref(), spec.map.span().start);
        let width = text.lines().map(|row| row.trim_end().chars().count()).max().unwrap_or(0);
        let height = text.trim_end().lines().count();
        file.with(&spec.map, |_| match width.max(height) {
            1..=MAX_SIDE => Ok(()),
            _ => Err(Error::table(format!(
                "the map is {width} by {height} cells; a side is from 1 to {MAX_SIDE}"
            ))),
        })?;
        // TOML drops a line break that follows the opening quotation marks.
        let starts_below = file.text.as_bytes().get(start + 3) == Some(&b'\n');
        let mut map = Self {
            file,
            first_line: line_at(file.text, start) + usize::from(starts_below),
            id,
            area: Rect {
                x: 0,
                y: 0,
                width: width as i32 + 2 * MARGIN,
                height: height as i32 + 2 * MARGIN,
            },
            tiles: BTreeMap::new(),
            marks: BTreeMap::new(),
            labels: BTreeMap::new(),
            owners: BTreeMap::new(),
        };
        for (row, y) in text.trim_end().lines().zip(MARGIN..) {
            map.read_row(&Vec::from_iter(row.trim_end().chars()), y, legend, draft)?;
        }
        map.check_corners()?;
        Ok(map)
    }

    fn read_row(&mut self, row: &[char], y: i32, legend: &Legend, draft: &Draft) -> Result<()> {
        let mut column = 0;
        while let Some(&letter) = row.get(column) {
            let cell = Cell::new(column as i32 + MARGIN, y);
            let (tile, length) = match (tile_of(letter), legend.get(&letter)) {
                (Some(tile), _) => (tile, 1),
                (_, Some(&symbol)) => {
                    self.marks.insert(cell, symbol);
                    (if symbol == Symbol::Window { Tile::Rock } else { Tile::Floor }, 1)
                }
                _ => {
                    let (room, length) =
                        label(&row[column..], draft).map_err(|fault| self.fault(cell, fault))?;
                    self.labels.insert(cell, room);
                    (Tile::Floor, length)
                }
            };
            let cells = (0..length as i32).map(|dx| (cell.shifted(dx, 0), tile));
            self.tiles.extend(cells.filter(|_| tile != Tile::Rock));
            column += length;
        }
        Ok(())
    }

    fn check_corners(&self) -> Result<()> {
        let is_open = |cell: Cell, dx, dy| self.tiles.contains_key(&cell.shifted(dx, dy));
        let leaks = |&&cell: &&Cell| {
            [-1, 1]
                .into_iter()
                .any(|dx| is_open(cell, dx, 1) && !is_open(cell, dx, 0) && !is_open(cell, 0, 1))
        };
        self.tiles.keys().find(leaks).map_or(Ok(()), |&cell| {
            let fault = "this cell meets one in the next line only at a corner; open a cell \
                         beside both, or move them apart";
            Err(self.fault(cell, fault))
        })
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles.get(&cell).copied().unwrap_or(Tile::Rock)
    }

    /// A cell as an editor counts it.
    pub fn place_of(&self, cell: Cell) -> String {
        format!(
            "line {}, column {}",
            self.first_line + (cell.y - MARGIN) as usize,
            cell.x - MARGIN + 1
        )
    }

    pub fn fault(&self, cell: Cell, fault: impl Into<String>) -> Error {
        let line = place(self.file.source, self.first_line + (cell.y - MARGIN) as usize);
        Error::table(fault).at(format!("{line}, column {}", cell.x - MARGIN + 1))
    }

    /// The side-connected patches of the tiles that are `wanted`.
    pub fn patches_of(&self, wanted: impl Fn(Tile) -> bool) -> Vec<Vec<Cell>> {
        patches(self.tiles.iter().filter(|&(_, &tile)| wanted(tile)).map(|(&cell, _)| cell))
    }

    pub fn level(&self, spec: &LevelSpec) -> Result<Level> {
        let tiles: Vec<u8> = self.area.cells().map(|cell| self.tile(cell) as u8).collect();
        let level = Level::mapped(
            self.id,
            spec.walls.unwrap_or(Walls::Worked),
            self.area.width as u32,
            &tiles,
        );
        if self.owners.is_empty() {
            return Err(Error::table("the map has no room; write a room's label on its floor"));
        }
        Ok(Level { name: title("name", &spec.name)?, ..level })
    }
}

/// The room whose label starts these characters, and the label's length.
fn label(letters: &[char], draft: &Draft) -> std::result::Result<(RoomId, usize), String> {
    let digits = letters.iter().take_while(|letter| letter.is_ascii_digit()).count();
    let longest = (digits.max(1)..=letters.len().min(MAX_LABEL)).rev().find_map(|length| {
        let typed = String::from_iter(&letters[..length]);
        draft.find(&typed).map(|room| (room, length))
    });
    longest.ok_or_else(|| match (digits, letters[0]) {
        (0, '\t') => "a tab has no fixed width; use spaces or # for rock".into(),
        (0, letter) => format!(
            "{letter:?} is not a tile, a mark in the legend or a room's label; the tiles are # . , + S ~ < >"
        ),
        _ => format!("room {} is not in the key", quoted(&String::from_iter(&letters[..digits]))),
    })
}

/// Groups cells by the sides that they share. Each patch is in the order of a walk from its first.
pub(super) fn patches(cells: impl IntoIterator<Item = Cell>) -> Vec<Vec<Cell>> {
    let (cells, mut taken) = (BTreeSet::from_iter(cells), BTreeSet::new());
    let mut take = |cell: &Cell| cells.contains(cell) && taken.insert(*cell);
    let mut patches = Vec::new();
    for start in cells.iter() {
        if !take(start) {
            continue;
        }
        let (mut patch, mut next) = (vec![*start], 0);
        while let Some(cell) = patch.get(next) {
            next += 1;
            patch.extend(cell.neighbours().into_iter().filter(&mut take));
        }
        patches.push(patch);
    }
    patches
}
