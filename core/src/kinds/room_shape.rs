//! The shapes of built rooms.

named_enum! {
    /// The shape of a built room within its bounds.
    #[derive(Default)]
    pub enum RoomShape {
        /// It fills its bounds.
        #[default]
        Rectangle = "rectangle",
        /// A circle, or a hall with two round ends where the bounds are oblong.
        Round = "round",
        /// It has eight sides.
        Octagon = "octagon",
        /// It has four arms. Where the bounds are oblong, the long arm is at its foot.
        Cross = "cross",
        /// A hall with half a circle at its head.
        Apse = "apse",
        /// A hall with a row of niches down each side.
        Alcoves = "alcoves",
        /// A rectangle with its corners cut off at a slant.
        CutCorners = "cut_corners",
    }
}
