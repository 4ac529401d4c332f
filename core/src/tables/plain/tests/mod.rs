mod layouts;
mod notes;
mod rolling;
mod scrambled;
mod tools;

use crate::base::{Result, Source};
use crate::tables::{Tables, Writer, read};

/// Each table of a file, as "id dice: 1-2 text / 3 text". Dice in a text are rolled as ones.
fn read_back(name: &str, text: &str) -> Result<Vec<String>> {
    let file = read::file(&Source::new(name, text), None)?;
    let (ids, tables) = (file.ids.clone(), Tables::new(file.into_pack())?);
    let spelt = |id: &String| {
        let ranged = &tables.get(id).ranged;
        let rows = ranged.bands().map(|(band, row)| {
            let mut ones = crate::base::rng::Rng::scripted([1; 9]);
            let text = row
                .texts
                .first()
                .map(|text| Writer::new(&tables, &mut ones, &[]).phrase(text).unwrap());
            format!(
                "{} {}",
                crate::tables::ranged::span(band.low, band.high),
                text.unwrap_or_default()
            )
        });
        format!("{id} {}: {}", ranged.dice, rows.collect::<Vec<_>>().join(" / "))
    };
    Ok(ids.iter().map(spelt).collect())
}

/// What was assumed of a file.
fn assumed(name: &str, text: &str) -> Vec<String> {
    Tables::load([Source::new(name, text)]).unwrap().assumptions().into()
}

#[test]
fn one_table_reads_the_same_however_it_was_saved() {
    let files = [
        (
            "t.md",
            "---\ntitle: x\n---\nSome prose.\n\n- a list\n\n| d100 | Find |\n|--|--|\n| 01–40 | Rats, wet |\n| **41-99** | Bats |\n| 00 | Gold |\n| | |\n\nMore.",
        ),
        (
            "t.md",
            "| | |\n|--|--|\n| **d%** | **Find** |\n| 1—40 | Rats, wet |\n| 41 - 99 | [Bats](bats.md) |\n| 100 | **Gold** |",
        ),
        (
            "t.md",
            "| d100 | Find | d100 | Find |\n|-|-|-|-|\n| 1-40 | Rats, wet | 100 | Gold |\n| 41-99 | Bats | | |",
        ),
        ("t.md", "| d100 | Find |\n|--|--|\n| 1-40 | Rats, wet 41-99 Bats |\n| 100 | Gold |"),
        (
            "t.md",
            "## Finds (d100)\n\nRoll at dusk.\n\n- **1-40:** Rats, wet\n- **41-99:** Bats\n- **100:** Gold\n\nThat is all.",
        ),
        (
            "t.csv",
            "\u{feff}Cave finds,\r\n,\r\nRoll,Find\r\n1-40,\"Rats, wet\"\r\n41-99,Bats\r\n100,Gold\r\n,\r\n",
        ),
        ("t.csv", "1-40,Rats, wet\n41-99,Bats\n100.0,Gold"),
        ("t.csv", "01-40|Rats, wet\n41-99|Bats\n100|Gold"),
        ("t.csv", "Find;d100\nRats, wet;1 to 40\nBats;'41-99\nGold;100"),
        ("t.csv", "min,max,text\n1,40,\"Rats, wet\"\n41,99,Bats\n100,100,Gold"),
        ("t.csv", "name,weight\n\"Rats, wet\",40\nBats,59\nGold,1\nTotal,100"),
        ("t.tsv", "d100\tFind\n<=40\tRats, wet\n41-99\tBats\n100+\tGold\nFrom my notes"),
        ("t.txt", "d100 Finds\n### What is here\n1-40 Rats, wet\n41-99 Bats\n100 Gold"),
        ("t.txt", "1-40. Rats, wet\n41-99) Bats\n00 - Gold"),
        (
            "t.json",
            r#"{"name":"T","formula":"1d100","results":[{"type":0,"range":[41,99],"text":"Bats"},{"range":[1,40],"text":"Rats, wet"},{"range":[100,100],"text":"Gold"}]}"#,
        ),
        (
            "t.json",
            r#"{"name":"T","formula":"","results":[{"range":[1,40],"name":"","description":"<p>Rats,&nbsp;<em>wet</em></p>"},{"range":[41,99],"description":"@UUID[Actor.x]{Bats}"},{"type":"document","range":[100,100],"name":"Gold","description":null}]}"#,
        ),
    ];
    for (name, text) in files {
        assert_eq!(
            read_back(name, text).unwrap(),
            ["t 1d100: 1-40 Rats, wet / 41-99 Bats / 100 Gold"],
            "{text}"
        );
    }
}

#[test]
fn the_dice_follow_from_the_heading_or_the_rolls() {
    for (text, expected) in [
        ("2-6 a\n7 b\n8-12 c", "2d6: 2-6 a / 7 b / 8-12 c"),
        ("2d4\n2 or less a\n3-7 b\n8 c\n9+ d", "2d4: 2 a / 3-7 b / 8 c"),
        ("1d6-1d6\n-5--1 a\n0 b\n+1 to +5 c", "1d6-1d6: -5--1 a / 0 b / 1-5 c"),
        ("−2 a\n−1–0 b\n1 c", "1d4-3: -2 a / -1-0 b / 1 c"),
        ("d100\n00-49 a\n50-99 b", "1d100-1: 0-49 a / 50-99 b"),
        ("1-8 a\n9-0 b", "1d10: 1-8 a / 9-10 b"),
        ("d66\n11-36 a\n41-66 b", "1d6*10+1d6: 11-36 a / 41-66 b"),
        ("1. a\n1. b\n1. c", "1d3: 1 a / 2 b / 3 c"),
        ("1 a long\n  line\n2 b", "1d2: 1 a long line / 2 b"),
        ("d2 Smells\nwet dog\nsmoke", "1d2: 1 wet dog / 2 smoke"),
        ("3 goblins\n10 rats\n2d6 bats", "1d3: 1 3 goblins / 2 10 rats / 3 2d6 bats"),
        ("Dwarf, hill\nElf, high", "1d2: 1 Dwarf, hill / 2 Elf, high"),
        ("{a} \\ [[2d6]] {3d4} [[/r 1d8]] <x>", "1d1: 1 {a} \\ 2 3 1d8 <x>"),
    ] {
        assert_eq!(read_back("t.txt", text).unwrap(), [format!("t {expected}")], "{text}");
    }
}

#[test]
fn several_tables_and_columns_each_get_an_id() {
    let page = "# Wet Caves\n| d2 | Kind | Mood |\n|--|--|--|\n| 1 | eel | shy |\n| 2 | crab | |\n\n## mine.ore\n\n| d1 | Ore |\n|--|--|\n| 1 | salt |";
    let expected = [
        "wet_caves 1d2: 1 eel; Mood: shy / 2 crab",
        "wet_caves.kind 1d2: 1 eel / 2 crab",
        "wet_caves.mood 1d2: 1 shy / 2 ",
        "mine.ore 1d1: 1 salt",
    ];
    assert_eq!(read_back("t.md", page).unwrap(), expected);
    let mixed = "# Steps\n1. Roll 1d20.\n2. Look.\n# Smells (d2)\n1. tar\n2. fish\n# Sounds\n| d4 | What |\n|--|--|\n| 1-3 | drips |\n| 4 | song |";
    let lists = "d2 Smells\n1 tar\n2 fish\n\nd4 Sounds\n1-3 drips\n4 song";
    let expected = ["smells 1d2: 1 tar / 2 fish", "sounds 1d4: 1-3 drips / 4 song"];
    assert_eq!(read_back("t.txt", lists).unwrap(), expected);
    assert_eq!(read_back("t.md", mixed).unwrap()[0], expected[0]);
    assert_eq!(read_back("t.md", mixed).unwrap()[2], expected[1]);
    assert_eq!(
        read_back("mine.ore=t.md#Deep Ores", "# Deep Ores\n- salt").unwrap(),
        ["mine.ore 1d1: 1 salt"]
    );
    let sheet = "Smells\nd2,What\n1,tar\n2,fish\n\nSounds\nd4,What\n1-3,drips\n4,song";
    assert_eq!(read_back("t.csv", sheet).unwrap(), expected);
}

#[test]
fn a_fault_is_named_with_its_file_and_line() {
    for (name, text, reason) in [
        (
            "t.txt",
            "d100\n1-55 a\n55-100 b",
            "t.txt, table \"t\": row 3: \"55-100\" overlaps row 2 (\"1-55\") at 55",
        ),
        ("t.txt", "1-2 a\n5-6 b", "row 2: no row before it covers 3-4"),
        ("t.txt", "d8\n1-2 a\n3-6 b", "row 3 is the last, and no row covers 7-8"),
        ("t.txt", "1 {@t}\n2 {@t}", "row 1: the roll never ends"),
        (
            "t.csv",
            "d6,x\n3-Jan,a\n4-6,b",
            "t.csv, line 2: \"3-Jan\" is a range that a spreadsheet has turned into a date",
        ),
        ("t.csv", "d6,x\n1-3,a\nfour,b\n5-6,c", "t.csv, line 3: \"four\" is not a roll"),
        ("t.csv", "d6,Find", "t.csv, line 1: the header has no rows"),
        ("t.md", "# Only a heading", "t.md: it holds no table"),
        ("t.json", "{\"walls\": []}", "t.json: unknown field \"walls\""),
        ("t.json", "{\"results\": [", "t.json: the JSON is damaged"),
        ("mine.ore=t.md", "# A\n- a\n# B\n- b", "pick one, as in mine.ore=t.md#a"),
        ("t.md#c", "# A\n- a\n# B\n- b", "unknown table \"c\"; the choices are a, b"),
        ("mine.scenry=t.txt", "a", "did you mean \"mine.scenery\"?"),
    ] {
        let error = read_back(name, text).unwrap_err();
        assert!(error.to_string().contains(reason), "{text}\n{error}");
    }
}
