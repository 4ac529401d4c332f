use crate::base::rng::Rng;
use crate::model::mutation::MutationKind::{self, *};

use super::*;
use crate::stock::mutation::Outcome;
use crate::testing::{assert_mean, assert_shares, keys};

fn on(tables: &Tables, character: Option<Character>, faces: &[u32]) -> Result<Outcome> {
    mutate(tables.get(TABLE), tables, character, &mut Rng::scripted(faces.iter().copied()))
}

fn after(character: Character, faces: &[u32]) -> Character {
    on(Tables::built_in(), Some(character), faces).unwrap().character.unwrap()
}

fn kinds(outcome: &Outcome) -> Vec<MutationKind> {
    outcome.effects.iter().map(|effect| effect.kind).collect()
}

fn brom() -> Character {
    Character { hp: Some(5), strength: Some(18), wisdom: Some(9), ..Character::new(6) }
}

#[test]
fn the_table_has_its_exact_odds() {
    let tables = Tables::built_in();
    let roll = |key: Key| mutate(tables.get(TABLE), tables, None, &mut key.rng()).unwrap();
    let uses: Vec<_> = keys("mutation").map(roll).collect();
    let faces: Vec<_> = (1..=8).map(|face| (face, 1.0 / 8.0)).collect();
    assert_shares("first roll", uses.iter().map(|outcome| outcome.rolls[0].result), &faces);
    let shares = [GainHp, LoseHp, GainStat, LoseStat, Spell, Negation, Tentacles];
    assert_shares("results", uses.iter().flat_map(kinds), &shares.map(|kind| (kind, 1.0 / 7.0)));
    let counts = uses.iter().map(|outcome| outcome.effects.len() as f64);
    assert_mean("results per use", counts, 7.0 / 6.0, 0.509_175);
}

#[test]
fn hit_points_rise_and_fall() {
    let hp = |faces| Some(after(brom(), faces)).map(|after| (after.hp, after.max_hp, after.dead));
    assert_eq!(hp(&[1, 4]), Some((Some(9), 10, false)));
    assert_eq!(hp(&[2, 5]), Some((Some(1), 1, false)));
    assert_eq!(hp(&[2, 6]), Some((Some(0), 0, true)));
}

#[test]
fn death_ends_the_rolling_and_is_not_undone() {
    let outcome = on(Tables::built_in(), Some(brom()), &[8, 2, 6, 1, 6]).unwrap();
    assert_eq!(kinds(&outcome), [LoseHp]);
    assert!(outcome.text().contains("only a wish or a resurrection"));
    let again = on(Tables::built_in(), outcome.character, &[6]).err().unwrap();
    assert!(again.to_string().starts_with("character: dead:"));
}

#[test]
fn stats_stay_from_three_to_eighteen() {
    assert_eq!(after(brom(), &[3, 3]).wisdom, Some(10));
    assert_eq!(after(brom(), &[4, 3]).wisdom, Some(8));
    assert_eq!(after(brom(), &[3, 1]).strength, Some(18));
    assert_eq!(after(Character { charisma: Some(3), ..brom() }, &[4, 6]).charisma, Some(3));
    assert_eq!(after(Character { strength: Some(20), ..brom() }, &[3, 1]).strength, Some(20));
}

#[test]
fn tentacles_and_spells_add_up() {
    let changed = after(after(brom(), &[8, 7, 3, 1, 5, 1, 11, 1, 1]), &[7, 2]);
    assert_eq!((changed.tentacles, changed.spells), (5, vec!["Sleep".to_string()]));
}

#[test]
fn negation_restores_the_sheet_and_gives_no_immunity() {
    let healthy = Character { hp: None, ..brom() };
    let uses: [&[u32]; 6] = [&[1, 6], &[2, 2], &[3, 1], &[4, 1], &[5], &[7, 3]];
    let changed = uses.into_iter().fold(healthy.clone(), after);
    assert_eq!((changed.max_hp, changed.strength, changed.mutations.len()), (10, Some(17), 6));
    assert_eq!(after(changed.clone(), &[6]), healthy);
    assert_eq!(after(changed, &[8, 6, 1, 1, 2]).max_hp, 8);
}

#[test]
fn negation_marks_what_came_before_it_in_the_same_roll() {
    let outcome = on(Tables::built_in(), None, &[8, 7, 1, 1, 8, 6, 1, 1, 2]).unwrap();
    assert_eq!(kinds(&outcome), [Tentacles, Negation, GainHp]);
    let event = outcome.event();
    let negated = [0, 1, 2].map(|index| event.details()["effects"][index]["negated"] == true);
    assert_eq!(negated, [true, false, false]);
}

#[test]
fn rolling_twice_for_ever_comes_to_an_end() {
    let tables = Tables::with("[tables.mutation]\nrows = [{table='mutation', times=2}, 'Fur.']");
    assert_eq!(on(&tables.unwrap(), None, &[1; 500]).unwrap().effects.len(), 66);
    let tables = Tables::with("[tables.mutation]\nrows = [{table='mutation', times=900}, 'Fur.']");
    let error = on(&tables.unwrap(), None, &[1; 500]).err().unwrap();
    assert!(error.to_string().contains("at most 1000 rolls"));
}

#[test]
fn another_table_gives_its_text_and_can_borrow_the_mechanics() {
    let rows = "['Gills.', {id='gain_hp', count=20, text='Up {count}.'}]";
    let tables = Tables::with(&format!("[tables.mutation]\nrows = {rows}")).unwrap();
    let gills = on(&tables, Some(brom()), &[1]).unwrap();
    assert_eq!((kinds(&gills), gills.text()), (vec![Other], "Gills.".into()));
    assert_eq!(on(&tables, Some(brom()), &[2]).unwrap().character.unwrap().max_hp, 26);
}

#[test]
fn an_impossible_character_is_refused() {
    let error = on(Tables::built_in(), Some(Character { hp: Some(7), ..brom() }), &[]).err();
    let reason = "character: hp: 7 is out of range; it must be from 1 to 6";
    assert_eq!(error.unwrap().to_string(), reason);
}
