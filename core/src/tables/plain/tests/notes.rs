use super::{assumed, read_back};
use crate::tables::Tables;

#[test]
fn a_guess_is_told_with_its_line() {
    for (name, text, expected) in [
        (
            "t.txt",
            "1 ogre\n2 orcs\n3 goblins",
            "t.txt, line 1: the numbers that start the lines were taken as rolls",
        ),
        ("t.txt", "3 orcs\n9 rats", "line 1: the numbers that start the lines do not run on"),
        (
            "t.txt",
            "2-7 a\n8-12 b",
            "line 1: no dice are named, so the rolls 2-12 were taken for 2d6",
        ),
        (
            "t.txt",
            "1 A bell rings\n3 times.\n2 A key.\n3 A cup.",
            "line 2: \"3 times.\" was read as the rest",
        ),
        ("t.txt", "d4\n1-4 a\n5-6 b", "the rows cover 1-6 and 1d4 gives 1-4"),
        ("t.txt", "d6 Smells\ntar\nfish", "1d6 does not fit 2 rows"),
        ("t.txt", "a\nb\nc\n\nd\ne\nf", "line 5: the groups of lines were read as one list"),
        ("t.csv", "x,chance\na,30%\nb,30%", "line 2: the chances add up to 60%"),
        ("t.csv", "Name,Job\nAda,smith\nBo,cook", "line 2: no column has rolls"),
        ("t.csv", "Level,XP\n1,none\n2,some", "the numbers under \"Level\" were taken as rolls"),
        ("t.csv", "d2,x\n1,a\nRare\n2,b", "line 3: \"Rare\" is not a row with a roll"),
    ] {
        let notes = assumed(name, text);
        assert!(notes.iter().any(|note| note.contains(expected)), "{text}\n{notes:?}");
    }
}

#[test]
fn a_plain_file_needs_no_note() {
    for text in ["salt\njet", "1-5 Rain\n6 Sun", "Loot\nd4,Find\n1-3,cup\n4,ring", "- a\n- b"] {
        assert_eq!(assumed("t.txt", text), [""; 0], "{text}");
    }
}

#[test]
fn a_refusal_lists_every_fault() {
    let lines = |name, text| read_back(name, text).unwrap_err().to_string().lines().count();
    assert_eq!(lines("t.csv", "d8,x\n1-2,a\n2-3,b\nfour,c\n3-Jan,d\n6-5,e\n7-8,f"), 4);
    assert_eq!(lines("t.md", "# A\n1-2 a\n4-6 b\n6-8 c\n# B\n1-2 a\n2-4 b"), 3);
    let toml = "odds.trap = 9\ntables.a.rows = ['{@x}', '{y}']\ntables.b.rows = [{roll = 2}]";
    assert_eq!(lines("t.toml", toml), 4);
}

#[test]
fn a_faulty_table_is_only_a_note_until_it_is_asked_for() {
    let page = "# Finds\n|d2|x|\n|-|-|\n|1|comb|\n|2|bell|\n# Sounds\n|d4|x|\n|-|-|\n|1|a|\n|4|b|";
    assert_eq!(read_back("t.md#finds", page).unwrap(), ["finds 1d2: 1 comb / 2 bell"]);
    let fault = "t.md, table \"sounds\": row 10: no row before it covers 2-3";
    assert!(matches!(&assumed("t.md", page)[..], [note] if note.starts_with(fault)));
    assert!(read_back("t.md#Sounds", page).unwrap_err().to_string().starts_with(fault));
    assert!(read_back("mine.ore=t.md", page).unwrap_err().to_string().contains("pick one"));
}

#[test]
fn a_field_that_does_nothing_is_told_once() {
    let row = "rows = [{ title = 'Hall', text = 'A throne.', creature = 'wyvern' }]";
    let load = |id: &str| Tables::with(&format!("[tables.'{id}']\n{row}")).unwrap();
    let tables = load("dungeon.large_room");
    assert!(
        matches!(tables.assumptions(), [note] if note.contains("row 1: `creature` does nothing"))
    );
    assert_eq!(Tables::from_value(serde_json::json!(tables)).unwrap(), tables);
    assert_eq!(load("mine.scenery").assumptions(), [""; 0]);
}
