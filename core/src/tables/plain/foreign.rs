//! Knows the scripts of other tools, so that they are refused by name and not rolled as lines.

use crate::base::{Error, Result, Source, tabular};
use std::collections::BTreeSet;

/// Kinds of file, by their extensions.
const EXTENSIONS: [(&str, &str); 6] = [
    ("yml yaml", "YAML"),
    ("ipt", "an Inspiration Pad script"),
    ("xml", "XML"),
    ("tex", "LaTeX"),
    ("js ts py lua rb el php cs", "a program"),
    ("ini", "an INI file"),
];

/// Kinds of file, by how one of their lines starts.
const OPENINGS: [(&str, &str); 9] = [
    ("!import-table", "Roll20's chat commands"),
    ("&{template:", "a Roll20 macro"),
    ("<?xml", "XML"),
    ("<sgtable", "an Abulafia script"),
    ("\\begin{", "LaTeX"),
    ("{|", "a MediaWiki table"),
    ("[table]", "a BBCode table"),
    ("[tr]", "a BBCode table"),
    ("|===", "an AsciiDoc table"),
];

pub(super) fn check(source: &Source, text: &str) -> Result<()> {
    let extension = source.extension();
    let named = EXTENSIONS.iter().find(|(ends, _)| ends.split(' ').any(|end| end == extension));
    let (place, form) = match (named, first_sign(text)) {
        (Some((_, form)), _) => (source.name.clone(), *form),
        (None, Some((line, form))) => (tabular::place(source, line), form),
        (None, None) => return Ok(()),
    };
    Err(Error::table(format!(
        "it is {form}, a form that is not read; write each table under a line such as \"# Name\", with rows such as \"1-3 Rats\", or save it as CSV or as Foundry's JSON"
    ))
    .at(place))
}

fn first_sign(text: &str) -> Option<(usize, &'static str)> {
    let mut lines = Vec::from_iter((1..).zip(text.lines()));
    lines.retain(|(_, line)| !line.trim().is_empty() && !line.starts_with("//"));
    let front_matter = lines.iter().skip(1).position(|(_, line)| line.trim_end() == "---");
    if let Some(length) = front_matter.filter(|_| lines[0].1.trim_end() == "---") {
        lines.drain(..length + 2);
    }
    let opened = lines.iter().find_map(|&(number, line)| {
        let line = line.trim_start().to_lowercase();
        OPENINGS.iter().find(|(start, _)| line.starts_with(start)).map(|&(_, form)| (number, form))
    });
    let pairs = || lines.windows(2).map(|two| (two[0].0, two[0].1, two[1].1));
    let scripted = || pairs().find_map(|(number, line, next)| Some((number, script(line, next)?)));
    opened.or_else(scripted).or_else(|| called_block(&lines)).or_else(|| {
        let mut blocks = pairs().filter(|&(_, line, next)| starts_block(line, next));
        let (number, ..) = blocks.next()?;
        let is_script = blocks.next().is_some() || text.contains(['[', '^']);
        is_script.then_some((number, "named blocks of indented lines, as Perchance has"))
    })
}

/// The first block of lines that another line calls by its name, as in `{beast}` or `[beast]`.
fn called_block(lines: &[(usize, &str)]) -> Option<(usize, &'static str)> {
    let calls = lines.iter().flat_map(|(_, line)| line.split(['{', '[']).skip(1));
    let calls = BTreeSet::from_iter(calls.filter_map(|call| {
        Some(call.split_once(['}', ']']).filter(|(_, after)| !after.starts_with(['(', ']']))?.0)
    }));
    let is_called = |two: &&[(usize, &str)]| {
        two[0].1.starts_with(char::is_alphabetic) && calls.contains(two[0].1.trim_end())
    };
    let blocks =
        lines.chunk_by(|above, below| below.0 == above.0 + 1).filter(|block| block.len() > 2);
    let first = blocks.map(|block| &block[..2]).find(is_called)?;
    Some((first[0].0, "named blocks that call each other, as Perchance has"))
}

/// The kind of script that two lines in a row could only be from.
fn script(line: &str, next: &str) -> Option<&'static str> {
    let is_named = |mark: char| {
        line.strip_prefix(mark).is_some_and(|name| name.starts_with(char::is_alphanumeric))
    };
    let is_weighted = next.split_once(',').is_some_and(|(weight, _)| {
        !weight.is_empty() && weight.chars().all(|it| it.is_ascii_digit() || it == '-')
    });
    let item = |line: &'_ str| line.trim_start().strip_prefix("- ").is_some_and(is_field);
    let is_nested = next.starts_with(' ') && is_field(next.trim_start());
    match () {
        _ if is_named(';') && is_weighted => Some("a Hex Describe or Abulafia script"),
        _ if is_named(':') && is_weighted => Some("a TableSmith script"),
        _ if line.starts_with("Table:") && (next.starts_with("Roll:") || next.contains("[@")) => {
            Some("an Inspiration Pad script")
        }
        _ if is_nested && (item(line) || (is_field(line) && line.ends_with(':'))) => Some("YAML"),
        _ if is_field(line) && is_field(next) && next.ends_with(':') => Some("YAML"),
        _ if is_field(line) && line.ends_with(':') && item(next) => Some("YAML"),
        _ => None,
    }
}

/// `key:` or `key: value`, with a key as programmers spell them.
fn is_field(line: &str) -> bool {
    line.split_once(':').is_some_and(|(key, value)| {
        key.starts_with(|first: char| first.is_ascii_lowercase() || first == '_')
            && key.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
            && (value.is_empty() || value.starts_with(' '))
    })
}

/// One word at the margin, above an indented line that has no bullet or number.
fn starts_block(line: &str, next: &str) -> bool {
    let item = next.trim_start();
    line.starts_with(char::is_alphabetic)
        && line.trim_end().chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter))
        && (next.starts_with("  ") || next.starts_with('\t'))
        && !item.contains('\t')
        && !item.starts_with(['-', '*', '+', '•'])
        && super::list::head(item).is_none()
}
