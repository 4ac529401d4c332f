//! Says which groups hold each level.
use super::overview::Section;
use crate::base::english;
use crate::kinds::Category;
use crate::model::Site;
use crate::model::site::Room;
use crate::model::site::{Content, Origin, Territory};

/// For each level, the groups that still hold any room on it.
pub(crate) fn territories_held(site: &Site) -> Vec<Section> {
    let level = |territory: &Territory| site[territory.lair].level;
    let levels = site.territories.chunk_by(|a, b| level(a) == level(b)).map(|groups| {
        let items = groups.iter().filter_map(|group| territory_in_words(site, group));
        Section::new(&format!("Territories on level {}", level(&groups[0])), "", items.collect())
    });
    levels.collect()
}

fn territory_in_words(site: &Site, territory: &Territory) -> Option<String> {
    let Territory { name, creature, lair, want, stance, .. } = territory;
    let is_member = |content: &Content| {
        content.category() == Category::Monster
            && content.creature() == Some(creature)
            && matches!(content.origin, None | Some(Origin::Moved))
    };
    let lair = &site[*lair];
    let held = site.rooms.iter().filter(|room| room.level == lair.level);
    let (home, others): (Vec<&Room>, Vec<&Room>) = held
        .filter(|room| room.contents.iter().any(is_member))
        .partition(|room| room.id == lair.id);
    let others = english::list(others.iter().map(|room| &room.label));
    let rooms = match (home.is_empty(), others.is_empty()) {
        (true, true) => return None,
        (true, false) => format!("driven from the lair in {}, and now in {others}", lair.label),
        (false, true) => format!("lair in {}", lair.label),
        (false, false) => format!("lair in {}; also in {others}", lair.label),
    };
    let is_many = name.contains(&site.creatures.get(creature)?.plural_name());
    let (wants, is) = if is_many { ("want", "They are") } else { ("wants", "It is") };
    let stance = stance.replace("; ", &format!(". {is} "));
    Some(format!("{} ({rooms}) {wants} {want}. {is} {stance}.", english::capitalised(name)))
}
