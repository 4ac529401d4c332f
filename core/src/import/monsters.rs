//! Puts the monsters that a file names into its rooms.

use super::draft::Draft;
use crate::base::error::{one_line, quoted, within};
use crate::base::{Error, Result, Roll, english};
use crate::model::site::{Content, ContentKind, MAX_GROUP, Monsters, RoomId};
use crate::phrase::{self, Amount, Band, Kind, Stats};
use crate::stock::spawn::corpse::MAX_HP;

const MAX_KINDS: usize = 1_000;
const MAX_HIT_DICE: u64 = 500_000;

/// What a file says of some monsters in fields of their own, beside the phrase that names them.
#[derive(Default)]
pub(super) struct Given {
    pub count: Option<Amount>,
    pub stats: Stats,
    pub original: Option<u32>,
    /// The entry's words, in place of ours.
    pub text: String,
}

impl Draft {
    /// The groups that a phrase names. What is given apart holds for the first.
    pub fn bands(&mut self, room: RoomId, words: &str, given: &Given) -> Vec<Band> {
        let mut reading = phrase::bands(words, self.names());
        let is_given = given.count.is_some() || given.stats != Stats::default();
        if reading.found.len() > 1 && is_given {
            let clause =
                "names several groups, and the other columns were taken to be for the first";
            reading.notes.push(format!("{} {clause}", quoted(words)));
        }
        if let Some(band) = reading.found.first_mut() {
            let counts = band.count.as_ref().zip(given.count.as_ref());
            if counts.is_some_and(|(own, given)| own.dice.as_str() != given.dice.as_str()) {
                let clause = "has a number of its own, but the count was taken";
                reading.notes.push(format!("{} {clause}", quoted(&band.text)));
            }
            band.count = given.count.clone().or(band.count.take());
            band.stats = given.stats.clone().or(&band.stats);
        }
        self.assume_all(room, reading.notes);
        reading.found
    }

    /// Makes up a kind that is in no bestiary, if its figures are given. Other rows can then name
    /// it without them.
    pub fn introduce(&mut self, band: &Band) -> Result<()> {
        let Some(kind) = band.kind(self.names()).filter(|kind| kind.is_new) else { return Ok(()) };
        one_line("monster", &kind.creature.name, 200)?;
        self.new_kinds += 1;
        if self.new_kinds > MAX_KINDS {
            return Err(Error::table(format!("it is over the limit of {MAX_KINDS} new kinds")));
        }
        kind.notes.into_iter().for_each(|clause| self.assume(None, clause));
        self.learn(&kind.id, &kind.creature);
        Ok(())
    }

    /// The id of the kind that has a name, which the site then knows.
    pub fn known(&mut self, name: &str) -> Result<String> {
        let names = self.names();
        let id = names.find(name).ok_or_else(|| Error::table(names.unknown(name)))?;
        let (id, creature) = (id.to_owned(), names.creature(id).clone());
        self.site.know(&id, &creature);
        Ok(id)
    }

    /// Counts creatures that are here or will come towards the bounds on the site's growth.
    pub fn reserve(&mut self, id: &str, count: u32) -> Result<()> {
        self.hit_dice += u64::from(count) * u64::from(self.site.creatures[id].hd.whole());
        // Finding cells for them is the slow part.
        let most = if self.site.rooms[0].at.is_some() { MAX_HIT_DICE / 50 } else { MAX_HIT_DICE };
        if self.hit_dice > most {
            return Err(Error::table(format!("it is over the limit of {most} hit dice in all")));
        }
        Ok(())
    }

    /// Adds each group. One that names no creature stays as words.
    pub fn add_bands(&mut self, room: RoomId, bands: &[Band], given: &Given) -> Result<()> {
        let others = Given::default();
        for (index, band) in bands.iter().enumerate() {
            let given = if index == 0 { given } else { &others };
            match band.kind(self.names()) {
                Some(kind) => self.add_band(room, band, kind, given)?,
                None => self.add_words(room, band, given)?,
            }
        }
        Ok(())
    }

    fn add_words(&mut self, room: RoomId, band: &Band, given: &Given) -> Result<()> {
        let fault =
            self.names().unknown(if band.noun.is_empty() { &band.text } else { &band.noun });
        let (shown, fault) = (
            quoted(&band.text),
            fault.trim_end_matches('?').replacen("; did you mean", ", perhaps", 1),
        );
        self.assume(
            Some(room),
            format!("{shown} is kept as text, since it has no \"hd\" and names an {fault}"),
        );
        let count = given.count.as_ref().map(|count| format!(" ({})", count.dice));
        let words = english::capitalised(band.text.trim_end_matches('.'));
        let text =
            format!("{words}{}. {}", count.unwrap_or_default(), given.text).trim_end().into();
        let mut rng = self.rng(room);
        self.site.put(room, Content { text, ..Content::default() }, &mut rng).map(drop)
    }

    fn add_band(&mut self, room: RoomId, band: &Band, kind: Kind, given: &Given) -> Result<()> {
        let (Kind { id, creature, notes, .. }, mut rng) = (kind, self.rng(room));
        self.assume_all(room, notes);
        band.name
            .iter()
            .chain([&creature.name])
            .try_for_each(|name| one_line("monster", name, 200))?;
        band.stats.hp.iter().try_for_each(|&hp| within("hp", hp, 1..=MAX_HP))?;
        self.site.know(&id, &creature);
        let count = match &band.count {
            Some(count) => {
                within("count", count.dice.max(), 0..=MAX_GROUP.into())?;
                if count.is_range {
                    self.assume(
                        Some(room),
                        "the count is a range, in which every number had the same chance",
                    );
                }
                count.dice.roll(&mut rng).max(0) as u32
            }
            None => {
                if band.stats.hp.len() < 2 && band.name.is_none() && band.is_plural {
                    self.assume(Some(room), "a monster has no count, so there is one");
                }
                within("count", band.stats.hp.len(), 0..=MAX_GROUP as usize)?;
                band.stats.hp.len().max(1) as u32
            }
        };
        self.count_originals(room, &id, count, given.original)?;
        if count == 0 {
            return Ok(());
        }
        let hp = match band.stats.hp[..] {
            [each] => vec![each; count as usize],
            ref each if each.len() == count as usize => each.into(),
            ref each => {
                if !each.is_empty() {
                    self.assume(Some(room), "\"hp\" does not fit the count, so they were rolled");
                }
                (0..count).map(|_| creature.roll_hp(&mut rng)).collect()
            }
        };
        let dice = band.count.iter().map(|count| &count.dice).filter(|dice| !dice.is_fixed());
        let group = Monsters { creature: id, hp, name: band.name.clone(), ..Monsters::default() };
        let mut entry = Content {
            rolls: dice.map(|dice| Roll::new("count", dice.as_str(), count)).collect(),
            ..Content::new(ContentKind::Monster(group))
        };
        let ours = || band.sentence(&english::capitalised(&self.site.summary(&entry)), &creature);
        entry.text = Some(given.text.clone())
            .filter(|text| !text.is_empty())
            .or_else(ours)
            .unwrap_or_default();
        self.site.put(room, entry, &mut rng).map(drop)
    }

    fn count_originals(
        &mut self,
        room: RoomId,
        id: &str,
        count: u32,
        stated: Option<u32>,
    ) -> Result<()> {
        if stated.is_some_and(|original| original < count) {
            self.assume(Some(room), "\"original\" is below the count, so the count was taken");
        }
        let original = stated.unwrap_or(count).max(count);
        self.reserve(id, original)?;
        let (total, is_stated) = self.originals.entry(id.into()).or_default();
        (*total, *is_stated) = (*total + original, *is_stated || stated.is_some());
        Ok(())
    }

    /// Adds the monsters that a paragraph puts in the room.
    pub fn pick_monsters(&mut self, room: RoomId, text: &str, bold: &[String]) -> Result<()> {
        let mut reading = phrase::bands_in_prose(text, bold, self.names());
        let is_host = |band: &mut Band| {
            band.count.as_ref().is_some_and(|count| count.dice.max() > MAX_GROUP.into())
        };
        for host in reading.found.extract_if(.., is_host) {
            let shown = quoted(&host.text);
            reading.notes.push(format!("{shown} are over {MAX_GROUP}, so they were not placed"));
        }
        self.assume_all(room, reading.notes);
        reading.found.iter().try_for_each(|band| self.introduce(band))?;
        self.add_bands(room, &reading.found, &Given::default())
    }

    /// Adds the coins and priced things that a paragraph puts in the room.
    pub fn pick_treasure(&mut self, room: RoomId, text: &str) -> Result<()> {
        match phrase::goods_in_prose(text) {
            Ok(reading) => {
                self.assume_all(room, reading.notes);
                if !reading.found.is_empty() {
                    self.add_lots(room, &reading.found, "")?;
                }
            }
            Err(error) => {
                self.assume(Some(room), format!("no treasure was counted, since {error}"))
            }
        }
        Ok(())
    }
}
