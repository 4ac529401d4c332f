//! Fills in the facts that follow from others. Every generator ends with this.

use super::{Content, ContentKind, DoorState, MemberId, Memo, Site};

impl Site {
    /// Numbers the creatures that have no id, fastens the doors, and ties each key to its door.
    /// It trusts no id, since it also runs on an old save before that is checked.
    pub(crate) fn complete(&mut self) {
        for door in self.doors.iter_mut().filter(|door| door.state == DoorState::Shut) {
            door.state = door.lock.fastened();
        }
        for room in &mut self.rooms {
            for content in &mut room.contents {
                content.enrol(&mut self.last_member);
                let place = content.opens().and_then(|door| (door.0 as usize).checked_sub(1));
                if let Some(door) = place.and_then(|place| self.doors.get_mut(place))
                    && door.key.is_none()
                {
                    (door.key, door.key_room) = (Some(content.id), Some(room.id));
                }
            }
        }
        // A dungeon's missing key was removed in play.
        if self.kind != super::SiteKind::Dungeon {
            (0..self.doors.len()).for_each(|place| self.cut_key(place));
        }
        self.memo = Memo::default();
    }

    /// Makes a key for a hand-made door that says only which room its key is in.
    fn cut_key(&mut self, place: usize) {
        let door = &self.doors[place];
        let Some(home) = door.key_room.filter(|_| door.key.is_none()) else { return };
        let (Some(room), Some(own)) = (self.room(home), self.room(door.room)) else { return };
        let key = Content {
            id: super::ContentId(self.last_content.saturating_add(1)),
            text: format!("The key to the {} door of room {}.", door.side, own.label),
            cells: Vec::from_iter(room.at),
            ..Content::new(ContentKind::Key(door.id))
        };
        (self.last_content, self.doors[place].key) = (key.id.0, Some(key.id));
        self[home].contents.push(key);
    }
}

impl Content {
    /// Gives an id to each of its creatures that has none. `last` is the site's `last_member`.
    pub(crate) fn enrol(&mut self, last: &mut u32) {
        let ContentKind::Monster(group) = &mut self.kind else { return };
        while group.members.len() < group.hp.len() {
            *last = last.saturating_add(1);
            group.members.push(MemberId(*last));
        }
    }
}
