//! Finds each table and creature in the built-in files, without parsing them.

use super::built_in::FILES;

/// A table, a creature or the odds, as its file has it.
#[derive(Clone, Copy)]
pub(super) struct Section {
    pub id: &'static str,
    /// The lines of comment just above it.
    pub comment: &'static str,
    /// Its TOML, from its header on.
    pub body: &'static str,
}

impl Section {
    pub fn is_table(&self) -> bool {
        table_header(self.body).is_some()
    }

    pub fn is_creature(&self) -> bool {
        header(self.body, "creatures.").is_some()
    }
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
    let mut sections: Vec<Section> = Vec::new();
    // Where this line, the comment above it, and the last section's header begin.
    let (mut at, mut comment, mut body) = (0, 0, 0);
    for line in text.split_inclusive('\n') {
        let id = table_header(line).or(header(line, "creatures."));
        let id = id.or(line.starts_with("[odds]").then_some("odds"));
        if let Some(id) = id.filter(|&id| sections.last().is_none_or(|last| last.id != id)) {
            sections.push(Section { id, comment: &text[comment..at], body: "" });
            body = at;
        }
        at += line.len();
        if !line.starts_with('#') {
            comment = at;
            if let Some(last) = sections.last_mut().filter(|_| !line.trim().is_empty()) {
                last.body = &text[body..at];
            }
        }
    }
    sections
}
