//! Fills in the facts that follow from others. Every generator ends with this.

use super::{Content, ContentKind, DoorState, MemberId, Site};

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
