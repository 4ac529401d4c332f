//! A level as a tabletop shows it: a bare image on a square grid.

use crate::picture::{self, Painter};
use crate::view::Known;
use crate::{RenderOptions, View, draw};
use underdelve::site::Level;
use underdelve::{Result, Site};

const CELL_SIZE: u32 = 100;
/// Older graphics cards take no larger texture.
pub const LONGEST_SIDE: u32 = 8_000;

pub struct Scene<'a> {
    pub known: Known<'a>,
    pub cell_size: u32,
    style: crate::Style,
}

impl<'a> Scene<'a> {
    pub fn new(site: &'a Site, level: &Level, options: &RenderOptions) -> Result<Self> {
        let bare = RenderOptions { view: View::Vtt, level: Some(level.id), ..options.clone() };
        let fitted = (LONGEST_SIDE / level.width.max(level.height).max(1)).clamp(4, CELL_SIZE);
        let (known, cell_size) = (Known::new(site, &bare)?, options.cell_size.unwrap_or(fitted));
        Ok(Self { known, cell_size, style: options.style })
    }

    pub fn image(&self, painter: Painter) -> Result<Vec<u8>> {
        picture::paint(&draw::map(&self.known, self.style)?, Some(self.cell_size), painter)
    }
}
