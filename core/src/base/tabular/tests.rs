use super::*;

fn sheets(text: &str) -> Vec<Sheet> {
    read(&Source::new("key.csv", text)).unwrap()
}

fn cells(sheet: &Sheet) -> Vec<Vec<&str>> {
    sheet.rows.iter().map(|row| row.cells.iter().map(String::as_str).collect()).collect()
}

#[test]
fn every_way_of_saving_a_spreadsheet_gives_the_same_cells() {
    for text in [
        "room,notes\n1,\"damp, dark\"\n2,say \"no\"",
        "\u{feff}room,notes,\r\n1, \"damp, dark\" ,\r\n,,\r\n2,\"say \"\"no\"\"\",\r\n",
        "room;notes\r1;damp, dark\r  \r2;say \"no\"\r",
        "room\tnotes\n1\tdamp, dark\n2\tsay \"no\"\n",
        "sep=;\nroom;notes\n1;damp, dark\n2;say \"no\"\n",
        "```csv\nroom|notes\n1|damp, dark\n2|say \"no\"\n```\n",
        "Prose.\n\n| **room** | notes |\n|:-|--:|\n| 1 | damp, dark |\n\n| 2 | say \"no\" |\n| | |",
        "room | notes\n- | -\n1 | damp, dark\n2 | say \"no\"\n\nProse | with a bar.",
    ] {
        let expected = [["room", "notes"], ["1", "damp, dark"], ["2", "say \"no\""]];
        assert_eq!(sheets(text).iter().map(cells).collect::<Vec<_>>(), [expected], "{text}");
    }
}

#[test]
fn rows_know_their_lines_below_a_title_and_a_cell_of_two_lines() {
    let sheet = &sheets("My key\n\nroom,notes\n1,\"one\ntwo\"\n2,three")[0];
    let (header, rows) = sheet.split_header(|row| row.cell(0) == "room").unwrap();
    assert_eq!([header.line, rows[0].line, rows[1].line], [3, 4, 6]);
    assert_eq!([rows[0].cell(1), rows[0].cell(2)], ["one\ntwo", ""]);
}

#[test]
fn a_short_table_is_found_below_more_titles_than_it_has_rows() {
    let sheet = &sheets("Loot\nFor the barrow\nDraft\nMay\nd4,find\n1-3,cup\n4,ring")[0];
    assert_eq!(cells(sheet)[4..], [["d4", "find"], ["1-3", "cup"], ["4", "ring"]]);
    let list = "rope\nawl\nsalt\nwax\n2 loaves, stale\n3 nails, bent\n4 eggs, raw";
    assert_eq!(sheets(list)[0].layout, Layout::Lines);
}

#[test]
fn a_page_gives_each_table_with_its_caption() {
    let page = "# Loot\n\n| | |\n|--|--|\n| **d4** | **Find** |\n| 1 | a \\| b |\n\n**Smells**\n\
                | d2 | Smell |\n|--|--|\n| 1 | *musk* |\n";
    let sheets = sheets(page);
    assert_eq!([&sheets[0].title, &sheets[1].title], ["Loot", "Smells"]);
    assert_eq!(cells(&sheets[0]), [["d4", "Find"], ["1", "a | b"]]);
    assert_eq!(cells(&sheets[1]), [["d2", "Smell"], ["1", "musk"]]);
}

#[test]
fn punctuation_in_the_text_is_not_taken_for_the_separator() {
    assert_eq!(cells(&sheets("1,\"a; b\"\n2,\"c; d\"")[0]), [["1", "a; b"], ["2", "c; d"]]);
    let list = &sheets("rope\nbread, stale\n\"nails, bent\"")[0];
    assert_eq!(list.layout, Layout::Lines);
    assert_eq!(cells(list), [["rope"], ["bread, stale"], ["nails, bent"]]);
}

#[test]
fn faults_name_their_place() {
    let fault = |text: &str| read(&Source::new("key.csv", text)).unwrap_err().to_string();
    assert!(fault("a,b\n1,\"open\n2,\"shut\"").starts_with("key.csv, line 2: a cell opens"));
    assert_eq!(fault(" \n\n"), "key.csv: it is empty");
    assert!(fault(&"a,".repeat(300)).contains("256 columns"));
    assert!(fault(&"a\n".repeat(100_001)).contains("100000 lines"));
}

#[test]
fn a_quotation_that_is_only_part_of_a_cell_keeps_its_marks() {
    let sheet = &sheets("1,\"Help!\" she cries\n2,\"a\" and \"b\"\n3,\"whole\"")[0];
    assert_eq!(
        cells(sheet),
        [["1", "\"Help!\" she cries"], ["2", "\"a\" and \"b\""], ["3", "whole"]]
    );
}

#[test]
fn a_sheet_of_mostly_blank_cells_keeps_its_columns() {
    assert_eq!(
        cells(&sheets("room,monster\n1,orc\n2,\n3,\n4,\n5,")[0])[..2],
        [["room", "monster"], ["1", "orc"]]
    );
}

#[test]
fn a_loosely_typed_page_loses_no_cell_and_keeps_its_prose() {
    let text = "Finds\n=====\n<div>\n> a | b\n> --|--|--\n> 1 | [[Ogre|big]] | extra\n^id\n\n<!--\n|x|y|\n|-|-|\n-->\nEnd";
    let page = page(&Source::new("p.md", text)).unwrap();
    assert_eq!(page.sheets.len(), 1);
    assert_eq!(cells(&page.sheets[0]), [vec!["a", "b"], vec!["1", "big", "extra"]]);
    assert_eq!((page.sheets[0].title.as_str(), page.sheets[0].rows[1].line), ("Finds", 6));
    let prose = page.prose.iter().filter(|(_, line)| !line.is_empty());
    let prose: Vec<_> = prose.map(|(number, line)| (*number, line.as_str())).collect();
    assert_eq!(prose, [(1, "# Finds"), (3, "<div>"), (7, "^id"), (13, "End")]);
}

#[test]
fn marks_go_and_what_only_looks_like_them_stays() {
    for (typed, seen) in [
        ("90&deg; by an &eacute;p&eacute;e&#27;", "90° by an épée"),
        ("a _cursed_ ring, *old*, **wet **and `odd`", "a cursed ring, old, wet and odd"),
        ("[Bats](b.md) <b>and</b> [[Rats]]<br>![[x.png]]next", "Bats and Rats\nnext"),
        (
            "2d6*10 gp, 1d4*100 sp, snake_case_name, ~5~",
            "2d6*10 gp, 1d4*100 sp, snake_case_name, ~5~",
        ),
        ("1. <a name> [[2d6]] `dice: 1d4`", "1. <a name> [[2d6]] `dice: 1d4`"),
    ] {
        assert_eq!(words(typed), seen);
    }
}

#[test]
fn bytes_become_text_by_their_byte_order_mark_or_are_refused_with_a_line() {
    let wide: Vec<u8> = "\u{feff}épée".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Source::from_bytes("a", &wide).unwrap().text, "épée");
    assert_eq!(Source::from_bytes("a", "\u{feff}épée".as_bytes()).unwrap().text, "épée");
    let fault = Source::from_bytes("a.csv", b"one\n\xe9p\xe9e").unwrap_err().to_string();
    assert!(fault.starts_with("a.csv, line 2: it is not UTF-8"), "{fault}");
}
