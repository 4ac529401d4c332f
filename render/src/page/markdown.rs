//! Writes a page as Markdown.

use super::{Block, Entry, Line, Page, Table, Voice, printable};

pub fn write(page: &Page, show_dice: bool) -> String {
    let mut out = format!("# {}\n\n*{}*\n", escaped(&page.title), escaped(page.subtitle.trim()));
    for block in &page.blocks {
        out.push('\n');
        out += &match block {
            Block::Heading(text) => format!("## {}\n", escaped(text)),
            Block::Subheading(text) => format!("### {}\n", escaped(text)),
            Block::Paragraph(text) => line(text) + "\n",
            Block::List(items) => items.iter().map(|item| format!("- {}\n", line(item))).collect(),
            Block::Table(rows) => table(rows),
            Block::Entry(item) => entry(item, show_dice),
            Block::Preformatted(lines) => fenced(lines),
            Block::Drawing(_) => String::new(),
        };
    }
    out
}

fn escaped(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for letter in printable(text) {
        // Brackets are common in stat lines, and make a link only with what follows them.
        let makes_link = matches!(letter, '(' | ':') && out.ends_with(']');
        if makes_link || "\\`*_<>&#|~$".contains(letter) {
            out.push('\\');
        }
        out.push(letter);
    }
    out
}

fn line(line: &Line) -> String {
    let stretch = |(voice, text): &(Voice, String)| match voice {
        Voice::Strong => format!("**{}**", escaped(text.trim())),
        Voice::Aside => format!("*{}*", escaped(text.trim())),
        Voice::Plain | Voice::Link(_) => escaped(text),
    };
    let mut text = line.0.iter().map(stretch).collect::<String>().trim().to_string();
    // A line that opens like "1. " or "- " would start a list.
    let after_digits = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if after_digits.starts_with(['.', ')', '-', '+']) {
        text.insert(text.len() - after_digits.len(), '\\');
    }
    text
}

fn entry(entry: &Entry, show_dice: bool) -> String {
    let heading = format!("### {}. {}", escaped(&entry.label), escaped(&entry.title));
    let mut out = format!("{}\n", heading.trim_end());
    out.extend(entry.lines.iter().map(|text| format!("\n{}\n", line(text))));
    if show_dice && !entry.dice.is_empty() {
        out += &format!("\n*Dice: {}*\n", escaped(&entry.dice.join("; ")));
    }
    out
}

fn table(table: &Table) -> String {
    let row = |cells: &Vec<String>| {
        let cells: Vec<String> = cells.iter().map(|cell| escaped(cell)).collect();
        format!("| {} |\n", cells.join(" | "))
    };
    let mut out = row(&table.head) + &"|---".repeat(table.head.len()) + "|\n";
    out.extend(table.rows.iter().map(row));
    out
}

fn fenced(lines: &str) -> String {
    let longest_run = lines.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}text\n{lines}{fence}\n")
}
