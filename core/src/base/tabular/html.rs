//! The tables, lists and headings of an HTML page.

use super::{Layout, MAX_COLUMNS, MAX_LINES, Page, Row, Sheet, printable, too_wide};
use crate::base::{Error, Result};
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

/// The bytes of all the cells, with those that span rows or columns counted in each.
const MAX_SPREAD: usize = 16 << 20;

#[derive(Default)]
struct Reader {
    page: Page,
    line: usize,
    /// The last heading.
    title: String,
    /// The words since the last cell, paragraph or item began, and the line that they began on.
    words: String,
    words_line: usize,
    /// What starts the present line of prose, such as `# ` or `3. `.
    mark: String,
    /// The tables that are open, the innermost last.
    tables: Vec<Table>,
    /// The lists that are open, each with its next number if it has numbers.
    lists: Vec<Option<usize>>,
    is_hidden: bool,
    spread: usize,
}

#[derive(Default)]
struct Table {
    sheet: Sheet,
    cells: Vec<String>,
    line: usize,
    /// The columns and rows that the open cell spans.
    open: Option<(usize, usize)>,
    /// For each column, a cell from above and how many more rows it fills.
    hanging: Vec<(String, usize)>,
    has_header: bool,
}

/// Reads HTML that starts on `first_line` of its file.
pub(super) fn page(text: &str, first_line: usize) -> Result<Page> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let mut reader = Reader { line: first_line, ..Reader::default() };
    let mut counted = 0;
    for Ok(token) in Tokenizer::new_with_emitter(text, emitter) {
        match token {
            Token::StartTag(tag) => {
                let passed = text.get(counted..tag.span.start).unwrap_or_default();
                reader.line += passed.matches('\n').count();
                counted += passed.len();
                reader.start(&tag);
            }
            Token::EndTag(tag) => reader.end(&tag.name),
            Token::String(words) if !reader.is_hidden => {
                reader.words.push_str(&String::from_utf8_lossy(&words.value).replace('\n', " "));
            }
            _ => {}
        }
        reader.check()?;
    }
    while !reader.tables.is_empty() {
        reader.end(b"table");
    }
    reader.end_line();
    Ok(reader.page)
}

impl Reader {
    fn start(&mut self, tag: &StartTag<usize>) {
        let number = |name: &[u8]| -> Option<usize> {
            String::from_utf8_lossy(&tag.attributes.get(name)?.value).trim().parse().ok()
        };
        match (tag.name.as_slice(), self.tables.is_empty()) {
            (b"script" | b"style" | b"title" | b"nav", _) => self.is_hidden = true,
            (b"table", _) => {
                self.end_line();
                let sheet = Sheet { title: self.title.clone(), ..Sheet::default() };
                self.tables.push(Table { sheet, line: self.line, ..Table::default() });
            }
            (b"tr", false) => self.end_row(),
            (name @ (b"td" | b"th"), false) => {
                self.end_cell();
                let span = |name: &[u8], most| number(name).unwrap_or(1).clamp(1, most);
                let open = (span(b"colspan", MAX_COLUMNS), span(b"rowspan", MAX_LINES));
                if let Some(table) = self.tables.last_mut() {
                    table.open = Some(open);
                    table.has_header |= name == b"th" && table.sheet.rows.is_empty();
                }
            }
            (b"br", false) => self.words.push('\n'),
            (b"p" | b"div" | b"li", false) => self.words.push(' '),
            (name @ (b"ol" | b"ul"), true) => {
                self.end_line();
                self.lists.push((name == b"ol").then(|| number(b"start").unwrap_or(1)));
            }
            (b"li", true) => {
                self.end_line();
                let indent = "  ".repeat(self.lists.len().clamp(1, 4) - 1);
                self.mark = match self.lists.last_mut() {
                    Some(Some(next)) => {
                        let this = number(b"value").unwrap_or(*next);
                        *next = this.saturating_add(1);
                        format!("{indent}{this}. ")
                    }
                    _ => format!("{indent}- "),
                };
            }
            ([b'h', b'1'..=b'6'], true) => {
                self.end_line();
                self.mark = "# ".into();
            }
            (b"p" | b"div" | b"br", true) => self.end_line(),
            _ => {}
        }
    }

    fn end(&mut self, name: &[u8]) {
        match (name, self.tables.is_empty()) {
            (b"script" | b"style" | b"title" | b"nav", _) => self.is_hidden = false,
            (b"td" | b"th", false) => self.end_cell(),
            (b"caption", false) => {
                let caption = self.take_words();
                self.tables.last_mut().into_iter().for_each(|it| it.sheet.title = caption.clone());
            }
            (b"table", false) => {
                self.end_row();
                if let Some(Table { sheet, has_header, .. }) = self.tables.pop() {
                    self.page.sheets.push(Sheet { layout: Layout::Markup { has_header }, ..sheet });
                }
            }
            (b"ol" | b"ul" | b"p" | [b'h', b'1'..=b'6'], true) => {
                self.end_line();
                if matches!(name, b"ol" | b"ul") {
                    self.lists.pop();
                }
                if self.lists.is_empty() {
                    self.page.prose.push((self.line, String::new()));
                }
            }
            _ => {}
        }
    }

    fn take_words(&mut self) -> String {
        let words = printable(&std::mem::take(&mut self.words));
        let lines = words.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
        lines.collect::<Vec<_>>().join("\n").trim().into()
    }

    fn end_line(&mut self) {
        let (words, line) = (self.take_words(), std::mem::replace(&mut self.words_line, self.line));
        if words.is_empty() {
            return;
        }
        if self.mark == "# " {
            self.title = super::short(&words).into();
        }
        let line = if line == 0 { self.line } else { line };
        self.page.prose.push((line, std::mem::take(&mut self.mark) + &words));
    }

    fn end_cell(&mut self) {
        let words = self.take_words();
        let Some(table) = self.tables.last_mut() else { return };
        let Some((columns, rows)) = table.open.take() else { return };
        table.fill_from_above();
        let first = table.cells.len();
        table.cells.resize(first + columns, String::new());
        table.hanging.resize(table.hanging.len().max(first + columns), Default::default());
        table.hanging[first..first + columns].fill((String::new(), rows - 1));
        // A blank first cell already says that a row belongs to the one above.
        if first > 0 && rows > 1 {
            table.hanging[first].0.clone_from(&words);
        }
        self.spread = self.spread.saturating_add((words.len() + columns * 16).saturating_mul(rows));
        table.cells[first] = words;
    }

    fn end_row(&mut self) {
        self.end_cell();
        let Some(table) = self.tables.last_mut() else { return };
        if !table.cells.is_empty() {
            table.fill_from_above();
        }
        let line = std::mem::replace(&mut table.line, self.line);
        table.sheet.rows.extend(Row::new(line, std::mem::take(&mut table.cells)));
    }

    fn check(&self) -> Result<()> {
        let fault = match self.tables.last() {
            Some(table) if table.cells.len() > 2 * MAX_COLUMNS => too_wide(),
            _ if self.spread > MAX_SPREAD => {
                Error::table(format!("its cells are over the limit of {MAX_SPREAD} bytes in all"))
            }
            _ => return Ok(()),
        };
        Err(fault.at(format!("line {}", self.line)))
    }
}

impl Table {
    fn fill_from_above(&mut self) {
        while let Some((words, left @ 1..)) = self.hanging.get_mut(self.cells.len()) {
            *left -= 1;
            self.cells.push(words.clone());
        }
    }
}
