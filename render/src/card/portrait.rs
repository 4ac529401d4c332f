//! A sitting cat, coloured and marked from the words for its coat and eyes.

use crate::page::escaped;
use underdelve::Cat;
use underdelve::cat::{Bond, CatKind};

const INK: &str = "#1c1a17";
const TAIL: &str = "M138 200C176 206 196 184 186 156C181 142 178 130 189 121C196 114 188 104 179 110C160 123 165 144 170 160C175 178 162 188 140 184Z";
const BODY: &str = "M78 96C70 116 68 130 61 146C46 168 46 196 62 204L138 204C154 196 154 168 139 146C132 130 130 116 122 96Z";
const HEAD: &str = "M63 56C59 42 60 28 64 17C74 21 83 28 89 37Q100 34 111 37C117 28 126 21 136 17C140 28 141 42 137 56C143 66 144 76 141 83C134 99 116 107 100 107C84 107 66 99 59 83C56 76 57 66 63 56Z";
const LEGS: &str = "M76 150Q80 176 82 192C72 196 73 206 82 206L94 206Q100 206 100 198L100 160M124 150Q120 176 118 192C128 196 127 206 118 206L106 206Q100 206 100 198M84 206v-5M91 206v-5M116 206v-5M109 206v-5";
const STRIPES: &str = "M100 36v17M90 38l3 13M110 38l-3 13M56 72l13 2M58 84l12-3M144 72l-13 2M142 84l-12-3M70 116Q100 132 130 116M66 132Q82 141 92 141M134 132Q118 141 108 141M54 154l16 6M48 172l22 4M48 190l22-1M146 154l-16 6M152 172l-22 4M152 190l-22-1M160 182l8 18M170 170l20 6M164 150l22-3M164 126l20 6";
const PATCHES: [&str; 2] = [
    "M50 10H98C102 40 94 56 88 78C76 90 60 84 50 80ZM150 130C120 124 108 146 122 166C128 186 150 190 160 180ZM160 100h45v44h-45Z",
    "M150 10H112C106 36 114 54 128 60L150 66ZM40 140C70 124 86 146 76 166C74 186 60 196 40 194ZM160 160h45v22l-45 8Z",
];

/// The first of these words that a description holds gives its colour.
const COLOURS: &[(&str, &str)] = &[
    ("calico", "#fbf7ee"),
    ("tortoiseshell", "#4a3528"),
    ("black", "#35323a"),
    ("grey", "#9a9ca3"),
    ("orange", "#e8963f"),
    ("tawny", "#c99a5b"),
    ("sandy", "#dfc08a"),
    ("cream", "#f3e5c3"),
    ("white", "#fbf9f4"),
    ("red", "#f4504a"),
    ("green", "#8fd648"),
    ("electric", "#3fa9ff"),
    ("blue", "#8fb0d6"),
    ("violet", "#a874e8"),
    ("amber", "#f0a826"),
    ("copper", "#d9772f"),
    ("yellow", "#f2d53c"),
    ("gold", "#e6bc3a"),
];

fn colour(words: &str) -> &'static str {
    COLOURS.iter().find(|(word, _)| words.contains(word)).map_or("#b9ab97", |(_, colour)| colour)
}

fn line(path: &str, colour: &str, width: f64) -> String {
    format!(r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#)
}

fn patch(path: &str, colour: &str) -> String {
    format!(r#"<path d="{path}" fill="{colour}" stroke="none"/>"#)
}

fn markings(cat: &Cat) -> String {
    let has = |word| cat.coat.contains(word);
    match () {
        () if has("tabby") => line(STRIPES, "#0000004d", 4.5),
        () if has("calico") => patch(PATCHES[0], "#e8963f") + &patch(PATCHES[1], "#35323a"),
        () if has("tortoiseshell") => patch(PATCHES[0], "#c0722c") + &patch(PATCHES[1], "#262024"),
        () if has("spot") => {
            patch("M100 114C114 116 112 132 100 146C88 132 86 116 100 114Z", "#fff")
        }
        () if cat.kind == CatKind::Spellcat => {
            let linen = "M60 124L140 112M56 134L146 146M50 172L150 158M160 164l30-8M100 32L144 58";
            line(linen, INK, 10.0) + &line(linen, "#efe6cf", 8.0)
        }
        () => String::new(),
    }
}

fn face(cat: &Cat, lines: &str) -> String {
    let eyes = if cat.bond == Bond::Dead {
        line("M73 68Q83 77 93 70M127 68Q117 77 107 70", lines, 2.0)
    } else {
        let whites = "M72 66C78 58 90 61 93 73C84 79 74 76 72 66ZM128 66C122 58 110 61 107 73C116 79 126 76 128 66Z";
        format!(r#"<path d="{whites}" fill="{}" stroke-width="1.5"/>"#, colour(&cat.eyes))
            + &patch("M83 62Q88 69 83 76Q79 69 83 62ZM117 62Q121 69 117 76Q112 69 117 62Z", INK)
    };
    let whiskers =
        "M82 86L44 80M82 89L42 92M83 92L48 103M118 86L156 80M118 89L158 92M117 92L152 103";
    eyes + &patch(
        "M68 27Q77 32 82 40L68 50Q65 38 68 27ZM132 27Q123 32 118 40L132 50Q135 38 132 27ZM94 81H106L100 88Z",
        "#d99a98",
    ) + &line("M100 88C100 96 92 97 89 93M100 88C100 96 108 97 111 93", lines, 1.5)
        + &line(whiskers, lines, 0.8)
}

pub fn svg(cat: &Cat) -> String {
    let (fur, markings) = (colour(&cat.coat), markings(cat));
    let is_dark = ["black", "tortoiseshell"].iter().any(|word| cat.coat.contains(word));
    let lines = if is_dark { "#8d8791" } else { INK };
    let part = |id: &str, path: &str| {
        format!(
            r#"<clipPath id="{id}"><path d="{path}"/></clipPath>{}<g clip-path="url(#{id})">{markings}</g>{}"#,
            patch(path, fur),
            line(path, INK, 2.2)
        )
    };
    let moon = if cat.kind == CatKind::Chatty { "#dcebfb" } else { "#f3f0ea" };
    let rapier = match cat.kind {
        CatKind::Lionheart => {
            line("M34 206V72", INK, 1.5)
                + &line("M22 76Q34 90 46 76ZM34 76V56M46 76Q48 60 34 56", INK, 3.0)
        }
        _ => String::new(),
    };
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-14 0 228 224" role="img" aria-label="{}" stroke="{INK}" stroke-linecap="round" stroke-linejoin="round"><circle cx="100" cy="112" r="108" fill="{moon}" stroke="none"/>{}{rapier}{}{}{}{}{}</svg>"#,
        escaped(&format!("{}, {}", cat.name, cat.coat)),
        line("M20 206H180", INK, 1.5),
        part("tail", TAIL),
        part("body", BODY),
        line(LEGS, lines, 1.8),
        part("head", HEAD),
        face(cat, lines),
    )
}
