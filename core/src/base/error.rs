//! The one error type, and the wording that refusals share.

use std::fmt::{self, Display};

/// The result of anything that can be refused.
pub type Result<T> = std::result::Result<T, Error>;

/// How many faults one refusal lists.
pub(crate) const MAX_FAULTS: usize = 100;

/// What was at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An unknown operation or option, or a value that an option does not allow.
    Option,
    /// A dice expression.
    Dice,
    /// A table, creature or other file of content.
    Table,
    /// A saved document.
    Save,
    /// An action that the document's present state does not allow.
    Action,
    /// Reading or writing a file. Only hosts raise it.
    Io,
    /// A fault in Underdelve itself.
    Internal,
}

impl ErrorKind {
    /// The kind as hosts spell it, such as `"option"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Option => "option",
            Self::Dice => "dice",
            Self::Table => "table",
            Self::Save => "save",
            Self::Action => "action",
            Self::Io => "io",
            Self::Internal => "internal",
        }
    }
}

/// A refusal that names the value, its place and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

impl Error {
    /// Makes an error.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    /// What was at fault.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Puts the place of the fault, such as a file and row, before the message.
    #[must_use]
    pub fn at(self, place: impl Display) -> Self {
        Self::new(self.kind, format!("{place}: {}", self.message))
    }

    /// One refusal that lists all the faults, a line to each. With none, nothing is refused.
    pub(crate) fn all(faults: Vec<Self>) -> Result<()> {
        if faults.is_empty() { Ok(()) } else { Err(Self::listing(faults)) }
    }

    /// The same, where there is known to be a fault.
    pub(crate) fn listing(faults: Vec<Self>) -> Self {
        let mut lines: Vec<String> = faults.iter().take(MAX_FAULTS).map(Self::to_string).collect();
        if faults.len() > MAX_FAULTS {
            lines.push("and more".into());
        }
        Self::new(faults.first().map_or(ErrorKind::Table, Self::kind), lines.join("\n"))
    }

    pub(crate) fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.kind = kind;
        self
    }

    pub(crate) fn option(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Option, message)
    }

    pub(crate) fn table(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Table, message)
    }

    pub(crate) fn action(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Action, message)
    }

    pub(crate) fn save(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Save, message)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// A user's value in quotes, cut short so that a huge one cannot flood the message.
pub(crate) fn quoted(value: &str) -> String {
    match value.char_indices().nth(60) {
        Some((cut, _)) => format!("{:?}", format!("{}...", &value[..cut])),
        None => format!("{value:?}"),
    }
}

/// Says that `name` is no known `what`, and offers the nearest match or else the choices.
pub(crate) fn unknown<'a>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> String {
    const MOST_LISTED: usize = 24;
    let known: Vec<&str> = known.into_iter().collect();
    let typed: String = name.chars().take(64).flat_map(char::to_lowercase).collect();
    let nearest = known
        .iter()
        .map(|choice| (strsim::osa_distance(&typed, &choice.to_lowercase()), choice))
        .min();
    let advice = match nearest {
        Some((distance, choice)) if distance <= choice.len() / 3 => {
            format!("; did you mean {choice:?}?")
        }
        Some(_) if known.len() <= MOST_LISTED => format!("; the choices are {}", known.join(", ")),
        Some(_) => String::new(),
        None => "; there are none".into(),
    };
    format!("unknown {what} {}{advice}", quoted(name))
}

/// Refuses an option whose value lies outside `allowed`.
pub(crate) fn within<T: PartialOrd + Display>(
    option: &str,
    value: T,
    allowed: std::ops::RangeInclusive<T>,
) -> Result<()> {
    if allowed.contains(&value) {
        return Ok(());
    }
    let (low, high) = allowed.into_inner();
    Err(Error::option(format!(
        "{option}: {value} is out of range; it must be from {low} to {high}"
    )))
}

/// Refuses an option whose text is blank, too long or not on one line.
pub(crate) fn one_line(option: &str, text: &str, most: usize) -> Result<()> {
    if text.trim().is_empty() || text.chars().count() > most || text.contains(char::is_control) {
        let text = quoted(text);
        return Err(Error::option(format!(
            "{option}: {text} must be one line of 1 to {most} characters"
        )));
    }
    Ok(())
}
