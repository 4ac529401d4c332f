//! The moving parts of a hand-made site.

record! {
    /// A moving part.
    pub struct Working {
        /// Its room.
        pub room: super::RoomId,
    }
}

impl super::Site {
    pub(super) fn check_workings(&self) -> crate::Result<()> {
        self.workings.iter().try_for_each(|working| self.known_room(working.room).map(drop))
    }
}
