//! The chronicle as a history: a chapter for each season, and each war as one story.

use super::chronicle::in_words;
use crate::page::{Block, Line};
use crate::words::{capitalised, counted};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use underdelve::region::{Census, FactionId, MONTH, War};
use underdelve::{Event, EventKind, Region};

const SEASON: u32 = 3 * MONTH;
const YEAR: u32 = 4 * SEASON;
const SEASONS: [&str; 4] = ["Spring", "Summer", "Autumn", "Winter"];
/// Years older than this many have one chapter each.
const YEARS_BY_SEASON: u32 = 3;

type Days = RangeInclusive<u32>;

fn day_of(event: &Event) -> u32 {
    event.day.unwrap_or(0)
}

/// Each chapter's title and days. The first takes in the setting up, on day 0.
fn spans(today: u32) -> Vec<(String, Days)> {
    let old_years = today.div_ceil(YEAR).saturating_sub(YEARS_BY_SEASON);
    let years = (0..old_years).map(|year| (format!("Year {}", year + 1), year * YEAR, YEAR));
    let seasons = (old_years * YEAR..today).step_by(SEASON as usize).map(|eve| {
        let season = SEASONS[(eve % YEAR / SEASON) as usize];
        (format!("{season} of year {}", eve / YEAR + 1), eve, SEASON)
    });
    let span = |(title, eve, length): (String, u32, u32)| {
        let last = (eve + length).min(today);
        (format!("{title} (days {} to {last})", eve + 1), eve + u32::from(eve > 0)..=last)
    };
    years.chain(seasons).map(span).collect()
}

pub fn chapters(land: &Region) -> Vec<Block> {
    let today = land.census();
    let counts = land.months.iter().chain(today.iter().filter(|row| row.day % MONTH != 0));
    let (mut counts, mut tallies) = (counts.peekable(), BTreeMap::new());
    let mut blocks = Vec::new();
    for (title, days) in spans(land.day) {
        let (mut fights, mut slain, mut closing) = (0_u64, 0_u64, Vec::new());
        while let Some(row) = counts.next_if(|row| row.day <= *days.end()) {
            let before = tallies.insert(row.faction, (row.fights, row.slain)).unwrap_or((0, 0));
            fights += u64::from(row.fights.saturating_sub(before.0));
            slain += u64::from(row.slain.saturating_sub(before.1));
            closing.extend((row.day == *days.end()).then_some(row));
        }
        let entries = entries_in(land, &days);
        let wars = land.wars.iter().filter(|war| days.contains(&war.began));
        let mut lines: Vec<Line> = wars.map(|war| story(land, war)).collect();
        lines.extend(older_wars(land, &days));
        lines.extend(passages(land, entries));
        // Both sides count each fight.
        lines.extend(reckoning(land, &closing, fights / 2, slain));
        if !lines.is_empty() {
            blocks.push(Block::Subheading(title));
            blocks.extend(lines.into_iter().map(Block::Paragraph));
        }
    }
    blocks
}

fn entries_in<'l>(land: &'l Region, days: &Days) -> &'l [Event] {
    let first = land.chronicle.partition_point(|entry| day_of(entry) < *days.start());
    let rest = &land.chronicle[first..];
    &rest[..rest.partition_point(|entry| day_of(entry) <= *days.end())]
}

fn days_of(land: &Region, war: &War) -> Days {
    war.began..=war.ended.unwrap_or(land.day)
}

/// The destroyer and the name of the village, if the entry is a razing in the war.
fn razing<'e>(war: &War, entry: &'e Event) -> Option<(FactionId, &'e str)> {
    let EventKind::Razed { by, name, .. } = &entry.kind else { return None };
    let is_ours = war.is_between([*by, entry.faction?]);
    Some((*by, name.as_deref()?)).filter(|_| is_ours)
}

/// A war from its cause to its end, or to today.
fn story(land: &Region, war: &War) -> Line {
    let [one, other] = war.factions.map(|id| &land[id].name);
    let mut sentences = vec![match &war.spark {
        Some(spark) => {
            let grudge = if spark.grudge { "There is bad blood already, and so" } else { "So" };
            format!(
                "On day {}, {}. {grudge} {one} goes to war with {other}.",
                war.began, spark.text
            )
        }
        None => format!("It begins on day {}.", war.began),
    }];
    sentences.extend(war.worst.as_ref().map(|worst| {
        let toll = format!("{one} {} and {other} {}", chits(war.slain[0]), chits(war.slain[1]));
        match war.fights {
            1 => format!("Its one fight, at {}, costs {toll}.", worst.hex),
            fights => format!(
                "Its {fights} fights cost {toll}; the worst is at {} on day {}.",
                worst.hex, worst.day
            ),
        }
    }));
    let entries = entries_in(land, &days_of(land, war));
    for side in war.factions {
        let razed = entries.iter().filter_map(|entry| {
            let (_, name) = razing(war, entry).filter(|&(by, _)| by == side)?;
            Some(format!("{name} on day {}", day_of(entry)))
        });
        let razed = in_words(&razed.collect::<Vec<_>>());
        sentences.extend(
            (!razed.is_empty())
                .then(|| capitalised(&format!("{} razes {razed}.", land[side].name))),
        );
    }
    sentences.push(match (war.ended, loser(land, war)) {
        (Some(day), Some(loser)) => format!("It ends on day {day}, when {loser} is no more."),
        (Some(day), None) => format!("It is over on day {day}."),
        (None, _) if war.worst.is_none() => "No blood has been shed yet.".into(),
        (None, _) => "It still goes on.".into(),
    });
    Line::led(capitalised(&land.war_name(war)) + ".", &sentences.join(" "))
}

fn chits(count: u32) -> String {
    if count == 0 { "nothing".into() } else { counted(count, "chit") }
}

fn loser<'l>(land: &'l Region, war: &War) -> Option<&'l str> {
    let fallen = war.factions.map(|id| &land[id]).into_iter().find(|it| it.fell == war.ended);
    fallen.map(|faction| faction.name.as_str())
}

/// What comes in these days of the wars whose stories are in earlier chapters.
fn older_wars(land: &Region, days: &Days) -> Option<Line> {
    let entries = entries_in(land, days);
    let is_older =
        |war: &&War| war.began < *days.start() && days_of(land, war).contains(days.start());
    let (mut sentences, mut ended) = (Vec::new(), Vec::new());
    for war in land.wars.iter().filter(is_older) {
        let during = entries.iter().filter(|entry| days_of(land, war).contains(&day_of(entry)));
        let lost: Vec<&str> = during.filter_map(|entry| Some(razing(war, entry)?.1)).collect();
        let verb = if lost.len() == 1 { "is" } else { "are" };
        sentences.extend(
            (!lost.is_empty())
                .then(|| format!("{} {verb} razed in {}.", in_words(&lost), land.war_name(war))),
        );
        ended.extend(war.ended.filter(|day| days.contains(day)).map(|_| land.war_name(war)));
    }
    let verb = if ended.len() == 1 { "comes" } else { "come" };
    sentences.extend(
        (!ended.is_empty())
            .then(|| capitalised(&format!("{} {verb} to an end.", in_words(&ended)))),
    );
    (!sentences.is_empty()).then(|| Line::led("Older wars.", &sentences.join(" ")))
}

/// Whether a war's story tells the entry.
fn is_in_a_story(land: &Region, entry: &Event) -> bool {
    let mut wars = land.wars.iter().filter(|war| days_of(land, war).contains(&day_of(entry)));
    match &entry.kind {
        EventKind::War { factions, .. } => wars.any(|war| war.is_between(*factions)),
        EventKind::Lapsed { factions, .. } => wars.any(|war| war.is_between(*factions)),
        EventKind::Razed { .. } => wars.any(|war| razing(war, entry).is_some()),
        _ => false,
    }
}

/// A paragraph each on the factions' dealings, the sites and the settling of the land.
fn passages(land: &Region, entries: &[Event]) -> Vec<Line> {
    let (mut affairs, mut below, mut settling) = (Vec::new(), Vec::new(), Vec::new());
    let (mut founded, mut abandoned) = (BTreeMap::<FactionId, Vec<&str>>::new(), Vec::new());
    let name = |id: &FactionId| land.faction(*id).map(|faction| &faction.name);
    for entry in entries.iter().filter(|entry| !is_in_a_story(land, entry)) {
        let dated = |text: &str| format!("{} (day {}).", text.trim_end_matches('.'), day_of(entry));
        match (&entry.kind, entry.faction.filter(|id| name(id).is_some())) {
            (EventKind::Founded { name, .. }, Some(faction)) => {
                founded.entry(faction).or_default().push(name)
            }
            (EventKind::Collapsed { name: Some(name), .. }, _) => abandoned.push(name),
            (EventKind::Collapsed { .. } | EventKind::Placed { .. }, _) => {
                settling.push(dated(&entry.text))
            }
            (EventKind::Alliance { factions: [one, other], .. }, _) => {
                let allies = name(one).zip(name(other));
                let text = allies.map(|(one, other)| {
                    format!("{} and {other} swear an alliance", capitalised(one))
                });
                affairs.push(dated(text.as_ref().unwrap_or(&entry.text)));
            }
            _ if entry.site.is_some() => below.push(dated(&entry.text)),
            _ => affairs.push(dated(&entry.text)),
        }
    }
    let foundings =
        founded.iter().map(|(&id, names)| format!("{} founds {}", land[id].name, in_words(names)));
    let foundings = foundings.collect::<Vec<_>>().join("; ");
    settling.extend((!foundings.is_empty()).then(|| capitalised(&foundings) + "."));
    let verb = if abandoned.len() == 1 { "dwindles, and is" } else { "dwindle, and are" };
    settling.extend(
        (!abandoned.is_empty()).then(|| format!("{} {verb} abandoned.", in_words(&abandoned))),
    );
    let parts = [("The factions.", affairs), ("Underground.", below), ("The villages.", settling)];
    let told = parts.into_iter().filter(|(_, sentences)| !sentences.is_empty());
    told.map(|(lead, sentences)| Line::led(lead, &sentences.join(" "))).collect()
}

/// What a chapter cost, and how it leaves the land. `closing` is the census on its last day.
fn reckoning(land: &Region, closing: &[&Census], fights: u64, slain: u64) -> Option<Line> {
    let greatest = closing.iter().max_by_key(|row| row.villages)?;
    let is_alone = closing.iter().filter(|row| row.villages == greatest.villages).count() == 1;
    let lead = (is_alone && greatest.villages > 1)
        .then(|| format!(", of which {} holds {}", land[greatest.faction].name, greatest.villages));
    let strife = match fights {
        0 => "There is no fighting.".into(),
        fights => {
            format!("Fighting costs {} in {}.", counted(slain, "chit"), counted(fights, "fight"))
        }
    };
    let villages =
        counted(closing.iter().map(|row| u64::from(row.villages)).sum::<u64>(), "village");
    Some(Line::plain(format!(
        "{strife} Day {} ends with {villages}{}.",
        greatest.day,
        lead.unwrap_or_default()
    )))
}
