//! Prints the Rust figures that `bench/run` reports, one name and value a line.
//!
//! `bench mine region` runs only those groups, which suits a profiler.

use mapgen::filter::{
    AreaStartingPosition, BspRooms, CellularAutomata, CullUnreachable, NearestCorridors,
    NoiseGenerator, XStart, YStart,
};
use mapgen::{MapBuffer, MapBuilder};
use rand::{SeedableRng, rngs::StdRng};
use rand_pcg::rand_core::Rng as _;
use std::hint::black_box;
use std::time::Instant;
use underdelve::region::Advance;
use underdelve::{CavernOptions, Document, DungeonOptions, MineOptions, RegionOptions, Site};
use underdelve_render::{Format, RenderOptions, render};

const SEEDS: u64 = 200;
const PASSES: usize = 7;
const PEER_SIDE: usize = 64;

const GROUPS: [(&str, fn()); 6] = [
    ("mine", mines),
    ("cavern", caverns),
    ("dungeon", dungeons),
    ("growth", growth),
    ("formats", formats),
    ("region", regions),
];

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        // These two need a process of their own.
        ["first", generator] => println!("{}", micros(|| first_call(generator))),
        ["hold", rooms] => hold(rooms.parse().expect("a number of rooms")),
        ref asked => GROUPS
            .iter()
            .filter(|(name, _)| asked.is_empty() || asked.contains(name))
            .for_each(|(_, group)| group()),
    }
}

fn micros<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1e6
}

fn mean(seeds: u64, figure: impl Fn(u64) -> f64) -> f64 {
    (0..seeds).map(figure).sum::<f64>() / seeds as f64
}

/// Prints the mean over the seeds of each seed's best time, which leaves out the machine's noise.
fn time<T>(name: &str, seeds: u64, work: impl Fn(u64) -> T) {
    let mut best = vec![f64::INFINITY; seeds as usize];
    for _ in 0..PASSES {
        for (seed, best) in (0..).zip(&mut best) {
            *best = best.min(micros(|| work(seed)));
        }
    }
    println!("{name} {}", mean(seeds, |seed| best[seed as usize]));
}

fn count(name: &str, seeds: u64, size: impl Fn(u64) -> usize) {
    println!("{name} {}", mean(seeds, |seed| size(seed) as f64));
}

fn mine(seed: u64) -> Site {
    underdelve::mine(&MineOptions::new(seed)).expect("the defaults are valid")
}

fn first_call(generator: &str) -> underdelve::api::Reply {
    underdelve::api::run(generator, Default::default(), || 0).expect("it needs no options")
}

fn bare_level(seed: u64) -> Site {
    let mut options = DungeonOptions::new(seed);
    (options.levels, options.rooms, options.stock) = (1, 20, false);
    underdelve::dungeon(&options).expect("the size is allowed")
}

fn dungeon(seed: u64, levels: u32, rooms: u32) -> Site {
    let mut options = DungeonOptions::new(seed);
    (options.levels, options.rooms) = (levels, rooms);
    underdelve::dungeon(&options).expect("the size is allowed")
}

fn peer(seed: u64, steps: impl Fn(&mut MapBuilder) -> &mut MapBuilder) -> MapBuffer {
    steps(&mut MapBuilder::new(PEER_SIDE, PEER_SIDE))
        .build_with_rng(&mut StdRng::seed_from_u64(seed))
}

/// The most memory that this process has held, by Linux's account.
fn peak_bytes() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").expect("this is Linux");
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).expect("it is listed");
    1024 * line.trim_end_matches("kB").trim().parse::<u64>().expect("it is a number")
}

/// Prints the memory that twenty levels take, beyond the tables' own.
fn hold(rooms: u32) {
    black_box(dungeon(0, 1, 1));
    let before = peak_bytes();
    black_box(dungeon(0, 20, rooms));
    println!("{}", peak_bytes() - before);
}

/// The dice that a mine records, and one for each monster's hit die.
fn dice_of(site: &Site) -> usize {
    let entries: usize = site.contents().map(|(_, content)| content.rolls.len()).sum();
    site.rolls.len() + entries + site.totals().hit_dice as usize
}

fn mines() {
    time("mine", SEEDS, mine);
    let dice: Vec<usize> = (0..SEEDS).map(|seed| dice_of(&mine(seed))).collect();
    count("survey_dice", SEEDS, |seed| dice[seed as usize]);
    time("survey_floor", SEEDS, |seed| {
        let mut stream = rand_pcg::Pcg64Mcg::new(black_box(seed).into());
        let mut die = || (u128::from(stream.next_u64()) * black_box(6)) >> 64;
        (0..dice[seed as usize]).map(|_| die()).sum::<u128>()
    });
    count("mine_rooms", SEEDS, |seed| mine(seed).rooms.len());
}

fn caverns() {
    let ours =
        |seed| underdelve::cavern(&CavernOptions::new(seed)).expect("the defaults are valid");
    time("cavern", SEEDS, ours);
    let theirs = |seed| {
        peer(seed, |map| {
            map.with(NoiseGenerator::uniform())
                .with(CellularAutomata::new())
                .with(AreaStartingPosition::new(XStart::CENTER, YStart::CENTER))
                .with(CullUnreachable::new())
        })
    };
    time("mapgen_cave", SEEDS / 10, theirs);
}

fn dungeons() {
    time("level_20", SEEDS, |seed| dungeon(seed, 1, 20));
    time("bare_20", SEEDS, bare_level);
    let theirs = |seed| peer(seed, |map| map.with(BspRooms::new()).with(NearestCorridors::new()));
    time("mapgen_bsp", SEEDS, theirs);
    count("mapgen_bsp_rooms", SEEDS, |seed| theirs(seed).rooms.len());
}

fn growth() {
    time("level_200", 10, |seed| dungeon(seed, 1, 200));
    time("level_2000", 3, |seed| dungeon(seed, 1, 2_000));
}

fn formats() {
    let mines: Vec<Document> = (0..SEEDS / 4).map(|seed| mine(seed).into()).collect();
    let saves: Vec<String> = mines.iter().map(Document::to_json).collect();
    let seeds = mines.len() as u64;
    time("to_json", seeds, |seed| mines[seed as usize].to_json());
    time("from_json", seeds, |seed| {
        Document::from_json(&saves[seed as usize]).expect("it is ours")
    });
    count("json_bytes", seeds, |seed| saves[seed as usize].len());
    let options = RenderOptions::new(Format::Svg);
    let svg = |seed: u64| render(&mines[seed as usize], &options).expect("a mine can be drawn");
    time("svg", seeds, svg);
    count("svg_bytes", seeds, |seed| svg(seed).len());
}

fn regions() {
    const DAYS: u32 = 365;
    for (side, seeds) in [(20, 20), (200, 1)] {
        let make = |seed| {
            let mut options = RegionOptions::new(seed);
            (options.width, options.height) = (Some(side), Some(side));
            underdelve::region(&options).expect("the size is allowed")
        };
        let lands: Vec<_> = (0..seeds).map(make).collect();
        let year = |seed: u64, days: &mut usize| {
            let watch = |land: &underdelve::Region| {
                *days += land.villages.len();
                Ok(())
            };
            let mut land = lands[seed as usize].clone();
            land.advance_watched(&Advance::new(DAYS), watch).expect("a year is allowed")
        };
        time(&format!("year_{side}"), seeds, |seed| year(seed, &mut 0));
        count(&format!("village_days_{side}"), seeds, |seed| {
            let mut days = 0;
            year(seed, &mut days);
            days
        });
    }
}
