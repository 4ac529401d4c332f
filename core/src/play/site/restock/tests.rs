use super::areas::Neighbours;
use super::hoard::{pocket_money, type_of};
use super::survivors::recruits;
use super::{Visit, areas};
use crate::base::rng::Rng;
use crate::base::time::DAY;
use crate::kinds::{Category, Order};
use crate::model::site::{Origin, RestockClass, RoomId};
use crate::model::{Event, Site};
use crate::play::site::Restock;
use crate::play::site::tests::{chain, of_kind};
use crate::play::site::{Turn, transact};
use crate::stock::spawn::brood::Group;
use crate::tables::Tables;
use crate::testing::{SAMPLES, assert_chance, assert_mean, keys};
use serde_json::json;
use std::collections::BTreeSet;

/// What one return does to a site, under each of many seeds.
fn returns(site: &Site, class: RestockClass, days: u32) -> Vec<(Site, Vec<Event>)> {
    let visit = |seed: u64| {
        let mut site = Site { seed: seed.into(), ..site.clone() };
        site.settings.roll_once = true;
        let events = site.restock(&Restock { days, restock_as: Some(class) }).unwrap();
        (site, events)
    };
    (0..150).map(visit).collect()
}

/// The kinds of change that those returns bring.
fn changes(site: &Site, class: RestockClass, days: u32) -> Vec<String> {
    let events = returns(site, class, days).into_iter().flat_map(|(_, events)| events);
    let kinds: BTreeSet<_> = events
        .filter(|event| event.content.is_some())
        .map(|event| event.kind.name().to_string())
        .collect();
    kinds.into_iter().collect()
}

#[test]
fn a_site_stirs_one_visit_in_three_and_an_empty_room_refills_one_in_nine() {
    let mut start = chain(1, &[2]).with(1, 6, "goblin");
    (start.settings.restock_as, start.history) = (Some(RestockClass::SmallDungeon), Vec::new());
    let visit = |day: u32| {
        let mut site = Site { seconds: i64::from(day) * DAY, ..start.clone() };
        let events = transact(&mut site, |turn| turn.restock_now(None)).unwrap();
        (events[0].kind.name() == "stirring", site.is_occupied(RoomId(2)))
    };
    let visits: Vec<_> = (0..SAMPLES).map(visit).collect();
    assert_chance("gate", visits.iter().map(|visit| visit.0), 1.0 / 3.0);
    assert_chance("room", visits.iter().map(|visit| visit.1), 1.0 / 9.0);
}

#[test]
fn survivors_recruit_up_to_a_tenth() {
    let exact = [
        (5, 1.0, 0.0),
        (20, 11.0 / 6.0, 0.37268),
        (60, 3.5, 1.70783),
        (70, 217.0 / 36.0, 1.40408),
        (120, 7.0, 2.41523),
    ];
    for (survivors, mean, sd) in exact {
        let gains = keys("recruits").map(|key| recruits(survivors, &mut key.rng()).0.into());
        assert_mean(&format!("{survivors} survivors"), gains, mean, sd);
    }
}

#[test]
fn hoards_hold_the_coins_of_their_types() {
    let tables = Tables::built_in();
    for (table, mean, sd) in [("hoard.a", 2572.5, 3636.6), ("hoard.d", 2206.5, 2182.36)] {
        let mut site = chain(1, &[1]);
        let mut turn = Turn::begin(&mut site);
        let mut visit = Visit::new(&mut turn, tables, None);
        let coins = keys(table).map(|key| {
            let hoard = visit.roll_hoard(RoomId(1), table, 1, key).unwrap();
            hoard.items().iter().filter_map(|item| item.coin.and(item.value_cp)).sum::<i64>() as f64
                / 100.0
        });
        assert_mean(table, coins, mean, sd);
    }
    let types = ["bandit", "orc", "manticore", "wolf"].map(|id| type_of(&tables.creatures[id]));
    assert_eq!(types, [Some(("hoard.a", 10)), Some(("hoard.d", 10)), Some(("hoard.i", 1)), None]);
}

#[test]
fn immigrants_carry_a_die_of_gold_a_hit_die_and_a_leader_ten_times_that() {
    let gnoll = &Tables::built_in().creatures["gnoll"];
    let gnolls = Group::roll("gnoll", gnoll, 5, &mut Rng::scripted([]));
    let purse = pocket_money(&gnolls, true, &mut Rng::scripted([3; 10]));
    assert_eq!(purse.value_cp(), Some((4 * 6 + 60) * 100));
}

#[test]
fn the_class_follows_the_number_of_rooms() {
    let classes = [3, 4, 50, 51, 200, 201].map(|rooms| chain(1, &[rooms]).restock_class().name());
    let (small, large) = ("small_dungeon", "large_dungeon");
    assert_eq!(classes, ["small_lair", small, small, large, large, "megadungeon"]);
}

#[test]
fn survivors_spread_without_multiplying_and_the_report_says_why() {
    let mut site = chain(1, &[4]).with(2, 12, "goblin");
    site.ledger.population.as_mut().unwrap().ceilings.clear();
    let visits = returns(&site, RestockClass::SmallDungeon, 7);
    assert!(
        visits
            .iter()
            .all(|(site, _)| site.number_of("goblin") == 12 && site.is_occupied(RoomId(2)))
    );
    let texts: BTreeSet<_> =
        visits.iter().flat_map(|(_, events)| events).map(|event| event.text.as_str()).collect();
    assert!(texts.contains("Room 3: six goblins moved in from room 2 (rolled 5)."));
    assert!(texts.contains("Room 3: still empty (rolled 4)."));
    for (site, events) in &visits {
        assert_eq!(
            site.rooms.iter().any(|room| room.changed),
            !of_kind(events, "moved_in").is_empty()
        );
    }
}

#[test]
fn recruits_stop_at_the_first_number() {
    let mut site = chain(1, &[1]).with(1, 20, "goblin");
    site.ledger.population = None;
    site.act("remove", json!({"room": 1, "count": 8}));
    for _ in 0..100 {
        site.act("restock", json!({"restock_as": "small_dungeon"}));
    }
    assert_eq!(site.number_of("goblin"), 20);
}

#[test]
fn a_second_return_on_one_day_rolls_nothing() {
    let mut site = chain(1, &[5]);
    assert!(site.act("restock", json!({"days": 1})).iter().any(|event| !event.rolls.is_empty()));
    assert!(site.act("restock", json!({"days": 0})).iter().all(|event| event.rolls.is_empty()));
}

#[test]
fn a_cleared_place_draws_small_fry_and_after_a_season_immigrants() {
    let site = chain(1, &[5]);
    assert_eq!(changes(&site, RestockClass::SmallLair, 89), ["wildlife"]);
    assert_eq!(changes(&site, RestockClass::SmallLair, 90), ["take_over", "wildlife"]);
    assert_eq!(changes(&site, RestockClass::SmallDungeon, 89), ["vermin"]);
    assert_eq!(changes(&site, RestockClass::SmallDungeon, 90), ["take_over", "vermin"]);
    assert_eq!(changes(&site, RestockClass::LargeDungeon, 179), ["vermin"]);
    assert_eq!(changes(&site, RestockClass::LargeDungeon, 180), ["take_over", "vermin"]);
    assert_eq!(changes(&site, RestockClass::CursedTomb, 90), ["cursed", "take_over"]);
}

#[test]
fn the_quick_rule_is_one_roll_for_one_room() {
    for (site, events) in returns(&chain(1, &[5]), RestockClass::Quick, 1) {
        let filled = site.rooms.iter().filter(|room| site.is_occupied(room.id)).count();
        let passed = events[1].rolls[0].result >= 5;
        assert!(events.len() == 2 && filled == of_kind(&events, "moved_in").len());
        assert!(passed || filled == 0);
    }
    assert_eq!(changes(&chain(1, &[5]), RestockClass::Quick, 1), ["moved_in"]);
}

#[test]
fn a_room_can_be_kept_clear_of_vermin() {
    let mut site = chain(1, &[1]);
    site.act("edit", json!({"room": 1, "keep_clear": true}));
    assert!(changes(&site, RestockClass::SmallDungeon, 30).is_empty());
}

#[test]
fn in_a_tomb_only_a_curse_or_undead_that_breed_make_more() {
    let tomb = |undead: &str| {
        let mut site = chain(1, &[3]).with(1, 4, undead).with(3, 1, "zombie");
        site.act("remove", json!({"room": 3}));
        site
    };
    assert_eq!(changes(&tomb("skeleton"), RestockClass::Tomb, 30), ["wildlife"]);
    assert_eq!(changes(&tomb("wight"), RestockClass::Tomb, 30), ["moved_in", "recruited"]);

    let cursed = returns(&chain(1, &[3]), RestockClass::CursedTomb, 30);
    let kinds: Vec<_> = cursed.iter().flat_map(|(site, _)| site.creatures.values()).collect();
    assert!(!kinds.is_empty() && kinds.iter().all(|kind| kind.undead));
}

#[test]
fn a_cleared_level_refills_from_the_one_above_or_below() {
    let site = chain(1, &[1, 3, 1, 3, 3]).with(1, 30, "orc").with(5, 30, "goblin");
    let mut met = BTreeSet::new();
    for (site, _) in returns(&site, RestockClass::LargeDungeon, 30) {
        let moved = site.contents().filter(|(_, content)| content.origin == Some(Origin::Moved));
        met.extend(moved.map(|(room, group)| (room.level, group.creature().unwrap().to_string())));
    }
    assert_eq!(met, [(2, "goblin".into()), (2, "orc".into()), (4, "goblin".into())].into());
}

#[test]
fn a_megadungeon_refills_by_regions_and_any_may_be_taken_over() {
    let site = chain(1, &[32]).with(1, 40, "orc");
    let (regions, adjacent) = areas::regions(&site, &Neighbours::of(&site));
    assert!(regions.iter().map(|region| region.rooms.len()).eq([10, 10, 12]));
    assert!(adjacent[1].iter().eq(&[0, 2]));

    let visits = returns(&site, RestockClass::Megadungeon, 30);
    let arrivals = visits.iter().flat_map(|(_, events)| of_kind(events, "moved_in"));
    assert_eq!(arrivals.filter_map(|event| event.room).max(), Some(RoomId(20)));
    assert!(visits.iter().all(|(site, _)| site.number_of("orc") >= 40));
    assert!(changes(&site, RestockClass::Megadungeon, 90).contains(&"driven_out".into()));
}

#[test]
fn immigrants_gather_one_hoard_after_a_season() {
    let (mut orders, mut hoards) = (BTreeSet::new(), 0);
    for (mut site, events) in returns(&chain(1, &[1]), RestockClass::SmallLair, 90) {
        let Some(take_over) = of_kind(&events, "take_over").pop() else { continue };
        let first = site.entries(1, Category::Monster)[0];
        assert_eq!(take_over.content, Some(first.id));
        orders.insert(site.kind_of(first).unwrap().order.min(Order::Monster));
        let mut gathered =
            |days| of_kind(&site.restock(&Restock::new(days)).unwrap(), "hoard").len();
        assert_eq!(gathered(89), 0);
        hoards += gathered(1);
        assert_eq!(gathered(400), 0);
    }
    assert_eq!(orders, [Order::Man, Order::Humanoid, Order::Monster].into());
    assert!(hoards > 10);
}

#[test]
fn treasure_is_never_rerolled() {
    let mut site =
        crate::generate::mine::mine(&crate::generate::mine::MineOptions::new(3)).unwrap();
    let rolled = |site: &Site| {
        let entries = site.contents().map(|(_, content)| content.clone());
        entries
            .filter(|entry| entry.category() == Category::Treasure && entry.origin.is_none())
            .collect::<Vec<_>>()
    };
    let before = rolled(&site);
    (0..30).for_each(|_| drop(site.act("restock", json!({"days": 30, "restock_as": "quick"}))));
    assert!(!before.is_empty() && rolled(&site) == before);
}

#[test]
fn each_full_month_away_is_a_roll_unless_the_setting_says_one() {
    let rolls = |days: u32, roll_once: bool| {
        let mut site = chain(1, &[5]).with(1, 4, "orc");
        site.act("configure", json!({"roll_once": roll_once}));
        let events = site.act("restock", json!({"days": days}));
        assert_eq!(site.seconds, i64::from(days) * DAY);
        of_kind(&events, "stirring").len() + of_kind(&events, "quiet").len()
    };
    let days = [0, 1, 30, 59, 60, 150, 900_000];
    assert_eq!(days.map(|days| rolls(days, false)), [1, 1, 1, 1, 2, 5, 1_200]);
    assert_eq!(days.map(|days| rolls(days, true)), [1; 7]);
}

#[test]
fn those_who_take_a_place_are_a_match_for_those_who_held_it() {
    let site = chain(1, &[4]).with(2, 4, "wyvern");
    let mut taken = 0;
    for (site, _) in returns(&site, RestockClass::Megadungeon, 90) {
        let monsters = site.contents().filter(|(_, entry)| entry.is_survivor());
        let might = monsters
            .map(|(_, it)| site.kind_of(it).unwrap().hd.experience() * u64::from(it.size()));
        assert!(might.sum::<u64>() >= 4 * 850 && site.totals().hit_dice >= 28);
        taken += u32::from(site.number_of("wyvern") == 0);
    }
    assert!(taken > 0);
}

#[test]
fn recruits_have_ids_before_the_return_is_over() {
    let mut site = chain(1, &[1]).with(1, 6, "orc");
    let mut turn = Turn::begin(&mut site);
    Visit::new(&mut turn, Tables::built_in(), None).recruit();
    assert_eq!(turn[RoomId(1)].contents[0].members().len(), 7);
}

#[test]
fn an_empty_lair_is_taken_by_a_real_band() {
    let mut bands = BTreeSet::new();
    for seed in 0..4_000 {
        let mut site = Site { seconds: 90 * DAY, ..chain(seed, &[1]) };
        transact(&mut site, |turn| turn.restock_now(None)).unwrap();
        bands.extend(Some(site.number_of("bandit")).filter(|&count| count > 0));
    }
    let (least, most) = (bands.first().unwrap(), bands.last().unwrap());
    assert!((3..=5).contains(least) && (16..=18).contains(most), "{bands:?}");
}

#[test]
fn a_dungeon_left_for_ten_years_keeps_its_strength() {
    use crate::generate::dungeon::{DungeonOptions, dungeon};
    use RestockClass::*;
    let classes = [Quick, SmallLair, SmallDungeon, Tomb, CursedTomb, LargeDungeon, Megadungeon];
    for (seed, class) in (0..14).zip(classes.into_iter().cycle()) {
        let levels = if seed < 7 { 1 } else { 4 };
        let mut site =
            dungeon(&DungeonOptions { levels, rooms: 15, ..DungeonOptions::new(seed) }).unwrap();
        let first = site.totals().hit_dice;
        for year in 1..=10 {
            site.restock(&Restock { days: 365, restock_as: Some(class) }).unwrap();
            let now = site.totals().hit_dice;
            assert!(
                (70 * first..=150 * first).contains(&(100 * now)),
                "{class}, year {year}: {first} to {now}"
            );
        }
    }
}
