#![allow(dead_code, reason = "each test file uses only some of these")]

use underdelve::{MineOptions, Site, api};
use underdelve_render::{Format, RenderOptions, View, render};

pub const TEXT_FORMATS: [Format; 4] = [Format::Text, Format::Markdown, Format::Html, Format::Svg];

pub fn make(call: serde_json::Value) -> Site {
    let (name, arguments) = api::parse_call(&call.to_string()).unwrap();
    Site::from_json(&api::run(&name, arguments, || 0).unwrap().to_json()).unwrap()
}

/// A mine with a hidden village, if its inhabitants allow one.
pub fn mine(seed: u64) -> Site {
    let mut options = MineOptions::new(seed);
    options.troglodytes = true;
    underdelve::mine(&options).unwrap()
}

pub fn options(format: Format, view: View) -> RenderOptions {
    let mut options = RenderOptions::new(format);
    options.view = view;
    options
}

pub fn text(site: &Site, options: &RenderOptions) -> String {
    String::from_utf8(render(&site.clone().into(), options).unwrap()).unwrap()
}

/// What the `<text>` elements of an SVG say.
pub fn lettering(svg: &str) -> Vec<String> {
    let tree = roxmltree::Document::parse(svg).unwrap();
    let texts = tree.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap_or_default().into()).collect()
}
