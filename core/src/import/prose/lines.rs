//! The lines of a page, without their markup, and the room label that each may start with.

use crate::base::tabular::{Page, words};
use pulldown_cmark::{Event, Parser, Tag};

const ROOM_WORDS: [&str; 8] = ["room", "area", "location", "chamber", "cave", "rm", "#", "§"];
/// The most characters in the name of a room, where it runs on into the text.
const LONGEST_NAME: usize = 50;

pub(super) struct Line {
    /// Its line in the file.
    pub number: usize,
    /// Its depth, from 1, if it is a heading.
    pub heading: Option<usize>,
    /// Whether it starts a paragraph or an item of a list, and so is no wrapped line.
    pub starts_block: bool,
    pub is_indented: bool,
    /// Whether it is in a fenced block, which holds a stat block or a drawing as often as prose.
    pub is_code: bool,
    pub text: String,
    /// The runs of bold type in it.
    pub bold: Vec<String>,
}

/// The start of a room's entry.
pub(super) struct Head {
    pub label: String,
    pub name: String,
    /// The rest of the line.
    pub rest: String,
}

/// `source` is the file's text, which shows how deep each heading is.
pub(super) fn of(page: &Page, source: &str) -> Vec<Line> {
    let typed = Vec::from_iter(source.lines());
    let (mut lines, mut is_fenced, mut after_gap) = (Vec::new(), false, true);
    for (number, raw) in &page.prose {
        let bare = raw.trim_start_matches(['>', ' ', '\t']).trim_end();
        is_fenced ^= bare.starts_with("```");
        let is_rule =
            !bare.contains(char::is_alphanumeric) && bare.contains(['-', '*', '=', '_', '`']);
        let is_drawing = is_fenced
            && !bare.split(|letter: char| !letter.is_alphabetic()).any(|word| word.len() > 1);
        if is_drawing || is_rule || bare.is_empty() || bare.starts_with("```") {
            after_gap = true;
            continue;
        }
        let heading = (raw.starts_with("# ") && !is_fenced).then(|| {
            let line = |number: usize| typed.get(number - 1).map_or("", |line| line.trim_start());
            match line(*number).bytes().take_while(|&byte| byte == b'#').count() {
                0 if line(number + 1).starts_with('=') => 1,
                0 => line(*number)
                    .strip_prefix("<h")
                    .and_then(|tag| tag.get(..1)?.parse().ok())
                    .unwrap_or(2),
                depth => depth,
            }
        });
        let item = ["- ", "* ", "+ ", "• ", "# "].iter().find_map(|mark| bare.strip_prefix(mark));
        let marked = item.unwrap_or(bare);
        let line = Line {
            number: *number,
            heading,
            is_code: is_fenced,
            starts_block: after_gap || is_fenced || item.is_some() || marked.starts_with("**"),
            is_indented: raw.starts_with("  ") || raw.starts_with('\t'),
            text: words(marked),
            bold: bold(marked),
        };
        lines.extend((!line.text.is_empty()).then_some(line));
        after_gap = heading.is_some();
    }
    lines
}

fn bold(text: &str) -> Vec<String> {
    let strong = Parser::new(text)
        .into_offset_iter()
        .filter(|(event, _)| matches!(event, Event::Start(Tag::Strong)));
    strong.take(100).map(|(_, span)| words(&text[span])).collect()
}

/// The length of a label such as `7`, `12a`, `B3`, `1-4` or `2.10` at the start of a text.
fn label_length(text: &str) -> Option<usize> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut length = text.bytes().take_while(u8::is_ascii_uppercase).count();
    length += usize::from(length > 0 && text[length..].starts_with('-'));
    let first =
        Some(digits(&text[length..])).filter(|first| length <= 3 && (1..=4).contains(first))?;
    length += first;
    if let Some(second @ 1..=3) = text[length..].strip_prefix(['-', '.']).map(digits) {
        length += 1 + second;
    }
    length += usize::from(text[length..].starts_with(|letter: char| letter.is_ascii_alphabetic()));
    (!text[length..].starts_with(char::is_alphanumeric)).then_some(length)
}

impl Line {
    fn is_bold_first(&self) -> bool {
        self.bold.first().is_some_and(|bold| self.text.starts_with(bold.as_str()))
    }

    /// The room that it would start: "3. Crypt", "Room 3: Crypt", "(3) Dust." or "Crypt (3)".
    pub fn head(&self) -> Option<Head> {
        if self.is_code {
            return None;
        }
        let worded = ROOM_WORDS.iter().find_map(|word| {
            let rest = self
                .text
                .get(word.len()..)
                .filter(|_| self.text[..word.len()].eq_ignore_ascii_case(word))?;
            Some(rest.trim_start_matches([' ', '#', '.']))
        });
        let text = worded.unwrap_or(&self.text).trim_start_matches(['(', '[']);
        let is_set_off = self.heading.is_some() || worded.is_some();
        // A letter alone is a label only where it is set off: "## B. Crypt" or "Room B".
        let is_letter = is_set_off
            && text.starts_with(|letter: char| letter.is_ascii_uppercase())
            && (text[1..].starts_with(['.', ':', ')'])
                || worded.is_some() && !text[1..].starts_with(char::is_alphanumeric));
        let Some(length) = label_length(text).or(is_letter.then_some(1)) else {
            let (name, label) =
                self.text.strip_suffix(')').filter(|_| self.heading.is_some())?.rsplit_once('(')?;
            let label = label
                .trim_start_matches(|letter: char| letter.is_alphabetic())
                .trim_start_matches([' ', '#']);
            let head =
                || Head { label: label.into(), name: name.trim().into(), rest: String::new() };
            return (label_length(label) == Some(label.len())).then(head);
        };
        let (label, after) = text.split_at(length);
        let rest = after.trim_start_matches(['.', ':', ')', ']', '-', '–', '—', ' ', '\t']);
        let has_mark = after.starts_with(['.', ':', ')', ']', '\t'])
            || after.trim_start().starts_with(['-', '–', '—']);
        let is_bold = self.is_bold_first()
            && (self.bold[0].len() <= length + 1 || rest.starts_with(char::is_uppercase));
        let is_plain = self.starts_block
            && (rest.is_empty()
                || rest.starts_with(char::is_uppercase) && !rest.contains([':', '(']));
        let is_wrapped = worded.is_some()
            && self.heading.is_none()
            && !has_mark
            && rest.starts_with(char::is_lowercase);
        if is_wrapped || !(is_set_off || has_mark || is_bold || is_plain) {
            return None;
        }
        let (name, rest) = self.split_name(rest);
        Some(Head { label: label.into(), name, rest })
    }

    /// The room that it would start in a key with no numbers: a heading, or "**Crypt:** Dust."
    pub fn unnumbered_head(&self) -> Option<Head> {
        let (name, rest) = self.split_name(&self.text);
        let is_head = self.heading.is_some()
            || self.is_bold_first() && self.starts_block && !self.is_indented;
        (is_head && !name.is_empty()).then(|| Head { label: String::new(), name, rest })
    }

    /// The letter of a section in plain text, such as "B. ORC LAIR".
    pub fn section(&self) -> Option<&str> {
        let (letter, name) = self.text.split_once(". ")?;
        let is_capitals =
            |text: &str| text.contains(char::is_uppercase) && !text.contains(char::is_lowercase);
        (letter.len() == 1 && is_capitals(letter) && is_capitals(name)).then_some(letter)
    }

    /// The room that it would start under a section: "ENTRANCE: Two orcs stand guard."
    pub fn section_head(&self, label: &str) -> Option<Head> {
        let (name, rest) = self.text.split_once(':')?;
        let is_name = (4..=LONGEST_NAME).contains(&name.len())
            && name.chars().all(|letter| letter.is_uppercase() || letter == ' ');
        is_name.then(|| Head { label: label.into(), name: name.into(), rest: rest.trim().into() })
    }

    /// A room's name is its heading, its bold type, or a few words before a colon or a full stop.
    fn split_name(&self, text: &str) -> (String, String) {
        let tidy = |name: &str| name.trim_end_matches([':', '.', ' ', '-', '–', '—']).to_string();
        if self.heading.is_some() && text.len() <= 200 {
            return (tidy(text), String::new());
        }
        let bold = self.bold.iter().find_map(|bold| {
            let name = (0..bold.len().min(16))
                .filter_map(|at| bold.get(at..))
                .find(|name| name.len() > 2 && text.starts_with(name))?;
            name.starts_with(char::is_uppercase).then_some(name.len())
        });
        let marked = text.find([':', '.', '—']).or(text.find(" - ")).unwrap_or(text.len());
        let name = &text[..bold.unwrap_or(marked)];
        let is_sentence = name.contains(|letter: char| letter.is_ascii_digit() || letter == ',')
            || name.split(' ').count() > if text[name.len()..].starts_with(':') { 6 } else { 4 }
            || ["A ", "An "].iter().any(|article| name.starts_with(article));
        if name.len() > LONGEST_NAME || (bold.is_none() && is_sentence) {
            return (String::new(), text.into());
        }
        (tidy(name), text[name.len()..].trim_start_matches([':', '.', ' ', '-', '–', '—']).into())
    }
}
