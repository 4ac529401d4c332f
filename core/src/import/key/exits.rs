//! Reads a key's exits into links and entrances.

use crate::base::error::quoted;
use crate::base::{Error, Result, english};
use crate::import::draft::Draft;
use crate::model::site::{Entrance, EntranceKind, Link, LinkId, LinkKind, RoomId};
use std::collections::{BTreeMap, BTreeSet};

pub(super) const OUTSIDE: [&str; 5] = ["outside", "surface", "out", "entrance", "exit"];
const MAX_LINKS: usize = 50_000;
const MAX_REMARK: usize = 200;
const SECRET: [&str; 3] = ["secret", "hidden", "concealed"];
const FASTENINGS: [&str; 6] = ["locked", "barred", "stuck", "trapped", "sealed", "one-way"];
const UNITS: [&str; 10] = ["'", "’", "ft", "feet", "foot", "m", "yards", "yd", "x", "-foot"];
const COMPASS: &str = "n s e w ne nw se sw north south east west up down";

#[derive(Default)]
pub(in crate::import) struct Exits {
    /// A way that both of its rooms list is one link, at this place in the site's list.
    joined: BTreeMap<(RoomId, RoomId), usize>,
    entered: BTreeSet<RoomId>,
    /// The rooms by name in lower case. A name that two rooms share has none.
    named: Option<BTreeMap<String, Option<RoomId>>>,
}

/// What a key says of a way, apart from where it leads.
pub(in crate::import) struct Way {
    kind: LinkKind,
    remarks: Vec<String>,
}

impl Way {
    /// From the words about it, and any that are set apart in brackets or after "via".
    pub fn of(words: &str, aside: &str) -> Self {
        let lower = [words, " ", aside].concat().to_lowercase();
        let all =
            Vec::from_iter(lower.split(|letter: char| !letter.is_alphabetic() && letter != '-'));
        let has = |word: &str| {
            (0..all.len()).any(|at| all[at] == word && (at == 0 || all[at - 1] != "not"))
        };
        let kind = match SECRET.into_iter().any(has) {
            true => LinkKind::Secret,
            false if has("window") => LinkKind::Window,
            false => LinkKind::Passage,
        };
        // A bearing is true from one end only, and both ends share a remark.
        let says_more = |part: &&str| {
            let part = part.to_lowercase();
            !(part.is_empty()
                || part == "window"
                || SECRET.contains(&part.trim_end_matches(" door"))
                || COMPASS.split(' ').any(|way| way == part))
        };
        let parts = aside.split([',', ';', '(', ')']).map(str::trim).filter(says_more);
        let mut remarks = Vec::from_iter(parts.map(english::single_spaced));
        let fastenings =
            FASTENINGS.into_iter().filter(|word| has(word) && !aside.to_lowercase().contains(word));
        remarks.extend(fastenings.map(String::from));
        Self { kind, remarks }
    }
}

impl Exits {
    /// Reads a list of exits.
    pub fn read(&mut self, draft: &mut Draft, room: RoomId, cell: &str) -> Result<()> {
        let cell = crate::import::draft::prose("exits", cell)?;
        for part in phrases(&cell, &[';', '\n']) {
            let phrases = match find(draft, room, part) {
                Some(_) => vec![part],
                None => phrases(part, &[',']),
            };
            phrases.into_iter().try_for_each(|phrase| self.read_one(draft, room, phrase))?;
        }
        Ok(())
    }

    /// One phrase, such as "3", "north to 12a", "7 (secret)", "3 via a 10 ft ladder" or "2 3 4".
    fn read_one(&mut self, draft: &mut Draft, room: RoomId, phrase: &str) -> Result<()> {
        if let Some(other) = find(draft, room, phrase) {
            return self.join(draft, room, other, &Way::of("", ""));
        }
        let marks = ["(", " via ", " through ", " by ", " behind ", " after "];
        let (named, aside) = phrase.split_at(
            marks.iter().filter_map(|mark| phrase.find(mark)).min().unwrap_or(phrase.len()),
        );
        let whole = find(draft, room, named.trim())
            .or_else(|| self.by_name(draft, named.rsplit(" to ").next().unwrap_or(named)));
        let mut way =
            Way::of(if whole.is_some() && !named.contains(" to ") { "" } else { named }, aside);
        let mut rooms =
            whole.map_or_else(|| rooms_in(draft, room, named), |whole| Ok(vec![whole]))?;
        let is_outside = named
            .split([' ', ':', '.'])
            .any(|word| OUTSIDE.contains(&word.to_lowercase().as_str()));
        if rooms.is_empty() && !is_outside {
            // "North (3)" or "down through a hatch to 5".
            (rooms, way) = (rooms_in(draft, room, aside)?, Way::of(phrase, ""));
        }
        if rooms.is_empty() && is_outside {
            self.enter(draft, room, &way);
        } else if rooms.is_empty() && !phrase.is_empty() {
            let clause = format!("the exit {} names no room, so it leads nowhere", quoted(phrase));
            draft.assume(Some(room), clause);
        }
        rooms.into_iter().try_for_each(|other| self.join(draft, room, other, &way))
    }

    /// The one room that has this name.
    pub fn by_name(&mut self, draft: &Draft, name: &str) -> Option<RoomId> {
        let key = |name: &str| name.trim().to_lowercase().trim_start_matches("the ").to_string();
        let named = self.named.get_or_insert_with(|| {
            let mut named = BTreeMap::new();
            for room in draft.site.rooms.iter().filter(|room| !room.name.is_empty()) {
                named.entry(key(&room.name)).and_modify(|id| *id = None).or_insert(Some(room.id));
            }
            named
        });
        named.get(&key(name)).copied().flatten()
    }

    /// Makes a way in from outside.
    pub fn enter(&mut self, draft: &mut Draft, room: RoomId, way: &Way) {
        if self.entered.insert(room) {
            let is_secret = way.kind == LinkKind::Secret;
            let kind = if is_secret { EntranceKind::Hidden } else { EntranceKind::Gate };
            let to = (!way.remarks.is_empty())
                .then(|| format!("the surface ({})", way.remarks.join(", ")));
            draft.site.entrances.push(Entrance { room, at: None, kind, to, blocked: false });
        }
    }

    pub fn join(&mut self, draft: &mut Draft, a: RoomId, b: RoomId, way: &Way) -> Result<()> {
        let site = &mut draft.site;
        let (from, to) = if (site[a].level, a) < (site[b].level, b) { (a, b) } else { (b, a) };
        let plain =
            if site[from].level == site[to].level { LinkKind::Passage } else { LinkKind::Stairs };
        if site.links.len() >= MAX_LINKS {
            return Err(Error::table(format!("it is over the limit of {MAX_LINKS} ways")));
        }
        if from == to {
            return Ok(());
        }
        let place = *self.joined.entry((from, to)).or_insert_with(|| site.links.len());
        if place == site.links.len() {
            site.links.push(Link::new(LinkId(place as u32 + 1), from, to, plain));
        }
        let link = &mut site.links[place];
        if way.kind != LinkKind::Passage {
            link.kind = way.kind;
        }
        for remark in &way.remarks {
            if !link.remark.contains(remark) && link.remark.len() < MAX_REMARK {
                link.remark.extend([if link.remark.is_empty() { "" } else { ", " }, remark]);
            }
        }
        Ok(())
    }
}

/// The rooms that some words name. After "to", only what follows it does.
fn rooms_in(draft: &Draft, room: RoomId, text: &str) -> Result<Vec<RoomId>> {
    let words = text
        .split([' ', ':', ',', '(', ')', '>', '→', '/', '&', '#'])
        .map(|word| word.trim_matches('.'));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let to = words.iter().position(|word| ["to", "into"].contains(&word.to_lowercase().as_str()));
    let mut rooms = Vec::new();
    for at in to.map_or(0, |to| to + 1)..words.len() {
        let (word, next) = (words[at], words.get(at + 1).copied().unwrap_or_default());
        let unit = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let is_length =
            unit.len() < word.len() && UNITS.contains(&if unit.is_empty() { next } else { unit });
        let is_article = word.eq_ignore_ascii_case("a")
            && next.len() > 1
            && !["and", "or"].contains(&next)
            && find(draft, room, next).is_none();
        let is_level = at > 0 && words[at - 1].eq_ignore_ascii_case("level");
        match find(draft, room, word) {
            _ if is_length || is_article || is_level => {}
            Some(other) => rooms.push(other),
            None if word.contains(|letter: char| letter.is_ascii_digit()) => {
                return Err(no_such_room(word));
            }
            None => {}
        }
    }
    Ok(rooms)
}

/// A list divided at the marks that are not in brackets.
fn phrases<'t>(list: &'t str, marks: &[char]) -> Vec<&'t str> {
    let mut depth = 0;
    let divides = |letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        marks.contains(&letter) && depth <= 0
    };
    list.split(divides).map(str::trim).collect()
}

/// Where labels start again on each level, a bare one means this room's level.
pub(in crate::import) fn find(draft: &Draft, from: RoomId, label: &str) -> Option<RoomId> {
    draft
        .find(label)
        .or_else(|| draft.find(&format!("{}-{label}", draft.site[from].level)))
        .or_else(|| draft.find(label.strip_suffix(".0")?))
}

fn no_such_room(label: &str) -> Error {
    Error::table(format!("there is no room {}; give it a row, or correct the exit", quoted(label)))
}
