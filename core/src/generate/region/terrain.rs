//! Generates the land: heights and rainfall from noise, terrain by rank, and rivers by drainage.

use crate::base::Hex;
use crate::base::rng::Key;
use crate::model::region::{Line, Terrain};
use crate::stock::land::rules::rules;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A column's width and a row's height, in the units that noise is sampled in.
const COLUMN: i64 = 26;
const ROW: i64 = 30;
/// The rain from this many hexes makes a river, and on a big map more is needed.
const RIVER_FLOW: std::ops::RangeInclusive<u32> = 9..=40;

struct Sheet {
    width: i32,
    height: i32,
}

pub(super) fn generate(key: Key, width: u32, height: u32) -> (Vec<String>, Vec<Line>) {
    let sheet = Sheet { width: width as i32, height: height as i32 };
    let heights = sheet.heights(key.child("height"));
    let terrain = classify(&sheet, &heights, key);
    let rows = terrain.chunks(width as usize);
    let rows = rows.map(|row| row.iter().map(|terrain| terrain.letter()).collect()).collect();
    // Rough ground makes rivers wind, where a smooth slope would draw them with a ruler.
    let mut rng = key.child("roughness").rng();
    let rough: Vec<i64> = heights.iter().map(|height| height + i64::from(rng.below(220))).collect();
    (rows, sheet.rivers(&rough, &terrain))
}

fn classify(sheet: &Sheet, heights: &[i64], key: Key) -> Vec<Terrain> {
    let shares = &rules().terrain;
    let mut terrain = vec![Terrain::Plain; heights.len()];
    let mut ranked: Vec<usize> = (0..heights.len()).collect();
    ranked.sort_by_key(|&index| heights[index]);
    let (water, land) = ranked.split_at_mut(heights.len() * shares.water / 100);
    water.iter().for_each(|&index| terrain[index] = Terrain::Water);
    let land_count = land.len();
    let share = |percent: usize| land_count * percent / 100;

    let rain = sheet.noise(key.child("rain"), &[(7, 4), (3, 3), (1, 1)]);
    let lowland = &mut land[..land_count / 4];
    lowland.sort_by_key(|&index| Reverse(rain[index]));
    lowland.iter().take(share(shares.swamp)).for_each(|&index| terrain[index] = Terrain::Swamp);

    // High ground follows the creases of a second noise, which makes ranges and not lumps.
    let folds = sheet.noise(key.child("folds"), &[(9, 4), (4, 1)]);
    land.sort_by_key(|&index| Reverse(heights[index] - 2 * folds[index].abs()));
    for (rank, &index) in land.iter().take(share(shares.mountains + shares.hills)).enumerate() {
        let is_peak = rank < share(shares.mountains);
        terrain[index] = if is_peak { Terrain::Mountains } else { Terrain::Hills };
    }

    land.sort_by_key(|&index| Reverse(rain[index]));
    for &index in land.iter().take(share(shares.forest)) {
        terrain[index] = match terrain[index] {
            Terrain::Plain => Terrain::Forest,
            Terrain::Hills => Terrain::WoodedHills,
            other => other,
        };
    }
    terrain
}

impl Sheet {
    fn area(&self) -> usize {
        (self.width * self.height) as usize
    }

    fn hex(&self, index: usize) -> Hex {
        Hex::new(index as i32 % self.width + 1, index as i32 / self.width + 1)
    }

    fn index(&self, hex: Hex) -> Option<usize> {
        ((1..=self.width).contains(&hex.column) && (1..=self.height).contains(&hex.row))
            .then(|| ((hex.row - 1) * self.width + hex.column - 1) as usize)
    }

    fn centre(&self, index: usize) -> (i64, i64) {
        let Hex { column, row } = self.hex(index);
        (i64::from(column) * COLUMN, i64::from(row) * ROW - i64::from(column & 1) * ROW / 2)
    }

    /// Value noise from -1,000 to 1,000. Each octave is a wavelength in rows and a weight.
    fn noise(&self, key: Key, octaves: &[(i64, i64)]) -> Vec<i64> {
        let mut sums = vec![0; self.area()];
        let weights: i64 = octaves.iter().map(|&(_, weight)| weight).sum();
        for (octave, &(rows, weight)) in (0u32..).zip(octaves) {
            let (span, mut rng) = (rows * ROW, key.index(octave).rng());
            let [across, down] = [self.width, self.height].map(|side| i64::from(side) / rows + 3);
            let lattice: Vec<i64> =
                (0..across * down).map(|_| rng.between(-1_000, 1_000).into()).collect();
            let shift = i64::from(rng.below(span as u32));
            let blend = |from: i64, to: i64, at: i64| {
                let part = at % span;
                from + (to - from) * part * part * (3 * span - 2 * part) / (span * span * span)
            };
            for (index, sum) in sums.iter_mut().enumerate() {
                let (x, y) = self.centre(index);
                let (x, y) = (x + shift, y + shift);
                let along = |row: i64| {
                    let corner = (row * across + x / span) as usize;
                    blend(lattice[corner], lattice[corner + 1], x)
                };
                *sum += blend(along(y / span), along(y / span + 1), y) * weight / weights;
            }
        }
        sums
    }

    /// Noise on a slope, so that the sea lies along a side or round a corner.
    fn heights(&self, key: Key) -> Vec<i64> {
        let broad = i64::from(self.width.max(self.height) / 3).max(8);
        let mut heights = self.noise(key, &[(broad, 5), (broad / 2, 4), (4, 3), (2, 2)]);
        let slopes = [(3, 0), (2, 2), (0, 3), (-2, 2), (-3, 0), (-2, -2), (0, -3), (2, -2)];
        let (east, south) = *key.child("slope").rng().pick(&slopes);
        for (index, height) in heights.iter_mut().enumerate() {
            let Hex { column, row } = self.hex(index);
            let rise = 330 * east * column / self.width + 330 * south * row / self.height;
            *height += i64::from(rise);
        }
        heights
    }

    /// Floods upwards from the water. Gives the land in the order reached, and where each hex drains.
    fn drainage(&self, heights: &[i64], terrain: &[Terrain]) -> (Vec<usize>, Vec<Option<usize>>) {
        let mut reached: Vec<bool> = terrain.iter().map(|&kind| kind == Terrain::Water).collect();
        let mut shore: BinaryHeap<_> = (0..self.area())
            .filter(|&index| reached[index])
            .map(|index| Reverse((heights[index], index)))
            .collect();
        let (mut order, mut drains) = (Vec::new(), vec![None; self.area()]);
        while let Some(Reverse((_, low))) = shore.pop() {
            for next in self.hex(low).neighbours().into_iter().filter_map(|hex| self.index(hex)) {
                if !std::mem::replace(&mut reached[next], true) {
                    let relief = match terrain[next] {
                        Terrain::Mountains => 1_000,
                        Terrain::Hills | Terrain::WoodedHills => 300,
                        _ => 0,
                    };
                    drains[next] = Some(low);
                    order.push(next);
                    shore.push(Reverse((heights[next] + relief, next)));
                }
            }
        }
        (order, drains)
    }

    fn rivers(&self, heights: &[i64], terrain: &[Terrain]) -> Vec<Line> {
        let (order, drains) = self.drainage(heights, terrain);
        let (mut flow, mut feeder) = (vec![1; self.area()], vec![None::<usize>; self.area()]);
        for (high, low) in order.iter().rev().filter_map(|&high| Some((high, drains[high]?))) {
            flow[low] += flow[high];
            if feeder[low].is_none_or(|other| flow[other] < flow[high]) {
                feeder[low] = Some(high);
            }
        }
        let least = (self.area() as u32 / 30).clamp(*RIVER_FLOW.start(), *RIVER_FLOW.end());
        // Each river ends in water or in a greater river, and is traced up its greatest feeders.
        let rivers = order.iter().filter(|&&last| flow[last] >= least).filter_map(|&last| {
            let mouth = drains[last]
                .filter(|&low| terrain[low] == Terrain::Water || feeder[low] != Some(last))?;
            let upstream = std::iter::successors(Some(last), |&index| feeder[index]);
            let course = upstream.take_while(|&index| flow[index] > least / 5);
            let mut hexes: Vec<Hex> =
                [mouth].into_iter().chain(course).map(|index| self.hex(index)).collect();
            hexes.reverse();
            (hexes.len() > 3).then(|| Line { kind: "river".into(), hexes, label: String::new() })
        });
        rivers.collect()
    }
}
