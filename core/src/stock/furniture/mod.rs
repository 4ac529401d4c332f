//! Sets furniture where a builder would have put it, in a room of any shape.

mod arrange;
mod space;

use super::spots::Spots;
use crate::base::Cell;
use crate::base::rng::Rng;
use crate::kinds::Symbol;
use crate::model::Site;
use crate::model::site::RoomId;
use space::{Piece, Space};

impl Spots {
    /// Lays `count` pieces over a room's floor as far as they fit, or else as many as suit the room.
    /// Returns their cells. A room with a map always gets one piece, which blocks only if that cuts
    /// off no door, stair or floor.
    pub fn furnish(
        &mut self,
        site: &mut Site,
        room: RoomId,
        kind: Symbol,
        count: Option<u32>,
        rng: &mut Rng,
    ) -> Vec<Cell> {
        let Some(mut space) = Space::of(site, &site[room], self, kind.blocks()) else {
            return Vec::new();
        };
        space.arrange(kind, count, rng);
        let (level, mut pieces) = (site[room].level, space.pieces);
        if pieces.is_empty() {
            pieces.extend(self.by_wall(1, rng).into_iter().map(|cell| Piece {
                cell,
                blocks: false,
                facing: None,
            }));
        }
        for run in pieces.chunk_by(|a, b| (a.blocks, a.facing) == (b.blocks, b.facing)) {
            let (cells, Piece { blocks, facing, .. }) =
                (Vec::from_iter(run.iter().map(|piece| piece.cell)), run[0]);
            // A dais is floor still, for a throne or for whoever stands on it.
            for &cell in cells.iter().filter(|_| kind != Symbol::Dais) {
                self.fill(cell, blocks);
            }
            site.add_feature(kind, level, cells, blocks);
            site.features.last_mut().expect("it was just added").facing = facing;
        }
        let cells = Vec::from_iter(pieces.into_iter().map(|piece| piece.cell));
        if let Some(at) = site[room].at.filter(|at| kind != Symbol::Dais && cells.contains(at)) {
            site[room].at = self.move_number(at).or(Some(at));
        }
        cells
    }
}

impl Symbol {
    /// Whether nobody can walk through it, as furniture.
    fn blocks(self) -> bool {
        use Symbol::*;
        matches!(self, Pillar | Statue | Altar | Tomb | Coffin | Well | Fountain | Pool | Tree)
            || matches!(self, Table | Shelves | Crates | Barrels | Brazier | Cage | Anvil | Rack)
            || matches!(self, Cauldron | Machine)
    }
}
