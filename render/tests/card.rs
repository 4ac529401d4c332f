//! A cat's card.

use underdelve::cat::CatKind;
use underdelve::{Cat, CatOptions};
use underdelve_render::{Format, RenderOptions, View, render};

fn nine_lives(name: &str) -> Cat {
    let mut options = CatOptions::new("secret");
    (options.kind, options.name) = (Some(CatKind::NineLives), Some(name.into()));
    (options.level, options.bonded) = (Some(100), true);
    underdelve::cat(&options).unwrap()
}

fn card(cat: &Cat, format: Format, view: View) -> String {
    let mut options = RenderOptions::new(format);
    options.view = view;
    String::from_utf8(render(&cat.clone().into(), &options).unwrap()).unwrap()
}

#[test]
fn every_format_holds_the_rules_and_counters() {
    let mut cat = nine_lives("Patch");
    cat.revive().unwrap();
    for format in [Format::Text, Format::Markdown, Format::Html] {
        let card = card(&cat, format, View::Gm);
        assert!(cat.powers.iter().chain(&cat.gifts).all(|rule| card.contains(&rule.name)));
        assert!(card.contains("☒ ☐") && card.contains("(8 left)") && card.contains("101 of 101"));
    }
}

#[test]
fn a_name_stays_text() {
    assert!(!card(&nine_lives("\"><script>"), Format::Html, View::Gm).contains("<script"));
}

#[test]
fn the_player_does_not_hear_of_the_sending() {
    let mut cat = nine_lives("Patch");
    cat.betray(false).unwrap();
    let [gm, player] = [View::Gm, View::Player].map(|view| card(&cat, Format::Text, view));
    assert!(["Sending", "secret"].iter().all(|word| gm.contains(word) && !player.contains(word)));
}
