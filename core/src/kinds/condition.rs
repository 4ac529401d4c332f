//! What must be true of a room, or of its creatures, for a row's words to be true there.

named_enum! {
    /// Something that a row can ask for in `when`.
    pub(crate) enum Condition {
        /// The room has under 30 squares, or is under 5 wide.
        Small = "small",
        /// The room is not small.
        Large = "large",
        /// Water stands in the room.
        Wet = "wet",
        /// No water stands in the room.
        Dry = "dry",
        /// The ceiling is at least 8 feet high.
        Headroom = "headroom",
        /// The ceiling is under 8 feet high.
        Low = "low",
        /// The ceiling is at least 15 feet high.
        Tall = "tall",
        /// The floor has no cliff or slope.
        Level = "level",
        /// The room has corners, as a round one does not.
        Corners = "corners",
        /// The room was built for stairs.
        Stairs = "stairs",
        /// No creature lives in the room.
        Vacant = "vacant",
        /// A creature lives in the room.
        Occupied = "occupied",
        /// The cave is a squeeze.
        Narrow = "narrow",
        /// The cave or chamber is not a squeeze.
        Wide = "wide",
        /// The cave has a waterfall.
        Falls = "falls",
        /// The cave or chamber has no waterfall.
        Still = "still",
        /// The room is part of a mine.
        Dug = "dug",
        /// The room is a cave.
        Natural = "natural",
        /// The chamber has deadly blackdamp.
        Foul = "foul",
        /// The cave or chamber has no deadly blackdamp.
        Breathable = "breathable",
        /// No rock is ready to fall in the cave or chamber.
        Sound = "sound",
        /// There is one creature.
        One = "one",
        /// There is more than one.
        Several = "several",
        /// The creatures think and speak.
        Folk = "folk",
        /// The creatures hunt and feed, and do not speak.
        Beast = "beast",
        /// The creatures have no mind.
        Mindless = "mindless",
        /// The creatures are alive.
        Living = "living",
        /// The creatures are undead.
        Undead = "undead",
        /// The creatures are undead or constructs.
        Unliving = "unliving",
        /// The creatures are living humans, humanoids or the like.
        People = "people",
        /// The creatures are anything else.
        Monstrous = "monstrous",
    }
}

/// A set of conditions: those that a row asks for, or those that hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Truths(u64);

impl Truths {
    /// These, and `condition` too if it `holds`.
    pub fn and(self, condition: Condition, holds: bool) -> Self {
        Self(self.0 | u64::from(holds) << condition as u32)
    }

    /// These, and `yes` or `no` by whether something `holds`.
    pub fn either(self, holds: bool, yes: Condition, no: Condition) -> Self {
        self.and(if holds { yes } else { no }, true)
    }

    pub fn has(self, condition: Condition) -> bool {
        self.allow(Self::from_iter([condition]))
    }

    /// Whether all that is `asked` is among these.
    pub fn allow(self, asked: Self) -> bool {
        asked.0 & !self.0 == 0
    }

    /// Whether these allow what is `asked`, and it names each of the `oddities` among them. Words
    /// that were not written for a flooded room, say, are seldom true of one.
    pub fn suit(self, asked: Self, oddities: &[Condition]) -> bool {
        self.allow(asked) && oddities.iter().all(|&oddity| asked.has(oddity) == self.has(oddity))
    }

    /// Whether a room of these sides is small or large.
    pub fn of_size(width: i32, height: i32) -> Self {
        let is_small = width * height < 30 || width.min(height) < 5;
        Self::default().either(is_small, Condition::Small, Condition::Large)
    }

    /// These, and what a ceiling of so many feet allows.
    pub fn under(self, feet: u32) -> Self {
        self.either(feet >= 8, Condition::Headroom, Condition::Low).and(Condition::Tall, feet >= 15)
    }
}

impl FromIterator<Condition> for Truths {
    fn from_iter<I: IntoIterator<Item = Condition>>(conditions: I) -> Self {
        conditions.into_iter().fold(Self::default(), |all, condition| all.and(condition, true))
    }
}
