//! Turns the words of a row, with the rolls and links of Obsidian and Foundry, into a template.

use crate::base::dice::Dice;
use crate::base::english::single_spaced;
use crate::base::error::quoted;
use crate::tables::template::is_placeholder;

/// How far a mark's end is looked for, so that a text of unclosed ones is still read quickly.
const REACH: usize = 300;
/// How many results one link can ask for.
const MAX_REPEATS: usize = 20;

/// Finds the id of a table in the same file, by its name and perhaps that of a column.
pub(super) type Links<'a> = &'a dyn Fn(&str, Option<&str>) -> Option<String>;

/// Words that roll on the table with a name, if the file has it.
pub(super) fn link_to(name: &str) -> String {
    format!("`dice: [[^{}]]`", name.replace(['[', ']', '`', '^', '|'], " "))
}

/// Only rolls, links to tables and facts such as `{ore}` stay live. Any other brace is text.
pub(super) fn template(text: &str, links: Links<'_>, notes: &mut Vec<String>) -> String {
    let text =
        text.replace(" ### ", ": ").replace(":\n", ": ").replace(".\n", ". ").replace('\n', " ");
    let (mut out, mut rest) = (String::new(), text.as_str());
    while let Some(first) = rest.chars().next() {
        let marked = match first {
            '{' => enclosed(rest, "{", "}").filter(|(inner, _)| is_placeholder(inner)).map(
                |(inner, after)| {
                    // A table of this file can be called by its heading, unless that is an id.
                    let name = inner.strip_prefix('@').filter(|name| !name.contains('.'));
                    let link = name.and_then(|name| links(name, None)).map(|id| format!("@{id}"));
                    (format!("{{{}}}", link.as_deref().unwrap_or(inner)), after)
                },
            ),
            '[' => inline_roll(rest),
            '@' | '&' => document_link(rest),
            '`' => enclosed(rest, "`dice", "`").and_then(|(inner, after)| {
                Some((roller(inner.split_once(':')?.1, links, notes), after))
            }),
            _ => None,
        };
        rest = match marked {
            Some((words, after)) => {
                out.push_str(&words);
                after
            }
            None => {
                escape(first, &mut out);
                &rest[first.len_utf8()..]
            }
        };
    }
    single_spaced(&out)
}

fn escape(letter: char, out: &mut String) {
    out.extend(matches!(letter, '{' | '}' | '\\').then_some('\\'));
    out.push(letter);
}

fn literal(text: &str) -> String {
    let mut out = String::new();
    text.chars().for_each(|letter| escape(letter, &mut out));
    out
}

/// What lies between `open`, which starts the text, and `close`; and what follows.
fn enclosed<'a>(text: &'a str, open: &str, close: &str) -> Option<(&'a str, &'a str)> {
    let text = text.strip_prefix(open)?;
    let reach = (0..=REACH.min(text.len())).rfind(|&at| text.is_char_boundary(at))?;
    let at = text[..reach].find(close.chars().next()?)?;
    Some((&text[..at], text[at..].strip_prefix(close)?))
}

/// `[[1d6]]` is rolled. `[[/r 1d6]]` is a button, so its dice are only shown.
fn inline_roll(text: &str) -> Option<(String, &str)> {
    let (inner, after) = enclosed(text, "[[", "]]")?;
    if let Some((label, after)) = enclosed(after, "{", "}") {
        return Some((literal(label), after));
    }
    let words = match (Dice::few(inner), inner.strip_prefix('/')) {
        (Ok(dice), _) => format!("{{{dice}}}"),
        (_, Some(command)) => literal(command.split_once(' ').map_or("", |(_, shown)| shown)),
        _ => literal(inner.rsplit('|').next()?),
    };
    Some((words, after))
}

/// `@UUID[address]{Label}` or `&Reference[prone]`.
fn document_link(text: &str) -> Option<(String, &str)> {
    let kind = text[1..].bytes().take(20).take_while(u8::is_ascii_alphabetic).count();
    let (address, after) = enclosed(&text[1 + kind..], "[", "]").filter(|_| kind > 0)?;
    let (label, after) = enclosed(after, "{", "}").unwrap_or((address, after));
    Some((literal(label), after))
}

/// What follows `dice:` in Obsidian's Dice Roller: `2d4`, or `2[[page#^id]]|Column`.
fn roller(formula: &str, links: Links<'_>, notes: &mut Vec<String>) -> String {
    let formula = formula.trim();
    let link =
        formula.split_once("[[").and_then(|(count, rest)| Some((count, rest.split_once("]]")?)));
    let Some((count, (address, flags))) = link else {
        let typed = formula.split('|').next().unwrap_or_default();
        return Dice::few(typed).map(|dice| format!("{{{dice}}}")).unwrap_or_else(|_| {
            notes.push(format!(
                "{} is not dice that can be rolled here, so it is only words",
                quoted(typed)
            ));
            literal(typed)
        });
    };
    let address = address.split('|').next().unwrap_or_default();
    let name = address.rsplit(['^', '#']).next().unwrap_or_default();
    let is_flag =
        |flag: &&str| ["", "nodice", "form", "noform", "render", "norender"].contains(flag);
    let column = flags.split('|').map(str::trim).find(|flag| !is_flag(flag));
    let Some(id) = links(name, column) else {
        let wanted = quoted(&column.map_or(name.into(), |column| format!("{name}|{column}")));
        notes.push(format!("this file has no table {wanted} to roll on, so it is only named"));
        return literal(name);
    };
    let times = match count.trim().trim_end_matches('d') {
        "" => 1,
        typed => {
            typed.parse().ok().filter(|times| (1..=MAX_REPEATS).contains(times)).unwrap_or_else(
                || {
                    notes.push(format!(
                        "{} is not a number up to {MAX_REPEATS}, so {id} is rolled once",
                        quoted(count)
                    ));
                    1
                },
            )
        }
    };
    vec![format!("{{@{id}}}"); times].join(", ")
}
