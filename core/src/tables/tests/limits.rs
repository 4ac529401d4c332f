use crate::base::{Result, Source};
use crate::generate::mine::MineOptions;
use crate::generate::table::TableOptions;
use crate::model::Document;
use crate::tables::Tables;

fn rolled(text: &str, times: u32) -> Result<()> {
    crate::generate::table::table(&TableOptions {
        times,
        ..TableOptions::new(Source::new("t", text), 1)
    })
    .map(drop)
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let one = |row: &str| format!("[tables.t]\nrows = [{row}]\n[tables.u]\nrows = ['x']\n");
    let cases = [
        ("a\n".repeat(50_001), 1, "50000 rows"),
        (one(&"'',".repeat(50_001)), 1, "50000 rows"),
        ("a".repeat((4 << 20) + 1), 1, "4194304 bytes"),
        ("a".repeat(10_001), 1, "10000 bytes"),
        (one("'{101d6}'"), 1, "100 dice"),
        (one("'{{{{{{{{{a|b}|b}|b}|b}|b}|b}|b}|b}|b}'"), 1, "8 deep"),
        (one("{table = 'u', times = 1000}"), 1, "500 entries"),
        (one("{creature = 'goblin', count = 1000, multiply = 3}"), 1, "2000"),
        (one("'x'"), 100_001, "from 1 to 100000"),
        ("a".repeat(10_000), 100_000, "32 MiB"),
    ];
    for (text, times, reason) in cases {
        let error = rolled(&text, times).unwrap_err().to_string();
        assert!(error.contains(reason) && error.len() < 400, "{reason}: {error}");
    }
}

#[test]
fn a_site_of_large_rolls_is_refused() {
    let text = format!(
        "tables.'mine.contents'.rows = [{{table = 'u', times = 400}}]\ntables.u.rows = ['{}']",
        "a".repeat(9_000)
    );
    let options = MineOptions { tables: Tables::with(&text).unwrap(), ..MineOptions::new(1) };
    assert!(crate::generate::mine::mine(&options).unwrap_err().to_string().contains("32 MiB"));
}

#[test]
fn a_save_cannot_carry_more_tables_than_a_file_can() {
    let rows = "[],".repeat(1_500_000);
    let save = format!(r#"{{"format":"underdelve.site","version":1,"tables":[{rows}[]]}}"#);
    assert!(Document::from_json(&save).unwrap_err().to_string().contains("4194304 bytes"));
}
