//! The exact odds that the rules imply.

use crate::generate::mine::MineOptions;
use crate::generate::mine::plan::{CavernLayout, Plan, PlannedRoom};
use crate::kinds::{Category, Effect, Shape, Strain};
use crate::model::site::{LinkKind, SiteKind};
use crate::stock::{Entry, residents};
use crate::tables::Tables;
use crate::testing::{assert_chance, assert_mean, assert_shares, keys};

/// One figure from each of many plans.
fn sample<T>(names: &[&str], options: &MineOptions, figure: impl Fn(&Plan<'_>) -> T) -> Vec<T> {
    let tables = Tables::built_in();
    let one = |key| {
        let residents =
            residents::roll(key, tables, &crate::generate::mine::strains(options)).unwrap();
        figure(&Plan::roll(key, SiteKind::Mine, options, tables, &residents, &[]).unwrap())
    };
    names.iter().flat_map(|name| keys(name)).map(one).collect()
}

fn silver(rooms: &[PlannedRoom<'_>]) -> f64 {
    rooms.iter().flat_map(|room| &room.entries).filter_map(|entry| entry.value_cp).sum::<i64>()
        as f64
        / 10.0
}

fn any(rooms: &[PlannedRoom<'_>], wanted: impl Fn(&Entry<'_>) -> bool) -> bool {
    rooms.iter().flat_map(|room| &room.entries).any(wanted)
}

fn collapses(entry: &Entry<'_>) -> bool {
    entry.row.effect == Some(Effect::Collapse)
}

fn falls(entry: &Entry<'_>) -> bool {
    entry.row.effect == Some(Effect::Fall)
}

fn exits(entry: &Entry<'_>) -> bool {
    entry.row.shape == Some(Shape::Exit)
}

#[test]
fn mines_are_laid_out_by_the_odds() {
    let plans = sample(&["layout"], &MineOptions::default(), |plan| {
        let side_paths = plan
            .links
            .iter()
            .filter(|link| link.2 == LinkKind::SidePath && link.0 < plan.caves.start)
            .count();
        (
            plan.tunnels,
            side_paths,
            plan.caves.start,
            plan.floors[0].chains[plan.tunnels - 1].len(),
            plan.caves.len(),
            plan.layout,
        )
    });
    let shares = [1.0 / 2.0, 1.0 / 3.0, 1.0 / 6.0];
    assert_shares(
        "tunnels",
        plans.iter().map(|plan| plan.0),
        &[(2, shares[0]), (3, shares[1]), (4, shares[2])],
    );
    assert_shares(
        "side paths",
        plans.iter().map(|plan| plan.1),
        &[(0, shares[0]), (1, shares[1]), (2, shares[2])],
    );
    assert_mean("rooms", plans.iter().map(|plan| plan.2 as f64), 38.0 / 3.0, 6.1305);
    assert_mean("longest tunnel", plans.iter().map(|plan| plan.3 as f64), 42221.0 / 7776.0, 1.6353);
    assert_mean("caves", plans.iter().map(|plan| plan.4 as f64), 29.0 / 3.0, 2.5276);
    let layouts = [
        (CavernLayout::TwoRows, shares[0]),
        (CavernLayout::TwoFloors, shares[1]),
        (CavernLayout::ManyFloors, shares[2]),
    ];
    assert_shares("cavern layout", plans.iter().map(|plan| plan.5), &layouts);
}

#[test]
fn mines_are_stocked_by_the_odds() {
    let plans = sample(&["mines"], &MineOptions::default(), |plan| {
        let (mine, hub, first) =
            (&plan.rooms[..plan.caves.start], &plan.rooms[..1], &plan.rooms[0].entries[0]);
        let trapped = any(hub, |entry| entry.kind == Category::Trap);
        let flags = [
            collapses(first),
            falls(first),
            first.row.lethal,
            any(hub, collapses),
            any(hub, falls),
            trapped,
            any(mine, collapses),
        ];
        (first.kind, flags, silver(hub), silver(mine))
    });
    let kinds = [
        (Category::Scenery, 0.375),
        (Category::Trap, 0.375),
        (Category::Monster, 0.125),
        (Category::Treasure, 0.125),
    ];
    assert_shares("category", plans.iter().map(|plan| plan.0), &kinds);
    let chances = [
        ("collapse in a roll", 3.0 / 32.0),
        ("fall in a roll", 3.0 / 32.0),
        ("lethal blackdamp in a roll", 1.0 / 128.0),
        ("collapse in a room", 183.0 / 1024.0),
        ("fall in a room", 183.0 / 1024.0),
        ("trap in a room", 39.0 / 64.0),
        ("collapse in a mine", 0.859_323_409_447),
    ];
    for (index, (name, exact)) in chances.into_iter().enumerate() {
        assert_chance(name, plans.iter().map(|plan| plan.1[index]), exact);
    }
    assert_mean("silver in a room", plans.iter().map(|plan| plan.2), 1385.0 / 32.0, 94.848);
    assert_mean("silver in a mine", plans.iter().map(|plan| plan.3), 26315.0 / 48.0, 429.366);
}

#[test]
fn caverns_are_stocked_by_the_odds() {
    let plans = sample(&["caverns"], &MineOptions::default(), |plan| {
        let caves = &plan.rooms[plan.caves.clone()];
        let occupied = any(&caves[..1], |entry| entry.kind == Category::Monster);
        (
            [exits(&caves[0].entries[0]), any(&caves[..1], exits), any(caves, exits), occupied],
            silver(&caves[..1]),
        )
    });
    let chances = [
        ("exit in a roll", 1.0 / 18.0),
        ("exit in a cave", 35.0 / 324.0),
        ("any exit", 0.654_766_944_813),
        ("monster", 11.0 / 36.0),
    ];
    for (index, (name, exact)) in chances.into_iter().enumerate() {
        assert_chance(name, plans.iter().map(|plan| plan.0[index]), exact);
    }
    assert_mean("silver in a cave", plans.iter().map(|plan| plan.1), 295.0 / 6.0, 110.263);

    let once = MineOptions { rolls_per_room: 1, ..MineOptions::default() };
    assert_chance(
        "any exit with one roll",
        sample(&["once"], &once, |plan| any(&plan.rooms, exits)),
        0.418_481_557_706,
    );
}

#[test]
fn many_floors_are_as_many_as_the_odds_say() {
    let bare = MineOptions { rolls_per_room: 0, ..MineOptions::default() };
    let floors = sample(&["a", "b", "c", "d", "e", "f", "g"], &bare, |plan| {
        (plan.layout == CavernLayout::ManyFloors).then_some(plan.floors.len() - 1)
    });
    assert_mean(
        "floors",
        floors.into_iter().flatten().map(|floors| floors as f64),
        889.0 / 216.0,
        1.2287,
    );
}

#[test]
fn inhabitants_are_chosen_by_the_odds() {
    let strains = [Strain::Sentient, Strain::SkinWearer, Strain::Troglodyte];
    let complexes: Vec<_> = keys("inhabitants")
        .map(|key| {
            let residents = residents::roll(key, Tables::built_in(), &strains).unwrap();
            let [first, second, third, terrible] =
                [0, 1, 2, 5].map(|slot| residents[slot].row.id.as_str());
            let terrible = terrible.strip_prefix("cavern.terrible.").unwrap_or("doubled");
            (first != second && second != third && first != third, terrible, residents[0].strain)
        })
        .collect();
    assert_chance(
        "lesser kinds all differ",
        complexes.iter().map(|complex| complex.0),
        21.0 / 32.0,
    );
    let third = 1.0 / 3.0;
    assert_shares(
        "terrible",
        complexes.iter().map(|complex| complex.1),
        &[("doubled", third), ("terror_mole", third), ("jotun", third)],
    );
    let strains = [
        (Some(Strain::Troglodyte), 1.0 / 6.0),
        (Some(Strain::SkinWearer), 5.0 / 36.0),
        (Some(Strain::Sentient), 25.0 / 216.0),
    ];
    assert_shares("strain", complexes.iter().map(|complex| complex.2), &strains);
}
