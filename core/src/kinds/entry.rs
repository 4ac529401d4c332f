//! The closed sets that describe an entry, in a table and in a room alike.

named_enum! {
    /// What sort of thing an entry is.
    #[derive(Default)]
    #[cfg_attr(feature = "schema", schemars(rename = "ContentKind"))]
    pub enum Category {
        /// Something to look at.
        #[default]
        Scenery = "scenery",
        /// A hazard.
        Trap = "trap",
        /// Living creatures of one kind.
        Monster = "monster",
        /// Something worth carrying off.
        Treasure = "treasure",
        /// A way to the surface.
        Exit = "exit",
        /// Dead creatures of one kind.
        Corpse = "corpse",
        /// A trick, puzzle, captive, oracle or clue.
        Special = "special",
    }
}

named_enum! {
    /// What a trap does besides damage.
    pub enum Effect {
        /// Rubble blocks the way that the party came in by.
        Collapse = "collapse",
        /// The floor drops someone into a room below.
        Fall = "fall",
        /// Bad air puts out flames, and may kill.
        Blackdamp = "blackdamp",
    }
}

named_enum! {
    /// How an entry shapes the tiles or links.
    pub enum Shape {
        /// Water covers most of the room.
        Pool = "pool",
        /// Water falls into a small basin.
        Waterfall = "waterfall",
        /// The room is narrow.
        Squeeze = "squeeze",
        /// The room snakes.
        Winding = "winding",
        /// A one-way link leads down.
        Fall = "fall",
        /// A way leads to the surface.
        Exit = "exit",
    }
}
