//! Writes a page as one HTML file that needs no other file and no script.

use super::{Block, Entry, Line, Page, Table, Voice, escaped};

/// `css` is added to the page's own, for its drawings.
pub fn write(page: &Page, show_dice: bool, css: &str) -> String {
    let (title, subtitle) = (escaped(&page.title), escaped(&page.subtitle));
    let mut out = format!("<header><h1>{title}</h1><p>{subtitle}</p></header>\n");
    for chapter in page.blocks.chunk_by(|_, next| !matches!(next, Block::Heading(_))) {
        out += "<section>\n";
        for run in chapter.chunk_by(|one, next| is_wide(one) == is_wide(next)) {
            let blocks: String = run.iter().map(|each| block(each, show_dice)).collect();
            out += &if is_wide(&run[0]) {
                blocks
            } else {
                format!("<div class=\"columns\">\n{blocks}</div>\n")
            };
        }
        out += "</section>\n";
    }
    document(&page.title, &[include_str!("page.css"), css].concat(), &out)
}

/// `body` is markup already.
pub fn document(title: &str, css: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en-GB\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<link rel=\"icon\" href=\"data:,\">\n\
         <style>\n{css}\n</style>\n</head>\n<body>\n{body}</body>\n</html>\n",
        escaped(title)
    )
}

fn is_wide(block: &Block) -> bool {
    matches!(block, Block::Heading(_) | Block::Drawing(_) | Block::Preformatted(_))
}

pub fn block(block: &Block, show_dice: bool) -> String {
    match block {
        Block::Heading(text) => format!("<h2>{}</h2>\n", escaped(text)),
        Block::Subheading(text) => format!("<h3>{}</h3>\n", escaped(text)),
        Block::Paragraph(text) => format!("<p>{}</p>\n", line(text)),
        Block::List(items) => {
            let items: String =
                items.iter().map(|item| format!("<li>{}</li>\n", line(item))).collect();
            format!("<ul>\n{items}</ul>\n")
        }
        Block::Table(rows) => table(rows),
        Block::Entry(item) => entry(item, show_dice),
        Block::Preformatted(lines) => {
            format!("<pre>{}</pre>\n", lines.lines().map(escaped).collect::<Vec<_>>().join("\n"))
        }
        Block::Drawing(svg) => format!("<figure>{svg}</figure>\n"),
    }
}

pub fn line(line: &Line) -> String {
    let stretch = |(voice, text): &(Voice, String)| match voice {
        Voice::Plain => escaped(text),
        Voice::Strong => format!("<b>{}</b>", escaped(text)),
        Voice::Aside => format!("<i>{}</i>", escaped(text)),
        Voice::Link(anchor) => format!("<a href=\"#{anchor}\">{}</a>", escaped(text)),
    };
    line.0.iter().map(stretch).collect()
}

fn entry(entry: &Entry, show_dice: bool) -> String {
    let label = escaped(&entry.label);
    let label = match &entry.pictured_at {
        Some(place) => {
            format!("<a class=\"label\" href=\"#{place}\" title=\"Show on the map\">{label}</a>")
        }
        None => format!("<span class=\"label\">{label}</span>"),
    };
    let mut out =
        format!("<article id=\"{}\">\n<h3>{label} {}</h3>\n", entry.anchor, escaped(&entry.title));
    out.extend(entry.lines.iter().map(|text| format!("<p>{}</p>\n", line(text))));
    if !entry.dice.is_empty() {
        let (open, dice) = (if show_dice { " open" } else { "" }, escaped(&entry.dice.join("; ")));
        out += &format!("<details{open}><summary>Dice</summary>{dice}</details>\n");
    }
    out + "</article>\n"
}

fn table(table: &Table) -> String {
    let row = |tag: &str, cells: &[String]| {
        let cells: String =
            cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", escaped(cell))).collect();
        format!("<tr>{cells}</tr>\n")
    };
    let body: String = table.rows.iter().map(|cells| row("td", cells)).collect();
    format!(
        "<table>\n<thead>{}</thead>\n<tbody>\n{body}</tbody>\n</table>\n",
        row("th", &table.head)
    )
}
