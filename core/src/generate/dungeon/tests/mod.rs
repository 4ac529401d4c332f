mod dice;
mod inhabitants;
mod maps;
mod prefabs;
mod shapes;
mod story;
mod themes;
mod words;

use super::{DungeonOptions, dungeon};
use crate::model::Site;

fn made(seed: u32, change: impl FnOnce(&mut DungeonOptions)) -> Site {
    let mut options = DungeonOptions::new(seed.to_string());
    change(&mut options);
    dungeon(&options).unwrap_or_else(|error| panic!("{options:?}: {error}"))
}
