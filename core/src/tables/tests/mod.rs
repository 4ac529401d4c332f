mod house_rules;
mod limits;

use super::*;
use crate::base::Result;

fn load(text: &str) -> Result<Tables> {
    Tables::load([crate::base::Source::new("t.toml", text)])
}

fn rows(dice: &str, rows: &str) -> String {
    format!("[tables.t]\ndice = '{dice}'\nrows = [{rows}]")
}

#[test]
fn faulty_tables_are_refused_with_file_table_and_row() {
    let cases = [
        (
            rows("d6", "{roll='1-3'}, {roll='3-6'}"),
            "t.toml, table \"t\": row 2: \"3-6\" overlaps row 1 (\"1-3\")",
        ),
        (rows("d6", "{roll='1-2'}, {roll='5-6'}"), "row 2: no row before it covers 3-4"),
        (rows("d6", "{roll='1-5'}"), "no row covers 6"),
        (rows("2d6", "{roll='1-12'}"), "row 1: \"1-12\" lies outside 2-12"),
        (rows("d6", "{roll='6-1'}"), "row 1: \"6-1\" is not a roll"),
        ("[tables.mine.ore]\nrows = ['a']".into(), "as in [tables.\"mine.ore\"]"),
        (rows("d6", ""), "it has no rows"),
        (rows("d1", "{table='u'}"), "row 1: unknown table \"u\""),
        (rows("d1", "'{@u}'"), "row 1: text: unknown table \"u\""),
        (rows("d1", "{creature='ork'}"), "unknown creature \"ork\""),
        (rows("d1", "'{cuont}'"), "did you mean \"count\"?"),
        (rows("d1", "'a {b'"), "has no partner"),
        (rows("d1", "{item='gem', count='1d6-3'}"), "count: \"1d6-3\" gives -2 to 3"),
        (rows("d1", "{item='gem', damage='1d6'}"), "both treasure and trap"),
        (rows("d1", "{item='a', weight='6'}"), "line 3: \"6\" is not allowed; it must be a whole"),
        (rows("d1", "{item='a', weight=1.5}"), "1.5 is not allowed"),
        (rows("d1", "{item='a', weight=99999999999}"), "must be a far smaller whole number"),
        (
            rows("d1", "{txet='a'}"),
            "t.toml, line 3: unknown field \"txet\"; did you mean \"text\"?",
        ),
        (rows("d2", "{table='t'}, '{@t}'"), "never ends"),
        (rows("d1", "{table='u'}") + "\n[tables.u]\nrows = [{table='t'}]", "never ends"),
    ];
    for (text, reason) in cases {
        let error = load(&text).unwrap_err();
        assert!(error.to_string().contains(reason), "{text}\n{error}");
        assert_eq!(error.kind(), crate::base::ErrorKind::Table);
    }
}

fn written(text: &str, faces: impl IntoIterator<Item = u32>) -> Result<String> {
    Writer::new(&load(text)?, &mut Rng::scripted(faces), &[("ore", "tin")]).roll("t")
}

#[test]
fn templates_fill_in_facts_dice_choices_and_tables() {
    let text = rows("d1", r"'{ore} \{here\}. {a|b {2d6} {@u}} {is/are}.'")
        + "\n[tables.u]\nrows = ['x', 'y']";
    assert_eq!(written(&text, [1, 1, 2, 3, 4, 2]).unwrap(), "Tin {here}. B 7 y is.");
}

#[test]
fn rolling_again_stops_at_the_first_plain_row() {
    let text = rows("d3", "{table='t'}, 'first', 'second'");
    assert_eq!(written(&text, [1; 500]).unwrap(), "first");
}

#[test]
fn text_that_multiplies_is_refused() {
    let mut text = rows("d1", "'{@t0}'") + "\n[tables.t40]\nrows = ['']\n";
    text.extend((0..40).map(|n| format!("[tables.t{n}]\nrows = ['{{@t{0}}}{{@t{0}}}']\n", n + 1)));
    assert!(written(&text, []).unwrap_err().to_string().contains("too large"));
}
