//! The sheet's paragraphs for one level.

use crate::key::{self, rolls};
use crate::page::{Line, Voice};
use std::collections::BTreeSet;
use underdelve::Site;
use underdelve::site::{Level, Room, Wandering};

pub fn entry(site: &Site, room: &Room, is_dressed: bool, show_dice: bool) -> Line {
    let title = format!("{}\u{a0}{}", room.label, room.name);
    let mut line =
        Line::default().and(Voice::Strong, format!("{}.", title.trim_end_matches(['.', '\u{a0}'])));
    for note in site.terse(room, is_dressed) {
        if !note.lead.is_empty() {
            let voice = if note.is_foe { Voice::Strong } else { Voice::Aside };
            line = line.and(Voice::Plain, " ").and(voice, note.lead.replacen(' ', "\u{a0}", 1));
        }
        line = line.and(Voice::Plain, format!(" {}", note.text));
    }
    let rolls = room.rolls.iter().chain(room.contents.iter().flat_map(|content| &content.rolls));
    let dice = Vec::from_iter(rolls.filter(|_| show_dice).map(ToString::to_string));
    if dice.is_empty() {
        line
    } else {
        line.and(Voice::Aside, format!(" Dice: {}.", dice.join("; ")))
    }
}

fn tables<'s>(site: &'s Site, level: &Level) -> impl Iterator<Item = &'s Wandering> {
    let id = level.id;
    site.wandering.iter().filter(move |table| table.levels.contains(&id))
}

pub fn wandering(site: &Site, level: &Level) -> Vec<Line> {
    let table = |(index, table): (usize, &Wandering)| {
        let opening = match index {
            0 => Line::led(
                "Wandering monsters.",
                &format!("{} {}:", site.wandering_rule(), table.dice),
            ),
            _ => Line::led(format!("{}.", table.name), &format!("{}:", table.dice)),
        };
        table.rows.iter().fold(opening, |line, row| {
            let text = format!("\u{a0}{}.", row.text.trim_end_matches('.'));
            line.and(Voice::Plain, " ").and(Voice::Strong, rolls(row) + ":").and(Voice::Plain, text)
        })
    };
    tables(site, level).enumerate().map(table).collect()
}

/// Of all that lives on the level, or may come to it.
pub fn stat_lines(site: &Site, level: &Level) -> Vec<Line> {
    let rooms = Vec::from_iter(site.rooms.iter().filter(|room| room.level == level.id));
    let contents = rooms.iter().flat_map(|room| &room.contents);
    let living = contents.filter_map(|content| Some(&content.monsters()?.creature));
    let wanderers = tables(site, level).flat_map(|table| &table.rows).flat_map(|row| &row.creature);
    let workings = site.workings.iter().filter(|working| site[working.room].level == level.id);
    let ids = living.chain(wanderers).chain(workings.flat_map(|working| &working.creature));
    let kinds = ids.collect::<BTreeSet<_>>().into_iter().filter_map(|id| site.creatures.get(id));
    key::stat_lines(site, kinds)
}
