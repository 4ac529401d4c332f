//! Writes a page for a terminal.

use super::{Block, Entry, Line, Page, Table, printable};

const WIDTH: usize = 80;

pub fn write(page: &Page, show_dice: bool) -> String {
    let mut out = underlined(&page.title, "=") + &wrapped(&page.subtitle, "", 0);
    let mut follows_its_lead = false;
    for block in &page.blocks {
        if !(follows_its_lead && matches!(block, Block::Paragraph(_) | Block::List(_))) {
            out.push('\n');
        }
        follows_its_lead = matches!(block, Block::Subheading(_));
        out += &match block {
            Block::Heading(text) => format!("\n{}", underlined(text, "-")),
            Block::Subheading(text) => wrapped(&text.to_uppercase(), "", 0),
            Block::Paragraph(line) => wrapped(&flat(line), "", 0),
            Block::List(items) => {
                items.iter().map(|item| wrapped(&flat(item), "  - ", 4)).collect()
            }
            Block::Table(rows) => table(rows),
            Block::Entry(item) => entry(item, show_dice),
            Block::Preformatted(lines) => lines.clone(),
            Block::Drawing(_) => String::new(),
        };
    }
    out
}

fn flat(line: &Line) -> String {
    line.0.iter().map(|(_, text)| text.as_str()).collect()
}

fn length(text: &str) -> usize {
    text.chars().count()
}

fn underlined(text: &str, rule: &str) -> String {
    format!("{}{}\n", wrapped(text, "", 0), rule.repeat(length(text).min(WIDTH)))
}

/// Wraps `text` after `lead`, and indents the lines that follow.
fn wrapped(text: &str, lead: &str, indent: usize) -> String {
    let mut out: String = printable(lead).collect();
    let mut column = length(lead);
    let text: String = printable(text).collect();
    for (index, word) in text.split(' ').filter(|word| !word.is_empty()).enumerate() {
        if index > 0 && column + 1 + length(word) > WIDTH {
            out += &format!("\n{:indent$}", "");
            column = indent;
        } else if index > 0 {
            out.push(' ');
            column += 1;
        }
        out += word;
        column += length(word);
    }
    out + "\n"
}

fn entry(entry: &Entry, show_dice: bool) -> String {
    let mut out = wrapped(&entry.title, &format!("{:<3} ", format!("{}.", entry.label)), 4);
    out.extend(entry.lines.iter().map(|line| wrapped(&flat(line), "    ", 4)));
    if show_dice && !entry.dice.is_empty() {
        out += &wrapped(&entry.dice.join("; "), "    Dice: ", 4);
    }
    out
}

/// Lines the columns up, and wraps the last.
fn table(table: &Table) -> String {
    let rows = || std::iter::once(&table.head).chain(&table.rows);
    let widest = |column: usize| rows().map(|row| length(&row[column])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..table.head.len()).map(widest).collect();
    let line = |row: &Vec<String>| {
        let (last, others) = row.split_last()?;
        let mut lead = String::from("  ");
        for (text, width) in others.iter().zip(&widths) {
            lead += &[text.as_str(), &" ".repeat(width - length(text) + 2)].concat();
        }
        Some(wrapped(last, &lead, length(&lead).min(WIDTH / 2)))
    };
    rows().filter_map(line).collect()
}
