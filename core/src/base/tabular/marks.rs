//! Takes the marks of Markdown and HTML out of a user's words.

use super::printable;
use crate::base::dice::Dice;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};

/// Tags that part the words on either side.
const BLOCK_TAGS: &str =
    "p div li ul ol hr h1 h2 h3 h4 h5 h6 table thead tbody tr td th section blockquote";
const INLINE_TAGS: &str =
    "a b i u s em strong span img sup sub code small big font mark del ins kbd center";

/// The words as a reader of the page sees them, with a new line for each `<br>`. What asks for a
/// roll is left as it is: `[[2d6]]`, `[[/r 2d6]]` and `` `dice: 2d6` ``.
pub(crate) fn words(text: &str) -> String {
    if !text.contains(['*', '_', '`', '[', '<', '&', '\\', '~']) {
        return text.trim().into();
    }
    let lines: Vec<String> = text.lines().map(line).collect();
    // An entity can spell a control character, and bold that is badly spaced keeps its stars.
    printable(&lines.join("\n")).replace("**", "").replace('\u{a0}', " ").trim().into()
}

fn line(text: &str) -> String {
    // With a word before it, nothing in the text can start a list, a heading or an HTML block.
    let text = format!("x {}", text.trim());
    let options = Options::ENABLE_STRIKETHROUGH | Options::ENABLE_WIKILINKS;
    let (mut out, mut done) = (String::new(), 0);
    for (event, span) in Parser::new_ext(&text, options).into_offset_iter() {
        let typed = &text[span.clone()];
        match event {
            _ if span.start < done => {}
            Event::Text(words) => out.push_str(&words),
            Event::Code(code) if code.starts_with("dice") => out.push_str(&format!("`{code}`")),
            Event::Code(code) => out.push_str(&code),
            Event::InlineHtml(html) => out.push_str(tag(&html)),
            Event::Start(Tag::Image { link_type: LinkType::WikiLink { .. }, .. }) => {
                done = span.end
            }
            Event::Start(start) if is_no_markup(&start, &text[..span.start], typed) => {
                out.push_str(typed);
                done = span.end;
            }
            _ => {}
        }
    }
    out.get(1..).unwrap_or_default().trim().into()
}

/// Whether what the parser took for markup is a roll, or the signs in "2d6*10 gp, 1d4*100 sp".
fn is_no_markup(start: &Tag<'_>, before: &str, typed: &str) -> bool {
    match start {
        Tag::Emphasis => {
            before.ends_with(|last: char| last.is_ascii_digit() || last == ')')
                && typed[1..].starts_with(|first: char| first.is_ascii_digit() || first == '(')
        }
        Tag::Strikethrough => !typed.starts_with("~~"),
        Tag::Link { link_type: LinkType::WikiLink { .. }, dest_url, .. } => {
            dest_url.starts_with('/') || dest_url.parse::<Dice>().is_ok()
        }
        // Foundry's `@UUID[address]` may be followed by words in brackets.
        Tag::Link { .. } => before.rsplit(' ').next().is_some_and(|word| word.starts_with('@')),
        _ => false,
    }
}

/// What stands for a tag. One that is only words in angle brackets, such as `<a name>`, stays.
fn tag(html: &str) -> &str {
    let inner = html.trim_matches(['<', '>', '/', ' ']).to_lowercase();
    let is_markup = inner.contains('=') || html.starts_with("</") || html.starts_with("<!");
    let name = if is_markup { inner.split(' ').next().unwrap_or_default() } else { &inner };
    let is_among = |tags: &str| tags.split(' ').any(|tag| tag == name);
    match name {
        "br" => "\n",
        _ if is_among(BLOCK_TAGS) => " ",
        _ if is_markup || is_among(INLINE_TAGS) => "",
        _ => html,
    }
}
