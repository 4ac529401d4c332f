//! The passages between caves, measured from the tiles alone.

use super::*;
use crate::base::{Cell, Rect};
use crate::model::site::{Level, Walls};

/// Each side-connected patch of passage on a level.
fn patches(level: &Level) -> Vec<BTreeSet<Cell>> {
    let whole = Rect { x: 0, y: 0, width: level.width as i32, height: level.height as i32 };
    let mut left: BTreeSet<Cell> =
        whole.cells().filter(|&it| level.tile(it).is_passage()).collect();
    let mut patches = Vec::new();
    while let Some(first) = left.pop_first() {
        let (mut patch, mut waiting) = (BTreeSet::new(), vec![first]);
        while let Some(cell) = waiting.pop() {
            patch.insert(cell);
            waiting.extend(cell.neighbours().into_iter().filter(|next| left.remove(next)));
        }
        patches.push(patch);
    }
    patches
}

fn cave_passages(site: &Site) -> Vec<BTreeSet<Cell>> {
    site.levels
        .iter()
        .filter(|level| level.walls == Some(Walls::Natural))
        .flat_map(patches)
        .collect()
}

#[test]
fn no_passage_between_caves_has_more_than_25_cells() {
    for site in (0..500).map(mixed_site) {
        let largest = cave_passages(&site).iter().map(BTreeSet::len).max();
        assert!(largest.unwrap_or(0) <= 25, "seed {}: {largest:?} cells", site.seed);
    }
}

#[test]
fn passages_between_caves_are_both_narrow_and_wide() {
    let sites = (0..100).map(|seed| cavern(&CavernOptions::new(seed)).unwrap());
    let all: Vec<_> = sites.flat_map(|site| cave_passages(&site)).collect();
    let has_room_for_two = |patch: &&BTreeSet<Cell>| {
        let square = |at: &Cell| [at.shifted(1, 0), at.shifted(0, 1), at.shifted(1, 1)];
        patch.iter().any(|at| square(at).iter().all(|cell| patch.contains(cell)))
    };
    let percent = 100 * all.iter().filter(has_room_for_two).count() / all.len();
    assert!((50..=90).contains(&percent), "{percent}% are two cells wide somewhere");
}
