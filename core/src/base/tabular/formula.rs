//! Keeps a spreadsheet from running text as a formula.

fn is_risky(text: &str) -> bool {
    let is_padding =
        |letter: char| letter == '\'' || letter.is_whitespace() && !letter.is_control();
    text.trim_start_matches(is_padding).starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// Text that a spreadsheet will show and not run.
pub fn guarded(text: &str) -> String {
    [if is_risky(text) { "'" } else { "" }, text].concat()
}

pub(crate) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| is_risky(text)).unwrap_or(cell)
}
