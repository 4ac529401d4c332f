use super::{chain, of_kind};
use crate::base::rng::Rng;
use crate::base::time::HOUR;
use crate::generate::spawn::{SpawnOptions, Spawning, spawn_with};
use crate::kinds::{Category, Order};
use crate::model::site::{Content, Origin, SpawnRules};
use crate::site::{ContentKind, Corpses};
use crate::stock::spawn::pile::{Remains, Rules, delay};
use crate::tables::Tables;
use crate::testing::{assert_chance, assert_mean, assert_shares, keys};
use serde_json::{Value, json};

fn usual() -> Rules<'static> {
    Rules::new(Tables::built_in(), &SpawnRules::default(), 1, false)
}

fn options(value: Value) -> SpawnOptions {
    crate::base::reading::from_value(value).unwrap()
}

/// `piles` holds the first faces that each pile's dice show.
fn scripted(corpses: Value, piles: &[&[u32]]) -> Spawning {
    let script = |number: u32| match number {
        0 => Rng::scripted([]),
        _ => Rng::scripted(piles[number as usize - 1].iter().copied()),
    };
    spawn_with(&options(json!({ "corpses": corpses })), Tables::built_in(), script).unwrap()
}

fn hit_dice(spawning: &Spawning, pile: usize) -> u32 {
    let brood = spawning.piles[pile].brood.iter();
    brood.map(|litter| litter.count * spawning.creatures[&litter.creature].hd.whole()).sum()
}

#[test]
fn half_of_all_corpses_breed_and_a_run_of_ones_raises_the_order() {
    let rules = usual();
    let raised = |key: crate::base::rng::Key| {
        rules.check(&mut key.rng(), &mut Vec::new()).map(|passed| passed.raised.min(4))
    };
    let shares = [
        (None, 1.0 / 2.0),
        (Some(0), 17.0 / 36.0),
        (Some(1), 5.0 / 216.0),
        (Some(2), 5.0 / 1296.0),
        (Some(3), 5.0 / 7776.0),
        (Some(4), 1.0 / 7776.0),
    ];
    assert_shares("order", keys("order").map(raised), &shares);
    let passes = ["a", "b", "c"].into_iter().flat_map(keys).filter_map(raised);
    assert_chance("raised", passes.map(|raised| raised > 0), 1.0 / 18.0);
}

#[test]
fn a_brood_comes_within_three_days() {
    let hours = || keys("delay").map(|key| delay(&mut key.rng(), &mut Vec::new()));
    assert_mean("hours", hours().map(f64::from), 27.75, 24.8902);
    let shares = [
        (6, 7.0 / 24.0),
        (12, 1.0 / 8.0),
        (23, 11.0 / 144.0),
        (24, 25.0 / 144.0),
        (48, 1.0 / 6.0),
        (72, 1.0 / 6.0),
    ];
    let band = |hours| shares.iter().map(|&(top, _)| top).find(|&top| hours <= top).unwrap();
    assert_shares("band", hours().map(band), &shares);
}

#[test]
fn the_budget_is_half_the_hit_points_rounded_up() {
    let (rules, none) = (usual(), Default::default());
    let budgets = |bodies: usize| {
        let budget = |key: crate::base::rng::Key| {
            let mut rng = key.rng();
            let pile = [Content::new(ContentKind::Corpse(Corpses {
                hp: (0..bodies).map(|_| rng.die(8)).collect(),
                ..Corpses::default()
            }))];
            let passed = rules.check(&mut rng, &mut Vec::new());
            passed.map_or(0.0, |_| rules.budget(&Remains::of(&pile, &none)).into())
        };
        keys("budget").map(budget).collect::<Vec<f64>>()
    };
    assert_mean("one", budgets(1), 1.25, 1.47902);
    assert_mean("five", budgets(5), 5.75, 6.03117);
}

#[test]
fn three_ones_make_humanoids_of_a_locust() {
    let spawning = scripted(json!([{"creature": "cave locust", "hp": 7}]), &[&[1, 1, 1, 4]]);
    let pile = &spawning.piles[0];
    assert_eq!((pile.order, pile.budget), (Some(Order::Humanoid), Some(4)));
    assert_eq!(spawning.creatures[&pile.brood[0].creature].order, Order::Humanoid);
    assert_eq!(hit_dice(&spawning, 0), 4);
}

#[test]
fn seventeen_goblins_breed_a_clan_and_a_monster() {
    // After the roll to breed come the delay and, for the same kind again, a 1.
    let dice: [&[u32]; 4] = [&[4], &[3, 4, 1], &[2, 4, 1], &[1, 1, 5]];
    let spawning = scripted(json!([{"creature": "goblin", "count": 17, "hp": 3}]), &dice);
    let piles = spawning.piles.iter().map(|pile| (pile.corpses, pile.order, pile.budget));
    let goblins = (5, Some(Order::Humanoid), Some(8));
    // Each pile rounds up by itself, so two piles of 15 hit points make 16 hit dice.
    assert!(piles.eq([(5, None, None), goblins, goblins, (2, Some(Order::Monster), Some(3))]));

    let mixed = json!([
        {"creature": "goblin", "count": 9, "hp": 3},
        {"creature": "goblin", "hp": 4},
        {"creature": "goblin", "hp": 2},
        {"creature": "goblin", "count": 6, "hp": 3},
    ]);
    let spawning = scripted(mixed, &dice);
    assert_eq!([1, 2, 3].map(|pile| hit_dice(&spawning, pile)), [8, 7, 3]);
    assert!(spawning.piles[1..3].iter().all(|pile| pile.brood[0].creature == "goblin"));
}

#[test]
fn four_ones_make_forty_hit_dice_of_a_fallen_lord() {
    let lord = json!([{"name": "Aldric", "level": 11, "hp": 79}]);
    let picks = (1..=3).map(|kind| scripted(lord.clone(), &[&[1, 1, 1, 1, 3, 4, kind]]));
    let mut risen = Vec::new();
    for spawning in picks {
        let pile = &spawning.piles[0];
        assert_eq!((pile.order, pile.budget), (Some(Order::Monster2), Some(40)));
        assert_eq!(hit_dice(&spawning, 0), 40);
        let first = &spawning.creatures[&pile.brood[0].creature];
        assert_eq!(pile.brood[0].name.is_some(), first.undead);
        risen.extend(first.undead.then(|| first.hd.whole()));
    }
    let undead = (0..3_000_u64).filter_map(|seed| {
        let rules = json!({"spawn_on": 6, "raise_on": 4});
        let spawning = crate::generate::spawn::spawn(&options(
            json!({"corpses": lord, "seed": seed, "rules": rules}),
        ))
        .unwrap();
        let first = spawning.piles[0].brood.first().filter(|first| first.name.is_some())?;
        Some(spawning.creatures[&first.creature].hd.whole())
    });
    risen.extend(undead.take(10));
    assert!(risen.len() >= 10 && risen.iter().all(|&hit_dice| hit_dice == 11));
}

#[test]
fn humans_never_rise_unless_the_dark_folk_may() {
    let kinds = |dark_folk: bool| {
        let (corpses, rules) =
            (json!([{"hp": 8, "count": 1_000}]), json!({"dark_folk": dark_folk}));
        crate::generate::spawn::spawn(&options(json!({"corpses": corpses, "rules": rules})))
            .unwrap()
            .creatures
    };
    assert!(kinds(false).values().all(|kind| kind.order != Order::Man && kind.name != "drow"));
    assert!(kinds(true).contains_key("drow") && kinds(true)["soulless_cultist"].sterile);
}

#[test]
fn settings_change_the_odds_the_piles_and_the_budget() {
    let rules: SpawnRules =
        crate::base::reading::from_value(json!({"depth_step": 2, "hp_per_die": 3, "pile": 10}))
            .unwrap();
    let highest_pass = |depth, shrine| {
        let rules = Rules::new(Tables::built_in(), &rules, depth, shrine);
        (1..=6).rfind(|&face| rules.check(&mut Rng::scripted([face]), &mut Vec::new()).is_some())
    };
    assert_eq!(
        [(1, false), (3, false), (3, true)].map(|(depth, shrine)| highest_pass(depth, shrine)),
        [3, 4, 5].map(Some)
    );

    let sure = SpawnRules { spawn_on: Some(6), ..rules };
    let spawning = crate::generate::spawn::spawn(&options(
        json!({"corpses": [{"hp": 4, "count": 12}], "rules": sure}),
    ))
    .unwrap();
    assert!(
        spawning
            .piles
            .iter()
            .map(|pile| (pile.corpses, pile.budget))
            .eq([(10, Some(14)), (2, Some(3))])
    );
}

#[test]
fn a_brood_rises_when_it_is_due_and_consumes_the_bodies() {
    for seed in 0..20 {
        let mut site = chain(seed, &[2]);
        site.act("configure", json!({"spawn": {"spawn_on": 6}}));
        site.act("add", json!({"room": 1, "corpse": {"name": "Brom", "level": 4, "hp": 22}}));
        let mut burned = site.clone();
        let events = site.act("wait", json!({"days": 3}));
        let rose = of_kind(&events, "spawned")[0];
        assert_eq!(of_kind(&events, "quickened")[0].details()["at"], rose.seconds.unwrap());
        assert!((HOUR..=72 * HOUR).contains(&rose.seconds.unwrap()));
        assert!(site.entries(1, Category::Corpse).is_empty());
        let brood = site.entries(1, Category::Monster);
        assert!(brood.iter().all(|group| group.origin == Some(Origin::Spawned)));
        let tags = Vec::from_iter(brood.iter().map(|group| group.monsters().unwrap().brood));
        assert!(tags.iter().all(|tag| tag.is_some() && *tag == tags[0]));
        assert!((1..=11).contains(&site.totals().hit_dice));

        burned.act("dispose", json!({"room": 1, "how": "burn"}));
        assert_eq!(burned.act("wait", json!({"days": 3})).len(), 1);
    }
}

#[test]
fn slain_undead_breed_nothing() {
    let mut site = chain(1, &[1]).with(1, 30, "skeleton");
    site.act("configure", json!({"spawn": {"spawn_on": 6}}));
    site.act("clear", json!({"rooms": [1]}));
    site.act("wait", json!({"days": 3}));
    assert_eq!(site.totals().hit_dice, 0);
}

#[test]
fn a_slime_pit_breeds_its_tribe_while_the_shaman_lives() {
    let mut site = chain(1, &[2]);
    site.act("configure", json!({"spawn": {"spawn_on": 0}}));
    site.act("add", json!({"room": 2, "monster": {"creature": "orc", "role": "shaman"}}));
    site.act("edit", json!({"room": 1, "slime_pit": true}));
    site.act("add", json!({"room": 1, "corpse": {"creature": "wolf", "hp": 9}}));
    let mut bereft = site.clone();
    site.act("wait", json!({"days": 3}));
    assert_eq!(site.number_of("orc"), 1 + 5);

    bereft.act("remove", json!({"room": 2}));
    bereft.act("wait", json!({"days": 3}));
    assert_eq!(bereft.number_of("orc"), 0);
}

#[test]
fn skeletons_zombies_wraiths_and_spectres_are_the_likeliest_undead() {
    let (rules, none) = (usual(), Default::default());
    let body = [Content::new(ContentKind::Corpse(Corpses { hp: vec![22], ..Corpses::default() }))];
    let mut risen = std::collections::BTreeMap::new();
    // Each raising of the order is a sixth as likely as the one before.
    for (raised, chance) in [(1, 36), (2, 6), (3, 1)] {
        for key in keys("undead").take(2_000) {
            let brood =
                rules.brood(&Remains::of(&body, &none), raised, 11, &mut key.rng(), &mut vec![]);
            for group in brood.groups.into_iter().filter(|group| group.creature.undead) {
                *risen.entry(group.id).or_insert(0) += chance;
            }
        }
    }
    let mut kinds = Vec::from_iter(risen.keys());
    kinds.sort_by_key(|&id| std::cmp::Reverse(risen[id]));
    assert_eq!(kinds[..4], ["skeleton", "zombie", "wraith", "spectre"], "{risen:?}");
}

#[test]
fn a_brood_keeps_a_fallen_character_s_name_and_gear() {
    let (mut worn, mut guarded) = (0, 0);
    for seed in 0..40 {
        let mut site = chain(seed, &[2]);
        site.act("configure", json!({"spawn": {"spawn_on": 6}}));
        let (corpse, sword) = (json!({"name": "Brom", "hp": 22}), json!({"name": "sword"}));
        site.act("add", json!({"room": 1, "corpse": corpse, "treasure": sword}));
        site.act("wait", json!({"days": 3}));
        let sword = site.entries(1, Category::Treasure)[0];
        assert!(sword.text.contains("Brom"));
        *(if sword.holder.is_some() { &mut worn } else { &mut guarded }) += 1;
        let first = site.entries(1, Category::Monster)[0].id;
        site.act("move", json!({"room": 1, "to": 2, "content": first, "count": 1}));
        let mut monsters = site.contents().filter(|(_, entry)| entry.is_monster());
        assert!(monsters.all(|(_, entry)| entry.text.contains("Brom")));
    }
    assert!(worn > 0 && guarded > 0);
}
