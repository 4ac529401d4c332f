use super::{Placed, from_value, json, toml_file};
use crate::reading::Record;
use serde_json::{Value, json};

#[derive(Debug, Default, PartialEq, Record)]
#[serde(default, deny_unknown_fields)]
struct Camp {
    name: String,
    tents: Vec<Tent>,
    fire: Option<bool>,
}

#[derive(Debug, PartialEq, Record)]
#[serde(deny_unknown_fields)]
struct Tent {
    at: [i32; 2],
    coin: crate::Coin,
}

#[test]
fn every_source_gives_the_same_value() {
    let tents = vec![Tent { at: [-1, 2], coin: crate::Coin::Gold }];
    let camp = Camp { name: "\"é\", [a]: {b}\n".into(), tents, fire: None };
    let given = json!({"name": camp.name, "tents": [{"at": [-1, 2], "coin": "gp"}], "fire": null});
    let toml = "name = \"\\\"é\\\", [a]: {b}\\n\"\n[[tents]]\nat = [-1, 2]\ncoin = 'gp'";
    assert_eq!(json::read::<Camp>(&format!("{given}")).unwrap(), camp);
    assert_eq!(json::read::<Camp>(&format!("\r\n\t{given:#} ")).unwrap(), camp);
    assert_eq!(toml_file::read::<Camp>(toml).unwrap(), camp);
    assert_eq!(from_value::<Camp>(given).unwrap(), camp);
}

#[test]
fn json_is_read_as_serde_json_reads_it() {
    let text = r#" {"a\u00e9":[[],{},[null,true,false],-7,0.5,18446744073709551615],"":"\\","😀":"\ud83d\ude00"}"#;
    assert_eq!(json::read::<Value>(text).unwrap(), serde_json::from_str::<Value>(text).unwrap());
}

#[test]
fn a_fault_in_json_has_its_line_column_and_path() {
    for (tent, start) in [
        (r#"{"at": [1, "x"]}"#, "line 2, column 12: tents: at: \"x\" is not allowed"),
        (r#"{"at": [1, 2, 3]}"#, "line 2, column 8: tents: at: it has too many items"),
        (r#"{"at": [1, 1e999]}"#, "line 2, column 12: tents: at: a huge number"),
        (r#"{"at": [1, 2]}"#, "line 2, column 1: tents: the field \"coin\" is required"),
        (r#"{"coins": 1}"#, "line 2, column 2: tents: unknown field \"coins\"; did you mean"),
        (r#"{"coin": 1}"#, "line 2, column 10: tents: coin: 1 is not allowed; it must be one of"),
        (r#"{"coin": "\ud800"}"#, "line 2, column 10: tents: coin: a huge number or a broken"),
    ] {
        let message = json::read::<Camp>(&format!("{{\"tents\": [\n{tent}]}}")).unwrap_err();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn deep_nesting_is_refused() {
    let nested = |depth| format!("{}{}", "[".repeat(depth), "]".repeat(depth));
    assert!(json::read::<Value>(&nested(128)).is_ok());
    let message = json::read::<Value>(&nested(100_000)).unwrap_err();
    assert!(message.ends_with("nested past the limit of 128 deep"), "{message}");
}

#[test]
fn a_placed_value_knows_where_it_starts() {
    let read: Vec<Placed<String>> = json::read(r#"["a",  "b"]"#).unwrap();
    let read: Vec<_> = read.iter().map(|item| (item.offset(), item.value().as_str())).collect();
    assert_eq!(read, [(1, "a"), (7, "b")]);
}

#[derive(Debug, PartialEq, Record)]
struct Party {
    leader: String,
    guide: Option<String>,
    #[serde(default = "packed")]
    gear: Vec<String>,
    #[serde(default = "pitched")]
    camp: Camp,
    #[serde(skip)]
    weary: bool,
}

fn packed() -> Vec<String> {
    vec!["rope".into()]
}

fn pitched() -> Camp {
    Camp { name: "ford".into(), tents: Vec::new(), fire: Some(true) }
}

#[test]
fn what_is_left_out_has_its_default_and_what_is_given_replaces_it_whole() {
    let usual =
        || Party { leader: "a".into(), guide: None, gear: packed(), camp: pitched(), weary: false };
    let camp = Camp { name: "hill".into(), ..Camp::default() };
    for (text, party) in [
        (r#"{"leader": "a"}"#, usual()),
        (r#"{"mule": [{"b": 1}], "weary": true, "leader": "a", "guide": null}"#, usual()),
        (
            r#"{"gear": ["oil"], "camp": {"name": "hill"}, "leader": "a"}"#,
            Party { gear: vec!["oil".into()], camp, ..usual() },
        ),
    ] {
        assert_eq!(json::read::<Party>(text).unwrap(), party);
        assert_eq!(serde_json::from_str::<Party>(text).unwrap(), party);
    }
}

#[test]
fn a_field_is_given_once() {
    for (text, end) in [
        (r#"{"guide": "b"}"#, "the field \"leader\" is required"),
        (r#"{"leader": "a", "leader": "b"}"#, "duplicate field `leader`"),
        (r#"["a"]"#, "a list is not allowed; it must be a table of named values"),
    ] {
        let message = json::read::<Party>(text).unwrap_err();
        assert!(message.ends_with(end), "{message}");
    }
}

#[test]
fn a_program_can_read_a_document_with_serde_json() {
    let site = crate::mine(&crate::MineOptions::new(42)).unwrap();
    assert_eq!(serde_json::from_str::<crate::Site>(&site.to_json()).unwrap(), site);
    let value = serde_json::to_value(&site).unwrap();
    assert_eq!(serde_json::from_value::<crate::Site>(value).unwrap(), site);
}

#[test]
fn any_value_that_is_written_is_read_back() {
    let deep = (0..200).fold(json!(1), |inner, _| json!([inner]));
    let plain = json!({"a\n": [[], {}, null, true, -7, 0.5, u64::MAX, "\"é"], "": ""});
    for value in [plain, deep, json!({"$serde_json::private::RawValue": 1})] {
        assert_eq!(crate::writing::to_value(&value), value);
    }
}

#[test]
fn a_value_of_two_forms_is_named_when_it_is_neither() {
    use crate::site::RoomRef;
    use crate::{HexRef, Source, region::IdOrName};

    assert_eq!(from_value::<RoomRef>(json!(3.0)).unwrap(), RoomRef::Id(3));
    assert_eq!(from_value::<HexRef>(json!([3, 4])).unwrap(), HexRef::Pair(vec![3, 4]));
    for (error, start) in [
        (from_value::<RoomRef>(json!(-1)).err(), "-1 is not allowed; it must be a room's id"),
        (
            from_value::<RoomRef>(json!(1_u64 << 32)).err(),
            "4294967296 is not allowed; it must be a room",
        ),
        (from_value::<IdOrName>(json!(true)).err(), "true is not allowed; it must be an id"),
        (from_value::<HexRef>(json!(304)).err(), "304 is not allowed; it must be a hex's label"),
        (from_value::<Source>(json!([1])).err(), "a list is not allowed; it must be a file's text"),
        (from_value::<Source>(json!({"name": "a"})).err(), "the option \"text\" is required"),
    ] {
        let message = error.unwrap().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}
