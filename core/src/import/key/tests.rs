use crate::model::site::{LinkKind, RoomId};
use crate::play::site::{Clear, Enter, Loot, Restock, Wander};
use crate::*;

const KEY: &str = "\
room,name,level,monster,count,hd,exits,treasure,notes,original,cleared_days_ago,Light
1,Gate,1,GOBLINS,6,,\"2, outside\",\"1,200 gp\",\"Damp, \"\"dark\"\"\",10,,dim
1,,,wolf,1,,,,,,,
2,Well,1,,,,12a (secret),,=1+1,,40,
12a,Crypt,1,plague zombies,2d4,3,stairs down to 20,two garnets (50 gp each),,,,none
20,Deep,2,Plague Zombie,1,,,,,,,
";

fn import(text: &str) -> Result<Site> {
    import_site(&ImportOptions::new(Source::new("key.csv", text), 1))
}

fn fault(text: &str) -> String {
    import(text).unwrap_err().to_string()
}

fn groups(site: &Site) -> Vec<String> {
    let monsters = site.contents().filter(|(_, content)| content.is_monster());
    monsters.map(|(room, group)| format!("{}: {}", room.label, site.summary(group))).collect()
}

#[test]
fn a_key_becomes_rooms_monsters_and_ways() {
    let site = import(KEY).unwrap();
    let groups = groups(&site);
    assert_eq!(
        [&groups[0], &groups[1], &groups[3]],
        ["1: six goblins", "1: a wolf", "20: a plague zombie"]
    );
    assert_eq!(site.rooms[2].contents[0].rolls[0].dice, "2d4");
    assert_eq!(site.creatures["plague_zombie"].hd.dice, 3);
    assert_eq!(site.totals().loose_cp, 130_000);
    let kinds: Vec<_> = site.links.iter().map(|link| link.kind).collect();
    assert_eq!(kinds, [LinkKind::Passage, LinkKind::Secret, LinkKind::Stairs]);
    assert_eq!(site.entrances[0].room, RoomId(1));
    assert_eq!(site.rooms[1].cleared_at, Some(-40 * 86_400));
    assert_eq!(site.rooms[0].note, "Damp, \"dark\"");
    assert_eq!(site.rooms[0].columns, [("Light".into(), "dim".into())]);
    assert!(!site.to_json().contains("\"cells\""));
    assert_eq!(Site::from_json(&site.to_json()).unwrap(), site);
}

#[test]
fn recruits_stop_at_the_original_number_or_else_at_double() {
    let ceilings = import(KEY).unwrap().ledger.population.unwrap().ceilings;
    assert_eq!([ceilings["goblin"], ceilings["wolf"]], [10, 2]);
}

#[test]
fn a_site_with_no_map_plays_and_restocks_by_its_labels() {
    let mut site = import("room,monster,count\n1,orc,30\n2,orc,2\n12a,ogre,1\n4,,\n5,,").unwrap();
    site.enter(&Enter { via: Some("2".into()), ..Enter::new("12A") }).unwrap();
    site.clear(&Clear::new(["12a"])).unwrap();
    assert_eq!(
        site.wander(&Wander { certain: true, level: None }).unwrap()[0].kind.name(),
        "wanderers"
    );
    let events: Vec<Event> =
        (0..60).flat_map(|_| site.restock(&Restock::new(7)).unwrap()).collect();
    assert!(events.iter().any(|event| event.kind.name() == "moved_in"));
    assert!(events.iter().any(|event| event.kind.name() == "recruited"));
    site.check().unwrap();
}

#[test]
fn each_guess_is_reported_with_its_rooms() {
    let site =
        import("room,monster,count,treasure\n1,orcs,,50\n2,ogres,\n,wolf,2-5\nTotal,,9").unwrap();
    assert_eq!(
        site.assumptions,
        [
            "A row of totals was left out.",
            "The key has no exits, so monsters spread as if each room led to the next.",
            "Rooms 1 and 2: a monster has no count, so there is one.",
            "Room 1: the treasure is a bare number, which was taken as gold pieces.",
            "Room 2: a row with no room was added to the room above it.",
            "Room 2: the count is a range, in which every number had the same chance.",
        ]
    );
    assert!((2..=5).contains(&site.rooms[1].contents[1].size()));
}

#[test]
fn keys_as_people_write_them_give_the_same_site() {
    let clean = import("room,monster,count,hd\n1,goblin,6,\n2,imp,1,1/2").unwrap();
    for text in [
        "My caves\n\nRoom #;Monster(s);Qty;Hit Dice;\n1.0;Goblins;6.0;;\n;;;;\n2.0;imp;1;0,5;\n",
        "count\thd\tmonster\troom\nsix\t-\tgoblins\t1.\n1\t5E-01\timp\t2.",
        "# Caves\n\n| Area | Monsters | HD |\n|--|--|--|\n| **1** | 6 goblins | 1-1 |\n\nText.\n\n\
         | Area | Monsters | HD |\n|--|--|--|\n| 2 | an imp | ½ |",
    ] {
        assert_eq!(import(text).unwrap(), clean, "{text}");
    }
}

#[test]
fn a_cleared_room_with_no_count_has_no_monster_left() {
    let site = import("room,monster,count,original,cleared_days_ago\n1,orc,,8,3\n2,orc,2").unwrap();
    assert_eq!((site.totals().monsters, site.rooms[0].cleared_at), (2, Some(-3 * 86_400)));
    assert_eq!(site.ledger.population.unwrap().ceilings["orc"], 10);
}

#[test]
fn a_named_monster_takes_no_article_and_a_trap_is_only_text() {
    let site = import("room,monster,count,hd,traps\n1,Grik the chief,1,2,pit").unwrap();
    assert_eq!(groups(&site), ["1: Grik the chief"]);
    assert!(
        site.assumptions.iter().any(|guess| guess.starts_with("Room 1: the trap is kept as text"))
    );
}

#[test]
fn a_row_of_units_is_no_room() {
    let site = import("room,monster,count\n-,-,(each)\n1,orc,2\n\"\"\"\",wolf,1").unwrap();
    assert_eq!(groups(&site), ["1: two orcs", "1: a wolf"]);
    assert!(site.assumptions[0].contains("left out"));
}

#[test]
fn numbers_that_start_again_on_each_level_stay_apart() {
    let text = "room,monster,count,exits\nLevel 1\n1,orc,2,2\n2,,,2-1\nLevel 2\n1,ogre,1,2\n2";
    let site = import(text).unwrap();
    assert_eq!(groups(&site), ["1-1: two orcs", "2-1: an ogre"]);
    let ends: Vec<_> = site.links.iter().map(|link| (link.from.0, link.to.0)).collect();
    assert_eq!(ends, [(1, 2), (2, 3), (3, 4)]);
}

#[test]
fn treasure_in_words_is_priced() {
    for (words, value_cp, taken) in [
        ("1,200 gp and 30sp", Some(120_300), "1,200 gp and 30 sp"),
        ("3 rubies (100 gp each), a map", Some(30_000), "three rubies and a map"),
        ("a silver comb, worth 2.5 gp", Some(250), "a silver comb"),
        ("Under the bed are 40 gold pieces.", Some(4_000), "40 gp"),
        ("2 gold rings", None, "two gold rings"),
        ("1d1 x 100 cp", Some(100), "100 cp"),
    ] {
        let mut site = import(&format!("room\tmonster\ttreasure\n1\t\t{words}")).unwrap();
        assert_eq!(site.rooms[0].contents[0].value_cp(), value_cp, "{words}");
        let event = site.loot(&Loot::new(1)).unwrap().remove(0);
        assert!(event.text.contains(&format!("takes {taken}")), "{}", event.text);
    }
}

#[test]
fn faults_name_the_line_and_the_value() {
    for (rows, expected) in [
        ("1,orc,1\n2,orc,8-Feb", "line 3 (room 2): count: \"8-Feb\" is a date"),
        ("1,orc,2/8/2024", "which a spreadsheet makes of a range"),
        ("1,orc,2.5", "is not a count"),
        ("1,orc,9999", "count: 9999 is out of range"),
        ("1,imp,1,lots", "hd: \"lots\" is not hit dice"),
        ("1,orc,1,,7", "exits: there is no room \"7\""),
        ("1,orc,1,,,1.200 gp", "could be thousands or a fraction"),
        ("1,orc,1,,,1,200 gp", "\"200 gp\" is past the last heading"),
        (",orc,1", "the first row must name its room"),
        ("", "no rooms"),
    ] {
        let fault = fault(&format!("room,monster,count,hd,exits,treasure\n{rows}"));
        assert!(fault.starts_with("key.csv") && fault.contains(expected), "{fault}");
    }
    assert!(fault("room,thing\n1,orc").contains("line 1: there is no \"monster\" column"));
    assert!(fault("room,monster,Monster\n1,orc,ogre").contains("two columns are called"));
}

#[test]
fn a_refusal_lists_every_faulty_row() {
    let fault = fault("room,monster,count\n1,orc,lots\n2,orc,1\n3,orc,08-Feb");
    assert!(fault.contains("line 2 (room 1)") && fault.contains("line 4 (room 3)"), "{fault}");
}

#[test]
fn a_monster_that_cannot_be_read_stays_as_text() {
    let site = import("room,monster,count\n1,gobblin,2").unwrap();
    assert_eq!((site.totals().monsters, &site.rooms[0].contents[0].text[..]), (0, "Gobblin (2)."));
    assert!(site.assumptions[0].ends_with("perhaps \"goblin\"."), "{:?}", site.assumptions);
}

#[test]
fn a_monster_cell_may_hold_groups_figures_and_people() {
    let text = "room,monster,ac\n1,\"3 zombies, 2 skeletons\",\n2,\"Black Meg (F3, hp 17)\",2\n\
                3,Wight (the old abbot),\n4,,\n5,,";
    let mut site = import(text).unwrap();
    assert_eq!(groups(&site)[..2], ["1: three zombies", "1: two skeletons"]);
    assert_eq!(site.rooms[2].contents[0].text, "A wight (the old abbot).");
    let meg = site.rooms[1].contents[0].clone();
    let kind = site.kind_of(&meg).unwrap();
    assert_eq!((meg.name(), meg.hp(), kind.hd.dice, kind.ac), (Some("Black Meg"), &[17][..], 3, 2));
    for _ in 0..40 {
        site.restock(&Restock::new(30)).unwrap();
        let like_her = site.contents().filter(|(_, group)| group.creature() == meg.creature());
        assert!(like_her.map(|(_, group)| group.size()).sum::<u32>() <= 1);
    }
}

#[test]
fn an_exit_names_a_room_and_keeps_what_is_said_of_it() {
    let text = "room,level,monster,exits\n1,1,,\"outside, 2 (secret)\"\n2,2,,3 via 10 ft corridor\n\
                3,2,,a door to B (locked)\nA,2,,\nB,2,,\n10,2,,";
    let site = import(text).unwrap();
    let ways =
        site.links.iter().map(|link| (&site[link.to].label[..], link.kind, &link.remark[..]));
    assert_eq!(
        Vec::from_iter(ways),
        [
            ("2", LinkKind::Secret, ""),
            ("3", LinkKind::Passage, "via 10 ft corridor"),
            ("B", LinkKind::Passage, "locked")
        ]
    );
}

#[test]
fn a_column_of_numbers_labels_rooms_that_share_a_name() {
    let site = import("#,Room,Monster\n1,Hall,6 goblins\n2,Hall,2 orcs").unwrap();
    assert_eq!(groups(&site), ["1: six goblins", "2: two orcs"]);
    assert!(site.rooms.iter().all(|room| room.name == "Hall"));
}

#[test]
fn an_export_imports_as_the_same_key() {
    let mut played = import(KEY).unwrap();
    played.rooms[0].note = "'=x\n```\n| a | b |\n|--|--|\n| 1 | 2 |".into();
    played.clear(&Clear::new(["20"])).unwrap();
    played.restock(&Restock::new(100)).unwrap();
    let generated = (0..8).flat_map(|seed| {
        [mine(&MineOptions::new(seed)), dungeon(&DungeonOptions::new(seed))].map(Result::unwrap)
    });
    for site in generated.chain([played, temple(&TempleOptions::new(1)).unwrap()]) {
        let again = import(&site.to_csv(None)).unwrap();
        let facts = |site: &Site| {
            let rooms =
                site.rooms.iter().map(|room| (room.label.clone(), room.note.clone(), room.level));
            let monsters = site.contents().filter(|(_, content)| content.is_monster());
            let (hp, totals) = (monsters.map(|(_, group)| group.hp().to_vec()), site.totals());
            (
                Vec::from_iter(rooms),
                Vec::from_iter(hp),
                totals.hit_dice,
                totals.loose_cp + totals.embedded_cp,
            )
        };
        assert_eq!(facts(&again), facts(&site), "{}", site.to_csv(None));
        assert_eq!(import(&again.to_csv(None)).unwrap().to_csv(None), again.to_csv(None));
    }
}

#[test]
fn no_exported_cell_starts_like_a_formula() {
    let site = import("room,monster,name,notes,@x\n-1,,+SUM(A1),=cmd|' /C calc'!A0,a;=1").unwrap();
    let csv = site.to_csv(None);
    assert!(
        csv.contains(",'@x\n'-1,'+SUM(A1),")
            && csv.contains("\"'=cmd|")
            && csv.contains("\"a;=1\""),
        "{csv}"
    );
    assert_eq!(import(&csv).unwrap().rooms, site.rooms);
}
