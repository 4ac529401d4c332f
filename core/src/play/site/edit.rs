//! The game master's corrections and settings.

use super::Turn;
use crate::base::error::one_line;
use crate::base::{Error, Result};
use crate::kinds::{Category, Symbol};
use crate::model::Event;
use crate::model::EventKind;
use crate::model::site::{Content, ContentId, Data, RestockClass, RoomId, RoomRef, SpawnRules};
use crate::stock::spots::Spots;
use serde::{Deserialize, Serialize};

const MAX_NOTE: usize = 20_000;

/// Rename a room, set its note or a game's data, or change how it takes part in restocking and spawning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Edit {
    /// The room.
    pub room: RoomRef,
    /// Its new name.
    pub name: Option<String>,
    /// Its new note. An empty one removes the note.
    pub note: Option<String>,
    /// Whether measures are taken to keep vermin out.
    pub keep_clear: Option<bool>,
    /// Whether it is a shrine of the underworld, where corpses breed more readily.
    pub shrine: Option<bool>,
    /// Whether it has a slime pit. While a shaman lives on its level, every corpse here breeds that tribe.
    pub slime_pit: Option<bool>,
    /// The game's own JSON for this room, in place of what it had.
    pub data: Option<Data>,
}

/// Protect a room from being rerolled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Pin {
    /// The room.
    pub room: RoomRef,
    /// Turn this off to unpin it.
    #[serde(default = "super::yes")]
    pub pinned: bool,
}

/// Move monsters, corpses, loose treasure or a key to another room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Move {
    /// The room that they are in.
    pub room: RoomRef,
    /// The room that they go to.
    pub to: RoomRef,
    /// The id of the entry, where the room has more than one.
    pub content: Option<ContentId>,
    /// How many of its creatures, bodies or pieces, in place of all.
    pub count: Option<u32>,
}

/// Take an entry out of the key, leaving no corpse.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Remove {
    /// The room.
    pub room: RoomRef,
    /// The id of the entry, where the room has more than one.
    pub content: Option<ContentId>,
    /// How many of its creatures, bodies or pieces, in place of all.
    pub count: Option<u32>,
}

/// Set how the site restocks, how its corpses breed, or a game's data. What is not given stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Configure {
    /// The restocking rule, in place of the one that the site's size implies.
    pub restock_as: Option<RestockClass>,
    /// Make one roll on each return, in place of one for each full 30 days away.
    pub roll_once: Option<bool>,
    /// Whether a dungeon's groups raid, move, and guard the way in while the party is away.
    pub groups_act: Option<bool>,
    /// Changes to how corpses breed.
    pub spawn: Option<SpawnRules>,
    /// The game's own JSON for the site, in place of what it had.
    pub data: Option<Data>,
}

in_room!(Edit, Pin, Remove);

impl Move {
    /// A whole entry from one room to another.
    pub fn new(room: impl Into<RoomRef>, to: impl Into<RoomRef>) -> Self {
        Self { room: room.into(), to: to.into(), content: None, count: None }
    }
}

impl Turn<'_> {
    pub(super) fn edit(&mut self, edit: &Edit) -> Result<Vec<Event>> {
        let room = self.find_room(&edit.room)?;
        edit.name.as_ref().map_or(Ok(()), |name| one_line("name", name, 200))?;
        let is_unprintable = |letter: char| letter.is_control() && !letter.is_ascii_whitespace();
        if edit
            .note
            .as_ref()
            .is_some_and(|note| note.chars().count() > MAX_NOTE || note.contains(is_unprintable))
        {
            return Err(Error::option(format!(
                "note: it must be plain text of at most {MAX_NOTE} characters"
            )));
        }
        let flag = |set: Option<bool>, on: &'static str, off: &'static str| {
            set.map(|set| if set { on } else { off }.to_string())
        };
        let changes = [
            edit.name.as_ref().map(|name| format!("now called {name}")),
            flag(
                edit.note.as_ref().map(|note| !note.is_empty()),
                "given a note",
                "its note removed",
            ),
            flag(edit.keep_clear, "kept clear of vermin", "left to the vermin"),
            flag(edit.shrine, "a shrine", "no shrine"),
            flag(edit.slime_pit, "with a slime pit", "with no slime pit"),
        ];
        let news = crate::base::english::list(changes.into_iter().flatten());
        if let Some(data) = &edit.data {
            self[room].data = data.unless_null();
            if news.is_empty() {
                return Ok(vec![self.room_event(EventKind::DataSet, room, "its data is set")]);
            }
        }
        if news.is_empty() {
            return Err(Error::option(
                "edit needs one or more of \"name\", \"note\", \"keep_clear\", \"shrine\", \"slime_pit\" and \"data\"",
            ));
        }
        let edited = &mut self[room];
        edited.name = edit.name.as_ref().unwrap_or(&edited.name).clone();
        edited.renamed |= edit.name.is_some();
        edited.note = edit.note.as_ref().unwrap_or(&edited.note).clone();
        edited.keep_clear = edit.keep_clear.unwrap_or(edited.keep_clear);
        edited.shrine = edit.shrine.unwrap_or(edited.shrine);
        edit.slime_pit.map_or(Ok(()), |wanted| self.set_slime_pit(room, wanted))?;
        Ok(vec![self.room_event(EventKind::Edited { change: None }, room, news)])
    }

    fn set_slime_pit(&mut self, room: RoomId, wanted: bool) -> Result<()> {
        self[room].contents.retain(|content| content.symbol != Some(Symbol::SlimePit));
        if wanted {
            let mut rng = self.action_key().rng();
            let text = "A pit of warm slime heaves gently. While a shaman tends it, any body left here comes back as one of the tribe.";
            let cells = Spots::of(self, &self[room]).spread(1, &mut rng);
            let origin = Some(crate::model::site::Origin::Added);
            self.put_as_placed(
                room,
                Content {
                    text: text.into(),
                    symbol: Some(Symbol::SlimePit),
                    origin,
                    cells,
                    ..Content::default()
                },
            )?;
        }
        Ok(())
    }

    pub(super) fn pin(&mut self, pin: &Pin) -> Result<Vec<Event>> {
        let room = self.find_room(&pin.room)?;
        self[room].pinned = pin.pinned;
        Ok(vec![self.room_event(
            EventKind::Pinned { pinned: pin.pinned },
            room,
            if pin.pinned { "pinned" } else { "unpinned" },
        )])
    }

    pub(super) fn move_entry(&mut self, action: &Move) -> Result<Vec<Event>> {
        let (room, to) = (
            self.find_room(&action.room)?,
            self.find_room(&action.to).map_err(|error| error.at("to"))?,
        );
        let can_move = |content: &Content| match content.category() {
            Category::Monster | Category::Corpse => true,
            _ => content.is_portable(),
        };
        // A key, or what a creature holds, moves by itself only when it is named.
        let is_meant = |content: &Content| {
            action.content.is_some() || content.opens().is_none() && content.holder.is_none()
        };
        let place = self.choose(room, action.content, "entry that can move", |content| {
            can_move(content) && is_meant(content) && content.shape.is_none()
        })?;
        self.population();
        let mut rng = self.action_key().rng();
        // Its description and symbol were of the old room.
        let moved = Content {
            text: String::new(),
            symbol: None,
            holder: None,
            ..self.take(room, place, action.count)?
        };
        let event = self.room_event(
            EventKind::Moved { from_room: room },
            to,
            format!("{} moved here from room {}", self.summary(&moved), self[room].label),
        );
        Ok(vec![event.about(self.put(to, moved, &mut rng)?)])
    }

    pub(super) fn remove(&mut self, remove: &Remove) -> Result<Vec<Event>> {
        let room = self.find_room(&remove.room)?;
        let can_go = |content: &Content| content.shape.is_none() && content.blocks().is_none();
        let place = self.choose(room, remove.content, "entry that can be removed", can_go)?;
        self.population();
        let id = self[room].contents[place].id;
        let removed = self.take(room, place, remove.count)?;
        Ok(vec![
            self.room_event(
                EventKind::Removed { change: None },
                room,
                format!("removed {}", self.summary(&removed)),
            )
            .about(id),
        ])
    }

    pub(super) fn configure(&mut self, configure: &Configure) -> Result<Vec<Event>> {
        if let Some(data) = &configure.data {
            *self.data_mut() = data.unless_null();
            if configure.spawn.is_none() && configure.restock_as.is_none() {
                return Ok(vec![self.event(EventKind::DataSet, "The site's data is set.")]);
            }
        }
        let new = configure.spawn.clone().unwrap_or_default();
        new.check().map_err(|error| error.at("spawn"))?;
        let old = self.settings.spawn.clone();
        self.settings_mut().spawn = SpawnRules {
            spawn_on: new.spawn_on.or(old.spawn_on),
            raise_on: new.raise_on.or(old.raise_on),
            hp_per_die: new.hp_per_die.or(old.hp_per_die),
            pile: new.pile.or(old.pile),
            depth_step: new.depth_step.or(old.depth_step),
            shrine_bonus: new.shrine_bonus.or(old.shrine_bonus),
            dark_folk: new.dark_folk.or(old.dark_folk),
        };
        self.settings_mut().restock_as = configure.restock_as.or(self.settings.restock_as);
        self.settings_mut().roll_once = configure.roll_once.unwrap_or(self.settings.roll_once);
        self.settings_mut().groups_act = configure.groups_act.or(self.settings.groups_act);
        let class = self.restock_class();
        let acts =
            if self.settings.groups_act == Some(false) { " Its groups do not act." } else { "" };
        let pace = if self.settings.roll_once { ", once for each return" } else { "" };
        let spawning =
            if configure.spawn.is_some() { ", and its corpses breed by the new rules" } else { "" };
        Ok(vec![self.event(
            EventKind::Configured { restock_as: class },
            format!("The site restocks by the rule {class}{pace}{spawning}.{acts}"),
        )])
    }
}
