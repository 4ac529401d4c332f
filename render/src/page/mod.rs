//! A page of headings, prose, lists, tables and entries, which each text format writes its own way.
//! All its strings are plain text, and the writers escape them.

pub mod html;
pub mod markdown;
pub mod text;

pub struct Page {
    pub title: String,
    pub subtitle: String,
    pub blocks: Vec<Block>,
}

pub enum Block {
    /// Starts a chapter.
    Heading(String),
    /// Starts a part of a chapter.
    Subheading(String),
    Paragraph(Line),
    List(Vec<Line>),
    Table(Table),
    Entry(Entry),
    /// Lines of fixed-width characters, such as a text map.
    Preformatted(String),
    /// An `<svg>` element, which only HTML shows. It is the one string that is not escaped.
    Drawing(String),
}

pub struct Table {
    pub head: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// A labelled item of a key.
pub struct Entry {
    /// What links to it call it. It is made of letters, digits and hyphens.
    pub anchor: String,
    /// The anchor of its place on a drawing.
    pub pictured_at: Option<String>,
    pub label: String,
    pub title: String,
    pub lines: Vec<Line>,
    /// The rolls that made it.
    pub dice: Vec<String>,
}

/// A run of prose.
#[derive(Default)]
pub struct Line(pub Vec<(Voice, String)>);

/// How a stretch of a line is set.
pub enum Voice {
    Plain,
    Strong,
    Aside,
    /// A link to an entry's anchor.
    Link(String),
}

impl Line {
    pub fn plain(text: impl Into<String>) -> Self {
        Self::default().and(Voice::Plain, text)
    }

    /// A line that opens with a few strong words.
    pub fn led(lead: impl Into<String>, text: &str) -> Self {
        Self::default().and(Voice::Strong, lead).and(Voice::Plain, format!(" {text}"))
    }

    #[must_use]
    pub fn and(mut self, voice: Voice, text: impl Into<String>) -> Self {
        self.0.push((voice, text.into()));
        self
    }
}

/// Text with a space for each character that would break a line, a terminal or an XML parser.
pub fn printable(text: &str) -> impl Iterator<Item = char> {
    let is_unsafe = |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    text.chars().map(move |letter| if is_unsafe(letter) { ' ' } else { letter })
}

/// Text made safe for an element or a quoted attribute of HTML or XML.
pub fn escaped(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for letter in printable(text) {
        match letter {
            '&' => out.push_str("&amp;"),
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '"' => out.push_str("&quot;"),
            _ => out.push(letter),
        }
    }
    out
}
