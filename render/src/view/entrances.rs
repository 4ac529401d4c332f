//! Takes the hidden entrances that nobody has found out of a site.

use underdelve::site::EntranceKind;
use underdelve::{Cell, Site, Tile};

/// Leaves plain floor where they were, and gives those cells with their levels.
///
/// An entrance is found once its room is entered. Players must start somewhere, so where every
/// entrance is hidden they know the first.
pub fn forget_the_unfound(site: &mut Site) -> Vec<(u32, Cell)> {
    let all_hidden = site.entrances.iter().all(|way| way.kind == EntranceKind::Hidden);
    let mut floored = Vec::new();
    for (index, way) in std::mem::take(&mut site.entrances).into_iter().enumerate() {
        let room = &site[way.room];
        if way.kind != EntranceKind::Hidden || room.entered || all_hidden && index == 0 {
            site.entrances.push(way);
        } else if let Some(at) = way.at {
            let level = room.level;
            floored.extend(floor_over(site, level, at).into_iter().map(|cell| (level, cell)));
        }
    }
    floored
}

/// A wide entrance is a run of `<`, which the foot of a stair may adjoin.
fn floor_over(site: &mut Site, id: u32, start: Cell) -> Vec<Cell> {
    let links = site.links.iter().filter(|link| link.kind.is_vertical());
    let feet: Vec<Cell> =
        links.filter(|link| site[link.to].level == id).filter_map(|link| link.to_at).collect();
    let Some(level) = site.levels.iter_mut().find(|level| level.id == id) else {
        return Vec::new();
    };
    let (mut floored, mut pending) = (Vec::new(), vec![start]);
    while let Some(cell) = pending.pop() {
        if level.tile(cell) == Tile::Up && !feet.contains(&cell) {
            let (x, floor) = (cell.x as usize, Tile::Floor.as_char().to_string());
            level.tiles[cell.y as usize].replace_range(x..=x, &floor);
            floored.push(cell);
            pending.extend(cell.neighbours());
        }
    }
    floored
}
