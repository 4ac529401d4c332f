//! The places in a cavern complex's list of inhabitants.

named_enum! {
    /// A place in a cavern complex's own list of inhabitants.
    pub enum Slot {
        /// The first lesser kind.
        Lesser1 = "lesser_1",
        /// The second lesser kind.
        Lesser2 = "lesser_2",
        /// The third lesser kind.
        Lesser3 = "lesser_3",
        /// The first greater kind.
        Greater1 = "greater_1",
        /// The second greater kind.
        Greater2 = "greater_2",
        /// The terrible kind.
        Terrible = "terrible",
    }
}

named_enum! {
    /// A fantastic variety of a cavern creature.
    pub enum Strain {
        /// It thinks and speaks.
        Sentient = "sentient",
        /// A human who wears its skin.
        SkinWearer = "skin_wearer",
        /// A people in its likeness.
        Troglodyte = "troglodyte",
    }
}

pub(crate) const SLOTS: [(Slot, &str); 6] = [
    (Slot::Lesser1, "cavern.lesser"),
    (Slot::Lesser2, "cavern.lesser"),
    (Slot::Lesser3, "cavern.lesser"),
    (Slot::Greater1, "cavern.greater"),
    (Slot::Greater2, "cavern.greater"),
    (Slot::Terrible, "cavern.terrible"),
];
