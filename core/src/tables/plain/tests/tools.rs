use super::{assumed, read_back};
use serde_json::json;

#[test]
fn obsidian_rollers_are_rolled() {
    let page = "|dice: 1d4|Beast|\n|-|-|\n|1|`dice: [[t#^land]]|Mood`|\n|2|`dice: 2d4` bats|\n\
                |3|`dice: 2[[t^sky]]`|\n|4|`dice: [[other#^sea]]`|\n^beast\n\n\
                |Kind|Mood|\n|-|-|\n|mole|shy|\n\n^land\n\n- crow\n- wren\n\n^sky";
    let tables = read_back("t.md", page).unwrap();
    assert_eq!(tables[0], "t 1d4: 1 shy / 2 2 bats / 3 crow, crow / 4 sea");
    assert_eq!(read_back("t.md#sky", page).unwrap()[0], "sky 1d2: 1 crow / 2 wren");
    assert!(
        assumed("t.md", page)[0].contains("line 6, table \"t\": this file has no table \"sea\"")
    );
}

fn foundry(name: &str, formula: &str, rows: &[(i32, i32, &str)]) -> serde_json::Value {
    let rows = rows.iter().map(|(low, high, text)| json!({"range": [low, high], "text": text}));
    json!({"name": name, "formula": formula, "results": Vec::from_iter(rows)})
}

#[test]
fn foundry_rolls_again_on_a_gap_and_gives_all_of_an_overlap() {
    let text = foundry("T", "1d6", &[(1, 3, "a"), (3, 4, "b"), (6, 9, "c")]).to_string();
    assert_eq!(read_back("t.json", &text).unwrap(), ["t 1d6: 1-2 a / 3 a; b / 4 b / 6 c"]);
    assert_eq!(assumed("t.json", &text).len(), 3);
    let rolled = super::rolling::totals("t.json", &text, |options| options.times = 500).unwrap();
    for total in 1..=6 {
        let count = rolled.iter().filter(|&&it| it == total).count();
        assert!(
            if total == 5 { count == 0 } else { (65..135).contains(&count) },
            "{total}: {count}"
        );
    }
}

#[test]
fn a_compendium_rolls_its_links_and_leaves_out_what_needs_foundry() {
    let mut first = foundry("Loot", "1d1", &[(1, 1, "Old Gems")]);
    first["results"][0]["documentCollection"] = "RollTable".into();
    let others =
        [foundry("Old Gems", "", &[(1, 1, "jet")]), foundry("Odd", "1d6+@level", &[(1, 6, "x")])];
    let text = format!("{first}\n{}\n{}", others[0], others[1]);
    assert_eq!(read_back("t.db", &text).unwrap(), ["loot 1d1: 1 jet", "old_gems 1d1: 1 jet"]);
    assert!(assumed("t.db", &text)[0].contains("\"1d6+@level\" needs Foundry"));
}

#[test]
fn another_tool_s_script_is_refused_by_name() {
    for (name, text, form) in [
        ("t.yml", "- rat\n- bat", "YAML"),
        ("t", "name: Beasts\nresults:\n  - text: rat\n    weight: 2", "YAML"),
        (
            "t.txt",
            "!import-table --Beasts --show\n!import-table-item --Beasts --rat --1 --",
            "Roll20",
        ),
        ("t.txt", "output\n  a [beast]\n\nbeast\n  rat^9\n  bat", "Perchance"),
        ("t.txt", "# Mine\n;beast\n9,rat\n1,bat", "line 2: it is a Hex Describe"),
        ("t.txt", "lair\n{beast},3\nnone,1\n\nbeast\nrat,9\nbat,1", "line 5: it is named blocks"),
        ("t.tab", ":Start\n1-9,rat\n10,bat", "TableSmith"),
    ] {
        let error = read_back(name, text).unwrap_err().to_string();
        assert!(error.contains(form), "{error}");
    }
}
