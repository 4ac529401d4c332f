use crate::base::Result;
use crate::base::rng::Key;
use crate::base::rng::Rng;
use crate::cat::CatKind::*;
use crate::cat::*;
use crate::generate::cat::pick_kind;
use crate::model::cat::powers::HEALING;
use crate::stock::cat::amount;
use crate::testing::{assert_chance, assert_mean, assert_shares, keys};
use crate::{Event, Tables};

const KINDS: [CatKind; 9] =
    [Alley, Battle, Caitshee, NineLives, Chatty, Lionheart, Lucky, Spellcat, Wild];

fn stray(kind: CatKind, level: u32) -> Cat {
    let (kind, level, max_hp) = (Some(kind), Some(level), Some(20));
    cat(&CatOptions { kind, level, max_hp, ..CatOptions::new(1) }).unwrap()
}

fn bonded(kind: CatKind, level: u32) -> Cat {
    let mut cat = stray(kind, level);
    cat.care(cat.days_to_bond).unwrap();
    cat
}

fn kinds(events: Result<Vec<Event>>) -> Vec<String> {
    events.unwrap().into_iter().map(|event| event.kind.name().into()).collect()
}

#[track_caller]
fn refused(cat: &mut Cat, action: impl Fn(&mut Cat) -> Result<Vec<Event>>, reason: &str) {
    let before = cat.clone();
    let error = action(cat).unwrap_err().to_string();
    assert!(error.contains(reason), "{error}");
    assert_eq!(*cat, before);
}

fn next_cat(cat: &Cat) -> Result<Cat> {
    crate::generate::cat::cat(&CatOptions {
        companion: Some(cat.companion.clone()),
        ..CatOptions::new(2)
    })
}

#[test]
fn the_kind_suits_the_character() {
    use {Ancestry::*, CharacterClass::*};
    let cases = [
        (None, None, [1, 1, 1]),
        (Some(Thief), Some(Human), [3, 0, 0]),
        (Some(Druid), None, [1, 3, 1]),
        (None, Some(Elf), [1, 24, 1]),
        (Some(Fighter), Some(HalfElf), [1, 1, 0]),
        (Some(MagicUser), None, [1, 0, 1]),
        (None, Some(Dwarf), [1, 0, 0]),
    ];
    for (character_class, ancestry, weights) in cases {
        let companion = Companion { character_class, ancestry, ..Companion::new(1) };
        assert_eq!([Alley, Caitshee, Spellcat].map(|kind| companion.appeal(kind)), weights);
    }
    let thief = Companion { character_class: Some(Thief), ..Companion::new(1) };
    let pick = |key: Key| pick_kind(&thief, Tables::built_in(), &mut key.rng(), &mut vec![]);
    let shares = [(Alley, 3.0 / 9.0), (Wild, 1.0 / 9.0), (Caitshee, 0.0), (Spellcat, 0.0)];
    assert_shares("a thief's cat", keys("kind").map(|key| pick(key).unwrap()), &shares);
    let elf = Companion { ancestry: Some(Elf), ..Companion::new(1) };
    let pick = |key: Key| pick_kind(&elf, Tables::built_in(), &mut key.rng(), &mut vec![]);
    let shares = [(Caitshee, 3.0 / 4.0), (Wild, 1.0 / 32.0)];
    assert_shares("an elf's cat", keys("kind").map(|key| pick(key).unwrap()), &shares);
}

#[test]
fn any_kind_comes_to_an_unknown_character_and_reloads() {
    let cats: Vec<Cat> = (0..300).map(|seed| cat(&CatOptions::new(seed)).unwrap()).collect();
    assert!(KINDS.iter().all(|&kind| cats.iter().any(|cat| cat.kind == kind)));
    let days: std::collections::BTreeSet<u32> = cats.iter().map(|cat| cat.days_to_bond).collect();
    assert_eq!(Vec::from_iter(days), [3, 4, 5, 6]);
    for cat in cats {
        assert!(cat.description.starts_with(&cat.name) && !cat.description.contains(['{', '}']));
        assert!(cat.kind != Spellcat || (2..=4).contains(&cat.languages.len()));
        assert_eq!(Cat::from_json(&cat.to_json()).unwrap(), cat);
    }
}

#[test]
fn the_bond_takes_days_of_care_in_a_row() {
    let mut cat = stray(Battle, 3);
    let days = cat.days_to_bond;
    assert_eq!(kinds(cat.care(days - 1)), ["cared"]);
    assert_eq!((cat.max_hp, cat.save_level, &cat.benefits), (1, None, &None));
    refused(&mut cat, Cat::transform, "make the bond");
    assert_eq!(kinds(cat.wait(1)), ["lapse", "waited"]);
    assert_eq!(kinds(cat.care(days - 1)), ["cared"]);
    assert_eq!(kinds(cat.care(3)), ["bonded", "waited"]);
    assert_eq!((cat.bond, cat.day, cat.companion.max_hp), (Bond::Bonded, 2 * days + 3, Some(21)));
    assert!(next_cat(&cat).unwrap_err().to_string().contains("only one at a time"));
}

#[test]
fn hit_points_and_saves_follow_the_level() {
    let mut cat = bonded(Wild, 3);
    let sheet = |cat: &Cat| (cat.hp, cat.max_hp, cat.save_level, cat.hit_dice);
    assert_eq!((sheet(&cat), cat.ac, cat.infravision), ((4, 4, Some(6), Some(4)), 2, 60));
    assert_eq!(cat.attacks.as_deref(), Some("2 claws 1d2 each, bite 1d4"));
    cat.hurt(2).unwrap();
    cat.set_level(5, None).unwrap();
    assert_eq!(sheet(&cat), (4, 6, Some(8), Some(6)));
    cat.heal(Some(1)).unwrap();
    assert_eq!(cat.hp, 5);
    cat.set_level(1, None).unwrap();
    assert_eq!(sheet(&cat), (2, 2, Some(4), Some(2)));

    let (lucky, lionheart) = (bonded(Lucky, 3), bonded(Lionheart, 3));
    assert_eq!(
        (lucky.ac, lucky.fixed_save, lucky.save_level, lucky.attacks),
        (0, Some(3), None, None)
    );
    assert_eq!((lionheart.attacks.as_deref(), lionheart.hit_dice), (Some("rapier 1d4"), Some(3)));
}

#[test]
fn each_kind_gives_its_benefits() {
    let of = |kind| bonded(kind, 1).benefits.unwrap();
    for all in KINDS.map(of) {
        assert_eq!((all.hp, all.infravision, all.falling_damage_percent), (1, 30, 50));
    }
    let skills = |it: Benefits| {
        (it.stealth, it.climb_walls, it.move_silently, it.hide_in_shadows, it.hear_noise)
    };
    assert_eq!(skills(of(Alley)), (20, Some(99), Some(40), Some(30), Some(3)));
    assert_eq!(skills(Benefits::of(Alley, true, false)), (20, Some(99), None, None, None));
    assert_eq!((of(Lucky).ac, of(Lucky).saves, of(NineLives).reaction), (2, 2, 1));
    assert_eq!((of(Lionheart).saves_against_fear, of(Wild).to_hit_together), (4, 2));
    assert!(of(Chatty).all_languages && of(Spellcat).shared_senses && !of(Battle).all_languages);
}

#[test]
fn a_battle_cat_grows_three_times_a_day_and_shrinks_whole() {
    let mut cat = bonded(Battle, 3);
    cat.hurt(1).unwrap();
    for left in [2, 1, 0] {
        cat.transform().unwrap();
        assert_eq!(
            (cat.form, cat.changes, cat.hit_dice, cat.ac),
            (Form::Tiger, Some(left), Some(4), 6)
        );
        cat.hurt(3).unwrap();
        cat.transform().unwrap();
        assert_eq!((cat.form, cat.hp, cat.ac, &cat.attacks), (Form::Cat, 4, 2, &None));
    }
    refused(&mut cat, Cat::transform, "wait a day");
    cat.wait(1).unwrap();
    cat.transform().unwrap();
    assert_eq!(kinds(cat.hurt(99)), ["hurt", "died", "bond_broken"]);
    assert_eq!(cat.companion.max_hp, Some(16));
}

#[test]
fn a_caitshee_needs_a_soul_after_nine_changes() {
    let mut cat = bonded(Caitshee, 1);
    for _ in 0..18 {
        cat.transform().unwrap();
    }
    cat.wait(5).unwrap();
    refused(&mut cat, Cat::transform, "steal_soul");
    cat.steal_soul().unwrap();
    cat.transform().unwrap();
    assert_eq!((cat.form, cat.changes), (Form::Elf, Some(8)));
}

#[test]
fn a_caitshee_keeps_its_spells_as_it_gains_more() {
    let mut cat = bonded(Caitshee, 3);
    let known = cat.spells.clone();
    assert_eq!(known.iter().map(|spell| spell.level).collect::<Vec<_>>(), [1, 1, 2]);
    cat.set_level(20, None).unwrap();
    assert!(cat.spells.len() == 22 && known.iter().all(|spell| cat.spells.contains(spell)));
    assert!((5..=17).contains(&cat.spells.iter().filter(|spell| spell.druid).count()));
}

#[test]
fn licking_heals_each_creature_once_a_day() {
    let mut cat = bonded(NineLives, 1);
    let licked = cat.lick(Some("Brom")).unwrap().remove(0);
    assert_eq!(licked.details()["hp"], licked.details()["rounds"]);
    refused(&mut cat, |cat| cat.lick(Some(" brom")), "already licked");
    cat.lick(None).unwrap();
    cat.wait(1).unwrap();
    cat.lick(Some("Brom")).unwrap();
    refused(&mut cat, Cat::sleep, "sleep is for a spellcat");
}

#[test]
fn the_ninth_life_revives_and_then_kills_the_cat_at_no_cost() {
    let mut cat = bonded(NineLives, 4);
    for _ in 0..8 {
        assert_eq!(kinds(cat.revive()), ["revived"]);
    }
    assert_eq!(kinds(cat.revive()), ["revived", "died", "bond_broken"]);
    assert_eq!((cat.companion.max_hp, cat.companion.hp_lost, &cat.benefits), (Some(20), 0, &None));
    refused(&mut cat, Cat::revive, "is dead");
}

#[test]
fn a_spellcats_night_is_good_for_one_day() {
    let mut cat = bonded(Spellcat, 4);
    let extra = |cat: &Cat| cat.benefits.as_ref().unwrap().extra_spells;
    assert_eq!(extra(&cat), 0);
    cat.sleep().unwrap();
    assert_eq!(extra(&cat), 1);
    cat.wait(1).unwrap();
    assert_eq!(extra(&cat), 0);
}

#[test]
fn loss_costs_the_cats_hit_points_but_never_kills_or_bans() {
    for lose in [Cat::die, Cat::drive_away] {
        for (mut cat, left) in
            [(bonded(Alley, 3), 16), (bonded(Alley, 30), 1), (stray(Alley, 3), 20)]
        {
            lose(&mut cat).unwrap();
            assert_eq!((cat.companion.max_hp, cat.companion.hp_lost), (Some(left), 20 - left));
            assert_eq!(next_cat(&cat).unwrap().companion.max_hp, Some(left));
            refused(&mut cat, lose, " is ");
        }
    }
}

#[test]
fn betrayal_brings_the_ban_and_the_sending() {
    let mut cat = bonded(Alley, 100);
    refused(&mut cat, |cat| cat.sending_attack(12), "no Sending");
    assert_eq!(kinds(cat.betray(true)), ["betrayed", "bond_broken", "banned", "sending"]);
    assert!(next_cat(&cat).unwrap_err().to_string().contains("betrayed a cat"));
    refused(&mut cat, |cat| cat.sending_attack(12), "wait for it");
    assert_eq!(kinds(cat.wait(6)), ["sending_arrived", "waited"]);
    assert_eq!(kinds(cat.sending_attack(1)), ["sending_attack", "woke"]);

    cat.set_level(2, None).unwrap();
    let mut night =
        |faces: &[u32]| kinds(Ok(cat.drain(12, &mut Rng::scripted(faces.iter().copied()))));
    assert_eq!(night(&[10_000]), ["woke"]);
    assert_eq!(night(&[9_999, 11, 12]), ["sending_attack", "drained", "woke"]);
    assert_eq!(night(&[1, 11]), ["sending_attack", "drained", "companion_died"]);
    refused(&mut Cat::from_json(&cat.to_json()).unwrap(), |cat| cat.sending_attack(12), "is dead");
}

#[test]
fn the_dice_have_their_exact_odds() {
    let healed = keys("heal").map(|key| amount(Tables::built_in(), HEALING, &mut key.rng()));
    assert_mean("healing", healed.map(|healed| healed.unwrap().0.into()), 4.5, 1.707_825);

    let mut cat = bonded(Battle, 3);
    let grown = keys("tiger").map(|key| {
        cat.changes = Some(1);
        cat.grow(&mut key.rng()).unwrap();
        cat.hp.into()
    });
    assert_mean("a tiger's hit points", grown, 18.0, 4.582_576);

    cat.companion.level = 7;
    let sent =
        keys("sending").map(|key| cat.judge(&mut key.rng()).unwrap().kind.name() == "sending");
    assert_chance("a Sending", sent, 0.07);

    let drained = keys("drain").map(|key| {
        cat.companion.level = 5;
        cat.drain(12, &mut key.rng());
        (5 - cat.companion.level).into()
    });
    assert_mean("levels drained", drained, 3_714_271.0 / 3_200_000.0, 1.426_754);
}

#[test]
fn any_play_reloads_and_goes_on_the_same() {
    let actions = crate::api::actions(crate::model::DocumentKind::Cat);
    for (seed, kind) in (0..90u32).zip(KINDS.into_iter().cycle()) {
        let mut rng = Key::new(&seed.into()).rng();
        let mut played =
            crate::model::Document::from(if seed < 9 { stray(kind, 1) } else { bonded(kind, 90) });
        for _ in 0..12 {
            let action = rng.pick(actions);
            let mut arguments = crate::api::Arguments::default();
            arguments.positional.extend(action.positional.iter().map(|_| rng.die(20).into()));
            let mut reloaded = crate::model::Document::from_json(&played.to_json()).unwrap();
            let events = crate::api::apply(&mut played, action.name, arguments.clone());
            assert_eq!(crate::api::apply(&mut reloaded, action.name, arguments), events);
            assert_eq!(reloaded, played);
        }
    }
}

#[test]
fn a_damaged_save_is_refused() {
    let good = serde_json::json!(stray(Lucky, 1));
    for (field, value) in [("day", 0), ("days_of_care", 99), ("hp", u32::MAX), ("lives", 3)] {
        let mut bad = good.clone();
        bad[field] = value.into();
        assert!(Cat::from_json(&bad.to_string()).unwrap_err().to_string().contains(field));
    }
}

#[test]
fn a_users_tables_are_played_by_or_refused_by_name() {
    let with =
        |text| cat(&CatOptions { tables: Tables::with(text).unwrap(), ..CatOptions::new(1) });
    let cat = with(
        "tables.'cat.bonding'.rows = [{count = 30}]\ntables.'cat.kind'.rows = [{id = 'wild'}]",
    );
    assert_eq!(cat.map(|cat| (cat.kind, cat.days_to_bond)), Ok((Wild, 30)));
    assert!(
        with("tables.'cat.bonding'.rows = ['soon']").unwrap_err().to_string().contains("`count`")
    );
    assert!(
        with("tables.'cat.kind'.rows = [{id = 'dog'}]")
            .unwrap_err()
            .to_string()
            .contains("cat.kind")
    );
}
