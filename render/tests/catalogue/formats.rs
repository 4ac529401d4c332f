//! Each format and view of each kind of document.

use super::campaigns::played_mine;
use super::{digest, make};
use serde_json::{Value, json};
use underdelve::{Document, api};
use underdelve_render::{export_with, render_with};

/// Stands in for the rasteriser, whose pixels are not ours to pin. The drawing that it is given is.
fn unpainted(picture: &underdelve_render::Picture) -> underdelve::Result<Vec<u8>> {
    Ok(picture.svg.clone().into_bytes())
}

fn rendered(document: &Document, options: &Value) -> Vec<u8> {
    render_with(document, &api::from_value(options.clone()).unwrap(), &mut unpainted).unwrap()
}

#[test]
fn every_format_keeps_its_bytes() {
    let formats = |names: &[&str]| names.iter().map(|name| json!({"format": name})).collect();
    let mut of_site: Vec<Value> = formats(&["text", "md", "html", "svg", "png", "csv", "lua"]);
    of_site.extend([
        json!({"format": "uvtt", "level": 1}),
        json!({"format": "text", "show_dice": true}),
        json!({"format": "svg", "style": "blue"}),
    ]);
    of_site
        .extend(["player", "explored", "vtt"].map(|view| json!({"format": "svg", "view": view})));
    let mut of_region: Vec<Value> = formats(&["text", "md", "html", "svg", "csv", "lua"]);
    of_region.push(json!({"format": "html", "replay": 20}));
    let of_cat: Vec<Value> = formats(&["text", "md", "html", "lua"]);
    let documents = [
        ("played mine", played_mine(), &of_site),
        ("dungeon", make(json!({"op": "dungeon", "levels": 2}), 1), &of_site),
        ("temple", make(json!({"op": "temple"}), 1), &of_site),
        ("region", make(json!({"op": "region", "sites": 1}), 1), &of_region),
        ("cat", make(json!({"op": "cat"}), 1), &of_cat),
    ];
    let mut lines = String::new();
    for (name, document, renderings) in &documents {
        for options in *renderings {
            lines += &format!("{} {name} {options}\n", digest(rendered(document, options)));
        }
    }
    for (name, document, _) in &documents[..3] {
        for format in ["foundry", "tiled", "uvtt"] {
            let options = api::from_value(json!({"format": format})).unwrap();
            let files = export_with(document, &options, &mut unpainted).unwrap();
            let bytes = files.into_iter().flat_map(|file| [file.name.into_bytes(), file.bytes]);
            lines +=
                &format!("{} {name} as {format}\n", digest(bytes.collect::<Vec<_>>().concat()));
        }
    }
    insta::assert_snapshot!("formats", lines);
}

#[test]
fn the_keys_read_the_same() {
    for (name, request) in [
        ("mine_key", json!({"op": "mine", "tunnels": 2})),
        ("dungeon_key", json!({"op": "dungeon", "levels": 1, "rooms": 10})),
        ("cat_card", json!({"op": "cat"})),
    ] {
        let key = rendered(&make(request, 42), &json!({"format": "text"}));
        insta::assert_snapshot!(name, String::from_utf8(key).unwrap());
    }
}
