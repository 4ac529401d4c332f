//! The first pass: rolls the rooms, the links between them and what each holds.

use super::MineOptions;
use crate::base::Result;
use crate::base::dice::Dice;
use crate::base::rng::{Key, Rng};
use crate::kinds::{Shape, Strain};
use crate::model::site::{LinkKind, RoomKind, SiteKind, Walls};
use crate::stock::residents::Resident;
use crate::stock::{Entry, Stocker};
use crate::tables::{Ranged, Tables};
use serde::Deserialize;
use std::ops::Range;
use std::sync::OnceLock;

#[derive(Deserialize)]
struct Layouts {
    mine: Ranged<MineLayout>,
    cavern: Ranged<CavernRow>,
}

#[derive(Deserialize)]
struct MineLayout {
    tunnels: u32,
    rooms: Dice,
}

#[derive(Deserialize)]
struct CavernRow {
    layout: CavernLayout,
}

named_enum! {
    pub(super) enum CavernLayout {
        TwoRows = "two_rows",
        TwoFloors = "two_floors",
        ManyFloors = "many_floors",
    }
}

fn layouts() -> &'static Layouts {
    static LAYOUTS: OnceLock<Layouts> = OnceLock::new();
    LAYOUTS.get_or_init(|| {
        toml::from_str(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tables/mine-layout.toml"
        )))
        .expect("the layouts are valid")
    })
}

/// A whole complex as a graph. A room is known by its index, which is one less than its id.
pub(super) struct Plan<'t> {
    pub stocker: Stocker<'t>,
    pub tunnels: usize,
    pub layout: CavernLayout,
    /// The rooms of the caverns proper: below any mine, and not hidden.
    pub caves: Range<usize>,
    pub floors: Vec<Floor>,
    pub rooms: Vec<PlannedRoom<'t>>,
    pub links: Vec<(usize, usize, LinkKind)>,
    /// What each layout roll was for, its dice and its result.
    pub rolls: Vec<(&'static str, &'static str, i64)>,
}

pub(super) struct Floor {
    pub walls: Walls,
    pub rooms: Range<usize>,
    /// Its runs of linked rooms: the tunnels from shortest to longest, the two rows, or one chain.
    pub chains: Vec<Range<usize>>,
}

pub(super) struct PlannedRoom<'t> {
    pub kind: RoomKind,
    pub floor: usize,
    pub entries: Vec<Entry<'t>>,
    /// The room that each falling floor lands in, in the order of `entries`.
    pub landings: Vec<usize>,
}

impl PlannedRoom<'_> {
    pub fn count_of(&self, shape: Shape) -> usize {
        self.entries.iter().filter(|entry| entry.row.shape == Some(shape)).count()
    }

    pub fn has(&self, shape: Shape) -> bool {
        self.count_of(shape) > 0
    }
}

/// Each hidden home that the options ask for, with its people.
pub(super) fn hidden_folk<'t>(
    options: &MineOptions,
    residents: &[Resident<'t>],
    tables: &'t Tables,
) -> Vec<(RoomKind, Resident<'t>)> {
    let homes = [
        (options.skin_wearers, RoomKind::Hamlet, Strain::SkinWearer),
        (options.troglodytes, RoomKind::Village, Strain::Troglodyte),
    ];
    let asked = homes.into_iter().filter(|&(asked, ..)| asked);
    asked
        .filter_map(|(_, home, strain)| Some((home, folk_of(strain, residents, tables)?)))
        .collect()
}

/// The first lesser kind of a strain, or else the first of all made into that strain.
pub(super) fn folk_of<'t>(
    strain: Strain,
    residents: &[Resident<'t>],
    tables: &'t Tables,
) -> Option<Resident<'t>> {
    let found =
        residents.iter().find(|resident| resident.strain == Some(strain)).or(residents.first())?;
    Some(found.clone().of_strain(strain, tables))
}

impl<'t> Plan<'t> {
    pub fn roll(
        key: Key,
        kind: SiteKind,
        options: &MineOptions,
        tables: &'t Tables,
        residents: &'t [Resident<'t>],
        folk: &'t [(RoomKind, Resident<'t>)],
    ) -> Result<Self> {
        let mut plan = Self {
            stocker: Stocker { tables, residents },
            tunnels: 0,
            layout: CavernLayout::TwoRows,
            caves: 0..0,
            floors: Vec::new(),
            rooms: Vec::with_capacity(32),
            links: Vec::with_capacity(48),
            rolls: Vec::with_capacity(8),
        };
        let mine = plan.choose_mine_layout(&mut key.child("layout").rng(), options.tunnels);
        if kind == SiteKind::Mine || options.larger {
            let walls = if options.larger { Walls::Natural } else { Walls::Dug };
            plan.add_tunnels(&mut key.child("tunnels").rng(), mine, walls);
        }
        plan.add_caverns(&mut key.child("caverns").rng());
        plan.add_descents(&mut key.child("descents").rng());
        plan.stock(key, options.rolls_per_room)?;
        for (home, people) in folk {
            plan.add_hidden_home(key.child(home.name()), *home, people)?;
        }
        Ok(plan)
    }

    fn choose_mine_layout(&mut self, rng: &mut Rng, tunnels: Option<u32>) -> &'static MineLayout {
        let table = &layouts().mine;
        let asked =
            table.bands().map(|(_, row)| row).find(|layout| Some(layout.tunnels) == tunnels);
        let layout = asked.unwrap_or_else(|| {
            let (total, layout) = table.roll(rng);
            self.rolls.push(("mine layout", table.dice.as_str(), total));
            layout
        });
        self.tunnels = layout.tunnels as usize;
        layout
    }

    fn add_tunnels(&mut self, rng: &mut Rng, layout: &'static MineLayout, walls: Walls) {
        let mut lengths: Vec<i64> = (0..layout.tunnels).map(|_| layout.rooms.roll(rng)).collect();
        self.rolls.extend(
            lengths.iter().map(|&length| ("rooms in a tunnel", layout.rooms.as_str(), length)),
        );
        lengths.sort();
        self.add_floor(walls);
        let hub = self.add_room(RoomKind::Hub);
        for length in lengths {
            let tunnel = self.add_chain(
                if walls == Walls::Dug { RoomKind::Shaft } else { RoomKind::Cave },
                length as usize,
            );
            self.links.push((hub, tunnel.start, LinkKind::Passage));
        }
        // Three tunnels join the two shortest; four join the two longest as well.
        for pair in self.floors[0].chains.chunks_exact(2).take(self.tunnels - 2) {
            self.links.push((any(&pair[0], rng), any(&pair[1], rng), LinkKind::SidePath));
        }
    }

    fn add_caverns(&mut self, rng: &mut Rng) {
        let table = &layouts().cavern;
        let (first, second) = (rng.die(6) as usize, rng.die(6) as usize);
        let (total, row) = table.roll(rng);
        self.rolls.extend([
            ("caves", "2d6", (first + second) as i64),
            ("cavern layout", table.dice.as_str(), total),
        ]);
        self.layout = row.layout;
        let count = first + second + self.tunnels;
        self.caves = self.rooms.len()..self.rooms.len() + count;
        match row.layout {
            CavernLayout::TwoRows => self.add_two_rows(rng, count),
            CavernLayout::TwoFloors => {
                let [top, bottom] =
                    [self.tunnels + first, second].map(|count| self.add_cave_floor(count));
                for from in two_of(&top, rng) {
                    self.links.push((from, any(&bottom, rng), LinkKind::Stairs));
                }
            }
            CavernLayout::ManyFloors => {
                let mut above = self.add_cave_floor(self.tunnels);
                while above.end < self.caves.end {
                    let below = self.add_cave_floor(self.tunnels.min(self.caves.end - above.end));
                    self.links.push((any(&above, rng), any(&below, rng), LinkKind::Stairs));
                    above = below;
                }
            }
        }
    }

    fn add_two_rows(&mut self, rng: &mut Rng, count: usize) {
        self.add_floor(Walls::Natural);
        let [first, second] =
            [count.div_ceil(2), count / 2].map(|length| self.add_chain(RoomKind::Cave, length));
        // Pairs taken from a zigzag along the two rows never cross:  a0 b0, a1 b0, a1 b1, a2 b1 ...
        let mut pairs: Vec<usize> = (0..count - 1).collect();
        rng.shuffle(&mut pairs);
        pairs.truncate(self.tunnels);
        pairs.sort();
        self.links.extend(pairs.iter().map(|step| {
            (first.start + step.div_ceil(2), second.start + step / 2, LinkKind::SidePath)
        }));
    }

    fn add_descents(&mut self, rng: &mut Rng) {
        if self.caves.start > 0 {
            for (tunnel, cave) in
                self.floors[0].chains[self.tunnels - 2..].iter().zip(two_of(&self.caves, rng))
            {
                self.links.push((tunnel.end - 1, cave, LinkKind::Descent));
            }
        }
    }

    fn stock(&mut self, key: Key, rolls_per_room: u32) -> Result<()> {
        let [mine, cavern] =
            ["mine.contents", "cavern.contents"].map(|id| self.stocker.tables.get(id));
        let [above, below] = ["tunnel rooms", "caves"].map(|part| key.child(part));
        for (index, room) in self.rooms.iter_mut().enumerate() {
            // Caves count from their own first, so that a longer tunnel above changes none of them.
            let key = index
                .checked_sub(self.caves.start)
                .map_or_else(|| above.index(index as u64), |cave| below.index(cave as u64));
            let floor = &self.floors[room.floor];
            let table = if floor.walls == Walls::Dug { mine } else { cavern };
            for roll in 0..rolls_per_room {
                self.stocker.roll(table, 1, &mut key.index(roll).rng(), &mut room.entries)?;
            }
            let lower = floor.rooms.end..self.caves.end;
            for fall in (0..room.count_of(Shape::Fall)).filter(|_| !lower.is_empty()) {
                let landing = any(&lower, &mut key.child("fall").index(fall as u64).rng());
                room.landings.push(landing);
                self.links.push((index, landing, LinkKind::Fall));
            }
        }
        Ok(())
    }

    fn add_hidden_home(
        &mut self,
        key: Key,
        kind: RoomKind,
        people: &'t Resident<'t>,
    ) -> Result<()> {
        let mut rng = key.rng();
        let lowest = self.floors[self.floors.len() - 1].rooms.start..self.caves.end;
        let home = self.add_room(kind);
        self.links.push((any(&lowest, &mut rng), home, LinkKind::Secret));
        let stocker = Stocker { residents: std::slice::from_ref(people), ..self.stocker };
        let table = stocker.tables.get(home_table(kind));
        stocker.roll(table, 1, &mut rng, &mut self.rooms[home].entries)
    }

    fn add_floor(&mut self, walls: Walls) {
        self.floors.push(Floor {
            walls,
            rooms: self.rooms.len()..self.rooms.len(),
            chains: Vec::new(),
        });
    }

    fn add_cave_floor(&mut self, count: usize) -> Range<usize> {
        self.add_floor(Walls::Natural);
        self.add_chain(RoomKind::Cave, count)
    }

    /// Adds a room to the lowest floor.
    fn add_room(&mut self, kind: RoomKind) -> usize {
        let floor = self.floors.len() - 1;
        self.rooms.push(PlannedRoom { kind, floor, entries: Vec::new(), landings: Vec::new() });
        self.floors[floor].rooms.end += 1;
        self.rooms.len() - 1
    }

    fn add_chain(&mut self, kind: RoomKind, length: usize) -> Range<usize> {
        let chain = self.rooms.len()..self.rooms.len() + length;
        for index in chain.clone() {
            self.add_room(kind);
            self.links.extend((index > chain.start).then(|| (index - 1, index, LinkKind::Passage)));
        }
        let floor = self.floors.len() - 1;
        self.floors[floor].chains.push(chain.clone());
        chain
    }
}

pub(super) fn home_table(home: RoomKind) -> &'static str {
    if home == RoomKind::Hamlet { "cavern.hamlet" } else { "cavern.village" }
}

fn any(rooms: &Range<usize>, rng: &mut Rng) -> usize {
    rooms.start + rng.index(rooms.len())
}

/// Two different rooms.
fn two_of(rooms: &Range<usize>, rng: &mut Rng) -> [usize; 2] {
    let first = rng.index(rooms.len());
    let second = (first + 1 + rng.index(rooms.len() - 1)) % rooms.len();
    [rooms.start + first, rooms.start + second]
}
