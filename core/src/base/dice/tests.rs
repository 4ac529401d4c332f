use super::*;
use crate::testing::{assert_mean, keys};

#[test]
fn dice_read_as_people_type_them() {
    let cases: &[(&str, &[u32], &str, i64)] = &[
        ("3d6+2", &[1, 4, 6], "3d6+2", 13),
        ("1D6 x 100", &[3], "1d6*100", 300),
        ("2d4 × 1,000", &[2, 3], "2d4*1000", 5000),
        ("1d6*10", &[6], "1d6*10", 60),
        ("2d10x10", &[10, 1], "2d10*10", 110),
        ("d%", &[100], "1d100", 100),
        (" 1d6 + 1d4 ", &[6, 4], "1d6+1d4", 10),
        ("4d6kh3", &[2, 1, 6, 3], "4d6kh3", 11),
        ("4d6dl1", &[2, 1, 6, 3], "4d6dl1", 11),
        ("2d20kl", &[17, 4], "2d20kl", 4),
        ("3d6dh2", &[5, 2, 6], "3d6dh2", 2),
        ("1d6!", &[6, 6, 2], "1d6!", 14),
        ("(1d4+1)*[2+1]", &[3], "(1d4+1)*(2+1)", 12),
        ("2+3*4", &[], "2+3*4", 14),
        ("1d6−3", &[1], "1d6-3", -2),
        ("-1d4+10", &[4], "-1d4+10", 6),
        ("1d6/2", &[5], "1d6/2", 2),
    ];
    for &(typed, faces, normal, total) in cases {
        let dice: Dice = typed.parse().unwrap();
        assert_eq!(
            (dice.as_str(), dice.roll(&mut Rng::scripted(faces.to_vec()))),
            (normal, total),
            "{typed}"
        );
    }
}

#[test]
fn impossible_dice_are_refused_with_the_reason() {
    let deep = format!("{}1{}", "(".repeat(40), ")".repeat(40));
    let cases = [
        ("1d1!", "explode for ever"),
        ("0d0", "from 1 to 10000 dice, not 0"),
        ("1d0", "sides, not 0"),
        ("999999999d6", "dice, not 999999999"),
        ("6000d6+6000d6", "dice, not 12000"),
        ("99999999999999999999", "overflow"),
        ("1d1000000*1d1000000*1d1000000", "overflow"),
        (&deep, "nest at most 32"),
        (&"-".repeat(40), "nest at most 32"),
        (&"1+".repeat(600), "at most 1000 bytes"),
        ("4d6kh5", "cannot keep 5 of 4"),
        ("4d6dl4", "cannot drop 4 of 4"),
        ("6/(1d4-1)", "divisor"),
        ("", "expected a number or dice such as 3d6 at the end"),
        ("3d", "the number of sides"),
        ("(1d6", "closing bracket"),
        ("1,00", "at character 2, not \",\""),
        ("2d6 goblins", "at character 5, not \"g\""),
    ];
    for (typed, reason) in cases {
        let message = typed.parse::<Dice>().unwrap_err().to_string();
        assert!(message.contains(reason), "{typed}: {message}");
    }
}

#[test]
fn a_die_stops_exploding() {
    let dice: Dice = "1d6!".parse().unwrap();
    assert_eq!(dice.roll(&mut Rng::scripted([6; 100])), 6 * 65);
    assert_eq!(dice.max(), 6 * 65);
}

#[test]
fn any_accepted_expression_rolls_within_its_extremes_and_reads_back() {
    let pieces = [
        "1", "2", "6", "20", "d", "d", "d%", "+", "-", "x", "/", "(", ")", "!", "kh", "dl", ",000",
        " ",
    ];
    let mut accepted = 0;
    for mut rng in keys("expressions").map(Key::rng) {
        let typed: String = (0..rng.die(7)).map(|_| *rng.pick(&pieces)).collect();
        let Ok(dice) = typed.parse::<Dice>() else { continue };
        accepted += 1;
        assert!((dice.min()..=dice.max()).contains(&dice.roll(&mut rng)), "{typed}");
        assert_eq!(dice.as_str().parse::<Dice>().unwrap(), dice, "{typed}");
    }
    assert!(accepted > 5_000);
}

#[test]
fn means_are_exact() {
    for (typed, mean, sd) in
        [("d%", 50.5, 28.867), ("4d6kh3", 15869.0 / 1296.0, 2.847), ("1d6!", 4.2, 3.262)]
    {
        let dice: Dice = typed.parse().unwrap();
        assert_mean(typed, keys(typed).map(|key| dice.roll(&mut key.rng()) as f64), mean, sd);
    }
}
