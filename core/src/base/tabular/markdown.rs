//! The pipe tables of a Markdown page.

use super::{Row, Sheet};

pub(super) fn tables(text: &str) -> Vec<Sheet> {
    let lines: Vec<&str> = text.lines().map(|line| line.trim_start_matches('>').trim()).collect();
    let (mut sheets, mut title, mut index) = (Vec::new(), "", 0);
    while index < lines.len() {
        if !starts_table(&lines[index..]) {
            title = caption(lines[index]).unwrap_or(title);
            index += 1;
            continue;
        }
        let mut rows = Vec::from_iter(Row::new(index + 1, cells(lines[index])));
        index += 2;
        // A stray blank line must not drop the rows below it.
        while lines.get(index).is_some_and(|line| line.is_empty() || line.contains('|'))
            && !(lines[index - 1].is_empty()
                && !lines[index].starts_with('|')
                && !lines[index].is_empty())
            && !starts_table(&lines[index..])
        {
            rows.extend(Row::new(index + 1, cells(lines[index])));
            index += 1;
        }
        sheets.push(Sheet { title: title.into(), separator: Some('|'), rows });
    }
    sheets
}

/// A header over a rule such as `|---|:-:|`.
fn starts_table(lines: &[&str]) -> bool {
    let is_rule = |line: &str| {
        line.contains('|')
            && line.contains("--")
            && line.chars().all(|letter| "|-:".contains(letter) || letter.is_whitespace())
    };
    let is_short_rule = |line: &str| {
        line.contains('|') && cells(line).iter().all(|cell| cell.trim_matches(':') == "-")
    };
    matches!(lines, [header, rule, ..]
        if header.contains('|') && (is_rule(rule) || is_short_rule(rule)))
}

/// The words of a heading, or of a line that is all bold.
fn caption(line: &str) -> Option<&str> {
    let words = match line.trim_start_matches('#') {
        heading if heading.len() < line.len() && heading.starts_with(' ') => heading,
        _ => line.strip_prefix("**")?.strip_suffix("**").filter(|bold| !bold.contains("**"))?,
    };
    Some(plain(words.trim_end_matches('#').trim()))
}

fn cells(line: &str) -> Vec<String> {
    let mut cells = vec![String::new()];
    let mut letters = line.strip_prefix('|').unwrap_or(line).chars().peekable();
    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|&next| letter == '\\' && next.is_ascii_punctuation());
        match (letter, cells.last_mut()) {
            ('|', _) if letters.peek().is_none() => {}
            ('|', _) | (_, None) => cells.push(String::new()),
            (_, Some(cell)) => cell.push(escaped.unwrap_or(letter)),
        }
    }
    let broken =
        |cell: &str| cell.replace("<br>", "\n").replace("<br/>", "\n").replace("<br />", "\n");
    cells.iter().map(|cell| plain(broken(cell).trim()).into()).collect()
}

/// Text without the emphasis that wraps the whole of it.
fn plain(mut text: &str) -> &str {
    for mark in ["**", "__", "*", "_", "`"] {
        let inner = text.strip_prefix(mark).and_then(|rest| rest.strip_suffix(mark));
        text = inner.filter(|inner| !inner.is_empty() && !inner.contains(mark)).unwrap_or(text);
    }
    text.trim()
}
