//! Reads a bare grid: lines of characters, or a program's rows of numbers.

use super::chambers;
use super::plan::{MAX_SIDE, Plan, Raster, patches};
use crate::base::error::quoted;
use crate::base::tabular::{Layout, Row, Sheet};
use crate::base::{Cell, Error, Result, Tile, english};
use crate::import::draft::Draft;
use crate::import::key::cells::plain_number;
use crate::model::site::{EntranceKind, RoomKind, Walls};
use serde_json::Value;
use std::collections::{BTreeMap, VecDeque};

/// What generators draw walls with.
const WALLS: &str = "#█▓▒■";
/// Walls too, in a map that has lines round its rooms.
const LINES: &str = "|-─│┌┐└┘├┤┬┴┼═║╔╗╚╝";
/// The most lines of words, such as a title or a seed, above or below a grid.
const MOST_CAPTIONS: usize = 4;

/// The value of each cell, row by row.
pub(super) struct Cells {
    rows: Vec<Vec<String>>,
    /// The lines of words around it.
    captions: Vec<String>,
}

/// Whether a line has a word in it, as a row of `XXX` or `S.S` has not.
fn has_word(line: &str) -> bool {
    let mut runs = line.split(|letter: char| !letter.is_alphabetic());
    line.starts_with("```")
        || runs.any(|run| {
            run.len() > 2
                && run.contains(|letter: char| letter.is_lowercase() && !run.starts_with(letter))
        })
}

impl Cells {
    /// None if the text is not a grid. `is_sure` says that the caller has called it one.
    pub fn of_text(text: &str, is_sure: bool) -> Option<Self> {
        let mut lines = Vec::from_iter(text.lines().map(|line| line.trim_end_matches('\t')));
        let is_row = |line: &&str| !line.trim().is_empty() && !has_word(line);
        let (first, last) = (lines.iter().position(is_row)?, lines.iter().rposition(is_row)?);
        let outer = lines[..first]
            .iter()
            .chain(&lines[last + 1..])
            .filter(|line| has_word(line) && !line.starts_with("```"));
        let captions = Vec::from_iter(outer.map(|line| line.trim().to_string()));
        // Rows of spaces above the floor are rock, and keep every cell in its place.
        let top = if lines[..first].iter().any(|line| has_word(line)) { first } else { 0 };
        lines = lines[top..=last].to_vec();
        // Spaces that end every line are no part of the map.
        let spaces = lines.iter().filter(|line| !line.is_empty());
        let spaces = spaces.map(|line| line.len() - line.trim_end_matches(' ').len()).min()?;
        lines.iter_mut().for_each(|line| *line = &line[..line.len().saturating_sub(spaces)]);
        let is_numbers = lines.iter().all(|line| {
            line.chars().all(|letter| letter.is_ascii_digit() || " ,;\t".contains(letter))
        });
        let marks = lines
            .iter()
            .flat_map(|line| line.chars())
            .filter(|&letter| ".·X".contains(letter) || WALLS.contains(letter))
            .count();
        let is_grid = (is_numbers && captions.is_empty() || marks >= 2 * lines.len())
            && captions.len() <= MOST_CAPTIONS
            && (lines.len() > 2 || captions.is_empty() && marks > 3);
        if !is_sure && (!is_grid || lines.iter().any(|line| has_word(line))) {
            return None;
        }
        let dividers = if is_numbers { " ,;\t" } else { "\t" };
        let is_divided =
            lines.iter().all(|line| line.trim().contains(|letter| dividers.contains(letter)));
        let is_spaced =
            lines.iter().all(|line| line.chars().skip(1).step_by(2).all(|letter| letter == ' '));
        // One more than the limit is enough to refuse it by.
        let most = MAX_SIDE as usize + 1;
        let row = |line: &&str| match is_divided {
            true if line.contains([',', ';', '\t']) => line
                .split_terminator([',', ';', '\t'])
                .take(most)
                .map(|cell| cell.trim().into())
                .collect(),
            true => line.split_whitespace().take(most).map(String::from).collect(),
            false => line
                .chars()
                .step_by(1 + usize::from(is_spaced))
                .take(most)
                .map(String::from)
                .collect(),
        };
        Some(Self { rows: lines.iter().take(most).map(row).collect(), captions })
    }

    /// None unless a spreadsheet has only a number or a character in each cell, below any title.
    pub fn of_sheet(sheet: &Sheet) -> Option<Self> {
        let is_value = |cell: &String| {
            cell.chars().count() < 2
                || plain_number(cell).trim_start_matches('-').parse::<u32>().is_ok()
        };
        let is_row = |row: &Row| row.cells.iter().all(is_value);
        let (captions, rows) = sheet.rows.split_at(sheet.rows.iter().position(is_row)?);
        let is_grid = matches!(sheet.layout, Layout::Delimited(_) | Layout::Workbook)
            && captions.len() <= MOST_CAPTIONS
            && captions.iter().all(|caption| caption.cells.len() == 1)
            && rows.len() > 2
            && rows.iter().any(|row| row.cells.len() > 2)
            && rows.iter().all(is_row);
        if !is_grid {
            return None;
        }
        // Where a blank cell is a value, so is a blank row.
        let has_blanks = rows.iter().any(|row| row.cells.iter().any(String::is_empty));
        let (mut cells, top) = (Vec::new(), if captions.is_empty() { 1 } else { rows[0].line });
        for row in rows {
            if has_blanks {
                cells.resize((row.line - top).max(cells.len()), Vec::new());
            }
            cells.push(row.cells.iter().map(|cell| plain_number(cell)).collect());
        }
        let captions = captions.iter().map(|caption| caption.cell(0).into()).collect();
        Some(Self { rows: cells, captions })
    }

    pub fn of_json(rows: &[Value]) -> Result<Self> {
        let cell = |(x, cell): (usize, &Value)| match cell {
            Value::String(text) => Ok(text.clone()),
            Value::Null => Ok(String::new()),
            Value::Number(_) | Value::Bool(_) => Ok(cell.to_string().trim_end_matches(".0").into()),
            _ => {
                Err(Error::table(format!("cell {x} must be a number, a character, true or false")))
            }
        };
        let row = |(y, row): (usize, &Value)| {
            let cells = match row {
                Value::String(line) => {
                    Ok(line.chars().take(MAX_SIDE as usize + 1).map(String::from).collect())
                }
                Value::Array(cells) => cells.iter().enumerate().map(cell).collect(),
                _ => Err(Error::table(
                    "it must be a line of text or an array of cells; a flat array does not say how wide the map is",
                )),
            };
            cells.map_err(|error| error.at(format!("row {y}")))
        };
        Ok(Self {
            rows: rows.iter().enumerate().map(row).collect::<Result<_>>()?,
            captions: Vec::new(),
        })
    }

    fn is_on_border(&self, x: usize, y: usize) -> bool {
        x == 0 || y == 0 || y + 1 == self.rows.len() || x + 1 == self.rows[y].len()
    }

    /// The tile of each value. What is not plain from the value itself is noted.
    fn legend(&self, floor: Option<&str>, draft: &mut Draft) -> Result<BTreeMap<&str, Tile>> {
        let mut on_border = BTreeMap::<&str, usize>::new();
        for (y, row) in self.rows.iter().enumerate() {
            for (x, value) in row.iter().enumerate() {
                *on_border.entry(value).or_default() += usize::from(self.is_on_border(x, y));
            }
        }
        let has =
            |marks: &str| on_border.keys().any(|value| !value.is_empty() && marks.contains(value));
        let is_rogue = has("|") && has("-") && has(".") && on_border.get(" ") > on_border.get("#");
        let outer = on_border.iter().max_by_key(|&(_, count)| count).map(|(&value, _)| value);
        let (mut legend, mut guessed) = (BTreeMap::new(), BTreeMap::<bool, Vec<String>>::new());
        for &value in on_border.keys() {
            let own = Some(value)
                .filter(|value| value.len() == 1)
                .and_then(|value| Tile::from_byte(value.as_bytes()[0]));
            let is_listed = |floor: &str| {
                floor.split([',', ' ']).any(|one| one == value && !one.is_empty())
                    || value.parse::<u32>().is_err()
                        && value.chars().count() == 1
                        && floor.contains(value)
            };
            let (tile, is_guess) = match (floor.map(is_listed), own, value.to_lowercase().as_str())
            {
                (Some(true), own, _) => {
                    (own.filter(|&tile| tile != Tile::Rock).unwrap_or(Tile::Floor), false)
                }
                (Some(false), own, _) => {
                    (own.filter(|&tile| tile != Tile::Floor).unwrap_or(Tile::Rock), false)
                }
                (_, _, "#") if is_rogue => (Tile::Passage, true),
                (_, Some(tile), _) => (tile, false),
                (.., "" | " " | "\u{a0}") if has(".·,") => (Tile::Rock, false),
                (.., "" | " " | "\u{a0}") if has(WALLS) || has("X") => (Tile::Floor, true),
                (.., "wall" | "rock") => (Tile::Rock, false),
                (.., "floor" | "room" | "·") => (Tile::Floor, false),
                (.., "corridor" | "passage") => (Tile::Passage, false),
                (.., "door") => (Tile::Door, false),
                (.., "water") => (Tile::Water, false),
                _ if WALLS.contains(value) || LINES.contains(value) => (Tile::Rock, false),
                _ if Some(value) == outer && !has(WALLS) => (Tile::Rock, true),
                _ => (Tile::Floor, true),
            };
            legend.insert(value, tile);
            guessed.entry(tile == Tile::Rock).or_default().extend(is_guess.then(|| quoted(value)));
        }
        if legend.values().all(|&tile| tile == Tile::Rock) {
            return Err(Error::table(
                "the grid has no floor; give the values that are floor as \"floor\"",
            ));
        }
        let said = guessed.iter().rev().filter(|(_, values)| !values.is_empty()).map(
            |(&is_rock, values)| {
                format!(
                    "{} as {}",
                    english::list(values.iter().take(20)),
                    if is_rock { "rock, since it lines the border," } else { "floor" }
                )
            },
        );
        match english::list(said).as_str() {
            "" => {}
            said => draft.assume(None, format!("the grid was read with {said}; the option \"floor\" says which values are floor")),
        }
        Ok(legend)
    }
}

pub(super) fn read(cells: &Cells, floor: Option<&str>, draft: &mut Draft) -> Result<()> {
    let (width, height) = (cells.rows.iter().map(Vec::len).max().unwrap_or(0), cells.rows.len());
    if width.max(height) > MAX_SIDE as usize {
        return Err(Error::table(format!("the grid is over the limit of {MAX_SIDE} cells a side")));
    }
    let mut plan = Plan::new(width as i64, height as i64)?;
    let legend = cells.legend(floor, draft)?;
    for (row, y) in cells.rows.iter().zip(0..) {
        row.iter()
            .zip(0..)
            .for_each(|(value, x)| plan.tiles.set(Cell::new(x, y), legend[value.as_str()]));
    }
    let is_ragged = |row: &Vec<String>| {
        row.len() < width && row.last().is_some_and(|last| legend[last.as_str()] != Tile::Rock)
    };
    if let Some(y) = cells.rows.iter().position(is_ragged) {
        draft.assume(
            None,
            format!("rows that stop short, as row {y} does, were filled out with rock"),
        );
    }
    for caption in &cells.captions {
        draft.assume(
            None,
            format!("the line {} is not part of the grid, so it was left out", quoted(caption)),
        );
    }
    if plan.cells_of(Tile::is_room).is_empty() {
        plan.cells_of(|tile| tile == Tile::Passage)
            .into_iter()
            .for_each(|cell| plan.tiles.set(cell, Tile::Floor));
    }
    if chambers::mark(&mut plan) {
        draft.assume(None, "a very large space has no narrows, so it was cut into squares");
    }
    let (start, is_chosen) = way_in(&mut plan)?;
    let (steps, mut rooms) = (steps_from(&plan, start), plan.settle());
    rooms.sort_by_cached_key(|(_, cells)| {
        cells.iter().map(|&cell| (steps.get(cell), cell.y, cell.x)).min()
    });
    for ((_, cells), number) in rooms.iter().zip(1_u32..) {
        plan.add_room(draft, &number.to_string(), cells)?;
    }
    // Built rooms fill their bounds.
    let fills = |(room, (_, cells)): (&crate::model::site::Room, &(u32, Vec<Cell>))| {
        room.bounds
            .is_some_and(|bounds| 10 * cells.len() as i32 >= 9 * bounds.width * bounds.height)
    };
    let built = draft
        .site
        .rooms
        .iter()
        .zip(&rooms)
        .filter(|&pair| fills(pair))
        .map(|(_, (_, cells))| cells.len());
    let is_built = 3 * built.sum::<usize>()
        >= rooms.iter().map(|(_, cells)| cells.len()).sum::<usize>()
        || !plan.cells_of(super::plan::is_door).is_empty();
    plan.finish(draft, if is_built { Walls::Worked } else { Walls::Natural })?;
    if !is_built {
        draft.site.rooms.iter_mut().for_each(|room| room.kind = RoomKind::Cave);
        draft
            .site
            .entrances
            .iter_mut()
            .filter(|_| is_chosen)
            .for_each(|way| way.kind = EntranceKind::Mouth);
    }
    if is_chosen {
        let clause = format!(
            "the grid has no < for an entrance, so one was put at [{}, {}]",
            start.x, start.y
        );
        draft.assume(plan.owners.get(start), clause);
    }
    Ok(())
}

/// The first `<`. Failing one, it is put where the largest stretch of floor has a room nearest the
/// border, and the answer says so.
fn way_in(plan: &mut Plan) -> Result<(Cell, bool)> {
    if let Some(&cell) = plan.cells_of(|tile| tile == Tile::Up).first() {
        return Ok((cell, false));
    }
    let area = plan.area();
    let largest = patches(area, |cell| plan.is_open(cell).then_some(()))
        .into_iter()
        .rev()
        .max_by_key(Vec::len);
    let rank = |&cell: &Cell| {
        let is_by_way = cell
            .neighbours()
            .into_iter()
            .any(|by| plan.is_open(by) && plan.zones.get(by) != plan.zones.get(cell));
        let depth = cell.x.min(cell.y).min(area.width - 1 - cell.x).min(area.height - 1 - cell.y);
        let walls = cell.neighbours().into_iter().filter(|&by| !plan.is_open(by)).count();
        (
            plan.tiles.get(cell) != Tile::Floor,
            plan.zones.get(cell).is_none(),
            is_by_way,
            depth,
            walls == 2,
            cell.y,
            cell.x,
        )
    };
    let cell = largest
        .into_iter()
        .flatten()
        .min_by_key(rank)
        .ok_or_else(|| Error::table("the grid has no floor"))?;
    plan.tiles.set(cell, Tile::Up);
    Ok((cell, true))
}

/// The steps to each cell, by which the rooms are numbered.
fn steps_from(plan: &Plan, start: Cell) -> Raster<u32> {
    let (mut steps, mut waiting) =
        (Raster::new(plan.area(), u32::MAX), VecDeque::from([(start, 0)]));
    while let Some((cell, count)) = waiting.pop_front() {
        if plan.is_open(cell) && steps.get(cell) == u32::MAX {
            steps.set(cell, count);
            waiting.extend(cell.neighbours().map(|beside| (beside, count + 1)));
        }
    }
    steps
}
