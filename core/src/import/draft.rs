//! A site while it is being imported: its rooms, their monsters, and what had to be assumed.

use super::ImportOptions;
use crate::base::error::{one_line, quoted};
use crate::base::rng::{Key, Rng};
use crate::base::{Error, Result, english};
use crate::kinds::Creature;
use crate::model::Site;
use crate::model::site::{Level, Population, Room, RoomId, RoomKind, SiteKind};
use crate::phrase::Names;
use crate::tables::Tables;
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

const MAX_ROOMS: usize = 10_000;
pub(super) const MAX_TEXT: usize = 20_000;

pub(super) struct Draft {
    pub site: Site,
    /// Made when first wanted, since a file's own kinds would have it made again.
    names: OnceCell<Names>,
    /// By label in lower case.
    labels: BTreeMap<String, RoomId>,
    /// Each assumption, and the rooms that it was made for.
    assumed: BTreeMap<String, BTreeSet<RoomId>>,
    /// For each kind, its number before the party came, and whether the file says so.
    pub originals: BTreeMap<String, (u32, bool)>,
    pub new_kinds: usize,
    pub hit_dice: u64,
}

impl Draft {
    pub fn new(options: &ImportOptions) -> Self {
        let mut site = Site::new(SiteKind::Imported, &options.seed, options.revision);
        site.tables = options.tables.clone();
        site.name = match options.source.name.rsplit_once('.') {
            Some((stem, _)) if one_line("", stem, 200).is_ok() => {
                english::capitalised(stem.replace(['_', '-'], " ").trim())
            }
            _ => "Imported dungeon".into(),
        };
        Self {
            names: OnceCell::new(),
            site,
            labels: BTreeMap::new(),
            assumed: BTreeMap::new(),
            originals: BTreeMap::new(),
            new_kinds: 0,
            hit_dice: 0,
        }
    }

    /// Notes an assumption, as a clause, about one room or the whole site.
    pub fn assume(&mut self, room: Option<RoomId>, clause: impl Into<String>) {
        self.assumed.entry(clause.into()).or_default().extend(room);
    }

    pub fn assume_all(&mut self, room: RoomId, clauses: Vec<String>) {
        clauses.into_iter().for_each(|clause| self.assume(Some(room), clause));
    }

    /// The creatures that the file may name.
    pub fn names(&self) -> &Names {
        self.names.get_or_init(|| names(&self.site, &BTreeMap::new()))
    }

    /// Adds a kind that a row has made up.
    pub fn learn(&mut self, id: &str, creature: &Creature) {
        let mut names = self.names.take().unwrap_or_else(|| names(&self.site, &BTreeMap::new()));
        names.learn(id, creature);
        self.names = names.into();
    }

    /// Puts the kinds that the file itself defines before the bestiary's.
    pub fn define(&mut self, own: &BTreeMap<String, Creature>) {
        if !own.is_empty() {
            self.names = names(&self.site, own).into();
        }
    }

    pub fn find(&self, label: &str) -> Option<RoomId> {
        self.labels.get(&label.to_lowercase()).copied()
    }

    pub fn add_room(&mut self, label: &str, level: u32) -> Result<RoomId> {
        one_line("room", label, 60)?;
        if self.site.rooms.len() >= MAX_ROOMS {
            return Err(Error::table(format!("it is over the limit of {MAX_ROOMS} rooms")));
        }
        let id = RoomId(self.site.rooms.len() as u32 + 1);
        if self.labels.insert(label.to_lowercase(), id).is_some() {
            return Err(Error::table(format!("room {} is in the key twice", quoted(label))));
        }
        self.site.rooms.push(Room { label: label.into(), ..Room::new(id, level, RoomKind::Keyed) });
        Ok(id)
    }

    /// The stream of a room's next entry. Editing one room of a file rerolls no other.
    pub fn rng(&self, room: RoomId) -> Rng {
        let room = &self.site[room];
        let key = Key::new(&self.site.seed).child("import").child(&room.label);
        key.index(room.contents.len() as u32).rng()
    }

    /// Gives a key with no map its levels.
    pub fn finish_unmapped(&mut self) {
        let levels = BTreeSet::from_iter(self.site.rooms.iter().map(|room| room.level));
        self.site.levels = levels.into_iter().map(Level::unmapped).collect();
        if self.site.links.is_empty() && self.site.rooms.len() > 1 {
            self.assume(
                None,
                "the key has no exits, so monsters spread as if each room led to the next",
            );
        }
    }

    pub fn finish(mut self) -> Site {
        let ceiling = |(id, (total, stated))| (id, if stated { total } else { 2 * total });
        let ceilings = self.originals.into_iter().map(ceiling).collect();
        self.site.ledger.population = Some(Population { hit_dice: self.hit_dice, ceilings });
        let mut assumed = Vec::from_iter(self.assumed);
        assumed.sort_by_key(|(_, rooms)| rooms.iter().next().copied());
        for (clause, rooms) in assumed {
            let labels = english::list(rooms.iter().map(|&room| &self.site[room].label));
            self.site.assumptions.push(match rooms.len() {
                0 => english::capitalised(&clause) + ".",
                1 => format!("Room {labels}: {clause}."),
                _ => format!("Rooms {labels}: {clause}."),
            });
        }
        self.site.complete();
        self.site
    }
}

fn names(site: &Site, own: &BTreeMap<String, Creature>) -> Names {
    let usual = Tables::default();
    let (chosen, built_in) = (site.tables.bestiary(), usual.bestiary());
    // House rules may have replaced the bestiary, and a key can still name ours.
    let lacking = built_in.keys().any(|id| !chosen.contains_key(id)).then_some(built_in);
    Names::new(&Vec::from_iter([own, chosen].into_iter().chain(lacking)))
}

/// A user's paragraph, if it is plain text within the limit.
pub(super) fn prose(field: &str, text: &str) -> Result<String> {
    if let Some(odd) = text.chars().find(|letter| letter.is_control() && !"\n\t".contains(*letter))
    {
        return Err(Error::table(format!("{field}: it holds the control character {odd:?}")));
    }
    if text.chars().count() > MAX_TEXT {
        return Err(Error::table(format!(
            "{field}: it is over the limit of {MAX_TEXT} characters"
        )));
    }
    Ok(text.trim().into())
}

/// A text whose lines were broken only to fit the file.
pub(super) fn paragraph(field: &str, text: &str) -> Result<String> {
    Ok(english::single_spaced(&prose(field, text)?))
}

/// A user's words on one line. They may be blank.
pub(super) fn title(field: &str, text: &str) -> Result<String> {
    let words = paragraph(field, text)?;
    if !words.is_empty() {
        one_line(field, &words, 200)?;
    }
    Ok(words)
}
