//! The raw rolls against their exact odds.

use crate::base::dice::Dice;
use crate::base::rng::Rng;
use crate::generate::dungeon::plan::{Course, PlannedRoom, layout};
use crate::model::site::{Lock, RoomId, RoomKind};
use crate::stock::describe::{Describer, Setting};
use crate::stock::dungeon::contents::Stock;
use crate::stock::theme::{PLAIN, Theme};
use crate::stock::{Entry, Stocker};
use crate::tables::Tables;
use crate::testing::{assert_chance, assert_mean, assert_shares, keys};
use std::collections::BTreeMap;

fn rooms(name: &str) -> impl Iterator<Item = PlannedRoom> + use<> {
    keys(name).map(|key| PlannedRoom::roll(&mut key.rng(), false))
}

fn rolls_on(table: &str) -> Vec<Vec<Entry<'static>>> {
    let stocker = Stocker { tables: Tables::built_in(), residents: &[] };
    let table = stocker.tables.get(table);
    let roll = |key: crate::base::rng::Key| {
        let mut entries = Vec::new();
        stocker.roll(table, 1, &mut key.rng(), &mut entries).unwrap();
        entries
    };
    keys(&table.id).map(roll).collect()
}

#[test]
fn rooms_have_their_kinds_sizes_and_exits_at_the_exact_odds() {
    use RoomKind::*;
    let kinds = [(Normal, 0.5), (Lair, 0.1), (Empty, 0.2), (Trapped, 0.15), (Stairs, 0.05)];
    assert_shares("kind", rooms("kind").map(|room| room.kind), &kinds);
    let area = |room: PlannedRoom| {
        f64::from(room.size[0] * room.size[1]) / if room.kind == Lair { 4.0 } else { 1.0 }
    };
    assert_mean("area", rooms("area").map(area), 469.0 / 15.0, 15.8387);
    assert_chance("feature", rooms("feature").map(|room| room.relief.is_some()), 0.25);
    let with_exits = rooms("exits").chain(rooms("more")).filter(|room| room.kind != Stairs);
    assert_mean("exits", with_exits.map(|room| room.exits.into()), 2.45, 1.2032);
}

#[test]
fn stairs_come_once_in_twenty_rolls() {
    let first_stairs = |mut rng: Rng| {
        (1..1_000).find(|_| layout().room.roll(&mut rng).1.kind == RoomKind::Stairs).unwrap()
    };
    let waits: Vec<i32> = keys("stairs").map(|key| first_stairs(key.rng())).collect();
    assert_mean("first stairs", waits.iter().map(|&wait| wait.into()), 20.0, 19.4936);
    assert_chance("none in 30", waits.iter().map(|&wait| wait > 30), 0.95_f64.powi(30));
}

#[test]
fn unbounded_corridors_would_branch_at_the_exact_rate() {
    fn rooms_reached(rng: &mut Rng) -> f64 {
        match layout().corridor.roll(rng).1.then {
            Course::Room => 1.0,
            Course::Left | Course::Right => rooms_reached(rng),
            Course::Fork => rooms_reached(rng) + rooms_reached(rng),
            Course::DeadEnd => 0.0,
        }
    }
    assert_mean("per exit", keys("exit").map(|key| rooms_reached(&mut key.rng())), 1.25, 1.1181);
    let offspring = keys("offspring").map(|key| {
        let rng = &mut key.rng();
        (0..PlannedRoom::roll(rng, false).exits).map(|_| rooms_reached(rng)).sum()
    });
    assert_mean("per room", offspring, 931.0 / 320.0, 2.346);
}

#[test]
fn each_fastening_comes_one_time_in_four() {
    let locks = keys("locks").map(|key| layout().lock.roll(&mut key.rng()).1);
    let all = [
        (Lock::Unlocked, None),
        (Lock::Barred, None),
        (Lock::Locked, Some(10)),
        (Lock::Locked, Some(20)),
    ];
    assert_shares("lock", locks.map(|row| (row.lock, row.dc)), &all.map(|lock| (lock, 0.25)));
}

#[test]
fn monsters_sleep_and_stray_from_below_at_the_exact_odds() {
    let encounters = |level: u32, kind: RoomKind| -> Vec<Entry<'static>> {
        let stock = Stock::of_level(level, Theme { name: PLAIN, tables: Tables::built_in() });
        keys("monsters").map(|key| stock.encounter(kind, key).unwrap().remove(0)).collect()
    };
    let kind = |entry: &Entry<'static>| entry.creature.unwrap().0;
    let levels = [1, 2, 3].map(|level| encounters(level, RoomKind::Normal));
    let in_5832 = [
        ("kobold", 972),
        ("goblin", 1026),
        ("giant_rat", 972),
        ("skeleton", 702),
        ("zombie", 705),
        ("orc", 648),
        ("hobgoblin", 687),
        ("gnoll", 39),
        ("ghoul", 38),
        ("crab_spider", 38),
        ("bugbear", 2),
        ("wererat", 2),
        ("wyvern", 1),
    ];
    let shares = in_5832.map(|(id, ways)| (id, f64::from(ways) / 5832.0));
    assert_shares("kind", levels[0].iter().map(kind), &shares);
    assert_chance("asleep", levels[0].iter().map(|entry| entry.asleep), 421.0 / 4000.0);
    assert_chance("wyvern", levels[2].iter().map(|entry| kind(entry) == "wyvern"), 1.0 / 18.0);
    let counts = [(49139.0 / 11664.0, 2.06), (2807.0 / 648.0, 2.2921), (179.0 / 36.0, 2.6015)];
    for (entries, (mean, sd)) in levels.iter().zip(counts) {
        assert_mean("count", entries.iter().map(|entry| entry.count.into()), mean, sd);
    }
    // A lair doubles the number.
    let crowded = encounters(3, RoomKind::Lair);
    assert!(crowded.iter().zip(&levels[2]).all(|(lair, room)| lair.count == 2 * room.count));
}

#[test]
fn traps_and_their_damage_come_at_the_exact_odds() {
    let traps = rolls_on("dungeon.traps");
    let name = |entries: &Vec<Entry<'static>>| &entries[0].row.id["dungeon.traps.".len()..];
    let mut shares = vec![("pit", 0.2), ("rocks", 0.15), ("sonic", 0.05)];
    shares
        .extend(["sawblade", "scythe", "fire", "cold", "acid", "electricity"].map(|id| (id, 0.1)));
    assert_shares("trap", traps.iter().map(name), &shares);

    let mut site = super::made(0, |options| options.rooms = 1);
    for (level, mean, sd) in [(1, 4.3, 2.3188), (3, 8.15, 3.6972)] {
        let mut dice: BTreeMap<&str, Dice> = BTreeMap::new();
        let damage = traps.iter().zip(keys("damage")).map(|(entries, key)| {
            let dice = dice.entry(name(entries)).or_insert_with(|| {
                let setting = Setting { key, level, to_room: None::<RoomId> };
                let trap = Describer::new(Tables::built_in(), key).content(
                    &mut site,
                    &entries[0],
                    setting,
                );
                trap.unwrap().trap().unwrap().damage.as_ref().unwrap().parse().unwrap()
            });
            dice.roll(&mut key.rng()) as f64
        });
        assert_mean("damage", damage, mean, sd);
    }
}

fn gold(entries: &[Entry<'_>], wanted: impl Fn(&str) -> bool) -> f64 {
    let entries = entries.iter().filter(|entry| wanted(&entry.row.id));
    entries.filter_map(|entry| entry.value_cp).sum::<i64>() as f64 / 100.0
}

#[test]
fn treasure_has_its_exact_mean_worth() {
    let exact = [
        [(66.8, 63.532), (68.8125, 431.26), (0.125, 0.5995)],
        [(186.9, 202.09), (187.125, 783.12), (0.525, 1.414)],
        [(209.5, 155.36), (209.125, 804.24), (0.945, 2.1124)],
    ];
    for (level, [coins, goods, potions]) in (1..).zip(exact) {
        let hoards = rolls_on(&format!("treasure.{level}"));
        let worth = |wanted: fn(&str) -> bool| hoards.iter().map(move |hoard| gold(hoard, wanted));
        assert_mean("coins", worth(|row| row.contains(".coins.")), coins.0, coins.1);
        let is_goods = |row: &str| row.contains(".gems.") || row.contains(".art.");
        assert_mean("goods", worth(is_goods), goods.0, goods.1);
        let flasks = hoards.iter().map(|hoard| {
            hoard.iter().filter(|entry| entry.row.id.contains(".potions.")).count() as f64
        });
        assert_mean("potions", flasks, potions.0, potions.1);
    }
    for (table, mean, sd) in [("treasure.gems", 275.0, 593.04), ("treasure.art", 1101.25, 1474.54)]
    {
        assert_mean(table, rolls_on(table).iter().map(|piece| gold(piece, |_| true)), mean, sd);
    }
}

#[test]
fn mundane_items_and_potions_come_at_the_exact_odds() {
    let items = rolls_on("treasure.mundane");
    let tables = || items.iter().map(|entries| entries[0].row.id.split('.').nth(1).unwrap());
    let classes = tables()
        .map(|table| if matches!(table, "darkwood" | "shields") { "armour" } else { table });
    let shares = [("alchemical", 0.17), ("armour", 0.33), ("weapons", 0.33), ("gear", 0.17)];
    assert_shares("class", classes, &shares);
    assert_chance("darkwood", tables().map(|table| table == "darkwood"), 0.033);
    let potions = rolls_on("treasure.potions");
    let rows = potions.iter().map(|entries| &entries[0].row.id["treasure.potions.".len()..]);
    assert_shares("potion", rows, &[("1", 0.5), ("2", 0.25), ("3", 0.125), ("4", 0.125)]);
}

#[test]
fn a_treasure_of_any_level_adds_up_and_keeps_unpriced_items_apart() {
    let roll = |level: u32, seed: u32| {
        crate::generate::treasure::treasure(&crate::generate::treasure::TreasureOptions::new(
            level,
            seed.to_string(),
        ))
    };
    for (level, seed) in (1..=20).flat_map(|level| (0..100).map(move |seed| (level, seed))) {
        let treasure = roll(level, seed).unwrap();
        let prices = treasure.items.iter().filter_map(|item| item.value_cp);
        assert_eq!(prices.clone().sum::<i64>(), treasure.value_cp);
        assert!(prices.min().is_none_or(|least| least > 0), "{treasure:?}");
        assert_eq!(treasure.items.is_empty(), treasure.text == "Nothing.");
        let mut potions = treasure.items.iter().filter(|item| item.name.starts_with("potion"));
        assert!(potions.all(|item| item.value_cp.is_none() && treasure.unpriced >= item.count));
    }
    assert!(roll(0, 1).is_err() && roll(21, 1).is_err());
}
