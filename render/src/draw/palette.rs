//! The colours of each style.

use crate::Style;

pub struct Palette {
    /// The page, which is also the rock.
    pub paper: &'static str,
    /// Lettering and rules on the page.
    pub lettering: &'static str,
    /// The sign at each end of a fall.
    pub alarm: &'static str,
    /// The wash under hatching. A style with none has no hatching.
    pub wash: Option<&'static str>,
    pub floor: &'static str,
    /// Walls, and whatever is drawn on the floor.
    pub ink: &'static str,
    pub shade: &'static str,
    pub grid: &'static str,
    pub water: &'static str,
    pub shore: &'static str,
    pub danger: &'static str,
    pub gold: &'static str,
    pub lava: &'static str,
}

const INK: Palette = Palette {
    paper: "#fff",
    lettering: "#1c1a17",
    alarm: "#a3301a",
    wash: Some("#e9e6e0"),
    floor: "#fff",
    ink: "#1c1a17",
    shade: "#dcd8d0",
    grid: "#bab5ac",
    water: "#cfe3ea",
    shore: "#3f6b7d",
    danger: "#a3301a",
    gold: "#efc24a",
    lava: "#f5b482",
};

const BLUE: Palette = Palette {
    paper: "#2f74b5",
    lettering: "#fff",
    alarm: "#dcebf8",
    wash: None,
    floor: "#fff",
    ink: "#1f5c99",
    shade: "#c9dff2",
    grid: "#7fb0dc",
    water: "#b9d7f0",
    shore: "#2f74b5",
    danger: "#1f5c99",
    gold: "#fff",
    lava: "#7fb0dc",
};

impl Palette {
    pub fn of(style: Style) -> &'static Self {
        match style {
            Style::Ink => &INK,
            Style::Blue => &BLUE,
        }
    }
}
