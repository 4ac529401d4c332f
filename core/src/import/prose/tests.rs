use crate::model::site::LinkKind;
use crate::*;

fn import(name: &str, text: &str) -> Site {
    import_site(&ImportOptions::new(Source::new(name, text), 1)).unwrap()
}

/// Each room as "label name: entries".
fn rooms(site: &Site) -> Vec<String> {
    let room = |room: &site::Room| {
        let entries = Vec::from_iter(room.contents.iter().map(|entry| site.summary(entry)));
        format!("{} {}: {}", room.label, room.name, entries.join("; "))
    };
    site.rooms.iter().map(room).collect()
}

fn ways(site: &Site) -> String {
    let way = |link: &site::Link| {
        let mark = if link.kind == LinkKind::Secret { "?" } else { "-" };
        [&site[link.from].label, mark, &site[link.to].label].concat()
    };
    Vec::from_iter(site.links.iter().map(way)).join(" ")
}

#[test]
fn a_room_may_start_with_a_heading_or_a_numbered_paragraph() {
    for (name, first, second) in [
        ("a.md", "# The Old Mill\n\n## 1. Porch\n", "## 2. Loft\n"),
        ("a.md", "# The Old Mill\n\n### Room 1: Porch\n\n", "### Room 2: Loft\n\n"),
        ("a.md", "# The Old Mill\n\n## Porch (1)\n", "## Loft (2)\n"),
        ("a.md", "# The Old Mill\n\n## Porch\n", "## Loft\n"),
        ("a.md", "# The Old Mill\n\n**1. Porch.** ", "**2. Loft.** "),
        ("a.md", "# The Old Mill\n\n1. **Porch:** ", "1. **Loft:** "),
        ("a.txt", "The Old Mill\r\n\r\n1) Porch: ", "2) Loft: "),
        ("a.txt", "The Old Mill\n\nArea 1 - Porch\n", "Area 2 - Loft\n"),
    ] {
        let text =
            format!("{first}Dust. A door leads\nto 2.\n\n{second}**3 goblins** guard 40 gp.");
        let site = import(name, &text);
        assert_eq!(site.name, "The Old Mill", "{text}");
        assert_eq!(rooms(&site), ["1 Porch: ", "2 Loft: three goblins; 40 gp"], "{text}");
        assert_eq!(site.rooms[0].text, "Dust. A door leads to 2.", "{text}");
        assert_eq!(ways(&site), "1-2", "{text}");
    }
}

#[test]
fn rumours_and_lists_within_a_room_are_not_rooms() {
    let text = "# Pit\n\n## Rumours\n1. It is deep.\n2. Two ogres live there.\n\n## Key\n\
                1. Hall. The lever does one of these:\n   1. Nothing.\n   2. A bell rings.\n\
                2. Well. Four stirges roost here.\n3. Stair. Dust.";
    let site = import("pit.md", text);
    assert_eq!(rooms(&site), ["1 Hall: ", "2 Well: four stirges", "3 Stair: "]);
    assert!(site.description.contains("Two ogres live there."));
}

#[test]
fn labelled_lines_are_read_as_a_key_s_columns_are() {
    let text = "## 1. Hall\nThe orcs fear the two ogres.\nMonsters: Orc x3\nTreasure: 20 sp\n\
                Exits: 2 (secret), outside\n## 2. Cell\nMonsters: none";
    let site = import("a.md", text);
    assert_eq!(rooms(&site), ["1 Hall: three orcs; 20 sp", "2 Cell: "]);
    assert_eq!((ways(&site).as_str(), site.entrances.len()), ("1?2", 1));
}

#[test]
fn only_a_way_to_a_room_is_an_exit() {
    let text = "## 1. Hall\nA secret door leads to room 3, and an arch opens into the crypt (2). \
                The shaft drops 5 to 10 feet. The key to 4 hangs by the door.\n\
                ## 2. Crypt\nSteps lead down to the Well. A tunnel goes to area 9. A shaft leads to a deep pit, room 10.\n\
                ## 3. Vault\n## 4. Cell\n## 5. Well\n## 10. Pit";
    let site = import("a.md", text);
    assert_eq!(ways(&site), "1?3 1-2 2-5 2-10");
    let note = "Room 2: a way leads to \"area 9\", which is not in the key.";
    assert!(site.assumptions.contains(&note.into()), "{:?}", site.assumptions);
}

#[test]
fn numbers_that_start_again_under_a_level_stay_apart() {
    let text =
        "## Level 1\n### 1\nA hole leads to Level 2, room 1.\n### 2\n## Level 2\n### 1\nDust.";
    let site = import("a.md", text);
    assert_eq!(Vec::from_iter(site.rooms.iter().map(|room| room.level)), [1, 1, 2]);
    assert_eq!(ways(&site), "1-1-2-1");
}

#[test]
fn a_published_stat_line_gives_the_group_and_its_hit_points() {
    let text = "1. PEN: Inside are two wolves, and their\nkeeper. He has 12 gp.\n\
                2 Wolves: AC 13, HD 2, #At 1 bite, Dam 1d6,\nMv 60', Sv F2, ML 8, XP 75 ea.\n\
                HP 9 ☐☐☐☐☐ ☐☐☐☐\n8 ☐☐☐☐☐ ☐☐☐\n\
                Orc Keeper: AC 14, HD 2, #At 1 whip, Dam 1d4\nHP 10 ☐☐☐☐☐ ☐☐☐☐☐\n\
                2. POOL: It is clean.";
    let site = import("a.txt", text);
    assert_eq!(rooms(&site), ["1 PEN: two wolves; an orc keeper; 12 gp", "2 POOL: "]);
    assert_eq!(site.rooms[0].contents[0].hp(), [9, 8]);
}

#[test]
fn a_lettered_section_ends_the_room_before_it() {
    let text = "1. TEMPLE: It is bare.\nB. ORC LAIR\nThey are cruel.\n\
                ENTRANCE: Four orcs wait here.\n2. CELL: Straw.";
    let site = import("a.txt", text);
    assert_eq!(rooms(&site), ["1 TEMPLE: ", "B ENTRANCE: four orcs", "2 CELL: "]);
}

#[test]
fn the_key_is_found_among_a_page_s_other_parts() {
    let advice = "# Fen\n\n## Advice\n### 1. Go slowly\n### 2. Be fair\n\n## The caves\n\n";
    let site = import("a.md", &format!("{advice}C1. Pool\n\nC2. Camp\n\nSix bandits.\n\nC3. Pit"));
    assert_eq!(rooms(&site), ["C1 Pool: ", "C2 Camp: six bandits", "C3 Pit: "]);
    let text =
        "### Map key\n- **Pool:** Mud.\n- **Camp:** Six bandits.\n### Sample play\nTwo orcs.";
    assert_eq!(rooms(&import("a.md", text)), ["1 Pool: ", "2 Camp: six bandits"]);
}

#[test]
fn a_room_that_runs_on_is_ended_at_the_limit() {
    let site =
        import("a.md", &format!("## 1. Hall\n{}## 2. Cell", "Dust lies here.\n\n".repeat(2_000)));
    assert_eq!(rooms(&site), ["1 Hall: ", "2 Cell: "]);
    assert!(site.assumptions.iter().any(|note| note.starts_with("Room 1 is too long")));
}

#[test]
fn an_army_in_the_prose_does_not_refuse_the_key() {
    let site = import("a.md", "## 1. Ledge\nFar below march 5,000 orcs.\n## 2. Cell");
    assert_eq!(rooms(&site), ["1 Ledge: ", "2 Cell: "]);
    assert!(site.assumptions.iter().any(|note| note.contains("\"5,000 orcs\" are over")));
}

#[test]
fn a_fenced_block_stays_as_text() {
    let site = import("a.md", "## 1. Hall\n```\n2. Ogre\nHP: 6\n```\n## 2. Cell\nStraw.");
    assert_eq!(rooms(&site), ["1 Hall: ", "2 Cell: "]);
    assert_eq!(site.rooms[0].text, "2. Ogre. HP: 6.");
}
