//! The closed sets of a dungeon's story, in a table and in a site alike.

/// The most choices that one special has.
pub(crate) const MAX_CHOICES: usize = 12;

named_enum! {
    /// What sort of special an entry is.
    #[derive(Default)]
    pub enum SpecialKind {
        /// Something that rewards or punishes meddling.
        #[default]
        Trick = "trick",
        /// Something with a right answer, which the room hints at.
        Puzzle = "puzzle",
        /// Someone who can be freed.
        Captive = "captive",
        /// Something that tells the truth, at a price.
        Oracle = "oracle",
        /// Something to read or hear, which tells of the goal.
        Clue = "clue",
    }
}

named_enum! {
    /// How one group stands towards another.
    pub enum RelationKind {
        /// They fight each other.
        War = "war",
        /// They have stopped fighting, for now.
        Truce = "truce",
        /// They deal with each other.
        Trade = "trade",
        /// Each comes to the other's aid.
        Allied = "allied",
        /// Each keeps out of the other's way.
        Wary = "wary",
        /// It is much the weaker, and suffers for it.
        Fears = "fears",
        /// It is much the stronger, and preys on the other.
        Menaces = "menaces",
        /// It does as the other says.
        Serves = "serves",
        /// The other does as it says.
        Commands = "commands",
    }
}

impl RelationKind {
    /// The same relation from the other side.
    pub fn converse(self) -> Self {
        match self {
            Self::Fears => Self::Menaces,
            Self::Menaces => Self::Fears,
            Self::Serves => Self::Commands,
            Self::Commands => Self::Serves,
            mutual => mutual,
        }
    }
}

named_enum! {
    /// What a group would do with the entry that it wants.
    pub enum WantKind {
        /// Get back a treasure that lies in another's room.
        Recover = "recover",
        /// See another group's leader dead.
        Slay = "slay",
        /// Prey on another group's leader.
        Hunt = "hunt",
        /// See a captive freed.
        Free = "free",
        /// Get to a trick, puzzle or oracle.
        Reach = "reach",
        /// Keep a treasure of its own.
        Guard = "guard",
    }
}
