use crate::base::rng::Key;
use crate::kinds::Symbol;
use crate::model::site::{LinkKind, Lock};
use crate::play::site::Enter;
use crate::testing::assert_sound;
use crate::*;

const SITE: &str = r#"name = "Barrow"
legend = { C = "coffin" }

[[levels]]
map = '''
<.1.+...+.2a.
....#.###.C.>
....S,###....
'''

[[levels]]
map = '''
       ...#..
       .3."4<
       ...+..
'''

[[rooms]]
room = 1
traps = [{ text = "Darts.", damage = "1d4" }]

[[rooms]]
room = "2a"
doors = [{ to = 1, key_room = 1 }]
monsters = [{ monster = "Wights", count = 2 }]
treasure = ["300 gp"]

[[rooms]]
room = 3

[[rooms]]
room = 4
"#;

fn import(text: &str) -> Result<Site> {
    import_site(&ImportOptions::new(Source::new("barrow.toml", text), 1))
}

#[test]
fn the_map_gives_the_rooms_ways_and_features() {
    let mut site = import(SITE).unwrap();
    assert_sound(&site, 6);
    let links: Vec<_> = site.links.iter().map(|link| (link.from.0, link.to.0, link.kind)).collect();
    use LinkKind::*;
    assert_eq!(links, [(1, 2, Passage), (3, 4, Passage), (3, 4, Window), (2, 4, Stairs)]);
    assert_eq!(site.doors.iter().filter(|door| door.lock == Lock::Locked).count(), 1);
    assert_eq!(site.features[0].kind, Symbol::Coffin);
    assert_eq!((site.totals().monsters, site.totals().loose_cp), (2, 30_000));
    assert_eq!(
        site.assumptions,
        ["The floor at line 6, column 6 has no label, so it is a passage."]
    );
    assert_eq!(site.enter(&Enter { party: 100, ..Enter::new(1) }).unwrap()[1].kind.name(), "trap");
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    for text in [
        SITE.replace('\n', "\r\n"),
        SITE.replace('\n', " \r").replace("''' \r", "'''\r"),
        format!("\u{feff}{SITE}"),
    ] {
        assert_eq!(import(&text), import(SITE));
    }
}

#[test]
fn faults_name_the_line_and_the_cell() {
    for (old, new, expected) in [
        (".C.>", ".Z.>", "line 7, column 11: 'Z' is not a tile"),
        (".3.", ".7.", "line 14, column 9: room \"7\" is not in the key"),
        (".3.", "...", "line 28: room \"3\" is not on the map"),
        (".3.", ".1.", "line 14, column 9: room 1 is on the map twice"),
        ("...+..", "......", "line 14, column 12: the labels 3 and 4 are on the same floor"),
        ("....S,", "..+.S,", "line 8, column 3: a door needs a wall at each side"),
        ("4<", "4.", "line 7, column 13: these stairs lead nowhere"),
        ("       ...#", "\t...#", "line 13, column 1: a tab"),
        (
            "       ...+..",
            "      .#..+..",
            "line 14, column 8: this cell meets one in the next line",
        ),
        ("Wights", "Wigths", "line 25: unknown creature \"Wigth"),
        ("to = 1", "to = 3", "line 24: to: neither room 2a nor room 3"),
        ("treasure =", "loot =", "line 26: unknown field \"loot\""),
        ("room = 4", "room = 3", "line 31: room \"3\" is in the key twice"),
        (
            "room = 4",
            "room = 4\nworkings = [{ kind = 'swarm', name = 'x', text = '' }]",
            "line 33: the kind \"swarm\" needs",
        ),
    ] {
        // Room 3's window would be the first fault once its label is gone.
        let text = SITE.replace(old, new).replace("...\"", "...#");
        let fault = import(&text).unwrap_err().to_string();
        assert!(fault.starts_with(&format!("barrow.toml, {expected}")), "{new}: {fault}");
    }
}

#[test]
fn any_slip_of_the_pen_gives_an_error_or_a_site_that_loads() {
    let (mut rng, mut loaded) = (Key::new(&1.into()).rng(), 0);
    for _ in 0..1_000 {
        let mut letters: Vec<char> = SITE.chars().collect();
        for _ in 0..2 {
            letters[60 + rng.index(110)] =
                *rng.pick(&['#', '.', ',', '+', 'S', '<', '>', '"', 'o', '3', 'é', '\n']);
        }
        if let Ok(site) = import(&String::from_iter(letters)) {
            assert_eq!(site.all_exits().len(), 4);
            assert_eq!(Site::from_json(&site.to_json()).unwrap(), site);
            loaded += 1;
        }
    }
    assert!(loaded > 20, "{loaded}");
}
