use crate::base::{Result, Source};
use crate::generate::table::{TableOptions, TableResult, table};
use std::collections::BTreeSet;

const CURVE: &str = "2d6\n2 a\n3-6 b\n7 c\n8-11 c\n12 d";

fn results(name: &str, text: &str, set: impl Fn(&mut TableOptions)) -> Result<Vec<TableResult>> {
    let mut options = TableOptions::new(Source::new(name, text), 1);
    set(&mut options);
    table(&options).map(|rolls| rolls.results)
}

pub(super) fn totals(name: &str, text: &str, set: impl Fn(&mut TableOptions)) -> Result<Vec<i64>> {
    results(name, text, set).map(|results| results.iter().map(|result| result.roll).collect())
}

#[test]
fn a_draw_without_repeats_gives_each_result_once() {
    for seed in 0..20 {
        let drawn =
            results("t", CURVE, |it| (it.seed, it.times, it.unique) = (seed.into(), 4, true));
        let texts = BTreeSet::from_iter(drawn.unwrap().into_iter().map(|result| result.text));
        assert_eq!(String::from_iter(texts), "abcd");
    }
    let error = results("t", CURVE, |it| (it.times, it.unique) = (5, true)).unwrap_err();
    assert_eq!(error.to_string(), "times: 5 is too many; without repeats the table gives 4");
}

#[test]
fn a_roll_made_at_the_table_is_looked_up() {
    let look_up = |text, roll, modifier| {
        let found = results("t", text, |it| (it.roll, it.modifier) = (Some(roll), modifier));
        found.map_or_else(|error| error.to_string(), |it| format!("{} {}", it[0].roll, it[0].text))
    };
    assert_eq!(look_up(CURVE, 4, 0), "4 b");
    assert_eq!(look_up(CURVE, 11, 5), "16 d");
    assert_eq!(look_up(CURVE, 13, 0), "roll: 13 is out of range; it must be from 2 to 12");
    assert_eq!(look_up("d6\n1-6 a\n7 b\n8+ c", 30, 0), "30 c");
    assert_eq!(look_up("d22\n11-12 a\n21-22 b", 15, 0), "roll: no row has 15; roll again");
}

#[test]
fn a_modifier_reaches_the_rows_past_the_dice() {
    let rolled = |modifier| {
        let all =
            results("t", "d4\n1-4 a\n5 b\n6 c", |it| (it.times, it.modifier) = (100, modifier));
        Vec::from_iter(BTreeSet::from_iter(
            all.unwrap().iter().map(|it| format!("{}{}", it.roll, it.text)),
        ))
    };
    assert_eq!(rolled(0), ["1a", "2a", "3a", "4a"]);
    assert_eq!(rolled(3), ["4a", "5b", "6c", "7c"]);
    assert_eq!(rolled(-1), ["0a", "1a", "2a", "3a"]);
}
