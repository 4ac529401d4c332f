//! A dungeon's hook, goal and rumours, as they stand now.

use super::overview::Section;
use crate::base::english;
use crate::model::Site;
use crate::model::site::{Claim, Goal, Subject};
use crate::stock::story::{Census, Whereabouts};

pub(super) fn story(site: &Site) -> Vec<Section> {
    let rumours = Section::new("Rumours", "", site.rumours.iter().map(rumour).collect());
    let Some(goal) = &site.goal else { return vec![rumours] };
    let census = Census::of(site);
    let leader = Subject::creature(goal.room, goal.leader, &goal.leader_name);
    if !matches!(census.find(site, &leader), Whereabouts::In(..)) {
        return vec![rumours, Section::new("Goal", goal.text.as_str(), Vec::new())];
    }
    let has_prize = matches!(census.find(site, &goal.prize()), Whereabouts::In(..));
    let text = if has_prize { format!("{} {}", goal.text, goal.scheme) } else { goal.text.clone() };
    let items = [weakness(site, &census, goal), clues(site, goal), builder(site)]
        .into_iter()
        .flatten()
        .collect();
    let hook = Section::new("Hook", if has_prize { &goal.hook } else { "" }, Vec::new());
    vec![hook, rumours, Section::new("Goal", text, items)]
}

fn rumour(claim: &Claim) -> String {
    match claim {
        Claim { lie: true, text, .. } => format!("{text} (False.)"),
        Claim { is_true: true, text, .. } => format!("{text} (True.)"),
        outdated => outdated.text.clone(),
    }
}

fn weakness(site: &Site, census: &Census, goal: &Goal) -> Option<String> {
    let bane = goal.bane.as_ref().map(|bane| {
        let place = census.find(site, bane).in_words(site);
        format!(" {} {place}.", english::capitalised(&bane.name))
    });
    (!goal.weakness.is_empty()).then(|| goal.weakness.clone() + &bane.unwrap_or_default())
}

fn clues(site: &Site, goal: &Goal) -> Option<String> {
    let rooms = super::overview::rooms_with(site, |content| goal.clues.contains(&content.id))?;
    Some(format!("Clues lie in {rooms}."))
}

/// An author's own description does not say who the builder is that the rooms speak of.
fn builder(site: &Site) -> Option<String> {
    let lore = site.lore.as_ref().filter(|lore| !site.description.contains(&lore.builder))?;
    Some(format!(
        "{} once held this place, under the badge of the {}.",
        english::capitalised(&lore.builder),
        lore.emblem
    ))
}
