use super::read_back;

fn assert_read(name: &str, text: &str, expected: &[&str]) {
    assert_eq!(
        read_back(name, text).unwrap_or_else(|it| panic!("{text}\n{it}")),
        expected,
        "{text}"
    );
}

#[test]
fn every_layout_of_one_table_gives_the_same_rows() {
    for (name, text) in [
        #[cfg(feature = "html")]
        (
            "t.md",
            "<table>\n<tr><th>d6<th>Sound\n<tr><td>1-2<td>Drip\n<tr><td>3<td>Wind\n<tr><td>4-5<td>Howl\n<tr><td>6<td>Song\n</table>",
        ),
        ("t.md", "| d6 | 1-2 | 3 | 4-5 | 6 |\n|-|-|-|-|-|\n| Sound | Drip | Wind | Howl | Song |"),
        ("t.md", "| 1-2 | 3 |\n|-|-|\n| Drip | Wind |\n| 4-5 | 6 |\n| Howl | Song |"),
        ("t.csv", "Drip,Wind,Howl,Song\n1-2,3,4-5,6"),
        (
            "t.md",
            "| | |\n|-|-|\n| **d6** | **Sound** |\n| 1-2 | Drip |\n| 3 | Wind |\n| 4-5 | Howl |\n| 6 | Song |",
        ),
        ("t.txt", "1-2 Drip\n  3 Wind\n4-5 Howl\n  6 Song"),
        ("t.csv", "1-2,3,4-5,6\nDrip,Wind,Howl,Song"),
        ("t.txt", "1-2   3     4-5   6\nDrip  Wind  Howl  Song"),
        ("t.md", "| | | | |\n|-|-|-|-|\n| 1-2 | Drip | 4-5 | Howl |\n| 3 | Wind | 6 | Song |"),
        ("t.md", "| | | | |\n|-|-|-|-|\n| 1-2 | Drip | 3 | Wind |\n| 4-5 | Howl | 6 | Song |"),
        ("t.md", "| | |\n|-|-|\n| 1-2. Drip | 4-5. Howl |\n| 3. Wind | 6. Song |"),
        ("t.csv", "Sound,d6,Sound,d6\nDrip,1-2,Howl,4-5\nWind,3,Song,6"),
        ("t.txt", "1-2 Drip    4-5 Howl\n3 Wind      6 Song"),
        ("t.txt", "1-2 Drip 4-5 Howl\n3 Wind 6 Song"),
        ("t.txt", "1-2. Drip 3. Wind 4-5. Howl 6. Song"),
        ("t.txt", "1-2\n\nDrip\n\n3\n\nWind\n\n4-5\n\nHowl\n\n6\n\nSong"),
        ("t.txt", "Drip ... 1-2\nWind ... 3\nHowl ... 4-5\nSong ... 6"),
        ("t.txt", "1 or 2 Drip\n3 Wind\n4, 5 Howl\n6 Song"),
        ("t.csv", "1,2,Drip\n3,3,Wind\n4,5,Howl\n6,6,Song"),
        ("t.csv", "id,Sound,Weight\n1,Drip,2\n2,Wind,1\n3,Howl,2\n4,Song,1\n5,Never,0"),
        ("t.csv", "Exported,2024-01-05\nd6,Sound\n1-2,Drip\n3,Wind\nd6,Sound\n4-5,Howl\n6,Song"),
    ] {
        assert_read(name, text, &["t 1d6: 1-2 Drip / 3 Wind / 4-5 Howl / 6 Song"]);
    }
}

#[test]
fn odds_can_be_written_in_many_ways() {
    for (name, text, expected) in [
        ("t.txt", "1,3,5 a\n2,4,6 b", "1d6: 1 a / 2 b / 3 a / 4 b / 5 a / 6 b"),
        ("t.txt", "1,2 orcs\n2,3 elves", "1d2: 1 2 orcs / 2 3 elves"),
        ("t.md", "|Sound|Chance|\n|-|-|\n|a|90%|\n|b|10%|", "1d100: 1-90 a / 91-100 b"),
        ("t.csv", "Sound;Chance\na;12,5 %\nb;87,5 %", "1d200: 1-25 a / 26-200 b"),
        ("t.csv", "Sound,Odds\na,1 in 4\nb,3 in 4", "1d100: 1-25 a / 26-100 b"),
        ("t.txt", "a (90%)\nb (10%)", "1d100: 1-90 a / 91-100 b"),
        ("t.md", "- 90% a\n- 10% b", "1d100: 1-90 a / 91-100 b"),
        ("t.csv", "Roll 2dF,Land\n-2 to -1,a\n0,b\n+1,c\n+2,d", "2d3-4: -2--1 a / 0 b / 1 c / 2 d"),
        ("t.csv", "Roll,Result\n6-,a\n7-9,b\n10+,c", "2d6: 2-6 a / 7-9 b / 10-12 c"),
        ("t.txt", "d10\n1-9 a\n0 b", "1d10: 1-9 a / 10 b"),
        ("t.csv", "d22,x\n1-1,a\n1-2,b\n2-1,c\n2-2,d", "1d2*10+1d2: 11 a / 12 b / 21 c / 22 d"),
        ("t.csv", "d2,d2,x\n1,1,a\n,2,b\n2,1,c\n,2,d", "1d2*10+1d2: 11 a / 12 b / 21 c / 22 d"),
        ("t.csv", "d22,1,2\n1,a,b\n2,c,d", "1d2*10+1d2: 11 a / 12 b / 21 c / 22 d"),
        ("t.csv", "d2,die,x\n1,1,a\n,2,b\n2,,c", "1d2*10+1d2: 11 a / 12 b / 21-22 c"),
        ("t.txt", "1 - A rat\n2 - 3 orcs", "1d2: 1 A rat / 2 3 orcs"),
        (
            "t.md",
            "## 1. Elves\n\nAsleep.\n## 2. Orcs\n\nAwake.",
            "1d2: 1 Elves; Asleep. / 2 Orcs; Awake.",
        ),
        ("t.csv", "x,weight\na,\"1,200\"\nb,300", "1d1500: 1-1200 a / 1201-1500 b"),
        ("t.txt", "2-8 orcs\n1-4 ogres", "1d2: 1 2-8 orcs / 2 1-4 ogres"),
    ] {
        assert_read(name, text, &[&format!("t {expected}")]);
    }
}

#[test]
fn a_wrapped_line_belongs_to_the_row_above() {
    for count in [2, 3, 40] {
        let text = format!("1 A bell rings\n{count} times.\n2 A glove.\n3 A key.");
        let expected = format!("t 1d3: 1 A bell rings {count} times. / 2 A glove. / 3 A key.");
        assert_read("t.txt", &text, &[&expected]);
    }
    assert_read("t.txt", "1 a\n3 c\n2 b\n4 d\n5 e", &["t 1d5: 1 a / 2 b / 3 c / 4 d / 5 e"]);
    assert_read("t.txt", "1\nA frog.\n2\n3 toads.", &["t 1d2: 1 A frog. / 2 3 toads."]);
    assert_read("t.csv", "d2,x\n1,a bell\n,of tin\n2,a key", &["t 1d2: 1 a bell of tin / 2 a key"]);
}

#[test]
fn a_column_of_odds_for_each_terrain_gives_a_table_for_each() {
    let expected =
        ["t.marsh 1d100: 1-90 Frog / 91-100 Hawk", "t.hills 1d100: 1-70 Goat / 71-100 Hawk"];
    for text in [
        "Beast,Marsh,Hills\nFrog,01-90,-\nGoat,-,01-70\nHawk,91-00,71-00",
        "Marsh,Hills,Beast\nd100,d100,\n01-90,,Frog\n,01-70,Goat\n91-00,71-00,Hawk",
        "Land,Frog,Goat,Hawk\nMarsh,01-90,-,91-00\nHills,-,01-70,71-00",
        "Beast,Marsh,Hills\nFrog,90%,\nGoat,,70%\nHawk,10%,30%",
    ] {
        assert_read("t.csv", text, &expected);
    }
    let levels = "Monster,1,2\nRat,1-4,1-2\nOrc,5-6,3-6";
    assert_read("t.csv", levels, &["t.1 1d6: 1-4 Rat / 5-6 Orc", "t.2 1d6: 1-2 Rat / 3-6 Orc"]);
    let amounts = read_back("t.csv", "d2,Monster,Number\n1,Rat,1-2\n2,Orc,3-6").unwrap();
    assert_eq!(amounts[0], "t 1d2: 1 Rat; Number: 1-2 / 2 Orc; Number: 3-6");
}

#[test]
fn no_table_under_one_heading_is_lost() {
    let page = "# Cave\n|d2|Smell|\n|-|-|\n|1|tar|\n|2|fish|\n\n|d2|Sound|\n|-|-|\n|1|drip|\n|2|song|\n\n|Bird|\n|-|\n|crow|\n|wren|";
    let (sounds, birds) = ("sound 1d2: 1 drip / 2 song", "bird 1d2: 1 crow / 2 wren");
    assert_read("t.md", page, &["cave 1d2: 1 tar / 2 fish", sounds, birds]);
    let expected = ["smell 1d2: 1 tar / 2 fish", sounds];
    assert_read("t.txt", "Smell\n1. tar\n2. fish\nSound\n1. drip\n2. song", &expected);
    assert_read("t.txt", "Smell:\ntar\nfish\n\nSound:\ndrip\nsong", &expected);
    assert_read("t.md", "Smell:\n- tar\n- fish\n\nSound:\n- drip\n- song", &expected);
    assert_read("t.csv", "d2,Smell,d2,Sound\n1,tar,1,drip\n2,fish,2,song", &expected);
}

#[test]
fn marks_become_their_words() {
    let rows =
        ["90&deg; by an &eacute;p&eacute;e", "a _cursed_ ring, *old*", "[[Ogre|a big one]]\u{1b}"];
    let page = format!("|d3|x|\n|-|-|\n|1|{}|\n|2|{}|\n|3|{}|", rows[0], rows[1], rows[2]);
    let expected = ["t 1d3: 1 90° by an épée / 2 a cursed ring, old / 3 a big one"];
    assert_read("t.md", &page, &expected);
    assert_read("t.md", &format!("- {}", rows.join("\n- ")), &expected);
}
