//! Draws maps as SVG.

mod curves;
pub mod font;
mod furniture;
pub mod geometry;
mod glyph;
mod ground;
mod hatch;
mod labels;
mod outline;
mod packing;
mod palette;
mod plan;
pub mod printed;
mod sheet;
mod side;
pub mod svg;
mod tabletop;
mod things;
mod ways;

pub use geometry::Point;
pub use tabletop::{tileset, wall_lines};

use crate::key::level_title;
use crate::options::refusal;
use crate::page::escaped;
use crate::view::Known;
use crate::{Style, View};
use geometry::Bounds;
use palette::Palette;
use svg::{Canvas, units};
use underdelve::Result;
use underdelve::site::Level;

/// The pixels across a cell, unless the options say otherwise.
pub const CELL_SIZE: u32 = 24;
/// The side view is a diagram, and can be smaller than the plans.
const SIDE_SCALE: f64 = 0.64;

/// A drawing and the box that holds it.
pub struct Panel {
    canvas: Canvas,
    bounds: Bounds,
}

/// The map of everything that is known, on one page.
pub fn map(known: &Known, style: Style) -> Result<Panel> {
    let mapped: Vec<&Level> = known.levels().filter(|level| !level.tiles.is_empty()).collect();
    let cells: f64 = mapped.iter().map(|level| f64::from(level.width * level.height)).sum();
    let canvas = Canvas::new(Palette::of(style), String::new(), false).spanning(cells.sqrt() * 1.2);
    match (known.view, &mapped[..]) {
        (View::Vtt, []) => return Err(refusal("view: vtt needs a map, and there is none")),
        (View::Gm, []) => {
            return Err(refusal(
                "format: this site has no map to draw; html, md and text show its key",
            ));
        }
        (View::Vtt, [level]) => return Ok(plan::draw(known, level, canvas)),
        _ => {}
    }
    let plan = |level: &&Level| {
        plan::draw(known, level, canvas.blank()).captioned(&level_title(level), 1.0)
    };
    let plans = mapped.iter().map(plan).collect();
    let side_view = has_side_view(known).then(|| {
        side::draw(&known.site, canvas.blank())
            .captioned("Side view", SIDE_SCALE * canvas.type_scale)
    });
    Ok(sheet::compose(canvas, [&known.site.name, &known.subtitle()], plans, side_view))
}

/// A level and its legend, for a web page with the key on it.
pub fn linked_plan(known: &Known, level: &Level, style: Style) -> Panel {
    let canvas = Canvas::new(Palette::of(style), format!("l{}-", level.id), true);
    let span = f64::from(level.width.max(level.height * 4 / 5));
    plan::draw(known, level, canvas.spanning(span * 1.1)).with_legend()
}

/// The side view, for a web page with the key on it.
pub fn linked_side_view(known: &Known, style: Style) -> Option<Panel> {
    has_side_view(known).then(|| {
        let canvas = Canvas::new(Palette::of(style), "s-".into(), true);
        let mut panel = side::draw(&known.site, canvas).captioned("Side view", SIDE_SCALE);
        panel.bounds = panel.bounds.grown(0.5);
        panel
    })
}

fn has_side_view(known: &Known) -> bool {
    known.view == View::Gm && known.levels().count() > 1
}

impl Panel {
    /// The width and height in pixels.
    pub fn pixels(&self, cell_size: u32) -> [u64; 2] {
        let size = self.bounds.size();
        [size.x, size.y].map(|cells| (units(cells) as u64 * u64::from(cell_size)).div_ceil(100))
    }

    /// The `<svg>` element. On its own it needs [`font::css`] as its `css`.
    pub fn svg(&self, title: &str, cell_size: u32, css: &str) -> String {
        let (canvas, low, size) = (&self.canvas, self.bounds.low, self.bounds.size());
        let [x, y, across, down] = [low.x, low.y, size.x, size.y].map(units);
        let [width, height] = self.pixels(cell_size);
        let style = if css.is_empty() { String::new() } else { format!("<style>{css}</style>\n") };
        let mut paper = canvas.blank();
        paper.rectangle(
            self.bounds.grown(1.0),
            0.0,
            format_args!("fill=\"{}\"", canvas.palette.paper),
        );
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"{x} {y} {across} {down}\" fill=\"none\" stroke-linecap=\"round\" \
             stroke-linejoin=\"round\" font-family=\"'{}', Georgia, serif\" font-weight=\"600\">\n\
             <title>{}</title>\n{style}<defs>\n{}</defs>\n{}\n{}</svg>\n",
            font::FAMILY,
            escaped(title),
            canvas.glyph_definitions(),
            paper.markup,
            canvas.markup
        )
    }
}

/// The name of the symbol that shows a door as it stands now.
pub fn door_glyph(door: &underdelve::site::Door) -> &'static str {
    use underdelve::site::DoorState;
    match door.state {
        DoorState::Open => "open_door",
        DoorState::Broken => "broken_door",
        _ if door.secret => "secret_door",
        DoorState::Locked => "locked_door",
        DoorState::Barred => "barred_door",
        _ => "door",
    }
}
