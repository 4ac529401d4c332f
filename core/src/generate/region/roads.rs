//! Lays roads between the first villages of a generated map.

use crate::base::Hex;
use crate::model::Region;
use crate::model::region::board::Board;
use crate::model::region::{Line, MAX_LINE_HEXES};
use crate::stock::land::ways::Ways;

/// Each village has a road to this many of the nearest, if they are within reach.
const NEIGHBOURS: usize = 2;
const REACH: u32 = 9;
const MAX_DETOUR: u32 = 3;

pub(super) fn lay(land: &mut Region, board: &Board) {
    let mut ways = Ways::of(land);
    let mut laid: usize = land.lines.iter().map(|line| line.hexes.len()).sum();
    for place in 0..land.villages.len() {
        let home = land.villages[place].hex;
        let mut near: Vec<Hex> = home
            .within(REACH)
            .filter(|&hex| hex != home && board.village_at(hex).is_some())
            .collect();
        near.sort_by_key(|&hex| home.distance(hex));
        for &other in near.iter().take(NEIGHBOURS) {
            let legs = ways.quickest(land, [home, other], MAX_DETOUR).unwrap_or_default();
            let hexes: Vec<Hex> = [home].into_iter().chain(legs.iter().map(|leg| leg.0)).collect();
            // A road follows the earlier ones where it can, and only its new stretches are laid.
            let stretches = hexes.chunk_by(|&from, &to| !ways.is_paved(from, to));
            let stretches: Vec<_> = stretches.filter(|stretch| stretch.len() > 1).collect();
            for stretch in stretches {
                laid += stretch.len();
                if laid > MAX_LINE_HEXES {
                    return;
                }
                let road =
                    Line { kind: "road".into(), hexes: stretch.to_vec(), label: String::new() };
                ways.add(&road);
                land.lines.push(road);
            }
        }
    }
}
