use super::{from_json, from_toml, from_value};
use crate::base::{HexRef, Source};
use crate::model::region::IdOrName;
use serde::Deserialize;
use serde_json::json;

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Camp {
    name: String,
    tents: Vec<Tent>,
    fire: Option<bool>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tent {
    at: [i32; 2],
    coin: crate::base::Coin,
}

#[test]
fn every_source_gives_the_same_value() {
    let tents = vec![Tent { at: [-1, 2], coin: crate::base::Coin::Gold }];
    let camp = Camp { name: "\"é\", [a]: {b}\n".into(), tents, fire: None };
    let given = json!({"name": camp.name, "tents": [{"at": [-1, 2], "coin": "gp"}], "fire": null});
    let toml = "name = \"\\\"é\\\", [a]: {b}\\n\"\n[[tents]]\nat = [-1, 2]\ncoin = 'gp'";
    assert_eq!(from_json::<Camp>(&format!("{given}")).unwrap(), camp);
    assert_eq!(from_json::<Camp>(&format!("\r\n\t{given:#} ")).unwrap(), camp);
    assert_eq!(from_toml::<Camp>(toml).unwrap(), camp);
    assert_eq!(from_value::<Camp>(given).unwrap(), camp);
}

#[test]
fn a_fault_in_json_has_its_line_column_and_path() {
    for (tent, start) in [
        (r#"{"at": [1, "x"]}"#, "line 2, column 14: tents: at: \"x\" is not allowed"),
        (r#"{"at": [1, 2]}"#, "line 2, column 14: tents: the field \"coin\" is required"),
        (r#"{"coins": 1}"#, "line 2, column 8: tents: unknown field \"coins\"; did you mean"),
        (r#"{"coin": "gpp"}"#, "line 2, column 14: tents: coin: unknown value \"gpp\""),
    ] {
        let message = from_json::<Camp>(&format!("{{\"tents\": [\n{tent}]}}")).unwrap_err();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn a_fault_in_toml_has_its_line_and_value() {
    for (text, start) in [
        ("fire = 'yes'", "\"yes\" is not allowed; it must be true or false"),
        ("nam = 'ford'", "unknown field \"nam\"; did you mean \"name\"?"),
        ("tents = [{ at = [1, 2], coin = 7 }]", "7 is not allowed; it must be a name"),
    ] {
        let refusal = from_toml::<Camp>(&format!("\n{text}")).unwrap_err();
        assert!(refusal.line == 2 && refusal.message.starts_with(start), "{refusal:?}");
    }
}

#[test]
fn options_may_be_written_as_lua_writes_them() {
    let camp: Camp = from_value(json!({"tents": [{"at": [3.0, -1.0], "coin": "sp"}]})).unwrap();
    assert_eq!(camp.tents[0].at, [3, -1]);
    for empty in [json!([]), json!({"tents": {}, "name": null})] {
        assert_eq!(from_value::<Camp>(empty).unwrap(), Camp::default());
    }
    let refusal = from_value::<Camp>(json!(["ford"])).unwrap_err().to_string();
    assert_eq!(refusal, "a list is not allowed; it must be a table of named values");
}

#[test]
fn a_program_can_read_a_document_with_serde_json() {
    let site = crate::generate::mine::mine(&crate::generate::mine::MineOptions::new(42)).unwrap();
    assert_eq!(serde_json::from_str::<crate::model::Site>(&site.to_json()).unwrap(), site);
    let value = serde_json::to_value(&site).unwrap();
    assert_eq!(serde_json::from_value::<crate::model::Site>(value).unwrap(), site);
}

#[test]
fn a_value_of_two_forms_is_named_when_it_is_neither() {
    use crate::model::site::RoomRef;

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
