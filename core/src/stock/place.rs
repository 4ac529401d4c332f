//! Puts entries in rooms.
use super::spots::Spots;
use crate::base::rng::Rng;
use crate::base::{Error, Result};
use crate::model::Site;
use crate::model::site::{Content, ContentId, RoomId};

/// The most entries in one room.
pub(crate) const MAX_ENTRIES: usize = 1_000;

impl Site {
    /// Puts an entry in a room, giving it an id and words if it has none, and cells there.
    pub(crate) fn put(
        &mut self,
        room: RoomId,
        mut content: Content,
        rng: &mut Rng,
    ) -> Result<ContentId> {
        Spots::of(self, &self[room]).place(&mut content, rng);
        self.put_as_placed(room, content)
    }

    /// As [`Self::put`], for an entry that keeps the cells that it has.
    pub(crate) fn put_as_placed(
        &mut self,
        room: RoomId,
        mut content: Content,
    ) -> Result<ContentId> {
        if self[room].contents.len() >= MAX_ENTRIES {
            return Err(Error::action(format!(
                "room {} is full; a room can hold {MAX_ENTRIES} entries",
                self[room].label
            )));
        }
        if content.id == ContentId::default() {
            content.id = self.next_content_id();
        }
        content.enrol(&mut self.last_member);
        let (id, needs_words) = (content.id, content.text.is_empty());
        if content.is_survivor() {
            self[room].cleared_at = None;
        }
        self[room].contents.push(content);
        if needs_words {
            self.retell(room, self[room].contents.len() - 1);
        }
        Ok(id)
    }
}
