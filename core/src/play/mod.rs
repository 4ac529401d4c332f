//! Actions that change a site. Each returns its events, and changes nothing if it fails.

use crate::error::one_line;
use crate::site::RoomRef;
use crate::{Error, Event, Result, Site};

options! {
    /// Rename a room, or set the game master's note on it.
    pub struct Edit {
        /// The room.
        pub room: RoomRef,
        /// Its new name.
        pub name: Option<String>,
        /// Its new note. An empty one removes the note.
        pub note: Option<String>,
    }
}

impl Site {
    /// Renames a room, or sets its note.
    pub fn edit(&mut self, edit: &Edit) -> Result<Vec<Event>> {
        let id = self.find_room(&edit.room)?;
        edit.name.as_ref().map_or(Ok(()), |name| one_line("name", name, 200))?;
        if edit.name.is_none() && edit.note.is_none() {
            return Err(Error::action("edit needs a name, a note or both"));
        }
        let room = &mut self[id];
        room.name = edit.name.clone().unwrap_or_else(|| room.name.clone());
        room.note = edit.note.clone().unwrap_or_else(|| room.note.clone());
        let event = Event::new("edited", format!("Room {}: edited.", room.label))
            .with("name", room.name.as_str());
        Ok(vec![Event { room: Some(id), ..event }])
    }
}
