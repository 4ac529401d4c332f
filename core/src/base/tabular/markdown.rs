//! The tables and headings of a Markdown page.

use super::{Layout, MAX_COLUMNS, Page, Row, Sheet, html, too_wide, words};
use crate::base::Result;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// A page as the parser gets it, and for each of its lines the number of that line in the file.
#[derive(Default)]
struct Mended {
    text: String,
    /// Where each line starts in `text`, and its number.
    starts: Vec<(usize, usize)>,
}

impl Mended {
    fn push(&mut self, number: usize, line: &str) {
        self.starts.push((self.text.len(), number));
        self.text.push_str(line);
        self.text.push('\n');
    }

    fn number(&self, offset: usize) -> usize {
        self.starts[self.starts.partition_point(|&(start, _)| start <= offset) - 1].1
    }
}

pub(super) fn page(text: &str) -> Result<Page> {
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.first().is_some_and(|line| line.trim_end() == "---") {
        let front_matter = lines.iter().skip(1).position(|line| line.trim_end() == "---");
        lines[..front_matter.map_or(0, |length| length + 2)].fill("");
    }
    let mut page = take_html(&mut lines)?;
    let mended = mend(&lines)?;
    let mut prose: Vec<String> = lines.into_iter().map(String::from).collect();
    let (mut rows, mut cells, mut starts_bold) = (Vec::<Row>::new(), Vec::new(), true);
    for (event, span) in Parser::new_ext(&mended.text, Options::ENABLE_TABLES).into_offset_iter() {
        let typed = &mended.text[span.clone()];
        let first = mended.number(span.start);
        let covered = first - 1..mended.number(span.start + typed.trim_end().len());
        match event {
            Event::Start(Tag::TableCell) => {
                starts_bold &= !rows.is_empty() || typed.trim().is_empty() || is_bold(typed);
                cells.push(words(&typed.replace("\\|", "|")));
            }
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                rows.extend(Row::new(first, std::mem::take(&mut cells)));
            }
            Event::End(TagEnd::Table) => {
                // Below a blank header, a row in bold is the true one.
                let is_bold = std::mem::replace(&mut starts_bold, true);
                let has_header = rows.first().is_some_and(|row| row.line == first || is_bold);
                let (layout, rows) = (Layout::Markup { has_header }, std::mem::take(&mut rows));
                page.sheets.push(Sheet { title: String::new(), layout, rows });
                prose[covered].fill(String::new());
            }
            Event::Start(Tag::Heading { .. }) => {
                // A rule below a list does not make a heading of it.
                let is_underlined = covered.len() == 2 && !typed.starts_with(char::is_numeric);
                if typed.starts_with('#') || is_underlined {
                    let heading = typed.lines().next().unwrap_or_default().trim().trim_matches('#');
                    prose[covered].fill(String::new());
                    prose[first - 1] = format!("# {}", heading.trim());
                }
            }
            Event::Start(Tag::HtmlBlock) if is_hidden(typed.trim()) => {
                prose[covered].fill(String::new());
            }
            _ => {}
        }
    }
    page.prose.extend((1..).zip(prose));
    page.prose.sort_by_key(|&(number, _)| number);
    page.sheets.retain(|sheet| !sheet.rows.is_empty());
    page.sheets.sort_by_key(|sheet| sheet.rows[0].line);
    add_titles(&mut page);
    Ok(page)
}

fn is_bold(cell: &str) -> bool {
    cell.trim().starts_with("**") && cell.trim().ends_with("**")
}

fn is_hidden(html: &str) -> bool {
    (html.starts_with("<!--") && html.ends_with("-->"))
        || html.starts_with("<style")
        || html.starts_with("<script")
}

/// Reads the HTML tables and lists among the lines, and leaves those lines blank.
fn take_html(lines: &mut [&str]) -> Result<Page> {
    let (mut page, mut start, mut depth) = (Page::default(), None, 0);
    for index in 0..lines.len() {
        let line = lines[index].trim_start().to_lowercase();
        let count = |marks: [&str; 3]| marks.map(|mark| line.matches(mark).count()).iter().sum();
        let opened: usize = count(["<table", "<ol", "<ul"]);
        if start.is_none() && line.starts_with('<') && opened > 0 {
            start = Some(index);
        }
        let Some(first) = start else { continue };
        depth = (depth + opened).saturating_sub(count(["</table", "</ol", "</ul"]));
        if depth == 0 || index + 1 == lines.len() {
            let part = html::page(&lines[first..=index].join("\n"), first + 1)?;
            page.sheets.extend(part.sheets);
            page.prose.extend(part.prose);
            lines[first..=index].fill("");
            start = None;
        }
    }
    Ok(page)
}

/// Makes well-formed tables of those that people type. A strict reading would lose a table that
/// touches its prose, the cells past its header, and the rows below a stray blank line.
fn mend(lines: &[&str]) -> Result<Mended> {
    let bare: Vec<&str> = lines.iter().map(|it| it.trim_start_matches(['>', ' ']).trim()).collect();
    let starts_table = |at: usize| {
        bare[at].contains('|')
            && bare.get(at + 1).is_some_and(|line| is_rule(line))
            && !is_rule(bare[at])
    };
    let (mut mended, mut at) = (Mended::default(), 0);
    while at < lines.len() {
        if !starts_table(at) {
            mended.push(at + 1, if bare[at].starts_with("```") { "" } else { lines[at] });
            at += 1;
            continue;
        }
        let is_row = |&next: &usize| {
            let line = bare[next];
            let goes_on =
                line.starts_with('|') || (line.contains('|') && !bare[next - 1].is_empty());
            line.is_empty() || (goes_on && !starts_table(next))
        };
        let end = (at + 2..lines.len()).find(|next| !is_row(next)).unwrap_or(lines.len());
        let rows = (at..end).filter(|&row| !bare[row].is_empty() && !is_rule(bare[row]));
        let rows: Vec<(usize, String, usize)> = rows
            .map(|row| {
                let (line, width) = closed_row(bare[row]);
                (row + 1, line, width)
            })
            .collect();
        let width = rows.iter().map(|&(.., width)| width).max().unwrap_or(1);
        if width > MAX_COLUMNS {
            return Err(too_wide().at(format!("the table at line {}", at + 1)));
        }
        mended.push(at + 1, "");
        for (number, line, cells) in rows {
            if number > at + 1 {
                mended.push(number, &line);
            } else {
                mended.push(number, &(line + &" |".repeat(width - cells)));
                mended.push(number + 1, &("|".to_owned() + &"-|".repeat(width)));
            }
        }
        mended.push(end, "");
        at = end;
    }
    Ok(mended)
}

/// A row with a bar at each end, and its width. A bar in `[[page|label]]` or `` `dice: a|b` ``
/// divides nothing.
fn closed_row(line: &str) -> (String, usize) {
    let line = line.strip_prefix('|').unwrap_or(line);
    let (last_link, last_code) = (line.rfind("]]").unwrap_or(0), line.rfind('`').unwrap_or(0));
    let (mut row, mut width, mut in_link, mut in_code) = (String::from("|"), 0, false, false);
    for (at, letter) in line.char_indices() {
        let rest = &line[at..];
        in_link = (in_link || rest.starts_with("[[")) && !rest.starts_with("]]") && at < last_link;
        in_code = (rest.starts_with("`dice") || (in_code && letter != '`')) && at < last_code;
        if letter == '|' && !row.ends_with('\\') {
            if in_link || in_code { row.push('\\') } else { width += 1 }
        }
        row.push(letter);
    }
    if width == 0 || !row.ends_with('|') || row.ends_with("\\|") {
        return (row + " |", width + 1);
    }
    (row, width)
}

/// The rule below a header, such as `|---|:-:|` or `|---+---|`.
pub(super) fn is_rule(line: &str) -> bool {
    let is_dashes = |cell: &str| {
        let cell = cell.trim().trim_matches(':');
        !cell.is_empty() && cell.chars().all(|letter| "-–—+".contains(letter))
    };
    line.contains('|') && line.trim().trim_matches('|').split('|').all(is_dashes)
}

/// Gives each table that has no caption the nearest heading, or line that is all bold, above it.
fn add_titles(page: &mut Page) {
    let (mut prose, mut title) = (page.prose.iter().peekable(), "");
    for sheet in &mut page.sheets {
        while let Some((_, line)) = prose.next_if(|&&(number, _)| number < sheet.rows[0].line) {
            title = caption(line).unwrap_or(title);
        }
        if sheet.title.is_empty() {
            sheet.title = words(super::short(title));
        }
    }
}

fn caption(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(['>', ' ']).trim_end();
    let bold = || line.strip_prefix("**")?.strip_suffix("**").filter(|bold| !bold.contains("**"));
    line.strip_prefix("# ").or_else(bold)
}
