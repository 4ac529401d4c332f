use super::*;
use crate::tables::Tables;

fn names() -> Names {
    Names::new(&[Tables::default().bestiary()])
}

/// Each group as "count id", with its name and hit points, or in quotation marks if it has no kind.
fn told(reading: &Reading<Band>, names: &Names) -> String {
    let one = |band: &Band| {
        let Some(kind) = band.kind(names) else { return format!("{:?}", band.text) };
        let parts = [
            band.count.as_ref().map(|count| count.dice.to_string()),
            Some(kind.id),
            band.name.as_ref().map(|name| format!("named {name}")),
            (!band.stats.hp.is_empty()).then(|| format!("{:?}", band.stats.hp)),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" ")
    };
    Vec::from_iter(reading.found.iter().map(one)).join("; ")
}

/// Fails once, with every case that is wrong.
#[track_caller]
fn check(cases: &[(&str, &str)], read: impl Fn(&str) -> String) {
    let results = cases.iter().map(|&(text, right)| (text, read(text), right));
    let wrong = results.filter(|(_, found, right)| found != right);
    let wrong =
        wrong.map(|(text, found, right)| format!("{text:?} gave {found:?}, not {right:?}\n"));
    let wrong = String::from_iter(wrong);
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn amounts_are_digits_words_dice_or_ranges() {
    let cases = [
        ("1,200", "1200"),
        ("twenty-five", "25"),
        ("two hundred and fifty", "250"),
        ("a dozen", "12"),
        ("half a dozen", "6"),
        ("1.5k", "1500"),
        ("2–8", "1d7+1"),
        ("2d6 x 10", "2d6*10"),
        ("2.5", ""),
        ("lots", ""),
    ];
    check(&cases, |text| amount(text).map(|it| it.dice.to_string()).unwrap_or_default());
}

#[test]
fn a_list_of_creatures_is_read_as_people_write_it() {
    let names = names();
    let cases = [
        ("Goblin x4 and 2 wolves", "4 goblin; 2 wolf"),
        ("Goblins (6)", "6 goblin"),
        ("2 x Goblin", "2 goblin"),
        ("2x goblins", "2 goblin"),
        ("Goblins: 6", "6 goblin"),
        ("Rat, Giant", "giant_rat"),
        ("Rats, giant (3d6)", "3d6 giant_rat"),
        ("Shrews, Giant (7)", "7 giant_shrew"),
        ("3 zombies, 2 skeletons", "3 zombie; 2 skeleton"),
        ("3 zombies + 1d4+1 skeletons", "3 zombie; 1d4+1 skeleton"),
        ("a pair of ghouls", "2 ghoul"),
        ("a pack of 5 wolves", "5 wolf"),
        ("8 kobolds led by a bugbear", "8 kobold; 1 bugbear"),
        ("6 orcs (hp 6, 5, 4, 4, 3, 2)", "6 orc [6, 5, 4, 4, 3, 2]"),
        ("orcs (hp 6, 5)", "orc [6, 5]"),
        ("4 bandits (AC 6, HD 1, hp 4 each)", "4 bandit [4]"),
        ("2 orcs [AC 4 [15], HD 2, ML 10]", "2 orc.hd_2.ac_4.ml_10"),
        ("Black Meg (F3, hp 17)", "fighter.black_meg named Black Meg [17]"),
        ("Grik the goblin", "goblin named Grik"),
        ("an ogre named Old Tom", "1 ogre named Old Tom"),
        ("Wight (the old abbot)", "wight"),
        ("2 Carrion Crawlers", "2 carcass_crawler"),
        ("gray ooze", "grey_ooze"),
        ("3 mud men (HD 2)", "3 mud_man"),
        ("Goblin; No. Appearing: 2d4", "2d4 goblin"),
        ("2d4; Monster: Goblin", "2d4 goblin"),
        ("1d6; Monster: Rat, Giant", "1d6 giant_rat"),
        ("something in the dark", "\"something in the dark\""),
    ];
    check(&cases, |text| told(&bands(text, &names), &names));
}

#[test]
fn a_person_has_a_class_and_never_breeds() {
    let names = names();
    let band = bands("Black Meg (F3, AC 2, hp 17)", &names).found.remove(0);
    let creature = band.kind(&names).unwrap().creature;
    assert_eq!((creature.hd.dice, creature.ac, creature.sterile), (3, 2, true));
}

#[test]
fn a_number_that_is_not_used_is_reported() {
    let notes = bands("3 orcs in 2 ranks", &names()).notes;
    assert_eq!(notes, ["the number 2 in \"3 orcs in 2 ranks\" was not used"]);
    let notes = goods("a rope, 40 gp under 3 stones, a sword +1").unwrap().notes;
    assert_eq!(notes, ["the number 3 in \"40 gp under 3 stones\" was not used"]);
}

#[test]
fn every_other_name_is_of_a_creature_and_finds_it() {
    let names = names();
    for (id, others) in names::other_names() {
        others.iter().for_each(|other| assert_eq!(names.find(other), Some(id.as_str()), "{other}"));
    }
}

/// The least and the most that the lots are worth, in gold.
fn worth(reading: &Reading<Lot>) -> String {
    let bound = |end: fn(&crate::base::dice::Dice) -> i64| {
        let lot = |lot: &Lot| {
            let times = lot.count.as_ref().filter(|_| lot.is_each).map_or(1, |it| end(&it.dice));
            times * lot.sums.iter().map(|sum| end(&sum.amount.dice) * sum.money.copper).sum::<i64>()
        };
        reading.found.iter().map(lot).sum::<i64>() as f64 / 100.0
    };
    match (bound(|dice| dice.min()), bound(|dice| dice.max())) {
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("{least} to {most}"),
    }
}

#[test]
fn sums_are_for_each_or_for_all() {
    let cases = [
        ("5 opals (50gp ea.)", "250"),
        ("4 gems @ 25gp", "100"),
        ("3 gems, 50 gp each", "150"),
        ("5 gems, 50 gp each, and 20 sp", "252"),
        ("2 x jet (10 gp)", "20"),
        ("1d6 gems (10 gp each)", "10 to 60"),
        ("600 sp (60 gp)", "60"),
        ("2 100 gp gems", "200"),
        ("2 100 gp", "2100"),
        ("100-400 gp", "100 to 400"),
        ("500 g.p.", "500"),
        ("3 x 50 gp", "150"),
        ("50 gp x 3", "150"),
        ("6 cups at 10 gp apiece", "60"),
        ("twenty beads (2 gp each)", "40"),
        ("1k gp", "1000"),
        ("3 sacks of 100 sp each", "30"),
        ("4 rings worth 200 gp in all", "200"),
        ("3 gems worth 10, 50 and 100 gp", "160"),
        ("10 pp; a wand (2430 gp); hoard total 2530 gp", "2530"),
        ("300 SP's, 100 GP's", "130"),
        ("20 ep and 2d6 x 100 cp", "12 to 22"),
        ("2 gold rings", "0"),
    ];
    check(&cases, |text| worth(&goods(text).unwrap()));
}

#[test]
fn one_sum_for_several_things_is_an_assumption() {
    assert!(goods("5 gems (50 gp)").unwrap().notes[0].ends_with("was taken as their total"));
    assert!(goods("5 gems (50 gp each)").unwrap().notes.is_empty());
}

#[test]
fn prose_gives_the_treasure_that_lies_in_the_room() {
    let cases = [
        ("The 10 ft chest holds 671 gp, 1,230 sp, and a map.", "794"),
        ("It has two red gems for eyes (each worth 250 gp).", "500"),
        ("Three pearls worth 100 gp each lie in the silt.", "300"),
        ("There are old rugs (4 worth 50 gp each) and spoons worth a total of 25 gp.", "225"),
        ("The key to room #9 hangs on gold bars (value 100 gp).", "100"),
        ("He offers 50 gp for his freedom.", "0"),
        ("A gold statue stands on a silver plinth.", "0"),
    ];
    check(&cases, |text| worth(&goods_in_prose(text).unwrap()));
}

#[test]
fn each_at_the_end_is_for_both_sums() {
    let lots = goods_in_prose("They have 2d6 gp and 2d20 cp each.").unwrap().found;
    assert_eq!(Vec::from_iter(lots.iter().map(Lot::is_per_head)), [true, true]);
}

#[test]
fn prose_gives_the_creatures_that_live_in_the_room() {
    let names = names();
    let cases = [
        ("Three fat, drunken orcs play dice. The orcs are surprised.", "3 orc"),
        ("It is held by 4 orcs (hp 6, 6, 5, and 3), who have spears.", "4 orc [6, 6, 5, 3]"),
        ("Two orcs stand guard.\n6 Orcs: AC 6, HD 1, hp 4 each", "6 orc [4]"),
        ("Four goblin archers and a wolf wait here.", "4 goblin; 1 wolf"),
        ("Two dead goblins lie by a statue of an ogre.", ""),
        ("There are two mounted heads (an ogre and a wolf).", ""),
        ("A skeleton lies chained to the wall.", ""),
        ("Noise brings the 4 orcs from room 7.", ""),
        ("There is a chance of 1d6 orcs each turn.", ""),
        ("A guard room, with a shadow on the wall and an orc skull.", ""),
    ];
    check(&cases, |text| told(&bands_in_prose(text, &[], &names), &names));
    let notes = bands_in_prose("Goblins have been here.", &[], &names).notes;
    assert!(notes[0].starts_with("the text speaks of \"Goblins\""), "{notes:?}");
    let notes = bands_in_prose("Two ice frobs hide in the pool.", &[], &names).notes;
    assert!(notes[0].starts_with("\"Two ice frobs\" may be a creature"), "{notes:?}");
}

#[test]
fn no_jumble_of_words_makes_a_reader_panic() {
    let words = "( ) [ ] , ; : . x @ + - / 1 2 100 2d6 ½ 1,000 gp sp each worth total of and the a \
                 pair orc orcs Giant rat Meg named F3 AC HD hp level fighter 3rd-level é \n {";
    let (names, words) = (names(), Vec::from_iter(words.split(' ')));
    for key in crate::testing::keys("jumble").take(3_000) {
        let mut rng = key.rng();
        let text = String::from_iter(
            (0..rng.below(12)).flat_map(|_| [*rng.pick(&words), *rng.pick(&[" ", " ", ""])]),
        );
        let (listed, picked) = (bands(&text, &names), bands_in_prose(&text, &[], &names));
        listed.found.iter().chain(&picked.found).for_each(|band| drop(band.kind(&names)));
        drop((goods(&text), goods_in_prose(&text), Phrase::new(&text).damage()));
    }
}
