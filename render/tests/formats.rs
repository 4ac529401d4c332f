//! The key and the map say what the site holds, in every format.

mod common;

use common::{TEXT_FORMATS, lettering, mine, options, text};
use underdelve::Site;
use underdelve::site::{Category, LinkKind};
use underdelve::site::{ContentKind, Trap};
use underdelve_render::{Format, RenderOptions, View, render};

fn as_gm(site: &Site, format: Format) -> String {
    text(site, &options(format, View::Gm))
}

fn refusal(options: &RenderOptions) -> String {
    render(&mine(42).into(), options).unwrap_err().to_string()
}

#[test]
fn a_map_numbers_every_room_and_signs_each_way_at_both_ends() {
    for site in (0..12).map(mine) {
        let words = lettering(&as_gm(&site, Format::Svg));
        assert!(site.rooms.iter().all(|room| words.contains(&room.label)));
        for link in site.links.iter().filter(|link| link.kind.is_vertical()) {
            let is_fall = link.kind == LinkKind::Fall;
            let (down, up) = if is_fall { ("to", "from") } else { ("down to", "up to") };
            assert!(words.contains(&format!("{down} {}", site[link.to].label)));
            assert!(words.contains(&format!("{up} {}", site[link.from].label)));
        }
        let has_monster = site.contents().any(|(_, it)| it.category() == Category::Monster);
        assert_eq!(words.iter().any(|it| it.starts_with("Monster")), has_monster);
        assert!(words.contains(&"Side view".into()) && !words.contains(&"Altar".into()));
    }
}

#[test]
fn the_key_has_every_entry_with_hit_points_and_each_stat_line_once() {
    for site in (0..12).map(mine) {
        let key = as_gm(&site, Format::Text);
        let is_map = |line: &&str| line.contains("##");
        assert!(key.lines().filter(|line| !is_map(line)).all(|line| line.chars().count() <= 80));
        let key = key.split_whitespace().collect::<Vec<_>>().join(" ");
        for (_, content) in site.contents() {
            assert!(key.contains(&content.text), "{}", content.text);
            if content.category() == Category::Monster {
                let hp: Vec<_> = content.hp().iter().map(u32::to_string).collect();
                assert!(key.contains(&format!("(hp {})", hp.join(", "))));
            }
        }
        for creature in site.creatures.values() {
            let line = format!("- {}: {}", creature.name, creature.stat_line()).to_lowercase();
            assert_eq!(key.to_lowercase().matches(&line).count(), 1, "{line}");
        }
    }
}

#[test]
fn the_key_shows_what_play_has_changed() {
    let mut site = mine(42);
    let room = &mut site.rooms[0];
    (room.text, room.note, room.changed) = ("Cold air.".into(), "Brom hid here.".into(), true);
    let mut trap = Trap::default();
    trap.sprung = true;
    room.contents[0].kind = ContentKind::Trap(trap);
    let event =
        r#"{"kind": "trap", "text": "The roof fell.", "seconds": 90000, "details": {"victim": 1}}"#;
    site.history.push(serde_json::from_str(event).unwrap());
    for format in [Format::Text, Format::Markdown, Format::Html] {
        let key = as_gm(&site, format);
        for words in
            ["Cold air.", "Brom hid here.", "(changed", "Trap (sprung)", "Day 2", "roof fell"]
        {
            assert!(key.contains(words), "{format:?} lacks {words}");
        }
    }
}

#[test]
fn dice_are_printed_only_when_asked_for() {
    let (site, mut options) = (mine(42), options(Format::Markdown, View::Gm));
    let roll = site.rooms[0].contents[0].rolls[0].to_string();
    assert!(!text(&site, &options).contains(&roll));
    options.show_dice = true;
    assert!(text(&site, &options).contains(&roll));
}

#[test]
fn a_hostile_name_stays_text_in_every_format() {
    const NAME: &str = r#"Tom & <Å> "x" ]]> </script> [a](b) *c* | ```"#;
    let mut site = mine(42);
    (site.name, site.seed, site.levels[0].name) = (NAME.into(), NAME.into(), NAME.into());
    site.wandering[0].name = NAME.into();
    let room = &mut site.rooms[0];
    (room.label, room.name, room.note) = (NAME.into(), NAME.into(), "\u{1b}[2J\0\n# x".into());
    for format in TEXT_FORMATS {
        let file = as_gm(&site, format);
        assert!(!file.contains(['\u{1b}', '\0']) && !file.contains("\n# x"), "{format:?}");
        match format {
            Format::Text => assert!(file.starts_with(NAME)),
            Format::Svg => assert!(lettering(&file).iter().filter(|&it| it == NAME).count() > 1),
            Format::Html => assert!(!file.contains("</script") && !file.contains("<Å")),
            _ => {
                let title = r#"# Tom \& \<Å\> "x" ]]\> \</script\> [a]\(b) \*c\* \| \`\`\`"#;
                assert_eq!(file.lines().next(), Some(title));
                let prose: String = file.split("\n```").step_by(2).collect();
                assert!(!prose.contains(" </script") && !prose.contains("](b)"));
            }
        }
    }
}

#[test]
fn a_site_with_no_map_still_renders() {
    let mut site = mine(42);
    for level in &mut site.levels {
        (level.tiles, level.width, level.height, level.walls) = (Vec::new(), 0, 0, None);
    }
    for room in &mut site.rooms {
        (room.at, room.bounds) = (None, None);
        room.contents.iter_mut().for_each(|content| content.cells.clear());
    }
    site.links.iter_mut().for_each(|link| (link.from_at, link.to_at) = (None, None));
    site.entrances.iter_mut().for_each(|entrance| entrance.at = None);
    (site.doors, site.features) = (Vec::new(), Vec::new());
    let site = Site::from_json(&site.to_json()).unwrap();
    for format in TEXT_FORMATS {
        assert!(format == Format::Svg || as_gm(&site, format).contains("Level 2"));
        assert!(text(&site, &options(format, View::Player)).contains("There is no map"));
    }
    let drawn = render(&site.clone().into(), &options(Format::Svg, View::Gm));
    assert!(drawn.unwrap_err().to_string().contains("no map to draw"));
    assert!(render(&site.into(), &options(Format::Svg, View::Vtt)).is_err());
}

#[test]
fn options_out_of_range_are_refused_by_name() {
    let mut options = RenderOptions::new(Format::Svg);
    options.level = Some(9);
    assert_eq!(refusal(&options), "level: there is no level 9; the levels are 1, 2, 3");
    options.cell_size = Some(0);
    assert_eq!(refusal(&options), "cell_size: 0 is out of range; it must be from 4 to 600");
}

#[cfg(feature = "png")]
mod images {
    use super::*;

    fn paint(site: &Site, options: &RenderOptions) -> ((u32, u32), Vec<u8>) {
        let file = render(&site.clone().into(), options).unwrap();
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        ((frame.width, frame.height), pixels)
    }

    #[test]
    fn a_png_has_its_lettering() {
        let (mut site, mut options) = (mine(42), RenderOptions::new(Format::Png));
        (options.level, options.cell_size) = (Some(1), Some(8));
        // Anagrams are equally wide, so only the letters themselves can differ.
        let [one, other] = ["Lode", "deLo"].map(|name| {
            site.name = name.into();
            paint(&site, &options)
        });
        assert!(one.0 == other.0 && one.1 != other.1);
    }

    #[test]
    fn a_png_drops_no_letter() {
        let (mut site, mut options) = (mine(42), RenderOptions::new(Format::Png));
        (options.level, options.cell_size) = (Some(1), Some(8));
        let mut titled = |letter: char| {
            site.name = format!("I{letter}I");
            paint(&site, &options).1
        };
        let ink = |pixels: &[u8]| pixels.iter().map(|&part| u64::from(!part)).sum::<u64>();
        let (blank, boxed) = (ink(&titled(' ')), titled('地'));
        assert!(ink(&boxed) > blank + 3_000 && boxed == titled('下'));
        for letter in ['ệ', 'Ἀ', 'ῆ', 'ǎ', 'ә', 'ṣ', '€'] {
            let drawn = titled(letter);
            assert!(ink(&drawn) > blank + 3_000 && drawn != boxed, "{letter}");
        }
    }

    #[test]
    fn a_tabletop_png_is_exactly_its_cells() {
        let (site, mut options) = (mine(42), options(Format::Png, View::Vtt));
        (options.level, options.cell_size) = (Some(1), Some(10));
        let level = &site.levels[0];
        assert_eq!(paint(&site, &options).0, (level.width * 10, level.height * 10));
    }

    #[test]
    fn a_png_past_the_pixel_limit_is_refused() {
        let mut options = RenderOptions::new(Format::Png);
        options.cell_size = Some(600);
        assert!(
            refusal(&options).contains("the limit is 64 million in all; choose a cell_size of")
        );
    }
}
