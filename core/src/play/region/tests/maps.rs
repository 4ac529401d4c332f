//! Generated land, and Text Mapper files.

use super::*;

const VALLEY: &str = r##"# A valley
include gnomeyland.txt
0101 light-green town "Saltmarket" 20
0102 water
0103 dark-green fir-hill
0201 green forest keep “Crow's Nest”
0202 rock mountains cave "Old Delve" "ignored"
0203 glimmer
0301 soil village
0302 ruin castle name="Fallen Hold"
0101-0303 river "The Wend"
0101-0301 road
road path attributes stroke="#000"
"##;

fn imported(text: &str) -> Result<Region> {
    made(1, json!({"map": {"name": "valley.txt", "text": text}}))
}

#[test]
fn every_size_makes_sound_land_with_villages() {
    for (seed, [width, height]) in
        (0..).zip([[3, 3], [3, 40], [40, 3], [4, 5], [20, 20], [500, 500]])
    {
        let land = made(seed, json!({"width": width, "height": height})).unwrap();
        land.check().unwrap();
        assert_eq!(land.all_hexes().count(), width * height);
        assert!(!land.villages.is_empty());
    }
}

#[test]
fn terrain_comes_in_patches_and_rivers_run_to_water() {
    for seed in 0..50 {
        let land = made(seed, json!({})).unwrap();
        assert!(land.villages.iter().all(|it| (it.infantry, it.cavalry) == (6, 2)));
        assert_eq!((land.villages.len(), land.factions.len()), (6, 6));
        for kind in [Terrain::Water, Terrain::Plain, Terrain::Forest, Terrain::Mountains] {
            let hexes: Vec<_> = land.all_hexes().filter(|&(_, it)| it == kind).collect();
            let has_kin =
                |hex: Hex| hex.neighbours().iter().any(|&it| land.terrain(it) == Some(kind));
            assert!(hexes.iter().filter(|(hex, _)| has_kin(*hex)).count() * 4 > hexes.len() * 3);
        }
        for (index, river) in land.lines.iter().enumerate().filter(|(_, it)| it.kind == "river") {
            let mouth = river.hexes.last().unwrap();
            let joins = land.lines[..index].iter().any(|other| other.hexes.contains(mouth));
            assert!(joins || land.terrain(*mouth) == Some(Terrain::Water), "seed {seed}");
        }
    }
}

#[test]
fn a_map_keeps_its_hexes_labels_and_lines() {
    let land = imported(VALLEY).unwrap();
    assert_eq!(land.hexes, [".f.", "~m.", "w. "]);
    let villages: Vec<_> =
        land.villages.iter().map(|it| (it.hex.to_string(), it.kind.name())).collect();
    assert_eq!(
        villages,
        [("0101".into(), "town"), ("0201".into(), "keep"), ("0301".into(), "village")]
    );
    assert_eq!([&land.villages[0].name, &land.villages[1].name], ["Saltmarket", "Crow's Nest"]);
    let mark =
        |column, row| land.landmarks.iter().find(|it| it.hex == Hex::new(column, row)).unwrap();
    assert_eq!([&mark(2, 2).label, &mark(3, 2).label], ["Old Delve", "Fallen Hold"]);
    assert_eq!(mark(2, 3).words, ["glimmer"]);
    let river = &land.lines[0];
    assert_eq!((river.kind.as_str(), river.label.as_str()), ("river", "The Wend"));
    assert_eq!(json!(river.hexes), json!([[1, 1], [2, 1], [3, 2], [3, 3]]));
    assert!(
        land.assumptions[0].contains("\"glimmer\"") && land.assumptions[1].contains("not fetched")
    );
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let variants = [
        format!("\u{feff}{}", VALLEY.replace('\n', "\r\n")),
        VALLEY.replace('\n', "\r"),
        VALLEY.replace('\n', " \n\n\t"),
        VALLEY.replace(" water", "\u{a0}WATER # deep").replace("1-03", "1–03"),
        VALLEY.replace("0103", "01.03").replace("0102", "010200"),
    ];
    for text in variants {
        assert_eq!(imported(&text).unwrap(), imported(VALLEY).unwrap(), "{text}");
    }
}

#[test]
fn negative_dotted_and_layered_coordinates_are_kept() {
    let mut land =
        imported("-01-02 water city \"Lagoon\"\n0000 hill\n000001 water\n-01-02--01-01 trail")
            .unwrap();
    assert_eq!(
        (land.origin, &land.hexes[..]),
        (Hex::new(-1, -2), &[". ", "  ", " h"].map(String::from)[..])
    );
    assert_eq!(json!(land.lines[0].hexes), json!([[-1, -2], [-1, -1]]));
    assert_eq!(land.assumptions.len(), 2);
    news(&mut land, 60);
    land.check().unwrap();
    assert_eq!(
        imported("100.100 plain\n101.100 town").unwrap().villages[0].hex,
        Hex::new(101, 100)
    );
}

#[test]
fn a_bad_map_or_option_is_refused_with_its_place() {
    let cases = [
        (imported("just prose"), "valley.txt: it has no hexes"),
        (imported("0101 plain\n102 hill"), "valley.txt, line 2: \"102\" is neither"),
        (imported("0101,forest"), "line 1: \"0101,forest\" is neither"),
        (imported("0101 town \"Ash"), "line 1: a quotation mark"),
        (imported("01.01 hill\n900.01 hill"), "900 by 1 hexes; the limit is 500"),
        (imported(&"00.00-9999.9999 road\n".repeat(40)), "the paths cross over"),
        (made(1, json!({"map": VALLEY, "width": 5})), "no width or height"),
        (made(1, json!({"width": 501})), "width: 501 is out of range"),
        (made(1, json!({"width": 3, "height": 3, "villages": 6})), "villages: there is room for"),
        (made(1, json!({"map": "0101 water", "sites": 1})), "sites: there is room for 0"),
    ];
    for (outcome, wanted) in cases {
        let message = refusal(outcome);
        assert!(message.contains(wanted), "{message}");
    }
}
