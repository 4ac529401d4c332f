//! A cat's one-page card.

mod portrait;

use crate::options::refusal;
use crate::page::{self, Block, Line, Page, Voice};
use crate::{Format, RenderOptions, View};
use underdelve::cat::{Bond, Form, Trait};
use underdelve::{Cat, Result};

const CSS: &str = "body { max-width: 46rem; } figure { margin: .6rem 0 1rem; } \
    figure svg { width: 15rem; } h3 { border-bottom: 1px solid; }";

pub fn render(cat: &Cat, options: &RenderOptions) -> Result<String> {
    if options.level.is_some() {
        return Err(refusal("level: a cat's card has no levels"));
    }
    let mut page = page(cat, options);
    Ok(match options.format {
        Format::Text => page::text::write(&page, options.show_dice),
        Format::Markdown => page::markdown::write(&page, options.show_dice),
        Format::Html => {
            page.blocks.insert(0, Block::Drawing(portrait::svg(cat)));
            page::html::write(&page, options.show_dice, &(crate::draw::font::css() + CSS))
        }
        _ => return Err(refusal("format: a cat is rendered as text, md, html, json or lua")),
    })
}

fn page(cat: &Cat, options: &RenderOptions) -> Page {
    let is_gm = options.view == View::Gm;
    let mut blocks = vec![Block::Paragraph(Line::plain(&cat.description))];
    let mut part = |title: &str, lines: Vec<Line>| {
        if !lines.is_empty() {
            blocks.extend([Block::Subheading(title.into()), Block::List(lines)]);
        }
    };
    part("The cat", [statistics(cat), counters(cat)].into_iter().flatten().collect());
    if matches!(cat.bond, Bond::Courting | Bond::Bonded) {
        part("Powers", traits(&cat.powers).chain(spells(cat)).collect());
        let title =
            if cat.bond == Bond::Bonded { "Gifts of the bond" } else { "Gifts, once bonded" };
        part(title, traits(&cat.gifts).collect());
    }
    part("The companion", companion(cat, is_gm));
    if options.show_dice && is_gm {
        part("Dice", cat.rolls.iter().map(|roll| Line::plain(roll.to_string())).collect());
    }
    let state = match cat.bond {
        Bond::Courting => "not yet bonded",
        bond => bond.name(),
    };
    let seed = if is_gm { format!(" Seed {}.", cat.seed) } else { String::new() };
    let article = if cat.kind.name().starts_with('a') { "An" } else { "A" };
    let subtitle = format!("{article} {}, {state}. Day {}.{seed}", cat.kind.title(), cat.day);
    Page { title: cat.name.clone(), subtitle, blocks }
}

fn traits(traits: &[Trait]) -> impl Iterator<Item = Line> {
    traits.iter().map(|rule| Line::led(format!("{}.", rule.name), &rule.text))
}

fn statistics(cat: &Cat) -> Vec<Line> {
    let Cat { hp, max_hp, ac, infravision, .. } = cat;
    let ascending = 19_i32.saturating_sub(*ac);
    let health = Line::led("Hit points", &format!("{hp} of {max_hp}, "));
    let mut lines =
        vec![health.and(Voice::Strong, "AC").and(Voice::Plain, format!(" {ac} [{ascending}]"))];
    if cat.form != Form::Cat {
        lines.push(Line::led("Now in", &format!("{} form", cat.form)));
    }
    let attacks = cat.attacks.as_ref().zip(cat.hit_dice);
    let attacks =
        attacks.map_or("none".into(), |(attacks, dice)| format!("{attacks}, as {dice} HD"));
    lines.push(Line::led("Attacks", &attacks));
    let saves = match (cat.fixed_save, cat.save_level) {
        (Some(save), _) => Some(format!("{save} against everything")),
        (_, level) => level.map(|level| format!("as the companion would at level {level}")),
    };
    lines.extend(saves.map(|saves| Line::led("Saves", &saves)));
    lines.push(Line::led("Infravision", &format!("{infravision}'")));
    let speech = if cat.languages.is_empty() {
        "only to its companion".into()
    } else {
        cat.languages.join(", ")
    };
    lines.push(Line::led("Speaks", &speech));
    lines
}

/// A row of boxes to mark with a pencil, of which `marked` already are.
fn boxes(marked: u32, all: u32) -> String {
    if all > 12 {
        return format!("{marked} of {all}");
    }
    (0..all).map(|index| if index < marked { "☒" } else { "☐" }).collect::<Vec<_>>().join(" ")
}

fn counters(cat: &Cat) -> Vec<Line> {
    let spent = |name: &str, left: Option<u32>, all: Option<u32>| {
        let (left, all) = left.zip(all)?;
        Some(Line::led(name, &format!("{} ({left} left)", boxes(all.saturating_sub(left), all))))
    };
    let lines = [
        spent("Changes", cat.changes, cat.kind.changes()),
        spent("Lives", cat.lives, cat.kind.lives()),
        (!cat.licked.is_empty()).then(|| Line::led("Licked today", &cat.licked.join(", "))),
        cat.slept.then(|| Line::led("Slept", "on the companion's head last night")),
    ];
    lines.into_iter().flatten().collect()
}

fn spells(cat: &Cat) -> impl Iterator<Item = Line> {
    cat.spells.chunk_by(|one, next| one.level == next.level).map(|spells| {
        let names = spells
            .iter()
            .map(|spell| [spell.name.as_str(), if spell.druid { " (druid)" } else { "" }].concat());
        Line::led(
            format!("Level {} spells.", spells[0].level),
            &names.collect::<Vec<_>>().join(", "),
        )
    })
}

fn companion(cat: &Cat, is_gm: bool) -> Vec<Line> {
    let who = &cat.companion;
    let mut facts =
        vec![if who.level == 0 { "dead".into() } else { format!("level {}", who.level) }];
    let sorts = [who.ancestry.map(|it| it.name()), who.character_class.map(|it| it.name())];
    facts.extend(
        sorts
            .into_iter()
            .flatten()
            .filter(|&sort| sort != "other")
            .map(|sort| sort.replace('_', "-")),
    );
    facts.extend(who.max_hp.map(|hp| format!("{hp} hp")));
    facts.extend((who.hp_lost > 0).then(|| format!("{} hp lost for good", who.hp_lost)));
    let mut lines = vec![Line::led(
        format!("{}:", who.name.as_deref().unwrap_or("Character")),
        &facts.join(", "),
    )];
    match cat.bond {
        Bond::Courting => {
            let days = if is_gm {
                boxes(cat.days_of_care, cat.days_to_bond)
            } else {
                format!("{} so far", cat.days_of_care)
            };
            lines.push(Line::led("Days of care", &days));
            lines.push(Line::plain(
                "Each needs food, water, play and protection. A lapse starts the count again.",
            ));
        }
        Bond::Bonded => {
            let text = format!(
                "If the cat dies or is driven off, every gift goes, and {} more hit points for good.",
                who.level + 1
            );
            lines.push(Line::led("Loss.", &text));
        }
        _ if who.banned => {
            lines.push(Line::led(
                "Betrayer.",
                "No cat will bond with them again, and every feline attacks on sight.",
            ));
        }
        _ => lines.push(Line::plain("Another cat may come.")),
    }
    lines.extend(cat.sending.as_ref().filter(|_| is_gm).map(|sending| {
        let (day, hp, stats) = (sending.day, sending.hp, sending.fights_as.stat_line());
        Line::led("The Sending", &format!("finds them on day {day}. It drains a level from a sleeper each round, until a save against death. {hp} hp, {stats}"))
    }));
    lines
}
