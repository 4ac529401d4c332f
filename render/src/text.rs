//! The map and key as plain text.

use underdelve::Site;

pub fn site(site: &Site) -> String {
    let mut out = format!("{}\n{}\n", site.name, site.description);
    for section in site.overview() {
        out += &format!("\n{}\n{}\n{}\n", section.title, section.text, section.items.join("\n"));
    }
    for level in &site.levels {
        out += &format!("\n{}\n{}", level.name, crate::text_map::level(site, level));
        for room in site.rooms.iter().filter(|room| room.level == level.id) {
            let texts: Vec<_> =
                room.keyed_contents().map(|content| content.text.as_str()).collect();
            let exits: Vec<_> = site.exits(room).iter().map(ToString::to_string).collect();
            out += &format!(
                "{}. {}. {} Exits: {}.\n",
                room.label,
                room.name,
                texts.join(" "),
                exits.join("; ")
            );
        }
    }
    out
}
