//! Finds each table and creature in the built-in files, without parsing them.

use super::built_in::FILES;

/// A table, a creature or the odds, as its file has it.
#[derive(Clone, Copy)]
pub(super) struct Section {
    pub id: &'static str,
    /// Its file up to its header.
    before: &'static str,
    /// Its file from its header up to the next section's.
    pub toml: &'static str,
}

impl Section {
    pub fn is_table(&self) -> bool {
        self.toml.trim_start_matches('[').starts_with("tables.")
    }

    pub fn is_creature(&self) -> bool {
        self.toml.trim_start_matches('[').starts_with("creatures.")
    }

    /// The lines of comment just above it.
    pub fn comment(&self) -> &'static str {
        let start = without_last_lines(self.before, |line| line.starts_with('#')).len();
        &self.before[start..]
    }

    /// Its TOML, without what leads up to the next section.
    pub fn body(&self) -> &'static str {
        without_last_lines(self.toml, |line| line.starts_with('#') || line.trim().is_empty())
    }
}

fn without_last_lines(text: &str, is_spare: impl Fn(&&str) -> bool) -> &str {
    let spare = text.split_inclusive('\n').rev().take_while(is_spare);
    &text[..text.len() - spare.map(str::len).sum::<usize>()]
}

/// The id in a line such as `[tables."mine.trap"]` or `[[tables.loot.rows]]`.
pub(super) fn table_header(line: &str) -> Option<&str> {
    header(line, "tables.")
}

fn header<'a>(line: &'a str, part: &str) -> Option<&'a str> {
    let key = line.strip_prefix('[')?.trim_start_matches('[').strip_prefix(part)?;
    match key.strip_prefix(['"', '\'']) {
        Some(quoted) => quoted.split(['"', '\'']).next(),
        None => key.split(['.', ']']).next(),
    }
}

pub(super) fn sections() -> Vec<Section> {
    FILES.iter().flat_map(|(_, text)| sections_of(text)).collect()
}

fn sections_of(text: &'static str) -> Vec<Section> {
    // Every first call comes here, so it skips from one header to the next without reading lines.
    let starts = memchr::memmem::find_iter(text.as_bytes(), "\n[").map(|at| at + 1);
    let id_at = |at: usize| {
        let rest = &text[at..];
        let id = table_header(rest).or_else(|| header(rest, "creatures."));
        Some((id.or(rest.starts_with("[odds]").then_some("odds"))?, at))
    };
    let mut headers = Vec::from_iter([0].into_iter().chain(starts).filter_map(id_at));
    headers.dedup_by_key(|&mut (id, _)| id);
    let ends = headers.iter().skip(1).map(|&(_, at)| at).chain([text.len()]);
    let section = |(&(id, at), end)| Section { id, before: &text[..at], toml: &text[at..end] };
    headers.iter().zip(ends).map(section).collect()
}
