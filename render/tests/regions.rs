//! A region in each format.

use serde_json::{Value, json};
use underdelve::region::{Advance, EditFaction, EditVillage, PlaceParty};
use underdelve::{Region, api};
use underdelve_render::render;

const AWKWARD: &str = "=Tom & <Å>, \"x\" ]]> </script>";

fn land(options: Value, days: u32) -> Region {
    let mut land = underdelve::region(&api::from_value(options).unwrap()).unwrap();
    land.advance(&Advance::new(days)).unwrap();
    land
}

fn rendered(land: &Region, options: Value) -> Result<String, String> {
    let bytes = render(&land.clone().into(), &api::from_value(options).unwrap());
    bytes.map(|bytes| String::from_utf8(bytes).unwrap()).map_err(|error| error.to_string())
}

fn texts(svg: &str, tag: &str) -> Vec<String> {
    let tree = roxmltree::Document::parse(svg).unwrap();
    let nodes = tree.descendants().filter(|node| node.has_tag_name(tag));
    nodes.filter_map(|node| node.text().map(String::from)).collect()
}

#[test]
fn the_map_names_every_village_and_tags_every_group() {
    let land = land(json!({"seed": 7, "sites": 2}), 200);
    let svg = rendered(&land, json!({"format": "svg"})).unwrap();
    let (names, tips) = (texts(&svg, "text"), texts(&svg, "title"));
    assert!(land.villages.iter().all(|village| names.contains(&village.name)));
    assert_eq!(tips.iter().filter(|tip| tip.contains(" from ")).count(), land.groups.len());
    let tree = roxmltree::Document::parse(&svg).unwrap();
    for link in tree.descendants().filter_map(|node| node.attribute("href")) {
        assert!(svg.contains(&format!("id=\"{}\"", &link[1..])), "{link}");
    }
}

#[test]
fn players_see_no_groups_sites_or_seed() {
    let mut land = land(json!({"seed": "hush", "sites": 2}), 100);
    land.sites[0].site.name = "Secretdelve".into();
    for format in ["svg", "text", "md", "html"] {
        let [gm, player] = ["gm", "player"]
            .map(|view| rendered(&land, json!({"format": format, "view": view})).unwrap());
        for secret in ["Secretdelve", "hush", "infantry"] {
            assert!(gm.contains(secret) && !player.contains(secret), "{secret} in {format}");
        }
    }
    let own = self::land(json!({"map": "0101 hill cave \"Dragonhome\""}), 1);
    let shows = |view| {
        rendered(&own, json!({"format": "svg", "view": view})).unwrap().contains("Dragonhome")
    };
    assert_eq!(["gm", "player"].map(shows), [true, false]);
}

#[test]
fn the_players_map_shows_only_what_the_party_saw_as_it_saw_it() {
    let mut land = land(json!({"seed": 7, "sites": 2}), 1);
    let (home, site) = (land.villages[0].clone(), land.sites[0].clone());
    land.place_party(&PlaceParty::new(site.hex)).unwrap();
    let hidden =
        land.villages.iter().find(|it| land.party.last_saw(it.hex).is_none()).unwrap().clone();
    assert!(home.hex.distance(site.hex) > 2);
    let mut edit = EditVillage::new(home.id.0);
    edit.name = Some("Newname".into());
    land.edit_village(&edit).unwrap();
    for format in ["svg", "text", "md", "html"] {
        let page = rendered(&land, json!({"format": format, "view": "player"})).unwrap();
        // A long name is wrapped.
        let mut words = site.site.name.split(' ').chain([&*home.name]);
        assert!(words.all(|word| page.contains(word)), "{format}");
        for secret in
            ["Newname", &hidden.name, &land[hidden.faction].name, &land.sites[1].site.name]
        {
            assert!(!page.contains(secret), "{secret} in {format}");
        }
    }
}

#[test]
fn the_chronicle_tells_wars_and_sums_up_the_fighting() {
    let mut land = underdelve::region(&underdelve::RegionOptions::new(7)).unwrap();
    let events = land.advance(&Advance::new(175)).unwrap();
    let page = rendered(&land, json!({"format": "md"})).unwrap();
    assert!(page.contains("Summer of year 1") && !land.wars.is_empty());
    for war in &land.wars {
        let spark = &war.spark.as_ref().unwrap().text;
        assert_eq!(page.matches(&format!("On day {}, {spark}.", war.began)).count(), 1);
    }
    let fights = events.iter().filter(|event| event.kind.name() == "fight" && event.day > Some(90));
    assert!(page.contains(&format!(
        "in {} fights. Day 175 ends with {} villages",
        fights.count(),
        land.villages.len()
    )));
}

#[test]
fn names_stay_text() {
    let mut land = land(json!({"seed": 1, "name": AWKWARD}), 30);
    let mut edit = EditVillage::new(land.villages[0].id.0);
    edit.name = Some(AWKWARD.into());
    land.edit_village(&edit).unwrap();
    land.edit_faction(&EditFaction::new(1, AWKWARD)).unwrap();
    assert!(
        texts(&rendered(&land, json!({"format": "svg"})).unwrap(), "text")
            .contains(&AWKWARD.into())
    );
    let csv = rendered(&land, json!({"format": "csv"})).unwrap();
    assert_eq!(
        csv.lines().nth(1),
        Some("0,1,\"'=Tom & <Å>, \"\"x\"\" ]]> </script>\",1,0,0,6,2,0,0")
    );
    assert_eq!(csv.lines().count(), 1 + land.months.len());
    let replay = rendered(&land, json!({"format": "html", "replay": 5})).unwrap();
    assert_eq!(replay.matches("</script>").count(), 2);
}

#[test]
fn odd_maps_draw_and_wrong_options_are_refused() {
    let odd =
        "-01-02 water\n0303 city \"A\"\n0303-0303 river\n0303-2020 river \"Far\"\n0909-0303 cliff";
    for options in [
        json!({"map": odd}),
        json!({"width": 3, "height": 60}),
        json!({"width": 125, "height": 125}),
    ] {
        let land = land(options, 10);
        assert!(
            texts(&rendered(&land, json!({"format": "svg"})).unwrap(), "text").contains(&land.name)
        );
        assert!(rendered(&land, json!({})).unwrap().starts_with(&land.name));
    }
    let land = land(json!({}), 1);
    let cases = [
        (json!({"level": 1}), "no levels"),
        (json!({"view": "vtt"}), "only the gm and player"),
        (json!({"format": "svg", "replay": 3}), "must be html"),
        (json!({"format": "html", "replay": 0}), "replay: days: 0"),
        (json!({"format": "png", "cell_size": 600}), "million pixels"),
    ];
    for (options, wanted) in cases {
        assert!(rendered(&land, options).unwrap_err().contains(wanted), "{wanted}");
    }
}
