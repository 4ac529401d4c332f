//! Rolls each door and its lock.

use super::dig::{Floor, Mouth, Passage};
use super::plan::{layout, roll};
use crate::base::Result;
use crate::base::rng::{Key, Rng};
use crate::model::Site;
use crate::model::site::{Door, DoorId, Lock, Material};
use crate::tables::{Tables, Writer};

/// Adds a floor's doors. Their keys come with the stocking.
pub(super) fn hang(site: &mut Site, key: Key, floor: &Floor, tables: &Tables) -> Result<()> {
    let doorways = floor.passages.iter().flat_map(|passage| {
        passage.mouths.iter().filter(|mouth| mouth.door).map(move |mouth| (passage, mouth))
    });
    for (number, (passage, mouth)) in (0_u32..).zip(doorways) {
        let (id, mut rng) = (DoorId(site.doors.len() as u32 + 1), key.index(number).rng());
        let mut door = Door::new(id, floor.level, mouth.at, floor.id(mouth.room), mouth.side);
        door.secret = passage.secret;
        if !door.secret {
            fasten(&mut door, passage, mouth, &mut rng);
        }
        if let Some(table) = how_to_pass(&door) {
            door.text = Writer::new(tables, &mut rng, &[]).roll(table)?;
        }
        site.doors.push(door);
    }
    Ok(())
}

fn fasten(door: &mut Door, passage: &Passage, mouth: &Mouth, rng: &mut Rng) {
    let (material_roll, material) = roll("door", &layout().door, rng);
    let (lock_roll, lock) = roll("lock", &layout().lock, rng);
    (door.material, door.lock) = (material.material, lock.lock);
    door.rolls = vec![material_roll.into(), lock_roll.into()];
    door.dc = lock.dc.map(|dc| dc + door.level);
    if door.lock == Lock::Barred {
        let from_its_room = passage.mouths[0].room == mouth.room;
        door.bar_side = Some(mouth.side.turned(if from_its_room { 0 } else { 2 }));
        door.dc = Some(material.force_dc);
    }
}

fn how_to_pass(door: &Door) -> Option<&'static str> {
    Some(match (door.lock, door.material) {
        _ if door.secret => "dungeon.secret_door",
        (Lock::Barred, Material::RottingWood) => "dungeon.bar.rotting_wood",
        (Lock::Barred, Material::HeavyWood) => "dungeon.bar.heavy_wood",
        (Lock::Barred, Material::Stone) => "dungeon.bar.stone",
        (Lock::Barred, Material::Metal) => "dungeon.bar.metal",
        _ => return None,
    })
}
