//! Turns the words of a row, with their Markdown, HTML and Foundry marks, into a template.

use crate::base::dice::Dice;
use crate::base::english::single_spaced;
use crate::tables::template::{MAX_WRITTEN, is_placeholder};

/// How far a mark's end is looked for, so that a text of unclosed ones is still read quickly.
const REACH: usize = 300;

const BLOCK_TAGS: [&str; 16] = [
    "p", "br", "div", "li", "ul", "ol", "hr", "h1", "h2", "h3", "h4", "table", "tbody", "tr", "td",
    "section",
];
const INLINE_TAGS: [&str; 10] = ["a", "b", "i", "u", "em", "strong", "span", "img", "sup", "code"];
const ENTITIES: [(&str, &str); 12] = [
    ("amp", "&"),
    ("lt", "<"),
    ("gt", ">"),
    ("quot", "\""),
    ("apos", "'"),
    ("nbsp", " "),
    ("ndash", "–"),
    ("mdash", "—"),
    ("rsquo", "’"),
    ("ldquo", "“"),
    ("rdquo", "”"),
    ("times", "×"),
];

/// Only `{2d6}`, `[[2d6]]`, `{@table}` and facts such as `{ore}` stay live. Any other brace is text.
pub(super) fn template(text: &str) -> String {
    if text.len() > 4 * MAX_WRITTEN {
        // No marks could bring it within the limit, so it is left for loading to refuse.
        return text.into();
    }
    let text =
        text.replace("**", "").replace(" ### ", ": ").replace("&amp;Reference[", "&Reference[");
    let (mut out, mut rest) = (String::new(), text.as_str());
    while let Some(first) = rest.chars().next() {
        let marked = match first {
            '{' => enclosed(rest, "{", "}")
                .filter(|(inner, _)| is_placeholder(inner))
                .map(|(inner, after)| (format!("{{{inner}}}"), after)),
            '[' => inline_roll(rest).or_else(|| link(rest)),
            '@' | '&' => document_link(rest).or_else(|| entity(rest)),
            '<' => tag(rest),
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
    out.push(if letter.is_control() { ' ' } else { letter });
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
    let words = match (inner.parse::<Dice>(), inner.strip_prefix('/')) {
        (Ok(dice), _) => format!("{{{dice}}}"),
        (_, Some(command)) => literal(command.split_once(' ').map_or("", |(_, shown)| shown)),
        _ => literal(inner.rsplit('|').next()?),
    };
    Some((words, after))
}

fn link(text: &str) -> Option<(String, &str)> {
    let (label, after) = enclosed(text, "[", "]")?;
    Some((literal(label), enclosed(after, "(", ")")?.1))
}

/// `@UUID[address]{Label}` or `&Reference[prone]`.
fn document_link(text: &str) -> Option<(String, &str)> {
    let kind = text[1..].bytes().take(20).take_while(u8::is_ascii_alphabetic).count();
    let (address, after) = enclosed(&text[1 + kind..], "[", "]").filter(|_| kind > 0)?;
    let (label, after) = enclosed(after, "{", "}").unwrap_or((address, after));
    Some((literal(label), after))
}

fn entity(text: &str) -> Option<(String, &str)> {
    let (name, after) = enclosed(text, "&", ";")?;
    let letters = match name.strip_prefix('#') {
        Some(code) => char::from_u32(code.parse().ok()?)?.to_string(),
        None => ENTITIES.iter().find(|(known, _)| *known == name)?.1.into(),
    };
    Some((literal(&letters), after))
}

fn tag(text: &str) -> Option<(String, &str)> {
    let (inner, after) = enclosed(text, "<", ">")?;
    let name = inner.trim_matches('/').split(' ').next()?;
    let is_block = BLOCK_TAGS.contains(&name);
    (is_block || INLINE_TAGS.contains(&name))
        .then(|| (if is_block { " " } else { "" }.into(), after))
}
