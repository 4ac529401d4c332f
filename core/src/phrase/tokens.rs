//! Cuts a text into words, numbers and marks.

use crate::base::english;
use crate::base::error::quoted;
use std::ops::Range;

/// Where a word is followed by a full stop that ends no sentence.
const ABBREVIATIONS: &str = "ft ea no approx p g s c e pp pg vs st mr mrs dr lb lbs rm incl";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Word,
    /// Digits or dice: `12`, `1,200`, `2.5`, `2d6`, `d8`, `½`.
    Number,
    Mark,
}

struct Token {
    /// In lower case, with one spelling for each dash, apostrophe and sign of multiplication.
    text: String,
    class: Class,
    span: Range<usize>,
    /// How many brackets are open around it. A bracket itself is outside.
    depth: u32,
}

/// A text as tokens. A place past either end holds a blank, so callers look around freely.
pub(crate) struct Phrase<'t> {
    source: &'t str,
    tokens: Vec<Token>,
}

impl<'t> Phrase<'t> {
    pub fn new(source: &'t str) -> Self {
        let (mut tokens, mut at, mut depth) = (Vec::<Token>::new(), 0, 0_u32);
        while let Some(first) = source[at..].chars().next() {
            let rest = &source[at..];
            let (class, length) = match number_length(rest) {
                0 if first.is_alphabetic() => (Class::Word, word_length(rest)),
                0 => (Class::Mark, first.len_utf8()),
                length => (Class::Number, length),
            };
            let mut span = at..at + length;
            at = span.end;
            // The braces of a table's `{2d6}` go with the dice.
            if (first.is_whitespace() && first != '\n') || "{}".contains(first) {
                continue;
            }
            span.start -= usize::from(source[..span.start].ends_with('{'));
            span.end += usize::from(source[span.end..].starts_with('}'));
            depth = depth.saturating_sub(u32::from(")]".contains(first)));
            let text = rest[..length].chars().flat_map(char::to_lowercase).map(plain).collect();
            tokens.push(Token { text, class, span, depth });
            depth += u32::from("([".contains(first));
            if first == '\n' {
                depth = 0;
            }
        }
        Self { source, tokens }
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    pub fn text(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &token.text)
    }

    /// Whether the token is one of some words, which are given with spaces between.
    pub fn is(&self, at: usize, words: &str) -> bool {
        self.tokens.get(at).is_some_and(|token| words.split(' ').any(|word| word == token.text))
    }

    /// Whether the token before is one of the words.
    pub fn follows(&self, at: usize, words: &str) -> bool {
        self.is(at.wrapping_sub(1), words)
    }

    pub fn holds(&self, mut range: Range<usize>, words: &str) -> bool {
        range.any(|at| self.is(at, words))
    }

    /// The place after the token if it is one of the words, and otherwise the same place.
    pub fn past(&self, at: usize, words: &str) -> usize {
        at + usize::from(self.is(at, words))
    }

    pub fn is_word(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.class == Class::Word)
    }

    pub fn is_number(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.class == Class::Number)
    }

    pub fn is_capital(&self, at: usize) -> bool {
        at < self.len() && self.typed(at..at + 1).starts_with(char::is_uppercase)
    }

    pub fn depth(&self, at: usize) -> u32 {
        self.tokens.get(at).map_or(0, |token| token.depth)
    }

    /// Whether no space comes before the token.
    pub fn touches(&self, at: usize) -> bool {
        let pair = self.tokens.get(at.wrapping_sub(1)).zip(self.tokens.get(at));
        pair.is_some_and(|(before, token)| before.span.end >= token.span.start)
    }

    /// The bytes of the text that some tokens cover.
    pub fn span(&self, range: Range<usize>) -> Range<usize> {
        match self.tokens.get(range.start..range.end.min(self.len())) {
            Some([first, .., last]) => first.span.start..last.span.end,
            Some([only]) => only.span.clone(),
            _ => 0..0,
        }
    }

    /// Some tokens as they were typed.
    pub fn typed(&self, range: Range<usize>) -> &'t str {
        &self.source[self.span(range)]
    }

    /// Some tokens in quotation marks, for a note.
    pub fn shown(&self, range: Range<usize>) -> String {
        quoted(&english::single_spaced(self.typed(range)))
    }

    /// Whether the token ends a sentence or a line.
    pub fn is_stop(&self, at: usize) -> bool {
        let is_short = self.follows(at, ABBREVIATIONS) && !self.is_capital(at + 1);
        let is_inside = self.touches(at + 1) && (self.is_word(at + 1) || self.is_number(at + 1));
        self.is(at, "\n")
            || (self.is(at, ". ! ?") && !is_short && !is_inside && self.depth(at) == 0)
    }

    /// The sentences, without their stops.
    pub fn sentences(&self) -> Vec<Range<usize>> {
        let (mut sentences, mut start) = (Vec::new(), 0);
        for end in (0..self.len()).filter(|&at| self.is_stop(at)).chain([self.len()]) {
            sentences.extend((start < end).then_some(start..end));
            start = end + 1;
        }
        sentences
    }

    /// The note for the numbers in a range that a reading did not use. A bonus, as in "sword +1",
    /// is part of a name.
    pub fn unused(&self, range: Range<usize>, used: &[Range<usize>]) -> Option<String> {
        let is_left = |&at: &usize| {
            let is_bonus = self.follows(at, "+ -") && self.touches(at) && self.text(at).len() == 1;
            self.is_number(at) && !is_bonus && !used.iter().any(|range| range.contains(&at))
        };
        let left = range.clone().filter(is_left).take(6).map(|at| self.typed(at..at + 1));
        let left = Vec::from_iter(left);
        let (list, text) = (english::list(&left), self.shown(range));
        match left.len() {
            0 => None,
            1 => Some(format!("the number {list} in {text} was not used")),
            _ => Some(format!("the numbers {list} in {text} were not used")),
        }
    }
}

fn plain(letter: char) -> char {
    match letter {
        '–' | '−' | '‑' => '-',
        '’' | '′' => '\'',
        '”' | '″' => '"',
        '×' => 'x',
        letter => letter,
    }
}

/// A hyphen or an apostrophe between letters is part of a word.
fn word_length(text: &str) -> usize {
    let joins = |at: usize, mark: char| {
        "-'’".contains(mark) && text[at + mark.len_utf8()..].starts_with(char::is_alphabetic)
    };
    let end =
        text.char_indices().find(|&(at, letter)| !letter.is_alphabetic() && !joins(at, letter));
    end.map_or(text.len(), |(at, _)| at)
}

fn number_length(text: &str) -> usize {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    if text.starts_with('½') {
        return '½'.len_utf8();
    }
    let mut rest = &text[digits(text)..];
    if let Some(sides) = rest.strip_prefix(['d', 'D']).filter(|sides| digits(sides) > 0) {
        return text.len() - sides.len() + digits(sides);
    }
    while rest.len() < text.len() {
        let thousands = rest.strip_prefix([',', '\'', '’', '\u{a0}', '\u{202f}', '\u{2009}']);
        let fraction = rest.strip_prefix('.').filter(|next| digits(next) > 0);
        let Some(next) = thousands.filter(|next| digits(next) == 3).or(fraction) else { break };
        rest = &next[digits(next)..];
    }
    text.len() - rest.len()
}
