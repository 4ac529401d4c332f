//! Scripts that try every action. What is pinned is each event, each refusal and the last save.

use super::{apply, digest, make};
use serde_json::{Value, json};
use underdelve::Document;

fn visit(room: u32) -> Vec<Value> {
    vec![
        json!({"op": "enter", "room": room, "party": 5}),
        json!({"op": "dig", "room": room, "workers": 3}),
        json!({"op": "reveal", "room": room}),
        json!({"op": "kill", "room": room}),
        json!({"op": "loot", "room": room}),
        json!({"op": "wander"}),
    ]
}

fn site_script() -> Vec<Value> {
    let mut script: Vec<Value> = (1..=8).flat_map(visit).collect();
    script.extend([
        json!({"op": "add", "room": 1, "corpse": {"name": "Brom", "level": 4, "hp": 22}}),
        json!({"op": "add", "room": 2, "monster": {"creature": "orc", "count": 9, "role": "shaman"}}),
        json!({"op": "add", "room": 2, "treasure": {"name": "opal", "value": 50, "count": 3}}),
        json!({"op": "edit", "room": 3, "name": "Camp", "note": "Safe.", "slime_pit": true}),
        json!({"op": "configure", "spawn": {"spawn_on": 5}}),
        json!({"op": "pin", "room": 4}),
        json!({"op": "reroll", "room": 4}),
        json!({"op": "reroll", "room": 5}),
        json!({"op": "clear", "rooms": [3, 5, 6, 7, 8]}),
        json!({"op": "dispose", "room": 5, "how": "bury"}),
        json!({"op": "move", "room": 6, "to": 3}),
        json!({"op": "remove", "room": 7}),
        json!({"op": "wait", "hours": 30}),
        json!({"op": "restock", "days": 20}),
    ]);
    for rule in ["quick", "cursed_tomb", "large_dungeon", "megadungeon", "small_lair"] {
        script.push(json!({"op": "restock", "days": 95, "restock_as": rule}));
        script.push(json!({"op": "clear", "rooms": [1, 2, 3, 4]}));
    }
    script
}

fn temple_script() -> Vec<Value> {
    let Document::Site(temple) = make(json!({"op": "temple"}), 0) else { panic!("it is a site") };
    let work = |part: &underdelve::site::Working, how: Option<&str>| json!({"op": "interact", "room": part.room, "part": part.name, "how": how});
    let deeds = [None, Some("pick"), Some("capture"), Some("pick"), Some("smash"), Some("use")];
    let parts = temple.workings.iter().flat_map(|part| deeds.map(|how| work(part, how)));
    parts.chain([json!({"op": "wait", "days": 2})]).collect()
}

fn region_script() -> Vec<Value> {
    vec![
        json!({"op": "advance", "days": 40, "report": "all"}),
        json!({"op": "play", "site": 1, "action": "clear", "rooms": [1, 2, 3, 4, 5, 6]}),
        json!({"op": "play", "site": 1, "action": "restock", "days": 100}),
        json!({"op": "place_village", "hex": "0505", "name": "Keld"}),
        json!({"op": "edit_village", "village": 1, "name": "Ash", "infantry": 9}),
        json!({"op": "edit_faction", "faction": 2, "name": "the Reeds"}),
        json!({"op": "relate", "faction": 1, "other": 2, "standing": "war"}),
        json!({"op": "remove_village", "village": 3}),
        json!({"op": "place_site", "hex": "0909", "kind": "temple"}),
        json!({"op": "remove_site", "site": 2}),
        json!({"op": "advance", "days": 400}),
    ]
}

fn cat_script() -> Vec<Value> {
    let plain = ["transform", "transform", "steal_soul", "lick", "sleep", "revive", "heal"];
    let mut script = vec![
        json!({"op": "care", "days": 2}),
        json!({"op": "wait", "days": 2}),
        json!({"op": "care", "days": 30}),
        json!({"op": "set_level", "level": 5}),
        json!({"op": "hurt", "damage": 1}),
    ];
    script.extend(plain.map(|name| json!({"op": name})));
    script.extend([json!({"op": "betray"}), json!({"op": "wait", "days": 400})]);
    script.push(json!({"op": "sending_attack", "save": 14}));
    script
}

/// Plays a script, and gives the sentences and the JSON of all that happened.
fn play(document: &mut Document, script: &[Value]) -> (String, String) {
    let (mut words, mut data) = (String::new(), String::new());
    for call in script {
        words += &format!("> {call}\n");
        match apply(document, &call.to_string()) {
            Ok(events) => {
                words.extend(events.iter().map(|event| format!("{}\n", event.text)));
                data += &serde_json::to_string(&events).unwrap();
            }
            Err(refusal) => words += &format!("refused: {refusal}\n"),
        }
    }
    (words, data)
}

pub fn played_mine() -> Document {
    let mut mine = make(json!({"op": "mine"}), 7);
    play(&mut mine, &site_script());
    mine
}

#[test]
fn every_campaign_keeps_its_course() {
    let campaigns = [
        (json!({"op": "mine", "troglodytes": true}), site_script()),
        (json!({"op": "dungeon", "levels": 2, "rooms": 8}), site_script()),
        (json!({"op": "temple"}), temple_script()),
        (json!({"op": "region", "sites": 3}), region_script()),
        (json!({"op": "cat"}), cat_script()),
    ];
    let mut lines = String::new();
    for (request, script) in campaigns {
        let mut whole = String::new();
        for seed in 0..12 {
            let mut document = make(request.clone(), seed);
            let (words, data) = play(&mut document, &script);
            let save = document.to_json();
            assert!(Document::from_json(&save).unwrap() == document, "{request}, seed {seed}");
            whole.extend([words, data, save]);
        }
        lines += &format!("{} {request}\n", digest(whole));
    }
    insta::assert_snapshot!("campaigns", lines);
}

#[test]
fn a_campaign_reads_the_same() {
    let (words, _) = play(&mut make(json!({"op": "mine"}), 7), &site_script());
    insta::assert_snapshot!("mine_campaign", words);
}
