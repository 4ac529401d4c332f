//! Foretells how a browser will wrap the sheet's text, which is set in Times.

use crate::page::{Line, Voice};

/// The height of a line, and the space under a paragraph, in ems. `sheet.css` agrees.
pub const LEADING: f64 = 1.125;
const SPACING: f64 = 0.2;

/// The widths of Times Roman from the space to the tilde, in thousandths of an em.
const WIDTHS: [u16; 95] = [
    250, 333, 408, 500, 500, 833, 778, 180, 333, 333, 500, 564, 250, 333, 250, 278, 500, 500, 500,
    500, 500, 500, 500, 500, 500, 500, 278, 278, 564, 564, 564, 444, 921, 722, 667, 667, 722, 611,
    556, 722, 722, 333, 389, 722, 611, 889, 722, 722, 556, 722, 667, 556, 611, 722, 722, 944, 722,
    722, 611, 333, 278, 333, 469, 500, 333, 444, 500, 444, 500, 444, 333, 500, 500, 278, 278, 500,
    278, 778, 500, 500, 500, 500, 333, 389, 278, 500, 500, 722, 500, 500, 444, 480, 200, 480, 541,
];
const BOLD: f64 = 1.09;
/// A letter that is as wide as a symbol of the legend.
pub const SYMBOL: char = '\u{fffc}';

/// In ems.
fn width(letter: char) -> f64 {
    let known = (letter as usize).checked_sub(32).and_then(|place| WIDTHS.get(place));
    let other = match letter {
        SYMBOL => 1_400,
        '\u{a0}' => 250,
        ..'\u{2e80}' => 600,
        _ => 1_000,
    };
    f64::from(known.copied().unwrap_or(other)) / 1_000.0
}

/// A paragraph as the widths of its words, in ems.
pub struct Measured(Vec<f64>);

impl Measured {
    pub fn new(line: &Line) -> Self {
        let (mut words, mut word) = (Vec::new(), 0.0);
        for (voice, text) in &line.0 {
            let weight = if matches!(voice, Voice::Strong) { BOLD } else { 1.0 };
            for letter in text.chars() {
                match letter {
                    ' ' => words.push(std::mem::take(&mut word)),
                    _ => word += width(letter) * weight,
                }
            }
        }
        words.push(word);
        Self(words)
    }

    /// Its height in a column, with the space under it. All three lengths are in points.
    pub fn height(&self, size: f64, column: f64) -> f64 {
        let (column, mut lines, mut filled) = (column / size, 1.0, 0.0);
        for &word in &self.0 {
            if filled > 0.0 && filled + word > column {
                (lines, filled) = (lines + 1.0, 0.0);
            }
            filled += word;
            // A word that is wider than the column is broken.
            while filled > column {
                (lines, filled) = (lines + 1.0, filled - column);
            }
            filled += width(' ');
        }
        (lines * LEADING + SPACING) * size
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_wrap_whole_unless_they_are_wider_than_the_column() {
        // At 8 points a figure is 4 wide, and a space 2.
        let height = |text: &str| Measured::new(&Line::plain(text)).height(8.0, 42.0);
        let heights = ["12345 12345", "12345 123456", &"1".repeat(25)].map(height);
        assert_eq!(heights.map(|height| height as u32 / 9), [1, 2, 3]);
    }
}
