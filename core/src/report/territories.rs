//! Says which groups hold each level.

use super::overview::Section;
use crate::base::english;
use crate::model::Site;
use crate::model::site::{Content, Territory};
use std::collections::BTreeMap;

/// For each level, the groups that still hold any room on it.
pub(crate) fn territories_held(site: &Site) -> Vec<Section> {
    let mut levels: BTreeMap<u32, Vec<String>> = BTreeMap::new();
    for group in site.territories.iter().filter(|group| group.fate.is_none()) {
        levels.entry(site[group.lair].level).or_default().push(in_words(site, group));
    }
    let section =
        |(level, lines)| Section::new(&format!("Territories on level {level}"), "", lines);
    levels.into_iter().map(section).collect()
}

fn in_words(site: &Site, group: &Territory) -> String {
    let Territory { name, lair, want, stance, .. } = group;
    let others = group.rooms.iter().filter(|&room| room != lair);
    let others = english::list(others.map(|&room| &site[room].label));
    let others = if others.is_empty() { others } else { format!("; also in {others}") };
    let entries = group.rooms.iter().flat_map(|&room| &site[room].contents);
    let entries = entries.filter(|content| content.group() == Some(group.id));
    let leader = entries.clone().find(|it| Some(it.id) == group.leader).and_then(Content::name);
    let (count, is_several) = (entries.map(Content::size).sum::<u32>(), site.is_several(group));
    let leader = match leader {
        Some(leader) if count > 1 => format!("{count}, led by {leader}; "),
        Some(leader) if is_several => format!("only {leader}; "),
        Some(leader) => format!("{leader}; "),
        None => format!("{count}; "),
    };
    let [wants, offers, is] = if is_several {
        ["want", "They offer", "They are"]
    } else {
        ["wants", "It offers", "It is"]
    };
    let offer = group.offer.as_ref().map(|offer| format!(" {offers} {}.", offer.text));
    format!(
        "{} ({leader}lair in {}{others}) {wants} {want}.{} {is} {stance}.",
        english::capitalised(name),
        site[*lair].label,
        offer.unwrap_or_default(),
    )
}
