//! What each view shows, and what it keeps back.

mod common;

use common::{TEXT_FORMATS, lettering, mine, options, text};
use underdelve::site::{LinkKind, RoomKind};
use underdelve::{Cell, Rect, Site, Tile};
use underdelve_render::{Format, View, render};

fn villages() -> impl Iterator<Item = Site> {
    let sites: Vec<Site> =
        (0..60).map(mine).filter(|site| !site.doors.is_empty()).take(4).collect();
    assert_eq!(sites.len(), 4);
    sites.into_iter()
}

/// The site as it would be with no key, no falling floors and nothing behind its secret door.
fn without_secrets(site: &Site) -> Site {
    let mut plain = site.clone();
    let village = plain.rooms.pop().unwrap();
    assert_eq!(village.kind, RoomKind::Village);
    let level = plain.levels.iter_mut().find(|level| level.id == village.level).unwrap();
    let mut pending = vec![village.at.unwrap()];
    while let Some(cell) = pending.pop() {
        let (tile, x) = (level.tile(cell), cell.x as usize);
        level.tiles[cell.y as usize].replace_range(x..=x, "#");
        if !matches!(tile, Tile::Rock | Tile::SecretDoor) {
            pending.extend(cell.neighbours());
        }
    }
    plain.features.retain(|it| it.level != level.id || level.tile(it.cells[0]) != Tile::Rock);
    plain.doors.clear();
    plain.links.retain(|link| !matches!(link.kind, LinkKind::Secret | LinkKind::Fall));
    (plain.seed, plain.description) = ("another".into(), "Another tale.".into());
    plain.wandering.clear();
    for room in &mut plain.rooms {
        room.contents.clear();
        (room.label, room.name, room.note) = (format!("x{}", room.id), "x".into(), "x".into());
    }
    plain
}

/// Adds rock to the north and west of every level, as a hidden room there would.
fn shifted(mut site: Site) -> Site {
    for level in &mut site.levels {
        level.tiles.insert(0, "#".repeat(level.width as usize));
        level.tiles.iter_mut().for_each(|row| row.insert_str(0, "###"));
        (level.width, level.height) = (level.width + 3, level.height + 1);
    }
    let mut cells: Vec<&mut Cell> = Vec::new();
    for room in &mut site.rooms {
        room.bounds = room.bounds.map(|old| Rect { x: old.x + 3, y: old.y + 1, ..old });
        cells.extend(&mut room.at);
    }
    cells.extend(site.links.iter_mut().flat_map(|it| [&mut it.from_at, &mut it.to_at]).flatten());
    cells.extend(site.entrances.iter_mut().flat_map(|entrance| &mut entrance.at));
    cells.extend(site.features.iter_mut().flat_map(|feature| &mut feature.cells));
    cells.into_iter().for_each(|cell| *cell = Cell::new(cell.x + 3, cell.y + 1));
    site
}

#[test]
fn no_secret_changes_a_byte_of_what_players_see() {
    for mut site in villages() {
        site.rooms.iter_mut().for_each(|room| room.entered = room.id.0 % 3 != 0);
        let plain = shifted(without_secrets(&site));
        for format in TEXT_FORMATS {
            for (view, is_same) in [(View::Player, true), (View::Explored, true), (View::Gm, false)]
            {
                let options = options(format, view);
                let same = text(&site, &options) == text(&plain, &options);
                assert_eq!(same, is_same, "{format:?} {view:?} {}", site.name);
            }
        }
    }
}

#[test]
fn finding_a_secret_door_shows_what_is_behind_it() {
    for mut site in villages() {
        let shows = |site: &Site, word: &str| {
            lettering(&text(site, &options(Format::Svg, View::Player))).contains(&word.into())
        };
        assert!(!shows(&site, "Hut") && !shows(&site, "Secret door"));
        site.doors[0].found = true;
        assert!(shows(&site, "Hut") && shows(&site, "Secret door"));
        assert!(!shows(&site, "Monster") && !shows(&site, "1"));
    }
}

#[test]
fn the_explored_view_grows_room_by_room_into_the_players_map() {
    let mut site = underdelve::mine(&underdelve::MineOptions::new(5)).unwrap();
    let maps = |site: &Site, view| text(site, &options(Format::Text, view));
    assert!(maps(&site, View::Explored).ends_with("Nothing has been explored yet\n"));
    site.rooms[0].entered = true;
    let first = maps(&site, View::Explored);
    assert!(first.contains("? unexplored") && !first.contains("Level 2"), "{first}");
    site.rooms.iter_mut().for_each(|room| room.entered = true);
    let below_the_title = |view| maps(&site, view).lines().skip(3).collect::<Vec<_>>().join("\n");
    assert_eq!(below_the_title(View::Explored), below_the_title(View::Player));
}

#[test]
fn a_tabletop_level_is_exactly_its_cells_with_no_words_or_contents() {
    for site in villages() {
        for level in &site.levels {
            let mut options = options(Format::Svg, View::Vtt);
            (options.level, options.cell_size) = (Some(level.id), Some(70));
            let svg = text(&site, &options);
            let (width, height) = (level.width, level.height);
            let size = format!(
                "width=\"{}\" height=\"{}\" viewBox=\"0 0 {width}00 {height}00\"",
                width * 70,
                height * 70
            );
            assert!(svg.contains(&size) && lettering(&svg).is_empty());
            assert!(["#monster", "#trap", "#secret_door"].iter().all(|id| !svg.contains(id)));
            assert_eq!(svg.contains("#hut"), level.id == site.doors[0].level);
        }
    }
}

#[test]
fn a_save_is_never_passed_off_as_a_players_view() {
    let refusal = render(&mine(1).into(), &options(Format::Json, View::Player)).unwrap_err();
    assert!(refusal.to_string().contains("secrets and all"));
}

#[test]
fn the_players_temple_has_no_dead_end_that_points_to_a_secret() {
    let mut site = underdelve::temple(&underdelve::TempleOptions::new(1)).unwrap();
    let shown = |site: &Site, format| text(site, &options(format, View::Player));
    let is_signed =
        |site: &Site| lettering(&shown(site, Format::Svg)).contains(&"Hidden way".into());
    let floor = |site: &Site| shown(site, Format::Text).matches(". ").count();
    let before = floor(&site);
    assert!(!is_signed(&site));
    site.doors.iter_mut().for_each(|door| door.found = door.secret);
    assert!(floor(&site) >= before + 7);
    site.enter(&underdelve::play::Enter::new(8)).unwrap();
    assert!(is_signed(&site));
}

/// A hall with an entrance, and then a vault with a hidden one.
fn keep(map: &str, hall_entrance: &str) -> Site {
    let text = format!(
        "name = 'Keep'\n[[levels]]\nmap = '''\n{map}'''\n\
         [[rooms]]\nroom = 1\nentrance = {{ kind = '{hall_entrance}' }}\n\
         [[rooms]]\nroom = 2\nentrance = {{ kind = 'hidden' }}\n"
    );
    common::make(serde_json::json!({"op": "import_site", "source": text, "seed": 1}))
}

const BEHIND_A_SECRET_DOOR: &str = "
.....     .......
<.1..,,,,S..2...<
.....     .......
";

/// The floor squares and the ways out that a view shows.
fn squares(site: &Site, view: View) -> [usize; 2] {
    let shown = text(site, &options(Format::Text, view));
    let map = shown.lines().filter(|line| line.contains("##")).collect::<String>();
    ['.', '<'].map(|mark| map.matches(mark).count())
}

#[test]
fn what_lies_behind_a_hidden_entrance_is_left_out_until_it_is_found() {
    for hall_entrance in ["stairs", "hidden"] {
        let mut site = keep(BEHIND_A_SECRET_DOOR, hall_entrance);
        assert_eq!(squares(&site, View::Player), [14, 1]);
        let larger = keep(&BEHIND_A_SECRET_DOOR.replace("2...", "2......"), hall_entrance);
        for format in TEXT_FORMATS {
            let options = options(format, View::Player);
            assert_eq!(text(&site, &options), text(&larger, &options));
        }
        let labels = |site: &Site| {
            let options = options(Format::Svg, View::Player);
            underdelve_render::sketch(&site.clone().into(), &options).unwrap().labels.len()
        };
        assert_eq!(labels(&site), 1);

        site.rooms[1].entered = true;
        assert_eq!(squares(&site, View::Player), [34, 2]);
        assert_eq!(squares(&site, View::Explored), [20, 1]);
        assert_eq!(labels(&site), 2);
    }
}

#[test]
fn an_unfound_entrance_of_any_width_is_plain_floor_in_a_room_that_players_can_reach() {
    let mut site = keep("...  ..<\n<1.,,.2<\n...  ..<\n", "stairs");
    for view in [View::Player, View::Vtt] {
        assert_eq!(squares(&site, view), [19, 1]);
    }
    site.rooms[1].entered = true;
    assert_eq!(squares(&site, View::Vtt), [16, 4]);
}

#[test]
fn a_map_with_corners_pockets_and_an_open_border_is_drawn_in_every_view() {
    let built = ["<..#...##", "...S...##", "...#...##", "###.###..", "...#~~#.."];
    for rows in [built.map(String::from), built.map(|row| row.replace(['S', '~'], "#"))] {
        let call =
            serde_json::json!({"op": "import_site", "source": rows, "seed": 1, "stock": true});
        let site = common::make(call);
        for view in [View::Gm, View::Player, View::Explored, View::Vtt] {
            let svg = text(&site, &options(Format::Svg, view));
            assert!(svg.contains("</svg>") && !svg.contains("NaN"));
        }
        let numbers = lettering(&text(&site, &options(Format::Svg, View::Gm)));
        assert!(site.rooms.iter().all(|room| numbers.contains(&room.label)), "{numbers:?}");
    }
}
