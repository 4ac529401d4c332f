//! Reads the `exits` column into links and entrances.

use crate::base::error::quoted;
use crate::base::{Error, Result};
use crate::import::draft::Draft;
use crate::model::site::{Entrance, EntranceKind, Link, LinkId, LinkKind, RoomId};
use std::collections::{BTreeMap, BTreeSet};

pub(super) const OUTSIDE: [&str; 5] = ["outside", "surface", "out", "entrance", "exit"];
const MAX_LINKS: usize = 50_000;

#[derive(Default)]
pub(super) struct Exits {
    /// A way that both of its rooms list is one link, at this place in the site's list.
    joined: BTreeMap<(RoomId, RoomId), usize>,
    entered: BTreeSet<RoomId>,
}

impl Exits {
    pub fn read(&mut self, draft: &mut Draft, room: RoomId, cell: &str) -> Result<()> {
        for part in cell.split([';', '\n']).map(str::trim) {
            let phrases = match find(draft, room, part) {
                Some(_) => vec![part],
                None => phrases(part),
            };
            phrases.into_iter().try_for_each(|phrase| self.read_one(draft, room, phrase))?;
        }
        Ok(())
    }

    /// One phrase, such as "3", "north to 12a", "7 (secret)" or "2 3 4".
    fn read_one(&mut self, draft: &mut Draft, room: RoomId, phrase: &str) -> Result<()> {
        let (named, remark) = phrase.split_once(" (").unwrap_or((phrase, ""));
        let words =
            named.split([' ', ':', '(', ')', '>', '/', '&']).map(|word| word.trim_matches('.'));
        let (mut rooms, mut is_outside) = (Vec::new(), false);
        let whole = find(draft, room, phrase).or_else(|| find(draft, room, named));
        for word in words.filter(|_| whole.is_none()) {
            match find(draft, room, word) {
                Some(other) => rooms.push(other),
                None if word.contains(|letter: char| letter.is_ascii_digit()) => {
                    return Err(no_such_room(word));
                }
                None => is_outside |= OUTSIDE.contains(&word.to_lowercase().as_str()),
            }
        }
        rooms.extend(whole);
        let lower = [if whole.is_some() { "" } else { named }, remark].concat().to_lowercase();
        let is_secret = lower.contains("secret") || lower.contains("hidden");
        if rooms.is_empty() && !is_outside && !phrase.is_empty() {
            draft.assume(
                Some(room),
                format!("the exit {} names no room, so it leads nowhere", quoted(phrase)),
            );
        } else if rooms.is_empty() && is_outside && self.entered.insert(room) {
            let kind = if is_secret { EntranceKind::Hidden } else { EntranceKind::Gate };
            draft.site.entrances.push(Entrance { room, at: None, kind, to: None, blocked: false });
        }
        let kind = match is_secret {
            true => LinkKind::Secret,
            false if lower.contains("window") => LinkKind::Window,
            false => LinkKind::Passage,
        };
        rooms.into_iter().try_for_each(|other| self.join(draft, room, other, kind))
    }

    fn join(&mut self, draft: &mut Draft, a: RoomId, b: RoomId, kind: LinkKind) -> Result<()> {
        let site = &mut draft.site;
        let (from, to) = if (site[a].level, a) < (site[b].level, b) { (a, b) } else { (b, a) };
        let kind = if site[from].level == site[to].level { kind } else { LinkKind::Stairs };
        if site.links.len() >= MAX_LINKS {
            return Err(Error::table(format!("it is over the limit of {MAX_LINKS} ways")));
        }
        if from == to {
            return Ok(());
        }
        let place = *self.joined.entry((from, to)).or_insert_with(|| site.links.len());
        if place == site.links.len() {
            let id = LinkId(place as u32 + 1);
            site.links.push(Link {
                id,
                from,
                to,
                kind,
                from_at: None,
                to_at: None,
                blocked: false,
            });
        } else if kind != LinkKind::Passage {
            site.links[place].kind = kind;
        }
        Ok(())
    }
}

/// A list divided at the commas that are not in brackets.
fn phrases(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let divides = |letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == ',' && depth <= 0
    };
    list.split(divides).map(str::trim).collect()
}

/// Where labels start again on each level, a bare one means this room's level.
fn find(draft: &Draft, from: RoomId, label: &str) -> Option<RoomId> {
    draft
        .find(label)
        .or_else(|| draft.find(&format!("{}-{label}", draft.site[from].level)))
        .or_else(|| draft.find(label.strip_suffix(".0")?))
}

fn no_such_room(label: &str) -> Error {
    Error::table(format!("there is no room {}; give it a row, or correct the exit", quoted(label)))
}
