use crate::api;
use crate::api::Reply;
use crate::base::{ErrorKind, Result, Source};
use crate::kinds::Category;
use crate::model::{Document, Site};
use crate::tables::Tables;
use serde_json::{Value, json};

fn run(call: Value, tables: &Tables) -> Result<Reply> {
    let (name, mut arguments) = api::parse_call(&call.to_string())?;
    arguments.tables = Some(tables.clone());
    api::run(&name, arguments, || 0)
}

fn document(op: &str, seed: u32, tables: &Tables) -> Document {
    match run(json!({"op": op, "seed": seed}), tables).unwrap() {
        Reply::Document(document) => *document,
        other => panic!("{other:?}"),
    }
}

fn site(document: &Document) -> &Site {
    let Document::Site(site) = document else { panic!("not a site") };
    site
}

fn apply(document: &mut Document, call: Value) -> Result<()> {
    let (name, arguments) = api::parse_call(&call.to_string())?;
    api::apply(document, &name, arguments).map(drop)
}

/// Kills everything, and then comes back twice.
fn play(document: &mut Document) {
    for room in 1..=site(document).rooms.len() {
        drop(apply(document, json!({"op": "reroll", "room": room})));
        drop(apply(document, json!({"op": "clear", "rooms": [room]})));
        let corpse = json!({"name": "Brom", "level": 9, "hp": 60});
        apply(document, json!({"op": "add", "room": room, "corpse": corpse})).unwrap();
    }
    for days in [30, 200] {
        apply(document, json!({"op": "restock", "days": days})).unwrap();
    }
}

fn ice_mine() -> Tables {
    Tables::with(include_str!("../../../../examples/ice-mine.toml")).unwrap()
}

#[test]
fn the_export_loaded_back_changes_no_room() {
    let exported = Tables::with(&Tables::export()).unwrap();
    for (op, seed) in
        ["mine", "cavern", "dungeon"].into_iter().flat_map(|op| (0..8).map(move |seed| (op, seed)))
    {
        let mut again = site(&document(op, seed, &exported)).clone();
        again.tables = Tables::default();
        assert_eq!(&again, site(&document(op, seed, &Tables::default())));
    }
}

#[test]
fn each_table_and_creature_is_shown_whole_and_alone() {
    let built_in = crate::tables::built_in::pack();
    let shown = |id: &str| {
        crate::tables::spec::Pack::from_toml("built-in", &Tables::show(id).unwrap()).unwrap()
    };
    for summary in Tables::list() {
        assert_eq!(
            Vec::from_iter(shown(&summary.id).tables.values()),
            [&built_in.tables[&summary.id]]
        );
    }
    for (id, creature) in &built_in.creatures {
        assert_eq!(Vec::from_iter(shown(id).creatures.values()), [creature]);
    }
    assert_eq!(shown("odds").odds, built_in.odds);
    assert!(shown("mine").tables.contains_key("mine.trap"));
}

#[test]
fn no_built_in_creature_comes_once_the_bestiary_is_replaced() {
    let (tables, mut met) = (ice_mine(), std::collections::BTreeSet::new());
    for (op, seed) in
        ["mine", "dungeon"].into_iter().flat_map(|op| (0..10).map(move |seed| (op, seed)))
    {
        let mut document = document(op, seed, &tables);
        play(&mut document);
        met.extend(site(&document).creatures.keys().cloned());
    }
    assert!(
        met.iter().all(|id| tables.bestiary().contains_key(id.split('.').next().unwrap())),
        "{met:?}"
    );
    assert!(met.contains("tusked_strider"), "no table names it, so only play can bring it");
}

#[test]
fn every_dangling_creature_is_named_at_load() {
    let error = Tables::with("bestiary = 'replace'").unwrap_err().to_string();
    for name in ["mine.monster", "crazed_miner", "dungeon.monsters.3", "wyvern"] {
        assert!(error.contains(name), "{error}");
    }
}

#[test]
fn a_save_plays_on_by_its_own_tables() {
    let mut unbroken = document("mine", 1, &ice_mine());
    let mut reopened = Document::from_json(&unbroken.to_json()).unwrap();
    assert_eq!(site(&reopened).tables, ice_mine());
    [&mut unbroken, &mut reopened].into_iter().for_each(play);
    assert_eq!(unbroken.to_json(), reopened.to_json());
}

#[test]
fn an_extension_adds_rows_and_replaces_those_that_it_names() {
    let text = "[tables.'mine.monster']\nextend = true\nrows = [{id='bats', creature='goblin'}, {weight=2, creature='kobold'}]";
    let tables = Tables::with(text).unwrap();
    let bands = tables.get("mine.monster").ranged.bands();
    let rows: Vec<_> =
        bands.map(|(band, row)| (band.low, band.high, row.creature.as_deref())).collect();
    assert_eq!(
        rows,
        [
            (1, 4, Some("crazed_miner")),
            (5, 7, Some("goblin")),
            (8, 8, None),
            (9, 10, Some("kobold"))
        ]
    );
}

/// The first entry of a mine whose every roll is on a list with one line.
fn stand_in(table: &str, line: &str) -> crate::model::site::Content {
    let only = format!("tables.'mine.contents'.rows = [{{table = '{table}'}}]");
    let files = [Source::new("a.toml", only), Source::new(format!("{table}=b.txt"), line)];
    let saved = document("mine", 1, &Tables::load(files).unwrap()).to_json();
    let mut reopened = Document::from_json(&saved).unwrap();
    apply(&mut reopened, json!({"op": "reroll", "room": 2})).unwrap();
    site(&reopened).rooms[1].contents[0].clone()
}

#[test]
fn a_plain_list_takes_the_meaning_of_the_table_that_it_stands_in_for() {
    for (line, creature, count, text) in [
        ("3 goblins, at dice", "goblin", 3, "Three goblins, at dice."),
        ("A giant rat", "giant_rat", 1, "A giant rat."),
        ("Kobolds (2d1)", "kobold", 2, "Two kobolds."),
    ] {
        let entry = stand_in("mine.monster", line);
        assert_eq!(
            (entry.creature(), entry.hp().len(), entry.text.as_str()),
            (Some(creature), count, text)
        );
    }
    for (line, value) in [
        ("A silver cup worth 50 gp", Some(5_000)),
        ("10 gems worth 1,000gp each", Some(1_000_000)),
        ("2d1 x 100 sp", Some(2_000)),
        ("5 gp and 3 sp", Some(530)),
        ("A map", None),
    ] {
        let entry = stand_in("mine.treasure", line);
        assert_eq!((entry.category(), entry.value_cp()), (Category::Treasure, value), "{line}");
    }
    let trap = stand_in("mine.trap", "Steam bursts out for 2d6 fire damage");
    assert_eq!(
        (trap.category(), trap.trap().unwrap().damage.as_deref()),
        (Category::Trap, Some("2d6"))
    );
    assert_eq!(stand_in("mine.monster", "A lost pilgrim").category(), Category::Scenery);
}

#[test]
fn a_row_can_name_several_groups_and_a_review_finds_the_row_with_none() {
    let list = "1-5 2 orcs, a goblin and an ogre at war\n6 A pilgrim";
    let tables = Tables::load([Source::new("mine.monster.txt", list)]).unwrap();
    let call = json!({"op": "table", "name": "mine.monster", "seed": 1, "times": 9});
    let rolled = run(call, &tables).unwrap().to_json();
    assert!(rolled.contains("Two orcs. A goblin. An ogre at war."), "{rolled}");
    assert!(tables.review().unwrap()[1].contains("The row for 6 names no known creature"));
}

#[test]
fn tables_that_would_change_nothing_are_refused() {
    let tables = Tables::load([Source::new("sights.txt", "moss\nmud")]).unwrap();
    let error = run(json!({"op": "mine", "seed": 1}), &tables).unwrap_err();
    assert!(error.to_string().contains("nothing rolls on the table \"sights\""), "{error}");
    assert!(run(json!({"op": "table", "name": "sights", "seed": 1}), &tables).is_ok());
}

#[test]
fn rolls_on_a_table_follow_its_dice() {
    let call =
        json!({"op": "table", "table": "2-6 low\n7 seven\n8-12 high", "seed": 1, "times": 3_600});
    let Reply::Value(rolls) = run(call, &Tables::default()).unwrap() else { panic!() };
    let sevens = rolls["text"].as_str().unwrap().lines().filter(|line| *line == "seven").count();
    // 600 are expected, give or take 22. One flat die would give 327.
    assert!((520..=680).contains(&sevens), "{sevens}");
    assert!(
        rolls["results"]
            .as_array()
            .unwrap()
            .iter()
            .all(|result| (result["roll"] == 7) == (result["text"] == "seven"))
    );
}

/// Users can put any row in any table. The result may be a refusal, but never a panic or a save
/// that does not open.
#[test]
fn any_kind_of_row_can_be_put_in_every_table() {
    let rows = [
        json!({}),
        json!("words"),
        json!({"creature": "goblin", "count": 3}),
        json!({"item": "cup", "value": 5}),
        json!({"shape": "exit"}),
        json!({"effect": "fall", "shape": "fall", "damage": "1d6"}),
        json!({"effect": "collapse"}),
        json!({"inhabitant": "terrible"}),
    ];
    let ids: Vec<String> = Tables::list().into_iter().map(|table| table.id).collect();
    let mut made = 0;
    for trial in 0..120_u32 {
        let rng = &mut crate::base::rng::Key::new(&trial.into()).rng();
        let row = &rows[trial as usize % rows.len()];
        let chosen = ids.iter().filter(|_| rng.die(12) == 1);
        let changes: serde_json::Map<_, _> =
            chosen.map(|id| (id.clone(), json!({"rows": [row]}))).collect();
        let Ok(tables) = Tables::from_value(json!({ "tables": changes })) else { continue };
        for op in ["mine", "dungeon", "temple", "cat", "mutation"] {
            match run(json!({"op": op, "seed": trial}), &tables) {
                Ok(Reply::Document(mut document)) => {
                    drop(apply(&mut document, json!({"op": "reroll", "room": 2})));
                    drop(apply(
                        &mut document,
                        json!({"op": "wander", "level": 1, "certain": true}),
                    ));
                    drop(apply(&mut document, json!({"op": "clear", "rooms": [1, 2, 3]})));
                    drop(apply(&mut document, json!({"op": "restock", "days": 90})));
                    Document::from_json(&document.to_json())
                        .unwrap_or_else(|error| panic!("{op} {trial}: {error}"));
                    made += 1;
                }
                Ok(_) => {}
                Err(error) => assert_eq!(error.kind(), ErrorKind::Table, "{op} {trial}: {error}"),
            }
        }
    }
    assert!(made > 200, "{made}");
}
