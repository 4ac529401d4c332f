//! Universal VTT. Every field is written, since importers differ on what they assume.

use super::scene::Scene;
use super::walls::{Secrets, barriers};
use super::{json_file, mapped_levels};
use crate::draw::Point;
use crate::options::refusal;
use crate::picture::Painter;
use crate::{File, RenderOptions};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use underdelve::site::Level;
use underdelve::{Result, Site};

/// The one level that the options choose.
pub fn only(site: &Site, options: &RenderOptions, painter: Painter) -> Result<String> {
    match mapped_levels(site, options)?[..] {
        [level] => Ok(map(site, level, options, painter)?.to_string()),
        ref levels => Err(refusal(format!(
            "level: a uvtt file holds one level, and there are {}; choose one, or export them all",
            levels.len()
        ))),
    }
}

pub fn files(
    site: &Site,
    options: &RenderOptions,
    name: impl Fn(&Level) -> String,
    painter: Painter,
) -> Result<Vec<File>> {
    let levels = mapped_levels(site, options)?.into_iter();
    levels.map(|level| Ok(json_file(name(level), &map(site, level, options, painter)?))).collect()
}

fn map(site: &Site, level: &Level, options: &RenderOptions, painter: Painter) -> Result<Value> {
    let scene = Scene::new(site, level, options)?;
    let barriers = barriers(site, &scene.known, Secrets::Wall);
    let walls =
        barriers.walls.iter().map(|line| line.iter().copied().map(place).collect::<Value>());
    let portals = barriers.doors.iter().map(|&(door, [from, to])| {
        json!({
            "position": place((from + to) * 0.5),
            "bounds": [place(from), place(to)],
            "rotation": rounded(libm::atan2(to.y - from.y, to.x - from.x), 1e6),
            "closed": !door.state.is_open(),
            "freestanding": false,
        })
    });
    Ok(json!({
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": level.width, "y": level.height},
            "pixels_per_grid": scene.cell_size,
        },
        "line_of_sight": walls.collect::<Value>(),
        "objects_line_of_sight": [],
        "portals": portals.collect::<Value>(),
        "environment": {"baked_lighting": false, "ambient_light": "ffffffff"},
        "lights": [],
        "image": BASE64_STANDARD.encode(scene.image(painter)?),
    }))
}

fn place(at: Point) -> Value {
    json!({"x": rounded(at.x, 1e3), "y": rounded(at.y, 1e3)})
}

fn rounded(value: f64, parts: f64) -> f64 {
    (value * parts).round() / parts
}
