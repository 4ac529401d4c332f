//! The key as a Foundry journal: a page for each chapter and for each room.

use super::foundry::Ids;
use super::slug;
use crate::RenderOptions;
use crate::key::{self, level_title};
use crate::page::{Block, Line, Voice, escaped, html, printable};
use crate::view::Known;
use serde_json::{Value, json};
use underdelve::{Result, Site};

struct Leaf {
    /// What its id is made from. A room's is its entry's anchor.
    key: String,
    title: String,
    depth: u32,
    content: String,
}

pub fn entry(site: &Site, ids: Ids) -> Result<Value> {
    let known = Known::new(site, &RenderOptions::default())?;
    let mut leaves: Vec<Leaf> = Vec::new();
    for block in key::page(&known, None, |_| Block::Drawing(String::new())).blocks {
        match (block, leaves.last_mut()) {
            (Block::Heading(title), _) => {
                leaves.push(Leaf {
                    key: chapter(site, &title),
                    title,
                    depth: 1,
                    content: String::new(),
                });
            }
            (Block::Entry(room), _) => {
                let content = room.lines.into_iter().map(|line| paragraph(line, ids)).collect();
                let title = room_title(&room.label, &room.title);
                leaves.push(Leaf { key: room.anchor, title, depth: 2, content });
            }
            (Block::Drawing(_), _) | (_, None) => {}
            (block, Some(leaf)) => leaf.content += &defused(&html::block(&block, false)),
        }
    }
    let pages = (1_u64..).zip(leaves).map(|(place, leaf)| {
        json!({
            "_id": ids.of_part(&leaf.key),
            "name": leaf.title,
            "type": "text",
            "sort": place * 100_000,
            "title": {"show": true, "level": leaf.depth},
            "text": {"format": 1, "content": leaf.content},
            "flags": {"underdelve": {"page": leaf.key}},
        })
    });
    Ok(json!({"name": site.name, "pages": pages.collect::<Value>()}))
}

pub fn room_title(label: &str, name: &str) -> String {
    printable(format!("{label}. {name}").trim_end_matches([' ', '.'])).collect()
}

fn chapter(site: &Site, title: &str) -> String {
    match site.levels.iter().find(|level| level_title(level) == title) {
        Some(level) => format!("level-{}", level.id),
        None if title == key::HISTORY => "history".into(),
        None => slug(title),
    }
}

fn paragraph(line: Line, ids: Ids) -> String {
    let stretches = line.0.into_iter().map(|(voice, text)| match voice {
        Voice::Link(anchor) => {
            let label = inert(&text).replace('{', "(").replace('}', ")");
            format!("@UUID[.{}]{{{label}}}", ids.of_part(&anchor))
        }
        voice => defused(&html::line(&Line(vec![(voice, text)]))),
    });
    format!("<p>{}</p>", stretches.collect::<String>())
}

/// Text as HTML in which Foundry finds nothing to run.
pub fn inert(text: &str) -> String {
    defused(&escaped(text))
}

/// Foundry makes rolls of `[[…]]` and macros of `@UUID[…]`. An invisible word joiner breaks both.
fn defused(html: &str) -> String {
    html.replace('[', "\u{2060}[")
}
