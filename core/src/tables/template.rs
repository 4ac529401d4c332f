//! Text with parts in braces that are filled in when it is written.
//!
//! ```text
//! {count}   a fact about the entry      {is/are}     by whether the count is one
//! {2d6}     a roll                      {red|blue}   one at random; these can nest
//! {@table}  the text of a rolled row    \{  \}       a plain brace
//! {save against poison}                              a save, check or bonus: see `Term`
//! {when low dry}                                     at the start: where these words are true
//! ```

use super::compile::Names;
use super::{Row, TableRef, Tables};
use crate::base::dice::Dice;
use crate::base::error::{quoted, unknown};
use crate::base::reading::from_value;
use crate::base::rng::Rng;
use crate::base::{Error, Result, english};
use crate::kinds::{Condition, Term, Truths, term};

pub(super) const MAX_WRITTEN: usize = 10_000;
const MAX_NESTING: u32 = 8;
/// Bounds one text whose references multiply.
const MAX_STEPS: u32 = 10_000;
const MAX_BYTES: usize = 20_000;
const MAX_DEPTH: u32 = 200;
/// Space for most texts, so that few have to grow.
const USUAL_BYTES: usize = 112;

/// The facts that a template can name. Whoever writes it supplies those that apply.
const FACTS: &[&str] = &[
    "count",
    "name",
    "group",
    "prey",
    "value",
    "values",
    "time",
    "load",
    "damage",
    "save",
    "room",
    "ore",
    "level",
    "half_level",
    "dc",
    "feet",
    "side",
];
/// The facts of a dungeon's story. Only a TOML file can name them, so in a plain list they are words.
const STORY_FACTS: &[&str] =
    &["builder", "emblem", "fixture", "tribe", "leader", "prize", "place", "item", "scout", "news"];

/// Whether what stands between braces is a fact, dice or a table.
pub(super) fn is_placeholder(inner: &str) -> bool {
    let is_dice =
        inner.contains(['d', 'D']) && !inner.starts_with([' ', '[']) && Dice::few(inner).is_ok();
    is_dice || FACTS.contains(&inner) || inner.starts_with('@') || Term::parse(inner).is_some()
}

/// Answers `{fact}` by appending to the text.
pub(crate) trait Facts {
    fn write(&self, fact: &str, out: &mut String);

    /// Picks between the halves of `{is/are}`.
    fn is_plural(&self) -> bool {
        false
    }
}

/// Facts given as `(name, text)`.
impl<const N: usize> Facts for [(&str, &str); N] {
    fn write(&self, fact: &str, out: &mut String) {
        out.extend(self.iter().filter(|(name, _)| *name == fact).map(|(_, text)| *text));
    }
}

#[derive(Debug)]
pub(crate) struct Template(Vec<Part>);

#[derive(Debug)]
enum Part {
    Text(String),
    Fact(&'static str),
    /// With its phrase.
    Term(Term, String),
    When(Truths),
    Roll(Dice),
    Table(TableRef),
    Agree(String, String),
    Choice(Vec<Template>),
}

impl Template {
    pub(super) fn parse(text: &str, names: &Names<'_>) -> Result<Self> {
        if text.len() > MAX_WRITTEN {
            return Err(Error::table(format!(
                "{} is over the limit of {MAX_WRITTEN} bytes",
                quoted(text)
            )));
        }
        Self::parse_nested(&crate::base::tabular::printable(text), names, 0)
    }

    fn parse_nested(mut rest: &str, names: &Names<'_>, nesting: u32) -> Result<Self> {
        let mut parts = Vec::new();
        let mut plain = String::new();
        while let Some(at) = rest.bytes().position(|byte| matches!(byte, b'{' | b'}' | b'\\')) {
            plain.push_str(&rest[..at]);
            rest = &rest[at..];
            if let Some(after) = rest.strip_prefix('\\') {
                let escapes = after.starts_with(['{', '}', '|', '\\']);
                plain.push_str(if escapes { &after[..1] } else { "\\" });
                rest = &after[usize::from(escapes)..];
                continue;
            }
            let (pieces, after) = split_braces(rest)?;
            parts.extend((!plain.is_empty()).then(|| Part::Text(std::mem::take(&mut plain))));
            let part = Part::parse(&pieces, names, nesting)?;
            if matches!(part, Part::When(_)) && (nesting > 0 || !parts.is_empty()) {
                return Err(Error::table("{when ...} must come first in its text or title"));
            }
            parts.push(part);
            rest = after;
        }
        plain.push_str(rest);
        parts.extend((!plain.is_empty()).then_some(Part::Text(plain)));
        Ok(Self(parts))
    }

    /// What must be true of a room for these words to be true there.
    pub(crate) fn when(&self) -> Truths {
        if let Some(Part::When(truths)) = self.0.first() { *truths } else { Truths::default() }
    }

    pub(super) fn references(&self, found: &mut Vec<TableRef>) {
        for part in &self.0 {
            match part {
                Part::Table(table) => found.push(*table),
                Part::Choice(choices) => choices.iter().for_each(|choice| choice.references(found)),
                _ => {}
            }
        }
    }
}

/// Splits `{a|b{c|d}} rest` into `["a", "b{c|d}"]` and `" rest"`.
fn split_braces(text: &str) -> Result<(Vec<&str>, &str)> {
    let (mut pieces, mut start, mut depth) = (Vec::new(), 1, 0);
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match (byte, depth) {
            (b'\\', _) => drop(bytes.next()),
            (b'{', _) => depth += 1,
            (b'}', 0) => break,
            (b'|' | b'}', 1) => {
                pieces.push(&text[start..at]);
                start = at + 1;
                if byte == b'}' {
                    return Ok((pieces, &text[start..]));
                }
            }
            (b'}', _) => depth -= 1,
            _ => {}
        }
    }
    Err(Error::table(format!(
        "the brace at {} has no partner; put a backslash before a plain one",
        quoted(text)
    )))
}

impl Part {
    fn parse(pieces: &[&str], names: &Names<'_>, nesting: u32) -> Result<Self> {
        if nesting == MAX_NESTING {
            return Err(Error::table(format!("braces can nest at most {MAX_NESTING} deep")));
        }
        let &[only] = pieces else {
            let choices =
                pieces.iter().map(|piece| Template::parse_nested(piece, names, nesting + 1));
            return choices.collect::<Result<_>>().map(Self::Choice);
        };
        if let Some(fact) = FACTS.iter().chain(STORY_FACTS).find(|&&fact| fact == only) {
            return Ok(Self::Fact(fact));
        }
        if let Some(words) = only.strip_prefix("when ").filter(|words| !words.contains('/')) {
            let condition = |word: &str| from_value::<Condition>(word.into());
            let asked: Result<Truths> = words.split_whitespace().map(condition).collect();
            return asked.map(Self::When).map_err(|error| error.at("when"));
        }
        if let Some(term) = Term::parse(only) {
            return Ok(Self::Term(term, only.into()));
        }
        if let Some(id) = only.strip_prefix('@') {
            return names.table(id).map(Self::Table);
        }
        let after_die = only.trim_start_matches(['d', 'D', '(', '-']);
        if after_die.starts_with(|first: char| first.is_ascii_digit() || first == '%') {
            return Dice::few(only).map(Self::Roll);
        }
        match only.split_once('/') {
            Some((one, many)) => Ok(Self::Agree(one.into(), many.into())),
            None if only.contains(' ') => Err(Error::table(format!(
                "{} is no save, check or bonus; write one like {}",
                quoted(only),
                term::FORMS
            ))),
            None => {
                Err(Error::table(unknown("fact", only, FACTS.iter().chain(STORY_FACTS).copied())))
            }
        }
    }
}

/// Fills in templates.
pub(crate) struct Writer<'a> {
    tables: &'a Tables,
    rng: &'a mut Rng,
    facts: &'a dyn Facts,
    steps: u32,
    terms: Vec<Term>,
}

impl<'a> Writer<'a> {
    pub fn new(tables: &'a Tables, rng: &'a mut Rng, facts: &'a dyn Facts) -> Self {
        Self { tables, rng, facts, steps: 0, terms: Vec::new() }
    }

    /// The saves, checks and bonuses in all that it has written, as they stand on a level.
    pub fn terms(&self, level: u32) -> Vec<Term> {
        self.terms.iter().map(|term| term.on_level(level)).collect()
    }

    /// The parts and dice of all that it has written.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// A phrase, in the letter case that it was written in.
    pub fn phrase(&mut self, template: &Template) -> Result<String> {
        let mut out = String::with_capacity(USUAL_BYTES / 2);
        self.write(template, &mut out, false, 0).map(|()| out)
    }

    /// Appends sentences to `out`. A filled-in part that begins one gets a capital.
    pub fn sentences(&mut self, template: &Template, out: &mut String) -> Result<()> {
        out.reserve(USUAL_BYTES);
        if !out.is_empty() {
            out.push(' ');
        }
        self.write(template, out, true, 0)
    }

    /// Rolls on a built-in table of text.
    pub fn roll(&mut self, table: &str) -> Result<String> {
        let (_, row) = self.tables.get(table).roll(self.rng, 0);
        self.row(row)
    }

    /// The sentences of a row.
    pub fn row(&mut self, row: &Row) -> Result<String> {
        let mut out = String::with_capacity(USUAL_BYTES);
        self.write_row(row, &mut out, true, 0).map(|()| out)
    }

    /// Rolls on a built-in table of phrases, which keep their letter case.
    pub fn roll_phrase(&mut self, table: &str) -> Result<String> {
        let mut out = String::with_capacity(USUAL_BYTES);
        let (_, row) = self.tables.get(table).roll(self.rng, 0);
        self.write_row(row, &mut out, false, 0).map(|()| out)
    }

    fn write_row(&mut self, row: &Row, out: &mut String, capitals: bool, depth: u32) -> Result<()> {
        let start = out.len();
        if !row.texts.is_empty() {
            let text = self.rng.pick(&row.texts);
            self.write(text, out, capitals, depth)?;
        }
        for &table in &row.tables {
            if out.len() > start {
                out.push(' ');
            }
            self.write_table(table, out, capitals, depth + 1)?;
        }
        Ok(())
    }

    fn write_table(
        &mut self,
        table: TableRef,
        out: &mut String,
        capitals: bool,
        depth: u32,
    ) -> Result<()> {
        self.steps += self.tables[table].ranged.dice.count();
        self.step(out, depth)?;
        let (_, row) = self.tables[table].roll(self.rng, depth);
        self.write_row(row, out, capitals, depth)
    }

    fn write(
        &mut self,
        template: &Template,
        out: &mut String,
        capitals: bool,
        depth: u32,
    ) -> Result<()> {
        for part in &template.0 {
            self.step(out, depth)?;
            let start = out.len();
            match part {
                Part::Text(text) => out.push_str(text),
                Part::Fact(fact) => self.facts.write(fact, out),
                Part::Term(term, phrase) => {
                    term::note(&mut self.terms, *term);
                    out.push_str(phrase);
                }
                Part::When(_) => {}
                Part::Roll(dice) => {
                    self.steps += dice.count();
                    out.push_str(&english::thousands(dice.roll(self.rng)));
                }
                Part::Table(table) => self.write_table(*table, out, false, depth + 1)?,
                Part::Agree(one, many) => {
                    out.push_str(if self.facts.is_plural() { many } else { one })
                }
                Part::Choice(choices) => {
                    let choice = self.rng.pick(choices);
                    self.write(choice, out, false, depth + 1)?;
                }
            }
            let begins_sentence = capitals
                && !matches!(part, Part::Text(_))
                && (start == 0 || out[..start].ends_with(". "));
            if let Some(first) = out.get_mut(start..=start).filter(|_| begins_sentence) {
                first.make_ascii_uppercase();
            }
        }
        Ok(())
    }

    fn step(&mut self, out: &str, depth: u32) -> Result<()> {
        self.steps += 1;
        if self.steps > MAX_STEPS || out.len() > MAX_BYTES || depth > MAX_DEPTH {
            return Err(Error::table(format!(
                "the text that begins {} is too large; one text can have {MAX_BYTES} bytes and {MAX_STEPS} parts, {MAX_DEPTH} deep",
                quoted(out)
            )));
        }
        Ok(())
    }
}
