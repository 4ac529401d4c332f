//! What makes a level look built: its shapes, its order and its furniture.

use super::made;
use crate::base::{Cell, Side, Tile};
use crate::kinds::RoomShape;
use crate::model::Site;
use crate::model::site::{Grid, LinkKind, Room};
use std::collections::BTreeSet;

fn levels(count: u32) -> impl Iterator<Item = Site> {
    (0..count).map(|seed| made(seed, |options| options.levels = 1))
}

fn floor(site: &Site, room: &Room) -> BTreeSet<Cell> {
    site.level(room.level).unwrap().room_cells(room).into_iter().collect()
}

#[test]
fn a_third_of_the_rooms_are_not_rectangles_and_each_has_the_cells_of_its_shape() {
    let mut shapes = Vec::new();
    for site in levels(60) {
        for room in &site.rooms {
            let plan = room.footprint().unwrap();
            let covered = plan.bounds.cells().filter(|&cell| plan.covers(cell));
            assert_eq!(floor(&site, room), covered.collect(), "seed {}", site.seed);
            shapes.push(plan.shape);
        }
    }
    let others = shapes.iter().filter(|&&shape| shape != RoomShape::Rectangle).count();
    assert!(others * 3 >= shapes.len(), "{others} of {}", shapes.len());
    assert_eq!(BTreeSet::from_iter(shapes).len(), 7);
}

#[test]
fn the_plain_theme_keeps_the_rolled_rectangles() {
    for seed in 0..20 {
        let site =
            made(seed, |options| (options.levels, options.theme) = (1, Some("plain".into())));
        assert!(site.rooms.iter().all(|room| room.shape == Some(RoomShape::Rectangle)));
    }
}

#[test]
fn the_goal_has_the_grandest_room_on_an_axis_from_the_stairs_and_doors_are_on_centre_lines() {
    let (mut on_axis, mut centred, mut ends) = (0, 0, 0);
    for site in levels(60) {
        let grandest = site.rooms.iter().max_by_key(|room| floor(&site, room).len()).unwrap();
        assert_eq!(site.goal.as_ref().unwrap().room, grandest.id, "seed {}", site.seed);
        let (stairs, middle) = (site.entrances[0].at.unwrap(), grandest.bounds.unwrap().centre());
        on_axis += u32::from(stairs.x == middle.x || stairs.y == middle.y);
        for link in site.links.iter().filter(|link| link.kind == LinkKind::Passage) {
            for (room, at) in [(link.from, link.from_at), (link.to, link.to_at)] {
                let plan = site[room].footprint().unwrap();
                let [file, rank] = plan.place_of(at.unwrap());
                centred += u32::from(file == plan.size()[0] / 2 || rank == plan.crossing());
                ends += 1;
            }
        }
    }
    assert!(on_axis >= 57, "{on_axis} of 60");
    assert!(centred * 10 >= ends * 9, "{centred} of {ends}");
}

#[test]
fn furniture_blocks_its_own_cells_and_cuts_off_no_other() {
    let mut blocked = 0;
    for site in levels(60) {
        let (level, is_free) = (&site.levels[0], |at: &Cell| site.walkable(1, at.x, at.y));
        let grid = site.grid(1).unwrap();
        for room in &site.rooms {
            let (mut free, taken): (BTreeSet<Cell>, BTreeSet<Cell>) =
                floor(&site, room).into_iter().partition(is_free);
            for cell in &taken {
                assert_eq!(grid.flags[grid.index(*cell).unwrap()] & Grid::WALKABLE, 0);
                let beside = Side::ALL.map(|side| level.tile(cell.step(side)));
                assert!(
                    level.tile(*cell) == Tile::Floor && !beside.into_iter().any(Tile::is_passage)
                );
            }
            let creatures = room.contents.iter().filter(|content| content.monsters().is_some());
            assert!(creatures.flat_map(|group| &group.cells).all(is_free), "seed {}", site.seed);
            let mut waiting = vec![room.at.unwrap()];
            while let Some(cell) = waiting.pop() {
                waiting.extend(free.remove(&cell).then(|| cell.neighbours()).into_iter().flatten());
            }
            assert!(free.is_empty(), "seed {}, room {}", site.seed, room.id);
            blocked += taken.len();
        }
    }
    assert!(blocked > 600, "{blocked}");
}
